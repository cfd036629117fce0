//! Exports of 18xx.games, written by hand.

use serde_json::{Value, json};

use super::*;
use crate::game::site::{FileError, GameFile};
use crate::titles::TITLES;

/// With two players it deals MHE, BPM and AKE, and then MS, OL and PR.
const SEED: u64 = 1_804_155_175;
const ANA: u64 = 71_001;
const BO: u64 = 71_002;

fn by_player(player: u64, kind: &str, fields: Value) -> Value {
    let mut action = json!({"type": kind, "entity": player, "entity_type": "player"});
    action.as_object_mut().unwrap().extend(serde_json::from_value::<serde_json::Map<_, _>>(fields).unwrap());
    action
}

fn pass(player: u64) -> Value {
    by_player(player, "pass", json!({}))
}

fn bid(player: u64, company: &str, price: u32) -> Value {
    by_player(player, "bid", json!({"company": company, "price": price}))
}

fn export(mut actions: Vec<Value>) -> Value {
    for (id, action) in (1..).zip(&mut actions) {
        action["id"] = json!(id);
    }
    let players = json!([{"id": ANA, "name": "Ana, #1"}, {"id": BO, "name": "Bo"}]);
    json!({"id": 5, "title": "Rolling Stock Stars", "players": players, "settings": {"seed": SEED}, "actions": actions})
}

/// Ana wins MHE and takes it public. In turn 2 both pass, and her DA offers to buy Bo's BPM.
fn two_turns() -> Vec<Value> {
    let par =
        json!({"type": "par", "entity": "MHE", "entity_type": "company", "corporation": "DA", "share_price": "12,0,8"});
    vec![
        bid(ANA, "MHE", 8),
        pass(BO),
        bid(BO, "BPM", 7),
        pass(ANA),
        // Nothing is left to buy, so Investment is over. The site asks both in Closing.
        pass(BO),
        pass(ANA),
        par,
        json!({"type": "pass", "entity": "BPM", "entity_type": "company"}),
        pass(BO),
        pass(ANA),
        by_player(ANA, "offer", json!({"corporation": "DA", "company": "BPM", "price": 8})),
        by_player(BO, "respond", json!({"corporation": "DA", "company": "BPM", "accept": "true"})),
    ]
}

fn read_with(export: &Value, seed: u64) -> Result<GameFile, String> {
    GameFile::read(export.to_string().as_bytes(), TITLES, seed.into()).map_err(|error| match error {
        FileError::Export(cause) => cause.to_string(),
        FileError::Record(error) => panic!("it was taken for a record: {}", error.cause),
    })
}

fn read(export: &Value) -> GameFile {
    read_with(export, 1).unwrap()
}

fn moves(file: &GameFile) -> Vec<String> {
    file.record.moves.iter().map(|made| format!("{} {}", made.seat.number(), made.notation)).collect()
}

#[test]
fn the_deck_follows_from_the_seed() {
    let title = RollingStockStars::load(RollingStockStars::COMPONENTS).unwrap();
    let deck = |seed, seats| {
        joined(deck::dealt(&title.parts, seats, seed).unwrap().iter().map(|&company| &title.parts[company]), " ")
    };
    assert_eq!(deck(SEED, 2), "MHE BPM AKE MS OL PR NS KK DR E SZD BSR FRA CDG MAD");
    assert_eq!(deck(157_502_736, 3), "BSE MHE KME BPM MS PR HE OL SBB SNCF NS DR FS E BR RENFE CDG HR LHR FRA");
    assert!(deck(83_092, 4).starts_with("BME MHE BSE AKE KME BD PR HE WT SX OL DSB PKP SNCF DR SBB E"));
    assert_eq!(deck(1, 6).split(' ').count(), 36);
}

#[test]
fn actions_become_moves_and_passes_that_we_do_not_ask_for_are_dropped() {
    let file = read(&export(two_turns()));
    assert_eq!(file.cut_short, None);
    let turn_one = ["1 auction MHE 8", "2 pass", "2 auction BPM 7", "1 pass", "1 ipo DA MHE 12", "2 pass"];
    assert_eq!(moves(&file), [&turn_one[..], &["2 pass", "1 pass", "1 offer DA BPM 8", "2 accept DA BPM 8"]].concat());
}

