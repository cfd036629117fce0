//! The current decision: for the channel, which sees no hand, and for one seat, which sees its own.

use std::cmp::Reverse;

use super::routes::{BUY, CARD, REPAY, SELL, SUSPEND};
use super::{Scene, news};
use crate::game::{Button, Deal, Prompt, PromptWording, Seat, Strong, Text, Tone, Viewer, joined, listed, text};
use crate::titles::stock_exchange::StockExchange;
use crate::titles::stock_exchange::components::money::Money;
use crate::titles::stock_exchange::components::pieces::Company;
use crate::titles::stock_exchange::rules::moves::Move;
use crate::titles::stock_exchange::rules::position::Position;

/// The Sell All buttons that the channel has room for. The rest are on the seat's own prompt.
const PUBLIC_SALES: usize = 3;

impl PromptWording for StockExchange {
    fn prompt(&self, position: &Position, viewer: Viewer) -> Prompt<Move> {
        let scene = self.scene(position);
        let position = scene.position;
        let acting = position.acting().unwrap_or(position.terms.host);
        let (seat, mut buttons) = match viewer {
            Viewer::Public => (acting, vec![Button::open("My cards…", Tone::Main, "")]),
            Viewer::Seat(seat) => (seat, Vec::new()),
        };
        let mut lines = match position.period() {
            Some(period) => scene.trading_lines(period, acting),
            None => scene.suspension_lines(),
        };
        lines.push(scene.account(seat));
        if viewer != Viewer::Public && position.period().is_some() {
            lines.push(text!("{}", Strong("Your cards")));
            lines.extend(scene.hand(seat));
        }
        lines.extend(scene.votes());

        if position.has_unread(seat) {
            buttons.insert(0, news::acknowledge());
        }
        match position.period() {
            _ if seat != acting => {}
            Some(_) => buttons.extend(scene.turn_buttons(seat, viewer)),
            None => buttons.extend(scene.suspension_buttons(seat)),
        }
        if position[seat].debt > Money::ZERO {
            buttons.push(Button::open("Repay…", Tone::Plain, REPAY));
        }
        if seat == acting {
            buttons.push(Button::play("Pass", Tone::Plain, Move::Pass));
        }

        let also = if position.has_unread(acting) { " That also acknowledges the news." } else { "" };
        let choice = if position.period().is_some() { "buy, sell, play a card" } else { "suspend a company" };
        Prompt { lines, call: text!("{choice} or pass.{also}"), buttons, with_picture: false }
    }

    fn deals(&self, position: &Position) -> Vec<Deal<Move>> {
        self.scene(position).news_as_deals()
    }
}

impl Scene<'_> {
    fn trading_lines(self, period: u8, acting: Seat) -> Vec<Text> {
        let Self { parts, position } = self;
        let periods = parts.game.periods_per_round;
        let next = position.after(acting);
        let then = if period == periods && next == position.leader() {
            "the last turn before the tips are revealed".into()
        } else {
            format!("{next} is next")
        };
        let prices = Company::all().map(|company| format!("{} {}", parts[company], self.price(company)));
        let of_rounds = position.terms.rounds.map(|rounds| format!(" of {rounds}")).unwrap_or_default();
        let heading = Strong(format!("Round {}{of_rounds}, period {period} of {periods}", position.round));
        vec![text!("{heading} · {then}"), joined(prices, " · ").into()]
    }

    fn suspension_lines(self) -> Vec<Text> {
        let Self { parts, position } = self;
        let back = |company| format!("{} {} → {}", parts[company], position.prices[company], position.opening[company]);
        vec![
            text!("{} · one company may go back to its opening price", Strong("Share Suspend")),
            joined(position.suspendable().map(back), " · ").into(),
        ]
    }

    pub(super) fn votes(self) -> Option<Text> {
        let votes = self.position.votes;
        let needed = self.position.voters().len();
        let stand = !votes.is_empty() && self.position.acting().is_some();
        stand.then(|| text!("Votes to end the game, {} of {needed}: {}", votes.len(), listed(votes.iter(), "and")))
    }

    fn turn_buttons(self, seat: Seat, viewer: Viewer) -> Vec<Button<Move>> {
        let Self { parts, position } = self;
        let mut saleable: Vec<_> =
            position[seat].held().filter(|&(company, _)| !position.is_bankrupt(company)).collect();
        saleable.sort_by_key(|&(company, lots)| Reverse(position.prices[company] * lots));
        let can_buy = |company| {
            !position.is_bankrupt(company)
                && position.affordable(parts, company, position[seat].cash) >= parts.shares.min_buy
        };
        let mut buttons = Vec::new();
        if Company::all().any(can_buy) {
            buttons.push(Button::open("Buy…", Tone::Main, BUY));
        }
        if !saleable.is_empty() {
            buttons.push(Button::open("Sell…", Tone::Plain, SELL));
        }
        let sales = saleable.into_iter().map(|(company, lots)| (&parts[company], Move::Sell(company, lots)));
        if viewer == Viewer::Public {
            // No figures stand beside a public button, so it shows them before it sells.
            buttons
                .extend(sales.take(PUBLIC_SALES).map(|(code, sale)| Button::review(text!("Sell all {code}…"), sale)));
        } else {
            buttons.extend(sales.map(|(code, sale)| Button::play(text!("Sell all {code}"), Tone::Plain, sale)));
        }
        buttons.push(Button::open("Play card…", Tone::Plain, CARD));
        buttons
    }

    /// One tap for each company that the seat would save from a fall, and a menu of them all.
    fn suspension_buttons(self, seat: Seat) -> Vec<Button<Move>> {
        let position = self.position;
        let fallen = position[seat].held().filter(|&(company, _)| position.prices[company] < position.opening[company]);
        let rescues = fallen.map(|(company, _)| Move::Suspend(company));
        let rescues = rescues.map(|chosen| Button::play(self.label(seat, chosen), Tone::Main, chosen));
        rescues.chain([Button::open("Suspend…", Tone::Plain, SUSPEND)]).collect()
    }
}
