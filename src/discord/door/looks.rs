//! What anyone can see of a game without changing it.

use anyhow::Result;

use super::{Door, Visit};
use crate::discord::control::{Look, Style};
use crate::discord::layout::Scene;
use crate::discord::message::{EMBED_LIMIT, Message, join_within};
use crate::game::{Match, Viewer, listed, text};
use crate::render::{Markup, Voice};
use crate::store::Positions;
use crate::table::{CardButtons, DeedDone, Past, Refusal, Status, Table};

impl Door {
    pub(super) async fn show(&self, visit: &Visit, table: &Table, look: &Look) -> Result<Message> {
        let (scene, viewer, store) = (Scene::new(table), table.viewer(visit.actor.person.id), self.master.store());
        let game = match table.started() {
            Ok(game) => game,
            Err(_)
                if table.state.status == Status::Lobby && matches!(look, Look::Status | Look::Me | Look::Settings) =>
            {
                return Ok(scene.lobby_controls(Message::of(&scene.say_all(&table.summary()))));
            }
            Err(refusal) => return Ok(Message::saying(scene.say(&refusal.text()))),
        };
        let past = || store.past(table, Positions::Without);
        Ok(match look {
            Look::Status => my_part(&scene, viewer, scene.say_all(&table.summary())),
            Look::Board(style) => {
                let style = if visit.lacks.files { Style::Text } else { *style };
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
            Look::Settings => {
                let options = table.state.settings.in_force(table.listing.about).map(|option| format!("• {option}"));
                Message::of(&options.collect::<Vec<_>>())
                    .preceded_by("The host can change the clocks: `options:remind:12h`.")
            }
            Look::Deeds => deeds(&scene, &store.backdrop(table).await?.deeds),
        })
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
