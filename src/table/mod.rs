//! One game with its people. Pure: a table, a request and the time give an answer and changes to store, or a refusal.

mod admin;
mod cards;
mod completion;
mod history;
mod lobby;
mod moves;
mod notice;
mod panel;
mod people;
mod profile;
mod request;
mod rewind;
mod settings;
mod summary;
mod vote;

use std::sync::Arc;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

pub use admin::{Deed, DeedDone};
pub use cards::{Card, CardButtons, CardId};
pub use completion::{Blanks, Suggestion};
pub use history::{Act, Maker, Past, Snapshot, Step};
pub use notice::{Change, Entry, Notice};
pub use panel::{Choice, Field, Gesture, Panel};
pub use people::{Actor, GameId, Person, Place, UserId};
pub use profile::Profile;
pub use request::{Answer, Press, Refusal, Request, Stamp};
pub use settings::Settings;
pub use summary::result_of;

use crate::game::{Edition, Listing, Match, Seat, Seats, Seed, Viewer};

/// Counts a table's changes. Unlike a move's number, it never repeats.
pub type Revision = u32;

#[derive(Clone)]
pub struct Table {
    pub id: GameId,
    pub place: Place,
    pub listing: &'static Listing,
    pub edition: Arc<dyn Edition>,
    /// In seat order; in a lobby, in the order of joining.
    pub players: Vec<Person>,
    pub state: State,
    /// `None` until the game starts.
    pub game: Option<Box<dyn Match>>,
    /// What has happened since it was loaded.
    pub changes: Vec<Change>,
}

/// What a table remembers beside its people and its history. Its JSON is stored.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct State {
    pub revision: Revision,
    pub status: Status,
    pub settings: Settings,
    /// The step that gave the present position.
    pub head: Revision,
    /// The step from which the latest moves were made, unless the game has been taken elsewhere since.
    pub before: Option<Revision>,
    /// The number of the last move.
    pub moves: u32,
    host: Seat,
    seed: Seed,
    /// Seeds that a final message has shown, though the game was then taken back.
    seeds_shown: Vec<Seed>,
    /// For each seat, the oldest revision whose buttons still hold.
    fresh_since: Vec<Revision>,
    /// Those who were pinged and have not acted since.
    called: Seats,
    cards_made: CardId,
    deals: Vec<cards::OpenDeal>,
    vote: Option<vote::Vote>,
    /// The mark on the steps that a redo would restore.
    pub redo: Option<Revision>,
    unrated: Option<summary::Unrated>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Lobby,
    Running,
    Over,
    Cancelled,
}

/// What a request needs of the world outside the table.
#[derive(Clone, Copy)]
pub struct Occasion<'a> {
    pub now: Timestamp,
    /// Empty unless [`Request::needs_past`].
    pub past: &'a Past,
    pub fresh_seed: fn() -> Seed,
}

impl Table {
    /// Carries out all of a request, or none of it.
    pub fn handle(&mut self, actor: &Actor, request: Request, occasion: Occasion<'_>) -> Result<Answer, Refusal> {
        let mut next = self.clone();
        let answer = match request {
            Request::Join => next.join(actor),
            Request::Leave => next.leave(actor),
            Request::Cancel => next.cancel(actor),
            Request::Set(options) => next.set(actor, &options),
            Request::Start => next.start(actor, occasion),
            Request::Press(press) => next.press(actor, press, occasion),
            Request::ProposeEnd => next.propose_end(actor, occasion),
            Request::Vote { card, agree } => next.vote(actor, card, agree, occasion),
            Request::Admin { deed, confirmed } => next.administer(actor, deed, confirmed, occasion),
        }?;
        if next.state.head != self.state.head {
            let has_moved =
                next.changes.iter().any(|change| matches!(change, Change::Step(step) if step.mover().is_some()));
            next.state.before = has_moved.then_some(self.state.head);
        }
        next.call_newcomers(self);
        *self = next;
        Ok(answer)
    }

    /// The game, while it can be played.
    pub fn running(&self) -> Result<&dyn Match, Refusal> {
        match self.state.status {
            Status::Over => Err(Refusal::Over),
            _ => self.started(),
        }
    }

    /// The game, whether or not it is over.
    pub fn started(&self) -> Result<&dyn Match, Refusal> {
        match self.state.status {
            Status::Cancelled => Err(Refusal::Cancelled),
            _ => self.game.as_deref().ok_or(Refusal::NotStarted),
        }
    }

    pub fn waiting(&self) -> Seats {
        self.running().map_or(Seats::NONE, Match::waiting)
    }

    pub fn seats(&self) -> Seats {
        Seats::all(self.players.len())
    }

    pub fn names(&self) -> Vec<String> {
        self.players.iter().map(|player| player.name.clone()).collect()
    }

    pub fn seat_of(&self, user: UserId) -> Option<Seat> {
        self.players.iter().position(|player| player.id == user).map(Seat::from_index)
    }

    pub fn viewer(&self, user: UserId) -> Viewer {
        self.seat_of(user).map_or(Viewer::Public, Viewer::Seat)
    }

    fn seated(&self, actor: &Actor) -> Result<Seat, Refusal> {
        self.seat_of(actor.person.id).ok_or(Refusal::Spectator)
    }

    fn advance(&mut self) -> Revision {
        self.state.revision += 1;
        self.state.revision
    }

    fn notify(&mut self, notice: Notice) {
        self.changes.push(Change::Notice(notice));
    }

    /// Pings whoever has something to do that they cannot know of.
    fn call_newcomers(&mut self, before: &Self) {
        let (waited, waiting) = (before.waiting(), self.waiting());
        let asked_anew = self.asked_on_cards_after(before.state.cards_made);
        // Someone whom the game was already waiting for alone is in mid-turn.
        let in_mid_turn = if waited.len() == 1 { waited } else { Seats::NONE };
        let owed = (waiting - waited) | (asked_anew - self.state.called - in_mid_turn);
        self.state.called = (self.state.called | owed) & waiting;
        if !owed.is_empty() {
            self.notify(Notice::Call(owed));
        }
    }
}
