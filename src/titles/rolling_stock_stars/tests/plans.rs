//! Plan my turn.

use super::orders::Ordered;
use super::{Game, Stage, TITLE, arranged, say, seat};
use crate::game::BoardWording;

/// After Income, Green's VM has $10 and 3 company stars, and needs 3: it rises to $18 if it pays nothing, and else stays
/// at $16. Red's DA then has $20 and 3 company stars, and needs 3: paying nothing takes it two steps up, to $16.
fn dealing() -> Game {
    arranged()
        .player(1, 30, "MHE")
        .player(2, 30, "KME")
        .corporation("DA", 13, 10, "DSB", &[1, 0, 0, 1])
        .corporation("VM", 16, 5, "NS", &[0, 1, 0, 1])
        .begin(Stage::Acquisition)
}

/// Red has planned the whole turn.
fn planned() -> Ordered {
    dealing().ordered(["1 +plan1 pay-DA 0-16", "1 +plan1 issue-DA 14", "1 +plan1 ipo-MHE SI 10"])
}

#[test]
fn the_wizard_offers_one_decision_at_a_time_with_previews_of_the_turn_ahead() {
    let mut game = dealing().ordered([]);
    let dividends = ["0-16", "1-14", "2-14", "3-14", "4-14"].map(|key| format!("+plan1 pay-DA {key}"));
    assert_eq!(game.paths(seat(1))[..5], dividends);
    let choice = game.give(seat(1), "+plan1 pay-DA 2-14", None).unwrap();
    assert_eq!((say(&choice.preview.summary), choice.then), ("$16 left, price $13 → $14".into(), "+plan1".into()));
    assert_eq!(game.paths(seat(1)), ["+plan1 issue-DA 13", "+plan1 issue-DA pass", "+nodeals1"]);

    let mut game = game.after(["1 +plan1 issue-DA pass"]);
    assert_eq!(game.give(seat(1), "+plan1 ipo-MHE pass", None).unwrap().then, "");
    assert_eq!(
        game.orders(1),
        ["Plan for turn 1: DA pays $2 a share (price $14); DA issues no share; MHE stays private"]
    );
    assert_eq!([game.paths(seat(1)), game.paths(seat(3))], [["+nodeals1"], ["+nodeals1"]]);
}

#[test]
fn there_is_no_planning_in_investment() {
    let game = arranged().player(1, 30, "MHE").offering("KME").begin(Stage::Investment).ordered([]);
    assert_eq!(game.paths(seat(1)), ["+pass1", "+out1", "+nodeals1"]);
}

#[test]
fn when_every_seat_plans_the_turn_runs_to_its_end_by_itself() {
    let green = ["2 +plan1 pay-VM 0-18", "2 +plan1 issue-VM pass", "2 +plan1 ipo-KME pass"];
    let game = planned().after(green).after(["1 done", "2 done"]);
    assert_eq!(
        game.record(),
        ["2 dividend VM 0", "1 dividend DA 0", "2 pass", "1 issue DA", "1 ipo SI MHE 10", "2 pass"]
    );
    assert_eq!(TITLE.stage(&game.position), "Turn 2 · Investment");
    assert!(game.told.is_empty() && game.orders(1).is_empty() && game.orders(2).is_empty());
}

#[test]
fn a_step_for_the_decision_at_hand_plays_at_once() {
    assert_eq!(dealing().ordered(["1 done", "2 done", "2 +plan1 pay-VM 1-16"]).record(), ["2 dividend VM 1"]);
}

#[test]
fn a_dividend_that_would_give_another_price_is_dropped_and_the_rest_stays() {
    let game = planned().after(["1 done", "2 done", "2 dividend VM 1"]);
    let why = "Dropped from your plan: “DA pays $0 a share (price $16)”. It would now give a share price of $18.";
    assert_eq!(game.notices(1), [why]);
    assert_eq!(game.waiting(), [1]);
    assert_eq!(game.orders(1), ["Plan for turn 1: DA issues a share (price $14); MHE founds SI at $10"]);
}

#[test]
fn an_issue_that_would_give_another_price_is_dropped() {
    let game = planned().after(["1 done", "2 done", "2 dividend VM 0", "2 issue VM"]);
    let why = "Dropped from your plan: “DA issues a share (price $14)”. It would now give a share price of $13.";
    assert_eq!(game.notices(1), [why]);
    assert_eq!(game.after(["1 pass"]).record(), ["1 dividend DA 0", "1 ipo SI MHE 10"]);
}

#[test]
fn the_wizard_asks_again_for_a_step_that_no_longer_fits() {
    let game = planned().after(["1 done", "2 done", "2 dividend VM 1", "1 +plan1 pay-DA 0-18"]);
    assert_eq!(game.record(), ["1 dividend DA 0", "1 issue DA"], "the issue skips VM, and still ends at $14");

    let table = arranged().player(1, 30, "MHE").corporation("VM", 11, 0, "NS", &[0, 1, 0, 1]);
    let table = table.corporation("DA", 6, 0, "DSB", &[0, 0, 1, 1]).begin(Stage::Issue);
    let game = table.ordered(["1 +plan1 ipo-MHE SI 10", "2 issue VM", "1 +plan1 ipo-MHE SI 11", "3 pass"]);
    assert_eq!((game.record(), game.notices(1)), (vec!["1 ipo SI MHE 11".to_owned()], vec![]));
}

