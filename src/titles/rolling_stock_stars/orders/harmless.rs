//! The move that commits a seat to the least.

use crate::game::Seat;
use crate::titles::rolling_stock_stars::components::Components;
use crate::titles::rolling_stock_stars::components::money::Money;
use crate::titles::rolling_stock_stars::rules::moves::Move;
use crate::titles::rolling_stock_stars::rules::position::Position;
use crate::titles::rolling_stock_stars::rules::{Closing, Phase};

/// The move that a time-out plays. The game must be waiting for `seat`.
pub fn choose(parts: &Components, position: &Position, seat: Seat) -> Move {
    let books = &position.books;
    match &position.phase {
        Phase::Acquisition(phase) => {
            let question = phase.question(parts, books).filter(|question| question.asked == seat);
            let decline = question.map(|question| Move::Decline(question.rival, question.company));
            let offer = phase.offers.iter().find(|offer| offer.to == seat);
            decline.or(offer.map(|offer| Move::Reject(offer.buyer, offer.company))).unwrap_or(Move::Done)
        }
        Phase::Closing(_) if Closing::check_solvent(parts, books, seat).is_ok() => Move::Done,
        Phase::Closing(_) => {
            let worst = books[seat].companies.iter().min_by_key(|&company| books.net_income(parts, company));
            worst.map_or(Move::Done, Move::Close)
        }
        // Cash that is kept counts as stars, so no other dividend gives a higher price.
        Phase::Dividends(phase) => Move::Dividend(phase.acting, Money::ZERO),
        Phase::Investment(_) | Phase::Issue(_) | Phase::Ipo(_) | Phase::Over => Move::Pass,
    }
}
