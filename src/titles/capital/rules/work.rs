//! The unique actions: mining, refining, manufacturing, research, and trading by train.

use super::events::Event;
use super::markets::{affordable, cost_of};
use super::moves::Move;
use super::position::{Building, Position};
use super::refusals::{Quantity, Refusal, afford, ensure, within};
use super::task::{Task, Trade};
use super::{Moves, Outcome};
use crate::game::{Amount, Legal, Misdraw, Seat, Sink};
use crate::titles::capital::components::Components;
use crate::titles::capital::components::cards::Modifier;
use crate::titles::capital::components::goods::{Commodity, Goods};
use crate::titles::capital::components::pieces::{BuildingId, Colour, Colours, Kind, Site, Token};

fn check_held(building: &Building, commodity: Commodity) -> Outcome {
    ensure(building.goods[commodity] > 0, Refusal::NoneThere { commodity, site: Some(Site::Building(building.id)) })
}

/// Checks that the manufacturer can make a batch of these colours, and returns the product.
/// Its `paid_level` must be above 0.
fn check_batch(parts: &Components, building: &Building, colours: Colours) -> Result<Commodity, Refusal> {
    let most = parts[building.kind].max_size[building.paid_level as usize - 1];
    let product = Commodity::product(colours.count()).filter(|_| colours.count() <= most);
    let product = product.ok_or(Refusal::BatchSize { most })?;
    if let Some(own) = building.at.colour() {
        ensure(colours.contains(own), Refusal::BatchNeeds(own))?;
    }
    colours.iter().try_for_each(|colour| check_held(building, Commodity::material(colour)))?;
    Ok(product)
}

fn batches(parts: &Components, building: &Building) -> impl Iterator<Item = Colours> {
    Colours::every_set().filter(move |&colours| check_batch(parts, building, colours).is_ok())
}

fn imports(parts: &Components) -> impl Iterator<Item = Commodity> {
    Commodity::all().filter(|commodity| parts[Kind::Station].imports.contains(&commodity.ware()))
}

impl Position {
    pub(super) fn check_running(&self, building: &Building) -> Outcome {
        self.stopped_by(building).map_or(Ok(()), |by| Err(Refusal::Stopped { building: building.tag(), by }))
    }

    /// The action that using the building on its owner's turn would spend.
    pub fn check_use(&self, parts: &Components, building: &Building) -> Result<Token, Refusal> {
        ensure(!matches!(building.kind, Kind::Garage | Kind::Office), Refusal::NoUse(building.kind))?;
        ensure(building.paid_level > 0, Refusal::NotActivated(building.tag()))?;
        self.check_running(building)?;
        let token = if self.uses_left(parts, building) > 0 { Token::Own } else { self.token_on(parts, building)? };
        let tax = self.action_tax(building.kind);
        let cash = self[building.owner].cash;
        afford(tax, cash)?;
        let has_work = match building.kind {
            Kind::Refinery => self.refinable(building.id).next().is_some(),
            Kind::Manufacturer => batches(parts, building).next().is_some(),
            Kind::Station => {
                let is_affordable = |commodity| cost_of(self.import_prices(parts, commodity, 0), 1) <= cash - tax;
                !building.goods.is_empty() || imports(parts).any(is_affordable)
            }
            _ => true,
        };
        ensure(has_work, Refusal::NothingToWorkOn(building.tag())).map(|()| token)
    }

    pub(super) fn use_building(
        &mut self,
        parts: &Components,
        seat: Seat,
        id: BuildingId,
        log: &mut impl Sink<Event>,
    ) -> Outcome {
        let token = self.check_use(parts, self.owned(seat, id)?)?;
        let building = self[id].tag();
        let tax = self.action_tax(building.kind);
        self.spend(seat, token);
        self[id].spent += Amount::from(token == Token::Own);
        self[seat].cash -= tax;
        log.push(Event::Used { seat, building, token, tax });
        match (building.kind, building.at.colour()) {
            (Kind::Mine, Some(colour)) => {
                let (roll, count) = self.roll_for(parts, id)?;
                self[id].goods[Commodity::resource(colour)] += count;
                log.push(Event::Mined { seat, building, roll, colour, count });
            }
            (Kind::Refinery, Some(colour)) => self.refine(parts, id, colour, log)?,
            (Kind::Refinery, None) => self[seat].task = Some(Task::Refine { building: id }),
            (Kind::Manufacturer, _) => {
                self[seat].task = Some(Task::Make { building: id, made: 0, left: self.output(parts, &self[id], 1) });
            }
            (Kind::Station, _) => {
                let none = Goods::default();
                self[seat].task = Some(Task::Trade(Trade { station: id, sold: none, bought: none }));
            }
            (Kind::Lab, _) => self.research(parts, seat, id, log)?,
            (Kind::Mine | Kind::Garage | Kind::Office, _) => {}
        }
        Ok(())
    }

    /// Rolls the die. Returns the roll's value, and the building's output for that roll.
    fn roll_for(&mut self, parts: &Components, id: BuildingId) -> Result<(Amount, Amount), Misdraw> {
        let roll = self.pick(parts.game.die.iter().copied())?;
        Ok((roll, self.output(parts, &self[id], roll)))
    }

    pub fn refinable(&self, id: BuildingId) -> impl Iterator<Item = Colour> {
        let refinery = &self[id];
        let suits = |colour: &Colour| refinery.at.colour().is_none_or(|own| own == *colour);
        Colour::ALL.into_iter().filter(suits).filter(|&colour| refinery.goods[Commodity::resource(colour)] > 0)
    }

