//! A table as the store keeps it, and the way there and back.

use serde::{Deserialize, Serialize};

use super::clocks::{Clocks, Pings, Stopwatch, TimeBanks};
use super::consent::{OpenDeals, Openings, QuestionIds, Votes};
use super::history::Timeline;
use super::journal::Journal;
use super::play::{Computers, Freshness, Receipts, SeatOrders, StandingOrders};
use super::results::Eligibility;
use super::seating::Roster;
use super::{GameId, Guest, LeagueTableId, Place, Player, Revision, Settings, Status, Table, UserId};
use crate::game::{Editions, Listing, Match, OffersMade, Seat};

/// The rows of a game, but for its position.
pub struct StoredTable {
    pub id: GameId,
    pub place: Place,
    pub listing: &'static Listing,
    pub editions: Editions,
    pub players: Vec<Player>,
    pub guests: Vec<Guest>,
    pub opened_by: Option<UserId>,
    pub is_halted: bool,
    pub state: State,
}

/// What the rooms remember, as one object of JSON. Its keys are those of earlier releases, whatever the fields are called.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct State {
    status: Status,
    is_paused: bool,
    settings: Settings,
    host: Seat,
    #[serde(skip_serializing_if = "Option::is_none")]
    league: Option<LeagueTableId>,
    #[serde(skip_serializing_if = "TimeBanks::is_empty")]
    banks: TimeBanks,
    #[serde(flatten)]
    journal: Journal,
    #[serde(flatten)]
    timeline: Timeline,
    #[serde(flatten)]
    clocks: Clocks,
    #[serde(flatten)]
    freshness: Freshness,
    #[serde(flatten)]
    computers: Computers,
    #[serde(flatten)]
    eligibility: Eligibility,
    #[serde(rename = "called")]
    pings: Pings,
    #[serde(skip_serializing_if = "Receipts::is_empty")]
    receipts: Receipts,
    #[serde(rename = "cards_made")]
    question_ids: QuestionIds,
    deals: OpenDeals,
    votes: Votes,
    openings: Openings,
    /// In seat order, once the game has started.
    seats: Vec<SeatState>,
}

/// What four of the rooms remember of one seat.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct SeatState {
    fresh_since: Revision,
    #[serde(rename = "wait")]
    stopwatch: Option<Stopwatch>,
    #[serde(rename = "tray")]
    orders: SeatOrders,
    #[serde(rename = "tact", skip_serializing_if = "OffersMade::is_blank")]
    offers_made: OffersMade,
}

/// A room's state that has a part for each seat.
pub(super) trait BySeat {
    type Part: Default;

    /// In seat order. It is empty until the game has started.
    fn parts(&mut self) -> &mut Vec<Self::Part>;
}

impl Table {
    /// Without its position, which [`Table::set_game`] gives it.
    pub fn from_stored(stored: StoredTable) -> Self {
        let StoredTable { id, place, listing, editions, players, guests, opened_by, is_halted, state } = stored;
        let mut table = Self {
            id,
            place,
            listing,
            editions,
            game: None,
            status: state.status,
            is_paused: state.is_paused,
            is_halted,
            league: state.league,
            settings: state.settings,
            roster: Roster::new(players, guests, opened_by, state.host),
            journal: state.journal,
            timeline: state.timeline,
            clocks: state.clocks,
            banks: state.banks,
            orders: StandingOrders::default(),
            pings: state.pings,
            freshness: state.freshness,
            receipts: state.receipts,
            computers: state.computers,
            question_ids: state.question_ids,
            deals: state.deals,
            votes: state.votes,
            openings: state.openings,
            eligibility: state.eligibility,
        };
        for seat in state.seats {
            table.freshness.parts().push(seat.fresh_since);
            table.clocks.parts().push(seat.stopwatch);
            table.orders.parts().push(seat.orders);
            table.computers.parts().push(seat.offers_made);
        }
        table
    }

    pub fn state(&self) -> State {
        let mut state = State {
            status: self.status,
            is_paused: self.is_paused,
            settings: self.settings.clone(),
            host: self.roster.host(),
            league: self.league,
            banks: self.banks.clone(),
            journal: self.journal.without_changes(),
            timeline: self.timeline.clone(),
            clocks: self.clocks.clone(),
            freshness: self.freshness.clone(),
            computers: self.computers.clone(),
            eligibility: self.eligibility.clone(),
            pings: self.pings,
            receipts: self.receipts.clone(),
            question_ids: self.question_ids,
            deals: self.deals.clone(),
            votes: self.votes.clone(),
            openings: self.openings.clone(),
            seats: Vec::new(),
        };
        for (index, orders) in self.orders.clone().parts().drain(..).enumerate() {
            state.seats.push(SeatState {
                fresh_since: state.freshness.parts()[index],
                stopwatch: state.clocks.parts()[index],
                orders,
                offers_made: state.computers.parts()[index].clone(),
            });
        }
        state
    }

    /// Makes this the table's position, shown as the options now say, which need not be as it was stored.
    pub fn set_game(&mut self, mut game: Box<dyn Match>) {
        game.display(&self.settings.for_setup());
        self.game = Some(game);
        self.roster.link_seats((self.listing.about.seat_holders)(&self.settings.options));
    }

    /// Gives each seat its part in the rooms that have one, unless it has it already.
    pub(super) fn make_room_for_seats(&mut self) {
        fn resize(room: &mut impl BySeat, seats: usize) {
            room.parts().resize_with(seats, Default::default);
        }
        let seats = self.roster.seats().len();
        resize(&mut self.freshness, seats);
        resize(&mut self.clocks, seats);
        resize(&mut self.orders, seats);
        resize(&mut self.computers, seats);
    }

    /// Goes on from a revision that no button has, after the database was put back from a copy.
    pub fn skip_to(&mut self, revision: Revision) {
        self.freshness.lose(self.journal.revision() + 1..revision);
        self.journal.skip_to(revision);
        self.question_ids.skip_to(revision);
    }
}
