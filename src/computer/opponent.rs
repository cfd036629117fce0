//! The adapter that hides a title's types from those who ask a computer for a move.

use std::sync::Arc;

use super::parameters::Parameters;
use super::playout::{Ending, Lineup, play_out};
use super::search::{Chooser, MoveQuery};
use super::tuning::{Tuned, TuningRun, tune};
use crate::game::{Edition, Judgement, Match, Options, Typed};

/// A title's computers in the registry, as a [`Listing`](crate::game::Listing) is for its rules.
pub struct ComputerListing {
    /// The title's file in `config/computers/`, which is compiled in.
    pub weights: &'static str,
    /// Reads such a file.
    pub load: fn(&str) -> Result<Arc<dyn Opponent>, String>,
}

/// The computers of one title. A game of another title gets `None` or an error.
pub trait Opponent: Send + Sync {
    /// The move, in notation, of a seat that is [`Match::asked`].
    fn choose(&self, game: &dyn Match, query: MoveQuery<'_>) -> Option<String>;

    /// The options of games among computers alone.
    fn unattended(&self) -> Options;

    fn play_out(&self, game: &dyn Match, lineup: Lineup<'_>) -> Result<Ending, String>;

    /// Improves the weights by self-play. `progress` is called after each game.
    fn tune(&self, edition: &Arc<dyn Edition>, run: TuningRun, progress: &dyn Fn()) -> Result<Tuned, String>;
}

struct Loaded<T: Judgement> {
    file: String,
    parameters: Parameters<T::Weights>,
}

impl ComputerListing {
    pub const fn of<T: Judgement>() -> Self {
        Self {
            weights: T::WEIGHTS,
            load: |file| Ok(Arc::new(Loaded::<T> { file: file.to_owned(), parameters: Parameters::read(file)? })),
        }
    }
}

impl<T: Judgement> Opponent for Loaded<T> {
    fn choose(&self, game: &dyn Match, query: MoveQuery<'_>) -> Option<String> {
        let Typed { title, seats, position } = Typed::<T>::of(game)?;
        Some(title.print(Chooser::new(&**title, &self.parameters, *seats).choose(position, query)))
    }

    fn unattended(&self) -> Options {
        let mut options = Options::default();
        for (key, value) in T::UNATTENDED {
            let spec = T::ABOUT.options.iter().find(|spec| spec.has_key(key)).expect("a title knows its own options");
            options.set(spec, value).expect("a title knows its own options");
        }
        options
    }

    fn play_out(&self, game: &dyn Match, lineup: Lineup<'_>) -> Result<Ending, String> {
        let game = Typed::<T>::of(game).ok_or("that is a game of another title")?;
        play_out(game, &vec![&self.parameters; game.seats.len()], lineup)
    }

    fn tune(&self, edition: &Arc<dyn Edition>, run: TuningRun, progress: &dyn Fn()) -> Result<Tuned, String> {
        tune::<T>(&self.file, edition, &self.unattended(), run, progress)
    }
}
