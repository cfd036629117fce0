//! The words for the game's things. None has a capital or a full stop unless it is a name.

use std::fmt::Display;

use crate::game::{capitalised, counted, listed};
use crate::titles::railroad_revolution::components::gains::{Cost, Effect, Gain, Offer, Pool};
use crate::titles::railroad_revolution::components::pieces::{
    Action, Car, City, Colour, DealTile, Milestone, Place, Prize, Section, Slot, Source, Space, TrainKind, Workers,
};
use crate::titles::railroad_revolution::components::{Ability, Components, Count, Counted, Need, Scorer, StepFace};
use crate::titles::railroad_revolution::rules::position::{Bundle, Train};

/// The characters that a detail or a preview's summary may have.
const DETAIL: usize = 99;

/// The facts in one detail, cut short if they are too long for it.
pub fn fitted(facts: impl IntoIterator<Item = String>) -> String {
    let whole = facts.into_iter().filter(|fact| !fact.is_empty()).collect::<Vec<_>>().join(" · ");
    if whole.chars().count() <= DETAIL { whole } else { whole.chars().take(DETAIL - 1).chain(['…']).collect() }
}

/// "A, B and C", or `none`.
pub fn all_or<T: Display>(items: impl IntoIterator<Item = T>, none: &str) -> String {
    let words = listed(items, "and");
    if words.is_empty() { none.to_owned() } else { words }
}

pub fn city(parts: &Components, city: City) -> &str {
    &parts[city].name
}

pub fn action(action: Action) -> String {
    capitalised(action.id())
}

/// "section 3".
pub fn section(section: Section) -> String {
    format!("section {}", section.0 + 1)
}

/// "a grey worker", "an orange worker".
pub fn a_worker(colour: Colour) -> String {
    format!("{} {} worker", if colour == Colour::Orange { "an" } else { "a" }, colour.id())
}

/// "3 white and 1 grey".
pub fn workers(workers: Workers) -> String {
    let held = Colour::ALL.into_iter().filter(|&colour| workers[colour] > 0);
    all_or(held.map(|colour| format!("{} {}", workers[colour], colour.id())), "none")
}

/// Who may fill a place on a milestone.
pub fn place(place: Place) -> String {
    place.colour().map_or_else(|| "any worker".to_owned(), a_worker)
}

/// "2 promotions".
pub fn effect(effect: Effect, count: u8) -> String {
    match effect {
        Effect::Advance => counted(count, "advancement point"),
        Effect::Promote => counted(count, "promotion"),
        Effect::Flip => counted(count, "train flip"),
        Effect::Train => counted(count, "new train"),
        Effect::Rail => counted(count, "free rail"),
        Effect::Exchange => counted(count, "worker exchange"),
        Effect::Any => format!("{} of choice", counted(count, "worker")),
    }
}

/// One phrase for each kind of thing in it.
pub fn pool(pool: Pool) -> Vec<String> {
    Effect::ALL.into_iter().filter(|&kind| pool[kind] > 0).map(|kind| effect(kind, pool[kind])).collect()
}

fn means(money: u32, shares: u32) -> impl Iterator<Item = String> {
    (money > 0).then(|| format!("${money}")).into_iter().chain((shares > 0).then(|| counted(shares, "share")))
}

pub fn cost(cost: Cost) -> String {
    let workers = (cost.workers > 0).then(|| counted(cost.workers, "worker"));
    all_or(means(cost.money, cost.shares).chain(workers), "nothing")
}

pub fn gain(gain: Gain) -> String {
    let workers = Colour::ALL.into_iter().filter_map(|colour| match gain.workers[colour] {
        0 => None,
        1 => Some(a_worker(colour)),
        count => Some(format!("{count} {} workers", colour.id())),
    });
    all_or(means(gain.money, gain.shares).chain(workers).chain(pool(gain.pool)), "nothing")
}

/// A gain where room is short: "2 points" for "2 advancement points".
pub fn brief_gain(whole: Gain) -> String {
    gain(whole).replace("advancement ", "").replace("train flip", "flip").replace("worker exchange", "exchange")
}

/// "1 new train for $300", or only the gain of a free one.
pub fn offer(offer: Offer) -> String {
    priced(gain(offer.gain), offer.pay)
}

