//! What has happened at a table, step by step, with the position after each.

use std::sync::Arc;

use jiff::Timestamp;

use super::{Change, Entry, Notice, Refusal, Revision, Status, Table};
use crate::game::{Edition, Line, Match, Order, Record, Score, Seat, Seed, Text, Viewer};

/// An entry of the log that has grown to so many bytes takes no more moves.
const LONGEST_ENTRY: usize = 900;

/// One thing that can be undone. A reset and an early end are steps too, so that they can be taken back like a move.
#[derive(Clone, Debug)]
pub struct Step {
    pub revision: Revision,
    /// The number of its entry in the log, counted from the last start. The moves of one turn may share an entry, and
    /// a move that only its maker knows of has the number of the one before.
    pub moves: u32,
    pub act: Act,
    pub at: Timestamp,
    /// The turn and phase that it led to.
    pub stage: String,
    pub lines: Vec<Line>,
    pub scores: Vec<Score>,
    /// `None` where it was not loaded, or is no longer kept.
    pub position: Option<Snapshot>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Act {
    Start(Seed),
    Move {
        seat: Seat,
        notation: String,
        maker: Maker,
        /// Each seat's standing orders before it, for an undo to restore.
        orders_before: Vec<Vec<Order>>,
    },
    /// The game was stopped before the rules ended it.
    End,
}

/// Who or what made a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Maker {
    Player,
    Order,
    /// An order whose move told the others something about it.
    SecretOrder,
    Computer,
    Timeout,
    Admin,
    /// An undone move that an admin had played again.
    Replay,
}

/// A position as it is stored: one byte of format version, then its JSON under zstd.
#[derive(Clone, Debug)]
pub struct Snapshot(pub Vec<u8>);

impl Snapshot {
    const FORMAT: u8 = 1;

    pub fn of(game: &dyn Match) -> Self {
        let packed = zstd::bulk::compress(&game.snapshot(), 3).expect("compressing in memory cannot fail");
        Self([&[Self::FORMAT], packed.as_slice()].concat())
    }

    pub fn open(&self, edition: &Arc<dyn Edition>, seats: usize) -> std::io::Result<Box<dyn Match>> {
        match self.0.split_first() {
            Some((&Self::FORMAT, packed)) => Ok(Arc::clone(edition).restore(seats, &zstd::decode_all(packed)?)?),
            _ => Err(std::io::Error::other("the position has an unknown format")),
        }
    }
}

impl Step {
    pub fn entry(&self, viewer: Viewer) -> Entry {
        let number = self.mover().and(self.told()).map(|_| self.moves);
        Entry { number, lines: self.lines.clone(), revision: self.revision }.for_viewer(viewer)
    }

    /// The line that tells everyone what was done, unless that is a secret.
    pub(super) fn told(&self) -> Option<&Line> {
        self.lines.first().filter(|line| line.audience.is_none())
    }

    pub(super) fn mover(&self) -> Option<Seat> {
        if let Act::Move { seat, .. } = self.act { Some(seat) } else { None }
    }

    pub(super) fn as_move(&self) -> Option<(Seat, &str)> {
        if let Act::Move { seat, notation, .. } = &self.act { Some((*seat, notation)) } else { None }
    }

    pub(super) fn is_computers(&self) -> bool {
        matches!(self.act, Act::Move { maker: Maker::Computer, .. })
    }

    pub(super) fn reveals(&self) -> bool {
        self.lines.iter().any(|line| line.reveals)
    }
}

/// The latest steps of a game, as far back as a request needs them.
#[derive(Clone, Debug, Default)]
pub struct Past {
    /// The steps that count, oldest first.
    pub steps: Vec<Step>,
    /// The seed of the last start before them. `None` if they reach back to the game's very first step.
    pub earlier_seed: Option<Seed>,
    /// The steps that were last undone, oldest first. Only a redo has them.
    pub undone: Vec<Step>,
}

impl Past {
    /// The steps of the present game: those since the last reset.
    pub fn since_start(&self) -> &[Step] {
        since_start(&self.steps)
    }

    /// Whether the steps reach back to the start of the present game.
    pub(super) fn has_start(&self) -> bool {
        self.since_start().first().is_some_and(|step| matches!(step.act, Act::Start(_)))
    }
}

