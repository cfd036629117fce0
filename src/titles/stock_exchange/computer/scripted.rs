//! The computer players that the rules define: Claude, HAL and Deep Blue.

use crate::game::Seat;
use crate::titles::stock_exchange::components::money::{Money, Price};
use crate::titles::stock_exchange::components::pieces::{ByCompany, Card, Company};
use crate::titles::stock_exchange::components::{Components, Habits};
use crate::titles::stock_exchange::rules::moves::Move;
use crate::titles::stock_exchange::rules::position::{Player, Position};

/// A computer on its turn. It reads no hand but its own.
struct Trader<'a> {
    parts: &'a Components,
    position: &'a Position,
    seat: Seat,
    player: &'a Player,
    habits: &'a Habits,
    /// For each company, the sum of the tips in this seat's hand, less the tip that the seat expects to discard.
    outlook: ByCompany<Price>,
}

pub fn choose(parts: &Components, position: &Position, seat: Seat) -> Option<Move> {
    let computer = position[seat].computer.filter(|_| position.acting() == Some(seat))?;
    Some(as_computer(parts, position, seat, &parts.computers[usize::from(computer)]))
}

/// The move of the acting seat, if it has these habits.
pub fn as_computer(parts: &Components, position: &Position, seat: Seat, habits: &Habits) -> Move {
    let Some(period) = position.period() else { return suspension(position, seat).unwrap_or(Move::Pass) };
    let player = &position[seat];
    let outlook = ByCompany::from_fn(|company| {
        let discard = position.office(parts, seat, company).and_then(|_| player.hand.worst_tip(company));
        player.hand.tips(company).sum::<Price>() - discard.unwrap_or_default()
    });
    Trader { parts, position, seat, player, habits, outlook }.turn(period).unwrap_or(Move::Pass)
}

/// The company with the greatest figure. A tie goes to the first company.
fn best<T: Ord + Copy>(figure: impl Fn(Company) -> Option<T>) -> Option<(Company, T)> {
    Company::all().rev().filter_map(|company| Some((company, figure(company)?))).max_by_key(|&(_, figure)| figure)
}

/// Suspends the company that gains the seat most over the average of the other seats. `None` if none gains.
fn suspension(position: &Position, seat: Seat) -> Option<Move> {
    let advantage = |company| {
        let change = position.opening[company] - position.prices[company];
        let own = change * position[seat].holdings[company];
        let over_each = position.players.iter().map(|other| own - change * other.holdings[company]);
        Some(over_each.sum::<Money>()).filter(|&advantage| advantage > Money::ZERO)
    };
    best(advantage).map(|(company, _)| Move::Suspend(company))
}

impl Trader<'_> {
    fn turn(&self, period: u8) -> Option<Move> {
        let repayable = self.position.repayable(self.seat);
        if period == 1 && repayable > Money::ZERO {
            return Some(Move::Repay(Money(repayable.amount().into())));
        }
        let target = self.target();
        let to_fund = target.filter(|_| period < self.parts.game.periods_per_round);
        self.debenture()
            .or_else(|| self.rights())
            .or_else(|| to_fund.and_then(|_| self.sell_all(|company| self.is_idle(company))))
            .or_else(|| self.loan(to_fund?))
            .or_else(|| self.buy(target?))
            .or_else(|| self.sell_all(|company| self.outlook[company] < Price::ZERO))
    }

    /// The company to buy: of those on sale, the one with the highest positive `outlook` relative to its price.
    fn target(&self) -> Option<Company> {
        let Self { parts, position, outlook, .. } = self;
        let is_promising = |&company: &Company| {
            outlook[company] > Price::ZERO
                && !position.is_bankrupt(company)
                && position.pool(parts, company) >= parts.shares.min_buy
        };
        let crossed = |a: Company, b: Company| i64::from(outlook[a].0) * i64::from(position.prices[b].0);
        Company::all().rev().filter(is_promising).max_by(|&a, &b| crossed(a, b).cmp(&crossed(b, a)))
    }

    fn debenture(&self) -> Option<Move> {
        let payment = |company| {
            let paid = self.parts[company].start_price * self.player.holdings[company];
            (self.position.is_bankrupt(company) && paid > Money::ZERO).then_some(paid)
        };
        self.player.hand.holds(Card::Debenture).then(|| best(payment))?.map(|(company, _)| Move::Debenture(company))
    }

    fn rights(&self) -> Option<Move> {
        let gain = |company| {
            let lots = self.position.rights_lots(self.parts, self.seat, company).ok()?;
            Some((self.position.prices[company] + self.outlook[company] - self.parts.rights.price) * lots)
        };
        let (company, gain) = self.player.hand.holds(Card::Rights).then(|| best(gain))??;
        (gain >= self.habits.least_rights_gain).then_some(Move::Rights(company))
    }

    /// Whether to sell this holding to pay for the target. It is sold if its outlook is negative.
    /// It is also sold if its outlook is 0, unless the computer keeps it for a seat on the board.
    fn is_idle(&self, company: Company) -> bool {
        let is_kept = self.habits.keeps_board_seats && self.position.office(self.parts, self.seat, company).is_some();
        self.outlook[company] < Price::ZERO || self.outlook[company] == Price::ZERO && !is_kept
    }

    /// Sells the most valuable of the holdings that it does not want.
    fn sell_all(&self, is_unwanted: impl Fn(Company) -> bool) -> Option<Move> {
        let value = |company| {
            let value = self.position.prices[company] * self.player.holdings[company];
            (value > Money::ZERO && is_unwanted(company)).then_some(value)
        };
        best(value).map(|(company, _)| Move::Sell(company, self.player.holdings[company]))
    }

    fn loan(&self, target: Company) -> Option<Move> {
        let wanted = i64::from(self.position.prices[target].0) * i64::from(self.habits.loan_at_yield_percent);
        (self.player.hand.holds(Card::Loan) && 100 * i64::from(self.outlook[target].0) >= wanted).then_some(Move::Loan)
    }

    fn buy(&self, target: Company) -> Option<Move> {
        let stake = Money(self.player.cash.0 * i64::from(self.habits.stake_percent) / 100);
        let lots = self.position.affordable(self.parts, target, stake);
        (lots >= self.parts.shares.min_buy).then_some(Move::Buy(target, lots))
    }
}
