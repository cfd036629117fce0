//! Boardroom News, company events and their acknowledgement, and the order that news calls off.

use super::{TITLE, arranged, company, say, seat, started};
use crate::game::{Options, Rules};
use crate::titles::stock_exchange::components::money::{Lots, Price};
use crate::titles::stock_exchange::rules::moves::Move;
use crate::titles::suite::order_runner::OrderRunner;

#[test]
fn only_a_rise_in_status_is_news() {
    let news = |held, line| {
        let told = arranged().cash(1, 500_000).holding(1, "CRU", held).after([line]).told();
        told.get(1).cloned()
    };
    assert_eq!(news(48_500, "1 buy CRU 2"), None);
    assert_eq!(news(49_000, "1 buy CRU 2").unwrap(), "📰 Red becomes Director of CRU.");
    assert_eq!(news(50_000, "1 buy CRU 2"), None);
    assert_eq!(news(0, "1 buy CRU 200").unwrap(), "📰 Red becomes Chairman of CRU.");
    assert_eq!(news(100_000, "1 sell CRU 1"), None);
    assert_eq!(news(99_500, "1 buy CRU 2").unwrap(), "📰 Red becomes Chairman of CRU.");
}

#[test]
fn unread_news_holds_up_only_the_seat_on_turn() {
    let game = arranged().holding(1, "CRU", 49_000).after(["1 buy CRU 2"]);
    assert_eq!((game.waiting(), game.legal(2, "")), (Some(2), vec!["ack".to_owned(), "end".to_owned()]));
    assert_eq!(game.refusal("2 pass"), "There is news that you must acknowledge before you act.");
    let game = game.after(["2 ack", "2 pass"]);
    assert_eq!(say(&game.erased().deals()[0].effects[0]), "Yet to acknowledge: Red and Blue");
    assert_eq!(game.after(["1 ack", "3 ack"]).erased().deals(), []);
}

#[test]
fn a_percentage_move_goes_to_the_nearest_five_pence() {
    let moves = [(450, -33, 300), (250, -25, 190), (5, -40, 5), (0, -40, 0), (550, 15, 635), (550, -15, 470)];
    for (from, percent, to) in moves {
        assert_eq!(Price(from).moved(percent, Price(5)), Price(to));
    }
}

#[test]
fn an_event_is_rolled_as_each_turn_begins_and_at_most_once_a_round() {
    let game = started("Red, Green, Blue", "chance: 6 5 3 7 1 1 1").unwrap();
    assert_eq!(game.price_of("FIZ"), 300);
    let game = game.after(["1 pass"]);
    game.assert_told("📰 FIZ scandal: down 25%, £3.00 → £2.25.");
    assert_eq!(game.after(["2 ack", "2 pass"]).position.incidents.len(), 1);
}

#[test]
fn hidden_percentages_leave_only_up_or_down() {
    let game = started("Red, Green, Blue", "percentages: hidden\nchance: 5 3 7").unwrap();
    game.assert_told("📰 FIZ scandal: down.");
    let mut erased = game.erased();
    assert!(say(&erased.deals()[0].terms).ends_with("Fizzlethorpe Fireworks. FIZ is down."));
    erased.display(&Options::default());
    assert!(say(&erased.deals()[0].terms).ends_with("FIZ is down 25%, £3.00 → £2.25."));
}

#[test]
fn a_fixed_number_too_large_for_its_draw_refuses_the_move_and_changes_nothing() {
    let game = arranged().chance("5 9");
    assert_eq!(game.refusal("1 pass"), "The next fixed number of chance is 9, but this draw is among 8.");
    let mut position = game.position.clone();
    let mut events = Vec::new();
    assert!(TITLE.play(&mut position, seat(1), Move::Pass, &mut events).is_err());
    assert_eq!((position, events), (game.position, Vec::new()));
}

#[test]
fn auto_pass_lasts_for_the_round_and_leaves_a_share_suspend_to_its_owner() {
    let mut runner = OrderRunner::new(&**TITLE, 3, arranged().hand(2, "GRU+70 suspend").position);
    for number in 1..=3 {
        runner.give(seat(number), "+pass1", None).unwrap();
    }
    assert_eq!((runner.fired.len(), runner.position.period(), runner.position.acting()), (9, None, Some(seat(2))));
    assert!(runner.held(seat(2)).is_empty() && runner.told.is_empty());
}

#[test]
fn news_calls_auto_pass_off() {
    let mut runner = OrderRunner::new(&**TITLE, 3, arranged().holding(1, "CRU", 49_000).position);
    runner.give(seat(2), "+pass1", None).unwrap();
    runner.play(seat(1), Move::Buy(company("CRU"), Lots(2)));
    assert!(runner.fired.is_empty() && runner.held(seat(2)).is_empty());
    assert_eq!(runner.told, [(seat(2), "Auto-pass is off: there is news.".into())]);
}
