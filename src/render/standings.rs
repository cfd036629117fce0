//! A league's standings as a picture and as a CSV file.

use super::picture::drawable;
use super::spreadsheet::{as_text, csv_file};
use crate::game::drawing::{Ink, Rect, Sheet, Style};
use crate::game::{Drawing, joined, text, without_marks};

const ROW: i32 = 17;
/// As many as a phone shows at once.
const MOST_ROWS: usize = 40;
const ROWS_IN_ALT: usize = 10;
/// The places of the latest rounds that there is room for.
const ROUNDS_DRAWN: usize = 5;
const PLACE_WIDTH: i32 = 16;

/// One member's figures, as they are shown.
pub struct Row {
    pub rank: usize,
    pub name: String,
    pub has_dropped_out: bool,
    pub points: String,
    /// In percent.
    pub share: String,
    /// For each round so far.
    pub places: Vec<Option<usize>>,
}

/// The cells of one row of the picture.
struct Cells {
    rank: Rect,
    name: Rect,
    places: Vec<Rect>,
    points: Rect,
    share: Rect,
}

impl Cells {
    fn of(mut area: Rect, rounds: usize) -> Self {
        let rank = area.cut_left(24);
        area.cut_left(8);
        let share = area.cut_right(58);
        let points = area.cut_right(46);
        let mut places: Vec<Rect> = (0..rounds).map(|_| area.cut_right(PLACE_WIDTH)).collect();
        places.reverse();
        Self { rank, name: area, places, points, share }
    }
}

pub fn draw(heading: &str, caption: &str, rows: &[Row]) -> Drawing {
    let all_rounds = rows.first().map_or(0, |row| row.places.len());
    let rounds = all_rounds.saturating_sub(ROUNDS_DRAWN)..all_rounds;
    let (mut sheet, _) = Sheet::headed(&drawable(heading).unwrap_or_else(|| "Standings".to_owned()));
    sheet.line(caption, Style::CAPTION);
    sheet.panel(false, |sheet| {
        let cells = Cells::of(sheet.row(ROW), rounds.len());
        sheet.label(Rect { width: cells.name.width - 4, ..cells.name }, "Place in round", Style::CAPTION.right());
        for (&area, round) in cells.places.iter().zip(rounds.clone()) {
            sheet.label(area, round + 1, Style::CAPTION.centred());
        }
        sheet.label(cells.points, "Points", Style::CAPTION.right());
        sheet.label(cells.share, "Share", Style::CAPTION.right());
        for (index, row) in rows.iter().take(MOST_ROWS).enumerate() {
            let area = sheet.row(ROW);
            if index % 2 == 0 {
                sheet.block(area.inset(-3, 0), Ink::Raised);
            }
            draw_row(sheet, &Cells::of(area, rounds.len()), row, &row.places[rounds.clone()]);
        }
    });
    if rows.len() > MOST_ROWS {
        sheet.line(format!("The text and the file have all {}.", rows.len()), Style::CAPTION);
    }
    let best = rows.iter().take(ROWS_IN_ALT).map(|row| format!("{} {}", without_marks(&row.name), row.points));
    sheet.finish(text!("The standings of {heading}, by points: {}.", joined(best, ", ")))
}

fn draw_row(sheet: &mut Sheet, cells: &Cells, row: &Row, places: &[Option<usize>]) {
    let style = if row.has_dropped_out { Style::CAPTION } else { Style::SMALL };
    let name = drawable(&row.name).map_or_else(|| "(see the text)".to_owned(), |name| without_marks(&name));
    sheet.label(cells.rank, row.rank, style.right());
    sheet.label(cells.name, name, if row.rank == 1 { style.bold() } else { style });
    for (&area, place) in cells.places.iter().zip(places) {
        sheet.label(area, place.map_or("–".to_owned(), |place| place.to_string()), style.centred());
    }
    sheet.label(cells.points, &row.points, style.bold().right());
    sheet.label(cells.share, format!("{}%", row.share), style.right());
}

pub fn csv(rows: &[Row]) -> Vec<u8> {
    let rounds = (1..=rows.first().map_or(0, |row| row.places.len())).map(|round| format!("Place in round {round}"));
    let headings = ["Rank", "Name", "Points", "Share of the winner's score (%)", "Dropped out"].map(str::to_owned);
    let cells = |row: &Row| {
        let dropped_out = if row.has_dropped_out { "yes" } else { "no" };
        let first =
            [row.rank.to_string(), as_text(&row.name), row.points.clone(), row.share.clone(), dropped_out.into()];
        let places = row.places.iter().map(|place| place.map(|place| place.to_string()).unwrap_or_default());
        first.into_iter().chain(places).collect()
    };
    csv_file([headings.into_iter().chain(rounds).collect()].into_iter().chain(rows.iter().map(cells)))
}
