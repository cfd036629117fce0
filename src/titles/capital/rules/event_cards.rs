//! Drawing an event, what each effect does, and the choices that Strike! and Labor War ask for.

use arrayvec::ArrayVec;

use super::Outcome;
use super::events::Event;
use super::moves::Move;
use super::position::{Phase, Position};
use super::refusals::{Refusal, ensure};
use crate::game::{Misdraw, Seat, Seats, Sink};
use crate::titles::capital::components::Components;
use crate::titles::capital::components::cards::{Clause, Drawn, Effect, InForce, Lasts, Law, Pick, Picked};
use crate::titles::capital::components::goods::Commodity;
use crate::titles::capital::components::money::Money;
use crate::titles::capital::components::pieces::{BuildingId, Card, Kind, Link, Locality, Lot, MOST_SEATS, Ware};

impl Position {
    pub(super) fn flip_for_event(&mut self, parts: &Components, log: &mut impl Sink<Event>) -> Outcome {
        let heads = self.flip()?;
        let Some(card) = heads.then(|| self.event_deck.pop_at(0)).flatten() else {
            log.push(Event::NoEvent { heads });
            self.open_actions(parts, log);
            return Ok(());
        };
        let picked = parts[card].pick.map_or(Ok(Picked::Nothing), |pick| self.make_pick(parts, pick))?;
        self.history.push(Drawn { round: self.round, card, picked });
        log.push(Event::EventDrawn { card, picked });
        for clause in &parts[card].effects {
            match self.law_of(parts, &clause.effect, picked) {
                Some(law) => self.enact(InForce { card, law, lasts: clause.lasts }, log),
                None => self.resolve(parts, card, clause, picked, log)?,
            }
        }
        if !parts[card].effects.iter().any(|clause| clause.effect.asks()) {
            self.open_actions(parts, log);
        }
        Ok(())
    }

    fn make_pick(&mut self, parts: &Components, pick: Pick) -> Result<Picked, Misdraw> {
        let localities = self.localities();
        Ok(match pick {
            Pick::Link => Picked::Link(self.pick(self.layout(parts).links.iter().copied())?),
            Pick::Locality => Picked::Locality(self.pick(localities)?),
            Pick::City => Picked::Locality(self.pick(localities.filter(|at| at.colour().is_some()))?),
            Pick::Building => Picked::Kind(self.pick(Kind::ALL.into_iter())?),
            Pick::Sign | Pick::Coin => Picked::Sign { up: self.flip()? },
            Pick::TypeAndSign => Picked::Ware { ware: self.pick(Ware::ALL.into_iter())?, up: self.flip()? },
            Pick::Pair => {
                let from = |one| localities.clone().filter(move |&other| other > one).map(move |it| Link(one, it));
                Picked::Link(self.pick(localities.clone().flat_map(from))?)
            }
            Pick::Commodity => {
                let ware = self.pick(Ware::ALL.into_iter())?;
                let has_colours = matches!(ware, Ware::Resource | Ware::Material);
                let colour = has_colours.then(|| self.pick(localities.filter_map(Locality::colour))).transpose()?;
                let found = Commodity::all().find(|it| it.ware() == ware && it.colour() == colour);
                Picked::Commodity(found.expect("resources and materials come in every colour"))
            }
        })
    }

