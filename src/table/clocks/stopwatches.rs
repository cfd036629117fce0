//! A stopwatch on each decision that is waited for.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::{ClockOptions, TimeBanks};
use crate::game::{Seat, Seats};
use crate::table::seating::Roster;
use crate::table::stored::BySeat;

const MOST_REMINDERS: u8 = 3;
/// After this many in a row the limit is off until someone moves, or a deserted game could play itself for ever.
const MOST_TIMEOUTS: u32 = 50;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Clocks {
    /// Time-outs since a person last moved.
    timeouts: u32,
    /// `None` for a seat that is not waited for.
    #[serde(skip)]
    stopwatches: Vec<Option<Stopwatch>>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Stopwatch {
    since: Timestamp,
    /// What it had counted when it was last stopped.
    banked: SignedDuration,
    /// When it runs again, which is in the future while the player is away.
    runs_from: Timestamp,
    /// What it had counted at the last reminder, or when the player last made a move.
    #[serde(rename = "nudged_at")]
    reminded_at: SignedDuration,
    /// One more than the most means that the others have been offered a vote.
    reminders: u8,
}

/// What a prompt tells of a seat's clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wait {
    pub since: Timestamp,
    pub deadline: Option<Timestamp>,
    pub away_until: Option<Timestamp>,
    pub reminders: u8,
}

impl Stopwatch {
    fn counted(&self, now: Timestamp) -> SignedDuration {
        self.banked + now.duration_since(self.runs_from).max(SignedDuration::ZERO)
    }

    /// When it will have counted this much.
    fn reaches(&self, count: SignedDuration) -> Timestamp {
        self.runs_from.saturating_add((count - self.banked).max(SignedDuration::ZERO)).unwrap_or(Timestamp::MAX)
    }
}

impl BySeat for Clocks {
    type Part = Option<Stopwatch>;

    fn parts(&mut self) -> &mut Vec<Self::Part> {
        &mut self.stopwatches
    }
}

/// `now`, or the end of the player's absence.
pub(super) fn back_at(roster: &Roster, seat: Seat, now: Timestamp) -> Timestamp {
    roster.player(seat).profile.away_until.map_or(now, |until| until.max(now))
}

impl Clocks {
    fn each_mut(&mut self) -> impl Iterator<Item = (Seat, &mut Option<Stopwatch>)> {
        self.stopwatches.iter_mut().enumerate().map(|(index, stopwatch)| (Seat::from_index(index), stopwatch))
    }

    /// The stopwatches of those of these seats that have one.
    fn running_mut(&mut self, seats: Seats) -> impl Iterator<Item = (Seat, &mut Stopwatch)> {
        let of_seats = self.each_mut().filter(move |(seat, _)| seats.contains(*seat));
        of_seats.filter_map(|(seat, stopwatch)| Some((seat, stopwatch.as_mut()?)))
    }

    fn stopwatch(&self, seat: Seat) -> Option<&Stopwatch> {
        self.stopwatches.get(seat.index())?.as_ref()
    }

    fn reminded_at_least(&self, times: u8) -> Seats {
        let is_meant = |&seat: &Seat| self.stopwatch(seat).is_some_and(|stopwatch| stopwatch.reminders >= times);
        Seats::all(self.stopwatches.len()).iter().filter(is_meant).collect()
    }

    /// Those who have had every reminder.
    pub(super) fn silent(&self) -> Seats {
        self.reminded_at_least(MOST_REMINDERS)
    }

    /// Those who have not answered the last reminder either.
    pub(super) fn vanished(&self) -> Seats {
        self.reminded_at_least(MOST_REMINDERS + 1)
    }

    /// Starts a stopwatch for each of these seats that has none, and drops those of the others.
    pub(super) fn run_for(&mut self, waiting: Seats, roster: &Roster, now: Timestamp) {
        for (seat, stopwatch) in self.each_mut() {
            let zero = SignedDuration::ZERO;
            let runs_from = back_at(roster, seat, now);
            let fresh = Stopwatch { since: now, banked: zero, runs_from, reminded_at: zero, reminders: 0 };
            *stopwatch = waiting.contains(seat).then(|| stopwatch.unwrap_or(fresh));
        }
    }

    /// Each of these seats gets a new stopwatch, if it is still waited for at the end of the change.
    pub(in crate::table) fn restart(&mut self, seats: Seats) {
        for (_, stopwatch) in self.each_mut().filter(|(seat, _)| seats.contains(*seat)) {
            *stopwatch = None;
        }
    }

    /// The holder of these seats has moved, so their reminders start again, even within one decision.
    pub(in crate::table) fn note_present(&mut self, seats: Seats, now: Timestamp) {
        self.timeouts = 0;
        for (_, stopwatch) in self.running_mut(seats) {
            stopwatch.reminded_at = stopwatch.counted(now);
            stopwatch.reminders = 0;
        }
    }

    pub(super) fn note_timeout(&mut self, seat: Seat) {
        self.restart(Seats::only(seat));
        self.timeouts += 1;
    }

    pub(super) fn note_reminders(&mut self, seats: Seats, now: Timestamp) {
        for (_, stopwatch) in self.running_mut(seats) {
            stopwatch.reminded_at = stopwatch.counted(now);
            stopwatch.reminders += 1;
        }
    }

    /// Stops each stopwatch at `from`, unless a pause had stopped it already, and starts it again at `to` or when its
    /// player is back.
    pub(super) fn hold(&mut self, from: Timestamp, to: Timestamp, is_paused: bool, roster: &Roster) {
        for (seat, stopwatch) in self.running_mut(roster.seats()) {
            if !is_paused {
                stopwatch.banked = stopwatch.counted(from);
            }
            stopwatch.runs_from = back_at(roster, seat, to);
        }
    }

    /// How long the seat has had for its decision, without absences, pauses and outages.
    pub(super) fn time_taken(&self, seat: Seat, now: Timestamp) -> Option<SignedDuration> {
        Some(self.stopwatch(seat)?.counted(now))
    }

    /// The limit or the end of the time bank, whichever comes first.
    pub(super) fn deadline(
        &self,
        seat: Seat,
        options: ClockOptions,
        banks: &TimeBanks,
        roster: &Roster,
    ) -> Option<Timestamp> {
        let player = roster.player(seat);
        let stopwatch = self.stopwatch(seat).filter(|_| self.timeouts < MOST_TIMEOUTS && player.computer.is_none())?;
        let by_limit = options.limit.map(|limit| player.profile.first_waking(stopwatch.reaches(limit)));
        by_limit.into_iter().chain(banks.runs_out_at(seat, roster)).min()
    }

    pub(super) fn next_reminder(&self, seat: Seat, options: ClockOptions, roster: &Roster) -> Option<Timestamp> {
        let player = roster.player(seat);
        let stopwatch = self.stopwatch(seat).filter(|it| it.reminders <= MOST_REMINDERS && player.user.is_some())?;
        Some(player.profile.first_waking(stopwatch.reaches(stopwatch.reminded_at + options.remind?)))
    }

    pub(super) fn wait(&self, seat: Seat, deadline: Option<Timestamp>, roster: &Roster) -> Option<Wait> {
        let stopwatch = self.stopwatch(seat)?;
        Some(Wait {
            since: stopwatch.since,
            deadline,
            away_until: roster.player(seat).profile.away_until.filter(|&until| until == stopwatch.runs_from),
            reminders: stopwatch.reminders.min(MOST_REMINDERS),
        })
    }
}
