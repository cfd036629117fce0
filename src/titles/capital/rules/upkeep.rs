//! Upkeep, foreclosure and bankruptcy, and the valuation that follows.

use super::events::{Ending, Event, Standing};
use super::moves::Move;
use super::position::{Phase, Player, Position};
use super::refusals::{Refusal, afford, ensure};
use super::{Moves, Outcome};
use crate::game::kit::places_by_score;
use crate::game::{Seat, Seats, Sink};
use crate::titles::capital::components::Components;
use crate::titles::capital::components::cards::{InForce, Law};
use crate::titles::capital::components::pieces::{BuildingId, Lot, Techs};

impl Position {
    pub(super) fn open_upkeep(&mut self, log: &mut impl Sink<Event>) {
        self.phase = Phase::Upkeep;
        self.pending = self.solvent();
        log.push(Event::UpkeepBegan);
        for place in 0..self.laws.len() {
            if let InForce { card, law: Law::TechIncome { tech, per_level }, .. } = self.laws[place]
                && let Some(seat) = self.tech_owner(tech)
            {
                let amount = per_level * self.buildings_of(seat).map(|building| building.level).sum();
                self[seat].cash += amount;
                log.push(Event::Subsidised { seat, card, amount });
            }
        }
    }

    pub(super) fn upkeep_moves(&self, parts: &Components, seat: Seat, moves: &mut impl Moves) {
        if self.due(parts, seat) <= self[seat].cash {
            moves.allow([Move::Pay]);
        } else {
            moves.allow(self.hires(parts, seat));
        }
        moves.allow(self.buildings_of(seat).map(|building| Move::Foreclose(building.id)));
    }

    pub(super) fn play_upkeep(
        &mut self,
        parts: &Components,
        seat: Seat,
        chosen: Move,
        log: &mut impl Sink<Event>,
    ) -> Outcome {
        let bill = self.due(parts, seat);
        let cash = self[seat].cash;
        match chosen {
            Move::Pay => afford(bill, cash).map(|()| self.pay(parts, seat, false, log)),
            Move::Foreclose(id) => self.foreclose(parts, seat, id, log),
            Move::Hire { size, site } => {
                ensure(cash < bill, Refusal::CanPay { bill, cash })?;
                self.hire(parts, seat, size, site, log)
            }
            _ => Err(Refusal::NotNow(self.phase)),
        }
    }

    fn pay(&mut self, parts: &Components, seat: Seat, by_itself: bool, log: &mut impl Sink<Event>) {
        let cash = self[seat].cash - self.due(parts, seat);
        log.push_with(|| Event::Paid { seat, bill: self.bill(parts, seat), by_itself, cash });
        self[seat].cash = cash;
        self.pending.remove(seat);
        for building in self.buildings.iter_mut().filter(|building| building.owner == seat) {
            building.paid_level = building.level;
            building.spent = 0;
            for truck in &mut building.transports {
                truck.paid = true;
                truck.driven = false;
            }
        }
    }

    fn foreclose(&mut self, parts: &Components, seat: Seat, id: BuildingId, log: &mut impl Sink<Event>) -> Outcome {
        let proceeds = self.foreclosure_price(parts, self.owned(seat, id)?);
        let lost = self.take_building(id);
        let building = lost.tag();
        self.foreclosed.insert(self.foreclosed.partition_point(|other| other.id < id), lost);
        self.list_lot(Lot::Building(id), proceeds, None);
        self[seat].cash += proceeds;
        let cash = self[seat].cash;
        log.push_with(|| Event::Foreclosed { seat, building, proceeds, bill: self.due(parts, seat), cash });
        Ok(())
    }

    fn go_bankrupt(&mut self, parts: &Components, seat: Seat, log: &mut impl Sink<Event>) {
        log.push(Event::Bankrupt { seat, bill: self.due(parts, seat), cash: self[seat].cash });
        let out = Player { bankrupt: Some(self.round), ..Player::default() };
        let was = std::mem::replace(&mut self[seat], out);
        self.tech_returns.extend(was.techs.iter());
        self.exclusive = self.exclusive - was.licences;
        self.highway.take_if(|highway| highway.owner == seat);
        self.pending.remove(seat);
    }

    pub(super) fn advance_upkeep(&mut self, parts: &Components, log: &mut impl Sink<Event>) -> bool {
        for seat in self.pending.iter() {
            if self.buildings_of(seat).next().is_some() {
                continue;
            }
            if self.due(parts, seat) <= self[seat].cash {
                self.pay(parts, seat, true, log);
            } else {
                self.go_bankrupt(parts, seat, log);
            }
        }
        if !self.pending.is_empty() {
            return false;
        }
        self.tax_earnings(parts, log);
        self.lapse_licences(log);
        self.value_businesses(parts, log);
        true
    }

    fn tax_earnings(&mut self, parts: &Components, log: &mut impl Sink<Event>) {
        for place in 0..self.laws.len() {
            let InForce { card, law: Law::EarningsTax { amount, per }, .. } = self.laws[place] else { continue };
            for seat in self.solvent().iter() {
                let growth = self.business_value(parts, seat) - self[seat].valued;
                let tax = (amount * growth.covers(per)).min(self[seat].cash);
                self[seat].cash -= tax;
                if tax.0 > 0 {
                    log.push(Event::Taxed { seat, card, growth, tax });
                }
            }
        }
    }

    /// Licences to a bankrupt's technologies end.
    fn lapse_licences(&mut self, log: &mut impl Sink<Event>) {
        let owned = self.players.iter().fold(Techs::default(), |owned, player| owned | player.techs);
        for seat in self.solvent().iter() {
            let techs = self[seat].licences - owned;
            if !techs.is_empty() {
                self[seat].licences = self[seat].licences - techs;
                self.exclusive = self.exclusive - techs;
                log.push(Event::LicencesLapsed { seat, techs });
            }
        }
    }

    fn value_businesses(&mut self, parts: &Components, log: &mut impl Sink<Event>) {
        let solvent = self.solvent();
        for seat in solvent.iter() {
            self[seat].valued = self.business_value(parts, seat);
        }
        let standing = |seat| {
            let score = self.score(parts, seat);
            let share_price = self.share_price(parts, seat);
            Standing { seat, value: self[seat].valued, score, share_price }
        };
        log.push_with(|| Event::Valued { standings: solvent.iter().map(standing).collect() });
        let ending = if solvent.iter().any(|seat| self.score(parts, seat) >= self.target) {
            Ending::Target(self.target)
        } else if solvent.len() <= 1 {
            Ending::Bankruptcies
        } else if self.round >= parts.game.round_limit {
            Ending::RoundLimit(self.round)
        } else {
            self.phase = Phase::Finance;
            self.pending = solvent;
            return log.push(Event::FinanceBegan);
        };
        self.phase = Phase::Over;
        log.push(Event::Ended(ending));
    }

    /// Ranks by score, then by business value. Bankrupt seats come last, and a later bankruptcy ranks higher.
    pub fn ranking(&self, parts: &Components) -> Vec<Seats> {
        let by_score = places_by_score(self.solvent(), |seat| self.score(parts, seat).0);
        let by_value = |equals| places_by_score(equals, |seat| self.business_value(parts, seat).0);
        let out = places_by_score(self.seats() - self.solvent(), |seat| self[seat].bankrupt.unwrap_or(0).into());
        by_score.into_iter().flat_map(by_value).chain(out).collect()
    }
}
