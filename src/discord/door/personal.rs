//! What is a person's own: their games, their absence, their alerts and their notes.

use anyhow::Result;

use super::{Door, NO_GAME, Reply, Visit, markdown, refusing};
use crate::discord::control::Control;
use crate::discord::layout::Scene;
use crate::discord::message::{Message, Modal};
use crate::game::{listed, text};
use crate::table::{Absence, Alerts, LONGEST_NOTES, Refusal, Request, Status, Table, UserId};

/// A line about one of a person's games, with what it is sorted by: theirs to move first, then the longest wait.
fn game_line(table: &Table, user: UserId) -> ((bool, i64), String) {
    let (scene, waiting) = (Scene::new(table), table.waiting());
    let mine = table.seats_of(user) & waiting;
    let waits = if mine.is_empty() { waiting } else { mine }.iter().filter_map(|seat| table.waiting_for(seat));
    let since = waits.map(|wait| wait.since.as_second()).min();
    let state = match since {
        Some(since) if !mine.is_empty() => format!("**Your move**, since <t:{since}:R>"),
        Some(since) => {
            format!("{}, since <t:{since}:R>", scene.say(&text!("Waiting for {}", listed(waiting.iter(), "and"))))
        }
        None if table.state.status == Status::Lobby => "In the lobby".to_owned(),
        None if table.is_halted => "Stopped by a fault".to_owned(),
        None => "Paused".to_owned(),
    };
    let line = format!("[{}](<{}>) · {state}", table.listing.about.name, scene.url(None));
    ((mine.is_empty(), since.unwrap_or(i64::MAX)), line)
}

impl Door {
    pub async fn games(&self, visit: &Visit) -> Result<Reply> {
        let (user, store) = (visit.actor.person.id, self.master.store());
        let mut lines = Vec::new();
        for game in store.games_of(user).await? {
            lines.extend(self.master.readable(game).await?.map(|table| game_line(&table, user)));
        }
        if lines.is_empty() {
            return Ok(Reply::saying("You are in no game. `/game new` opens one."));
        }
        lines.sort();
        let lines: Vec<String> = lines.into_iter().map(|(_, line)| line).collect();
        let list = Message { embed: Some(lines.join("\n")), ..Message::saying("**Your games**") };
        Ok(Reply::Message(visit.page_of(list, &Control::Games)))
    }

    pub async fn away(&self, visit: &Visit, absence: &Absence) -> Result<Reply> {
        let now = self.master.now();
        let set = self.master.reschedule(visit.actor.person.id, |profile| {
            profile.set_absence(absence, now).map(|()| profile.away_until)
        });
        Ok(Reply::saying(match set.await? {
            Ok(Some(until)) => {
                format!(
                    "You are away until <t:{}:F>. Your clocks stand still. `/away` alone ends it.",
                    until.as_second()
                )
            }
            Ok(None) => "You are not away, and your clocks run.".to_owned(),
            Err(cause) => markdown(&cause),
        }))
    }

    pub async fn notify(&self, visit: &Visit, alerts: &Alerts) -> Result<Reply> {
        let set = self.master.reschedule(visit.actor.person.id, |profile| {
            profile.set_alerts(alerts).map(|()| profile.alerts_in_words())
        });
        let lines = set.await?.unwrap_or_else(|cause| vec![cause]);
        Ok(Reply::Message(Message::of(&lines.iter().map(markdown).collect::<Vec<_>>())))
    }

    /// A modal with the person's notes on this game, to be changed.
    pub async fn notes(&self, visit: &Visit) -> Result<Reply> {
        let Some(table) = self.master.table_at(visit.place).await? else { return Ok(Reply::saying(NO_GAME)) };
        let Some(seat) = table.seat_of(visit.actor.person.id) else {
            return Ok(refusing(&Refusal::Spectator.text()));
        };
        Ok(Reply::Modal(Modal {
            id: Control::Ask(table.id, Request::Note(String::new())).to_string(),
            title: "Your notes on this game".to_owned(),
            label: "Only you see them".to_owned(),
            placeholder: "Up to 2,000 characters".to_owned(),
            paragraph: Some((table.players[seat.index()].notes.clone(), LONGEST_NOTES)),
        }))
    }
}
