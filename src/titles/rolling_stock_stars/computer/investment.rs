//! Investment: which company to auction, how far to bid, and which shares to trade.

use arrayvec::ArrayVec;

use super::appraisal::{Appraiser, Spending};
use super::deals::after_buying;
use super::{Shortlist, dollars, whole};
use crate::game::Seat;
use crate::titles::rolling_stock_stars::components::money::Money;
use crate::titles::rolling_stock_stars::components::pieces::{Card, Companies, Company, Corp, MOST_PIECES};
use crate::titles::rolling_stock_stars::rules::books::Corporation;
use crate::titles::rolling_stock_stars::rules::moves::Move;
use crate::titles::rolling_stock_stars::rules::{Auction, president_after, purchase};

/// The most moves that are passed to the search, in addition to `pass`.
const MOST_ACTIONS: usize = 5;
/// A bid that seems to lose more than this is not considered.
const BENEFIT_OF_DOUBT: f32 = 5.0;
/// The least gain for which a share is traded.
const TRADE_MARGIN: f32 = 0.75;
/// The worth of a move that wins the game.
const VICTORY: f32 = 1000.0;

/// A company of the offering, as one seat sees it.
#[derive(Clone, Copy)]
struct Lot {
    company: Company,
    face: Money,
    /// What the seat would gain by getting the company at face value.
    gain: f32,
}

type Lots = ArrayVec<Lot, MOST_PIECES>;

