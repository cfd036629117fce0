//! The components, as they can be looked up.

use super::phrases::{self, city};
use crate::game::{Reference, Text, capitalised, text};
use crate::titles::railroad_revolution::components::Components;
use crate::titles::railroad_revolution::components::pieces::{
    Action, City, Colour, DealTile, Milestone, TrainKind, ids,
};
use crate::titles::railroad_revolution::rules::position::{Player, Position};

const HOUSE: &str = "The map and most tile faces are house designs, not those in the box.";

fn house(kind: &'static str, code: &str, name: &str, facts: impl IntoIterator<Item = String>) -> Reference {
    let lines = facts.into_iter().map(|fact| text!("{}.", capitalised(&fact))).chain([Text::from(HOUSE)]).collect();
    Reference { code: code.to_owned(), kind, name: capitalised(name), lines }
}

pub fn all(parts: &Components) -> Vec<Reference> {
    let mut all: Vec<Reference> = Colour::ALL.map(|colour| worker(parts, colour)).into();
    all.extend(ids(&parts.cities).map(|site| place(parts, site)));
    all.extend(ids(&parts.trains).map(|kind: TrainKind| {
        let pays = format!("flipped face down, it gives {}", phrases::gain(parts[kind].gain));
        let scores = format!("face up at the end, it scores {} VP", parts.game.face_up_train_vp);
        house("train", &parts[kind].id, &phrases::train_kind(parts, kind), [pays, scores])
    }));
    let cars = parts.wagons.iter().map(|face| ("wagon", face.id.as_str(), face.gain));
    all.extend(cars.chain([("tender", "tender", parts.tender)]).map(|(kind, code, gain)| {
        let adds = format!("it adds {} when its train is flipped face down", phrases::gain(gain));
        house(kind, code, &phrases::brief_gain(gain), [adds])
    }));
    all.extend(ids(&parts.milestones).map(|milestone: Milestone| {
        let face = &parts[milestone];
        let staff = format!("from stack {}, it takes {}", face.stack.id(), phrases::staff(parts, milestone));
        house("milestone", &face.id, &phrases::milestone(parts, milestone), [staff])
    }));
    all.extend(parts.tiles.iter().map(|face| {
        let scores = "it scores at the end, times the multiplier of its row".to_owned();
        house("Performance tile", &face.id, &phrases::scorer(&face.scorer), [scores])
    }));
    all.extend(
        ids(&parts.deals)
            .map(|deal: DealTile| house("deal", &parts[deal].id, "", parts[deal].offers.map(phrases::offer))),
    );
    all
}

/// Who has a station in a city, or holds a milestone, a Performance tile or a kind of train.
pub fn whereabouts(parts: &Components, position: &Position, component: &Reference) -> Option<Text> {
    let code = component.code.as_str();
    let has_it = |player: &Player| match component.kind {
        "city" => Some(player.stations.iter().any(|site| parts[site].id == code)),
        "train" => Some(player.trains.iter().any(|train| parts[train.kind].id == code)),
        "Performance tile" => Some(player.extension.iter().flatten().any(|&tile| parts[tile].id == code)),
        "milestone" => {
            let mut held = player.milestones.iter().map(|goal| goal.milestone).chain(player.completed.iter().copied());
            Some(held.any(|milestone| parts[milestone].id == code))
        }
        _ => None,
    };
    has_it(&position.players[0])?;
    let holders = position.seats().iter().filter(|&seat| has_it(&position[seat]) == Some(true));
    let heading = if component.kind == "city" { "Stations" } else { "Held by" };
    Some(text!("{heading}: {}.", phrases::all_or(holders, "nobody")))
}

fn worker(parts: &Components, colour: Colour) -> Reference {
    let ability = |action| format!("{}: {}", phrases::action(action), phrases::ability(parts.ability(action, colour)));
    house("worker", colour.id(), &format!("{} worker", colour.id()), Action::ALL.map(ability))
}

fn place(parts: &Components, site: City) -> Reference {
    let face = &parts[site];
    let mut facts = vec![format!("level {}; a station costs ${}", face.level, face.cost)];
    facts.push(match face.reward {
        Some(reward) => format!("reward: {}. First bonus: {}", phrases::gain(reward), phrases::offer(face.first)),
        None => "its reward is the tile dealt to it, which the map shows".to_owned(),
    });
    for route in parts.routes.iter().filter(|route| route.from == site || route.to == site) {
        let mut spaces: Vec<String> = route.spaces.iter().map(|space| phrases::space(parts, space)).collect();
        if route.to == site {
            spaces.reverse();
        }
        let other = if route.to == site { route.from } else { route.to };
        facts.push(format!("to {}: {}", city(parts, other), spaces.join(", then ")));
    }
    house("city", &face.id, &face.name, facts)
}
