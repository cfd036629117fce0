//! A deal, a vote or an open seat as a message of its own.

use super::Scene;
use crate::discord::message::{Key, Message};
use crate::game::{Button, Seats, Text, Tone};
use crate::table::{Card, CardButtons, Request, Stamp, UserId};

const REFUSED_CARD: &str = "An answer is wanted, but Discord would not take the question. `/game status` shows it.";

impl Scene<'_> {
    pub fn card(&self, card: &Card) -> Message {
        let lines = if self.is_bare { vec![REFUSED_CARD.to_owned()] } else { self.say_all(&card.lines) };
        let mentions = match self.invited(card) {
            Some(user) => format!("<@{}>", user.0),
            None => self.mentions(card.asked),
        };
        let message = Message::of(&lines).followed_by(&mentions);
        // A mention in a box notifies nobody.
        let message = if message.overflow.is_empty() { message } else { Message::of(&lines).preceded_by(&mentions) };
        message.with_keys(&self.card_keys(card))
    }

    pub fn invited(&self, card: &Card) -> Option<UserId> {
        let CardButtons::Invitation(seat) = card.buttons else { return None };
        self.table.invited(seat).map(|person| person.id)
    }

    pub fn card_keys(&self, card: &Card) -> Vec<Key> {
        let deal_key = |(seats, button): &(Seats, Button)| {
            self.choice_key(&button.clone().into(), Stamp::Card(card.id), seats.first().filter(|_| seats.len() == 1))
        };
        let answer = |label: &str, agree: bool| {
            self.ask(label, if agree { Tone::Yes } else { Tone::No }, Request::Vote { card: card.id, agree })
        };
        match &card.buttons {
            CardButtons::Deal(buttons) => buttons.iter().map(deal_key).collect(),
            CardButtons::Vote { yes, no, computer } => {
                let computer = computer
                    .iter()
                    .map(|label| self.ask(&self.plain(label), Tone::Main, Request::VoteForComputer(card.id)));
                [answer(&self.plain(yes), true)]
                    .into_iter()
                    .chain(computer)
                    .chain([answer(&self.plain(no), false)])
                    .collect()
            }
            CardButtons::OpenSeat => vec![answer("Take this seat", true)],
            CardButtons::Invitation(_) => vec![answer("Take this seat", true), answer("Decline", false)],
        }
    }

    pub fn settled_card(&self, matter: &Text, outcome: &Text) -> Message {
        if self.is_bare {
            return Message::saying("-# This is settled.");
        }
        Message::of(&[format!("-# {}", self.say(matter)), self.say(outcome)])
    }
}
