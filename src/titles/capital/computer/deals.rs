//! Answering offers.

use super::{Outlook, dollars};
use crate::titles::capital::components::money::Money;
use crate::titles::capital::components::pieces::Site;
use crate::titles::capital::rules::moves::Move;
use crate::titles::capital::rules::task::{Item, Offer};

impl Outlook<'_> {
    /// The answer to an open offer, if there is one.
    pub fn answer(&self) -> Option<Move> {
        let (seller, offer) = self.position.offers().find(|(_, offer)| offer.buyer == self.seat)?;
        Some(if dollars(offer.price) < self.ceiling(offer) { Move::Accept(seller) } else { Move::Decline(seller) })
    }

    /// The price below which the offer is worth accepting. The price goes to a rival, so the seat pays only a fraction
    /// of what the item would earn. It never spends the cash that it needs for its bill.
    pub fn ceiling(&self, offer: Offer) -> f32 {
        let share = self.weights.dealing;
        let (price, upkeep) = match offer.item {
            Item::Building(id) => {
                let building = &self.position[id];
                let price = self.price_for(building, share).min(dollars(self.book_value(building)));
                (price, self.maintenance_if_bought(building))
            }
            Item::Goods { commodity, count, .. } => {
                let Some(depot) = offer.into.map(|id| self.depot(Site::Building(id))) else { return 0.0 };
                let book = self.base(commodity.ware()) / 2.0;
                let each = (0..count).map(|added| book + (self.worth_left(&depot, commodity, added) - book) * share);
                (each.sum::<f32>() / self.cash_worth, Money::ZERO)
            }
            Item::Tech(tech) => (self.tech_worth(tech) * share / self.cash_worth, Money::ZERO),
            Item::Licence(tech) | Item::Exclusive(tech) => {
                (self.effect_worth(tech) * share / self.cash_worth, Money::ZERO)
            }
            Item::Nothing => return 0.0,
        };
        // Even a seat that is short of cash accepts a free item that has no upkeep.
        let means = if upkeep > Money::ZERO { self.spare() - upkeep } else { self.spare().at_least_zero() };
        price.min(dollars(means + Money(1)))
    }
}
