//! What a viewer may see, and replacing everything hidden from them with random values.

use super::position::{Bag, PerSeat, Position, Step};
use crate::game::{Chance, Seat, Viewer};
use crate::titles::acquire::components::Components;
use crate::titles::acquire::components::chains::{Chain, Chains};
use crate::titles::acquire::components::money::Money;

/// Unseen cash is guessed in this many steps from nothing to the starting cash.
const CASH_STEPS: u8 = 20;

impl Position {
    /// Whether everyone's cash, shares and score are public.
    pub fn is_open(&self) -> bool {
        !self.hides_holdings || self.is_over()
    }

    pub fn shows_cash(&self, viewer: Viewer, seat: Seat) -> bool {
        self.is_open() || viewer == Viewer::Seat(seat)
    }

    /// Whether everyone may see who holds the chain. A merger reveals the holders of its defunct chains.
    pub fn shows_holders(&self, chain: Chain) -> bool {
        self.is_open() || self.merger().is_some_and(|merger| merger.defunct_chains().contains(chain))
    }

    pub fn seen_cash(&self, viewer: Viewer, seat: Seat) -> Option<Money> {
        self.shows_cash(viewer, seat).then(|| self[seat].cash)
    }

    pub fn seen_shares(&self, viewer: Viewer, seat: Seat, chain: Chain) -> Option<u8> {
        (self.shows_holders(chain) || viewer == Viewer::Seat(seat)).then(|| self[seat].shares[chain])
    }

    /// The seat's score, if it is public. With hidden holdings a seat cannot see even its own score, because the
    /// bonuses in it would reveal what the others hold.
    pub fn seen_worth(&self, parts: &Components, seat: Seat) -> Option<Money> {
        self.is_open().then(|| self.worth(parts, seat))
    }

    pub fn redeal(&mut self, parts: &Components, viewer: Viewer, chance: &mut Chance) {
        let others: PerSeat<Seat> = self.round_the_table().filter(|&seat| viewer != Viewer::Seat(seat)).collect();
        self.redeal_tiles(parts, &others, chance);
        if !self.is_open() {
            self.redeal_shares(&others, chance);
            self.redeal_cash(parts, &others, chance);
        }
    }

    /// Deals the bag and the hands of `others` afresh.
    /// Everyone knows whether the player on turn had a playable tile, so that player's new hand agrees with it.
    fn redeal_tiles(&mut self, parts: &Components, others: &[Seat], chance: &mut Chance) {
        let unseen = others.iter().fold(self.bag.iter().copied().collect(), |unseen, &seat| self[seat].hand | unseen);
        let mut bag: Bag = unseen.iter().collect();
        chance.shuffle(&mut bag);
        for &seat in others {
            let size = self[seat].hand.len();
            let (known, are_playable) = match self.step {
                Step::Place if seat == self.on_turn() => (1, true),
                Step::Buy { .. } if seat == self.on_turn() && self.idle_turns > 0 => (size, false),
                _ => (0, false),
            };
            for place in 0..known {
                let fits = bag[place..].iter().position(|&tile| self.board.is_playable(parts, tile) == are_playable);
                bag.swap(place, place + fits.unwrap_or_default());
            }
            self[seat].hand = bag.drain(..size).collect();
        }
        // Tiles that were passed over lie at the front, so the bag is shuffled again.
        chance.shuffle(&mut bag);
        self.bag = bag;
    }

    /// Shares out the hidden shares of `others` at random. Each chain's total stays, since the bank's stock is public.
    fn redeal_shares(&mut self, others: &[Seat], chance: &mut Chance) {
        for chain in Chains::ALL.filter(|chain| !self.shows_holders(chain)).iter() {
            let pooled: u8 = others.iter().map(|&seat| std::mem::take(&mut self[seat].shares[chain])).sum();
            for _ in 0..pooled {
                self[others[chance.below(others.len())]].shares[chain] += 1;
            }
        }
    }

    /// Gives each of `others` random cash. A player who is being asked to buy gets enough for the cheapest share.
    fn redeal_cash(&mut self, parts: &Components, others: &[Seat], chance: &mut Chance) {
        let cheapest = self.on_sale(parts).iter().map(|chain| self.price(parts, chain)).min();
        let step = parts.game.start_cash.part(CASH_STEPS, parts.bonus.round_up_to);
        for &seat in others {
            let steps = u8::try_from(chance.below(usize::from(CASH_STEPS) + 1)).unwrap_or(CASH_STEPS);
            let least = cheapest.filter(|_| seat == self.on_turn() && self.buys_left(parts) > 0);
            self[seat].cash = (step * steps).max(least.unwrap_or_default());
        }
    }
}
