//! Buying, selling and the order of turns.

use super::arranged;

#[test]
fn a_purchase_runs_from_two_lots_to_what_cash_allows() {
    assert_eq!(arranged().legal(1, "buy FIZ"), ["buy FIZ 2..40"]);
    assert_eq!(arranged().legal(1, "buy HOB"), ["buy HOB 2..26"]);
    assert_eq!(arranged().legal(1, "buy ZEP"), ["buy ZEP 2..15"]);
    assert_eq!(arranged().refusal("1 buy FIZ 41"), "You have £60,000; 20,500 FIZ would cost £61,500.");
    assert_eq!(arranged().refusal("1 buy FIZ 1"), "The least that you can buy is 1,000 shares.");
}

#[test]
fn a_pound_short_of_the_least_purchase_buys_nothing() {
    assert!(arranged().cash(1, 2_999).legal(1, "buy FIZ").is_empty());
    assert_eq!(arranged().cash(1, 3_000).legal(1, "buy FIZ"), ["buy FIZ 2"]);
}

#[test]
fn the_pool_limits_a_purchase() {
    assert_eq!(arranged().holding(2, "CRU", 197_000).legal(1, "buy CRU"), ["buy CRU 2..6"]);
    assert!(arranged().holding(2, "CRU", 199_500).legal(1, "buy CRU").is_empty());
}

#[test]
fn a_sale_returns_to_the_pool_and_moves_no_price() {
    let game = arranged().holding(1, "MUR", 5_000).after(["1 sell MUR 7"]);
    assert_eq!((game.cash_of(1), game.price_of("MUR")), (79_250, 550));
    assert_eq!(game.at("companies/MUR/pool"), 198_500);
}

#[test]
fn a_bankrupt_company_is_neither_bought_nor_sold() {
    let game = arranged().price("FIZ", 0).holding(1, "FIZ", 1_000);
    assert!(game.legal(1, "").iter().all(|entry| !entry.contains("FIZ")));
    assert!(game.refusal("1 sell FIZ 1").starts_with("FIZ is bankrupt"));
}

#[test]
fn one_seat_leads_every_period_and_the_lead_moves_on_each_round() {
    let game = arranged().after(["1 pass", "2 pass", "3 pass"]);
    assert_eq!((game.position.period(), game.waiting()), (Some(2), Some(1)));
    assert_eq!(game.refusal("2 pass"), "It is Red's turn.");
    assert_eq!(game.closed().waiting(), Some(2));
}

#[test]
fn the_largest_amounts_are_refused_without_overflowing() {
    for verb in ["buy ZEP", "sell ZEP", "repay"] {
        assert!(!arranged().debt(1, 5).refusal(&format!("1 {verb} {}", u32::MAX)).is_empty());
    }
}
