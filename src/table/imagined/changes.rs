//! How the figures of a sandbox have changed since it began.

use crate::game::{Figure, Match, Seat, Text, Viewer};
use crate::table::wording::imagined as says;

/// How many changes of pieces' figures are told.
const MOST_OF_PIECES: usize = 10;

fn change_of(figure: &Figure, before: &[Figure]) -> Option<String> {
    figure.change_from(before.iter().find(|earlier| earlier.is_same_as(figure)).map_or(0, |earlier| earlier.value))
}

/// A heading, a line for each seat whose figures have changed, and one for the pieces. It is empty if none has.
///
/// A figure that `owner` could not see at the start is marked as a guess.
pub(super) fn since_start(start: &dyn Match, game: &dyn Match, owner: Viewer) -> Vec<Text> {
    let known = start.figures(owner);
    let of_seat = |seat: Seat| {
        let before = start.figures(Viewer::Seat(seat));
        let change = |figure: &Figure| {
            let change = change_of(figure, &before)?;
            Some(if known.iter().any(|it| it.is_same_as(figure)) { change } else { says::guessed(&change) })
        };
        let figures = game.figures(Viewer::Seat(seat));
        let changes: Vec<String> = figures.iter().filter(|it| it.seat == Some(seat)).filter_map(change).collect();
        (!changes.is_empty()).then(|| says::changes_of(seat, &changes))
    };
    let figures = game.figures(owner);
    let of_pieces = figures.iter().filter(|it| it.seat.is_none()).filter_map(|it| change_of(it, &known));
    let of_pieces: Vec<String> = of_pieces.take(MOST_OF_PIECES).collect();

    let mut lines: Vec<Text> = game.seats().iter().filter_map(of_seat).collect();
    lines.extend((!of_pieces.is_empty()).then(|| says::other_changes(&of_pieces)));
    if !lines.is_empty() {
        lines.insert(0, says::changes_heading());
    }
    lines
}
