//! The board, and one player's part of it, as short lines.

use std::cmp::Reverse;

use super::Scene;
use super::phrases::shares;
use crate::game::{BoardWording, Figure, Score, Seat, Section, Strong, Text, Title, View, Viewer, joined, text};
use crate::titles::rolling_stock_stars::RollingStockStars;
use crate::titles::rolling_stock_stars::components::Top;
use crate::titles::rolling_stock_stars::components::money::Money;
use crate::titles::rolling_stock_stars::components::pieces::{Companies, Company, Corp};
use crate::titles::rolling_stock_stars::rules::books::Holder;
use crate::titles::rolling_stock_stars::rules::position::Position;

/// Beyond this many holders a corporation names only its president, so that a full board fits one message. The
/// players' own lines still show every share.
const MOST_NAMED: usize = 3;

impl BoardWording for RollingStockStars {
    fn stage(&self, position: &Position) -> String {
        self.scene(position).stage()
    }

    fn board(&self, position: &Position, _viewer: Viewer) -> View {
        let scene = self.scene(position);
        let parts = scene.parts;
        let books = scene.books;
        let section = |heading: &str, lines| Section::of(heading, lines);
        let foreign = [scene.purse(Holder::ForeignInvestor)].into_iter();
        let mut sections = vec![
            section("", vec![text!("Cost of ownership: {}", parts.cost_in_words(books.cost(parts)))]),
            section("Players, in order", books.order.iter().flat_map(|&seat| scene.player(seat)).collect()),
        ];
        sections.extend(scene.by_price().into_iter().map(|corp| scene.corporation(corp)));
        sections
            .push(section("Foreign Investor", foreign.chain(scene.owns(books.foreign_investor.companies)).collect()));
        let offering = books.deck.offering().iter().map(|company| scene.offered(company));
        sections.push(section("Offering", offering.chain([scene.deck()]).collect()));
        View { heading: scene.stage().into(), sections }
    }

    fn holdings(&self, position: &Position, seat: Seat) -> View {
        let scene = self.scene(position);
        let parts = scene.parts;
        let books = scene.books;
        let company = |company: Company| {
            let starred = parts.starred(company);
            let face = parts[company].face;
            let net = books.net_income(parts, company);
            [
                text!("{starred} · {}", parts[company].name),
                text!("Face {face} · earns {net} · sells for {}", parts.span(company)),
            ]
        };
        let held = scene.by_price().into_iter().filter(|&corp| books[corp].held_by(seat) > 0);
        let stake = |corp: Corp| {
            let count = books[corp].held_by(seat);
            let card = &parts[books[corp].card];
            let role = if books[corp].president == Some(seat) { " · president" } else { "" };
            text!("{}: {} at {card} = {}{role}", parts[corp], shares(count), card.price * count)
        };
        let summary = text!("{} · worth {}", scene.purse(Holder::Player(seat)), books.worth(parts, seat));
        let mut sections = vec![
            Section::of(Text::default(), vec![summary]),
            Section::of("Companies", books[seat].companies.iter().flat_map(company).collect()),
            Section::of("Shares", held.clone().map(stake).collect()),
        ];
        sections.extend(held.filter(|&corp| books[corp].president == Some(seat)).map(|corp| scene.corporation(corp)));
        sections.retain(|section| !section.lines.is_empty());
        View { heading: text!("{seat}"), sections }
    }

    fn figures(&self, position: &Position, _viewer: Viewer) -> Vec<Figure> {
        let parts = &self.parts;
        let books = &position.books;
        let dollars = Self::ABOUT.score;
        let of_seat = |seat: Seat| {
            [
                Figure::of(seat, "worth", books.worth(parts, seat).0, dollars),
                Figure::of(seat, "cash", books[seat].cash.0, dollars),
                Figure::of(seat, "income", books.income(parts, Holder::Player(seat)).0, dollars),
            ]
        };
        let of_corporation = |corp: Corp| {
            let figure = |name, sum: Money| Figure::of_piece(("corporation", &parts[corp]), name, sum.0, dollars);
            [
                figure("price", parts[books[corp].card].price),
                figure("cash", books[corp].cash),
                figure("income", books.income(parts, Holder::Corporation(corp))),
            ]
        };
        let corporations = books.corporations.corps().iter().flat_map(of_corporation);
        books.seats().iter().flat_map(of_seat).chain(corporations).collect()
    }

    fn breakdown(&self, position: &Position, seat: Seat) -> Vec<(&'static str, Score)> {
        let [cash, companies, shares] = position.books.assets(&self.parts, seat);
        vec![("cash", cash.0), ("companies", companies.0), ("shares", shares.0)]
    }
}

