//! Answers left early, and the move for a time-out.

use super::{Acquire, TITLE, arranged, chain, say, seat};
use crate::game::{Orders, Seats};
use crate::titles::acquire::moves::Move;
use crate::titles::suite::clerk::Clerk;

/// Tower has just taken Luxor, of which the seats hold 4, 5 and 1. The bank has 2 Tower.
fn merger() -> Clerk<'static, Acquire> {
    let table = arranged(4, "LL.TTT").hand(1, "3A").shares('L', &[4, 5, 1]).shares('T', &[0, 0, 0, 23]);
    let mut clerk = Clerk::new(&**TITLE, 4, table);
    clerk.play(seat(1), Move::Place("3A".parse().unwrap()));
    clerk
}

#[test]
fn a_merger_calls_the_holders_who_are_not_yet_asked() {
    let clerk = merger();
    assert_eq!(clerk.called, Seats::only(seat(2)) | Seats::only(seat(3)));
    assert_eq!(clerk.paths(seat(3)), ["+answer1 Luxor 0sell", "+answer1 Luxor 0hold"]);
    assert!(clerk.paths(seat(4)).is_empty());
}

#[test]
fn answers_wait_for_their_place_and_end_with_it() {
    let mut clerk = merger();
    clerk.give(seat(2), "+answer1 Luxor 2sell", None).unwrap();
    clerk.give(seat(3), "+answer1 Luxor 0sell", None).unwrap();
    clerk.give(seat(3), "+answer1 Luxor 0hold", None).unwrap();
    assert!(clerk.fired.is_empty());
    clerk.play(seat(1), Move::Hold);
    let fired: Vec<_> = clerk.fired.iter().map(|fired| (fired.seat.number(), fired.chosen)).collect();
    assert_eq!(fired, [(2, Move::Trade(2)), (2, Move::Sell(1)), (3, Move::Hold)]);
    assert!(clerk.held(seat(2)).is_empty() && clerk.held(seat(3)).is_empty() && clerk.told.is_empty());
}

#[test]
fn an_answer_is_dropped_not_bent_when_the_bank_runs_short() {
    let mut clerk = merger();
    clerk.give(seat(2), "+answer1 Luxor 2sell", None).unwrap();
    clerk.play(seat(1), Move::Trade(1));
    clerk.play(seat(1), Move::Hold);
    let why = "Your answer for Luxor was dropped: it trades for 2 Tower, and the bank has 1 left.";
    assert_eq!((clerk.told[0].0, say(&clerk.told[0].1).as_str()), (seat(2), why));
    assert_eq!(clerk.position[seat(2)].shares[chain('L')], 5);
}

#[test]
fn a_time_out_places_the_tile_that_changes_least() {
    let harmless = |hand| TITLE.harmless(&arranged(2, "LL.TT.o").hand(1, hand), seat(1));
    assert_eq!(harmless("1B 3A 8A 9G"), Move::Place("9G".parse().unwrap()));
    assert_eq!(harmless("3A 4B 8A"), Move::Place("4B".parse().unwrap()));
}
