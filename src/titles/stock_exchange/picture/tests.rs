//! The pages of a long game, the largest figures, and who sees a seat's tips.

use crate::game::drawing::Shape;
use crate::game::{Picture, Record, Seat, Title, Viewer};
use crate::render::Lettering;
use crate::titles::TITLES;
use crate::titles::stock_exchange::StockExchange;
use crate::titles::stock_exchange::components::money::{Lots, Money, Price};
use crate::titles::stock_exchange::components::pieces::{ByCompany, Company};
use crate::titles::stock_exchange::rules::position::Position;

const FIRST: Seat = Seat::from_index(0);

/// Twelve seats, after this many rounds in which no price moved. Seat 1 has two tips for FIZ.
fn after_rounds(rounds: u32) -> (StockExchange, Position) {
    let file = "game: stock-exchange\nplayers: A, B, C, D, E, F, G, H, I, J, K, L\nchance: 100\n\
                deck: FIZ+150 FIZ-25 loan loan loan\n";
    let (game, _) = Record::read(file.as_bytes(), TITLES).unwrap().start(StockExchange::COMPONENTS).unwrap();
    let mut position: Position = serde_json::from_slice(&game.snapshot()).unwrap();
    position.history = vec![position.prices; rounds as usize];
    position.round += rounds;
    (StockExchange::load(StockExchange::COMPONENTS).unwrap(), position)
}

fn pages_after(rounds: u32) -> Vec<String> {
    let (title, position) = after_rounds(rounds);
    title.pages(&position)
}

fn has_label(shapes: &[Shape], words: &str) -> bool {
    shapes.iter().any(|shape| matches!(shape, Shape::Label { text, .. } if text.to_string() == words))
}

#[test]
fn the_heat_map_gains_a_page_every_twelve_rounds() {
    assert_eq!(pages_after(12), ["Market", "Players", "Heat-map"]);
    assert_eq!(pages_after(25)[3..], ["Rounds 2–13", "Round 1"]);
    assert_eq!(pages_after(1000).len(), 15);

    let (title, position) = after_rounds(25);
    let shapes = title.draw(&position, None, Viewer::Public, 3).shapes;
    assert!(has_label(&shapes, "13") && !has_label(&shapes, "14"));
}

#[test]
fn only_its_holder_sees_the_total_of_a_hands_tips() {
    let (title, position) = after_rounds(0);
    let own = title.draw(&position, None, Viewer::Seat(FIRST), 0);
    assert!(has_label(&own.shapes, "▲1.25") && own.alt.to_string().ends_with("Your tips: FIZ +£1.25."));
    assert!(!has_label(&title.draw(&position, None, Viewer::Public, 0).shapes, "▲1.25"));
}

#[test]
fn no_figure_is_cut_however_large() {
    let lettering = Lettering::new(&vec!["W".repeat(32); 12]);
    for (pence, pounds) in [(5, 999_999), (8885, 8_888_888), (88_885, 88_888_888), (88_888_885, 888_888_888_888)] {
        let (title, mut position) = after_rounds(100);
        position.prices = ByCompany::from_fn(|_| Price(pence));
        position.history[99] = position.prices;
        position[FIRST].holdings = ByCompany::from_fn(|_| Lots(199));
        position[FIRST].cash = Money(pounds);
        position.players[1].debt = Money(pounds);
        position.players[2].holdings[Company::at(0)] = Lots(200);
        for (viewer, page) in [(Viewer::Seat(FIRST), 0), (Viewer::Public, 0), (Viewer::Public, 1), (Viewer::Public, 2)]
        {
            for shape in title.draw(&position, None, viewer, page).shapes {
                let Shape::Label { area, text, style } = shape else { continue };
                let shown = lettering.fitted(&text, style, area.width);
                assert!(!shown.ends_with('…') || shown.ends_with("W…"), "“{text}” is cut to “{shown}”");
            }
        }
    }
}
