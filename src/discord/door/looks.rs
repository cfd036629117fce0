//! What anyone can see of a game without changing it.

use anyhow::Result;

use super::{Door, Reply, Visit, leaderboards};
use crate::discord::control::{Look, Style};
use crate::discord::layout::{LOG_PAGE_BYTES, Scene};
use crate::discord::message::{Key, Message};
use crate::game::{Match, Viewer, listed, text};
use crate::render::{Markup, Voice};
use crate::table::{Bookmark, CardButtons, DeedDone, LogScope, LogWindow, Refusal, Status, Table};

/// How much of the log an export reads at a time.
const EXPORT_BYTES: usize = 50_000;

impl Door {
    pub(super) async fn show(&self, visit: &Visit, table: &Table, look: &Look) -> Result<Reply> {
        let (scene, viewer, store) = (Scene::new(table), table.viewer(visit.actor.person.id), self.master.store());
        let game = match table.started() {
            Ok(game) => game,
            Err(_)
                if table.state.status == Status::Lobby && matches!(look, Look::Status | Look::Me | Look::Settings) =>
            {
                return Ok(Reply::Message(scene.lobby_controls(Message::of(&scene.say_all(&table.summary())))));
            }
            Err(refusal) => return Ok(Reply::saying(scene.say(&refusal.text()))),
        };
        Ok(Reply::Message(match look {
            Look::Status => my_part(&scene, viewer, scene.say_all(&table.summary())),
            Look::Board(style) => {
                let style = match *style {
                    Style::Picture(page) if visit.lacks.files => Style::Text(page),
                    style => style,
                };
                Scene::new(table).against(&store.backdrop(table).await?).board(game, viewer, style)
            }
            Look::Me => me(&scene, game, viewer),
            Look::Log(None) => self.log_page(&scene, viewer, LogScope::Whole, Bookmark::LAST).await?,
            Look::Log(Some(page)) => self.numbered_log_page(&scene, viewer, LogScope::Whole, *page).await?,
            Look::Since(None) => {
                let missed = store.log(table, viewer, LogScope::CatchUp, Bookmark::LAST, LOG_PAGE_BYTES).await?;
                scene.catch_up(&missed, my_part(&scene, viewer, Vec::new()))
            }
            Look::Since(Some(page)) => self.numbered_log_page(&scene, viewer, LogScope::CatchUp, *page).await?,
            Look::LogPage(scope, bookmark) => self.log_page(&scene, viewer, *scope, *bookmark).await?,
            Look::Export => self.export(&scene).await?,
            Look::Settings => settings(&scene, viewer),
            Look::Deeds => deeds(&scene, &store.backdrop(table).await?.deeds),
            Look::Rating { asks_name } => return Ok(leaderboards::rating(&scene, visit.actor.person.id, *asks_name)),
            Look::Hint => match self.master.hint(table, visit.actor.person.id).await {
                Ok(panel) => scene.panel(Vec::new(), &panel),
                Err(refusal) => Message::saying(scene.say(&refusal.text())),
            },
            Look::Epilogue => match game.epilogue().filter(|_| table.state.status == Status::Over) {
                Some(view) => Message { embed: Some(scene.view_text(&view)), ..Message::default() },
                None => Message::saying("That can be read once the game has ended."),
            },
        }))
    }

    async fn read_page(&self, scene: &Scene<'_>, viewer: Viewer, scope: LogScope, at: Bookmark) -> Result<LogWindow> {
        Ok(scene.page_of(&self.master.store().log(scene.table, viewer, scope, at, LOG_PAGE_BYTES).await?, at))
    }

    async fn log_page(&self, scene: &Scene<'_>, viewer: Viewer, scope: LogScope, at: Bookmark) -> Result<Message> {
        let message = scene.log_page(scope, &self.read_page(scene, viewer, scope, at).await?);
        Ok(match scope {
            LogScope::Whole => message,
            LogScope::CatchUp => message.with_keys(&[scene.look("Where it stands", Look::Since(None))]),
        })
    }

    /// Pages have no numbers of their own, so it turns them from the first.
    async fn numbered_log_page(
        &self,
        scene: &Scene<'_>,
        viewer: Viewer,
        scope: LogScope,
        number: usize,
    ) -> Result<Message> {
        let mut bookmark = Bookmark::FIRST;
        for _ in 1..number {
            let Some(next) = self.read_page(scene, viewer, scope, bookmark).await?.next else { break };
            bookmark = Bookmark::From(next);
        }
        self.log_page(scene, viewer, scope, bookmark).await
    }

