//! The orders for one auction: to bid up to a limit, or to leave.

use serde::{Deserialize, Serialize};

use super::{Happened, Order};
use crate::game::{
    Amount, Amounts, Button, ORDER_MARK, Obeying, Orderable, Path, Preview, Review, Seat, Text, Tone, text,
};
use crate::titles::rolling_stock_stars::components::Components;
use crate::titles::rolling_stock_stars::components::money::Money;
use crate::titles::rolling_stock_stars::components::pieces::Company;
use crate::titles::rolling_stock_stars::rules::Auction;
use crate::titles::rolling_stock_stars::rules::moves::Move;
use crate::titles::rolling_stock_stars::rules::position::Position;

const BID: &str = "Bid for me up to";
const LEAVE: &str = "Leave when my turn comes";
/// The limits that get a button, as dollars above the standing bid.
const MARGINS: [Amount; 5] = [1, 2, 3, 5, 8];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Proxy {
    /// Identifies the auction, since a company is auctioned at most once in a game.
    pub company: Company,
    /// The most to bid. `None` means to leave the auction as soon as the seat is asked.
    pub limit: Option<Money>,
}

fn path(parts: &Components, verb: &str, company: Company) -> Path {
    format!("{ORDER_MARK}{verb}-{}", parts[company])
}

/// The running auction, if the seat is still in it.
fn auction_of(position: &Position, seat: Seat) -> Option<Auction> {
    position.phase.auction().filter(|auction| auction.bidders.contains(seat))
}

impl Proxy {
    pub(super) fn buttons(parts: &Components, company: Company) -> Vec<Button> {
        vec![
            Button::typed(text!("{BID}…"), path(parts, "max", company)),
            Button::play(LEAVE, Tone::Plain, path(parts, "leave", company)),
        ]
    }

    pub(super) fn orderable(parts: &Components, position: &Position, seat: Seat) -> Vec<Orderable<Order>> {
        let Some(Auction { company, bid, leader, .. }) = auction_of(position, seat) else { return Vec::new() };
        let code = &parts[company];
        let order = |limit| Order::Proxy(Self { company, limit });

        let least = bid + Money(1);
        let most = position.books[seat].cash.max(least).amount();
        let suggested = MARGINS.iter().map(|margin| bid.amount() + margin).filter(|&limit| limit <= most).collect();
        let amounts = Amounts { question: text!("The most that you would bid for {code}"), suggested };
        let summary = text!("raises by $1 up to your secret limit, then leaves");
        let raise = order(Some(least)).at_one_tap(path(parts, "max", company), BID, summary);

        let summary = if leader == seat {
            text!("your bid of {bid} stands, and you leave if you are outbid")
        } else {
            text!("you make no more bids for {code}")
        };
        let leave = order(None).at_one_tap(path(parts, "leave", company), LEAVE, summary);
        vec![Orderable { limits: Some((least.amount(), most, amounts)), ..raise }, leave]
    }

    pub(super) fn limited(
        parts: &Components,
        position: &Position,
        seat: Seat,
        choice: Orderable<Order>,
        limit: Money,
    ) -> Result<Orderable<Order>, Text> {
        let Auction { company, bid, .. } = auction_of(position, seat).ok_or("You are not in an auction.")?;
        let code = &parts[company];
        let cash = position.books[seat].cash;
        if limit <= bid {
            return Err(text!("The bid for {code} stands at {bid}, so your limit must be {} or more.", bid + Money(1)));
        }
        let reach = limit.min(cash);
        let mut details =
            vec![text!("This raises by $1 for you in the auction of {code}, up to {reach}, then leaves.")];
        if limit > cash {
            details.push(text!("⚠ Your limit of {limit} is more than the {cash} that you have."));
        }
        let summary = text!("at least {} left if you win", cash - reach);
        Ok(Orderable {
            order: Order::Proxy(Self { company, limit: Some(limit) }),
            limits: None,
            label: text!("Up to {limit}"),
            preview: Preview { summary, details, ..Preview::default() },
            ..choice
        })
    }

    pub(super) fn describe(self, parts: &Components) -> Text {
        let code = &parts[self.company];
        match self.limit {
            Some(limit) => text!("{BID} {limit} in the auction of {code}"),
            None => text!("Leave the auction of {code} when my turn comes"),
        }
    }

    fn auction(self, position: &Position, seat: Seat) -> Option<Auction> {
        auction_of(position, seat).filter(|auction| auction.company == self.company)
    }

    /// Raises by $1 up to the limit, then leaves. Cash needs no check: the rules drop a seat that cannot raise.
    pub(super) fn obey(self, position: &Position, seat: Seat) -> Obeying<Move> {
        match (self.auction(position, seat), self.limit) {
            (None, _) => Obeying::Waits,
            (Some(_), None) => Obeying::Plays(Move::Pass),
            (Some(auction), Some(limit)) if auction.bid < limit => {
                Obeying::PlaysRevealing(Move::Bid(auction.bid + Money(1)))
            }
            (Some(_), Some(_)) => Obeying::PlaysRevealing(Move::Pass),
        }
    }

    pub(super) fn review(self, owner: Seat, happened: &Happened<'_>) -> Review {
        Review { ends: self.auction(happened.after, owner).is_none(), why: None }
    }
}
