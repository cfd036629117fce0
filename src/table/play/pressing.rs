//! A press or a typed move: whose it is, whether it is stale, and whether it opens a panel, plays or gives an order.

use jiff::Timestamp;

use super::moves::make_move_unless_risky;
use super::{automatic_moves, make_move};
use crate::game::{Order, Orderable, Path, Seat, Shortcut, Text, Viewer};
use crate::table::panels::{self, Intent, Selection, Stage};
use crate::table::wording::play as says;
use crate::table::{Actor, Answer, Change, Gesture, Maker, ORDERS_PATH, Press, Refusal, Stamp, Table};

/// The most moves of one request.
const LONGEST_LIST: usize = 30;

pub fn press(table: &mut Table, actor: &Actor, press: &Press, now: Timestamp) -> Result<Answer, Refusal> {
    table.in_play()?;
    let first = table.seated(actor)?;
    let held = table.roster.seats_of(actor.person.id);
    match press.seat {
        Some(owner) if !held.contains(owner) => Err(Refusal::NotYours(owner)),
        Some(owner) => press_as(table, owner, press, now),
        None if held.len() == 1 => press_as(table, first, press, now),
        // A button for anyone serves whichever of a person's seats it works for. A try that fails must leave no trace.
        None => {
            let attempt = |seat: Seat| {
                let mut copy = table.clone();
                press_as(&mut copy, seat, press, now).map(|answer| (copy, answer))
            };
            let mut others = held.iter().filter(|&seat| seat != first);
            let (changed, answer) =
                attempt(first).or_else(|why| others.find_map(|seat| attempt(seat).ok()).ok_or(why))?;
            *table = changed;
            Ok(answer)
        }
    }
}

fn press_as(table: &mut Table, seat: Seat, press: &Press, now: Timestamp) -> Result<Answer, Refusal> {
    check_fresh(table, seat, press)?;
    let choices = panels::choices(table, seat)?;
    let (selection, stage) = match choices.read(&press.gesture)? {
        Intent::Open(path) => return choices.open(&path).map(Answer::Panel),
        Intent::AskAmount(path) => return choices.field(&path).map(Answer::Field),
        Intent::Withdraw(fingerprint) => return withdraw_order(table, seat, &fingerprint),
        Intent::Choose(selection, stage) => (selection, stage),
    };
    let is_a_move_in_turn = table.waiting().contains(seat) && !matches!(selection, Selection::Order { .. });
    let lesson = table.in_play()?.lesson(seat).filter(|_| is_a_move_in_turn);
    let mut said = Vec::new();
    let mut then = Path::new();
    match (&selection, stage) {
        // The commonest case. Playing the move tells whether it needs confirming, so it is played only once.
        (Selection::Moves(moves), Stage::Play) if moves.len() == 1 => {
            if make_move_unless_risky(table, seat, &moves[0], now)?.is_none() {
                return Ok(Answer::Panel(panels::choices(table, seat)?.review(&selection)?.panel));
            }
        }
        (_, Stage::Review) => return Ok(Answer::Panel(choices.review(&selection)?.panel)),
        (_, Stage::Play)
            if let review = choices.review(&selection)?
                && review.must_confirm =>
        {
            return Ok(Answer::Panel(review.panel));
        }
        (Selection::Moves(moves), _) => play_all(table, seat, moves, now)?,
        (Selection::Shortcut(shortcut), _) => play_shortcut(table, seat, shortcut, now)?,
        (Selection::Order { order, .. }, _) => {
            said = give_order(table, seat, order)?;
            then.clone_from(&order.then);
        }
    }
    automatic_moves(table, now)?;
    table.journal.fold_duels();
    Ok(Answer::Played { seat, said, entries: table.journal.new_entries(Viewer::Seat(seat)), then, lesson })
}

fn check_fresh(table: &Table, seat: Seat, press: &Press) -> Result<(), Refusal> {
    match press.stamp {
        // It opens the prompt, which is what a stale press would get anyway.
        _ if press.gesture == Gesture::Open(Path::new()) => Ok(()),
        Stamp::Revision(made_at)
            if !table.freshness.holds(seat, press.gesture.subject(), made_at, table.journal.revision()) =>
        {
            Err(Refusal::Stale)
        }
        Stamp::Question(question) if !table.deals.has(question) => Err(Refusal::Settled),
        _ => Ok(()),
    }
}

fn play_all(table: &mut Table, seat: Seat, moves: &[String], now: Timestamp) -> Result<(), Refusal> {
    if moves.len() > LONGEST_LIST {
        return Err(Refusal::ListTooLong(LONGEST_LIST));
    }
    let mut has_revealed = false;
    for typed in moves {
        // Otherwise the refusal of a later move would tell what an earlier one drew, with nothing played.
        if has_revealed {
            return Err(Refusal::ListGoesPastAReveal);
        }
        has_revealed = make_move(table, seat, typed, Maker::Player, now)?.step.reveals();
    }
    Ok(())
}

fn play_shortcut(table: &mut Table, seat: Seat, shortcut: &Shortcut, now: Timestamp) -> Result<(), Refusal> {
    let mut has_revealed = false;
    for typed in &shortcut.moves {
        match make_move(table, seat, typed, Maker::Player, now) {
            Ok(made) => has_revealed |= made.step.reveals(),
            // What has come to light must stay played.
            Err(_) if has_revealed => break,
            Err(refusal) => return Err(refusal),
        }
    }
    Ok(())
}

/// Returns what to tell its owner.
fn give_order(table: &mut Table, seat: Seat, given: &Orderable<Order>) -> Result<Vec<Text>, Refusal> {
    let game = table.game.as_deref().ok_or(Refusal::NotStarted)?;
    let mut said: Vec<Text> = game.describe(&given.order).iter().map(says::order_given).collect();
    // An order that is built over several panels tells its details on the last.
    if given.then.is_empty() {
        said.extend(given.preview.details.iter().cloned());
    }
    table.orders.give(seat, given.order.clone(), game, table.journal.revision());
    table.journal.push(Change::Private);
    Ok(said)
}

fn withdraw_order(table: &mut Table, seat: Seat, fingerprint: &str) -> Result<Answer, Refusal> {
    table.orders.withdraw(seat, fingerprint, table.journal.revision())?;
    table.journal.push(Change::Private);
    Ok(Answer::without_a_move(seat, vec![says::ORDER_WITHDRAWN.into()], ORDERS_PATH.into()))
}
