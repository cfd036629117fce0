//! Stock and bond moves, in setup and in the finance step.

use super::events::Event;
use super::moves::Move;
use super::position::{Phase, Position};
use super::refusals::{Quantity, Refusal, afford, ensure, within};
use super::{Moves, Outcome};
use crate::game::{Amount, Legal, Seat, Sink};
use crate::titles::capital::components::Components;
use crate::titles::capital::components::money::Money;

impl Position {
    pub fn check_borrow(&self, parts: &Components, seat: Seat) -> Outcome {
        let player = &self[seat];
        let most = parts.bonds.max_outstanding;
        ensure(!player.this_round.repaid, Refusal::RepaidThisRound)?;
        ensure(player.bond_tokens > 0, Refusal::NoBondToken)?;
        ensure(player.bonds.len() < most, Refusal::BondLimit(most))
    }

    /// Checks that the seat can repay a bond of this amount. Returns the bond's index in the seat's `bonds`.
    pub fn check_repay(&self, seat: Seat, amount: Money) -> Result<usize, Refusal> {
        let player = &self[seat];
        ensure(!player.this_round.borrowed, Refusal::BorrowedThisRound)?;
        let place = player.bonds.binary_search(&amount).map_err(|_| Refusal::NoSuchBond(amount))?;
        afford(amount, player.cash).map(|()| place)
    }

    fn most_bought_back(&self, parts: &Components, seat: Seat) -> Amount {
        self[seat].cash.covers(self.share_price(parts, seat)).min(parts.stock.shares - self[seat].shares)
    }

    pub fn has_open_deal(&self, seat: Seat) -> bool {
        self.offers().any(|(maker, offer)| maker == seat || offer.to == seat)
    }

    pub(super) fn finance_moves(&self, parts: &Components, seat: Seat, moves: &mut impl Moves) {
        let is_in = self.pending.contains(seat);
        let is_setup = self.phase == Phase::Setup;
        if is_in && !self[seat].this_round.dealt {
            moves.extend(Legal::between(1, self[seat].shares, Move::Issue));
            moves.allow(self.check_borrow(parts, seat).is_ok().then_some(Move::Borrow));
            if !is_setup {
                moves.extend(Legal::between(1, self.most_bought_back(parts, seat), Move::Buyback));
                let amounts = self[seat].bonds.chunk_by(|a, b| a == b).map(|equals| equals[0]);
                let payable = amounts.filter(|&amount| self.check_repay(seat, amount).is_ok());
                moves.allow(payable.map(|amount| Move::Repay(amount.amount())));
            }
        }
        if !is_setup {
            self.dealing_moves(parts, seat, moves);
        }
        moves.allow((is_in && !self.has_open_deal(seat)).then_some(Move::Ready));
    }

    pub(super) fn play_finance(
        &mut self,
        parts: &Components,
        seat: Seat,
        chosen: Move,
        log: &mut impl Sink<Event>,
    ) -> Outcome {
        match (chosen, self.phase) {
            (Move::Accept(maker), Phase::Finance) => self.accept(parts, seat, maker, log),
            (Move::Decline(maker), Phase::Finance) => self.decline(seat, maker, log),
            (Move::CounterPrice(maker, price), Phase::Finance) => self.counter(parts, seat, maker, price.into(), log),
            (Move::CounterGive(maker, sum @ 1..), Phase::Finance) => {
                self.counter(parts, seat, maker, -Money::from(sum), log)
            }
            (Move::CounterGive(..), Phase::Finance) => Err(Refusal::GivesNoCash),
            _ if !self.pending.contains(seat) => Err(Refusal::NotWaitedFor { waiting: self.pending }),
            (Move::Ready, _) => {
                ensure(!self.has_open_deal(seat), Refusal::OfferOpen)?;
                self.pending.remove(seat);
                log.push(Event::Readied { seat });
                Ok(())
            }
            (Move::Issue(_) | Move::Buyback(_) | Move::Borrow | Move::Repay(_), _) if self[seat].this_round.dealt => {
                Err(Refusal::DealtThisRound)
            }
            (Move::Issue(count), _) => self.issue(parts, seat, count, log),
            (Move::Borrow, _) => self.borrow(parts, seat, log),
            (Move::Buyback(count), Phase::Finance) => self.buy_back(parts, seat, count, log),
            (Move::Repay(amount), Phase::Finance) => self.repay(parts, seat, amount.into(), log),
            (Move::Offer(to), Phase::Finance) => self.begin_offer(parts, seat, to, log),
            (Move::Withdraw, Phase::Finance) => self.withdraw(seat, false, log),
            (_, phase) => Err(Refusal::NotNow(phase)),
        }
    }

    fn issue(&mut self, parts: &Components, seat: Seat, count: Amount, log: &mut impl Sink<Event>) -> Outcome {
        within(Quantity::SharesToIssue, count, 1, self[seat].shares)?;
        let price = self.share_price(parts, seat);
        self[seat].cash += price * count;
        self[seat].shares -= count;
        let shares = self[seat].shares;
        let cash = self[seat].cash;
        log.push_with(|| Event::Issued { seat, count, price, shares, cash, score: self.score(parts, seat) });
        Ok(())
    }

    fn buy_back(&mut self, parts: &Components, seat: Seat, count: Amount, log: &mut impl Sink<Event>) -> Outcome {
        within(Quantity::SharesToBuy, count, 1, parts.stock.shares - self[seat].shares)?;
        let price = self.share_price(parts, seat);
        afford(price * count, self[seat].cash)?;
        self[seat].cash -= price * count;
        self[seat].shares += count;
        let shares = self[seat].shares;
        let cash = self[seat].cash;
        log.push_with(|| Event::BoughtBack { seat, count, price, shares, cash, score: self.score(parts, seat) });
        Ok(())
    }

    fn borrow(&mut self, parts: &Components, seat: Seat, log: &mut impl Sink<Event>) -> Outcome {
        self.check_borrow(parts, seat)?;
        let amount = self.next_bond(parts, seat);
        let interest = self.interest_rate(parts, seat);
        let player = &mut self[seat];
        player.cash += amount;
        player.bond_tokens -= 1;
        player.bonds.insert(player.bonds.partition_point(|&other| other < amount), amount);
        player.this_round.borrowed = true;
        log.push(Event::Borrowed { seat, amount, interest, tokens: player.bond_tokens, cash: player.cash });
        Ok(())
    }

    fn repay(&mut self, parts: &Components, seat: Seat, amount: Money, log: &mut impl Sink<Event>) -> Outcome {
        let place = self.check_repay(seat, amount)?;
        let interest = self.interest_rate(parts, seat);
        let player = &mut self[seat];
        player.cash -= amount;
        player.bond_tokens += 1;
        player.bonds.remove(place);
        player.this_round.repaid = true;
        log.push(Event::Repaid { seat, amount, interest, cash: player.cash });
        Ok(())
    }

    pub(super) fn advance_finance(&mut self, parts: &Components, log: &mut impl Sink<Event>) -> Result<bool, Refusal> {
        for maker in self.seats().iter() {
            if self[maker].offer.is_some_and(|offer| self.check_offer(parts, maker, offer).is_err()) {
                self.withdraw(maker, true, log)?;
            }
        }
        if !self.pending.is_empty() {
            return Ok(false);
        }
        if self.phase == Phase::Finance {
            self.refresh(parts, log)?;
        }
        self.open_round(parts, log).map(|()| true)
    }
}
