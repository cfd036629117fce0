//! How long each seat has been waited for, and the reminders and time-outs that follow.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::timing::Clocks;
use super::{Change, Maker, Notice, Refusal, Table, UserId};
use crate::game::{Match, Seat, Seats, text};

const MOST_REMINDERS: u8 = 3;
/// After this many in a row the limit rests until someone moves, or a deserted game could play itself for ever.
const MOST_TIMEOUTS: u32 = 50;
/// The most harmless moves that one time-out plays to get a seat through its decision.
const MOST_TIMEOUT_MOVES: usize = 100;

/// A stopwatch on one decision.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Wait {
    since: Timestamp,
    /// What it had counted when it was last stopped.
    banked: SignedDuration,
    /// When it runs again, which is in the future while the player is away.
    runs_from: Timestamp,
    /// What it had counted at the last reminder, or when the player last showed up.
    nudged_at: SignedDuration,
    /// One more than the most means that the others have been offered a vote.
    reminders: u8,
}

impl Wait {
    fn counted(&self, now: Timestamp) -> SignedDuration {
        self.banked + now.duration_since(self.runs_from).max(SignedDuration::ZERO)
    }

    fn reaches(&self, count: SignedDuration) -> Timestamp {
        self.runs_from.saturating_add((count - self.banked).max(SignedDuration::ZERO)).unwrap_or(Timestamp::MAX)
    }
}

/// What a prompt tells of a seat's clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Waiting {
    pub since: Timestamp,
    pub deadline: Option<Timestamp>,
    pub away_until: Option<Timestamp>,
    pub reminders: u8,
}

impl Table {
    fn wait(&self, seat: Seat) -> Option<&Wait> {
        self.state.seats.get(seat.index())?.wait.as_ref().filter(|_| !self.state.is_paused)
    }

    fn back_at(&self, seat: Seat, now: Timestamp) -> Timestamp {
        self.players[seat.index()].profile.away_until.map_or(now, |until| until.max(now))
    }

    /// Starts a clock for each seat that has come to be waited for, and drops the others.
    pub(super) fn follow_waits(&mut self, now: Timestamp) {
        let waiting = self.running().map_or(Seats::NONE, Match::waiting);
        for seat in Seats::all(self.state.seats.len()).iter() {
            let (runs_from, zero) = (self.back_at(seat, now), SignedDuration::ZERO);
            let fresh = Wait { since: now, banked: zero, runs_from, nudged_at: zero, reminders: 0 };
            let wait = &mut self.state.seats[seat.index()].wait;
            *wait = waiting.contains(seat).then(|| wait.unwrap_or(fresh));
        }
        let is_missed =
            |&seat: &Seat| self.state.seats[seat.index()].wait.is_some_and(|wait| wait.reminders > MOST_REMINDERS);
        self.close_votes_about(self.seats() - waiting.iter().filter(is_missed).collect());
    }

    /// A new decision gets a new clock. A player who shows up within one is not counted as missing.
    pub(super) fn note_move(&mut self, seat: Seat, maker: Maker, moved_on: Seats, now: Timestamp) {
        for seat in moved_on.iter() {
            self.state.seats[seat.index()].wait = None;
        }
        if maker == Maker::Player {
            self.state.timeouts = 0;
            for seat in self.hand_of(seat).iter() {
                self.state.called.remove(seat);
                if let Some(wait) = &mut self.state.seats[seat.index()].wait {
                    (wait.nudged_at, wait.reminders) = (wait.counted(now), 0);
                }
            }
        }
    }

    /// Counts nothing from `from` to `to`, nor after that for a player who is away.
    pub fn hold_clocks(&mut self, from: Timestamp, to: Timestamp) {
        for seat in Seats::all(self.state.seats.len()).iter() {
            let runs_from = self.back_at(seat, to);
            if let Some(wait) = &mut self.state.seats[seat.index()].wait {
                let counted = if self.state.is_paused { wait.banked } else { wait.counted(from) };
                (wait.banked, wait.runs_from) = (counted, runs_from);
            }
        }
    }

    /// Takes account of a change to a person's absence or quiet hours.
    pub fn reschedule(&mut self, user: UserId, now: Timestamp) {
        if !(self.seats_of(user) & self.waiting()).is_empty() {
            self.hold_clocks(now, now);
            self.redraw();
        } else if self.state.is_paused {
            self.changes.push(Change::Private);
        }
    }

