//! A deal, a vote or an open seat as a message of its own.

use super::Layout;
use crate::discord::message::{Button, Message};
use crate::game::{self, Seats, Text, Tone};
use crate::table::{Question, QuestionKind, Request, Stamp, UserId};

const REFUSED_QUESTION: &str = "An answer is wanted, but Discord would not take the question. `/game status` shows it.";

impl Layout<'_> {
    pub fn question(&self, question: &Question) -> Message {
        let lines = if self.is_bare { vec![REFUSED_QUESTION.to_owned()] } else { self.say_all(&question.lines) };
        let mentions = match self.invited(question) {
            Some(user) => format!("<@{}>", user.0),
            None => self.mentions(question.asked),
        };
        let message = Message::of(&lines).followed_by(&mentions);
        // A mention in a box notifies nobody.
        let message = if message.overflow.is_empty() { message } else { Message::of(&lines).preceded_by(&mentions) };
        message.with_buttons(&self.question_buttons(question))
    }

    pub fn invited(&self, question: &Question) -> Option<UserId> {
        let QuestionKind::Invitation(seat) = question.kind else { return None };
        self.table.roster.invited(seat).map(|person| person.id)
    }

    pub fn question_buttons(&self, question: &Question) -> Vec<Button> {
        let deal_button = |(seats, button): &(Seats, game::Button)| {
            self.choice_button(
                &button.clone().into(),
                Stamp::Question(question.id),
                seats.first().filter(|_| seats.len() == 1),
            )
        };
        let answer = |label: &str, agree: bool| {
            self.ask(label, if agree { Tone::Yes } else { Tone::No }, Request::Vote { question: question.id, agree })
        };
        match &question.kind {
            QuestionKind::Deal(buttons) => buttons.iter().map(deal_button).collect(),
            QuestionKind::Vote { yes, no, computer } => {
                let computer = computer
                    .iter()
                    .map(|label| self.ask(&self.plain(label), Tone::Main, Request::VoteForComputer(question.id)));
                [answer(&self.plain(yes), true)]
                    .into_iter()
                    .chain(computer)
                    .chain([answer(&self.plain(no), false)])
                    .collect()
            }
            QuestionKind::OpenSeat => vec![answer("Take this seat", true)],
            QuestionKind::Invitation(_) => vec![answer("Take this seat", true), answer("Decline", false)],
        }
    }

    pub fn settled_question(&self, matter: &Text, outcome: &Text) -> Message {
        if self.is_bare {
            return Message::saying("-# This is settled.");
        }
        Message::of(&[format!("-# {}", self.say(matter)), self.say(outcome)])
    }
}
