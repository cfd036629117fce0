//! One seat's view of what things are worth just now: time, money and gains.

use std::cell::OnceCell;

use super::aims::Distances;
use super::railway::Line;
use super::real;
use super::track::Points;
use super::weights::Weights;
use crate::game::Seat;
use crate::titles::railroad_revolution::components::Components;
use crate::titles::railroad_revolution::components::gains::{Cost, Effect, Gain, Offer};
use crate::titles::railroad_revolution::components::pieces::{MOST_LISTED, Piece};
use crate::titles::railroad_revolution::rules::position::{Main, Phase, Player, Position};
use crate::titles::railroad_revolution::rules::scoring::Assets;

/// What a dollar is worth when there is nothing left to buy, since money breaks ties.
const TIE_BREAK: f32 = 0.000_01;

pub struct Appraisal<'a> {
    pub parts: &'a Components,
    pub weights: &'a Weights,
    pub position: &'a Position,
    pub seat: Seat,
    pub player: &'a Player,
    pub assets: Assets,
    /// How many more turns the seat can expect after this one.
    pub turns: f32,
    /// How much later turns matter: 1 for most of the game, and 0 in the seat's last turn.
    pub future: f32,
    pub known: Known,
}

/// A cache of the results that are slow to compute. Each is computed when it is first needed.
#[derive(Default)]
pub struct Known {
    pub distances: OnceCell<Distances>,
    pub aims: OnceCell<f32>,
    /// By milestone.
    pub places: [OnceCell<(f32, f32)>; 2],
    pub stations: [OnceCell<f32>; MOST_LISTED],
    pub offices: [OnceCell<f32>; MOST_LISTED],
    pub connections: [OnceCell<f32>; MOST_LISTED],
    pub cities: [OnceCell<f32>; MOST_LISTED],
    /// By terrain icons, then deal icons.
    pub spaces: [[OnceCell<f32>; 2]; 3],
    pub points: OnceCell<Points>,
    /// The results of `counted_step`, by step. Steps beyond the array are not cached.
    pub steps: [OnceCell<f32>; 24],
    /// By row beside the track.
    pub prizes: [OnceCell<f32>; 8],
    /// The worth of one flip, and of two flips.
    pub flips: OnceCell<(f32, f32)>,
    pub train: OnceCell<f32>,
    pub car: OnceCell<f32>,
    pub rail: OnceCell<f32>,
    pub worth_of_a_worker: OnceCell<f32>,
    pub sale: OnceCell<f32>,
    /// For the usual number of rails, then for more.
    pub lines: [OnceCell<Line>; 2],
}

/// The turns that the seat can expect to begin from here on.
fn turns_left(parts: &Components, weights: &Weights, position: &Position, seat: Seat) -> f32 {
    let in_this_round = f32::from(position.phase != Phase::Draft && seat > position.active);
    if let Some(last) = position.last_round {
        return in_this_round + f32::from(last.saturating_sub(position.round));
    }
    let to_logo = |player: &Player| {
        let pieces = player.pieces_before_logo(parts);
        let rails = player.left(Piece::Rail).min(pieces);
        f32::from(pieces - rails) + f32::from(rails) * weights.rail_pace
    };
    in_this_round + position.players.iter().map(to_logo).fold(f32::MAX, f32::min).max(1.0)
}

impl<'a> Appraisal<'a> {
    pub fn new(parts: &'a Components, weights: &'a Weights, position: &'a Position, seat: Seat) -> Self {
        let player = &position[seat];
        let turns = turns_left(parts, weights, position, seat);
        let future = (turns / weights.fade.max(1.0)).min(1.0);
        let assets = player.assets(parts);
        Self { parts, weights, position, seat, player, assets, turns, future, known: Known::default() }
    }

    /// Whether the seat's main action of this turn is still to come.
    pub fn is_acting(&self) -> bool {
        self.position.active == self.seat && self.position.phase == Phase::Turn && self.player.turn.main != Main::Done
    }

