//! Several moves of one kind: two rails along a route, steps up the track, and two flips of one train.

use super::{Stretch, Trial, stretches, then, way_key, way_name};
use crate::game::{Seat, Shortcut, Tap, text};
use crate::titles::railroad_revolution::RailroadRevolution;
use crate::titles::railroad_revolution::components::gains::Effect;
use crate::titles::railroad_revolution::components::pieces::{TrainNumber, ids};
use crate::titles::railroad_revolution::rules::moves::Move;
use crate::titles::railroad_revolution::rules::position::Position;

pub fn all(title: &RailroadRevolution, position: &Position, seat: Seat) -> Vec<Shortcut<Move>> {
    let parts = &title.parts;
    let start = Trial::new(title, position, seat);
    let along = |first: Tap, Stretch { cities, trial }| {
        let way = way_name(parts, &cities);
        let label = text!("{}: {}", first.label, way_name(parts, &cities[1..]));
        let taps = vec![first, Tap::answering("Along which route?", way_key(&cities), way)];
        Shortcut { taps, moves: trial.moves, label }
    };
    let paid = stretches(parts, &start, seat, Move::Rail).into_iter();
    let mut shortcuts: Vec<_> = paid.map(|stretch| along(Tap::first("route", "Two rails"), stretch)).collect();
    if position[seat].turn.pool[Effect::Rail] > 1 {
        let free = stretches(parts, &start, seat, Move::Lay).into_iter();
        shortcuts.extend(free.map(|stretch| along(Tap::first("free-route", "Two free rails"), stretch)));
    }
    shortcuts.extend(climbs(&start));
    shortcuts.extend(double_flips(title, &start, seat));
    shortcuts
}

/// Each height that can be reached before a question has to be answered.
fn climbs(start: &Trial<'_>) -> Vec<Shortcut<Move>> {
    let trials = std::iter::successors(then(start, Move::Step), |trial| then(trial, Move::Step));
    let offer = |trial: Trial<'_>| {
        let count = trial.moves.len();
        let height = Tap::answering("How far up the track?", count.to_string(), text!("{count} steps up"));
        let taps = vec![Tap::first("climb", "Several steps"), height];
        Shortcut { taps, moves: trial.moves, label: text!("Climb {count} steps") }
    };
    trials.skip(1).map(offer).collect()
}

/// Two flips pay a train out once, and leave it as it was.
fn double_flips(title: &RailroadRevolution, start: &Trial<'_>, seat: Seat) -> Vec<Shortcut<Move>> {
    let player = &start.position[seat];
    if player.turn.pool[Effect::Flip] < 2 {
        return Vec::new();
    }
    let offer = |number: TrainNumber| {
        let trial = then(&then(start, Move::Flip(number))?, Move::Flip(number))?;
        let name = title.scene(&start.position).train_name(seat, number);
        let train = Tap::answering("Which train?", format!("t{}", number.0 + 1), name.as_str());
        let taps = vec![Tap::first("twice", "Flip a train twice"), train];
        Some(Shortcut { taps, moves: trial.moves, label: text!("Flip {name} twice") })
    };
    ids(&player.trains).filter_map(offer).collect()
}
