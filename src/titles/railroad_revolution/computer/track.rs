//! What advancement points are worth: the best run of lifts and steps, with its tolls, tiles and Rewards.

use super::appraisal::Appraisal;
use super::{best, real};
use crate::titles::railroad_revolution::components::Counted;
use crate::titles::railroad_revolution::components::gains::{Cost, Effect};
use crate::titles::railroad_revolution::components::pieces::{MOST_LISTED, Piece, Prize, Set, Slot, Tile, ids};
use crate::titles::railroad_revolution::rules::position::Reward;

/// The most points that are planned for at once.
const MOST: u8 = 12;
/// The most points that one move is expected to add to the pool.
const AHEAD: u8 = 8;

/// The worth of each number of points.
pub type Points = [f32; MOST as usize + 1];

/// A player partway through spending points.
#[derive(Clone, Copy)]
struct Climb {
    step: u8,
    full: Set<Slot>,
    /// By slot: what its tile will score, before the multiplier.
    tiles: [f32; MOST_LISTED],
    funds: u32,
    spare_workers: u8,
    spent: u8,
    worth: f32,
}

impl Appraisal<'_> {
    /// What `more` advancement points are worth, on top of those already in the pool.
    pub fn more_points(&self, more: u8) -> f32 {
        if more == 0 {
            return 0.0;
        }
        let pooled = self.player.turn.pool[Effect::Advance].min(MOST);
        let points = self.known.points.get_or_init(|| self.plan(self.climb(), (pooled + AHEAD).min(MOST)));
        points[usize::from(pooled.saturating_add(more).min(MOST))] - points[usize::from(pooled)]
    }

    /// What the pool's points are worth if the first move lifts the tile in `lifted`.
    /// With `None`, the first move is a step.
    pub fn advance(&self, lifted: Option<Slot>) -> Option<f32> {
        let mut climb = self.climb();
        match lifted {
            Some(slot) => self.lift(&mut climb, slot)?,
            None => self.step(&mut climb)?,
        }
        let points = self.player.turn.pool[Effect::Advance].min(MOST);
        Some(self.plan(climb, points)[usize::from(MOST)]).filter(|_| lifted.is_none() || climb.worth > 0.0)
    }

    fn climb(&self) -> Climb {
        let player = self.player;
        let mut tiles = [0.0; MOST_LISTED];
        let mut full = Set::default();
        for (slot, tile) in player.extension.iter().enumerate() {
            if let Some(tile) = *tile {
                tiles[slot] = self.tile(&self.assets, tile);
                full.insert(Slot::at(slot));
            }
        }
        let funds = player.funds(self.parts);
        let spare_workers = self.spare_workers();
        Climb { step: player.step, full, tiles, funds, spare_workers, spent: 0, worth: 0.0 }
    }

    /// The best worth that can be reached from `climb`, indexed by the total points spent.
    fn plan(&self, climb: Climb, most: u8) -> Points {
        let mut points = [climb.worth; _];
        self.explore(&climb, most, &mut points);
        for spent in 1..points.len() {
            points[spent] = points[spent].max(points[spent - 1]);
        }
        points
    }

    /// Tries each sequence of lifts followed by steps, and records the best worths in `points`.
    /// Lifts come first because they free the slots that steps fill.
    fn explore(&self, climb: &Climb, most: u8, points: &mut Points) {
        let mut stepped = *climb;
        while stepped.spent <= most {
            let best = &mut points[usize::from(stepped.spent)];
            *best = best.max(stepped.worth);
            if stepped.spent == most || self.step(&mut stepped).is_none() {
                break;
            }
        }
        for slot in climb.full.iter() {
            let mut lifted = *climb;
            if self.lift(&mut lifted, slot).is_some() && lifted.spent <= most {
                self.explore(&lifted, most, points);
            }
        }
    }

    /// What the toll costs, if it can be paid.
    fn pay_toll(&self, climb: &mut Climb, toll: Cost) -> Option<f32> {
        if toll.is_free() {
            return Some(0.0);
        }
        let funds = climb.funds.checked_sub(self.in_dollars(toll.money, toll.shares))?;
        let spare = climb.spare_workers.checked_sub(toll.workers)?;
        let workers: f32 = (spare..climb.spare_workers).map(|left| self.dismissal(left + 1)).sum();
        let cost = self.wealth(climb.funds) - self.wealth(funds) + workers;
        climb.funds = funds;
        climb.spare_workers = spare;
        Some(cost)
    }

    fn lift(&self, climb: &mut Climb, slot: Slot) -> Option<()> {
        let above = self.parts[slot].above.filter(|&above| !climb.full.contains(above))?;
        let row = &self.parts.extension[self.parts[above].row];
        let tile = climb.tiles[slot.index()];
        climb.worth += tile * (self.multiplier(above) - self.multiplier(slot)) - self.pay_toll(climb, row.toll)?;
        climb.tiles[above.index()] = tile;
        climb.full.remove(slot);
        climb.full.insert(above);
        climb.spent = climb.spent.saturating_add(row.points.max(1));
        Some(())
    }

    fn step(&self, climb: &mut Climb) -> Option<()> {
        let parts = self.parts;
        let weights = self.weights;
        let step = climb.step.checked_add(1)?;
        let face = parts.step(step)?;
        let toll = self.pay_toll(climb, face.toll)? * (1.0 - weights.toll * self.future);
        let gained = real(face.vp) - real(parts.step(climb.step).map_or(0, |below| below.vp));
        climb.worth += gained + weights.step * self.future + self.counted_step(step) - toll;
        climb.step = step;
        climb.spent += 1;
        if face.has_row() {
            let prize = self.best_prize(step);
            climb.worth += match face.tiles {
                Some(row) => self.place_tile(climb, row - 1, prize),
                None if climb.spare_workers == 0 => 0.0,
                None => (prize - self.dismissal(climb.spare_workers)).max(0.0),
            };
        }
        Some(())
    }

    /// What reaching this step adds to a milestone that counts steps on the track.
    fn counted_step(&self, step: u8) -> f32 {
        let mut needs = self.player.milestones.iter().flat_map(|goal| &self.parts[goal.milestone].needs);
        if !needs.any(|need| need.count.what == Counted::Track && need.min >= step.into()) {
            return 0.0;
        }
        let at = |step: u8| self.change(|assets| assets.track = step.into());
        let work = || at(step) - at(step - 1);
        self.known.steps.get(usize::from(step)).map_or_else(work, |known| *known.get_or_init(work))
    }

    /// Puts a tile into this row of the extension, and returns what that is worth.
    fn place_tile(&self, climb: &mut Climb, row: usize, tile: f32) -> f32 {
        match ids(&self.parts.slots).find(|&slot: &Slot| self.parts[slot].row == row && !climb.full.contains(slot)) {
            Some(slot) => {
                climb.full.insert(slot);
                tile * self.multiplier(slot)
            }
            None => -tile * self.weights.missed_tile * self.future,
        }
    }

    /// The worth of the best prize beside this step. It leaves out a tile's multiplier and a Reward's cost.
    fn best_prize(&self, step: u8) -> f32 {
        let Some(row) = self.parts.row_at(step) else { return 0.0 };
        *self.known.prizes[row].get_or_init(|| {
            best(self.position.rows[row].iter().map(|&prize| match prize {
                Prize::Tile(tile) => self.tile(&self.assets, tile),
                Prize::Reward(piece) if self.player.reward(piece) == Reward::None => self.reward(piece),
                Prize::Reward(_) => 0.0,
            }))
        })
    }

    pub fn claim(&self, tile: Tile, slot: Slot) -> f32 {
        let can_rise = self.parts[slot].above.is_some_and(|above| self.player.tile_in(above).is_none());
        self.tile(&self.assets, tile) * (self.multiplier(slot) + if can_rise { 0.3 } else { 0.0 })
    }

    /// What a Reward tile is worth: the better of using it now and holding it.
    pub fn reward(&self, piece: Piece) -> f32 {
        let now = match piece {
            Piece::Rail if self.turns > 1.0 => 0.0,
            Piece::Rail => self.best_free_rail(),
            Piece::Building => best((self.assets.connected - self.player.stations).iter().map(|it| self.station(it))),
        };
        now.max(self.spare(piece))
    }

    /// What a Reward tile is worth if it is held for a later turn.
    pub fn spare(&self, piece: Piece) -> f32 {
        let worth = if piece == Piece::Rail { self.weights.spare_rail } else { self.weights.spare_building };
        worth * self.future.sqrt()
    }
}
