//! Weighing a turn: what each trade or card adds to the wealth expected at the close, and when to repay.

use super::forecast::{Forecast, percent, pounds};
use super::weights::Weights;
use crate::game::{Seat, Weighed};
use crate::titles::stock_exchange::components::Components;
use crate::titles::stock_exchange::components::money::{Lots, Money, Price};
use crate::titles::stock_exchange::components::pieces::{ByCompany, Card, Company};
use crate::titles::stock_exchange::rules::moves::Move;
use crate::titles::stock_exchange::rules::position::{Player, Position};

/// A sale must beat passing by this fraction of its proceeds. This keeps a seat from selling and buying straight back.
const HURDLE: f32 = 0.05;

pub struct Investor<'a> {
    parts: &'a Components,
    weights: &'a Weights,
    position: &'a Position,
    seat: Seat,
    player: &'a Player,
    pub forecast: Forecast<'a>,
    /// What each of its holdings is expected to be worth.
    values: ByCompany<f32>,
    /// Whether it has another turn in this round.
    moves_again: bool,
}

impl<'a> Investor<'a> {
    pub fn new(parts: &'a Components, weights: &'a Weights, position: &'a Position, seat: Seat) -> Self {
        let player = &position[seat];
        let forecast = Forecast::new(parts, weights, position, seat);
        let values = ByCompany::from_fn(|company| forecast.value(company, player.holdings[company]));
        let moves_again = position.period().is_some_and(|period| period < parts.game.periods_per_round);
        Self { parts, weights, position, seat, player, forecast, values, moves_again }
    }

    pub fn closing_wealth(&self) -> f32 {
        pounds(self.player.cash) + self.values.0.iter().sum::<f32>()
            - pounds(self.player.debt) * (1.0 + self.interest())
    }

    /// The interest on a pound of debt in this round. The last round charges it twice, because of the final settlement.
    fn interest(&self) -> f32 {
        let factor = 1.0 + percent(self.parts.loan.interest_percent);
        factor.powi(if self.forecast.future > 0.0 { 1 } else { 2 }) - 1.0
    }

    /// How much to repay now. Interest is charged at the close, so the seat repays only on its last turn of the round.
    /// It keeps back the cash for its best purchase, if that earns more than the interest.
    pub fn repayment(&self) -> Money {
        let Player { cash, debt, .. } = *self.player;
        if self.moves_again || debt == Money::ZERO {
            return Money::ZERO;
        }
        let best = self.best_turn();
        let outlay = match best.chosen {
            Move::Buy(company, lots) => self.position.prices[company] * lots,
            Move::Rights(company) => self.parts.rights.price * self.rights_lots(company).unwrap_or_default(),
            _ => Money::ZERO,
        };
        let spare = if best.worth > self.interest() * pounds(outlay) { cash - outlay } else { cash };
        // Skip a part repayment that is smaller than one loan's interest. It would only clutter the log.
        let is_trifling = spare < debt && pounds(spare) < self.interest() * pounds(self.parts.loan.amount);
        if is_trifling { Money::ZERO } else { Money(spare.min(debt).amount().into()) }
    }

    pub fn best_turn(&self) -> Weighed<Move> {
        let mut best = Weighed { chosen: Move::Pass, worth: f32::MIN };
        self.weigh_turns(&mut |choice| {
            if choice.worth > best.worth {
                best = choice;
            }
        });
        best
    }

