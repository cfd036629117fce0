//! `boardroom play`: a game at one keyboard, through the same master and store as a game in Discord.

mod keyboard;
mod seating;
mod teaching;
#[cfg(test)]
mod tests;

use crate::table::panels::{self, SeatChoices};
use crate::table::{
    Actor, AdminAction, Answer, Bookmark, Entry, Field, Gesture, LogScope, Notice, Panel, Person, Press, Request,
    Stamp, Table, consent, play, results,
};
use std::io::{BufRead, Write};

use anyhow::{Context, Result};

use self::keyboard::{HELP, Typed};
pub use self::seating::NewGame;
use crate::game::{Seat, Seats, Strong, Text, Viewer, text};
use crate::master::Master;
use crate::master::{DeliveryProgress, Owed};
use crate::render::{Markup, Voice};

/// Wipes the screen and what has scrolled off it.
const CLEAR_SCREEN: &str = "\x1b[H\x1b[2J\x1b[3J";

/// Plays until the input ends or says `quit`. Every move is on disk by then, and the next run goes on from there.
pub async fn play(master: &Master, new: &NewGame, markup: Markup, input: impl BufRead, out: impl Write) -> Result<()> {
    let (table, is_resumed) = seating::resume_or_start(master, new).await?;
    let seat = table.roster.held().first().unwrap_or_default();
    let mut game = TerminalGame { master, table, seat, at_keyboard: None, asking: Asking::Nothing, markup, out };
    if is_resumed {
        game.say(&["Going on with the saved game. `boardroom play --new` starts another.".into()])?;
    }
    game.say(&["Type a choice's number, or a move in notation. `help` lists the rest.".into()])?;
    game.show_news().await?;
    if is_resumed {
        game.show_past(LogScope::CatchUp).await?;
    }
    game.show_prompt()?;
    let mut lines = input.split(b'\n');
    loop {
        write!(game.out, "> ")?;
        game.out.flush()?;
        match lines.next().transpose()?.map(|line| Typed::read(&String::from_utf8_lossy(&line))) {
            None | Some(Typed::Quit) => return Ok(writeln!(game.out, "\nThe game is saved.")?),
            Some(typed) => game.obey(typed).await?,
        }
    }
}

struct TerminalGame<'a, W> {
    master: &'a Master,
    table: Table,
    /// Whose choices are on the screen.
    seat: Seat,
    /// Who has said that they alone are looking, in a game with secrets.
    at_keyboard: Option<Seat>,
    asking: Asking,
    markup: Markup,
    out: W,
}

/// What a bare number answers.
enum Asking {
    Nothing,
    /// Whether the seat's holder has the keyboard.
    Handover,
    Choice(Panel),
    Amount(Field),
}

