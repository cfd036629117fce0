//! Placing a tile, and founding a chain with it.

use super::Banker;
use super::board::Effect;
use super::events::{Event, Growth};
use super::position::{Position, Step};
use super::refusals::Refusal;
use crate::game::{Seat, Sink};
use crate::titles::acquire::components::Components;
use crate::titles::acquire::components::chains::Chain;
use crate::titles::acquire::components::tiles::{Tile, Tiles};

impl Position {
    pub fn playable(&self, parts: &Components, seat: Seat) -> impl Iterator<Item = Tile> {
        self[seat].hand.iter().filter(|&tile| self.board.is_playable(parts, tile))
    }
}

impl<Log: Sink<Event>> Banker<'_, Log> {
    pub(super) fn place(&mut self, seat: Seat, tile: Tile) -> Result<(), Refusal> {
        let position = &mut *self.position;
        if !position[seat].hand.contains(tile) {
            return Err(Refusal::NotInHand(tile));
        }
        let effect = position.board.effect(self.parts, tile).map_err(|why| Refusal::Unplayable(tile, why))?;
        position[seat].hand = position[seat].hand - Tiles::only(tile);
        position.board.loose |= Tiles::only(tile);
        position.idle_turns = 0;

        let placed = Event::Placed { seat, tile, effect };
        match effect {
            Effect::StandsAlone => {
                self.log.push(placed);
                self.offer_shares(0);
            }
            Effect::Grows(chain) => {
                let growth = self.grow(chain, tile);
                self.log.push(Event::Grew { seat, tile, growth });
                self.offer_shares(0);
            }
            Effect::Founds => {
                self.log.push(placed);
                match position.board.free().sole() {
                    Some(chain) => self.found(chain, tile),
                    None => position.step = Step::Found(tile),
                }
            }
            Effect::Merges(chains) => {
                self.log.push(placed);
                match position.board.largest(chains).sole() {
                    Some(survivor) => self.merge(survivor, tile),
                    None => position.step = Step::Survive(tile),
                }
            }
        }
        Ok(())
    }

    /// Founds the chain and gives the founder a free share. If the bank has no share left, the founder gets nothing.
    pub(super) fn found(&mut self, chain: Chain, tile: Tile) {
        let seat = self.position.on_turn();
        let has_share = self.position.bank(self.parts, chain) > 0;
        self.position[seat].shares[chain] += u8::from(has_share);
        let growth = self.grow(chain, tile);
        self.log.push(Event::Founded { seat, growth, has_share });
        self.offer_shares(0);
    }

    fn grow(&mut self, chain: Chain, tile: Tile) -> Growth {
        let board = &mut self.position.board;
        let former_size = board.size(chain);
        board.annex(chain, tile);
        Growth { chain, former_size, size: board.size(chain) }
    }
}
