//! The workers' abilities: white's, and each colour's at each action.

use serde_json::json;

use super::{FUNDS, Game, TO_CHICAGO, with_a};

fn placed(colour: &str, action: &str) -> Game {
    with_a(colour).after(&format!("1 place {colour} {action}"))
}

/// Ann places her coloured worker in round 2, after Bob has taken the same action with this move.
fn second(colour: &str, action: &str, bobs: &str) -> Game {
    let game = with_a(colour).idle().after(&format!("2 place white {action}; 2 {bobs}; 2 end"));
    game.funds(1, FUNDS, 3).after(&format!("1 place {colour} {action}"))
}

#[test]
fn white_gives_a_promotion_at_every_action() {
    for action in ["station", "railroad", "telegraph", "trade"] {
        assert_eq!(placed("white", action).pool("promote"), 1, "{action}");
    }
}

#[test]
fn a_coloured_worker_played_as_white_loses_its_ability_and_keeps_its_colour() {
    let game = with_a("purple").after("1 place purple trade white");
    assert_eq!([game.pool("promote"), game.pool("advance")], [1, 0]);
    assert_eq!(game.after("1 promote a5 purple purple board").ann("milestones/1"), "a5 purple");
}

#[test]
fn purple_at_a_station_buys_one_flip_for_100() {
    let game = placed("purple", "station").after("1 take ability");
    assert_eq!([game.paid(), game.pool("flip")], [100, 1]);
    assert!(!game.allows("1 take ability"));
}

#[test]
fn grey_at_a_station_takes_the_first_bonus_twice_if_first() {
    let game = placed("grey", "station").after("1 station washington");
    assert_eq!([game.paid(), game.workers("purple"), game.pool("advance")], [200, 1, 2]);
    assert_eq!(game.ann("stations"), json!(["washington*"]));
}

#[test]
fn grey_at_a_station_takes_the_first_bonus_once_if_second() {
    let game = second("grey", "station", "station washington").after("1 station washington");
    assert_eq!((game.pool("advance"), game.ann("stations")), (1, json!(["washington"])));
}

#[test]
fn orange_at_a_station_waives_the_citys_cost() {
    let game = placed("orange", "station").after("1 station charlotte");
    assert_eq!([game.paid(), game.workers("grey")], [0, 1]);
}

#[test]
fn turquoise_at_a_station_buys_the_reward_again_for_300() {
    let game = placed("turquoise", "station").routes("washington chicago, chicago duluth");
    assert!(!game.allows("1 take ability"));
    let game = game.after("1 station duluth; 1 take ability");
    assert_eq!([game.paid(), game.workers("turquoise"), game.pool("advance")], [600, 1 + 2, 4]);
    assert_eq!(
        [game.ann("stations"), game.ann("shares")],
        [json!(["duluth"]), json!(3)],
        "a neutral building is first"
    );
}

#[test]
fn purple_at_the_railroad_buys_a_train_for_300() {
    let game = placed("purple", "railroad").after("1 take ability; 1 train express");
    assert_eq!((game.paid(), game.ann("trains")), (300, json!(["promote up", "express up"])));
}

#[test]
fn grey_at_the_railroad_gives_two_shares() {
    assert_eq!(placed("grey", "railroad").ann("shares"), 3 + 2);
}

#[test]
fn orange_at_the_railroad_takes_100_off_and_50_off_each_icon() {
    assert_eq!(placed("orange", "railroad").after(TO_CHICAGO).paid(), 350);
}

#[test]
fn turquoise_at_the_railroad_lays_three_rails_for_the_same_400() {
    let game = placed("turquoise", "railroad").after(TO_CHICAGO);
    assert!(!game.allows("1 end"));
    let game = game.after("1 rail chicago duluth");
    assert_eq!(game.paid(), 500);
    assert_eq!(game.scores()[0], 8 + 3, "p5 gives 3 for four connected cities");
}

#[test]
fn purple_at_the_telegraph_exchanges_a_worker_even_among_four() {
    let game = with_a("purple").staff(3, "purple").after("1 place purple telegraph");
    assert!(!game.allows("1 exchange purple board purple"));
    let game = game.after("1 exchange white supply orange");
    assert_eq!([game.workers("white"), game.workers("orange"), game.pool("exchange")], [2, 1, 0]);
}

#[test]
fn grey_at_the_telegraph_takes_the_first_bonus_whether_or_not_first() {
    assert_eq!(placed("grey", "telegraph").after("1 office 1").ann("shares"), 3 + 3 + 1 + 1);
    assert_eq!(second("grey", "telegraph", "office 1").after("1 office 1").ann("shares"), 3 + 3 + 1);
}

#[test]
fn orange_at_the_telegraph_gives_100_for_each_share() {
    let game = placed("orange", "telegraph").after("1 office 1");
    assert_eq!((game.ann("shares"), game.paid()), (json!(3 + 4), -400));
}

#[test]
fn turquoise_at_the_telegraph_buys_the_tiles_gain_besides_the_discard() {
    let game = second("turquoise", "telegraph", "office 2");
    assert!(!game.after("1 office 1").allows("1 take ability"), "section 1 has no tile");
    let game = game.after("1 office 2; 1 take tile; 1 discard white supply; 1 take ability");
    assert_eq!((game.ann("shares"), game.paid(), game.workforce()), (json!(3 + 2), -800, 4));
}

#[test]
fn purple_at_trade_gives_three_points() {
    assert_eq!(placed("purple", "trade").pool("advance"), 3);
}

#[test]
fn grey_at_trade_gives_a_second_flip() {
    assert_eq!([placed("white", "trade").pool("flip"), placed("grey", "trade").pool("flip")], [1, 2]);
}

#[test]
fn orange_at_trade_gives_200() {
    assert_eq!(placed("orange", "trade").paid(), -200);
}

#[test]
fn turquoise_at_trade_buys_a_worker_for_400() {
    let game = placed("turquoise", "trade").after("1 take ability; 1 worker orange");
    assert_eq!([game.paid(), game.workers("orange")], [400, 1]);
}
