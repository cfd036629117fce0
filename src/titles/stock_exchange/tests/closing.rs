//! Tips, discards, currency and Share Suspend.

use super::{Game, arranged};

fn tipped() -> Game {
    arranged().hand(1, "MUR-100 MUR+50").hand(2, "MUR-150 MUR+75").hand(3, "MUR-25")
}

#[test]
fn all_tips_are_totalled() {
    assert_eq!(tipped().closed().price_of("MUR"), 400);
}

#[test]
fn each_director_discards_their_own_worst_tip() {
    let game = tipped().holding(1, "MUR", 50_000);
    assert_eq!(game.closed().price_of("MUR"), 500);
    assert_eq!(game.holding(3, "MUR", 50_000).closed().price_of("MUR"), 525);
}

#[test]
fn with_a_chairman_exactly_one_tip_goes() {
    let game = tipped().holding(1, "MUR", 100_000);
    assert_eq!(game.clone().holding(3, "MUR", 50_000).closed().price_of("MUR"), 550);
    let game = game.holding(2, "MUR", 100_000).closed();
    game.assert_told(
        "= MUR stays at £5.50 · −£1.50 −£1.00 −£0.25 +£0.50 +£0.75 · the Chairman discards Green's −£1.50",
    );
}

#[test]
fn of_equal_tips_the_chairman_discards_the_lowest_seats() {
    let game = arranged().hand(2, "FIZ-75").hand(3, "FIZ-75").holding(1, "FIZ", 100_000).closed();
    game.assert_told("▼ FIZ £3.00 → £2.25 · −£0.75 −£0.75 · the Chairman discards Green's −£0.75");
    game.assert_told("Green held FIZ −£0.75.");
}

#[test]
fn a_director_without_a_negative_tip_discards_nothing() {
    let game = arranged().hand(1, "MUR+50 MUR+75").hand(2, "MUR-150").holding(1, "MUR", 50_000);
    assert_eq!(game.closed().price_of("MUR"), 525);
}

#[test]
fn a_price_stops_at_nothing_and_tips_revive_it() {
    let game = arranged().price("FIZ", 100).hand(1, "FIZ-100 FIZ-75").closed();
    assert_eq!(game.price_of("FIZ"), 0);
    assert_eq!(game.hand(1, "FIZ+50").closed().price_of("FIZ"), 50);
}

#[test]
fn currency_is_totalled_and_cash_stops_at_nothing() {
    let game = arranged().cash(1, 10_000).cash(2, 1_500).hand(3, "currency-4000 currency+2000").closed();
    assert_eq!((game.cash_of(1), game.cash_of(2)), (8_000, 0));
}

#[test]
fn a_share_suspend_undoes_the_tips_and_a_company_event() {
    let game = arranged().hand(3, "GRU+70 suspend").chance("1 4 1").after(["1 pass"]);
    assert_eq!(game.price_of("GRU"), 480);
    let game = game.closed();
    assert_eq!((game.price_of("GRU"), game.legal(3, "suspend")), (550, vec!["suspend GRU".to_owned()]));
    assert_eq!(game.after(["3 suspend GRU"]).price_of("GRU"), 400);
}

#[test]
fn holders_are_asked_from_the_leader_and_once_for_each_card() {
    let game = arranged().closed().hand(1, "GRU+70 suspend").hand(3, "suspend").closed();
    assert_eq!((game.waiting(), game.after(["3 pass"]).waiting()), (Some(3), Some(1)));
    let twice = arranged().hand(2, "GRU+70 suspend suspend").closed().after(["2 pass"]);
    assert_eq!((twice.position.round, twice.waiting()), (1, Some(2)));
}

#[test]
fn nobody_is_asked_when_every_price_is_as_it_opened() {
    assert_eq!(arranged().hand(2, "suspend").closed().position.round, 2);
    assert_eq!(arranged().hand(2, "GRU+70 suspend suspend").closed().after(["2 suspend GRU"]).position.round, 2);
}
