//! The moves, and their notation.

use super::components::Components;
use super::money::{Lots, Money};
use super::pieces::Company;
use crate::game::{Text, Words, text};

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

/// A verb, the form of its arguments, and how to read them.
type Form = (&'static str, &'static str, fn(&Components, &mut Words<'_>) -> Result<Move, Text>);

const FORMS: [Form; 11] = [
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

impl Move {
    pub fn parse(parts: &Components, words: &mut Words<'_>) -> Result<Self, Text> {
        let (verb, arguments, read) = FORMS[words.one_of("move", FORMS.iter().map(|form| form.0))?];
        read(parts, words).map_err(|cause| text!("{cause} Write it as “{verb} {arguments}”."))
    }

    pub fn print(self, parts: &Components) -> String {
        match self {
            Self::Buy(company, lots) => format!("buy {} {}", parts[company], lots.0),
            Self::Sell(company, lots) => format!("sell {} {}", parts[company], lots.0),
            Self::Loan => "loan".into(),
            Self::Rights(company) => format!("rights {}", parts[company]),
            Self::Debenture(company) => format!("debenture {}", parts[company]),
            Self::Pass => "pass".into(),
            Self::Suspend(company) => format!("suspend {}", parts[company]),
            Self::Repay(sum) => format!("repay {}", sum.0),
            Self::Ack => "ack".into(),
            Self::End => "end".into(),
            Self::Stay => "stay".into(),
        }
    }

    pub fn with_amount(self, amount: crate::game::Amount) -> Self {
        match self {
            Self::Buy(company, _) => Self::Buy(company, Lots(amount)),
            Self::Sell(company, _) => Self::Sell(company, Lots(amount)),
            Self::Repay(_) => Self::Repay(Money(amount.into())),
            other => other,
        }
    }
}
