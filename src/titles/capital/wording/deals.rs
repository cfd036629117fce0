//! The messages of open offers.

use super::Scene;
use super::phrases::goods;
use crate::game::{Button, Deal, Seat, Seats, Text, Tone, text};
use crate::titles::capital::components::Components;
use crate::titles::capital::components::money::Money;
use crate::titles::capital::rules::events::{Event, Terms};
use crate::titles::capital::rules::moves::Move;
use crate::titles::capital::rules::task::Item;

pub fn offer_key(terms: Terms) -> String {
    format!("offer {} {} {}", terms.round, terms.seller.number(), terms.number)
}

impl Components {
    pub(super) fn proposal(&self, terms: Terms) -> Text {
        let seller = terms.seller;
        let buyer = terms.offer.buyer;
        let price = terms.offer.price;
        match terms.offer.item {
            Item::Nothing => text!("{seller} asks {buyer} for a payment of {price}"),
            _ => text!("{seller} offers {buyer} {} for {price}", self.wares_offered(terms)),
        }
    }
}

impl Scene<'_> {
    pub(super) fn deals(self) -> Vec<Deal<Move>> {
        self.position.offers().filter_map(|(seller, offer)| self.offer_as_deal(seller, offer.buyer)).collect()
    }

    fn offer_as_deal(self, seller: Seat, buyer: Seat) -> Option<Deal<Move>> {
        let mut events = Vec::new();
        self.position.clone().play(self.parts, buyer, Move::Accept(seller), &mut events).ok()?;
        let &Event::Accepted { terms, hire, .. } = events.first()? else { return None };
        let accept = text!("Accept {}", terms.offer.price);
        Some(Deal {
            key: offer_key(terms),
            terms: self.parts.proposal(terms),
            effects: self.deal_effects(terms, hire),
            asked: Seats::only(buyer),
            buttons: vec![
                (Seats::only(buyer), Button::play(accept, Tone::Yes, Move::Accept(seller))),
                (Seats::only(buyer), Button::play("Decline", Tone::No, Move::Decline(seller))),
                (Seats::only(seller), Button::play("Withdraw", Tone::Plain, Move::Withdraw)),
            ],
        })
    }

    /// What accepting would do to each side.
    pub(super) fn deal_effects(self, Terms { seller, offer, .. }: Terms, hire: Money) -> Vec<Text> {
        let parts = self.parts;
        let position = self.position;
        let buyer = offer.buyer;
        let cash =
            |seat: Seat, change| format!("{seat}: cash {} → {}", position[seat].cash, position[seat].cash + change);
        let delivery = if hire == Money::ZERO { String::new() } else { format!(", after a hire of {hire}") };
        let mut effects =
            vec![text!("{}{delivery}", cash(seller, offer.price - hire)), cash(buyer, -offer.price).into()];
        effects.extend(match offer.item {
            Item::Building(id) => {
                let building = &position[id];
                let value = position.building_value(parts, building);
                let upkeep = position.maintenance(parts, building);
                let held = goods(&building.goods);
                Some(text!("Worth {value}, maintenance {upkeep}, holding {held}. It cannot be used next round."))
            }
            Item::Goods { commodity, .. } => {
                Some(text!("Their base price is {} each.", position.base_price(parts, commodity.ware())))
            }
            Item::Tech(tech) | Item::Licence(tech) | Item::Exclusive(tech) => {
                Some(text!("{}: {}.", parts[tech].name, parts.tech_effect(tech)))
            }
            Item::Nothing => None,
        });
        if offer.item.is_property() {
            let spender = if position[seller].executive > 0 { seller } else { buyer };
            effects.push(text!("It takes an executive action that {spender} left unused."));
        }
        effects.push(text!("Afterwards neither side can trade stock or bonds this round."));
        effects
    }
}
