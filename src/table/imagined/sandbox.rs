//! One person's copy of a game, and the moves that they try in it.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::{Focus, PageStamp, Reading, read};
use crate::game::{Chance, Line, Match, Seat, Seats, Seed, Viewer};
use crate::table::{Gesture, Past, Refusal, Revision, Status, Table, UserId};

const MOST_MOVES: usize = 2000;

#[derive(Clone)]
pub struct Sandbox {
    pub state: SandboxState,
    /// The real position, redealt for the sandbox's owner. It holds no secret of the real game.
    pub start: Box<dyn Match>,
    /// The position after all the moves.
    pub game: Box<dyn Match>,
}

/// Its JSON is stored.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SandboxState {
    /// The number of the real game's entry after which it begins.
    pub(super) from_number: u32,
    /// The real game's last step when it began. `None` if it begins at an earlier position.
    from_head: Option<Revision>,
    /// The seat that its owner had then.
    pub(super) own_seat: Option<Seat>,
    /// The moves of each choice.
    choices: Vec<Vec<(Seat, String)>>,
}

/// A host can forbid sandboxes only for as long as the game runs.
pub fn may_open(table: &Table) -> Result<(), Refusal> {
    table.started()?;
    if table.settings.allows_sandboxes() || table.status == Status::Over { Ok(()) } else { Err(Refusal::SandboxOff) }
}

/// The guess depends only on public numbers, so the same position always gives the same one.
fn redealt(table: &Table, game: &dyn Match, seat: Option<Seat>, number: u32) -> Box<dyn Match> {
    let seed = Seed::from((table.id.0.cast_unsigned() << 32) + u64::from(number));
    let mut copy = game.copy();
    copy.redeal(seat.map_or(Viewer::Public, Viewer::Seat), &mut Chance::new(seed));
    copy
}

impl Sandbox {
    /// A sandbox that begins where the real game stands.
    pub fn at_present(table: &Table, user: UserId) -> Result<Self, Refusal> {
        let mut sandbox = Self::at(table, user, table.started()?, table.journal.last_number());
        sandbox.state.from_head = Some(table.timeline.head());
        Ok(sandbox)
    }

    /// A sandbox that begins at the real position after the entry of this number.
    pub fn at(table: &Table, user: UserId, game: &dyn Match, number: u32) -> Self {
        let own_seat = table.seat_of(user);
        let start = redealt(table, game, own_seat, number);
        let state = SandboxState { from_number: number, from_head: None, own_seat, choices: Vec::new() };
        Self { state, game: start.copy(), start }
    }

    pub fn stamp(&self) -> PageStamp {
        let digest =
            Sha256::new().chain_update(self.start.snapshot()).chain_update(format!("{:?}", self.state.choices));
        let digest = digest.finalize();
        PageStamp::from_be_bytes([digest[0], digest[1], digest[2], digest[3]])
    }

    pub(super) fn moves(&self) -> impl Iterator<Item = (Seat, &str)> {
        self.state.choices.iter().flatten().map(|(seat, notation)| (*seat, notation.as_str()))
    }

    pub(super) fn began_at_present(&self) -> bool {
        self.state.from_head.is_some()
    }

    /// Whether the real game, as far as this person can see it, is elsewhere than the sandbox's start.
    pub(super) fn is_behind(&self, table: &Table, user: UserId) -> bool {
        let is_the_start = |game: &dyn Match| {
            redealt(table, game, self.state.own_seat, self.state.from_number).snapshot() == self.start.snapshot()
        };
        !(self.own_seats(table, user).len() == table.roster.seats_of(user).len()
            && table.started().is_ok_and(is_the_start))
    }

    /// Whether a new sandbox would serve better, and nothing would be lost.
    pub fn is_unused_and_behind(&self, table: &Table, user: UserId) -> bool {
        self.state.choices.is_empty() && self.began_at_present() && self.is_behind(table, user)
    }

    /// The seats that its owner held when it began, if they still do.
    pub(super) fn own_seats(&self, table: &Table, user: UserId) -> Seats {
        let held = table.roster.seats_of(user);
        if self.state.own_seat.is_some_and(|seat| held.contains(seat)) { held } else { Seats::NONE }
    }

    /// Refuses a plan from a sandbox that began before the owner's last real move. `past` reaches back to that move.
    pub(super) fn check_may_plan(&self, own: Seats, past: &Past) -> Result<(), Refusal> {
        let head = self.state.from_head.ok_or(Refusal::SandboxIsBehind)?;
        let mut later = past.steps.iter().filter(|step| step.revision > head);
        let has_moved = later.any(|step| step.mover().is_none_or(|seat| own.contains(seat)));
        if has_moved { Err(Refusal::SandboxIsBehind) } else { Ok(()) }
    }

