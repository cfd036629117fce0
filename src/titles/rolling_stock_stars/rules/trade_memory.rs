//! What has been traded in this Investment phase. No rule reads it: it keeps the computers from going back and forth.

use serde::{Deserialize, Serialize};

use super::books::MOST_SEATS;
use super::moves::Move;
use crate::game::Seat;
use crate::game::kit::Set;
use crate::titles::rolling_stock_stars::components::pieces::Corp;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct TradeMemory {
    /// By seat, the corporations of which it has sold a share.
    sold: [Set<Corp, u8>; MOST_SEATS],
    /// The last action other than a pass, if it was the purchase of a share.
    just_bought: Option<(Seat, Corp)>,
}

impl TradeMemory {
    pub(super) fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub(super) const fn note_purchase(&mut self, seat: Seat, corp: Corp) {
        self.just_bought = Some((seat, corp));
    }

    pub(super) fn note_sale(&mut self, seat: Seat, corp: Corp) {
        self.sold[seat.index()].insert(corp);
        self.just_bought = None;
    }

    pub(super) const fn note_auction(&mut self) {
        self.just_bought = None;
    }

    /// Whether the move buys back what the seat has sold, or sells what it has bought when all have only passed since.
    pub fn is_reversal(&self, seat: Seat, chosen: Move) -> bool {
        match chosen {
            Move::Buy(corp) => self.sold[seat.index()].contains(corp),
            Move::Sell(corp) => self.just_bought == Some((seat, corp)),
            _ => false,
        }
    }
}
