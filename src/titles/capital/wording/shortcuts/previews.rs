//! What a shortcut would do, from the events that it gave on a copy.

use super::hauls::Tally;
use crate::game::{Preview, Seat, counted, joined, text};
use crate::titles::capital::components::money::Money;
use crate::titles::capital::components::pieces::Site;
use crate::titles::capital::rules::events::Event;
use crate::titles::capital::rules::moves::Move;
use crate::titles::capital::rules::position::Place;
use crate::titles::capital::wording::Scene;
use crate::titles::capital::wording::phrases::locality_name;
use crate::titles::capital::wording::previews::shortfall_in_words;

impl Scene<'_> {
    pub(in crate::titles::capital::wording) fn preview_shortcut(
        self,
        seat: Seat,
        moves: &[Move],
        events: &[Event],
    ) -> Preview {
        let times = moves.len();
        let summary = match (moves[0], events.first()) {
            (Move::Hire { site, .. } | Move::Drive { site, .. }, _) => {
                return self.haul_preview(seat, site, moves, events);
            }
            (_, Some(&Event::Used { building, tax, .. })) => {
                let tax = if tax == Money::ZERO { String::new() } else { format!(", tax {tax}") };
                text!("{} each time{tax} · its own actions, {times} of this turn's", self.one_use(building))
            }
            (Move::Truck, _) => {
                let unit = &self.parts.unit;
                let added = events.iter().filter(|event| matches!(event, Event::TruckBought { .. })).count();
                text!("{}, each to carry {} and move {}", counted(added, "transport"), unit.capacity, unit.movement)
            }
            _ => text!("passes {}", counted(times, "lot")),
        };
        Preview { summary, ..Preview::default() }
    }

    fn haul_preview(self, seat: Seat, from: Site, moves: &[Move], events: &[Event]) -> Preview {
        let tally = Tally::of(events);
        let stop = |event: &Event| match *event {
            Event::Unloaded { at: Place::Market(at), .. } => Some(locality_name(at)),
            Event::Unloaded { at: Place::Building(tag), .. } => Some(tag.id.to_string()),
            _ => None,
        };
        let mut stops: Vec<String> = events.iter().filter_map(stop).collect();
        stops.dedup();
        let start = match from {
            Site::Market(at) => locality_name(at),
            Site::Building(id) => id.to_string(),
        };
        let mut after = self.position.clone();
        let is_played = moves.iter().all(|&chosen| after.play(self.parts, seat, chosen, &mut ()).is_ok());
        let [old_score, new_score] = [self.position, &after].map(|position| position.score(self.parts, seat).0);
        // A haul that ends the round would count the bill too.
        let is_comparable = is_played && after.stage() == self.position.stage() && old_score != new_score;
        let facts = [
            (tally.takings > Money::ZERO).then(|| format!("+{}", tally.takings)),
            (tally.purchase > Money::ZERO).then(|| format!("bought for {}", tally.purchase)),
            (tally.hire > Money::ZERO).then(|| format!("hire {}", tally.hire)),
            Some(match tally.actions {
                0 => format!("{} by your own transport", counted(tally.trips, "trip")),
                actions => format!("spends {}", counted(actions, "action")),
            }),
            is_comparable.then(|| format!("score {old_score} → {new_score}")),
            Some(format!("{start} → {}", joined(stops, ", "))),
        ];

        let cash = self.position[seat].cash + tally.profit();
        let bill = after.due(self.parts, seat);
        let leaves_too_little = is_played && tally.profit() < Money::ZERO && cash < bill;
        Preview {
            summary: joined(facts.into_iter().flatten(), " · ").into(),
            warnings: leaves_too_little.then(|| shortfall_in_words(cash, bill)).into_iter().collect(),
            ..Preview::default()
        }
    }
}
