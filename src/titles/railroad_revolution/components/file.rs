//! Reads the components file, and checks that a game can be played with it.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;

use super::gains::{Cost, Effect, Gain};
use super::pieces::{City, MOST_LISTED, MOST_SEATS, MOST_TRAINS, Piece, Set, Slot, Space, Stack, ids};
use super::{
    Ability, BoardSection, CityFace, CityTileFace, Components, DealFace, ExtensionRow, Figures, GainFace,
    MilestoneFace, RouteFace, Scorer, ScoringFace, SectionFace, SlotFace, SpaceFace, StepFace,
};

#[derive(Deserialize)]
struct File {
    game: Figures,
    workers: Supply,
    ability: Abilities,
    player_board: PlayerBoard,
    map: Map,
    city_tiles: Tiles<CityTileFace>,
    telegraph: Telegraph,
    trains: Trains,
    trade: Trade,
    deals: Tiles<DealFace>,
    setup_tiles: Tiles<GainFace>,
    milestones: Tiles<MilestoneFace>,
    performance: Performance,
}

#[derive(Deserialize)]
struct Tiles<T> {
    tiles: Vec<T>,
}

#[derive(Deserialize)]
struct Supply {
    supply_per_colour: u8,
}

#[derive(Deserialize)]
struct Abilities {
    white: Ability,
    station: ByColour,
    railroad: ByColour,
    telegraph: ByColour,
    trade: ByColour,
}

#[derive(Deserialize)]
struct ByColour {
    purple: Ability,
    grey: Ability,
    orange: Ability,
    turquoise: Ability,
}

#[derive(Deserialize)]
struct PlayerBoard {
    sections: Vec<BoardSection>,
    logo_after_section: usize,
}

#[derive(Deserialize)]
struct Map {
    start_route: [String; 2],
    cities: Vec<CityFace>,
    routes: Vec<Route>,
    neutral: BTreeMap<String, Vec<String>>,
}

#[derive(Deserialize)]
struct Route {
    from: String,
    to: String,
    terrain: Vec<u32>,
    deals: Vec<usize>,
}

#[derive(Deserialize)]
struct Telegraph {
    sections: Vec<SectionFace>,
    tile_cost: Cost,
    last_link: Scorer,
    tiles: Vec<GainFace>,
    vp_tiles: Vec<ScoringFace>,
}

#[derive(Deserialize)]
struct Trains {
    start: GainFace,
    stack_size_over_players: u8,
    stacks: Vec<GainFace>,
}

#[derive(Deserialize)]
struct Trade {
    wagons_per_section: usize,
    tenders: u8,
    tender: Tender,
    wagons: Vec<GainFace>,
}

#[derive(Deserialize)]
struct Tender {
    gain: Gain,
}

#[derive(Deserialize)]
struct Performance {
    track: Vec<StepFace>,
    extension: Vec<ExtensionRow>,
    start_slot: String,
    reward_cost: Cost,
    reward_tiles: RewardTiles,
    tiles: Vec<ScoringFace>,
}

#[derive(Deserialize)]
struct RewardTiles {
    rail: usize,
    building: usize,
}

impl Map {
    fn city(&self, id: &str) -> Result<City, String> {
        self.cities.iter().position(|city| city.id == id).map(City::at).ok_or_else(|| format!("there is no city {id}"))
    }

    fn routes(&self) -> Result<(Vec<RouteFace>, Vec<SpaceFace>), String> {
        let mut routes = Vec::new();
        let mut spaces = Vec::new();
        for route in &self.routes {
            let start = spaces.len();
            let length = route.terrain.len();
            if length == 0 || start + length > 64 || route.deals.iter().any(|deal| !(1..=length).contains(deal)) {
                return Err("a route needs a space, its deals must lie on it, and a map has at most 64 spaces".into());
            }
            let face = |(number, &terrain)| SpaceFace { terrain, deal: route.deals.contains(&number) };
            spaces.extend((1..).zip(&route.terrain).map(face));
            let spaces = (start..start + length).map(Space::at).collect();
            routes.push(RouteFace { from: self.city(&route.from)?, to: self.city(&route.to)?, spaces });
        }
        Ok((routes, spaces))
    }

