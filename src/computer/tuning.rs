//! Tuning a judgement's weights by self-play, with simultaneous perturbation (SPSA).
//!
//! Each game nudges every weight up or down at random for two seats, and the opposite way for the other two. The
//! weights then take a small step toward the side that placed better. The steps shrink to nothing over the run.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::value::{Error, MapDeserializer};

use super::parameters::Parameters;
use super::playout::{Lineup, play_out};
use super::search::Minds;
use super::{Level, Skill};
use crate::game::{Chance, Editions, Learning, Options, Seat, Seats, Seed, Setup, Typed};

const SEATS: usize = 4;
/// A nudge, as a share of the weight that the run began with.
const NUDGE: f64 = 0.2;
/// The smallest nudge, so that a weight near zero can move.
const LEAST_NUDGE: f64 = 0.01;
/// The size of the first step, in nudges, if both seats of one side beat both of the other.
const FIRST_STEP: f64 = 0.04;

#[derive(Clone, Copy)]
pub struct TuningRun {
    pub games: u32,
    pub seed: Seed,
    pub edition: usize,
}

pub struct Tuned {
    /// The computers' file, with the new weights in place of the old.
    pub file: String,
    /// How often a seat with the new weights finished above one with the old. It is measured in further games, a tenth
    /// as many as the run had.
    pub above: f64,
}

type Values = BTreeMap<String, f64>;

struct Tuner<'a> {
    old: Parameters<Values>,
    editions: &'a Editions,
    options: &'a Options,
    chance: Chance,
}

pub fn tune<T: Learning>(
    file: &str,
    editions: &Editions,
    options: &Options,
    run: TuningRun,
    progress: &dyn Fn(),
) -> Result<Tuned, String> {
    let mut tuner =
        Tuner { old: Parameters::read(file, run.edition)?, editions, options, chance: Chance::new(run.seed) };
    let old = tuner.old.weights.clone();
    let mut new = old.clone();
    for game in 0..run.games {
        let nudge = |old: &f64| (old.abs() * NUDGE).max(LEAST_NUDGE) * [1.0, -1.0][tuner.chance.below(2)];
        let nudges: Vec<f64> = old.values().map(nudge).collect();
        let moved = |by: f64| -> Values {
            new.iter().zip(&nudges).map(|((name, value), nudge)| (name.clone(), value + by * nudge)).collect()
        };
        let edge = tuner.play_game::<T>([&moved(1.0), &moved(-1.0)], game)?;
        new = moved(edge * FIRST_STEP * (1.0 - f64::from(game) / f64::from(run.games)));
        progress();
    }
    let checks = run.games.div_ceil(10);
    let edge = (0..checks).map(|game| tuner.play_game::<T>([&new, &old], game)).sum::<Result<f64, _>>()?;
    let file = if run.edition == 1 { rewritten(file, &new) } else { with_later_weights(file, run.edition, &new) };
    Ok(Tuned { file, above: f64::midpoint(edge / f64::from(checks), 1.0) })
}

impl Tuner<'_> {
    /// One game of two seats a side. 1 if both of the first side finish above both of the second, and -1 if below.
    fn play_game<T: Learning>(&mut self, sides: [&Values; 2], game: u32) -> Result<f64, String> {
        let with_weights = |values: &Values| {
            let values = MapDeserializer::<_, Error>::new(values.iter().map(|(name, &value)| (name.as_str(), value)));
            let weights = T::Weights::deserialize(values).map_err(|error| error.to_string())?;
            Ok::<_, String>(Parameters { easy: self.old.easy, medium: self.old.medium, learner: None, weights })
        };
        let parameters = [with_weights(sides[0])?, with_weights(sides[1])?];
        let side = |seat: Seat| (seat.index() + game as usize) % 2;
        let setup = Setup { seats: SEATS, names: &[], options: self.options, seed: self.chance.seed() };
        let (start, _) = self.editions.start(setup).map_err(|error| error.cause.to_string())?;
        let start = Typed::<T>::of(&*start).ok_or("those are the components of another title")?;
        let seated: Vec<_> =
            start.seats.iter().map(|seat| Minds { parameters: &parameters[side(seat)], learner: None }).collect();
        let skills = [Skill::Level(Level::Easy); SEATS];
        let lineup = Lineup { skills: &skills, seed: self.chance.seed(), effort: None, keeps_moves: false };
        let ranking = play_out(start, &seated, lineup)?.ranking;
        let place = |seat| ranking.iter().position(|equals: &Seats| equals.contains(seat));
        let of = |wanted| start.seats.iter().filter(move |&seat| side(seat) == wanted);
        let pairs = of(0).flat_map(|ours| of(1).map(move |theirs| f64::from(place(theirs).cmp(&place(ours)) as i8)));
        Ok(pairs.sum::<f64>() / 4.0)
    }
}

/// The file with these weights for the first edition. Its order and its comments are kept.
fn rewritten(file: &str, values: &Values) -> String {
    let mut section = "";
    let line = |line| {
        let line: &str = line;
        if line.starts_with('[') {
            section = line.trim();
        }
        let name = line.split('=').next().unwrap_or_default().trim();
        match values.get(name).filter(|_| section == "[weights]") {
            Some(value) => {
                let comment = line.find('#').map_or(String::new(), |start| format!(" {}", &line[start..]));
                format!("{name} = {value:.3}{comment}\n")
            }
            None => format!("{line}\n"),
        }
    };
    file.lines().map(line).collect()
}

/// The file with these weights for a later edition. Their table goes at the end, in place of any that it had.
fn with_later_weights(file: &str, edition: usize, values: &Values) -> String {
    let heading = format!("[edition.{edition}.weights]");
    let mut is_in_the_table = false;
    let is_kept = |line: &&str| {
        if line.starts_with('[') {
            is_in_the_table = line.trim() == heading;
        }
        !is_in_the_table
    };
    let kept: Vec<&str> = file.lines().filter(is_kept).collect();
    let weights: Vec<String> = values.iter().map(|(name, value)| format!("{name} = {value:.3}")).collect();
    format!("{}\n\n{heading}\n{}\n", kept.join("\n").trim_end(), weights.join("\n"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_weights_numbers_are_rewritten() {
        let file = "[easy]\nnoise = 2\n\n[weights]\n# Why.\nnoise = 1 # How.\n";
        let new = rewritten(file, &Values::from([("noise".to_owned(), 1.25)]));
        assert_eq!(new, "[easy]\nnoise = 2\n\n[weights]\n# Why.\nnoise = 1.250 # How.\n");
    }

    #[test]
    fn a_later_editions_weights_are_added_or_replaced_and_the_firsts_are_kept() {
        let first = "[weights]\npace = 1\n";
        let values = Values::from([("pace".to_owned(), 2.5)]);
        let expected = "[weights]\npace = 1\n\n[edition.2.weights]\npace = 2.500\n";
        assert_eq!(with_later_weights(first, 2, &values), expected);
        assert_eq!(with_later_weights(&format!("[edition.2.weights]\npace = 9\n{first}"), 2, &values), expected);
    }
}
