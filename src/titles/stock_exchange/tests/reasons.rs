//! A public button that leads nowhere for its presser says which rule is in the way.

use super::{arranged, say, seat};
use crate::game::Obeying;

#[test]
fn a_button_that_leads_nowhere_names_its_rule() {
    let game = arranged().debt(2, 1000).erased();
    let why_not = |number, tap| say(&game.why_not(seat(number), tap).unwrap());
    assert!(why_not(1, "card").starts_with("You have no Loan, Rights Issue or Debenture"));
    assert_eq!(why_not(1, "repay"), "You have no loan to repay.");
    assert_eq!(why_not(1, "sell"), "You hold no shares that can be sold.");
    assert_eq!(why_not(2, "buy"), "It is Red's turn.");
}

#[test]
fn auto_pass_acknowledges_the_news_that_was_there_when_it_was_given() {
    let game = arranged().cash(1, 100_000).after(["1 buy CRU 100"]).erased();
    let mut order = game.orderable(seat(2), &[]).remove(0).order;
    assert_eq!(game.obey(seat(2), &mut order), Obeying::Plays("ack".to_owned()));
}
