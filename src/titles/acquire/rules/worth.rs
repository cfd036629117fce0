//! What shares are worth: prices, majorities, bonuses and scores.

use super::position::{PerSeat, Position};
use super::setup::SEATS_WITH_A_RIVAL_BANK;
use crate::game::{Seat, Seats};
use crate::titles::acquire::components::Components;
use crate::titles::acquire::components::chains::{Chain, Chains};
use crate::titles::acquire::components::money::Money;

/// Where the bank is a rival for the bonuses, it counts as a further seat.
const BANKS_SEAT: Seat = Seat::from_index(SEATS_WITH_A_RIVAL_BANK);

pub const MOST_BONUSES: usize = 3;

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

    fn bonus_count(&self) -> usize {
        if self.has_third_bonus { MOST_BONUSES } else { 2 }
    }

    /// The seats in each place that earns a bonus, from the first.
    /// Seats that tie take up several places: after a tie of two for first, nobody is second.
    pub fn majorities(&self, chain: Chain) -> [Seats; MOST_BONUSES] {
        self.majorities_with_the_bank(chain).map(|seats| seats & self.seats())
    }

    fn majorities_with_the_bank(&self, chain: Chain) -> [Seats; MOST_BONUSES] {
        let of_the_bank = self.rival_bank.as_ref().map_or(0, |holdings| holdings[chain]);
        let held = |seat: Seat| self.players.get(seat.index()).map_or(of_the_bank, |player| player.shares[chain]);
        let mut unplaced = if of_the_bank > 0 { self.holders(chain).with(BANKS_SEAT) } else { self.holders(chain) };
        let mut places = [Seats::NONE; MOST_BONUSES];
        let mut place = 0;
        while place < self.bonus_count() && !unplaced.is_empty() {
            let most = unplaced.iter().map(held).max();
            places[place] = unplaced.filter(|seat| Some(held(seat)) == most);
            unplaced = unplaced - places[place];
            place += places[place].len();
        }
        places
    }

    /// The bonus of each place at this share price. With two bonuses, the third is $0.
    pub fn bonuses_by_place(&self, parts: &Components, price: Money) -> [Money; MOST_BONUSES] {
        let largest = price * parts.bonus.first;
        let smallest = price * parts.bonus.second;
        if self.has_third_bonus {
            [largest, parts.middle_bonus(price).unwrap_or_default(), smallest]
        } else {
            [largest, smallest, Money::ZERO]
        }
    }

    /// What each seat would get if an active chain paid its bonuses now.
    pub fn bonuses(&self, parts: &Components, chain: Chain) -> PerSeat<Money> {
        let by_place = self.bonuses_by_place(parts, self.price(parts, chain));
        let places = self.majorities_with_the_bank(chain);
        let paid_in = |place: usize| match places[place].iter().map(|_| 1).sum::<u8>() {
            // A sole holder gets the last bonus too.
            1 if place == 0 && places[1].is_empty() => by_place[0] + by_place[self.bonus_count() - 1],
            1 => by_place[place],
            tied => {
                let pooled: Money = by_place.into_iter().skip(place).take(tied.into()).sum();
                pooled.part(tied, parts.bonus.round_up_to)
            }
        };
        let bonus = |seat| places.iter().position(|seats| seats.contains(seat)).map_or(Money::ZERO, paid_in);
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

    /// The worth of the seat and its partners together.
    pub fn team_worth(&self, parts: &Components, seat: Seat) -> Money {
        self.team(seat).iter().map(|member| self.worth(parts, member)).sum()
    }
}
