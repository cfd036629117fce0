//! Every way to end, the settlement and the Investor Rating.

use serde_json::json;

use super::{TITLE, arranged, seat, started};
use crate::titles::stock_exchange::components::money::Money;
use crate::titles::stock_exchange::rules::rating::Working;

#[test]
fn the_host_ends_the_game_alone_and_equal_wealth_shares_the_place() {
    assert_eq!(arranged().cash(2, 1).after(["1 end"]).at("ranking"), json!([[1, 3], [2]]));
}

#[test]
fn the_others_end_it_when_all_their_votes_stand() {
    let game = arranged().after(["2 end", "2 stay", "3 end"]);
    assert_eq!((game.waiting(), game.legal(3, "")), (Some(1), vec!["stay".to_owned()]));
    assert_eq!(game.after(["2 end"]).waiting(), None);
}

#[test]
fn the_options_let_anyone_or_the_last_round_end_it() {
    assert_eq!(started("Red, Green, Blue", "ending: anyone").unwrap().after(["3 end"]).waiting(), None);
    let mut game = arranged();
    game.position.terms.rounds = Some(2);
    assert_eq!((game.closed().waiting(), game.closed().closed().waiting()), (Some(2), None));
}

#[test]
fn loans_are_settled_with_one_last_interest() {
    let game = arranged().cash(1, 5_000).debt(1, 12_100).holding(1, "GRU", 20_000).price("GRU", 450);
    let game = game.holding(1, "FIZ", 10_000).price("FIZ", 0);
    assert_eq!(game.position.net_wealth(seat(1)), Money(82_900));
    assert_eq!(game.at("scores/0"), 81_690);
    let game = game.after(["1 end"]);
    assert_eq!((game.at("scores/0"), game.cash_of(1)), (json!(81_690), -8_310));
}

#[test]
fn the_maximum_buys_the_best_gainer_and_then_the_second() {
    let mut game = arranged().hand(1, "CRU+60 ZEP+150 ZEP+50");
    game.position[seat(2)].opening_wealth = Money(500_000);
    let game = game.closed().after(["1 end"]);
    assert_eq!([game.at("ratings/0/maximum"), game.at("ratings/1/maximum")], [18_000, 145_000]);
}

#[test]
fn a_rating_is_base_and_bonus_raised_by_efficiency_less_rights_issues() {
    let rated = |wealth, maximum, opponents, rights_cards| {
        let working = Working { wealth: Money(wealth), maximum: Money(maximum), opponents, rights_cards, rounds: 10 };
        (working.efficiency(&TITLE.parts), working.points(&TITLE.parts), working.board())
    };
    assert_eq!(rated(460_000, 800_000, 2, 1), (50, 1940, "2"));
    assert_eq!(rated(300_500, 200_000, 0, 3), (120, -90, "solo"));
    assert_eq!(rated(50_000, 90_000, 5, 0), (0, 2550, "3+"));
    assert_eq!(rated(70_000, 0, 1, 0), (0, 570, "1"));
}

#[test]
fn a_round_counts_for_the_rating_once_its_tips_are_applied() {
    let game = arranged().hand(1, "CRU+60 rights suspend");
    assert_eq!(game.after(["1 end"]).at("ratings"), json!([null, null, null]));
    let asked = game.closed();
    let ended = asked.after(["1 end"]);
    assert_eq!([ended.at("ratings/0/maximum"), ended.at("ratings/0/ri")], [18_000, 1]);
    assert_eq!(asked.erased().rating(seat(1)), ended.erased().rating(seat(1)));
}
