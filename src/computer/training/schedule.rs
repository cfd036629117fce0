//! How training changes as it goes on: from copying the judgement in large steps to trusting the network in small ones.

use crate::computer::learner::Aims;

const WORTH_OF_A_WIN: f32 = 0.75;
/// By this share of the games, the network has taken over from the judgement.
const TAKE_OVER: f32 = 0.25;
/// What the judgement's doubt counts for at first, which is enough to overrule the network.
const FIRST_TRUST: f32 = 0.1;
const LAST_TRUST: f32 = 0.003;
const FIRST_NOISE: f32 = 0.04;
const LAST_NOISE: f32 = 0.004;
const FIRST_LAMBDA: f32 = 0.95;
const LAST_LAMBDA: f32 = 0.7;
const FIRST_RATE: f32 = 1e-3;
const LAST_RATE: f32 = 2e-5;

/// The numbers of one round of training.
#[derive(Clone, Copy)]
pub struct Stage {
    pub aims: Aims,
    /// The largest random error that is added to a move's merit.
    pub noise: f32,
    /// How much of a target comes from later in the game than the next moment.
    pub lambda: f32,
    /// The size of a step in the weights.
    pub rate: f32,
}

impl Stage {
    /// `done` is the share of the games that have been played.
    pub fn at(done: f32) -> Self {
        let taken_over = (done / TAKE_OVER).min(1.0);
        let fading = |first: f32, last: f32| last + (first - last) * (1.0 - taken_over) * (1.0 - taken_over);
        Self {
            aims: Aims { worth_of_a_win: WORTH_OF_A_WIN, trust: fading(FIRST_TRUST, LAST_TRUST) },
            noise: fading(FIRST_NOISE, LAST_NOISE),
            lambda: fading(FIRST_LAMBDA, LAST_LAMBDA),
            rate: LAST_RATE + (FIRST_RATE - LAST_RATE) * (1.0 - done) * (1.0 - done),
        }
    }
}
