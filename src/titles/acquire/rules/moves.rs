//! The moves, and their notation.

use crate::game::kit::{Verb, read_move};
use crate::game::{Amount, Notation, Text, Words};
use crate::titles::acquire::Acquire;
use crate::titles::acquire::components::Components;
use crate::titles::acquire::components::chains::{Chain, Chains};
use crate::titles::acquire::components::tiles::Tile;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Place(Tile),
    Found(Chain),
    Survive(Chain),
    Settle(Chain),
    Sell(Amount),
    /// The amount counts the survivor's shares received, not the defunct shares given up.
    Trade(Amount),
    Hold,
    Buy(Chain, Amount),
    Done,
    End,
}

const VERBS: &[Verb<Components, Move>] = &[
    ("place", "TILE", |_, words| words.word("tile")?.parse().map(Move::Place)),
    ("found", "CHAIN", |parts, words| chain(parts, words).map(Move::Found)),
    ("survive", "CHAIN", |parts, words| chain(parts, words).map(Move::Survive)),
    ("settle", "CHAIN", |parts, words| chain(parts, words).map(Move::Settle)),
    ("sell", "AMOUNT", |_, words| words.amount("amount").map(Move::Sell)),
    ("trade", "AMOUNT", |_, words| words.amount("amount").map(Move::Trade)),
    ("hold", "", |_, _| Ok(Move::Hold)),
    ("buy", "CHAIN AMOUNT", |parts, words| Ok(Move::Buy(chain(parts, words)?, words.amount("amount")?))),
    ("done", "", |_, _| Ok(Move::Done)),
    ("end", "", |_, _| Ok(Move::End)),
];

/// Reads a chain from any prefix of its name. One letter is enough, as no two names have the same first letter.
fn chain(parts: &Components, words: &mut Words<'_>) -> Result<Chain, Text> {
    let word = words.word("chain")?;
    let names = Chains::ALL.iter().map(|chain| parts[chain].name.as_str());
    let begun = names.clone().find(|name| name.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word)));
    let place = Words::new(begun.unwrap_or(word)).one_of("chain", names)?;
    Ok(Chain::at(place))
}

impl Notation for Acquire {
    fn parse(&self, words: &mut Words<'_>) -> Result<Move, Text> {
        read_move(VERBS, &self.parts, words)
    }

    fn print(&self, chosen: Move) -> String {
        let parts = &self.parts;
        match chosen {
            Move::Place(tile) => format!("place {tile}"),
            Move::Found(chain) => format!("found {}", parts[chain]),
            Move::Survive(chain) => format!("survive {}", parts[chain]),
            Move::Settle(chain) => format!("settle {}", parts[chain]),
            Move::Sell(count) => format!("sell {count}"),
            Move::Trade(count) => format!("trade {count}"),
            Move::Hold => "hold".to_owned(),
            Move::Buy(chain, count) => format!("buy {} {count}", parts[chain]),
            Move::Done => "done".to_owned(),
            Move::End => "end".to_owned(),
        }
    }

    fn with_amount(chosen: Move, amount: Amount) -> Move {
        match chosen {
            Move::Sell(_) => Move::Sell(amount),
            Move::Trade(_) => Move::Trade(amount),
            Move::Buy(chain, _) => Move::Buy(chain, amount),
            fixed => fixed,
        }
    }
}
