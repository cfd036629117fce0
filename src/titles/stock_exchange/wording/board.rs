//! The board as text: the market, the players, the heat-map and a seat's own cards.

use super::rating::rating;
use super::{Scene, arrowed, card_name, signed_tips};
use crate::game::{
    BoardWording, Figure, Rating, Score, Seat, Section, Strong, Text, Title, View, Viewer, joined, text,
};
use crate::titles::stock_exchange::StockExchange;
use crate::titles::stock_exchange::components::Components;
use crate::titles::stock_exchange::components::money::{Money, Price, Signed};
use crate::titles::stock_exchange::components::pieces::{Card, Company};
use crate::titles::stock_exchange::rules::position::{Phase, Position};
use crate::titles::stock_exchange::rules::rating::Working;

impl BoardWording for StockExchange {
    fn stage(&self, position: &Position) -> String {
        position.stage()
    }

    fn board(&self, position: &Position, _viewer: Viewer) -> View {
        self.scene(position).board()
    }

    fn page_text(&self, position: &Position, _viewer: Viewer, page: usize) -> View {
        let scene = self.scene(position);
        let section = match page {
            0 => return scene.board(),
            1 => scene.players(),
            _ => scene.heat_map(page - 2),
        };
        View { heading: scene.position.stage().into(), sections: vec![section] }
    }

    fn holdings(&self, position: &Position, seat: Seat) -> View {
        let scene = self.scene(position);
        let Scene { parts, position } = scene;
        let worth = |(company, lots)| {
            let price = scene.price(company);
            let value = position.prices[company] * lots;
            text!("{} · {price} · worth {value}", scene.holding(seat, company))
        };
        let mut money = vec![text!("{} · net wealth {}", scene.purse(seat), position.net_wealth(seat))];
        money.extend(position[seat].held().map(worth));
        if position[seat].debt > Money::ZERO {
            money.push(text!("Settling your loans at the end would cost {}.", position.settlement(parts, seat)));
        }
        let mut sections = vec![Section::of("Money and shares", money)];
        sections.extend(position.period().map(|_| Section::of("Your cards", scene.hand(seat))));
        View { heading: text!("{seat}"), sections }
    }

    fn figures(&self, position: &Position, _viewer: Viewer) -> Vec<Figure> {
        let pounds = Self::ABOUT.score;
        let of_seat = |seat: Seat| {
            [
                Figure::of(seat, "net wealth", position.net_wealth(seat).0, pounds),
                Figure::of(seat, "cash", position[seat].cash.0, pounds),
            ]
        };
        let price = |company: Company| {
            let in_pounds = |pence: Score| Price(pence.try_into().unwrap_or(i32::MAX)).to_string();
            Figure::of_piece(("company", &self.parts[company]), "price", position.prices[company].0, in_pounds)
        };
        position.seats().iter().flat_map(of_seat).chain(Company::all().map(price)).collect()
    }

    fn breakdown(&self, position: &Position, seat: Seat) -> Vec<(&'static str, Score)> {
        let owed = position.settlement(&self.parts, seat);
        let mut parts = vec![("cash", position[seat].cash.0), ("shares", position.share_value(seat).0)];
        parts.extend((owed > Money::ZERO).then_some(("loans", (-owed).0)));
        parts
    }

    fn epilogue(&self, position: &Position) -> Option<View> {
        (position.phase == Phase::Over).then(|| self.scene(position).stories())
    }

    fn rating(&self, position: &Position, seat: Seat) -> Option<Rating> {
        Working::of(&self.parts, position, seat).map(|working| rating(&self.parts, &working))
    }
}

