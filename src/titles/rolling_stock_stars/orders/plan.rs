//! A plan for the rest of a turn: its steps, when each plays, and when each is dropped.

use serde::{Deserialize, Serialize};

use super::Happened;
use crate::game::{Obeying, Review, Seat, Text, listed, text};
use crate::titles::rolling_stock_stars::components::Components;
use crate::titles::rolling_stock_stars::components::money::Money;
use crate::titles::rolling_stock_stars::components::pieces::{Card, Company, Corp};
use crate::titles::rolling_stock_stars::rules::events::{
    AcquisitionEvent, Closer, ClosingEvent, Event, IpoEvent, IssueEvent, Sale,
};
use crate::titles::rolling_stock_stars::rules::moves::Move;
use crate::titles::rolling_stock_stars::rules::position::{Position, Task};
use crate::titles::rolling_stock_stars::wording::explain;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    pub turn: u32,
    /// The steps still to play, in the order of their phases.
    pub steps: Vec<Step>,
}

/// The answer to one decision. `card` is the share price that its preview showed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Step {
    Close(Company),
    CloseNoMore,
    Dividend { corp: Corp, per_share: Money, card: Card },
    Issue { corp: Corp, card: Card },
    NoIssue(Corp),
    Ipo { corp: Corp, company: Company, card: Card },
    StayPrivate(Company),
}

impl Step {
    /// The step that would repeat a move, given the move's first event. `None` for a move that cannot be planned.
    pub fn told_by(event: &Event) -> Option<Self> {
        Some(match *event {
            Event::Closing(ClosingEvent::Closed { companies, .. }) => Self::Close(companies.first()?),
            Event::Closing(ClosingEvent::Done(_)) => Self::CloseNoMore,
            Event::Dividend(paid) => Self::Dividend { corp: paid.corp, per_share: paid.per_share, card: paid.card.to },
            Event::Issue(IssueEvent::Issued { corp, card, .. }) => Self::Issue { corp, card: card.to },
            Event::Issue(IssueEvent::Passed { corp, .. }) => Self::NoIssue(corp),
            Event::Ipo(IpoEvent::Founded { corp, company, card, .. }) => Self::Ipo { corp, company, card },
            Event::Ipo(IpoEvent::Passed { company, .. }) => Self::StayPrivate(company),
            _ => return None,
        })
    }

    /// The decision that it answers.
    fn task(self) -> Task {
        match self {
            Self::Close(_) | Self::CloseNoMore => Task::Close,
            Self::Dividend { corp, .. } => Task::PayDividend(corp),
            Self::Issue { corp, .. } | Self::NoIssue(corp) => Task::Issue(corp),
            Self::Ipo { company, .. } | Self::StayPrivate(company) => Task::GoPublic(company),
        }
    }

    pub(super) fn chosen(self, parts: &Components) -> Move {
        match self {
            Self::Close(company) => Move::Close(company),
            Self::CloseNoMore => Move::Done,
            Self::Dividend { corp, per_share, .. } => Move::Dividend(corp, per_share),
            Self::Issue { corp, .. } => Move::Issue(corp),
            Self::Ipo { corp, company, card } => Move::Ipo(corp, company, parts[card].price),
            Self::NoIssue(_) | Self::StayPrivate(_) => Move::Pass,
        }
    }

    fn card(self) -> Option<Card> {
        match self {
            Self::Dividend { card, .. } | Self::Issue { card, .. } | Self::Ipo { card, .. } => Some(card),
            _ => None,
        }
    }

    /// The key that sorts a plan's steps into the order of their phases.
    fn rank(self) -> u8 {
        match self {
            Self::Close(_) => 0,
            Self::CloseNoMore => 1,
            Self::Dividend { .. } => 2,
            Self::Issue { .. } | Self::NoIssue(_) => 3,
            Self::Ipo { .. } | Self::StayPrivate(_) => 4,
        }
    }

    pub(super) fn words(self, parts: &Components) -> String {
        match self {
            Self::Close(company) => format!("close {}", parts[company]),
            Self::CloseNoMore => "done with closing".to_owned(),
            Self::Dividend { corp, per_share, card } => {
                format!("{} pays {per_share} a share (price {})", parts[corp], parts[card])
            }
            Self::Issue { corp, card } => format!("{} issues a share (price {})", parts[corp], parts[card]),
            Self::NoIssue(corp) => format!("{} issues no share", parts[corp]),
            Self::Ipo { corp, company, card } => {
                format!("{} founds {} at {}", parts[company], parts[corp], parts[card])
            }
            Self::StayPrivate(company) => format!("{} stays private", parts[company]),
        }
    }

    /// Checks that the step is legal here and gives the share price that its preview showed. The error says why not.
    pub(super) fn check(self, parts: &Components, position: &Position, seat: Seat) -> Result<(), Text> {
        let mut events = Vec::new();
        let played = position.clone().play(parts, seat, self.chosen(parts), &mut events);
        played.map_err(|refusal| explain(parts, refusal))?;
        match events.first().and_then(Self::told_by).and_then(Self::card) {
            Some(card) if Some(card) != self.card() => {
                Err(text!("It would now give a share price of {}.", parts[card]))
            }
            _ => Ok(()),
        }
    }
}

