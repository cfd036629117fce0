//! Writing an offer step by step, unseen by the others: the items, where goods go, and last the cash.

use super::events::Event;
use super::moves::Move;
use super::offer::{Handover, Item, Parcel, UnsentOffer};
use super::position::Position;
use super::refusals::{Refusal, ensure};
use super::task::Task;
use super::{Moves, Outcome};
use crate::game::{Legal, Seat, Sink};
use crate::titles::capital::components::Components;
use crate::titles::capital::components::money::Money;

/// The handover of the goods that have no destination yet, if there are any.
fn lacking_destination(maker: Seat, unsent: UnsentOffer) -> Option<Handover> {
    unsent.at_price(Money::ZERO).handovers(maker).into_iter().find(|handover| handover.parcel.needs_destination())
}

impl Position {
    pub(super) fn begin_offer(
        &mut self,
        parts: &Components,
        seat: Seat,
        to: Seat,
        log: &mut impl Sink<Event>,
    ) -> Outcome {
        self.check_may_offer(parts, seat, to)?;
        self[seat].task = Some(Task::UnsentOffer(UnsentOffer::to(to)));
        log.push(Event::EditedOffer { seat });
        Ok(())
    }

    pub(super) fn unsent_offer_moves(
        &self,
        parts: &Components,
        seat: Seat,
        unsent: UnsentOffer,
        moves: &mut impl Moves,
    ) {
        // Another seat's deal may have spoilt what is written so far.
        if let Ok(costs) = self.costs_of(parts, seat, unsent.at_price(Money::ZERO)) {
            if let Some(handover) = lacking_destination(seat, unsent) {
                moves.allow(self.destinations(parts, handover).map(Move::Into));
            } else {
                if !unsent.is_blank() {
                    let prices = self.price_range(seat, unsent.to, costs);
                    moves.extend(prices.to_ask(Move::Price));
                    moves.extend(prices.to_give(Move::Give).filter(|_| self.has_open_deals));
                }
                self.item_moves(parts, seat, unsent, moves);
            }
        }
        moves.allow([Move::Cancel]);
    }

    fn item_moves(&self, parts: &Components, seat: Seat, unsent: UnsentOffer, moves: &mut impl Moves) {
        let entries = |seller, buyer, verb: fn(Item) -> Move| {
            let items = self.offerable_items(parts, seller, buyer).into_iter();
            items.map(move |Legal { first, amounts }| Legal { first: verb(first), amounts })
        };
        if unsent.given.is_none() {
            moves.extend(entries(seat, unsent.to, Move::Item));
            moves.allow(unsent.is_blank().then_some(Move::Item(Item::Nothing)));
        }
        if unsent.wanted.is_none() && self.has_open_deals {
            moves.extend(entries(unsent.to, seat, Move::Want));
        }
    }

    pub(super) fn play_unsent_offer(
        &mut self,
        parts: &Components,
        seat: Seat,
        unsent: UnsentOffer,
        chosen: Move,
        log: &mut impl Sink<Event>,
    ) -> Outcome {
        ensure(self.has_open_deals || !matches!(chosen, Move::Want(_) | Move::Give(_)), Refusal::DealsAreSimple)?;
        let is_whole = !unsent.is_blank() && !unsent.needs_destination();
        self[seat].task = match chosen {
            Move::Cancel => None,
            Move::Price(price) if is_whole => return self.send(parts, seat, unsent.at_price(price.into()), log),
            Move::Give(sum @ 1..) if is_whole => {
                return self.send(parts, seat, unsent.at_price(-Money::from(sum)), log);
            }
            Move::Give(0) => return Err(Refusal::GivesNoCash),
            _ => Some(Task::UnsentOffer(self.extended_by(parts, seat, unsent, chosen)?)),
        };
        log.push(Event::EditedOffer { seat });
        Ok(())
    }

    /// The unsent offer after a move that adds an item or a destination to it.
    fn extended_by(
        &self,
        parts: &Components,
        seat: Seat,
        unsent: UnsentOffer,
        chosen: Move,
    ) -> Result<UnsentOffer, Refusal> {
        self.costs_of(parts, seat, unsent.at_price(Money::ZERO))?;
        let offerable = |seller, buyer, item| {
            let parcel = Parcel::of(item);
            self.check_offerable(parts, Handover { seller, buyer, parcel }).map(|()| Some(parcel))
        };
        match (chosen, lacking_destination(seat, unsent)) {
            (Move::Into(id), Some(handover)) => {
                let directed = handover.delivered_into(id);
                self.delivery_cost(parts, directed)?;
                let parcel = Some(directed.parcel);
                let is_given = handover.seller == seat;
                Ok(if is_given {
                    UnsentOffer { given: parcel, ..unsent }
                } else {
                    UnsentOffer { wanted: parcel, ..unsent }
                })
            }
            (Move::Item(item), None) if unsent.given.is_none() && (item != Item::Nothing || unsent.is_blank()) => {
                Ok(UnsentOffer { given: offerable(seat, unsent.to, item)?, ..unsent })
            }
            (Move::Want(item), None) if unsent.wanted.is_none() && item != Item::Nothing => {
                Ok(UnsentOffer { wanted: offerable(unsent.to, seat, item)?, ..unsent })
            }
            _ => Err(Refusal::Busy(Task::UnsentOffer(unsent))),
        }
    }
}
