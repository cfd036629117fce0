//! Choices of the computer players that are plainly right.

use serde_json::json;

use super::{Game, TITLE, seat, started, triggered, with_a};
use crate::game::{Judgement, Notation, OffersMade, Rules};
use crate::titles::railroad_revolution::RailroadRevolution;
use crate::titles::railroad_revolution::rules::position::Reward;
use crate::titles::suite::computers::weights;

type Weights = <RailroadRevolution as Judgement>::Weights;

impl Game {
    /// All that a computer would consider in this seat, sorted.
    fn considered(&self, number: usize) -> Vec<String> {
        let mut choices = Vec::new();
        TITLE.weigh(
            &weights::<RailroadRevolution>(None),
            &self.position,
            seat(number),
            &OffersMade::default(),
            &mut choices,
        );
        let mut moves: Vec<String> = choices.iter().map(|it| TITLE.print(it.chosen)).collect();
        moves.sort();
        moves
    }

    /// Computers make their best moves for as long as this holds.
    fn computed_while(mut self, weights: &Weights, holds: impl Fn(&Self) -> bool) -> Self {
        while let Some(mover) = self.position.waiting.first().filter(|_| holds(&self)) {
            let mut choices = Vec::new();
            TITLE.weigh(weights, &self.position, mover, &OffersMade::default(), &mut choices);
            assert!(choices.iter().all(|it| it.worth.is_finite()));
            let best = choices.iter().max_by(|a, b| a.worth.total_cmp(&b.worth)).unwrap();
            TITLE.play(&mut self.position, mover, best.chosen, &mut ()).unwrap();
        }
        self
    }

    /// A computer plays the rest of Ann's turn.
    fn computed(self) -> Self {
        self.computed_while(&weights::<RailroadRevolution>(None), |game| game.waiting() == [1])
    }
}

#[test]
fn a_promotion_that_completes_a_milestone_is_made() {
    let game = with_a("purple").stations("washington").offices("1").after("1 place white telegraph; 1 office 7");
    assert_eq!(game.computed().ann("completed"), json!(["a5"]));
}

#[test]
fn a_free_tile_is_never_skipped_and_a_free_step_never_left() {
    let game = with_a("grey").funds(1, 0, 0).after("1 place grey telegraph; 1 office 3");
    assert!(!game.considered(1).contains(&"end".into()));
    assert!(!game.marker(2).after("1 step").considered(1).contains(&"skip".into()));
}

#[test]
fn a_share_is_given_for_twice_its_price() {
    let game = triggered("order: d8").after("1 end").funds(2, 0, 1);
    assert!(game.considered(2).contains(&"take deal1".into()));
    assert_eq!(
        game.computed_while(&weights::<RailroadRevolution>(None), |game| game.waiting() == [2]).bob("money"),
        300
    );
}

#[test]
fn promotions_are_not_bought_without_a_worker_to_spare() {
    let mut game = triggered("order: d4").after("1 end").funds(2, 0, 1);
    game.position[seat(2)].supply.0 = [4, 0, 0, 0, 0];
    assert_eq!(game.considered(2), ["end"]);
}

#[test]
fn in_the_last_turn_no_train_is_turned_down_for_money() {
    let game = with_a("orange").train("freight").last_round().after("1 place orange trade; 1 trade rail w1");
    assert_eq!(game.computed().scores()[0], 2 * 8);
}

#[test]
fn a_reward_is_used_before_the_game_ends() {
    let mut game = with_a("purple").extension(&[("1b", "p1")]).last_round();
    game.position[seat(1)].rewards = [Reward::None, Reward::Held];
    assert_eq!(game.computed().ann("rewards/building"), "used");
}

#[test]
fn a_turn_that_only_a_flip_can_pay_for_is_finished() {
    let game = with_a("purple").train("freight").funds(1, 100, 0).after("1 place purple station");
    assert_eq!(game.computed().ann("pieces"), json!([11, 15]));
}

#[test]
fn every_worth_is_finite_whatever_the_weights() {
    for wild in [0.0, -1.0, 1e30, f64::NAN] {
        let game = started(2, "order: file").computed_while(&weights::<RailroadRevolution>(Some(wild)), |_| true);
        assert_eq!(game.at("phase"), "over");
    }
}
