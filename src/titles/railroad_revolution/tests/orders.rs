//! The standing orders, and the move for a time-out. Deal `d2` gives $300 for a share, or a train for two.

use serde_json::json;

use super::{FUNDS, Game, TITLE, TO_CHICAGO, lines, numbers, say, seat, triggered, with_a};
use crate::game::{Notation, Orders, Words, path_of};
use crate::titles::railroad_revolution::RailroadRevolution;
use crate::titles::suite::order_runner::OrderRunner;

struct Table(OrderRunner<'static, RailroadRevolution>);

impl Table {
    fn of(game: Game) -> Self {
        Self(OrderRunner::new(&**TITLE, game.position.players.len(), game.position))
    }

    /// Moves, and orders by their last tap: "3 +deal1; 2 +nodeals; 1 end".
    #[track_caller]
    fn play(&mut self, record: &str) -> Game {
        for (seat, notation) in lines(record) {
            if let Some(key) = notation.strip_prefix('+') {
                let mut paths = self.0.orderable(seat).into_iter().map(|choice| path_of(&choice.taps));
                self.0.give(seat, &paths.find(|path| path.ends_with(key)).unwrap(), None).unwrap();
            } else {
                self.0.play(seat, TITLE.parse(&mut Words::new(notation)).unwrap());
            }
        }
        Game { position: self.0.position.clone() }
    }

    fn held(&self, number: usize) -> Vec<String> {
        self.0.held(seat(number)).iter().map(|order| say(&TITLE.describe(order))).collect()
    }
}

fn buttons(game: &Game) -> Vec<String> {
    TITLE.order_buttons(&game.position).iter().map(|button| say(&button.label)).collect()
}

/// The moves that time-outs play for Ann until her turn is over.
fn timed_out(mut game: Game) -> Vec<String> {
    let mut moves = Vec::new();
    while game.waiting() == [1] {
        let notation = game.erased().harmless(seat(1));
        game = game.after(&format!("1 {notation}"));
        moves.push(notation);
    }
    moves
}

#[test]
fn no_deals_declines_the_deals_of_others_and_leaves_its_owners_alone() {
    let mut table = Table::of(triggered("order: d2"));
    assert_eq!(table.play("1 +nodeals; 2 +nodeals; 3 +nodeals").waiting(), [1]);
    let game = table.play("1 end");
    assert_eq!((game.at("phase"), game.waiting(), game.bob("shares")), (json!("turn"), vec![2], json!(3)));
    let game = table.play("2 place white railroad; 2 rail washington chicago; 2 rail washington chicago");
    assert!(game.allows("2 take deal1"));
    let game = table.play("2 end");
    assert_eq!((game.at("phase"), game.waiting()), (json!("turn"), vec![3]));
}

#[test]
fn an_early_take_that_needs_no_choice_also_ends_the_answer() {
    for header in ["order: d2", "order: d2\ndeals: together"] {
        let mut table = Table::of(triggered(header));
        assert_eq!(table.play("2 +deal1; 3 +decline").bob("shares"), 3);
        let game = table.play("1 end");
        assert_eq!([game.at("phase"), game.bob("money"), game.bob("shares")], [json!("turn"), json!(3300), json!(2)]);
        assert_eq!(game.at("players/2/shares"), 3);
        assert!(table.held(2).is_empty() && table.held(3).is_empty());
    }
}

#[test]
fn an_early_take_is_an_exception_to_no_deals_and_waits_for_its_choices() {
    let mut table = Table::of(triggered("order: d2"));
    let game = table.play("2 +nodeals; 2 +deal2; 1 end");
    assert!(game.allows("2 train freight"));
    assert_eq!(table.held(2), ["No deals: decline every deal that another player triggers"]);
}

#[test]
fn an_early_take_is_dropped_when_its_gain_runs_out() {
    let mut table = Table::of(triggered("order: d2").last_train("works"));
    let game = table.play("2 +deal2; 1 take deal2; 1 train works; 1 end");
    assert_eq!((game.at("phase"), game.waiting(), game.bob("shares")), (json!("deal"), vec![2], json!(3)));
    assert!(table.held(2).is_empty());
    assert_eq!(table.0.told.iter().map(|(owner, _)| owner.number()).collect::<Vec<_>>(), [2]);
}

#[test]
fn only_a_seat_whose_place_is_ahead_can_answer_early_and_only_what_it_can_pay() {
    let mut table = Table::of(triggered("order: d2").funds(3, FUNDS, 1));
    let counts = |table: &Table| [1, 2, 3].map(|number| table.0.paths(seat(number)).len());
    assert_eq!(counts(&table), [1, 4, 3]);
    assert_eq!(buttons(&table.play("1 end")), ["Answer the deal early…", "No deals"]);
    assert_eq!(counts(&table), [1, 1, 3]);
    assert_eq!(buttons(&table.play("2 end")), ["No deals"]);
    assert!(buttons(&table.play("3 end")).is_empty());
}

#[test]
fn the_last_rail_calls_the_seats_that_will_be_asked() {
    for (shares, called) in [(1, vec![2]), (0, vec![])] {
        let mut table = Table::of(with_a("grey").funds(2, FUNDS, shares).after("1 place white railroad"));
        table.play(TO_CHICAGO);
        assert_eq!(numbers(table.0.called), called);
        table.play("1 take deal1");
        assert!(table.0.called.is_empty());
    }
}

#[test]
fn a_time_out_trades_for_a_tender_and_spends_nothing() {
    assert_eq!(timed_out(with_a("grey")), ["place white trade", "trade rail tender", "end"]);
}

#[test]
fn a_time_out_makes_the_flip_that_the_main_action_depends_on() {
    let game = with_a("purple").funds(1, 100, 0).train("freight").after("1 place purple station");
    assert_eq!(timed_out(game)[..3], ["take ability", "flip t2", "station washington"]);
}
