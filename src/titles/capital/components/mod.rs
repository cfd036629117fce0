//! The components file, read and checked. Index it by a `Kind`, `Ware`, `Tech` or `Card`.

pub mod cards;
pub mod goods;
pub mod money;
pub mod pieces;

use serde::Deserialize;
use serde::de::IgnoredAny;

use self::cards::{Effect, EventCard, TechCard};
use self::money::Money;
use self::pieces::{Card, Kind, Link, Locality, MOST_CARDS, MOST_SEATS, MOST_TECHS, Tech, Ware};
use crate::game::Amount;
use crate::game::kit::index_by;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Components {
    #[serde(default, rename = "edition")]
    _later_editions: IgnoredAny,
    pub game: Game,
    pub stock: Stock,
    pub bonds: Bonds,
    pub market: Market,
    commodities: Commodities,
    #[serde(rename = "map")]
    pub maps: Vec<Map>,
    pub transport: Transport,
    pub unit: Unit,
    #[serde(rename = "building")]
    buildings: Vec<Blueprint>,
    pub research: Research,
    pub technology: Technology,
    events: Events,
}

#[derive(Debug, Deserialize)]
pub struct Game {
    pub start_cash: Money,
    pub executive_actions: Amount,
    pub actions_per_turn: Amount,
    pub actions_per_turn_first_round: Amount,
    pub passes_per_round: Amount,
    pub target_score: Money,
    pub long_target_score: Money,
    pub max_level: Amount,
    pub metropolis_factor: Amount,
    pub round_limit: Amount,
    pub max_buildings: usize,
    pub max_offers: Amount,
    /// The value of each face of the die.
    pub die: Vec<Amount>,
}

#[derive(Debug, Deserialize)]
pub struct Stock {
    pub shares: Amount,
    pub setup_price: Money,
    pub min_price: Money,
    pub value_divisor: Amount,
}

#[derive(Debug, Deserialize)]
pub struct Bonds {
    pub start_tokens: Amount,
    pub value_per_token: Money,
    pub interest: Money,
    pub tokens_per_round: Amount,
    pub max_outstanding: usize,
}

#[derive(Debug, Deserialize)]
pub struct Market {
    pub start_stock: Amount,
    pub city_consumes: Amount,
    pub metropolis_consumes: Amount,
    pub restock: Amount,
}

#[derive(Debug, Deserialize)]
struct Commodities {
    types: Vec<Pricing>,
}

#[derive(Debug, Deserialize)]
pub struct Pricing {
    id: Ware,
    pub base: Money,
    pub variability: Money,
}

#[derive(Debug, Deserialize)]
pub struct Map {
    pub id: String,
    pub default_for_players: Vec<usize>,
    pub localities: Vec<Spot>,
    pub links: Vec<Link>,
}

/// A locality's place on a canvas of 1000 by 1000.
#[derive(Debug, Deserialize)]
pub struct Spot {
    pub id: Locality,
    pub x: u16,
    pub y: u16,
}

#[derive(Debug, Deserialize)]
pub struct Transport {
    /// The cheapest first. The notation names each by its capacity.
    pub hire: Vec<Hire>,
    pub stop_movement: Amount,
    pub link_movement: Amount,
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Hire {
    pub cost: Money,
    pub capacity: Amount,
    pub movement: Amount,
}

/// A garage's transport.
#[derive(Debug, Deserialize)]
pub struct Unit {
    pub build_points: Amount,
    pub upgrade_points: Amount,
    pub capacity: Amount,
    pub movement: Amount,
    pub max_capacity: Amount,
    pub max_movement: Amount,
}

/// A type of building.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Blueprint {
    id: Kind,
    pub name: String,
    pub value: Scale,
    pub maintenance: Scale,
    /// The size of the building's effect, such as its output: first in a city, then in the metropolis.
    pub amount: [Amount; 2],
    metropolis: Option<bool>,
    pub max_levels_per_locality: Option<Amount>,
    /// The largest product, by level.
    #[serde(default)]
    pub max_size: Vec<Amount>,
    #[serde(default)]
    pub imports: Vec<Ware>,
    /// What comes off the price of each import.
    #[serde(default)]
    pub import_discount: Money,
}

/// The figure for level 1, and what each upgrade adds.
#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Scale(pub Money, pub Money);

#[derive(Debug, Deserialize)]
pub struct Research {
    pub points_needed: Amount,
    pub cash_when_none: Money,
}

#[derive(Debug, Deserialize)]
pub struct Technology {
    pub opening_bid: Money,
    deck: Vec<TechCard>,
}

#[derive(Debug, Deserialize)]
struct Events {
    deck: Vec<EventCard>,
}

impl Scale {
    /// The figure at `level`. It is 0 at level 0.
    pub fn at(self, level: Amount) -> Money {
        level.checked_sub(1).map_or(Money::ZERO, |upgrades| self.0 + self.1 * upgrades)
    }
}

