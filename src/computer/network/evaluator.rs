//! Asks the network about one position after another, as fast as the processor allows.

use fearless_simd::{Level, dispatch};

use super::layers::Layers;
use super::{Forecast, Network};
use crate::game::Features;

/// The positions that a search compares differ in few parts, so it keeps the last one's and works out only the rest.
pub struct Evaluator<'a> {
    network: &'a Network,
    instructions: Level,
    layers: Layers,
    last: Features,
    /// Memory for the next position's features.
    spare: Features,
}

impl<'a> Evaluator<'a> {
    pub fn new(network: &'a Network) -> Self {
        Self {
            network,
            instructions: Level::new(),
            layers: Layers::default(),
            last: Features::default(),
            spare: Features::default(),
        }
    }

    /// The forecast for the position whose features `describe` writes.
    pub fn forecast(&mut self, seats: usize, describe: impl FnOnce(&mut Features)) -> Forecast {
        self.spare.clear(seats);
        describe(&mut self.spare);
        self.take_up_spare()
    }

    fn take_up_spare(&mut self) -> Forecast {
        let Self { network, instructions, layers, last, spare } = self;
        let forecast = dispatch!(*instructions, simd => layers.forecast(simd, network, spare, Some(last)));
        std::mem::swap(last, spare);
        forecast
    }

    /// The forecast for features that are ready. `last` must be those of the call before.
    #[cfg(any(test, feature = "bench"))]
    pub fn forecast_after(&mut self, last: &Features, features: &Features) -> Forecast {
        dispatch!(self.instructions, simd => self.layers.forecast(simd, self.network, features, Some(last)))
    }

    /// Those of the last forecast.
    pub const fn features(&self) -> &Features {
        &self.last
    }
}

/// What an [`Evaluator`] is measured against: it adds up every part afresh, with only the instructions that every
/// processor has.
#[cfg(any(test, feature = "bench"))]
pub fn forecast_plainly(network: &Network) -> impl FnMut(&Features) -> Forecast {
    let mut layers = Layers::default();
    move |features| dispatch!(Level::baseline(), simd => layers.forecast(simd, network, features, None))
}
