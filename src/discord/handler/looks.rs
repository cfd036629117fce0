//! What anyone can see of a game without changing it.

use crate::table::{
    AdminRecord, Bookmark, LogScope, LogWindow, QuestionKind, Refusal, Status, Table, clocks, consent, panels, results,
};
use anyhow::Result;
use jiff::SignedDuration;

use super::{Caller, Handler, Reply, leaderboards};
use crate::discord::control::{Look, Style};
use crate::discord::layout::{LOG_PAGE_BYTES, Layout};
use crate::discord::message::{Button, Message};
use crate::game::{Match, Seat, Viewer, listed, text};
use crate::profile::duration_in_words;
use crate::render::{Markup, Voice};

/// How much of the log an export reads at a time.
const EXPORT_BYTES: usize = 50_000;

impl Handler {
    pub(super) async fn show(&self, caller: &Caller, table: &Table, look: &Look) -> Result<Reply> {
        let layout = Layout::new(table);
        let viewer = table.viewer(caller.actor.person.id);
        let game = match table.started() {
            Ok(game) => game,
            Err(_) if table.status == Status::Lobby && matches!(look, Look::Status | Look::Me | Look::Settings) => {
                return Ok(Reply::Message(
                    layout.lobby_controls(Message::of(&layout.say_all(&results::summary(table)))),
                ));
            }
            Err(refusal) => return Ok(Reply::saying(layout.say(&refusal.text()))),
        };
        Ok(Reply::Message(match look {
            Look::Status => my_part(
                &layout,
                viewer,
                [layout.say_all(&results::summary(table)), waits(&layout), time_banks(&layout)].concat(),
            ),
            Look::Board(style) => {
                let history = self.master.history(table).await?;
                Layout::new(table).with_history(&history).board(game, viewer, allowed(*style, caller))
            }
            Look::Past(spot, style) => match self.master.past_board(table, caller.actor.person.id, spot).await? {
                Ok(past) => layout.past_board(&past, allowed(*style, caller)),
                Err(refusal) => Message::saying(layout.say(&refusal.text())),
            },
            Look::Sheet(topic) => match self.master.figure_sheet(table).await? {
                Ok(sheet) => layout.figure_sheet(&sheet, *topic),
                Err(refusal) => Message::saying(layout.say(&refusal.text())),
            },
            Look::Me => me(&layout, game, viewer),
            Look::Log(None) => self.log_page(&layout, viewer, LogScope::Whole, Bookmark::LAST).await?,
            Look::Log(Some(page)) => self.numbered_log_page(&layout, viewer, LogScope::Whole, *page).await?,
            Look::Since(None) => {
                let missed = self.master.log(table, viewer, LogScope::CatchUp, Bookmark::LAST, LOG_PAGE_BYTES).await?;
                layout.catch_up(&missed, my_part(&layout, viewer, Vec::new()))
            }
            Look::Since(Some(page)) => self.numbered_log_page(&layout, viewer, LogScope::CatchUp, *page).await?,
            Look::LogPage(scope, bookmark) => self.log_page(&layout, viewer, *scope, *bookmark).await?,
            Look::Export => self.export(&layout).await?,
            Look::Settings => settings(&layout, viewer),
            Look::AdminLog => admin_log(&layout, &self.master.history(table).await?.admin_records),
            Look::Rating { asks_name } => return Ok(leaderboards::rating(&layout, caller.actor.person.id, *asks_name)),
            Look::Hint => match self.master.hint(table, caller.actor.person.id).await? {
                Ok(panel) => layout.panel(Vec::new(), &panel),
                Err(refusal) => Message::saying(layout.say(&refusal.text())),
            },
            Look::Review(seat) => match self.master.review(table).await? {
                Ok(reviewed) => {
                    let seat =
                        seat.filter(|&seat| game.seats().contains(seat)).or(table.seat_of(caller.actor.person.id));
                    layout.review(&reviewed, seat.unwrap_or_default())
                }
                Err(refusal) => Message::saying(layout.say(&refusal.text())),
            },
            Look::Epilogue => match game.epilogue().filter(|_| table.status == Status::Over) {
                Some(view) => Message { embed: Some(layout.view_text(&view)), ..Message::default() },
                None => Message::saying("That can be read once the game has ended."),
            },
        }))
    }

