//! The computer that judges positions by a trained network.

mod coach;
mod glance;
mod reasons;
mod search;

pub use coach::{Advice, SecondGuess};
pub use glance::{Aims, Candidate, Glancer};
pub use reasons::Reason;
pub use search::Search;

use super::network::Network;
use super::parameters::LearnerSettings;

/// What that computer thinks with.
pub struct Learner<'a, W> {
    pub network: &'a Network,
    /// The weights of the judgement that the network was trained beside.
    pub weights: &'a W,
    pub settings: LearnerSettings,
}

impl<W> Clone for Learner<'_, W> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<W> Copy for Learner<'_, W> {}
