//! What is printed on the board and on every tile. A `Face` type holds this for one component: `parts[id]` gives it.

pub mod file;
pub mod gains;
pub mod pieces;

use serde::Deserialize;

use self::gains::{Cost, Gain, Offer};
use self::pieces::{
    Action, Car, City, CityTile, Colour, DealTile, LinkTile, Milestone, Piece, Place, Section, Set, SetupTile, Slot,
    Space, Stack, TelegraphTile, Tile, TrainKind, Wagon,
};
use crate::game::kit::index_by;

pub struct Components {
    pub game: Figures,
    pub workers_per_colour: u8,
    /// By action, then colour.
    pub abilities: [[Ability; 5]; 4],
    /// The sections of a player's board, from the left.
    pub board: Vec<BoardSection>,
    pub logo_after_section: usize,
    pub cities: Vec<CityFace>,
    pub routes: Vec<RouteFace>,
    /// By city: its neighbours, each with the spaces of the route there.
    pub exits: Vec<Vec<(City, Set<Space>)>>,
    pub spaces: Vec<SpaceFace>,
    /// The city that every network grows from.
    pub home: City,
    pub start_rails: Set<Space>,
    /// The cities whose First slot no player can take, indexed by the number of players.
    pub neutral: [Set<City>; 5],
    pub city_tiles: Vec<CityTileFace>,
    pub sections: Vec<SectionFace>,
    pub tile_cost: Cost,
    pub last_link: Scorer,
    pub telegraph_tiles: Vec<GainFace>,
    pub link_tiles: Vec<ScoringFace>,
    /// The starting train first.
    pub trains: Vec<GainFace>,
    pub trains_over_players: u8,
    pub wagons: Vec<GainFace>,
    pub wagons_per_section: usize,
    pub tenders: u8,
    pub tender: Gain,
    pub deals: Vec<DealFace>,
    pub setup_tiles: Vec<GainFace>,
    pub milestones: Vec<MilestoneFace>,
    /// Step 1 first.
    pub track: Vec<StepFace>,
    /// Row I first.
    pub extension: Vec<ExtensionRow>,
    pub slots: Vec<SlotFace>,
    pub start_slot: Slot,
    pub reward_cost: Cost,
    pub reward_tiles: Vec<Piece>,
    pub tiles: Vec<ScoringFace>,
}

#[derive(Deserialize)]
pub struct Figures {
    pub start_money: u32,
    pub start_shares: u32,
    pub start_white_workers: u8,
    pub min_workers: u8,
    pub share_price: u32,
    pub worker_price: u32,
    pub railroad_cost: u32,
    pub railroad_rails: u8,
    pub terrain_cost: u32,
    pub face_up_train_vp: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(tag = "special", rename_all = "snake_case")]
pub enum Ability {
    FirstBonus,
    WaiveCityCost,
    CityReward {
        pay: Cost,
    },
    RailDiscount {
        flat: u32,
        per_terrain: u32,
    },
    ExtraRails {
        rails: u8,
    },
    MoneyPerShare {
        money: u32,
    },
    TelegraphTile {
        pay: Cost,
    },
    #[serde(untagged)]
    Offer(Offer),
}

#[derive(Deserialize)]
pub struct BoardSection {
    pub buildings: u8,
    pub rails: u8,
    pub price: u32,
}

impl BoardSection {
    pub fn holds(&self, piece: Piece) -> u8 {
        match piece {
            Piece::Rail => self.rails,
            Piece::Building => self.buildings,
        }
    }
}

#[derive(Deserialize)]
pub struct CityFace {
    pub id: String,
    pub name: String,
    pub level: u8,
    pub cost: u32,
    /// On a canvas of 1000 by 600.
    pub x: u16,
    pub y: u16,
    /// Printed on the board. A city without one gets a tile.
    pub reward: Option<Gain>,
    #[serde(default)]
    pub first: Offer,
}

pub struct RouteFace {
    pub from: City,
    pub to: City,
    /// The route's spaces. Their ids ascend from `from` to `to`.
    pub spaces: Set<Space>,
}

pub struct SpaceFace {
    /// Its number of terrain icons.
    pub terrain: u32,
    pub deal: bool,
}

#[derive(Deserialize)]
pub struct CityTileFace {
    pub id: String,
    pub level: u8,
    pub reward: Gain,
    pub first: Offer,
}

#[derive(Deserialize)]
pub struct SectionFace {
    pub shares: u32,
    pub first: Offer,
    pub tile: bool,
}

