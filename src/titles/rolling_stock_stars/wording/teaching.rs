//! Each kind of decision in two lines, and the cards as they can be looked up.

use crate::game::{Lesson, Reference, Seat, Strong, Teaching, Text, joined, listed, text};
use crate::titles::rolling_stock_stars::RollingStockStars;
use crate::titles::rolling_stock_stars::components::Components;
use crate::titles::rolling_stock_stars::components::pieces::{Card, Company, Corp};
use crate::titles::rolling_stock_stars::rules::position::{Position, Task};

const INVEST: Lesson = Lesson {
    key: "invest",
    topic: "Investment",
    lines: [
        "Companies pay you income every turn, and you get them by auction. Shares rise when bought and fall when sold.",
        "Take one action, or pass. You may act again after a pass, until everyone has passed in a row.",
    ],
};
const BID: Lesson = Lesson {
    key: "bid",
    topic: "Investment",
    lines: [
        "Raise the bid, or pass to leave this auction for good. The last one left pays and takes the company.",
        "It counts only its face value toward your worth, but earns income and can be sold to a corporation.",
    ],
};
const DEAL: Lesson = Lesson {
    key: "deal",
    topic: "Acquisition",
    lines: [
        "Corporations buy companies, at any price in the company's span. Either side may propose; the other answers.",
        "Say Done when you have no more to propose. If an offer of yours then fails, the game comes back to you.",
    ],
};
const CLAIM: Lesson = Lesson {
    key: "claim",
    topic: "Claims",
    lines: [
        "Another corporation has claimed one of the Foreign Investor's companies, and yours ranks higher.",
        "Intervene to buy the company in its place, or decline to let the claim go on.",
    ],
};
const CLOSE: Lesson = Lesson {
    key: "close",
    topic: "Closing",
    lines: [
        "The cost of ownership makes older companies lose money. Closing one removes it for good, with its stars.",
        "Close any number, then say Done. A corporation keeps at least one company.",
    ],
};
const DIVIDEND: Lesson = Lesson {
    key: "dividend",
    topic: "Dividends",
    lines: [
        "The corporation pays this much on every issued share, the bank's too. Then its stars are counted.",
        "Companies and cash kept are stars. With more than its card requires the price rises, and with fewer it falls.",
    ],
};
const ISSUE: Lesson = Lesson {
    key: "issue",
    topic: "Issue",
    lines: [
        "Issuing sells one new share to the bank. The price drops a step, and the corporation gets that new price.",
        "The cash buys companies, but each share issued raises the stars that are required.",
    ],
};
const IPO: Lesson = Lesson {
    key: "ipo",
    topic: "IPO",
    lines: [
        "Going public turns your company into a corporation. You get shares as its president, and the bank buys as many.",
        "Its income then goes to the treasury, which can buy more companies and pay you dividends.",
    ],
};

impl Teaching for RollingStockStars {
    fn lesson(&self, position: &Position, seat: Seat) -> Option<Lesson> {
        let parts = &self.parts;
        let question = position.phase.acquisition().and_then(|phase| phase.question(parts, &position.books));
        Some(match position.task(parts)? {
            _ if question.is_some_and(|question| question.asked == seat) => CLAIM,
            Task::Invest => INVEST,
            Task::Bid(_) => BID,
            Task::Deal | Task::AnswerReceiver(_) => DEAL,
            Task::Close => CLOSE,
            Task::PayDividend(_) => DIVIDEND,
            Task::Issue(_) => ISSUE,
            Task::GoPublic(_) => IPO,
        })
    }

    fn references(&self) -> Vec<Reference> {
        let parts = &self.parts;
        let companies = (0..parts.companies.len()).map(|index| company(parts, Company::at(index)));
        let corporations = parts.corps().iter().map(|corp| corporation(parts, corp));
        let cards = (0..=parts.top_card().index()).map(|index| price_card(parts, Card::at(index)));
        companies.chain(corporations).chain(cards).collect()
    }

    fn whereabouts(&self, position: &Position, component: &Reference) -> Option<Text> {
        let parts = &self.parts;
        let books = &position.books;
        if let Some(corp) = parts.corps().iter().find(|&corp| corporation(parts, corp) == *component) {
            return Some(match books.corporations.get(corp).map(|corporation| corporation.president) {
                None => text!("It is not in play."),
                Some(None) => text!("It is in receivership, at {}.", parts[books[corp].card]),
                Some(Some(president)) => text!("{president} is its president, at {}.", parts[books[corp].card]),
            });
        }
        let found = (0..parts.companies.len()).map(Company::at).find(|&found| company(parts, found) == *component)?;
        Some(match books.owner(found) {
            Some(owner) => text!("{} owns it.", parts.holder(owner)),
            None if books.deck.offering().contains(found) => text!("It is in the offering."),
            None if self.scene(position).drawable().contains(found) => text!("It has not been drawn."),
            None => text!("It is out of this game."),
        })
    }
}

fn company(parts: &Components, company: Company) -> Reference {
    let facts = &parts[company];
    let colour = &parts[facts.colour];
    let mut lines = vec![
        text!("{} · {colour} · {}", parts.starred(company), parts.figures(company)),
        text!("Sells to a corporation for {}.", parts.span(company)),
        text!("Goes public at {}.", listed(colour.ipo_cards.iter().map(|card| &parts[card]), "or")),
        text!("{}", Strong("Synergies, in one corporation")),
    ];
    let mut bonuses: Vec<_> = facts.partners.iter().map(|partner| facts.synergy(partner)).collect();
    bonuses.sort_unstable();
    bonuses.dedup();
    for bonus in bonuses {
        let partners = facts.partners.iter().filter(|&partner| facts.synergy(partner) == bonus);
        lines.push(text!("+{bonus} with {}", joined(partners.map(|partner| &parts[partner]), ", ")));
    }
    Reference { code: facts.code.clone(), kind: "company", name: facts.name.clone(), lines }
}

fn corporation(parts: &Components, corp: Corp) -> Reference {
    let charter = &parts[corp];
    let lines = vec![text!("{} shares, the president's included.", charter.shares), text!("{}", charter.summary)];
    Reference { code: charter.code.clone(), kind: "corporation", name: charter.name.clone(), lines }
}

fn price_card(parts: &Components, card: Card) -> Reference {
    let facts = &parts[card];
    let lines = if card.is_bankrupt() {
        vec![text!("A corporation that falls here is bankrupt: its companies, cash and shares are lost.")]
    } else if card == parts.top_card() {
        vec![text!("A corporation that rises here ends the game.")]
    } else {
        let required = (2..).map_while(|issued| Some(format!("{}★ with {issued}", facts.required_stars(issued)?)));
        let colours: Vec<_> = parts.colours.iter().filter(|colour| colour.ipo_cards.contains(card)).collect();
        vec![
            text!("Between {} and {}.", parts[Card::at(card.index() - 1)], parts[Card::at(card.index() + 1)]),
            text!("Dividends of up to {} a share.", facts.max_dividend),
            text!("Stars required, by shares issued: {}.", joined(required, ", ")),
            match colours[..] {
                [] => text!("No company goes public at this price."),
                _ => text!("Open to the IPO of a {} company.", listed(colours, "or")),
            },
        ]
    };
    Reference { code: facts.price.0.to_string(), kind: "share price", name: String::new(), lines }
}
