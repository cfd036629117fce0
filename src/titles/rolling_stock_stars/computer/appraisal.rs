//! What cash, a private company, a share and a presidency are worth, by a forecast of the next few turns.

use super::calendar::Calendar;
use super::weights::Weights;
use super::{dollars, few};
use crate::game::Seat;
use crate::titles::rolling_stock_stars::components::Components;
use crate::titles::rolling_stock_stars::components::money::Money;
use crate::titles::rolling_stock_stars::components::pieces::{Companies, Company, Corp};
use crate::titles::rolling_stock_stars::rules::Stage;
use crate::titles::rolling_stock_stars::rules::books::{Books, Corporation, Holder};
use crate::titles::rolling_stock_stars::rules::earnings::{revenue, stars_with, upkeep};
use crate::titles::rolling_stock_stars::rules::position::Position;

/// The most steps that a price moves after a dividend.
const MOST_STEPS: f32 = 2.0;
/// The fraction of its price that a share is assumed to fetch in a quick sale.
const DUMPED: f32 = 0.8;
/// The cap on `envy`, as a fraction of the president's own shares.
const MOST_ENVY: f32 = 0.6;
/// The greatest dividend, as a part of the share price.
const MOST_YIELD: f32 = 1.0 / 3.0;

pub struct Appraiser<'a> {
    pub parts: &'a Components,
    pub weights: &'a Weights,
    pub books: &'a Books,
    pub calendar: Calendar,
    /// The mean face value in the offering.
    pub going_rate: f32,
    /// How much a dollar gained by one rival counts as a loss to the seat.
    rivalry: f32,
    spending: Spending,
    /// Whether shares can be sold before the next Income phase. If so, a share is worth at least a quick sale.
    may_sell_first: bool,
}

/// When the cash that a corporation keeps can next buy a company.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Spending {
    Soon,
    /// Not before the next turn, apart from the deal that is being weighed.
    NextTurn,
}

/// What a corporation is worth to its shareholders, in dollars.
#[derive(Clone, Copy, Default)]
pub struct Appraisal {
    pub share: f32,
    /// What the presidency is worth, on top of the president's shares.
    pub control: f32,
}

impl<'a> Appraiser<'a> {
    pub fn new(parts: &'a Components, weights: &'a Weights, position: &'a Position) -> Self {
        let books = &position.books;
        let stage = position.phase.stage();
        let offering = books.deck.offering();
        let faces: Money = offering.iter().map(|company| parts[company].face).sum();
        let is_dealing = matches!(stage, Some(Stage::Acquisition | Stage::Closing));
        Self {
            parts,
            weights,
            books,
            calendar: Calendar::new(parts, weights, books, stage),
            going_rate: dollars(faces) / few(offering.count().max(1)),
            rivalry: (weights.rivalry / few(books.players.len() - 1)).min(1.0),
            spending: if is_dealing { Spending::NextTurn } else { Spending::Soon },
            may_sell_first: matches!(stage, Some(Stage::Dividends | Stage::Issue | Stage::Ipo)),
        }
    }

    pub fn wealth(&self, seat: Seat) -> f32 {
        let player = &self.books[seat];
        let companies: f32 = player.companies.iter().map(|company| self.prize(seat, company)).sum();
        let held = self.books.corporations.iter().filter(|(_, corporation)| corporation.held_by(seat) > 0);
        let stakes = held.map(|(corp, corporation)| {
            let appraisal = self.appraise_if(corp, corporation, Spending::NextTurn);
            self.stake(
                seat,
                corporation,
                Appraisal { share: appraisal.share.max(self.dumped(corporation)), ..appraisal },
            )
        });
        self.cash(player.cash) + companies + stakes.sum::<f32>()
    }

    /// What receiving `sum` is worth to the seat. A negative `sum` is a payment.
    pub fn receipt(&self, seat: Seat, sum: Money) -> f32 {
        self.cash(self.books[seat].cash + sum) - self.cash(self.books[seat].cash)
    }

    fn cash(&self, cash: Money) -> f32 {
        let ready = if self.calendar.has_auctions { self.weights.purse * self.going_rate } else { 0.0 };
        dollars(cash) + self.weights.ready_cash * dollars(cash).min(ready)
    }

