//! Buying from the Foreign Investor.

use serde_json::json;

use super::{Game, Stage, arranged};

/// The Foreign Investor has KME (face $5, top $7) and BME. By priority: Blue's OS, Green's SI, Red's VM and DA.
fn rivals() -> Game {
    arranged()
        .foreign_investor(0, "KME BME")
        .player(2, 0, "BSE")
        .corporation("OS", 10, 20, "WT", &[0, 0, 1, 1])
        .corporation("SI", 20, 8, "BY", &[0, 1, 0, 1])
        .corporation("VM", 14, 20, "BD", &[1, 0, 0, 1])
        .corporation("DA", 12, 8, "HE", &[1, 0, 0, 1])
        .begin(Stage::Acquisition)
}

#[test]
fn rivals_are_asked_by_priority_but_not_the_claimants_own() {
    let game = rivals().after(["1 offer DA KME 7"]);
    assert_eq!(game.at("claim"), json!({ "buyer": "DA", "company": "KME", "asked": "OS" }));
    assert_eq!(game.refusal("2 intervene SI KME"), "That claim is for Blue to answer, for OS.");
    let game = game.after(["3 decline OS KME", "2 decline SI KME"]);
    assert_eq!((game.at("corporations/DA/cash"), game.at("foreign_investor/cash")), (json!(1), json!(7)));
}

#[test]
fn a_rival_intervenes_at_its_own_price_and_the_claimant_is_asked_again() {
    let game = rivals().after(["3 done", "1 offer DA KME 7", "1 done", "3 intervene OS KME"]);
    assert_eq!((game.at("corporations/OS/cash"), game.at("corporations/DA/cash")), (json!(15), json!(8)));
    assert_eq!(game.at("done"), json!([3]));
}

#[test]
fn overseas_trading_pays_face_value_and_has_no_rival() {
    assert_eq!(rivals().refusal("3 offer OS KME 7"), "The Foreign Investor sells KME to OS for exactly $5.");
    assert_eq!(rivals().after(["3 offer OS KME 5"]).at("corporations/OS/companies"), json!(["KME", "WT"]));
}

#[test]
fn a_claim_binds_its_cash_and_holds_up_other_claims() {
    let game = rivals().after(["1 offer DA KME 7"]);
    assert_eq!(game.refusal("1 offer DA BSE 2"), "DA has $1 free; BSE would cost $2.");
    assert_eq!(game.refusal("1 offer VM BME 2"), "Only one claim is open at a time, and DA's on KME is not settled.");
    assert_eq!(game.refusal("1 withdraw DA KME"), "No offer is open for DA to buy KME.");
}

#[test]
fn a_rival_that_spends_its_cash_is_dropped() {
    let game = rivals().after(["1 offer DA KME 7", "3 decline OS KME"]);
    let card = game.game.deals().remove(0);
    let game = game.after(["2 offer SI BSE 2"]);
    game.assert_told("Nobody intervenes: DA buys KME from the Foreign Investor for $7.");
    assert!(game.log.iter().any(|line| line.settles.as_ref() == Some(&card.key)));
}

#[test]
fn a_receiver_buys_the_dearest_that_it_can_for_as_long_as_it_can() {
    let table = arranged().foreign_investor(0, "BME BSE KME MHE").corporation("DA", 12, 9, "HE", &[0, 0, 0, 2]);
    assert_eq!(table.begin(Stage::Acquisition).at("corporations/DA/companies"), json!(["BME", "KME", "HE"]));
}

#[test]
fn overseas_trading_keeps_its_priority_as_a_receiver() {
    let game = arranged()
        .foreign_investor(0, "KME")
        .corporation("OS", 10, 5, "WT", &[0, 0, 0, 2])
        .corporation("SI", 20, 30, "BY", &[0, 1, 0, 1])
        .corporation("DA", 22, 30, "HE", &[0, 0, 0, 2])
        .begin(Stage::Acquisition);
    game.assert_told("In receivership, OS buys KME from the Foreign Investor for $5.");
}

#[test]
fn a_receivers_claim_holds_up_everything_else() {
    let game = arranged()
        .foreign_investor(0, "KME")
        .player(1, 0, "BSE")
        .corporation("SI", 20, 30, "BY", &[0, 1, 0, 1])
        .corporation("DA", 12, 30, "HE", &[0, 0, 0, 2])
        .begin(Stage::Acquisition);
    assert_eq!((game.waiting(), game.legal(1).len()), (vec![2], 0));
    assert_eq!(game.legal(2), ["intervene SI KME", "decline SI KME"]);
    assert_eq!(game.after(["2 decline SI KME"]).waiting(), [1, 2]);
}
