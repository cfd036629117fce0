//! The names of things: small numbers for the components, sets of them, and the workers' colours.

use std::marker::PhantomData;
use std::ops::{BitAnd, Index, IndexMut, Sub};

use serde::{Deserialize, Serialize};

pub const MOST_SEATS: usize = 4;
/// The most cities, and the most of any kind of tile that a position lists.
pub const MOST_LISTED: usize = 16;
pub const MOST_TRAINS: usize = 25;
/// The milestones that a player chooses among.
pub const DRAW: usize = 3;

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident),* $(,)?) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        pub struct $name(pub u8);

        impl From<usize> for $name {
            fn from(index: usize) -> Self {
                Self(u8::try_from(index).expect("the components were counted as they were loaded"))
            }
        }

        impl From<$name> for usize {
            fn from(id: $name) -> Self {
                id.0.into()
            }
        }
    )*};
}

ids! {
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
pub fn ids<I: From<usize>, T>(faces: &[T]) -> impl Iterator<Item = I> + Clone + use<I, T> {
    (0..faces.len()).map(I::from)
}

/// A set of ids below 64, which iterates in ascending order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent, bound = "")]
pub struct Set<T> {
    bits: u64,
    #[serde(skip)]
    of: PhantomData<T>,
}

impl<T> Default for Set<T> {
    fn default() -> Self {
        Self { bits: 0, of: PhantomData }
    }
}

impl<T: Copy + From<usize> + Into<usize>> Set<T> {
    pub fn contains(self, id: T) -> bool {
        self.bits >> id.into() & 1 == 1
    }

    pub fn contains_all(self, other: Self) -> bool {
        self.bits & other.bits == other.bits
    }

    pub fn insert(&mut self, id: T) {
        self.bits |= 1 << id.into();
    }

    pub fn with(mut self, id: T) -> Self {
        self.insert(id);
        self
    }

    pub fn remove(&mut self, id: T) {
        self.bits &= !(1 << id.into());
    }

    pub fn len(self) -> u32 {
        self.bits.count_ones()
    }

    pub fn is_empty(self) -> bool {
        self.bits == 0
    }

    pub fn iter(mut self) -> impl Iterator<Item = T> + Clone {
        std::iter::from_fn(move || {
            (!self.is_empty()).then(|| T::from(self.bits.trailing_zeros() as usize)).inspect(|&id| self.remove(id))
        })
    }
}

impl<T> BitAnd for Set<T> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self { bits: self.bits & other.bits, of: PhantomData }
    }
}

impl<T> Sub for Set<T> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { bits: self.bits & !other.bits, of: PhantomData }
    }
}

impl<T: Copy + From<usize> + Into<usize>> FromIterator<T> for Set<T> {
    fn from_iter<I: IntoIterator<Item = T>>(ids: I) -> Self {
        Self { bits: ids.into_iter().fold(0, |bits, id| bits | 1 << id.into()), of: PhantomData }
    }
}

macro_rules! words {
    ($($(#[$doc:meta])* $name:ident { $($variant:ident $word:literal),* })*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        pub enum $name {
            $(#[serde(rename = $word)] $variant),*
        }

        impl $name {
            pub const ALL: [Self; [$($word),*].len()] = [$(Self::$variant),*];

            /// As the notation spells it.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $word),*
                }
            }
        }
    )*};
}

words! {
    Colour { White "white", Purple "purple", Grey "grey", Orange "orange", Turquoise "turquoise" }
    /// Where a player's worker is.
    Whence { Supply "supply", Board "board" }
    Action { Station "station", Railroad "railroad", Telegraph "telegraph", Trade "trade" }
    Piece { Rail "rail", Building "building" }
    /// Where an open offer comes from.
    Source { Ability "ability", First "first", Tile "tile", Deal1 "deal1", Deal2 "deal2" }
    /// A worker's place on a milestone, or a worker in a gain.
    Place { Any "any", Purple "purple", Grey "grey", Orange "orange", Turquoise "turquoise" }
}

/// A stack of milestones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Stack {
    A1,
    A2,
    B,
    C,
    D,
}

impl Colour {
    /// Those of the common supply.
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

    pub const fn name(self) -> &'static str {
        ["A1", "A2", "B", "C", "D"][self as usize]
    }

    /// The place in [`Self::DRAWN`] of the stack that replaces a milestone of this one.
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

impl Index<Colour> for Workers {
    type Output = u8;

    fn index(&self, colour: Colour) -> &u8 {
        &self.0[colour as usize]
    }
}

impl IndexMut<Colour> for Workers {
    fn index_mut(&mut self, colour: Colour) -> &mut u8 {
        &mut self.0[colour as usize]
    }
}

/// What Trade gives and a train pulls.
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
