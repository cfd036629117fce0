//! One game with its people. Pure: a table, a request and the time give an answer and changes to store, or a refusal.

mod admin;
mod calendar;
mod cards;
mod clocks;
mod completion;
mod computers;
mod desk;
mod hints;
mod history;
mod import;
mod leaderboard;
mod lobby;
mod moves;
mod notes;
mod notice;
mod orders;
mod panel;
mod people;
mod profile;
mod ratings;
mod redo;
mod request;
mod rewind;
mod settings;
mod substitutes;
mod summary;
mod take_back;
mod thinking;
mod timing;
mod undo;
mod vote;

use std::sync::Arc;

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

pub use admin::{Deed, DeedDone};
pub use calendar::{read_duration, zones_like};
pub use cards::{Card, CardButtons, CardId};
pub use completion::{Blanks, Slot, Suggestion};
pub use history::{Act, Maker, Past, Snapshot, Step};
pub use leaderboard::{BoardRow, LONGEST_BOARD_NAME};
pub use notes::LONGEST_NOTES;
pub use notice::{Change, Entry, Notice};
pub use orders::ORDERS_PATH;
pub use panel::{Choice, Field, Gesture, Panel};
pub use people::{Computer, GameId, Guest, Person, Place, Player, UserId};
pub use profile::{Absence, Alerts, Profile};
pub use ratings::{Finish, Placing, Standing, standings};
pub use request::{Actor, Answer, Press, Refusal, Request, Stamp};
pub use settings::Settings;
pub use substitutes::FORGOTTEN;
pub use summary::result_of;
pub use take_back::Reach;
pub use thinking::{Question, Run};

use self::vote::Ballot;
use crate::game::{Edition, Line, Listing, Match, OffersMade, Seat, Seats, Seed, Text};

/// Counts the changes to a table that others can see. Unlike a move's number, it never repeats.
pub type Revision = u32;

#[derive(Clone)]
pub struct Table {
    pub id: GameId,
    pub place: Place,
    pub listing: &'static Listing,
    pub edition: Arc<dyn Edition>,
    /// In seat order; in a lobby, in the order of joining.
    pub players: Vec<Player>,
    pub guests: Vec<Guest>,
    pub opened_by: Option<UserId>,
    pub state: State,
    /// A fault has stopped it, until an admin steps in.
    pub is_halted: bool,
    /// `None` in a lobby, unless that is for an imported game.
    pub game: Option<Box<dyn Match>>,
    /// What has happened since it was loaded.
    pub changes: Vec<Change>,
}

/// What a table remembers beside its people and its history. Its JSON is stored.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct State {
    pub revision: Revision,
    pub status: Status,
    pub is_paused: bool,
    pub settings: Settings,
    /// The step that gave the present position.
    pub head: Revision,
    /// The step from which the latest moves were made, unless the game has been taken elsewhere since.
    pub before: Option<Revision>,
    /// The number of the log's last entry.
    pub moves: u32,
    /// Whose that entry is and what it says, while it can still grow.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    last_entry: Option<(Seat, Text)>,
    /// Who made the last move, if they chose it and it brought nothing to light.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    may_take_back: Option<Seat>,
    host: Seat,
    seed: Seed,
    /// Seeds that a final message has shown.
    seeds_shown: Vec<Seed>,
    /// In seat order, once the game has started.
    seats: Vec<SeatState>,
    /// The revision of the last undo, redo or reset, before which no button holds.
    voided_at: Revision,
    /// Those who were pinged and have not acted since.
    called: Seats,
    cards_made: CardId,
    deals: Vec<cards::OpenDeal>,
    votes: Vec<vote::Vote>,
    openings: Vec<substitutes::Opening>,
    /// The mark on the steps that were last undone.
    pub redo: Option<Revision>,
    unrated: Vec<summary::Unrated>,
    /// The seats that have put this game on a leaderboard.
    submitted: Seats,
    /// Time-outs since a person last moved.
    timeouts: u32,
    /// Whether the last move was a call to end the game, which no rule of play had ended.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    is_called_off: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    computers_rest_until: Option<Timestamp>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
struct SeatState {
    /// The oldest revision whose buttons for moves still hold.
    fresh_since: Revision,
    wait: Option<clocks::Wait>,
    tray: orders::Tray,
    #[serde(skip_serializing_if = "OffersMade::is_blank")]
    tact: OffersMade,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    #[default]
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
    pub shortest_clock: SignedDuration,
}

