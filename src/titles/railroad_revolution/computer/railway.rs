//! What rails are worth: the cities that they lead to, and the icons under them.

use arrayvec::ArrayVec;

use super::appraisal::Appraisal;
use super::{best, real};
use crate::titles::railroad_revolution::components::pieces::{City, Piece, Set, Space};
use crate::titles::railroad_revolution::rules::network::Extension;

/// The most rails of one action that are planned for.
const MOST: usize = 4;

/// Rails to lay in this order, each with its worth.
pub type Line = ArrayVec<(Space, f32), MOST>;

/// A possible line of new rails out of the network, as far as `follow` has traced it.
#[derive(Clone, Copy)]
struct Path {
    rails: Set<Space>,
    connected: Set<City>,
    /// The most rails that the player has the pieces and the turns to lay.
    most: f32,
    length: f32,
    worth: f32,
}

impl Appraisal<'_> {
    /// What connecting the city is worth as a site for a later station: a fraction of that station's profit.
    pub fn site(&self, city: City) -> f32 {
        if self.player.left(Piece::Building) == 0 || self.turns < 1.0 {
            return 0.0;
        }
        let (reward, bonus) = self.position.city_yield(self.parts, city);
        let is_first = self.position.first_station_is_free(self.parts, city);
        let bonus = if is_first { self.later(bonus.gain) - self.later_money(bonus.pay.money) } else { 0.0 };
        let profit = self.station(city) + self.later(reward) + bonus - self.later_money(self.parts[city].cost);
        (profit - self.weights.site_turn).max(0.0) * self.weights.site * (self.turns / 2.0).min(1.0)
    }

    /// What connecting a city is worth.
    fn city(&self, city: City) -> f32 {
        *self.known.cities[city.index()].get_or_init(|| self.connection(city) + self.site(city))
    }

    /// What connecting the city adds to the player's tiles and milestones.
    pub fn connection(&self, city: City) -> f32 {
        if self.assets.connected.contains(city) {
            return 0.0;
        }
        *self.known.connections[city.index()].get_or_init(|| self.change(|assets| assets.connected.insert(city)))
    }

    /// What a rail on this space adds to the player's tiles and milestones.
    fn space(&self, space: Space) -> f32 {
        let face = &self.parts[space];
        let terrain = face.terrain.min(2);
        let deal = u32::from(face.deal);
        *self.known.spaces[terrain as usize][deal as usize].get_or_init(|| {
            self.change(|assets| {
                assets.rails += 1;
                assets.terrain += terrain;
                assets.deal_spaces += deal;
            })
        })
    }

    /// Extends the path over `spaces` to the city `to`, and then tries each route that leads farther from the network.
    /// Returns the best average worth per rail of any of these paths.
    fn follow(&self, mut path: Path, to: City, spaces: Set<Space>) -> f32 {
        for space in (spaces - path.rails).iter() {
            path.length += 1.0;
            path.worth -= real(self.parts[space].terrain) * self.weights.terrain_ahead * self.future;
        }
        if path.length > path.most || path.connected.contains(to) {
            return 0.0;
        }
        path.worth += self.city(to) / (1.0 + self.weights.detour * path.length);
        let rails = &self.distances().rails;
        let onward = self.parts.exits(to).iter().filter(|exit| rails[exit.0.index()] > rails[to.index()]);
        best(onward.map(|&(next, spaces)| self.follow(path, next, spaces))).max(path.worth / path.length)
    }

    /// What adding the rail `way` to `rails` is worth, before its cost. It is the first of `now` rails to be laid now.
    fn rail(&self, rails: Set<Space>, connected: Set<City>, way: Extension, now: u8) -> f32 {
        let left = self.player.left(Piece::Rail).saturating_sub((rails - self.player.rails).iter().map(|_| 1).sum());
        let most = (f32::from(now) + self.turns * 1.5).min(left.max(now).into());
        let spaces = self.parts.route(way.from, way.to).map(|route| route.spaces).unwrap_or_default();
        self.space(way.space) + self.follow(Path { rails, connected, most, length: 0.0, worth: 0.0 }, way.to, spaces)
    }

    /// The space and the worth of the player's next rail from `from` towards `to`.
    /// It is the first of `now` rails to be laid now.
    pub fn next_rail(&self, from: City, to: City, now: u8) -> Option<(Space, f32)> {
        let connected = self.assets.connected;
        let space = self.player.next_space(self.parts, from, to)?;
        // Between two connected cities, both directions are the same choice.
        let is_twin = connected.contains(to) && to < from;
        (!is_twin).then(|| (space, self.rail(self.player.rails, connected, Extension { from, to, space }, now)))
    }

    pub fn best_free_rail(&self) -> f32 {
        *self.known.rail.get_or_init(|| {
            let rails = self.player.rails;
            let connected = self.assets.connected;
            let ways = self.parts.extensions(rails).filter(|_| self.player.left(Piece::Rail) > 0);
            best(ways.map(|way| self.rail(rails, connected, way, 1) - self.piece(Piece::Rail)))
        })
    }

    /// The spaces on which a Railroad action with `count` rails would lay them, choosing the best rail each time.
    pub fn line(&self, count: u8) -> Line {
        let parts = self.parts;
        let mut rails = self.player.rails;
        let mut line = Line::new();
        for now in (1..=count).rev().take(MOST) {
            let connected = parts.connected(rails);
            let ways = parts.extensions(rails).map(|way| (way.space, self.rail(rails, connected, way, now)));
            let net = |(space, worth): (Space, f32)| worth - self.later_money(parts.terrain_cost(None, space));
            let Some((space, worth)) = ways.max_by(|&a, &b| net(a).total_cmp(&net(b))) else { break };
            line.push((space, worth));
            rails.insert(space);
        }
        line
    }
}
