//! From one turn to the next: drawing tiles, discarding dead ones, and the endings that happen automatically.

use super::Banker;
use super::board::Obstacle;
use super::events::{Ending, Event};
use super::position::Step;
use crate::game::{Seat, Sink};
use crate::titles::acquire::components::tiles::Tiles;

impl<Log: Sink<Event>> Banker<'_, Log> {
    pub(super) fn finish_turn(&mut self) {
        if usize::from(self.position.idle_turns) == self.position.players.len() {
            return self.end(Ending::NobodyCouldPlace);
        }
        let seat = self.position.on_turn();
        self.draw(seat);
        while self.discard_dead_tiles(seat) {
            self.draw(seat);
        }
        if self.position.players.iter().all(|player| player.hand.is_empty()) {
            return self.end(Ending::HandsAreEmpty);
        }
        self.position.turn += 1;
        self.begin_turn();
    }

    fn begin_turn(&mut self) {
        let seat = self.position.on_turn();
        self.position.step = Step::Place;
        if self.position.playable(self.parts, seat).next().is_none() {
            self.position.idle_turns += 1;
            self.log.push(Event::CannotPlace(seat));
            self.offer_shares(0);
        }
    }

    /// Fills the hand while the bag lasts.
    pub fn draw(&mut self, seat: Seat) {
        let position = &mut *self.position;
        let wanted = self.parts.game.hand_size - position[seat].hand.size();
        let tiles: Tiles = (0..wanted).map_while(|_| position.bag.pop()).collect();
        if tiles.is_empty() {
            return;
        }
        position[seat].hand |= tiles;
        self.log.push(Event::Drew { seat, tiles });
        if position.bag.is_empty() {
            self.log.push(Event::EmptiedBag);
        }
    }

    /// Discards the seat's dead tiles. Returns whether there were any.
    fn discard_dead_tiles(&mut self, seat: Seat) -> bool {
        let position = &mut *self.position;
        let is_dead = |&tile: &_| matches!(position.board.effect(self.parts, tile), Err(Obstacle::Dead(_)));
        let tiles: Tiles = position[seat].hand.iter().filter(is_dead).collect();
        if tiles.is_empty() {
            return false;
        }
        position[seat].hand = position[seat].hand - tiles;
        position.board.discarded |= tiles;
        self.log.push(Event::Discarded { seat, tiles });
        true
    }

    /// Ends the game. The final bonuses are logged but not added to cash, because the scores already include them.
    pub(super) fn end(&mut self, ending: Ending) {
        self.position.step = Step::Over;
        self.log.push(Event::Ended(ending));
        for chain in self.position.board.active().iter() {
            self.announce_bonuses(chain);
        }
    }
}
