//! The last round, the scoring and the ranking.

use serde_json::{Value, json};

use super::{Game, started, with_a};

const TILES: [(&str, &str); 2] = [("3a", "p1"), ("2a", "p7")];
const OFFICES: &str = "1 2 3 6 7";
/// The starting train, face up.
const TRAIN: i64 = 8;

/// Ann has nine terrain icons under her rails, levels 1 to 4 connected, and no Performance tile. Of her six stations
/// two are of level 1, one of level 2 and one of level 3.
fn network() -> Game {
    with_a("grey")
        .extension(&[])
        .routes("washington chicago, chicago omaha, little-rock omaha, omaha denver")
        .routes("denver salt-lake-city, denver el-paso")
        .stations("washington chicago omaha denver salt-lake-city el-paso")
}

#[test]
fn a_performance_tile_scores_its_count_rounded_down_times_its_row() {
    assert_eq!(network().extension(&TILES).scores()[0], TRAIN + 18 + 8);
}

#[test]
fn a_link_scores_for_a_player_with_offices_at_both_ends() {
    assert_eq!(network().offices(OFFICES).scores()[0], TRAIN + 6 + 4 + 16);
}

#[test]
fn the_score_adds_tiles_links_trains_milestones_and_the_track() {
    let game = network().extension(&TILES).offices(OFFICES).train("freight").completed("a1 a5 b1").marker(11);
    assert_eq!(game.scores()[0], 122);
}

#[test]
fn once_a_board_is_clear_to_the_logo_the_round_is_finished_and_one_more_is_played() {
    let mut game = started(3, "order: file").after("3 draft 3; 3 end; 2 draft 1").round(19).pieces(2, 1, 1).idle();
    assert_eq!(game.at("last_round"), Value::Null);
    game = game.idle();
    assert_eq!(game.at("last_round"), 20);
    for (round, number) in [(19, 3), (20, 1), (20, 2), (20, 3)] {
        assert_eq!((game.at("round"), game.waiting()), (json!(round), vec![number]));
        game = game.idle();
    }
    assert_eq!((game.at("phase"), game.at("round"), game.waiting()), (json!("over"), json!(20), vec![]));
}

#[test]
fn a_tie_goes_to_the_most_money_with_shares_at_150_and_is_then_shared() {
    let game = with_a("grey").pieces(1, 1, 1).idle().idle().idle().idle().funds(1, 400, 1);
    assert_eq!((game.at("phase"), game.scores()), (json!("over"), vec![8, 8]));
    assert_eq!(game.clone().funds(2, 100, 3).ranking(), [[1, 2]]);
    assert_eq!(game.funds(2, 150, 3).ranking(), [[2], [1]]);
}
