//! Buying shares, and declaring the end.

use super::Banker;
use super::events::{Ending, Event};
use super::position::{Position, Step};
use super::refusals::Refusal;
use crate::game::{Seat, Sink};
use crate::titles::acquire::components::Components;
use crate::titles::acquire::components::chains::{Chain, Chains};

impl Position {
    /// How many more shares may be bought this turn. It is 0 outside the buying step.
    pub fn buys_left(&self, parts: &Components) -> u8 {
        if let Step::Buy { bought } = self.step { parts.game.buys_per_turn - bought } else { 0 }
    }

    /// The active chains of which the bank has a share.
    pub fn on_sale(&self, parts: &Components) -> Chains {
        self.board.active().filter(|chain| self.bank(parts, chain) > 0)
    }

    /// The most shares of an active chain that the player on turn can buy now.
    pub fn most_to_buy(&self, parts: &Components, chain: Chain) -> u8 {
        let affordable = self[self.on_turn()].cash.buys(self.price(parts, chain));
        self.buys_left(parts).min(self.bank(parts, chain)).min(affordable)
    }

    pub fn can_buy(&self, parts: &Components) -> bool {
        self.board.active().iter().any(|chain| self.most_to_buy(parts, chain) > 0)
    }
}

impl<Log: Sink<Event>> Banker<'_, Log> {
    /// Asks the player on turn to buy, unless there is nothing to choose.
    pub(super) fn offer_shares(&mut self, bought: u8) {
        let position = &mut *self.position;
        position.step = Step::Buy { bought };
        if position.can_buy(self.parts) || position.board.allows_the_end(self.parts) {
            return;
        }
        if bought == 0 && !position.board.active().is_empty() {
            self.log.push(Event::CannotBuy { seat: position.on_turn(), is_hidden: position.hides_holdings });
        }
        self.finish_turn();
    }

    pub(super) fn buy(&mut self, chain: Chain, count: u8, bought: u8) -> Result<(), Refusal> {
        let parts = self.parts;
        let position = &mut *self.position;
        let seat = position.on_turn();
        let left = position.buys_left(parts);
        let bank = position.bank(parts, chain);
        let cost = position.price(parts, chain) * count;
        let cash = position[seat].cash;
        if position.board.size(chain) == 0 {
            return Err(Refusal::NotActive(chain));
        }
        if count > left {
            return Err(Refusal::OverTheLimit { left });
        }
        if count > bank {
            return Err(Refusal::BankIsShort { chain, bank });
        }
        if cost > cash {
            return Err(Refusal::CannotAfford { chain, count, cost, cash });
        }
        position[seat].cash = cash - cost;
        position[seat].shares[chain] += count;
        self.log.push(Event::Bought { seat, chain, count, cost });
        self.offer_shares(bought + count);
        Ok(())
    }

    pub(super) fn declare_the_end(&mut self, seat: Seat) -> Result<(), Refusal> {
        let board = &self.position.board;
        if !board.allows_the_end(self.parts) {
            let largest = Chains::ALL.iter().map(|chain| board.size(chain)).max().unwrap_or_default();
            return Err(Refusal::TooEarlyToEnd { largest });
        }
        self.end(Ending::Declared(seat));
        Ok(())
    }
}
