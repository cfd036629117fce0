//! The state of a game. Its JSON is a stored format.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use crate::game::kit::index_by;
use crate::game::{Draws, Seat, Seats};
use crate::titles::railroad_revolution::components::gains::{Gain, Offer, Pool, is_default};
use crate::titles::railroad_revolution::components::pieces::{
    Action, City, CityTile, Colour, DRAW, DealTile, LinkTile, MOST_LISTED, MOST_SEATS, MOST_TRAINS, Milestone, Piece,
    Prize, Section, Set, SetupTile, Slot, Source, Space, TelegraphTile, Tile, TrainKind, Wagon, Whence, Worker,
    Workers,
};
use crate::titles::railroad_revolution::components::{Ability, Components};

pub type List<T> = ArrayVec<T, MOST_LISTED>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    pub phase: Phase,
    /// 0 in the draft.
    pub round: u8,
    pub last_round: Option<u8>,
    /// The seat that is drafting or on turn. It stays the same while other seats answer that seat's deal.
    pub active: Seat,
    pub waiting: Seats,
    pub deals_together: bool,
    pub players: ArrayVec<Player, MOST_SEATS>,
    pub layout: Layout,
    /// `None` once drafted.
    pub bundles: ArrayVec<Option<Bundle>, MOST_SEATS>,
    /// What is left beside the track, from the lowest step up.
    pub rows: ArrayVec<ArrayVec<Prize, MOST_SEATS>, 8>,
    /// The common supply.
    pub workers: Workers,
    /// The trains left, by kind.
    pub trains: List<u8>,
    pub tenders: u8,
    /// The wagons that have been taken, each with the piece that was traded for it.
    pub traded: List<(Wagon, Piece)>,
    /// Face up.
    pub deal: DealTile,
    /// Face down, top first.
    pub deals: List<DealTile>,
    /// The B, C and D milestones, top first.
    pub stacks: [List<Milestone>; 3],
    /// The order of the deal tiles, if the record's header fixes it. It is used in place of a reshuffle.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub deal_order: Option<List<DealTile>>,
    pub draws: Draws,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Draft,
    Turn,
    /// The other players answer the active one's deal.
    Deal,
    Over,
}

/// The tiles that stay where the setup put them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Layout {
    /// By city.
    pub cities: List<Option<CityTile>>,
    /// By section.
    pub telegraph: List<Option<TelegraphTile>>,
    /// Link N joins sections N and N + 1. The last link has no tile.
    pub links: List<LinkTile>,
    /// Every wagon in the order dealt, section by section. Wagons that have been taken stay in the list.
    pub wagons: List<Wagon>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bundle {
    pub tile: Tile,
    pub worker: Colour,
    pub setup: SetupTile,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub money: u32,
    pub shares: u32,
    pub step: u8,
    pub supply: Workers,
    pub board: Workers,
    /// The rails, then the buildings, left on the board.
    pub pieces: [u8; 2],
    /// On the map.
    pub rails: Set<Space>,
    pub stations: Set<City>,
    pub first_stations: Set<City>,
    pub offices: Set<Section>,
    pub first_offices: Set<Section>,
    pub trains: ArrayVec<Train, MOST_TRAINS>,
    pub loose_wagons: Set<Wagon>,
    pub loose_tenders: u8,
    /// Unfinished, oldest first.
    pub milestones: ArrayVec<Goal, 2>,
    /// In the order completed.
    pub completed: ArrayVec<Milestone, 8>,
    /// By slot.
    pub extension: List<Option<Tile>>,
    /// For the rail, then the building.
    pub rewards: [Reward; 2],
    #[serde(default, skip_serializing_if = "is_default")]
    pub turn: Turn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Train {
    pub kind: TrainKind,
    pub face_up: bool,
    pub wagon: Option<Wagon>,
    pub tender: bool,
}

/// An unfinished milestone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Goal {
    pub milestone: Milestone,
    /// The worker on each of its places.
    pub workers: [Option<Colour>; 2],
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reward {
    #[default]
    None,
    Held,
    Used,
}

/// What lasts for one turn, draft or answer to a deal.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Turn {
    /// How many moves the player has made in this turn.
    pub moves: u16,
    pub placed: Option<Placement>,
    pub main: Main,
    pub pool: Pool,
    pub offers: ArrayVec<(Source, Offer), 5>,
    /// A rail of the Railroad action lies on a deal icon.
    pub triggers_deal: bool,
    /// The workers still to be discarded.
    pub discards: u8,
    /// The row beside the marker's step is on offer.
    pub claiming: bool,
    /// The milestones just drawn, of which the player keeps one. They are secret.
    pub drawn: ArrayVec<Milestone, DRAW>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Placement {
    pub action: Action,
    /// The colour that the worker is played as.
    pub ability: Colour,
}

/// The progress of the turn's compulsory move: the main action, or taking a bundle in the draft.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Main {
    #[default]
    Due,
    /// The Railroad action has begun, and this many rails are still to come.
    Laying(u8),
    Done,
}

