//! What shares are worth: prices, majorities, bonuses and scores.

use super::position::{PerSeat, Position};
use crate::game::{Seat, Seats};
use crate::titles::acquire::components::Components;
use crate::titles::acquire::components::chains::{Chain, Chains};
use crate::titles::acquire::components::money::Money;

impl Position {
    pub fn bank(&self, parts: &Components, chain: Chain) -> u8 {
        parts.game.shares_per_chain - self.players.iter().map(|player| player.shares[chain]).sum::<u8>()
    }

    /// A defunct chain keeps its price until the whole merger is settled.
    pub fn price(&self, parts: &Components, chain: Chain) -> Money {
        let former_size = self.merger().and_then(|merger| merger.former_size(chain));
        parts.price(chain, former_size.unwrap_or_else(|| self.board.size(chain)))
    }

    pub fn holders(&self, chain: Chain) -> Seats {
        self.seats().iter().filter(|&seat| self[seat].shares[chain] > 0).collect()
    }

    /// The seats that get the first bonus, and those that get the second.
    /// The second set is empty after a tie for first.
    pub fn majorities(&self, chain: Chain) -> [Seats; 2] {
        let leaders = |among: Seats| -> Seats {
            let most = among.iter().map(|seat| self[seat].shares[chain]).max();
            among.iter().filter(|&seat| Some(self[seat].shares[chain]) == most).collect()
        };
        let holders = self.holders(chain);
        let first = leaders(holders);
        [first, if first.len() == 1 { leaders(holders - first) } else { Seats::NONE }]
    }

    /// What each seat would get if an active chain paid its bonuses now.
    pub fn bonuses(&self, parts: &Components, chain: Chain) -> PerSeat<Money> {
        let price = self.price(parts, chain);
        let [first, second] = self.majorities(chain);
        let larger = price * parts.bonus.first;
        let smaller = price * parts.bonus.second;
        let divided = |sum: Money, among: Seats| match among.iter().map(|_| 1).sum() {
            1 => sum,
            count => sum.part(count, parts.bonus.round_up_to),
        };
        let bonus = |seat| match (first.contains(seat), second.contains(seat)) {
            (true, _) if second.is_empty() => divided(larger + smaller, first),
            (true, _) => larger,
            (_, true) => divided(smaller, second),
            _ => Money::ZERO,
        };
        self.seats().iter().map(bonus).collect()
    }

    /// The seat's cash, its shares at their prices, and its bonuses if the game ended now.
    pub fn assets(&self, parts: &Components, seat: Seat) -> [Money; 3] {
        let player = &self[seat];
        let held = Chains::ALL.filter(|chain| player.shares[chain] > 0);
        let shares = held.iter().map(|chain| self.price(parts, chain) * player.shares[chain]);
        let bonuses = (held - self.board.free()).iter().map(|chain| self.bonuses(parts, chain)[seat.index()]);
        [player.cash, shares.sum(), bonuses.sum()]
    }

    pub fn worth(&self, parts: &Components, seat: Seat) -> Money {
        self.assets(parts, seat).into_iter().sum()
    }
}
