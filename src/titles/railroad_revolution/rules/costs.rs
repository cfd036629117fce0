//! What things cost with a worker's ability, and what a player can pay.

use super::position::{Main, Player};
use super::refusals::Refusal;
use crate::titles::railroad_revolution::components::gains::Cost;
use crate::titles::railroad_revolution::components::pieces::{City, Piece, Space};
use crate::titles::railroad_revolution::components::{Ability, Components};

impl Components {
    pub fn station_cost(&self, ability: Option<Ability>, city: City) -> u32 {
        if matches!(ability, Some(Ability::WaiveCityCost)) { 0 } else { self[city].cost }
    }

    pub fn railroad_fee(&self, ability: Option<Ability>) -> u32 {
        let off = if let Some(Ability::RailDiscount { flat, .. }) = ability { flat } else { 0 };
        self.game.railroad_cost.saturating_sub(off)
    }

    pub fn terrain_cost(&self, ability: Option<Ability>, space: Space) -> u32 {
        let off = if let Some(Ability::RailDiscount { per_terrain, .. }) = ability { per_terrain } else { 0 };
        self[space].terrain * self.game.terrain_cost.saturating_sub(off)
    }

    /// The rails of one Railroad action, for a player who has enough.
    pub fn railroad_rails(&self, ability: Option<Ability>) -> u8 {
        self.game.railroad_rails + if let Some(Ability::ExtraRails { rails }) = ability { rails } else { 0 }
    }
}

impl Player {
    /// Money, and shares at their price.
    pub fn funds(&self, parts: &Components) -> u32 {
        self.money + self.shares * parts.game.share_price
    }

    pub fn can_pay(&self, parts: &Components, cost: Cost) -> Result<(), Refusal> {
        let spare = self.shares.checked_sub(cost.shares);
        let spare = spare.ok_or(Refusal::TooFewShares { has: self.shares, needs: cost.shares })?;
        let funds = self.money + spare * parts.game.share_price;
        if funds < cost.money {
            return Err(Refusal::TooLittleMoney { funds, needs: cost.money });
        }
        if cost.workers > 0 && self.workers() < parts.game.min_workers + cost.workers {
            return Err(Refusal::TooFewWorkers { has: self.workers(), least: parts.game.min_workers });
        }
        Ok(())
    }

    /// What a station in the city costs, with the ability of this turn's worker.
    pub fn station_cost(&self, parts: &Components, city: City) -> u32 {
        parts.station_cost(self.ability(parts), city)
    }

    /// What the next rail of the Railroad action costs on this space. The first rail also pays the action's fee.
    pub fn rail_cost(&self, parts: &Components, space: Space) -> u32 {
        self.railroad_fee(parts) + parts.terrain_cost(self.ability(parts), space)
    }

    /// What is still to be paid for the Railroad action itself.
    pub fn railroad_fee(&self, parts: &Components) -> u32 {
        if matches!(self.turn.main, Main::Laying(_)) { 0 } else { parts.railroad_fee(self.ability(parts)) }
    }

    /// The rails that the Railroad action still has to place.
    pub fn rails_due(&self, parts: &Components) -> u8 {
        match self.turn.main {
            Main::Due => self.left(Piece::Rail).min(parts.railroad_rails(self.ability(parts))),
            Main::Laying(rails) => rails,
            Main::Done => 0,
        }
    }

    /// The board section, from 0, of the leftmost piece of a kind.
    pub fn leftmost(&self, parts: &Components, piece: Piece) -> Option<usize> {
        let left = self.left(piece);
        let mut counted = 0;
        let section = parts.board.iter().rposition(|section| {
            counted += section.holds(piece);
            counted >= left
        });
        section.filter(|_| left > 0)
    }

    /// The leftmost board section that still has a piece, which Trade sells from.
    pub fn trade_section(&self, parts: &Components) -> Option<usize> {
        Piece::ALL.into_iter().filter_map(|piece| self.leftmost(parts, piece)).min()
    }

    /// The pieces to the left of the logo. The end is triggered when a player has none.
    pub fn pieces_before_logo(&self, parts: &Components) -> u8 {
        let beyond = |piece| parts.board[parts.logo_after_section..].iter().map(|section| section.holds(piece)).sum();
        Piece::ALL.into_iter().map(|piece| self.left(piece).saturating_sub(beyond(piece))).sum()
    }
}
