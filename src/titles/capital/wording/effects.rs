//! What buildings, technologies, events and laws do, worded from the components.

use super::phrases::{commodity, link, locality, ware};
use crate::game::{Amount, capitalised, counted, joined, listed};
use crate::titles::capital::components::Components;
use crate::titles::capital::components::cards::{Effect, InForce, Lasts, Law, Modifier, Picked, Target};
use crate::titles::capital::components::money::Money;
use crate::titles::capital::components::pieces::{Card, Kind, Locality, Tech};

/// "$2 more", "$2 less".
fn more_or_less(by: Money) -> String {
    if by < Money::ZERO { format!("{} less", -by) } else { format!("{by} more") }
}

/// "+$1 a level", "−$2".
pub fn surcharge(per_level: Money, flat: Money) -> String {
    let parts = [(per_level, " a level"), (flat, "")].into_iter().filter(|&(amount, _)| amount != Money::ZERO);
    listed(parts.map(|(amount, unit)| format!("{amount:+}{unit}")), "and")
}

pub fn duration(lasts: Lasts) -> &'static str {
    match lasts {
        Lasts::Now | Lasts::Until => "",
        Lasts::Round => ", this round",
        Lasts::Game => ", for good",
    }
}

impl Components {
    /// The least and the most that the die gives, after `scale`: "1–3".
    pub fn die_range(&self, scale: impl Fn(Amount) -> Amount) -> String {
        let results = || self.game.die.iter().map(|&roll| scale(roll));
        format!("{}–{}", results().min().unwrap_or(0), results().max().unwrap_or(0))
    }

