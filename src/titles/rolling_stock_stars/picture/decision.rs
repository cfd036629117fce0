//! The top of the main page when one seat decides: an auction, a dividend, an issue or an IPO.

use super::Painter;
use super::pieces::{CARD_HEIGHT, CARD_WIDTH, PILL};
use crate::game::drawing::{Chip, Ink, Look, Rect, Sheet, Style, Trend};
use crate::titles::rolling_stock_stars::components::money::Money;
use crate::titles::rolling_stock_stars::components::pieces::{Card, Company, Corp};
use crate::titles::rolling_stock_stars::rules::events::{Change, Dividend, Event, IssueEvent};
use crate::titles::rolling_stock_stars::rules::moves::Move;
use crate::titles::rolling_stock_stars::rules::position::Position;
use crate::titles::rolling_stock_stars::rules::{Auction, Flotation, Investment, Ipo, Phase};
use crate::titles::rolling_stock_stars::wording::range;

/// Beyond this many partners, an auction shows only those that have been drawn.
const MOST_PARTNERS: u32 = 9;

pub fn auction_in(position: &Position) -> Option<Auction> {
    if let Phase::Investment(Investment { auction, .. }) = position.phase { auction } else { None }
}

impl Painter<'_> {
    pub(super) fn auction(self, sheet: &mut Sheet) {
        let Some(Auction { company, bid, leader, .. }) = auction_in(self.position) else { return };
        let earlier = self.before.and_then(auction_in).filter(|earlier| earlier.company == company);
        sheet.panel(false, |sheet| {
            let mut rest = self.introduce(sheet, company);
            let price = rest.cut_right(Style::HUGE.size.room(&bid.to_string()) + 12);
            sheet.figure(price, bid, Trend::of(bid, earlier.map(|earlier| earlier.bid)), Style::HUGE.right());
            sheet.label(rest.cut_top(15), format!("Sells for {}", self.parts.span(company)), Style::CAPTION);
            sheet.badged(rest, leader, format!("{leader} leads"), Style::BODY.bold());

            let drawn = self.parts[company].partners & (self.books.owned() | self.books.deck.offering());
            let partners = drawn | (self.parts[company].partners & self.scene.drawable());
            let is_crowded = partners.count() > MOST_PARTNERS;
            let caption = if is_crowded {
                format!("Synergies: {} of its {} partners are in play", drawn.count(), partners.count())
            } else {
                "Synergies".to_owned()
            };
            sheet.line(caption, Style::CAPTION);
            self.partners(sheet, company, if is_crowded { drawn } else { partners });
        });
    }

    /// The company's card and name. Returns the room under the name.
    pub(super) fn introduce(self, sheet: &mut Sheet, company: Company) -> Rect {
        let mut row = sheet.row(CARD_HEIGHT + 4).inset(0, 2);
        self.card(sheet, row.cut_left(CARD_WIDTH), company);
        row.cut_left(8);
        sheet.label(row.cut_top(16), &self.parts[company].name, Style::SMALL);
        row
    }

    /// Names the corporation that decides, with a note at the right.
    fn present(self, sheet: &mut Sheet, corp: Corp, note: &str) {
        let mut row = sheet.row(20);
        sheet.chip(row.cut_left(PILL), &self.corporation_chip(corp));
        sheet.label(row.cut_right(165), note, Style::CAPTION.right());
        sheet.label(row.inset(5, 0), &self.parts[corp].name, Style::SMALL.bold());
    }

    /// The event that tells a move of the seat that is waited for.
    fn outcome(self, chosen: Move) -> Option<Event> {
        self.scene.outcome(self.waiting.first()?, chosen)
    }

    /// A tile for a choice: what it is, the price that it leads to, and a note.
    fn choice(self, sheet: &mut Sheet, tile: Rect, heading: &str, card: Change<Card>, note: &str) {
        let (arrow, ink) = match card.to.cmp(&card.from) {
            std::cmp::Ordering::Greater => ("↗ ", Ink::Good),
            std::cmp::Ordering::Less => ("↘ ", Ink::Bad),
            std::cmp::Ordering::Equal => ("", Ink::Text),
        };
        sheet.block(tile, Ink::Raised);
        let mut rest = tile.inset(1, 2);
        sheet.label(rest.cut_top(14), heading, Style::SMALL.bold().centred());
        sheet.label(rest.cut_top(18), format!("{arrow}{}", self.parts[card.to]), Style::LARGE.centred().ink(ink));
        sheet.label(rest, if card.to.is_bankrupt() { "bankrupt" } else { note }, Style::CAPTION.centred());
    }

    /// One tile for each run of dividends that lead to the same price.
    pub(super) fn dividend(self, sheet: &mut Sheet, corp: Corp) {
        let paid = |amount| match self.outcome(Move::Dividend(corp, Money(amount))) {
            Some(Event::Dividend(dividend)) => Some(dividend),
            _ => None,
        };
        let dividends: Vec<Dividend> = (0..).map_while(paid).collect();
        let runs: Vec<&[Dividend]> = dividends.chunk_by(|one, next| one.card == next.card).collect();
        sheet.panel(false, |sheet| {
            self.present(sheet, corp, &format!("dividend on {} shares → price", self.books[corp].issued));
            for (tile, run) in sheet.grid(runs.len(), runs.len().max(1), 50).into_iter().zip(&runs) {
                let least = run[0];
                let most = run[run.len() - 1];
                let stars = if least.stars == most.stars { String::new() } else { format!("{}–", most.stars) };
                let verb = if runs.len() < 5 { "Pay " } else { "" };
                let heading = format!("{verb}{}", range(least.per_share, most.per_share));
                self.choice(sheet, tile, &heading, least.card, &format!("{stars}{}★", least.stars));
            }
        });
    }

    pub(super) fn issue(self, sheet: &mut Sheet, corp: Corp) {
        let Some(Event::Issue(IssueEvent::Issued { card, cash, .. })) = self.outcome(Move::Issue(corp)) else { return };
        let issued = self.books[corp].issued;
        let choices = [("Pass", card.from, cash.from, issued), ("Issue a share", card.to, cash.to, issued + 1)];
        sheet.panel(false, |sheet| {
            self.present(sheet, corp, &format!("has issued {issued} of {} shares", self.parts[corp].shares));
            for (tile, (heading, to, cash, issued)) in sheet.grid(2, 2, 50).into_iter().zip(choices) {
                let needs = self.parts[to].required_stars(issued).map(|stars| format!(" · needs {stars}★"));
                let note = format!("cash {cash}{}", needs.unwrap_or_default());
                self.choice(sheet, tile, heading, Change { to, ..card }, &note);
            }
        });
    }

    /// The free charters, and a column for each price that the owner can afford.
    pub(super) fn flotation(self, sheet: &mut Sheet, company: Company) {
        let (parts, Some(owner)) = (self.parts, self.waiting.first()) else { return };
        let cards = Ipo { acting: company }.affordable_cards(parts, self.books, owner);
        sheet.panel(false, |sheet| {
            let mut rest = self.introduce(sheet, company);
            sheet.label(rest.cut_top(16), "may go public as", Style::CAPTION);
            for corp in Ipo::free_charters(parts, self.books).iter() {
                sheet.chip(rest.cut_left(PILL + 4).centred(PILL, 16), &Chip::new(Look::Pill(None), &parts[corp]));
            }
            sheet.row(2);
            let mut table = sheet.row(60);
            let mut captions = table.cut_left(CARD_WIDTH + 8);
            for caption in ["price", "shares", "payment", "treasury"] {
                sheet.label(captions.cut_top(15), caption, Style::CAPTION);
            }
            for (mut tile, card) in table.columns(cards.count().max(4) as usize, 2).zip(cards.iter()) {
                let Flotation { shares, payment, treasury } = Flotation::of(parts, company, card);
                sheet.block(tile, Ink::Raised);
                sheet.label(tile.cut_top(15), &parts[card], Style::SMALL.bold().centred());
                sheet.label(tile.cut_top(15), shares, Style::SMALL.centred());
                sheet.label(tile.cut_top(15), payment, Style::SMALL.centred());
                sheet.label(tile, treasury, Style::SMALL.centred());
            }
        });
    }
}
