//! Putting a result on a title's public leaderboard, by choice and under a name of one's own choosing.

use super::people::printable;
use super::summary::Unrated;
use super::{Actor, Answer, Change, Refusal, Status, Table, UserId};
use crate::game::{Rating, text};

pub const LONGEST_BOARD_NAME: usize = 24;

/// A row of a leaderboard. Nothing in it leads to an account or a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardRow {
    pub board: String,
    pub name: String,
    pub points: i64,
    pub figures: String,
}

impl Table {
    /// What this person could submit.
    pub fn rating(&self, user: UserId) -> Result<Rating, Refusal> {
        let (game, seat) = (self.started()?, self.seat_of(user).ok_or(Refusal::Spectator)?);
        // The rules take a computer of a level for a person, so its game would go on the wrong board.
        let is_unfair = |why: &&Unrated| {
            matches!(why, Unrated::FixedChance | Unrated::SeenAhead | Unrated::Computer | Unrated::Imported)
        };
        let refusal = match self.state.unrated.iter().find(is_unfair) {
            _ if self.state.status != Status::Over => "A rating can be submitted once the game has ended.".into(),
            _ if self.state.submitted.contains(seat) => "You have submitted this game already.".into(),
            Some(why) => text!("This game cannot be submitted: {}.", why.reason()),
            None => return game.rating(seat).ok_or_else(|| text!("This game was too short to be rated.").into()),
        };
        Err(Refusal::Rule(refusal))
    }

    pub(super) fn submit(&mut self, actor: &Actor, typed: &str) -> Result<Answer, Refusal> {
        let Rating { board, points, figures, .. } = self.rating(actor.person.id)?;
        let name = printable(typed);
        if !(1..=LONGEST_BOARD_NAME).contains(&name.chars().count()) {
            return Err(text!("A name on the leaderboard has 1 to {LONGEST_BOARD_NAME} characters.").into());
        }
        self.state.submitted |= self.seats_of(actor.person.id);
        self.changes.push(Change::Rated(BoardRow { board: board.to_owned(), name, points, figures }));
        Ok(Answer::Aside(text!("Your rating of {points} is on the leaderboard. See it with /leaderboard.")))
    }
}
