//! The Investor Rating in words: a leaderboard's row, and the working.

use crate::game::{Rating, Strong, counted, text};
use crate::titles::stock_exchange::components::Components;
use crate::titles::stock_exchange::components::money::Grouped;
use crate::titles::stock_exchange::rules::rating::Working;

pub fn rating(parts: &Components, working: &Working) -> Rating {
    let Working { wealth, maximum, opponents, rights_cards, rounds } = *working;
    let points = working.points(parts);
    let efficiency = working.efficiency(parts);
    let [base, bonus, penalty] = [working.base(parts), working.bonus(parts), working.penalty(parts)].map(Grouped);
    let rounds = counted(rounds, "round");
    let opponents = counted(opponents, "human opponent");
    Rating {
        board: working.board(),
        points,
        figures: format!("{wealth} · efficiency {efficiency}% · RI {rights_cards} · {rounds} · {opponents}"),
        working: vec![
            text!("Base {base}: final wealth of {wealth} ÷ {}", Grouped(parts.rating.wealth_divisor)),
            text!("Bonus {bonus}: {opponents}"),
            text!(
                "Efficiency {efficiency}%: profit of {} against a maximum of {maximum}",
                wealth - parts.game.start_cash
            ),
            text!("Penalty {penalty}: {} dealt to you", counted(rights_cards, "Rights Issue card")),
            text!("Rating: ({base} + {bonus}) × (100% + {efficiency}%) − {penalty} = {}", Strong(Grouped(points))),
        ],
    }
}
