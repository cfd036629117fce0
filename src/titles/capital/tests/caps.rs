//! The limits of 18 buildings and 20 bonds a player.

use super::{Game, seat, started};

/// The finance step of round 1. Ann has this many labs and Bob two mines, in a game long enough for their value.
fn with_labs(count: usize) -> Game {
    let mut game = started(2, "length: long");
    game.position[seat(1)].executive = 20;
    game.built(&format!("2 mine red 1; 2 mine blue 1; {}", "1 lab red 1; ".repeat(count)))
}

/// Ann's turn to bid for both of Bob's mines, `b2` and `b4`. She has $100, and each lot is from $20.
fn bidding_with_labs(count: usize) -> Game {
    let game = with_labs(count).next_round().closed().cash(1, 60).cash(2, 100);
    game.after("1 pay; 2 foreclose b2; 2 foreclose b4").cash(1, 100).next_round().after("2 pass b2; 2 pass b4")
}

/// The setup, in which Ann has 25 bond tokens and takes this many bonds: $250, $240 and so on.
fn with_bonds(count: usize) -> Game {
    let mut game = started(2, "");
    game.position[seat(1)].bond_tokens = 25;
    game.after(&"1 borrow; ".repeat(count))
}

#[test]
fn a_player_builds_an_eighteenth_building_and_no_nineteenth() {
    let game = with_labs(17).next_round().turn_of(1).cash(1, 500).after("1 build mine green 1");
    assert!(game.legal(1, "build").is_empty() && !game.allows("1 build mine green 1"));
    assert!(game.allows("1 upgrade b1 2"));
    assert!(game.after("1 demolish b1").allows("1 build mine green 1"));
}

#[test]
fn a_player_with_eighteen_buildings_cannot_be_offered_another() {
    assert!(with_labs(17).after("2 offer 1").allows("2 item building b2"));
    let game = with_labs(18).after("2 offer 1");
    assert!(game.legal(2, "item building").is_empty() && !game.allows("2 item building b2"));
}

#[test]
fn a_lot_that_a_player_leads_counts_towards_their_eighteen() {
    assert!(bidding_with_labs(16).after("1 bid b2 20").allows("1 bid b4 20"));
    let game = bidding_with_labs(17).after("1 bid b2 20");
    assert_eq!(game.at("phase"), "action");
    assert_eq!((game.buildings().len(), game.cash_of(1)), (18, 80));
}

#[test]
fn a_player_takes_a_twentieth_bond_and_no_more() {
    assert!(with_bonds(19).allows("1 borrow"));
    let game = with_bonds(20);
    assert_eq!(game.at("bond_tokens/0"), 5);
    assert!(game.legal(1, "borrow").is_empty() && !game.allows("1 borrow"));
}

#[test]
fn repaying_one_of_twenty_bonds_makes_room_in_a_later_round() {
    let game = with_bonds(20).next_round().settled();
    assert!(!game.allows("1 borrow"));
    assert!(game.after("1 repay 60").next_round().settled().allows("1 borrow"));
}
