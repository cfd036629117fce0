//! The one way for a move: whose it is, whether it is stale, whether it needs confirming, and playing it.

use jiff::Timestamp;

use super::desk::Desk;
use super::{Act, Actor, Answer, Change, Entry, Gesture, Maker, Notice, Press, Refusal, Stamp, Status, Step, Table};
use crate::game::{Line, ORDER_MARK, Path, Played, Seat, Seats, Text, Viewer, text};

/// The most moves of one request.
const LONGEST_LIST: usize = 30;

impl Table {
    pub(super) fn press(&mut self, actor: &Actor, press: &Press, now: Timestamp) -> Result<Answer, Refusal> {
        self.in_play()?;
        let (first, held) = (self.seated(actor)?, self.seats_of(actor.person.id));
        if let Some(owner) = press.seat.filter(|&owner| !held.contains(owner)) {
            return Err(Refusal::NotYours(owner));
        }
        // A button for anyone serves whichever of a person's seats it works for.
        let others = if press.seat.is_some() { Seats::NONE } else { held - Seats::only(first) };
        let attempt = |seat| {
            let mut table = self.clone();
            table.press_as(seat, press, now).map(|answer| (table, answer))
        };
        let tried = attempt(press.seat.unwrap_or(first));
        let answer;
        (*self, answer) = tried.or_else(|why| others.iter().find_map(|seat| attempt(seat).ok()).ok_or(why))?;
        Ok(answer)
    }

    fn press_as(&mut self, seat: Seat, press: &Press, now: Timestamp) -> Result<Answer, Refusal> {
        self.check_fresh(seat, press)?;
        let desk = self.desk(seat)?;
        let moves = match desk.resolve(press.gesture.clone())? {
            Gesture::Open(path) => return desk.open(&path).map(Answer::Panel),
            Gesture::Type(path) => return desk.field(&path).map(Answer::Field),
            Gesture::Review(moves) => return desk.review(&moves).map(|(panel, _)| Answer::Panel(panel)),
            Gesture::Play(moves) => match desk.review(&moves)? {
                (panel, true) => return Ok(Answer::Panel(panel)),
                (_, false) => moves,
            },
            Gesture::Confirm(moves) => moves,
            Gesture::Withdraw(order) => return self.withdraw_order(seat, &order),
            Gesture::Enter { .. } | Gesture::Fill(_) => return Err(Refusal::NotNow),
        };
        let moves = desk.spelt_out(moves);
        let (said, then) = match &moves[..] {
            [order] if order.starts_with(ORDER_MARK) => self.give_order(seat, order)?,
            _ => self.play_all(seat, &moves, Maker::Player, now).map(|()| (Vec::new(), Path::new()))?,
        };
        self.play_on(now)?;
        Ok(Answer::Played { seat, said, entries: self.new_entries(Viewer::Seat(seat)), then })
    }

    fn new_entries(&self, viewer: Viewer) -> Vec<Entry> {
        let entry = |change: &Change| if let Change::Step(step) = change { Some(step.entry(viewer)) } else { None };
        self.changes.iter().filter_map(entry).collect()
    }

    fn check_fresh(&self, seat: Seat, press: &Press) -> Result<(), Refusal> {
        // An order's path holds all that it depends on, so it need not go stale as the turn goes round.
        let oldest = if press.gesture.is_about_orders() {
            self.state.voided_at
        } else {
            self.state.seats[seat.index()].fresh_since
        };
        match press.stamp {
            // A stale press would get the prompt anyway.
            _ if press.gesture == Gesture::Open(Path::new()) => Ok(()),
            Stamp::Revision(revision) if !(oldest..=self.state.revision).contains(&revision) => Err(Refusal::Stale),
            Stamp::Card(card) if !self.has_deal(card) => Err(Refusal::Settled),
            _ => Ok(()),
        }
    }

    pub(super) fn play_all(
        &mut self,
        seat: Seat,
        moves: &[String],
        maker: Maker,
        now: Timestamp,
    ) -> Result<(), Refusal> {
        if moves.len() > LONGEST_LIST {
            return Err(text!("At most {LONGEST_LIST} moves can be made at once.").into());
        }
        let mut has_revealed = false;
        for typed in moves {
            // Otherwise the refusal of a later move would tell what an earlier one drew, with nothing played.
            if has_revealed {
                return Err(Desk::list_goes_too_far());
            }
            has_revealed = self.play(seat, typed, maker, now)?.0.reveals();
        }
        Ok(())
    }

    /// Plays one move, and returns its step and the seats that face another decision after it.
    pub(super) fn play(
        &mut self,
        seat: Seat,
        typed: &str,
        maker: Maker,
        now: Timestamp,
    ) -> Result<(Step, Seats), Refusal> {
        let mut game = self.in_play()?.copy();
        let orders_before = self.orders();
        let mut orders = orders_before.clone();
        let Played { notation, mut lines, moved_on, dropped, early_call } =
            game.play_among(seat, typed, &mut orders)?;
        if let Some(note) = maker.note(seat) {
            lines.insert(1.min(lines.len()), Line::public(note));
        }
        let is_shunned = game.is_call_to_end(&notation);
        if is_shunned && !game.waiting().is_empty() && self.has_computer_of_a_level() {
            lines.push(Line::public(
                "The easy and strong computers never vote to end. /game end asks only people.".into(),
            ));
        }
        self.note_proposal(seat, &notation);
        let step = self.take_step(game, Act::Move { seat, notation, maker, orders_before }, lines, now);
        self.state.is_called_off = is_shunned && self.state.status == Status::Over;
        self.keep_orders(orders, dropped);
        for stale in (moved_on | self.hand_of(seat)).iter() {
            self.state.seats[stale.index()].fresh_since = step.revision;
        }
        self.note_move(seat, maker, moved_on, now);
        self.follow_votes(&step);
        let wanted: Seats =
            early_call.iter().filter(|seat| self.players[seat.index()].profile.wants_early_call).collect();
        if !wanted.is_empty() {
            self.notify(Notice::EarlyCall(wanted));
        }
        Ok((step, moved_on))
    }

    /// Makes every button that has been posted so far stale, and starts every clock afresh.
    pub(super) fn void_buttons(&mut self) {
        self.state.voided_at = self.state.revision;
        self.state.seats.resize_with(self.players.len(), Default::default);
        for seat in &mut self.state.seats {
            (seat.fresh_since, seat.wait) = (self.state.revision, None);
        }
    }
}

impl Maker {
    /// What the log says of a move made in this way. It never tells an order from a move by hand.
    fn note(self, seat: Seat) -> Option<Text> {
        match self {
            Self::Timeout => Some(text!("Time ran out, so this move was made for {seat}.")),
            Self::Admin => Some(text!("An admin made this move for {seat}.")),
            Self::Player | Self::Order | Self::SecretOrder | Self::Computer | Self::Replay => None,
        }
    }
}
