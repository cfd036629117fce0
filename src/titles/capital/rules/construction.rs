//! Building, upgrading and demolishing.

use std::ops::RangeInclusive;

use super::Outcome;
use super::events::Event;
use super::moves::Move;
use super::position::{Building, Position};
use super::refusals::{Quantity, Refusal, afford, ensure, within};
use super::task::Task;
use crate::game::{Amount, Legal, Seat, Sink};
use crate::titles::capital::components::Components;
use crate::titles::capital::components::cards::Law;
use crate::titles::capital::components::goods::Goods;
use crate::titles::capital::components::money::Money;
use crate::titles::capital::components::pieces::{BuildingId, Kind, Locality, Token};

/// One legal entry that covers `levels` from the first up to the last before `is_allowed` fails.
/// `None` if the first level fails.
fn run(
    levels: RangeInclusive<Amount>,
    is_allowed: impl Fn(Amount) -> bool,
    make: impl FnOnce(Amount) -> Move,
) -> Option<Legal<Move>> {
    Legal::between(*levels.start(), levels.take_while(|&level| is_allowed(level)).last()?, make)
}

impl Position {
    pub(super) fn constructions(&self, parts: &Components, seat: Seat) -> impl Iterator<Item = Legal<Move>> {
        let top = parts.game.max_level;
        let plots = Kind::ALL.into_iter().flat_map(|kind| self.localities().map(move |at| (kind, at)));
        let builds = plots.filter_map(move |(kind, at)| {
            let is_allowed = |level| self.check_build(parts, seat, kind, at, level).is_ok();
            run(1..=top, is_allowed, |level| Move::Build { kind, at, level })
        });
        let changes = self.buildings_of(seat).flat_map(move |building| {
            let is_allowed = |level| self.check_upgrade(parts, building, level).is_ok();
            let upgrade = run(building.level + 1..=top, is_allowed, |level| Move::Upgrade(building.id, level));
            let demolition = self.check_demolition(parts, building).ok().map(|_| Move::Demolish(building.id));
            upgrade.into_iter().chain(demolition.map(Legal::exactly))
        });
        builds.chain(changes)
    }

    pub(super) fn check_room_for_building(&self, parts: &Components, seat: Seat) -> Outcome {
        let most = parts.game.max_buildings;
        ensure(self.buildings_of(seat).count() < most, Refusal::BuildingLimit { seat, most })
    }

    pub fn check_levels(&self, parts: &Components, kind: Kind, at: Locality, added: Amount) -> Outcome {
        let Some(most) = parts[kind].max_levels_per_locality else { return Ok(()) };
        let standing = self.buildings.iter().filter(|it| it.kind == kind && it.at == at).map(|it| it.level).sum();
        ensure(standing + added <= most, Refusal::LevelLimit { kind, at, most, standing })
    }

    pub fn check_build(
        &self,
        parts: &Components,
        seat: Seat,
        kind: Kind,
        at: Locality,
        level: Amount,
    ) -> Result<(Token, Money), Refusal> {
        self.check_on_map(at)?;
        within(Quantity::Level, level, 1, parts.game.max_level)?;
        ensure(parts[kind].may_stand_in(at), Refusal::NotInMetropolis(kind))?;
        let token = self.token_in(parts, seat, at)?;
        self.unless(Law::Closed(at))?;
        if !self.buildings_of(seat).any(|building| building.kind == kind) {
            self.unless(Law::NoNewTypes)?;
        }
        self.check_room_for_building(parts, seat)?;
        self.check_levels(parts, kind, at, level)?;
        let price = self.build_price(parts, seat, kind, at, level);
        afford(price, self[seat].cash).map(|()| (token, price))
    }

    pub fn check_upgrade(
        &self,
        parts: &Components,
        building: &Building,
        level: Amount,
    ) -> Result<(Token, Money), Refusal> {
        ensure(building.level < parts.game.max_level, Refusal::TopLevel(building.tag()))?;
        within(Quantity::Level, level, building.level + 1, parts.game.max_level)?;
        self.unless(Law::Closed(building.at))?;
        let token = self.token_on(parts, building)?;
        self.check_levels(parts, building.kind, building.at, level - building.level)?;
        let price = self.upgrade_price(parts, building, level);
        afford(price, self[building.owner].cash).map(|()| (token, price))
    }

    fn check_demolition(&self, parts: &Components, building: &Building) -> Result<(Token, Money), Refusal> {
        self.unless(Law::Closed(building.at))?;
        let token = self.token_on(parts, building)?;
        let cost = self.demolition_cost(parts, building);
        afford(cost, self[building.owner].cash).map(|()| (token, cost))
    }

    pub(super) fn build(
        &mut self,
        parts: &Components,
        seat: Seat,
        kind: Kind,
        at: Locality,
        level: Amount,
        log: &mut impl Sink<Event>,
    ) -> Outcome {
        let (token, price) = self.check_build(parts, seat, kind, at, level)?;
        self.spend(seat, token);
        self[seat].cash -= price;
        self.built += 1;
        let id = BuildingId(self.built);
        self.buildings.push(Building {
            id,
            kind,
            at,
            owner: seat,
            level: 0,
            paid_level: 0,
            surcharge: Money::ZERO,
            extra_uses: 0,
            spent: 0,
            goods: Goods::default(),
            transports: Vec::new(),
        });
        self.raise_to(parts, id, level);
        log.push_with(|| {
            let maintenance = self.maintenance(parts, &self[id]);
            Event::Built { seat, building: self[id].tag(), token, price, maintenance, cash: self[seat].cash }
        });
        Ok(())
    }

    pub(super) fn upgrade(
        &mut self,
        parts: &Components,
        seat: Seat,
        id: BuildingId,
        level: Amount,
        log: &mut impl Sink<Event>,
    ) -> Outcome {
        let (token, price) = self.check_upgrade(parts, self.owned(seat, id)?, level)?;
        self.spend(seat, token);
        self[seat].cash -= price;
        self.raise_to(parts, id, level);
        log.push_with(|| {
            let building = self[id].tag();
            let maintenance = self.maintenance(parts, &self[id]);
            let tax = self.action_tax(building.kind);
            Event::Upgraded { seat, building, token, price, tax, maintenance, cash: self[seat].cash }
        });
        Ok(())
    }

    /// Sets the building's level. A garage gains points, which its owner must spend on transports straight away.
    fn raise_to(&mut self, parts: &Components, id: BuildingId, level: Amount) {
        let Building { kind, at, owner, level: before, .. } = self[id];
        self[id].level = level;
        if kind == Kind::Garage {
            self[owner].task = Some(Task::Fit { garage: id, points: (level - before) * parts[kind].amount_in(at) });
        }
    }

    pub(super) fn demolish(
        &mut self,
        parts: &Components,
        seat: Seat,
        id: BuildingId,
        log: &mut impl Sink<Event>,
    ) -> Outcome {
        let (token, cost) = self.check_demolition(parts, self.owned(seat, id)?)?;
        self.spend(seat, token);
        self[seat].cash -= cost;
        let gone = self.take_building(id);
        let value = self.building_value(parts, &gone);
        let cash = self[seat].cash;
        log.push(Event::Demolished { seat, building: gone.tag(), token, cost, value, goods: gone.goods, cash });
        Ok(())
    }
}
