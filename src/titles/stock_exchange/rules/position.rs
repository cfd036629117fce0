//! The whole state of a game, and what can be read from it.

use std::collections::BTreeMap;

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::history::OlderRounds;
use crate::game::kit::index_by;
use crate::game::{Draws, Seat, Seats};
use crate::titles::stock_exchange::components::Components;
use crate::titles::stock_exchange::components::money::{Lots, Money, Price};
use crate::titles::stock_exchange::components::pieces::{ByCompany, Card, Company, Hand, MOST_SEATS, Office};

/// A game's state. The secret parts are `stacked`, `draws`, and the hands during [`Phase::Trading`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    pub terms: Terms,
    /// From 1. Once the game is over, the last that was opened.
    pub round: u32,
    pub phase: Phase,
    pub prices: ByCompany<Price>,
    /// The prices as this round opened, after any crash.
    pub opening: ByCompany<Price>,
    pub players: ArrayVec<Player, MOST_SEATS>,
    /// The special cards that have left the hands in this round.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub played: Vec<Card>,
    /// What somebody has yet to acknowledge, oldest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub news: Vec<News>,
    /// How many news items the game has had so far.
    pub news_count: u32,
    /// The seats that have called for the end and have not taken that back.
    pub votes: Seats,
    /// The round of the last windfall tax.
    pub last_levy: Option<u32>,
    /// Whether the windfall tax is rolled for with its `escalated_chance`.
    pub tax_looms: bool,
    /// The closing prices of each of the latest rounds whose tips were applied.
    pub history: Vec<ByCompany<Price>>,
    /// A summary of the rounds before those in `history`. Only a very long game has one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub older: Option<Box<OlderRounds>>,
    /// The rounds that opened with a crash, back to the first of `history`.
    pub crashes: Vec<u32>,
    /// The company events so far. A very long game keeps only the latest of each company.
    pub incidents: Vec<Incident>,
    /// The top cards that the header fixes for rounds to come.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub stacked: BTreeMap<u32, Vec<Card>>,
    pub draws: Draws,
}

/// What the options have settled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    pub host: Seat,
    /// The round after which the game ends by itself.
    pub rounds: Option<u32>,
    pub anyone_ends: bool,
    /// News tells a company event's percentage.
    pub shows_percentages: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// `period` counts from 1. A computer also imagines a period after the last, in which nobody moves.
    Trading {
        period: u8,
        seat: Seat,
    },
    /// The hands are revealed, and this seat is asked about a Share Suspend card.
    Suspending {
        seat: Seat,
    },
    Over,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    /// For a computer, its place among [`Components::computers`].
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub computer: Option<u8>,
    pub cash: Money,
    pub debt: Money,
    pub holdings: ByCompany<Lots>,
    pub hand: Hand,
    /// Net wealth as this round opened.
    pub opening_wealth: Money,
    /// The holdings as this round opened. Only the computers read them, to guess at the hand.
    #[serde(default)]
    pub opening_holdings: ByCompany<Lots>,
    /// What perfect play would have gained in the rounds that have closed.
    pub maximum: Money,
    /// The Rights Issue cards that it was dealt and no longer holds.
    pub past_rights: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct News {
    /// From 1, through the whole game.
    pub number: u32,
    pub story: Story,
    pub unread: Seats,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Story {
    Boardroom { seat: Seat, company: Company, office: Office },
    Incident(Incident),
}

/// A company event.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Incident {
    pub round: u32,
    pub company: Company,
    /// Its place among [`Components::events`].
    pub entry: usize,
    pub from: Price,
    pub to: Price,
}

impl Player {
    /// The Rights Issue cards that it has been dealt in the whole game, played or not.
    pub fn rights_dealt(&self) -> u32 {
        self.past_rights + self.hand.cards().iter().map(|&card| u32::from(card == Card::Rights)).sum::<u32>()
    }

    /// The companies in which it has shares.
    pub fn held(&self) -> impl Iterator<Item = (Company, Lots)> {
        Company::all().map(|company| (company, self.holdings[company])).filter(|&(_, lots)| lots > Lots::ZERO)
    }
}

