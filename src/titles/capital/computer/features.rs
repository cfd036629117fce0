//! A position as the network sees it: each seat's business and its buildings.
//!
//! A seat's stake in both grows with the part of the business that it still owns.

use super::finance::may_trade_shares;
use super::{Outlook, Weights, dollars, real};
use crate::game::{Amount, Features, Part, Seat, roughly};
use crate::titles::capital::components::Components;
use crate::titles::capital::components::goods::{Commodity, Goods};
use crate::titles::capital::components::money::Money;
use crate::titles::capital::components::pieces::{Kind, Locality, MOST_SEATS, MOST_TECHS, Tech, Ware};
use crate::titles::capital::rules::position::{Building, Phase, Position};

/// The kinds of part.
const SEAT: u16 = 1;
const BUSINESS: u16 = 2;
const BUILDING: u16 = 3;

const KINDS: usize = Kind::ALL.len();
/// Scores, as parts of the target.
const PROGRESS: [f32; 9] = [0.0, 0.2, 0.4, 0.6, 0.8, 0.93, 1.0, 1.1, 1.6];

pub fn describe(parts: &Components, weights: &Weights, position: &Position, features: &mut Features) {
    write_table(parts, position, &mut features.common());
    for seat in position.solvent().iter() {
        let outlook = Outlook::new(parts, weights, position, seat);
        outlook.write_seat(&mut features.part(SEAT));
        outlook.write_business(&mut features.part(BUSINESS));
        for building in position.buildings_of(seat) {
            outlook.write_building(building, &mut features.part(BUILDING));
        }
    }
}

/// The seat's score once its bill is paid, as a part of the target.
fn progress(parts: &Components, position: &Position, seat: Seat) -> f32 {
    let has_paid = match position.phase {
        Phase::Upkeep => !position.pending.contains(seat),
        phase => phase == Phase::Finance,
    };
    let due = if has_paid { Money::ZERO } else { position.due(parts, seat) };
    let value = dollars(position.business_value(parts, seat) - due);
    value * real(position[seat].shares) / real(parts.stock.shares) / dollars(position.target)
}

fn write_table(parts: &Components, position: &Position, part: &mut Part<'_>) {
    let phase = match position.phase {
        Phase::Setup | Phase::Over => 0,
        Phase::Auction { .. } | Phase::LaborWar { .. } | Phase::Strike { .. } => 1,
        Phase::Action { .. } => 2,
        Phase::Upkeep => 3,
        Phase::Finance => 4,
    };
    part.one_of(phase, 5);
    part.one_of(position.players.len(), MOST_SEATS + 1);
    part.one_of(position.round as usize, 9);
    let lead = position.solvent().iter().map(|seat| progress(parts, position, seat)).fold(0.0, f32::max);
    part.curve(lead, &PROGRESS);
    part.number(roughly(position.pending.len()) / roughly(position.players.len()));
    for ware in [Ware::Resource, Ware::Material, Ware::P2] {
        part.number(dollars(position.base_price(parts, ware)) / 40.0);
    }
    let mines = position.buildings.iter().filter(|it| it.kind == Kind::Mine).map(|it| it.level).sum::<Amount>();
    part.number(real(mines) / roughly(position.markets.len()) / 3.0);
}

/// How many resources, materials and products there are.
fn by_stage(goods: &Goods) -> [f32; 3] {
    let mut counts = [0.0; 3];
    for (commodity, count) in goods.iter() {
        counts[commodity.ware().index().min(2)] += real(count);
    }
    counts
}

