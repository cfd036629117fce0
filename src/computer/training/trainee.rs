//! The adapter that hides a title's types from training.

use std::any::Any;

use sha2::{Digest, Sha256};

use super::schedule::Stage;
use super::self_play::SelfPlay;
use crate::computer::learner::{Glancer, Learner};
use crate::computer::network::{Network, Sample};
use crate::computer::opponent::unattended;
use crate::computer::parameters::{LearnerSettings, Parameters};
use crate::computer::playout::{Lineup, play_out};
use crate::computer::search::Minds;
use crate::computer::{Level, Skill, Tally};
use crate::game::{Chance, Editions, Options, Playable, Seat, Seed, Setup, Typed};

/// Most games of self-play have this many seats, and so does every contest.
pub const USUAL_SEATS: usize = 4;
/// The share of games whose number of seats is drawn from all that the title allows.
const OF_ANY_SIZE: f32 = 0.5;
/// Larger tables are rare and slow, and the network serves them by what it learned at smaller ones.
const MOST_SEATS: usize = 6;

/// One `strong` with a new network against three of another level.
#[derive(Clone, Copy)]
pub struct Contest {
    pub rivals: Level,
    /// Both sides' efforts are divided by this.
    pub haste: u32,
}

/// A title with the components and the computers' file that are compiled in.
pub trait Trainee: Sync {
    /// How many games a run has by default.
    fn usual_games(&self) -> u32;

    /// `earlier` is an earlier state of the network, which then plays some of the seats.
    fn play_itself(
        &self,
        network: &Network,
        earlier: Option<&Network>,
        stage: Stage,
        chance: Chance,
    ) -> Result<Vec<Sample>, String>;

    /// Game `number` of a contest. The new network plays each deal once from every seat.
    fn compete(&self, network: &Network, contest: Contest, seed: Seed, number: u32) -> Result<Tally, String>;

    /// See [`Provenance::features`](crate::computer::network::Provenance::features).
    fn features_digest(&self) -> Result<String, String>;
}

pub struct Shipped<T: Playable> {
    editions: Editions,
    options: Options,
    /// The text of the computers' file.
    file: String,
    parameters: Parameters<T::Weights>,
    settings: LearnerSettings,
}

impl<T: Playable> Shipped<T> {
    /// `file` is the computers' file, and `options` are those of the games to learn.
    pub fn load(file: &str, options: &Options) -> Result<Self, String> {
        let parameters = Parameters::read(file, options.edition())?;
        let settings = parameters.learner.ok_or("the title's computers' file has no [learner]")?;
        let editions = Editions::load::<T>(T::COMPONENTS)?;
        let options = unattended::<T>().with(options);
        let shipped = Self { editions, options, file: file.to_owned(), parameters, settings };
        shipped.start(USUAL_SEATS, Seed::default())?;
        Ok(shipped)
    }

    fn start(&self, seats: usize, seed: Seed) -> Result<Typed<T>, String> {
        let setup = Setup { seats, names: &[], options: &self.options, seed };
        let (game, _) = self.editions.start(setup).map_err(|error| error.cause.to_string())?;
        let game: Box<dyn Any> = game;
        Ok(*game.downcast().expect("the editions are this title's"))
    }

    fn learner<'a>(&'a self, network: &'a Network) -> Learner<'a, T::Weights> {
        Learner { network, weights: &self.parameters.weights, settings: self.settings }
    }
}

impl<T: Playable> Trainee for Shipped<T> {
    fn usual_games(&self) -> u32 {
        self.settings.training_games
    }

    fn play_itself(
        &self,
        network: &Network,
        earlier: Option<&Network>,
        stage: Stage,
        mut chance: Chance,
    ) -> Result<Vec<Sample>, String> {
        let sizes: Vec<usize> = T::ABOUT.seats.clone().filter(|&seats| seats <= MOST_SEATS).collect();
        let seats = if chance.fraction() < OF_ANY_SIZE { sizes[chance.below(sizes.len())] } else { USUAL_SEATS };
        let start = self.start(seats, chance.seed())?;
        let glancer = |network| Glancer::new(&*start.title, self.learner(network));
        SelfPlay::new(glancer(network), earlier.map(glancer), stage, chance).play(start.position.clone())
    }

    fn compete(&self, network: &Network, contest: Contest, seed: Seed, number: u32) -> Result<Tally, String> {
        let mut parameters = Parameters::<T::Weights>::read(&self.file, self.options.edition())?;
        parameters.medium.effort /= contest.haste;
        let mut learner = self.learner(network);
        learner.settings.effort /= contest.haste;
        let seat = Seat::from_index(number as usize % USUAL_SEATS);
        let mut skills = [Skill::Level(contest.rivals); USUAL_SEATS];
        skills[seat.index()] = Skill::Level(Level::Strong);
        let mut chance = Chance::branch(seed, (number as usize / USUAL_SEATS) as u64);
        let start = self.start(USUAL_SEATS, chance.seed())?;
        let minds = [Minds { parameters: &parameters, learner: Some(learner) }; USUAL_SEATS];
        let lineup = Lineup { skills: &skills, seed: chance.seed(), effort: None, keeps_moves: false };
        let mut tally = Tally::default();
        tally.count(&play_out(&start, &minds, lineup)?, seat);
        Ok(tally)
    }

    fn features_digest(&self) -> Result<String, String> {
        let mut chance = Chance::new(Seed::default());
        let network = Network::untrained(&mut chance);
        let mut digest = Sha256::new();
        for Sample { features, .. } in self.play_itself(&network, None, Stage::at(0.0), chance)? {
            let inputs = (0..features.parts()).flat_map(|part| features.inputs_of(part));
            inputs.for_each(|input| digest.update(format!("{} {:.2} ", input.index, input.value)));
            features.stakes().iter().for_each(|stake| digest.update(format!("{:.2} ", stake.size)));
        }
        Ok(hex::encode(&digest.finalize()[..8]))
    }
}
