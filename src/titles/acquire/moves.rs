//! The moves, and their notation.

use super::chains::{Chain, Chains};
use super::components::Components;
use super::tiles::Tile;
use crate::game::{Amount, Text, Words, text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Place(Tile),
    Found(Chain),
    Survive(Chain),
    Settle(Chain),
    Sell(Amount),
    /// The amount is of the survivor's shares, which are received.
    Trade(Amount),
    Hold,
    Buy(Chain, Amount),
    Done,
    End,
}

/// A verb, the form of its arguments, and how to read them.
type Form = (&'static str, &'static str, fn(&Components, &mut Words<'_>) -> Result<Move, Text>);

const FORMS: [Form; 10] = [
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

/// Any start of a name will do, as no two have the same first letter.
fn chain(parts: &Components, words: &mut Words<'_>) -> Result<Chain, Text> {
    let word = words.word("chain")?;
    let names = Chains::ALL.iter().map(|chain| parts[chain].name.as_str());
    let begun = names.clone().find(|name| name.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word)));
    let place = Words::new(begun.unwrap_or(word)).one_of("chain", names)?;
    Ok(Chains::ALL.iter().nth(place).expect("the place is among the chains' names"))
}

impl Move {
    pub fn parse(parts: &Components, words: &mut Words<'_>) -> Result<Self, Text> {
        let (verb, form, read) = FORMS[words.one_of("move", FORMS.iter().map(|&(verb, ..)| verb))?];
        read(parts, words).map_err(|cause| text!("{cause} Write it as “{verb} {form}”."))
    }

    pub fn print(self, parts: &Components) -> String {
        match self {
            Self::Place(tile) => format!("place {tile}"),
            Self::Found(chain) => format!("found {}", parts[chain]),
            Self::Survive(chain) => format!("survive {}", parts[chain]),
            Self::Settle(chain) => format!("settle {}", parts[chain]),
            Self::Sell(count) => format!("sell {count}"),
            Self::Trade(count) => format!("trade {count}"),
            Self::Hold => "hold".to_owned(),
            Self::Buy(chain, count) => format!("buy {} {count}", parts[chain]),
            Self::Done => "done".to_owned(),
            Self::End => "end".to_owned(),
        }
    }

    /// The same move with another free amount, if it has one.
    pub fn with_amount(self, count: Amount) -> Self {
        match self {
            Self::Sell(_) => Self::Sell(count),
            Self::Trade(_) => Self::Trade(count),
            Self::Buy(chain, _) => Self::Buy(chain, count),
            fixed => fixed,
        }
    }
}
