//! Dividends, the End card, Issue and IPO.

use serde_json::json;

use super::{Game, Stage, arranged, say};

/// DA at $12 with three company stars and $15. The card $14 is in use by a corporation that stays there.
fn doppler() -> Game {
    arranged()
        .corporation("DA", 12, 15, "DSB", &[1, 0, 0, 1])
        .corporation("VM", 14, 0, "NS", &[0, 1, 0, 1])
        .begin(Stage::Dividends)
}

#[test]
fn the_cash_that_is_left_counts_for_stars() {
    assert_eq!(doppler().legal(1), ["dividend DA 0..4"]);
    for (dividend, cash, stars, price) in [("1 dividend DA 2", 11, 4, 16), ("1 dividend DA 4", 7, 3, 13)] {
        let paid = doppler().after([dividend]).at("corporations/DA");
        assert_eq!([&paid["cash"], &paid["stars"], &paid["price"]], [cash, stars, price]);
    }
    assert_eq!(say(&doppler().preview("1 dividend DA 2").summary), "$11 left, price $12 → $16");
    assert_eq!(doppler().after(["1 dividend DA 2"]).at("players/0/cash"), 32);
}

#[test]
fn a_dividend_is_bounded_by_the_card_and_the_cash() {
    assert_eq!(doppler().refusal("1 dividend DA 5"), "At a price of $12, DA may pay at most $4 a share.");
    let game = arranged().corporation("DA", 12, 8, "DSB", &[1, 0, 0, 2]).begin(Stage::Dividends);
    assert_eq!(game.refusal("1 dividend DA 3"), "DA has $8 for 3 shares, so it can pay at most $2 a share.");
}

#[test]
fn a_double_step_is_not_two_single_steps() {
    let table = |cash| arranged().corporation("S", 22, cash, "DSB MS BPM BSE", &[1, 0, 0, 2]);
    for (cash, price) in [(21, 27), (19, 24), (9, 22)] {
        assert_eq!(table(cash).begin(Stage::Dividends).after(["1 dividend S 0"]).at("corporations/S/price"), price);
    }
    let blocked = table(21).corporation("VM", 24, 0, "HH", &[0, 1, 0, 1]).begin(Stage::Dividends);
    assert_eq!(blocked.at("corporations/VM/price"), 24);
    assert_eq!(blocked.after(["1 dividend S 0"]).at("corporations/S/price"), 27);
}

#[test]
fn stars_inc_counts_two_more() {
    let game = arranged().corporation("SI", 12, 0, "BME", &[1, 0, 0, 1]).begin(Stage::Dividends);
    game.assert_told("SI cannot afford a dividend: 3★ against 2 required, price $12 → $13.");
}

#[test]
fn a_double_step_stops_at_the_bottom_and_the_dividend_stays_paid() {
    let game = arranged().corporation("JS", 5, 7, "BME", &[3, 0, 0, 4]).begin(Stage::Dividends);
    assert_eq!(game.warnings("1 dividend JS 1").len(), 1);
    game.after(["1 dividend JS 1"]).assert_told("Player order, by cash: Red $33, Green $30, Blue $30.");
}

#[test]
fn several_corporations_reach_the_top_before_the_game_ends() {
    let game = arranged()
        .corporation("DA", 68, 200, "DSB", &[1, 0, 0, 1])
        .corporation("VM", 61, 200, "NS", &[0, 2, 0, 0])
        .begin(Stage::Dividends);
    assert_eq!(
        game.warnings("1 dividend DA 0"),
        ["This takes DA to $75, which ends the game.", "The other corporations pay their dividends first."]
    );
    let game = game.after(["1 dividend DA 0", "2 dividend VM 0"]);
    assert_eq!((game.at("phase"), game.at("scores")), (json!("over"), json!([105, 180, 30])));
}

#[test]
fn an_empty_offering_flips_the_end_card_and_the_next_turn_is_the_last() {
    let table = arranged().cost(7).offering("").player(1, 0, "CDG").foreign_investor(0, "HH");
    let game = table.begin(Stage::EndCard);
    assert_eq!((game.at("cost"), game.at("phase")), (json!(10), json!("ipo")));
    let game = game.after(["1 pass"]);
    game.assert_told("The end card was flipped last turn, which ends the game.");
    assert_eq!((game.at("turn"), game.at("scores")), (json!(2), json!([70, 30, 30])));
    assert_eq!(game.refusal("1 pass"), "The game has ended.");
}

#[test]
fn an_issue_fetches_the_next_free_price_down_but_stock_masters_keeps_its_own() {
    let game = arranged()
        .corporation("DA", 14, 0, "DSB", &[1, 0, 0, 1])
        .corporation("SM", 13, 0, "NS", &[0, 1, 0, 1])
        .begin(Stage::Issue)
        .after(["1 issue DA", "2 issue SM"]);
    for (code, price) in [("DA", 12), ("SM", 13)] {
        let issuer = game.at(&format!("corporations/{code}"));
        assert_eq!([&issuer["price"], &issuer["cash"], &issuer["bank_shares"]], [price, price, 2]);
    }
}

#[test]
fn a_receiver_issues_into_bankruptcy_and_its_charter_is_free_at_once() {
    let game = arranged().player(1, 30, "MHE").corporation("DA", 5, 9, "DSB", &[0, 0, 0, 2]).begin(Stage::Issue);
    assert_eq!(game.after(["1 ipo DA MHE 10"]).at("corporations/DA/companies"), json!(["MHE"]));
}

#[test]
fn a_company_goes_public_at_the_prices_of_its_colour() {
    let game = arranged().player(1, 30, "NS").begin(Stage::Ipo);
    let prices = game.legal(1).into_iter().filter_map(|entry| entry.strip_prefix("ipo DA NS ").map(str::to_owned));
    assert!(prices.eq(["16", "18", "20", "22", "24", "27"]));
}

#[test]
fn the_founder_pays_what_the_shares_are_worth_beyond_face_value() {
    for (company, price, pays, treasury, issued) in [
        ("NS", 24, 2, 26, 2),
        ("NS", 20, 18, 58, 4),
        ("MHE", 11, 3, 14, 2),
        ("BY", 12, 0, 12, 2),
        ("BY", 11, 10, 32, 4),
        ("CDG", 30, 0, 60, 4),
    ] {
        let game = arranged().player(1, 30, company).begin(Stage::Ipo).after([&format!("1 ipo DA {company} {price}")]);
        let founded = game.at("corporations/DA");
        assert_eq!([&founded["cash"], &founded["issued"], &founded["bank_shares"]], [treasury, issued, issued / 2]);
        assert_eq!(game.at("players/0/cash"), 30 - pays);
    }
}

#[test]
fn the_dearest_company_goes_first_and_one_beyond_its_owners_means_is_skipped() {
    let game = arranged().player(1, 30, "KME").player(2, 0, "MHE").player(3, 30, "NS").begin(Stage::Ipo);
    assert_eq!(game.at("acting"), "NS");
    let game = game.after(["3 pass"]);
    game.assert_told("MHE stays private: there is no free share price that Green can afford.");
    assert_eq!(game.at("acting"), "KME");
}
