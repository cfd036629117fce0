//! A deal or a vote as a message of its own.

use super::Scene;
use crate::discord::message::{Key, Message};
use crate::game::{Button, Seat, Text, Tone};
use crate::table::{Card, CardButtons, Request, Stamp};

impl Scene<'_> {
    pub fn card(&self, card: &Card) -> Message {
        let mut lines = self.say_all(&card.lines);
        lines.push(self.mentions(card.asked));
        Message::of(&lines).with_keys(&self.card_keys(card))
    }

    pub fn card_keys(&self, card: &Card) -> Vec<Key> {
        let deal_key = |(seat, button): &(Seat, Button)| {
            self.choice_key(&button.clone().into(), Stamp::Card(card.id), Some(*seat))
        };
        match &card.buttons {
            CardButtons::Deal(buttons) => buttons.iter().map(deal_key).collect(),
            CardButtons::Vote => vec![
                self.ask("Agree", Tone::Yes, Request::Vote { card: card.id, agree: true }),
                self.ask("Refuse", Tone::No, Request::Vote { card: card.id, agree: false }),
            ],
        }
    }

    pub fn settled_card(&self, matter: &Text, outcome: &Text) -> Message {
        Message::of(&[format!("-# {}", self.say(matter)), self.say(outcome)])
    }
}
