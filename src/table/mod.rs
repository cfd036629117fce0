//! One game with its people. It is pure: a table, a request and the time give an answer and changes to store.
//!
//! Each folder is a room with one subject, and owns that part of the state in a type with private fields. Those types
//! never see the [`Table`]. What needs several rooms at once is a function that is given the table, in the room whose
//! subject it is: a vote that opens a seat is in `consent/voting.rs`, and calls `seating/substitutes.rs`.

pub mod admin;
pub mod clocks;
pub mod consent;
pub mod history;
mod ids;
pub mod imagined;
mod journal;
pub mod panels;
pub mod play;
mod request;
pub mod results;
pub mod seating;
mod stored;
mod wording;

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

pub use admin::{AdminAction, AdminRecord};
pub use consent::{Question, QuestionId, QuestionKind};
pub use history::{
    Act, Bookmark, LogScope, LogWindow, Lookback, Maker, Moment, Past, PastBoard, Reach, Snapshot, Spot, Step, Stride,
    Target,
};
pub use ids::{GameId, LeagueId, LeagueTableId, Place, Revision, UserId};
pub use journal::{Change, Entry, Notice};
pub use panels::{Choice, Field, Gesture, ORDERS_PATH, Panel, PartialMove, Slot, Suggestion};
pub use request::{Actor, Answer, Press, Request, Stamp};
pub use seating::{Computer, FORGOTTEN, Guest, Person, Player, Settings};
pub use stored::{State, StoredTable};
pub use wording::{Refusal, result_of};

use self::clocks::{Clocks, Pings, TimeBanks};
use self::consent::{Ballot, OpenDeals, Openings, QuestionIds, Votes, voting};
use self::history::{Timeline, undo};
use self::journal::Journal;
use self::play::{Computers, Freshness, Receipts, StandingOrders};
use self::results::Eligibility;
use self::seating::{Roster, computers, import, invitations, lobby, substitutes};
use crate::game::{Editions, Listing, Match, Seat, Seats, Seed, Viewer};

#[derive(Clone)]
pub struct Table {
    pub id: GameId,
    pub place: Place,
    pub listing: &'static Listing,
    pub editions: Editions,
    /// `None` in a lobby, unless that is for an imported game.
    pub game: Option<Box<dyn Match>>,
    pub status: Status,
    pub is_paused: bool,
    /// A fault has stopped it, until an admin steps in.
    pub is_halted: bool,
    /// Its place in a league, if it was opened by one.
    pub league: Option<LeagueTableId>,

    pub settings: Settings,
    pub roster: Roster,
    pub journal: Journal,
    pub timeline: Timeline,
    pub clocks: Clocks,
    pub banks: TimeBanks,
    pub orders: StandingOrders,
    pings: Pings,
    freshness: Freshness,
    receipts: Receipts,
    computers: Computers,
    question_ids: QuestionIds,
    deals: OpenDeals,
    votes: Votes,
    openings: Openings,
    eligibility: Eligibility,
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
pub struct Context<'a> {
    pub now: Timestamp,
    /// As far back as [`history::lookback`] asks.
    pub past: &'a Past,
    pub fresh_seed: fn() -> Seed,
    pub shortest_clock: SignedDuration,
}

impl Table {
    /// Runs `work` on a copy of the table, and then all that follows from it. Returns the copy, unless nothing changed.
    ///
    /// Every change goes through here. Work that is refused may leave the copy half changed, since that is dropped.
    pub fn changed<T>(
        &self,
        now: Timestamp,
        work: impl FnOnce(&mut Self) -> Result<T, Refusal>,
    ) -> Result<(Option<Self>, T), Refusal> {
        let mut table = self.clone();
        clocks::charge_banks(&mut table, now);
        let answer = work(&mut table)?;
        if table.journal.changes().is_empty() {
            return Ok((None, answer));
        }
        play::automatic_moves(&mut table, now)?;
        table.journal.fold_duels();
        if table.timeline.head() != self.timeline.head() {
            let has_jumped = table.freshness.voided_at() != self.freshness.voided_at();
            table.timeline.mark_latest_moves((!has_jumped).then_some(self.timeline.head()));
            results::update(&mut table, self.status);
        }
        table.computers.update_rest(table.journal.changes(), now);
        clocks::update(&mut table, now);
        clocks::ping_newly_awaited(&mut table, self);
        Ok((Some(table), answer))
    }

