//! How a corporation would stand at its next dividend, after a deal, a closing or its IPO.

use super::Scene;
use crate::game::{Text, text};
use crate::titles::rolling_stock_stars::components::money::Money;
use crate::titles::rolling_stock_stars::components::pieces::{Companies, Corp};
use crate::titles::rolling_stock_stars::components::{Components, Stars};
use crate::titles::rolling_stock_stars::rules::books::{Books, Holder};
use crate::titles::rolling_stock_stars::rules::events::{AcquisitionEvent, ClosingEvent, Event, IpoEvent, Sale, Side};
use crate::titles::rolling_stock_stars::rules::{Ipo, Payout};

pub struct Outlook {
    corp: Corp,
    stars: Stars,
    required: Stars,
    price: Price,
}

/// The best that the corporation's price can do.
enum Price {
    /// It rises with any dividend up to this.
    Rises(Money),
    Stays(Money),
    /// It falls to this even without a dividend.
    Falls(Money),
    /// The corporation cannot pay its negative income.
    Bankrupt,
}

impl Outlook {
    /// "after income 12★, needs 11".
    pub fn in_brief(&self) -> String {
        match self.price {
            Price::Bankrupt => "bankrupt at Income".to_owned(),
            _ => format!("after income {}★, needs {}", self.stars, self.required),
        }
    }

    /// "DA then: 12★ after income, needs 11; can pay $4 a share and still rise".
    pub fn line(&self, parts: &Components) -> Text {
        let code = &parts[self.corp];
        let price = match self.price {
            Price::Bankrupt => return text!("{code} then: cannot pay its costs, and would go bankrupt at Income"),
            Price::Rises(Money::ZERO) => "rises only without a dividend".to_owned(),
            Price::Rises(dividend) => format!("can pay {dividend} a share and still rise"),
            Price::Stays(Money::ZERO) => "keeps its price only without a dividend".to_owned(),
            Price::Stays(dividend) => format!("can pay {dividend} a share and keep its price"),
            Price::Falls(price) => format!("falls to {price} even without a dividend"),
        };
        text!("{code} then: {}★ after income, needs {}; {price}", self.stars, self.required)
    }
}

impl Scene<'_> {
    /// For each corporation that this event changes, the buyer first.
    pub(super) fn outlooks(self, event: &Event) -> Vec<Outlook> {
        match *event {
            Event::Acquisition(
                AcquisitionEvent::Offered { sale, .. }
                | AcquisitionEvent::Claimed { sale, .. }
                | AcquisitionEvent::Transferred { sale, .. }
                | AcquisitionEvent::Accepted { sale, .. }
                | AcquisitionEvent::Intervened { sale, .. },
            ) => self.after_sale(&sale),
            Event::Closing(ClosingEvent::Closed { companies, owner, .. }) => {
                self.after_change(owner, self.books.companies(owner.holder) - companies).into_iter().collect()
            }
            Event::Ipo(IpoEvent::Founded { seat, corp, company, card, terms, .. }) => {
                let mut books = self.books.clone();
                *books.corporations.slot(corp) =
                    Some(Ipo { acting: company }.corporation(self.books, seat, card, terms));
                self.outlook(books, corp).into_iter().collect()
            }
            _ => Vec::new(),
        }
    }

    pub(super) fn after_sale(self, sale: &Sale) -> Vec<Outlook> {
        let buyer = self.after_change(sale.buyer, self.books.companies(sale.buyer.holder).with(sale.company));
        let seller = self.after_change(sale.seller, self.books.companies(sale.seller.holder).without(sale.company));
        buyer.into_iter().chain(seller).collect()
    }

    fn after_change(self, side: Side, companies: Companies) -> Option<Outlook> {
        let Holder::Corporation(corp) = side.holder else { return None };
        let mut books = self.books.clone();
        books[corp].cash = side.cash.to;
        books[corp].companies = companies;
        self.outlook(books, corp)
    }

    /// Pays the corporation its income in these books, and tries each dividend. `None` at the top price.
    fn outlook(self, mut books: Books, corp: Corp) -> Option<Outlook> {
        let parts = self.parts;
        let required = books.required_stars(parts, corp)?;
        let income = books.income(parts, Holder::Corporation(corp));
        books[corp].cash += income;
        if books[corp].cash < Money::ZERO {
            return Some(Outlook { corp, stars: 0, required, price: Price::Bankrupt });
        }
        let now = books[corp].card;
        let card_after = |dividend: Money| Payout::of(parts, &books, corp, dividend).card;
        let dividends = || (0..=Payout::most(parts, &books[corp]).0).map(Money);
        let rising = dividends().rfind(|&dividend| card_after(dividend) > now).map(Price::Rises);
        let steady = || dividends().rfind(|&dividend| card_after(dividend) == now).map(Price::Stays);
        let price = rising.or_else(steady).unwrap_or_else(|| Price::Falls(parts[card_after(Money::ZERO)].price));
        Some(Outlook { corp, stars: books.stars(parts, corp), required, price })
    }
}
