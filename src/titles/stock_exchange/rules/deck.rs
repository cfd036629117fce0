//! The deck: dealing it, dealing it afresh, and how its cards are written.

use arrayvec::ArrayVec;

use super::position::{Phase, Position};
use crate::game::{Chance, Draws, Quoted, Seat, Text, Viewer, text};
use crate::titles::stock_exchange::components::Components;
use crate::titles::stock_exchange::components::pieces::{Card, Hand, MOST_IN_DECK};

/// The deck less one copy of each of these cards.
fn without<'a>(parts: &Components, taken: impl IntoIterator<Item = &'a Card>) -> ArrayVec<Card, MOST_IN_DECK> {
    let mut cards: ArrayVec<Card, MOST_IN_DECK> = parts.deck.iter().copied().collect();
    for card in taken {
        if let Ok(place) = cards.binary_search(card) {
            cards.remove(place);
        }
    }
    cards
}

impl Position {
    /// Seat 1 takes a whole hand, then seat 2, and so on.
    pub(super) fn deal(&mut self, parts: &Components) {
        let top = self.stacked.remove(&self.round).unwrap_or_default();
        let mut rest = without(parts, &top);
        self.draws.shuffle(&mut rest);
        let mut cards = top.iter().chain(&rest).copied();
        let size = parts.hand_size(self.players.len());
        for player in &mut self.players {
            player.hand = cards.by_ref().take(size).collect();
        }
    }

    pub(super) fn spend(&mut self, seat: Seat, card: Card) {
        self[seat].hand.remove(card);
        self[seat].past_rights += u32::from(card == Card::Rights);
        self.played.push(card);
    }

    pub fn collect_cards(&mut self) {
        self.played.clear();
        for player in &mut self.players {
            player.past_rights = player.rights_dealt();
            player.hand = Hand::default();
        }
    }

    pub(super) fn redeal(&mut self, parts: &Components, viewer: Viewer, chance: &mut Chance) {
        self.stacked.clear();
        self.draws = Draws::afresh(chance);
        if !matches!(self.phase, Phase::Trading { .. }) {
            return;
        }
        let own = match viewer {
            Viewer::Seat(seat) => self[seat].hand.cards(),
            Viewer::Public => &[],
        };
        let mut unseen = without(parts, own.iter().chain(&self.played));
        chance.shuffle(&mut unseen);
        let mut cards = unseen.iter().copied();
        for seat in self.seats().iter().filter(|&seat| viewer != Viewer::Seat(seat)) {
            self[seat].hand = cards.by_ref().take(self[seat].hand.cards().len()).collect();
        }
    }
}

/// A card as a record's header and the replay JSON write it, such as `FIZ+150`.
pub fn print(parts: &Components, card: Card) -> String {
    match card {
        Card::Tip(company, change) => format!("{}{:+}", parts[company], change.0),
        Card::Currency(pounds) => format!("currency{pounds:+}"),
        Card::Loan => "loan".into(),
        Card::Rights => "rights".into(),
        Card::Debenture => "debenture".into(),
        Card::Suspend => "suspend".into(),
    }
}

/// The top cards that a header gives for one round.
pub fn read(parts: &Components, written: &str) -> Result<Vec<Card>, Text> {
    let known: Vec<String> = parts.deck.iter().map(|&card| print(parts, card)).collect();
    let mut cards = Vec::new();
    for word in written.split_whitespace() {
        let place = known.iter().position(|name| name.eq_ignore_ascii_case(word)).ok_or_else(|| {
            text!("There is no card {}. Cards are written as FIZ+150, currency-2000 or loan.", Quoted(word))
        })?;
        let card = parts.deck[place];
        cards.push(card);
        let copies = parts.copies(card);
        if cards.iter().filter(|&&listed| listed == card).count() > copies {
            return Err(text!("The deck has only {copies} of {}.", known[place]));
        }
    }
    Ok(cards)
}
