//! The title's options, and the position that a game starts from.

use std::collections::BTreeMap;

use arrayvec::ArrayVec;

use super::deck;
use super::events::Event;
use super::position::{Phase, Player, Position, Terms};
use crate::game::{
    Draws, OptionKind, OptionSpec, Options, Quoted, Seat, Seats, Setup, SetupError, Sink, Text, listed, text,
};
use crate::titles::stock_exchange::components::pieces::{Card, MOST_SEATS};
use crate::titles::stock_exchange::components::{COMPUTERS, Components};

const ROUNDS: &str = "rounds";
const ENDING: &str = "ending";
const PERCENTAGES: &str = "percentages";
const DECK: &str = "deck";
const CHANCE: &str = "chance";
const COMPUTER_SEATS: &str = "computers";
const HOST: &str = "host";

pub const OPTIONS: &[OptionSpec] = &[
    OptionSpec { key: ROUNDS, label: "Rounds", kind: OptionKind::Number { least: 1, most: 1000, usual: &[10, 4, 15] } },
    OptionSpec {
        key: ENDING,
        label: "Ending",
        kind: OptionKind::OneOf(&[
            ("vote", "The host ends the game, or all the others do by vote"),
            ("anyone", "Any player may end the game"),
        ]),
    },
    OptionSpec {
        key: PERCENTAGES,
        label: "Event percentages",
        kind: OptionKind::Display(&[
            ("shown", "News gives a company event's percentage"),
            ("hidden", "News says only up or down"),
        ]),
    },
    OptionSpec { key: DECK, label: "Deck", kind: OptionKind::FixedChances },
    OptionSpec { key: CHANCE, label: "Chance", kind: OptionKind::FixedChance },
    OptionSpec { key: COMPUTER_SEATS, label: "Computers", kind: OptionKind::Computers },
    OptionSpec { key: HOST, label: "Host", kind: OptionKind::Host },
];

fn at(key: &str) -> impl Fn(Text) -> SetupError {
    move |cause| SetupError { key: key.to_owned().into(), cause }
}

pub fn shows_percentages(options: &Options) -> bool {
    options.get(PERCENTAGES) != Some("hidden")
}

pub fn start(parts: &Components, setup: Setup<'_>, log: &mut impl Sink<Event>) -> Result<Position, SetupError> {
    let options = setup.options;
    let players = seat_players(parts, setup).map_err(at(COMPUTER_SEATS))?;
    let terms = Terms {
        host: find_host(&players, options)?,
        rounds: options.get(ROUNDS).and_then(|rounds| rounds.parse().ok()),
        anyone_ends: options.get(ENDING) == Some("anyone"),
        shows_percentages: shows_percentages(options),
    };
    let mut position = Position {
        terms,
        round: 0,
        phase: Phase::Over,
        prices: parts.start_prices(),
        opening: parts.start_prices(),
        players,
        played: Vec::new(),
        news: Vec::new(),
        news_count: 0,
        votes: Seats::NONE,
        last_levy: None,
        tax_looms: false,
        history: Vec::new(),
        older: None,
        crashes: Vec::new(),
        incidents: Vec::new(),
        stacked: read_decks(parts, options)?,
        draws: Draws::new(setup.seed, options.get(CHANCE).unwrap_or_default()).map_err(at(CHANCE))?,
    };
    log.push(Event::SetUp { cash: parts.game.start_cash });
    position.open_round(parts, log).map_err(|misdraw| at(CHANCE)(text!("{misdraw}")))?;
    Ok(position)
}

fn read_seat(word: &str, seats: usize) -> Result<Seat, Text> {
    let seat = word.parse().ok().filter(|&number| number <= seats).and_then(Seat::from_number);
    seat.ok_or_else(|| text!("There is no seat {} in a game of {seats}.", Quoted(word)))
}

fn seat_players(parts: &Components, setup: Setup<'_>) -> Result<ArrayVec<Player, MOST_SEATS>, Text> {
    let newcomer = Player { cash: parts.game.start_cash, ..Player::default() };
    let mut players: ArrayVec<Player, MOST_SEATS> = std::iter::repeat_n(newcomer, setup.seats).collect();
    for word in setup.options.get(COMPUTER_SEATS).unwrap_or_default().split_whitespace() {
        let seat = read_seat(word, setup.seats)?;
        let name = setup.names.get(seat.index()).map_or("", String::as_str);
        let Some((computer, known)) = (0..).zip(COMPUTERS).find(|(_, known)| known.eq_ignore_ascii_case(name)) else {
            return Err(text!("A computer is called {}, not {}.", listed(COMPUTERS, "or"), Quoted(name)));
        };
        if players.iter().any(|player| player.computer == Some(computer)) {
            return Err(text!("{known} is seated twice."));
        }
        players[seat.index()].computer = Some(computer);
    }
    Ok(players)
}

fn find_host(players: &[Player], options: &Options) -> Result<Seat, SetupError> {
    let people: Seats =
        Seats::all(players.len()).iter().filter(|seat| players[seat.index()].computer.is_none()).collect();
    let lowest = people.first().ok_or_else(|| at(COMPUTER_SEATS)("At least one player must be a person.".into()))?;
    let host = options.get(HOST).map_or(Ok(lowest), |word| read_seat(word, players.len())).map_err(at(HOST))?;
    if !people.contains(host) {
        return Err(at(HOST)(text!("The host must be a person, and seat {} is a computer's.", host.number())));
    }
    Ok(host)
}

fn read_decks(parts: &Components, options: &Options) -> Result<BTreeMap<u32, Vec<Card>>, SetupError> {
    let decks = options.iter().filter_map(|(key, cards)| {
        let round = key.strip_prefix(DECK)?.parse().unwrap_or(1);
        Some(deck::read(parts, cards).map(|cards| (round, cards)).map_err(at(key)))
    });
    decks.collect()
}
