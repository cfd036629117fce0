//! Loans, Rights Issues and Debentures.

use serde_json::json;

use super::{arranged, seat};
use crate::game::Seats;

#[test]
fn interest_compounds_and_is_rounded_up() {
    let mut game = arranged().hand(1, "loan").after(["1 loan"]);
    assert_eq!((game.cash_of(1), game.waiting(), game.at("players/0/hand")), (70_000, Some(2), json!([])));
    for debt in [11_000, 12_100, 13_310, 14_641, 16_106] {
        game = game.closed();
        assert_eq!(game.at("players/0/debt"), debt);
    }
}

#[test]
fn repaying_does_not_use_the_turn() {
    let game = arranged().debt(1, 12_100).after(["1 repay 5000"]);
    assert_eq!((game.waiting(), game.at("players/0/debt")), (Some(1), json!(7_100)));
    assert_eq!(game.closed().at("players/0/debt"), 7_810);
}

#[test]
fn anyone_may_repay_up_to_the_lesser_of_cash_and_debt() {
    assert_eq!(arranged().debt(3, 12_100).legal(3, "repay"), ["repay 1..12100"]);
    assert_eq!(arranged().debt(3, 12_100).cash(3, 700).legal(3, "repay"), ["repay 1..700"]);
}

#[test]
fn repaying_acknowledging_and_voting_leave_every_decision_as_it_is() {
    let mut game = arranged().holding(1, "CRU", 49_000).debt(2, 100).after(["1 buy CRU 2"]).erased();
    for notation in ["ack", "repay 100", "end", "stay"] {
        assert_eq!(game.play(seat(2), notation).unwrap().moved_on, Seats::NONE);
    }
}

#[test]
fn a_rights_issue_gives_one_share_for_two_rounded_down_to_lots() {
    let game = arranged().hand(1, "rights").holding(1, "GRU", 7_500).after(["1 rights GRU"]);
    assert_eq!((game.at("players/0/shares/GRU"), game.cash_of(1)), (json!(11_000), 56_500));
    assert!(arranged().hand(1, "rights").holding(1, "GRU", 500).legal(1, "rights").is_empty());
}

#[test]
fn cash_and_the_pool_limit_a_rights_issue() {
    for (pool, bought) in [(50_000, 12_000), (8_000, 8_000)] {
        let game = arranged().hand(1, "rights").cash(1, 12_300).holding(1, "GRU", 60_000);
        let game = game.holding(2, "GRU", 140_000 - pool).after(["1 rights GRU"]);
        assert_eq!(game.at("players/0/shares/GRU"), 60_000 + bought);
    }
}

#[test]
fn a_debenture_sells_a_bankrupt_holding_at_its_starting_price() {
    let game = arranged().hand(1, "debenture").holding(1, "FIZ", 40_000);
    assert_eq!(game.refusal("1 debenture FIZ"), "A Debenture is for a bankrupt company, and FIZ is not.");
    let game = game.price("FIZ", 0).after(["1 debenture FIZ"]);
    assert_eq!((game.cash_of(1), game.at("players/0/shares")), (180_000, json!({})));
    assert_eq!(game.at("companies/FIZ"), json!({ "price": 0, "opening": 0, "pool": 200_000 }));
}
