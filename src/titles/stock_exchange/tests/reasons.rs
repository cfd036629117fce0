//! A public button that leads nowhere for its presser says which rule is in the way.

use super::{arranged, say, seat};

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
fn auto_pass_waits_until_the_news_is_read() {
    let with_news = arranged().cash(1, 100_000).after(["1 buy CRU 100"]);
    assert!(with_news.erased().orderable(seat(3), &[]).is_empty());
    assert!(say(&with_news.erased().why_not(seat(3), "+pass1").unwrap()).contains("must acknowledge"));
    assert_eq!(with_news.after(["3 ack"]).erased().orderable(seat(3), &[]).len(), 1);
}