pub fn brief_offer(offer: Offer) -> String {
    priced(brief_gain(offer.gain), offer.pay)
}

fn priced(what: String, pay: Cost) -> String {
    if pay.is_free() { what } else { format!("{what} for {}", cost(pay)) }
}

pub fn source(source: Source) -> &'static str {
    match source {
        Source::Ability => "the worker's ability",
        Source::First => "the First bonus",
        Source::Tile => "the telegraph tile",
        Source::Deal1 => "the deal's first offer",
        Source::Deal2 => "the deal's second offer",
    }
}

/// Both of its offers.
pub fn deal(parts: &Components, deal: DealTile) -> String {
    parts[deal].offers.map(offer).join(", or ")
}

pub fn ability(ability: Ability) -> String {
    match ability {
        Ability::FirstBonus => "the First bonus even if you are not first, and twice if you are".to_owned(),
        Ability::WaiveCityCost => "the station costs nothing".to_owned(),
        Ability::CityReward { pay } => priced("the city's reward again".to_owned(), pay),
        Ability::RailDiscount { flat, per_terrain } => format!("${flat} off, and ${per_terrain} off each terrain icon"),
        Ability::ExtraRails { rails } => format!("{} for the same fee", counted(rails, "more rail")),
        Ability::MoneyPerShare { money } => format!("${money} for each share that the office brings"),
        Ability::TelegraphTile { pay } => priced("the gain of the section's tile".to_owned(), pay),
        Ability::Offer(open) => offer(open),
    }
}

/// "2 terrain icons and a deal icon".
pub fn space(parts: &Components, space: Space) -> String {
    let face = &parts[space];
    let terrain = (face.terrain > 0).then(|| counted(face.terrain, "terrain icon"));
    all_or(terrain.into_iter().chain(face.deal.then(|| "a deal icon".to_owned())), "open ground")
}

/// What is counted, without the number: "level-2 stations".
pub fn count(count: &Count, is_one: bool) -> String {
    let level = if count.levels.is_empty() {
        String::new()
    } else {
        format!("level-{} ", count.levels.iter().map(u8::to_string).collect::<Vec<_>>().join("/"))
    };
    let (s, cities) = if is_one { ("", "city") } else { ("s", "cities") };
    match count.what {
        Counted::Connected => format!("connected {level}{cities}"),
        Counted::Stations => format!("{level}station{s}"),
        Counted::FirstStations => format!("{level}First station{s}"),
        Counted::ConnectedLevels => format!("city level{s} connected"),
        Counted::StationLevels => format!("city level{s} with a station"),
        Counted::Offices => format!("office{s}"),
        Counted::FirstOffices => format!("First office{s}"),
        Counted::Links => format!("telegraph link{s}"),
        Counted::Rails => format!("rail{s}"),
        Counted::Terrain => format!("terrain icon{s}"),
        Counted::DealSpaces => format!("deal icon{s}"),
        Counted::Trains => format!("train{s}"),
        Counted::Cars => format!("wagon{s} or tender{s}"),
        Counted::Track => format!("track step{s}"),
        Counted::Milestones => format!("completed milestone{s}"),
        Counted::Workers => format!("worker{s}"),
    }
}

/// "2 level-1 stations".
pub fn need(need: &Need) -> String {
    format!("{} {}", need.min, count(&need.count, need.min == 1))
}

/// "3 VP per 2 offices".
pub fn scorer(scorer: &Scorer) -> String {
    let per = if scorer.per == 1 { String::new() } else { format!("{} ", scorer.per) };
    format!("{} VP per {per}{}", scorer.vp, count(&scorer.count, scorer.per == 1))
}

pub fn conditions(parts: &Components, milestone: Milestone) -> String {
    listed(parts[milestone].needs.iter().map(need), "and")
}

/// The workers that it takes.
pub fn staff(parts: &Components, milestone: Milestone) -> String {
    listed(parts[milestone].workers.iter().copied().map(place), "and")
}

