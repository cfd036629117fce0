//! How a company, a corporation and their figures look, so that every page draws them alike.

use super::Painter;
use crate::game::drawing::{Changes, Chip, Hue, Ink, Look, Rect, Shape, Sheet, Style, Trend};
use crate::titles::rolling_stock_stars::components::ColourFacts;
use crate::titles::rolling_stock_stars::components::money::Money;
use crate::titles::rolling_stock_stars::components::pieces::{Company, Corp};
use crate::titles::rolling_stock_stars::rules::books::{Books, Holder};

pub const CARD_WIDTH: i32 = 54;
pub const CARD_HEIGHT: i32 = 54;
/// The width of a corporation's chip.
pub const PILL: i32 = 28;

pub fn hue(colour: &ColourFacts) -> Hue {
    Hue::named(&colour.name)
}

pub fn stars(colour: &ColourFacts) -> i32 {
    i32::try_from(colour.stars).unwrap_or(0)
}

/// "+$3" or "−$3".
pub fn signed(income: Money) -> String {
    format!("{}{income}", if income < Money::ZERO { "" } else { "+" })
}

pub fn ink_of(income: Money) -> Ink {
    if income < Money::ZERO { Ink::Bad } else { Ink::Text }
}

impl Painter<'_> {
    fn has_moved(self, company: Company) -> bool {
        self.has_changed(|books| (books.owner(company), books.deck.offering().contains(company)))
    }

    pub(super) fn company_chip(self, company: Company) -> Chip {
        let colour = &self.parts[self.parts[company].colour];
        Chip::new(Look::Card { hue: hue(colour), stars: stars(colour) }, &self.parts[company])
            .changed(self.has_moved(company))
    }

    /// With its income less its cost of ownership.
    pub(super) fn earning_chip(self, company: Company) -> Chip {
        let income = self.books.net_income(self.parts, company);
        self.company_chip(company).noted(signed(income), ink_of(income))
    }

    /// In its president's colour. It is marked if it is new or has a new president.
    pub(super) fn corporation_chip(self, corp: Corp) -> Chip {
        let president = |books: &Books| books.corporations.get(corp).map(|corporation| corporation.president);
        Chip::new(Look::Pill(president(self.books).flatten()), &self.parts[corp]).changed(self.has_changed(president))
    }

    pub(super) fn holder_chip(self, holder: Holder) -> Chip {
        match holder {
            Holder::Player(seat) => Chip::badge(seat),
            Holder::Corporation(corp) => self.corporation_chip(corp),
            Holder::ForeignInvestor => Chip::new(Look::Caption, "Foreign Investor"),
        }
    }

    /// Its code, stars, face value and income. One that cannot be bought this turn is only an outline.
    pub(super) fn card(self, sheet: &mut Sheet, area: Rect, company: Company) {
        let facts = &self.parts[company];
        let colour = &self.parts[self.parts[company].colour];
        let tint = Ink::Tint(hue(colour));
        let is_waiting = self.books.deck.unavailable.contains(company);
        let ink = if is_waiting { tint } else { Ink::Paper };
        if is_waiting {
            sheet.add(Shape::Frame { area, corner: 5, ink });
        } else {
            sheet.block(area, tint);
        }
        let mut face = area.inset(1, 2);
        sheet.label(face.cut_top(15), facts, Style::BODY.bold().centred().ink(ink));
        sheet.add(Shape::Stars { area: face.cut_top(8), count: stars(colour), ink });
        sheet.label(face.cut_top(15), facts.face, Style::BODY.bold().centred().ink(ink));
        let note = if is_waiting { "next turn".to_owned() } else { signed(self.books.net_income(self.parts, company)) };
        sheet.label(face, note, Style::SMALL.centred().ink(ink));
        if self.has_moved(company) {
            sheet.mark_changed(area);
        }
    }

    /// A holder's figure and how it has moved. A corporation that was not in play before has not moved.
    pub(super) fn tracked<T: Ord + Copy>(self, holder: Holder, figure: impl Fn(&Books) -> T) -> (T, Trend) {
        let exists = |books: &Books| books.holders().any(|other| other == holder);
        (figure(self.books), self.trend(|books| exists(books).then(|| figure(books))))
    }

    pub(super) fn cash(self, holder: Holder) -> (Money, Trend) {
        self.tracked(holder, |books| books.cash(holder))
    }

    pub(super) fn income(self, holder: Holder) -> (Money, Trend) {
        self.tracked(holder, |books| books.income(self.parts, holder))
    }

    pub(super) fn price(self, corp: Corp) -> (Money, Trend) {
        self.tracked(Holder::Corporation(corp), |books| self.parts[books[corp].card].price)
    }

    /// Its stars against those required, "4/2", in the ink of where they would take its price.
    pub(super) fn standing(self, corp: Corp) -> (String, Ink) {
        let stars = self.books.stars(self.parts, corp);
        match self.books.required_stars(self.parts, corp) {
            Some(required) if stars > required => (format!("{stars}/{required}"), Ink::Good),
            Some(required) if stars < required => (format!("{stars}/{required}"), Ink::Bad),
            Some(required) => (format!("{stars}/{required}"), Ink::Text),
            None => (stars.to_string(), Ink::Text),
        }
    }
}
