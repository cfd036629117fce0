//! The ids of the pieces, each an index into a list of the components, and collections that do not allocate.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::game::kit::{Set, ids};

/// The most pieces of one kind that a [`Set`] can hold.
pub const MOST_PIECES: usize = 64;
pub const MOST_CORPS: usize = 8;

ids! {
    /// A company. They are ordered by face value.
    Company,
    /// A corporation's charter, in play or not.
    Corp,
    /// A share price card. They are ordered by price.
    Card,
    /// A colour of company. They are ordered as in the deck.
    Colour,
}

pub type Companies = Set<Company>;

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
