//! The seven chains, sets of them, and a value for each.

use std::ops::{Index, IndexMut, Sub};

use serde::{Deserialize, Serialize};

pub const CHAINS: u8 = 7;

/// A chain, by its place in the components.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Chain(u8);

/// A set of chains, which iterates in display order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<Chain>", into = "Vec<Chain>")]
pub struct Chains(u8);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct ByChain<T>(pub [T; CHAINS as usize]);

impl Chains {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self((1 << CHAINS) - 1);

    pub const fn contains(self, chain: Chain) -> bool {
        self.0 & 1 << chain.0 != 0
    }

    pub const fn without(self, chain: Chain) -> Self {
        Self(self.0 & !(1 << chain.0))
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The chain, if there is just one.
    pub fn sole(self) -> Option<Chain> {
        self.iter().next().filter(|_| self.len() == 1)
    }

    #[expect(clippy::cast_possible_truncation, reason = "there are 8 bits")]
    pub fn iter(mut self) -> impl Iterator<Item = Chain> + Clone {
        std::iter::from_fn(move || {
            let first = (!self.is_empty()).then(|| Chain(self.0.trailing_zeros() as u8))?;
            self.0 &= self.0 - 1;
            Some(first)
        })
    }

    pub fn those(self, test: impl Fn(Chain) -> bool) -> Self {
        Self(self.iter().fold(0, |set, chain| set | u8::from(test(chain)) << chain.0))
    }

    /// All that tie for the greatest size.
    pub fn largest(self, size: impl Fn(Chain) -> u8) -> Self {
        let most = self.iter().map(&size).max();
        self.those(|chain| Some(size(chain)) == most)
    }
}

impl Sub for Chains {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl FromIterator<Chain> for Chains {
    fn from_iter<I: IntoIterator<Item = Chain>>(chains: I) -> Self {
        Self(chains.into_iter().fold(0, |set, chain| set | 1 << chain.0))
    }
}

impl From<Vec<Chain>> for Chains {
    fn from(chains: Vec<Chain>) -> Self {
        chains.into_iter().collect()
    }
}

impl From<Chains> for Vec<Chain> {
    fn from(chains: Chains) -> Self {
        chains.iter().collect()
    }
}

impl<T> Index<Chain> for ByChain<T> {
    type Output = T;

    fn index(&self, chain: Chain) -> &T {
        &self.0[usize::from(chain.0)]
    }
}

impl<T> IndexMut<Chain> for ByChain<T> {
    fn index_mut(&mut self, chain: Chain) -> &mut T {
        &mut self.0[usize::from(chain.0)]
    }
}
