//! Delivery's picture of a channel, and what to do next to bring it up to date. Pure; its JSON is stored.

use crate::table::consent;
use crate::table::play;
use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::Next;
use super::later_edits::{Becomes, LaterEdit};
use super::plain::Plain;
use crate::discord::channels::DiscordError;
use crate::discord::layout::{Layout, Link};
use crate::discord::message::{CONTENT_LIMIT, Message, joined_length};
use crate::discord::pace::Urgency;
use crate::game::{Line, LineKind, Seat, Seats, Text, text};
use crate::master::TableHistory;
use crate::table::{Entry, Notice, Question, QuestionId, QuestionKind, Revision, Table};

/// Discord allows very few edits to messages over an hour old.
const EDITABLE_FOR: SignedDuration = SignedDuration::from_mins(55);
/// Someone who has moved is taken to be watching the channel for this long.
const STILL_WATCHING: SignedDuration = SignedDuration::from_secs(10);

/// After so many server errors in a row, a post goes without its files, in case it is they that cause them.
const FAULTS_WITH_FILES: u8 = 6;
const REFUSED_ENTRY: &str = "Discord would not take this entry. /game log has it.";

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct ChannelState {
    live: Option<Live>,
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
    /// Open cards that have no message, because the channel refused even their barest form.
    skipped_questions: Vec<QuestionId>,
    /// The step whose result has had its first lines put into the backlog.
    result_begun: Option<Revision>,
    /// The players have been told of a refusal since the last message that went in full.
    has_warned: bool,
    /// What they are to be told.
    #[serde(skip)]
    warning: Option<String>,
    #[serde(skip)]
    later_edits: Vec<(u64, LaterEdit)>,
}

#[derive(Debug, Serialize, Deserialize)]
struct Live {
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
    /// It is a card that goes without its own words.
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

fn is_headline(entry: &Entry) -> bool {
    entry.lines.first().is_some_and(|line| line.kind == LineKind::Headline)
}

/// The entry with each run of headlines as an entry of its own, which gets a message of its own.
fn parted_at_headlines(entry: &Entry) -> impl Iterator<Item = Entry> {
    let runs = entry.lines.chunk_by(|a: &Line, b| (a.kind == LineKind::Headline) == (b.kind == LineKind::Headline));
    let numbers = [entry.number].into_iter().chain(std::iter::repeat(None));
    runs.zip(numbers).map(|(lines, number)| Entry { number, lines: lines.to_vec(), revision: entry.revision })
}

impl ChannelState {
    pub fn take_in(&mut self, notices: Vec<Notice>, table: &Table) {
        for notice in notices {
            self.is_behind = true;
            match notice {
                Notice::Entry(entry) => self.backlog.extend(parted_at_headlines(&entry)),
                Notice::Call(seats) => self.calls = self.calls | seats,
                Notice::Reminder(seats) => {
                    (self.calls, self.reminded) = (self.calls | seats, self.reminded | seats);
                    self.must_move = true;
                }
                Notice::EarlyCall(seats) => self.early = self.early | seats,
                Notice::Settled { question, outcome } => self.outcomes.push((question, outcome)),
                Notice::Break => self.must_move = true,
                Notice::Welcome => self.backlog.push(Layout::new(table).welcome()),
                Notice::Rebuild => self.begin_afresh(table),
                Notice::Restored => self.follow_restore(table),
                Notice::Redraw => {}
            }
        }
        // A post that was meant for a channel which the game has left is begun afresh.
        if let Some(Sending { post: Post::Log(entries) | Post::Live(entries), .. }) =
            self.sending.take_if(|sending| sending.channel != table.place.channel)
        {
            self.backlog.splice(..0, entries);
        }
        if self.sending.is_none() {
            self.follow_questions(&consent::questions(table), table.place.channel);
        }
        let start_of_result = Layout::new(table).start_of_result();
        if start_of_result.is_empty() {
            self.result_begun = None;
        } else if self.result_begun.replace(table.timeline.head()) != Some(table.timeline.head()) {
            self.announce(start_of_result, table);
        }
    }

    fn announce(&mut self, lines: Vec<Text>, table: &Table) {
        let lines = lines.into_iter().map(Line::public).collect();
        self.backlog.push(Entry { number: None, lines, revision: table.journal.revision() });
    }

    /// Owes a new live message, and a ping to whoever must act.
    fn begin_afresh(&mut self, table: &Table) {
        self.must_move = true;
        self.calls = self.calls | (table.waiting() - table.roster.computers());
    }

