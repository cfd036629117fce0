//! The turns of phrase that several documents share.

use super::Scene;
use crate::game::{Text, listed, text};
use crate::titles::acquire::components::Components;
use crate::titles::acquire::components::chains::{Chain, Chains};
use crate::titles::acquire::components::tiles::Tile;
use crate::titles::acquire::rules::board::{Effect, Obstacle};
use crate::titles::acquire::rules::events::Growth;

impl Components {
    /// "Luxor and Tower", with `last` for the word before the last name.
    pub(super) fn names(&self, chains: Chains, last: &str) -> String {
        listed(chains.iter().map(|chain| &self[chain]), last)
    }

    /// "11 tiles, $700 a share, now safe".
    pub(super) fn grown(&self, Growth { chain, former_size, size }: Growth) -> String {
        let is_newly_safe = (former_size + 1..=size).contains(&self.game.safe_size);
        format!("{size} tiles, {} a share{}", self.price(chain, size), if is_newly_safe { ", now safe" } else { "" })
    }

    pub(super) fn obstacle(&self, obstacle: Obstacle) -> String {
        match obstacle {
            Obstacle::Dead(safe) => format!("dead, as it would merge {}, which are safe", self.names(safe, "and")),
            Obstacle::Blocked => "blocked, as it would found a chain and all seven are on the board".to_owned(),
        }
    }
}

impl Scene<'_> {
    /// What a tile would do, short enough for a button if it is playable: "5C: Tower takes Luxor".
    pub(super) fn prospect(self, tile: Tile) -> Text {
        let parts = self.parts;
        let board = &self.position.board;
        match board.effect(parts, tile) {
            Ok(Effect::StandsAlone) => text!("{tile}: stands alone"),
            Ok(Effect::Founds) => text!("{tile}: founds a chain"),
            Ok(Effect::Grows(chain)) => {
                text!("{tile}: {} grows to {}", parts[chain], board.size(chain) + board.cluster(tile).size())
            }
            Ok(Effect::Merges(chains)) => match (board.largest(chains).sole(), chains.len()) {
                (Some(survivor), 2) => {
                    text!("{tile}: {} takes {}", parts[survivor], parts.names(chains.without(survivor), "and"))
                }
                (Some(survivor), count) => text!("{tile}: {} takes {} chains", parts[survivor], count - 1),
                (None, 2) => text!("{tile}: {} merge", parts.names(chains, "and")),
                (None, count) => text!("{tile}: {count} chains merge"),
            },
            Err(obstacle) => text!("{tile}: {}", parts.obstacle(obstacle)),
        }
    }

    /// "11 tiles, safe · $700 · bank 4", or "free · bank 25".
    pub fn figures(self, chain: Chain) -> String {
        let Self { parts, position, .. } = self;
        let price = position.price(parts, chain);
        let bank = position.bank(parts, chain);
        match position.board.size(chain) {
            0 if price.0 > 0 => format!("defunct · {price} · bank {bank}"),
            0 => format!("free · bank {bank}"),
            size if position.board.is_safe(parts, chain) => format!("{size} tiles, safe · {price} · bank {bank}"),
            size => format!("{size} tiles · {price} · bank {bank}"),
        }
    }
}
