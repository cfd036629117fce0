//! Small `Copy` names for a game's pieces, and looking things up by them.

/// A value that stands for a place in a list, counted from 0.
pub trait Id: Copy {
    fn at(index: usize) -> Self;
    fn index(self) -> usize;
}

impl Id for usize {
    fn at(index: usize) -> Self {
        index
    }

    fn index(self) -> usize {
        self
    }
}

/// Declares one-byte ids for pieces that the components file lists: `ids! { Company, Card }`.
///
/// Each is stored as its number.
macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident),* $(,)?) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
        #[serde(transparent)]
        pub struct $name(pub u8);

        impl $name {
            #[inline]
            pub fn at(index: usize) -> Self {
                Self(u8::try_from(index).expect("the components were counted as they were loaded"))
            }

            #[inline]
            pub const fn index(self) -> usize {
                self.0 as usize
            }
        }

        impl $crate::game::kit::Id for $name {
            #[inline]
            fn at(index: usize) -> Self {
                Self::at(index)
            }

            #[inline]
            fn index(self) -> usize {
                self.0 as usize
            }
        }
    )*};
}
pub(crate) use ids;

/// Declares enums whose variants each have a word: `word_enums! { Piece { Rail = "rail", Building = "building" } }`.
///
/// The word is the variant's `id()`, its `Display`, and its spelling in the components file and the stored position.
macro_rules! word_enums {
    ($($(#[$doc:meta])* $name:ident { $($variant:ident = $word:literal),* })*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
        pub enum $name {
            $(#[serde(rename = $word)] $variant),*
        }

        impl $name {
            pub const ALL: [Self; [$($word),*].len()] = [$(Self::$variant),*];

            pub const fn id(self) -> &'static str {
                [$($word),*][self.index()]
            }

            #[inline]
            pub const fn index(self) -> usize {
                self as usize
            }
        }

        impl $crate::game::kit::Id for $name {
            #[inline]
            fn at(index: usize) -> Self {
                Self::ALL[index]
            }

            #[inline]
            fn index(self) -> usize {
                self as usize
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(self.id())
            }
        }
    )*};
}
pub(crate) use word_enums;

/// Lets an id index a type through one of its lists.
///
/// After `index_by! { mut Position[Seat] -> Player = players; }`, `position[seat]` is `position.players[seat.index()]`.
/// Without `mut`, it can only be read.
macro_rules! index_by {
    ($(mut $owner:ident $(<$item:ident>)? [$id:ty] -> $found:ty = $($list:tt).+;)+) => {$(
        $crate::game::kit::index_by! { $owner $(<$item>)? [$id] -> $found = $($list).+; }

        impl $(<$item>)? std::ops::IndexMut<$id> for $owner $(<$item>)? {
            #[inline]
            fn index_mut(&mut self, id: $id) -> &mut $found {
                &mut self.$($list).+[id.index()]
            }
        }
    )+};
    ($($owner:ident $(<$item:ident>)? [$id:ty] -> $found:ty = $($list:tt).+;)+) => {$(
        impl $(<$item>)? std::ops::Index<$id> for $owner $(<$item>)? {
            type Output = $found;

            #[inline]
            fn index(&self, id: $id) -> &$found {
                &self.$($list).+[id.index()]
            }
        }
    )+};
}
pub(crate) use index_by;
