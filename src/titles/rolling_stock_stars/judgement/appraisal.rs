//! What cash, a private company, a share and a presidency are worth, by a forecast of the next few turns.

use super::calendar::Calendar;
use super::weights::Weights;
use super::{dollars, few};
use crate::game::Seat;
use crate::titles::rolling_stock_stars::books::{Books, Corporation, Holder};
use crate::titles::rolling_stock_stars::components::Components;
use crate::titles::rolling_stock_stars::earnings::{revenue, stars_with, upkeep};
use crate::titles::rolling_stock_stars::money::Money;
use crate::titles::rolling_stock_stars::phases::Stage;
use crate::titles::rolling_stock_stars::pieces::{Companies, Company, Corp};
use crate::titles::rolling_stock_stars::position::Position;

/// The most steps that a price moves after a dividend.
const MOST_STEPS: f32 = 2.0;
/// The greatest dividend, as a part of the share price.
const MOST_YIELD: f32 = 1.0 / 3.0;

pub struct Appraiser<'a> {
    pub parts: &'a Components,
    pub weights: &'a Weights,
    pub books: &'a Books,
    pub calendar: Calendar,
    /// The mean face value in the offering.
    going_rate: f32,
    /// Whether cash that a corporation keeps could still buy a company before the next Income phase.
    spending: Spending,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Spending {
    Soon,
    /// The deals at hand are its chance for this turn.
    NextTurn,
}

/// A corporation as its shareholders see it.
#[derive(Clone, Copy, Default)]
pub struct Appraisal {
    share: f32,
    /// What its president has on top of the shares.
    control: f32,
}

impl<'a> Appraiser<'a> {
    pub fn new(parts: &'a Components, weights: &'a Weights, position: &'a Position) -> Self {
        let (books, stage) = (&position.books, position.phase.stage());
        let offering = books.deck.offering();
        let faces: Money = offering.iter().map(|company| parts[company].face).sum();
        let is_dealing = matches!(stage, Some(Stage::Acquisition | Stage::Closing));
        Self {
            parts,
            weights,
            books,
            calendar: Calendar::new(parts, weights, books, stage),
            going_rate: dollars(faces) / few(offering.count().max(1)),
            spending: if is_dealing { Spending::NextTurn } else { Spending::Soon },
        }
    }

    pub fn wealth(&self, seat: Seat) -> f32 {
        let player = &self.books[seat];
        let companies: f32 = player.companies.iter().map(|company| self.private(company).max(0.0)).sum();
        let held = self.books.corporations.iter().filter(|(_, corporation)| corporation.held_by(seat) > 0);
        let stakes = held.map(|(corp, corporation)| self.stake(seat, corporation, self.appraise(corp, corporation)));
        self.cash(player.cash) + companies + stakes.sum::<f32>()
    }

    /// What it is worth to the seat to be paid this, or to pay it if it is negative.
    pub fn receipt(&self, seat: Seat, sum: Money) -> f32 {
        self.cash(self.books[seat].cash + sum) - self.cash(self.books[seat].cash)
    }

    fn cash(&self, cash: Money) -> f32 {
        let ready = if self.calendar.has_auctions { self.weights.purse * self.going_rate } else { 0.0 };
        dollars(cash) + self.weights.ready_cash * dollars(cash).min(ready)
    }

    /// A company that a player keeps for one Income phase at least, and parts with at the best time.
    pub fn private(&self, company: Company) -> f32 {
        let (facts, weights) = (&self.parts[company], self.weights);
        let face = dollars(facts.face);
        let (mut earned, mut best) = (0.0, None);
        for turn in self.calendar.ahead() {
            let income = dollars(facts.income - turn.cost.of(Companies::only(company)));
            let fetches = match (turn.is_last, income < 0.0) {
                (true, _) => face,
                (false, true) => weights.salvage * face,
                (false, false) => weights.resale * face + weights.resale_star * few(facts.stars),
            };
            earned += turn.discount * income;
            best = Some(f32::max(earned + turn.discount * fetches, best.unwrap_or(f32::MIN)));
        }
        self.calendar.wait * best.unwrap_or(face)
    }