    /// What it is worth to have these funds. Each dollar adds less than the one before.
    pub fn wealth(&self, funds: u32) -> f32 {
        let funds = real(funds);
        let ample = (self.weights.wealth * 1000.0 * self.future).max(0.0);
        funds * (TIE_BREAK + self.weights.money / 100.0 * ample / (funds + ample + 1.0))
    }

    pub fn in_dollars(&self, money: u32, shares: u32) -> u32 {
        money + shares * self.parts.game.share_price
    }

    /// What spending so much would cost the player.
    pub fn outlay(&self, money: u32) -> f32 {
        let funds = self.player.funds(self.parts);
        self.wealth(funds) - self.wealth(funds.saturating_sub(money))
    }

    /// What it is worth to pay and gain this, and to use the gain in this turn.
    pub fn offer(&self, Offer { pay, gain }: Offer) -> f32 {
        let funds = self.player.funds(self.parts);
        let after =
            (funds + self.in_dollars(gain.money, gain.shares)).saturating_sub(self.in_dollars(pay.money, pay.shares));
        let shares = (real(gain.shares) - real(pay.shares)) * self.weights.share * self.future;
        let each = |effect, worth: fn(&Self) -> f32| match gain.pool[effect] {
            0 => 0.0,
            count => f32::from(count) * worth(self),
        };
        self.wealth(after) - self.wealth(funds)
            + shares
            + self.staffing(gain, pay.workers)
            + self.more_points(gain.pool[Effect::Advance])
            + self.flips(gain.pool[Effect::Flip])
            + each(Effect::Train, Self::best_train)
            + each(Effect::Rail, Self::best_free_rail)
            + each(Effect::Exchange, Self::best_exchange)
    }

    pub fn gain(&self, gain: Gain) -> f32 {
        self.offer(Offer { pay: Cost::default(), gain })
    }

    /// What the compulsory cost and gain in `whole` are worth, together with the optional `offers`.
    /// An offer is included if it is free, or if the player can afford it and it raises the total.
    pub fn haul(&self, mut whole: Offer, offers: impl Iterator<Item = Offer> + Clone) -> f32 {
        whole.gain = offers.clone().filter(|offer| offer.pay.is_free()).fold(whole.gain, |sum, it| sum + it.gain);
        let mut worth = self.offer(whole);
        for offer in offers.filter(|offer| !offer.pay.is_free()) {
            let more = Offer { pay: whole.pay + offer.pay, gain: whole.gain + offer.gain };
            if self.can_pay_after(whole.gain, more.pay) {
                let with_it = self.offer(more);
                if with_it > worth {
                    whole = more;
                    worth = with_it;
                }
            }
        }
        worth
    }

    pub fn can_pay_after(&self, gain: Gain, cost: Cost) -> bool {
        let funds = self.player.funds(self.parts) + self.in_dollars(gain.money, gain.shares);
        funds >= self.in_dollars(cost.money, cost.shares)
            && self.player.shares + gain.shares >= cost.shares
            && self.spare_workers() + gain.workers.total() + gain.pool[Effect::Any] >= cost.workers
    }

    /// What a gain will be worth in some later turn, whose needs are not known.
    pub fn later(&self, gain: Gain) -> f32 {
        let weights = self.weights;
        let count = |effect| f32::from(gain.pool[effect]);
        let workers = f32::from(gain.workers.total()) + count(Effect::Any) + count(Effect::Exchange) / 3.0;
        self.later_money(self.in_dollars(gain.money, gain.shares))
            + workers * weights.later_worker * self.future
            + count(Effect::Advance) * weights.later_point
            + count(Effect::Promote) * weights.later_promotion
            + count(Effect::Flip) * weights.later_flip
            + count(Effect::Train) * weights.later_train
            + count(Effect::Rail) * weights.later_rail
    }

    pub fn later_money(&self, money: u32) -> f32 {
        real(money) / 100.0 * self.weights.later_money * self.future
    }
}
