//! Choosing the next post or edit, and taking note that it was made.

use jiff::{SignedDuration, Timestamp};

use super::{ChannelState, Job, Post, PostedEntries, PostedQuestion, Sending};
use crate::discord::delivery::later_edits::{Becomes, LaterEdit};
use crate::discord::layout::{Layout, Link};
use crate::discord::message::{CONTENT_LIMIT, Message, joined_length};
use crate::game::{LineKind, Seat, Seats};
use crate::master::TableHistory;
use crate::table::{Entry, Question, QuestionKind, Table, play};

/// Discord allows very few edits to messages over an hour old.
const EDITABLE_FOR: SignedDuration = SignedDuration::from_mins(55);
/// After so many server errors in a row, a post goes without its files, in case it is they that cause them.
const FAULTS_WITH_FILES: u8 = 6;

fn is_headline(entry: &Entry) -> bool {
    entry.lines.first().is_some_and(|line| line.kind == LineKind::Headline)
}

impl ChannelState {
    fn links(&self) -> Vec<Link> {
        let is_news = |question: &Question| question.asked.is_empty() && matches!(question.kind, QuestionKind::Deal(_));
        self.questions
            .iter()
            .filter(|posted| !is_news(&posted.question))
            .map(|posted| Link { message: posted.message, asked: posted.question.asked })
            .collect()
    }

    pub fn next_job(
        &mut self,
        table: &Table,
        history: &TableHistory,
        now: Timestamp,
        nonce: fn() -> String,
    ) -> Option<Job> {
        self.plain = self.plain.filter(|plain| plain.still_holds(now));
        let layout = self.plain.unwrap_or_default().layout(Layout::new(table).with_history(history));
        if self.sending.is_none() {
            let (post, pings) = if let Some(question) = self.unposted_question(table) {
                let pings = self.calls & question.asked;
                (Post::Question(question), pings)
            } else if let Some(early) = self.early_call(table) {
                (Post::EarlyCall(early), Seats::NONE)
            } else if !self.is_behind {
                return None;
            } else if let Some(edit) = self.edit(&layout, now) {
                return Some(edit);
            } else {
                self.next_post(&layout)
            };
            self.calls = self.calls - pings;
            self.aware |= pings;
            self.sending = Some(Sending {
                channel: table.place.channel,
                nonce: nonce(),
                post,
                pings,
                revision: table.journal.revision(),
                first_tried: now,
                faults: 0,
                is_bare: false,
            });
        }
        self.ends_a_wait(table);
        self.sending.as_ref().map(|sending| self.post(&layout, sending, now))
    }

    fn early_call(&mut self, table: &Table) -> Option<Seats> {
        let early = play::could_order(table, std::mem::take(&mut self.early) - table.waiting());
        (!table.roster.users(early).is_empty()).then_some(early)
    }

    /// The edit that brings the live message up to date, if one can.
    fn edit(&mut self, layout: &Layout<'_>, now: Timestamp) -> Option<Job> {
        self.calls = self.calls & layout.table.waiting();
        let is_editable = |live: &&PostedEntries| {
            now.duration_since(live.posted_at) < EDITABLE_FOR && live.channel == layout.table.place.channel
        };
        let live = self.live.as_ref().filter(is_editable).filter(|_| !self.must_move && self.calls.is_empty())?;
        let entries = [live.entries.as_slice(), &self.backlog].concat();
        let fits = layout.live_fits(&entries, &self.links()) && !self.backlog.iter().any(is_headline);
        // An edit notifies nobody, but one that allowed no mention would take the highlight off the message.
        let pings = layout.table.roster.users(layout.table.waiting());
        fits.then(|| Job::Edit { id: live.message, message: Message { pings, ..self.draw_live(layout, &entries) } })
    }

