//! Buildings, commodities, technologies and events as they can be looked up, with which are house designs.

use super::phrases::ware;
use crate::game::{Reference, Seat, Text, capitalised, listed, text};
use crate::titles::capital::components::Components;
use crate::titles::capital::components::cards::Effect;
use crate::titles::capital::components::pieces::{Card, Kind, Locality, Tech, Ware};
use crate::titles::capital::rules::position::Position;

pub fn all(parts: &Components) -> Vec<Reference> {
    let buildings = Kind::ALL.into_iter().map(|kind| building(parts, kind));
    let commodities = Ware::ALL.into_iter().map(|ware| commodity(parts, ware));
    let technologies = parts.techs().map(|tech| technology(parts, tech));
    buildings.chain(commodities).chain(technologies).chain(parts.cards().map(|card| event(parts, card))).collect()
}

/// Who has a technology or buildings of a type, and whether an event has happened.
pub fn whereabouts(parts: &Components, position: &Position, component: &Reference) -> Option<Text> {
    let seats = |has: &dyn Fn(Seat) -> bool| listed(position.seats().iter().filter(|&seat| has(seat)), "and");
    if let Some(tech) = parts.techs().find(|&tech| technology(parts, tech) == *component) {
        let licensees = seats(&|seat| position[seat].licences.contains(tech));
        return Some(match position.tech_owner(tech) {
            None => text!("Nobody owns it."),
            Some(owner) if licensees.is_empty() => text!("{owner} owns it."),
            Some(owner) => text!("{owner} owns it. Licensed to {licensees}."),
        });
    }
    if let Some(kind) = Kind::ALL.into_iter().find(|&kind| building(parts, kind) == *component) {
        let owners = seats(&|seat| position.buildings_of(seat).any(|it| it.kind == kind));
        return Some(if owners.is_empty() { text!("Nobody owns one.") } else { text!("Owned by {owners}.") });
    }
    let card = parts.cards().find(|&card| event(parts, card) == *component)?;
    let has_happened = position.history.iter().any(|drawn| drawn.card == card);
    Some(if has_happened { text!("It has happened in this game.") } else { text!("It has not been drawn.") })
}

fn building(parts: &Components, kind: Kind) -> Reference {
    let blueprint = &parts[kind];
    let mut lines = vec![text!("{}.", capitalised(Components::purpose(kind)))];
    lines.extend((1..=parts.game.max_level).map(|level| {
        let price = blueprint.value.at(level);
        let upkeep = blueprint.maintenance.at(level);
        let gives = parts.yield_of(kind, Locality::Red, level).replace("red ", "");
        text!("Level {level}: {price}, maintenance {upkeep} · {gives}")
    }));
    lines.push(if blueprint.may_stand_in(Locality::Metro) {
        let factor = parts.game.metropolis_factor;
        let gives = parts.yield_of(kind, Locality::Metro, 1);
        text!("In the metropolis: {factor}× the price and maintenance; at level 1, {gives}.")
    } else {
        text!("It cannot stand in the metropolis.")
    });
    lines.extend(blueprint.max_levels_per_locality.map(|most| text!("At most {most} levels in one locality.")));
    lines.extend(particulars(parts, kind));
    Reference { code: kind.id().to_owned(), kind: "building", name: blueprint.name.clone(), lines }
}

fn particulars(parts: &Components, kind: Kind) -> Vec<Text> {
    let unit = &parts.unit;
    let research = &parts.research;
    match kind {
        Kind::Garage => vec![
            text!(
                "{} points buy a transport of capacity {} and movement {}; {} adds 1 to either.",
                unit.build_points,
                unit.capacity,
                unit.movement,
                unit.upgrade_points
            ),
            text!("House design: a transport's size, and the distances."),
        ],
        Kind::Station => {
            let material = &parts[Ware::Material];
            let first = (material.base + material.variability - parts[kind].import_discount).at_least_zero();
            vec![
                text!(
                    "The first import of each colour costs {first}, and each further one {} more.",
                    material.variability
                ),
                text!("House design: the price of imports, and its amount in the metropolis."),
            ]
        }
        Kind::Office => vec![text!("House design: all its numbers.")],
        Kind::Lab => vec![
            text!(
                "Every {} points bring the top technology, or {} if none is left.",
                research.points_needed,
                research.cash_when_none
            ),
            text!("House design: all but its name."),
        ],
        Kind::Mine | Kind::Refinery | Kind::Manufacturer => Vec::new(),
    }
}

fn commodity(parts: &Components, of: Ware) -> Reference {
    let base = parts[of].base;
    let step = parts[of].variability;
    let lines = vec![
        text!("An empty market pays {base}, and {step} less for each that it holds."),
        text!("Buying one costs {step} more than the last one earned. One that you hold counts {}.", base / 2),
    ];
    Reference { code: of.id().to_owned(), kind: "commodity", name: capitalised(ware(of)), lines }
}

fn technology(parts: &Components, tech: Tech) -> Reference {
    let lines = vec![
        text!("For its owner and licensees: {}.", parts.tech_effect(tech)),
        text!("House design, as all technologies are."),
    ];
    Reference { code: parts[tech].id.clone(), kind: "technology", name: parts[tech].name.clone(), lines }
}

fn event(parts: &Components, card: Card) -> Reference {
    let facts = &parts[card];
    let mut lines: Vec<Text> = parts.card_effects(card).map(Text::from).collect();
    lines.extend(facts.legislation.then(|| text!("Legislation.")));
    lines.extend(facts.effects.iter().filter_map(|clause| match clause.effect {
        Effect::AuctionHighway { .. } => Some(text!("House design: what the superhighway does.")),
        Effect::AuctionAction { .. } => Some(text!("House design: the limits of the bid.")),
        _ => None,
    }));
    Reference { code: facts.id.clone(), kind: "event", name: facts.name.clone(), lines }
}
