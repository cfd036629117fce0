//! The moves that the learning computer tries beside the judgement's: every kind, at the amounts that matter.

use crate::game::Seat;
use crate::titles::rolling_stock_stars::components::Components;
use crate::titles::rolling_stock_stars::components::money::Money;
use crate::titles::rolling_stock_stars::rules::books::Books;
use crate::titles::rolling_stock_stars::rules::moves::Move;
use crate::titles::rolling_stock_stars::rules::position::Position;
use crate::titles::rolling_stock_stars::rules::{
    Acquisition, Auction, Closing, Dividends, Investment, Ipo, Payout, Phase, claim_price, issue_card, purchase,
};

/// Only a bid this close to the least is worth making just to shut out the richest rival.
const LONGEST_JUMP: Money = Money(8);

pub fn list(parts: &Components, position: &Position, seat: Seat, moves: &mut Vec<Move>) {
    let books = &position.books;
    match &position.phase {
        Phase::Investment(Investment { auction: Some(auction), .. }) => bids(books, seat, *auction, moves),
        Phase::Investment(_) => investments(parts, books, seat, moves),
        Phase::Acquisition(phase) => deals(parts, books, seat, phase, moves),
        Phase::Closing(_) => {
            moves.extend(Closing::worth_closing(parts, books, seat).iter().map(Move::Close));
            moves.extend(Closing::check_solvent(parts, books, seat).is_ok().then_some(Move::Done));
        }
        Phase::Dividends(phase) => dividends(parts, books, *phase, moves),
        Phase::Issue(phase) => {
            let survives = !issue_card(parts, books, phase.acting).is_bankrupt();
            moves.extend(survives.then_some(Move::Issue(phase.acting)));
            moves.push(Move::Pass);
        }
        Phase::Ipo(phase) => {
            for card in phase.affordable_cards(parts, books, seat).iter() {
                let charters = Ipo::free_charters(parts, books).iter();
                moves.extend(charters.map(|corp| Move::Ipo(corp, phase.acting, parts[card].price)));
            }
            moves.push(Move::Pass);
        }
        Phase::Over => {}
    }
}

/// The least bid, and the one that none of `bidders` can top.
fn amounts(
    books: &Books,
    seat: Seat,
    bidders: impl Iterator<Item = Seat>,
    least: Money,
) -> impl Iterator<Item = Money> {
    let richest = bidders.filter(|&rival| rival != seat).map(|rival| books[rival].cash).max();
    let jump = richest.filter(|&bid| least < bid && bid <= least + LONGEST_JUMP);
    let cash = books[seat].cash;
    [least].into_iter().chain(jump).filter(move |&bid| bid <= cash)
}

fn bids(books: &Books, seat: Seat, auction: Auction, moves: &mut Vec<Move>) {
    moves.extend(amounts(books, seat, auction.bidders.iter(), auction.bid + Money(1)).map(Move::Bid));
    moves.push(Move::Pass);
}

fn investments(parts: &Components, books: &Books, seat: Seat, moves: &mut Vec<Move>) {
    for company in books.deck.available.iter() {
        let bids = amounts(books, seat, books.seats().iter(), parts[company].face);
        moves.extend(bids.map(|bid| Move::Auction(company, bid)));
    }
    for (corp, corporation) in books.corporations.iter() {
        moves.extend(purchase(parts, books, seat, corp).is_ok().then_some(Move::Buy(corp)));
        moves.extend((corporation.held_by(seat) > 0).then_some(Move::Sell(corp)));
    }
    moves.push(Move::Pass);
}

/// The deals that need no other seat's consent. An offer may be rejected, but only the judgement accepts one.
fn deals(parts: &Components, books: &Books, seat: Seat, phase: &Acquisition, moves: &mut Vec<Move>) {
    let question = phase.question(parts, books);
    if let Some(question) = question.filter(|question| question.asked == seat) {
        return moves.extend(question.answers());
    }
    if let Some(offer) = phase.offers.iter().find(|offer| offer.to == seat) {
        return moves.push(Move::Reject(offer.buyer, offer.company));
    }
    if phase.offers.iter().any(|offer| offer.from == seat) {
        return;
    }
    let own = books.disposable_by(seat) & phase.for_sale(books);
    for (buyer, corporation) in books.corporations.iter().filter(|(_, it)| it.president == Some(seat)) {
        let free = phase.free_cash(parts, books, buyer);
        for company in books.foreign_investor.companies.iter().filter(|_| question.is_none()) {
            let price = claim_price(parts, buyer, company);
            moves.extend((price <= free).then_some(Move::Offer(buyer, company, price)));
        }
        for company in (own - corporation.companies).iter() {
            let (least, most) = parts[company].span.clone().into_inner();
            if least <= free {
                moves.extend([least, most.min(free)].map(|price| Move::Offer(buyer, company, price)));
            }
        }
    }
}

/// The greatest dividend that leads to each share price, and none at all.
fn dividends(parts: &Components, books: &Books, phase: Dividends, moves: &mut Vec<Move>) {
    let mut reached = None;
    for each in (0..=phase.most(parts, books).0).rev().map(Money) {
        let card = Payout::of(parts, books, phase.acting, each).card;
        if reached.replace(card) != Some(card) || each == Money::ZERO {
            moves.push(Move::Dividend(phase.acting, each));
        }
    }
}
