//! A set of ids in the bits of one integer.
//!
//! Its methods are `#[inline]` because the release build has no link-time optimisation, and the rules call them constantly.

use std::fmt::{self, Debug, Display};
use std::marker::PhantomData;
use std::ops::{BitAnd, BitOr, BitOrAssign, Not, Shl, Sub};
use std::str::FromStr;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Id;
use crate::game::joined;

/// A set of `T`, which iterates in ascending order. The integer `B` must have a bit for every `T`.
///
/// `Stored` chooses its JSON: [`AsList`], [`AsBits`] or [`AsWords`].
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Set<T, B = u64, Stored = AsList>(B, PhantomData<(T, Stored)>);

/// Stores a set as `[0, 2]`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum AsList {}

/// Stores a set as its integer, `5`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum AsBits {}

/// Stores a set as its members' names, `"1A 1C"`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum AsWords {}

/// An unsigned integer that can hold a [`Set`].
pub trait Bits:
    Copy
    + Eq
    + From<bool>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + Not<Output = Self>
    + Shl<usize, Output = Self>
    + Sub<Output = Self>
{
    const ZERO: Self;
    const ONE: Self;

    fn count_ones(self) -> u32;
    fn trailing_zeros(self) -> u32;
    fn checked_ilog2(self) -> Option<u32>;
}

macro_rules! bits {
    ($($integer:ty),*) => {$(
        impl Bits for $integer {
            const ZERO: Self = 0;
            const ONE: Self = 1;

            #[inline]
            fn count_ones(self) -> u32 {
                self.count_ones()
            }

            #[inline]
            fn trailing_zeros(self) -> u32 {
                self.trailing_zeros()
            }

            #[inline]
            fn checked_ilog2(self) -> Option<u32> {
                self.checked_ilog2()
            }
        }
    )*};
}

bits!(u8, u16, u64, u128);

impl<T: Id, B: Bits, S: Copy> Set<T, B, S> {
    pub const NONE: Self = Self(B::ZERO, PhantomData);

    #[inline]
    pub const fn from_bits(bits: B) -> Self {
        Self(bits, PhantomData)
    }

    #[inline]
    pub const fn bits(self) -> B {
        self.0
    }

    #[inline]
    pub fn only(member: T) -> Self {
        Self(B::ONE << member.index(), PhantomData)
    }

    #[inline]
    pub fn contains(self, member: T) -> bool {
        self.0 & B::ONE << member.index() != B::ZERO
    }

    #[inline]
    pub fn contains_all(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }

    /// Whether the two sets have a member in common.
    #[inline]
    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != B::ZERO
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == B::ZERO
    }

    /// [`Self::is_empty`] by reference, for serde's `skip_serializing_if`.
    #[inline]
    pub fn is_none(&self) -> bool {
        self.is_empty()
    }

    #[inline]
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The length as a `u32`, for arithmetic with money and amounts.
    #[inline]
    pub fn count(self) -> u32 {
        self.0.count_ones()
    }

    #[inline]
    pub fn with(self, member: T) -> Self {
        Self(self.0 | B::ONE << member.index(), PhantomData)
    }

    #[inline]
    pub fn without(self, member: T) -> Self {
        Self(self.0 & !(B::ONE << member.index()), PhantomData)
    }

    #[inline]
    pub fn insert(&mut self, member: T) {
        *self = self.with(member);
    }

    #[inline]
    pub fn remove(&mut self, member: T) {
        *self = self.without(member);
    }

    #[inline]
    pub fn first(self) -> Option<T> {
        if self.0 == B::ZERO { None } else { Some(T::at(self.0.trailing_zeros() as usize)) }
    }

    #[inline]
    pub fn last(self) -> Option<T> {
        self.0.checked_ilog2().map(|index| T::at(index as usize))
    }

    /// The members that come before `member`.
    #[inline]
    pub fn below(self, member: T) -> Self {
        Self(self.0 & (Self::only(member).0 - B::ONE), PhantomData)
    }

    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = T> + Clone {
        std::iter::from_fn(move || {
            let first = self.first()?;
            self.0 = self.0 & (self.0 - B::ONE);
            Some(first)
        })
    }

    #[inline]
    pub fn filter(self, mut keep: impl FnMut(T) -> bool) -> Self {
        Self(self.iter().fold(B::ZERO, |kept, member| kept | B::from(keep(member)) << member.index()), PhantomData)
    }
}

