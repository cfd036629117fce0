//! The computer players make legal moves, end their games, do not repeat their offers and never see a secret.

use std::sync::Arc;

use super::playout::{Playout, shortest_options};
use super::secrets::redealt;
use crate::computer::{ComputerListing, Level, Lineup, MoveQuery, Opponent, Skill};
use crate::game::{Features, OffersMade, Playable, Proposal, Seat, Seed, Viewer, tables_by_edition};

pub fn opponent<T: Playable>() -> Arc<dyn Opponent> {
    (ComputerListing::of::<T>().load)(T::WEIGHTS).unwrap()
}

/// The title's file of `config/computers/`, as it is or with every weight set to one value.
fn file<T: Playable>(every_weight: Option<f64>) -> toml::Table {
    let mut file: toml::Table = T::WEIGHTS.parse().unwrap();
    if let Some(value) = every_weight {
        file["weights"].as_table_mut().unwrap().iter_mut().for_each(|(_, weight)| *weight = value.into());
    }
    file
}

/// The title's weights, as they are or all set to one value.
pub fn weights<T: Playable>(every_weight: Option<f64>) -> T::Weights {
    file::<T>(every_weight)["weights"].clone().try_into().unwrap()
}

/// Those of the game's edition.
fn weights_for<T: Playable>(game: &Playout<T>) -> T::Weights {
    let files = tables_by_edition(T::WEIGHTS).unwrap();
    files.get(game.options.edition() - 1).unwrap_or(&files[0])["weights"].clone().try_into().unwrap()
}

/// Random play reaches positions that computers never would, and a computer may take over a seat in any of them.
pub fn every_move_that_a_computer_considers_is_legal<T: Playable>(game: &Playout<T>) {
    let weights = weights_for(game);
    for step in game.sample(150) {
        let asked = game.title.asked(&step.before);
        assert!(!asked.is_empty(), "nobody is asked in {:?}", step.before);
        for seat in asked.iter() {
            let mut choices = Vec::new();
            game.title.weigh(&weights, &step.before, seat, &OffersMade::default(), &mut choices);
            assert!(!choices.is_empty(), "{seat:?} has no choice in {:?}", step.before);
            assert!(game.title.prospect(&weights, &step.before, seat).is_finite());
            for choice in choices {
                assert!(choice.worth.is_finite() && !T::is_call_to_end(choice.chosen), "{choice:?}");
                let played = game.title.play(&mut step.before.clone(), seat, choice.chosen, &mut ());
                assert!(played.is_ok(), "{choice:?}: {played:?} in {:?}", step.before);
            }
        }
    }
    assert!(game.title.asked(game.end()).is_empty());
}

pub fn a_computer_makes_the_same_move_whatever_is_hidden_from_it<T: Playable>(game: &Playout<T>) {
    let opponent = opponent::<T>();
    let offers_made = OffersMade::default();
    for ((step, seed), level) in game.sample(6).zip(0..).zip(Level::ALL.into_iter().cycle()) {
        let seat = game.title.asked(&step.before).first().unwrap();
        let query = MoveQuery {
            seat,
            level,
            offers_made: &offers_made,
            seed: Seed::from(seed),
            effort: Some(1),
            is_late: &|| false,
        };
        let choice = |position| opponent.choose(&*game.restored(position), query).unwrap();
        assert_eq!(choice(&redealt(game, &step.before, Viewer::Seat(seat), seed)), choice(&step.before));
    }
}

/// Computers play one game of each size from its start, and take over the other halfway through its random play.
pub fn computers_end_their_game_and_pester_nobody<T: Playable>(game: &Playout<T>) {
    let from = if game.seed.is_multiple_of(2) { 0 } else { game.steps.len() / 2 };
    let mut replayed = game.restored(&game.steps[from].before);
    let skills = vec![Skill::Level(Level::Easy); game.seats.len()];
    let lineup = Lineup { skills: &skills, seed: Seed::from(game.seed), effort: None, keeps_moves: true };
    let ending = opponent::<T>().play_out(&*replayed, lineup).unwrap();
    let mut made: Vec<(Seat, Proposal)> = Vec::new();
    for (seat, notation) in ending.moves {
        if let Some(new) = replayed.proposal(seat, &notation) {
            let earlier = made.iter().filter(|(from, old)| *from == seat && old.to == new.to).map(|(_, old)| old);
            assert!(earlier.clone().all(|old| old.terms != new.terms), "{notation} is repeated");
            assert!(earlier.filter(|old| old.phase == new.phase).count() < 2, "{notation} is a third offer");
            made.push((seat, new));
        }
        replayed.play(seat, &notation).unwrap();
    }
    assert!(replayed.waiting().is_empty());
    assert_eq!(replayed.scores(), ending.scores);
}

/// An operator can edit the weights, and tuning moves them. One game of three seats is enough for this check.
pub fn wild_weights_still_end_a_game<T: Playable>(game: &Playout<T>) {
    if game.seats.len() != *T::ABOUT.seats.start().max(&3).min(T::ABOUT.seats.end()) || !game.seed.is_multiple_of(2) {
        return;
    }
    let start = game.restored(&game.steps[0].before);
    let mut skills = vec![Skill::Level(Level::Easy); game.seats.len()];
    skills[0] = Skill::Level(Level::Medium);
    for wild in [0.0, -1e30, 1e30, f64::INFINITY, f64::NAN] {
        let opponent = (ComputerListing::of::<T>().load)(&file::<T>(Some(wild)).to_string()).unwrap();
        let lineup = Lineup { skills: &skills, seed: Seed::from(1), effort: Some(1), keeps_moves: false };
        assert_eq!(opponent.play_out(&*start, lineup).err(), None, "{wild}");
    }
}

/// Training describes real positions. It uses the default options, under which only cards and tiles are secret.
pub fn a_position_has_the_same_features_whatever_is_hidden<T: Playable>(game: &Playout<T>) {
    let weights = weights_for(game);
    let settled = game.sample(40).filter(|step| game.title.follow_up(&step.before).is_none());
    for (step, seed) in settled.zip(0..) {
        let features = |position: &T::Position| {
            let mut features = Features::default();
            features.clear(game.seats.len());
            game.title.write_features(&weights, position, step.seat, &mut features);
            features
        };
        let real = features(&step.before);
        assert!(!real.stakes().is_empty());
        if game.options == shortest_options::<T>() {
            assert_eq!(features(&redealt(game, &step.before, Viewer::Seat(step.seat), seed)), real);
        }
    }
}

/// Only the judgement, whose fairness is tested, may bind a computer to a deal.
pub fn a_further_move_is_never_an_offer_or_a_call_to_end<T: Playable>(game: &Playout<T>) {
    let weights = weights_for(game);
    for step in game.sample(40) {
        let seat = game.title.asked(&step.before).first().unwrap();
        let mut moves = Vec::new();
        game.title.further_moves(&weights, &step.before, seat, &mut moves);
        for chosen in moves {
            let is_accepting = game.title.print(chosen).starts_with("accept");
            let is_offer = game.title.proposal(&step.before, seat, chosen).is_some();
            assert!(!is_accepting && !is_offer && !T::is_call_to_end(chosen), "{chosen:?}");
        }
    }
}
