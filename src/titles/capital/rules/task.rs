//! What a player can be in the middle of: an action of several moves, a trip, or writing an offer.

use serde::{Deserialize, Serialize};

use crate::game::{Amount, Seat};
use crate::titles::capital::components::goods::{Commodity, Goods};
use crate::titles::capital::components::money::Money;
use crate::titles::capital::components::pieces::{BuildingId, Site, Tech};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Task {
    /// A metropolis refinery waits for its colour.
    Refine {
        building: BuildingId,
    },
    /// `made` and `left` count batches.
    Make {
        building: BuildingId,
        made: Amount,
        left: Amount,
    },
    Trade(Trade),
    /// A garage has points to spend.
    Fit {
        garage: BuildingId,
        points: Amount,
    },
    Trip(Trip),
    #[serde(rename = "draft")]
    UnsentOffer(UnsentOffer),
}

/// One use of a train station.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trade {
    pub station: BuildingId,
    pub sold: Goods,
    pub bought: Goods,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trip {
    pub site: Site,
    /// How many more may be loaded.
    pub room: Amount,
    /// The movement that is left.
    pub movement: Amount,
    pub cargo: Goods,
}

/// An offer being written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct UnsentOffer {
    pub buyer: Seat,
    pub item: Option<Item>,
    /// The buyer's building that goods go to.
    pub into: Option<BuildingId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    pub buyer: Seat,
    pub item: Item,
    /// The buyer's building that goods go to.
    pub into: Option<BuildingId>,
    pub price: Money,
}

/// What a deal sells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Item {
    Building(BuildingId),
    Goods { from: BuildingId, commodity: Commodity, count: Amount },
    Tech(Tech),
    Licence(Tech),
    Exclusive(Tech),
    Nothing,
}

impl Item {
    /// Whether selling the item takes an executive action.
    pub fn is_property(self) -> bool {
        matches!(self, Self::Building(_) | Self::Goods { .. } | Self::Tech(_))
    }
}

impl UnsentOffer {
    pub fn needs_destination(self) -> bool {
        matches!(self.item, Some(Item::Goods { .. })) && self.into.is_none()
    }
}
