//! The pieces as places in the components' lists, and collections of them that need no heap.

use std::collections::BTreeMap;
use std::marker::PhantomData;
use std::ops::{BitAnd, BitOr, Sub};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// The most pieces of one kind that a [`Set`] can hold.
pub const MOST_PIECES: usize = 64;
pub const MOST_CORPS: usize = 8;

pub trait Piece: Copy {
    fn at(index: usize) -> Self;
    fn index(self) -> usize;
}

macro_rules! pieces {
    ($($(#[$doc:meta])* $name:ident;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        #[serde(transparent)]
        pub struct $name(u8);

        impl Piece for $name {
            fn at(index: usize) -> Self {
                Self(u8::try_from(index).expect("no list of components is longer than a set"))
            }

            fn index(self) -> usize {
                self.0.into()
            }
        }
    )*};
}

pieces! {
    /// A company. They are ordered by face value.
    Company;
    /// A corporation's charter, in play or not.
    Corp;
    /// A share price card. They are ordered by price.
    Card;
    /// A colour of company. They are ordered as in the deck.
    Colour;
}

/// A set of pieces, which iterates in ascending order and is stored as a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Set<P>(u64, PhantomData<P>);

pub type Companies = Set<Company>;

impl<P: Piece> Set<P> {
    pub const NONE: Self = Self(0, PhantomData);

    pub fn only(piece: P) -> Self {
        Self(1 << piece.index(), PhantomData)
    }

    pub fn contains(self, piece: P) -> bool {
        !(self & Self::only(piece)).is_empty()
    }

    pub fn with(self, piece: P) -> Self {
        self | Self::only(piece)
    }

    pub fn without(self, piece: P) -> Self {
        self - Self::only(piece)
    }

    pub fn insert(&mut self, piece: P) {
        *self = self.with(piece);
    }

    pub fn remove(&mut self, piece: P) {
        *self = self.without(piece);
    }

    #[expect(clippy::trivially_copy_pass_by_ref, reason = "serde passes a reference")]
    pub const fn is_empty(&self) -> bool {
        self.0 == 0
    }

    pub const fn count(self) -> u32 {
        self.0.count_ones()
    }

    pub fn lowest(self) -> Option<P> {
        (!self.is_empty()).then(|| P::at(self.0.trailing_zeros() as usize))
    }

    pub fn highest(self) -> Option<P> {
        self.0.checked_ilog2().map(|index| P::at(index as usize))
    }

    /// The members that come before `piece`.
    pub fn below(self, piece: P) -> Self {
        Self(self.0 & (Self::only(piece).0 - 1), PhantomData)
    }

    pub fn iter(mut self) -> impl Iterator<Item = P> + Clone {
        std::iter::from_fn(move || self.lowest().inspect(|&piece| self.remove(piece)))
    }

    pub fn filter(self, mut keep: impl FnMut(P) -> bool) -> Self {
        self.iter().filter(|&piece| keep(piece)).collect()
    }
}

impl<P: Piece> Default for Set<P> {
    fn default() -> Self {
        Self::NONE
    }
}

impl<P> BitOr for Set<P> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0, PhantomData)
    }
}

impl<P> BitAnd for Set<P> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0, PhantomData)
    }
}

impl<P> Sub for Set<P> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0, PhantomData)
    }
}

impl<P: Piece> FromIterator<P> for Set<P> {
    fn from_iter<I: IntoIterator<Item = P>>(pieces: I) -> Self {
        pieces.into_iter().fold(Self::NONE, Self::with)
    }
}

/// The union.
impl<P: Piece> FromIterator<Self> for Set<P> {
    fn from_iter<I: IntoIterator<Item = Self>>(sets: I) -> Self {
        sets.into_iter().fold(Self::NONE, BitOr::bitor)
    }
}

impl<P: Piece + Serialize> Serialize for Set<P> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl<'de, P: Piece + Deserialize<'de>> Deserialize<'de> for Set<P> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Vec::<P>::deserialize(deserializer).map(Self::from_iter)
    }
}

/// A value for some of the corporations, stored as a map.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ByCorp<T>([Option<T>; MOST_CORPS]);

impl<T> ByCorp<T> {
    pub fn get(&self, corp: Corp) -> Option<&T> {
        self.0[corp.index()].as_ref()
    }

    pub fn slot(&mut self, corp: Corp) -> &mut Option<T> {
        &mut self.0[corp.index()]
    }

    pub fn iter(&self) -> impl Iterator<Item = (Corp, &T)> {
        self.0.iter().enumerate().filter_map(|(index, value)| Some((Corp::at(index), value.as_ref()?)))
    }

    pub fn values(&self) -> impl Iterator<Item = &T> {
        self.0.iter().flatten()
    }

    pub fn corps(&self) -> Set<Corp> {
        self.iter().map(|(corp, _)| corp).collect()
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().all(Option::is_none)
    }
}

impl<T> Default for ByCorp<T> {
    fn default() -> Self {
        Self([const { None }; MOST_CORPS])
    }
}

impl<T: Serialize> Serialize for ByCorp<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter())
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for ByCorp<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut stored = BTreeMap::<Corp, T>::deserialize(deserializer)?;
        Ok(Self(std::array::from_fn(|index| stored.remove(&Corp::at(index)))))
    }
}
