//! The computer players' judgement. Every worth is in dollars of final business value.

mod auctions;
mod candidates;
mod construction;
mod deals;
mod depot;
mod features;
mod finance;
mod hauling;
mod income;
mod manufacturing;
mod offers;
mod outlook;
mod trading;
mod turn;
mod upkeep;
mod weights;
mod work;

use self::outlook::Outlook;
use self::weights::Weights;
use super::rules::position::Phase;
use super::rules::task::Task;
use super::{Capital, Money, Move, Position};
use crate::game::{Amount, Features, Judgement, Learning, OffersMade, Proposal, Seat, Seats, Weighed};

type Choices = Vec<Weighed<Move>>;

impl Judgement for Capital {
    const WEIGHTS: &'static str = include_str!("../../../../config/computers/capital.toml");

    type Weights = Weights;

    fn weigh(
        &self,
        weights: &Weights,
        position: &Position,
        seat: Seat,
        offers_made: &OffersMade,
        choices: &mut Choices,
    ) {
        let outlook = || Outlook::new(&self.parts, weights, position, seat);
        let only = match (&position[seat].task, position.phase) {
            (Some(Task::Trip(trip)), _) => outlook().steer(trip),
            (Some(Task::Trade(trade)), _) => outlook().trade(trade),
            (&Some(Task::UnsentOffer(unsent)), _) => outlook().write(unsent, offers_made),
            (
                &Some(Task::Refine { building } | Task::Make { building, .. } | Task::Fit { garage: building, .. }),
                _,
            ) => work::step(&self.parts, weights, position, &position[building]),
            (None, Phase::Setup | Phase::Finance) => {
                let outlook = outlook();
                let closing =
                    outlook.answer(offers_made).or_else(|| outlook.approach(offers_made)).unwrap_or(Move::Ready);
                return outlook.weigh_finance(closing, choices);
            }
            (None, Phase::Auction { .. }) => return outlook().weigh_auction(choices),
            (None, Phase::LaborWar { .. }) => outlook().place_labor(),
            (None, Phase::Strike { kind, per_level }) => outlook().settle_strike(kind, per_level),
            (None, Phase::Action { .. }) => return turn::weigh(&self.parts, weights, position, seat, choices),
            (None, Phase::Upkeep) if position.due(&self.parts, seat) <= position[seat].cash => Move::Pay,
            (None, Phase::Upkeep) => return outlook().weigh_shortfall(choices),
            (None, Phase::Over) => return,
        };
        choices.push(Weighed { chosen: only, worth: 0.0 });
    }

    fn prospect(&self, weights: &Weights, position: &Position, seat: Seat) -> f32 {
        let outlook = Outlook::new(&self.parts, weights, position, seat);
        outlook.final_value() * real(position[seat].shares) / real(self.parts.stock.shares)
    }

    fn era(&self, position: &Position) -> u32 {
        position.round
    }

    fn asked(&self, position: &Position) -> Seats {
        offers::asked(position)
    }

    fn proposal(&self, position: &Position, seat: Seat, chosen: Move) -> Option<Proposal> {
        offers::sent_by(position, seat, chosen).map(|offer| offers::proposal(position, offer))
    }
}

impl Learning for Capital {
    const NETWORKS: &'static [&'static [u8]] = &[
        include_bytes!("../../../../config/computers/capital.network"),
        include_bytes!("../../../../config/computers/capital-2.network"),
    ];

    /// Training does not play the long game.
    fn is_familiar(&self, position: &Position) -> bool {
        position.target == self.parts.game.target_score
    }

    fn write_features(&self, weights: &Weights, position: &Position, _viewer: Seat, features: &mut Features) {
        features::describe(&self.parts, weights, position, features);
    }

    fn further_moves(&self, _weights: &Weights, position: &Position, seat: Seat, moves: &mut Vec<Move>) {
        candidates::list(&self.parts, position, seat, moves);
    }

    /// Whoever is in the middle of a task, or owes an answer to an offer.
    fn follow_up(&self, position: &Position) -> Option<Seat> {
        let busy = position.waiting().iter().find(|&seat| position[seat].task.is_some());
        busy.or_else(|| position.offers().next().map(|(_, offer)| offer.to))
    }
}

/// The candidate with the highest worth. A tie goes to the first.
fn best<T>(candidates: impl IntoIterator<Item = (T, f32)>) -> Option<(T, f32)> {
    candidates.into_iter().reduce(|best, other| if other.1 > best.1 { other } else { best })
}

#[expect(clippy::cast_precision_loss, reason = "an estimate needs no more than seven digits")]
fn dollars(money: Money) -> f32 {
    money.0 as f32
}

fn real(count: impl Into<i64>) -> f32 {
    dollars(Money(count.into()))
}

/// Rounded down, and at least 0.
#[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "the cast saturates")]
fn whole(estimate: f32) -> Amount {
    estimate as Amount
}