impl Appraiser<'_> {
    pub(super) fn invest(&self, seat: Seat, list: &mut Shortlist<'_>) {
        let books = self.books;
        let weights = self.weights;
        let cash = books[seat].cash;
        let lots = self.lots(seat, books.deck.available);
        for lot in lots.iter().filter(|lot| lot.face <= cash && lot.gain > -BENEFIT_OF_DOUBT) {
            let worth = if lot.gain > 0.0 { weights.opening * lot.gain } else { lot.gain };
            list.add(Move::Auction(lot.company, lot.face), worth);
            if let Some(bid) = self.jump(seat, books.order.iter().copied(), lot.face, self.limit(seat, lot, &lots)) {
                list.add(Move::Auction(lot.company, bid), worth - dollars(bid - lot.face));
            }
        }
        self.trade_shares(seat, &lots, list);
        list.keep_best(MOST_ACTIONS);
        list.add(Move::Pass, 0.0);
    }

    fn trade_shares(&self, seat: Seat, lots: &Lots, list: &mut Shortlist<'_>) {
        let parts = self.parts;
        let books = self.books;
        let weights = self.weights;
        let cash = books[seat].cash;
        let means = cash + books.assets(parts, seat)[2];
        let thrift = 1.0 + if self.calendar.has_auctions { weights.thrift } else { 0.0 };
        let purse = |cash: Money| {
            let saved = |lot: &Lot| lot.gain * dollars(cash.min(lot.face)) / dollars(lot.face.max(Money(1)));
            let saved = lots.iter().filter(|lot| lot.face <= means).map(saved).fold(0.0, f32::max);
            thrift * dollars(cash) + weights.reach * best_gain(lots.iter(), cash) + weights.saving * saved
        };
        let at_hand = purse(cash);
        for (corp, corporation) in books.corporations.iter() {
            let mut bought = purchase(parts, books, seat, corp).ok();
            let held = corporation.held_by(seat);
            if bought.take_if(|card| *card == parts.top_card()).is_some() && self.wins_by_buying(seat, corp) {
                list.add(Move::Buy(corp), VICTORY);
            }
            let sold = (held > 0).then(|| books.card_after(parts, corp, -1)).filter(|card| !card.is_bankrupt());
            if bought.is_none() && sold.is_none() {
                continue;
            }
            let edge = |it: &Corporation| self.edge(seat, it, self.appraise(corp, it));
            let before = edge(corporation) + at_hand;
            let mut consider = |chosen, card: Card, held, sum: Money| {
                let gain = edge(&self.traded(seat, corp, card, held)) + purse(cash + sum) - before;
                // Buying a share and selling it again loses the spread.
                // So a trade and its reverse cannot both pass this test.
                let spread = dollars(parts[card].price - parts[corporation.card].price).abs();
                if gain > -spread / 2.0 {
                    list.add(chosen, gain - TRADE_MARGIN);
                }
            };
            if let Some(card) = bought {
                consider(Move::Buy(corp), card, held + 1, Money::ZERO - parts[card].price);
            }
            if let Some(card) = sold {
                consider(Move::Sell(corp), card, held - 1, parts[card].price);
            }
        }
    }

    pub(super) fn bid(&self, seat: Seat, auction: Auction, list: &mut Shortlist<'_>) {
        let least = auction.bid + Money(1);
        let lots = self.lots(seat, self.books.deck.available);
        let lot = lots.iter().find(|lot| lot.company == auction.company);
        if let Some(lot) = lot.filter(|_| least <= self.books[seat].cash) {
            let limit = self.limit(seat, lot, &lots);
            if limit - dollars(least) > -BENEFIT_OF_DOUBT {
                list.add(Move::Bid(least), limit - dollars(least));
            }
            if let Some(bid) = self.jump(seat, auction.bidders.iter(), least, limit) {
                list.add(Move::Bid(bid), limit - dollars(bid));
            }
        }
        list.add(Move::Pass, 0.0);
    }

    /// The most that the seat should bid.
    fn limit(&self, seat: Seat, lot: &Lot, lots: &Lots) -> f32 {
        let cash = self.books[seat].cash;
        let others = lots.iter().filter(|other| other.company != lot.company);
        let forgone = best_gain(others.clone(), cash) - best_gain(others, cash - lot.face);
        let keenness = self.weights.keenness / (1.0 + self.weights.patience * self.calendar.later_turns()).max(1.0);
        dollars(lot.face) + keenness.min(1.0) * lot.gain - self.weights.second_best * forgone
    }

    /// A jump bid: the richest rival's cash, which no rival can top, or else just under `limit` if that is lower.
    /// It is capped by the seat's cash. `None` unless it is above `least`.
    fn jump(&self, seat: Seat, bidders: impl Iterator<Item = Seat>, least: Money, limit: f32) -> Option<Money> {
        let richest = bidders.filter(|&rival| rival != seat).map(|rival| self.books[rival].cash).max()?;
        Some(richest.min(whole(limit - 1.0)).min(self.books[seat].cash)).filter(|&bid| bid > least)
    }

    fn lots(&self, seat: Seat, companies: Companies) -> Lots {
        let lot = |company: Company| {
            let face = self.parts[company].face;
            Lot { company, face, gain: self.prize(seat, company) - dollars(face) }
        };
        companies.iter().map(lot).collect()
    }

    /// What the company is worth to the seat, if owned before the next Acquisition phase.
    /// This is the better of keeping it and selling it to one of the seat's corporations.
    pub(super) fn prize(&self, seat: Seat, company: Company) -> f32 {
        let parts = self.parts;
        let facts = &self.parts[company];
        let others = self.books[seat].companies.without(company);
        let queued = self.weights.queue * dollars(others.iter().map(|other| parts[other].face).sum());

        let mut sold = 0.0_f32;
        let mut partners = self.synergy(company, others);
        for (corp, corporation) in self.books.corporations.iter().filter(|(_, it)| it.president == Some(seat)) {
            partners = partners.max(self.synergy(company, others | corporation.companies));
            let price = (corporation.cash - whole(queued.max(0.0))).min(*facts.span.end());
            if facts.span.contains(&price) {
                let interest = |it: &Corporation| self.interest_if(seat, corp, it, Spending::NextTurn);
                let gain = interest(&after_buying(corporation, company, price)) - interest(corporation);
                sold = sold.max(self.calendar.wait * dollars(price) + gain);
            }
        }
        let promise = if self.calendar.turns > 1 { self.weights.synergy * dollars(partners) } else { 0.0 };
        sold.max(self.private(company) + promise)
    }

    /// A copy of the corporation after a trade that moves its price to `card` and leaves the seat with `held` shares.
    fn traded(&self, seat: Seat, corp: Corp, card: Card, held: u8) -> Corporation {
        let mut after = Corporation { card, ..self.books[corp].clone() };
        after.shares[seat.index()] = held;
        after.president = president_after(self.books, &after, seat);
        after
    }

    /// Whether the seat comes first if it ends the game by buying a share at the top price.
    fn wins_by_buying(&self, seat: Seat, corp: Corp) -> bool {
        // The new share is worth what it costs, so only the price rise of the existing shares counts.
        let mut ended = self.books.clone();
        ended[corp].card = self.parts.top_card();
        ended.ranking(self.parts).first() == Some(&seat)
    }
}

/// The most to be gained from one of these lots with this cash.
fn best_gain<'a>(lots: impl Iterator<Item = &'a Lot>, cash: Money) -> f32 {
    lots.filter(|lot| lot.face <= cash).map(|lot| lot.gain).fold(0.0, f32::max)
}
