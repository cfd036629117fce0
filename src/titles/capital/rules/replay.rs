//! The keys that Capital adds to the replay JSON.

use serde_json::{Value, json};

use super::position::{Building, Phase, Position};
use crate::game::Seat;
use crate::titles::capital::components::Components;
use crate::titles::capital::components::pieces::Techs;

pub fn keys(parts: &Components, position: &Position) -> Vec<(&'static str, Value)> {
    let by_seat = |value: &dyn Fn(Seat) -> Value| position.seats().iter().map(value).collect::<Value>();
    let ids = |techs: Techs| techs.iter().map(|tech| parts[tech].id.as_str()).collect::<Value>();
    let phase = match position.phase {
        Phase::Setup => "setup",
        Phase::Auction { .. } | Phase::LaborWar { .. } | Phase::Strike { .. } => "auction",
        Phase::Action { .. } => "action",
        Phase::Upkeep => "upkeep",
        Phase::Finance => "finance",
        Phase::Over => "over",
    };
    vec![
        ("round", json!(position.round)),
        ("phase", json!(phase)),
        ("draws", json!(position.draw_count)),
        ("cash", by_seat(&|seat| json!(position[seat].cash))),
        ("value", by_seat(&|seat| json!(position.business_value(parts, seat)))),
        ("stock", by_seat(&|seat| json!(position[seat].shares))),
        ("bond_tokens", by_seat(&|seat| json!(position[seat].bond_tokens))),
        ("research", by_seat(&|seat| json!(position[seat].research))),
        ("executive", by_seat(&|seat| json!(position[seat].executive))),
        ("bonds", by_seat(&|seat| json!(position[seat].bonds))),
        ("techs", by_seat(&|seat| ids(position[seat].techs))),
        ("licences", by_seat(&|seat| ids(position[seat].licences))),
        ("cargo", by_seat(&|seat| json!(position.cargo(seat)))),
        ("events", position.history.iter().map(|drawn| parts[drawn.card].id.as_str()).collect()),
        ("highway", json!(position.highway.map(|highway| (highway.owner, highway.ends.0, highway.ends.1)))),
        ("lots", position.lots.iter().map(|it| json!([it.lot.print(parts), it.leader, it.price])).collect()),
        ("markets", position.localities().map(|at| (at.id(), json!(position.market(at)))).collect()),
        ("buildings", position.buildings.iter().map(|it| building(parts, position, it)).collect()),
    ]
}

fn building(parts: &Components, position: &Position, building: &Building) -> Value {
    json!({
        "id": building.id.to_string(),
        "type": building.kind,
        "at": building.at,
        "owner": building.owner,
        "level": building.level,
        "paid_level": building.paid_level,
        "maintenance": position.maintenance(parts, building),
        "spent": if matches!(position.phase, Phase::Action { .. }) { building.spent } else { 0 },
        "goods": building.goods,
        "transports": building.transports.iter().map(|truck| [truck.capacity, truck.movement]).collect::<Vec<_>>(),
    })
}
