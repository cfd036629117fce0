//! What trains, their wagons and tenders, and flips are worth.

use super::appraisal::Appraisal;
use super::{bargain, best, real};
use crate::titles::railroad_revolution::components::gains::Effect;
use crate::titles::railroad_revolution::components::pieces::{Car, TrainKind, TrainNumber, ids};
use crate::titles::railroad_revolution::rules::position::Train;

impl Appraisal<'_> {
    /// What having the train face up is worth.
    /// Early on, that comes from the gain of flipping it. Near the end, it comes from the VP for a face-up train.
    fn upright(&self, train: Train) -> f32 {
        let for_gain = self.weights.upright_base + self.weights.upright * self.later(train.gain(self.parts));
        self.future * for_gain + (1.0 - self.future) * real(self.parts.game.face_up_train_vp)
    }

    pub fn new_train(&self, kind: TrainKind) -> f32 {
        let owned = self.player.trains.iter().filter(|train| train.kind == kind).map(|_| 1.0).sum::<f32>();
        let for_gain = self.later(self.parts[kind].gain) * self.weights.train * self.future;
        real(self.parts.game.face_up_train_vp) + for_gain / (1.0 + owned / 2.0)
    }

    pub fn best_train(&self) -> f32 {
        *self.known.train.get_or_init(|| {
            let mut stocked =
                ids(&self.parts.trains).filter(|&kind: &TrainKind| self.position.trains[kind.index()] > 0);
            let Some(first): Option<TrainKind> = stocked.next() else { return 0.0 };
            best(stocked.chain([first]).map(|kind| self.new_train(kind))) + self.change(|assets| assets.trains += 1)
        })
    }

    pub fn car(&self, car: Car) -> f32 {
        if car == Car::Tender && self.position.tenders == 0 {
            return 0.0;
        }
        let has_room = |train: &Train| if car == Car::Tender { !train.tender } else { train.wagon.is_none() };
        let use_of_it = if self.player.trains.iter().any(has_room) { 1.0 } else { 0.3 };
        let counted = *self.known.car.get_or_init(|| self.change(|assets| assets.cars += 1));
        counted + self.later(self.parts.car_gain(car)) * self.weights.car * use_of_it * self.future.max(0.1)
    }

    /// What coupling the car to this train is worth.
    /// Face-up trains with large gains are best, since they are flipped soonest and most often.
    pub fn coupling(&self, car: Car, number: TrainNumber) -> f32 {
        let train = self.player.trains[number.index()];
        let readiness = if train.face_up { 1.0 } else { 0.7 };
        (self.later(train.gain(self.parts)) + self.later(self.parts.car_gain(car))) * readiness / 2.0
    }

    pub fn flip(&self, number: TrainNumber) -> Option<f32> {
        let train = self.player.trains[number.index()];
        if !train.face_up {
            return Some(self.upright(train));
        }
        // With a flip to spare, the train can be flipped face up again at once, so flipping it down costs nothing.
        let to_right = self.player.trains.iter().filter(|train| !train.face_up).count();
        let can_return = usize::from(self.player.turn.pool[Effect::Flip]) > to_right + 1;
        bargain(self.gain(train.gain(self.parts)), if can_return { 0.0 } else { self.upright(train) })
    }

    /// What `count` flips are worth.
    pub fn flips(&self, count: u8) -> f32 {
        if count == 0 {
            return 0.0;
        }
        let (one, two) = *self.known.flips.get_or_init(|| {
            let mut one = 0.0_f32;
            let mut two = 0.0_f32;
            for &train in &self.player.trains {
                let gain = self.gain(train.gain(self.parts));
                let upright = self.upright(train);
                let flipped = if train.face_up { gain - upright } else { upright };
                two = two.max(gain).max(one + flipped);
                one = one.max(flipped);
            }
            (one, two.max(one))
        });
        f32::from(count / 2) * two + f32::from(count % 2) * one
    }
}