impl Position {
    pub fn seats(&self) -> Seats {
        Seats::all(self.players.len())
    }

    /// The seats that no computer holds.
    pub fn people(&self) -> Seats {
        self.seats().iter().filter(|&seat| self[seat].computer.is_none()).collect()
    }

    /// Who goes first in each period of this round.
    pub fn leader(&self) -> Seat {
        Seat::from_index((self.round as usize - 1) % self.players.len())
    }

    /// The next seat round the table.
    pub fn after(&self, seat: Seat) -> Seat {
        Seat::from_index(seat.number() % self.players.len())
    }

    /// The seats in this round's order of play.
    pub fn rotation(&self) -> impl Iterator<Item = Seat> + use<> {
        let first = self.leader().index();
        let count = self.players.len();
        (0..count).map(move |step| Seat::from_index((first + step) % count))
    }

    /// The seat on turn, or the one asked about a Share Suspend.
    pub fn acting(&self) -> Option<Seat> {
        match self.phase {
            Phase::Trading { seat, .. } | Phase::Suspending { seat } => Some(seat),
            Phase::Over => None,
        }
    }

    pub fn period(&self) -> Option<u8> {
        match self.phase {
            Phase::Trading { period, .. } => Some(period),
            _ => None,
        }
    }

    /// How many turns the seat has taken in this round. It is 0 once the hands are revealed.
    pub fn turns_taken(&self, seat: Seat) -> u8 {
        let mut have_moved = self.rotation().take_while(|&other| Some(other) != self.acting());
        self.period().map_or(0, |period| period - 1 + u8::from(have_moved.any(|other| other == seat)))
    }

    /// "Round 3 of 10 · Period 2".
    pub fn stage(&self) -> String {
        let of = self.terms.rounds.map(|rounds| format!(" of {rounds}")).unwrap_or_default();
        match self.phase {
            Phase::Trading { period, .. } => format!("Round {}{of} · Period {period}", self.round),
            Phase::Suspending { .. } => format!("Round {}{of} · Share Suspend", self.round),
            Phase::Over => format!("Round {} · Final settlement", self.round),
        }
    }

    pub fn is_bankrupt(&self, company: Company) -> bool {
        self.prices[company] == Price::ZERO
    }

    /// The shares that no player holds.
    pub fn pool(&self, parts: &Components, company: Company) -> Lots {
        parts.shares.per_company - self.players.iter().map(|player| player.holdings[company]).sum()
    }

    pub fn office(&self, parts: &Components, seat: Seat, company: Company) -> Option<Office> {
        parts.office(self[seat].holdings[company])
    }

    /// A company's Chairmen and Directors, in seat order.
    pub fn board_seats(&self, parts: &Components, company: Company) -> impl Iterator<Item = (Seat, Office)> {
        self.seats().iter().filter_map(move |seat| Some((seat, self.office(parts, seat, company)?)))
    }

    pub fn is_chaired(&self, parts: &Components, company: Company) -> bool {
        self.players.iter().any(|player| player.holdings[company] >= parts.shares.chairman)
    }

    pub fn share_value(&self, seat: Seat) -> Money {
        Company::all().map(|company| self.prices[company] * self[seat].holdings[company]).sum()
    }

    /// Cash and shares less debt: the leaderboard's figure.
    pub fn net_wealth(&self, seat: Seat) -> Money {
        self[seat].cash + self.share_value(seat) - self[seat].debt
    }

    /// What it would take to settle the seat's loans if the game ended now.
    pub fn settlement(&self, parts: &Components, seat: Seat) -> Money {
        self[seat].debt.with_interest(parts.loan.interest_percent)
    }

    /// Net wealth after that settlement: the score.
    pub fn final_wealth(&self, parts: &Components, seat: Seat) -> Money {
        self[seat].cash + self.share_value(seat) - self.settlement(parts, seat)
    }

    pub fn unread(&self, seat: Seat) -> impl Iterator<Item = &News> {
        self.news.iter().filter(move |news| news.unread.contains(seat))
    }

    pub fn has_unread(&self, seat: Seat) -> bool {
        self.unread(seat).next().is_some()
    }
}

index_by! { mut Position[Seat] -> Player = players; }