impl Scene<'_> {
    pub fn board(self) -> View {
        View { heading: self.position.stage().into(), sections: vec![self.market(), self.players()] }
    }

    pub(super) fn price(self, company: Company) -> String {
        if self.position.is_bankrupt(company) { "bankrupt".into() } else { self.position.prices[company].to_string() }
    }

    fn market(self) -> Section {
        let Self { parts, position } = self;
        let figure = |price: Price| format!("{}.{:02}", price.0 / 100, price.0 % 100);
        let row =
            |code: &str, price: &str, opened: &str, pool: &str| format!("{code:<3} {price:>8} {opened:>7} {pool:>8}");
        let listing = |company| {
            let price =
                if position.is_bankrupt(company) { "bankrupt".into() } else { figure(position.prices[company]) };
            let opened = figure(position.opening[company]);
            let pool = position.pool(parts, company).to_string();
            row(&parts[company].code, &price, &opened, &pool)
        };
        let grid = [row("Co.", "Price", "Opened", "Pool")].into_iter().chain(Company::all().map(listing)).collect();
        let looms = position.tax_looms && position.acting().is_some();
        let tax = looms.then(|| text!("The chance of a windfall tax is {}%.", parts.windfall.escalated_chance));
        Section { heading: "Market, in £".into(), grid, lines: tax.into_iter().collect() }
    }

    fn players(self) -> Section {
        let row = |(place, seat, wealth)| {
            let mark = if self.position.acting() == Some(seat) { "▶ " } else { "" };
            text!("{mark}{place}. {} {wealth} · {}", Strong(seat), self.assets(seat))
        };
        Section::of("Players by net wealth", self.position.standings().map(row).chain(self.votes()).collect())
    }

    /// "Red: cash £51,000 · FIZ 3,000".
    pub(super) fn account(self, seat: Seat) -> Text {
        text!("{seat}: {}", self.assets(seat))
    }

    fn assets(self, seat: Seat) -> String {
        let holdings = self.position[seat].held().map(|(company, _)| self.holding(seat, company));
        joined([self.purse(seat)].into_iter().chain(holdings), " · ")
    }

    fn purse(self, seat: Seat) -> String {
        let player = &self.position[seat];
        match player.debt {
            Money::ZERO => format!("cash {}", player.cash),
            debt => format!("cash {}, owes {debt}", player.cash),
        }
    }

    fn holding(self, seat: Seat, company: Company) -> String {
        let office = self.position.office(self.parts, seat, company).map(|office| format!(" ({office})"));
        format!("{} {}{}", self.parts[company], self.position[seat].holdings[company], office.unwrap_or_default())
    }

    /// The seat's tips by company with their totals, and then its special cards.
    pub(super) fn hand(self, seat: Seat) -> Vec<Text> {
        let hand = &self.position[seat].hand;
        let tipped = |company| {
            let total: Price = hand.tips(company).sum();
            let cards = match hand.tips(company).count() {
                0 => return None,
                1 => String::new(),
                _ => format!(" ({})", signed_tips(hand.tips(company))),
            };
            let mark = ["▼", "=", "▲"][usize::from(total >= Price::ZERO) + usize::from(total > Price::ZERO)];
            Some(text!("{mark} {} {}{cards}", Strong(&self.parts[company]), Signed(total)))
        };
        let mut lines: Vec<Text> = Company::all().filter_map(tipped).collect();
        let special = hand.cards().iter().filter(|card| !matches!(card, Card::Tip(..)));
        let special: Vec<Text> = special
            .map(|&card| text!("• {}: {}", card_name(self.parts, card), card_in_brief(self.parts, card)))
            .collect();
        lines.extend(special.is_empty().then(|| "No special cards.".into()));
        lines.extend(special);
        lines
    }

    fn heat_map(self, page: usize) -> Section {
        let Self { parts, position } = self;
        let rounds = position.heat_map_rounds(page);
        let first = *rounds.start();
        let last = *rounds.end();
        if rounds.is_empty() {
            return Section::of("Heat-map", vec!["No round has closed yet.".into()]);
        }
        let cell = |round, company| match position.change(parts, round, company).0 {
            _ if position.closing(parts, round, company) == Price::ZERO => '💀',
            0 => '⬜',
            1.. => '🟩',
            _ => '🟥',
        };
        let row = |company| {
            let cells: String = rounds.clone().map(|round| cell(round, company)).collect();
            let price = position.closing(parts, last, company);
            let change = position.change(parts, last, company);
            text!("{cells} {} {price} {}", Strong(&parts[company]), arrowed(change))
        };
        let key = text!("🟩 rose · 🟥 fell · ⬜ unchanged · 💀 bankrupt. The figures are those of round {last}.");
        let heading =
            if first == last { text!("Heat-map, round {last}") } else { text!("Heat-map, rounds {first} to {last}") };
        Section::of(heading, Company::all().map(row).chain([key]).collect())
    }
}

/// What a card does, in a few words.
fn card_in_brief(parts: &Components, card: Card) -> String {
    match card {
        Card::Tip(..) => "moves the price".into(),
        Card::Currency(_) => "changes everyone's cash".into(),
        Card::Loan => format!("borrow {}", parts.loan.amount),
        Card::Rights => format!("buy 1 for {} held, at {}", parts.rights.held_per_new_share, parts.rights.price),
        Card::Debenture => "sell a bankrupt company's shares".into(),
        Card::Suspend => "undo one price's change".into(),
    }
}
