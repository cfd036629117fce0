//! The messages of open offers and claims.

use super::Scene;
use crate::game::{Button, Deal, Legal, Seats, Text, Tone, text};
use crate::titles::rolling_stock_stars::components::Components;
use crate::titles::rolling_stock_stars::rules::books::Holder;
use crate::titles::rolling_stock_stars::rules::events::{AcquisitionEvent, Event, Sale};
use crate::titles::rolling_stock_stars::rules::moves::Move;
use crate::titles::rolling_stock_stars::rules::{Offer, Question, claim_price};

pub fn offer_key(parts: &Components, offer: Offer) -> String {
    format!("offer {} {} {} {}", parts[offer.buyer], parts[offer.company], offer.price.0, offer.to.number())
}

pub fn claim_key(parts: &Components, question: Question) -> String {
    format!("claim {} {} {}", parts[question.buyer], parts[question.company], parts[question.rival])
}

impl Scene<'_> {
    pub fn deals(self) -> Vec<Deal<Move>> {
        let Some(phase) = self.position.phase.acquisition() else { return Vec::new() };
        let claim = phase.question(self.parts, self.books).and_then(|question| self.claim_as_deal(question));
        claim.into_iter().chain(phase.offers.iter().filter_map(|&offer| self.offer_as_deal(offer))).collect()
    }

    fn offer_as_deal(self, offer: Offer) -> Option<Deal<Move>> {
        let parts = self.parts;
        let Offer { buyer, company, price, from, to } = offer;
        let accept = Move::Accept(buyer, company, price);
        let Event::Acquisition(AcquisitionEvent::Accepted { sale, .. }) = self.outcome(to, accept)? else {
            return None;
        };
        let goods = format!("{}'s {}", parts.holder(sale.seller.holder), parts[company]);
        let name = &parts[buyer].name;
        let proposal = if self.books[buyer].president == Some(from) {
            format!("{from} offers {price} for {goods}, for {name}")
        } else if sale.seller.holder == Holder::Player(from) {
            format!("{from} offers {} to {name} for {price}", parts[company])
        } else {
            format!("{from} offers {goods} to {name} for {price}")
        };

        let mut buttons = vec![(Seats::only(to), Button::play(text!("Accept {price}"), Tone::Yes, accept))];
        let has_other_price = |entry: &Legal<Move>| {
            matches!(entry.first, Move::Offer(corp, wanted, _) if (corp, wanted) == (buyer, company))
                && entry.amounts.is_some_and(|(least, most)| least < most)
        };
        if let Some(counter) = self.legal(to).into_iter().find(has_other_price) {
            buttons.push((Seats::only(to), Button::typed("Counter…", self.path(to, counter.first))));
        }
        buttons.push((Seats::only(to), Button::play("Reject", Tone::No, Move::Reject(buyer, company))));
        buttons.push((Seats::only(from), Button::play("Withdraw", Tone::Plain, Move::Withdraw(buyer, company))));
        Some(Deal {
            key: offer_key(parts, offer),
            terms: text!("{proposal} (allowed: {})", parts.span(company)),
            effects: self.effects(&sale),
            asked: Seats::only(to),
            buttons,
        })
    }

    fn claim_as_deal(self, question: Question) -> Option<Deal<Move>> {
        let parts = self.parts;
        let Question { buyer, company, rival, asked } = question;
        let [intervene, decline] = question.answers();
        let Event::Acquisition(AcquisitionEvent::Intervened { sale, .. }) = self.outcome(asked, intervene)? else {
            return None;
        };
        Some(Deal {
            key: claim_key(parts, question),
            terms: text!(
                "{} claims the Foreign Investor's {} for {}. {} ranks higher and may take it for {}.",
                parts[buyer].name,
                parts[company],
                claim_price(parts, buyer, company),
                parts[rival].name,
                sale.price
            ),
            effects: self.effects(&sale),
            asked: Seats::only(asked),
            buttons: vec![
                (Seats::only(asked), Button::play(self.label(asked, intervene), Tone::Yes, intervene)),
                (Seats::only(asked), Button::play("Decline", Tone::No, decline)),
            ],
        })
    }

    fn effects(self, sale: &Sale) -> Vec<Text> {
        let sides = [sale.buyer, sale.seller].map(|side| self.parts.side(side));
        sides.into_iter().chain(self.after_sale(sale).iter().map(|outlook| outlook.line(self.parts))).collect()
    }
}