    /// What a private company is worth to a player who keeps it for at least one Income phase, and then sells it at the
    /// best time.
    pub fn private(&self, company: Company) -> f32 {
        let facts = &self.parts[company];
        let weights = self.weights;
        let face = dollars(facts.face);
        let mut earned = 0.0;
        let mut best = None;
        for turn in self.calendar.ahead() {
            let income = dollars(facts.income - turn.cost.of(Companies::only(company)));
            let fetches = match (turn.is_last, income < 0.0) {
                (true, _) => face,
                (false, true) => (1.0 - weights.loser_discount) * face,
                (false, false) => (1.0 - weights.resale_discount) * face + weights.resale_star * few(facts.stars),
            };
            earned += turn.discount * income;
            best = Some(f32::max(earned + turn.discount * fetches, best.unwrap_or(f32::MIN)));
        }
        let forecast = self.calendar.wait * best.unwrap_or(face);
        if self.calendar.turns > 1 && forecast > face {
            face + weights.private_faith * (forecast - face)
        } else {
            forecast
        }
    }

    /// What the seat's shares in the corporation are worth, plus the presidency if the seat has it.
    pub fn stake(&self, seat: Seat, corporation: &Corporation, appraisal: Appraisal) -> f32 {
        let shares = f32::from(corporation.held_by(seat)) * appraisal.share;
        match corporation.president {
            Some(president) if president == seat => shares + appraisal.control,
            _ if self.calendar.turns > 1 => shares * (1.0 - self.weights.minority),
            _ => shares,
        }
    }

    /// The seat's `stake` in the corporation, less a fraction of each rival's.
    pub fn edge(&self, seat: Seat, corporation: &Corporation, appraisal: Appraisal) -> f32 {
        let stakes = self.books.order.iter().map(|&holder| {
            let counts = if holder == seat { 1.0 } else { -self.rivalry };
            counts * self.stake(holder, corporation, appraisal)
        });
        stakes.sum()
    }

    /// How many shares to take off the president's holding, because helping the corporation also helps rival holders.
    /// It is capped, so that a president never ruins the corporation only to hurt them.
    pub fn discount_for_rivals(&self, president: Seat, corporation: &Corporation) -> f32 {
        let held = corporation.held_by(president);
        let others = corporation.issued - corporation.bank_shares() - held;
        (self.rivalry * f32::from(others)).min(MOST_ENVY * f32::from(held))
    }

    /// What the corporation is worth to its president: their shares less `envy`, plus the presidency.
    /// Pass a changed copy as `corporation` to weigh a decision.
    pub fn interest(&self, president: Seat, corp: Corp, corporation: &Corporation) -> f32 {
        self.interest_if(president, corp, corporation, self.spending)
    }

    pub fn interest_if(&self, president: Seat, corp: Corp, corporation: &Corporation, spending: Spending) -> f32 {
        let Appraisal { share, control } = self.appraise_if(corp, corporation, spending);
        (f32::from(corporation.held_by(president)) - self.discount_for_rivals(president, corporation)) * share + control
    }

    pub fn appraise(&self, corp: Corp, corporation: &Corporation) -> Appraisal {
        self.appraise_if(corp, corporation, self.spending)
    }

    fn appraise_if(&self, corp: Corp, corporation: &Corporation, spending: Spending) -> Appraisal {
        let weights = self.weights;
        let calendar = &self.calendar;
        if corporation.card.is_bankrupt() {
            return Appraisal::default();
        }
        let budget = if calendar.has_auctions { weights.appetite.max(0.0) * self.going_rate } else { 0.0 };

        let office = weights.presidency * calendar.later_turns();
        let outlet = if spending == Spending::Soon && calendar.turns > 0 {
            self.gain_from_own_sales(corp, corporation)
        } else {
            0.0
        };
        let floor = if self.may_sell_first { self.dumped(corporation) } else { 0.0 };

        Appraisal {
            share: floor.max(self.share(corp, corporation, budget, spending)),
            control: office + weights.outlet * outlet,
        }
    }

    fn dumped(&self, corporation: &Corporation) -> f32 {
        DUMPED * dollars(self.parts[corporation.card].price)
    }

    /// What one share is worth: the market price, moved part of the way towards the two forecasts.
    /// With one Income phase left, the forecast is used alone.
    fn share(&self, corp: Corp, corporation: &Corporation, budget: f32, spending: Spending) -> f32 {
        let weights = self.weights;
        let price = dollars(self.parts[corporation.card].price);
        let Some([soon, late]) = self.forecast(corp, corporation, budget, spending) else { return 0.0 };
        let [soon, late] = [soon, late.max(soon)].map(|forecast| self.calendar.wait * forecast);
        match self.calendar.turns {
            0 => price,
            1 => soon,
            _ => price + weights.short_faith * (soon - price) + weights.long_faith * (late - price),
        }
    }

