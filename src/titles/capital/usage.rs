//! What a balance report counts: buildings, technologies, and each seat's main source of income.

use std::collections::BTreeMap;

use super::Capital;
use super::components::money::Money;
use super::components::pieces::{Kind, Ware};
use super::rules::events::{Event, Prize};
use crate::game::{Seat, Usage, Use};

const BUILT: &str = "Buildings built";
const USED: &str = "Buildings used";
const TECHNOLOGIES: &str = "Technologies won or discovered";
const MAIN_INCOME: &str = "Main income";

impl Usage for Capital {
    fn usable(&self) -> Vec<(&'static str, Vec<String>)> {
        let techs = self.parts.techs().map(|tech| self.parts[tech].id.clone());
        vec![(BUILT, Kind::ALL.map(|kind| kind.id().to_owned()).into()), (TECHNOLOGIES, techs.collect())]
    }

    fn uses(&self, events: &[Event]) -> Vec<Use> {
        let of_event = |event: &Event| match *event {
            Event::Built { seat, building, .. } => Some(Use::of(seat, BUILT, building.kind.id())),
            Event::Used { seat, building, .. } => Some(Use::of(seat, USED, building.kind.id())),
            Event::Won { seat, prize: Prize::Tech(tech), .. } | Event::Discovered { seat, tech } => {
                Some(Use::of(seat, TECHNOLOGIES, &self.parts[tech].id))
            }
            _ => None,
        };
        events.iter().filter_map(of_event).chain(main_incomes(events)).collect()
    }
}

/// For each seat that sold anything, the kind of sale that brought it most.
fn main_incomes(events: &[Event]) -> impl Iterator<Item = Use> {
    let mut totals: BTreeMap<Seat, BTreeMap<&str, Money>> = BTreeMap::new();
    for (seat, source, takings) in events.iter().filter_map(sale) {
        *totals.entry(seat).or_default().entry(source).or_default() += takings;
    }
    totals.into_iter().filter_map(|(seat, sources)| {
        let (source, _) = sources.into_iter().max_by_key(|&(_, total)| total)?;
        Some(Use::of(seat, MAIN_INCOME, source))
    })
}

fn sale(event: &Event) -> Option<(Seat, &'static str, Money)> {
    match *event {
        Event::Unloaded { seat, commodity, takings, .. } if takings > Money::ZERO => {
            let source = match commodity.ware() {
                Ware::Resource => "resources",
                Ware::Material => "materials",
                Ware::P2 | Ware::P3 | Ware::P4 | Ware::P5 => "products",
            };
            Some((seat, source, takings))
        }
        Event::Made { seat, royalties, .. } if royalties > Money::ZERO => Some((seat, "products", royalties)),
        Event::Exported { seat, takings, .. } => Some((seat, "exports", takings)),
        _ => None,
    }
}
