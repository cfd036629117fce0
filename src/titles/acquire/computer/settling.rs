//! Weighing what to do with the shares of a defunct chain.

use super::Choices;
use super::outlook::{Outlook, dollars};
use crate::game::Weighed;
use crate::titles::acquire::components::chains::{Chain, Chains};
use crate::titles::acquire::rules::moves::Move;

impl Outlook<'_> {
    /// Settles the seat's largest holding first, while the bank still has the most shares of the survivor to trade.
    pub fn weigh_settlements(&self, largest: Chains, choices: &mut Choices) {
        let chain = largest.iter().max_by_key(|&chain| self.position[self.seat].shares[chain]);
        choices.extend(chain.map(|chain| Weighed { chosen: Move::Settle(chain), worth: 0.0 }));
    }

    /// Lists the ways to dispose of a defunct chain's shares. A full answer may trade some, sell some and hold the
    /// rest. Each choice is the first move of an answer, and has the worth of that whole answer.
    pub fn weigh_disposals(&self, chain: Chain, survivor: Chain, choices: &mut Choices) {
        let Self { parts, weights, position, .. } = *self;
        let defunct = self.forecast(chain);
        let surviving = self.forecast(survivor);
        let held = defunct.held;
        let price = dollars(position.price(parts, chain));
        let selling = |sold: u8, of: u8| {
            let proceeds = price * f32::from(sold);
            proceeds * self.dearness_at(self.cash + proceeds / 2.0) + defunct.value(of - sold, 0)
        };
        let by_worth = |a: &Weighed<Move>, b: &Weighed<Move>| a.worth.total_cmp(&b.worth);

        let before = surviving.value(surviving.held, 0);
        let trades = (1..=position.most_by_trade(parts, self.seat, chain)).map(|received| {
            let rest = held - received * parts.game.trade_ratio;
            let gain = weights.trading * (surviving.value(surviving.held + received, received) - before);
            let of_the_rest = (0..=rest).map(|sold| selling(sold, rest)).fold(f32::MIN, f32::max);
            Weighed { chosen: Move::Trade(received.into()), worth: gain + of_the_rest }
        });
        choices.extend(trades.max_by(by_worth));

        let sale = |sold: u8| Weighed { chosen: Move::Sell(sold.into()), worth: selling(sold, held) };
        choices.push(sale(held));
        if defunct.life > 0.0 {
            choices.extend((1..held).map(sale).max_by(by_worth).filter(|part| part.worth > sale(held).worth));
            choices.push(Weighed { chosen: Move::Hold, worth: selling(0, held) });
        }
    }
}