/// Red plans to go public at $10, and then Green's VM takes that price.
fn price_taken(cash: i64) -> Ordered {
    let table = arranged().player(1, cash, "MHE").corporation("VM", 11, 0, "NS", &[0, 1, 0, 1]);
    table.begin(Stage::Issue).ordered(["1 +plan1 ipo-MHE SI 10", "2 issue VM"])
}

#[test]
fn a_step_that_has_become_illegal_is_dropped_with_the_rule() {
    let game = price_taken(30);
    let [why] = &game.notices(1)[..] else { panic!("{:?}", game.told) };
    assert!(why.starts_with("Dropped from your plan: “MHE founds SI at $10”. ") && why.contains("$11"), "{why}");
    assert_eq!((game.waiting(), game.record().len()), (vec![1], 0));
}

#[test]
fn a_step_that_never_got_its_place_is_told_when_the_turn_ends() {
    let game = price_taken(2);
    assert_eq!(game.notices(1), ["Turn 1 ended with no place for this part of your plan: “MHE founds SI at $10”."]);
    assert!(game.orders(1).is_empty());
}

#[test]
fn a_pass_that_never_got_its_place_ends_without_a_word() {
    let table = arranged().player(1, 2, "MHE").corporation("VM", 11, 0, "NS", &[0, 1, 0, 1]);
    let game = table.begin(Stage::Issue).ordered(["1 +plan1 ipo-MHE pass", "2 issue VM"]);
    assert!(game.told.is_empty() && game.orders(1).is_empty() && game.record().is_empty());
}

#[test]
fn an_ipo_is_dropped_when_another_seat_goes_public_but_not_for_ones_own() {
    let table = arranged().player(1, 30, "MHE KME").player(2, 30, "NS").begin(Stage::Ipo);
    let planned = || table.ordered(["1 +plan1 ipo-MHE SI 10", "1 +plan1 ipo-KME DA 11"]);
    assert_eq!(planned().after(["2 pass"]).record(), ["1 ipo SI MHE 10", "1 ipo DA KME 11"]);
    let why =
        "Dropped from your plan: “MHE founds SI at $10” and “KME founds DA at $11”. Green has founded VM meanwhile.";
    assert_eq!(planned().after(["2 ipo VM NS 22"]).notices(1), [why]);
}

#[test]
fn a_deal_drops_the_plans_of_its_two_sides_and_no_other() {
    let why = ["Your plan for this turn is dropped: the sale of KME has changed your companies."];
    let both = || planned().after(["2 +plan1 pay-VM 0-18"]);
    let offered = both().after(["1 offer DA KME 5"]);
    assert!(offered.told.is_empty());
    let game = offered.after(["2 accept DA KME 5"]);
    assert_eq!([game.notices(1), game.notices(2)], [why, why]);
    assert!(game.orders(1).is_empty() && game.orders(2).is_empty());

    let game = both().after(["2 offer VM KME 5"]);
    assert_eq!(game.notices(2), why);
    assert_eq!((game.orders(1).len(), game.orders(2).len()), (1, 0));
}

/// Red has BSE and DA has BME, which both lose money. DA has claimed KME, and Green is asked about it.
fn claiming() -> Ordered {
    arranged()
        .cost(2)
        .foreign_investor(0, "KME")
        .player(1, 5, "BSE")
        .corporation("SI", 20, 7, "BY", &[0, 1, 0, 1])
        .corporation("DA", 12, 7, "BME", &[1, 0, 0, 1])
        .begin(Stage::Acquisition)
        .ordered(["1 offer DA KME 7"])
}

#[test]
fn closings_play_in_a_row() {
    let plan = ["1 +plan1 close BSE", "1 +plan1 close done"];
    let game = claiming().after(["2 decline SI KME"]).after(plan).after(["1 done", "2 done"]);
    assert_eq!(game.record(), ["1 close BSE", "1 done"]);
}

#[test]
fn a_closing_that_fails_takes_its_done_with_it() {
    let game = claiming().after(["1 +plan1 close BME", "1 +plan1 close done", "2 intervene SI KME"]);
    let game = game.after(["1 done", "2 done"]);
    assert_eq!(game.notices(1), ["Dropped from your plan: “close BME”. DA must keep BME, its last company."]);
    assert_eq!((game.waiting(), game.record().len()), (vec![1], 0));
}

#[test]
fn the_end_of_acquisition_calls_those_with_a_decision_ahead_once() {
    let game = dealing().ordered(["1 done"]);
    assert!(game.call().is_empty());
    let game = game.after(["2 done"]);
    assert_eq!(game.call(), [1, 2]);
    assert!(game.after(["2 dividend VM 0"]).call().is_empty());
}

#[test]
fn so_does_an_acquisition_that_is_skipped() {
    let table = arranged().offering("KME").player(1, 30, "MHE").player(3, 30, "NS").begin(Stage::Investment);
    assert_eq!(table.ordered(["1 pass", "2 pass", "3 pass"]).call(), [1, 3]);
}
