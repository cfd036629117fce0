//! What the network should have said at each moment of a game: the λ-returns of temporal-difference learning.
//!
//! A moment's target is partly the forecast at the same viewer's next moment, and for the share λ that moment's own
//! target. The last target is the result. So a game teaches more than who won it.

use crate::computer::network::{Forecast, Sample};
use crate::game::{Features, Seat};

/// A position as one seat saw it.
pub struct Moment {
    pub viewer: Seat,
    pub features: Features,
    pub forecast: Forecast,
    /// What the game's experimental moves had forgone by then.
    pub forgone: Forecast,
}

/// What later experiments forgo is added back to a target, so the network learns the worth of playing on in earnest.
/// `forgone` is the whole game's.
pub fn samples(moments: Vec<Moment>, mut result: Forecast, forgone: Forecast, lambda: f32) -> Vec<Sample> {
    result.add_times(&forgone, 1.0);
    // By viewer, the next moment's return, counted as if no experiment had been made in the whole game.
    let mut returns = [result; Seat::MOST];
    let sample = |Moment { viewer, features, mut forecast, forgone }: Moment| {
        let later = std::mem::take(&mut returns[viewer.index()]);
        forecast.add_times(&forgone, 1.0);
        returns[viewer.index()].add_times(&later, lambda);
        returns[viewer.index()].add_times(&forecast, 1.0 - lambda);
        let mut target = later;
        target.add_times(&forgone, -1.0);
        Sample { features, target }
    };
    moments.into_iter().rev().map(sample).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn margin(of_the_first_seat: f32) -> Forecast {
        let mut forecast = Forecast::default();
        forecast.margins[0] = of_the_first_seat;
        forecast
    }

    /// Each moment is its viewer, its forecast and what was forgone. The targets come last moment first.
    fn targets(moments: &[(usize, f32, f32)], result: f32, forgone: f32) -> Vec<f32> {
        let moment = |&(viewer, forecast, forgone)| Moment {
            viewer: Seat::from_index(viewer),
            features: Features::default(),
            forecast: margin(forecast),
            forgone: margin(forgone),
        };
        let samples = samples(moments.iter().map(moment).collect(), margin(result), margin(forgone), 0.75);
        samples.iter().map(|sample| sample.target.margins[0]).collect()
    }

    #[test]
    fn a_target_mixes_the_same_viewers_next_forecast_with_the_result() {
        assert_eq!(targets(&[(0, 9.0, 0.0), (1, 9.0, 0.0), (0, 4.0, 0.0)], 8.0, 0.0), [8.0, 8.0, 7.0]);
    }

    #[test]
    fn only_the_moments_before_an_experiment_are_made_good_for_it() {
        assert_eq!(targets(&[(0, 5.0, 0.0), (0, 3.0, 2.0)], 3.0, 2.0), [3.0, 5.0]);
    }
}
