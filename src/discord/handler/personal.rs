//! What is a person's own: their absence, their alerts and their notes.

use anyhow::Result;

use super::{Caller, Handler, NO_GAME, Reply, refusing};
use crate::discord::control::Control;
use crate::discord::layout::markdown;
use crate::discord::message::{Message, Modal};
use crate::profile::{Absence, Alerts};
use crate::table::seating::LONGEST_NOTES;
use crate::table::{Refusal, Request};

impl Handler {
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
