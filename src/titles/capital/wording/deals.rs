//! Offers in words: their terms, their messages, and their lines in the log.

use super::Scene;
use super::phrases::goods;
use crate::game::{Amount, Button, Deal, Line, Seat, Seats, Text, Tone, path_of, text};
use crate::titles::capital::components::Components;
use crate::titles::capital::components::money::Money;
use crate::titles::capital::rules::events::{Costs, Event};
use crate::titles::capital::rules::moves::Move;
use crate::titles::capital::rules::offer::{Item, Offer, TaggedItem, Terms};

/// `number` counts the maker's offers in the round.
fn offer_key(round: Amount, maker: Seat, number: Amount) -> String {
    format!("offer {round} {} {number}", maker.number())
}

impl Components {
    /// One side's item, and where it goes: "3 red resources from b1, delivered to the blue refinery,".
    fn wares(&self, side: TaggedItem) -> String {
        let item = self.item_name(side.item, side.from);
        match side.into {
            Some(into) => format!("{item}, delivered to {},", self.building_name(into)),
            None => item,
        }
    }

    /// "a licence for Prefabrication and $20 for Green Tech".
    fn exchange(&self, terms: Terms) -> String {
        let Offer { given, wanted, price, .. } = terms.offer;
        let part = |side: TaggedItem, is_nothing: bool, cash: Money| match (is_nothing, cash > Money::ZERO) {
            (true, _) => cash.at_least_zero().to_string(),
            (false, true) => format!("{} and {cash}", self.wares(side)),
            (false, false) => self.wares(side),
        };
        let both = format!(
            "{} for {}",
            part(terms.given, given.is_nothing(), -price),
            part(terms.wanted, wanted.is_nothing(), price)
        );
        both.trim_end_matches(',').to_owned()
    }

    pub(super) fn proposal(&self, terms: Terms) -> Text {
        let Terms { maker, offer: Offer { to, given, wanted, price }, .. } = terms;
        match given.is_nothing() && wanted.is_nothing() {
            true if price < Money::ZERO => text!("{maker} offers {to} a payment of {}", -price),
            true => text!("{maker} asks {to} for a payment of {price}"),
            false => text!("{maker} offers {to} {}", self.exchange(terms)),
        }
    }

    fn acceptance(&self, terms: Terms) -> Text {
        let Terms { maker, offer: Offer { to, given, wanted, price }, .. } = terms;
        match (given.is_nothing(), wanted.is_nothing()) {
            (true, true) if price < Money::ZERO => text!("{maker} pays {to} {}.", -price),
            (true, true) => text!("{to} pays {maker} {price}."),
            _ if terms.offer.is_a_sale() => text!("{to} buys {} from {maker} for {price}.", self.wares(terms.given)),
            (true, _) if price <= Money::ZERO => {
                text!("{maker} buys {} from {to} for {}.", self.wares(terms.wanted), -price)
            }
            _ => text!("{to} accepts, and {maker} gives {}.", self.exchange(terms)),
        }
    }
}

/// The line for an event of a deal.
pub fn tell(parts: &Components, event: &Event) -> Option<Line> {
    let (terms, told) = match *event {
        Event::Offered { terms, counters: None, .. } => return Some(Line::public(text!("{}.", parts.proposal(terms)))),
        Event::Offered { terms, counters: Some(number), .. } => {
            let line = Line::public(text!("In return, {}.", parts.proposal(terms)));
            return Some(line.settling(offer_key(terms.round, terms.offer.to, number)));
        }
        Event::Accepted { terms, .. } => (terms, parts.acceptance(terms)),
        Event::Declined { terms } => (terms, text!("{} declines {}'s offer.", terms.offer.to, terms.maker)),
        Event::Withdrawn { terms, by_itself: false } => {
            (terms, text!("{} withdraws the offer to {}.", terms.maker, terms.offer.to))
        }
        Event::Withdrawn { terms, by_itself: true } => {
            (terms, text!("{}'s offer to {} can no longer be accepted, and lapses.", terms.maker, terms.offer.to))
        }
        _ => return None,
    };
    Some(Line::public(told).settling(offer_key(terms.round, terms.maker, terms.number)))
}

