//! The lessons for each kind of decision, and the companies and cards as they are looked up.

use super::{card_name, signed_tips};
use crate::game::{Lesson, Reference, Seat, Teaching, Text, listed, text};
use crate::titles::stock_exchange::StockExchange;
use crate::titles::stock_exchange::components::Components;
use crate::titles::stock_exchange::components::money::{Money, Signed};
use crate::titles::stock_exchange::components::pieces::{Card, Company};
use crate::titles::stock_exchange::rules::deck;
use crate::titles::stock_exchange::rules::position::Position;

const TURN: Lesson = Lesson {
    key: "turn",
    lines: [
        "Your secret tips, and everyone else's, change the prices when the round ends. My cards shows yours.",
        "Do one thing a turn: buy what you expect to rise, sell what you expect to fall, play a card or pass.",
    ],
    topic: "Your turn",
};

const LAST_TURN: Lesson = Lesson {
    key: "last-turn",
    lines: [
        "This is your last turn of the round. Then all hands are revealed, and each company's tips move its price.",
        "You keep your shares, but not your cards: a Loan, Rights Issue or Debenture is played now or never.",
    ],
    topic: "A round",
};

const NEWS: Lesson = Lesson {
    key: "news",
    lines: [
        "A company event or a new seat on a board is news, which everyone must acknowledge.",
        "Making your move does that too. By itself it uses no turn, and you can do it at any time.",
    ],
    topic: "News",
};

const SUSPEND: Lesson = Lesson {
    key: "suspend",
    lines: [
        "Your Share Suspend card puts one company back to the price at which it opened this round.",
        "Undo a fall in your own shares or a rise in a rival's. Passing spends the card too.",
    ],
    topic: "Share Suspend",
};

impl Teaching for StockExchange {
    fn lesson(&self, position: &Position, seat: Seat) -> Option<Lesson> {
        let parts = &self.parts;
        (position.acting() == Some(seat)).then(|| match position.period() {
            _ if position.has_unread(seat) => NEWS,
            Some(period) if period == parts.game.periods_per_round => LAST_TURN,
            Some(_) => TURN,
            None => SUSPEND,
        })
    }

    fn references(&self) -> Vec<Reference> {
        let parts = &self.parts;
        let company = |company| {
            let facts = &parts[company];
            let lines = vec![
                text!("Starts at {}, with {} shares.", facts.start_price, parts.shares.per_company),
                text!("Its {} tips: {}", facts.tips.len(), signed_tips(facts.tips.iter().copied())),
                facts.story.as_str().into(),
            ];
            Reference { code: facts.code.clone(), kind: "company", name: facts.name.clone(), lines }
        };
        Company::all().map(company).chain(special_cards(parts)).chain([currency(parts)]).collect()
    }

    fn whereabouts(&self, position: &Position, component: &Reference) -> Option<Text> {
        let company = Company::all().find(|&company| self.parts[company].code == component.code)?;
        let stake = |seat: Seat| {
            let lots = position[seat].holdings[company];
            (lots.0 > 0).then(|| format!("{seat} {lots}"))
        };
        let stakes = listed(position.seats().iter().filter_map(stake), "and");
        let holders = if stakes.is_empty() { "nobody" } else { &stakes };
        Some(text!("Now {}. Held by {holders}.", self.scene(position).price(company)))
    }
}

fn special_cards(parts: &Components) -> [Reference; 4] {
    let loan = &parts.loan;
    let rights = &parts.rights;
    let uses: [(Card, Text); 4] = [
        (
            Card::Loan,
            text!("Uses your turn: borrow {}. Debt grows by {}% a round.", loan.amount, loan.interest_percent),
        ),
        (
            Card::Rights,
            text!(
                "Uses your turn: in one company, buy 1 share for every {} held, at {}.",
                rights.held_per_new_share,
                rights.price
            ),
        ),
        (Card::Debenture, "Uses your turn: sell all your shares in a bankrupt company at its starting price.".into()),
        (Card::Suspend, "After the round summary, you may put one company back to its opening price.".into()),
    ];
    uses.map(|(card, rule)| Reference {
        code: deck::print(parts, card),
        kind: "card",
        name: card_name(parts, card),
        lines: vec![rule, text!("The deck has {} among its {} cards.", parts.copies(card), parts.deck.len())],
    })
}

fn currency(parts: &Components) -> Reference {
    let sums = parts.deck.iter().filter_map(|&card| match card {
        Card::Currency(pounds) => Some(Signed(Money(pounds.into()))),
        _ => None,
    });
    let lines = vec![
        "As the round closes, those dealt are totalled and change everyone's cash, which stops at £0.".into(),
        text!("The deck has {}.", listed(sums, "and")),
    ];
    Reference { code: "currency".into(), kind: "card", name: "Currency".into(), lines }
}
