//! Auctions, shares and presidents, and the Wrap-up that follows them.

use serde_json::json;

use super::{Stage, arranged, started};

#[test]
fn a_seat_that_cannot_raise_is_never_asked() {
    let game = arranged().player(3, 14, "").offering("PR NS").begin(Stage::Investment);
    let game = game.after(["1 auction PR 19", "2 bid 20", "1 bid 21", "2 pass"]);
    game.assert_told("Blue cannot top $19 and leaves the auction.");
    assert_eq!((game.at("players/0/cash"), game.at("players/0/companies")), (json!(9), json!(["PR"])));
}

#[test]
fn the_seat_after_the_starter_acts_next_and_the_new_card_must_wait() {
    let game = started(3, "deck: KME BSE MHE AKE").unwrap().after(["1 auction KME 5", "2 bid 6", "3 pass", "1 pass"]);
    assert_eq!(game.waiting(), [2]);
    assert_eq!(game.legal(2), ["auction BSE 2..24", "auction MHE 8..24", "pass"]);
    assert_eq!(game.refusal("2 auction AKE 6"), "AKE was drawn this turn; it can be auctioned next turn.");
}

#[test]
fn starting_an_auction_breaks_the_row_of_passes() {
    let game = started(3, "deck: KME BSE MHE AKE").unwrap();
    let game = game.after(["1 pass", "2 pass", "3 auction KME 5", "1 pass", "2 pass", "1 pass", "2 pass"]);
    assert_eq!((game.at("phase"), game.waiting()), (json!("investment"), vec![3]));
}

#[test]
fn a_refusal_says_who_is_waited_for_and_for_what() {
    let game = started(3, "deck: KME BSE MHE").unwrap().after(["1 auction KME 5"]);
    let waits = "The game waits for Green to raise or leave the auction of KME.";
    assert_eq!(game.refusal("3 bid 6"), format!("It is not your move. {waits}"));
    assert_eq!(game.refusal("2 done"), format!("That cannot be played now. {waits}"));
    assert_eq!(game.refusal("2 bid 5"), "The bid stands at $5; a raise is $6 or more.");
}

#[test]
fn a_draw_that_uncovers_a_new_colour_changes_the_cost_at_once() {
    let game = started(2, "deck: KME BSE DR SZD").unwrap();
    assert_eq!(game.at("cost"), 0);
    let game = game.after(["1 auction KME 5", "2 pass"]);
    assert_eq!((game.at("cost"), game.at("players/0/income")), (json!(2), json!(0)));
}

#[test]
fn a_share_costs_the_next_free_price() {
    let game = arranged()
        .corporation("SI", 18, 0, "MS", &[0, 1, 0, 1])
        .corporation("DA", 20, 0, "SX", &[0, 1, 0, 1])
        .corporation("VM", 22, 0, "OL", &[0, 1, 0, 1])
        .begin(Stage::Investment)
        .after(["1 buy SI"]);
    assert_eq!((game.at("players/0/cash"), game.at("corporations/SI/price")), (json!(6), json!(24)));
    assert_eq!(game.at("corporations/SI/president"), 2, "an equal holding does not take over");
}

#[test]
fn the_buyer_of_a_receivers_share_pays_the_new_price_and_presides() {
    let game = arranged().corporation("DA", 12, 0, "MS", &[0, 0, 0, 2]).begin(Stage::Investment).after(["1 buy DA"]);
    assert_eq!((game.at("players/0/cash"), game.at("corporations/DA/president")), (json!(17), json!(1)));
}

#[test]
fn the_presidency_goes_to_the_next_larger_holder_in_player_order() {
    let mut table = arranged().corporation("DA", 12, 0, "MS", &[1, 1, 1, 0]);
    let corp = table.0.corporations.corps().first().unwrap();
    table.0[corp].president = Some(super::seat(2));
    let game = table.begin(Stage::Investment).after(["1 pass"]);
    assert_eq!(game.warnings("2 sell DA"), ["You give up the presidency of DA to Blue."]);
    let game = game.after(["2 sell DA"]);
    assert_eq!((game.at("corporations/DA/president"), game.at("players/1/cash")), (json!(3), json!(41)));
}

#[test]
fn selling_the_last_share_in_players_hands_makes_a_receiver() {
    let game = arranged().corporation("DA", 12, 0, "MS", &[1, 0, 0, 1]).begin(Stage::Investment).after(["1 sell DA"]);
    game.assert_told("No player holds a share of DA, so it goes into receivership.");
    assert_eq!((game.at("corporations/DA/president"), game.at("corporations/DA/bank_shares")), (json!(null), json!(2)));
}

#[test]
fn selling_to_zero_pays_nothing_and_bankrupts() {
    let game = arranged().corporation("JS", 5, 40, "MS", &[2, 1, 0, 0]).begin(Stage::Investment);
    assert_eq!(game.warnings("1 sell JS"), ["This bankrupts JS: its companies, cash and shares are all lost."]);
    let game = game.after(["1 sell JS"]);
    assert_eq!((game.at("corporations"), game.at("scores")), (json!({}), json!([30, 30, 30])));
}

#[test]
fn buying_at_the_top_ends_the_game_without_a_wrap_up_and_ties_go_by_player_order() {
    let table = arranged().player(1, 75, "").player(2, 0, "").player(3, 80, "");
    let game = table.corporation("DA", 68, 0, "MS", &[0, 1, 0, 1]).begin(Stage::Investment);
    assert_eq!(game.warnings("1 buy DA"), ["This takes DA to $75, which ends the game."]);
    let game = game.after(["1 buy DA"]);
    assert_eq!((game.at("scores"), game.at("ranking")), (json!([75, 75, 80]), json!([[3], [1], [2]])));
    assert_eq!(game.at("order"), json!([1, 2, 3]));
}

#[test]
fn every_seat_is_sorted_by_cash_and_ties_keep_their_order() {
    for (cash, order) in [([9, 12, 9], [2, 1, 3]), ([12, 8, 9], [1, 3, 2])] {
        let table = arranged().player(1, cash[0], "MS").player(2, cash[1], "").player(3, cash[2], "");
        assert_eq!(table.begin(Stage::WrapUp).at("order"), json!(order));
    }
}

#[test]
fn the_foreign_investor_buys_the_cheapest_but_nothing_just_drawn() {
    let game = arranged().foreign_investor(9, "").offering("BSE KME MHE").deck("BME AKE PR").begin(Stage::WrapUp);
    game.assert_told("The Foreign Investor buys KME for $5.");
    assert_eq!(game.at("foreign_investor/companies"), json!(["BSE", "KME"]));
    assert_eq!(game.legal(1), ["auction BME 1..30", "auction AKE 6..30", "auction MHE 8..30", "pass"]);
}
