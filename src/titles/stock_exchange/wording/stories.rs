//! The Company Stories: how each company began, and what this game did to it.

use super::Scene;
use crate::game::{Section, Text, View, listed, text};
use crate::titles::stock_exchange::components::money::Price;
use crate::titles::stock_exchange::components::pieces::Company;
use crate::titles::stock_exchange::rules::history::TurningPoint;

impl Scene<'_> {
    pub fn stories(self) -> View {
        let story = |company| {
            let facts = &self.parts[company];
            let game = [Some(self.fortunes(company)), self.turning_point(company), self.incidents(company)];
            let game: Text = game.into_iter().flatten().collect::<Vec<_>>().join(" ").into();
            Section::of(text!("{} ({facts})", facts.name), vec![facts.story.as_str().into(), game])
        };
        View { heading: "Company Stories".into(), sections: Company::all().map(story).collect() }
    }

    fn fortunes(self, company: Company) -> String {
        let start = self.parts[company].start_price;
        let end = self.position.prices[company];
        match 100 * i64::from((end - start).0) / i64::from(start.0) {
            _ if end == Price::ZERO => format!("Listed at {start}, it ended bankrupt."),
            _ if end == start => format!("It ended where it began, at {start}."),
            100.. => format!("It soared from {start} to {end}."),
            ..=-50 => format!("It sank from {start} to {end}."),
            _ if end > start => format!("It climbed from {start} to {end}."),
            _ => format!("It slipped from {start} to {end}."),
        }
    }

    fn turning_point(self, company: Company) -> Option<String> {
        Some(match self.position.turning_point(self.parts, company)? {
            TurningPoint::Failure { round } => {
                let sequel = if self.position.is_bankrupt(company) { "" } else { ", and came back" };
                format!("It first failed in round {round}{sequel}.")
            }
            TurningPoint::Move { change: Price::ZERO, .. } => return None,
            TurningPoint::Move { round, change, .. } if change > Price::ZERO => {
                format!("Round {round} was its finest, up {change}.")
            }
            TurningPoint::Move { round, change, in_crash: true } => {
                format!("It lost {} in round {round}, the round of a crash.", Price::ZERO - change)
            }
            TurningPoint::Move { round, change, in_crash: false } => {
                format!("Round {round} was its darkest, down {}.", Price::ZERO - change)
            }
        })
    }

    fn incidents(self, company: Company) -> Option<String> {
        let latest = self.position.latest_incidents(company);
        let told = latest
            .iter()
            .map(|incident| format!("round {}'s {}", incident.round, self.parts.events[incident.entry].kind));
        (!latest.is_empty()).then(|| format!("It made news with {}.", listed(told, "and")))
    }
}
