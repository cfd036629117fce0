//! What a move would do, worded from its events.

use crate::game::{Preview, PreviewWording, Seat, Text, text};
use crate::titles::stock_exchange::StockExchange;
use crate::titles::stock_exchange::components::Components;
use crate::titles::stock_exchange::components::money::{Lots, Money, Price, Signed};
use crate::titles::stock_exchange::components::pieces::{Company, Office};
use crate::titles::stock_exchange::rules::events::{Event, Trade};
use crate::titles::stock_exchange::rules::moves::Move;
use crate::titles::stock_exchange::rules::position::Position;

impl PreviewWording for StockExchange {
    fn preview(&self, position: &Position, seat: Seat, _chosen: Move, events: &[Event]) -> Preview {
        let parts = &self.parts;
        let summary = match events.first() {
            Some(&(Event::Bought(trade) | Event::TookRights(trade))) => bought(parts, trade),
            Some(&(Event::Sold(trade) | Event::Redeemed(trade))) => sold(parts, trade),
            Some(Event::Borrowed { cash, debt, .. }) => {
                text!(
                    "cash {cash}, debt {debt} at {}% a round, and once more if the game ends",
                    parts.loan.interest_percent
                )
            }
            Some(Event::Repaid { cash, debt, .. }) => text!("{cash} left, debt {debt}; does not use your turn"),
            Some(&Event::Suspended { company, from, to, gain, .. }) => {
                let own =
                    if gain == Money::ZERO { "you hold none".into() } else { format!("your shares {}", Signed(gain)) };
                text!("{from} → {to}; {own}{}", most_affected_rival(position, seat, company, to - from))
            }
            Some(Event::DeclinedToSuspend { .. }) => "the card is spent, and prices stand".into(),
            Some(Event::Stayed { .. }) => "withdraws your vote to end the game".into(),
            Some(Event::Voted { votes, needed, .. }) if votes < needed => {
                let summary = text!("vote {votes} of the {needed} that end the game; it stands until you choose Stay");
                return Preview { summary, confirm: true, ..Preview::default() };
            }
            Some(Event::Voted { .. } | Event::Ended { .. }) => return ending(parts),
            _ => Text::default(),
        };
        Preview { summary, ..Preview::default() }
    }
}

/// "; Bo's −£3,000", for the rival who holds the most of the company.
fn most_affected_rival(position: &Position, seat: Seat, company: Company, change: Price) -> String {
    let holders = position.seats().without(seat).iter().map(|rival| (rival, position[rival].holdings[company]));
    let largest = holders.filter(|&(_, lots)| lots > Lots::ZERO).max_by_key(|&(_, lots)| lots);
    largest.map(|(rival, lots)| format!("; {rival}'s {}", Signed(change * lots))).unwrap_or_default()
}

fn bought(parts: &Components, Trade { lots, price, cash, held, .. }: Trade) -> Text {
    let office = parts.office(held).filter(|&office| Some(office) != parts.office(held - lots));
    let rise = office.map(|office| format!(", as {office}: {}", power_of(office))).unwrap_or_default();
    text!("costs {}, {cash} left; you hold {held}{rise}", price * lots)
}

const fn power_of(office: Office) -> &'static str {
    match office {
        Office::Director => "your worst tip for it is dropped",
        Office::Chairman => "anyone's worst tip for it is dropped",
    }
}

fn sold(parts: &Components, Trade { lots, price, cash, held, .. }: Trade) -> Text {
    let kept = if held == Lots::ZERO { String::new() } else { format!("; you keep {held}") };
    let office = parts.office(held + lots).filter(|&office| Some(office) != parts.office(held));
    let fall = office.map(|office| format!("; no longer {office}")).unwrap_or_default();
    text!("brings {}, cash {cash}{kept}{fall}", price * lots)
}

fn ending(parts: &Components) -> Preview {
    let details = vec![
        "This ends the game now, for everyone.".into(),
        "Shares count at their current prices, and cards in hand do nothing.".into(),
        text!("Loans are settled with one last {}% of interest.", parts.loan.interest_percent),
    ];
    Preview { summary: "ends the game now, for everyone".into(), details, warnings: Vec::new(), confirm: true }
}
