//! What delivery knows of a channel, and what it still owes there. It is pure, and its JSON is stored.
//!
//! `notices` takes in what has happened, `jobs` chooses the next post or edit, and `failures` says how to go on when
//! Discord does not take one.

mod failures;
mod jobs;
mod notices;
mod shown_entries;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::later_edits::LaterEdit;
use super::plain::Plain;
use crate::discord::message::Message;
use crate::discord::pace::Urgency;
use crate::game::{Seats, Text};
use crate::table::{Entry, Question, QuestionId, Revision, Table, consent};

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
#[expect(clippy::struct_excessive_bools, reason = "each can be so or not, whatever the others are")]
pub struct ChannelState {
    live: Option<PostedEntries>,
    /// The latest messages that show only entries, oldest first.
    earlier_messages: Vec<PostedEntries>,
    #[serde(rename = "cards")]
    questions: Vec<PostedQuestion>,
    /// Entries that no message shows yet.
    backlog: Vec<Entry>,
    /// Pings that no message carries yet.
    calls: Seats,
    /// Those of them who are being reminded.
    reminded: Seats,
    /// Those who are to be told that they could leave an order.
    early: Seats,
    /// Those who were pinged, and whom the channel has shown as waited for ever since.
    aware: Seats,
    outcomes: Vec<(QuestionId, Text)>,
    /// The live message no longer shows how things stand.
    is_behind: bool,
    /// It must be posted anew, not edited.
    must_move: bool,
    /// The post that has been tried and not confirmed. It may have landed, so it is tried again before all else.
    sending: Option<Sending>,
    plain: Option<Plain>,
    /// So many entries at the front of the backlog were refused together, and go one to a message.
    singly: usize,
    /// Open questions that have no message, because the channel refused even their barest form.
    skipped_questions: Vec<QuestionId>,
    /// The step whose result has had its first lines put into the backlog.
    result_begun: Option<Revision>,
    /// The players have been told of a refusal since the last message that went in full.
    has_warned: bool,
    /// Discord has said that the channel no longer exists.
    is_channel_gone: bool,
    /// What they are to be told.
    #[serde(skip)]
    warning: Option<String>,
    #[serde(skip)]
    later_edits: Vec<(u64, LaterEdit)>,
}

#[derive(Debug, Serialize, Deserialize)]
struct PostedEntries {
    channel: u64,
    message: u64,
    posted_at: Timestamp,
    entries: Vec<Entry>,
}

#[derive(Debug, Serialize, Deserialize)]
struct PostedQuestion {
    channel: u64,
    message: u64,
    #[serde(rename = "card")]
    question: Question,
}

#[derive(Debug, Serialize, Deserialize)]
struct Sending {
    channel: u64,
    nonce: String,
    post: Post,
    pings: Seats,
    /// The table's revision at the first try, which is what a post that landed then shows.
    revision: Revision,
    first_tried: Timestamp,
    /// The server errors that it has met.
    #[serde(default)]
    faults: u8,
    /// It is a question that goes without its own words.
    #[serde(default)]
    is_bare: bool,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Post {
    /// Entries for which the live message has no room.
    Log(Vec<Entry>),
    Live(Vec<Entry>),
    #[serde(rename = "card")]
    Question(Question),
    /// Kept apart from the live message, whose mentions say whom the game waits for.
    EarlyCall(Seats),
}

pub enum Job {
    Post { message: Message, nonce: String },
    Edit { id: u64, message: Message },
}

impl ChannelState {
    pub fn take_later_edits(&mut self) -> Vec<(u64, LaterEdit)> {
        std::mem::take(&mut self.later_edits)
    }

    pub fn take_warning(&mut self) -> Option<String> {
        self.warning.take()
    }

    pub fn urgency(&self, table: &Table) -> Urgency {
        let owed = self.calls | self.sending.as_ref().map_or(Seats::NONE, |sending| sending.pings);
        if table.roster.users(owed).is_empty() { Urgency::Update } else { Urgency::Ping }
    }

    pub fn is_up_to_date(&self, table: &Table) -> bool {
        !self.is_behind && self.sending.is_none() && self.unposted_question(table).is_none()
    }

    fn unposted_question(&self, table: &Table) -> Option<Question> {
        let is_posted = |question: &Question| self.questions.iter().any(|posted| posted.question.id == question.id);
        consent::questions(table)
            .into_iter()
            .find(|question| !is_posted(question) && !self.skipped_questions.contains(&question.id))
    }

    pub fn is_channel_gone(&self) -> bool {
        self.is_channel_gone
    }

    /// Where the live message is, as its channel and its id.
    pub fn live_message(&self) -> Option<(u64, u64)> {
        self.live.as_ref().map(|live| (live.channel, live.message))
    }
}
