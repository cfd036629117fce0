//! What a new station or office brings with a worker's ability.

use arrayvec::ArrayVec;

use super::position::Position;
use crate::titles::railroad_revolution::components::gains::{Gain, Offer};
use crate::titles::railroad_revolution::components::pieces::{City, Section, Source};
use crate::titles::railroad_revolution::components::{Ability, Components};

pub struct Yield {
    pub gain: Gain,
    /// In the order that they open.
    pub offers: ArrayVec<(Source, Offer), 3>,
}

impl Position {
    pub fn station_yield(&self, parts: &Components, ability: Option<Ability>, city: City, first: bool) -> Yield {
        let (gain, bonus) = self.city_yield(parts, city);
        let mut offers = ArrayVec::new();
        if first {
            offers.push((Source::First, bonus));
        }
        match ability {
            Some(Ability::FirstBonus) => offers.push((Source::Ability, bonus)),
            Some(Ability::CityReward { pay }) => offers.push((Source::Ability, Offer { pay, gain })),
            _ => {}
        }
        Yield { gain, offers }
    }

    pub fn office_yield(&self, parts: &Components, ability: Option<Ability>, section: Section, first: bool) -> Yield {
        let per_share = if let Some(Ability::MoneyPerShare { money }) = ability { money } else { 0 };
        let with_money = |gain: Gain| Gain { money: gain.money + gain.shares * per_share, ..gain };
        let bonus = parts[section].first;
        let mut offers = ArrayVec::new();
        if first {
            offers.push((Source::First, Offer { gain: with_money(bonus.gain), ..bonus }));
        }
        if matches!(ability, Some(Ability::FirstBonus)) {
            offers.push((Source::Ability, bonus));
        }
        if let Some(tile) = self.layout.telegraph[section.index()] {
            offers.push((Source::Tile, Offer { pay: parts.tile_cost, gain: parts[tile].gain }));
            if let Some(Ability::TelegraphTile { pay }) = ability {
                offers.push((Source::Ability, Offer { pay, gain: parts[tile].gain }));
            }
        }
        Yield { gain: with_money(Gain { shares: parts[section].shares, ..Gain::default() }), offers }
    }
}
