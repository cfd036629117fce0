//! The tiles on the board, and what one more would do there.

use serde::{Deserialize, Serialize};

use crate::titles::acquire::components::Components;
use crate::titles::acquire::components::chains::{ByChain, Chain, Chains};
use crate::titles::acquire::components::tiles::{Tile, Tiles};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Board {
    pub chains: ByChain<Tiles>,
    pub loose: Tiles,
    /// The squares of the dead tiles that were discarded.
    pub discarded: Tiles,
}

/// What placing a tile does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    StandsAlone,
    Grows(Chain),
    Founds,
    Merges(Chains),
}

/// Why a tile may not be placed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// It would merge these safe chains.
    Dead(Chains),
    /// It would found a chain, and none is free.
    Blocked,
}

impl Board {
    pub fn size(&self, chain: Chain) -> u8 {
        self.chains[chain].size()
    }

    pub fn active(&self) -> Chains {
        Chains::ALL.filter(|chain| !self.chains[chain].is_empty())
    }

    pub fn free(&self) -> Chains {
        Chains::ALL - self.active()
    }

    pub fn is_safe(&self, parts: &Components, chain: Chain) -> bool {
        self.size(chain) >= parts.game.safe_size
    }

    pub fn placed(&self) -> Tiles {
        self.chains.0.iter().fold(self.loose, |placed, &chain| placed | chain)
    }

    pub fn chain_at(&self, tile: Tile) -> Option<Chain> {
        Chains::ALL.iter().find(|&chain| self.chains[chain].contains(tile))
    }

    pub fn touched_by(&self, tile: Tile) -> Chains {
        let around = Tiles::only(tile).neighbours();
        Chains::ALL.filter(|chain| self.chains[chain].meets(around))
    }

    pub fn largest(&self, chains: Chains) -> Chains {
        chains.largest(|chain| self.size(chain))
    }

    pub fn effect(&self, parts: &Components, tile: Tile) -> Result<Effect, Obstacle> {
        let touched = self.touched_by(tile);
        if let Some(chain) = touched.sole() {
            Ok(Effect::Grows(chain))
        } else if !touched.is_empty() {
            let safe = touched.filter(|chain| self.is_safe(parts, chain));
            if safe.len() > 1 { Err(Obstacle::Dead(safe)) } else { Ok(Effect::Merges(touched)) }
        } else if !self.loose.meets(Tiles::only(tile).neighbours()) {
            Ok(Effect::StandsAlone)
        } else if self.free().is_empty() {
            Err(Obstacle::Blocked)
        } else {
            Ok(Effect::Founds)
        }
    }

    pub fn is_playable(&self, parts: &Components, tile: Tile) -> bool {
        self.effect(parts, tile).is_ok()
    }

    /// The tile and all loose tiles connected to it.
    pub fn cluster(&self, tile: Tile) -> Tiles {
        let mut cluster = Tiles::only(tile);
        loop {
            let grown = cluster | (cluster.neighbours() & self.loose);
            if grown == cluster {
                return cluster;
            }
            cluster = grown;
        }
    }

    /// Adds the tile, and all loose tiles connected to it, to the chain.
    pub fn annex(&mut self, chain: Chain, tile: Tile) {
        let cluster = self.cluster(tile);
        self.loose = self.loose - cluster;
        self.chains[chain] |= cluster;
    }

    pub fn allows_the_end(&self, parts: &Components) -> bool {
        let active = self.active();
        active.iter().any(|chain| self.size(chain) >= parts.game.end_size)
            || !active.is_empty() && active.iter().all(|chain| self.is_safe(parts, chain))
    }

    /// The character that stands for a square in text.
    pub fn symbol(&self, parts: &Components, tile: Tile) -> char {
        match self.chain_at(tile) {
            Some(chain) => parts[chain].letter(),
            None if self.loose.contains(tile) => 'o',
            None if self.discarded.contains(tile) => 'x',
            None => '.',
        }
    }
}
