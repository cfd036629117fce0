//! The board as a picture: the market, the players, and as many pages of the heat-map as the game needs.

mod alt;
mod figures;
mod heat_map;
mod market;
mod players;
#[cfg(test)]
mod tests;

use super::StockExchange;
use super::components::Components;
use super::components::money::Money;
use super::components::pieces::Company;
use super::rules::position::{Phase, Position};
use crate::game::drawing::{Changes, Chip, Look, Sheet, Trend};
use crate::game::kit::places_by_score;
use crate::game::{Drawing, Picture, Seat, Viewer};

pub const PAGES: &[&str] = &["Market", "Players", "Heat-map"];
const FIRST_OF_HEAT_MAP: usize = 2;
/// All that [`Picture::pages`] allows. Rounds before those go unshown.
const MOST_PAGES: usize = 15;

/// A position to draw.
#[derive(Clone, Copy)]
struct Painter<'a> {
    parts: &'a Components,
    position: &'a Position,
    /// What changes are marked against.
    before: Option<&'a Position>,
}

impl Picture for StockExchange {
    fn pages(&self, position: &Position) -> Vec<String> {
        let earlier = (1..).map(|page| position.heat_map_rounds(page)).take_while(|rounds| !rounds.is_empty());
        let earlier = earlier.map(|rounds| figures::span(&rounds));
        PAGES.iter().map(|&name| name.to_owned()).chain(earlier).take(MOST_PAGES).collect()
    }

    fn draw(&self, position: &Position, before: Option<&Position>, viewer: Viewer, page: usize) -> Drawing {
        let parts = &self.parts;
        let painter = Painter { parts, position, before };
        let (mut sheet, _) = Sheet::headed(&position.stage());
        let alt = match page {
            0 => {
                // The only secret in any picture is this seat's own tips.
                let owner = match viewer {
                    Viewer::Seat(seat) if !painter.is_over() => Some(seat),
                    _ => None,
                };
                painter.turn(&mut sheet);
                painter.market(&mut sheet);
                match owner {
                    Some(seat) => painter.portfolio(&mut sheet, seat),
                    None => painter.leaders(&mut sheet),
                }
                painter.describe_market(owner)
            }
            1 => {
                painter.players_page(&mut sheet);
                painter.describe_players()
            }
            _ => {
                let rounds = position.heat_map_rounds(page - FIRST_OF_HEAT_MAP);
                painter.heat_map(&mut sheet, &rounds);
                painter.describe_heat_map(&rounds)
            }
        };
        sheet.finish(alt)
    }
}

impl Painter<'_> {
    fn is_over(self) -> bool {
        self.position.phase == Phase::Over
    }

    /// Each seat with its place by net wealth, the richest first. Equal wealth shares a place.
    fn standings(self) -> Vec<(usize, Seat)> {
        let mut standings = Vec::new();
        for equals in places_by_score(self.position.seats(), |seat| self.position.net_wealth(seat).0) {
            let place = standings.len() + 1;
            standings.extend(equals.iter().map(|seat| (place, seat)));
        }
        standings
    }

    /// It has no arrow. Beside the prices' arrows, which are for the round, one for the last move alone would mislead.
    fn wealth(self, seat: Seat) -> (Money, Trend) {
        (self.position.net_wealth(seat), Trend::LEVEL)
    }

    fn company_chip(self, company: Company) -> Chip {
        Chip::new(Look::Pill(None), &self.parts[company])
    }
}

impl Changes for Painter<'_> {
    type Position = Position;

    fn now_and_before(&self) -> (&Position, Option<&Position>) {
        (self.position, self.before)
    }
}