    async fn export(&self, scene: &Scene<'_>) -> Result<Message> {
        let table = scene.table;
        if table.state.status == Status::Over {
            let files =
                table.record(&self.master.store().moments(table).await?).map(|record| scene.record_file(&record));
            let note = Message::saying("The record of the game. `boardroom replay` reads it.");
            return Ok(Message { files: files.into_iter().collect(), ..note });
        }
        let voice = Voice { names: &table.names(), markup: Markup::Plain };
        let mut log = String::new();
        let mut next = Some(Bookmark::FIRST);
        while let Some(bookmark) = next {
            let part = self.master.store().log(table, Viewer::Public, LogScope::Whole, bookmark, EXPORT_BYTES).await?;
            let lines = part.entries.iter().flat_map(|entry| voice.entry(entry.number, &entry.lines));
            log.extend(lines.map(|line| line + "\n"));
            next = part.next.map(Bookmark::From);
        }
        let note = Message::saying("The public log so far. The record holds the seed, so it comes at the end.");
        Ok(Message { files: vec![scene.file("txt", log)], ..note })
    }
}

/// These lines, then all that the viewer can do now.
fn my_part(scene: &Scene<'_>, viewer: Viewer, mut lines: Vec<String>) -> Message {
    let (table, waiting) = (scene.table, scene.table.waiting());
    let Viewer::Seat(seat) = viewer else {
        lines.extend(
            (!waiting.is_empty()).then(|| scene.say(&text!("It waits for {}.", listed(waiting.iter(), "and")))),
        );
        return Message::of(&lines);
    };
    let mut votes = table.cards();
    votes.retain(|card| matches!(card.buttons, CardButtons::Vote { .. }) && card.asked.contains(seat));
    lines.extend(votes.iter().flat_map(|vote| scene.say_all(&vote.lines[..1])));
    let message = match table.panel(seat) {
        Some(panel) => scene.panel(lines, &panel),
        None => Message::of(&lines),
    };
    votes.iter().fold(message, |message, vote| message.with_keys(&scene.card_keys(vote)))
}

/// The options, the host's menu of changes, and the viewer's moves that are no part of ordinary play.
fn settings(scene: &Scene<'_>, viewer: Viewer) -> Message {
    let table = scene.table;
    let options: Vec<String> =
        table.state.settings.in_force(table.listing.about).map(|option| format!("• {option}")).collect();
    let message = Message::of(&options).preceded_by("**Settings**");
    let Viewer::Seat(seat) = viewer else { return message };
    let keys: Vec<Key> =
        table.asides(seat).iter().map(|choice| scene.choice_key(choice, scene.now(), Some(seat))).collect();
    let message = message.with_keys(&keys);
    if table.is_hosted_from(seat) && table.running().is_ok() { scene.with_options_menu(message) } else { message }
}

fn me(scene: &Scene<'_>, game: &dyn Match, viewer: Viewer) -> Message {
    let Viewer::Seat(seat) = viewer else {
        return my_part(scene, viewer, vec![scene.say(&Refusal::Spectator.text())]);
    };
    let (voice, player) = (scene.voice(), &scene.table.players[seat.index()]);
    let mut lines = Vec::new();
    if !player.notes.is_empty() {
        lines.push("**Your notes**".to_owned());
        lines.extend(player.notes.lines().map(|line| voice.words(line)).chain([String::new()]));
    }
    for seat in player.user.iter().flat_map(|&user| scene.table.seats_of(user).iter()) {
        lines.extend(voice.view(&game.holdings(seat)).into_iter().chain([String::new()]));
    }
    lines.pop();
    Message { embed: Some(lines.join("\n")), ..my_part(scene, viewer, Vec::new()) }
}

fn deeds(scene: &Scene<'_>, deeds: &[DeedDone]) -> Message {
    let line = |deed: &DeedDone| {
        format!("<t:{}:f> {} {}.", deed.at.as_second(), scene.voice().words(&deed.admin.name), scene.say(&deed.what))
    };
    match deeds {
        [] => Message::saying("No admin has done anything to this game."),
        _ => Message::of(&deeds.iter().rev().map(line).collect::<Vec<_>>())
            .preceded_by("**What admins did, latest first**"),
    }
}