impl Table {
    /// Carries out all of a request, or none of it.
    pub fn handle(&mut self, actor: &Actor, request: Request, occasion: Occasion<'_>) -> Result<Answer, Refusal> {
        if self.is_halted && !matches!(request, Request::Admin { .. }) {
            return Err(Refusal::Halted);
        }
        self.change(occasion.now, |table| match request {
            Request::Claim(seat) => table.claim(actor, Some(seat)),
            Request::Join if table.is_import_lobby() => table.claim(actor, None),
            Request::Start if table.is_import_lobby() => table.go_on_from_import(actor),
            Request::Join => table.join(actor),
            Request::GiveUpSeat if table.state.status != Status::Lobby => table.give_up_seat(actor, occasion),
            Request::Leave | Request::GiveUpSeat => table.leave(actor),
            Request::Cancel => table.cancel(actor),
            Request::Set(options) => table.set(actor, &options, occasion),
            Request::AddComputer(name) => table.add_computer(actor, name.as_deref()),
            Request::AddLevel(level) => table.add_level(actor, level),
            Request::WakeComputers => table.wake_computers(actor),
            Request::RemoveComputer(name) => table.remove_computer(actor, &name),
            Request::Submit(name) => table.submit(actor, &name),
            Request::Start => table.start(actor, occasion),
            Request::Press(press) => table.press(actor, &press, occasion.now),
            Request::Undo => table.undo(actor, occasion),
            Request::TakeBack { reach, seen } => table.take_back(actor, reach, seen, occasion.past),
            Request::ProposeEnd => table.propose_end(actor, occasion),
            Request::Vote { card, agree } if table.has_opening(card) => table.answer_opening(actor, card, agree),
            Request::Vote { card, agree } => table.vote(actor, card, Ballot::from(agree), occasion),
            Request::VoteForComputer(card) => table.vote(actor, card, Ballot::Computer, occasion),
            Request::Note(notes) => table.keep_notes(actor, &notes),
            Request::Admin { deed, confirmed } => table.administer(actor, deed, confirmed, occasion),
        })
    }

    /// Runs `work` on a copy, and keeps the copy, with all that follows from it, unless the work is refused.
    fn change<T>(&mut self, now: Timestamp, work: impl FnOnce(&mut Self) -> Result<T, Refusal>) -> Result<T, Refusal> {
        let mut next = self.clone();
        let answer = work(&mut next)?;
        if next.changes.len() > self.changes.len() {
            next.play_on(now)?;
            if next.state.head != self.state.head {
                next.state.before = (next.state.voided_at == self.state.voided_at).then_some(self.state.head);
                next.follow_result(self);
            }
            next.follow_rest(self.changes.len(), now);
            next.follow_waits(now);
            next.call_newcomers(self);
            *self = next;
        }
        Ok(answer)
    }

    /// The game, unless it is over or has not begun.
    pub fn running(&self) -> Result<&dyn Match, Refusal> {
        match self.state.status {
            Status::Over => Err(Refusal::Over),
            _ => self.started(),
        }
    }

    /// The game, while moves can be made in it.
    pub fn in_play(&self) -> Result<&dyn Match, Refusal> {
        match self.running()? {
            _ if self.is_halted => Err(Refusal::Halted),
            _ if self.state.is_paused => Err(Refusal::Paused),
            game => Ok(game),
        }
    }

    /// The game, whether or not it is over.
    pub fn started(&self) -> Result<&dyn Match, Refusal> {
        match self.state.status {
            Status::Cancelled => Err(Refusal::Cancelled),
            Status::Lobby => Err(Refusal::NotStarted),
            _ => self.game.as_deref().ok_or(Refusal::NotStarted),
        }
    }

    /// Those who should move now.
    pub fn waiting(&self) -> Seats {
        self.in_play().map_or(Seats::NONE, Match::waiting)
    }

    fn advance(&mut self) -> Revision {
        self.state.revision += 1;
        self.state.revision
    }

    fn notify(&mut self, notice: Notice) {
        self.changes.push(Change::Notice(notice));
    }

    /// Has the channel show a change that the log does not tell.
    fn redraw(&mut self) {
        self.advance();
        self.notify(Notice::Redraw);
    }

    /// Adds lines without a number to the channel's log.
    fn announce(&mut self, lines: impl IntoIterator<Item = Text>) -> Revision {
        let (revision, lines) = (self.advance(), lines.into_iter().map(Line::public).collect());
        self.state.last_entry = None;
        self.notify(Notice::Entry(Entry { number: None, lines, revision }));
        revision
    }

    /// Pings whoever has something to do that they cannot know of.
    fn call_newcomers(&mut self, before: &Self) {
        let (waited, waiting) = (before.waiting(), self.waiting());
        // A person with two seats who goes on from one to the other is in mid-turn.
        let waited: Seats = waited.iter().flat_map(|seat| self.hand_of(seat).iter()).collect();
        let in_mid_turn = if self.users(waited).len() == 1 { waited } else { Seats::NONE };
        let on_deals = self.asked_on_deals_after(before.state.cards_made) - self.state.called - in_mid_turn;
        let owed = (waiting - waited) | on_deals | self.asked_in_votes_after(before.state.cards_made);
        let owed = owed - self.computers();
        self.state.called = (self.state.called | owed) & waiting;
        if !owed.is_empty() {
            self.notify(Notice::Call(owed));
        }
    }
}