/// The kind of decision that a seat has to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Draft,
    Place,
    /// The main action is due. The pool may be used first.
    Main(Action),
    /// Another rail of the Railroad action, and nothing else.
    NextRail,
    /// Only the pool and `end` are left, in a turn or the draft.
    Pool,
    /// The seat answers another seat's deal, and may use any effects that the deal gives.
    Deal,
    Discard,
    Couple,
    Claim,
    Keep,
}

index_by! { mut Position[Seat] -> Player = players; }

impl Position {
    pub fn seats(&self) -> Seats {
        Seats::all(self.players.len())
    }

    /// `None` for a seat that is not waited for.
    pub fn question(&self, seat: Seat) -> Option<Question> {
        let player = self.waiting.contains(seat).then(|| &self[seat])?;
        Some(player.open_question().unwrap_or(match (self.phase, player.turn.main, player.turn.placed) {
            (Phase::Deal, ..) => Question::Deal,
            (_, Main::Done, _) => Question::Pool,
            (Phase::Draft, ..) => Question::Draft,
            (_, Main::Laying(_), _) => Question::NextRail,
            (_, Main::Due, Some(placed)) => Question::Main(placed.action),
            (_, Main::Due, None) => Question::Place,
        }))
    }

    /// A city's reward and its First bonus.
    pub fn city_yield(&self, parts: &Components, city: City) -> (Gain, Offer) {
        match self.layout.cities[city.index()] {
            Some(tile) => (parts[tile].reward, parts[tile].first),
            None => (parts[city].reward.unwrap_or_default(), parts[city].first),
        }
    }

    pub fn is_neutral(&self, parts: &Components, city: City) -> bool {
        parts.neutral[self.players.len()].contains(city)
    }

    pub fn first_station_is_free(&self, parts: &Components, city: City) -> bool {
        !self.is_neutral(parts, city) && self.players.iter().all(|player| !player.stations.contains(city))
    }

    pub fn first_office_is_free(&self, section: Section) -> bool {
        self.players.iter().all(|player| !player.offices.contains(section))
    }

    /// The piece that was traded for a wagon, or `None` while it is on offer.
    pub fn traded_for(&self, wagon: Wagon) -> Option<Piece> {
        self.traded.iter().find(|&&(taken, _)| taken == wagon).map(|&(_, piece)| piece)
    }

    /// Whether the wagon's section already holds a piece of this kind.
    pub fn section_holds(&self, parts: &Components, wagon: Wagon, piece: Piece) -> bool {
        let mut sections = self.layout.wagons.chunks(parts.wagons_per_section);
        sections.any(|section| section.contains(&wagon) && section.iter().any(|&it| self.traded_for(it) == Some(piece)))
    }
}

impl Player {
    /// The question that must be answered before anything else.
    pub fn open_question(&self) -> Option<Question> {
        if self.turn.discards > 0 {
            Some(Question::Discard)
        } else if self.can_couple_wagon() || self.loose_tenders > 0 && self.trains.iter().any(|train| !train.tender) {
            Some(Question::Couple)
        } else if self.turn.claiming {
            Some(Question::Claim)
        } else {
            (!self.turn.drawn.is_empty()).then_some(Question::Keep)
        }
    }

    pub fn can_couple_wagon(&self) -> bool {
        !self.loose_wagons.is_empty() && self.trains.iter().any(|train| train.wagon.is_none())
    }

    /// In the supply and on the board.
    pub fn workers(&self) -> u8 {
        self.supply.total() + self.board.total()
    }

    pub fn has(&self, worker: Worker) -> bool {
        match worker.whence {
            Whence::Supply => self.supply[worker.colour] > 0,
            Whence::Board => self.board[worker.colour] > 0,
        }
    }

    /// The pieces of a kind that are left on the board.
    pub fn left(&self, piece: Piece) -> u8 {
        self.pieces[piece as usize]
    }

    pub fn reward(&self, piece: Piece) -> Reward {
        self.rewards[piece as usize]
    }

    pub fn tile_in(&self, slot: Slot) -> Option<Tile> {
        self.extension[slot.index()]
    }

    /// The ability of the worker placed in this turn.
    pub fn ability(&self, parts: &Components) -> Option<Ability> {
        self.turn.placed.map(|placed| parts.ability(placed.action, placed.ability))
    }

    pub fn offer(&self, source: Source) -> Option<Offer> {
        self.turn.offers.iter().find(|&&(open, _)| open == source).map(|&(_, offer)| offer)
    }
}

impl Train {
    pub fn new(kind: TrainKind) -> Self {
        Self { kind, face_up: true, wagon: None, tender: false }
    }

    /// What flipping it face down gives.
    pub fn gain(self, parts: &Components) -> Gain {
        let wagon = self.wagon.map(|wagon| parts[wagon].gain).unwrap_or_default();
        parts[self.kind].gain + wagon + if self.tender { parts.tender } else { Gain::default() }
    }
}

impl Goal {
    pub fn new(milestone: Milestone) -> Self {
        Self { milestone, workers: [None; 2] }
    }
}
