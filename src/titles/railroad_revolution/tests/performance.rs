//! The Performance track, its Rewards and the extension.

use serde_json::json;

use super::with_a;

#[test]
fn a_step_with_a_toll_is_entered_only_by_paying_it() {
    let game = |shares| with_a("purple").marker(4).funds(1, 150, shares).after("1 place purple trade");
    assert!(!game(0).allows("1 step"));
    let game = game(1).after("1 step");
    assert_eq!([game.ann("step"), game.ann("money"), game.ann("shares")], [5, 100, 0]);
}

#[test]
fn a_tile_of_the_row_is_claimed_at_once_into_an_empty_slot() {
    let game = with_a("purple").after("1 place purple trade; 1 step; 1 step; 1 step");
    assert_eq!(game.legal(1, ""), ["claim p2 1a", "claim p6 1a", "skip"]);
    assert_eq!(game.after("1 claim p6 1a").ann("extension/0"), "p6");
}

#[test]
fn a_reward_costs_a_worker_and_places_the_spare_rail_for_nothing() {
    let game = with_a("purple").marker(5).after("1 place purple trade; 1 step; 1 claim rail; 1 discard white supply");
    assert_eq!((game.ann("rewards/rail"), game.workforce()), (json!("held"), 4));
    let game = game.after("1 reward rail washington chicago");
    assert_eq!((game.ann("rewards/rail"), game.ann("pieces"), game.paid()), (json!("used"), json!([12, 15]), 0));
}

#[test]
fn lifting_a_tile_from_the_first_row_to_the_fourth_costs_nine_points_and_a_worker() {
    let game = with_a("grey").after("1 place white trade");
    assert!(!game.clone().points(8).after("1 lift 1b; 1 lift 2b").allows("1 lift 3b"));
    let game = game.points(9).after("1 lift 1b; 1 lift 2b; 1 lift 3b; 1 discard white supply");
    assert_eq!(game.ann("extension"), json!([null, null, null, null, null, null, "p5"]));
    assert_eq!([game.pool("advance"), game.workforce()], [0, 4]);
}
