//! Business value, stock and bonds.

use serde_json::json;

use super::{Game, owning, started};

/// Ann at the second valuation, with $37, two buildings, four commodities, a bond of $50 and 8 shares.
fn valued(chance: &str) -> Game {
    let game = started(2, "events: irrational-investors").after("1 borrow; 1 issue 2");
    let game = game.built("1 mine red 2; 1 refinery metro 1").chance(chance).next_round().closed();
    game.goods("b1", "red-res", 3).goods("b2", "red-mat", 1).cash(1, 37 + 5 + 4 + 4).after("1 pay")
}

#[test]
fn each_bond_pays_ten_less_and_costs_five_a_round() {
    let game = started(2, "").after("1 borrow; 1 borrow");
    assert_eq!(game.at("cash"), json!([190, 100]));
    assert_eq!(game.at("bond_tokens"), json!([3, 5]));
    assert_eq!(game.at("bonds/0"), json!([40, 50]));
    assert_eq!(game.at("value/0"), 100);
    assert_eq!(game.next_round().settled().cash_of(1), 180);
}

#[test]
fn shares_sell_for_ten_in_the_setup() {
    let game = started(2, "").after("1 issue 3");
    assert_eq!((game.cash_of(1), game.scores()), (130, vec![91, 100]));
}

#[test]
fn value_counts_cash_buildings_and_half_the_goods_less_the_bonds() {
    let game = valued("2 2");
    assert_eq!((game.cash_of(1), game.at("value/0"), game.scores()[0]), (37, json!(187), 149));
}

#[test]
fn a_share_is_priced_at_a_fifth_of_the_valuation() {
    assert_eq!(valued("2 2").after("1 issue 1; 1 issue 1").cash_of(1), 37 + 2 * 37);
    assert_eq!(valued("2 2").after("1 buyback 1").cash_of(1), 0);
    assert_eq!(valued("2 1 2").after("1 issue 1").cash_of(1), 37 + 18);
}

#[test]
fn a_share_is_never_priced_below_ten() {
    let game = started(2, "").next_round().cash(1, 20).settled();
    assert_eq!(game.after("1 issue 2").cash_of(1), 40);
}

#[test]
fn a_negative_score_is_rounded_down() {
    assert_eq!(started(2, "").after("1 issue 5; 1 borrow").cash(1, 47).scores()[0], -2);
}

#[test]
fn a_player_borrows_or_repays_in_a_round_but_not_both() {
    let game = started(2, "").after("1 borrow; 1 borrow").built("").cash(1, 100);
    let repaid = game.after("1 repay 40");
    assert_eq!((repaid.cash_of(1), repaid.at("bonds/0"), repaid.at("bond_tokens/0")), (60, json!([50]), json!(4)));
    assert!(repaid.allows("1 repay 50") && !repaid.allows("1 borrow"));
    assert!(!game.after("1 borrow").allows("1 repay 40"));
}

#[test]
fn a_bond_needs_a_token_and_each_round_brings_one() {
    let game = owning("").after("1 borrow; 1 borrow; 1 borrow; 1 borrow; 1 borrow");
    assert!(!game.allows("1 borrow"));
    assert_eq!(game.next_round().at("bond_tokens"), json!([1, 6]));
}
