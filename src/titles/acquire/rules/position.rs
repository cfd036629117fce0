//! The whole state of a game, and whom it waits for.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::Merger;
use super::board::Board;
use crate::game::kit::index_by;
use crate::game::{Seat, Seats};
use crate::titles::acquire::components::chains::{ByChain, Chain, Chains};
use crate::titles::acquire::components::money::Money;
use crate::titles::acquire::components::tiles::{MOST_TILES, Tile, Tiles};

pub const MOST_SEATS: usize = 6;

/// In seat order.
pub type PerSeat<T> = ArrayVec<T, MOST_SEATS>;
/// The next tile to be drawn is the last.
pub type Bag = ArrayVec<Tile, MOST_TILES>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    /// Counts every player's turns, from 1.
    pub turn: u16,
    pub step: Step,
    /// The turns in a row without a tile placed, this one included.
    pub idle_turns: u8,
    pub board: Board,
    pub bag: Bag,
    pub players: PerSeat<Player>,
    pub hides_holdings: bool,
    /// The seat that had the first turn.
    #[serde(default)]
    pub starter: Seat,
    /// How many teams there are, if the seats play in teams. Partners sit this many seats apart.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub teams: Option<usize>,
    /// If the bank is a rival for the bonuses, the shares that it counts as holding. It has none of a chain until that
    /// chain's bonuses are paid, and keeps them only for the final ones.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rival_bank: Option<ByChain<u8>>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub has_third_bonus: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub cash: Money,
    pub shares: ByChain<u8>,
    pub hand: Tiles,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[expect(clippy::large_enum_variant, reason = "a box would allocate in every merger and every clone of one")]
pub enum Step {
    Place,
    /// The player chooses which chain this tile founds. The tile counts as loose until then.
    Found(Tile),
    /// The player chooses which chain survives the merger that this tile makes. The tile counts as loose until then.
    Survive(Tile),
    Merger(Merger),
    Buy {
        bought: u8,
    },
    Over,
}

/// What the game asks of the seat that it waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Place,
    /// `Found`, `Survive` and `Settle` each hold the chains to choose among.
    Found(Chains),
    Survive(Chains),
    Settle(Chains),
    Dispose(Chain),
    Buy,
}

impl Position {
    pub fn seats(&self) -> Seats {
        Seats::all(self.players.len())
    }

    pub fn on_turn(&self) -> Seat {
        Seat::from_index((self.starter.index() + usize::from(self.turn - 1)) % self.players.len())
    }

    /// The seat and its partners.
    pub fn team(&self, seat: Seat) -> Seats {
        let Some(teams) = self.teams else { return Seats::only(seat) };
        self.seats().filter(|other| other.index() % teams == seat.index() % teams)
    }

    /// Empty unless the seats play in teams.
    pub fn all_teams(&self) -> impl Iterator<Item = Seats> {
        (0..self.teams.unwrap_or_default()).map(|index| self.team(Seat::from_index(index)))
    }

    /// Every seat, starting from the one on turn.
    pub fn round_the_table(&self) -> impl Iterator<Item = Seat> + use<> {
        let first = self.on_turn().index();
        let count = self.players.len();
        (first..first + count).map(move |index| Seat::from_index(index % count))
    }

    pub fn is_over(&self) -> bool {
        matches!(self.step, Step::Over)
    }

    pub fn merger(&self) -> Option<&Merger> {
        if let Step::Merger(merger) = &self.step { Some(merger) } else { None }
    }

    /// The one seat that is waited for, and for what, unless the game is over.
    pub fn asked(&self) -> Option<(Seat, Task)> {
        let task = match &self.step {
            Step::Place => Task::Place,
            Step::Found(_) => Task::Found(self.board.free()),
            Step::Survive(tile) => Task::Survive(self.board.largest(self.board.touched_by(*tile))),
            Step::Merger(merger) => match merger.settling {
                Some((chain, holder)) => return Some((holder, Task::Dispose(chain))),
                None => Task::Settle(merger.next_to_settle()),
            },
            Step::Buy { .. } => Task::Buy,
            Step::Over => return None,
        };
        Some((self.on_turn(), task))
    }

    pub fn task_of(&self, seat: Seat) -> Option<Task> {
        self.asked().filter(|&(asked, _)| asked == seat).map(|(_, task)| task)
    }
}

index_by! { mut Position[Seat] -> Player = players; }
