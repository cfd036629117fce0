//! Tiles, each named for its square, and sets of them.

use std::fmt;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::game::{Quoted, Text, text};

pub const MOST_COLUMNS: u8 = 12;
pub const MOST_ROWS: u8 = 9;
pub const MOST_TILES: usize = MOST_COLUMNS as usize * MOST_ROWS as usize;

/// Ordered 1A, 1B … 1I, 2A … 12I.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Tile(u8);

impl Tile {
    /// Both are counted from 0.
    pub const fn at(column: u8, row: u8) -> Self {
        Self(column * MOST_ROWS + row)
    }

    pub const fn row_letter(self) -> char {
        (b'A' + self.0 % MOST_ROWS) as char
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.0 / MOST_ROWS + 1, self.row_letter())
    }
}

/// Reads `5C`, `c5` and `5-c` alike.
impl FromStr for Tile {
    type Err = Text;

    fn from_str(typed: &str) -> Result<Self, Text> {
        let read = || {
            let bare = typed.to_ascii_uppercase().replacen('-', "", 1);
            let letter = bare.chars().find(char::is_ascii_uppercase)?;
            let number: u8 = bare.strip_suffix(letter).or_else(|| bare.strip_prefix(letter))?.parse().ok()?;
            let (column, row) = (number.checked_sub(1)?, u8::try_from(letter).ok()? - b'A');
            (column < MOST_COLUMNS && row < MOST_ROWS).then(|| Self::at(column, row))
        };
        read().ok_or_else(|| text!("There is no tile {}. A tile is a column and a row, such as 5C.", Quoted(typed)))
    }
}

impl TryFrom<String> for Tile {
    type Error = Text;

    fn try_from(written: String) -> Result<Self, Text> {
        written.parse()
    }
}

impl From<Tile> for String {
    fn from(tile: Tile) -> Self {
        tile.to_string()
    }
}

/// A set of tiles, which iterates in their order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Tiles(u128);

impl Tiles {
    pub const NONE: Self = Self(0);
    const TOP_ROW: u128 = ((1 << MOST_TILES) - 1) / ((1 << MOST_ROWS) - 1);
    const BOTTOM_ROW: u128 = Self::TOP_ROW << (MOST_ROWS - 1);

    pub const fn only(tile: Tile) -> Self {
        Self(1 << tile.0)
    }

    pub const fn contains(self, tile: Tile) -> bool {
        self.meets(Self::only(tile))
    }

    pub const fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[expect(clippy::cast_possible_truncation, reason = "there are 128 bits")]
    pub const fn len(self) -> u8 {
        self.0.count_ones() as u8
    }

    /// The squares that share an edge with one of these, and perhaps some beyond the board.
    pub const fn neighbours(self) -> Self {
        let (up, down) = ((self.0 & !Self::TOP_ROW) >> 1, (self.0 & !Self::BOTTOM_ROW) << 1);
        Self(up | down | self.0 >> MOST_ROWS | self.0 << MOST_ROWS)
    }

    #[expect(clippy::cast_possible_truncation, reason = "there are 128 bits")]
    pub fn iter(mut self) -> impl Iterator<Item = Tile> {
        std::iter::from_fn(move || {
            let first = (!self.is_empty()).then(|| Tile(self.0.trailing_zeros() as u8))?;
            self.0 &= self.0 - 1;
            Some(first)
        })
    }
}

impl BitOr for Tiles {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Tiles {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl BitAnd for Tiles {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Tiles {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl FromIterator<Tile> for Tiles {
    fn from_iter<I: IntoIterator<Item = Tile>>(tiles: I) -> Self {
        tiles.into_iter().fold(Self::NONE, |set, tile| set | Self::only(tile))
    }
}

impl TryFrom<String> for Tiles {
    type Error = Text;

    fn try_from(written: String) -> Result<Self, Text> {
        written.split_whitespace().map(str::parse::<Tile>).collect()
    }
}

impl From<Tiles> for String {
    fn from(tiles: Tiles) -> Self {
        tiles.iter().map(Self::from).collect::<Vec<_>>().join(" ")
    }
}
