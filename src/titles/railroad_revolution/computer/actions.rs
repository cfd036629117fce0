//! What the four main actions are worth, and so where a worker should go.

use super::appraisal::Appraisal;
use crate::titles::railroad_revolution::components::Ability;
use crate::titles::railroad_revolution::components::gains::{Cost, Effect, Gain, Offer};
use crate::titles::railroad_revolution::components::pieces::{Action, Car, City, Colour, Piece, Section, ids};
use crate::titles::railroad_revolution::rules::moves::Move;
use crate::titles::railroad_revolution::rules::yields::Yield;

/// The ability of a worker that is about to be placed, or that has been.
#[derive(Clone, Copy)]
struct Perks {
    ability: Option<Ability>,
    /// The offer that the worker's ability will open. `None` once the worker is placed.
    offer: Option<Offer>,
}

impl Appraisal<'_> {
    /// What a piece is worth while it is on the player's board.
    pub fn piece(&self, piece: Piece) -> f32 {
        let scarcity = self.turns / f32::from(self.player.left(piece).max(1));
        scarcity.min(3.0) * if piece == Piece::Rail { self.weights.rail } else { self.weights.building }
    }

    /// What a station in the city adds to the player's tiles and milestones, beyond what connecting the city adds.
    pub fn station(&self, city: City) -> f32 {
        *self.known.stations[city.index()].get_or_init(|| {
            let built = self.change(|assets| {
                assets.connected.insert(city);
                assets.stations.insert(city);
                if self.position.first_station_is_free(self.parts, city) {
                    assets.first_stations.insert(city);
                }
            });
            built - self.connection(city)
        })
    }

    /// The best that a worker can do at an action, if it can do anything.
    pub fn placement(&self, colour: Colour, action: Action, as_white: bool) -> Option<f32> {
        let parts = self.parts;
        let player = self.player;
        let use_of = |colour| self.abilities(colour, self.owned(colour) - 1);
        let mut supply = Colour::ALL.into_iter().filter(|&it| player.supply[it] > 0);
        if as_white && supply.any(|other| other == Colour::White || use_of(other) < use_of(colour)) {
            return None;
        }
        let ability = parts.ability(action, if as_white { Colour::White } else { colour });
        let offer = if let Ability::Offer(offer) = ability { Some(offer) } else { None };
        let perks = Perks { ability: Some(ability), offer };
        let has_building = player.left(Piece::Building) > 0;
        let worth = match action {
            Action::Station => {
                let sites = (self.assets.connected - player.stations).iter().filter(|_| has_building);
                sites.filter_map(|city| self.station_action(perks, city)).reduce(f32::max)?
            }
            Action::Railroad => self.railroad_action(perks)?,
            Action::Telegraph => {
                let sections = ids(&parts.sections).filter(|&it| has_building && !player.offices.contains(it));
                sections.map(|section| self.telegraph_action(perks, section)).reduce(f32::max)?
            }
            Action::Trade => self.trade_action(perks),
        };
        Some(worth - use_of(colour) * self.weights.reserve)
    }

    /// For each action, the worker that does best there.
    pub fn placement_for_each_action(&self) -> impl Iterator<Item = Move> {
        Action::ALL.into_iter().filter_map(|action| {
            let supply = Colour::ALL.into_iter().filter(|&colour| self.player.supply[colour] > 0);
            let weighed = supply.filter_map(|colour| Some((colour, self.placement(colour, action, false)?)));
            let (colour, _) = weighed.max_by(|a, b| a.1.total_cmp(&b.1))?;
            Some(Move::Place { colour, action, as_white: false })
        })
    }

    fn placed(&self) -> Perks {
        Perks { ability: self.player.ability(self.parts), offer: None }
    }

    pub fn build_station(&self, city: City) -> Option<f32> {
        self.station_action(self.placed(), city)
    }

    pub fn open_office(&self, section: Section) -> f32 {
        self.telegraph_action(self.placed(), section)
    }

    fn building(&self, perks: Perks, cost: u32, Yield { gain, offers }: &Yield) -> f32 {
        let offers = offers.iter().map(|&(_, offer)| offer).chain(perks.offer);
        self.haul(Offer { pay: Cost::money(cost), gain: *gain }, offers) - self.piece(Piece::Building)
    }

    fn station_action(&self, perks: Perks, city: City) -> Option<f32> {
        let parts = self.parts;
        let cost = self.parts.station_cost(perks.ability, city);
        self.player.can_pay(parts, Cost::money(cost)).ok()?;
        let first = self.position.first_station_is_free(parts, city);
        let brings = self.position.station_yield(parts, perks.ability, city, first);
        Some(self.station(city) + self.building(perks, cost, &brings))
    }

    fn telegraph_action(&self, perks: Perks, section: Section) -> f32 {
        let first = self.position.first_office_is_free(section);
        let counted = self.known.offices[section.index()].get_or_init(|| {
            self.change(|assets| {
                assets.offices.insert(section);
                if first {
                    assets.first_offices.insert(section);
                }
            })
        });
        counted + self.building(perks, 0, &self.position.office_yield(self.parts, perks.ability, section, first))
    }

    fn railroad_action(&self, perks: Perks) -> Option<f32> {
        let parts = self.parts;
        let left = self.player.left(Piece::Rail);
        let count = parts.railroad_rails(perks.ability).min(left);
        let line = self.known.lines[usize::from(count > parts.game.railroad_rails)].get_or_init(|| self.line(count));
        let terrain: u32 = line.iter().map(|&(space, _)| parts.terrain_cost(perks.ability, space)).sum();
        let pay = Cost::money(parts.railroad_fee(perks.ability) + terrain);
        let free = perks.offer.filter(|offer| offer.pay.is_free()).unwrap_or_default();
        if line.is_empty() || !self.can_pay_after(free.gain, pay) {
            return None;
        }
        let has_deal = line.iter().any(|&(space, _)| parts[space].deal);
        let deal = parts[self.position.deal].offers.into_iter().filter(|_| has_deal);
        let rails: f32 = line.iter().map(|(_, worth)| worth - self.piece(Piece::Rail)).sum();
        Some(rails + self.haul(Offer { pay, gain: Gain::default() }, perks.offer.into_iter().chain(deal)))
    }

    pub fn lay_rail(&self, from: City, to: City) -> Option<f32> {
        let parts = self.parts;
        let player = self.player;
        let due = player.rails_due(parts);
        let (space, worth) = self.next_rail(from, to, due)?;
        let free = parts.route(from, to)?.spaces - player.rails;
        let meets_deal = parts[space].deal || free.len() <= due.into() && free.iter().any(|it| parts[it].deal);
        let cost = player.rail_cost(parts, space);
        let deal = parts[self.position.deal].offers.into_iter().filter(|_| meets_deal && !player.turn.triggers_deal);
        Some(worth + self.haul(Offer { pay: Cost::money(cost), gain: Gain::default() }, deal))
    }

    pub fn sale(&self, piece: Piece, car: Car) -> f32 {
        self.car(car) - self.piece(piece)
    }

    fn trade_action(&self, perks: Perks) -> f32 {
        let parts = self.parts;
        let position = self.position;
        let player = self.player;
        let section = player.trade_section(parts);
        let price = section.map_or(0, |section| parts.board[section].price);
        let sale = self.known.sale.get_or_init(|| {
            let mut best = None;
            for piece in
                Piece::ALL.into_iter().filter(|&piece| section.is_some() && player.leftmost(parts, piece) == section)
            {
                let wagons = position.layout.wagons.iter().filter(|&&wagon| position.traded_for(wagon).is_none());
                let open = wagons.filter(|&&wagon| !position.section_holds(parts, wagon, piece));
                let cars = open.map(|&wagon| Car::Wagon(wagon)).chain([Car::Tender]);
                best = cars.map(|car| self.sale(piece, car)).chain(best).reduce(f32::max);
            }
            best.unwrap_or(0.0)
        });
        let gain = Gain { money: price, ..Gain::one(Effect::Flip) };
        sale + self.haul(Offer { pay: Cost::default(), gain }, perks.offer.into_iter())
    }
}
