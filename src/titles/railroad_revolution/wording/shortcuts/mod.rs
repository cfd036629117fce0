//! The runs of moves that are offered as one choice: a whole main action, and several uses of the pool.

pub mod goals;
pub mod repeats;

use crate::game::{Seat, Shortcut};
use crate::titles::railroad_revolution::RailroadRevolution;
use crate::titles::railroad_revolution::components::Components;
use crate::titles::railroad_revolution::components::pieces::City;
use crate::titles::railroad_revolution::rules::events::Event;
use crate::titles::railroad_revolution::rules::moves::Move;
use crate::titles::railroad_revolution::rules::position::Position;

type Trial<'a> = crate::game::Trial<'a, RailroadRevolution>;

pub fn all(title: &RailroadRevolution, position: &Position, seat: Seat) -> Vec<Shortcut<Move>> {
    [goals::all(title, position, seat), repeats::all(title, position, seat)].concat()
}

/// The trial with one more move. `None` if that is not legal, or if the trial has brought something to light.
fn then<'a>(trial: &Trial<'a>, chosen: Move) -> Option<Trial<'a>> {
    let has_revealed = trial.events.iter().any(|event| matches!(event, Event::Drew { .. } | Event::DealShown { .. }));
    if has_revealed { None } else { trial.then(chosen) }
}

/// The legal moves that are `wanted`. The others are not checked, which saves most of the work.
fn legal_among(parts: &Components, position: &Position, seat: Seat, wanted: impl Fn(Move) -> bool) -> Vec<Move> {
    let mut moves = Vec::new();
    position.each_candidate(parts, seat, &mut |chosen| {
        if wanted(chosen) && position.allows(parts, seat, chosen).is_ok() {
            moves.push(chosen);
        }
    });
    moves
}

/// Two rails in a row, and the two or three cities that they go by.
struct Stretch<'a> {
    cities: Vec<City>,
    trial: Trial<'a>,
}

/// The second rail goes on along the first one's route, or on from the city that it reached. `rail` makes the move.
fn stretches<'a>(parts: &Components, start: &Trial<'a>, seat: Seat, rail: fn(City, City) -> Move) -> Vec<Stretch<'a>> {
    let ends = |chosen: Move| match chosen {
        Move::Rail(from, to) | Move::Lay(from, to) if chosen == rail(from, to) => Some((from, to)),
        _ => None,
    };
    let at_hand = legal_among(parts, &start.position, seat, |chosen| ends(chosen).is_some());
    let mut found = Vec::new();
    for (from, via) in at_hand.iter().filter_map(|&first| ends(first)) {
        let Some(halfway) = then(start, rail(from, via)) else { continue };
        found.extend(then(&halfway, rail(from, via)).map(|trial| Stretch { cities: vec![from, via], trial }));
        for &(to, _) in parts.exits(via).iter().filter(|&&(to, _)| to != from && !at_hand.contains(&rail(via, to))) {
            found.extend(then(&halfway, rail(via, to)).map(|trial| Stretch { cities: vec![from, via, to], trial }));
        }
    }
    found
}

/// "3-4-7".
fn way_key(cities: &[City]) -> String {
    cities.iter().map(|city| city.0.to_string()).collect::<Vec<_>>().join("-")
}

/// "Omaha – Denver – Salt Lake City".
fn way_name(parts: &Components, cities: &[City]) -> String {
    cities.iter().map(|&city| parts[city].name.as_str()).collect::<Vec<_>>().join(" – ")
}
