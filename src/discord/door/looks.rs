//! What anyone can see of a game without changing it.

use anyhow::Result;

use super::{Door, Reply, Visit, leaderboards};
use crate::discord::control::{Look, Style};
use crate::discord::layout::Scene;
use crate::discord::message::{EMBED_LIMIT, Key, Message, join_within};
use crate::game::{Match, Viewer, listed, text};
use crate::render::{Markup, Voice};
use crate::store::Positions;
use crate::table::{CardButtons, DeedDone, Past, Refusal, Status, Table};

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
        let past = || store.past(table, Positions::Without);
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
            Look::Log(page) => scene.log_page(&past().await?.log(viewer), *page, Look::Log),
            Look::Since(None) => scene.catch_up(&past().await?.catch_up(viewer), my_part(&scene, viewer, Vec::new())),
            Look::Since(page) => {
                let back = scene.look("Where it stands", Look::Since(None));
                scene.log_page(&past().await?.catch_up(viewer), *page, Look::Since).with_keys(&[back])
            }
            Look::Export => export(&scene, &past().await?),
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
    // First, so that it is not they that are cut short.
    if !player.notes.is_empty() {
        lines.push("**Your notes**".to_owned());
        lines.extend(player.notes.lines().map(|line| voice.words(line)).chain([String::new()]));
    }
    for seat in player.user.iter().flat_map(|&user| scene.table.seats_of(user).iter()) {
        lines.extend(voice.view(&game.holdings(seat)).into_iter().chain([String::new()]));
    }
    lines.pop();
    Message { embed: Some(join_within(&lines, EMBED_LIMIT)), ..my_part(scene, viewer, Vec::new()) }
}

fn export(scene: &Scene<'_>, past: &Past) -> Message {
    let (note, file) = if let Some(record) = scene.table.record(past) {
        ("The record of the game. `boardroom replay` reads it.", scene.record_file(&record))
    } else {
        let voice = Voice { names: &scene.table.names(), markup: Markup::Plain };
        let lines = past.log(Viewer::Public).into_iter().flat_map(|entry| voice.entry(entry.number, &entry.lines));
        let log = lines.map(|line| line + "\n").collect();
        ("The public log so far. The record holds the seed, so it comes at the end.", scene.file("txt", log))
    };
    Message { files: vec![file], ..Message::saying(note) }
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
