//! Finds the trips of one leg and one commodity that are worth offering whole.

use std::cmp::Reverse;

use crate::game::{Amount, Legal, Seat};
use crate::titles::capital::Capital;
use crate::titles::capital::components::Components;
use crate::titles::capital::components::goods::Commodity;
use crate::titles::capital::components::money::Money;
use crate::titles::capital::components::pieces::{Kind, Site, Token, Ware};
use crate::titles::capital::rules::events::Event;
use crate::titles::capital::rules::moves::Move;
use crate::titles::capital::rules::position::{Building, Position};
use crate::titles::capital::rules::task::Task;

/// Two menus' worth. Any other trip can be made step by step.
const MOST_HAULS: usize = 50;
/// For one commodity at one site.
const MOST_SALES: usize = 2;

/// A trip of one leg with one commodity, and its figures as the rules gave them on a copy.
pub struct Haul {
    /// The hire or the drive.
    pub start: Move,
    pub from: Site,
    pub to: Site,
    pub commodity: Commodity,
    pub count: Amount,
    pub hire: Money,
    pub purchase: Money,
    pub takings: Money,
    /// The action that it spends. A transport's first trip of the round spends none, which is [`Token::Own`].
    pub token: Token,
    /// The cash after it, and the bill that is then due at the end of the round.
    pub cash: Money,
    pub bill: Money,
    pub moves: Vec<Move>,
}

/// The hauls worth a look: sales by their profit, then deliveries, then purchases.
pub fn hauls(title: &Capital, position: &Position, seat: Seat) -> Vec<Haul> {
    let parts = &title.parts;
    let mut hauls = Vec::new();
    let starts = legal(parts, position, seat);
    for from in position.sites(seat) {
        let starts_here =
            |start: &&Move| matches!(**start, Move::Hire { site, .. } | Move::Drive { site, .. } if site == from);
        // Trips are begun on a copy once, and carried on from there for each load and destination.
        let begun: Vec<Begun> =
            starts.iter().filter(starts_here).filter_map(|&start| Begun::by(parts, position, seat, start)).collect();
        for (commodity, _) in position.goods_at(from).iter() {
            let ends = position.sites(seat).filter(|&to| to != from && is_wanted(parts, position, from, commodity, to));
            let mut found: Vec<Haul> = Vec::new();
            for to in ends {
                for haul in begun.iter().filter_map(|trip| trip.haul(parts, seat, commodity, to)) {
                    if !found.iter().any(|other| other.to == to && other.is_as_good_as(&haul)) {
                        found.retain(|other| other.to != to || !haul.is_as_good_as(other));
                        found.push(haul);
                    }
                }
            }
            let (mut sales, deliveries): (Vec<Haul>, Vec<Haul>) = found.into_iter().partition(Haul::is_sale);
            sales.retain(|sale| sale.profit() > Money::ZERO);
            sales.sort_by_key(|sale| Reverse(sale.profit()));
            // A sale that spends no action is offered even if hired trips would bring more.
            let (with_action, without): (Vec<Haul>, Vec<Haul>) = sales.into_iter().partition(Haul::spends_an_action);
            hauls.extend(with_action.into_iter().take(MOST_SALES).chain(without.into_iter().take(1)).chain(deliveries));
        }
    }
    hauls.sort_by_key(|haul| (!haul.is_sale(), haul.purchase > Money::ZERO, Reverse(haul.profit())));
    hauls.truncate(MOST_HAULS);
    hauls
}

pub fn legal(parts: &Components, position: &Position, seat: Seat) -> Vec<Move> {
    let mut entries: Vec<Legal<Move>> = Vec::new();
    position.legal(parts, seat, &mut entries);
    entries.into_iter().map(|entry| entry.first).collect()
}

fn is_wanted(parts: &Components, position: &Position, from: Site, commodity: Commodity, to: Site) -> bool {
    match (from, to) {
        (Site::Market(from), Site::Market(to)) => {
            position.buying_price(parts, from, commodity) < Some(position.selling_price(parts, to, commodity))
        }
        (Site::Building(_), Site::Market(_)) => true,
        (Site::Building(_), Site::Building(id)) if position[id].kind == Kind::Station => true,
        (_, Site::Building(id)) => works_on(&position[id], commodity),
    }
}

fn works_on(building: &Building, commodity: Commodity) -> bool {
    match (building.kind, commodity.ware()) {
        (Kind::Refinery, Ware::Resource) => building.at.colour().is_none_or(|own| commodity.colour() == Some(own)),
        (Kind::Manufacturer, Ware::Material) => true,
        _ => false,
    }
}

/// The position after a hire or a drive.
struct Begun {
    start: Move,
    position: Position,
    hire: Money,
    token: Token,
}

impl Begun {
    fn by(parts: &Components, before: &Position, seat: Seat, start: Move) -> Option<Self> {
        let mut position = before.clone();
        let mut events = Vec::new();
        position.play(parts, seat, start, &mut events).ok()?;
        let (Event::Hired { token, .. } | Event::Drove { token, .. }) = *events.first()? else { return None };
        Some(Self { start, hire: before[seat].cash - position[seat].cash, token, position })
    }

    /// With as much aboard as there is room and cash for.
    fn haul(&self, parts: &Components, seat: Seat, commodity: Commodity, to: Site) -> Option<Haul> {
        let Some(Task::Trip(trip)) = self.position[seat].task else { return None };
        let mut position = self.position.clone();
        let mut events = Vec::new();
        let mut play = |chosen: Move| position.play(parts, seat, chosen, &mut events).is_ok();
        let most = trip.room.min(self.position.goods_at(trip.site)[commodity]);
        let count = (1..=most).rev().find(|&count| play(Move::Load(commodity, count)))?;
        play(Move::Go(to)).then_some(())?;
        let mut moves = vec![self.start, Move::Load(commodity, count), Move::Go(to)];
        if matches!(position[seat].task, Some(Task::Trip(_))) {
            position.play(parts, seat, Move::Stop, &mut events).ok()?;
            moves.push(Move::Stop);
        }
        let mut purchase = Money::ZERO;
        let mut takings = Money::ZERO;
        for event in &events {
            match *event {
                Event::Loaded { cost, .. } => purchase += cost,
                Event::Unloaded { takings: sale, .. } => takings += sale,
                _ => {}
            }
        }
        let Self { start, hire, token, .. } = *self;
        let cash = self.position[seat].cash + takings - purchase;
        let bill = self.position.due(parts, seat);
        Some(Haul { start, from: trip.site, to, commodity, count, hire, purchase, takings, token, cash, bill, moves })
    }
}

impl Haul {
    pub fn is_sale(&self) -> bool {
        matches!(self.to, Site::Market(_))
    }

    pub fn profit(&self) -> Money {
        self.takings - self.purchase - self.hire
    }

    pub fn spends_an_action(&self) -> bool {
        self.token != Token::Own
    }

    /// Whether it makes the other needless, between the same two sites.
    fn is_as_good_as(&self, other: &Self) -> bool {
        let carries_enough = self.is_sale() || self.count >= other.count;
        self.profit() >= other.profit() && carries_enough && (other.spends_an_action() || !self.spends_an_action())
    }
}
