//! Commodities, and `Goods`, which is a count of each.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::pieces::{Colour, Ware};
use crate::game::Amount;
use crate::game::kit::index_by;

const IDS: [&str; 14] = [
    "red-res",
    "blue-res",
    "green-res",
    "yellow-res",
    "white-res",
    "red-mat",
    "blue-mat",
    "green-mat",
    "yellow-mat",
    "white-mat",
    "p2",
    "p3",
    "p4",
    "p5",
];
const COLOURS: usize = Colour::ALL.len();

/// A resource or material of one colour, or a product of one size. It displays as the notation has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "&str")]
pub struct Commodity(u8);

impl Commodity {
    pub const COUNT: usize = IDS.len();

    /// By type and then colour.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..).take(IDS.len()).map(Self)
    }

    pub const fn resource(colour: Colour) -> Self {
        Self(colour as u8)
    }

    pub const fn material(colour: Colour) -> Self {
        Self(5 + colour as u8)
    }

    /// The product made from a batch of `size` materials. `None` unless `size` is 2 to 5.
    pub fn product(size: Amount) -> Option<Self> {
        u8::try_from(size).ok().filter(|size| (2..=5).contains(size)).map(|size| Self(8 + size))
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub fn id(self) -> &'static str {
        IDS[self.index()]
    }

    pub fn ware(self) -> Ware {
        let index = self.index();
        Ware::ALL[index.checked_sub(2 * COLOURS).map_or(index / COLOURS, |product| 2 + product)]
    }

    pub fn colour(self) -> Option<Colour> {
        let index = self.index();
        (index < 2 * COLOURS).then(|| Colour::ALL[index % COLOURS])
    }
}

impl fmt::Display for Commodity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}

impl From<Commodity> for &str {
    fn from(commodity: Commodity) -> Self {
        commodity.id()
    }
}

impl TryFrom<String> for Commodity {
    type Error = String;

    fn try_from(id: String) -> Result<Self, String> {
        Self::all().find(|commodity| commodity.id() == id).ok_or_else(|| format!("there is no commodity {id}"))
    }
}

/// A count of each commodity.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<(Commodity, Amount)>", into = "Vec<(Commodity, Amount)>")]
pub struct Goods([Amount; IDS.len()]);

impl Goods {
    /// The commodities with a count above 0, by type and then colour.
    pub fn iter(&self) -> impl Iterator<Item = (Commodity, Amount)> + use<> {
        Commodity::all().zip(self.0).filter(|&(_, count)| count > 0)
    }

    pub fn total(&self) -> Amount {
        self.0.iter().sum()
    }

    pub fn is_empty(&self) -> bool {
        self.total() == 0
    }
}

index_by! { mut Goods[Commodity] -> Amount = 0; }

impl From<Vec<(Commodity, Amount)>> for Goods {
    fn from(counts: Vec<(Commodity, Amount)>) -> Self {
        let mut goods = Self::default();
        for (commodity, count) in counts {
            goods[commodity] += count;
        }
        goods
    }
}

impl From<Goods> for Vec<(Commodity, Amount)> {
    fn from(goods: Goods) -> Self {
        goods.iter().collect()
    }
}
