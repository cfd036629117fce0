//! Weighing a turn's purchases, and whether to declare the end.

use arrayvec::ArrayVec;

use super::Choices;
use super::outlook::Outlook;
use crate::game::Weighed;
use crate::titles::acquire::chains::{CHAINS, Chain};
use crate::titles::acquire::money::Money;
use crate::titles::acquire::moves::Move;

/// The most shares of a chain that are bought in one move.
const MOST_AT_ONCE: u8 = 3;

struct Purchase {
    chain: Chain,
    count: u8,
    cost: Money,
    gain: f32,
}

type Purchases = ArrayVec<Purchase, { (CHAINS * MOST_AT_ONCE) as usize }>;

impl Outlook<'_> {
    /// One choice for each chain: the number that goes best with a second purchase in the same turn.
    pub fn weigh_purchases(&self, choices: &mut Choices) {
        let purchases = self.purchases();
        let (left, cash) = (self.position.buys_left(self.parts), self.position[self.seat].cash);
        let with_the_best_second = |first: &Purchase| {
            let fits = |second: &&Purchase| {
                second.chain != first.chain && first.count + second.count <= left && first.cost + second.cost <= cash
            };
            let second = purchases.iter().filter(fits).map(|second| second.gain).fold(0.0, f32::max);
            Weighed { chosen: Move::Buy(first.chain, first.count.into()), worth: first.gain + second }
        };
        for of_a_chain in purchases.chunk_by(|a, b| a.chain == b.chain) {
            choices.extend(of_a_chain.iter().map(with_the_best_second).max_by(|a, b| a.worth.total_cmp(&b.worth)));
        }
        let ends = self.position.board.allows_the_end(self.parts) && self.leads();
        choices.push(Weighed { chosen: if ends { Move::End } else { Move::Done }, worth: 0.0 });
    }

    fn purchases(&self) -> Purchases {
        let Self { parts, weights, position, .. } = *self;
        let mut purchases = Purchases::new();
        for chain in self.active.iter() {
            let most = position.most_to_buy(parts, chain).min(MOST_AT_ONCE);
            if most == 0 {
                continue;
            }
            let (forecast, price) = (self.forecast(chain), position.price(parts, chain));
            let before = forecast.value(forecast.held, 0);
            purchases.extend((1..=most).map(|count| {
                let spent = forecast.price * f32::from(count);
                let outlay = spent * self.dearness_at(self.cash - spent / 2.0) + weights.thrift * f32::from(count);
                let gain = forecast.value(forecast.held + count, count) - before - outlay;
                Purchase { chain, count, cost: price * count, gain }
            }));
        }
        purchases
    }

    /// Cash that is hidden is taken to equal the seat's own.
    fn leads(&self) -> bool {
        let standing = |seat| {
            let [cash, shares, bonuses] = self.position.assets(self.parts, seat);
            shares + bonuses + if self.position.is_open() { cash } else { Money::ZERO }
        };
        let own = standing(self.seat);
        self.rivals.iter().all(|rival| standing(rival) <= own)
    }
}
