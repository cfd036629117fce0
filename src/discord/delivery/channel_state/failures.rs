//! Going on after Discord has failed or refused: trying again, trying a plainer form, or leaving something out.

use jiff::Timestamp;

use super::{ChannelState, Post, Sending};
use crate::discord::channels::DiscordError;
use crate::discord::delivery::Next;
use crate::discord::delivery::plain::Plain;
use crate::game::{Line, Seats};
use crate::table::Entry;

const REFUSED_ENTRY: &str = "Discord would not take this entry. /game log has it.";

impl ChannelState {
    /// Decides how to go on after a job has failed.
    pub fn recover_from(&mut self, error: &DiscordError, now: Timestamp) -> Next {
        let has_picture = !matches!(&self.sending, Some(Sending { post: Post::Log(_) | Post::Question(_), .. }));
        match (error, &mut self.sending) {
            (DiscordError::Passing(_), sending) => {
                if let Some(sending) = sending {
                    sending.faults = sending.faults.saturating_add(1);
                }
                return Next::Retry;
            }
            // A post finds out what is wrong with an edit, and gets round it.
            (DiscordError::NotEditable | DiscordError::Blocked | DiscordError::Rejected(_), None) => {
                self.must_move = true;
            }
            _ if let Some(plainer) = self.plain.unwrap_or_default().after(error, has_picture, now) => {
                self.plain = Some(plainer);
                self.warn_of_refusal(error);
            }
            _ if error.is_about_the_message() => return self.leave_something_out(now),
            _ => {
                self.plain = None;
                self.is_channel_gone = *error == DiscordError::ChannelGone;
                if !self.is_channel_gone {
                    self.warning = Some(format!(
                        "Discord refused my last post here: {error}. The game is safe, and I try again whenever \
                         someone uses it."
                    ));
                }
                return Next::Stop;
            }
        }
        Next::Continue
    }

    fn warn_of_refusal(&mut self, error: &DiscordError) {
        if !std::mem::replace(&mut self.has_warned, true) {
            self.warning = Some(format!(
                "Discord refused a message of this game: {error}. I sent what it would take. /game status, \
                 /board and /game log show everything."
            ));
        }
    }

    /// No plainer form of the post has passed. This narrows down what the channel will not take, and leaves that out.
    fn leave_something_out(&mut self, now: Timestamp) -> Next {
        let Some(mut sending) = self.sending.take() else { return Next::Continue };
        let had_no_prompt = self.plain.is_some_and(Plain::has_no_prompt);
        self.plain = had_no_prompt.then(|| Plain::without_prompt(now));
        let placeholder = vec![Line::public(REFUSED_ENTRY.into())];
        match &mut sending.post {
            Post::Live(entries) if entries.is_empty() && !had_no_prompt => {
                self.plain = Some(Plain::without_prompt(now));
            }
            Post::Log(entries) if entries.len() == 1 && entries[0].lines != placeholder => {
                entries[0].lines = placeholder;
            }
            Post::Question(_) if !sending.is_bare => sending.is_bare = true,
            _ => return self.give_up(sending),
        }
        self.sending = Some(sending);
        Next::Continue
    }

    /// Its pings go with the next live message, and its entries, if it had company, each in a message of their own.
    fn give_up(&mut self, Sending { post, pings, .. }: Sending) -> Next {
        self.must_move = true;
        self.is_behind = true;
        self.calls |= pings;
        self.aware = Seats::NONE;
        match post {
            Post::Live(entries) if entries.is_empty() => return Next::Stop,
            Post::Log(entries) if entries.len() == 1 => {}
            Post::Log(entries) | Post::Live(entries) => {
                let entries = Entry::joined(entries);
                self.singly += entries.len();
                self.backlog.splice(..0, entries);
            }
            Post::Question(question) => self.skipped_questions.push(question.id),
            Post::EarlyCall(_) => {}
        }
        Next::Continue
    }
}
