//! What is a person's own: their games, their absence, their alerts and their notes.

use crate::table::{Refusal, Request, Status, Table, UserId, clocks};
use anyhow::Result;

use super::{Caller, Handler, NO_GAME, Reply, markdown, refusing};
use crate::discord::control::Control;
use crate::discord::delivery::ChannelState;
use crate::discord::layout::Layout;
use crate::discord::message::{Message, Modal};
use crate::game::{listed, text};
use crate::profile::{Absence, Alerts};
use crate::table::seating::LONGEST_NOTES;

/// A line about one of a person's games. The fields are in the order by which the lines are sorted.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct GameLine {
    waits_for_others: bool,
    /// In seconds. A game that waits for nobody comes last.
    waiting_since: i64,
    text: String,
}

/// A game whose channel was deleted has no link, and comes last.
fn homeless_game_line(table: &Table) -> GameLine {
    let text = format!(
        "{} · Its channel was deleted. An admin can bring it to another with `/admin relocate game:{}`.",
        table.listing.about.name, table.id
    );
    GameLine { waits_for_others: true, waiting_since: i64::MAX, text }
}

fn game_line(table: &Table, user: UserId) -> GameLine {
    let layout = Layout::new(table);
    let waiting = table.waiting();
    let mine = table.roster.seats_of(user) & waiting;
    let waits = if mine.is_empty() { waiting } else { mine }.iter().filter_map(|seat| clocks::wait_for(table, seat));
    let since = waits.map(|wait| wait.since.as_second()).min();
    let state = match since {
        Some(since) if !mine.is_empty() => format!("**Your move**, since <t:{since}:R>"),
        Some(since) => {
            format!("{}, since <t:{since}:R>", layout.say(&text!("Waiting for {}", listed(waiting.iter(), "and"))))
        }
        None if table.status == Status::Lobby => "In the lobby".to_owned(),
        None if table.is_halted => "Stopped by a fault".to_owned(),
        None => "Paused".to_owned(),
    };
    GameLine {
        waits_for_others: mine.is_empty(),
        waiting_since: since.unwrap_or(i64::MAX),
        text: format!("[{}](<{}>) · {state}", table.listing.about.name, layout.url(None)),
    }
}

impl Handler {
    pub async fn games(&self, caller: &Caller) -> Result<Reply> {
        let user = caller.actor.person.id;
        let mut lines = Vec::new();
        for game in self.master.games_of(user).await? {
            let Some(table) = self.master.readable(game).await? else { continue };
            let channel = self.master.channel_state::<ChannelState>(game).await?;
            let is_homeless = channel.is_some_and(|channel| channel.is_channel_gone());
            lines.push(if is_homeless { homeless_game_line(&table) } else { game_line(&table, user) });
        }
        if lines.is_empty() {
            return Ok(Reply::saying("You are in no game. `/game new` opens one."));
        }
        lines.sort();
        let lines: Vec<String> = lines.into_iter().map(|line| line.text).collect();
        let list = Message { embed: Some(lines.join("\n")), ..Message::saying("**Your games**") };
        Ok(Reply::Message(caller.page_of(list, &Control::Games)))
    }

    pub async fn away(&self, caller: &Caller, absence: &Absence) -> Result<Reply> {
        let now = self.master.now();
        let set = self.master.reschedule(caller.actor.person.id, |profile| {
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

    pub async fn notify(&self, caller: &Caller, alerts: &Alerts) -> Result<Reply> {
        let set = self.master.reschedule(caller.actor.person.id, |profile| {
            profile.set_alerts(alerts).map(|()| profile.alerts_in_words())
        });
        let lines = set.await?.unwrap_or_else(|cause| vec![cause]);
        Ok(Reply::Message(Message::of(&lines.iter().map(markdown).collect::<Vec<_>>())))
    }

    /// A modal with the person's notes on this game, to be changed.
    pub async fn notes(&self, caller: &Caller) -> Result<Reply> {
        let Some(table) = self.master.table_at(caller.place).await? else { return Ok(Reply::saying(NO_GAME)) };
        let Some(seat) = table.seat_of(caller.actor.person.id) else {
            return Ok(refusing(&Refusal::Spectator.text()));
        };
        Ok(Reply::Modal(Modal {
            control: Control::Ask(table.id, Request::Note(String::new())),
            title: "Your notes on this game".to_owned(),
            label: "Only you see them".to_owned(),
            placeholder: "Up to 2,000 characters".to_owned(),
            paragraph: Some((table.roster.player(seat).notes.clone(), LONGEST_NOTES)),
        }))
    }
}
