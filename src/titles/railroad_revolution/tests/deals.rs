//! Deals, answered in turn or together.

use serde_json::json;

use super::{FUNDS, triggered};

#[test]
fn the_trigger_may_take_both_offers_and_a_seat_that_can_pay_for_neither_is_skipped() {
    let game = triggered("order: d2").funds(2, FUNDS, 1).funds(3, FUNDS, 0).after("1 take deal1; 1 take deal2");
    assert_eq!((game.paid(), game.pool("train"), game.ann("shares")), (500 - 300, 1, json!(0)));
    let game = game.after("1 end");
    assert_eq!((game.at("phase"), game.waiting()), (json!("deal"), vec![2]));
    assert_eq!(game.legal(2, "take "), ["take deal1"]);
    let game = game.after("2 end");
    assert_eq!((game.at("phase"), game.waiting(), game.at("deal")), (json!("turn"), vec![2], json!("d1")));
}

#[test]
fn the_others_answer_in_turn_order_and_take_one_offer_at_most() {
    let game = triggered("order: file").after("1 end; 2 take deal1");
    assert!(!game.allows("2 take deal2") && !game.allows("3 take deal1"));
    let game = game.after("2 end");
    assert_eq!((game.waiting(), game.at("deal")), (vec![3], json!("d1")));
    assert_eq!(game.after("3 end").at("deal"), "d2");
}

#[test]
fn the_next_deal_is_shown_even_if_nobody_was_asked() {
    let game = triggered("order: file").funds(2, FUNDS, 0).funds(3, FUNDS, 0).after("1 end");
    assert_eq!([game.at("phase"), game.at("deal")], ["turn", "d2"]);
}

#[test]
fn together_all_the_others_answer_at_once_each_with_a_pool_of_their_own() {
    let game = triggered("order: file\ndeals: together").after("1 end");
    assert_eq!(game.waiting(), [2, 3]);
    let game = game.after("3 take deal1; 2 take deal2");
    assert_eq!(game.bob("pool"), json!([0, 0, 0, 0, 0, 0, 1]));
    assert_eq!(game.at("players/2/pool"), json!([2, 0, 0, 0, 0, 0, 0]));
    let game = game.after("3 end");
    assert_eq!((game.waiting(), game.at("deal")), (vec![2], json!("d1")));
    let game = game.after("2 end");
    assert_eq!((game.at("phase"), game.waiting(), game.at("deal")), (json!("turn"), vec![2], json!("d2")));
}