/// A step as the record and the chart of the scores need it.
pub struct Moment {
    pub stage: String,
    pub scores: Vec<Score>,
    pub mover: Option<Seat>,
    pub notation: Option<String>,
}

/// The seed of the game that the last of these steps belongs to, if they include its start.
pub(super) fn seed_in(steps: &[Step]) -> Option<Seed> {
    steps.iter().rev().find_map(|step| if let Act::Start(seed) = step.act { Some(seed) } else { None })
}

fn since_start(steps: &[Step]) -> &[Step] {
    &steps[steps.iter().rposition(|step| matches!(step.act, Act::Start(_))).unwrap_or(0)..]
}

impl Table {
    /// Makes `game` the present position, as the result of `act`, and owes the channel its lines.
    pub(super) fn take_step(&mut self, game: Box<dyn Match>, act: Act, mut lines: Vec<Line>, at: Timestamp) -> Step {
        let mut growing = None;
        match act {
            Act::Start(_) => self.state.moves = 0,
            Act::Move { seat, .. } if lines.first().is_some_and(|first| first.audience.is_none()) => {
                self.enter(seat, &mut lines);
                growing = game.is_in_mid_turn(seat).then(|| (seat, lines[0].text.clone()));
            }
            _ => {}
        }
        let step = Step {
            revision: self.advance(),
            moves: self.state.moves,
            act,
            at,
            stage: game.stage(),
            lines,
            scores: game.scores(),
            position: Some(Snapshot::of(&*game)),
        };
        if step.mover().is_none() {
            self.state.redo = None;
        }
        self.arrive(&step, game);
        self.state.last_entry = growing;
        if self.state.status == Status::Over {
            self.notify(Notice::Break);
        }
        let entry = step.entry(Viewer::Public);
        self.notify(if entry.lines.is_empty() { Notice::Redraw } else { Notice::Entry(entry) });
        self.changes.push(Change::Step(step.clone()));
        self.follow_deals(&step.lines);
        step
    }

    /// Gives a move a new entry of the log, or makes its first line the whole of the entry that it carries on.
    fn enter(&mut self, seat: Seat, lines: &mut Vec<Line>) {
        let has_room = |(mover, entry): &(Seat, Text)| *mover == seat && entry.to_string().len() < LONGEST_ENTRY;
        let grown = self.state.last_entry.take().filter(has_room).and_then(|(_, entry)| lines[0].after(&entry, seat));
        let takes_clauses = std::mem::replace(&mut lines[0].continues, grown.is_some());
        match grown {
            Some(entry) => lines[0].text = entry,
            None => self.state.moves += 1,
        }
        while takes_clauses && let Some(entry) = lines.get(1).and_then(|next| next.after(&lines[0].text, seat)) {
            let next = lines.remove(1);
            lines[0].text = entry;
            lines[0].reveals |= next.reveals;
        }
        for line in &mut lines[1..] {
            line.continues = false;
        }
    }

    /// Stands at `step`, whose position is `game`.
    pub(super) fn arrive(&mut self, step: &Step, game: Box<dyn Match>) {
        let is_over = step.act == Act::End || game.waiting().is_empty();
        self.state.status = if is_over { Status::Over } else { Status::Running };
        self.state.head = step.revision;
        self.state.moves = step.moves;
        self.state.last_entry = None;
        self.state.may_take_back = step.can_be_taken_back_by();
        self.game = Some(game);
        self.apply_display_options();
        if is_over {
            self.state.is_paused = false;
            self.close_votes(|_| true, &"The game has ended.".into());
            if !self.state.seeds_shown.contains(&self.state.seed) {
                self.state.seeds_shown.push(self.state.seed);
            }
        }
    }

    /// Stops the game where it stands.
    pub(super) fn end_early(&mut self, why: Line, at: Timestamp) -> Result<(), Refusal> {
        let game = self.running()?.copy();
        self.take_step(game, Act::End, vec![why], at);
        Ok(())
    }

    /// The whole game with its seed, which is secret until the game is over.
    pub fn record(&self, moments: &[Moment]) -> Option<Record> {
        (self.state.status == Status::Over).then(|| {
            let options = self.state.settings.options.clone();
            let mut record = Record::new(self.listing, self.names(), self.state.seed, options);
            for moment in moments {
                if let (Some(seat), Some(notation)) = (moment.mover, &moment.notation) {
                    record.push(seat, notation.clone());
                }
            }
            record
        })
    }
}
