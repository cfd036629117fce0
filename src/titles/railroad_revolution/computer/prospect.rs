//! An estimate of a seat's final score. The search uses it to compare the positions where its playouts stop.
//!
//! The weights are tuned to rank moves, and so misjudge how much each part adds to the final score. The factors here
//! correct that. They are rounded from a least-squares fit to the final scores of games among easy players.

use super::appraisal::Appraisal;
use super::real;
use crate::titles::railroad_revolution::components::pieces::{Colour, Piece};
use crate::titles::railroad_revolution::rules::position::Reward;

impl Appraisal<'_> {
    /// The seat's expected final score, leaving out the points that any player would earn in the remaining turns.
    pub fn prospect(&self) -> f32 {
        let parts = self.parts;
        let player = self.player;
        let assets = &self.assets;
        let future = self.future;
        let score = self.position.score(parts, self.seat);
        let goals: f32 = player.milestones.iter().map(|&goal| self.goal(assets, goal)).sum();
        let growth = self.aims_now() - goals - real(score.tiles + score.links);
        let tiles: f32 = player.extension.iter().flatten().map(|&tile| self.tile(assets, tile)).sum();
        let spares = (0..self.spare_workers()).map(|spare| self.spare_worker(spare));
        let abilities = |colour| (0..self.owned(colour)).map(move |owned| self.abilities(colour, owned));
        let rewards = Piece::ALL.into_iter().filter(|&piece| player.reward(piece) == Reward::Held);
        let sites = (assets.connected - player.stations).iter().map(|city| self.site(city));
        let terms = [
            (real(score.total()), 1.0),
            (goals, 1.2 + future),
            (growth, 0.75),
            (tiles, 0.7 * future),
            (self.wealth(player.funds(parts)), 0.7),
            (spares.sum(), 1.0),
            (Colour::COLOURED.into_iter().flat_map(abilities).sum(), 0.4),
            (rewards.map(|piece| self.spare(piece)).sum(), 1.5),
            (sites.sum(), 0.6),
            (self.best_free_rail(), future),
            (real(assets.trains), 2.5 * future),
            (real(assets.rails), 3.5 * future),
        ];
        terms.into_iter().map(|(term, factor)| term * factor).sum()
    }
}
