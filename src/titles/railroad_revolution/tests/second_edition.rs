//! What edition 2 changes.

use serde_json::json;

/// Bo's money, and the moves that he has, once he has drafted the first bundle.
fn after_the_draft(header: &str) -> (serde_json::Value, Vec<String>) {
    let record = format!("game: railroad-revolution\nplayers: Ana, Bo\norder: file\n{header}\n2 draft 1");
    let game = crate::Game::from_record(record).unwrap();
    (game.position()["players"][1]["money"].clone(), game.legal(2))
}

#[test]
fn the_first_setup_tile_gives_200_dollars_in_the_first_edition_and_a_train_in_the_second() {
    assert_eq!(after_the_draft(""), (json!(800), Vec::new()));
    let (money, moves) = after_the_draft("edition: 2");
    assert_eq!(money, json!(600));
    assert!(moves.contains(&"train works".to_owned()), "{moves:?}");
}