impl Outlook<'_> {
    fn owned_part(&self) -> f32 {
        real(self.position[self.seat].shares) / real(self.parts.stock.shares)
    }

    fn write_seat(&self, part: &mut Part<'_>) {
        let Self { parts, position, seat, .. } = *self;
        let progress = progress(parts, position, seat);
        part.stake(seat, 0.5);
        part.number(2.0 * progress);
        part.curve(progress, &PROGRESS);
        part.number(self.final_value() * self.owned_part() / dollars(position.target));
        part.one_of(position[seat].shares as usize, 11);
        part.one_of(position.order.iter().take_while(|&&other| other != seat).count(), MOST_SEATS);
        part.flag(position.pending.contains(seat));
        part.flag(matches!(position.phase, Phase::Action { seat: acting, .. } if acting == seat));
        part.number(real(position[seat].executive) / 3.0);
    }

    fn write_business(&self, part: &mut Part<'_>) {
        let Self { parts, position, seat, .. } = *self;
        let player = &position[seat];
        let is_in = position.pending.contains(seat);
        let led = position.lots.iter().filter(|bidding| bidding.leader == Some(seat));
        let pledged: Money = led.clone().map(|bidding| bidding.price).sum();
        part.stake(seat, self.owned_part());
        part.number(dollars(position.business_value(parts, seat)) / 300.0);
        part.curve(dollars(player.cash - pledged), &[0.0, 15.0, 40.0, 70.0, 110.0, 170.0, 260.0, 400.0, 800.0]);
        part.curve(dollars(self.spare() - pledged), &[-80.0, -20.0, -1.0, 0.0, 30.0]);
        part.number(dollars(pledged) / 50.0);
        part.number(led.map(|bidding| self.limit(bidding.lot)).sum::<f32>() / 50.0);
        part.number(dollars(self.bill) / 40.0);
        part.number(self.income(&self.works()) / 150.0);
        part.number(self.ahead / 3.0);
        part.number(roughly(player.bonds.len()) / 3.0);
        part.number(real(player.bond_tokens) / 4.0);
        part.number(self.owned_part());
        part.flag(is_in);
        part.one_of(if is_in { player.executive as usize } else { 0 }, 5);
        let is_financing = is_in && matches!(position.phase, Phase::Setup | Phase::Finance);
        part.flag(is_financing && may_trade_shares(parts, position, seat));
        part.flag(is_financing && position.check_borrow(parts, seat).is_ok());
        part.number(real(player.research) / 5.0);
        part.flag(position.highway.is_some_and(|highway| highway.owner == seat));
        for tech in (0..MOST_TECHS).map(Tech::at) {
            part.flag((player.techs | player.licences).contains(tech));
        }
        let own = position.buildings_of(seat);
        for kind in Kind::ALL {
            let levels: Amount = own.clone().filter(|it| it.kind == kind).map(|it| it.level).sum();
            part.number(real(levels) / 3.0);
            part.flag(levels > 0);
        }
        let colours = position.localities().filter(|&at| own.clone().any(|it| it.kind == Kind::Mine && it.at == at));
        part.one_of(colours.count(), 4);
    }

    fn write_building(&self, building: &Building, part: &mut Part<'_>) {
        let Self { parts, position, seat, .. } = *self;
        let kind = building.kind.index();
        let is_in = position.pending.contains(seat) && matches!(position.phase, Phase::Action { .. });
        let factor = real(parts.factor(building.at));
        part.stake(seat, 0.3 * self.owned_part());
        part.one_of(kind, KINDS);
        part.number_for(kind, KINDS, real(building.level + building.extra_uses) * factor / 2.0);
        part.number_for(kind, KINDS, real(building.level - building.paid_level) * factor / 2.0);
        part.number_for(kind, KINDS, if is_in { real(position.uses_left(parts, building)) / 2.0 } else { 0.0 });
        for count in by_stage(&building.goods) {
            part.number_for(kind, KINDS, count / 4.0);
        }
        part.flag(building.at == Locality::Metro);
        part.flag(position.stopped_by(building).is_some());
        part.flag(is_in);
        part.number(if is_in { real(position[seat].executive) / 3.0 } else { 0.0 });
        part.number(self.ahead / 3.0);
        part.number(dollars(position.maintenance(parts, building) - position.rebate(parts, building)) / 10.0);
        part.number(real(building.transports.iter().map(|truck| truck.capacity).sum::<Amount>()) / 6.0);

        let mut levels = [0; KINDS];
        let mut beside = [0; KINDS];
        for other in position.buildings_of(seat).filter(|other| other.id != building.id) {
            levels[other.kind.index()] += other.level;
            beside[other.kind.index()] += other.level * Amount::from(other.at == building.at);
        }
        for other in [Kind::Mine, Kind::Refinery, Kind::Garage, Kind::Manufacturer, Kind::Office] {
            part.number(real(levels[other.index()]) / 3.0);
            part.number(real(beside[other.index()]) / 3.0);
        }
        let rivals = position.buildings.iter().filter(|it| it.owner != seat && it.at == building.at);
        part.number(real(rivals.filter(|it| it.kind == building.kind).map(|it| it.level).sum::<Amount>()) / 3.0);
        for commodity in [Commodity::resource, Commodity::material].map(|of| building.at.colour().map(of)) {
            let stock = |commodity| position.markets.iter().map(|market| market[commodity]).sum::<Amount>();
            part.number(real(commodity.map_or(0, stock)) / 10.0);
        }
    }
}
