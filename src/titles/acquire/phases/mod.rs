//! The steps of a turn: which moves each allows, and handing a move to the step's own file.

mod buying;
mod merger;
mod placing;
mod turn;

pub use self::merger::Merger;
use super::chains::Chains;
use super::components::Components;
use super::event::Event;
use super::moves::Move;
use super::position::{Position, Step, Task};
use super::refusal::Refusal;
use crate::game::{Amount, Legal, Seat, Sink};

/// The one who moves the pieces.
pub struct Banker<'a, Log> {
    pub parts: &'a Components,
    pub position: &'a mut Position,
    pub log: &'a mut Log,
}

impl Position {
    pub fn legal(&self, parts: &Components, seat: Seat, moves: &mut Vec<Legal<Move>>) {
        let Some(task) = self.task_of(seat) else { return };
        let each = |chains: Chains, verb: fn(_) -> Move| chains.iter().map(verb).map(Legal::exactly);
        match task {
            Task::Place => moves.extend(self.playable(parts, seat).map(Move::Place).map(Legal::exactly)),
            Task::Found(chains) => moves.extend(each(chains, Move::Found)),
            Task::Survive(chains) => moves.extend(each(chains, Move::Survive)),
            Task::Settle(chains) => moves.extend(each(chains, Move::Settle)),
            Task::Dispose(chain) => {
                moves.extend(Legal::between(1, self[seat].shares[chain].into(), Move::Sell));
                moves.extend(Legal::between(1, self.most_by_trade(parts, seat, chain).into(), Move::Trade));
                moves.push(Legal::exactly(Move::Hold));
            }
            Task::Buy => {
                let buy = |chain| Legal::between(1, self.most_to_buy(parts, chain).into(), |n| Move::Buy(chain, n));
                moves.extend(self.board.active().iter().filter_map(buy));
                moves.push(Legal::exactly(Move::Done));
                moves.extend(self.board.allows_the_end(parts).then_some(Legal::exactly(Move::End)));
            }
        }
    }
}

/// An amount as a number of shares. One too large for that is still more than anyone has.
fn shares(amount: Amount) -> Result<u8, Refusal> {
    if amount == 0 { Err(Refusal::NoShares) } else { Ok(u8::try_from(amount).unwrap_or(u8::MAX)) }
}

impl<Log: Sink<Event>> Banker<'_, Log> {
    pub fn play(&mut self, seat: Seat, chosen: Move) -> Result<(), Refusal> {
        let (asked, task) = self.position.asked().ok_or(Refusal::Over)?;
        if seat != asked {
            return Err(Refusal::NotYourTurn(asked));
        }
        match (chosen, task, &self.position.step) {
            (Move::Place(tile), Task::Place, _) => self.place(seat, tile)?,
            (Move::Found(chain), Task::Found(free), &Step::Found(tile)) => {
                if !free.contains(chain) {
                    return Err(Refusal::AlreadyActive { chain, free });
                }
                self.found(chain, tile);
            }
            (Move::Survive(chain), Task::Survive(largest), &Step::Survive(tile)) => {
                if !largest.contains(chain) {
                    return Err(Refusal::CannotSurvive { chain, largest });
                }
                self.log.push(Event::ChoseSurvivor { seat, chain });
                self.merge(chain, tile);
            }
            (Move::Settle(chain), Task::Settle(largest), _) => {
                if !largest.contains(chain) {
                    return Err(Refusal::NotNextToSettle { chain, largest });
                }
                self.log.push(Event::ChoseToSettle { seat, chain });
                self.settle(chain);
            }
            (Move::Sell(amount), Task::Dispose(chain), _) => self.sell(seat, chain, shares(amount)?)?,
            (Move::Trade(amount), Task::Dispose(chain), Step::Merger(merger)) => {
                self.trade(seat, chain, merger.survivor, shares(amount)?)?;
            }
            (Move::Hold, Task::Dispose(chain), _) => self.hold(seat, chain),
            (Move::Buy(chain, amount), _, &Step::Buy { bought }) => self.buy(chain, shares(amount)?, bought)?,
            (Move::Done, _, &Step::Buy { bought }) => {
                self.log.push(Event::Done { seat, bought });
                self.finish_turn();
            }
            (Move::End, Task::Buy, _) => self.declare_the_end(seat)?,
            _ => return Err(Refusal::NotNow(task)),
        }
        Ok(())
    }
}
