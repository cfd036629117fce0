//! A position as the network sees it: each seat's cash, its shares, and its place in each race for the bonuses.

use super::outlook::{Forecast, Outlook, dollars};
use crate::game::{Features, Part, Seat, roughly};
use crate::titles::acquire::components::chains::{CHAINS, Chain, Chains};
use crate::titles::acquire::components::tiles::Tiles;
use crate::titles::acquire::rules::position::{MOST_SEATS, Step};

/// The kinds of part.
const SEAT: u16 = 1;
const SHARE: u16 = 2;
const RACE: u16 = 3;

/// A stake of 1 is this many dollars.
const UNIT: f32 = 15_000.0;
const LEADS: [f32; 9] = [-8.0, -4.0, -2.0, -1.0, 0.0, 1.0, 2.0, 4.0, 8.0];

/// What all the holders of a chain care about.
struct Situation<'a> {
    chain: Chain,
    forecast: Forecast<'a>,
    /// The squares that would join it to a chain that takes it over.
    losing: Tiles,
    /// The squares that would join it to a chain that it takes over.
    winning: Tiles,
    /// The squares that would leave it one tile from a chain that takes it over.
    nearing: Tiles,
    /// The smallest chain that one tile would join it to, among those that would take it over.
    survivor: Option<Chain>,
}

/// What a seat's shares and bonuses are worth, in dollars.
#[derive(Clone, Copy, Default)]
struct Investments {
    all: f32,
    /// Each chain's, times its nearness to a takeover.
    soon_paid: f32,
}

impl Investments {
    fn add(&mut self, worth: f32, forecast: &Forecast<'_>) {
        self.all += worth;
        self.soon_paid += worth * forecast.peril;
    }
}