impl<T, B: Bits, S> Default for Set<T, B, S> {
    fn default() -> Self {
        Self(B::ZERO, PhantomData)
    }
}

impl<T: Id + Debug, B: Bits, S: Copy> Debug for Set<T, B, S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

impl<T, B: Bits, S> BitOr for Set<T, B, S> {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0, PhantomData)
    }
}

impl<T, B: Bits, S> BitOrAssign for Set<T, B, S> {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        self.0 = self.0 | other.0;
    }
}

impl<T, B: Bits, S> BitAnd for Set<T, B, S> {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0, PhantomData)
    }
}

impl<T, B: Bits, S> Sub for Set<T, B, S> {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0, PhantomData)
    }
}

impl<T: Id, B: Bits, S: Copy> FromIterator<T> for Set<T, B, S> {
    #[inline]
    fn from_iter<I: IntoIterator<Item = T>>(members: I) -> Self {
        members.into_iter().fold(Self::NONE, Self::with)
    }
}

/// Collects sets into their union.
impl<T: Id, B: Bits, S: Copy> FromIterator<Self> for Set<T, B, S> {
    fn from_iter<I: IntoIterator<Item = Self>>(sets: I) -> Self {
        sets.into_iter().fold(Self::NONE, BitOr::bitor)
    }
}

impl<T: Id + Serialize, B: Bits> Serialize for Set<T, B, AsList> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl<'de, T: Id + Deserialize<'de>, B: Bits> Deserialize<'de> for Set<T, B, AsList> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Vec::<T>::deserialize(deserializer).map(Self::from_iter)
    }
}

impl<T, B: Serialize> Serialize for Set<T, B, AsBits> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.serialize(serializer)
    }
}

impl<'de, T, B: Deserialize<'de>> Deserialize<'de> for Set<T, B, AsBits> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        B::deserialize(deserializer).map(|bits| Self(bits, PhantomData))
    }
}

impl<T: Id + Display, B: Bits> Serialize for Set<T, B, AsWords> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&joined(self.iter(), " "))
    }
}

impl<'de, T: Id + FromStr<Err: Display>, B: Bits> Deserialize<'de> for Set<T, B, AsWords> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?
            .split_whitespace()
            .map(|word| word.parse::<T>().map_err(Error::custom))
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use serde::de::DeserializeOwned;
    use serde_json::{Value, json};

    use super::*;

    #[test]
    fn members_come_in_ascending_order_up_to_the_last_bit() {
        let set: Set<usize, u128> = [127, 0, 64].into_iter().collect();
        assert_eq!(set.iter().collect::<Vec<_>>(), [0, 64, 127]);
        assert_eq!((set.first(), set.last()), (Some(0), Some(127)));
        assert_eq!(set.below(127), set.without(127));
    }

    #[test]
    fn each_stored_form_reads_back() {
        fn check<S: Copy + PartialEq>(stored: Value)
        where
            Set<usize, u8, S>: Serialize + DeserializeOwned,
        {
            let set = Set::<usize, u8, S>::only(0).with(2);
            assert_eq!(json!(set), stored);
            assert_eq!(serde_json::from_value::<Set<usize, u8, S>>(stored).unwrap(), set);
        }
        check::<AsList>(json!([0, 2]));
        check::<AsBits>(json!(5));
        check::<AsWords>(json!("0 2"));
    }
}
