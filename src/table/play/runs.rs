//! The moves of the computers of each level. They are thought out elsewhere, on a copy of the table, and come back as a run.

use jiff::Timestamp;

use super::{automatic_moves, make_move};
use crate::computer::Level;
use crate::game::{Match, OffersMade, Seat, Seats};
use crate::table::wording::play as says;
use crate::table::{Actor, Answer, Change, Computer, Maker, Refusal, Revision, Step, Table};

/// What a computer needs to choose a move.
pub struct Decision {
    pub game: Box<dyn Match>,
    pub seat: Seat,
    pub level: Level,
    pub offers_made: OffersMade,
}

/// Moves that computers make one after another.
pub struct Run {
    /// The step whose position they were thought out for.
    from: Revision,
    /// The people who had something to do then.
    busy: Seats,
    /// As the moves so far leave it.
    table: Table,
    choices: Vec<Chosen>,
}

struct Chosen {
    seat: Seat,
    notation: Option<String>,
    /// The move as it was played, and those that followed from it by people's orders.
    played: Vec<(Seat, String)>,
}

fn moves_in(changes: &[Change]) -> Vec<(Seat, String)> {
    let made = changes.iter().filter_map(Change::step).filter_map(Step::as_move);
    made.map(|(seat, notation)| (seat, notation.to_owned())).collect()
}

impl Run {
    pub fn on(table: Table) -> Self {
        Self { from: table.timeline.head(), busy: busy_people(&table), table, choices: Vec::new() }
    }

    /// `None` once the computers are through, or have given a person something new to do.
    pub fn next_decision(&self) -> Option<Decision> {
        let has_called_a_person = !(busy_people(&self.table) - self.busy).is_empty();
        let (seat, level) = computer_to_move(&self.table).filter(|_| !has_called_a_person)?;
        decision(&self.table, seat, level)
    }

    /// Without a move, the seat makes its most harmless one.
    pub fn add(&mut self, seat: Seat, notation: Option<String>, now: Timestamp) -> Result<(), Refusal> {
        move_computer(&mut self.table, seat, notation.as_deref(), now)?;
        let played = moves_in(&self.table.journal.take_changes());
        self.choices.push(Chosen { seat, notation, played });
        Ok(())
    }

    pub fn is_empty(&self) -> bool {
        self.choices.is_empty()
    }

    /// Plays the run on the real table, for as long as each move meets the position that it was thought out for. A
    /// changed setting or name does not matter, and a changed order only once it makes another move.
    pub fn play(&self, table: &mut Table, now: Timestamp) -> Result<(), Refusal> {
        if self.from != table.timeline.head() {
            return Err(Refusal::Stale);
        }
        for chosen in &self.choices {
            if computer_to_move(table).map(|(seat, _)| seat) != Some(chosen.seat) {
                break;
            }
            let first_change = table.journal.changes().len();
            move_computer(table, chosen.seat, chosen.notation.as_deref(), now)?;
            if moves_in(&table.journal.changes()[first_change..]) != chosen.played {
                break;
            }
        }
        Ok(())
    }
}

fn busy_people(table: &Table) -> Seats {
    (table.waiting() | table.deals.asked_after(0)) - table.roster.computers()
}

/// The first computer of a level that has a move to make, whether or not it is resting.
fn asked_computer(table: &Table) -> Option<(Seat, Level)> {
    let with_level = |seat: Seat| match table.roster.player(seat).computer? {
        Computer::Level(level) => Some((seat, level)),
        Computer::Named => None,
    };
    table.in_play().ok()?.asked().iter().find_map(with_level)
}

/// The computer that should think now.
pub fn computer_to_move(table: &Table) -> Option<(Seat, Level)> {
    asked_computer(table).filter(|_| table.computers.rest_until().is_none())
}

/// When computers that have a move to make will go on after an undo.
pub fn computers_rest_until(table: &Table) -> Option<Timestamp> {
    table.computers.rest_until().filter(|_| asked_computer(table).is_some())
}

pub fn decision(table: &Table, seat: Seat, level: Level) -> Option<Decision> {
    let game = table.in_play().ok()?.copy();
    Some(Decision { game, seat, level, offers_made: table.computers.offers_made(seat).clone() })
}

fn move_computer(table: &mut Table, seat: Seat, notation: Option<&str>, now: Timestamp) -> Result<(), Refusal> {
    // A slip in a title's computer must not hold up a game.
    if notation.is_none_or(|notation| make_move(table, seat, notation, Maker::Computer, now).is_err()) {
        let harmless = table.in_play()?.harmless(seat);
        make_move(table, seat, &harmless, Maker::Computer, now)?;
    }
    automatic_moves(table, now)
}

pub fn wake_computers(table: &mut Table, actor: &Actor) -> Result<Answer, Refusal> {
    if !actor.is_admin {
        table.seated(actor)?;
    }
    if table.computers.rest_until().is_some() {
        table.computers.wake();
        table.journal.redraw();
    }
    Ok(Answer::Done(says::COMPUTERS_GO_ON.into()))
}
