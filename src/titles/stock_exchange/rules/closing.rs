//! The close of a round: discards, tips, currency and interest; and after any Share Suspend, the leaderboard.

use super::events::{Discard, Event, SEATS_A_LINE};
use super::position::Position;
use crate::game::kit::places_by_score;
use crate::game::{Misdraw, Seat, Sink};
use crate::titles::stock_exchange::components::Components;
use crate::titles::stock_exchange::components::money::{Money, Price};
use crate::titles::stock_exchange::components::pieces::{Company, Office};

impl Position {
    pub(super) fn close_round(&mut self, parts: &Components, log: &mut impl Sink<Event>) -> Result<(), Misdraw> {
        log.push(Event::HandsRevealed { round: self.round });
        for seat in self.seats().iter() {
            let total = |company| Some((company, self[seat].hand.tips(company).reduce(|sum, tip| sum + tip)?));
            log.push_with(|| Event::HeldTips { seat, totals: Company::all().filter_map(total).collect() });
        }
        for company in Company::all() {
            self.apply_tips(parts, company, log);
        }
        self.apply_currency(log);
        self.charge_interest(parts, log);
        self.ask_to_suspend(parts, log)
    }

    /// The negative tips for the company that are discarded. If it has a Chairman, that is only the worst tip in any
    /// hand. Otherwise each Director discards the worst tip in their own hand.
    fn discards(&self, parts: &Components, company: Company) -> impl Iterator<Item = Discard> {
        let worst = move |seat: Seat, by| Some(Discard { seat, by, tip: self[seat].hand.worst_tip(company)? });
        let is_chaired = self.is_chaired(parts, company);
        let of_any_hand = self.seats().iter().filter(|_| is_chaired).filter_map(|seat| worst(seat, Office::Chairman));
        let directors = self.board_seats(parts, company).filter(move |_| !is_chaired);
        let chairmans = of_any_hand.min_by_key(|discard| discard.tip);
        chairmans.into_iter().chain(directors.filter_map(move |(seat, office)| worst(seat, office)))
    }

    fn apply_tips(&mut self, parts: &Components, company: Company, log: &mut impl Sink<Event>) {
        let tips = || self.players.iter().flat_map(|player| player.hand.tips(company));
        let discarded: Price = self.discards(parts, company).map(|discard| discard.tip).sum();
        let from = self.prices[company];
        let to = (from + tips().sum() - discarded).max(Price::ZERO);
        log.push_with(|| {
            let mut tips: Vec<Price> = tips().collect();
            tips.sort_unstable();
            Event::Tipped { company, tips, discards: self.discards(parts, company).collect(), from, to }
        });
        self.prices[company] = to;
    }

    fn apply_currency(&mut self, log: &mut impl Sink<Event>) {
        let cards = self.players.iter().flat_map(|player| player.hand.currency());
        let Some(total) = cards.reduce(|sum, card| sum + card) else { return };
        for player in &mut self.players {
            player.cash = (player.cash + total).max(Money::ZERO);
        }
        log.push(Event::CurrencyMoved { total });
    }

    fn charge_interest(&mut self, parts: &Components, log: &mut impl Sink<Event>) {
        for player in &mut self.players {
            player.debt = player.debt.with_interest(parts.loan.interest_percent);
        }
        let debts = || self.seats().iter().map(|seat| (seat, self[seat].debt)).filter(|&(_, debt)| debt > Money::ZERO);
        for first in (0..debts().count()).step_by(SEATS_A_LINE) {
            log.push_with(|| Event::InterestCharged { debts: debts().skip(first).take(SEATS_A_LINE).collect() });
        }
    }

    pub(super) fn finish_round(&mut self, parts: &Components, log: &mut impl Sink<Event>) -> Result<(), Misdraw> {
        if self.terms.rounds == Some(self.round) {
            log.push(Event::LastRoundClosed);
            self.count_round(parts);
            self.settle(parts, log);
            return Ok(());
        }
        for first in (0..self.players.len()).step_by(SEATS_A_LINE) {
            let round = (first == 0).then_some(self.round);
            log.push_with(|| Event::Standings {
                round,
                rows: self.standings().skip(first).take(SEATS_A_LINE).collect(),
            });
        }
        self.count_round(parts);
        self.collect_cards();
        self.open_round(parts, log)
    }

    /// The leaderboard: each seat with its place and net wealth, the richest first.
    pub fn standings(&self) -> impl Iterator<Item = (usize, Seat, Money)> {
        let mut rows = Vec::new();
        for equals in places_by_score(self.seats(), |seat| self.net_wealth(seat).0) {
            let place = rows.len() + 1;
            rows.extend(equals.iter().map(|seat| (place, seat, self.net_wealth(seat))));
        }
        rows.into_iter()
    }

    /// Records the round's closing prices, and adds to each seat's `maximum` what perfect play would have gained.
    pub(super) fn count_round(&mut self, parts: &Components) {
        for seat in self.seats().iter() {
            let gain = self.perfect_gain(parts, seat);
            self[seat].maximum += gain;
        }
        self.keep_closing_prices(parts);
    }
}