fn quoted(parts: &Components, steps: &[Step]) -> String {
    listed(steps.iter().map(|step| format!("“{}”", step.words(parts))), "and")
}

/// The sale that this event completes.
fn sale_made(event: &Event) -> Option<Sale> {
    match *event {
        Event::Acquisition(AcquisitionEvent::Claimed { sale, rivals, .. }) if rivals.is_empty() => Some(sale),
        Event::Acquisition(
            AcquisitionEvent::Accepted { sale, .. }
            | AcquisitionEvent::Transferred { sale, .. }
            | AcquisitionEvent::Intervened { sale, .. }
            | AcquisitionEvent::ClaimGranted(sale),
        ) => Some(sale),
        _ => None,
    }
}

impl Plan {
    pub(super) fn empty(turn: u32) -> Self {
        Self { turn, steps: Vec::new() }
    }

    pub(super) fn with(mut self, step: Step) -> Self {
        self.steps.push(step);
        self.steps.sort_by_key(|step| step.rank());
        self
    }

    pub(super) fn describe(&self, parts: &Components) -> Text {
        let steps: Vec<String> = self.steps.iter().map(|step| step.words(parts)).collect();
        let steps = if steps.is_empty() { "no step is left".to_owned() } else { steps.join("; ") };
        text!("Plan for turn {}: {steps}", self.turn)
    }

    /// The step that answers the current decision, if any. The game must be waiting for the plan's owner.
    pub(super) fn due(&self, parts: &Components, position: &Position) -> Option<Step> {
        let task = position.task(parts).filter(|_| position.books.turn == self.turn)?;
        self.steps.iter().copied().find(|step| step.task() == task)
    }

    /// Removes the steps for a decision that has been made, even if it was made differently from the plan.
    /// Closing a company removes only that step, since more closings may follow.
    pub(super) fn strike(&mut self, made: Step) {
        let more_may_follow = matches!(made, Step::Close(_));
        self.steps.retain(|&step| if more_may_follow { step != made } else { step.task() != made.task() });
    }

    /// Removes a step that failed its check.
    /// A failed closing also removes `CloseNoMore`, so that the player is asked and can close another company.
    pub(super) fn give_up(&mut self, misfit: Step) {
        self.steps.retain(|&step| step != misfit && !(step == Step::CloseNoMore && misfit.task() == Task::Close));
    }

    pub(super) fn obey(&mut self, parts: &Components, position: &Position, seat: Seat) -> Obeying<Move> {
        let Some(step) = self.due(parts, position) else { return Obeying::Waits };
        let Err(cause) = step.check(parts, position, seat) else { return Obeying::Plays(step.chosen(parts)) };
        self.give_up(step);
        Obeying::Drops(text!("Dropped from your plan: {}. {cause}", quoted(parts, &[step])))
    }

    pub(super) fn review(&mut self, parts: &Components, owner: Seat, happened: &Happened<'_>) -> Review {
        let Happened { before, seat, chosen, events, after } = *happened;
        let is_mine = |sale: &Sale| {
            [sale.buyer, sale.seller].iter().any(|side| before.books.controller(side.holder) == Some(owner))
        };
        if let Some(sale) = events.iter().filter_map(sale_made).find(is_mine) {
            let code = &parts[sale.company];
            let why = text!("Your plan for this turn is dropped: the sale of {code} has changed your companies.");
            return Review { ends: true, why: Some(why) };
        }
        if let Some(made) = events.first().and_then(Step::told_by).filter(|_| seat == owner) {
            self.strike(made);
        }
        for event in events {
            if let Event::Closing(ClosingEvent::Closed { by: Closer::Debt, companies, .. }) = event {
                companies.iter().for_each(|company| self.strike(Step::Close(company)));
            }
        }

        let why = if after.books.turn != self.turn || after.task(parts).is_none() {
            let mut missed = std::mem::take(&mut self.steps);
            missed.retain(|step| !matches!(step.chosen(parts), Move::Pass | Move::Done));
            (!missed.is_empty()).then(|| {
                text!("Turn {} ended with no place for this part of your plan: {}.", self.turn, quoted(parts, &missed))
            })
        } else if let (Move::Ipo(corp, ..), true) = (chosen, seat != owner) {
            let (dropped, kept): (Vec<_>, _) = self.steps.iter().partition(|step| matches!(step, Step::Ipo { .. }));
            self.steps = kept;
            (!dropped.is_empty()).then(|| {
                text!(
                    "Dropped from your plan: {}. {seat} has founded {} meanwhile.",
                    quoted(parts, &dropped),
                    parts[corp]
                )
            })
        } else {
            None
        };
        Review { ends: self.steps.is_empty(), why }
    }
}
