//! Closing several companies as one choice.

use crate::game::{Preview, Seat, Shortcut, Tap, Trial, joined, listed, text};
use crate::titles::rolling_stock_stars::RollingStockStars;
use crate::titles::rolling_stock_stars::components::Components;
use crate::titles::rolling_stock_stars::components::money::Money;
use crate::titles::rolling_stock_stars::components::pieces::Company;
use crate::titles::rolling_stock_stars::rules::Phase;
use crate::titles::rolling_stock_stars::rules::events::{ClosingEvent, Event};
use crate::titles::rolling_stock_stars::rules::moves::Move;
use crate::titles::rolling_stock_stars::rules::position::Position;

/// Of more losing companies than this, only all together are offered, and not each choice among them.
const MOST_COMBINED: usize = 4;

/// Each choice of two or more among the companies whose closing would raise an income, the largest first.
pub fn of_several(title: &RollingStockStars, position: &Position, seat: Seat) -> Vec<Shortcut<Move>> {
    if !matches!(position.phase, Phase::Closing(_)) {
        return Vec::new();
    }
    let scene = title.scene(position);
    let losing: Vec<Company> =
        position.books.disposable_by(seat).iter().filter(|&company| scene.gains_by_closing(seat, company)).collect();
    let mut choices: Vec<Vec<Company>> = vec![Vec::new()];
    for &company in &losing {
        let with_it: Vec<Vec<Company>> = choices.iter().map(|others| [&others[..], &[company]].concat()).collect();
        choices.retain(|_| losing.len() <= MOST_COMBINED);
        choices.extend(with_it);
    }
    choices.retain(|companies| companies.len() > 1);
    choices.sort_by_key(|companies| std::cmp::Reverse(companies.len()));

    let offer = |companies: Vec<Company>| {
        let start = Trial::new(title, position, seat);
        let trial = companies.iter().try_fold(start, |trial, &company| trial.and(Move::Close(company)))?;
        let codes = || companies.iter().map(|&company| &title.parts[company]);
        let key = if companies.len() == losing.len() { "all".to_owned() } else { joined(codes(), "-") };
        let label = text!("Close {}", listed(codes(), "and"));
        let taps =
            vec![Tap::first("closings", "Close several"), Tap::answering("Which companies?", key, label.clone())];
        Some(Shortcut { taps, moves: trial.moves, label })
    };
    choices.into_iter().filter_map(offer).collect()
}

/// What each owner's income would come to.
pub fn preview(parts: &Components, events: &[Event]) -> Preview {
    let mut incomes = Vec::new();
    for event in events {
        let Event::Closing(ClosingEvent::Closed { owner, .. }) = event else { break };
        match incomes.iter_mut().find(|(holder, _, _)| *holder == owner.holder) {
            Some((_, _, to)) => *to = owner.income.to,
            None => incomes.push((owner.holder, owner.income.from, owner.income.to)),
        }
    }
    let details: Vec<_> =
        incomes.iter().map(|&(holder, from, to)| text!("{}: income {from} → {to}", parts.holder(holder))).collect();
    let gain: i64 = incomes.iter().map(|&(_, from, to)| (to - from).0).sum();
    Preview { summary: text!("income {:+} in all", Money(gain)), details, ..Preview::default() }
}