    fn neutral(&self) -> Result<[Set<City>; 5], String> {
        let mut neutral = [Set::default(); 5];
        for (players, set) in neutral.iter_mut().enumerate() {
            let listed = self.neutral.get(&players.to_string()).into_iter().flatten();
            *set = listed.map(|id| self.city(id)).collect::<Result<_, _>>()?;
        }
        Ok(neutral)
    }
}

fn exits(cities: &[CityFace], routes: &[RouteFace]) -> Vec<Vec<(City, Set<Space>)>> {
    let mut exits = vec![Vec::new(); cities.len()];
    for route in routes {
        exits[route.from.index()].push((route.to, route.spaces));
        exits[route.to.index()].push((route.from, route.spaces));
    }
    exits
}

/// Fills in `Count::cities` from `Count::levels`, for every scoring tile, link and milestone.
fn find_counted_cities(parts: &mut Components) {
    let scorers = parts.tiles.iter_mut().chain(&mut parts.link_tiles).map(|face| &mut face.scorer);
    let needs = parts.milestones.iter_mut().flat_map(|face| &mut face.needs).map(|need| &mut need.count);
    for count in scorers.chain([&mut parts.last_link]).map(|scorer| &mut scorer.count).chain(needs) {
        let level = |city: City| parts.cities[city.index()].level;
        let counts = |&city: &City| count.levels.is_empty() || count.levels.contains(&level(city));
        count.cities = ids(&parts.cities).filter(counts).collect();
    }
}

fn slots(rows: &[ExtensionRow]) -> Vec<SlotFace> {
    let mut slots = Vec::new();
    for (row, face) in rows.iter().enumerate() {
        let next_row = slots.len() + usize::from(face.slots);
        for (column, letter) in (0..face.slots).zip('a'..) {
            let above = rows.get(row + 1).map(|above| Slot::at(next_row + usize::from(column.min(above.slots - 1))));
            slots.push(SlotFace { id: format!("{}{letter}", row + 1), row, above });
        }
    }
    slots
}

pub fn read(text: &str) -> Result<Components, String> {
    let file: File = toml::from_str(text).map_err(|error| error.to_string())?;
    let File { ability, map, telegraph, trains, trade, performance, .. } = file;
    let widths = || performance.extension.iter().map(|row| usize::from(row.slots));
    if map.cities.len() > MOST_LISTED || widths().sum::<usize>() > MOST_LISTED || widths().any(|width| width == 0) {
        return Err(format!("there are at most {MOST_LISTED} cities and {MOST_LISTED} slots, and each row has a slot"));
    }
    let (routes, spaces) = map.routes()?;
    let home = map.city(&map.start_route[0])?;
    let other = map.city(&map.start_route[1])?;
    let start = routes.iter().find(|route| (route.from, route.to) == (home, other));
    let slots = slots(&performance.extension);
    let start_slot = slots.iter().position(|slot| slot.id == performance.start_slot);
    let RewardTiles { rail, building } = performance.reward_tiles;
    let mut parts = Components {
        game: file.game,
        workers_per_colour: file.workers.supply_per_colour,
        abilities: [ability.station, ability.railroad, ability.telegraph, ability.trade]
            .map(|by| [ability.white, by.purple, by.grey, by.orange, by.turquoise]),
        board: file.player_board.sections,
        logo_after_section: file.player_board.logo_after_section,
        neutral: map.neutral()?,
        exits: exits(&map.cities, &routes),
        cities: map.cities,
        start_rails: start.ok_or("the start route is not on the map")?.spaces,
        routes,
        spaces,
        home,
        city_tiles: file.city_tiles.tiles,
        sections: telegraph.sections,
        tile_cost: telegraph.tile_cost,
        last_link: telegraph.last_link,
        telegraph_tiles: telegraph.tiles,
        link_tiles: telegraph.vp_tiles,
        trains: std::iter::once(trains.start).chain(trains.stacks).collect(),
        trains_over_players: trains.stack_size_over_players,
        wagons: trade.wagons,
        wagons_per_section: trade.wagons_per_section,
        tenders: trade.tenders,
        tender: trade.tender.gain,
        deals: file.deals.tiles,
        setup_tiles: file.setup_tiles.tiles,
        milestones: file.milestones.tiles,
        track: performance.track,
        extension: performance.extension,
        start_slot: start_slot.map(Slot::at).ok_or("the start slot is not on the extension")?,
        slots,
        reward_cost: performance.reward_cost,
        reward_tiles: [vec![Piece::Rail; rail], vec![Piece::Building; building]].concat(),
        tiles: performance.tiles,
    };
    find_counted_cities(&mut parts);
    check(&parts).map_or(Ok(parts), |fault| Err(fault.into()))
}

