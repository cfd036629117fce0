//! What each page shows, in a few sentences for those who cannot see it.

use super::Painter;
use super::decision::auction_in;
use crate::game::{Text, listed, text};
use crate::titles::rolling_stock_stars::rules::books::Holder;
use crate::titles::rolling_stock_stars::rules::position::Task;

/// " Heading: a, b.", or nothing if there are no items.
fn sentence(heading: &str, items: impl IntoIterator<Item = String>, between: &str) -> String {
    let items: Vec<String> = items.into_iter().collect();
    if items.is_empty() { String::new() } else { format!(" {heading}: {}.", items.join(between)) }
}

impl Painter<'_> {
    fn describe_decision(self) -> String {
        let parts = self.parts;
        let who = listed(self.waiting.iter(), "and");
        match self.task {
            Some(Task::Invest) if self.books.deck.available.is_empty() => format!("{who} to invest."),
            Some(Task::Invest) => format!("{who} to invest. On offer: {}.", parts.codes(self.books.deck.available)),
            Some(Task::Bid(company)) => {
                let lead =
                    auction_in(self.position).map(|auction| format!(" {} leads at {}.", auction.leader, auction.bid));
                format!("{who} to bid for {}.{}", parts[company], lead.unwrap_or_default())
            }
            Some(Task::Deal) => format!("{who} to buy and sell companies."),
            Some(Task::AnswerReceiver(question)) => format!("{who} to answer a claim on {}.", parts[question.company]),
            Some(Task::Close) => format!("{who} to close companies."),
            Some(Task::PayDividend(corp)) => format!("{who} to set the dividend of {}.", parts[corp]),
            Some(Task::Issue(corp)) => format!("{who} to decide whether {} issues a share.", parts[corp]),
            Some(Task::GoPublic(company)) => format!("{who} to decide whether {} goes public.", parts[company]),
            None => {
                let worth = |seat| format!("{seat} {}", self.books.worth(parts, seat));
                format!("Ranking: {}.", listed(self.books.ranking(parts).into_iter().map(worth), "and"))
            }
        }
    }

    pub(super) fn describe_board(self) -> Text {
        let prices =
            self.scene.by_price().into_iter().map(|corp| format!("{} {}", self.parts[corp], self.price(corp).0));
        let cash = self.books.order.iter().map(|&seat| format!("{seat} {}", self.books[seat].cash));
        let prices = sentence("Share prices", prices, ", ");
        let cash = sentence("Cash", cash, ", ");
        text!("The board. {}. {}{prices}{cash}", self.scene.stage(), self.describe_decision())
    }

    pub(super) fn describe_corporations(self) -> Text {
        let corporation = |corp| {
            let holder = Holder::Corporation(corp);
            let head =
                self.books[corp].president.map_or_else(|| "a receiver".to_owned(), |seat| format!("led by {seat}"));
            let price = self.price(corp).0;
            let cash = self.cash(holder).0;
            let income = self.income(holder).0;
            let stars = self.books.stars(self.parts, corp);
            format!("{} at {price}, {head}, cash {cash}, income {income}, {stars}★", self.parts[corp])
        };
        if self.books.corporations.is_empty() {
            return "The share prices and the charters. No corporation is in play.".into();
        }
        let corporations = sentence("Corporations", self.scene.by_price().into_iter().map(corporation), "; ");
        text!("{}.{corporations}", self.scene.stage())
    }

    pub(super) fn describe_players(self) -> Text {
        let player = |&seat| {
            let income = self.income(Holder::Player(seat)).0;
            let worth = self.books.worth(self.parts, seat);
            format!("{seat}, cash {}, income {income}, worth {worth}", self.books[seat].cash)
        };
        let players = sentence("Players, in order", self.books.order.iter().map(player), "; ");
        text!("{}.{players} The Foreign Investor has {}.", self.scene.stage(), self.books.foreign_investor.cash)
    }

    pub(super) fn describe_companies(self) -> Text {
        let parts = self.parts;
        let deck = &self.books.deck;
        let company = |company| {
            let wait = if deck.unavailable.contains(company) { ", from next turn" } else { "" };
            format!("{}, face {}, income {}{wait}", parts[company], parts[company].face, parts[company].income)
        };
        let offering = sentence("Offering", deck.offering().iter().map(company), "; ");
        let cost = parts.cost_in_words(self.books.cost(parts));
        text!("{}.{offering} {}. Cost of ownership: {cost}.", self.scene.stage(), self.deck_in_words())
    }
}
