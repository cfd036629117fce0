//! Taking moves back within one's own turn, which needs nobody's consent.

use super::rewind::steps_in_words;
use super::{Actor, Answer, Entry, Notice, Past, Refusal, Revision, Step, Table};
use crate::game::{Line, Path, Seat, Seats, text};

/// How far to go back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// The last choice, which may have been several moves.
    Choice,
    /// To the start of the turn, or to the last thing that came to light in it.
    Turn,
}

impl Step {
    pub(super) fn can_be_taken_back_by(&self) -> Option<Seat> {
        self.chosen_by().filter(|_| !self.reveals())
    }
}

impl Table {
    pub fn may_take_back(&self, seat: Seat) -> bool {
        self.state.may_take_back == Some(seat) && self.in_play().is_ok_and(|game| game.is_in_mid_turn(seat))
    }

    /// `seen` is the step at which the button was made, so that a double tap takes back only once.
    pub(super) fn take_back(
        &mut self,
        actor: &Actor,
        reach: Reach,
        seen: Revision,
        past: &Past,
    ) -> Result<Answer, Refusal> {
        self.in_play()?;
        let mut mine = self.seats_of(actor.person.id).iter();
        let seat = mine.find(|&seat| self.may_take_back(seat) && seen == self.state.head).ok_or(Refusal::Stale)?;
        let steps = past.since_start();
        let goes_on = |[before, step]: &&[Step; 2]| {
            let is_same_choice = before.at == step.at;
            before.can_be_taken_back_by() == Some(seat)
                && (reach == Reach::Turn || is_same_choice)
                && self.is_in_mid_turn_at(before, seat)
        };
        let first = &steps[steps.len() - 1 - steps.array_windows().rev().take_while(goes_on).count()];
        let rewind = past.rewind_before(first.revision)?;
        if self.seen_ahead(rewind).is_some() {
            return Err(text!("The shuffle of this game has been shown. Ask the others with /undo.").into());
        }
        let (number, entry) = (self.state.moves, self.state.last_entry.clone());
        self.rewind_own(rewind, Seats::only(seat))?;
        let lost = if reach == Reach::Turn { "the turn so far" } else { "the last step" };
        if let Some((_, so_far)) = entry.filter(|_| self.state.moves == number) {
            let told = text!("{so_far}; takes back {lost}");
            let (lines, revision) = (vec![Line { continues: true, ..Line::public(told.clone()) }], self.advance());
            self.notify(Notice::Entry(Entry { number: Some(number), lines, revision }));
            self.state.last_entry = Some((seat, told));
        } else {
            self.announce([text!("{seat} takes back {}.", steps_in_words(rewind.lost))]);
        }
        let said = vec![text!("You have taken back {lost}.")];
        Ok(Answer::Played { seat, said, entries: Vec::new(), then: Path::new() })
    }

    fn is_in_mid_turn_at(&self, step: &Step, seat: Seat) -> bool {
        let game = step.position.as_ref().and_then(|position| position.open(&self.edition, self.players.len()).ok());
        game.is_some_and(|game| game.is_in_mid_turn(seat))
    }
}