#[test]
fn automatic_actions_count_and_chat_and_ids_are_not_kept() {
    let chat = by_player(BO, "message", json!({"message": "a private word", "auto_actions": [pass(BO)]}));
    let file = read(&export(vec![bid(ANA, "MHE", 8), chat]));
    assert_eq!(moves(&file), ["1 auction MHE 8", "2 pass"]);
    let record = file.record.to_string();
    assert!(!["private", "7100", &SEED.to_string()].iter().any(|word| record.contains(word)), "{record}");
    assert_eq!(crate::Game::from_record(record).unwrap().waiting(), [2]);
}

#[test]
fn an_old_file_has_its_deck_from_its_id() {
    let mut old = export(two_turns());
    old["id"] = json!(format!("hs_abcdefgh_{SEED}"));
    old["settings"]["seed"] = json!(3);
    assert_eq!(moves(&read(&old)), moves(&read(&export(two_turns()))));
}

#[test]
fn the_undrawn_cards_of_an_unfinished_game_are_shuffled_afresh_within_each_colour() {
    let deck = |seed| read_with(&export(Vec::new()), seed).unwrap().record.options.get(DECK).unwrap().to_owned();
    let decks: Vec<String> = (1..=4).map(deck).collect();
    assert!(decks.iter().any(|deck| *deck != decks[0]));
    for deck in decks {
        let mut cards: Vec<&str> = deck.split(' ').collect();
        cards[3..].chunks_mut(3).for_each(<[_]>::sort_unstable);
        assert_eq!(cards.join(" "), "MHE BPM AKE MS OL PR DR KK NS BSR E SZD CDG FRA MAD");
    }
    assert!(read(&export(Vec::new())).notes[0].to_string().contains("shuffled afresh"));
}

#[test]
fn a_game_that_stops_fitting_is_read_up_to_that_action() {
    let file = read(&export(vec![bid(ANA, "MHE", 8), pass(BO), bid(BO, "BPM", 99), pass(ANA)]));
    assert_eq!(moves(&file).len(), 2);
    assert!(file.cut_short.unwrap().to_string().starts_with("Action 3 of the file does not fit our rules"));
}

#[test]
fn a_file_that_cannot_be_read_is_refused_with_its_cause() {
    let refusal = |changes: Value| {
        let mut file = export(Vec::new());
        file.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
        read_with(&file, 1).err().unwrap()
    };
    assert!(refusal(json!({"title": "Rolling Stock"})).contains("a game of “Rolling Stock”"));
    assert!(refusal(json!({"status": "archived"})).contains("dropped its moves"));
    assert!(refusal(json!({"players": []})).contains("2 to 6 players, not 0"));
    assert!(refusal(json!({"id": "x", "settings": {}})).contains("neither a seed"));
    assert!(refusal(json!({"actions": 3})).contains("not a game as 18xx.games exports it"));
}

#[test]
fn any_value_in_any_field_is_read_or_refused() {
    let whole = export(two_turns());
    let odd_values = [json!(null), json!(-1), json!(1e30), json!("⟦1⟧"), json!([]), json!({"a": 1})];
    let fields = ["type", "entity", "entity_type", "company", "corporation", "price", "share_price", "accept", "id"];
    let paths = [0, 8, 13].into_iter().flat_map(|action| fields.map(|field| format!("/actions/{action}/{field}")));
    for path in paths.chain(["/players/0", "/players/1/name", "/settings", "/id"].map(str::to_owned)) {
        for value in &odd_values {
            let mut changed = whole.clone();
            let Some(field) = changed.pointer_mut(&path) else { continue };
            *field = value.clone();
            if let Ok(file) = read_with(&changed, 1) {
                assert!(crate::Game::from_record(file.record.to_string()).is_ok(), "{path} = {value}");
            }
        }
    }
}
