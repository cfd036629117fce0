//! A move as a button says it, and how its amount is asked for.

use super::Scene;
use super::phrases::{commodity, locality, locality_name, quantity};
use crate::game::{Amount, Amounts, Legal, Seat, Text, counted, joined, text};
use crate::titles::capital::components::money::Money;
use crate::titles::capital::components::pieces::{BuildingId, Kind, Site};
use crate::titles::capital::rules::moves::Move;
use crate::titles::capital::rules::offer::Item;
use crate::titles::capital::rules::position::Building;
use crate::titles::capital::rules::task::Task;

/// The most counts that get a button each.
const COUNTS_SUGGESTED: usize = 10;
/// How far above the lowest bid the suggested ones are.
const RAISES: [Amount; 5] = [0, 2, 5, 10, 20];
/// A counter's buttons are this far above and below the sum that was offered.
const COUNTER_STEPS: [Amount; 4] = [5, 10, 20, 40];
const PRICES: [Amount; 8] = [0, 10, 20, 30, 50, 75, 100, 150];

impl Scene<'_> {
    /// "Red mine". It has its number too if its owner has another like it there.
    pub(super) fn building_name(self, id: BuildingId) -> String {
        let building = &self.position[id];
        let name = self.parts.building_by_place(building.tag());
        if self.position.has_twin(building) { format!("{name} {id}") } else { name }
    }

    /// "Red mine, level 2".
    pub(super) fn building_label(self, id: BuildingId) -> String {
        format!("{}, level {}", self.building_name(id), self.position[id].level)
    }

    /// "the Red mine", "the Red market".
    pub(super) fn site_name(self, site: Site) -> String {
        format!("the {}", self.site_label(site))
    }

    pub(super) fn site_label(self, site: Site) -> String {
        match site {
            Site::Market(at) => format!("{} market", locality_name(at)),
            Site::Building(id) => self.building_name(id),
        }
    }

    /// "Dig at Red mine", "Use Red lab".
    pub(super) fn work_label(self, building: &Building) -> String {
        let verb = match building.kind {
            Kind::Mine => "Dig at",
            Kind::Refinery => "Refine at",
            _ => "Use",
        };
        format!("{verb} {}", self.building_name(building.id))
    }

    pub(super) fn item_name(self, item: Item) -> String {
        let from = if let Item::Building(id) = item { Some(self.position[id].tag()) } else { None };
        self.parts.item_name(item, from)
    }

    pub(super) fn is_at_market(self, seat: Seat) -> bool {
        matches!(self.position[seat].task, Some(Task::Trip(trip)) if matches!(trip.site, Site::Market(_)))
    }

    pub(super) fn label(self, seat: Seat, chosen: Move) -> Text {
        let parts = self.parts;
        let position = self.position;
        match chosen {
            Move::Issue(count) => text!("Sell {}", counted(count, "share")),
            Move::Buyback(count) => text!("Buy back {}", counted(count, "share")),
            Move::Borrow => text!("Borrow {}", position.next_bond(parts, seat)),
            Move::Repay(amount) => text!("Repay {}", Money::from(amount)),
            Move::Ready => text!("Ready"),
            Move::Bid(lot, bid) => text!("Bid {} for {}", Money::from(bid), parts.lot_name(position, lot)),
            Move::PassLot(lot) => text!("Pass on {}", parts.lot_name(position, lot)),
            Move::Choose(id) => text!("Choose {}", self.building_name(id)),
            Move::Halt => text!("Halt this round"),
            Move::Raise => text!("Raise wages"),
            Move::Build { kind, at, level } => {
                text!("Build a level {level} {} in {}", parts.kind_name(kind), locality(at))
            }
            Move::Upgrade(id, level) => text!("Upgrade {} to level {level}", self.building_name(id)),
            Move::Demolish(id) => text!("Demolish {}", self.building_name(id)),
            Move::Use(id) if position.uses_left(parts, &position[id]) == 0 => {
                text!("Repeat {}", self.building_name(id))
            }
            Move::Use(id) => self.work_label(&position[id]).into(),
            Move::Hire { size, site } => text!("Hire size {size} from {}", self.site_name(site)),
            Move::Drive { garage, transport, site } => {
                text!("Drive transport {transport} of {} from {}", self.building_name(garage), self.site_name(site))
            }
            Move::End => text!("End turn"),
            Move::Pass => text!("Pass this turn"),
            Move::Done => text!("Done for the round"),
            Move::Refine(colour) => text!("Refine {colour}"),
            Move::Make(colours) => text!("Make {}", joined(colours.iter(), "+")),
            Move::Export(what, count) => text!("Export {}", quantity(count, what)),
            Move::Import(what, count) => text!("Import {}", quantity(count, what)),
            Move::Truck => text!("New transport"),
            Move::Capacity(number) => text!("Transport {number}: +1 capacity"),
            Move::Movement(number) => text!("Transport {number}: +1 movement"),
            Move::Load(what, count) if self.is_at_market(seat) => text!("Buy {}", quantity(count, what)),
            Move::Load(what, count) => text!("Load {}", quantity(count, what)),
            Move::Unload(what, count) if self.is_at_market(seat) => text!("Sell {}", quantity(count, what)),
            Move::Unload(what, count) => text!("Unload {}", quantity(count, what)),
            Move::Go(site) => text!("Go to {}", self.site_label(site)),
            Move::Stop if matches!(position[seat].task, Some(Task::Trip(_))) => text!("End the trip here"),
            Move::Stop => text!("End this action"),
            Move::Foreclose(id) => text!("Foreclose {}", self.building_name(id)),
            Move::Pay => text!("Pay {}", position.due(parts, seat)),
            Move::Offer(to) => text!("Write an offer to {to}"),
            Move::Item(item) => text!("Sell {}", self.item_name(item)),
            Move::Want(item) => text!("Ask for {}", self.item_name(item)),
            Move::Into(id) => text!("Deliver to {}", self.building_name(id)),
            Move::Price(price) | Move::CounterPrice(_, price) => text!("Ask {}", Money::from(price)),
            Move::Give(sum) | Move::CounterGive(_, sum) => text!("Offer {}", Money::from(sum)),
            Move::Cancel => text!("Cancel the offer"),
            Move::Withdraw => text!("Withdraw your offer"),
            Move::Accept(maker) => text!("Accept {maker}'s offer"),
            Move::Decline(maker) => text!("Decline {maker}'s offer"),
        }
    }

    pub(super) fn amounts(self, seat: Seat, entry: Legal<Move>) -> Amounts {
        let (least, most) = entry.amounts.unwrap_or_default();
        let question = match entry.first {
            Move::Issue(_) => text!("Shares to sell"),
            Move::Buyback(_) => text!("Shares to buy back"),
            Move::Bid(lot, _) => text!("Your bid for {}", self.parts.lot_name(self.position, lot)),
            Move::Build { .. } => text!("Its level"),
            Move::Upgrade(..) => text!("Its new level"),
            Move::Export(what, _)
            | Move::Import(what, _)
            | Move::Load(what, _)
            | Move::Unload(what, _)
            | Move::Item(Item::Goods { commodity: what, .. })
            | Move::Want(Item::Goods { commodity: what, .. }) => text!("How many {}s?", commodity(what)),
            Move::Give(_) | Move::CounterGive(..) => text!("What you pay"),
            _ => text!("Your price"),
        };
        let mut suggested: Vec<Amount> = match entry.first {
            Move::Bid(..) => RAISES.iter().map(|raise| least + raise).collect(),
            Move::Price(_) | Move::Give(_) => PRICES.into_iter().chain([least]).collect(),
            Move::CounterPrice(maker, _) | Move::CounterGive(maker, _) => {
                let offered =
                    self.position.offer_between(maker, seat).map_or(0, |offer| Money(offer.price.0.abs()).amount());
                let near = COUNTER_STEPS.iter().flat_map(|&step| [offered.saturating_sub(step), offered + step]);
                near.chain([least]).collect()
            }
            _ => (least..=most).take(COUNTS_SUGGESTED).collect(),
        };
        suggested.retain(|amount| (least..=most).contains(amount));
        suggested.sort_unstable();
        suggested.dedup();
        Amounts { question, suggested }
    }
}
