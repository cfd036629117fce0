//! The private reply to a request.

use super::{Reply, Visit};
use crate::discord::control::Control;
use crate::discord::layout::{Scene, key};
use crate::discord::message::Message;
use crate::game::Tone;
use crate::table::{Answer, Refusal, Request, Table};

pub fn reply(table: &Table, visit: &Visit, result: Result<Answer, Refusal>, is_move: bool) -> Reply {
    let scene = Scene::new(table);
    match result {
        Ok(Answer::Done(text)) => Reply::Receipt(Message::saying(scene.say(&text))),
        Ok(Answer::Already(text)) => Reply::saying(scene.say(&text)),
        Ok(Answer::Played { seat, entries }) => {
            let message = match table.panel(seat).filter(|_| table.waiting().contains(seat)) {
                Some(panel) => scene.panel(scene.log(&entries), &panel),
                None => Message::of(&scene.log(&entries)),
            };
            let is_public = entries.iter().flat_map(|entry| &entry.lines).all(|line| line.audience.is_none());
            if is_public { Reply::Receipt(message) } else { Reply::Message(message) }
        }
        Ok(Answer::Panel(panel)) => Reply::Message(scene.panel(Vec::new(), &panel)),
        Ok(Answer::Field(field)) => Reply::Modal(scene.modal(field)),
        Ok(Answer::Confirm { lines, deed }) => {
            let confirm = Request::Admin { deed, confirmed: Some(table.state.revision) };
            let keys = [scene.ask("Confirm", Tone::No, confirm), key("Cancel", Tone::Plain, &Control::Dismiss)];
            Reply::Message(Message::of(&scene.say_all(&lines)).with_keys(&keys))
        }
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
