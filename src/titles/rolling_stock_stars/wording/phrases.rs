//! How the pieces and figures of the game are named, so that every document names them alike.

use std::fmt::{self, Display};

use crate::game::{Seats, Text, listed, text};
use crate::titles::rolling_stock_stars::components::money::Money;
use crate::titles::rolling_stock_stars::components::pieces::{Card, Companies, Company};
use crate::titles::rolling_stock_stars::components::{Components, Cost, Stars};
use crate::titles::rolling_stock_stars::rules::Stage;
use crate::titles::rolling_stock_stars::rules::books::Holder;
use crate::titles::rolling_stock_stars::rules::events::{Change, Side};

/// "$12 → $16", or "$12" if nothing changes.
impl Display for Change<Money> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.from == self.to { self.to.fmt(f) } else { write!(f, "{} → {}", self.from, self.to) }
    }
}

impl Display for Stage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Investment => "Investment",
            Self::WrapUp => "Wrap-up",
            Self::Acquisition => "Acquisition",
            Self::Closing => "Closing",
            Self::Income => "Income",
            Self::Dividends => "Dividends",
            Self::EndCard => "End card",
            Self::Issue => "Issue",
            Self::Ipo => "IPO",
        })
    }
}

pub fn names(seats: Seats) -> String {
    listed(seats.iter(), "and")
}

/// The form of a verb that agrees with these seats.
pub fn agreeing(seats: Seats, one: &'static str, several: &'static str) -> &'static str {
    if seats.len() == 1 { one } else { several }
}

pub fn shares(count: u8) -> String {
    format!("{count} {}", if count == 1 { "share" } else { "shares" })
}

/// "$4–10", or "$4" if that is all of it.
pub fn range(least: Money, most: Money) -> String {
    if least == most { least.to_string() } else { format!("{least}–{}", most.0) }
}

/// A row of stars, which tells a company's colour without colour.
fn star_row(stars: Stars) -> String {
    (0..stars).map(|_| '★').collect()
}

impl Components {
    pub(super) fn holder(&self, holder: Holder) -> String {
        match holder {
            Holder::Player(seat) => seat.to_string(),
            Holder::Corporation(corp) => self[corp].to_string(),
            Holder::ForeignInvestor => "Foreign Investor".to_owned(),
        }
    }

    /// "KME, MHE and OL".
    pub fn codes(&self, companies: Companies) -> String {
        listed(companies.iter().map(|company| &self[company]), "and")
    }

    /// "MHE ★".
    pub(super) fn starred(&self, company: Company) -> String {
        format!("{} {}", self[company], star_row(self[company].stars))
    }

    /// "face $8 · income $2".
    pub(super) fn figures(&self, company: Company) -> String {
        format!("face {} · income {}", self[company].face, self[company].income)
    }

    pub fn span(&self, company: Company) -> String {
        range(*self[company].span.start(), *self[company].span.end())
    }

    /// "price $12 → $16", or "price stays $12".
    pub(super) fn price_move(&self, card: Change<Card>) -> String {
        let price = Change { from: self[card.from].price, to: self[card.to].price };
        format!("price {}{price}", if card.from == card.to { "stays " } else { "" })
    }

    /// "DA: cash $22 → $4, income $14 → $23".
    pub(super) fn side(&self, side: Side) -> Text {
        text!("{}: cash {}, income {}", self.holder(side.holder), side.cash, side.income)
    }

    /// "$4 on each red and orange company (★ to ★★)".
    pub fn cost_in_words(&self, cost: Cost) -> String {
        let colours: Vec<_> = self.colours.iter().filter(|colour| !(colour.companies & cost.on).is_empty()).collect();
        let stars = match colours[..] {
            [] => return "none".to_owned(),
            [only] => star_row(only.stars),
            [first, .., last] => format!("{} to {}", star_row(first.stars), star_row(last.stars)),
        };
        format!("{} on each {} company ({stars})", cost.amount, listed(colours, "and"))
    }
}
