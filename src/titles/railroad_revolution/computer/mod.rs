//! The computer players' judgement: every move is priced in victory points, from the mover's own position.

mod actions;
mod aims;
mod appraisal;
mod features;
mod prospect;
mod railway;
mod shortlist;
mod staff;
mod track;
mod trains;
mod weights;

use self::appraisal::Appraisal;
use self::weights::Weights;
use super::components::pieces::MOST_SEATS;
use super::rules::position::{Phase, Question};
use super::{Move, Position, RailroadRevolution};
use crate::game::{Features, Judgement, Learning, OffersMade, Orders, Seat, Weighed};

#[expect(clippy::cast_precision_loss, reason = "counts and money are far below seven digits")]
fn real(number: u32) -> f32 {
    number as f32
}

/// The greatest of these, or 0 if none is above that.
fn best(worths: impl IntoIterator<Item = f32>) -> f32 {
    worths.into_iter().fold(0.0, f32::max)
}

/// `gain` less `cost`. `None` if the gain is at most 60% of the cost, which makes the move not worth considering.
fn bargain(gain: f32, cost: f32) -> Option<f32> {
    (gain > 0.0 && gain > cost * 0.6).then_some(gain - cost)
}

impl Judgement for RailroadRevolution {
    const WEIGHTS: &'static str = include_str!("../../../../config/computers/railroad-revolution.toml");

    type Weights = Weights;

    fn weigh(
        &self,
        weights: &Weights,
        position: &Position,
        seat: Seat,
        _: &OffersMade,
        choices: &mut Vec<Weighed<Move>>,
    ) {
        let shortlist = Appraisal::new(&self.parts, weights, position, seat).shortlist();
        if shortlist.is_empty() {
            // The main action can be paid for only after a flip. The time-out's move leads to that flip.
            choices.push(Weighed { chosen: self.harmless(position, seat), worth: 0.0 });
        }
        choices.extend(shortlist);
    }

    fn prospect(&self, weights: &Weights, position: &Position, seat: Seat) -> f32 {
        Appraisal::new(&self.parts, weights, position, seat).prospect()
    }

    /// Each turn is one era. A round takes four era numbers, even with fewer than four seats.
    fn era(&self, position: &Position) -> u32 {
        let turn = if position.phase == Phase::Draft { 0 } else { position.active.index() };
        u32::try_from(usize::from(position.round) * MOST_SEATS + turn).unwrap_or(u32::MAX)
    }
}

impl Learning for RailroadRevolution {
    const NETWORKS: &'static [&'static [u8]] = &[
        include_bytes!("../../../../config/computers/railroad-revolution.network"),
        include_bytes!("../../../../config/computers/railroad-revolution-2.network"),
    ];

    fn write_features(&self, weights: &Weights, position: &Position, _viewer: Seat, features: &mut Features) {
        features::describe(&self.parts, weights, position, features);
    }

    fn further_moves(&self, weights: &Weights, position: &Position, seat: Seat, moves: &mut Vec<Move>) {
        let parts = &self.parts;
        match position.question(seat) {
            Some(Question::Place) => {
                moves.extend(Appraisal::new(parts, weights, position, seat).placement_for_each_action());
            }
            Some(Question::Main(_) | Question::NextRail | Question::Draft | Question::Keep | Question::Claim) => {
                position.each_legal(parts, seat, |chosen| moves.extend(is_a_main_choice(chosen).then_some(chosen)));
            }
            _ => {}
        }
    }

    /// Positions are compared between turns.
    fn follow_up(&self, position: &Position) -> Option<Seat> {
        let is_in_mid_turn = |&seat: &Seat| !matches!(position.question(seat), Some(Question::Place | Question::Draft));
        position.waiting.iter().find(is_in_mid_turn)
    }
}

const fn is_a_main_choice(chosen: Move) -> bool {
    matches!(
        chosen,
        Move::Draft(_) | Move::Station(_) | Move::Rail(..) | Move::Office(_) | Move::Keep(_) | Move::ClaimTile(..)
    )
}
