//! The private reply to a request.

use super::{Caller, Reply};
use crate::discord::control::Control;
use crate::discord::layout::{Layout, confirmation};
use crate::discord::message::Message;
use crate::game::{Line, Seat};
use crate::table::{Answer, Gesture, Panel, Press, Refusal, Request, Table, panels};

pub fn reply(table: &Table, caller: &Caller, result: Result<Answer, Refusal>, request: &Request) -> Reply {
    let layout = Layout::new(table);
    match result {
        Ok(Answer::Done(text)) => Reply::Receipt(Message::saying(layout.say(&text))),
        Ok(Answer::Private(text)) => Reply::saying(layout.say(&text)),
        Ok(Answer::Seated(seat)) => Reply::saying(format!("Seat {} is yours.", seat.number())),
        Ok(Answer::Played { seat, said, entries, then, .. }) => {
            let is_in_channel = |line: &Line| line.audience.is_none() && line.brief.is_none();
            let is_public = said.is_empty() && entries.iter().flat_map(|entry| &entry.lines).all(is_in_channel);
            let lines = layout.say_all(&said);
            // A person with two seats goes on with whichever is to act.
            let next = table.seat_of(caller.actor.person.id).filter(|&next| table.waiting().contains(next));
            let next = if then.is_empty() && !table.waiting().contains(seat) { next } else { Some(seat) };
            let below = next
                .and_then(|seat| panels::panel_at(table, seat, &then))
                .map(|panel| layout.panel(Vec::new(), &panel));
            let message = layout.under_log(lines, &entries, below.unwrap_or_default()).0;
            if is_public { Reply::Receipt(message) } else { Reply::Message(message) }
        }
        Ok(Answer::Panel(panel)) => Reply::Message(layout.panel(Vec::new(), &panel)),
        Ok(Answer::Field(field)) => Reply::Modal(layout.modal(field)),
        Ok(Answer::Confirm { lines, request }) => Reply::Message(
            Message::of(&layout.say_all(&lines)).with_buttons(&confirmation(&Control::Ask(table.id, request))),
        ),
        Err(refusal) => {
            let why = vec![layout.say(&refusal.text())];
            let panel = table.seat_of(caller.actor.person.id).and_then(|seat| panel_to_retry(table, seat, request));
            Reply::Message(match panel {
                Some(panel) => layout.panel(why, &panel),
                None => Message::of(&why),
            })
        }
    }
}

/// Where a player goes on after a refused move: the same question if they had typed an amount, or else their prompt.
fn panel_to_retry(table: &Table, seat: Seat, request: &Request) -> Option<Panel> {
    match request {
        Request::Press(Press { gesture: Gesture::Enter { path, .. }, .. }) => {
            panels::panel_at(table, seat, path).or_else(|| panels::prompt(table, seat))
        }
        Request::Press(_) | Request::TakeBack { .. } => panels::prompt(table, seat),
        _ => None,
    }
}
