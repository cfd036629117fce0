//! The Company Stories: how each company began, and what this game did to it.

use super::Scene;
use crate::game::{Section, Text, View, listed, text};
use crate::titles::stock_exchange::money::Price;
use crate::titles::stock_exchange::pieces::Company;

/// The latest company events that one story tells, so that all eight fit a message.
const INCIDENTS_TOLD: usize = 2;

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
        let (start, end) = (self.parts[company].start_price, self.position.prices[company]);
        match 100 * i64::from((end - start).0) / i64::from(start.0) {
            _ if end == Price::ZERO => format!("Listed at {start}, it ended bankrupt."),
            _ if end == start => format!("It ended where it began, at {start}."),
            100.. => format!("It soared from {start} to {end}."),
            ..=-50 => format!("It sank from {start} to {end}."),
            _ if end > start => format!("It climbed from {start} to {end}."),
            _ => format!("It slipped from {start} to {end}."),
        }
    }

    /// Its first bankruptcy, or else its greatest move of one round.
    fn turning_point(self, company: Company) -> Option<String> {
        let Self { parts, position } = self;
        let rounds = 1..=position.closed_rounds();
        if let Some(round) = rounds.clone().find(|&round| position.closing(parts, round, company) == Price::ZERO) {
            let sequel = if position.is_bankrupt(company) { "" } else { ", and came back" };
            return Some(format!("It first failed in round {round}{sequel}."));
        }
        let round = rounds.max_by_key(|&round| position.change(parts, round, company).0.abs())?;
        match position.change(parts, round, company) {
            Price::ZERO => None,
            rise if rise > Price::ZERO => Some(format!("Round {round} was its finest, up {rise}.")),
            fall if position.crashes.contains(&round) => {
                Some(format!("It lost {} in round {round}, the round of a crash.", Price::ZERO - fall))
            }
            fall => Some(format!("Round {round} was its darkest, down {}.", Price::ZERO - fall)),
        }
    }

    fn incidents(self, company: Company) -> Option<String> {
        let own: Vec<_> = self.position.incidents.iter().filter(|incident| incident.company == company).collect();
        let latest = own[own.len().saturating_sub(INCIDENTS_TOLD)..].iter();
        let told =
            latest.map(|incident| format!("round {}'s {}", incident.round, self.parts.events[incident.entry].kind));
        (!own.is_empty()).then(|| format!("It made news with {}.", listed(told, "and")))
    }
}