impl Blueprint {
    pub fn amount_in(&self, at: Locality) -> Amount {
        self.amount[usize::from(at == Locality::Metro)]
    }

    pub fn may_stand_in(&self, at: Locality) -> bool {
        at != Locality::Metro || self.metropolis != Some(false)
    }
}

fn ensure(holds: bool, fault: &str) -> Result<(), String> {
    if holds { Ok(()) } else { Err(fault.to_owned()) }
}

impl Components {
    pub fn read(text: &str) -> Result<Self, String> {
        let parts: Self = toml::from_str(text).map_err(|error| error.to_string())?;
        parts.check_tables()?;
        parts.check_maps()?;
        parts.check_decks()?;
        Ok(parts)
    }

    pub fn techs(&self) -> impl Iterator<Item = Tech> + Clone + use<> {
        (0..).take(self.technology.deck.len()).map(Tech)
    }

    pub fn cards(&self) -> impl Iterator<Item = Card> + Clone + use<> {
        (0..).take(self.events.deck.len()).map(Card)
    }

    pub fn tech_called(&self, id: &str) -> Option<Tech> {
        self.techs().find(|&tech| self[tech].id.eq_ignore_ascii_case(id))
    }

    /// The multiplier on a building's price, value and listed maintenance. It is 1 outside the metropolis.
    pub fn factor(&self, at: Locality) -> Amount {
        if at == Locality::Metro { self.game.metropolis_factor } else { 1 }
    }

    fn check_tables(&self) -> Result<(), String> {
        let wares = self.commodities.types.iter().map(|pricing| pricing.id);
        ensure(wares.eq(Ware::ALL), "the commodity types must be res, mat, p2, p3, p4 and p5, in that order")?;
        let kinds = self.buildings.iter().map(|blueprint| blueprint.id);
        ensure(kinds.eq(Kind::ALL), "the seven buildings must be listed in their usual order")?;
        let sizes = self[Kind::Manufacturer].max_size.len();
        ensure(Amount::try_from(sizes) == Ok(self.game.max_level), "a manufacturer needs a max_size for each level")?;
        let counts = [self.stock.shares, self.stock.value_divisor, self.research.points_needed, self.game.max_level];
        ensure(!counts.contains(&0), "shares, value_divisor, points_needed and max_level must be above 0")?;
        let steps = [self.unit.build_points, self.unit.upgrade_points, self.transport.stop_movement];
        ensure(!steps.contains(&0), "build_points, upgrade_points and stop_movement must be above 0")?;
        ensure(!self.game.die.is_empty(), "the die needs a face")?;
        let rises = self.transport.hire.is_sorted_by(|a, b| a.cost <= b.cost && a.capacity < b.capacity);
        ensure(rises, "hires must rise in cost and capacity")
    }

    fn check_maps(&self) -> Result<(), String> {
        for map in &self.maps {
            let count = map.localities.len();
            let in_order = map.localities.iter().map(|spot| spot.id).eq(Locality::ALL.into_iter().take(count));
            ensure(in_order && count > 1, "a map lists the metropolis and then its cities in colour order")?;
            let on_map = map.links.iter().all(|link| link.0.max(link.1).index() < count);
            ensure(on_map && !map.links.is_empty(), "a map needs links, each between two of its localities")?;
        }
        let has_map = |seats| self.maps.iter().any(|map| map.default_for_players.contains(&seats));
        ensure((2..=MOST_SEATS).all(has_map), "every number of players needs a default map")
    }

    fn check_decks(&self) -> Result<(), String> {
        ensure(self.technology.deck.len() <= MOST_TECHS, &format!("at most {MOST_TECHS} technologies fit"))?;
        ensure(self.events.deck.len() <= MOST_CARDS, &format!("at most {MOST_CARDS} events fit"))?;
        let is_unique = self.techs().all(|tech| self.tech_called(&self[tech].id) == Some(tech));
        ensure(is_unique, "two technologies share an id")?;
        for card in &self.events.deck {
            for (place, clause) in card.effects.iter().enumerate() {
                let effect = &clause.effect;
                let is_known = !matches!(effect, Effect::TechIncome { tech, .. } if self.tech_called(tech).is_none());
                let is_in_place = !effect.asks() || place + 1 == card.effects.len();
                let fault = format!("effect {} of {} does not fit its card", place + 1, card.id);
                ensure(is_known && is_in_place && effect.works_with(card.pick), &fault)?;
            }
        }
        Ok(())
    }
}

index_by! {
    Components[Kind] -> Blueprint = buildings;
    Components[Ware] -> Pricing = commodities.types;
    Components[Tech] -> TechCard = technology.deck;
    Components[Card] -> EventCard = events.deck;
}
