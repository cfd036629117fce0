//! The adapter that hides a title's types from those who ask a computer for a move.

use std::sync::{Arc, OnceLock};

use super::learner::{Advice, Glancer, Learner, Reason, Search, SecondGuess};
use super::network::{Network, NetworkFile};
use super::parameters::{Parameters, ParametersByEdition};
use super::playout::{Ending, Lineup, play_out};
use super::search::{Chooser, Minds, MoveQuery};
use super::training::{Shipped, Trainee};
use super::tuning::{Tuned, TuningRun, tune};
use crate::game::{Editions, Judgement, Learning, Match, Options, Playable, Seat, Typed, Words};

/// A title's computers in the registry, as a [`Listing`](crate::game::Listing) is for its rules.
pub struct ComputerListing {
    /// The title's file in `config/computers/`, which is compiled in.
    pub weights: &'static str,
    /// Reads such a file.
    pub load: fn(&str) -> Result<Arc<dyn Opponent>, String>,
    /// The title as it is compiled in, to train a network for games with these options.
    pub trainee: fn(&Options) -> Result<Box<dyn Trainee>, String>,
}

/// The computers of one title. A game of another title gets `None` or an error.
pub trait Opponent: Send + Sync {
    /// The move, in notation, of a seat that is [`Match::asked`].
    fn choose(&self, game: &dyn Match, query: MoveQuery<'_>) -> Option<String>;

    /// The best moves of such a seat, best first. Without a network it is only the move that `medium` would make.
    fn advise(&self, game: &dyn Match, query: MoveQuery<'_>) -> Vec<Advice>;

    /// Each seat's chance of winning, by what the viewer sees. `None` without a network.
    fn chances(&self, game: &dyn Match, viewer: Seat) -> Option<Vec<f32>>;

    /// What the seat, which is asked, might have done better than this move, by what it could know.
    fn second_guess(&self, game: &dyn Match, played: &str, query: MoveQuery<'_>) -> Option<SecondGuess>;

    /// The options of games among computers alone.
    fn unattended(&self) -> Options;

    fn play_out(&self, game: &dyn Match, lineup: Lineup<'_>) -> Result<Ending, String>;

    /// Improves the weights by self-play. `progress` is called after each game.
    fn tune(&self, editions: &Editions, run: TuningRun, progress: &dyn Fn()) -> Result<Tuned, String>;
}

struct Loaded<T: Learning> {
    file: String,
    parameters: ParametersByEdition<T::Weights>,
    /// By edition. Each is read when it is first needed.
    trained: Vec<OnceLock<Option<Trained<T::Weights>>>>,
}

/// A compiled-in network, with the judgement's weights that it knows.
struct Trained<W> {
    network: Network,
    weights: W,
}

impl ComputerListing {
    pub const fn of<T: Playable>() -> Self {
        Self {
            weights: T::WEIGHTS,
            load: |file| Ok(Arc::new(Loaded::<T>::read(file)?)),
            trainee: |options| Ok(Box::new(Shipped::<T>::load(T::WEIGHTS, options)?)),
        }
    }
}

/// The options of games among computers alone.
pub fn unattended<T: Judgement>() -> Options {
    let mut options = Options::default();
    for (key, value) in T::UNATTENDED {
        options.set_by_key(T::ABOUT, key, value).expect("a title knows its own options");
    }
    options
}

impl<T: Learning> Loaded<T> {
    fn read(file: &str) -> Result<Self, String> {
        let trained = T::NETWORKS.iter().map(|_| OnceLock::new()).collect();
        Ok(Self { file: file.to_owned(), parameters: ParametersByEdition::read(file)?, trained })
    }

    fn minds(&self, game: &Typed<T>) -> Minds<'_, T::Weights> {
        Minds { parameters: self.parameters.of(game.edition), learner: self.learner(game) }
    }

    fn with_learner<'a>(&'a self, game: &'a dyn Match) -> Option<(&'a Typed<T>, Learner<'a, T::Weights>)> {
        let game = Typed::<T>::of(game)?;
        Some((game, self.learner(game)?))
    }

    /// A network knows only the components and the kinds of game that it was trained on.
    fn learner(&self, game: &Typed<T>) -> Option<Learner<'_, T::Weights>> {
        if !game.is_as_shipped || !game.title.is_familiar(&game.position) {
            return None;
        }
        let place = game.edition - 1;
        let settings = self.parameters.of(game.edition).learner?;
        let read = || {
            let network = NetworkFile::read(T::NETWORKS[place])?.network;
            Some(Trained { network, weights: Parameters::read(T::WEIGHTS, game.edition).ok()?.weights })
        };
        let Trained { network, weights } = self.trained.get(place)?.get_or_init(read).as_ref()?;
        Some(Learner { network, weights, settings })
    }
}

impl<T: Playable> Opponent for Loaded<T> {
    fn choose(&self, game: &dyn Match, query: MoveQuery<'_>) -> Option<String> {
        let game = Typed::<T>::of(game)?;
        let chosen = Chooser::new(&*game.title, self.minds(game), game.seats).choose(&game.position, query);
        Some(game.title.print(chosen))
    }

    fn advise(&self, game: &dyn Match, query: MoveQuery<'_>) -> Vec<Advice> {
        if let Some((game, learner)) = self.with_learner(game) {
            return Search::new(&*game.title, learner, &game.position, query).advise();
        }
        let notation = self.choose(game, query);
        notation.map(|notation| Advice { notation, chance: None, reason: Reason::default() }).into_iter().collect()
    }

    fn chances(&self, game: &dyn Match, viewer: Seat) -> Option<Vec<f32>> {
        let (game, learner) = self.with_learner(game)?;
        let mut glancer = Glancer::new(&*game.title, learner);
        let mut position = game.as_seen_by(viewer);
        glancer.follow_up(&mut position);
        Some(glancer.forecast(&position, viewer).chances[..game.seats.len()].to_vec())
    }

    fn second_guess(&self, game: &dyn Match, played: &str, query: MoveQuery<'_>) -> Option<SecondGuess> {
        let (game, learner) = self.with_learner(game)?;
        let played = game.title.parse(&mut Words::new(played)).ok()?;
        Search::new(&*game.title, learner, &game.position, query).second_guess(played)
    }

    fn unattended(&self) -> Options {
        unattended::<T>()
    }

    fn play_out(&self, game: &dyn Match, lineup: Lineup<'_>) -> Result<Ending, String> {
        let game = Typed::<T>::of(game).ok_or("that is a game of another title")?;
        play_out(game, &vec![self.minds(game); game.seats.len()], lineup)
    }

    fn tune(&self, editions: &Editions, run: TuningRun, progress: &dyn Fn()) -> Result<Tuned, String> {
        let options = self.unattended().with(&Options::of_edition(run.edition));
        tune::<T>(&self.file, editions, &options, run, progress)
    }
}
