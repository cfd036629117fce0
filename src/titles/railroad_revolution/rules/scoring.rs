//! Counting what a player has, and the victory points that follow.

use super::position::{Goal, Player, Position};
use crate::game::kit::places_by_score;
use crate::game::{Score, Seat, Seats};
use crate::titles::railroad_revolution::components::pieces::{City, Section, Set, Slot, ids};
use crate::titles::railroad_revolution::components::{Components, Count, Counted, Scorer};

/// A score by its parts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Points {
    pub trains: u32,
    pub milestones: u32,
    pub track: u32,
    pub tiles: u32,
    pub links: u32,
}

impl Points {
    pub fn total(self) -> u32 {
        self.trains + self.milestones + self.track + self.tiles + self.links
    }
}

fn tally<T>(items: impl IntoIterator<Item = T>) -> u32 {
    items.into_iter().map(|_| 1).sum()
}

/// Everything that a player has which a tile or a milestone can count.
#[derive(Clone, Copy)]
pub struct Assets {
    pub connected: Set<City>,
    pub stations: Set<City>,
    pub first_stations: Set<City>,
    pub offices: Set<Section>,
    pub first_offices: Set<Section>,
    pub rails: u32,
    pub terrain: u32,
    pub deal_spaces: u32,
    pub trains: u32,
    pub cars: u32,
    pub track: u32,
    pub milestones: u32,
    pub workers: u32,
}

impl Assets {
    pub fn count(&self, parts: &Components, count: &Count) -> u32 {
        let levels =
            |set: Set<City>| set.iter().map(|city| usize::from(parts[city].level)).collect::<Set<usize>>().count();
        match count.what {
            Counted::Connected => (self.connected & count.cities).count(),
            Counted::Stations => (self.stations & count.cities).count(),
            Counted::FirstStations => (self.first_stations & count.cities).count(),
            Counted::ConnectedLevels => levels(self.connected),
            Counted::StationLevels => levels(self.stations),
            Counted::Offices => self.offices.count(),
            Counted::FirstOffices => self.first_offices.count(),
            Counted::Links => tally(links(self.offices)),
            Counted::Rails => self.rails,
            Counted::Terrain => self.terrain,
            Counted::DealSpaces => self.deal_spaces,
            Counted::Trains => self.trains,
            Counted::Cars => self.cars,
            Counted::Track => self.track,
            Counted::Milestones => self.milestones,
            Counted::Workers => self.workers,
        }
    }
}

fn links(offices: Set<Section>) -> impl Iterator<Item = usize> {
    offices.iter().filter(move |section| offices.contains(Section(section.0 + 1))).map(Section::index)
}

impl Scorer {
    pub fn points(&self, count: u32) -> u32 {
        count / self.per * self.vp
    }
}

impl Player {
    pub fn assets(&self, parts: &Components) -> Assets {
        let coupled = self.trains.iter().map(|train| u32::from(train.wagon.is_some()) + u32::from(train.tender));
        Assets {
            connected: self.connected(parts),
            stations: self.stations,
            first_stations: self.first_stations,
            offices: self.offices,
            first_offices: self.first_offices,
            rails: self.rails.count(),
            terrain: self.rails.iter().map(|space| parts[space].terrain).sum(),
            deal_spaces: tally(self.rails.iter().filter(|&space| parts[space].deal)),
            trains: tally(&self.trains),
            cars: coupled.sum::<u32>() + self.loose_wagons.count() + u32::from(self.loose_tenders),
            track: self.step.into(),
            milestones: tally(&self.completed),
            workers: self.workers().into(),
        }
    }

    pub fn count(&self, parts: &Components, count: &Count) -> u32 {
        self.assets(parts).count(parts, count)
    }

    /// The links, from 0, that have the player's offices on both sides.
    pub fn links(&self) -> impl Iterator<Item = usize> {
        links(self.offices)
    }

    pub fn points_from(&self, parts: &Components, scorer: &Scorer) -> u32 {
        scorer.points(self.count(parts, &scorer.count))
    }

    /// What the tile in a slot scores, with its row's multiplier.
    pub fn slot_points(&self, parts: &Components, slot: Slot) -> u32 {
        let multiplier = parts.extension[parts[slot].row].multiplier;
        self.tile_in(slot).map_or(0, |tile| self.points_from(parts, &parts[tile].scorer) * multiplier)
    }

    /// Whether the milestone's places are full and its conditions hold.
    pub fn has_reached(&self, parts: &Components, goal: Goal) -> bool {
        let face = &parts[goal.milestone];
        goal.workers[..face.workers.len()].iter().all(Option::is_some)
            && face.needs.iter().all(|need| self.count(parts, &need.count) >= need.min)
    }
}

impl Position {
    /// What a link, counted from 0, scores for.
    pub fn link_scorer<'a>(&self, parts: &'a Components, link: usize) -> &'a Scorer {
        self.layout.links.get(link).map_or(&parts.last_link, |&tile| &parts[tile].scorer)
    }

    pub fn score(&self, parts: &Components, seat: Seat) -> Points {
        let player = &self[seat];
        Points {
            trains: tally(player.trains.iter().filter(|train| train.face_up)) * parts.game.face_up_train_vp,
            milestones: player.completed.iter().map(|&milestone| parts[milestone].vp).sum(),
            track: parts.step(player.step).map_or(0, |step| step.vp),
            tiles: ids(&parts.slots).map(|slot| player.slot_points(parts, slot)).sum(),
            links: player.links().map(|link| player.points_from(parts, self.link_scorer(parts, link))).sum(),
        }
    }

    /// By victory points, then by funds.
    pub fn ranking(&self, parts: &Components) -> Vec<Seats> {
        let by_points = places_by_score(self.seats(), |seat| self.score(parts, seat).total().into());
        let funds = |seat| Score::from(self[seat].funds(parts));
        by_points.into_iter().flat_map(|tied| places_by_score(tied, funds)).collect()
    }
}
