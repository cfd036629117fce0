//! A turn: buying, selling, or playing a card. Also repaying a loan, which does not use up the turn.

use super::events::{Event, Trade};
use super::moves::Move;
use super::position::{Position, Story};
use super::refusals::Refusal;
use crate::game::{Legal, Seat, Sink};
use crate::titles::stock_exchange::components::Components;
use crate::titles::stock_exchange::components::money::{Lots, Money, Price};
use crate::titles::stock_exchange::components::pieces::{Card, Company};

impl Position {
    pub(super) fn turn_moves(&self, parts: &Components, seat: Seat, moves: &mut Vec<Legal<Move>>) {
        let player = &self[seat];
        let trading = Company::all().filter(|&company| !self.is_bankrupt(company));
        for company in trading.clone() {
            let most = self.affordable(parts, company, player.cash);
            moves.extend(Legal::between(parts.shares.min_buy.0, most.0, |lots| Move::Buy(company, Lots(lots))));
        }
        for company in trading {
            moves.extend(Legal::between(1, player.holdings[company].0, |lots| Move::Sell(company, Lots(lots))));
        }
        let mut try_out =
            |chosen| moves.extend(self.check_turn(parts, seat, chosen).ok().map(|()| Legal::exactly(chosen)));
        try_out(Move::Loan);
        // Most hands have neither card, so check the hand once before trying each company.
        for (card, with) in [(Card::Rights, Move::Rights as fn(_) -> _), (Card::Debenture, Move::Debenture)] {
            if player.hand.holds(card) {
                player.held().for_each(|(company, _)| try_out(with(company)));
            }
        }
        try_out(Move::Pass);
    }

    /// The most lots of the company that `money` can buy from the pool. The company must not be bankrupt.
    pub fn affordable(&self, parts: &Components, company: Company, money: Money) -> Lots {
        money.buys(self.prices[company]).min(self.pool(parts, company))
    }

    /// The lots that a Rights Issue would buy: as many as the entitlement, the pool and the cash allow.
    /// Refuses if that is none.
    pub fn rights_lots(&self, parts: &Components, seat: Seat, company: Company) -> Result<Lots, Refusal> {
        self.check_trades(company)?;
        let held = self[seat].holdings[company];
        let cash = self[seat].cash;
        let price = parts.rights.price;
        let entitled = Lots(held.0 / parts.rights.held_per_new_share);
        if entitled == Lots::ZERO {
            return Err(Refusal::NoEntitlement { company, held });
        }
        self.check_purchase(parts, seat, company, Lots(1), price)?;
        Ok(entitled.min(self.pool(parts, company)).min(cash.buys(price)))
    }

    pub(super) fn check_turn(&self, parts: &Components, seat: Seat, chosen: Move) -> Result<(), Refusal> {
        match chosen {
            Move::Buy(company, lots) => {
                self.check_trades(company)?;
                if lots < parts.shares.min_buy {
                    return Err(Refusal::BelowLeastPurchase);
                }
                self.check_purchase(parts, seat, company, lots, self.prices[company])
            }
            Move::Sell(company, lots) => {
                self.check_trades(company)?;
                if lots == Lots::ZERO {
                    return Err(Refusal::SellsNothing);
                }
                self.check_holds(seat, company, lots)
            }
            Move::Loan => self.check_card(seat, Card::Loan),
            Move::Rights(company) => {
                self.check_card(seat, Card::Rights)?;
                self.rights_lots(parts, seat, company).map(|_| ())
            }
            Move::Debenture(company) => {
                self.check_card(seat, Card::Debenture)?;
                if !self.is_bankrupt(company) {
                    return Err(Refusal::NotBankrupt(company));
                }
                self.check_holds(seat, company, Lots(1))
            }
            Move::Suspend(_) => Err(Refusal::TooEarlyToSuspend),
            _ => Ok(()),
        }
    }

    fn check_trades(&self, company: Company) -> Result<(), Refusal> {
        if self.is_bankrupt(company) { Err(Refusal::Bankrupt(company)) } else { Ok(()) }
    }

    fn check_card(&self, seat: Seat, card: Card) -> Result<(), Refusal> {
        if self[seat].hand.holds(card) { Ok(()) } else { Err(Refusal::NoSuchCard(card)) }
    }

