//! The rounds that have closed: their prices, and what they did to each company.
//!
//! A position is stored with every move, so it must not grow with the length of the game. It keeps the prices of as
//! many rounds as the heat-map can show. Of older rounds it keeps only what the Company Stories tell.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::position::{Incident, Position};
use crate::titles::stock_exchange::components::Components;
use crate::titles::stock_exchange::components::money::Price;
use crate::titles::stock_exchange::components::pieces::{ByCompany, Company};

/// The rounds on one page of the heat-map.
const ROUNDS_A_PAGE: u32 = 12;
/// Thirteen pages of the heat-map.
const ROUNDS_KEPT: usize = 156;
/// How many of a company's latest events its story tells.
const INCIDENTS_TOLD: usize = 2;

/// A summary of the rounds that are too old to be kept in [`Position::history`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OlderRounds {
    count: u32,
    /// The closing prices of the latest of these rounds.
    closing: ByCompany<Price>,
    turning_points: ByCompany<TurningPoint>,
}

/// A company's first bankruptcy or, if it has had none, its greatest move in one round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TurningPoint {
    Failure { round: u32 },
    Move { round: u32, change: Price, in_crash: bool },
}

impl TurningPoint {
    /// Chooses between this turning point and a later one.
    /// The first bankruptcy wins, and otherwise the greater move. Of two equal moves, the later wins.
    fn or_later(self, later: Self) -> Self {
        match (self, later) {
            (Self::Failure { .. }, _) => self,
            (Self::Move { change: old, .. }, Self::Move { change: new, .. }) if old.0.abs() > new.0.abs() => self,
            (Self::Move { .. }, _) => later,
        }
    }
}

impl Position {
    /// How many rounds have had their tips applied.
    pub fn closed_rounds(&self) -> u32 {
        self.older_round_count() + u32::try_from(self.history.len()).expect("rounds are counted in 32 bits")
    }

    fn older_round_count(&self) -> u32 {
        self.older.as_ref().map_or(0, |older| older.count)
    }

    /// The company's closing price in `round`. Round 0 gives its starting price.
    /// In a very long game, `round` must be in the history or be the round just before it.
    pub fn closing(&self, parts: &Components, round: u32, company: Company) -> Price {
        match (round.checked_sub(self.older_round_count() + 1), &self.older) {
            (Some(index), _) => self.history[index as usize][company],
            (None, Some(older)) => older.closing[company],
            (None, None) => parts[company].start_price,
        }
    }

    /// A cell of the heat-map: a round's closing price less that of the round before.
    pub fn change(&self, parts: &Components, round: u32, company: Company) -> Price {
        self.closing(parts, round, company) - self.closing(parts, round - 1, company)
    }

    /// The rounds on a page of the heat-map, page 0 having the latest. Empty until a round has closed.
    pub fn heat_map_rounds(&self, page: usize) -> RangeInclusive<u32> {
        let later = u32::try_from(page).unwrap_or(u32::MAX).saturating_mul(ROUNDS_A_PAGE);
        let last = self.closed_rounds().saturating_sub(later);
        last.saturating_sub(ROUNDS_A_PAGE).max(self.older_round_count()) + 1..=last
    }

    /// `None` until a round has closed.
    pub fn turning_point(&self, parts: &Components, company: Company) -> Option<TurningPoint> {
        self.turning_point_until(parts, company, self.closed_rounds())
    }

    fn turning_point_until(&self, parts: &Components, company: Company, last_round: u32) -> Option<TurningPoint> {
        let of_round = |round: u32| {
            if self.closing(parts, round, company) == Price::ZERO {
                return TurningPoint::Failure { round };
            }
            let change = self.change(parts, round, company);
            TurningPoint::Move { round, change, in_crash: self.crashes.contains(&round) }
        };
        let older = self.older.iter().map(|older| older.turning_points[company]);
        let kept = (self.older_round_count() + 1..=last_round).map(of_round);
        older.chain(kept).reduce(TurningPoint::or_later)
    }

    /// The company's latest events, oldest first.
    pub fn latest_incidents(&self, company: Company) -> Vec<Incident> {
        let own = self.incidents.iter().filter(|incident| incident.company == company);
        let mut latest: Vec<Incident> = own.rev().take(INCIDENTS_TOLD).copied().collect();
        latest.reverse();
        latest
    }

    /// Adds the current prices to the history. Rounds beyond `ROUNDS_KEPT` are reduced to an `OlderRounds` summary.
    pub fn keep_closing_prices(&mut self, parts: &Components) {
        self.history.push(self.prices);
        if self.history.len() <= ROUNDS_KEPT {
            return;
        }
        let count = self.closed_rounds() - u32::try_from(ROUNDS_KEPT).expect("it is a small number");
        let closing = ByCompany::from_fn(|company| self.closing(parts, count, company));
        let turning_points = ByCompany::from_fn(|company| {
            self.turning_point_until(parts, company, count).expect("at least one round is let go")
        });
        self.older = Some(Box::new(OlderRounds { count, closing, turning_points }));
        self.history.drain(..self.history.len() - ROUNDS_KEPT);
        self.crashes.retain(|&round| round > count);
        let told: Vec<Incident> = Company::all().flat_map(|company| self.latest_incidents(company)).collect();
        self.incidents.retain(|incident| told.contains(incident));
    }
}