    /// The other corporations that have the same president.
    fn sisters(&self, corp: Corp, corporation: &Corporation) -> impl Iterator<Item = &Corporation> {
        let others = self.books.corporations.iter().filter(move |&(other, _)| other != corp);
        others
            .map(|(_, other)| other)
            .filter(|other| other.president.is_some() && other.president == corporation.president)
    }

    /// What the president would gain by selling their private companies to this corporation.
    /// Companies that the president's richest other corporation could buy at full price are left out.
    fn gain_from_own_sales(&self, corp: Corp, corporation: &Corporation) -> f32 {
        let owned = corporation.president.map_or(Companies::NONE, |president| self.books[president].companies);
        if owned.is_empty() {
            return 0.0;
        }
        let mut elsewhere = self.sisters(corp, corporation).map(|sister| sister.cash).max().unwrap_or_default();
        let mut cash = corporation.cash;
        let mut gains = 0.0;
        for company in (owned - corporation.companies).iter() {
            let facts = &self.parts[company];
            if *facts.span.end() <= elsewhere {
                elsewhere -= *facts.span.end();
            } else if let Some((_, price)) = self.prices(company, cash) {
                let synergy = self.weights.outlet_synergy * dollars(self.synergy(company, corporation.companies));
                let gain = dollars(price) + synergy - (1.0 - self.weights.outlet_discount) * dollars(facts.face);
                if gain > 0.0 {
                    cash -= price;
                    gains += gain;
                }
            }
        }
        gains
    }

    pub fn synergy(&self, company: Company, with: Companies) -> Money {
        let facts = &self.parts[company];
        (with & facts.partners).iter().map(|partner| facts.synergy(partner)).sum()
    }

    /// Forecasts a share's dividends plus its price, after one turn and after all the turns in the calendar.
    /// Returns `None` if the corporation goes bankrupt in the first turn. The price moves by fractions of a step, so
    /// that every dollar and star changes the result.
    fn forecast(&self, corp: Corp, corporation: &Corporation, budget: f32, spending: Spending) -> Option<[f32; 2]> {
        let parts = self.parts;
        let weights = self.weights;
        let holder = Holder::Corporation(corp);
        let star = dollars(parts.cash_per_star);
        let top = dollars(parts[parts.top_card()].price);
        let shares = f32::from(corporation.issued);
        let each = 1.0 / shares;
        let rise = weights.rise / star;
        let fall = weights.fall / star;
        let plant = star * few(stars_with(parts, corp, corporation.companies, Money::ZERO)) - weights.rounding;
        let revenue = revenue(parts, holder, corporation.companies);
        let mut price = dollars(parts[corporation.card].price);
        let mut cash = dollars(corporation.cash);
        let mut rate = if spending == Spending::Soon { weights.reinvestment } else { 0.0 };
        let mut paid = 0.0;
        let mut soon = None;
        let mut late = price;
        for turn in self.calendar.ahead() {
            let income = dollars(revenue - upkeep(parts, holder, corporation.companies, turn.cost));
            cash += income + rate * cash.min(budget);
            rate = weights.reinvestment;
            if cash < 0.0 {
                return soon.map(|soon| [soon, late]);
            }
            let surplus = plant + cash - shares * price;
            let most = cash.min(MOST_YIELD * shares * price);
            let spare = (surplus - MOST_STEPS * star).max(0.0).min(most);
            let moved = |payout: f32, most_a_dollar: f32| {
                let pull = (surplus - payout).clamp(-MOST_STEPS * star, MOST_STEPS * star);
                top.min(price + pull * most_a_dollar.min(price * if pull > 0.0 { rise } else { fall }))
            };
            if turn.is_last {
                let ending = |payout: f32| payout * each + moved(payout, f32::MAX);
                late = paid + turn.discount * ending(spare).max(ending(most));
                break;
            }
            let payout = weights.payout.min(1.0) * spare;
            // Limit the move to the price that the stars support, since a price beyond that would move back.
            price = moved(payout, each);
            cash -= payout;
            paid += turn.discount * payout * each;
            soon.get_or_insert(paid + price);
            let backing = weights.lasting_stars * ((plant + cash) * each - price);
            late = paid + turn.discount * (price + backing + weights.lasting_income * income * each);
        }
        Some([soon.unwrap_or(late), late])
    }
}
