//! The deal, the header and the components file.

use serde_json::json;

use super::{TITLE, started};
use crate::game::Title;
use crate::titles::stock_exchange::StockExchange;

#[test]
fn larger_tables_get_smaller_hands() {
    assert_eq!(TITLE.parts.deck.len(), 105);
    for (seats, dealt) in (6..).zip([60, 63, 64, 63, 60, 66, 60]) {
        let players = started(&vec!["Red"; seats].join(", "), "").unwrap().position.players;
        assert_eq!(players.iter().map(|player| player.hand.cards().len()).sum::<usize>(), dealt);
    }
}

#[test]
fn seat_one_takes_the_top_of_a_fixed_deck_and_holds_it_sorted() {
    let top = "suspend loan currency+2000 ZEP-50 rights FIZ+150 debenture FIZ-25 currency-2000 cru+10";
    let sorted = "CRU+10 FIZ-25 FIZ+150 ZEP-50 currency-2000 currency+2000 loan rights debenture suspend";
    let game = started("Red, Green", &format!("deck: {top}")).unwrap();
    assert_eq!(game.at("players/0/hand"), json!(sorted.split(' ').collect::<Vec<_>>()));
}

#[test]
fn a_bad_header_is_refused_with_its_cause() {
    let refusal = |players, header| started(players, header).err().unwrap();
    assert_eq!(refusal("Red, HAL", "deck2: rights rights rights"), "The deck has only 2 of rights.");
    assert!(refusal("Red, HAL", "deck: FIZ+5").starts_with("There is no card “FIZ+5”."));
    assert_eq!(refusal("Red, HAL", "computers: 1"), "A computer is called Claude, HAL or Deep Blue, not “Red”.");
    assert_eq!(refusal("Red, HAL", "computers: 3"), "There is no seat “3” in a game of 2.");
    assert_eq!(refusal("Red, HAL, HAL", "computers: 2 3"), "HAL is seated twice.");
    assert_eq!(refusal("Claude, HAL", "computers: 1 2"), "At least one player must be a person.");
    assert_eq!(refusal("Red, HAL", "computers: 2\nhost: 2"), "The host must be a person, and seat 2 is a computer's.");
    assert_eq!(
        refusal("Red, HAL", "chance: 101"),
        "The next fixed number of chance is 101, but this draw is among 100."
    );
}

#[test]
fn components_that_would_break_the_rules_do_not_load() {
    let faults =
        [("start_price = 200", "start_price = 201"), ("12 = 5", "12 = 9"), ("min_buy = 1_000", "min_buy = 700")];
    for (good, bad) in faults {
        assert!(StockExchange::load(&StockExchange::COMPONENTS.replace(good, bad)).is_err(), "{bad}");
    }
}
