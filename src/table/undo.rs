//! A player's undo: at once if it touches nobody else, and otherwise by consent.

use super::rewind::{Rewind, steps_in_words};
use super::vote::Motion;
use super::{Act, Actor, Answer, Maker, Notice, Occasion, Refusal, Step, Table};
use crate::game::{Seat, Seats, Text, text};

impl Step {
    /// The seat of a move that a person chose when it was made.
    pub(super) fn chosen_by(&self) -> Option<Seat> {
        match self.act {
            Act::Move { seat, maker: Maker::Player | Maker::Admin | Maker::Replay, .. } => Some(seat),
            _ => None,
        }
    }

    /// Whether it showed these seats a draw, or another's secret maximum.
    pub(super) fn reveals_to(&self, seats: Seats) -> bool {
        self.reveals() || matches!(self.act, Act::Move { seat, maker: Maker::SecretOrder, .. } if !seats.contains(seat))
    }
}

impl Table {
    pub(super) fn undo(&mut self, actor: &Actor, occasion: Occasion<'_>) -> Result<Answer, Refusal> {
        self.started()?;
        if self.state.is_paused {
            return Err(Refusal::Paused);
        }
        let (seat, mine) = (self.seated(actor)?, self.seats_of(actor.person.id));
        let is_mine = |step: &&Step| step.mover().is_some_and(|mover| mine.contains(mover));
        let not_found = if occasion.past.has_start() { Refusal::NothingOfYours } else { Refusal::TooFarBack };
        let last = occasion.past.since_start().iter().rfind(is_mine).ok_or(not_found)?;
        let rewind = occasion.past.rewind_before(last.revision)?;
        if rewind.lost.iter().any(|step| step.act == Act::End) {
            return Err(text!("The game was stopped, which only an admin can undo.").into());
        }
        let is_revealed = self.seen_ahead(rewind).is_some() || rewind.lost.iter().any(|step| step.reveals_to(mine));
        let have_acted = rewind.lost.iter().filter_map(Step::chosen_by).collect::<Seats>() - mine;
        if !is_revealed && have_acted.is_empty() {
            self.rewind_own(rewind, mine)?;
            self.notify(Notice::Break);
            let lost = steps_in_words(rewind.lost);
            self.announce([text!("{} takes back {lost}.", last.mover().unwrap_or(seat))]);
            return Ok(Answer::Done(text!("You have taken back {lost}.")));
        }
        let asked = if is_revealed { self.seats() } else { rewind.lost.iter().filter_map(Step::mover).collect() };
        let told = last.told().map(|line| text!("It was: {}", line.text));
        let matter = text!("{seat} asks to take back #{} and all since.", last.moves);
        let lines: Vec<Text> = [matter].into_iter().chain(told).chain(self.seen_ahead(rewind)).collect();
        self.propose(seat, Motion::Undo { step: last.revision, lines }, asked, occasion)
    }

    /// Goes back for these seats alone, so the others' orders are as they were then.
    pub(super) fn rewind_own(&mut self, rewind: Rewind<'_>, mine: Seats) -> Result<(), Refusal> {
        self.rewind(rewind)?;
        self.cancel_orders(mine, "you took a move back");
        self.restore_orders(self.seats() - mine, &rewind.lost[0]);
        Ok(())
    }

    /// Goes back as several have agreed or an admin has decided. Returns what the announcement must add.
    pub(super) fn rewind_for_all(&mut self, rewind: Rewind<'_>) -> Result<Vec<Text>, Refusal> {
        let seen = self.seen_ahead(rewind);
        self.cancel_orders(self.seats(), "of an undo");
        self.rewind(rewind)?;
        self.notify(Notice::Break);
        Ok(seen.into_iter().chain(["Any standing orders are cancelled.".into()]).collect())
    }
}