    /// What a type of building is for, in a few words.
    pub fn purpose(kind: Kind) -> &'static str {
        match kind {
            Kind::Mine => "digs resources of its city's colour",
            Kind::Refinery => "turns resources into materials",
            Kind::Garage => "keeps transports, each a free trip a round",
            Kind::Manufacturer => "turns materials of different colours into products",
            Kind::Station => "sells off the map, and imports materials",
            Kind::Office => "gives extra actions in its locality",
            Kind::Lab => "researches technologies",
        }
    }

    /// What such a building gives a round, without technology.
    pub fn yield_of(&self, kind: Kind, at: Locality, level: Amount) -> String {
        let amount = self[kind].amount_in(at);
        let rolled = self.die_range(|roll| roll * amount);
        let uses = format!("{level}× a round");
        let colour = at.colour().map_or_else(String::new, |colour| format!("{colour} "));
        match kind {
            Kind::Mine => format!("digs {rolled} {colour}resources, {uses}"),
            Kind::Refinery => format!("refines {rolled} {colour}resources, {uses}"),
            Kind::Garage => {
                format!(
                    "up to {}, each a free trip a round",
                    counted(amount * level / self.unit.build_points, "transport")
                )
            }
            Kind::Manufacturer => {
                let largest = self[kind].max_size[level as usize - 1];
                format!("{amount} {} of up to {largest}, {uses}", if amount == 1 { "batch" } else { "batches" })
            }
            Kind::Station => format!("exports and imports {amount}, {uses}"),
            Kind::Office => format!("{} a round", counted(amount * level, "local action")),
            Kind::Lab => format!("{rolled} research points, {uses}"),
        }
    }

    pub fn tech_effect(&self, tech: Tech) -> String {
        let by = self[tech].by;
        let cash = more_or_less(Money(by.into()));
        match &self[tech].modifies {
            Modifier::Output { building: Kind::Manufacturer } => format!("{by:+} batch for each use of a manufacturer"),
            Modifier::Output { building } => format!("{by:+} output for each use of a {}", self.kind_name(*building)),
            Modifier::MaintenancePerLevel => format!("maintenance is {cash} a level"),
            Modifier::CostPerLevel => format!("building and upgrading cost {cash} a level"),
            Modifier::Capacity => format!("{by:+} capacity on every trip"),
            Modifier::Movement => format!("{by:+} movement on every trip"),
            Modifier::Royalty => format!("each product made pays {} at once", Money(by.into())),
            Modifier::SalePrice { types } => {
                format!("markets pay {cash} for each {}", listed(types.iter().map(|&it| ware(it)), "or"))
            }
            Modifier::ExecutiveActions => format!("{by:+} executive action a round, from the next refresh"),
            Modifier::Interest => format!("each bond costs {cash} a round"),
        }
    }

    /// A law as a clause: "Red is closed".
    pub fn law_effect(&self, law: Law) -> String {
        match law {
            Law::CutLink(ends) => format!("the {} link is closed", link(ends)),
            Law::Closed(at) => format!("{} is closed to work, building and trips", locality(at)),
            Law::Halted { kind, seat } => format!("{seat}'s {} are stopped", self.kinds(kind)),
            Law::NoOutput { kind, at } => format!("{} in {} are stopped", self.kinds(kind), locality(at)),
            Law::BaseShift { ware: target, by } => format!("{}s are worth {}", ware(target), more_or_less(by)),
            Law::SoleOwner { kind, seat } => format!("of all {} only {seat}'s work", self.kinds(kind)),
            Law::NoNewTypes => "nobody builds a type that they do not own".to_owned(),
            Law::NoExport => "no trip leaves its locality, and train stations are stopped".to_owned(),
            Law::NoExecutive(kind) => {
                format!("no executive action repeats, upgrades or demolishes {}", self.kinds(kind))
            }
            Law::ActionTax { kind, amount } => {
                format!("using, upgrading or demolishing {} costs {amount} more", self.kinds(kind))
            }
            Law::TechIncome { tech, per_level } => {
                format!("the owner of {} gets {per_level} a building level at each upkeep", self[tech].name)
            }
            Law::TypeMaintenance { kind, by } => format!("{} cost {} to maintain", self.kinds(kind), more_or_less(by)),
            Law::EarningsTax { amount, per } => format!("each {per} of growth in business value is taxed {amount}"),
            Law::TypeValue { kind, factor } => format!("{} have {factor}× their price and value", self.kinds(kind)),
            Law::NoConsumption => "markets consume nothing".to_owned(),
            Law::StockPrice { factor, up, .. } => {
                format!("share prices are {} by {factor}", if up { "multiplied" } else { "divided" })
            }
        }
    }

    /// "Carbon Tax: mines cost $1 more to maintain, for good".
    pub fn law_name(&self, InForce { card, law, lasts }: InForce) -> String {
        format!("{}: {}{}", self[card].name, self.law_effect(law), duration(lasts))
    }

    /// What was drawn for an event, if anything.
    pub fn pick_name(&self, picked: Picked) -> Option<String> {
        match picked {
            Picked::Nothing | Picked::Sign { .. } => None,
            Picked::Link(ends) => Some(link(ends)),
            Picked::Locality(at) => Some(locality(at)),
            Picked::Kind(kind) => Some(self.kinds(kind)),
            Picked::Commodity(drawn) => Some(format!("{}s", commodity(drawn))),
            Picked::Ware { ware: drawn, .. } => Some(format!("{}s", ware(drawn))),
        }
    }

    /// An event card before anything is drawn for it, a sentence for each effect.
    pub fn card_effects(&self, card: Card) -> impl Iterator<Item = String> {
        let clauses = self[card].effects.iter();
        clauses.map(|clause| format!("{}{}.", capitalised(&self.effect(&clause.effect)), duration(clause.lasts)))
    }

    fn effect(&self, effect: &Effect) -> String {
        let reach = |target| match target {
            Target::All => "all buildings".to_owned(),
            Target::Picked => "buildings of a random type".to_owned(),
            Target::Only(kind) => self.kinds(kind),
        };
        match *effect {
            Effect::CutLink => "a random link is closed".to_owned(),
            Effect::CloseLocality => "a random locality is closed to work, building and trips".to_owned(),
            Effect::Strike { per_level } => format!(
                "each owner of a random type of building stops them this round, or pays {per_level} a level more to \
                 maintain them for good"
            ),
            Effect::NoOutput { building } => format!("{} in a random city are stopped", self.kinds(building)),
            Effect::AddStock { amount } => format!("every market gains {amount} of a random commodity"),
            Effect::ClearStock => "every market loses all of a random commodity".to_owned(),
            Effect::BondTokens { amount } => format!("on one coin, everyone gains or loses {amount} bond tokens"),
            Effect::ShiftBase { variabilities } => {
                format!("the base price of a random type of commodity rises or falls by {variabilities} price steps")
            }
            Effect::OneOwnerPerType => "of each type of building, only one random owner's work".to_owned(),
            Effect::NoNewTypes => self.law_effect(Law::NoNewTypes),
            Effect::NoExport => self.law_effect(Law::NoExport),
            Effect::Surcharge { building, per_level, amount } => {
                format!("maintenance {} for good, on {} now standing", surcharge(per_level, amount), reach(building))
            }
            Effect::NoExecutive { building } => self.law_effect(Law::NoExecutive(building)),
            Effect::ActionTax { building, amount } => self.law_effect(Law::ActionTax { kind: building, amount }),
            Effect::TechIncome { ref tech, per_level } => {
                joined(self.tech_called(tech).map(|tech| self.law_effect(Law::TechIncome { tech, per_level })), "")
            }
            Effect::TypeMaintenance { building, amount } => {
                format!("{}, present or future, cost {} to maintain", reach(building), more_or_less(amount))
            }
            Effect::EarningsTax { amount, per } => self.law_effect(Law::EarningsTax { amount, per }),
            Effect::Redistribute { amount, per } => format!(
                "everyone pays {amount} for each {per} of business value; the players and the bank share the pot equally"
            ),
            Effect::AuctionAction { opening_bid, max_bid } => format!(
                "an extra action a round for one building is auctioned, for {opening_bid} to {max_bid} of maintenance"
            ),
            Effect::TypeValue { building, factor } => {
                format!("{} have {factor}× their price and value", reach(building))
            }
            Effect::NoConsumption { ref ends_on } => {
                format!("markets consume nothing, until a die at a refresh shows {}", listed(ends_on, "or"))
            }
            Effect::AuctionHighway { opening_bid, opening_bid_metropolis } => format!(
                "a superhighway between two random localities is auctioned from {opening_bid}, or from \
                 {opening_bid_metropolis} if one is the metropolis; its owner crosses it for no movement"
            ),
            Effect::StockPrice { factor, ends_on_heads } => format!(
                "on a coin, share prices are multiplied or divided by {factor}, until {ends_on_heads} coins at the \
                 start of a round are all heads"
            ),
        }
    }
}
