//! The board as a picture: a main page for the current decision, and three of detail.

mod alt;
mod companies;
mod corporations;
mod deals;
mod decision;
mod market;
mod pieces;
mod players;

use super::RollingStockStars;
use super::components::{ColourFacts, Components};
use super::rules::books::Books;
use super::rules::position::{Position, Task};
use super::wording::Scene;
use crate::game::drawing::{Changes, Ink, Rect, Sheet, Size, Style, Trend};
use crate::game::{Drawing, Picture, Seats, Viewer};

pub const PAGES: &[&str] = &["Board", "Corporations", "Players", "Companies"];

/// A position to draw. All of it is public but the deck's order, so every viewer gets the same picture.
#[derive(Clone, Copy)]
struct Painter<'a> {
    parts: &'a Components,
    position: &'a Position,
    books: &'a Books,
    /// What changes are marked against.
    before: Option<&'a Position>,
    scene: Scene<'a>,
    task: Option<Task>,
    waiting: Seats,
}

impl Picture for RollingStockStars {
    fn draw(&self, position: &Position, before: Option<&Position>, _viewer: Viewer, page: usize) -> Drawing {
        let parts = &self.parts;
        let scene = Scene::new(parts, position);
        let task = position.task(parts);
        let waiting = position.waiting(parts);
        let painter = Painter { parts, position, books: &position.books, before, scene, task, waiting };
        let (mut sheet, corner) = Sheet::headed(&scene.stage());
        painter.cost(&mut sheet, corner);
        let alt = match page {
            0 => {
                painter.board(&mut sheet);
                painter.describe_board()
            }
            1 => {
                painter.corporations_page(&mut sheet);
                painter.describe_corporations()
            }
            2 => {
                painter.players_page(&mut sheet);
                painter.describe_players()
            }
            _ => {
                painter.companies_page(&mut sheet);
                painter.describe_companies()
            }
        };
        sheet.finish(alt)
    }
}

impl<'a> Painter<'a> {
    /// What is being decided comes first, then what bears on it, and last who is to act.
    fn board(self, sheet: &mut Sheet) {
        match self.task {
            Some(Task::Invest) => self.offering(sheet),
            Some(Task::Bid(_)) => self.auction(sheet),
            Some(Task::Deal | Task::AnswerReceiver(_)) => self.open_deals(sheet),
            Some(Task::Close) => {}
            Some(Task::PayDividend(corp)) => self.dividend(sheet, corp),
            Some(Task::Issue(corp)) => self.issue(sheet, corp),
            Some(Task::GoPublic(company)) => self.flotation(sheet, company),
            None => self.ranking(sheet),
        }
        match self.task {
            Some(Task::Deal | Task::AnswerReceiver(_) | Task::Close) => {
                self.portfolios(sheet);
                self.share_table(sheet);
            }
            Some(Task::Bid(_)) | None => self.share_table(sheet),
            Some(_) => {
                self.price_row(sheet);
                self.share_table(sheet);
            }
        }
        if matches!(self.task, Some(Task::Invest | Task::Deal | Task::AnswerReceiver(_) | Task::Close)) {
            self.private_companies(sheet);
        }
        if self.task.is_some() {
            self.player_tiles(sheet);
        }
    }

    /// The colours that bear the cost of ownership.
    fn bearers(self) -> Vec<&'a ColourFacts> {
        let on = self.books.cost(self.parts).on;
        self.parts.colours.iter().filter(|colour| !(colour.companies & on).is_empty()).collect()
    }

    /// The cost of ownership, and the stars of those that bear it, underlined in their colours.
    fn cost(self, sheet: &mut Sheet, mut area: Rect) {
        let bearers = self.bearers();
        let stars = match bearers[..] {
            [] => return sheet.label(area, "No cost of ownership", Style::CAPTION.right()),
            [only] => format!("on {}★", only.stars),
            [first, .., last] => format!("on {}–{}★", first.stars, last.stars),
        };
        let mut whom = area.cut_right(Size::Small.room(&stars) - 2);
        sheet.label(whom, stars, Style::SMALL.right());
        whom.cut_top(18);
        for (stripe, colour) in whom.cut_top(3).columns(bearers.len(), 1).zip(bearers) {
            sheet.block(stripe, Ink::Tint(pieces::hue(colour)));
        }
        let trend = self.trend(|books| Some(books.cost(self.parts).amount));
        let words = format!("Cost {}", self.books.cost(self.parts).amount);
        sheet.figure(area, words, trend, Style::SMALL.bold().right());
    }

    /// How a figure has moved, if there was one before and is one now.
    fn trend<T: Ord + Copy>(self, figure: impl Fn(&Books) -> Option<T>) -> Trend {
        let now = figure(self.books);
        let before = self.before.and_then(|before| figure(&before.books));
        Trend::of(now, now.and(before).map(Some))
    }
}

impl Changes for Painter<'_> {
    type Position = Books;

    fn now_and_before(&self) -> (&Books, Option<&Books>) {
        (self.books, self.before.map(|before| &before.books))
    }
}