    /// The seat's shares, and its presidency if it has that.
    pub fn stake(&self, seat: Seat, corporation: &Corporation, appraisal: Appraisal) -> f32 {
        let shares = f32::from(corporation.held_by(seat)) * appraisal.share;
        match corporation.president {
            Some(president) if president == seat => shares + appraisal.control,
            _ if self.calendar.turns > 1 => shares * self.weights.minority,
            _ => shares,
        }
    }

    /// The seat's stake, less what its rivals' stakes count against it.
    pub fn edge(&self, seat: Seat, corporation: &Corporation, appraisal: Appraisal) -> f32 {
        let stakes = self.books.order.iter().map(|&holder| {
            let counts = if holder == seat { 1.0 } else { -self.weights.rivalry };
            counts * self.stake(holder, corporation, appraisal)
        });
        stakes.sum()
    }

    /// The seat's edge from a corporation, as it is or as a move would leave it.
    pub fn edge_from(&self, seat: Seat, corp: Corp, corporation: &Corporation) -> f32 {
        self.edge(seat, corporation, self.appraise(corp, corporation))
    }

    pub fn appraise(&self, corp: Corp, corporation: &Corporation) -> Appraisal {
        self.appraise_if(corp, corporation, self.spending)
    }

    pub fn appraise_if(&self, corp: Corp, corporation: &Corporation, spending: Spending) -> Appraisal {
        let (weights, calendar) = (self.weights, &self.calendar);
        if corporation.card.is_bankrupt() {
            return Appraisal::default();
        }
        let budget = if calendar.has_auctions { weights.appetite * self.going_rate } else { 0.0 };
        let unissued = f32::from(self.parts[corp].shares - corporation.issued);
        let office = (weights.presidency + weights.unissued * unissued) * calendar.later_turns();
        Appraisal {
            share: calendar.wait * self.forecast(corp, corporation, budget, spending),
            control: office + weights.control * dollars(corporation.cash).min(budget),
        }
    }

    /// A share's dividends, and its price when it is best sold. The price moves by fractions of a step, so that every
    /// dollar and star counts for something.
    fn forecast(&self, corp: Corp, corporation: &Corporation, budget: f32, spending: Spending) -> f32 {
        let (parts, weights, holder) = (self.parts, self.weights, Holder::Corporation(corp));
        let (star, top) = (dollars(parts.cash_per_star), dollars(parts[parts.top_card()].price));
        let shares = f32::from(corporation.issued);
        let (each, step_a_dollar) = (1.0 / shares, weights.step / star);
        let plant = star * few(stars_with(parts, corp, corporation.companies, Money::ZERO)) - weights.rounding;
        let revenue = revenue(parts, holder, corporation.companies);
        let (mut price, mut cash) = (dollars(parts[corporation.card].price), dollars(corporation.cash));
        let mut rate = if spending == Spending::Soon { weights.reinvestment } else { 0.0 };
        let (mut paid, mut best, mut lasting) = (0.0, 0.0_f32, price);
        for turn in self.calendar.ahead() {
            let income = dollars(revenue - upkeep(parts, holder, corporation.companies, turn.cost));
            cash += income + rate * cash.min(budget);
            rate = weights.reinvestment;
            if cash < 0.0 {
                return best;
            }
            let surplus = plant + cash - shares * price;
            let most = cash.min(MOST_YIELD * shares * price);
            let spare = (surplus - MOST_STEPS * star).max(0.0).min(most);
            let pull = |payout: f32| (surplus - payout).clamp(-MOST_STEPS * star, MOST_STEPS * star);
            if turn.is_last {
                let ending = |payout: f32| payout * each + top.min(price + price * step_a_dollar * pull(payout));
                return best.max(paid + turn.discount * ending(spare).max(ending(most)));
            }
            let payout = weights.payout.min(1.0) * spare;
            // A price that overshoots its stars falls back, so it is not taken past them.
            price = top.min(price + each.min(price * step_a_dollar) * pull(payout));
            cash -= payout;
            paid += turn.discount * payout * each;
            best = best.max(paid + turn.discount * weights.exit * price);
            let backing = weights.lasting_stars * ((plant + cash) * each - price);
            lasting =
                turn.discount * (weights.lasting_price * price + backing + weights.lasting_income * income * each);
        }
        best.max(paid + lasting)
    }
}
