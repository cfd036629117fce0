//! Earlier states of the network, which it goes on meeting so that it does not forget how to beat them.

use crate::computer::network::Network;
use crate::game::Chance;

/// A run is cut into this many equal parts, and a state joins the league as each ends.
const PARTS: u64 = 8;
/// The state after the first part still copies the judgement, so it does not join.
const PARTS_LEFT_OUT: u64 = 1;
/// The share of games in which some seats are played by a member.
const WITH_A_MEMBER: f32 = 0.2;

#[derive(Clone, Default, PartialEq)]
pub struct League {
    members: Vec<Network>,
}

/// How many members there are once `played` of a run's `games` are over.
fn size_after(played: u32, games: u32) -> u64 {
    (u64::from(played) * PARTS / u64::from(games.max(1))).min(PARTS).saturating_sub(PARTS_LEFT_OUT)
}

impl League {
    /// Takes in the network as it is now, if a part of the run has ended.
    pub fn keep_up(&mut self, network: &Network, played: u32, games: u32) {
        while (self.members.len() as u64) < size_after(played, games) {
            self.members.push(network.clone());
        }
    }

    /// The member that takes part in a game, if any does.
    pub fn draw(&self, chance: &mut Chance) -> Option<&Network> {
        let takes_part = !self.members.is_empty() && chance.fraction() < WITH_A_MEMBER;
        takes_part.then(|| &self.members[chance.below(self.members.len())])
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        self.members.iter().flat_map(Network::to_bytes).collect()
    }

    /// Takes what [`Self::to_bytes`] wrote from the front of `bytes`.
    pub fn take_from(bytes: &mut &[u8], played: u32, games: u32) -> Option<Self> {
        let members = (0..size_after(played, games)).map(|_| Network::take_from(bytes));
        Some(Self { members: members.collect::<Option<_>>()? })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Seed;

    #[test]
    fn a_state_joins_after_each_eighth_but_the_first_and_plays_in_one_game_of_five() {
        let mut chance = Chance::new(Seed::from(1));
        let network = Network::untrained(&mut chance);
        let mut league = League::default();
        let mut after = |played| {
            league.keep_up(&network, played, 800);
            (league.members.len(), (0..1000).filter(|_| league.draw(&mut chance).is_some()).count())
        };
        assert_eq!(after(199), (0, 0));
        assert!(matches!(after(200), (1, 150..250)));
        assert!(matches!(after(799), (6, 150..250)));
    }
}
