//! What technologies and events do, as the components state it, and the laws that events leave in force.

use serde::{Deserialize, Serialize};

use super::goods::Commodity;
use super::money::Money;
use super::pieces::{Card, Kind, Link, Locality, Tech, Ware};
use crate::game::{Amount, Seat};

#[derive(Debug, Deserialize)]
pub struct TechCard {
    pub id: String,
    pub name: String,
    #[serde(flatten)]
    pub modifies: Modifier,
    pub by: i32,
}

/// The figure that a technology adds to.
#[derive(Debug, PartialEq, Eq, Deserialize)]
#[serde(tag = "modifies", rename_all = "snake_case")]
pub enum Modifier {
    Output {
        building: Kind,
    },
    MaintenancePerLevel,
    CostPerLevel,
    Capacity,
    Movement,
    SalePrice {
        types: Vec<Ware>,
    },
    /// Cash for each product as it is made. A large premium on sales would also pay for buying and selling one back.
    Royalty,
    ExecutiveActions,
    Interest,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EventCard {
    pub id: String,
    pub name: String,
    pub legislation: bool,
    pub pick: Option<Pick>,
    pub effects: Vec<Clause>,
}

/// The kind of random choice that is made before an event's effects apply, such as a city or a coin flip.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pick {
    Link,
    Locality,
    City,
    Building,
    Commodity,
    Sign,
    TypeAndSign,
    Pair,
    Coin,
}

/// The result of a [`Pick`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Picked {
    Nothing,
    Link(Link),
    Locality(Locality),
    Kind(Kind),
    Commodity(Commodity),
    /// A sign or a coin: heads is up.
    Sign {
        up: bool,
    },
    Ware {
        ware: Ware,
        up: bool,
    },
}

#[derive(Debug, Deserialize)]
pub struct Clause {
    #[serde(flatten)]
    pub effect: Effect,
    pub lasts: Lasts,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Lasts {
    Now,
    Round,
    Game,
    /// The effect says when it ends.
    Until,
}

/// The buildings that an effect reaches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Target {
    All,
    Picked,
    #[serde(untagged)]
    Only(Kind),
}

#[derive(Debug, Deserialize)]
#[serde(tag = "do", rename_all = "snake_case")]
pub enum Effect {
    CutLink,
    CloseLocality,
    Strike {
        per_level: Money,
    },
    NoOutput {
        building: Kind,
    },
    AddStock {
        amount: Amount,
    },
    ClearStock,
    BondTokens {
        amount: Amount,
    },
    ShiftBase {
        variabilities: Amount,
    },
    OneOwnerPerType,
    NoNewTypes,
    NoExport,
    Surcharge {
        building: Target,
        #[serde(default)]
        per_level: Money,
        #[serde(default)]
        amount: Money,
    },
    NoExecutive {
        building: Kind,
    },
    ActionTax {
        building: Kind,
        amount: Money,
    },
    TechIncome {
        tech: String,
        per_level: Money,
    },
    TypeMaintenance {
        building: Target,
        amount: Money,
    },
    EarningsTax {
        amount: Money,
        per: Money,
    },
    Redistribute {
        amount: Money,
        per: Money,
    },
    AuctionAction {
        opening_bid: Money,
        max_bid: Money,
    },
    TypeValue {
        building: Target,
        factor: Amount,
    },
    NoConsumption {
        ends_on: Vec<Amount>,
    },
    AuctionHighway {
        opening_bid: Money,
        opening_bid_metropolis: Money,
    },
    StockPrice {
        factor: Amount,
        ends_on_heads: Amount,
    },
}

/// A lasting effect of an event, with what it applies to. For example, `Closed` names the locality that is closed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Law {
    CutLink(Link),
    Closed(Locality),
    /// The seat chose to halt its buildings of the type.
    Halted {
        kind: Kind,
        seat: Seat,
    },
    NoOutput {
        kind: Kind,
        at: Locality,
    },
    BaseShift {
        ware: Ware,
        by: Money,
    },
    /// Everyone else's buildings of the type are stopped.
    SoleOwner {
        kind: Kind,
        seat: Seat,
    },
    NoNewTypes,
    NoExport,
    NoExecutive(Kind),
    ActionTax {
        kind: Kind,
        amount: Money,
    },
    TechIncome {
        tech: Tech,
        per_level: Money,
    },
    TypeMaintenance {
        kind: Kind,
        by: Money,
    },
    EarningsTax {
        amount: Money,
        per: Money,
    },
    TypeValue {
        kind: Kind,
        factor: Amount,
    },
    NoConsumption,
    /// Share prices are multiplied by `factor` if `up`, else divided.
    /// Each round `coins` coins are flipped, and the law ends if all are heads.
    StockPrice {
        factor: Amount,
        up: bool,
        coins: Amount,
    },
}

/// A law, and the event that made it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct InForce {
    pub card: Card,
    pub law: Law,
    pub lasts: Lasts,
}

/// An event that has happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Drawn {
    pub round: Amount,
    pub card: Card,
    pub picked: Picked,
}

impl Target {
    /// The one type meant, or `None` for all.
    pub fn kind(self, picked: Picked) -> Option<Kind> {
        match (self, picked) {
            (Self::Only(kind), _) | (Self::Picked, Picked::Kind(kind)) => Some(kind),
            _ => None,
        }
    }
}

impl Effect {
    /// Whether `pick` is of the kind that the effect needs, and the effect's numbers are usable.
    /// For example, `CutLink` needs a link or a pair.
    pub fn works_with(&self, pick: Option<Pick>) -> bool {
        let is_among = |picks: &[Pick]| pick.is_some_and(|pick| picks.contains(&pick));
        match self {
            Self::CutLink | Self::AuctionHighway { .. } => is_among(&[Pick::Link, Pick::Pair]),
            Self::CloseLocality | Self::NoOutput { .. } => is_among(&[Pick::Locality, Pick::City]),
            Self::AddStock { .. } | Self::ClearStock => is_among(&[Pick::Commodity]),
            Self::BondTokens { .. } => is_among(&[Pick::Sign, Pick::Coin]),
            Self::StockPrice { factor, .. } => *factor > 0 && is_among(&[Pick::Sign, Pick::Coin]),
            Self::ShiftBase { .. } => is_among(&[Pick::TypeAndSign]),
            Self::Strike { .. }
            | Self::Surcharge { building: Target::Picked, .. }
            | Self::TypeMaintenance { building: Target::Picked, .. }
            | Self::TypeValue { building: Target::Picked, .. } => is_among(&[Pick::Building]),
            Self::TypeMaintenance { building, .. } | Self::TypeValue { building, .. } => *building != Target::All,
            Self::EarningsTax { per, .. } | Self::Redistribute { per, .. } => *per > Money::ZERO,
            _ => true,
        }
    }

    /// Whether the effect waits for the players to decide. Such an effect must be the last on its card.
    pub fn asks(&self) -> bool {
        matches!(self, Self::Strike { .. } | Self::AuctionAction { .. } | Self::AuctionHighway { .. })
    }
}
