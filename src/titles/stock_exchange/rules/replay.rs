//! The keys that the title adds to the replay JSON.

use serde_json::{Value, json};

use super::deck;
use super::position::{Phase, Position};
use super::rating::Working;
use crate::game::Seat;
use crate::titles::stock_exchange::components::Components;
use crate::titles::stock_exchange::components::pieces::Company;

pub fn keys(parts: &Components, position: &Position) -> Vec<(&'static str, Value)> {
    let company = |company: Company| {
        let price = position.prices[company];
        let opening = position.opening[company];
        let pool = position.pool(parts, company);
        (parts[company].code.clone(), json!({ "price": price, "opening": opening, "pool": pool.shares() }))
    };
    let seats = || position.seats().iter();
    let ratings: Option<Value> =
        (position.phase == Phase::Over).then(|| seats().map(|seat| rating(parts, position, seat)).collect());
    vec![
        ("round", json!(position.round)),
        ("period", json!(position.period())),
        ("companies", Company::all().map(company).collect()),
        ("players", seats().map(|seat| player(parts, position, seat)).collect()),
        ("ratings", json!(ratings)),
    ]
}

fn player(parts: &Components, position: &Position, seat: Seat) -> Value {
    let player = &position[seat];
    let shares: Value = player.held().map(|(company, lots)| (parts[company].code.clone(), lots.shares())).collect();
    let hand: Value = player.hand.cards().iter().map(|&card| deck::print(parts, card)).collect();
    let unread = position.unread(seat).count();
    json!({ "cash": player.cash, "debt": player.debt, "shares": shares, "hand": hand, "unread": unread })
}

fn rating(parts: &Components, position: &Position, seat: Seat) -> Value {
    let Some(working) = Working::of(parts, position, seat) else { return Value::Null };
    json!({
        "rating": working.points(parts),
        "efficiency": working.efficiency(parts),
        "maximum": working.maximum,
        "ri": working.rights_cards,
        "board": working.board(),
    })
}
