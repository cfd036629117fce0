//! The rest of a turn: closings, dividends, issues and IPOs.

use super::appraisal::Appraiser;
use super::deals::after_losing;
use super::{Shortlist, dollars};
use crate::game::Seat;
use crate::titles::rolling_stock_stars::components::Ability;
use crate::titles::rolling_stock_stars::components::money::Money;
use crate::titles::rolling_stock_stars::components::pieces::{Companies, Corp};
use crate::titles::rolling_stock_stars::rules::books::{Corporation, Holder};
use crate::titles::rolling_stock_stars::rules::moves::Move;
use crate::titles::rolling_stock_stars::rules::{Closing, Dividends, Flotation, Ipo, Payout, issue_card, scrap_money};

/// A closing that seems to lose more than this is not considered.
const BENEFIT_OF_DOUBT: f32 = 2.0;
/// The most `ipo` moves that are passed to the search, in addition to staying private.
const MOST_IPOS: usize = 5;

impl Appraiser<'_> {
    pub(super) fn close(&self, seat: Seat, list: &mut Shortlist<'_>) {
        let parts = self.parts;
        let books = self.books;
        if Closing::check_solvent(parts, books, seat).is_err() {
            for company in books.losing(parts, books[seat].companies).iter() {
                list.add(Move::Close(company), -self.private(company));
            }
            return;
        }
        for company in Closing::worth_closing(parts, books, seat).iter() {
            let worth = match books.owner(company) {
                Some(holder @ Holder::Corporation(corp)) => {
                    let after =
                        after_losing(&books[corp], company, scrap_money(parts, holder, Companies::only(company)));
                    self.interest(seat, corp, &after) - self.interest(seat, corp, &books[corp])
                }
                _ => -self.private(company),
            };
            if worth > -BENEFIT_OF_DOUBT {
                list.add(Move::Close(company), worth);
            }
        }
        list.add(Move::Done, 0.0);
    }

    /// Lists the greatest dividend that leads to each share price. Also lists $0, unless the new price is final.
    pub(super) fn pay_dividend(&self, seat: Seat, phase: Dividends, list: &mut Shortlist<'_>) {
        let parts = self.parts;
        let books = self.books;
        let corp = phase.acting;
        let corporation = &books[corp];
        let is_last = self.calendar.turns == 0;
        let held = corporation.held_by(seat);
        let rivals = self.discount_for_rivals(seat, corporation);
        let premium = if self.calendar.has_auctions { self.weights.dividend } else { 0.0 };
        let mut reached = None;
        for each in (0..=phase.most(parts, books).0).rev().map(Money) {
            let Payout { left, card, .. } = Payout::of(parts, books, corp, each);
            let is_new = reached.replace(card) != Some(card);
            let is_final = is_last || parts.ends_row(card);
            if is_new || (each == Money::ZERO && !is_final) {
                let worth = if is_final {
                    (f32::from(held) - rivals) * dollars(each + parts[card].price)
                } else {
                    let paid = self.receipt(seat, each * held) + (premium * f32::from(held) - rivals) * dollars(each);
                    paid + self.interest(seat, corp, &Corporation { card, cash: left, ..corporation.clone() })
                };
                list.add(Move::Dividend(corp, each), worth);
            }
        }
    }

    pub(super) fn issue(&self, seat: Seat, corp: Corp, list: &mut Shortlist<'_>) {
        let before = &self.books[corp];
        let card = issue_card(self.parts, self.books, corp);
        if !card.is_bankrupt() {
            let cash = before.cash + self.parts[card].price;
            let after = Corporation { card, cash, issued: before.issued + 1, ..before.clone() };
            let bonus = if self.calendar.has_auctions { self.weights.issue_bonus } else { 0.0 };
            list.add(Move::Issue(corp), self.interest(seat, corp, &after) - self.interest(seat, corp, before) + bonus);
        }
        list.add(Move::Pass, 0.0);
    }

    pub(super) fn go_public(&self, seat: Seat, phase: Ipo, list: &mut Shortlist<'_>) {
        let parts = self.parts;
        let books = self.books;
        let company = phase.acting;
        let kept = self.prize(seat, company) + self.weights.ipo_margin;
        for card in phase.affordable_cards(parts, books, seat).iter() {
            let terms = Flotation::of(parts, company, card);
            let corporation = phase.corporation(books, seat, card, terms);
            let cost = kept - self.receipt(seat, Money::ZERO - terms.payment);
            let mut two_best = [None; 2];
            for corp in Ipo::free_charters(parts, books).iter() {
                let worth = self.interest(seat, corp, &corporation) + self.promise(corp) - cost;
                if let Some(place) = two_best.iter().position(|it| it.is_none_or(|(_, other)| worth > other)) {
                    two_best[1] = two_best[0];
                    two_best[place] = Some((corp, worth));
                }
            }
            for (corp, worth) in two_best.into_iter().flatten() {
                list.add(Move::Ipo(corp, company, parts[card].price), worth);
            }
        }
        list.keep_best(MOST_IPOS);
        list.add(Move::Pass, 0.0);
    }

    /// What a charter's ability will be worth once the corporation has grown.
    fn promise(&self, corp: Corp) -> f32 {
        let weights = self.weights;
        let each_turn = match self.parts[corp].ability {
            Ability::Scrapping { .. } => weights.scrapping,
            Ability::SynergyBonus { .. } => weights.synergy_bonus,
            Ability::ForeignPriority => weights.foreign_priority,
            Ability::SteadyIssue => weights.steady_issue,
            Ability::CompanyBonus { .. } => weights.company_bonus,
            Ability::DoubleIncome => weights.double_income,
            Ability::CostRelief { .. } => weights.cost_relief,
            Ability::ExtraStars { .. } => weights.extra_stars,
        };
        each_turn * self.calendar.later_turns()
    }
}
