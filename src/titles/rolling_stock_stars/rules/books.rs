//! Who owns what: the part of a position that carries over from one phase to the next.

use std::cmp::Reverse;
use std::ops::{Index, IndexMut, Not};

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::deck::Deck;
use super::refusals::Refusal;
use crate::game::kit::{Set, index_by};
use crate::game::{Seat, Seats};
use crate::titles::rolling_stock_stars::components::money::Money;
use crate::titles::rolling_stock_stars::components::pieces::{ByCorp, Card, Companies, Company, Corp};
use crate::titles::rolling_stock_stars::components::{Components, Cost};

pub const MOST_SEATS: usize = 6;

pub type PerSeat<T> = ArrayVec<T, MOST_SEATS>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Books {
    pub turn: u32,
    /// The player order.
    pub order: PerSeat<Seat>,
    /// In seat order.
    pub players: PerSeat<Investor>,
    #[serde(default, skip_serializing_if = "ByCorp::is_empty")]
    pub corporations: ByCorp<Corporation>,
    pub foreign_investor: Investor,
    pub deck: Deck,
    /// The Closing phase asks every seat that can close a company, not only those with a reason to.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub closing_asks_all: bool,
}

/// A player or the Foreign Investor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Investor {
    pub cash: Money,
    #[serde(default, skip_serializing_if = "Set::is_none")]
    pub companies: Companies,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Corporation {
    pub card: Card,
    pub cash: Money,
    pub companies: Companies,
    /// `None` for a receiver.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub president: Option<Seat>,
    /// The players' shares, in seat order.
    pub shares: PerSeat<u8>,
    /// The players' shares and the bank's.
    pub issued: u8,
}

/// Anyone who can own a company.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holder {
    Player(Seat),
    Corporation(Corp),
    ForeignInvestor,
}

impl Corporation {
    pub fn held_by(&self, seat: Seat) -> u8 {
        self.shares[seat.index()]
    }

    pub fn bank_shares(&self) -> u8 {
        self.issued - self.shares.iter().sum::<u8>()
    }

    /// The companies that its president may sell or close. Empty for a receiver, and if only one company is left.
    pub fn disposable(&self) -> Companies {
        if self.president.is_some() && self.companies.count() > 1 { self.companies } else { Companies::NONE }
    }
}

impl Books {
    pub fn seats(&self) -> Seats {
        Seats::all(self.players.len())
    }

    /// Every seat in player order, from the one after `seat` round to `seat` itself.
    pub fn round_from(&self, seat: Seat) -> impl Iterator<Item = Seat> {
        let place = self.order.iter().position(|&other| other == seat).expect("every seat is in the player order");
        let (before, after) = self.order.split_at(place + 1);
        after.iter().chain(before).copied()
    }

    pub fn after(&self, seat: Seat) -> Seat {
        self.round_from(seat).next().unwrap_or(seat)
    }

    pub fn in_play(&self, corp: Corp) -> Result<&Corporation, Refusal> {
        self.corporations.get(corp).ok_or(Refusal::NotInPlay(corp))
    }

    /// The one of these corporations that has the highest share price.
    pub fn dearest(&self, corps: Set<Corp>) -> Option<Corp> {
        corps.iter().max_by_key(|&corp| self[corp].card)
    }

    /// The players in seat order, the corporations, and the Foreign Investor.
    pub fn holders(&self) -> impl Iterator<Item = Holder> + use<> {
        let corporations = self.corporations.corps().iter().map(Holder::Corporation);
        self.seats().iter().map(Holder::Player).chain(corporations).chain([Holder::ForeignInvestor])
    }

    pub fn cash(&self, holder: Holder) -> Money {
        match holder {
            Holder::Player(seat) => self[seat].cash,
            Holder::Corporation(corp) => self[corp].cash,
            Holder::ForeignInvestor => self.foreign_investor.cash,
        }
    }

