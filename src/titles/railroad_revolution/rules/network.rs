//! Where a player's rails reach, and where the next one goes.

use super::position::Player;
use crate::titles::railroad_revolution::components::pieces::{City, Set, Space};
use crate::titles::railroad_revolution::components::{Components, RouteFace};

/// A way to extend a network by one rail.
#[derive(Clone, Copy)]
pub struct Extension {
    pub from: City,
    pub to: City,
    pub space: Space,
}

impl Components {
    /// The home city, and every city that these rails join to it.
    pub fn connected(&self, rails: Set<Space>) -> Set<City> {
        let mut cities = Set::default().with(self.home);
        let mut unexplored = cities;
        while let Some(city) = unexplored.iter().next() {
            unexplored.remove(city);
            for &(to, spaces) in self.exits(city) {
                if rails.contains_all(spaces) && !cities.contains(to) {
                    cities.insert(to);
                    unexplored.insert(to);
                }
            }
        }
        cities
    }

    /// A city's neighbours, each with the spaces of the route there.
    pub fn exits(&self, city: City) -> &[(City, Set<Space>)] {
        &self.exits[city.index()]
    }

    /// Every way to add a rail to these.
    pub fn extensions(&self, rails: Set<Space>) -> impl Iterator<Item = Extension> {
        let connected = self.connected(rails);
        self.routes.iter().flat_map(move |route| {
            [(route.from, route.to), (route.to, route.from)].into_iter().filter_map(move |(from, to)| {
                let space = connected.contains(from).then(|| route.next_space(from, rails))??;
                Some(Extension { from, to, space })
            })
        })
    }

    pub fn route(&self, a: City, b: City) -> Option<&RouteFace> {
        self.routes.iter().find(|route| (route.from, route.to) == (a, b) || (route.from, route.to) == (b, a))
    }
}

impl RouteFace {
    /// The first space of the route that is not in `rails`, counting from the city `from`.
    fn next_space(&self, from: City, rails: Set<Space>) -> Option<Space> {
        let mut free = (self.spaces - rails).iter();
        if from == self.from { free.next() } else { free.last() }
    }
}

impl Player {
    pub fn connected(&self, parts: &Components) -> Set<City> {
        parts.connected(self.rails)
    }

    /// The space that a rail from a connected city towards a neighbour goes on.
    pub fn next_space(&self, parts: &Components, from: City, to: City) -> Option<Space> {
        parts.route(from, to)?.next_space(from, self.rails).filter(|_| self.connected(parts).contains(from))
    }
}