/// A house-made name, after the first thing that it asks for. The stack's letter tells it from its like: "Builder B".
pub fn milestone_name(parts: &Components, milestone: Milestone) -> String {
    let face = &parts[milestone];
    let name = match face.needs.first().map(|need| need.count.what) {
        Some(Counted::Connected | Counted::ConnectedLevels) => "Pathfinder",
        Some(Counted::Stations | Counted::StationLevels) => "Builder",
        Some(Counted::FirstStations | Counted::FirstOffices) => "Pioneer",
        Some(Counted::Offices) => "Operator",
        Some(Counted::Links) => "Lineman",
        Some(Counted::Rails) => "Tracklayer",
        Some(Counted::Terrain) => "Surveyor",
        Some(Counted::DealSpaces) => "Dealer",
        Some(Counted::Trains) => "Engineer",
        Some(Counted::Cars) => "Shunter",
        Some(Counted::Track | Counted::Milestones) => "Climber",
        Some(Counted::Workers) | None => "Foreman",
    };
    format!("{name} {}", &face.stack.id()[..1])
}

/// "Builder B, 18 VP for 1 level-3 station".
pub fn milestone(parts: &Components, milestone: Milestone) -> String {
    format!("{}, {} VP for {}", milestone_name(parts, milestone), parts[milestone].vp, conditions(parts, milestone))
}

/// "Freight train".
pub fn train_kind(parts: &Components, kind: TrainKind) -> String {
    format!("{} train", capitalised(&parts[kind].id))
}

/// "Freight train with wagon and tender".
pub fn train(parts: &Components, train: Train) -> String {
    let cars = match (train.wagon.is_some(), train.tender) {
        (true, true) => " with wagon and tender",
        (true, false) => " with wagon",
        (false, true) => " with tender",
        (false, false) => "",
    };
    format!("{}{cars}", train_kind(parts, train.kind))
}

pub fn car_kind(car: Car) -> &'static str {
    if car == Car::Tender { "tender" } else { "wagon" }
}

/// "wagon ($300)".
pub fn car(parts: &Components, car: Car) -> String {
    format!("{} (pays {})", car_kind(car), brief_gain(parts.car_gain(car)))
}

/// "row II", for a row of the extension counted from 0.
pub fn row(row: usize) -> String {
    ["I", "II", "III", "IV"].get(row).map_or_else(|| format!("row {}", row + 1), |numeral| format!("row {numeral}"))
}

/// "row II (×2)".
pub fn slot_row(parts: &Components, slot: Slot) -> String {
    format!("{} (×{})", row(parts[slot].row), parts.extension[parts[slot].row].multiplier)
}

/// "row II, left".
pub fn slot(parts: &Components, slot: Slot) -> String {
    let own = parts[slot].row;
    let side = match parts.slots[..slot.index()].iter().filter(|face| face.row == own).count() {
        _ if parts.extension[own].slots == 1 => "",
        0 => ", left",
        _ => ", right",
    };
    format!("{}{side}", row(own))
}

pub fn prize(parts: &Components, prize: Prize) -> String {
    match prize {
        Prize::Tile(tile) => scorer(&parts[tile].scorer),
        Prize::Reward(piece) => format!("a {} Reward", piece.id()),
    }
}

pub fn bundle(parts: &Components, bundle: Bundle) -> String {
    let tile = scorer(&parts[bundle.tile].scorer);
    let gift = gain(parts[bundle.setup].gain);
    format!("{tile}, {}, {gift}", a_worker(bundle.worker))
}

pub fn round(round: u8, is_last: bool) -> String {
    format!("Round {round}{}", if is_last { " · the last" } else { "" })
}

/// What an action is for.
pub fn purpose(parts: &Components, action: Action) -> String {
    let game = &parts.game;
    match action {
        Action::Station => "build in a connected city and take its reward".to_owned(),
        Action::Railroad => format!(
            "lay {} for ${}, and ${} a terrain icon",
            counted(game.railroad_rails, "rail"),
            game.railroad_cost,
            game.terrain_cost
        ),
        Action::Telegraph => "open an office and take shares".to_owned(),
        Action::Trade => "sell a piece for money and a wagon or tender; flip a train".to_owned(),
    }
}

/// "6 VP, toll $200".
pub fn step(face: &StepFace) -> String {
    let toll = if face.toll.is_free() { String::new() } else { format!(", toll {}", cost(face.toll)) };
    let row = match face.tiles {
        Some(_) => ", a Performance tile",
        None if face.rewards => ", a Reward tile",
        None => "",
    };
    format!("{} VP{toll}{row}", face.vp)
}
