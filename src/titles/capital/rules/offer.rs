//! What an offer holds: an item from each side, and cash. Its JSON is a stored format.

use super::position::Tag;
use serde::{Deserialize, Serialize};

use crate::game::{Amount, Seat};
use crate::titles::capital::components::goods::Commodity;
use crate::titles::capital::components::money::Money;
use crate::titles::capital::components::pieces::{BuildingId, Tech};

/// It is kept with the seat that made it. Without `deals:open` nothing is wanted, and the price is not below 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    /// The seat that must answer.
    #[serde(rename = "buyer")]
    pub to: Seat,
    #[serde(flatten)]
    pub given: Parcel,
    #[serde(default, skip_serializing_if = "Parcel::is_nothing")]
    pub wanted: Parcel,
    /// What the maker is paid. Below 0, the maker pays.
    pub price: Money,
}

/// An offer being written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct UnsentOffer {
    #[serde(rename = "buyer")]
    pub to: Seat,
    #[serde(flatten)]
    pub given: Option<Parcel>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub wanted: Option<Parcel>,
}

/// An item, and where it goes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Parcel {
    pub item: Item,
    /// The receiver's building that goods go to.
    pub into: Option<BuildingId>,
}

/// What changes hands in a deal, beside cash.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Item {
    Building(BuildingId),
    Goods {
        from: BuildingId,
        commodity: Commodity,
        count: Amount,
    },
    Tech(Tech),
    Licence(Tech),
    Exclusive(Tech),
    #[default]
    Nothing,
}

/// One side's part of a deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Handover {
    pub seller: Seat,
    pub buyer: Seat,
    pub parcel: Parcel,
}

impl Item {
    /// Whether selling the item takes an executive action.
    pub fn is_property(self) -> bool {
        matches!(self, Self::Building(_) | Self::Goods { .. } | Self::Tech(_))
    }
}

impl Parcel {
    pub const NOTHING: Self = Self::of(Item::Nothing);

    pub const fn of(item: Item) -> Self {
        Self { item, into: None }
    }

    pub fn is_nothing(&self) -> bool {
        self.item == Item::Nothing
    }

    pub fn needs_destination(self) -> bool {
        matches!(self.item, Item::Goods { .. }) && self.into.is_none()
    }
}

impl Handover {
    pub fn delivered_into(self, building: BuildingId) -> Self {
        Self { parcel: Parcel { into: Some(building), ..self.parcel }, ..self }
    }
}

impl Offer {
    /// What the maker hands over, and then what the other side does.
    pub fn handovers(self, maker: Seat) -> [Handover; 2] {
        [
            Handover { seller: maker, buyer: self.to, parcel: self.given },
            Handover { seller: self.to, buyer: maker, parcel: self.wanted },
        ]
    }

    /// The other side's offer of the same items, for which it is to be paid `price`.
    pub fn countered(self, maker: Seat, price: Money) -> Self {
        Self { to: maker, given: self.wanted, wanted: self.given, price }
    }

    /// Whether it is one item or none of the maker's, for the other side's cash.
    pub fn is_a_sale(self) -> bool {
        self.wanted.is_nothing() && self.price >= Money::ZERO
    }
}

impl UnsentOffer {
    pub const fn to(seat: Seat) -> Self {
        Self { to: seat, given: None, wanted: None }
    }

    pub fn is_blank(self) -> bool {
        self.given.is_none() && self.wanted.is_none()
    }

    pub fn needs_destination(self) -> bool {
        [self.given, self.wanted].into_iter().flatten().any(Parcel::needs_destination)
    }

    pub fn at_price(self, price: Money) -> Offer {
        Offer { to: self.to, given: self.given.unwrap_or_default(), wanted: self.wanted.unwrap_or_default(), price }
    }
}

/// An offer, with the details that the log needs to name its buildings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    pub maker: Seat,
    pub offer: Offer,
    /// Which of the maker's offers this round it is, from 1.
    pub number: Amount,
    pub round: Amount,
    pub given: TaggedItem,
    pub wanted: TaggedItem,
}

/// One side of an offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TaggedItem {
    pub item: Item,
    /// The building that changes hands, or the one that goods leave.
    pub from: Option<Tag>,
    /// The building that goods go to.
    pub into: Option<Tag>,
}