/// The first thing that would make a game impossible.
fn check(parts: &Components) -> Option<&'static str> {
    let stacked = |stack| parts.milestones.iter().filter(|face| face.stack == stack).count();
    let steps = |has: fn(&StepFace) -> bool| parts.track.iter().filter(|step| has(step)).count();
    let backed = |back: &str| parts.tiles.iter().filter(|face| face.back == back).count();
    let backs: BTreeSet<&str> = parts.tiles.iter().map(|face| face.back.as_str()).collect();
    let tiled = |level| parts.cities.iter().filter(|city| city.level == level && city.reward.is_none()).count();
    let has_tiles = |level| parts.city_tiles.iter().filter(|tile| tile.level == level).count() >= tiled(level);
    let lists = [parts.sections.len(), parts.trains.len(), parts.wagons.len(), parts.deals.len()];
    let trains = 1 + (parts.trains.len() - 1) * (MOST_SEATS + usize::from(parts.trains_over_players));
    let cars = parts.trains.iter().chain(&parts.wagons).map(|face| face.gain).chain([parts.tender]);
    let scorers = parts.tiles.iter().chain(&parts.link_tiles).map(|face| &face.scorer).chain([&parts.last_link]);
    let fits_extension = |step: &StepFace| step.tiles.is_none_or(|row| (1..=parts.extension.len()).contains(&row));
    let demands = [
        (lists.iter().all(|length| (1..=MOST_LISTED).contains(length)), "there are 1 to 16 of each kind of tile"),
        (parts.orderable().count() < 256, "there are too many tiles"),
        (parts.orderable().count() == parts.orderable().collect::<BTreeSet<_>>().len(), "two tiles have one id"),
        (trains <= MOST_TRAINS, "there are too many trains"),
        (parts.wagons_per_section > 0, "a wagon section needs a wagon"),
        (parts.workers_per_colour > 0 && parts.game.share_price > 0, "the supply and the share price must be above 0"),
        (parts.game.min_workers > 0 && parts.game.start_white_workers > 0, "a player needs a worker"),
        ((1..=parts.board.len()).contains(&parts.logo_after_section), "the logo is not on the player board"),
        (parts.cities.iter().all(|city| city.level < 64 && has_tiles(city.level)), "a city has no tile"),
        (parts.sections.iter().filter(|it| it.tile).count() <= parts.telegraph_tiles.len(), "a section has no tile"),
        (parts.link_tiles.len() + 2 == parts.sections.len(), "every link but the last needs one VP tile"),
        (cars.into_iter().all(|gain| gain.pool[Effect::Flip] == 0), "a train, wagon or tender may not give a flip"),
        (parts.deals.iter().flat_map(|deal| deal.offers).all(|offer| !offer.pay.is_free()), "a deal needs a cost"),
        (parts.setup_tiles.len() >= MOST_SEATS && backs.len() >= MOST_SEATS, "there are too few tiles for the bundles"),
        (stacked(Stack::A1).min(stacked(Stack::A2)) >= MOST_SEATS, "there are too few A milestones"),
        (Stack::DRAWN.iter().all(|&stack| stacked(stack) <= MOST_LISTED), "a stack has at most 16 milestones"),
        (parts.milestones.iter().all(|face| (1..=2).contains(&face.workers.len())), "a milestone has 1 or 2 places"),
        (parts.track.len() < 256 && steps(StepFace::has_row) <= 8, "the track is too long, or has over 8 rows"),
        (parts.track.iter().all(fits_extension), "a step's tiles go to a row that the extension lacks"),
        (backs.iter().all(|back| backed(back) > steps(|step| step.tiles.is_some())), "a back has too few tiles"),
        (parts.reward_tiles.len() >= MOST_SEATS * steps(|step| step.rewards), "there are too few Reward tiles"),
        (scorers.into_iter().all(|scorer| scorer.per > 0), "`per` must be above 0"),
    ];
    demands.into_iter().find(|&(holds, _)| !holds).map(|(_, fault)| fault)
}
