//! Whether a player can still carry out the compulsory main action.

use super::position::{Main, Player};
use super::refusals::Refusal;
use crate::titles::railroad_revolution::components::Components;
use crate::titles::railroad_revolution::components::gains::{Effect, Gain};
use crate::titles::railroad_revolution::components::pieces::{Action, Piece, Set, Space, ids};

impl Player {
    pub(super) fn can_finish(&self, parts: &Components, action: Action) -> Result<(), Refusal> {
        let piece = if action == Action::Railroad { Piece::Rail } else { Piece::Building };
        let has_piece =
            if action == Action::Trade { self.trade_section(parts).is_some() } else { self.left(piece) > 0 };
        if !has_piece {
            return Err(Refusal::NoPieceFor(action, piece));
        }
        let funds = self.funds(parts) + self.foreseen_flip(parts);
        let cheapest = match action {
            Action::Station => {
                let sites = self.connected(parts).iter().filter(|&city| !self.stations.contains(city));
                sites.map(|city| self.station_cost(parts, city)).min()
            }
            Action::Railroad => {
                let fee = self.railroad_fee(parts);
                let terrain = self.terrain_for(parts, self.rails, self.rails_due(parts), funds.saturating_sub(fee));
                terrain.map(|terrain| fee + terrain)
            }
            Action::Telegraph => ids(&parts.sections).any(|section| !self.offices.contains(section)).then_some(0),
            Action::Trade => Some(0),
        };
        let needs = cheapest.ok_or(Refusal::NoTargetFor(action))?;
        if needs <= funds { Ok(()) } else { Err(Refusal::NoFundsFor { action, funds, needs }) }
    }

    /// The terrain cost of laying `count` more rails. Returns the first total found within `budget`, or else the
    /// lowest. `None` if there is no room for that many rails.
    fn terrain_for(&self, parts: &Components, rails: Set<Space>, count: u8, budget: u32) -> Option<u32> {
        if count == 0 {
            return Some(0);
        }
        let mut least = None;
        for way in parts.extensions(rails) {
            let cost = parts.terrain_cost(self.ability(parts), way.space);
            let after = rails.with(way.space);
            let total = self.terrain_for(parts, after, count - 1, budget.saturating_sub(cost)).map(|rest| cost + rest);
            least = least.into_iter().chain(total).min();
            if least.is_some_and(|least| least <= budget) {
                break;
            }
        }
        least
    }

    /// The most that flipping one train could add to the player's funds.
    /// It is 0 once the main action has begun, because no flip is allowed between two rails.
    fn foreseen_flip(&self, parts: &Components) -> u32 {
        let worth = |money, shares| money + shares * parts.game.share_price;
        let offers = self.turn.offers.iter().map(|&(_, offer)| offer);
        let price = offers
            .filter(|offer| offer.gain.pool[Effect::Flip] > 0 && self.can_pay(parts, offer.pay).is_ok())
            .map(|offer| worth(offer.pay.money, offer.pay.shares))
            .chain((self.turn.pool[Effect::Flip] > 0).then_some(0))
            .min();
        let Some(price) = price.filter(|_| self.turn.main == Main::Due) else { return 0 };
        let gains = self.trains.iter().filter(|train| train.face_up).map(|train| train.gain(parts));
        gains.map(|gain: Gain| worth(gain.money, gain.shares).saturating_sub(price)).max().unwrap_or(0)
    }
}
