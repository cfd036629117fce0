//! The one way for a move: whose it is, whether it is stale, whether it needs confirming, and playing it.

use jiff::Timestamp;

use super::panel::Desk;
use super::{Act, Actor, Answer, Gesture, Maker, Occasion, Press, Refusal, Stamp, Step, Table};
use crate::game::{Played, Seat, Seats, Viewer, text};

/// The most moves of one request.
const LONGEST_LIST: usize = 20;

impl Table {
    pub(super) fn press(&mut self, actor: &Actor, press: Press, occasion: Occasion<'_>) -> Result<Answer, Refusal> {
        let game = self.running()?;
        let seat = self.seated(actor)?;
        if let Some(owner) = press.seat.filter(|&owner| owner != seat) {
            return Err(Refusal::NotYours(owner));
        }
        self.check_fresh(seat, press.stamp)?;
        let desk = Desk::new(game, seat);
        let moves = match desk.resolve(press.gesture)? {
            Gesture::Open(path) => return desk.open(&path).map(Answer::Panel),
            Gesture::Type(path) => return desk.field(&path).map(Answer::Field),
            Gesture::Review(moves) => return desk.review(&moves).map(|(panel, _)| Answer::Panel(panel)),
            Gesture::Play(moves) => match desk.review(&moves)? {
                (panel, true) => return Ok(Answer::Panel(panel)),
                (_, false) => moves,
            },
            Gesture::Confirm(moves) => moves,
            Gesture::Enter { .. } | Gesture::Fill(_) => return Err(Refusal::NotNow),
        };
        let steps = self.play_all(seat, &moves, occasion.now)?;
        self.state.called.remove(seat);
        Ok(Answer::Played { seat, entries: steps.iter().map(|step| step.entry(Viewer::Seat(seat))).collect() })
    }

    fn check_fresh(&self, seat: Seat, stamp: Stamp) -> Result<(), Refusal> {
        let fresh_since = self.state.fresh_since.get(seat.index()).copied().unwrap_or_default();
        match stamp {
            Stamp::Revision(revision) if !(fresh_since..=self.state.revision).contains(&revision) => {
                Err(Refusal::Stale)
            }
            Stamp::Card(card) if !self.has_deal(card) => Err(Refusal::Settled),
            _ => Ok(()),
        }
    }

    fn play_all(&mut self, seat: Seat, moves: &[String], now: Timestamp) -> Result<Vec<Step>, Refusal> {
        if moves.len() > LONGEST_LIST {
            return Err(text!("At most {LONGEST_LIST} moves can be made at once.").into());
        }
        let mut steps: Vec<Step> = Vec::new();
        for typed in moves {
            // Otherwise the refusal of a later move would tell what an earlier one drew, with nothing played.
            if steps.last().is_some_and(Step::reveals) {
                return Err(Desk::list_goes_too_far());
            }
            steps.push(self.play(seat, typed, Maker::Player, now)?);
        }
        Ok(steps)
    }

    fn play(&mut self, seat: Seat, typed: &str, maker: Maker, now: Timestamp) -> Result<Step, Refusal> {
        let mut game = self.running()?.copy();
        let Played { notation, lines, moved_on } = game.play(seat, typed)?;
        let step = self.take_step(game, Act::Move { seat, notation, maker }, lines, now);
        for seat in (moved_on | Seats::only(seat)).iter() {
            if let Some(since) = self.state.fresh_since.get_mut(seat.index()) {
                *since = step.revision;
            }
        }
        Ok(step)
    }

    /// Makes every button that has been posted so far stale.
    pub(super) fn void_buttons(&mut self) {
        self.state.fresh_since = vec![self.state.revision; self.players.len()];
    }
}
