//! The victory points that a player can expect from milestones, Performance tiles and telegraph links.

use arrayvec::ArrayVec;

use super::appraisal::Appraisal;
use super::real;
use crate::titles::railroad_revolution::components::pieces::{
    City, MOST_LISTED, Piece, Place, Section, Set, Slot, Tile, ids,
};
use crate::titles::railroad_revolution::components::{Counted, Need, Scorer};
use crate::titles::railroad_revolution::rules::position::Goal;
use crate::titles::railroad_revolution::rules::scoring::Assets;

/// The estimate, in turns, for a milestone condition that cannot be met.
const HOPELESS: f32 = 100.0;

pub struct Distances {
    /// By city: the rails that would connect it.
    pub rails: [u8; MOST_LISTED],
    nearest_first: ArrayVec<City, MOST_LISTED>,
}

impl Appraisal<'_> {
    pub fn distances(&self) -> &Distances {
        self.known.distances.get_or_init(|| {
            let mut rails = [u8::MAX; MOST_LISTED];
            let mut unexplored = self.assets.connected;
            unexplored.iter().for_each(|city| rails[city.index()] = 0);
            while let Some(city) = unexplored.iter().next() {
                unexplored.remove(city);
                for &(to, spaces) in self.parts.exits(city) {
                    let free = (spaces - self.player.rails).iter();
                    let through = free.fold(rails[city.index()], |sum, _| sum + 1);
                    if through < rails[to.index()] {
                        rails[to.index()] = through;
                        unexplored.insert(to);
                    }
                }
            }
            let mut nearest_first: ArrayVec<City, MOST_LISTED> = ids(&self.parts.cities).collect();
            nearest_first.sort_unstable_by_key(|&city| (rails[city.index()], city));
            Distances { rails, nearest_first }
        })
    }

    /// What this change to the player's assets is worth.
    pub fn change(&self, change: impl FnOnce(&mut Assets)) -> f32 {
        let mut assets = self.assets;
        change(&mut assets);
        self.aims(&assets) - self.aims_now()
    }

    pub fn aims_now(&self) -> f32 {
        *self.known.aims.get_or_init(|| self.aims(&self.assets))
    }

    fn aims(&self, assets: &Assets) -> f32 {
        let slots = self.player.extension.iter().enumerate();
        let tiles =
            slots.filter_map(|(slot, tile)| Some(self.tile(assets, (*tile)?) * self.multiplier(Slot::at(slot))));
        let goals = self.player.milestones.iter().map(|&goal| self.goal(assets, goal));
        tiles.sum::<f32>() + self.links(assets) + goals.sum::<f32>()
    }

    /// The victory points that the scorer gives.
    /// With more than one turn left, progress towards the next points counts as a fraction.
    fn points(&self, assets: &Assets, scorer: &Scorer) -> f32 {
        let count = assets.count(self.parts, &scorer.count);
        if self.turns > 1.0 { real(count * scorer.vp) / real(scorer.per) } else { real(scorer.points(count)) }
    }

    /// What a tile will score at the end, before its multiplier.
    pub fn tile(&self, assets: &Assets, tile: Tile) -> f32 {
        let scorer = &self.parts[tile].scorer;
        // These two counts are unlikely to grow: workers get spent, and First slots are taken early.
        let is_static = matches!(scorer.count.what, Counted::Workers | Counted::FirstOffices);
        self.points(assets, scorer) + self.weights.tile_growth * self.turns * if is_static { 0.3 } else { 1.0 }
    }

    /// The multiplier that a tile in this slot can expect to end with.
    pub fn multiplier(&self, slot: Slot) -> f32 {
        let face = &self.parts[slot];
        real(self.parts.extension[face.row].multiplier) + self.weights.lift_hope * self.future
    }

    fn links(&self, assets: &Assets) -> f32 {
        let weights = self.weights;
        let open = if self.player.left(Piece::Building) > 0 { self.future } else { 0.0 };
        let shares = [weights.no_link * open, weights.half_link * open, 1.0];
        let has = |section: usize| usize::from(assets.offices.contains(Section::at(section)));
        let link = |link| {
            let points = self.points(assets, self.position.link_scorer(self.parts, link));
            (points + weights.link_growth * self.turns) * shares[has(link) + has(link + 1)]
        };
        (0..self.parts.sections.len() - 1).map(link).sum()
    }

    pub fn goal(&self, assets: &Assets, goal: Goal) -> f32 {
        let places = self.open_places(goal).map(|place| {
            let lacks = place.colour().is_some_and(|colour| self.owned(colour) == 0);
            self.weights.place + f32::from(lacks) * self.weights.lacking
        });
        self.milestone_worth(goal, self.work(assets, goal) + places.sum::<f32>())
    }

    pub fn open_places(&self, goal: Goal) -> impl Iterator<Item = Place> {
        let places = self.parts[goal.milestone].workers.iter().zip(goal.workers);
        places.filter(|(_, worker)| worker.is_none()).map(|(&place, _)| place)
    }

    /// What filling one place on the milestone at `index` is worth.
    /// Returns the worth of filling just one, and the worth per place of filling all that are open.
    pub fn place(&self, index: usize) -> (f32, f32) {
        *self.known.places[index].get_or_init(|| {
            let goal = self.player.milestones[index];
            let work = self.work(&self.assets, goal);
            let open = self.open_places(goal).map(|_| 1.0).sum::<f32>();
            let with_open = |open: f32| self.milestone_worth(goal, work + open * self.weights.place);
            let now = with_open(open);
            (with_open(open - 1.0) - now, (with_open(0.0) - now) / open.max(1.0))
        })
    }

    /// What a milestone is worth if it needs `work` more turns to complete.
    fn milestone_worth(&self, goal: Goal, work: f32) -> f32 {
        let weights = self.weights;
        let face = &self.parts[goal.milestone];
        let stake = real(face.vp) + f32::from(face.stack.next().is_some()) * weights.successor * self.turns;
        if work <= 0.0 {
            return stake;
        }
        let time = self.turns + if self.is_acting() { 0.5 } else { 0.0 };
        let in_time = (time / (weights.haste * work)).min(1.0);
        stake * weights.unfinished * in_time * in_time / (1.0 + weights.effort * work)
    }

    /// The turns that a milestone's conditions still need.
    fn work(&self, assets: &Assets, goal: Goal) -> f32 {
        self.parts[goal.milestone].needs.iter().map(|need| self.work_for(assets, need)).sum()
    }

    fn work_for(&self, assets: &Assets, need: &Need) -> f32 {
        let missing = need.min.saturating_sub(assets.count(self.parts, &need.count));
        if missing == 0 {
            return 0.0;
        }
        let weights = self.weights;
        let cities = need.count.cities;
        let count = real(missing);
        let with = |piece, needed: f32, each: f32| {
            if needed > f32::from(self.player.left(piece)) { HOPELESS } else { needed * each }
        };
        let rails = |needed| with(Piece::Rail, needed, weights.rail_work);
        let buildings = |needed| with(Piece::Building, needed, 1.0);
        let reach = |among| rails(self.rails_to(assets, among, missing));
        match need.count.what {
            Counted::Connected => reach(cities - assets.connected),
            Counted::Stations | Counted::FirstStations => reach(cities - assets.stations) + buildings(count),
            Counted::ConnectedLevels => reach(self.other_levels(assets, assets.connected)),
            Counted::StationLevels => reach(self.other_levels(assets, assets.stations)) + buildings(count),
            Counted::Offices | Counted::FirstOffices => buildings(count),
            Counted::Links => buildings(count + f32::from(assets.offices.is_empty())),
            Counted::Rails => rails(count),
            Counted::Terrain => rails(count * 0.75) / 0.75,
            Counted::DealSpaces => rails(count * 2.0),
            Counted::Trains | Counted::Milestones => count * weights.train_work,
            Counted::Cars | Counted::Workers => count,
            Counted::Track => count * weights.step_work,
        }
    }

    /// About how many more rails it takes until `wanted` of the cities in `among` are connected.
    fn rails_to(&self, assets: &Assets, among: Set<City>, wanted: u32) -> f32 {
        let Some(beyond_one) = wanted.checked_sub((among & assets.connected).count() + 1) else { return 0.0 };
        let distances = self.distances();
        let far = among - assets.connected;
        let mut cities = distances.nearest_first.iter().filter(|&&city| far.contains(city));
        let last = cities.nth(beyond_one as usize);
        last.map_or(HOPELESS, |&city| f32::from(distances.rails[city.index()]) + real(beyond_one))
    }

    /// For each level that `cities` lacks, the nearest city of that level.
    fn other_levels(&self, assets: &Assets, cities: Set<City>) -> Set<City> {
        let level = |city: City| usize::from(self.parts[city].level);
        let mut levels: Set<usize> = cities.iter().map(level).collect();
        let nearest_first = assets.connected.iter().chain(self.distances().nearest_first.iter().copied());
        let is_new = |&city: &City| {
            let is_new = !levels.contains(level(city));
            levels.insert(level(city));
            is_new
        };
        nearest_first.filter(is_new).collect()
    }
}
