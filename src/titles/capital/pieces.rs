//! The names of things: colours, localities, buildings, sites, cards and lots. Each displays as the notation has it.

use std::fmt;

use serde::{Deserialize, Serialize};

pub const MOST_SEATS: usize = 6;
pub const MOST_LOCALITIES: usize = Locality::ALL.len();
pub const MOST_TECHS: usize = 16;
pub const MOST_CARDS: usize = 32;

/// An enum whose variants have ids, which the notation, the components and the stored position share.
macro_rules! with_ids {
    ($(#[$doc:meta])* $name:ident { $($variant:ident = $id:literal),* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        pub enum $name {
            $(#[serde(rename = $id)] $variant),*
        }

        impl $name {
            pub const ALL: [Self; [$($id),*].len()] = [$(Self::$variant),*];

            pub const fn id(self) -> &'static str {
                [$($id),*][self.index()]
            }

            pub const fn index(self) -> usize {
                self as usize
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(self.id())
            }
        }
    };
}

with_ids! {
    Colour { Red = "red", Blue = "blue", Green = "green", Yellow = "yellow", White = "white" }
}

with_ids! {
    /// The metropolis or a city. A map has the first few.
    Locality { Metro = "metro", Red = "red", Blue = "blue", Green = "green", Yellow = "yellow", White = "white" }
}

with_ids! {
    /// A type of building.
    Kind {
        Mine = "mine", Refinery = "refinery", Garage = "garage", Manufacturer = "manufacturer", Station = "station",
        Office = "office", Lab = "lab"
    }
}

with_ids! {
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
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Colours(u8);

impl Colours {
    pub fn every_set() -> impl Iterator<Item = Self> {
        (0..1 << Colour::ALL.len()).map(Self)
    }

    pub fn with(self, colour: Colour) -> Self {
        Self(self.0 | 1 << colour.index())
    }

    pub fn contains(self, colour: Colour) -> bool {
        self.with(colour) == self
    }

    pub fn size(self) -> u32 {
        self.0.count_ones()
    }

    pub fn iter(self) -> impl Iterator<Item = Colour> {
        Colour::ALL.into_iter().filter(move |&colour| self.contains(colour))
    }
}

impl fmt::Display for Colours {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.iter().map(Colour::id).collect::<Vec<_>>().join("+"))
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

/// A technology, by its place in the components.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Tech(pub u8);

/// A set of technologies, which iterates in file order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Techs(u16);

impl Techs {
    pub fn contains(self, tech: Tech) -> bool {
        self.0 & 1 << tech.0 != 0
    }

    pub fn insert(&mut self, tech: Tech) {
        self.0 |= 1 << tech.0;
    }

    pub fn remove(&mut self, tech: Tech) {
        self.0 &= !(1 << tech.0);
    }

    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn iter(self) -> impl Iterator<Item = Tech> {
        (0..16).take_while(move |&place| self.0 >> place != 0).map(Tech).filter(move |&tech| self.contains(tech))
    }
}

/// An event card, by its place in the components.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Card(pub u8);

/// What can be bid for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Lot {
    Building(BuildingId),
    Tech(Tech),
    Highway,
    Labor,
}

/// The action that a move spends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    /// The building's or the transport's own.
    Own,
    /// One of this office tower's.
    Local(BuildingId),
    Executive,
}
