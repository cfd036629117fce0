//! The seven chains, sets of them, and a value for each.

use serde::{Deserialize, Serialize};

use crate::game::kit::{Set, ids, index_by};

pub const CHAINS: u8 = 7;

ids! {
    /// A chain, by its place in the components.
    Chain
}

/// A set of chains. It iterates in display order.
pub type Chains = Set<Chain, u8>;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct ByChain<T>(pub [T; CHAINS as usize]);

impl Chains {
    pub const ALL: Self = Self::from_bits((1 << CHAINS) - 1);

    /// The chain, if there is just one.
    pub fn sole(self) -> Option<Chain> {
        self.iter().next().filter(|_| self.len() == 1)
    }

    /// All that tie for the greatest size.
    pub fn largest(self, size: impl Fn(Chain) -> u8) -> Self {
        let most = self.iter().map(&size).max();
        self.filter(|chain| Some(size(chain)) == most)
    }
}

index_by! { mut ByChain<T>[Chain] -> T = 0; }
