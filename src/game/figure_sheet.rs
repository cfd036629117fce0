//! A game's public figures, round by round.

use super::{Figure, Match, Seat, Text, Viewer, capitalised, text};

/// Each topic has a row for each seat or piece, and each row has a cell for each column.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FigureSheet {
    /// "Start", then the number of each round that has ended, and last "Now" or "End".
    pub columns: Vec<String>,
    pub topics: Vec<SheetTopic>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SheetTopic {
    /// "Cash", "Corporation price".
    pub name: String,
    pub rows: Vec<SheetRow>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SheetRow {
    pub seat: Option<Seat>,
    /// The seat's name, or the piece's.
    pub owner: Text,
    /// Each with its unit. `None` where the figure was hidden, or its piece was not in play.
    pub cells: Vec<Option<String>>,
}

impl FigureSheet {
    /// The positions are in order, from the start to the present, and include the first of each round.
    pub fn of(positions: &[Box<dyn Match>]) -> Self {
        let mut sheet = Self { columns: Vec::new(), topics: Vec::new() };
        let [start, .., present] = positions else {
            if let Some(only) = positions.first() {
                sheet.add_column("Start".to_owned(), &**only);
            }
            return sheet;
        };
        sheet.add_column("Start".to_owned(), &**start);
        for [before, after] in positions.array_windows() {
            if before.round() > 0 && after.round() > before.round() {
                sheet.add_column(before.round().to_string(), &**after);
            }
        }
        sheet.add_column(if present.waiting().is_empty() { "End" } else { "Now" }.to_owned(), &**present);
        sheet
    }

    fn add_column(&mut self, heading: String, game: &dyn Match) {
        let place = self.columns.len();
        self.columns.push(heading);
        for figure in game.figures(Viewer::Public) {
            let cells = &mut self.row_of(&figure).cells;
            cells.resize(place, None);
            cells.push(Some(figure.shown()));
        }
        for row in self.topics.iter_mut().flat_map(|topic| &mut topic.rows) {
            row.cells.resize(place + 1, None);
        }
    }

    fn row_of(&mut self, figure: &Figure) -> &mut SheetRow {
        let name = capitalised(&figure.topic());
        let owner = match (figure.seat, &figure.piece) {
            (Some(seat), _) => text!("{seat}"),
            (None, piece) => piece.as_ref().map(|piece| Text::from(piece.name.as_str())).unwrap_or_default(),
        };
        let topic =
            found_or_added(&mut self.topics, |it| it.name == name, SheetTopic { name: name.clone(), rows: Vec::new() });
        let new = SheetRow { seat: figure.seat, owner: owner.clone(), cells: Vec::new() };
        found_or_added(&mut topic.rows, |row| row.owner == owner, new)
    }
}

fn found_or_added<T>(items: &mut Vec<T>, is_wanted: impl Fn(&T) -> bool, new: T) -> &mut T {
    let place = items.iter().position(is_wanted).unwrap_or_else(|| {
        items.push(new);
        items.len() - 1
    });
    &mut items[place]
}