    fn check_holds(&self, seat: Seat, company: Company, lots: Lots) -> Result<(), Refusal> {
        let held = self[seat].holdings[company];
        if lots <= held { Ok(()) } else { Err(Refusal::HoldsTooFew { company, held }) }
    }

    fn check_purchase(
        &self,
        parts: &Components,
        seat: Seat,
        company: Company,
        lots: Lots,
        price: Price,
    ) -> Result<(), Refusal> {
        let pool = self.pool(parts, company);
        if lots > pool {
            return Err(Refusal::PoolTooSmall { company, pool });
        }
        let cost = price * lots;
        let cash = self[seat].cash;
        if cost <= cash { Ok(()) } else { Err(Refusal::CannotPay { company, lots, cost, cash }) }
    }

    pub(super) fn take_turn(&mut self, parts: &Components, seat: Seat, chosen: Move, log: &mut impl Sink<Event>) {
        match chosen {
            Move::Buy(company, lots) => {
                let trade = self.take_from_pool(seat, company, lots, self.prices[company]);
                log.push(Event::Bought(trade));
                self.report_a_rise(parts, trade, log);
            }
            Move::Sell(company, lots) => {
                log.push(Event::Sold(self.return_to_pool(seat, company, lots, self.prices[company])));
            }
            Move::Loan => {
                self.spend(seat, Card::Loan);
                self[seat].cash += parts.loan.amount;
                self[seat].debt += parts.loan.amount;
                log.push(Event::Borrowed { seat, cash: self[seat].cash, debt: self[seat].debt });
            }
            Move::Rights(company) => {
                let lots = self.rights_lots(parts, seat, company).expect("the move was checked");
                self.spend(seat, Card::Rights);
                let trade = self.take_from_pool(seat, company, lots, parts.rights.price);
                log.push(Event::TookRights(trade));
                self.report_a_rise(parts, trade, log);
            }
            Move::Debenture(company) => {
                self.spend(seat, Card::Debenture);
                let lots = self[seat].holdings[company];
                log.push(Event::Redeemed(self.return_to_pool(seat, company, lots, parts[company].start_price)));
            }
            _ => log.push(Event::Passed { seat }),
        }
    }

    fn take_from_pool(&mut self, seat: Seat, company: Company, lots: Lots, price: Price) -> Trade {
        let player = &mut self[seat];
        player.cash -= price * lots;
        player.holdings[company] += lots;
        Trade { seat, company, lots, price, cash: player.cash, held: player.holdings[company] }
    }

    pub(super) fn return_to_pool(&mut self, seat: Seat, company: Company, lots: Lots, price: Price) -> Trade {
        let player = &mut self[seat];
        player.cash += price * lots;
        player.holdings[company] -= lots;
        Trade { seat, company, lots, price, cash: player.cash, held: player.holdings[company] }
    }

    /// Reports news if the purchase gave the seat a new office. Going straight to Chairman is one item, not two.
    fn report_a_rise(&mut self, parts: &Components, purchase: Trade, log: &mut impl Sink<Event>) {
        let Trade { seat, company, lots, held, .. } = purchase;
        if let Some(office) = parts.office(held).filter(|&office| Some(office) != parts.office(held - lots)) {
            self.report(Story::Boardroom { seat, company, office }, log);
        }
    }

    pub fn repayable(&self, seat: Seat) -> Money {
        self[seat].cash.min(self[seat].debt)
    }

    pub(super) fn check_repayment(&self, seat: Seat, sum: Money) -> Result<(), Refusal> {
        let cash = self[seat].cash;
        let debt = self[seat].debt;
        if debt == Money::ZERO {
            return Err(Refusal::NoDebt);
        }
        if (Money(1)..=self.repayable(seat)).contains(&sum) { Ok(()) } else { Err(Refusal::CannotRepay { cash, debt }) }
    }

    pub(super) fn repay(&mut self, seat: Seat, sum: Money, log: &mut impl Sink<Event>) {
        let player = &mut self[seat];
        player.cash -= sum;
        player.debt -= sum;
        log.push(Event::Repaid { seat, sum, cash: player.cash, debt: player.debt });
    }
}