impl<W: Write> TerminalGame<'_, W> {
    async fn obey(&mut self, typed: Typed) -> Result<()> {
        match typed {
            Typed::Nothing if matches!(self.asking, Asking::Handover) => self.hand_over().await,
            Typed::Nothing if play::computers_rest_until(&self.table).is_some() => {
                self.request(Request::WakeComputers).await
            }
            Typed::Me | Typed::Since | Typed::Hint if !self.may_show_secrets() => self.show_prompt(),
            Typed::Quit | Typed::Nothing => self.show_prompt(),
            Typed::Help => Ok(writeln!(self.out, "{HELP}")?),
            Typed::Board => self.show_board(),
            Typed::Me => self.show_holdings(),
            Typed::Hint => self.show_hint().await,
            Typed::Rules(topic) => self.show_rules(&topic),
            Typed::Card(name) => self.show_card(&name),
            Typed::Log => self.show_past(LogScope::Whole).await,
            Typed::Since => self.show_past(LogScope::CatchUp).await.and_then(|()| self.show_prompt()),
            Typed::Export => self.export().await,
            Typed::Undo(to) => self.administer(AdminAction::Undo(to)).await,
            Typed::Redo => self.administer(AdminAction::Redo).await,
            Typed::Seat(seat) => self.take_seat(seat).and_then(|_| self.show_prompt()),
            Typed::Back => match &self.asking {
                Asking::Choice(Panel { back: Some(path), .. }) => self.press(Gesture::Open(path.clone())).await,
                _ => self.show_prompt(),
            },
            Typed::Number(number) => self.answer_with(number).await,
            Typed::Move { seat: Some(seat), .. } if !self.take_seat(seat)? => Ok(()),
            Typed::Move { notation, .. } => self.press(Gesture::typed(&notation)).await,
        }
    }

    fn may_show_secrets(&self) -> bool {
        let has_company = self.table.roster.users(self.table.roster.seats()).len() > 1;
        !(self.table.listing.about.has_secrets && has_company) || self.at_keyboard == Some(self.seat)
    }

    fn viewer(&self) -> Viewer {
        if self.may_show_secrets() { Viewer::Seat(self.seat) } else { Viewer::Public }
    }

    async fn hand_over(&mut self) -> Result<()> {
        self.at_keyboard = Some(self.seat);
        self.show_order_news().await?;
        // The board that everyone saw did not mark this seat's own tiles or cards.
        self.show_board()?;
        self.show_tip().await?;
        self.show_prompt()
    }

    fn take_seat(&mut self, number: usize) -> Result<bool> {
        let seat = Seat::from_number(number).filter(|&seat| !self.table.roster.users(Seats::only(seat)).is_empty());
        match seat {
            Some(seat) => self.seat = seat,
            None => self.say(&[text!("No person has seat {number}.")])?,
        }
        Ok(seat.is_some())
    }

    async fn answer_with(&mut self, number: String) -> Result<()> {
        let gesture = match &self.asking {
            Asking::Nothing | Asking::Handover => return self.show_prompt(),
            Asking::Amount(field) => Gesture::Enter { path: field.path.clone(), typed: number },
            Asking::Choice(panel) => {
                let place = number.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
                let Some(choice) = place.and_then(|place| panel.choices.get(place)) else {
                    return self.say(&[text!("The choices are 1 to {}.", panel.choices.len())]);
                };
                choice.gesture.clone()
            }
        };
        self.press(gesture).await
    }

    async fn press(&mut self, gesture: Gesture) -> Result<()> {
        // Even a refusal can tell what is in a hand.
        if !self.may_show_secrets() {
            return self.show_prompt();
        }
        self.request(Request::Press(Press { stamp: Stamp::Typed, seat: Some(self.seat), gesture })).await
    }

    /// Whoever has the keyboard is the admin, and needs no confirming: a redo puts an undo right.
    async fn administer(&mut self, action: AdminAction) -> Result<()> {
        self.request(Request::Admin { action, confirmed: Some(self.table.journal.revision()) }).await
    }

    async fn request(&mut self, request: Request) -> Result<()> {
        let player = &self.table.roster.player(self.seat);
        let actor = Actor::new(Person::new(player.user.context("no person has the seat")?, &player.name), true);
        let outcome = self.master.act(self.table.id, &actor, request).await?.context("the game is no longer stored")?;
        self.table = outcome.table;
        self.show_order_news().await?;
        match outcome.result {
            Ok(Answer::Panel(panel)) => self.show_panel(panel),
            Ok(Answer::Field(field)) => {
                self.say(&[text!("{} ({} to {})", field.question, field.least, field.most)])?;
                self.asking = Asking::Amount(field);
                Ok(())
            }
            Ok(Answer::Played { seat, said, entries, then })
                if entries.is_empty() && play::computer_to_move(&self.table).is_none() =>
            {
                self.say(&said)?;
                panels::panel_at(&self.table, seat, &then).map_or(Ok(()), |panel| self.show_panel(panel))
            }
            Ok(_) => self.show_news().await.and_then(|()| self.show_prompt()),
            Err(refusal) => self.say(&[refusal.text()]).and_then(|()| self.show_prompt()),
        }
    }

    /// Says why orders were dropped, to whoever may read that now.
    async fn show_order_news(&mut self) -> Result<()> {
        let readers = match self.at_keyboard {
            Some(seat) => Seats::only(seat),
            None if self.may_show_secrets() => self.table.roster.seats(),
            None => Seats::NONE,
        };
        for user in self.table.roster.users(readers) {
            if self.table.orders.has_news(self.table.roster.seats_of(user)) {
                let news = self.master.take_order_news(self.table.id, user).await?;
                self.say(&news)?;
            }
        }
        Ok(())
    }

    /// Shows the board and what has happened since it was last shown, and turns to the seat that should act.
    async fn show_news(&mut self) -> Result<()> {
        self.let_computers_move().await?;
        let is_passed_on = self.at_keyboard.is_some_and(|seat| !self.table.waiting().contains(seat));
        if is_passed_on && self.markup == Markup::Ansi {
            write!(self.out, "{CLEAR_SCREEN}")?;
        }
        // Before the board is shown, so that the next player does not see the last one's tiles on it.
        self.turn_to_next_seat();
        self.show_board()?;
        if let Some(Owed { notices, taken, channel_state: (), .. }) = self.master.owed(self.table.id).await? {
            for notice in notices {
                match notice {
                    Notice::Entry(entry) => self.show_entry(&entry)?,
                    Notice::Welcome => self.say(&[text!("{} {}", Strong("To win:"), self.table.listing.about.goal)])?,
                    _ => {}
                }
            }
            let progress =
                DeliveryProgress { channel_state: &(), taken, is_done: true, later_edits: &[], warning: None };
            self.master.note_delivery::<(), ()>(self.table.id, progress).await?;
        }
        self.show_tip().await
    }

    fn turn_to_next_seat(&mut self) {
        let people = self.table.roster.held();
        let questions = consent::questions(&self.table);
        let waiting = self.table.waiting() & people;
        let must_answer = questions.iter().find_map(|question| (question.asked & people).first());
        let goes_on = waiting.contains(self.seat).then_some(self.seat);
        self.seat = must_answer.or(goes_on).or(waiting.first()).unwrap_or(self.seat);
        if self.at_keyboard.is_some_and(|last| last != self.seat) {
            self.at_keyboard = None;
        }
    }

    async fn let_computers_move(&mut self) -> Result<()> {
        if let Some((seat, _)) = play::computer_to_move(&self.table) {
            self.say(&[text!("{seat} is thinking…")])?;
            self.out.flush()?;
            self.master.run_computers(self.table.id).await?;
            self.table = self.master.table(self.table.id).await?.context("the game is no longer stored")?;
        }
        Ok(())
    }

    async fn show_hint(&mut self) -> Result<()> {
        let user = self.table.roster.player(self.seat).user.context("no person has the seat")?;
        match self.master.hint(&self.table, user).await {
            Ok(panel) => self.show_panel(panel),
            Err(refusal) => self.say(&[refusal.text()]),
        }
    }

    fn show_prompt(&mut self) -> Result<()> {
        if play::computers_rest_until(&self.table).is_some() {
            self.say(&["After the undo, the computers wait. Press Enter to let them go on.".into()])?;
        }
        if let Some(panel) = panels::prompt(&self.table, self.seat) {
            if !self.may_show_secrets() {
                self.asking = Asking::Handover;
                self.at_keyboard = None;
                return self.say(&[text!("Pass the keyboard to {}, who presses Enter to see their hand.", self.seat)]);
            }
            return self.show_panel(panel);
        }
        self.asking = Asking::Nothing;
        writeln!(self.out)?;
        self.say(&results::summary(&self.table))?;
        self.say(&["`export` prints the record, `undo` takes the last move back, and `quit` leaves.".into()])
    }

    fn show_panel(&mut self, mut panel: Panel) -> Result<()> {
        writeln!(self.out)?;
        self.say(&panel.lines)?;
        if panel.back.is_none() {
            panel.choices.extend(panels::choices(&self.table, panel.seat).iter().flat_map(SeatChoices::rare_moves));
        }
        for (number, choice) in (1..).zip(&panel.choices) {
            let gap = if choice.detail.is_empty() { "" } else { " · " };
            self.say(&[text!("{number:>3}  {}{gap}{}", Strong(&choice.label), choice.detail)])?;
        }
        if panel.back.is_some() {
            self.say(&["  b  Back".into()])?;
        }
        self.asking = Asking::Choice(panel);
        Ok(())
    }

    fn show_board(&mut self) -> Result<()> {
        let board = self.table.started()?.board(self.viewer());
        self.print(|voice| [vec![String::new()], voice.view(&board), vec![String::new()]].concat())
    }

    fn show_holdings(&mut self) -> Result<()> {
        let holdings = self.table.started()?.holdings(self.seat);
        self.print(|voice| voice.view(&holdings))
    }

    async fn show_past(&mut self, scope: LogScope) -> Result<()> {
        let log = self.master.log(&self.table, self.viewer(), scope, Bookmark::FIRST, usize::MAX).await?;
        log.entries.iter().try_for_each(|entry| self.show_entry(entry))
    }

    async fn export(&mut self) -> Result<()> {
        match self.master.record(&self.table).await? {
            Some(record) => Ok(write!(self.out, "{record}")?),
            None => self.say(&["The record holds the seed, so it comes at the end. `log` shows the moves.".into()]),
        }
    }

    fn show_entry(&mut self, entry: &Entry) -> Result<()> {
        self.print(|voice| voice.entry(entry.number, &entry.lines))
    }

    fn say(&mut self, lines: &[Text]) -> Result<()> {
        self.print(|voice| lines.iter().map(|line| voice.say(line)).collect())
    }

    fn print(&mut self, lines: impl FnOnce(Voice<'_>) -> Vec<String>) -> Result<()> {
        let lines = lines(Voice { names: &self.table.roster.names(), markup: self.markup });
        Ok(lines.iter().try_for_each(|line| writeln!(self.out, "{line}"))?)
    }
}
