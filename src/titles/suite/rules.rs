//! The rules agree with themselves: legal moves and play, notation, seeds, stored positions and records.

use std::sync::Arc;

use super::TESTED_TITLES;
use super::playout::Playout;
use crate::game::{Legal, Listing, Playable, Record, Seat, Seats, Seed, Words};

pub fn random_games_end_with_everyone_ranked<T: Playable>(game: &Playout<T>) {
    let places = game.title.ranking(game.end());
    assert_eq!(places.iter().flat_map(|place| place.iter()).collect::<Seats>(), game.seats);
    assert_eq!(places.iter().map(|place| place.len()).sum::<usize>(), game.seats.len());
    for seat in game.seats.iter() {
        assert_eq!(game.title.legal_entries(game.end(), seat), []);
    }
}

pub fn every_listed_move_is_accepted_and_reads_back<T: Playable>(game: &Playout<T>) {
    let title = &game.title;
    for step in game.sample(100) {
        for seat in game.seats.iter() {
            let moves = game.moves(&step.before, seat);
            for (place, &chosen) in moves.iter().enumerate() {
                assert!(!moves[..place].contains(&chosen), "{chosen:?} is listed twice");
                let outcome = title.play(&mut step.before.clone(), seat, chosen, &mut ());
                assert!(outcome.is_ok(), "{seat:?} {chosen:?} gave {outcome:?} in {:?}", step.before);
                let printed = title.print(chosen);
                for typed in [printed.to_uppercase(), printed.to_lowercase(), printed] {
                    assert_eq!(title.parse(&mut Words::new(&typed)), Ok(chosen));
                }
            }
        }
    }
}

/// Tries the moves just outside each range, those of other seats, and some from all over the game.
pub fn any_other_move_is_refused_and_changes_nothing<T: Playable>(game: &Playout<T>) {
    let outside = |entry: Legal<T::Move>| {
        let amounts = entry.amounts.into_iter().flat_map(|(least, most)| [least.checked_sub(1), most.checked_add(1)]);
        amounts.flatten().map(move |amount| T::with_amount(entry.first, amount))
    };
    let elsewhere: Vec<T::Move> = game.sample(30).map(|step| step.chosen).collect();
    let recent = game.steps.chunks(game.steps.len().div_ceil(50));
    for (position, nearby) in recent.map(|steps| (&steps[steps.len() - 1].after, steps)) {
        let mut tried = elsewhere.clone();
        tried.extend(nearby.iter().map(|step| step.chosen));
        for seat in game.seats.iter() {
            tried.extend(game.moves(position, seat));
            tried.extend(game.title.legal_entries(position, seat).into_iter().flat_map(outside));
        }
        for seat in game.seats.iter() {
            check_refusals(game, position, seat, &tried);
        }
    }
}

fn check_refusals<T: Playable>(game: &Playout<T>, position: &T::Position, seat: Seat, tried: &[T::Move]) {
    let listed = game.restored(position).legal(seat);
    let is_listed = |notation: String| listed.iter().any(|pattern| pattern.covers(&notation));
    let mut copy = position.clone();
    let mut events = Vec::new();
    for &chosen in tried.iter().filter(|&&chosen| !is_listed(game.title.print(chosen))) {
        let Err(refusal) = game.title.play(&mut copy, seat, chosen, &mut events) else {
            panic!("{seat:?} {chosen:?} is accepted but not listed in {position:?}");
        };
        assert!(copy == *position && events.is_empty(), "{refusal:?} left a trace");
        assert!(!game.title.explain(&refusal).is_empty());
    }
}

pub fn a_seed_gives_one_game<T: Playable>(game: &Playout<T>) {
    let again = Playout::play(Arc::clone(&game.title), game.seats.len(), game.seed, game.options.clone());
    assert!(again.steps.iter().map(|step| &step.events).eq(game.steps.iter().map(|step| &step.events)));
    assert_eq!(again.end(), game.end());
}

/// The game goes on from its stored form, and with its events dropped.
pub fn a_stored_position_plays_on_the_same<T: Playable>(game: &Playout<T>) {
    for step in game.sample(200) {
        let mut position: T::Position = serde_json::from_slice(&serde_json::to_vec(&step.before).unwrap()).unwrap();
        assert_eq!(position, step.before);
        game.title.play(&mut position, step.seat, step.chosen, &mut ()).unwrap();
        assert_eq!(position, step.after);
    }
}

pub fn a_written_record_replays_the_same<T: Playable>(game: &Playout<T>) {
    let listing = Listing::find(TESTED_TITLES, T::ABOUT.id).unwrap();
    let players = game.seats.iter().map(|seat| format!("Player {}", seat.number())).collect();
    let mut record = Record::new(listing, players, Seed::from(game.seed), game.options.clone());
    for step in &game.steps {
        record.push(step.seat, game.title.print(step.chosen));
    }

    let read = Record::read(record.to_string().as_bytes(), TESTED_TITLES).unwrap();
    let (mut replayed, _) = read.start(T::COMPONENTS).unwrap();
    for (made, step) in read.moves.iter().zip(&game.steps) {
        assert_eq!(made.play(&mut *replayed).unwrap(), game.lines(&step.events));
    }
    assert_eq!(replayed.snapshot(), serde_json::to_vec(game.end()).unwrap());
}
