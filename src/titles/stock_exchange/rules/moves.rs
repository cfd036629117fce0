//! The moves, and their notation.

use crate::game::kit::{Verb, read_move};
use crate::game::{Amount, Notation, Text, Words};
use crate::titles::stock_exchange::StockExchange;
use crate::titles::stock_exchange::components::Components;
use crate::titles::stock_exchange::components::money::{Lots, Money};
use crate::titles::stock_exchange::components::pieces::Company;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Buy(Company, Lots),
    Sell(Company, Lots),
    Loan,
    Rights(Company),
    Debenture(Company),
    Pass,
    Suspend(Company),
    Repay(Money),
    Ack,
    End,
    Stay,
}

const VERBS: &[Verb<Components, Move>] = &[
    ("buy", "COMPANY LOTS", |parts, words| Ok(Move::Buy(company(parts, words)?, Lots(words.amount("amount")?)))),
    ("sell", "COMPANY LOTS", |parts, words| Ok(Move::Sell(company(parts, words)?, Lots(words.amount("amount")?)))),
    ("loan", "", |_, _| Ok(Move::Loan)),
    ("rights", "COMPANY", |parts, words| company(parts, words).map(Move::Rights)),
    ("debenture", "COMPANY", |parts, words| company(parts, words).map(Move::Debenture)),
    ("pass", "", |_, _| Ok(Move::Pass)),
    ("suspend", "COMPANY", |parts, words| company(parts, words).map(Move::Suspend)),
    ("repay", "POUNDS", |_, words| Ok(Move::Repay(Money(words.amount("amount")?.into())))),
    ("ack", "", |_, _| Ok(Move::Ack)),
    ("end", "", |_, _| Ok(Move::End)),
    ("stay", "", |_, _| Ok(Move::Stay)),
];

fn company(parts: &Components, words: &mut Words<'_>) -> Result<Company, Text> {
    words.one_of("company", parts.companies.0.iter().map(|facts| facts.code.as_str())).map(Company::at)
}

impl Notation for StockExchange {
    fn parse(&self, words: &mut Words<'_>) -> Result<Move, Text> {
        read_move(VERBS, &self.parts, words)
    }

    fn print(&self, chosen: Move) -> String {
        let parts = &self.parts;
        match chosen {
            Move::Buy(company, lots) => format!("buy {} {}", parts[company], lots.0),
            Move::Sell(company, lots) => format!("sell {} {}", parts[company], lots.0),
            Move::Loan => "loan".into(),
            Move::Rights(company) => format!("rights {}", parts[company]),
            Move::Debenture(company) => format!("debenture {}", parts[company]),
            Move::Pass => "pass".into(),
            Move::Suspend(company) => format!("suspend {}", parts[company]),
            Move::Repay(sum) => format!("repay {}", sum.0),
            Move::Ack => "ack".into(),
            Move::End => "end".into(),
            Move::Stay => "stay".into(),
        }
    }

    fn with_amount(chosen: Move, amount: Amount) -> Move {
        match chosen {
            Move::Buy(company, _) => Move::Buy(company, Lots(amount)),
            Move::Sell(company, _) => Move::Sell(company, Lots(amount)),
            Move::Repay(_) => Move::Repay(Money(amount.into())),
            other => other,
        }
    }
}
