//! The order for one auction: a secret maximum for any of its lots, and whether to pass the others.

use serde::{Deserialize, Serialize};

use super::Order;
use crate::game::{
    Amount, Amounts, Button, ORDER_MARK, Obeying, Orderable, Path, Preview, Seat, Tap, Text, Tone, capitalised, listed,
    text,
};
use crate::titles::capital::components::Components;
use crate::titles::capital::components::money::Money;
use crate::titles::capital::components::pieces::Lot;
use crate::titles::capital::rules::moves::Move;
use crate::titles::capital::rules::position::{Bidding, Phase, Position};

const BID: &str = "Bid for me up to";
/// The maximums that get a button, as dollars above the next bid.
const MARGINS: [Amount; 6] = [0, 5, 10, 20, 30, 50];
/// The most lots that a maximum can be chosen for at a time: what one menu holds.
const MOST_LOTS: usize = 25;

/// Identifies one auction, so that an old button or an undo cannot apply an order to a different auction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Auction {
    round: Amount,
    first_lot: Lot,
}

impl Auction {
    pub(super) fn of(position: &Position) -> Option<Self> {
        let Phase::Auction { .. } = position.phase else { return None };
        Some(Self { round: position.round, first_lot: position.lots.first()?.lot })
    }

    fn pass_path(self, parts: &Components) -> Path {
        format!("{ORDER_MARK}pass{}-{}", self.round, self.first_lot.print(parts))
    }

    /// The panel path for setting a maximum. The player chooses the lot with the next tap.
    fn maximum_path(self) -> Path {
        format!("{ORDER_MARK}max{}", self.round)
    }
}

/// A seat's order for one auction. It holds both the maximums and whether to pass the other lots.
/// As two orders, an auto-pass that was given first could pass a lot that also has a maximum.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Proxy {
    auction: Auction,
    /// The maximum for each lot, in the order given. Earlier lots are bid on first, so they get the cash first.
    maximums: Vec<(Lot, Money)>,
    passes_the_rest: bool,
}

fn pass_label(position: &Position) -> &'static str {
    if position.lots.len() > 1 { "Auto-pass every lot" } else { "Auto-pass this lot" }
}

/// The most that the seat could bid, if it led nothing else.
fn reach(position: &Position, seat: Seat, bidding: &Bidding) -> Money {
    bidding.cap.unwrap_or(position[seat].cash)
}

/// The lots that the seat leads or has yet to answer.
fn open_to(position: &Position, seat: Seat) -> impl Iterator<Item = &Bidding> {
    let takes_part = position.order.contains(&seat);
    position.lots.iter().filter(move |bidding| takes_part && !bidding.passed.contains(seat))
}

impl Proxy {
    pub(super) fn buttons(parts: &Components, position: &Position) -> Vec<Button> {
        let Some(auction) = Auction::of(position) else { return Vec::new() };
        let label = text!("{BID}…");
        let path = auction.maximum_path();
        let maximum = match &position.lots[..] {
            [only] => Button::typed(label, format!("{path} {}", only.lot.print(parts))),
            _ => Button::open(label, Tone::Plain, path),
        };
        vec![Button::play(pass_label(position), Tone::Plain, auction.pass_path(parts)), maximum]
    }

    /// The choices to offer the seat. Each choice extends the order that the seat already holds.
    pub(super) fn orderable(
        parts: &Components,
        position: &Position,
        seat: Seat,
        held: Option<&Self>,
    ) -> Vec<Orderable<Order>> {
        let auction = Auction::of(position).filter(|_| open_to(position, seat).next().is_some());
        let Some(auction) = auction else { return Vec::new() };
        let held = held.filter(|held| held.auction == auction).cloned();
        let held = held.unwrap_or(Self { auction, maximums: Vec::new(), passes_the_rest: false });
        let pass = Order::Proxy(Self { passes_the_rest: true, ..held.clone() }).at_one_tap(
            auction.pass_path(parts),
            pass_label(position),
            "passes every lot of this auction for which you have set no maximum",
            "Any bid that you lead stands. If you are outbid, this passes again.",
        );
        let maximums =
            open_to(position, seat).take(MOST_LOTS).map(|bidding| held.raising(parts, position, seat, bidding));
        [pass].into_iter().chain(maximums).collect()
    }

