//! A position as the network sees it: each seat's holdings, cash and debt, in the light of the viewer's hand.
//!
//! A stake is a sum of money over the seats' mean wealth.

use super::forecast::{Forecast, a_lot, count, pounds};
use super::signals::Signals;
use super::trading::Investor;
use super::weights::Weights;
use crate::game::{Features, Part, Seat};
use crate::titles::stock_exchange::components::Components;
use crate::titles::stock_exchange::components::money::{Lots, Money};
use crate::titles::stock_exchange::components::pieces::{COMPANIES, Card, Company};
use crate::titles::stock_exchange::rules::position::Position;

/// The kinds of part.
const SEAT: u16 = 1;
const CASH: u16 = 2;
const HOLDING: u16 = 3;

/// A game that has more rounds to come, or no set end, counts as having this many.
const MOST_ROUNDS_TO_COME: u32 = 9;

struct Describer<'a> {
    parts: &'a Components,
    position: &'a Position,
    viewer: Seat,
    forecast: &'a Forecast<'a>,
    mean: f32,
}

pub fn describe(parts: &Components, weights: &Weights, position: &Position, viewer: Seat, features: &mut Features) {
    let investor = Investor::new(parts, weights, position, viewer);
    let total: Money = position.seats().iter().map(|seat| position.net_wealth(seat)).sum();
    let mean = (pounds(total) / count(position.players.len())).max(pounds(parts.game.start_cash) / 4.0);
    let describer = Describer { parts, position, viewer, forecast: &investor.forecast, mean };
    describer.table(&mut features.common());
    for seat in position.seats().iter() {
        let has_a_turn = seat == viewer && describer.turns_left(seat) > 0;
        let best_turn = if has_a_turn { investor.best_turn().worth } else { 0.0 };
        describer.seat(seat, best_turn, &mut features.part(SEAT));
        describer.cash(seat, &mut features.part(CASH));
    }
    for seat in position.seats().iter() {
        for (company, lots) in position[seat].held() {
            describer.holding(seat, company, lots, &mut features.part(HOLDING));
        }
    }
}

impl Describer<'_> {
    /// The turns that the seat still has in this round.
    fn turns_left(&self, seat: Seat) -> usize {
        (self.parts.game.periods_per_round - self.position.turns_taken(seat)).into()
    }

    fn table(&self, part: &mut Part<'_>) {
        let Self { parts, position, .. } = *self;
        let to_come = position.terms.rounds.map_or(u32::MAX, |rounds| rounds.saturating_sub(position.round));
        part.one_of(position.players.len(), 7);
        part.one_of(to_come as usize, MOST_ROUNDS_TO_COME as usize + 1);
        part.one_of(position.period().map_or(0, usize::from), 5);
        part.curve(self.mean / pounds(parts.game.start_cash), &[0.5, 1.0, 2.0, 4.0, 10.0, 30.0, 100.0, 300.0]);
        part.flag(position.tax_looms);
    }

    /// `best_turn` is what the judgement expects the viewer's next turns to gain.
    fn seat(&self, seat: Seat, best_turn: f32, part: &mut Part<'_>) {
        let position = self.position;
        let player = &position[seat];
        part.stake(seat, 0.5);
        part.flag(seat == self.viewer);
        part.one_of(self.turns_left(seat), 4);
        part.one_of(position.rotation().take_while(|&other| other != seat).count(), 6);
        part.curve(pounds(position.net_wealth(seat)) / self.mean, &[0.0, 0.3, 0.6, 1.0, 1.5, 2.5, 4.0]);
        part.number(2.0 * pounds(player.debt) / self.mean);
        part.number(2.0 * best_turn / self.mean);
        part.one_of(player.held().count(), 4);
        for card in [Card::Loan, Card::Rights, Card::Debenture, Card::Suspend] {
            part.flag(seat == self.viewer && player.hand.holds(card) && self.turns_left(seat) > 0);
        }
    }

    fn cash(&self, seat: Seat, part: &mut Part<'_>) {
        let Self { parts, position, .. } = *self;
        let cash = position[seat].cash;
        part.stake(seat, pounds(cash) / self.mean);
        part.flag(seat == self.viewer);
        part.one_of(self.turns_left(seat), 4);
        part.curve(pounds(cash) / pounds(parts.game.start_cash), &[0.0, 0.3, 1.0, 3.0, 10.0, 40.0, 150.0]);
        let gain = |company: Company| {
            let lots = position.affordable(parts, company, cash);
            self.forecast.value(company, lots) - pounds(position.prices[company] * lots)
        };
        let best = Company::all().filter(|&company| !position.is_bankrupt(company)).map(gain).fold(0.0, f32::max);
        part.number_for(self.turns_left(seat).min(1), 2, best / pounds(cash).max(1.0));
    }

    fn holding(&self, seat: Seat, company: Company, lots: Lots, part: &mut Part<'_>) {
        let Self { parts, position, forecast, .. } = *self;
        let is_own = seat == self.viewer;
        let market = pounds(position.prices[company] * lots);
        let expected = forecast.value(company, lots);
        let spread = forecast.spread(company) * count(lots.0);
        let size = market.max(expected).max(spread).max(1.0);
        part.stake(seat, size / self.mean);
        part.flag(is_own);
        part.one_of(company.index(), COMPANIES);
        part.one_of(self.turns_left(seat), 4);
        part.number_for(is_own.into(), 2, market / size);
        part.number_for(is_own.into(), 2, expected / size);
        part.number(spread / size);
        part.flag(position.is_bankrupt(company));
        part.curve(a_lot(position.prices[company]) / a_lot(parts[company].start_price), &[0.0, 0.3, 1.0, 2.0, 5.0]);
        part.curve(count(lots.0) / count(parts.shares.per_company.0), &[0.0, 0.1, 0.25, 0.5, 1.0]);
        part.one_of(parts.office(lots).map_or(0, |office| office as usize + 1), 3);
        part.number(count(position.pool(parts, company).0) / count(parts.shares.per_company.0));
        part.number(market / pounds(position.net_wealth(seat)).max(market).max(1.0));
        let hand = &position[self.viewer].hand;
        part.flag(is_own && hand.holds(Card::Rights) && self.turns_left(seat) > 0);
        part.flag(is_own && hand.holds(Card::Suspend));
        // A pool that is empty only because the viewer has bought it up was still on sale to the rivals.
        let own = &position[self.viewer];
        let is_on_sale =
            position.pool(parts, company) > Lots::ZERO || own.holdings[company] > own.opening_holdings[company];
        for signal in Signals::read(position, self.viewer, company, is_on_sale).all() {
            part.number(signal * spread / size);
        }
    }
}
