//! Everything that the title says, from the log to the lessons.

mod board;
mod log;
pub(super) mod news;
mod previews;
mod prompts;
mod rating;
mod refusals;
mod routes;
mod stories;
mod teaching;

use super::StockExchange;
use super::components::Components;
use super::components::money::{Money, Price, Signed};
use super::components::pieces::Card;
use super::rules::position::Position;
use crate::game::joined;

/// A position to describe.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub parts: &'a Components,
    pub position: &'a Position,
}

impl StockExchange {
    fn scene<'a>(&'a self, position: &'a Position) -> Scene<'a> {
        Scene { parts: &self.parts, position }
    }
}

/// A run of tips: "−£0.50 +£1.25".
fn signed_tips(tips: impl IntoIterator<Item = Price>) -> String {
    joined(tips.into_iter().map(Signed), " ")
}

/// A change of price: "▲£0.50".
fn arrowed(change: Price) -> String {
    match change.0 {
        0 => "unchanged".into(),
        1.. => format!("▲{change}"),
        _ => format!("▼{}", Price::ZERO - change),
    }
}

fn card_name(parts: &Components, card: Card) -> String {
    match card {
        Card::Tip(company, change) => format!("{} {}", parts[company], Signed(change)),
        Card::Currency(pounds) => format!("Currency {}", Signed(Money(pounds.into()))),
        Card::Loan => "Loan".into(),
        Card::Rights => "Rights Issue".into(),
        Card::Debenture => "Debenture".into(),
        Card::Suspend => "Share Suspend".into(),
    }
}