impl Scene<'_> {
    pub fn stage(self) -> String {
        match self.position.phase.stage() {
            Some(stage) => format!("Turn {} · {stage}", self.books.turn),
            None => format!("Turn {} · Final position", self.books.turn),
        }
    }

    /// The corporations in play, dearest first.
    pub fn by_price(self) -> Vec<Corp> {
        let mut corps: Vec<Corp> = self.books.corporations.corps().iter().collect();
        corps.sort_by_key(|&corp| Reverse(self.books[corp].card));
        corps
    }

    /// "4★, needs 2".
    pub(super) fn stars(self, corp: Corp) -> String {
        let required = self.books.required_stars(self.parts, corp);
        let required = required.map_or_else(String::new, |required| format!(", needs {required}"));
        format!("{}★{required}", self.books.stars(self.parts, corp))
    }

    fn purse(self, holder: Holder) -> Text {
        text!("Cash {} · income {}", self.books.cash(holder), self.books.income(self.parts, holder))
    }

    fn owns(self, companies: Companies) -> Option<Text> {
        (!companies.is_empty())
            .then(|| text!("Owns {}", joined(companies.iter().map(|company| &self.parts[company]), ", ")))
    }

    fn player(self, seat: Seat) -> impl Iterator<Item = Text> {
        let parts = self.parts;
        let books = self.books;
        let cash = books[seat].cash;
        let income = books.income(parts, Holder::Player(seat));
        let summary = text!("{} · {cash} · income {income} · worth {}", Strong(seat), books.worth(parts, seat));
        let held = self.by_price().into_iter().filter(|&corp| books[corp].held_by(seat) > 0);
        let stakes = held.map(|corp| format!("{}×{}", books[corp].held_by(seat), parts[corp]));
        let stakes =
            Some(joined(stakes, " ")).filter(|stakes| !stakes.is_empty()).map(|stakes| text!("Shares {stakes}"));
        let assets = joined(self.owns(books[seat].companies).into_iter().chain(stakes), " · ");
        [summary, assets.into()].into_iter().filter(|line: &Text| !line.is_empty())
    }

    fn corporation(self, corp: Corp) -> Section {
        let charter = &self.parts[corp];
        let corporation = &self.books[corp];
        let mut lines = vec![text!("{} · {}", self.purse(Holder::Corporation(corp)), self.stars(corp))];
        lines.extend(self.owns(corporation.companies));
        lines.push(self.shareholders(corp));
        lines.push(charter.summary.as_str().into());
        Section::of(text!("{charter} · {} · {}", charter.name, self.parts[corporation.card]), lines)
    }

    fn shareholders(self, corp: Corp) -> Text {
        let corporation = &self.books[corp];
        let stake = |seat: Seat| format!("{seat} {}", corporation.held_by(seat));
        let mut entries = Vec::new();
        if let Some(president) = corporation.president {
            let others =
                self.books.round_from(president).filter(|&seat| seat != president && corporation.held_by(seat) > 0);
            let others: Vec<Seat> = others.collect();
            entries.push(format!("President {}", stake(president)));
            if others.len() < MOST_NAMED {
                entries.extend(others.into_iter().map(stake));
            } else {
                entries.push(format!("others {}", others.iter().map(|&seat| corporation.held_by(seat)).sum::<u8>()));
            }
        } else {
            entries.push("In receivership".to_owned());
        }
        let unheld = [("bank", corporation.bank_shares()), ("unissued", self.parts[corp].shares - corporation.issued)];
        entries.extend(unheld.iter().filter(|&&(_, count)| count > 0).map(|(place, count)| format!("{place} {count}")));
        entries.join(" · ").into()
    }

    fn offered(self, company: Company) -> Text {
        let wait = if self.books.deck.unavailable.contains(company) { " · next turn" } else { "" };
        text!("{} · {}{wait}", self.parts.starred(company), self.parts.figures(company))
    }

    fn deck(self) -> Text {
        let parts = self.parts;
        let deck = &self.books.deck;
        match deck.top(parts) {
            Top::Company(_) if deck.open => {
                text!("Deck, top first: {}", joined(deck.cards.iter().map(|&company| &parts[company]), ", "))
            }
            Top::Company(colour) => text!("Deck: {} left, {} on top", deck.cards.len(), parts[colour]),
            _ if self.position.phase.stage().is_none() => text!("The deck is empty."),
            Top::EndCard => text!("The deck is empty. The end card flips once the offering is too."),
            Top::FlippedEndCard => text!("The end card is flipped: the game ends with the next dividends."),
        }
    }
}
