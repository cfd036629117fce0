//! A position as the network sees it: each seat's company, its trains, its milestones and its Performance tiles.

use super::appraisal::Appraisal;
use super::real;
use super::weights::Weights;
use crate::game::{Features, Part, roughly};
use crate::titles::railroad_revolution::components::Components;
use crate::titles::railroad_revolution::components::gains::Effect;
use crate::titles::railroad_revolution::components::pieces::{
    City, Colour, MOST_LISTED, MOST_SEATS, Piece, Section, Slot, Tile, ids,
};
use crate::titles::railroad_revolution::rules::position::{Goal, Phase, Position, Reward, Train};

/// The kinds of part.
const COMPANY: u16 = 1;
const NETWORK: u16 = 2;
const TRAIN: u16 = 3;
const MILESTONE: u16 = 4;
const TILE: u16 = 5;

const TURNS: [f32; 7] = [0.0, 1.0, 2.0, 4.0, 7.0, 11.0, 20.0];

pub fn describe(parts: &Components, weights: &Weights, position: &Position, features: &mut Features) {
    let mut common = features.common();
    common.one_of(position.players.len(), MOST_SEATS + 1);
    common.curve(position.round.into(), &[0.0, 1.0, 4.0, 8.0, 12.0, 16.0, 22.0]);
    common.flag(position.last_round.is_some());
    let nearest = position.players.iter().map(|player| player.pieces_before_logo(parts)).min().unwrap_or_default();
    common.curve(nearest.into(), &TURNS);
    for seat in position.seats().iter() {
        let appraisal = Appraisal::new(parts, weights, position, seat);
        let player = appraisal.player;
        appraisal.write_company(&mut features.part(COMPANY));
        appraisal.write_network(&mut features.part(NETWORK));
        for &train in &player.trains {
            appraisal.write_train(train, &mut features.part(TRAIN));
        }
        for &goal in &player.milestones {
            appraisal.write_milestone(goal, &mut features.part(MILESTONE));
        }
        for slot in ids::<Slot, _>(&parts.slots) {
            if let Some(tile) = player.tile_in(slot) {
                appraisal.write_tile(slot, tile, &mut features.part(TILE));
            }
        }
    }
}

impl Appraisal<'_> {
    /// Begins a part of the seat's. Every such part is judged in the light of the turns that the seat has left.
    fn write_stake(&self, size: f32, part: &mut Part<'_>) {
        let is_to_move = self.position.active == self.seat || self.position.phase == Phase::Draft;
        part.stake(self.seat, size);
        part.curve(self.turns + f32::from(is_to_move), &TURNS);
    }

    fn write_company(&self, part: &mut Part<'_>) {
        let Self { parts, position, player, seat, assets, .. } = *self;
        let score = position.score(parts, seat);
        let seats = position.players.len();
        self.write_stake(1.0, part);
        part.number(self.prospect() / 80.0);
        part.number(real(score.total()) / 80.0);
        part.one_of((seat.index() + seats - position.active.index()) % seats, MOST_SEATS);
        part.one_of(seat.index(), MOST_SEATS);
        part.curve(real(player.funds(parts)), &[0.0, 200.0, 400.0, 700.0, 1100.0, 1800.0, 3000.0]);
        part.curve(real(player.shares), &[0.0, 1.0, 3.0, 8.0]);
        part.curve(player.step.into(), &[0.0, 2.0, 4.0, 6.0, 8.0, 10.0, 12.0, 14.0, 16.0, 20.0]);
        part.one_of(self.spare_workers().into(), 5);
        part.number(f32::from(player.supply.total()) / 4.0);
        for colour in Colour::ALL {
            part.number(f32::from(self.owned(colour)) / 2.0);
            part.flag(player.supply[colour] > 0);
        }
        for piece in Piece::ALL {
            part.curve(player.left(piece).into(), &[0.0, 2.0, 6.0, 12.0, 20.0]);
            part.flag(player.reward(piece) == Reward::Held);
        }
        part.number(f32::from(player.pieces_before_logo(parts)) / 10.0);
        part.number(real(assets.trains) / 3.0);
        part.number(roughly(player.trains.iter().filter(|train| train.face_up).count()) / 3.0);
        part.number(real(assets.cars) / 3.0);
        part.number(real(assets.milestones) / 3.0);
        part.number(roughly(player.milestones.len()));
        part.number(roughly(player.extension.iter().flatten().count()) / 3.0);
    }

    /// The seat's cities and offices.
    fn write_network(&self, part: &mut Part<'_>) {
        let Self { parts, position, player, seat, assets, .. } = *self;
        self.write_stake(0.5, part);
        for city in (0..MOST_LISTED).map(City::at) {
            let is_open = assets.connected.contains(city) && !player.stations.contains(city);
            part.flag(is_open);
            part.flag(is_open && position.first_station_is_free(parts, city));
            part.flag(player.stations.contains(city));
        }
        for section in (0..MOST_LISTED).map(Section::at) {
            part.flag(player.offices.contains(section));
        }
        part.number(real(position.score(parts, seat).links) / 20.0);
        part.number(real(assets.rails) / 6.0);
        part.number(real(assets.terrain) / 6.0);
        part.number(real(player.funds(parts)) / 800.0);
        part.number(f32::from(player.left(Piece::Building)) / 6.0);
    }

    fn write_train(&self, train: Train, part: &mut Part<'_>) {
        let gain = train.gain(self.parts);
        self.write_stake(0.2, part);
        part.flag(train.face_up);
        part.flag(train.wagon.is_some());
        part.flag(train.tender);
        part.number_for(train.face_up.into(), 2, self.later(gain) / 15.0);
        part.number(real(self.in_dollars(gain.money, gain.shares)) / 400.0);
        part.number(gain.workers.total().into());
        for effect in Effect::ALL {
            part.number(f32::from(gain.pool[effect]) / 2.0);
        }
        part.number(real(self.assets.trains) / 3.0);
    }

    fn write_milestone(&self, goal: Goal, part: &mut Part<'_>) {
        let face = &self.parts[goal.milestone];
        self.write_stake(0.3, part);
        part.one_of(face.stack.index(), 5);
        part.one_of(goal.milestone.index(), 64);
        part.number(self.goal(&self.assets, goal) / 15.0);
        part.number(real(face.vp) / 20.0);
        let missing = face.needs.iter().map(|need| need.min.saturating_sub(self.assets.count(self.parts, &need.count)));
        part.curve(real(missing.sum()), &[0.0, 1.0, 2.0, 4.0, 8.0]);
        part.one_of(self.open_places(goal).count(), 3);
        let lacking = self.open_places(goal).filter(|place| place.colour().is_some_and(|it| self.owned(it) == 0));
        part.number(roughly(lacking.count()));
        part.number(f32::from(self.spare_workers()) / 2.0);
    }

    fn write_tile(&self, slot: Slot, tile: Tile, part: &mut Part<'_>) {
        let parts = self.parts;
        let row = parts[slot].row;
        self.write_stake(0.2, part);
        part.one_of(tile.index(), 40);
        part.number_for(row, 4, 1.0);
        part.number_for(row, 4, self.tile(&self.assets, tile) / 8.0);
        part.flag(parts[slot].above.is_some_and(|above| self.player.tile_in(above).is_none()));
        part.number(real(self.player.funds(parts)) / 800.0);
    }
}
