//! Answers left early, and the move for a time-out.

use super::{Acquire, TITLE, arranged, chain, say, seat};
use crate::game::{Orders, Seats};
use crate::titles::acquire::rules::moves::Move;
use crate::titles::suite::order_runner::OrderRunner;

/// Tower has just taken Luxor, of which the seats hold 4, 5 and 1. The bank has 2 Tower.
fn merger() -> OrderRunner<'static, Acquire> {
    let table = arranged(4, "LL.TTT").hand(1, "3A").shares('L', &[4, 5, 1]).shares('T', &[0, 0, 0, 23]);
    let mut runner = OrderRunner::new(&**TITLE, 4, table);
    runner.play(seat(1), Move::Place("3A".parse().unwrap()));
    runner
}

#[test]
fn a_merger_calls_the_holders_who_are_not_yet_asked() {
    let runner = merger();
    assert_eq!(runner.called, Seats::only(seat(2)) | Seats::only(seat(3)));
    assert_eq!(runner.paths(seat(3)), ["+answer1 Luxor 0sell", "+answer1 Luxor 0hold"]);
    assert!(runner.paths(seat(4)).is_empty());
}

#[test]
fn answers_wait_for_their_place_and_end_with_it() {
    let mut runner = merger();
    runner.give(seat(2), "+answer1 Luxor 2sell", None).unwrap();
    runner.give(seat(3), "+answer1 Luxor 0sell", None).unwrap();
    runner.give(seat(3), "+answer1 Luxor 0hold", None).unwrap();
    assert!(runner.fired.is_empty());
    runner.play(seat(1), Move::Hold);
    let fired: Vec<_> = runner.fired.iter().map(|fired| (fired.seat.number(), fired.chosen)).collect();
    assert_eq!(fired, [(2, Move::Trade(2)), (2, Move::Sell(1)), (3, Move::Hold)]);
    assert!(runner.held(seat(2)).is_empty() && runner.held(seat(3)).is_empty() && runner.told.is_empty());
}

#[test]
fn an_answer_is_dropped_not_bent_when_the_bank_runs_short() {
    let mut runner = merger();
    runner.give(seat(2), "+answer1 Luxor 2sell", None).unwrap();
    runner.play(seat(1), Move::Trade(1));
    runner.play(seat(1), Move::Hold);
    let why = "Your answer for Luxor was dropped: it trades for 2 Tower, and the bank has 1 left.";
    assert_eq!((runner.told[0].0, say(&runner.told[0].1).as_str()), (seat(2), why));
    assert_eq!(runner.position[seat(2)].shares[chain('L')], 5);
}

#[test]
fn a_time_out_places_the_tile_that_changes_least() {
    let harmless = |hand| TITLE.harmless(&arranged(2, "LL.TT.o").hand(1, hand), seat(1));
    assert_eq!(harmless("1B 3A 8A 9G"), Move::Place("9G".parse().unwrap()));
    assert_eq!(harmless("3A 4B 8A"), Move::Place("4B".parse().unwrap()));
}
