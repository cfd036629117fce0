//! Putting a result on a title's public leaderboard, by choice and under a name of one's own choosing.

use crate::game::Rating;
use crate::table::seating::printable;
use crate::table::wording::results as says;
use crate::table::{Actor, Answer, Change, Refusal, Status, Table, UserId};

pub const LONGEST_BOARD_NAME: usize = 24;

/// A row of a leaderboard. Nothing in it leads to an account or a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardRow {
    pub board: String,
    pub name: String,
    pub points: i64,
    pub figures: String,
}

/// What this person could submit.
pub fn rating(table: &Table, user: UserId) -> Result<Rating, Refusal> {
    let game = table.started()?;
    let seat = table.seat_of(user).ok_or(Refusal::Spectator)?;
    if table.status != Status::Over {
        return Err(Refusal::SubmitAtTheEnd);
    }
    if table.eligibility.has_submitted(seat) {
        return Err(Refusal::SubmittedAlready);
    }
    if let Some(why) = table.eligibility.why_not_for_leaderboards() {
        return Err(says::cannot_be_submitted(why).into());
    }
    game.rating(seat).ok_or(Refusal::TooShortToRate)
}

pub fn submit(table: &mut Table, actor: &Actor, typed: &str) -> Result<Answer, Refusal> {
    let Rating { board, points, figures, .. } = rating(table, actor.person.id)?;
    let name = printable(typed);
    if !(1..=LONGEST_BOARD_NAME).contains(&name.chars().count()) {
        return Err(Refusal::BadBoardName(LONGEST_BOARD_NAME));
    }
    table.eligibility.note_submission(table.roster.seats_of(actor.person.id));
    table.journal.push(Change::Rated(BoardRow { board: board.to_owned(), name, points, figures }));
    Ok(Answer::Private(says::submitted(points)))
}
