//! Closing and Income.

use serde_json::json;

use super::{Stage, arranged, say, started};

#[test]
fn only_a_seat_with_a_loss_is_asked_and_it_may_close_anything() {
    let game = arranged().cost(2).player(1, 5, "BME MS").player(2, 5, "KME").begin(Stage::Closing);
    assert_eq!(game.waiting(), [1], "KME breaks even, which is no loss");
    assert_eq!(game.legal(1), ["close BME", "close MS", "done"]);
    assert_eq!(say(&game.preview("1 close BME").summary), "your income $2 → $3");
}

#[test]
fn closing_all_asks_every_owner_from_the_first_turn() {
    let moves = ["1 auction KME 5", "2 pass", "2 pass", "1 pass"];
    let game = started(2, "deck: KME MHE AKE PR\nclosing: all").unwrap().after(moves);
    assert_eq!((game.at("phase"), game.waiting()), (json!("closing"), vec![1]));
    assert_eq!(started(2, "deck: KME MHE AKE PR").unwrap().after(moves).at("phase"), "ipo");
}

#[test]
fn a_player_must_close_until_the_loss_can_be_paid() {
    let game = arranged().cost(4).player(1, 3, "BME KME").begin(Stage::Closing);
    assert_eq!(game.refusal("1 done"), "Your companies lose $5 and you have $3, so you must close one.");
    assert_eq!(game.after(["1 close KME"]).legal(1), ["close BME", "done"]);
}

#[test]
fn the_only_way_to_pay_is_taken_without_asking() {
    let game = arranged().cost(4).player(1, 2, "BME").begin(Stage::Closing);
    game.assert_told("Red cannot pay the loss on BME, so it closes.");
}

#[test]
fn junkyard_scrappers_is_paid_for_its_own_companies_and_keeps_one() {
    let table = arranged().player(1, 0, "BSE AKE").corporation("JS", 12, 0, "KME MS", &[1, 0, 0, 1]);
    let game = table.begin(Stage::Closing).after(["1 close MS", "1 close BSE"]);
    assert_eq!((game.at("corporations/JS/cash"), game.at("players/0/cash")), (json!(6), json!(0)));
    assert_eq!(game.refusal("1 close KME"), "JS must keep KME, its last company.");
}

#[test]
fn the_foreign_investor_closes_what_loses_money() {
    let game = arranged().cost(2).foreign_investor(0, "BME KME").offering("LHR MHE").begin(Stage::Closing);
    assert_eq!(game.at("foreign_investor"), json!({ "cash": 5, "companies": ["KME"], "income": 5 }));
}

#[test]
fn a_receiver_closes_red_then_orange_and_keeps_its_dearest() {
    for (cost, owns, keeps) in [
        (2, "BME MS", json!(["BME", "MS"])),
        (4, "BME OL MS", json!(["OL", "MS"])),
        (4, "BME KME", json!(["KME"])),
        (7, "BME OL DSB NS", json!(["DSB", "NS"])),
    ] {
        let table = arranged().cost(cost).offering("MHE").corporation("DA", 12, 30, owns, &[0, 0, 0, 2]);
        assert_eq!(table.begin(Stage::Closing).at("corporations/DA/companies"), keeps);
    }
}

fn income(code: &str, owns: &str, cost: i64) -> serde_json::Value {
    let table = arranged().cost(cost).corporation(code, 12, 0, owns, &[1, 0, 0, 1]);
    table.begin(Stage::Investment).at(&format!("corporations/{code}/income"))
}

#[test]
fn a_corporation_earns_each_synergy_once() {
    assert_eq!(income("SI", "MS SX BPM AKE", 2), 12);
}

#[test]
fn synergistic_earns_one_more_for_every_two_pairs() {
    assert_eq!([0, 2, 4, 7].map(|cost| income("S", "DSB MS BPM BSE", cost)), [18, 14, 6, -10]);
    assert_eq!(income("S", "MS BPM BSE", 0), 6 + 3 + 1);
}

#[test]
fn prussian_railway_earns_one_more_for_each_company() {
    assert_eq!(income("PR", "BME WT", 0), 1 + 3 + 2);
}

#[test]
fn doppler_doubles_its_dearest_company() {
    assert_eq!(income("DA", "BME WT", 0), 1 + 2 * 3);
}

#[test]
fn vintage_machinery_takes_ten_off_the_sum_of_its_costs() {
    assert_eq!(income("VM", "BME WT", 4), 4);
    assert_eq!(income("VM", "BME WT", 7), 0);
}

#[test]
fn a_player_earns_no_synergies() {
    assert_eq!(arranged().player(1, 0, "MS SX").begin(Stage::Income).at("players/0/cash"), 6);
}

#[test]
fn a_corporation_survives_on_nothing_but_not_on_less() {
    let game = |cash| arranged().cost(4).corporation("SI", 12, cash, "BME", &[1, 0, 0, 1]).begin(Stage::Income);
    assert_eq!(game(3).at("corporations/SI/cash"), 0);
    game(2).assert_told(
        "SI cannot pay its loss of $3 with $2 and is bankrupt. Its shares are void, and it leaves the game with BME.",
    );
}