    /// Nobody loses time by a change: every clock starts afresh.
    pub(super) fn set_clocks(&mut self, clocks: Clocks, now: Timestamp) {
        self.state.settings.clocks = clocks;
        self.state.seats.iter_mut().for_each(|seat| seat.wait = None);
        self.follow_waits(now);
        self.announce([text!("The clocks are changed. {}.", clocks.in_words().join(". "))]);
    }

    fn deadline(&self, seat: Seat) -> Option<Timestamp> {
        let limit = self.state.settings.clocks.limit.filter(|_| self.state.timeouts < MOST_TIMEOUTS)?;
        let due = self.wait(seat).filter(|_| !self.computers().contains(seat))?.reaches(limit);
        Some(self.players[seat.index()].profile.first_waking(due))
    }

    fn next_reminder(&self, seat: Seat) -> Option<Timestamp> {
        let player = &self.players[seat.index()];
        let wait = self.wait(seat).filter(|wait| wait.reminders <= MOST_REMINDERS && player.user.is_some())?;
        Some(player.profile.first_waking(wait.reaches(wait.nudged_at + self.state.settings.clocks.remind?)))
    }

    /// When [`Table::tick`] next has something to do.
    pub fn due(&self) -> Option<Timestamp> {
        let clocks = self.waiting().iter().flat_map(|seat| [self.deadline(seat), self.next_reminder(seat)]);
        clocks.chain([self.computers_rest_until()]).flatten().min()
    }

    pub fn waiting_for(&self, seat: Seat) -> Option<Waiting> {
        let wait = self.wait(seat)?;
        let away_until = self.players[seat.index()].profile.away_until.filter(|&until| until == wait.runs_from);
        let reminders = wait.reminders.min(MOST_REMINDERS);
        Some(Waiting { since: wait.since, deadline: self.deadline(seat), away_until, reminders })
    }

    /// Plays for those whose time is up, and reminds those whose reminder is due.
    pub fn tick(&mut self, now: Timestamp) -> Result<(), Refusal> {
        let is_due = |time: Option<Timestamp>| time.is_some_and(|time| time <= now);
        self.change(now, |table| {
            // Even with nothing due, it is stored with the time that it has been given back.
            table.changes.push(Change::Private);
            if is_due(table.state.computers_rest_until) {
                table.state.computers_rest_until = None;
                table.redraw();
            }
            for seat in table.waiting().iter() {
                if is_due(table.deadline(seat)) {
                    table.time_out(seat, now)?;
                }
            }
            if table.changes.len() == 1 && table.state.settings.clocks.limit.is_some() {
                // Time was given back, so the deadline that the prompt shows is no longer the true one.
                table.redraw();
            }
            let due = table.waiting().iter().filter(|&seat| is_due(table.next_reminder(seat))).collect();
            table.remind(due, now);
            Ok(())
        })
    }

    fn time_out(&mut self, seat: Seat, now: Timestamp) -> Result<(), Refusal> {
        if self.state.settings.clocks.seats_a_computer && self.check_a_person_stays_beside(seat).is_ok() {
            return self.stand_in_for(seat, text!("Time ran out for {seat}."));
        }
        for _ in 0..MOST_TIMEOUT_MOVES {
            if !self.waiting().contains(seat) {
                break;
            }
            let notation = self.in_play()?.harmless(seat);
            if self.play(seat, &notation, Maker::Timeout, now)?.1.contains(seat) {
                break;
            }
        }
        self.state.seats[seat.index()].wait = None;
        self.state.timeouts += 1;
        self.play_on(now)?;
        // They are not here, so if the next decision is theirs too, they need telling, however soon it comes.
        self.notify(Notice::Break);
        self.notify(Notice::Call(Seats::only(seat) & self.waiting()));
        Ok(())
    }

    fn remind(&mut self, due: Seats, now: Timestamp) {
        if due.is_empty() {
            return;
        }
        let (mut reminded, mut vanished) = (Seats::NONE, Seats::NONE);
        for seat in due.iter() {
            if let Some(wait) = &mut self.state.seats[seat.index()].wait {
                (wait.nudged_at, wait.reminders) = (wait.counted(now), wait.reminders + 1);
                if wait.reminders > MOST_REMINDERS { &mut vanished } else { &mut reminded }.insert(seat);
            }
        }
        let is_silent = |seat: &Seat| self.wait(*seat).is_some_and(|wait| wait.reminders >= MOST_REMINDERS);
        let present = self.seats() - self.seats().iter().filter(is_silent).collect();
        for seat in vanished.iter() {
            self.propose_about_vanished(seat, present);
        }
        self.redraw();
        if !reminded.is_empty() {
            self.notify(Notice::Reminder(reminded));
        }
    }
}
