//! The live message: what just happened, the board, whom the game waits for, and their buttons.

use super::{Layout, button, tutorial_button};
use crate::discord::control::{Control, Look, Style};
use crate::discord::message::{Button, CONTENT_LIMIT, Message, joined_length, length, split_within};
use crate::game::{self, Line, Match, Seats, Strong, Text, Tone, Viewer, listed, text};
use crate::table::{Entry, Request, Status, clocks, panels, play, results};

/// What the part below the log may take, so that there is always room for some of the log.
const FOOT_LIMIT: usize = 1500;
const MOST_LINKS: usize = 3;
const MOST_CLOCKS: usize = 3;
const REFUSED_PROMPT: &str = "Discord would not take this message's words. `/game status` shows them.";

/// Where an open question is.
pub struct Link {
    pub message: u64,
    pub asked: Seats,
}

/// What stands under the log.
struct Foot {
    shown: String,
    /// The facts that there is no room for.
    overflow: String,
}

impl Foot {
    /// All of the `end` is shown, since it has the mentions.
    fn of(facts: &[String], end: &str) -> Self {
        let facts = facts.join("\n");
        let (first, rest) = split_within(&facts, FOOT_LIMIT.saturating_sub(length(end) + 1));
        Self { shown: format!("{first}\n{end}").trim().to_owned(), overflow: rest.to_owned() }
    }
}

impl Layout<'_> {
    pub fn live(&self, entries: &[Entry], links: &[Link]) -> Message {
        let foot = self.foot(links);
        let log = self.log(entries).join("\n");
        // The log was fitted to the prompt of an earlier try, if this one follows a fault.
        let (log, later_log) = split_within(&log, Self::room_above(&foot.shown));
        let content = format!("{log}\n\n{}", foot.shown).trim().to_owned();
        let overflow = format!("{later_log}\n\n{}", foot.overflow).trim().to_owned();
        let message = Message { content, overflow, ..Message::default() };
        match (self.table.status, self.table.started()) {
            (Status::Lobby, _) => self.lobby_controls(message),
            (Status::Over, Ok(game)) => self.with_chart_and_record(self.last_controls(message, game)),
            (_, Ok(game)) => {
                Message { picture: Some(self.board_picture(game, Viewer::Public, 0)), ..self.controls(message, game) }
            }
            (_, Err(_)) => message,
        }
    }

    /// Whether one live message can show all of these entries.
    pub fn live_fits(&self, entries: &[Entry], links: &[Link]) -> bool {
        joined_length(&self.log(entries)) <= Self::room_above(&self.foot(links).shown)
    }

    fn room_above(foot: &str) -> usize {
        CONTENT_LIMIT.saturating_sub(length(foot) + 2)
    }

    /// The first lines of a result that is too long for the live message. They are posted before it, as an entry.
    pub fn start_of_result(&self) -> Vec<Text> {
        let mut lines = if self.table.status == Status::Over { results::summary(self.table) } else { Vec::new() };
        let fits = |from: &usize| joined_length(&self.say_all(&lines[*from..])) <= FOOT_LIMIT;
        lines.truncate((0..lines.len()).find(fits).unwrap_or(0));
        lines
    }

    fn foot(&self, links: &[Link]) -> Foot {
        let Ok(game) = self.table.in_play() else {
            let summary = self.say_all(&results::summary(self.table)[self.start_of_result().len()..]);
            return match self.table.status {
                _ if !self.is_bare => Foot::of(&summary, ""),
                Status::Over => Foot::of(&["Game over.".to_owned()], REFUSED_PROMPT),
                _ => Foot::of(&[], REFUSED_PROMPT),
            };
        };
        let people = game.waiting() - self.table.roster.computers();
        if self.is_bare {
            return Foot::of(&[self.mentions(people)], REFUSED_PROMPT);
        }
        let prompt = game.prompt(Viewer::Public);
        let call = (!people.is_empty()).then(|| format!("{}, {}", self.mentions(people), self.say(&prompt.call)));
        let end = self.links(links).into_iter().chain(self.clocks()).chain(self.computers()).chain(call);
        let facts: Vec<String> = self.say_all(&prompt.lines).into_iter().chain(self.picture_note()).collect();
        Foot::of(&facts, &end.collect::<Vec<_>>().join("\n"))
    }

    fn computers(&self) -> Option<String> {
        if let Some(until) = play::computers_rest_until(self.table) {
            return Some(format!("After the undo, the computers go on <t:{}:R>.", until.as_second()));
        }
        let (seat, _) = play::computer_to_move(self.table)
            .filter(|_| (self.table.waiting() - self.table.roster.computers()).is_empty())?;
        Some(self.say(&text!("{seat} is thinking…")))
    }

    /// Deadlines, absences and reminders. Discord shows each reader the times in their own zone.
    fn clocks(&self) -> Vec<String> {
        let mut notes: Vec<(String, Seats)> = Vec::new();
        let waited_for = self.table.waiting() - self.table.roster.open_seats();
        for (seat, wait) in waited_for.iter().filter_map(|seat| Some((seat, clocks::wait_for(self.table, seat)?))) {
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
        let more = (notes.len() > MOST_CLOCKS).then(|| format!("⏰ {} more", notes.len() - MOST_CLOCKS));
        notes.iter().take(MOST_CLOCKS).map(line).chain(more).collect()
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
        let buttons = |buttons: Vec<game::Button>| -> Vec<Button> {
            let shown = buttons.into_iter().filter(|_| !self.table.is_paused);
            shown.map(|button| self.choice_button(&button.into(), self.now(), None)).collect()
        };
        let people = self.table.waiting() - self.table.roster.computers();
        let moves = if people.is_empty() { Vec::new() } else { buttons(game.prompt(Viewer::Public).buttons) };
        let hint = (!(people & panels::hinted(self.table)).is_empty()).then(|| self.look("Hint", Look::Hint));
        let wake =
            play::computers_rest_until(self.table).map(|_| self.ask("Go on now", Tone::Main, Request::WakeComputers));
        let lesson = tutorial_button(game.about()).filter(|_| self.table.journal.last_number() == 0);
        let aids: Vec<Button> =
            buttons(game.order_buttons()).into_iter().chain(hint).chain(wake).chain(lesson).collect();
        message.with_buttons(&moves).with_buttons(&aids).with_buttons(&[
            self.look("Board", Look::Board(Style::Picture(0))),
            self.look("Me", Look::Me),
            self.look("Since my last move", Look::Since(None)),
            button("Help", Tone::Plain, &Control::Help),
            self.look("Settings", Look::Settings),
        ])
    }

    fn last_controls(&self, message: Message, game: &dyn Match) -> Message {
        let epilogue = game.epilogue().map(|view| self.look(&self.plain(&view.heading), Look::Epilogue));
        let has_boards = !game.about().leaderboards.is_empty();
        let rating = has_boards.then(|| self.look("Submit Rating", Look::Rating { asks_name: false }));
        message.with_buttons(&epilogue.into_iter().chain(rating).collect::<Vec<_>>()).with_buttons(&[
            button("Rematch", Tone::Main, &Control::Rematch(self.table.id)),
            self.look("Review", Look::Review(None)),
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
            text!(
                "{} /learn is a ten-minute lesson. Help explains the decision at hand, and /rules has the rest.",
                Strong("To learn:")
            ),
        ];
        Entry { number: None, lines: lines.map(Line::public).to_vec(), revision: 0 }
    }
}