    /// The law that the effect enacts. `None` for the effects that `resolve` carries out.
    fn law_of(&self, parts: &Components, effect: &Effect, picked: Picked) -> Option<Law> {
        Some(match (effect, picked) {
            (Effect::CutLink, Picked::Link(link)) => Law::CutLink(link),
            (Effect::CloseLocality, Picked::Locality(at)) => Law::Closed(at),
            (&Effect::NoOutput { building }, Picked::Locality(at)) => Law::NoOutput { kind: building, at },
            (&Effect::ShiftBase { variabilities }, Picked::Ware { ware, up }) => {
                let shift = parts[ware].variability * variabilities;
                Law::BaseShift { ware, by: if up { shift } else { -shift.min(self.base_price(parts, ware)) } }
            }
            (Effect::NoNewTypes, _) => Law::NoNewTypes,
            (Effect::NoExport, _) => Law::NoExport,
            (&Effect::NoExecutive { building }, _) => Law::NoExecutive(building),
            (&Effect::ActionTax { building, amount }, _) => Law::ActionTax { kind: building, amount },
            (&Effect::TechIncome { ref tech, per_level }, _) => {
                Law::TechIncome { tech: parts.tech_called(tech)?, per_level }
            }
            (&Effect::TypeMaintenance { building, amount }, _) => {
                Law::TypeMaintenance { kind: building.kind(picked)?, by: amount }
            }
            (&Effect::EarningsTax { amount, per }, _) => Law::EarningsTax { amount, per },
            (&Effect::TypeValue { building, factor }, _) => Law::TypeValue { kind: building.kind(picked)?, factor },
            (Effect::NoConsumption { .. }, _) => Law::NoConsumption,
            (&Effect::StockPrice { factor, ends_on_heads }, Picked::Sign { up }) => {
                Law::StockPrice { factor, up, coins: ends_on_heads }
            }
            _ => return None,
        })
    }

    fn enact(&mut self, in_force: InForce, log: &mut impl Sink<Event>) {
        self.laws.push(in_force);
        log.push(Event::Enacted { card: in_force.card, law: in_force.law, lasts: in_force.lasts });
    }

    /// Carries out an effect that does something other than enact a single law.
    fn resolve(
        &mut self,
        parts: &Components,
        card: Card,
        clause: &Clause,
        picked: Picked,
        log: &mut impl Sink<Event>,
    ) -> Outcome {
        match (&clause.effect, picked) {
            (&Effect::AddStock { amount }, Picked::Commodity(commodity)) => {
                self.markets.iter_mut().for_each(|market| market[commodity] += amount);
                log.push(Event::StockAdded { commodity, count: amount });
            }
            (Effect::ClearStock, Picked::Commodity(commodity)) => {
                self.markets.iter_mut().for_each(|market| market[commodity] = 0);
                log.push(Event::StockCleared { commodity });
            }
            (&Effect::BondTokens { amount }, Picked::Sign { up }) => {
                for seat in self.solvent().iter() {
                    let tokens = &mut self[seat].bond_tokens;
                    *tokens = if up { *tokens + amount } else { tokens.saturating_sub(amount) };
                }
                log.push(Event::TokensChanged { up, count: amount });
            }
            (Effect::OneOwnerPerType, _) => {
                for kind in Kind::ALL {
                    let owners: ArrayVec<Seat, MOST_SEATS> = self.owners(kind).iter().collect();
                    if owners.len() > 1 {
                        let law = Law::SoleOwner { kind, seat: self.pick(owners.into_iter())? };
                        self.enact(InForce { card, law, lasts: clause.lasts }, log);
                    }
                }
            }
            (&Effect::Surcharge { building, per_level, amount }, _) => {
                let kind = building.kind(picked);
                let mut buildings = 0;
                for building in self.buildings.iter_mut().filter(|it| kind.is_none_or(|kind| it.kind == kind)) {
                    building.surcharge += per_level * building.level + amount;
                    buildings += 1;
                }
                log.push(Event::Surcharged { kind, per_level, flat: amount, buildings });
            }
            (&Effect::Redistribute { amount, per }, _) => self.redistribute(parts, amount, per, log),
            (&Effect::Strike { per_level }, Picked::Kind(kind)) => {
                self.phase = Phase::Strike { kind, per_level };
                self.pending = self.owners(kind);
                log.push(Event::StrikeCalled { kind, per_level, owners: self.pending });
            }
            (&Effect::AuctionAction { opening_bid, max_bid }, _) => {
                self.list_lot(Lot::Labor, opening_bid, Some(max_bid));
                self.open_auction(parts, log);
            }
            (Effect::AuctionHighway { .. }, _) => {
                let (_, opening_bid) = self.highway_on_offer(parts).expect("this event offers it");
                self.list_lot(Lot::Highway, opening_bid, None);
                self.open_auction(parts, log);
            }
            _ => unreachable!("loading the components checks that each effect fits its card's pick"),
        }
        Ok(())
    }

