//! What each page shows, in a few sentences for those who cannot see it.

use std::ops::RangeInclusive;

use super::{Painter, figures};
use crate::game::{Seat, Text, joined, text};
use crate::titles::stock_exchange::components::money::{Lots, Price, Signed};
use crate::titles::stock_exchange::components::pieces::Company;
use crate::titles::stock_exchange::rules::position::Phase;

const LEADERS_TOLD: usize = 3;

/// "£2.50, +£0.50", or "bankrupt".
fn quote(price: Price, change: Price) -> String {
    let price = if price == Price::ZERO { "bankrupt".to_owned() } else { price.to_string() };
    if change == Price::ZERO { price } else { format!("{price}, {}", Signed(change)) }
}

impl Painter<'_> {
    fn describe_standing(self, (place, seat): (usize, Seat)) -> String {
        format!("{place}. {seat} {}", figures::money(self.position.net_wealth(seat)))
    }

    fn describe_portfolio(self, seat: Seat) -> String {
        let stake = |company: Company| {
            let holding = self.position[seat].holdings[company];
            (holding > Lots::ZERO).then(|| format!("{} {holding}", self.parts[company]))
        };
        let tip = |company| Some(format!("{} {}", self.parts[company], Signed(self.tip_total(seat, company)?)));
        let or_none = |list: String| if list.is_empty() { "none".to_owned() } else { list };
        let shares = joined(Company::all().filter_map(stake), "; ");
        let tips = joined(Company::all().filter_map(tip), "; ");
        let cash = figures::money(self.position[seat].cash);
        format!("Your cash: {cash}. Your shares: {}. Your tips: {}.", or_none(shares), or_none(tips))
    }

    pub(super) fn describe_market(self, owner: Option<Seat>) -> Text {
        let position = self.position;
        let turn = match position.phase {
            Phase::Trading { seat, .. } => format!(" {seat} to trade."),
            Phase::Suspending { seat } => format!(" {seat} may suspend a company."),
            Phase::Over => String::new(),
        };
        let shock = self.shock().map(|shock| format!(" {shock}.")).unwrap_or_default();
        let prices = joined(
            Company::all().map(|company| {
                let price = quote(position.prices[company], self.since_opening(company));
                format!("{} {price}, pool {}", self.parts[company], position.pool(self.parts, company))
            }),
            "; ",
        );
        let people = if let Some(seat) = owner {
            self.describe_portfolio(seat)
        } else {
            let leaders = self.standings().into_iter().take(LEADERS_TOLD);
            format!("Leaders: {}.", joined(leaders.map(|standing| self.describe_standing(standing)), "; "))
        };
        text!("The market. {}.{shock}{turn} Prices: {prices}. {people}", position.stage())
    }

    pub(super) fn describe_players(self) -> Text {
        let player = |standing: (usize, Seat)| {
            format!("{}, cash {}", self.describe_standing(standing), figures::money(self.position[standing.1].cash))
        };
        text!(
            "{}. Players by net wealth: {}.",
            self.position.stage(),
            joined(self.standings().into_iter().map(player), "; ")
        )
    }

    pub(super) fn describe_heat_map(self, rounds: &RangeInclusive<u32>) -> Text {
        if rounds.is_empty() {
            return "The heat-map of prices. No round has closed yet.".into();
        }
        let parts = self.parts;
        let position = self.position;
        let last = *rounds.end();
        let company = |company| {
            let changes = || rounds.clone().map(move |round| position.change(parts, round, company));
            let rises = changes().filter(|&change| change > Price::ZERO).count();
            let falls = changes().filter(|&change| change < Price::ZERO).count();
            let closing = quote(position.closing(parts, last, company), position.change(parts, last, company));
            format!("{} {rises} up, {falls} down, last {closing}", parts[company])
        };
        text!("The heat-map of prices. {}: {}.", figures::span(rounds), joined(Company::all().map(company), "; "))
    }
}
