//! What one seat expects a holding to be worth when the round has closed.

use super::weights::Weights;
use crate::game::{Seat, Seats};
use crate::titles::stock_exchange::components::Components;
use crate::titles::stock_exchange::components::money::{Lots, Money, Price};
use crate::titles::stock_exchange::components::pieces::{ByCompany, Card, Company, Office};
use crate::titles::stock_exchange::rules::position::Position;

/// With at least this many rounds to come, the end of the game is ignored.
const DISTANT_ROUNDS: u8 = 4;

/// One seat's estimate of this round's closing prices. It looks at no hand but that seat's own.
pub struct Forecast<'a> {
    parts: &'a Components,
    weights: &'a Weights,
    position: &'a Position,
    /// How much later rounds count: 0 in the last round, rising to 1 while the end is far off.
    pub future: f32,
    has_suspend: bool,
    tips: ByCompany<Tips>,
}

/// What is expected of one company's tips, in pounds a lot.
#[derive(Clone, Copy, Default)]
struct Tips {
    sum: f32,
    /// The standard deviation of that sum.
    spread: f32,
    /// What a Chairman's discard would add.
    worst_of_all: f32,
    /// What the seat's own discard as a Director would add.
    worst_of_own: f32,
    has_rival_chairman: bool,
}

#[expect(clippy::cast_precision_loss, reason = "an estimate needs no more than seven digits")]
pub fn pounds(sum: Money) -> f32 {
    sum.0 as f32
}

pub fn a_lot(price: Price) -> f32 {
    pounds(price * Lots(1))
}

pub fn count(things: impl TryInto<u16>) -> f32 {
    things.try_into().unwrap_or(u16::MAX).into()
}

pub fn percent(percent: u8) -> f32 {
    f32::from(percent) / 100.0
}

/// For a uniformly distributed value `x`, returns the chance that `x` is below 0, and the mean of `max(x, 0)`.
/// `spread` is the standard deviation of `x`.
fn floored(mean: f32, spread: f32) -> (f32, f32) {
    let reach = spread * 3.0_f32.sqrt();
    if mean.abs() >= reach {
        return (f32::from(mean <= 0.0), mean.max(0.0));
    }
    ((reach - mean) / (2.0 * reach), (reach + mean).powi(2) / (4.0 * reach))
}

impl<'a> Forecast<'a> {
    pub fn new(parts: &'a Components, weights: &'a Weights, position: &'a Position, seat: Seat) -> Self {
        let to_come = position.terms.rounds.map_or(u32::MAX, |rounds| rounds.saturating_sub(position.round));
        let future = (count(to_come) / f32::from(DISTANT_ROUNDS)).min(1.0);
        let has_suspend = position[seat].hand.holds(Card::Suspend);
        let mut forecast = Self { parts, weights, position, future, has_suspend, tips: ByCompany::default() };
        forecast.read_cards(seat);
        forecast.read_rivals(seat);
        forecast
    }

    /// Each card that the seat has not seen is as likely as any other to be in a rival's hand.
    fn read_cards(&mut self, seat: Seat) {
        let Self { parts, position, .. } = *self;
        let hand = position[seat].hand.cards();
        let dealt = position.players.iter().map(|player| player.hand.cards().len()).sum::<usize>() - hand.len();
        let is_dealt = count(dealt) / count(parts.deck.len() - hand.len() - position.played.len()).max(1.0);
        let mut own = hand.iter().peekable();
        let mut none_worse = ByCompany::from_fn(|_| 1.0);
        // The deck and the hand are both sorted, so a company's worst tips come first.
        for card in &parts.deck {
            let Card::Tip(company, tip) = *card else { break };
            let tips = &mut self.tips[company];
            let tip = a_lot(tip);
            let is_own = own.next_if_eq(&card).is_some();
            let chance = if is_own { 1.0 } else { is_dealt };
            tips.sum += chance * tip;
            tips.spread += chance * (1.0 - chance) * tip * tip;
            if tip < 0.0 {
                tips.worst_of_all -= none_worse[company] * chance * tip;
                tips.worst_of_own = tips.worst_of_own.max(-tip * f32::from(is_own));
                none_worse[company] *= 1.0 - chance;
            }
        }
        for tips in &mut self.tips.0 {
            tips.spread = tips.spread.sqrt();
        }
    }

    /// Raises the expected tips of the companies that rivals hold.
    /// A rival who has had a turn to sell a company, and has kept it, probably holds good tips for it.
    fn read_rivals(&mut self, seat: Seat) {
        let Self { parts, weights, position, .. } = *self;
        let own_wealth = pounds(position.net_wealth(seat)).max(1.0);
        let rivals = position.seats() - Seats::only(seat);
        for rival in rivals.iter() {
            let hint = match position.turns_taken(rival) {
                0 => 0.0,
                1 => weights.early_hint,
                _ => weights.late_hint,
            };
            let wealth = pounds(position.share_value(rival) + position[rival].cash).max(own_wealth);
            let a_pound = hint / wealth / count(rivals.len()).sqrt();
            for (company, lots) in position[rival].held() {
                let tips = &mut self.tips[company];
                tips.sum += a_pound * pounds(position.prices[company] * lots) * tips.spread;
                tips.has_rival_chairman |= lots >= parts.shares.chairman;
            }
        }
    }

    /// What a holding of `lots` is expected to be worth at the close, in pounds, plus its value for later rounds.
    pub fn value(&self, company: Company, lots: Lots) -> f32 {
        if lots == Lots::ZERO {
            return 0.0;
        }
        let Self { parts, weights, position, future, .. } = *self;
        let tips = &self.tips[company];
        let office = parts.office(lots);
        let discard = match office {
            _ if tips.has_rival_chairman => tips.worst_of_all,
            Some(Office::Chairman) => tips.worst_of_all,
            Some(Office::Director) => tips.worst_of_own,
            None => 0.0,
        };
        let mean = a_lot(position.prices[company]) + tips.sum + discard;
        let (bankruptcy, mut close) = floored(mean, tips.spread);
        if self.has_suspend {
            let opening = a_lot(position.opening[company]);
            close += weights.suspension * (opening + floored(mean - opening, tips.spread).1 - close);
        }
        let salvage = weights.salvage * bankruptcy * a_lot(parts[company].start_price);
        let tenure = weights.tenure * f32::from(office == Some(Office::Chairman)) * tips.spread;
        let later = salvage + tenure + weights.volatility * tips.spread - weights.inertia * close;
        count(lots.0) * (close * (1.0 - self.tax(lots, close)) + future * later)
    }

    /// The standard deviation of a lot's closing price.
    pub fn spread(&self, company: Company) -> f32 {
        self.tips[company].spread
    }

    /// The part of a holding that the next round's windfall tax is expected to take.
    fn tax(&self, lots: Lots, close: f32) -> f32 {
        let tax = &self.parts.windfall;
        let may_fall = self.future > 0.0 && self.position.round + 1 >= tax.first_round;
        if !may_fall || lots < tax.min_shares || close < a_lot(tax.min_price) {
            return 0.0;
        }
        percent(tax.levy_percent) * percent(if self.position.tax_looms { tax.escalated_chance } else { tax.chance })
    }
}
