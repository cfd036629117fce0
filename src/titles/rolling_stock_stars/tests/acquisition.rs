//! Offers, and whom the Acquisition phase waits for.

use serde_json::json;

use super::{Game, Stage, arranged, say, seat};

/// Red's DA has $22. Green owns DSB and KME, and Blue owns nothing.
fn talks() -> Game {
    arranged().player(2, 6, "DSB KME").corporation("DA", 12, 22, "PR", &[1, 0, 0, 1]).begin(Stage::Acquisition)
}

#[test]
fn either_side_may_offer_within_the_span_and_the_buyers_cash() {
    let game = arranged().player(2, 0, "KME").corporation("S", 12, 6, "MS", &[1, 0, 0, 1]).begin(Stage::Acquisition);
    assert_eq!(game.waiting(), [1, 2]);
    assert_eq!([game.legal(1), game.legal(2)], [["offer S KME 3..6", "done"]; 2]);
    assert_eq!(game.refusal("1 offer S KME 7"), "S has $6 free; KME would cost $7.");
    assert_eq!(game.refusal("1 offer S KME 2"), "KME sells for $3–7, not $2.");
    let game = game.after(["1 offer S KME 6", "2 accept S KME 6"]);
    assert_eq!(game.at("corporations/S/cash"), 5, "nothing was left of the $6, and then it earned $3 + $2");
}

#[test]
fn a_seat_that_controls_both_sides_deals_at_once() {
    let table = arranged().player(1, 0, "KME BSE").corporation("DA", 12, 22, "PR", &[1, 0, 0, 1]);
    let game = table.begin(Stage::Acquisition).after(["1 offer DA KME 7"]);
    assert_eq!((game.at("players/0/cash"), game.at("corporations/DA/companies")), (json!(7), json!(["KME", "PR"])));
}

#[test]
fn a_counter_replaces_the_offer_and_the_old_price_cannot_be_accepted() {
    let game = talks().after(["1 offer DA DSB 18", "2 offer DA DSB 21"]);
    assert_eq!(game.at("offers"), json!([{ "buyer": "DA", "company": "DSB", "price": 21, "from": 2, "to": 1 }]));
    assert_eq!(game.refusal("1 accept DA DSB 18"), "The open offer is at $21, not $18.");
    assert_eq!(game.refusal("2 accept DA DSB 21"), "That offer is for Red to answer.");
}

#[test]
fn naming_the_other_sides_price_accepts() {
    let game = talks().after(["1 offer DA DSB 18", "2 offer DA DSB 18"]);
    game.assert_told("Green accepts: DA buys DSB from Green for $18.");
    assert_eq!(game.at("players/1/cash"), 24);
}

#[test]
fn offers_reserve_no_cash_and_lapse_when_it_is_spent() {
    let game = talks().after(["1 offer DA DSB 18", "1 offer DA KME 7", "1 done", "2 accept DA DSB 18"]);
    game.assert_told("Red's offer (DA buys KME for $7) lapses: DA has only $4 free.");
    assert_eq!((game.at("offers"), game.at("done")), (json!([]), json!([])));
}

#[test]
fn done_lasts_unless_ones_own_offer_fails() {
    let game = talks().after(["1 offer DA DSB 18", "1 done"]);
    assert_eq!(game.waiting(), [2]);
    assert_eq!(game.refusal("2 done"), "First give your answer about DA buying DSB.");
    assert_eq!(game.after(["2 accept DA DSB 18"]).at("done"), json!([1]));
    assert_eq!(game.after(["1 withdraw DA DSB"]).at("done"), json!([1]));
    assert_eq!(game.after(["2 reject DA DSB"]).at("done"), json!([]));
    assert_eq!(game.after(["2 offer DA DSB 20"]).at("done"), json!([]));
}

#[test]
fn a_done_seat_must_still_answer_before_the_phase_ends() {
    let game = talks().after(["1 done", "2 offer DA KME 5", "2 done"]);
    assert_eq!(game.waiting(), [1]);
    assert_eq!(game.after(["1 accept DA KME 5"]).at("phase"), "dividends");
}

/// Red's DA has $30. Green's SI has two companies and no cash, and Blue owns BME.
fn two_corporations() -> Game {
    arranged()
        .player(3, 0, "BME")
        .corporation("DA", 12, 30, "PR", &[1, 0, 0, 1])
        .corporation("SI", 14, 0, "KME MHE", &[0, 1, 0, 1])
        .begin(Stage::Acquisition)
}

#[test]
fn two_offers_cannot_empty_a_corporation() {
    let game = two_corporations().after(["1 offer DA KME 5", "1 offer DA MHE 8", "2 accept DA KME 5"]);
    game.assert_told("Red's offer (DA buys MHE for $8) lapses: MHE is now its owner's last company.");
    assert_eq!(game.refusal("1 offer DA MHE 8"), "SI must keep MHE, its last company.");
}

#[test]
fn neither_a_company_nor_its_price_moves_twice_in_a_phase() {
    let game = two_corporations().after(["1 offer DA KME 7", "2 accept DA KME 7"]);
    assert_eq!(game.refusal("2 offer SI KME 3"), "KME has changed hands in this phase, and can only once.");
    assert_eq!(game.refusal("2 offer SI BME 1"), "SI has $0 free; BME would cost $1.");
}

#[test]
fn nobody_can_deal_for_a_receiver() {
    let game = arranged()
        .player(1, 0, "BME")
        .corporation("DA", 12, 30, "PR", &[1, 0, 0, 1])
        .corporation("SI", 14, 30, "KME MHE", &[0, 0, 0, 2])
        .begin(Stage::Acquisition);
    assert_eq!(game.legal(1), ["offer DA BME 1..2", "done"]);
    assert_eq!(game.refusal("1 offer DA KME 5"), "SI is in receivership, so nobody can deal for it.");
}

#[test]
fn another_seats_move_leaves_my_decision_as_it_is() {
    assert!(talks().game.play(seat(1), "offer DA DSB 18").unwrap().moved_on.is_empty());
}

#[test]
fn a_deal_card_shows_both_sides_with_synergies_and_abilities() {
    let deals = talks().after(["1 offer DA DSB 18"]).game.deals();
    let labels: Vec<_> =
        deals[0].buttons.iter().map(|(seat, button)| (seat.first().unwrap().number(), say(&button.label))).collect();
    assert_eq!(say(&deals[0].terms), "Red offers $18 for Green's DSB, for Doppler AG (allowed: $10–26)");
    // PR's $3 doubled; then $3, DSB's $5 doubled, and their synergy of $2.
    assert_eq!(say(&deals[0].effects[0]), "DA: cash $22 → $4, income $6 → $15");
    assert_eq!(say(&deals[0].effects[1]), "Green: cash $6 → $24, income $7 → $2");
    assert_eq!(
        labels,
        [(2, "Accept $18"), (2, "Counter…"), (2, "Reject"), (1, "Withdraw")].map(|(n, l)| (n, l.into()))
    );
}

#[test]
fn there_is_no_counter_button_when_no_other_price_is_legal() {
    let table = arranged().player(2, 0, "KME").corporation("DA", 12, 3, "PR", &[1, 0, 0, 1]);
    let deals = table.begin(Stage::Acquisition).after(["1 offer DA KME 3"]).game.deals();
    assert!(deals[0].buttons.iter().map(|(_, button)| say(&button.label)).eq(["Accept $3", "Reject", "Withdraw"]));
}
