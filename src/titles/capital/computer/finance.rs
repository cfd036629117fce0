//! The finance step: at most one trade of shares, then bonds, and then a deal or `ready`.

use super::outlook::FORECLOSURE_LOSS;
use super::{Choices, Outlook, best, dollars, real};
use crate::game::{Seat, Weighed};
use crate::titles::capital::components::Components;
use crate::titles::capital::components::money::Money;
use crate::titles::capital::rules::moves::Move;
use crate::titles::capital::rules::position::{Phase, Position};

/// Trades within this many shares of the best trade are considered too.
const LATITUDE: i32 = 1;

/// A computer trades shares once in a step, and before any bond. So it never undoes a trade.
pub fn may_trade_shares(parts: &Components, position: &Position, seat: Seat) -> bool {
    let player = &position[seat];
    // If the business value has changed since the valuation, the seat has already traded shares.
    let has_traded = position.business_value(parts, seat) != player.valued;
    !(has_traded || player.this_round.borrowed || player.this_round.repaid)
}

impl Outlook<'_> {
    /// Lists the seat's stock and bond moves. `closing` is the move to make after them: an answer, an offer or `ready`.
    /// It comes last because a seat that has made a deal may no longer trade stock or bonds.
    pub fn weigh_finance(&self, closing: Move, choices: &mut Choices) {
        let position = self.position;
        let player = &self.position[self.seat];
        let closing = Weighed { chosen: closing, worth: 0.0 };
        if !position.pending.contains(self.seat) || player.this_round.dealt {
            return choices.push(closing);
        }
        if may_trade_shares(self.parts, position, self.seat) && !self.weigh_stock(choices) {
            return;
        }
        // The moves below all trade no shares. The best of them gets worth 0, to compare with the trades above.
        let bond = self.bond_move().filter(|&(_, gain)| gain > -self.interest());
        let top = bond.map_or(0.0, |(_, gain)| gain.max(0.0));
        choices.extend(bond.map(|(chosen, gain)| Weighed { chosen, worth: gain - top }));
        if bond.is_none_or(|(_, gain)| gain < self.interest() * self.rounds()) {
            choices.push(Weighed { worth: -top, ..closing });
        }
    }

    /// Lists the best few trades. Returns whether making none is among them.
    fn weigh_stock(&self, choices: &mut Choices) -> bool {
        let Self { parts, position, seat, weights, .. } = *self;
        let held = position[seat].shares;
        let all = parts.stock.shares;
        let price = position.share_price(parts, seat);
        let most_bought = if position.phase == Phase::Setup { 0 } else { self.spare().covers(price).min(all - held) };
        let value = dollars(position.business_value(parts, seat));
        let to_come = self.net_income().max(0.0) * self.rounds() * weights.dilution;
        let lack = if position.check_borrow(parts, seat).is_ok() { 0.0 } else { self.lack() };
        let score = |sold: i32| {
            let raised = dollars(price) * real(sold);
            let invested = (dollars(self.spare()) + raised).min(weights.outlay) * weights.share_return * self.ahead;
            let rescue = raised.min(lack).max(0.0) * FORECLOSURE_LOSS;
            (value + to_come + raised + invested + rescue) * (real(held) - real(sold)) / real(all)
        };
        let trades = -most_bought.cast_signed()..held.max(1).cast_signed();
        let ideal = best(trades.clone().map(|sold| (sold, score(sold)))).map_or(0, |(sold, _)| sold);
        for sold in trades.filter(|&sold| sold != 0 && (sold - ideal).abs() <= LATITUDE) {
            let chosen = if sold > 0 { Move::Issue(sold.unsigned_abs()) } else { Move::Buyback(sold.unsigned_abs()) };
            // Buying back at a loss is never worth a try.
            if sold > 0 || score(sold) > score(0) || sold == ideal {
                choices.push(Weighed { chosen, worth: score(sold) - score(0) });
            }
        }
        ideal.abs() <= LATITUDE
    }

    fn interest(&self) -> f32 {
        dollars(self.position.interest_rate(self.parts, self.seat))
    }

    /// The cash that the seat can spend before this round's sales.
    /// It keeps enough to hire a transport for the sales, and to pay the bill after them.
    pub fn means(&self) -> f32 {
        let cash = self.position[self.seat].cash;
        let hire = self.parts.transport.hire.last().map_or(Money::ZERO, |hire| hire.cost).min(self.bill);
        let sales = self.income(&self.works()).min(self.weights.sales);
        (dollars(self.spare()) + sales).min(dollars(cash - hire))
    }

    fn lack(&self) -> f32 {
        (-self.means()).max(0.0)
    }

    /// What a bond of `amount` gains over the rest of the game, for a seat with `spare` cash apart from the bond.
    fn bond_gain(&self, amount: Money, spare: Money) -> f32 {
        let invested = dollars(amount).min(self.weights.outlay - dollars(spare)).max(0.0);
        invested * self.weights.bond_return * self.ahead - self.interest() * self.rounds()
    }

    /// The better of borrowing and repaying the smallest bond, with its gain.
    fn bond_move(&self) -> Option<(Move, f32)> {
        let Self { parts, position, seat, .. } = *self;
        let borrowing = position.check_borrow(parts, seat).ok().map(|()| {
            let amount = position.next_bond(parts, seat);
            // Only the part of the bond beyond its own interest helps to avoid a foreclosure.
            let rescue = if self.lack() > 0.0 { (dollars(amount) - self.interest()) * FORECLOSURE_LOSS } else { 0.0 };
            (Move::Borrow, self.bond_gain(amount, self.spare()) + rescue)
        });
        let smallest = position[seat].bonds.first().copied().filter(|&amount| {
            position.phase == Phase::Finance && amount <= self.spare() && position.check_repay(seat, amount).is_ok()
        });
        let repaying = smallest.map(|it| (Move::Repay(it.amount()), -self.bond_gain(it, self.spare() - it)));
        best(borrowing.into_iter().chain(repaying))
    }
}
