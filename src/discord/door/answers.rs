//! The private reply to a request.

use super::{Reply, Visit};
use crate::discord::control::Control;
use crate::discord::layout::{Scene, confirmation};
use crate::discord::message::Message;
use crate::table::{Answer, Refusal, Table};

pub fn reply(table: &Table, visit: &Visit, result: Result<Answer, Refusal>, is_move: bool) -> Reply {
    let scene = Scene::new(table);
    match result {
        Ok(Answer::Done(text)) => Reply::Receipt(Message::saying(scene.say(&text))),
        Ok(Answer::Aside(text)) => Reply::saying(scene.say(&text)),
        Ok(Answer::Seated(seat)) => Reply::saying(format!("Seat {} is yours.", seat.number())),
        Ok(Answer::Played { seat, said, entries, then }) => {
            let is_public =
                said.is_empty() && entries.iter().flat_map(|entry| &entry.lines).all(|line| line.audience.is_none());
            let lines = scene.say_all(&said);
            // A person with two seats goes on with whichever is to act.
            let next = table.seat_of(visit.actor.person.id).filter(|&next| table.waiting().contains(next));
            let next = if then.is_empty() && !table.waiting().contains(seat) { next } else { Some(seat) };
            let below = next.and_then(|seat| table.panel_at(seat, &then)).map(|panel| scene.panel(Vec::new(), &panel));
            let message = scene.under_log(lines, &entries, below.unwrap_or_default()).0;
            if is_public { Reply::Receipt(message) } else { Reply::Message(message) }
        }
        Ok(Answer::Panel(panel)) => Reply::Message(scene.panel(Vec::new(), &panel)),
        Ok(Answer::Field(field)) => Reply::Modal(scene.modal(field)),
        Ok(Answer::Confirm { lines, request }) => Reply::Message(
            Message::of(&scene.say_all(&lines)).with_keys(&confirmation(&Control::Ask(table.id, request))),
        ),
        Err(refusal) => {
            let why = vec![scene.say(&refusal.text())];
            let panel = table.seat_of(visit.actor.person.id).filter(|_| is_move).and_then(|seat| table.panel(seat));
            Reply::Message(match panel {
                Some(panel) => scene.panel(why, &panel),
                None => Message::of(&why),
            })
        }
    }
}
