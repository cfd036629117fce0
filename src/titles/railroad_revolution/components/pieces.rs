//! The names of things: small numbers for the components, sets of them, and the workers' colours.

use serde::{Deserialize, Serialize};

use crate::game::kit::{self, AsBits, Id, index_by, word_enums};

pub const MOST_SEATS: usize = 4;
/// The most cities, and the most of any kind of tile that a position lists.
pub const MOST_LISTED: usize = 16;
pub const MOST_TRAINS: usize = 25;
/// The milestones that a player chooses among.
pub const DRAW: usize = 3;

kit::ids! {
    City,
    /// A place for rails on a route.
    Space,
    /// A section of the telegraph line, from 0 on the left.
    Section,
    CityTile,
    TelegraphTile,
    LinkTile,
    /// A kind of train. The starting train is 0.
    TrainKind,
    /// One of a player's trains, from 0 in the order gained.
    TrainNumber,
    Wagon,
    DealTile,
    SetupTile,
    Milestone,
    /// A Performance tile.
    Tile,
    /// A place on a player's board extension.
    Slot,
    /// From 0.
    BundleNumber,
}

/// The ids of a list of components, in its order.
pub fn ids<I: Id, T>(faces: &[T]) -> impl Iterator<Item = I> + Clone + use<I, T> {
    (0..faces.len()).map(I::at)
}

/// A set of ids below 64.
pub type Set<T> = kit::Set<T, u64, AsBits>;

word_enums! {
    Colour { White = "white", Purple = "purple", Grey = "grey", Orange = "orange", Turquoise = "turquoise" }
    /// Where a player's worker is.
    Whence { Supply = "supply", Board = "board" }
    Action { Station = "station", Railroad = "railroad", Telegraph = "telegraph", Trade = "trade" }
    Piece { Rail = "rail", Building = "building" }
    /// Where an open offer comes from.
    Source { Ability = "ability", First = "first", Tile = "tile", Deal1 = "deal1", Deal2 = "deal2" }
    /// A worker's place on a milestone, or a worker in a gain.
    Place { Any = "any", Purple = "purple", Grey = "grey", Orange = "orange", Turquoise = "turquoise" }
    /// A stack of milestones.
    Stack { A1 = "A1", A2 = "A2", B = "B", C = "C", D = "D" }
}

impl Colour {
    /// Every colour but white. The common supply holds only these.
    pub const COLOURED: [Self; 4] = [Self::Purple, Self::Grey, Self::Orange, Self::Turquoise];
}

impl Place {
    pub fn colour(self) -> Option<Colour> {
        (self != Self::Any).then_some(Colour::ALL[self as usize])
    }

    pub fn takes(self, colour: Colour) -> bool {
        self.colour().is_none_or(|wanted| wanted == colour)
    }
}

impl Stack {
    /// The stacks that are drawn from, as a position lists them.
    pub const DRAWN: [Self; 3] = [Self::B, Self::C, Self::D];

    /// The stack that replaces a completed milestone of this stack, as an index into [`Self::DRAWN`]. `None` for D.
    pub fn next(self) -> Option<usize> {
        match self {
            Self::A1 | Self::A2 => Some(0),
            Self::B => Some(1),
            Self::C => Some(2),
            Self::D => None,
        }
    }
}

/// One of a player's workers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Worker {
    pub colour: Colour,
    pub whence: Whence,
}

/// A number of workers of each colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Workers(pub [u8; 5]);

impl Workers {
    pub fn total(self) -> u8 {
        self.0.iter().sum()
    }
}

index_by! { mut Workers[Colour] -> u8 = 0; }

/// A wagon or a tender. The Trade action gives one, to be coupled to a train.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Car {
    Wagon(Wagon),
    Tender,
}

/// A tile in a row beside the Performance track.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Prize {
    Tile(Tile),
    Reward(Piece),
}
