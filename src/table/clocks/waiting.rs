//! What the clocks do to a table: pings, reminders, time-outs, and time that is given back.

use jiff::Timestamp;

use super::ClockOptions;
use super::stopwatches::Wait;
use crate::game::{Match, Seat, Seats};
use crate::table::consent::voting;
use crate::table::results::{Pace, note_pace};
use crate::table::seating::substitutes;
use crate::table::wording::clocks as says;
use crate::table::{Change, Maker, Notice, Refusal, Table, UserId, play};

/// The most harmless moves that one time-out plays to get a seat through its decision.
const MOST_TIMEOUT_MOVES: usize = 100;

/// Runs a stopwatch for each seat that is waited for, and ends the votes about players who have come back.
pub fn update(table: &mut Table, now: Timestamp) {
    let waiting = table.running().map_or(Seats::NONE, Match::waiting);
    table.clocks.run_for(waiting, &table.roster, now);
    if let Some(terms) = table.settings.clocks.bank.filter(|_| table.started().is_ok()) {
        table.banks.pay_increments(terms, table.roster.seats().len(), table.journal.last_number());
        table.banks.run_for(table.waiting() - table.roster.computers(), &table.roster, now);
    }
    table.votes.close_about(table.roster.seats() - table.clocks.vanished(), &mut table.journal);
}

/// Brings the time banks up to now, before a change. The time that a fault has stopped the game is not charged.
pub fn charge_banks(table: &mut Table, now: Timestamp) {
    if table.is_halted {
        table.banks.run_for(Seats::NONE, &table.roster, now);
    }
    table.banks.hold(now, now, &table.roster);
}

/// Stores what a person has used of their bank, so that new quiet hours do not count for time that has passed.
pub fn settle_bank(table: &mut Table, user: UserId) {
    if table.roster.seats_of(user).iter().any(|seat| table.banks.runs_out_at(seat, &table.roster).is_some()) {
        table.journal.push(Change::Private);
    }
}

/// A player's first move since a ping counts toward their pace.
pub fn note_answer(table: &mut Table, seat: Seat, now: Timestamp) {
    if let Some(time) = table.clocks.time_taken(seat, now).filter(|_| table.pings.is_outstanding(seat)) {
        note_pace(table, seat, Pace::Answer(time));
    }
}

/// Pings each seat that the game has just begun to wait for, and each that a new deal or vote asks.
pub fn ping_newly_awaited(table: &mut Table, before: &Table) {
    let roster = &table.roster;
    let waiting = table.waiting();
    // Moving from one's first seat to one's second earns no ping.
    let waited: Seats = before.waiting().iter().flat_map(|seat| roster.linked_to(seat).iter()).collect();
    // Nor does a deal that arises within the turn of the only person who was to move.
    let in_mid_turn = if roster.users(waited).len() == 1 { waited } else { Seats::NONE };
    let last_question = before.question_ids.last();
    let for_deals = table.pings.not_yet_pinged(table.deals.asked_after(last_question)) - in_mid_turn;
    let owed = ((waiting - waited) | for_deals | table.votes.asked_after(last_question)) - roster.computers();
    table.pings.add(owed, waiting);
    if !owed.is_empty() {
        table.journal.notify(Notice::Call(owed));
    }
}

/// Counts nothing from `from` to `to`, nor after that for a player who is away.
pub fn hold(table: &mut Table, from: Timestamp, to: Timestamp) {
    table.clocks.hold(from, to, table.is_paused, &table.roster);
    if !table.is_halted {
        table.banks.hold(from, to, &table.roster);
    }
}

/// Takes account of a change to a person's absence or quiet hours.
pub fn reschedule(table: &mut Table, user: UserId, now: Timestamp) {
    if !(table.roster.seats_of(user) & table.waiting()).is_empty() {
        hold(table, now, now);
        table.journal.redraw();
    } else if table.is_paused {
        table.journal.push(Change::Private);
    }
}

