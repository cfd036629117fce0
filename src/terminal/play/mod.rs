//! `boardroom play`: a game at one keyboard, through the same master and store as a game in Discord.

mod keyboard;
mod seating;
mod showing;
mod teaching;
#[cfg(test)]
mod tests;
mod thinking;

use crate::table::{
    Actor, AdminAction, Answer, Entry, Field, Gesture, LogScope, Notice, Panel, Person, Press, Request, Revision,
    Stamp, Table, consent, panels, play,
};

use anyhow::{Context, Result};

use self::keyboard::{HELP, Typed};
pub use self::seating::NewGame;
use crate::game::{Seat, Seats, Strong, Viewer, text};
use crate::master::Master;
use crate::master::{DeliveryProgress, Outcome, Owed};
use crate::render::{Markup, Voice};
use crate::terminal::console::Console;
use crate::terminal::screen::Screen;

/// Plays until the input ends or says `quit`. Every move is on disk by then, and the next run goes on from there.
pub async fn play(master: &Master, new: &NewGame, markup: Markup, console: &mut dyn Console) -> Result<()> {
    let (table, is_resumed) = seating::resume_or_start(master, new).await?;
    let seat = table.roster.held().first().unwrap_or_default();
    let screen = Screen::new(console);
    let mut game = TerminalGame {
        master,
        table,
        seat,
        at_keyboard: None,
        asking: Asking::Nothing,
        past_step: None,
        markup,
        screen,
    };
    if is_resumed {
        game.say(&["Going on with the saved game. `boardroom play --new` starts another.".into()]);
    } else {
        game.say(&[text!("New to it? `boardroom learn {}` is a ten-minute lesson.", game.table.listing.about.id)]);
    }
    game.say(&["Type a choice's number, or a move in notation. `help` lists the rest.".into()]);
    game.show_news(Vec::new()).await?;
    if is_resumed {
        game.show_past(LogScope::CatchUp).await?;
    }
    game.show_prompt();
    loop {
        match game.screen.ask("> ", game.completions())?.map(|line| Typed::read(&line)) {
            None | Some(Typed::Quit) => return game.screen.show_now("\nThe game is saved."),
            Some(typed) => game.obey(typed).await?,
        }
    }
}

struct TerminalGame<'a> {
    master: &'a Master,
    table: Table,
    /// Whose choices are on the screen.
    seat: Seat,
    /// Who has said that they alone are looking, in a game with secrets.
    at_keyboard: Option<Seat>,
    asking: Asking,
    /// The earlier position that was last looked at.
    past_step: Option<Revision>,
    markup: Markup,
    screen: Screen<'a>,
}

/// What a bare number answers.
enum Asking {
    Nothing,
    /// Whether the seat's holder has the keyboard.
    Handover,
    Choice(Panel),
    Amount(Field),
}