    /// A new live message, or first as much of the backlog as it has no room for.
    fn next_post(&mut self, layout: &Layout<'_>) -> (Post, Seats) {
        self.singly = self.singly.min(self.backlog.len());
        if self.singly == 0 && !self.backlog.iter().any(is_headline) && layout.live_fits(&self.backlog, &self.links()) {
            return (Post::Live(std::mem::take(&mut self.backlog)), self.calls);
        }
        let fits = |entries: &[Entry]| joined_length(&layout.log(entries)) <= CONTENT_LIMIT;
        while !fits(&self.backlog[..1]) && self.backlog[0].lines.len() > 1 {
            let half = self.backlog[0].lines.len() / 2;
            let rest = self.backlog[0].lines.split_off(half);
            self.backlog.insert(1, Entry { number: None, lines: rest, revision: self.backlog[0].revision });
        }
        let most = self.backlog.iter().position(is_headline).unwrap_or(self.backlog.len() - 1);
        let most = if self.singly > 0 { 1 } else { most };
        self.singly = self.singly.saturating_sub(1);
        let count = (2..=most).take_while(|&count| fits(&self.backlog[..count])).last().unwrap_or(1);
        (Post::Log(self.backlog.drain(..count).collect()), Seats::NONE)
    }

    fn post(&self, layout: &Layout<'_>, sending: &Sending, now: Timestamp) -> Job {
        let table = layout.table;
        let (mut message, pinged) = match &sending.post {
            Post::Log(entries) => (Message::of(&layout.log(entries)), Seats::NONE),
            Post::Live(entries) => (self.draw_live(layout, entries), sending.pings & table.waiting()),
            Post::Question(question) if sending.is_bare => {
                (Layout::new(table).nameless().bare().question(question), sending.pings & question.asked)
            }
            Post::Question(question) => (layout.question(question), sending.pings & question.asked),
            Post::EarlyCall(seats) => (
                Message::saying(format!("{}, you can leave an order for your next decision.", layout.mentions(*seats))),
                *seats,
            ),
        };
        // A message is silent for all or for none, so in mixed company those who are asleep go without a ping.
        let awake: Seats = pinged.iter().filter(|&seat| !table.roster.player(seat).profile.is_quiet(now)).collect();
        message.is_silent = awake.is_empty() && !pinged.is_empty();
        message.pings = table.roster.users(if message.is_silent { pinged } else { awake });
        if let Post::Question(question) = &sending.post {
            message.pings.extend(layout.invited(question));
        }
        let message = if sending.faults >= FAULTS_WITH_FILES { message.without_files() } else { message };
        Job::Post { message, nonce: sending.nonce.clone() }
    }

    fn draw_live(&self, layout: &Layout<'_>, entries: &[Entry]) -> Message {
        self.plain.unwrap_or_default().message(layout.live(entries, &self.links()))
    }

    /// `message` is `None` for a post that landed, but whose id could not be read. It can never be edited.
    pub fn posted(&mut self, message: Option<u64>, table: &Table) {
        let Some(Sending { channel, post, pings, revision, first_tried, .. }) = self.sending.take() else { return };
        let reminded = self.reminded & pings;
        self.reminded = self.reminded & self.calls;
        let wants_message = |&seat: &Seat| table.roster.player(seat).profile.wants_direct_messages;
        let direct: Seats = pings.iter().filter(wants_message).collect();
        if let Some(message) = message.filter(|_| !(direct | reminded).is_empty()) {
            self.later_edits.push((message, LaterEdit::new(channel, Becomes::FollowedUp { direct, reminded })));
        }
        self.is_channel_gone = false;
        let showing =
            |entries| message.map(|message| PostedEntries { channel, message, posted_at: first_tried, entries });
        match post {
            Post::EarlyCall(_) => self.must_move = true,
            Post::Log(entries) => {
                self.hand_over(&entries);
                if let Some(posted) = showing(entries) {
                    self.remember(posted);
                }
                self.must_move = true;
            }
            Post::Question(question) => {
                match message {
                    Some(message) => self.questions.push(PostedQuestion { channel, message, question }),
                    None => self.skipped_questions.push(question.id),
                }
                self.is_behind = true;
            }
            Post::Live(entries) => {
                self.has_warned &= self.plain.is_some();
                self.hand_over(&entries);
                if let Some(old) = std::mem::replace(&mut self.live, showing(entries)) {
                    self.retire(old);
                }
                self.is_behind = revision != table.journal.revision();
                self.must_move &= self.is_behind && !self.backlog.is_empty();
            }
        }
    }

    pub fn edited(&mut self) {
        if let Some(live) = &mut self.live {
            live.entries.append(&mut self.backlog);
        }
        self.is_behind = false;
    }
}
