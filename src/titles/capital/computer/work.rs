//! What using a building gains, and the steps of its work.

use super::{Outlook, Weights, best, dollars, real};
use crate::game::{Amount, Legal};
use crate::titles::capital::components::Components;
use crate::titles::capital::components::goods::Commodity;
use crate::titles::capital::components::pieces::{Colour, Kind, Ware};
use crate::titles::capital::rules::moves::Move;
use crate::titles::capital::rules::position::{Building, Position};

/// Keeps the best of the legal entries that it is given.
struct Picker<F> {
    worth: F,
    best: Option<(Move, f32)>,
}

impl<F: Fn(Move) -> f32> Extend<Legal<Move>> for Picker<F> {
    fn extend<I: IntoIterator<Item = Legal<Move>>>(&mut self, entries: I) {
        let weighed = entries.into_iter().map(|entry| (entry.first, (self.worth)(entry.first)));
        self.best = best(self.best.into_iter().chain(weighed));
    }
}

/// The next step of refining, manufacturing or fitting a garage.
pub fn step(parts: &Components, weights: &Weights, position: &Position, building: &Building) -> Move {
    let worth = |chosen| match chosen {
        Move::Refine(colour) => real(building.goods[Commodity::resource(colour)]),
        Move::Make(colours) => colours.iter().map(|colour| real(building.goods[Commodity::material(colour)])).sum(),
        Move::Capacity(number) => building.transport(number).map_or(0.0, |it| weights.truck_size - real(it.capacity)),
        Move::Truck => 0.0,
        _ => f32::MIN,
    };
    let mut picker = Picker { worth, best: None };
    position.legal(parts, building.owner, &mut picker);
    picker.best.map_or(Move::Stop, |(chosen, _)| chosen)
}

impl Outlook<'_> {
    /// What using the building now would gain, less its tax and the rebate that it would forgo.
    pub fn use_gain(&self, building: &Building) -> f32 {
        let Self { parts, position, .. } = *self;
        let output = self.mean_output(building.kind, building.at);
        let gain = match building.kind {
            Kind::Mine => output * self.kept(Ware::Resource),
            Kind::Refinery => {
                let held = position.refinable(building.id).map(|it| building.goods[Commodity::resource(it)]).max();
                output.min(real(held.unwrap_or(0))) * (self.kept(Ware::Material) - self.kept(Ware::Resource))
            }
            Kind::Manufacturer => {
                let held = Colour::ALL.map(|colour| Amount::from(building.goods[Commodity::material(colour)] > 0));
                let size = self.batch_size(building.paid_level).min(held.iter().sum());
                Commodity::product(size).map_or(0.0, |it| {
                    real(size) * (self.kept(it.ware()) - self.kept(Ware::Material)) + self.royalties(size)
                })
            }
            Kind::Station => self.trade_gain(building),
            Kind::Lab => output * self.research_point(),
            Kind::Garage | Kind::Office => 0.0,
        };
        gain - dollars(position.action_tax(building.kind) + position.rebate(parts, building))
    }
}
