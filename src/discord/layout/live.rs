//! The live message: what just happened, the board, whom the game waits for, and their buttons.

use super::{Scene, key};
use crate::discord::control::{Control, Look, Style};
use crate::discord::message::{CONTENT_LIMIT, Key, Message, join_within, joined_length, length};
use crate::game::{Button, Line, Match, Seats, Strong, Tone, Viewer, listed, text};
use crate::table::{Entry, Request, Status};

/// What the part below the log may take, so that there is always room for some of the log.
const FOOT_LIMIT: usize = 1500;
const MOST_LINKS: usize = 3;
const MOST_CLOCKS: usize = 3;

/// Where an open card is.
pub struct Link {
    pub message: u64,
    pub asked: Seats,
}

impl Scene<'_> {
    pub fn live(&self, entries: &[Entry], links: &[Link]) -> Message {
        let foot = self.foot(links);
        let log = join_within(&self.log(entries), Self::room_above(&foot));
        let message = Message { content: format!("{log}\n\n{foot}").trim().to_owned(), ..Message::default() };
        match (self.table.state.status, self.table.started()) {
            (Status::Lobby, _) => self.lobby_controls(message),
            (Status::Over, Ok(game)) => self.with_keepsakes(self.last_controls(message, game)),
            (_, Ok(game)) => {
                Message { picture: Some(self.board_picture(game, Viewer::Public, 0)), ..self.controls(message, game) }
            }
            (_, Err(_)) => message,
        }
    }

    /// Whether one live message can show all of these entries.
    pub fn live_fits(&self, entries: &[Entry], links: &[Link]) -> bool {
        joined_length(&self.log(entries)) <= Self::room_above(&self.foot(links))
    }

    fn room_above(foot: &str) -> usize {
        CONTENT_LIMIT - length(foot) - 2
    }

    fn foot(&self, links: &[Link]) -> String {
        let Ok(game) = self.table.in_play() else {
            return join_within(&self.say_all(&self.table.summary()), FOOT_LIMIT);
        };
        let prompt = game.prompt(Viewer::Public);
        let people = game.waiting() - self.table.computers();
        let call = (!people.is_empty()).then(|| format!("{}, {}", self.mentions(people), self.say(&prompt.call)));
        let end = self.links(links).into_iter().chain(self.clocks()).chain(self.computers()).chain(call);
        let end = end.collect::<Vec<_>>().join("\n");
        let facts = join_within(&self.say_all(&prompt.lines), FOOT_LIMIT.saturating_sub(length(&end) + 1));
        format!("{facts}\n{end}").trim().to_owned()
    }

    fn computers(&self) -> Option<String> {
        if let Some(until) = self.table.computers_rest_until() {
            return Some(format!("After the undo, the computers go on <t:{}:R>.", until.as_second()));
        }
        let (seat, _) = self.table.thinker().filter(|_| (self.table.waiting() - self.table.computers()).is_empty())?;
        Some(self.say(&text!("{seat} is thinking…")))
    }

    /// Deadlines, absences and reminders. Discord shows each reader the times in their own zone.
    fn clocks(&self) -> Vec<String> {
        let mut notes: Vec<(String, Seats)> = Vec::new();
        for (seat, wait) in self.table.waiting().iter().filter_map(|seat| Some((seat, self.table.waiting_for(seat)?))) {
            let away = wait.away_until.map(|until| format!("away until <t:{}:f>", until.as_second()));
            let deadline = wait.deadline.map(|due| format!("time is up <t:{}:R>", due.as_second()));
            let reminder = (wait.reminders > 0).then(|| format!("reminder {} of 3", wait.reminders));
            let note = [away, reminder, deadline].into_iter().flatten().collect::<Vec<_>>().join(", ");
            match notes.iter_mut().find(|(same, _)| *same == note) {
                Some((_, seats)) => seats.insert(seat),
                None if note.is_empty() => {}
                None => notes.push((note, Seats::only(seat))),
            }
        }
        let line = |(note, seats): &(String, Seats)| match seats.len() {
            ..=2 => format!("⏰ {}: {note}", self.say(&text!("{}", listed(seats.iter(), "and")))),
            several => format!("⏰ {several} players: {note}"),
        };
        notes.iter().take(MOST_CLOCKS).map(line).collect()
    }

    fn links(&self, links: &[Link]) -> Option<String> {
        let link = |link: &Link| {
            let url = self.url(Some(link.message));
            let asked = match link.asked.len() {
                0 => "a seat to take".to_owned(),
                1 => self.say(&text!("{}", listed(link.asked.iter(), "and"))),
                several => format!("{several} players"),
            };
            format!("{asked} ([open](<{url}>))")
        };
        let mut shown: Vec<String> = links.iter().take(MOST_LINKS).map(link).collect();
        if links.len() > MOST_LINKS {
            shown.push(format!("{} more", links.len() - MOST_LINKS));
        }
        (!shown.is_empty()).then(|| format!("Answers owed: {}", shown.join(", ")))
    }

    fn controls(&self, message: Message, game: &dyn Match) -> Message {
        let keys = |buttons: Vec<Button>| -> Vec<Key> {
            let shown = buttons.into_iter().filter(|_| !self.table.state.is_paused);
            shown.map(|button| self.choice_key(&button.into(), self.now(), None)).collect()
        };
        let people = self.table.waiting() - self.table.computers();
        let moves = if people.is_empty() { Vec::new() } else { keys(game.prompt(Viewer::Public).buttons) };
        let hint = (!(people & self.table.hinted()).is_empty()).then(|| self.look("Hint", Look::Hint));
        let wake = self.table.computers_rest_until().map(|_| self.ask("Go on now", Tone::Main, Request::WakeComputers));
        let aids: Vec<Key> = keys(game.order_buttons()).into_iter().chain(hint).chain(wake).collect();
        message.with_keys(&moves).with_keys(&aids).with_keys(&[
            self.look("Board", Look::Board(Style::Picture(0))),
            self.look("Me", Look::Me),
            self.look("Since my last move", Look::Since(None)),
            key("Help", Tone::Plain, &Control::Help),
            self.look("Settings", Look::Settings),
        ])
    }

    fn last_controls(&self, message: Message, game: &dyn Match) -> Message {
        let epilogue = game.epilogue().map(|view| self.look(&self.plain(&view.heading), Look::Epilogue));
        let has_boards = !game.about().leaderboards.is_empty();
        let rating = has_boards.then(|| self.look("Submit Rating", Look::Rating { asks_name: false }));
        message.with_keys(&epilogue.into_iter().chain(rating).collect::<Vec<_>>()).with_keys(&[
            key("Rematch", Tone::Main, &Control::Rematch(self.table.id)),
            self.look("Board", Look::Board(Style::Picture(0))),
            self.look("Log", Look::Log(None)),
            self.look("Record", Look::Export),
        ])
    }

    /// How to win and how to move.
    pub fn welcome(&self) -> Entry {
        let lines = [
            text!("{} {}", Strong("To win:"), self.table.listing.about.goal),
            text!("{} when you are pinged, press a button under the latest message.", Strong("To move:")),
            text!("{} press Help for the decision at hand, or type /rules.", Strong("To learn:")),
        ];
        Entry { number: None, lines: lines.map(Line::public).to_vec(), revision: 0 }
    }
}