    /// Hands a request to its room. It is work for [`Table::changed`].
    pub fn handle(&mut self, actor: &Actor, request: &Request, context: Context<'_>) -> Result<Answer, Refusal> {
        if let Some(answer) = self.receipts.answer_to(request, self.roster.seats_of(actor.person.id)) {
            return Ok(answer);
        }
        if self.is_halted && !matches!(request, Request::Admin { .. }) {
            return Err(Refusal::Halted);
        }
        let answer = match *request {
            Request::Join if self.is_import_lobby() => import::claim(self, actor, None),
            Request::Join => lobby::join(self, actor),
            Request::Claim(seat) => import::claim(self, actor, Some(seat)),
            Request::Invite(ref person) => invitations::invite(self, actor, person),
            Request::Remove(user) => lobby::remove_person(self, actor, user),
            Request::Leave => lobby::leave(self, actor),
            Request::GiveUpSeat | Request::Depart if self.status == Status::Lobby => lobby::leave(self, actor),
            Request::GiveUpSeat => substitutes::ask_to_leave(self, actor, None, context.now),
            Request::ConfirmLeaving { seen } => substitutes::ask_to_leave(self, actor, Some(seen), context.now),
            Request::Depart => substitutes::leave(self, actor, context.now),
            Request::Cancel => lobby::cancel(self, actor),
            Request::Set(ref options) => seating::change_options(self, actor, options, context),
            Request::AddComputer(ref name) => computers::add_named(self, actor, name.as_deref()),
            Request::AddLevel(level) => computers::add_of_level(self, actor, level),
            Request::RemoveComputer(ref name) => computers::remove(self, actor, name),
            Request::Start if self.is_import_lobby() => import::start(self, actor),
            Request::Start => seating::start(self, actor, context),
            Request::Note(ref notes) => seating::keep_notes(self, actor, notes),
            Request::Press(ref press) => play::press(self, actor, press, context.now),
            Request::Plan(seat, ref plan) => play::give_plan(self, actor, seat, plan, context.now),
            Request::WakeComputers => play::wake_computers(self, actor),
            Request::Undo => undo::undo(self, actor, context),
            Request::TakeBack { reach, seen } => history::take_back(self, actor, reach, seen, context.past),
            Request::ProposeEnd => voting::propose_end(self, actor, None, context),
            Request::ConfirmEnd { seen } => voting::propose_end(self, actor, Some(seen), context),
            Request::Vote { question, agree } if self.status == Status::Lobby => {
                invitations::answer(self, actor, question, agree)
            }
            Request::Vote { question, agree } if self.openings.find(question).is_some() => {
                substitutes::answer_opening(self, actor, question, agree)
            }
            Request::Vote { question, agree } => voting::vote(self, actor, question, Ballot::from(agree), context),
            Request::VoteForComputer(question) => voting::vote(self, actor, question, Ballot::Computer, context),
            Request::Submit(ref name) => results::submit(self, actor, name),
            Request::Admin { ref action, confirmed } => admin::administer(self, actor, action, confirmed, context),
        }?;
        seating::start_if_full(self, context)?;
        self.receipts.keep(request, &answer);
        Ok(answer)
    }

    /// The game, whether or not it is over.
    pub fn started(&self) -> Result<&dyn Match, Refusal> {
        match self.status {
            Status::Cancelled => Err(Refusal::Cancelled),
            Status::Lobby => Err(Refusal::NotStarted),
            _ => self.game.as_deref().ok_or(Refusal::NotStarted),
        }
    }

    /// The game, unless it is over or has not begun.
    pub fn running(&self) -> Result<&dyn Match, Refusal> {
        match self.status {
            Status::Over => Err(Refusal::Over),
            _ => self.started(),
        }
    }

    /// The game, while moves can be made in it.
    pub fn in_play(&self) -> Result<&dyn Match, Refusal> {
        match self.running()? {
            _ if self.is_halted => Err(Refusal::Halted),
            _ if self.is_paused => Err(Refusal::Paused),
            game => Ok(game),
        }
    }

    fn in_lobby(&self) -> Result<(), Refusal> {
        match self.status {
            Status::Lobby => Ok(()),
            Status::Running => Err(Refusal::Started),
            Status::Over => Err(Refusal::Over),
            Status::Cancelled => Err(Refusal::Cancelled),
        }
    }

    pub fn is_import_lobby(&self) -> bool {
        self.status == Status::Lobby && self.game.is_some()
    }

    /// The name that its host gave it, or else its title's.
    pub fn name(&self) -> &str {
        self.settings.publicity.name().unwrap_or(self.listing.about.name)
    }

    /// Whether anyone could sit down: in a lobby that is not full, or in a seat that is on offer.
    pub fn has_room(&self) -> bool {
        match self.status {
            Status::Lobby => lobby::free_seats(self) > 0,
            Status::Running => self.openings.offers_to_anyone(self.roster.seats()),
            Status::Over | Status::Cancelled => false,
        }
    }

    /// The seats that should move now.
    pub fn waiting(&self) -> Seats {
        self.in_play().map_or(Seats::NONE, Match::waiting)
    }

    /// Puts the game in another channel, and pings there those whom it waits for.
    fn move_to(&mut self, channel: u64) {
        self.place.channel = channel;
        self.journal.notify(Notice::Reminder(self.waiting()));
    }

    /// The person's seat. Of several, it is one that the game waits for.
    pub fn seat_of(&self, user: UserId) -> Option<Seat> {
        let held = self.roster.seats_of(user);
        (held & self.waiting()).first().or(held.first())
    }

    pub fn viewer(&self, user: UserId) -> Viewer {
        self.seat_of(user).map_or(Viewer::Public, Viewer::Seat)
    }

    fn seated(&self, actor: &Actor) -> Result<Seat, Refusal> {
        self.seat_of(actor.person.id).ok_or(Refusal::Spectator)
    }

    /// Refuses anyone but the host, an admin, and in the lobby of an imported game whoever imported it.
    /// A league's games have no host.
    fn hosted_by(&self, actor: &Actor) -> Result<(), Refusal> {
        if self.league.is_some() && !actor.is_admin {
            return Err(Refusal::NotAdmin);
        }
        let user = Some(actor.person.id);
        let is_importer = self.is_import_lobby() && self.roster.opened_by() == user;
        match self.roster.host_user() {
            host if host == user || is_importer || actor.is_admin => Ok(()),
            Some(_) => Err(Refusal::NotHost(self.roster.host())),
            None => Err(Refusal::Spectator),
        }
    }

    /// Words and draws all that the channel and the players would be sent, and tries a time-out's move for each seat
    /// that is waited for. A fault in the title panics here as it would there.
    pub fn try_out(&self) -> Result<(), Refusal> {
        results::summary(self);
        consent::questions(self);
        let Ok(game) = self.started() else { return Ok(()) };
        game.board(Viewer::Public);
        game.draw(None, Viewer::Public, 0);
        for seat in game.waiting().iter() {
            game.prompt(Viewer::Public);
            panels::prompt(self, seat);
            game.copy().play(seat, &game.harmless(seat))?;
        }
        Ok(())
    }
}
