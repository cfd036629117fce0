//! The draft, and what holds in every turn: paying, foreseeing the main action, workers, trains and milestones.

use serde_json::json;

use super::{FUNDS, TO_CHICAGO, started, with_a};

#[test]
fn the_last_seat_drafts_first_and_the_first_gets_what_is_left() {
    let game = started(2, "order: file").after("2 draft 1");
    let keys = ["extension/1", "supply", "money", "shares"];
    assert_eq!(keys.map(|key| game.bob(key)), [json!("p1"), json!([4, 1, 0, 0, 0]), json!(800), json!(3)]);
    assert_eq!(keys.map(|key| game.ann(key)), [json!("p5"), json!([4, 0, 1, 0, 0]), json!(650), json!(4)]);
    assert_eq!(game.scores(), [8, 8]);
    assert_eq!(game.at("stock"), json!([11, 11, 12, 12, 3, 3, 3, 3, 12]));
}

#[test]
fn the_sample_record_plays_as_its_comments_say() {
    let game = started(2, "order: file").after("2 draft 1; 1 place grey railroad");
    assert_eq!(game.ann("shares"), 6);
    let game = game.after(TO_CHICAGO);
    assert_eq!([game.ann("money"), game.at("deal")], [json!(150), json!("d1")]);
    let game = game.after("1 take deal1");
    assert_eq!((game.ann("shares"), game.pool("advance")), (json!(5), 2));
    let game = game.after("1 step; 1 step; 1 end; 2 end; 2 place white station; 2 station charlotte");
    assert_eq!([game.bob("money"), game.bob("supply/2"), game.bob("pool/0")], [600, 1, 1]);
    let game = game.after("2 step; 2 promote a2 any white board; 2 end");
    assert_eq!(game.scores(), [10, 10]);
    assert_eq!(game.workforce(), 5);
    assert_eq!([game.bob("supply"), game.bob("board")], [json!([3, 1, 1, 0, 0]), json!([0, 0, 0, 0, 0])]);
}

#[test]
fn the_fewest_shares_are_sold_when_money_falls_short() {
    let game = with_a("turquoise").funds(1, 50, 3).after("1 place turquoise trade; 1 take ability");
    assert_eq!([game.ann("money"), game.ann("shares")], [100, 0]);
}

#[test]
fn a_worker_is_not_placed_on_an_action_that_cannot_be_paid_for() {
    let game = with_a("grey").funds(1, 100, 0);
    assert!(!game.allows("1 place white railroad") && !game.allows("1 place grey railroad"));
    assert!(game.funds(1, 200, 0).allows("1 place grey railroad"));
}

#[test]
fn one_flip_is_foreseen_and_must_then_be_made() {
    let game = with_a("purple").funds(1, 100, 0);
    assert!(!game.allows("1 place purple station"));
    let game = game.train("freight").after("1 place purple station");
    assert_eq!(game.legal(1, ""), ["take ability"]);
    assert_eq!(game.after("1 take ability").legal(1, ""), ["flip t2"]);
}

#[test]
fn the_last_four_workers_cannot_be_given_up() {
    for (whites, can) in [(3, false), (4, true)] {
        let game = with_a("grey").staff(whites, "grey").marker(14).extension(&[("3a", "p5")]);
        let game = game.after("1 place white telegraph; 1 office 2").points(4);
        for line in ["1 promote a1 any white supply", "1 take tile", "1 step", "1 lift 3a"] {
            assert_eq!(game.allows(line), can, "{line}");
        }
    }
}

#[test]
fn a_new_train_takes_the_loose_tiles_and_its_flip_gives_all_three_gains() {
    let sales = ["rail w1", "rail tender", "rail w3", "building tender"].iter();
    let game =
        sales.fold(with_a("purple"), |game, sale| game.round_of(&format!("1 place white trade; 1 trade {sale}")));
    assert_eq!(game.ann("loose"), json!(["w3", "tender"]));
    let game = game.round_of(
        "1 place purple railroad; 1 take ability; 1 train freight; 1 rail washington chicago; \
         1 rail charlotte little-rock",
    );
    assert_eq!(game.ann("trains"), json!(["promote up w1 tender", "freight up w3 tender"]));
    assert_eq!(game.ann("supply"), json!([4, 1, 0, 0, 0]), "an empty supply is taken back");
    let before = game.funds(1, FUNDS, 3).after("1 place white trade");
    let game = before.after("1 flip t2");
    assert_eq!((game.paid(), game.ann("shares"), game.pool("advance")), (-600, json!(5), 1));
    assert_eq!([before.scores()[0], game.scores()[0]], [16, 8]);
}

#[test]
fn a_milestone_completes_by_itself_and_the_tiles_not_kept_go_under_the_stack() {
    let game = with_a("grey")
        .routes("washington chicago, chicago duluth, duluth omaha")
        .round_of("1 place white station; 1 station chicago; 1 promote a1 any white supply; 1 keep b1")
        .round_of("1 place white telegraph; 1 office 1; 1 promote b1 orange orange supply");
    assert_eq!(game.ann("milestones"), json!(["a5 -", "b1 orange"]));
    let built = game.after("1 place white station; 1 station omaha");
    assert_eq!(built.scores()[0] - game.scores()[0], 18);
    assert_eq!(built.legal(1, ""), ["keep c1", "keep c2", "keep c3"]);
    let stack = json!(["c4", "c5", "c6", "c7", "c8", "c9", "c10", "c1", "c3"]);
    assert_eq!(built.after("1 keep c2").at("stacks/1"), stack);
}
