//! The title's options, and the position that a game starts from.

use super::Banker;
use super::board::Board;
use super::events::Event;
use super::position::{Bag, Player, Position, Step};
use crate::game::{Chance, OptionKind, OptionSpec, Setup, SetupError, Sink, Text, text};
use crate::titles::acquire::components::Components;
use crate::titles::acquire::components::tiles::{Tile, Tiles};

const BAG: &str = "bag";
const HOLDINGS: &str = "holdings";

pub const OPTIONS: &[OptionSpec] = &[
    OptionSpec {
        key: HOLDINGS,
        label: "Holdings",
        kind: OptionKind::OneOf(&[
            ("open", "Everyone sees all cash and shares"),
            ("hidden", "Players see only their own cash and shares"),
        ]),
    },
    OptionSpec { key: BAG, label: "Bag", kind: OptionKind::FixedChance },
];

pub fn start(parts: &Components, setup: Setup<'_>, log: &mut impl Sink<Event>) -> Result<Position, SetupError> {
    let Setup { seats, options, seed, .. } = setup;
    let mut bag = if let Some(written) = options.get(BAG) {
        read_bag(parts, written).map_err(|cause| SetupError { key: BAG.into(), cause })?
    } else {
        let mut bag: Bag = parts.tiles().iter().collect();
        Chance::new(seed).shuffle(&mut bag);
        bag
    };
    let loose: Tiles = bag.drain(..seats).collect();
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
    };
    log.push(Event::SetUp { cash, loose });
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