    pub fn cash_mut(&mut self, holder: Holder) -> &mut Money {
        match holder {
            Holder::Player(seat) => &mut self[seat].cash,
            Holder::Corporation(corp) => &mut self[corp].cash,
            Holder::ForeignInvestor => &mut self.foreign_investor.cash,
        }
    }

    pub fn companies(&self, holder: Holder) -> Companies {
        match holder {
            Holder::Player(seat) => self[seat].companies,
            Holder::Corporation(corp) => self[corp].companies,
            Holder::ForeignInvestor => self.foreign_investor.companies,
        }
    }

    pub fn companies_mut(&mut self, holder: Holder) -> &mut Companies {
        match holder {
            Holder::Player(seat) => &mut self[seat].companies,
            Holder::Corporation(corp) => &mut self[corp].companies,
            Holder::ForeignInvestor => &mut self.foreign_investor.companies,
        }
    }

    pub fn owner(&self, company: Company) -> Option<Holder> {
        self.holders().find(|&holder| self.companies(holder).contains(company))
    }

    /// The seat that decides for a holder, if one does.
    pub fn controller(&self, holder: Holder) -> Option<Seat> {
        match holder {
            Holder::Player(seat) => Some(seat),
            Holder::Corporation(corp) => self[corp].president,
            Holder::ForeignInvestor => None,
        }
    }

    pub fn owned(&self) -> Companies {
        self.holders().map(|holder| self.companies(holder)).collect()
    }

    /// The companies that players own.
    pub fn private_companies(&self) -> Companies {
        self.players.iter().map(|player| player.companies).collect()
    }

    /// The companies that a seat may sell or close: its own, and all but the last of each of its corporations.
    pub fn disposable_by(&self, seat: Seat) -> Companies {
        let presided = self.corporations.values().filter(|corporation| corporation.president == Some(seat));
        self[seat].companies | presided.map(Corporation::disposable).collect()
    }

    pub fn cost(&self, parts: &Components) -> Cost {
        parts.cost(self.deck.top(parts))
    }

    pub fn cards_in_use(&self) -> Set<Card> {
        self.corporations.values().map(|corporation| corporation.card).collect()
    }

    /// The price card that the corporation reaches by moving `steps` cards up, or down if `steps` is negative.
    /// Cards in use count as steps. If the card reached is in use, the move goes on to the next free card.
    pub fn card_after(&self, parts: &Components, corp: Corp, steps: isize) -> Card {
        let along = |card: Card, by| Card::at(card.index().saturating_add_signed(by)).min(parts.top_card());
        let in_use = self.cards_in_use();
        let mut card = along(self[corp].card, steps);
        while steps != 0 && in_use.contains(card) && !parts.ends_row(card) {
            card = along(card, steps.signum());
        }
        card
    }

    /// The seat's cash, its companies at face value, and its shares at their price.
    pub fn assets(&self, parts: &Components, seat: Seat) -> [Money; 3] {
        let shares = self.corporations.values().map(|held| parts[held.card].price * held.held_by(seat));
        [self[seat].cash, self[seat].companies.iter().map(|company| parts[company].face).sum(), shares.sum()]
    }

    /// The seat's score.
    pub fn worth(&self, parts: &Components, seat: Seat) -> Money {
        self.assets(parts, seat).into_iter().sum()
    }

    /// Best first. A tie goes to the seat earlier in player order.
    pub fn ranking(&self, parts: &Components) -> PerSeat<Seat> {
        let mut ranking = self.order.clone();
        ranking.sort_by_key(|&seat| Reverse(self.worth(parts, seat)));
        ranking
    }
}

index_by! { mut Books[Seat] -> Investor = players; }

impl Index<Corp> for Books {
    type Output = Corporation;

    fn index(&self, corp: Corp) -> &Corporation {
        self.corporations.get(corp).expect("a corporation that a move names is checked to be in play")
    }
}

impl IndexMut<Corp> for Books {
    fn index_mut(&mut self, corp: Corp) -> &mut Corporation {
        self.corporations.slot(corp).as_mut().expect("a corporation that a move names is checked to be in play")
    }
}