    fn refine(&mut self, parts: &Components, id: BuildingId, colour: Colour, log: &mut impl Sink<Event>) -> Outcome {
        let (roll, most) = self.roll_for(parts, id)?;
        let refinery = &mut self[id];
        let count = most.min(refinery.goods[Commodity::resource(colour)]);
        refinery.goods[Commodity::resource(colour)] -= count;
        refinery.goods[Commodity::material(colour)] += count;
        log.push(Event::Refined { seat: refinery.owner, building: refinery.tag(), roll, colour, count });
        Ok(())
    }

    fn research(&mut self, parts: &Components, seat: Seat, id: BuildingId, log: &mut impl Sink<Event>) -> Outcome {
        let (roll, points) = self.roll_for(parts, id)?;
        self[seat].research += points;
        log.push(Event::Researched { seat, roll, points, total: self[seat].research });
        while let Some(left) = self[seat].research.checked_sub(parts.research.points_needed) {
            self[seat].research = left;
            if let Some(tech) = self.draw_tech() {
                self[seat].techs.insert(tech);
                log.push(Event::Discovered { seat, tech });
            } else {
                self[seat].cash += parts.research.cash_when_none;
                log.push(Event::ResearchSold { seat, amount: parts.research.cash_when_none });
            }
        }
        Ok(())
    }

    pub(super) fn making_moves(&self, parts: &Components, id: BuildingId, made: Amount, moves: &mut impl Moves) {
        moves.allow(batches(parts, &self[id]).map(Move::Make));
        moves.allow((made > 0).then_some(Move::Stop));
    }

    fn most_exported(&self, parts: &Components, trade: &Trade, commodity: Commodity) -> Amount {
        let station = &self[trade.station];
        station.goods[commodity].min(self.output(parts, station, 1) - trade.sold.total())
    }

    fn most_imported(&self, parts: &Components, seat: Seat, trade: &Trade, commodity: Commodity) -> Amount {
        let room = self.output(parts, &self[trade.station], 1) - trade.bought.total();
        affordable(self.import_prices(parts, commodity, trade.bought[commodity]), room, self[seat].cash)
    }

    pub(super) fn trading_moves(&self, parts: &Components, seat: Seat, trade: &Trade, moves: &mut impl Moves) {
        for commodity in Commodity::all().filter(|_| trade.bought.is_empty()) {
            let most = self.most_exported(parts, trade, commodity);
            moves.extend(Legal::between(1, most, |count| Move::Export(commodity, count)));
        }
        for commodity in imports(parts) {
            let most = self.most_imported(parts, seat, trade, commodity);
            moves.extend(Legal::between(1, most, |count| Move::Import(commodity, count)));
        }
        moves.allow([Move::Stop]);
    }

    pub(super) fn play_work(
        &mut self,
        parts: &Components,
        seat: Seat,
        task: Task,
        chosen: Move,
        log: &mut impl Sink<Event>,
    ) -> Outcome {
        self[seat].task = match (task, chosen) {
            (Task::Refine { building }, Move::Refine(colour)) => {
                check_held(&self[building], Commodity::resource(colour))?;
                log.push(Event::ColourChosen { seat, building: self[building].tag(), colour });
                self.refine(parts, building, colour, log)?;
                None
            }
            (Task::Make { building, made, left }, Move::Make(colours)) => {
                let product = check_batch(parts, &self[building], colours)?;
                let goods = &mut self[building].goods;
                colours.iter().for_each(|colour| goods[Commodity::material(colour)] -= 1);
                goods[product] += colours.count();
                let royalties = self.cash_bonus(parts, seat, &Modifier::Royalty).at_least_zero() * colours.count();
                self[seat].cash += royalties;
                log.push(Event::Made { seat, building: self[building].tag(), colours, product, royalties });
                (left > 1).then(|| Task::Make { building, made: made + 1, left: left - 1 })
            }
            (Task::Make { made: 0, .. }, Move::Stop) => return Err(Refusal::NoBatchYet),
            (Task::Make { building, .. } | Task::Trade(Trade { station: building, .. }), Move::Stop) => {
                log.push(Event::WorkStopped { seat, building: self[building].tag() });
                None
            }
            (Task::Trade(mut trade), Move::Export(commodity, count)) => {
                ensure(trade.bought.is_empty(), Refusal::AlreadyImported)?;
                check_held(&self[trade.station], commodity)?;
                within(Quantity::Export, count, 1, self.most_exported(parts, &trade, commodity))?;
                let takings = self.export_takings(parts, commodity, trade.sold[commodity], count);
                trade.sold[commodity] += count;
                self[trade.station].goods[commodity] -= count;
                self[seat].cash += takings;
                log.push(Event::Exported { seat, commodity, count, takings, cash: self[seat].cash });
                Some(Task::Trade(trade))
            }
            (Task::Trade(mut trade), Move::Import(commodity, count)) => {
                ensure(imports(parts).any(|it| it == commodity), Refusal::NotImported(commodity))?;
                within(Quantity::Import, count, 1, self.most_imported(parts, seat, &trade, commodity))?;
                let cost = cost_of(self.import_prices(parts, commodity, trade.bought[commodity]), count);
                trade.bought[commodity] += count;
                self[trade.station].goods[commodity] += count;
                self[seat].cash -= cost;
                log.push(Event::Imported { seat, commodity, count, cost, cash: self[seat].cash });
                Some(Task::Trade(trade))
            }
            _ => return Err(Refusal::Busy(task)),
        };
        Ok(())
    }
}
