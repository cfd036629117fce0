//! The title's options, and the position that a game starts from.

use super::banker::Banker;
use super::books::{Books, Investor};
use super::deck::{self, Deck, Stack};
use super::events::Event;
use super::position::Position;
use super::{Stage, run_from};
use crate::game::{Chance, OptionKind, OptionSpec, Options, Seats, Setup, SetupError, Sink, Text, Words, text};
use crate::titles::rolling_stock_stars::components::Components;
use crate::titles::rolling_stock_stars::components::pieces::{ByCorp, Companies, Company};

pub const DECK: &str = "deck";
pub const CLOSING: &str = "closing";
const OPEN_DECK: &str = "open-deck";
const TWO_HANDED: &str = "two-handed";
const TWO_HANDED_SEATS: usize = 4;

pub const OPTIONS: &[OptionSpec] = &[
    OptionSpec { key: DECK, label: "Deck", kind: OptionKind::FixedChance },
    OptionSpec {
        key: CLOSING,
        label: "Closing",
        kind: OptionKind::OneOf(&[
            ("losses", "Ask only those with a loss or a scrapping bonus"),
            ("all", "Ask everyone who can close a company"),
        ]),
    },
    OptionSpec {
        key: OPEN_DECK,
        label: "Open deck",
        kind: OptionKind::OneOf(&[("no", "The deck's order is secret"), ("yes", "Everyone sees the deck's order")]),
    },
    OptionSpec {
        key: TWO_HANDED,
        label: "Two-handed",
        kind: OptionKind::OneOf(&[("no", "Each player has one seat"), ("yes", "Two players have two seats each")]),
    },
];

pub fn start(parts: &Components, setup: Setup<'_>, log: &mut impl Sink<Event>) -> Result<Position, SetupError> {
    let Setup { seats, options, seed, .. } = setup;
    if options.get(TWO_HANDED) == Some("yes") && seats != TWO_HANDED_SEATS {
        let cause = text!("A two-handed game has {TWO_HANDED_SEATS} seats, not {seats}.");
        return Err(SetupError { key: TWO_HANDED.into(), cause });
    }
    let facts = parts.setup(seats);
    let mut cards = match options.get(DECK) {
        Some(codes) => {
            read_deck(parts, codes, facts.offering).map_err(|cause| SetupError { key: DECK.into(), cause })?
        }
        None => deck::shuffled(parts, facts.deck.iter().copied(), Companies::NONE, &mut Chance::new(seed)),
    };
    let offering = cards.drain(..facts.offering).collect();
    let mut books = Books {
        turn: 1,
        order: Seats::all(seats).iter().collect(),
        players: (0..seats).map(|_| Investor { cash: facts.cash, companies: Companies::NONE }).collect(),
        corporations: ByCorp::default(),
        foreign_investor: Investor { cash: parts.foreign_investor.cash, companies: Companies::NONE },
        deck: Deck { cards, available: offering, open: options.get(OPEN_DECK) == Some("yes"), ..Deck::default() },
        closing_asks_all: options.get(CLOSING) == Some("all"),
    };
    log.push(Event::SetUp { cash: facts.cash, offering });
    let phase = run_from(Stage::Investment, &mut Banker { parts, books: &mut books, log });
    Ok(Position { phase, books })
}

fn read_deck(parts: &Components, codes: &str, fewest: usize) -> Result<Stack, Text> {
    let mut cards = Stack::new();
    for code in codes.split_whitespace() {
        let known = parts.companies.iter().map(|facts| facts.code.as_str());
        let company = Company::at(Words::new(code).one_of("company", known)?);
        let facts = &parts[company];
        if cards.contains(&company) {
            return Err(text!("{facts} is in the deck twice."));
        }
        if let Some(last) = cards.last().map(|&last| &parts[last]).filter(|last| last.colour > facts.colour) {
            return Err(text!(
                "{facts} is {}, so it cannot follow {last}, which is {}.",
                parts[facts.colour],
                parts[last.colour]
            ));
        }
        cards.push(company);
    }
    if cards.len() < fewest {
        return Err(text!("The deck needs at least {fewest} companies for the offering, not {}.", cards.len()));
    }
    Ok(cards)
}

/// In the two-handed game, one person holds seats 1 and 4, and the other seats 2 and 3.
pub fn seat_holders(options: &Options) -> Option<&'static [usize]> {
    (options.get(TWO_HANDED) == Some("yes")).then_some(&[0, 1, 1, 0])
}
