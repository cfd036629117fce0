//! Trains a title's network by self-play.
//!
//! Training goes in rounds. In each, the network plays a few games with its weights frozen, and then learns from all
//! their positions in a shuffled order. Every game is seeded by its number, so neither the number of threads nor a
//! break between rounds changes the weights.

mod league;
mod returns;
mod schedule;
mod self_play;
mod trainee;

use std::num::NonZeroUsize;

use serde::{Deserialize, Serialize};

use self::league::League;
use self::schedule::Stage;
pub use self::trainee::{Contest, Shipped, Trainee, USUAL_SEATS};
use super::Tally;
use super::network::{Adam, Gradient, Network, Sample};
use super::parallel::each_in_parallel;
use crate::game::{Chance, Options, Seed, roughly};

const GAMES_IN_A_ROUND: u32 = 64;
/// How many positions one step of the weights learns from.
const SAMPLES_IN_A_STEP: usize = 256;

/// The streams of chance that are not a game's. A game's stream is its number.
const FOR_FIRST_WEIGHTS: u64 = 1 << 32;
const FOR_CONTESTS: u64 = 2 << 32;
const FOR_SHUFFLING: u64 = 3 << 32;

/// All that fixes the trained weights.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Course {
    pub seed: Seed,
    pub games: u32,
    #[serde(default)]
    pub options: Options,
    /// See [`Trainee::features_digest`].
    pub features: String,
}

#[derive(Clone, PartialEq)]
pub struct Training {
    pub course: Course,
    /// How many of the course's games have been learned from.
    pub played: u32,
    pub network: Network,
    adam: Adam,
    league: League,
}

impl Training {
    pub fn begin(course: Course) -> Self {
        let network = Network::untrained(&mut Chance::branch(course.seed, FOR_FIRST_WEIGHTS));
        Self { course, played: 0, network, adam: Adam::default(), league: League::default() }
    }

    pub const fn is_finished(&self) -> bool {
        self.played >= self.course.games
    }

    pub fn next_round(&mut self, trainee: &dyn Trainee, threads: NonZeroUsize) -> Result<(), String> {
        let Course { seed, games, .. } = self.course;
        let stage = Stage::at(roughly(self.played) / roughly(games));
        let numbers = self.played..self.played.saturating_add(GAMES_IN_A_ROUND).min(games);
        let play = |number: u32| {
            let mut chance = Chance::branch(seed, number.into());
            trainee.play_itself(&self.network, self.league.draw(&mut chance), stage, chance)
        };
        let mut samples: Vec<Sample> =
            each_in_parallel(numbers.clone(), threads, play)?.into_iter().flatten().collect();
        Chance::branch(seed, FOR_SHUFFLING + u64::from(self.played)).shuffle(&mut samples);
        let mut gradient = Gradient::default();
        for batch in samples.chunks(SAMPLES_IN_A_STEP) {
            gradient.add(&self.network, batch);
            self.adam.step(&mut self.network, &mut gradient, stage.rate);
        }
        self.played = numbers.end;
        self.league.keep_up(&self.network, self.played, games);
        Ok(())
    }

    /// How the network fares in a contest of this many games, whose deals training has not seen.
    pub fn measure(
        &self,
        trainee: &dyn Trainee,
        contest: Contest,
        games: u32,
        threads: NonZeroUsize,
    ) -> Result<Tally, String> {
        let seed = Chance::branch(self.course.seed, FOR_CONTESTS).seed();
        let compete = |number: u32| trainee.compete(&self.network, contest, seed, number);
        Ok(each_in_parallel(0..games, threads, compete)?.into_iter().sum())
    }

    /// A line of JSON, and then the weights, Adam's memory and the league.
    pub fn to_bytes(&self) -> Vec<u8> {
        let heading = serde_json::to_vec(&(&self.course, self.played)).expect("it is plain data");
        let weights = [&self.network, &self.adam.means, &self.adam.squares].map(Network::to_bytes).concat();
        [heading, vec![b'\n'], weights, self.league.to_bytes()].concat()
    }

    pub fn read(bytes: &[u8]) -> Option<Self> {
        let (heading, mut rest) = bytes.split_at(bytes.iter().position(|&byte| byte == b'\n')? + 1);
        let (course, played): (Course, u32) = serde_json::from_slice(heading).ok()?;
        let network = Network::take_from(&mut rest)?;
        let adam = Adam { means: Network::take_from(&mut rest)?, squares: Network::take_from(&mut rest)? };
        let league = League::take_from(&mut rest, played, course.games)?;
        rest.is_empty().then_some(Self { course, played, network, adam, league })
    }
}