    /// Of those who can move now: the last to move, or else the owner, or else the first.
    pub(super) fn seat_to_move(&self) -> Seat {
        let waiting = self.game.waiting();
        let free = Some(waiting & self.game.asked()).filter(|free| !free.is_empty()).unwrap_or(waiting);
        let preferred = [self.moves().last().map(|(seat, _)| seat), self.state.own_seat];
        let found = preferred.into_iter().flatten().find(|&seat| free.contains(seat));
        found.or(free.first()).or(self.state.own_seat).unwrap_or_default()
    }

    /// Makes one choice of whatever moves `choose` plays. If it is refused, nothing has changed.
    fn with_choice(&mut self, choose: impl FnOnce(&mut Choosing) -> Result<(), Refusal>) -> Result<Vec<Line>, Refusal> {
        let mut choosing =
            Choosing { sandbox: self.clone(), lines: Vec::new(), room: MOST_MOVES - self.moves().count() };
        choosing.sandbox.state.choices.push(Vec::new());
        choose(&mut choosing)?;
        choosing.sandbox.state.choices.pop_if(|moves| moves.is_empty());
        *self = choosing.sandbox;
        Ok(choosing.lines)
    }

    /// Returns the panel that the gesture opens, or else what its moves did.
    pub(super) fn choose(&mut self, seat: Seat, gesture: &Gesture) -> Result<Result<Vec<Line>, Focus>, Refusal> {
        Ok(match read(&*self.game, seat, gesture)? {
            Reading::Shows(focus) => Err(focus),
            Reading::Moves(moves) => Ok(self.play_all(seat, &moves)?),
            Reading::Shortcut(moves) => Ok(self.with_choice(|choosing| choosing.play_shortcut(seat, &moves))?),
        })
    }

    pub(super) fn play_all(&mut self, seat: Seat, moves: &[String]) -> Result<Vec<Line>, Refusal> {
        self.with_choice(|choosing| moves.iter().try_for_each(|notation| choosing.play(seat, notation)))
    }

    /// A move that begins with a seat's number, as in a record, is for that seat.
    pub(super) fn play_typed(&mut self, typed: &str) -> Result<Vec<Line>, Refusal> {
        self.with_choice(|choosing| {
            for one in typed.split(';').map(str::trim).filter(|one| !one.is_empty()) {
                let numbered =
                    one.split_once(' ').and_then(|(first, rest)| Some((Seat::from_number(first.parse().ok()?)?, rest)));
                let (seat, notation) = numbered.unwrap_or((choosing.sandbox.seat_to_move(), one));
                match read(&*choosing.sandbox.game, seat, &Gesture::Confirm(vec![notation.to_owned()]))? {
                    Reading::Moves(moves) | Reading::Shortcut(moves) => choosing.play_shortcut(seat, &moves)?,
                    Reading::Shows(_) => {}
                }
            }
            Ok(())
        })
    }

    /// The others make their harmless moves, until one of these seats is waited for.
    pub(super) fn skip_to(&mut self, own: Seats) -> Result<Vec<Line>, Refusal> {
        self.with_choice(|choosing| {
            while !choosing.sandbox.game.waiting().is_empty() && !choosing.sandbox.game.waiting().meets(own) {
                let seat = choosing.sandbox.seat_to_move();
                choosing.play(seat, &choosing.sandbox.game.harmless(seat))?;
            }
            Ok(())
        })
    }

    /// Keeps only so many choices. Those that a later release no longer allows go too.
    pub(super) fn keep_choices(&mut self, count: usize) {
        self.game = self.start.copy();
        for moves in std::mem::take(&mut self.state.choices).into_iter().take(count) {
            let mut game = self.game.copy();
            if !moves.iter().all(|(seat, notation)| game.play(*seat, notation).is_ok()) {
                break;
            }
            self.game = game;
            self.state.choices.push(moves);
        }
    }

    pub(super) fn choices_made(&self) -> usize {
        self.state.choices.len()
    }
}

/// A copy of a sandbox, while the moves of one choice are made in it.
struct Choosing {
    sandbox: Sandbox,
    lines: Vec<Line>,
    /// How many more moves it may hold.
    room: usize,
}

impl Choosing {
    fn play(&mut self, seat: Seat, typed: &str) -> Result<(), Refusal> {
        let room = self.room.checked_sub(1).ok_or(Refusal::SandboxFull(MOST_MOVES))?;
        let played = self.sandbox.game.play(seat, typed)?;
        self.room = room;
        self.lines.extend(played.lines);
        self.sandbox.state.choices.last_mut().expect("a choice has been begun").push((seat, played.notation));
        Ok(())
    }

    fn play_shortcut(&mut self, seat: Seat, moves: &[String]) -> Result<(), Refusal> {
        let first_line = self.lines.len();
        for notation in moves {
            match self.play(seat, notation) {
                Err(_) if self.lines[first_line..].iter().any(|line| line.reveals) => break,
                played => played?,
            }
        }
        Ok(())
    }
}