    /// The choice that sets a maximum for this lot.
    /// The lot goes last in `maximums`, where `limited` fills in the amount.
    fn raising(&self, parts: &Components, position: &Position, seat: Seat, bidding: &Bidding) -> Orderable<Order> {
        let lot = bidding.lot;
        let name = parts.lot_name(position, bidding.lot);
        let least = bidding.least_bid();
        let mut order = self.clone();
        order.maximums.retain(|&(other, _)| other != lot);
        order.maximums.push((lot, least));

        let most = reach(position, seat, bidding).max(least).amount();
        let suggested = MARGINS.iter().map(|margin| least.amount() + margin).filter(|&limit| limit <= most).collect();
        let amounts = Amounts { question: text!("Your maximum for {name}"), suggested };
        let standing = match self.maximum(lot) {
            Some(maximum) => text!("next bid {least}; your maximum is {maximum}"),
            None => text!("next bid {least}"),
        };
        let which = Tap {
            key: lot.print(parts),
            question: "For which lot?".into(),
            label: capitalised(&name).into(),
            detail: standing,
        };
        Orderable {
            taps: vec![Tap { key: self.auction.maximum_path(), label: BID.into(), ..Tap::default() }, which],
            order: Order::Proxy(order),
            limits: Some((least.amount(), most, amounts)),
            label: BID.into(),
            preview: Preview {
                summary: "bids the least it can, up to your secret maximum".into(),
                ..Preview::default()
            },
            then: Path::new(),
        }
    }

    pub(super) fn limited(
        parts: &Components,
        position: &Position,
        seat: Seat,
        mut choice: Orderable<Order>,
        limit: Money,
    ) -> Result<Orderable<Order>, Text> {
        let chosen = if let Order::Proxy(order) = &mut choice.order { order.maximums.last_mut() } else { None };
        let (lot, maximum) = chosen.ok_or("This order takes no amount.")?;
        let bidding =
            open_to(position, seat).find(|bidding| bidding.lot == *lot).ok_or("That lot is closed to you.")?;
        let name = parts.lot_name(position, *lot);
        let least = bidding.least_bid();
        let reach = reach(position, seat, bidding);
        if limit < least {
            return Err(text!("The next bid for {name} is {least}, so your maximum must be at least that."));
        }
        *maximum = limit;
        let mut details = vec![text!("This bids the least it can for {name}, up to {limit}, and then passes.")];
        if limit > reach {
            details.push(text!("⚠ You cannot bid more than {reach}."));
        }
        let preview = Preview { summary: text!("passes once the next bid is more"), details, ..Preview::default() };
        Ok(Orderable { limits: None, label: text!("Up to {limit}"), preview, ..choice })
    }

    pub(super) fn describe(&self) -> Text {
        if self.maximums.is_empty() {
            return "Pass every lot of this auction".into();
        }
        let each = self.maximums.iter().map(|&(lot, maximum)| match lot {
            Lot::Building(id) => format!("{maximum} for {id}"),
            _ => format!("{maximum} in this auction"),
        });
        text!("{BID} {}{}", listed(each, "and"), if self.passes_the_rest { ", and pass any other lot" } else { "" })
    }

    fn maximum(&self, lot: Lot) -> Option<Money> {
        self.maximums.iter().find(|&&(other, _)| other == lot).map(|&(_, maximum)| maximum)
    }

    pub(super) fn has_work(&self, position: &Position) -> bool {
        Auction::of(position) == Some(self.auction)
    }

    /// Bids or passes on one lot. Cash needs no check: the rules pass any lot that the seat cannot afford.
    pub(super) fn obey(&self, position: &Position, seat: Seat) -> Obeying<Move> {
        if !self.has_work(position) {
            return Obeying::Waits;
        }
        for &(lot, maximum) in &self.maximums {
            if let Some(bid) = position.lots_to_answer(seat).find(|bidding| bidding.lot == lot).map(Bidding::least_bid)
            {
                return Obeying::PlaysRevealing(if bid <= maximum {
                    Move::Bid(lot, bid.amount())
                } else {
                    Move::PassLot(lot)
                });
            }
        }
        match position.lots_to_answer(seat).next() {
            Some(bidding) if self.passes_the_rest => Obeying::Plays(Move::PassLot(bidding.lot)),
            _ => Obeying::Waits,
        }
    }
}
