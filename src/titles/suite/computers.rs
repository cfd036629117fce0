//! The computer players make legal moves, end their games, mind their manners and never peek.

use std::sync::Arc;

use super::playout::Playout;
use super::secrets::redealt;
use crate::computer::{Brief, Hire, Level, Lineup, Opponent, Skill};
use crate::game::{Judgement, Seat, Seed, Tact, Viewer};

fn opponent<T: Judgement>() -> Arc<dyn Opponent> {
    (Hire::of::<T>().load)(T::WEIGHTS).unwrap()
}

/// Random play reaches positions that computers never would, and a computer may take over a seat in any of them.
pub fn every_move_that_a_computer_considers_is_legal<T: Judgement>(game: &Playout<T>) {
    let file: toml::Table = T::WEIGHTS.parse().unwrap();
    let weights: T::Weights = file["weights"].clone().try_into().unwrap();
    for step in game.sample(150) {
        let asked = game.title.asked(&step.before);
        assert!(!asked.is_empty(), "nobody is asked in {:?}", step.before);
        for seat in asked.iter() {
            let mut choices = Vec::new();
            game.title.weigh(&weights, &step.before, seat, &Tact::default(), &mut choices);
            assert!(!choices.is_empty(), "{seat:?} has no choice in {:?}", step.before);
            assert!(game.title.prospect(&weights, &step.before, seat).is_finite());
            for choice in choices {
                assert!(choice.worth.is_finite() && !T::shuns(choice.chosen), "{choice:?}");
                let played = game.title.play(&mut step.before.clone(), seat, choice.chosen, &mut ());
                assert!(played.is_ok(), "{choice:?}: {played:?} in {:?}", step.before);
            }
        }
    }
    assert!(game.title.asked(game.end()).is_empty());
}

pub fn a_computer_makes_the_same_move_whatever_is_hidden_from_it<T: Judgement>(game: &Playout<T>) {
    let (opponent, tact) = (opponent::<T>(), Tact::default());
    for ((step, seed), level) in game.sample(6).zip(0..).zip(Level::ALL.into_iter().cycle()) {
        let seat = game.title.asked(&step.before).first().unwrap();
        let brief = Brief { seat, level, tact: &tact, seed: Seed::from(seed), effort: Some(1), is_late: &|| false };
        let choice = |position| opponent.choose(&*game.restored(position), brief).unwrap();
        assert_eq!(choice(&redealt(game, &step.before, Viewer::Seat(seat), seed)), choice(&step.before));
    }
}

/// From the start in one of the two games of each size, and from the middle of random play in the other.
pub fn computers_end_their_game_and_pester_nobody<T: Judgement>(game: &Playout<T>) {
    let from = if game.seed.is_multiple_of(2) { 0 } else { game.steps.len() / 2 };
    let mut replayed = game.restored(&game.steps[from].before);
    let skills = vec![Skill::Level(Level::Easy); game.seats.len()];
    let lineup = Lineup { skills: &skills, seed: Seed::from(game.seed), effort: None, keeps_moves: true };
    let ending = opponent::<T>().play_out(&*replayed, lineup).unwrap();
    let mut made: Vec<(Seat, Seat, u32, u64)> = Vec::new();
    for (seat, notation) in ending.moves {
        if let Some(new) = replayed.proposal(seat, &notation) {
            let earlier = made.iter().filter(|old| (old.0, old.1) == (seat, new.to));
            assert!(earlier.clone().all(|old| old.3 != new.terms), "{notation} is repeated");
            assert!(earlier.filter(|old| old.2 == new.phase).count() < 2, "{notation} is a third offer");
            made.push((seat, new.to, new.phase, new.terms));
        }
        replayed.play(seat, &notation).unwrap();
    }
    assert!(replayed.waiting().is_empty());
    assert_eq!(replayed.scores(), ending.scores);
}
