//! The four main actions.

use serde_json::json;

use super::{TO_CHICAGO, with_a};

#[test]
fn two_rails_cost_400_and_their_terrain_and_connect_a_city() {
    let start = with_a("grey");
    assert!(!start.after("1 place white station").allows("1 station chicago"));
    let game = start.after("1 place white railroad").after(TO_CHICAGO);
    assert_eq!(game.paid(), 500);
    assert_eq!(game.legal(1, "take "), ["take deal1", "take deal2"]);
    assert!(game.after("1 end; 2 end").idle().after("1 place white station").allows("1 station chicago"));
}

#[test]
fn every_terrain_icon_is_paid_for_and_orange_halves_each() {
    let game = with_a("orange").routes("washington chicago, chicago omaha, omaha denver");
    let paid = |colour: &str| {
        let game = game.after(&format!("1 place {colour} railroad"));
        game.after("1 rail denver salt-lake-city; 1 rail denver salt-lake-city").paid()
    };
    assert_eq!([paid("white"), paid("orange")], [800, 500]);
}

#[test]
fn a_turn_cannot_end_before_both_rails_are_laid() {
    let game = with_a("grey").after("1 place white railroad; 1 rail washington chicago");
    assert!(!game.allows("1 end"));
    assert!(game.after("1 rail charlotte little-rock").allows("1 end"));
}

#[test]
fn a_trade_takes_a_piece_of_the_leftmost_section_that_has_one() {
    let game = with_a("grey").pieces(1, 9, 13);
    let trading = game.after("1 place white trade");
    assert_eq!(trading.legal(1, "trade "), trading.legal(1, "trade rail "));
    assert_eq!(trading.after("1 trade rail tender").paid(), -500);
    assert_eq!(game.after("1 place white station; 1 station washington").ann("pieces"), json!([8, 13]));
}

#[test]
fn a_wagon_section_holds_one_rail_and_one_building_in_all() {
    let traded = with_a("grey").after("1 place white trade; 1 trade rail w1; 1 end");
    for (number, game) in [(2, traded.clone()), (1, traded.idle())] {
        let game = game.after(&format!("{number} place white trade"));
        assert!(game.allows(&format!("{number} trade building w2")));
        assert!(!game.allows(&format!("{number} trade rail w2")));
    }
}