impl Scene<'_> {
    pub(super) fn deals(self) -> Vec<Deal<Move>> {
        self.position.offers().filter_map(|(maker, offer)| self.offer_as_deal(maker, offer)).collect()
    }

    fn offer_as_deal(self, maker: Seat, offer: Offer) -> Option<Deal<Move>> {
        let costs = self.position.check_offer(self.parts, maker, offer).ok()?;
        let terms = self.position.terms(maker, offer);
        let asked = Seats::only(offer.to);
        let accept = match offer.price {
            price if price < Money::ZERO => text!("Accept, and get {}", -price),
            Money::ZERO if !offer.is_a_sale() => text!("Accept"),
            price => text!("Accept {price}"),
        };
        let mut buttons = vec![(asked, Button::play(accept, Tone::Yes, Move::Accept(maker)))];
        buttons.extend(self.counter_button(maker, offer).map(|button| (asked, button)));
        buttons.push((asked, Button::play("Decline", Tone::No, Move::Decline(maker))));
        if self.position.pending.contains(maker) {
            buttons.push((Seats::only(maker), Button::play("Withdraw", Tone::Plain, Move::Withdraw)));
        }
        Some(Deal {
            key: offer_key(terms.round, maker, terms.number),
            terms: self.parts.proposal(terms),
            effects: self.deal_effects(terms, costs),
            asked,
            buttons,
        })
    }

    /// For one item it goes straight to the sum that the item's buyer pays. For a swap it first asks who pays.
    fn counter_button(self, maker: Seat, offer: Offer) -> Option<Button<Move>> {
        let is_fitting = |chosen: &Move| match *chosen {
            Move::CounterGive(to, _) => to == maker && (!offer.given.is_nothing() || offer.price > Money::ZERO),
            Move::CounterPrice(to, _) => to == maker && (!offer.wanted.is_nothing() || offer.price < Money::ZERO),
            _ => false,
        };
        let counters: Vec<Move> =
            self.legal(offer.to).into_iter().map(|entry| entry.first).filter(is_fitting).collect();
        let mut taps = self.taps(offer.to, *counters.first()?);
        if counters.len() > 1 {
            taps.pop();
        }
        Some(Button::open("Counter…", Tone::Plain, path_of(&taps)))
    }

    /// What accepting would do to each side.
    pub(super) fn deal_effects(self, Terms { maker, offer, .. }: Terms, costs: Costs) -> Vec<Text> {
        let mut effects = Vec::new();
        for ((seat, change), hire) in
            [maker, offer.to].into_iter().zip(costs.cash_changes(offer.price)).zip(costs.hires)
        {
            let cash = self.position[seat].cash;
            let delivery = if hire == Money::ZERO { String::new() } else { format!(", after a hire of {hire}") };
            effects.push(text!("{seat}: cash {cash} → {}{delivery}", cash + change));
        }
        let is_a_swap = !offer.given.is_nothing() && !offer.wanted.is_nothing();
        for handover in offer.handovers(maker) {
            let whose = if is_a_swap { format!("To {}: ", handover.buyer) } else { String::new() };
            effects.extend(self.item_facts(handover.parcel.item).map(|facts| text!("{whose}{facts}")));
        }
        effects.extend(costs.action.map(|spender| text!("It takes an executive action that {spender} left unused.")));
        effects.push(text!("Afterwards neither side can trade stock or bonds this round."));
        effects
    }

    fn item_facts(self, item: Item) -> Option<Text> {
        let Self { parts, position, .. } = self;
        match item {
            Item::Building(id) => {
                let building = &position[id];
                let value = position.building_value(parts, building);
                let upkeep = position.maintenance(parts, building);
                let held = goods(&building.goods);
                Some(text!("Worth {value}, maintenance {upkeep}, holding {held}. It cannot be used next round."))
            }
            Item::Goods { commodity, .. } => {
                Some(text!("Their base price is {} each.", position.base_price(parts, commodity.ware())))
            }
            Item::Tech(tech) | Item::Licence(tech) | Item::Exclusive(tech) => {
                Some(text!("{}: {}.", parts[tech].name, parts.tech_effect(tech)))
            }
            Item::Nothing => None,
        }
    }
}