    async fn read_page(&self, layout: &Layout<'_>, viewer: Viewer, scope: LogScope, at: Bookmark) -> Result<LogWindow> {
        Ok(layout.page_of(&self.master.log(layout.table, viewer, scope, at, LOG_PAGE_BYTES).await?, at))
    }

    async fn log_page(&self, layout: &Layout<'_>, viewer: Viewer, scope: LogScope, at: Bookmark) -> Result<Message> {
        let message = layout.log_page(scope, &self.read_page(layout, viewer, scope, at).await?);
        Ok(match scope {
            LogScope::Whole => message,
            LogScope::CatchUp => message.with_buttons(&[layout.look("Where it stands", Look::Since(None))]),
        })
    }

    /// Pages have no numbers of their own, so it turns them from the first.
    async fn numbered_log_page(
        &self,
        layout: &Layout<'_>,
        viewer: Viewer,
        scope: LogScope,
        number: usize,
    ) -> Result<Message> {
        let mut bookmark = Bookmark::FIRST;
        for _ in 1..number {
            let Some(next) = self.read_page(layout, viewer, scope, bookmark).await?.next else { break };
            bookmark = Bookmark::From(next);
        }
        self.log_page(layout, viewer, scope, bookmark).await
    }

    async fn export(&self, layout: &Layout<'_>) -> Result<Message> {
        let table = layout.table;
        if let Some(record) = self.master.record(table).await? {
            let note = Message::saying("The record of the game. `boardroom replay` reads it.");
            return Ok(Message { files: vec![layout.record_file(&record)], ..note });
        }
        let voice = Voice { names: &table.roster.names(), markup: Markup::Plain };
        let mut log = String::new();
        let mut next = Some(Bookmark::FIRST);
        while let Some(bookmark) = next {
            let part = self.master.log(table, Viewer::Public, LogScope::Whole, bookmark, EXPORT_BYTES).await?;
            let lines = part.entries.iter().flat_map(|entry| voice.entry(entry.number, &entry.lines));
            log.extend(lines.map(|line| line + "\n"));
            next = part.next.map(Bookmark::From);
        }
        let note = Message::saying("The public log so far. The record holds the seed, so it comes at the end.");
        Ok(Message { files: vec![layout.file("txt", log)], ..note })
    }
}

/// Text where the bot may not attach a picture.
fn allowed(style: Style, caller: &Caller) -> Style {
    match style {
        Style::Picture(page) if caller.lacks.files => Style::Text(page),
        style => style,
    }
}

/// How long the game has waited for each person, and whether they are away.
fn waits(layout: &Layout<'_>) -> Vec<String> {
    let line = |seat: Seat| {
        let wait = clocks::wait_for(layout.table, seat)?;
        let away = wait.away_until.map(|until| format!(", who is away until <t:{}:f>", until.as_second()));
        let name = layout.say(&text!("{seat}"));
        Some(format!("-# Waiting since <t:{}:R> for {name}{}", wait.since.as_second(), away.unwrap_or_default()))
    };
    (layout.table.waiting() & layout.table.roster.held()).iter().filter_map(line).collect()
}

/// What each person has left in their time bank or, if it is running, when it runs out.
fn time_banks(layout: &Layout<'_>) -> Vec<String> {
    let table = layout.table;
    let line = |seat: Seat| {
        let left = match table.banks.runs_out_at(seat, &table.roster) {
            Some(at) => format!("runs out <t:{}:R>", at.as_second()),
            None => duration_in_words(to_the_minute(table.banks.left(seat)?)),
        };
        Some(format!("-# Time bank of {}: {left}", layout.say(&text!("{seat}"))))
    };
    table.roster.held().iter().filter(|_| table.status == Status::Running).filter_map(line).collect()
}

