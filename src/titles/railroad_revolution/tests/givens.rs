//! The givens of an example, set straight in the position. They are Ann's unless a seat is named.

use super::{COLOURS, Game, TITLE, index_of, seat};
use crate::game::kit::Id;
use crate::titles::railroad_revolution::components::gains::Effect;
use crate::titles::railroad_revolution::components::pieces::{City, Section, Workers};
use crate::titles::railroad_revolution::rules::position::{Player, Train};

fn find<I: Id, F>(faces: &[F], id: fn(&F) -> &str, wanted: &str) -> I {
    I::at(faces.iter().position(|face| id(face) == wanted).unwrap())
}

fn city(id: &str) -> City {
    find(&TITLE.parts.cities, |face| &face.id, id)
}

impl Game {
    fn given(mut self, number: usize, change: impl FnOnce(&mut Player)) -> Self {
        change(&mut self.position[seat(number)]);
        self
    }

    pub(super) fn funds(self, number: usize, money: i64, shares: u32) -> Self {
        self.given(number, |player| (player.money, player.shares) = (money.try_into().unwrap(), shares))
    }

    /// What is left on the seat's board.
    pub(super) fn pieces(self, number: usize, buildings: u8, rails: u8) -> Self {
        self.given(number, |player| player.pieces = [rails, buildings])
    }

    /// A supply of so many white workers and one of this colour.
    pub(super) fn staff(self, whites: u8, colour: &str) -> Self {
        let mut supply = Workers([whites, 0, 0, 0, 0]);
        supply.0[index_of(colour, &COLOURS)] += 1;
        self.given(1, |ann| ann.supply = supply)
    }

    pub(super) fn marker(self, step: u8) -> Self {
        self.given(1, |ann| ann.step = step)
    }

    pub(super) fn points(self, points: u8) -> Self {
        self.given(1, |ann| ann.turn.pool[Effect::Advance] = points)
    }

    pub(super) fn train(self, kind: &str) -> Self {
        self.given(1, |ann| ann.trains.push(Train::new(find(&TITLE.parts.trains, |face| &face.id, kind))))
    }

    /// Rails on every space of routes such as "washington chicago, chicago omaha".
    pub(super) fn routes(mut self, routes: &str) -> Self {
        for (from, to) in routes.split(", ").map(|route| route.split_once(' ').unwrap()) {
            let route = TITLE.parts.routes.iter().find(|route| (route.from, route.to) == (city(from), city(to)));
            self = self.given(1, |ann| ann.rails = ann.rails.iter().chain(route.unwrap().spaces.iter()).collect());
        }
        self
    }

    pub(super) fn stations(self, cities: &str) -> Self {
        self.given(1, |ann| ann.stations = cities.split(' ').map(city).collect())
    }

    pub(super) fn offices(self, sections: &str) -> Self {
        let sections = sections.split(' ').map(|number| Section(number.parse::<u8>().unwrap() - 1));
        self.given(1, |ann| ann.offices = sections.collect())
    }

    pub(super) fn completed(self, milestones: &str) -> Self {
        let milestones = milestones.split(' ').map(|id| find(&TITLE.parts.milestones, |face| &face.id, id));
        self.given(1, |ann| ann.completed = milestones.collect())
    }

    /// Each slot with its tile. The other slots are empty.
    pub(super) fn extension(self, tiles: &[(&str, &str)]) -> Self {
        let slots = TITLE.parts.slots.iter().map(|slot| {
            let (_, tile) = tiles.iter().find(|(id, _)| *id == slot.id)?;
            Some(find(&TITLE.parts.tiles, |face| &face.id, tile))
        });
        self.given(1, |ann| ann.extension = slots.collect())
    }

    pub(super) fn round(mut self, round: u8) -> Self {
        self.position.round = round;
        self
    }

    /// The end was triggered in the round before this one.
    pub(super) fn last_round(mut self) -> Self {
        self.position.last_round = Some(self.position.round);
        self
    }

    /// The stacks hold one train in all, of this kind.
    pub(super) fn last_train(mut self, kind: &str) -> Self {
        self.position.trains = TITLE.parts.trains.iter().map(|face| u8::from(face.id == kind)).collect();
        self
    }
}