    fn owners(&self, kind: Kind) -> Seats {
        self.buildings.iter().filter(|building| building.kind == kind).map(|building| building.owner).collect()
    }

    fn redistribute(&mut self, parts: &Components, amount: Money, per: Money, log: &mut impl Sink<Event>) {
        let levy = |seat| (amount * self.business_value(parts, seat).covers(per)).min(self[seat].cash);
        let paid: ArrayVec<_, MOST_SEATS> = self.solvent().iter().map(|seat| (seat, levy(seat))).collect();
        let portions = paid.iter().fold(1, |portions, _| portions + 1);
        let each = paid.iter().map(|&(_, levy)| levy).sum::<Money>() / portions;
        for &(seat, levy) in &paid {
            self[seat].cash += each - levy;
        }
        log.push_with(|| Event::Redistributed { paid: paid.to_vec(), each });
    }

    /// The superhighway that the last event put up for auction, as its ends and its opening bid.
    pub fn highway_on_offer(&self, parts: &Components) -> Option<(Link, Money)> {
        let Drawn { card, picked: Picked::Link(ends), .. } = *self.history.last()? else { return None };
        parts[card].effects.iter().find_map(|clause| match clause.effect {
            Effect::AuctionHighway { opening_bid, opening_bid_metropolis } => {
                Some((ends, if ends.0.min(ends.1) == Locality::Metro { opening_bid_metropolis } else { opening_bid }))
            }
            _ => None,
        })
    }

    /// The seat's buildings that a Labor War could give an action.
    pub fn workplaces(&self, seat: Seat) -> impl Iterator<Item = BuildingId> {
        self.buildings_of(seat).filter(|building| building.kind != Kind::Garage).map(|building| building.id)
    }

    pub(super) fn play_event(
        &mut self,
        parts: &Components,
        seat: Seat,
        chosen: Move,
        log: &mut impl Sink<Event>,
    ) -> Outcome {
        match (self.phase, chosen) {
            (Phase::LaborWar { bid, .. }, Move::Choose(id)) => {
                ensure(self.owned(seat, id)?.kind != Kind::Garage, Refusal::GarageHasNoWorkers)?;
                self.place_labor(parts, id, bid, log);
            }
            (Phase::Strike { kind, .. }, Move::Halt) => {
                let card = self.history.last().expect("an event called the strike").card;
                self.laws.push(InForce { card, law: Law::Halted { kind, seat }, lasts: Lasts::Round });
                self.pending.remove(seat);
                log.push(Event::Halted { seat, kind });
            }
            (Phase::Strike { kind, per_level }, Move::Raise) => {
                let mut total = Money::ZERO;
                for building in self.buildings.iter_mut().filter(|it| it.owner == seat && it.kind == kind) {
                    building.surcharge += per_level * building.level;
                    total += per_level * building.level;
                }
                self.pending.remove(seat);
                log.push(Event::Raised { seat, kind, total });
            }
            (phase, _) => return Err(Refusal::NotNow(phase)),
        }
        Ok(())
    }

    fn place_labor(&mut self, parts: &Components, id: BuildingId, surcharge: Money, log: &mut impl Sink<Event>) {
        self[id].surcharge += surcharge;
        self[id].extra_uses += 1;
        let building = &self[id];
        let maintenance = self.maintenance(parts, building);
        log.push(Event::LaborPlaced { seat: building.owner, building: building.tag(), surcharge, maintenance });
        self.open_actions(parts, log);
    }

    pub(super) fn advance_event(&mut self, parts: &Components, log: &mut impl Sink<Event>) -> bool {
        match self.phase {
            Phase::LaborWar { seat, bid } if self.workplaces(seat).count() == 1 => {
                let only = self.workplaces(seat).next().expect("there is one");
                self.place_labor(parts, only, bid, log);
            }
            Phase::Strike { .. } if self.pending.is_empty() => self.open_actions(parts, log),
            _ => return false,
        }
        true
    }
}
