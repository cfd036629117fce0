//! Meeting a bill that the cash does not cover: by a sale if one can be made, else by the cheapest foreclosure.

use super::{Choices, Outlook, dollars};
use crate::game::Weighed;
use crate::titles::capital::rules::moves::Move;

impl Outlook<'_> {
    pub fn weigh_shortfall(&self, choices: &mut Choices) {
        let Self { parts, position, seat, .. } = *self;
        let start = choices.len();
        self.each_haul(|chosen, _, worth| choices.push(Weighed { chosen, worth }));
        if choices.len() > start {
            return;
        }
        let short = -dollars(self.spare());
        choices.extend(position.buildings_of(seat).map(|building| {
            let proceeds = position.foreclosure_price(parts, building);
            let upkeep = position.maintenance(parts, building);
            let earned = (self.yield_of(building, true) - dollars(upkeep)) * self.ahead;
            let loss = dollars(self.book_value(building) - proceeds) + earned;
            // If the building covers only part of the shortfall, scale its loss up to the whole shortfall.
            let raised = dollars(proceeds + upkeep - position.rebate(parts, building)).max(1.0);
            Weighed { chosen: Move::Foreclose(building.id), worth: -loss * (short / raised).max(1.0) }
        }));
    }
}