impl TerminalGame<'_> {
    async fn obey(&mut self, typed: Typed) -> Result<()> {
        match typed {
            Typed::Nothing if matches!(self.asking, Asking::Handover) => self.hand_over().await?,
            Typed::Nothing if play::computers_rest_until(&self.table).is_some() => {
                self.request(Request::WakeComputers).await?;
            }
            Typed::Me | Typed::Since | Typed::Hint | Typed::Sandbox(_) if !self.may_show_secrets() => {
                self.show_prompt();
            }
            Typed::Quit | Typed::Nothing => self.show_prompt(),
            Typed::Help => self.screen.add(HELP.lines().map(str::to_owned).collect()),
            Typed::Choices => self.show_choices(),
            Typed::Board => self.show_view(&self.table.started()?.board(self.viewer())),
            Typed::PastBoard(at) => self.show_past_board(&at).await?,
            Typed::Sheet(file) => self.show_sheet(&file).await?,
            Typed::Sandbox(at) => self.visit_sandbox(at).await?,
            Typed::Me => self.show_view(&self.table.started()?.holdings(self.seat)),
            Typed::Hint => self.show_hint().await?,
            Typed::Rules(topic) => self.show_rules(&topic),
            Typed::Card(name) => self.show_card(&name),
            Typed::Log => self.show_past(LogScope::Whole).await?,
            Typed::Since => {
                self.show_past(LogScope::CatchUp).await?;
                self.show_prompt();
            }
            Typed::Export => self.export().await?,
            Typed::Undo(to) => self.administer(AdminAction::Undo(to)).await?,
            Typed::Redo => self.administer(AdminAction::Redo).await?,
            Typed::Seat(seat) => {
                self.take_seat(seat);
                self.show_prompt();
            }
            Typed::Back => match &self.asking {
                Asking::Choice(Panel { back: Some(path), .. }) => self.press(Gesture::Open(path.clone())).await?,
                _ => self.show_prompt(),
            },
            Typed::Number(number) => self.answer_with(number).await?,
            Typed::Move { seat: Some(seat), .. } if !self.take_seat(seat) => {}
            Typed::Move { notation, .. } => self.press(Gesture::typed(&notation)).await?,
        }
        Ok(())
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
        self.add_board()?;
        self.show_tip().await?;
        self.show_prompt();
        Ok(())
    }

    fn take_seat(&mut self, number: usize) -> bool {
        let seat = Seat::from_number(number).filter(|&seat| !self.table.roster.users(Seats::only(seat)).is_empty());
        match seat {
            Some(seat) => self.seat = seat,
            None => self.say(&[text!("No person has seat {number}.")]),
        }
        seat.is_some()
    }

    async fn answer_with(&mut self, number: String) -> Result<()> {
        match &self.asking {
            Asking::Nothing | Asking::Handover => self.show_prompt(),
            Asking::Amount(field) => self.press(Gesture::Enter { path: field.path.clone(), typed: number }).await?,
            Asking::Choice(panel) => {
                let place = number.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
                match place.and_then(|place| panel.choices.get(place)) {
                    Some(choice) => self.press(choice.gesture.clone()).await?,
                    None => self.say(&[text!("The choices are 1 to {}.", panel.choices.len())]),
                }
            }
        }
        Ok(())
    }

    async fn press(&mut self, gesture: Gesture) -> Result<()> {
        // Even a refusal can tell what is in a hand.
        if !self.may_show_secrets() {
            self.show_prompt();
            return Ok(());
        }
        self.request(Request::Press(Press { stamp: Stamp::Typed, seat: Some(self.seat), gesture })).await
    }

    /// Whoever has the keyboard is the admin, and needs no confirming: a redo puts an undo right.
    async fn administer(&mut self, action: AdminAction) -> Result<()> {
        self.request(Request::Admin { action, confirmed: Some(self.table.journal.revision()) }).await
    }

    /// Whoever has the seat whose choices are on the screen.
    fn actor(&self) -> Result<Actor> {
        let player = self.table.roster.player(self.seat);
        Ok(Actor::new(Person::new(player.user.context("no person has the seat")?, &player.name), true))
    }

    async fn request(&mut self, request: Request) -> Result<()> {
        let outcome = self.master.act(self.table.id, &self.actor()?, request).await?;
        self.show_outcome(outcome.context("the game is no longer stored")?).await
    }

    async fn show_outcome(&mut self, outcome: Outcome) -> Result<()> {
        self.past_step = None;
        self.table = outcome.table;
        self.show_order_news().await?;
        match outcome.result {
            Ok(Answer::Panel(panel)) => self.show_panel(panel),
            Ok(Answer::Field(field)) => {
                self.say(&[text!("{} ({} to {})", field.question, field.least, field.most)]);
                self.asking = Asking::Amount(field);
            }
            Ok(Answer::Played { seat, said, entries, then, .. })
                if entries.is_empty() && play::computer_to_move(&self.table).is_none() =>
            {
                self.say(&said);
                if let Some(panel) = panels::panel_at(&self.table, seat, &then) {
                    self.show_panel(panel);
                }
            }
            Ok(answer) => {
                let (seat, said, own) = match answer {
                    Answer::Played { seat, said, entries, .. } => (Some(seat), said, entries),
                    _ => (None, Vec::new(), Vec::new()),
                };
                self.show_news(own).await?;
                if seat.is_some_and(|seat| self.viewer() == Viewer::Seat(seat)) {
                    self.say(&said);
                }
                self.show_prompt();
            }
            Err(refusal) => {
                self.say(&[refusal.text()]);
                self.show_prompt();
            }
        }
        Ok(())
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
                self.say(&news);
            }
        }
        Ok(())
    }

    /// Shows the board and what has happened since it was last shown, and turns to the seat that should act.
    /// `own` are the entries of the move just typed, which are shown in full.
    async fn show_news(&mut self, own: Vec<Entry>) -> Result<()> {
        self.let_computers_move().await?;
        let is_passed_on = self.at_keyboard.is_some_and(|seat| !self.table.waiting().contains(seat));
        if is_passed_on && self.markup == Markup::Ansi {
            self.screen.clear()?;
        }
        // Before the board is shown, so that the next player does not see the last one's tiles on it.
        self.turn_to_next_seat();
        self.add_board()?;
        if let Some(Owed { notices, taken, channel_state: (), .. }) = self.master.owed(self.table.id).await? {
            let is_welcome = notices.contains(&Notice::Welcome);
            let told =
                notices.into_iter().filter_map(|it| if let Notice::Entry(entry) = it { Some(entry) } else { None });
            let mut entries: Vec<Entry> =
                told.filter(|entry| own.iter().all(|it| it.revision != entry.revision)).collect();
            entries.extend(own.into_iter().map(|entry| entry.for_viewer(self.viewer())));
            entries.sort_by_key(|entry| entry.revision);
            for entry in Entry::joined(entries) {
                self.show_entry(&entry);
            }
            if is_welcome {
                self.say(&[text!("{} {}", Strong("To win:"), self.table.listing.about.goal)]);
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
            let voice = Voice { names: &self.table.roster.names(), markup: self.markup };
            self.screen.show_now(&voice.say(&text!("{seat} is thinking…")))?;
            self.master.run_computers(self.table.id).await?;
            self.table = self.master.table(self.table.id).await?.context("the game is no longer stored")?;
        }
        Ok(())
    }

    async fn show_hint(&mut self) -> Result<()> {
        match self.master.hint(&self.table, self.actor()?.person.id).await? {
            Ok(panel) => self.show_panel(panel),
            Err(refusal) => self.say(&[refusal.text()]),
        }
        Ok(())
    }
}