    /// The cards may have been settled in the history that is lost, so they are posted again.
    fn follow_restore(&mut self, table: &Table) {
        self.begin_afresh(table);
        self.follow_questions(&[], table.place.channel);
        let stands = match table.started() {
            Ok(game) => text!("This game stands at #{}, in {}.", table.journal.last_number(), game.stage()),
            Err(_) => "This lobby stands as below.".into(),
        };
        let news = text!("⚠ The bot's database was restored from a backup. {stands}");
        self.announce(vec![news, "Anything later is lost, and its buttons no longer work.".into()], table);
    }

    /// The turn may pass from a player and back before the channel has shown it. To them it is still their turn.
    pub fn spare_ping_in_mid_turn(&mut self, table: &Table, lag: SignedDuration) {
        let is_for_a_vote =
            || self.unposted_question(table).is_some_and(|question| !matches!(question.kind, QuestionKind::Deal(_)));
        if self.aware.len() == 1 && lag < STILL_WATCHING && !self.must_move && !is_for_a_vote() {
            self.calls = self.calls - self.aware;
        }
    }

    /// Takes note that the channel is about to show whom the table waits for. If someone's wait ends by that, it
    /// must be stored first: they are owed a ping the next time, even if the bot dies before it hears back.
    pub fn ends_a_wait(&mut self, table: &Table) -> bool {
        let before = self.aware;
        self.aware = before & table.waiting();
        self.aware != before
    }

    /// Owes an edit to each card that has ended or changed.
    fn follow_questions(&mut self, open: &[Question], channel: u64) {
        let outcomes = std::mem::take(&mut self.outcomes);
        self.skipped_questions.retain(|&skipped| open.iter().any(|question| question.id == skipped));
        for mut posted in std::mem::take(&mut self.questions) {
            let mut later_edit =
                |becomes| self.later_edits.push((posted.message, LaterEdit::new(posted.channel, becomes)));
            if let Some(question) =
                open.iter().find(|question| question.id == posted.question.id && posted.channel == channel)
            {
                if *question != posted.question {
                    later_edit(Becomes::Question(question.clone()));
                    posted.question = question.clone();
                }
                self.questions.push(posted);
            } else {
                let told = outcomes.iter().find(|(question, _)| *question == posted.question.id);
                let outcome =
                    told.map_or_else(|| "This is no longer open here.".into(), |(_, outcome)| outcome.clone());
                later_edit(Becomes::Settled {
                    matter: posted.question.lines.into_iter().next().unwrap_or_default(),
                    outcome,
                });
            }
        }
    }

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
            self.aware = self.aware | pings;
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

    /// Where the live message is, as its channel and its id.
    pub fn live_message(&self) -> Option<(u64, u64)> {
        self.live.as_ref().map(|live| (live.channel, live.message))
    }

    /// The edit that brings the live message up to date, if one can.
    fn edit(&mut self, layout: &Layout<'_>, now: Timestamp) -> Option<Job> {
        self.calls = self.calls & layout.table.waiting();
        let is_editable = |live: &&Live| {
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
        match post {
            Post::Log(_) | Post::EarlyCall(_) => self.must_move = true,
            Post::Question(question) => {
                match message {
                    Some(message) => self.questions.push(PostedQuestion { channel, message, question }),
                    None => self.skipped_questions.push(question.id),
                }
                self.is_behind = true;
            }
            Post::Live(entries) => {
                self.has_warned &= self.plain.is_some();
                let live = message.map(|message| Live { channel, message, posted_at: first_tried, entries });
                if let Some(old) = std::mem::replace(&mut self.live, live) {
                    self.later_edits.push((old.message, LaterEdit::new(old.channel, Becomes::Log(old.entries))));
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

    /// Decides how to go on after a job has failed.
    pub fn recover_from(&mut self, error: &DiscordError, now: Timestamp) -> Next {
        let has_picture = !matches!(&self.sending, Some(Sending { post: Post::Log(_) | Post::Question(_), .. }));
        match (error, &mut self.sending) {
            (DiscordError::Passing(_), sending) => {
                sending.iter_mut().for_each(|sending| sending.faults = sending.faults.saturating_add(1));
                return Next::Retry;
            }
            // A post finds out what is wrong with an edit, and gets round it.
            (DiscordError::NotEditable | DiscordError::Blocked | DiscordError::Rejected(_), None) => {
                self.must_move = true
            }
            _ if let Some(plainer) = self.plain.unwrap_or_default().after(error, has_picture, now) => {
                self.plain = Some(plainer);
                self.warn_of_refusal(error);
            }
            _ if error.is_about_the_message() => return self.leave_something_out(now),
            _ => {
                self.plain = None;
                if *error != DiscordError::ChannelGone {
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
                self.plain = Some(Plain::without_prompt(now))
            }
            Post::Log(entries) if entries.len() == 1 && entries[0].lines != placeholder => {
                entries[0].lines = placeholder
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
        self.calls = self.calls | pings;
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
