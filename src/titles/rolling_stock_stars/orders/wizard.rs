//! Plan my turn: the panel that adds one step at a time to a plan.

use super::Order;
use super::plan::{Plan, Step};
use super::projection::Projection;
use crate::game::{Legal, ORDER_MARK, Orderable, Path, Seat, Tap, Text, text};
use crate::titles::rolling_stock_stars::components::Components;
use crate::titles::rolling_stock_stars::components::pieces::Corp;
use crate::titles::rolling_stock_stars::rules::books::Holder;
use crate::titles::rolling_stock_stars::rules::moves::Move;
use crate::titles::rolling_stock_stars::rules::position::Position;
use crate::titles::rolling_stock_stars::wording::{Scene, preview};

pub fn path(turn: u32) -> Path {
    format!("{ORDER_MARK}plan{turn}")
}

/// The choices for a plan's next step: one for each answer to the first decision that the plan leaves open.
pub fn next_steps(parts: &Components, position: &Position, seat: Seat, held: Option<&Plan>) -> Vec<Orderable<Order>> {
    let turn = position.books.turn;
    let held = held.filter(|plan| plan.turn == turn).cloned().unwrap_or_else(|| Plan::empty(turn));
    let Some(Projection { position: ahead, plan }) = Projection::of(parts, position, seat, held) else {
        return Vec::new();
    };
    let first = Tap { key: path(turn), label: "Plan my turn".into(), detail: progress(parts, &plan), ..Tap::default() };
    let choice = |chosen| {
        let mut events = Vec::new();
        ahead.clone().play(parts, seat, chosen, &mut events).ok()?;
        let step = Step::told_by(events.first()?)?;
        let plan = plan.clone().with(step);
        let goes_on = Projection::of(parts, position, seat, plan.clone()).is_some();
        let mut taps = vec![first.clone(), decision(parts, &ahead, seat, step)];
        taps.extend(answer(parts, &ahead, seat, step));
        Some(Orderable {
            taps,
            order: Order::Plan(plan),
            limits: None,
            label: text!("Plan: {}", step.words(parts)),
            preview: preview(parts, seat, chosen, &events[..1]),
            then: if goes_on { path(turn) } else { Path::new() },
        })
    };
    let mut entries = Vec::new();
    ahead.legal(parts, seat, &mut entries);
    entries.into_iter().flat_map(each_move).filter_map(choice).collect()
}

/// Expands a range of dividends into one move for each amount, so that each tap's key can hold the resulting price.
fn each_move(entry: Legal<Move>) -> Vec<Move> {
    match (entry.first, entry.amounts) {
        (Move::Dividend(corp, _), Some((least, most))) => {
            (least..=most).map(|per_share| Move::Dividend(corp, per_share.into())).collect()
        }
        (only, _) => vec![only],
    }
}

fn progress(parts: &Components, plan: &Plan) -> Text {
    match plan.steps[..] {
        [] => text!("answer this turn's decisions now, and each plays when its place comes"),
        [only] => text!("so far: {}", only.words(parts)),
        [.., last] => text!("{} steps so far, the last: {}", plan.steps.len(), last.words(parts)),
    }
}

/// The tap that names the decision, such as "Closing", and shows the projected figures. It is the only option offered.
fn decision(parts: &Components, ahead: &Position, seat: Seat, step: Step) -> Tap {
    let books = &ahead.books;
    let cash = books[seat].cash;
    let figures = |corp: Corp| {
        let corporation = &books[corp];
        let price = &parts[corporation.card];
        let cash = corporation.cash;
        let issued = corporation.issued;
        text!("by then price {price}, cash {cash}, {issued} shares issued")
    };
    let (key, label, detail) = match step {
        Step::Close(_) | Step::CloseNoMore => {
            let income = books.income(parts, Holder::Player(seat));
            ("close".to_owned(), text!("Closing"), text!("by then you have {cash} and an income of {income}"))
        }
        Step::Dividend { corp, .. } => {
            (format!("pay-{}", parts[corp]), text!("Dividend of {}", parts[corp]), figures(corp))
        }
        Step::Issue { corp, .. } | Step::NoIssue(corp) => {
            (format!("issue-{}", parts[corp]), text!("Issue of {}", parts[corp]), figures(corp))
        }
        Step::Ipo { company, .. } | Step::StayPrivate(company) => {
            let code = &parts[company];
            let face = parts[company].face;
            (format!("ipo-{code}"), text!("IPO of {code}"), text!("face {face}, and by then you have {cash}"))
        }
    };
    Tap { key, question: "Which decision?".into(), label, detail }
}

fn answer(parts: &Components, ahead: &Position, seat: Seat, step: Step) -> Vec<Tap> {
    let question = match step {
        Step::Close(_) | Step::CloseNoMore => "Which company will you close?",
        Step::Dividend { .. } => "What will it pay?",
        Step::Issue { .. } | Step::NoIssue(_) => "Will it issue a share?",
        Step::Ipo { .. } | Step::StayPrivate(_) => "Will it go public, and as which corporation?",
    };
    let scene = Scene::new(parts, ahead);
    let chosen = step.chosen(parts);
    let (key, label) = match step {
        Step::Close(company) => (parts[company].code.clone(), scene.label(seat, chosen)),
        Step::CloseNoMore => ("done".to_owned(), text!("Keep the rest")),
        Step::Dividend { per_share, card, .. } => {
            (format!("{}-{}", per_share.0, parts[card].price.0), scene.label(seat, chosen))
        }
        Step::Issue { card, .. } => (parts[card].price.0.to_string(), scene.label(seat, chosen)),
        Step::NoIssue(_) => ("pass".to_owned(), text!("Issue no share")),
        Step::StayPrivate(_) => ("pass".to_owned(), text!("Stay private")),
        Step::Ipo { .. } => {
            let mut charter_and_price = scene.taps(seat, chosen).split_off(1);
            charter_and_price[0].question = question.into();
            return charter_and_price;
        }
    };
    vec![Tap { key, question: question.into(), label, detail: Text::default() }]
}
