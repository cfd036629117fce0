//! A title's file in `config/computers/`: how its levels think, and the weights of their judgement.
//!
//! A table such as `[edition.2.weights]` changes them for a later edition of the title.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use toml::Table;

use crate::game::tables_by_edition;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Parameters<W> {
    pub easy: Easy,
    /// An older file calls it `[strong]`.
    #[serde(alias = "strong")]
    pub medium: Medium,
    /// How `strong` uses the title's network. Without it, `strong` plays as `medium` does.
    pub learner: Option<LearnerSettings>,
    pub weights: W,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Easy {
    /// The largest random error that is added to a move's worth, in the units of the score.
    pub noise: f32,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Medium {
    /// How many games it imagines for one decision.
    pub effort: u32,
    /// How many of the judgement's best moves it tries.
    pub breadth: u16,
    /// How many eras an imagined game runs for.
    pub horizon: u32,
    /// How many imagined games the judgement's own opinion of a move counts for.
    pub trust: f32,
}

/// A merit is what the network makes of a position for a seat: its margin, plus its chance of winning.
#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LearnerSettings {
    /// How many games it imagines for one decision.
    pub effort: u32,
    /// How many of the network's best moves it tries.
    pub breadth: u16,
    /// A move whose merit is this far below the best at first sight is not tried.
    pub hopeless: f32,
    /// How many decisions an imagined game runs for, on average.
    pub depth: u16,
    /// The most eras that it runs for.
    pub horizon: u32,
    pub played_by: ImaginedPlayers,
    /// What a sure win adds to a merit.
    pub worth_of_a_win: f32,
    /// The share that the first sight of a move keeps in its merit, beside the imagined games.
    pub faith: f32,
    /// The largest random error that is added to a move's merit in an imagined game.
    pub noise: f32,
    /// How far below its best the judgement rates a move that it fully doubts, in the units of the score.
    pub blunder: f32,
    /// What that full doubt takes off a move's merit.
    pub trust: f32,
    /// How many games the network is trained on.
    pub training_games: u32,
}

/// Who makes the moves of an imagined game. The network always judges where it stops.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ImaginedPlayers {
    Network,
    /// It plays worse, but many times as fast. That is the better bargain where luck counts for much.
    Judgement,
}

/// The parameters of each edition that the file names. Any other edition has those of the first.
pub struct ParametersByEdition<W>(Vec<Parameters<W>>);

impl<W: DeserializeOwned> ParametersByEdition<W> {
    pub fn read(file: &str) -> Result<Self, String> {
        let read =
            |table: Table| table.try_into().map_err(|error: toml::de::Error| error.message().replace('\n', "; "));
        tables_by_edition(file)?.into_iter().map(read).collect::<Result<_, _>>().map(Self)
    }

    pub fn of(&self, edition: usize) -> &Parameters<W> {
        &self.0[self.place_of(edition)]
    }

    fn place_of(&self, edition: usize) -> usize {
        if edition <= self.0.len() { edition - 1 } else { 0 }
    }
}

impl<W: DeserializeOwned> Parameters<W> {
    pub fn read(file: &str, edition: usize) -> Result<Self, String> {
        let mut all = ParametersByEdition::read(file)?;
        let place = all.place_of(edition);
        Ok(all.0.swap_remove(place))
    }
}
