//! The moves, and their notation.

use crate::game::kit::{Verb, read_move};
use crate::game::{Amount, Notation, Text, Words};
use crate::titles::rolling_stock_stars::RollingStockStars;
use crate::titles::rolling_stock_stars::components::Components;
use crate::titles::rolling_stock_stars::components::money::Money;
use crate::titles::rolling_stock_stars::components::pieces::{Company, Corp};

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

const VERBS: &[Verb<Components, Move>] = &[
    ("auction", "COMPANY BID", |parts, words| Ok(Move::Auction(company(parts, words)?, words.amount("bid")?.into()))),
    ("bid", "AMOUNT", |_, words| Ok(Move::Bid(words.amount("amount")?.into()))),
    ("buy", "CORPORATION", |parts, words| Ok(Move::Buy(corp(parts, words)?))),
    ("sell", "CORPORATION", |parts, words| Ok(Move::Sell(corp(parts, words)?))),
    ("pass", "", |_, _| Ok(Move::Pass)),
    ("offer", "CORPORATION COMPANY PRICE", |parts, words| {
        Ok(Move::Offer(corp(parts, words)?, company(parts, words)?, words.amount("price")?.into()))
    }),
    ("accept", "CORPORATION COMPANY PRICE", |parts, words| {
        Ok(Move::Accept(corp(parts, words)?, company(parts, words)?, words.amount("price")?.into()))
    }),
    ("reject", "CORPORATION COMPANY", |parts, words| Ok(Move::Reject(corp(parts, words)?, company(parts, words)?))),
    ("withdraw", "CORPORATION COMPANY", |parts, words| Ok(Move::Withdraw(corp(parts, words)?, company(parts, words)?))),
    ("intervene", "CORPORATION COMPANY", |parts, words| {
        Ok(Move::Intervene(corp(parts, words)?, company(parts, words)?))
    }),
    ("decline", "CORPORATION COMPANY", |parts, words| Ok(Move::Decline(corp(parts, words)?, company(parts, words)?))),
    ("done", "", |_, _| Ok(Move::Done)),
    ("close", "COMPANY", |parts, words| Ok(Move::Close(company(parts, words)?))),
    ("dividend", "CORPORATION AMOUNT", |parts, words| {
        Ok(Move::Dividend(corp(parts, words)?, words.amount("amount")?.into()))
    }),
    ("issue", "CORPORATION", |parts, words| Ok(Move::Issue(corp(parts, words)?))),
    ("ipo", "CORPORATION COMPANY PRICE", |parts, words| {
        Ok(Move::Ipo(corp(parts, words)?, company(parts, words)?, words.amount("price")?.into()))
    }),
];

pub fn company(parts: &Components, words: &mut Words<'_>) -> Result<Company, Text> {
    words.one_of("company", parts.companies.iter().map(|facts| facts.code.as_str())).map(Company::at)
}

pub fn corp(parts: &Components, words: &mut Words<'_>) -> Result<Corp, Text> {
    words.one_of("corporation", parts.charters.iter().map(|charter| charter.code.as_str())).map(Corp::at)
}

impl Notation for RollingStockStars {
    fn parse(&self, words: &mut Words<'_>) -> Result<Move, Text> {
        read_move(VERBS, &self.parts, words)
    }

    fn print(&self, chosen: Move) -> String {
        let parts = &self.parts;
        match chosen {
            Move::Auction(company, bid) => format!("auction {} {}", parts[company], bid.0),
            Move::Bid(bid) => format!("bid {}", bid.0),
            Move::Buy(corp) => format!("buy {}", parts[corp]),
            Move::Sell(corp) => format!("sell {}", parts[corp]),
            Move::Pass => "pass".to_owned(),
            Move::Offer(corp, company, price) => format!("offer {} {} {}", parts[corp], parts[company], price.0),
            Move::Accept(corp, company, price) => format!("accept {} {} {}", parts[corp], parts[company], price.0),
            Move::Reject(corp, company) => format!("reject {} {}", parts[corp], parts[company]),
            Move::Withdraw(corp, company) => format!("withdraw {} {}", parts[corp], parts[company]),
            Move::Intervene(corp, company) => format!("intervene {} {}", parts[corp], parts[company]),
            Move::Decline(corp, company) => format!("decline {} {}", parts[corp], parts[company]),
            Move::Done => "done".to_owned(),
            Move::Close(company) => format!("close {}", parts[company]),
            Move::Dividend(corp, per_share) => format!("dividend {} {}", parts[corp], per_share.0),
            Move::Issue(corp) => format!("issue {}", parts[corp]),
            Move::Ipo(corp, company, price) => format!("ipo {} {} {}", parts[corp], parts[company], price.0),
        }
    }

    fn with_amount(chosen: Move, amount: Amount) -> Move {
        match chosen {
            Move::Auction(company, _) => Move::Auction(company, amount.into()),
            Move::Bid(_) => Move::Bid(amount.into()),
            Move::Offer(corp, company, _) => Move::Offer(corp, company, amount.into()),
            Move::Dividend(corp, _) => Move::Dividend(corp, amount.into()),
            fixed => fixed,
        }
    }
}
