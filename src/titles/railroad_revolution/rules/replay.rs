//! The keys that the title adds to the replay JSON.

use serde_json::{Value, json};

use super::position::{Bundle, Goal, Player, Position, Train};
use crate::titles::railroad_revolution::components::Components;
use crate::titles::railroad_revolution::components::pieces::{Colour, Milestone, Piece, Prize};

pub fn keys(parts: &Components, position: &Position) -> Vec<(&'static str, Value)> {
    let stock = position.workers.0[1..].iter().chain(&position.trains[1..]).chain([&position.tenders]);
    vec![
        ("phase", json!(position.phase)),
        ("round", json!(position.round)),
        ("last_round", json!(position.last_round)),
        ("deal", json!(parts[position.deal].id)),
        ("stacks", position.stacks.iter().map(|stack| milestones(parts, stack)).collect()),
        ("stock", stock.copied().collect()),
        ("layout", layout(parts, position)),
        ("players", position.players.iter().map(|it| player(parts, it)).collect()),
    ]
}

fn milestones(parts: &Components, list: &[Milestone]) -> Value {
    list.iter().map(|&milestone| parts[milestone].id.as_str()).collect()
}

fn layout(parts: &Components, position: &Position) -> Value {
    let layout = &position.layout;
    let prize = |prize: &Prize| match *prize {
        Prize::Tile(tile) => parts[tile].id.as_str(),
        Prize::Reward(piece) => piece.id(),
    };
    let bundle = |it: &Bundle| format!("{} {} {}", parts[it.tile].id, it.worker.id(), parts[it.setup].id);
    json!({
        "cities": layout.cities.iter().flatten().map(|&it| parts[it].id.as_str()).collect::<Value>(),
        "telegraph": layout.telegraph.iter().flatten().map(|&it| parts[it].id.as_str()).collect::<Value>(),
        "links": layout.links.iter().map(|&it| parts[it].id.as_str()).collect::<Value>(),
        "wagons": layout.wagons.iter().map(|&it| parts[it].id.as_str()).collect::<Value>(),
        "rows": position.rows.iter().map(|row| row.iter().map(prize).collect::<Value>()).collect::<Value>(),
        "bundles": position.bundles.iter().flatten().map(bundle).collect::<Value>(),
    })
}

fn player(parts: &Components, player: &Player) -> Value {
    let star = |first| if first { "*" } else { "" };
    let rails = parts.routes.iter().flat_map(|route| {
        let built = (1..).zip(route.spaces.iter()).filter(|&(_, space)| player.rails.contains(space));
        built.map(|(number, _)| format!("{} {} {number}", parts[route.from].id, parts[route.to].id))
    });
    let stations =
        player.stations.iter().map(|it| format!("{}{}", parts[it].id, star(player.first_stations.contains(it))));
    let offices = player.offices.iter().map(|it| format!("{}{}", it.0 + 1, star(player.first_offices.contains(it))));
    let train = |train: &Train| {
        let mut words = vec![parts[train.kind].id.as_str(), if train.face_up { "up" } else { "down" }];
        words.extend(train.wagon.map(|wagon| parts[wagon].id.as_str()));
        words.extend(train.tender.then_some("tender"));
        words.join(" ")
    };
    let wagons = player.loose_wagons.iter().map(|wagon| parts[wagon].id.as_str());
    let goal = |goal: &Goal| {
        let face = &parts[goal.milestone];
        let places = goal.workers[..face.workers.len()].iter().map(|worker| worker.map_or("-", Colour::id));
        format!("{} {}", face.id, places.collect::<Vec<_>>().join(" "))
    };
    json!({
        "money": player.money,
        "shares": player.shares,
        "step": player.step,
        "supply": player.supply,
        "board": player.board,
        "pieces": [player.left(Piece::Building), player.left(Piece::Rail)],
        "rails": rails.collect::<Value>(),
        "stations": stations.collect::<Value>(),
        "offices": offices.collect::<Value>(),
        "trains": player.trains.iter().map(train).collect::<Value>(),
        "loose": wagons.chain(std::iter::repeat_n("tender", player.loose_tenders.into())).collect::<Value>(),
        "milestones": player.milestones.iter().map(goal).collect::<Value>(),
        "completed": milestones(parts, &player.completed),
        "extension": player.extension.iter().map(|slot| slot.map(|tile| parts[tile].id.as_str())).collect::<Value>(),
        "rewards": { "rail": player.reward(Piece::Rail), "building": player.reward(Piece::Building) },
        "pool": player.turn.pool,
    })
}
