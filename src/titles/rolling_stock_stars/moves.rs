//! The moves, and their notation.

use super::components::Components;
use super::money::Money;
use super::pieces::{Company, Corp, Piece};
use crate::game::{Text, Words, text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Auction(Company, Money),
    Bid(Money),
    Buy(Corp),
    Sell(Corp),
    Pass,
    Offer(Corp, Company, Money),
    Accept(Corp, Company, Money),
    Reject(Corp, Company),
    Withdraw(Corp, Company),
    Intervene(Corp, Company),
    Decline(Corp, Company),
    Done,
    Close(Company),
    Dividend(Corp, Money),
    Issue(Corp),
    Ipo(Corp, Company, Money),
}

/// A verb, the form of its arguments, and how to read them.
type Form = (&'static str, &'static str, fn(&mut Arguments<'_, '_>) -> Result<Move, Text>);

const FORMS: [Form; 16] = [
    ("auction", "COMPANY BID", |next| Ok(Move::Auction(next.company()?, next.money("bid")?))),
    ("bid", "AMOUNT", |next| Ok(Move::Bid(next.money("amount")?))),
    ("buy", "CORPORATION", |next| Ok(Move::Buy(next.corp()?))),
    ("sell", "CORPORATION", |next| Ok(Move::Sell(next.corp()?))),
    ("pass", "", |_| Ok(Move::Pass)),
    ("offer", "CORPORATION COMPANY PRICE", |next| Ok(Move::Offer(next.corp()?, next.company()?, next.money("price")?))),
    ("accept", "CORPORATION COMPANY PRICE", |next| {
        Ok(Move::Accept(next.corp()?, next.company()?, next.money("price")?))
    }),
    ("reject", "CORPORATION COMPANY", |next| Ok(Move::Reject(next.corp()?, next.company()?))),
    ("withdraw", "CORPORATION COMPANY", |next| Ok(Move::Withdraw(next.corp()?, next.company()?))),
    ("intervene", "CORPORATION COMPANY", |next| Ok(Move::Intervene(next.corp()?, next.company()?))),
    ("decline", "CORPORATION COMPANY", |next| Ok(Move::Decline(next.corp()?, next.company()?))),
    ("done", "", |_| Ok(Move::Done)),
    ("close", "COMPANY", |next| Ok(Move::Close(next.company()?))),
    ("dividend", "CORPORATION AMOUNT", |next| Ok(Move::Dividend(next.corp()?, next.money("amount")?))),
    ("issue", "CORPORATION", |next| Ok(Move::Issue(next.corp()?))),
    ("ipo", "CORPORATION COMPANY PRICE", |next| Ok(Move::Ipo(next.corp()?, next.company()?, next.money("price")?))),
];

struct Arguments<'a, 'typed> {
    parts: &'a Components,
    words: &'a mut Words<'typed>,
}

impl Arguments<'_, '_> {
    fn company(&mut self) -> Result<Company, Text> {
        self.words.one_of("company", self.parts.companies.iter().map(|facts| facts.code.as_str())).map(Company::at)
    }

    fn corp(&mut self) -> Result<Corp, Text> {
        self.words.one_of("corporation", self.parts.charters.iter().map(|charter| charter.code.as_str())).map(Corp::at)
    }

    fn money(&mut self, what: &str) -> Result<Money, Text> {
        self.words.amount(what).map(Money::from)
    }
}

impl Move {
    pub fn parse(parts: &Components, words: &mut Words<'_>) -> Result<Self, Text> {
        let (verb, form, read) = FORMS[words.one_of("move", FORMS.iter().map(|&(verb, ..)| verb))?];
        read(&mut Arguments { parts, words }).map_err(|cause| text!("{cause} Write it as “{verb} {form}”."))
    }

    pub fn print(self, parts: &Components) -> String {
        match self {
            Self::Auction(company, bid) => format!("auction {} {}", parts[company], bid.0),
            Self::Bid(bid) => format!("bid {}", bid.0),
            Self::Buy(corp) => format!("buy {}", parts[corp]),
            Self::Sell(corp) => format!("sell {}", parts[corp]),
            Self::Pass => "pass".to_owned(),
            Self::Offer(corp, company, price) => format!("offer {} {} {}", parts[corp], parts[company], price.0),
            Self::Accept(corp, company, price) => format!("accept {} {} {}", parts[corp], parts[company], price.0),
            Self::Reject(corp, company) => format!("reject {} {}", parts[corp], parts[company]),
            Self::Withdraw(corp, company) => format!("withdraw {} {}", parts[corp], parts[company]),
            Self::Intervene(corp, company) => format!("intervene {} {}", parts[corp], parts[company]),
            Self::Decline(corp, company) => format!("decline {} {}", parts[corp], parts[company]),
            Self::Done => "done".to_owned(),
            Self::Close(company) => format!("close {}", parts[company]),
            Self::Dividend(corp, per_share) => format!("dividend {} {}", parts[corp], per_share.0),
            Self::Issue(corp) => format!("issue {}", parts[corp]),
            Self::Ipo(corp, company, price) => format!("ipo {} {} {}", parts[corp], parts[company], price.0),
        }
    }

    /// The same move with another free amount, if it has one.
    pub fn with_amount(self, amount: Money) -> Self {
        match self {
            Self::Auction(company, _) => Self::Auction(company, amount),
            Self::Bid(_) => Self::Bid(amount),
            Self::Offer(corp, company, _) => Self::Offer(corp, company, amount),
            Self::Dividend(corp, _) => Self::Dividend(corp, amount),
            fixed => fixed,
        }
    }
}
