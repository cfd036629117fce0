//! The Investor Rating: a seat's profit, measured against perfect play.

use arrayvec::ArrayVec;

use super::position::{Phase, Position};
use crate::game::Seat;
use crate::titles::stock_exchange::components::Components;
use crate::titles::stock_exchange::components::money::{Money, Price};
use crate::titles::stock_exchange::components::pieces::{COMPANIES, Company};

/// The id and the name of each leaderboard, indexed by the number of human opponents.
pub const LEADERBOARDS: &[(&str, &str)] =
    &[("solo", "Solo"), ("1", "1 human opponent"), ("2", "2 human opponents"), ("3+", "3 or more human opponents")];

/// How many of a round's best gainers perfect play buys.
const GAINERS: usize = 2;

/// The figures that a rating is worked out from.
pub struct Working {
    pub wealth: Money,
    pub maximum: Money,
    pub opponents: u32,
    pub rights_cards: u32,
    pub rounds: u32,
}

impl Working {
    /// The seat's figures if the game ended now. `None` for a computer, and until the first round's tips are applied.
    pub fn of(parts: &Components, position: &Position, seat: Seat) -> Option<Self> {
        let player = &position[seat];
        let has_had_tips = matches!(position.phase, Phase::Suspending { .. });
        let rounds = position.closed_rounds() + u32::from(has_had_tips);
        (player.computer.is_none() && rounds > 0).then(|| Self {
            wealth: position.final_wealth(parts, seat),
            maximum: player.maximum + if has_had_tips { position.perfect_gain(parts, seat) } else { Money::ZERO },
            opponents: position.people().iter().map(|other| u32::from(other != seat)).sum(),
            rights_cards: player.rights_dealt(),
            rounds,
        })
    }

    pub fn base(&self, parts: &Components) -> i64 {
        self.wealth.0.max(0) / parts.rating.wealth_divisor
    }

    pub fn bonus(&self, parts: &Components) -> i64 {
        parts.rating.per_human_opponent * i64::from(self.opponents)
    }

    /// The seat's profit as a percentage of what perfect play would have gained. It can be above 100.
    pub fn efficiency(&self, parts: &Components) -> i64 {
        (100 * (self.wealth - parts.game.start_cash).0.max(0)).checked_div(self.maximum.0).unwrap_or(0)
    }

    pub fn penalty(&self, parts: &Components) -> i64 {
        parts.rating.per_rights_card * i64::from(self.rights_cards)
    }

    pub fn points(&self, parts: &Components) -> i64 {
        let earned = self.base(parts) + self.bonus(parts);
        earned.saturating_mul(100 + self.efficiency(parts)) / 100 - self.penalty(parts)
    }

    pub fn board(&self) -> &'static str {
        LEADERBOARDS[(self.opponents as usize).min(LEADERBOARDS.len() - 1)].0
    }
}

impl Position {
    /// What perfect play would have gained this round, at the current prices.
    /// Perfect play spends the seat's opening wealth on the `GAINERS` companies that rose by the greatest percentage.
    pub(super) fn perfect_gain(&self, parts: &Components, seat: Seat) -> Money {
        let opening = &self.opening;
        let closing = &self.prices;
        let has_gained = |&company: &Company| opening[company] > Price::ZERO && closing[company] > opening[company];
        let mut gainers: ArrayVec<Company, COMPANIES> = Company::all().filter(has_gained).collect();
        let crossed = |a: Company, b: Company| i64::from(closing[a].0) * i64::from(opening[b].0);
        gainers.sort_unstable_by(|&a, &b| crossed(b, a).cmp(&crossed(a, b)).then(a.cmp(&b)));
        let mut money = self[seat].opening_wealth;
        let mut gain = Money::ZERO;
        for &company in gainers.iter().take(GAINERS) {
            let lots = money.buys(opening[company]).min(parts.shares.per_company);
            money -= opening[company] * lots;
            gain += (closing[company] - opening[company]) * lots;
        }
        gain
    }
}
