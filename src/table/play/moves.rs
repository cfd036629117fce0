//! The one way in which a move is made, whoever or whatever chose it.

use jiff::Timestamp;

use crate::game::{Line, Match, Order, Played, Seat, Seats, Text};
use crate::table::wording::play as says;
use crate::table::{Act, Maker, Notice, Refusal, Status, Step, Table, clocks, history, panels};

pub struct Made {
    pub step: Step,
    /// The seats that face another decision after it.
    pub moved_on: Seats,
}

pub fn make_move(table: &mut Table, seat: Seat, typed: &str, maker: Maker, now: Timestamp) -> Result<Made, Refusal> {
    let play = |game: &mut dyn Match, orders: &mut [Vec<Order>]| game.play_among(seat, typed, orders).map(Some);
    make_move_by(table, seat, typed, maker, now, play).map(|made| made.expect("this way of playing never declines"))
}

/// Makes a player's move, unless they must see its preview first. Then it returns `None`, and nothing has changed.
pub(super) fn make_move_unless_risky(
    table: &mut Table,
    seat: Seat,
    typed: &str,
    now: Timestamp,
) -> Result<Option<Made>, Refusal> {
    make_move_by(table, seat, typed, Maker::Player, now, |game, orders| game.play_unless_risky(seat, typed, orders))
}

/// `play` changes the position and the orders only if it returns a move.
fn make_move_by(
    table: &mut Table,
    seat: Seat,
    typed: &str,
    maker: Maker,
    now: Timestamp,
    play: impl FnOnce(&mut dyn Match, &mut [Vec<Order>]) -> Result<Option<Played>, Text>,
) -> Result<Option<Made>, Refusal> {
    // A computer that will think for this seat must not repeat its offers.
    let has_computer = (table.roster.computers() | panels::hinted(table)).contains(seat);
    let game = table.in_play()?;
    if table.league.is_some() && game.is_call_to_end(typed) {
        return Err(Refusal::NoCallToEndInALeague);
    }
    let offer = if has_computer { game.proposal(seat, typed) } else { None };
    let figures_before = history::own_figures(game, seat);
    let orders_before = table.orders.all();
    let mut orders = orders_before.clone();
    let game = table.game.as_deref_mut().ok_or(Refusal::NotStarted)?;
    let Some(Played { notation, mut lines, moved_on, dropped, early_call }) = play(game, &mut orders)? else {
        return Ok(None);
    };
    let game = table.game.take().ok_or(Refusal::NotStarted)?;

    if let Some(note) = says::made_by(maker, seat) {
        let clauses = lines.iter().take_while(|line| line.clause_of(seat).is_some()).count();
        // The channel has just been told what the admin did.
        let note = if maker == Maker::Admin { Line::public(note).in_brief("") } else { Line::public(note) };
        lines.insert(clauses.max(1).min(lines.len()), note);
    }
    let is_call_to_end = game.is_call_to_end(&notation);
    if is_call_to_end && !game.waiting().is_empty() && table.roster.has_computer_of_a_level() {
        lines.push(Line::public(says::COMPUTERS_NEVER_END.into()));
    }
    if !game.is_in_mid_turn(seat) && (moved_on.contains(seat) || !game.waiting().contains(seat)) {
        table.banks.note_decision(seat);
    }
    let act = Act::Move { seat, notation, maker, orders_before };
    let step = history::take_move(table, game, act, lines, figures_before, now);

    let movers_seats = table.roster.linked_to(seat);
    table.eligibility.note_move(is_call_to_end && table.status == Status::Over);
    table.orders.update(orders, dropped, step.revision);
    table.freshness.renew(moved_on | movers_seats, step.revision);
    if maker == Maker::Player {
        clocks::note_answer(table, seat, now);
        table.clocks.note_present(movers_seats, now);
        table.pings.answered_by(movers_seats);
    }
    table.clocks.restart(moved_on);
    if let Some(offer) = offer {
        table.computers.note_offer(seat, offer);
    }
    table.votes.update_after_move(&step, &table.roster, &mut table.journal);
    let wanted = early_call & table.roster.seats_where(|player| player.profile.wants_early_call);
    if !wanted.is_empty() {
        table.journal.notify(Notice::EarlyCall(wanted));
    }
    Ok(Some(Made { step, moved_on }))
}
