//! The standing orders, and the move for a time-out.

use serde_json::json;

use super::upkeep::two_lots;
use super::{Game, TITLE, acting, lines, numbers, owning, say, seat, started, under};
use crate::game::{Action, Notation, Orders, Seats, Words};
use crate::titles::capital::Capital;
use crate::titles::suite::order_runner::OrderRunner;

const MINES: &str = "1 mine red 1; 2 mine blue 1";

struct Table(OrderRunner<'static, Capital>);

impl Table {
    fn of(game: Game) -> Self {
        Self(OrderRunner::new(&**TITLE, game.position.players.len(), game.position))
    }

    /// Moves, and orders as they are typed: "1 +max3 b1 25; 2 pass b1".
    #[track_caller]
    fn play(&mut self, record: &str) -> Game {
        for (seat, notation) in lines(record) {
            if !notation.starts_with('+') {
                self.0.play(seat, TITLE.parse(&mut Words::new(notation)).unwrap());
            } else if let Some((path, limit)) = notation.rsplit_once(' ') {
                self.0.give(seat, path, Some(limit.parse().unwrap())).unwrap();
            } else {
                self.0.give(seat, notation, None).unwrap();
            }
        }
        Game { position: self.0.position.clone() }
    }

    fn held(&self, number: usize) -> Vec<String> {
        self.0.held(seat(number)).iter().map(|order| say(&TITLE.describe(order))).collect()
    }
}

fn harmless(game: &Game, number: usize) -> String {
    game.erased().harmless(seat(number))
}

#[test]
fn with_both_routine_orders_a_quiet_round_waits_only_for_turns() {
    let mut table = Table::of(acting(MINES));
    let game = table.play("1 +pay; 2 +pay; 1 +ready2; 2 +ready2; 1 done; 2 done");
    assert_eq!([game.at("round"), game.at("phase"), game.at("cash")], [json!(3), json!("action"), json!([98, 98])]);
    assert_eq!(table.held(1), ["Pay every upkeep as soon as my cash covers it"]);
    let game = table.play("1 done; 2 done");
    assert_eq!([game.at("round"), game.at("phase"), game.at("cash")], [json!(3), json!("finance"), json!([96, 96])]);
}

#[test]
fn paying_waits_until_a_player_who_is_short_has_raised_the_cash() {
    let mut table = Table::of(acting("1 mine red 1; 1 lab red 3").closed().cash(1, 7));
    assert_eq!(table.play("1 +pay").at("phase"), "upkeep");
    assert_eq!(table.play("1 foreclose b1").cash_of(1), 7 + 20 - 7);
}

#[test]
fn no_finance_leaves_an_offer_to_its_owner_and_then_says_ready() {
    let mut table = Table::of(owning(""));
    assert_eq!(table.play("1 offer 2; 1 item nothing; 1 price 5; 2 +ready1").waiting(), [1, 2]);
    assert_eq!(table.play("2 decline 1").waiting(), [1]);
    assert!(table.held(2).is_empty());
}

#[test]
fn each_of_the_three_plain_orders_is_one_tap_on_its_prompt() {
    let taps = |game: &Game| -> Vec<String> {
        let buttons = TITLE.order_buttons(&game.position).into_iter();
        buttons.filter(|button| matches!(button.action, Action::Play(_))).map(|button| say(&button.label)).collect()
    };
    assert_eq!(taps(&acting(MINES)), ["No finance this round"]);
    assert_eq!(taps(&acting(MINES).closed()), ["Pay whenever I can", "No finance this round"]);
    assert_eq!(taps(&owning(MINES)), ["No finance this round"]);
    assert_eq!(taps(&two_lots()), ["Auto-pass every lot"]);
}

#[test]
fn auto_pass_passes_again_when_its_owner_is_outbid() {
    let mut table = Table::of(two_lots());
    let game = table.play("1 bid b1 20; 1 +pass3-b1; 2 bid b1 21; 2 bid b2 20");
    assert_eq!([game.at("phase"), game.at("cash")], [json!("action"), json!([120, 79])]);
}

#[test]
fn an_order_for_one_auction_does_not_reach_the_next() {
    let game = started(2, "techs: green\nevents: infrastructure").built("").chance("1 1 4").next_round();
    let mut table = Table::of(game);
    let game = table.play("2 +pass2-green; 1 +pass2-green");
    assert_eq!((game.at("lots"), game.waiting()), (json!([["highway", null, 20]]), vec![1]));
    assert!(table.held(1).is_empty() && table.held(2).is_empty());
}

#[test]
fn each_lot_has_its_own_maximum() {
    let mut table = Table::of(two_lots());
    table.play("2 +max3 b1 25; 2 +max3 b2 40");
    assert_eq!(table.held(2), ["Bid for me up to $25 for b1 and $40 for b2"]);
    let game = table.play("1 +max3 b1 30; 1 +max3 b2 30");
    assert_eq!([game.building("b1", "owner"), game.building("b2", "owner")], [1, 2]);
    assert_eq!(game.at("cash"), json!([120 - 26, 120 - 31]));
    assert!(table.0.fired.iter().all(|fired| fired.reveals));
}

#[test]
fn auto_pass_spares_a_lot_with_a_maximum_whichever_is_given_first() {
    for orders in ["2 +pass3-b1; 2 +max3 b2 25", "2 +max3 b2 25; 2 +pass3-b1"] {
        let game = Table::of(two_lots()).play(&format!("{orders}; 1 +pass3-b1"));
        assert_eq!((game.buildings().len(), game.building("b2", "owner")), (1, json!(2)), "{orders}");
    }
}

#[test]
fn maximums_stop_where_the_cash_does() {
    let game = Table::of(two_lots().cash(2, 30)).play("2 +max3 b2 99; 2 +max3 b1 99; 1 +pass3-b1");
    assert_eq!((game.buildings().len(), game.building("b2", "owner"), game.cash_of(2)), (1, json!(2), 10));
}

#[test]
fn a_maximum_below_the_next_bid_is_refused() {
    let mut table = Table::of(two_lots().after("1 bid b1 30"));
    let refusal = table.0.give(seat(2), "+max3 b1", Some(30)).unwrap_err();
    assert_eq!(say(&refusal), "The next bid for mine b1 is $31, so your maximum must be at least that.");
}

#[test]
fn the_later_bidders_are_called_once_as_an_auction_opens() {
    let mut table = Table::of(started(3, "techs: green").built("").chance("1"));
    table.play("1 ready; 2 ready; 3 ready");
    assert_eq!(numbers(table.0.called), [2, 3]);
    table.play("1 bid green 10");
    assert_eq!(table.0.called, Seats::NONE);
}

#[test]
fn a_time_out_keeps_a_player_in_the_round_while_it_can() {
    let game = acting("");
    assert_eq!(harmless(&game, 1), "pass");
    assert_eq!(harmless(&game.after("1 hire 2 red"), 1), "stop");
    assert_eq!(harmless(&game.after("1 build mine red 1"), 1), "end");
    assert_eq!(harmless(&game.after("1 pass; 2 pass"), 1), "done");
}

#[test]
fn a_time_out_pays_or_else_forecloses_the_least() {
    let game = acting("1 lab red 3; 1 mine red 1").closed();
    assert_eq!(harmless(&game, 1), "pay");
    assert_eq!(harmless(&game.cash(1, 5), 1), "foreclose b2");
}

#[test]
fn a_time_out_takes_on_no_bid_surcharge_or_deal() {
    assert_eq!(harmless(&two_lots(), 1), "pass b1");
    assert_eq!(harmless(&under("strike", "1", MINES), 1), "halt");
    let game = owning("").after("1 offer 2");
    assert_eq!([harmless(&game, 1), harmless(&game, 2)], ["cancel", "ready"]);
    let game = game.after("1 item nothing; 1 price 5");
    assert_eq!([harmless(&game, 1), harmless(&game, 2)], ["withdraw", "decline 1"]);
}
