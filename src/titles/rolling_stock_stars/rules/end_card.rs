//! Phase 7, End card: the game may end. Otherwise an empty offering flips the card, and the next turn is the last.

use super::banker::Banker;
use super::events::{Ending, Event};
use super::{Flow, Stage};
use crate::game::Sink;

pub fn run(banker: &mut Banker<'_, impl Sink<Event>>) -> Flow {
    let parts = banker.parts;
    let books = &*banker.books;
    let at_top = books.corporations.iter().find(|(_, corporation)| corporation.card == parts.top_card());
    let ending =
        at_top.map(|(corp, _)| Ending::TopPrice(corp)).or(books.deck.end_card_flipped.then_some(Ending::EndCard));
    if let Some(ending) = ending {
        banker.announce(Stage::EndCard);
        banker.log.push(Event::Ended(ending));
        return Flow::GameEnds;
    }
    if books.deck.offering().is_empty() {
        banker.announce(Stage::EndCard);
        banker.books.deck.end_card_flipped = true;
        banker.log.push(Event::EndCardFlipped(banker.books.cost(parts)));
    }
    Flow::PhaseEnds
}
