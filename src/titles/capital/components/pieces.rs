//! The names of things: colours, localities, buildings, sites, cards and lots. Each displays as the notation has it.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::game::joined;
use crate::game::kit::{AsBits, Set, ids, word_enums};

pub const MOST_SEATS: usize = 6;
pub const MOST_LOCALITIES: usize = Locality::ALL.len();
pub const MOST_TECHS: usize = 16;
pub const MOST_CARDS: usize = 32;

word_enums! {
    Colour { Red = "red", Blue = "blue", Green = "green", Yellow = "yellow", White = "white" }

    /// The metropolis or a city. A map uses the first few of these, in this order.
    Locality { Metro = "metro", Red = "red", Blue = "blue", Green = "green", Yellow = "yellow", White = "white" }

    /// A type of building.
    Kind {
        Mine = "mine", Refinery = "refinery", Garage = "garage", Manufacturer = "manufacturer", Station = "station",
        Office = "office", Lab = "lab"
    }

    /// A type of commodity. Its colours share a base price.
    Ware { Resource = "res", Material = "mat", P2 = "p2", P3 = "p3", P4 = "p4", P5 = "p5" }
}

impl Locality {
    /// A city's colour. The metropolis has none.
    pub fn colour(self) -> Option<Colour> {
        self.index().checked_sub(1).map(|index| Colour::ALL[index])
    }
}

/// A set of colours: the materials of one batch.
pub type Colours = Set<Colour, u8>;

impl Colours {
    pub fn every_set() -> impl Iterator<Item = Self> {
        (0..1 << Colour::ALL.len()).map(Self::from_bits)
    }
}

impl fmt::Display for Colours {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&joined(self.iter(), "+"))
    }
}

/// Two localities, in file order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Link(pub Locality, pub Locality);

impl Link {
    pub fn joins(self, one: Locality, other: Locality) -> bool {
        self == Self(one, other) || self == Self(other, one)
    }
}

/// A building's number, from 1 in the order built.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct BuildingId(pub u16);

impl fmt::Display for BuildingId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "b{}", self.0)
    }
}

/// Where a trip can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Site {
    Market(Locality),
    Building(BuildingId),
}

impl fmt::Display for Site {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Market(locality) => locality.fmt(f),
            Self::Building(id) => id.fmt(f),
        }
    }
}

ids! {
    /// A technology, by its place in the components.
    Tech,
    /// An event card, by its place in the components.
    Card,
}

pub type Techs = Set<Tech, u16, AsBits>;

/// What can be bid for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Lot {
    Building(BuildingId),
    Tech(Tech),
    Highway,
    Labor,
}

/// Which kind of action a move spends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    /// One of the building's or the transport's own actions.
    Own,
    /// A local action, given by this office tower.
    Local(BuildingId),
    Executive,
}
