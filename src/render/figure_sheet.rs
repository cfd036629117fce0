//! The sheet of a game's figures: as a picture, as text and as a CSV file.

use super::spreadsheet::csv_file;
use super::{Markup, Voice};
use crate::game::drawing::{Sheet, Size, Style, TALLEST};
use crate::game::{About, Drawing, FigureSheet, Section, SheetRow, SheetTopic, Text, View, joined, text};

const ROW: i32 = 17;
const OWNER_WIDTH: i32 = 96;
const CELLS_WIDTH: i32 = 236;
/// How many of the latest columns the text has.
const COLUMNS_IN_TEXT: usize = 8;

fn cell(row: &SheetRow, column: usize) -> &str {
    row.cells[column].as_deref().unwrap_or("–")
}

/// One topic, in panels of a few rounds each. If they do not all fit a phone, it has the latest.
pub fn draw(about: &About, figures: &FigureSheet, topic: &SheetTopic) -> Drawing {
    let widest = topic.rows.iter().flat_map(|row| row.cells.iter().flatten()).map(|cell| Size::Small.room(cell)).max();
    let across = usize::try_from(CELLS_WIDTH / (widest.unwrap_or(0).max(32) + 6)).unwrap_or(0).max(1);
    let panel_height = topic.rows.iter().fold(ROW + 14, |height, _| height + ROW);
    let panels = usize::try_from((TALLEST - 60) / panel_height).unwrap_or(0).max(1);
    let first = figures.columns.len().saturating_sub(across * panels);
    let columns: Vec<usize> = (first..figures.columns.len()).collect();

    let (mut sheet, _) = Sheet::headed(&topic.name);
    let earlier = if first > 0 { ". The file has the earlier ones." } else { "" };
    sheet.line(format!("After each round{earlier}"), Style::CAPTION);
    for columns in columns.chunks(across) {
        sheet.panel(false, |sheet| {
            let headings = sheet.row(ROW).cut_right(CELLS_WIDTH).columns(across, 2);
            for (area, &column) in headings.zip(columns) {
                sheet.label(area, &figures.columns[column], Style::CAPTION.right());
            }
            for row in &topic.rows {
                let mut line = sheet.row(ROW);
                match row.seat {
                    Some(seat) => sheet.badged(line.cut_left(OWNER_WIDTH), seat, seat, Style::SMALL),
                    None => sheet.label(line.cut_left(OWNER_WIDTH), &row.owner, Style::SMALL.bold()),
                }
                for (area, &column) in line.cut_right(CELLS_WIDTH).columns(across, 2).zip(columns) {
                    sheet.label(area, cell(row, column), Style::SMALL.right());
                }
            }
        });
    }
    let latest = topic.rows.iter().map(|row| format!("{} {}", row.owner, cell(row, figures.columns.len() - 1)));
    let alt =
        text!("A table of {} after each round. It ends with {}.", topic.name.to_lowercase(), joined(latest, ", "));
    Drawing { seat_colours: about.seat_colours, ..sheet.finish(alt) }
}

/// These topics, for the latest rounds.
pub fn view(figures: &FigureSheet, topics: &[SheetTopic]) -> View {
    let columns = figures.columns.len().saturating_sub(COLUMNS_IN_TEXT)..figures.columns.len();
    let line = |row: &SheetRow| -> Text {
        text!("{}: {}", row.owner, joined(columns.clone().map(|column| cell(row, column)), " · "))
    };
    let section = |topic: &SheetTopic| Section::of(topic.name.as_str(), topic.rows.iter().map(line).collect());
    let heading = text!("After each round: {}", figures.columns[columns.clone()].join(" · "));
    View { heading, sections: topics.iter().map(section).collect() }
}

/// "−£1,200.50" becomes "-1200.50".
fn bare_number(shown: &str) -> String {
    shown.replace('−', "-").chars().filter(|&letter| letter.is_ascii_digit() || "-.".contains(letter)).collect()
}

/// A row for each round, and a column for each figure.
///
/// A name never begins a cell, so a spreadsheet cannot take one for a formula or a number.
pub fn csv(figures: &FigureSheet, names: &[String]) -> Vec<u8> {
    let voice = Voice { names, markup: Markup::Plain };
    let rows = || figures.topics.iter().flat_map(|topic| topic.rows.iter().map(move |row| (topic, row)));
    let headings = rows().map(|(topic, row)| format!("{}: {}", topic.name, voice.say(&row.owner)));
    let of_round = |(column, round): (usize, &String)| {
        let cells = rows().map(|(_, row)| row.cells[column].as_deref().map(bare_number).unwrap_or_default());
        [round.clone()].into_iter().chain(cells).collect()
    };
    let first_row = ["Round".to_owned()].into_iter().chain(headings).collect();
    csv_file([first_row].into_iter().chain(figures.columns.iter().enumerate().map(of_round)))
}