/// Nobody loses time by a change: every clock starts afresh, and so does a time bank with new terms.
pub fn set_options(table: &mut Table, options: ClockOptions, now: Timestamp) {
    if options.bank != table.settings.clocks.bank {
        table.banks.refill_all();
    }
    table.settings.clocks = options;
    table.clocks.restart(table.roster.seats());
    update(table, now);
    table.journal.announce([says::changed(&options.in_words())]);
}

/// The clock of a seat that is waited for.
pub fn wait_for(table: &Table, seat: Seat) -> Option<Wait> {
    table.clocks.wait(seat, deadline(table, seat), &table.roster)
}

/// When the longest of these seats' waits began.
pub fn waits_since(table: &Table, seats: Seats) -> Option<Timestamp> {
    seats.iter().filter_map(|seat| Some(table.clocks.wait(seat, None, &table.roster)?.since)).min()
}

fn deadline(table: &Table, seat: Seat) -> Option<Timestamp> {
    table.clocks.deadline(seat, table.settings.clocks, &table.banks, &table.roster)
}

fn next_reminder(table: &Table, seat: Seat) -> Option<Timestamp> {
    table.clocks.next_reminder(seat, table.settings.clocks, &table.roster)
}

/// When [`tick`] next has something to do.
pub fn next_due(table: &Table) -> Option<Timestamp> {
    let of_seats = table.waiting().iter().flat_map(|seat| [deadline(table, seat), next_reminder(table, seat)]);
    of_seats.chain([play::computers_rest_until(table)]).flatten().min()
}

/// Plays for those whose time is up, and reminds those whose reminder is due.
pub fn tick(table: &mut Table, now: Timestamp) -> Result<(), Refusal> {
    let is_due = |time: Option<Timestamp>| time.is_some_and(|time| time <= now);
    // Even with nothing due, the table is stored with the time that it has been given back.
    table.journal.push(Change::Private);
    if is_due(table.computers.rest_until()) {
        table.computers.wake();
        table.journal.redraw();
    }
    for seat in table.waiting().iter() {
        if is_due(deadline(table, seat)) {
            time_out(table, seat, now)?;
        }
    }
    let has_done_nothing = table.journal.changes().len() == 1;
    if has_done_nothing && table.settings.clocks.has_deadlines() {
        // Time was given back, so the deadline that the prompt shows is no longer the true one.
        table.journal.redraw();
    }
    let due: Seats = table.waiting().iter().filter(|&seat| is_due(next_reminder(table, seat))).collect();
    if !due.is_empty() {
        remind(table, due, now);
    }
    Ok(())
}

fn time_out(table: &mut Table, seat: Seat, now: Timestamp) -> Result<(), Refusal> {
    note_pace(table, seat, Pace::TimeOut);
    table.banks.note_decision(seat);
    if table.settings.clocks.seats_a_computer && !table.roster.is_last_person(seat) {
        return substitutes::stand_in(table, seat, says::time_ran_out(seat));
    }
    for _ in 0..MOST_TIMEOUT_MOVES {
        if !table.waiting().contains(seat) {
            break;
        }
        let notation = table.in_play()?.harmless(seat);
        if play::make_move(table, seat, &notation, Maker::Timeout, now)?.moved_on.contains(seat) {
            break;
        }
    }
    table.clocks.note_timeout(seat);
    play::automatic_moves(table, now)?;
    // They are not watching, so if the next decision is theirs too, they need a ping for it.
    table.journal.notify(Notice::Break);
    table.journal.notify(Notice::Call(Seats::only(seat) & table.waiting()));
    Ok(())
}

/// For someone who has had every reminder, the others get a vote instead.
fn remind(table: &mut Table, due: Seats, now: Timestamp) {
    table.clocks.note_reminders(due, now);
    let vanished = due & table.clocks.vanished();
    let present = table.roster.seats() - table.clocks.silent();
    for seat in vanished.iter() {
        voting::propose_about_vanished(table, seat, present);
    }
    for seat in (due - vanished).iter() {
        note_pace(table, seat, Pace::Reminder);
    }
    table.journal.redraw();
    if due != vanished {
        table.journal.notify(Notice::Reminder(due - vanished));
    }
}