impl Outlook<'_> {
    pub(super) fn describe(&self, features: &mut Features) {
        let seats = self.position.seats();
        self.write_table(&mut features.common());
        let mut investments = [Investments::default(); MOST_SEATS];
        let dead = self.dead_squares();
        for chain in Chains::ALL.iter() {
            let situation = self.situation(chain, dead);
            let price = situation.forecast.price;
            let mut part = features.part(SHARE);
            for seat in seats.iter() {
                let value = f32::from(self.position[seat].shares[chain]) * price;
                part.stake(seat, value / UNIT);
                investments[seat.index()].add(value * situation.forecast.life, &situation.forecast);
            }
            self.write_chain(&situation, &mut part);
            let bonuses = self.position.bonuses(self.parts, chain);
            for seat in self.position.holders(chain).iter() {
                let bonus = if self.active.contains(chain) { dollars(bonuses[seat.index()]) } else { 0.0 };
                investments[seat.index()].add(bonus, &situation.forecast);
                self.write_race(&situation, seat, bonus, &mut features.part(RACE));
            }
        }
        for seat in seats.iter() {
            self.write_seat(seat, investments[seat.index()], dead, &mut features.part(SEAT));
        }
    }

    fn write_table(&self, part: &mut Part<'_>) {
        let Self { parts, position, .. } = *self;
        let board = &position.board;
        part.one_of(position.players.len(), MOST_SEATS + 1);
        part.curve(self.remaining, &[0.0, 0.1, 0.25, 0.45, 0.7, 1.0]);
        part.curve(roughly(board.placed().len()), &[0.0, 15.0, 30.0, 45.0, 60.0, 80.0, 108.0]);
        part.curve(self.sizes.0.into_iter().max().unwrap_or_default().into(), &[0.0, 10.0, 20.0, 32.0, 40.0, 41.0]);
        part.one_of(self.active.len(), usize::from(CHAINS) + 1);
        part.one_of(self.active.filter(|chain| !board.is_safe(parts, chain)).len(), 5);
        part.flag(matches!(position.step, Step::Buy { .. }));
        part.flag(board.allows_the_end(parts));
    }

    /// The squares between two safe chains.
    fn dead_squares(&self) -> Tiles {
        let mut beside_one = Tiles::NONE;
        let mut beside_two = Tiles::NONE;
        for chain in self.active.iter().filter(|&chain| self.sizes[chain] >= self.parts.game.safe_size) {
            beside_two |= beside_one & self.rims[chain];
            beside_one |= self.rims[chain];
        }
        beside_two
    }

    /// The squares where a tile would found a chain.
    fn founding_squares(&self) -> Tiles {
        if self.active == Chains::ALL {
            return Tiles::NONE;
        }
        let loose = self.position.board.loose;
        self.active.iter().fold(loose.neighbours() - loose, |squares, chain| squares - self.rims[chain])
    }

    fn situation(&self, chain: Chain, dead: Tiles) -> Situation<'_> {
        let Self { parts, sizes, rims, .. } = self;
        let forecast = self.forecast(chain);
        let none = Tiles::NONE;
        let mut situation = Situation { chain, forecast, losing: none, winning: none, nearing: none, survivor: None };
        let beyond = rims[chain].neighbours();
        for other in self.active.without(chain).iter() {
            if sizes[chain].min(sizes[other]) >= parts.game.safe_size {
                continue;
            }
            let bridges = (rims[chain] & rims[other]) - dead;
            if sizes[other] <= sizes[chain] {
                situation.winning |= bridges;
            }
            if sizes[other] >= sizes[chain] {
                situation.losing |= bridges;
                situation.nearing |= ((beyond & rims[other]) | (rims[chain] & rims[other].neighbours())) - dead;
                if !bridges.is_empty() && situation.survivor.is_none_or(|known| sizes[other] < sizes[known]) {
                    situation.survivor = Some(other);
                }
            }
        }
        situation.nearing = situation.nearing - situation.losing;
        situation
    }

    fn write_chain(&self, situation: &Situation<'_>, part: &mut Part<'_>) {
        let Self { parts, position, sizes, rims, .. } = self;
        let Situation { chain, ref forecast, losing, winning, nearing, survivor } = *situation;
        let hand = position[self.seat].hand;
        part.curve(sizes[chain].into(), &[0.0, 2.0, 3.0, 5.0, 7.0, 10.0, 11.0, 20.0, 30.0, 41.0]);
        part.number(forecast.price / 600.0);
        part.number(forecast.last_price / forecast.price - 1.0);
        part.number(forecast.life);
        part.number(2.0 * forecast.peril);
        part.curve(forecast.bank.into(), &[0.0, 1.0, 3.0, 8.0, 16.0, 25.0]);
        part.one_of((losing - hand).len(), 4);
        part.number(roughly(winning.len().min(3)) / 2.0);
        part.flag(winning.meets(hand));
        part.number(roughly((rims[chain] & hand).len()) / 2.0);
        part.flag(losing.meets(hand));
        part.number(if losing.meets(hand) { forecast.edge() / 10.0 } else { 0.0 });
        part.number(roughly(nearing.len().min(10)) / 5.0);
        part.number(roughly((nearing & hand).len().min(2)));
        part.number(roughly((rims[chain].neighbours() & position.board.loose).len()) / 2.0);
        let of_survivor = |figure: &dyn Fn(Chain) -> f32| survivor.map_or(0.0, figure);
        part.number(of_survivor(&|other| f32::from(position.bank(parts, other).min(8)) / 8.0));
        part.number(of_survivor(&|other| dollars(position.price(parts, other)) / forecast.price / 2.0));
        part.number(of_survivor(&|other| 1.0 / f32::from(1 + sizes[other] - sizes[chain])));
    }

    /// How many turns begin before the seat can next buy.
    fn turns_before(&self, seat: Seat) -> usize {
        self.position.round_the_table().take_while(|&other| other != seat).count()
    }

    fn write_race(&self, situation: &Situation<'_>, seat: Seat, bonus: f32, part: &mut Part<'_>) {
        let position = self.position;
        let Forecast { price, bank, .. } = situation.forecast;
        let held_by = |seat: Seat| position[seat].shares[situation.chain];
        let reach = |seat: Seat| (dollars(position[seat].cash) / price).floor().min(bank.into()).min(6.0);
        part.stake(seat, 5.0 * price / UNIT);
        self.write_chain(situation, part);
        part.curve(held_by(seat).into(), &[1.0, 3.0, 6.0, 9.0, 13.0]);
        part.number(bonus / price / 10.0);
        part.number(reach(seat) / 3.0);
        part.flag(seat == self.seat);
        part.flag(seat == self.seat && situation.losing.meets(position[seat].hand));
        part.number(dollars(position[seat].cash).min(3000.0) / 2000.0);
        part.number(situation.survivor.map_or(0.0, |survivor| f32::from(position[seat].shares[survivor]) / 8.0));
        let mut rivals = position.seats().without(seat);
        for _ in 0..2 {
            let rival = rivals.iter().max_by_key(|&rival| (held_by(rival), position[rival].cash));
            let lead = f32::from(held_by(seat)) - rival.map_or(-8.0, |rival| held_by(rival).into());
            part.curve(lead, &LEADS);
            part.flag(lead > f32::from(bank));
            part.flag(-lead > f32::from(bank));
            part.number(rival.map_or(0.0, reach) / 3.0);
            part.flag(lead + reach(seat) > 0.0);
            part.flag(lead > rival.map_or(0.0, reach));
            part.flag(rival.is_none_or(|rival| self.turns_before(seat) < self.turns_before(rival)));
            rivals = rival.map_or(rivals, |rival| rivals.without(rival));
        }
    }

    fn write_seat(&self, seat: Seat, investments: Investments, dead: Tiles, part: &mut Part<'_>) {
        let position = self.position;
        let cash = dollars(position[seat].cash);
        part.stake(seat, 0.5);
        part.number(2.0 * cash / UNIT);
        part.number(investments.all / UNIT);
        part.curve(cash, &[0.0, 400.0, 1000.0, 2000.0, 3500.0, 6000.0, 10_000.0, 20_000.0]);
        part.curve(cash + investments.soon_paid, &[0.0, 1000.0, 2500.0, 5000.0, 8000.0, 15_000.0]);
        part.one_of(self.turns_before(seat), MOST_SEATS);
        part.flag(seat == self.seat);
        let hand = position[self.seat].hand;
        let founding = self.founding_squares();
        part.number(roughly((founding - hand).len()) / 12.0);
        let own = if seat == self.seat { hand } else { Tiles::NONE };
        part.one_of((own & founding).len(), 3);
        part.flag(own.neighbours().meets(own));
        part.number(roughly((own & dead).len()) / 2.0);
    }
}
