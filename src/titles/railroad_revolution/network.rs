//! Where a player's rails reach, and where the next one goes.

use super::components::Components;
use super::pieces::{City, Set, Space};
use super::position::Player;

/// A way to extend a network by one rail.
#[derive(Clone, Copy)]
pub struct Extension {
    pub from: City,
    pub to: City,
    pub space: Space,
}

impl Components {
    /// The cities that these rails join to the home city, and that one.
    pub fn connected(&self, rails: Set<Space>) -> Set<City> {
        let mut cities: Set<City> = [self.home].into_iter().collect();
        loop {
            let before = cities;
            for route in self.routes.iter().filter(|route| rails.contains_all(route.spaces)) {
                if cities.contains(route.from) || cities.contains(route.to) {
                    cities.insert(route.from);
                    cities.insert(route.to);
                }
            }
            if cities == before {
                return cities;
            }
        }
    }

    /// Every way to add a rail to these.
    pub fn extensions(&self, rails: Set<Space>) -> impl Iterator<Item = Extension> {
        let connected = self.connected(rails);
        self.routes.iter().flat_map(move |route| {
            let free = || route.spaces.iter().filter(|&space| !rails.contains(space));
            let forth = connected.contains(route.from).then(|| free().next()).flatten();
            let back = connected.contains(route.to).then(|| free().last()).flatten();
            let forth = forth.map(|space| Extension { from: route.from, to: route.to, space });
            forth.into_iter().chain(back.map(|space| Extension { from: route.to, to: route.from, space }))
        })
    }

    pub fn are_neighbours(&self, a: City, b: City) -> bool {
        self.routes.iter().any(|route| (route.from, route.to) == (a, b) || (route.from, route.to) == (b, a))
    }
}

impl Player {
    pub fn connected(&self, parts: &Components) -> Set<City> {
        parts.connected(self.rails)
    }

    /// The space that a rail from a connected city towards a neighbour goes on.
    pub fn next_space(&self, parts: &Components, from: City, to: City) -> Option<Space> {
        parts.extensions(self.rails).find(|way| (way.from, way.to) == (from, to)).map(|way| way.space)
    }
}
