//! The title's options, and the position that a game starts from.

use super::Banker;
use super::board::Board;
use super::events::Event;
use super::position::{Bag, PerSeat, Player, Position, Step};
use crate::game::{Chance, OptionKind, OptionSpec, Options, Seat, Setup, SetupError, Sink, Text, text};
use crate::titles::acquire::components::Components;
use crate::titles::acquire::components::chains::{ByChain, Chains};
use crate::titles::acquire::components::tiles::{Tile, Tiles};

const BAG: &str = "bag";
const BANK: &str = "bank";
const BONUSES: &str = "bonuses";
const FIRST: &str = "first";
const HOLDINGS: &str = "holdings";
const TEAMS: &str = "teams";

/// The bank is a rival only at a table of this size.
pub const SEATS_WITH_A_RIVAL_BANK: usize = 2;

pub const OPTIONS: &[OptionSpec] = &[
    OptionSpec {
        key: HOLDINGS,
        label: "Holdings",
        kind: OptionKind::OneOf(&[
            ("open", "Everyone sees all cash and shares"),
            ("hidden", "Players see only their own cash and shares"),
        ]),
    },
    OptionSpec {
        key: TEAMS,
        label: "Teams",
        kind: OptionKind::OneOf(&[
            ("off", "Everyone plays alone"),
            ("2v2", "Seats 1 and 3 against 2 and 4"),
            ("2v2v2", "Seats 1 and 4 against 2 and 5, and 3 and 6"),
            ("3v3", "Seats 1, 3 and 5 against 2, 4 and 6"),
        ]),
    },
    OptionSpec {
        key: BANK,
        label: "Bank",
        kind: OptionKind::OneOf(&[
            ("off", "It takes no bonuses"),
            ("rival", "It is a rival for the bonuses (two players, house rule)"),
        ]),
    },
    OptionSpec {
        key: BONUSES,
        label: "Bonuses",
        kind: OptionKind::OneOf(&[
            ("two", "For a chain's two largest holders"),
            ("three", "For its three largest holders, as in later editions"),
        ]),
    },
    OptionSpec {
        key: FIRST,
        label: "First turn",
        kind: OptionKind::OneOf(&[("seat", "Seat 1"), ("tile", "Whoever draws the starting tile nearest 1A")]),
    },
    OptionSpec { key: BAG, label: "Bag", kind: OptionKind::FixedChance },
];

/// How the option `teams` divides a table.
#[derive(Clone, Copy)]
struct Teams {
    count: usize,
    seats: usize,
}

fn teams(options: &Options) -> Option<Teams> {
    match options.get(TEAMS)? {
        "2v2" => Some(Teams { count: 2, seats: 4 }),
        "2v2v2" => Some(Teams { count: 3, seats: 6 }),
        "3v3" => Some(Teams { count: 2, seats: 6 }),
        _ => None,
    }
}

fn is_bank_a_rival(options: &Options) -> bool {
    options.get(BANK) == Some("rival")
}

pub fn seats_needed(options: &Options) -> Option<usize> {
    teams(options).map(|teams| teams.seats).or(is_bank_a_rival(options).then_some(SEATS_WITH_A_RIVAL_BANK))
}

fn check_seats(options: &Options, seats: usize) -> Result<(), SetupError> {
    if let Some(teams) = teams(options).filter(|teams| teams.seats != seats) {
        let cause = text!("Those teams are for {} players, not {seats}.", teams.seats);
        return Err(SetupError { key: TEAMS.into(), cause });
    }
    if is_bank_a_rival(options) && seats != SEATS_WITH_A_RIVAL_BANK {
        let cause = text!("The bank is a rival only with {SEATS_WITH_A_RIVAL_BANK} players, not {seats}.");
        return Err(SetupError { key: BANK.into(), cause });
    }
    Ok(())
}

/// An operator's components may have share prices that the table of middle bonuses lacks, or no such table.
fn check_middle_bonuses(parts: &Components) -> Result<(), SetupError> {
    let mut prices = Chains::ALL.iter().flat_map(|chain| parts.prices_of(chain));
    prices.find(|&price| parts.middle_bonus(price).is_none()).map_or(Ok(()), |price| {
        let cause = text!(
            "This game's components have no middle bonus for a share price of {price}, so it can have only two bonuses."
        );
        Err(SetupError { key: BONUSES.into(), cause })
    })
}

pub fn start(parts: &Components, setup: Setup<'_>, log: &mut impl Sink<Event>) -> Result<Position, SetupError> {
    let Setup { seats, options, seed, .. } = setup;
    check_seats(options, seats)?;
    let has_third_bonus = options.get(BONUSES) == Some("three");
    if has_third_bonus {
        check_middle_bonuses(parts)?;
    }
    let mut bag = if let Some(written) = options.get(BAG) {
        read_bag(parts, written).map_err(|cause| SetupError { key: BAG.into(), cause })?
    } else {
        let mut bag: Bag = parts.tiles().iter().collect();
        Chance::new(seed).shuffle(&mut bag);
        bag
    };
    let starting_tiles: PerSeat<Tile> = bag.drain(..seats).collect();
    let loose: Tiles = starting_tiles.iter().copied().collect();
    let nearest = starting_tiles.iter().position(|&tile| Some(tile) == loose.first());
    let starter = nearest.filter(|_| options.get(FIRST) == Some("tile")).map(Seat::from_index);
    bag.reverse();
    let cash = parts.game.start_cash;
    let mut position = Position {
        turn: 1,
        step: Step::Place,
        idle_turns: 0,
        board: Board { loose, ..Board::default() },
        bag,
        players: (0..seats).map(|_| Player { cash, ..Player::default() }).collect(),
        hides_holdings: options.get(HOLDINGS) == Some("hidden"),
        starter: starter.unwrap_or_default(),
        teams: teams(options).map(|teams| teams.count),
        rival_bank: is_bank_a_rival(options).then(ByChain::default),
        has_third_bonus,
    };
    log.push(Event::SetUp { cash, loose });
    if position.teams.is_some() {
        log.push(Event::FormedTeams(position.all_teams().collect()));
    }
    if let Some(starter) = starter {
        log.push(Event::DrewForFirstTurn { starting_tiles, starter });
    }
    for seat in position.seats().iter() {
        Banker { parts, position: &mut position, log }.draw(seat);
    }
    Ok(position)
}

/// Reads the `bag` option. Returns the tiles in drawing order: those listed first, and then the rest.
fn read_bag(parts: &Components, written: &str) -> Result<Bag, Text> {
    let mut bag = Bag::new();
    let mut rest = parts.tiles();
    for word in written.split_whitespace() {
        let tile: Tile = word.parse()?;
        if bag.contains(&tile) {
            return Err(text!("{tile} is in the bag twice."));
        }
        if !rest.contains(tile) {
            return Err(text!("{tile} is not on this board."));
        }
        bag.push(tile);
        rest = rest - Tiles::only(tile);
    }
    bag.extend(rest.iter());
    Ok(bag)
}
