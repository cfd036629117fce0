//! Bankruptcy, the three ways in which a game ends, and the ranking.

use serde_json::json;

use super::{Game, started};

const FIVE_BONDS: &str = "1 borrow; 1 borrow; 1 borrow; 1 borrow; 1 borrow";

/// The first valuation of two players who have this much and nothing else.
fn valued(game: &Game, cash: [i64; 2]) -> Game {
    game.next_round().cash(1, cash[0]).cash(2, cash[1]).settled()
}

#[test]
fn a_player_who_cannot_pay_with_nothing_left_to_foreclose_is_bankrupt() {
    let game = started(2, "").after(FIVE_BONDS).built("1 mine red 1").next_round().closed().cash(1, 0);
    assert_eq!(game.legal(1, ""), ["foreclose b1"]);
    let game = game.after("1 foreclose b1");
    assert_eq!([game.at("phase"), game.at("cash/0"), game.at("bonds/0")], [json!("over"), json!(0), json!([])]);
    assert_eq!((game.scores(), game.ranking()), (vec![0, 100], vec![vec![2], vec![1]]));
    assert_eq!(game.at("lots"), json!([["b1", null, 20]]));
}

#[test]
fn the_others_play_on_without_a_bankrupt() {
    let game = started(3, "").after("1 borrow").next_round().cash(1, 4).settled();
    assert_eq!(game.waiting(), [2, 3]);
    assert_eq!(game.legal(2, "offer"), ["offer 3"]);
    assert_eq!(game.next_round().at("bond_tokens"), json!([0, 6, 6]));
}

#[test]
fn a_later_bankrupt_ranks_higher_and_those_of_one_round_share() {
    let game = started(4, "").after("1 borrow; 2 borrow; 3 borrow").next_round().cash(1, 4).cash(2, 4).cash(3, 9);
    assert_eq!(game.settled().next_round().settled().ranking(), [vec![4], vec![3], vec![1, 2]]);
}

#[test]
fn a_score_of_500_ends_the_game() {
    let game = valued(&started(2, "").after("1 issue 2"), [625, 499]);
    assert_eq!((game.at("phase"), game.scores()), (json!("over"), vec![500, 499]));
    assert_eq!(game.ranking(), [[1], [2]]);
    assert_eq!(valued(&started(2, "").after("1 issue 2"), [624, 499]).at("phase"), "finance");
}

#[test]
fn a_long_game_is_played_to_1500() {
    let game = started(2, "length: long");
    assert_eq!(valued(&game, [1499, 500]).at("phase"), "finance");
    assert_eq!(valued(&game, [1500, 500]).at("phase"), "over");
}

#[test]
fn equal_scores_are_ranked_by_value_or_else_shared() {
    assert_eq!(valued(&started(2, "").after("2 issue 2"), [500, 625]).ranking(), [[2], [1]]);
    assert_eq!(valued(&started(2, ""), [500, 500]).ranking(), [[1, 2]]);
}

#[test]
fn the_thirtieth_round_is_the_last() {
    let game = (1..30).fold(started(2, ""), |game, _| game.next_round().settled());
    assert_eq!((game.at("round"), game.at("phase")), (json!(29), json!("finance")));
    assert_eq!(game.next_round().settled().at("phase"), "over");
}