    pub fn weigh_turns(&self, offer: &mut impl FnMut(Weighed<Move>)) {
        let Self { parts, position, player, .. } = *self;
        let idle = self.later_earnings(player.cash, None);
        let hurdle = HURDLE * f32::from(self.moves_again);
        let weighed =
            |chosen, gain: f32, cash, traded| Weighed { chosen, worth: gain + self.later_earnings(cash, traded) };
        let has_rights = player.hand.holds(Card::Rights);
        for company in Company::all().filter(|&company| !position.is_bankrupt(company)) {
            let held = player.holdings[company];
            let price = position.prices[company];
            let prepares_rights = has_rights && self.moves_again && price > parts.rights.price;
            let most = position.affordable(parts, company, player.cash);
            let before_rights = prepares_rights.then(|| self.holding_for_rights(company));

            let fewer = before_rights.filter(|&ideal| held < ideal && ideal < held + most).map(|ideal| ideal - held);
            for lots in [most].into_iter().chain(fewer).filter(|&lots| lots >= parts.shares.min_buy) {
                let gain = self.purchase(company, lots, price);
                if gain > 0.0 || prepares_rights {
                    offer(weighed(Move::Buy(company, lots), gain, player.cash - price * lots, Some(company)));
                }
            }

            let some = before_rights.filter(|&ideal| Lots::ZERO < ideal && ideal < held).map(|ideal| held - ideal);
            for lots in [held].into_iter().chain(some).filter(|&lots| lots > Lots::ZERO) {
                let gain = self.sale(company, lots, price);
                let sale = weighed(Move::Sell(company, lots), gain, player.cash + price * lots, Some(company));
                if sale.worth > idle + hurdle * pounds(price * lots) || has_rights && self.moves_again {
                    offer(sale);
                }
            }

            if let Some(lots) = has_rights.then(|| self.rights_lots(company)).flatten() {
                let gain = self.purchase(company, lots, parts.rights.price);
                if gain > 0.0 {
                    offer(weighed(Move::Rights(company), gain, player.cash - parts.rights.price * lots, None));
                }
            }
        }
        if player.hand.holds(Card::Debenture) {
            for (company, lots) in player.held().filter(|&(company, _)| position.is_bankrupt(company)) {
                let price = parts[company].start_price;
                offer(weighed(
                    Move::Debenture(company),
                    self.sale(company, lots, price),
                    player.cash + price * lots,
                    None,
                ));
            }
        }
        if player.hand.holds(Card::Loan) && self.moves_again {
            let interest = self.interest() * pounds(parts.loan.amount);
            let loan = weighed(Move::Loan, -interest, player.cash + parts.loan.amount, None);
            if loan.worth > idle {
                offer(loan);
            }
        }
        offer(Weighed { chosen: Move::Pass, worth: idle });
    }

    fn purchase(&self, company: Company, lots: Lots, price: Price) -> f32 {
        self.forecast.value(company, self.player.holdings[company] + lots) - self.values[company] - pounds(price * lots)
    }

    fn sale(&self, company: Company, lots: Lots, price: Price) -> f32 {
        self.forecast.value(company, self.player.holdings[company] - lots) - self.values[company] + pounds(price * lots)
    }

    /// What this cash would earn on a later turn of the round, in any company but the one just traded.
    fn later_earnings(&self, cash: Money, traded: Option<Company>) -> f32 {
        let Self { parts, position, .. } = *self;
        if !self.moves_again {
            return 0.0;
        }
        let gain = |company| {
            let lots = position.affordable(parts, company, cash);
            if lots < parts.shares.min_buy { 0.0 } else { self.purchase(company, lots, position.prices[company]) }
        };
        let others = Company::all().filter(|&company| Some(company) != traded && !position.is_bankrupt(company));
        self.weights.foresight * others.map(gain).fold(0.0, f32::max)
    }

    fn rights_lots(&self, company: Company) -> Option<Lots> {
        self.position.rights_lots(self.parts, self.seat, company).ok()
    }

    /// The largest holding that one trade can reach and still leave the cash and the pool for a full Rights Issue.
    fn holding_for_rights(&self, company: Company) -> Lots {
        let rights = &self.parts.rights;
        let price = self.position.prices[company];
        let held = self.player.holdings[company];
        let per = rights.held_per_new_share;
        let by_cash = (self.player.cash + price * held).0 / (price * Lots(per) + rights.price * Lots(1)).0;
        let by_pool = (held + self.position.pool(self.parts, company)).0 / (per + 1);
        Lots(per * by_pool.min(by_cash.try_into().unwrap_or(by_pool)))
    }
}