#[derive(Deserialize)]
pub struct GainFace {
    pub id: String,
    pub gain: Gain,
}

#[derive(Deserialize)]
pub struct DealFace {
    pub id: String,
    pub offers: [Offer; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Counted {
    Connected,
    Stations,
    FirstStations,
    ConnectedLevels,
    StationLevels,
    Offices,
    FirstOffices,
    Links,
    Rails,
    Terrain,
    DealSpaces,
    Trains,
    Cars,
    Track,
    Milestones,
    Workers,
}

/// Something of a player's that can be counted.
#[derive(Deserialize)]
pub struct Count {
    #[serde(rename = "count")]
    pub what: Counted,
    /// The levels of the cities that count. Empty for all.
    #[serde(default)]
    pub levels: Vec<u8>,
    /// The cities of those levels.
    #[serde(skip)]
    pub cities: Set<City>,
}

/// A way to score: `vp` points for every `per` things counted.
#[derive(Deserialize)]
pub struct Scorer {
    #[serde(flatten)]
    pub count: Count,
    pub vp: u32,
    #[serde(default = "one")]
    pub per: u32,
}

const fn one() -> u32 {
    1
}

/// A Performance tile, or the VP tile of a link.
#[derive(Deserialize)]
pub struct ScoringFace {
    pub id: String,
    /// Empty for a link's tile.
    #[serde(default)]
    pub back: String,
    #[serde(flatten)]
    pub scorer: Scorer,
}

#[derive(Deserialize)]
pub struct Need {
    #[serde(flatten)]
    pub count: Count,
    pub min: u32,
}

#[derive(Deserialize)]
pub struct MilestoneFace {
    pub id: String,
    pub stack: Stack,
    pub vp: u32,
    pub workers: Vec<Place>,
    pub needs: Vec<Need>,
}

#[derive(Deserialize)]
pub struct StepFace {
    pub vp: u32,
    #[serde(default)]
    pub toll: Cost,
    /// Set if Performance tiles lie beside this step. It is the extension row that they go to, counted from 1.
    pub tiles: Option<usize>,
    #[serde(default)]
    pub rewards: bool,
}

impl StepFace {
    pub fn has_row(&self) -> bool {
        self.tiles.is_some() || self.rewards
    }
}

#[derive(Deserialize)]
pub struct ExtensionRow {
    pub slots: u8,
    pub multiplier: u32,
    /// The advancement points that it costs to lift a tile into this row, in addition to `toll`.
    #[serde(default)]
    pub points: u8,
    #[serde(default)]
    pub toll: Cost,
}

pub struct SlotFace {
    pub id: String,
    /// Its place in [`Components::extension`].
    pub row: usize,
    /// Where its tile is lifted to.
    pub above: Option<Slot>,
}

index_by! {
    Components[City] -> CityFace = cities;
    Components[Space] -> SpaceFace = spaces;
    Components[CityTile] -> CityTileFace = city_tiles;
    Components[Section] -> SectionFace = sections;
    Components[TelegraphTile] -> GainFace = telegraph_tiles;
    Components[LinkTile] -> ScoringFace = link_tiles;
    Components[TrainKind] -> GainFace = trains;
    Components[Wagon] -> GainFace = wagons;
    Components[DealTile] -> DealFace = deals;
    Components[SetupTile] -> GainFace = setup_tiles;
    Components[Milestone] -> MilestoneFace = milestones;
    Components[Tile] -> ScoringFace = tiles;
    Components[Slot] -> SlotFace = slots;
}

impl Components {
    pub fn ability(&self, action: Action, colour: Colour) -> Ability {
        self.abilities[action as usize][colour as usize]
    }

    /// The face of a step, counted from 1.
    pub fn step(&self, step: u8) -> Option<&StepFace> {
        self.track.get(usize::from(step).checked_sub(1)?)
    }

    /// The index in `Position::rows` of the tiles beside this step. `None` if the step has no row.
    pub fn row_at(&self, step: u8) -> Option<usize> {
        self.step(step).filter(|face| face.has_row())?;
        Some(self.track[..usize::from(step) - 1].iter().filter(|face| face.has_row()).count())
    }

    pub fn car_id(&self, car: Car) -> &str {
        match car {
            Car::Wagon(wagon) => &self[wagon].id,
            Car::Tender => "tender",
        }
    }

    pub fn car_gain(&self, car: Car) -> Gain {
        match car {
            Car::Wagon(wagon) => self[wagon].gain,
            Car::Tender => self.tender,
        }
    }
}