/// Rounded down, unless that would leave nothing.
fn to_the_minute(time: SignedDuration) -> SignedDuration {
    if time.as_mins() > 0 { SignedDuration::from_mins(time.as_mins()) } else { time }
}

/// These lines, then all that the viewer can do now.
fn my_part(layout: &Layout<'_>, viewer: Viewer, mut lines: Vec<String>) -> Message {
    let table = layout.table;
    let waiting = layout.table.waiting();
    let Viewer::Seat(seat) = viewer else {
        lines.extend(
            (!waiting.is_empty()).then(|| layout.say(&text!("It waits for {}.", listed(waiting.iter(), "and")))),
        );
        return Message::of(&lines);
    };
    let mut votes = consent::questions(table);
    votes.retain(|question| matches!(question.kind, QuestionKind::Vote { .. }) && question.asked.contains(seat));
    lines.extend(votes.iter().flat_map(|vote| layout.say_all(&vote.lines[..1])));
    let message = match panels::prompt(table, seat) {
        Some(panel) => layout.panel(lines, &panel),
        None => Message::of(&lines),
    };
    votes.iter().fold(message, |message, vote| message.with_buttons(&layout.question_buttons(vote)))
}

/// The options, the host's menu of changes, and the viewer's moves that are no part of ordinary play.
fn settings(layout: &Layout<'_>, viewer: Viewer) -> Message {
    let table = layout.table;
    let in_force = table.settings.in_force(&table.editions);
    let options: Vec<String> = in_force.map(|option| layout.say(&text!("• {option}"))).collect();
    let message = Message::of(&options).preceded_by("**Settings**");
    let Viewer::Seat(seat) = viewer else { return message };
    let rare_moves = panels::choices(table, seat).map(|choices| choices.rare_moves()).unwrap_or_default();
    let buttons: Vec<Button> =
        rare_moves.iter().map(|choice| layout.choice_button(choice, layout.now(), Some(seat))).collect();
    let message = message.with_buttons(&buttons);
    if table.roster.is_hosted_from(seat) && table.league.is_none() && table.running().is_ok() {
        layout.with_options_menu(message)
    } else {
        message
    }
}

fn me(layout: &Layout<'_>, game: &dyn Match, viewer: Viewer) -> Message {
    let Viewer::Seat(seat) = viewer else {
        return my_part(layout, viewer, vec![layout.say(&Refusal::Spectator.text())]);
    };
    let voice = layout.voice();
    let player = &layout.table.roster.player(seat);
    let mut lines = Vec::new();
    if !player.notes.is_empty() {
        lines.push("**Your notes**".to_owned());
        lines.extend(player.notes.lines().map(|line| voice.words(line)).chain([String::new()]));
    }
    for seat in player.user.iter().flat_map(|&user| layout.table.roster.seats_of(user).iter()) {
        lines.extend(voice.view(&game.holdings(seat)).into_iter().chain([String::new()]));
    }
    lines.pop();
    Message { embed: Some(lines.join("\n")), ..my_part(layout, viewer, Vec::new()) }
}

fn admin_log(layout: &Layout<'_>, admin_records: &[AdminRecord]) -> Message {
    let line = |record: &AdminRecord| {
        format!(
            "<t:{}:f> {} {}.",
            record.at.as_second(),
            layout.voice().words(&record.admin.name),
            layout.say(&record.what)
        )
    };
    match admin_records {
        [] => Message::saying("No admin has done anything to this game."),
        _ => Message::of(&admin_records.iter().rev().map(line).collect::<Vec<_>>())
            .preceded_by("**What admins did, latest first**"),
    }
}
