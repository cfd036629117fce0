//! Delivery's picture of a channel, and what to do next to bring it up to date. Pure; its JSON is stored.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::Went;
use super::touch_up::{Becomes, TouchUp};
use crate::discord::channels::Trouble;
use crate::discord::layout::{Link, Scene};
use crate::discord::message::{CONTENT_LIMIT, Message, joined_length};
use crate::game::{Line, LineKind, Seat, Seats, Text};
use crate::store::Backdrop;
use crate::table::{Card, CardButtons, CardId, Entry, Notice, Revision, Table};

/// Discord allows very few edits to messages over an hour old.
const EDITABLE_FOR: SignedDuration = SignedDuration::from_mins(55);
/// How long plainer messages are kept to, before a full one is tried again.
const PLAIN_FOR: SignedDuration = SignedDuration::from_mins(10);
/// Someone who has moved is taken to be watching the channel for this long.
const STILL_WATCHING: SignedDuration = SignedDuration::from_secs(10);

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Wall {
    live: Option<Live>,
    cards: Vec<PostedCard>,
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
    outcomes: Vec<(CardId, Text)>,
    /// The live message no longer shows how things stand.
    is_behind: bool,
    /// It must be posted anew, not edited.
    must_move: bool,
    /// The post that has been tried and not confirmed. It may have landed, so it is tried again before all else.
    sending: Option<Sending>,
    plain: Option<Plain>,
    #[serde(skip)]
    touch_ups: Vec<(u64, TouchUp)>,
}

#[derive(Debug, Serialize, Deserialize)]
struct Live {
    channel: u64,
    message: u64,
    posted_at: Timestamp,
    entries: Vec<Entry>,
}

#[derive(Debug, Serialize, Deserialize)]
struct PostedCard {
    channel: u64,
    message: u64,
    card: Card,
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
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Post {
    /// Entries for which the live message has no room.
    Log(Vec<Entry>),
    Live(Vec<Entry>),
    Card(Card),
    /// Kept apart from the live message, whose mentions say whom the game waits for.
    EarlyCall(Seats),
}

/// What messages do without, because the channel refused them.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Plain {
    since: Timestamp,
    no_files: bool,
    no_embed: bool,
    no_names: bool,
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

impl Wall {
    pub fn take_in(&mut self, notices: Vec<Notice>, table: &Table) {
        for notice in notices {
            self.is_behind = true;
            match notice {
                Notice::Entry(entry) => self.backlog.extend(parted_at_headlines(&entry)),
                Notice::Call(seats) => self.calls |= seats,
                Notice::Reminder(seats) => {
                    (self.calls, self.reminded) = (self.calls | seats, self.reminded | seats);
                    self.must_move = true;
                }
                Notice::EarlyCall(seats) => self.early |= seats,
                Notice::Settled { card, outcome } => self.outcomes.push((card, outcome)),
                Notice::Break => self.must_move = true,
                Notice::Welcome => self.backlog.push(Scene::new(table).welcome()),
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
            self.follow_cards(&table.cards(), table.place.channel);
        }
    }

    /// The turn may pass from a player and back before the channel has shown it. To them it is still their turn.
    pub fn spare_ping_in_mid_turn(&mut self, table: &Table, lag: SignedDuration) {
        let is_for_a_vote =
            || self.unposted_card(table).is_some_and(|card| !matches!(card.buttons, CardButtons::Deal(_)));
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
    fn follow_cards(&mut self, open: &[Card], channel: u64) {
        let outcomes = std::mem::take(&mut self.outcomes);
        for mut posted in std::mem::take(&mut self.cards) {
            let mut touch_up = |becomes| self.touch_ups.push((posted.message, TouchUp::new(posted.channel, becomes)));
            if let Some(card) = open.iter().find(|card| card.id == posted.card.id && posted.channel == channel) {
                if *card != posted.card {
                    touch_up(Becomes::Card(card.clone()));
                    posted.card = card.clone();
                }
                self.cards.push(posted);
            } else {
                let told = outcomes.iter().find(|(card, _)| *card == posted.card.id);
                let outcome =
                    told.map_or_else(|| "This is no longer open here.".into(), |(_, outcome)| outcome.clone());
                touch_up(Becomes::Settled {
                    matter: posted.card.lines.into_iter().next().unwrap_or_default(),
                    outcome,
                });
            }
        }
    }

    pub fn take_touch_ups(&mut self) -> Vec<(u64, TouchUp)> {
        std::mem::take(&mut self.touch_ups)
    }

    pub fn is_up_to_date(&self, table: &Table) -> bool {
        !self.is_behind && self.sending.is_none() && self.unposted_card(table).is_none()
    }

    fn unposted_card(&self, table: &Table) -> Option<Card> {
        table.cards().into_iter().find(|card| self.cards.iter().all(|posted| posted.card.id != card.id))
    }

    fn links(&self) -> Vec<Link> {
        let is_news = |card: &Card| card.asked.is_empty() && matches!(card.buttons, CardButtons::Deal(_));
        self.cards
            .iter()
            .filter(|posted| !is_news(&posted.card))
            .map(|posted| Link { message: posted.message, asked: posted.card.asked })
            .collect()
    }

    pub fn next_job(
        &mut self,
        table: &Table,
        backdrop: &Backdrop,
        now: Timestamp,
        nonce: fn() -> String,
    ) -> Option<Job> {
        self.plain = self.plain.filter(|plain| now.duration_since(plain.since) < PLAIN_FOR);
        let scene = match self.plain {
            Some(Plain { no_names: true, .. }) => Scene::nameless(table),
            _ => Scene::new(table).against(backdrop),
        };
        if self.sending.is_none() {
            let (post, pings) = if let Some(card) = self.unposted_card(table) {
                let pings = self.calls & card.asked;
                (Post::Card(card), pings)
            } else if let Some(early) = self.early_call(table) {
                (Post::EarlyCall(early), Seats::NONE)
            } else if !self.is_behind {
                return None;
            } else if let Some(edit) = self.edit(&scene, now) {
                return Some(edit);
            } else {
                self.next_post(&scene)
            };
            self.calls = self.calls - pings;
            self.aware |= pings;
            self.sending = Some(Sending {
                channel: table.place.channel,
                nonce: nonce(),
                post,
                pings,
                revision: table.state.revision,
                first_tried: now,
            });
        }
        self.ends_a_wait(table);
        self.sending.as_ref().map(|sending| self.post(&scene, sending, now))
    }

    fn early_call(&mut self, table: &Table) -> Option<Seats> {
        let early = table.could_order(std::mem::take(&mut self.early) - table.waiting());
        (!table.users(early).is_empty()).then_some(early)
    }

    /// Where the live message is, as its channel and its id.
    pub fn live_message(&self) -> Option<(u64, u64)> {
        self.live.as_ref().map(|live| (live.channel, live.message))
    }

    /// The edit that brings the live message up to date, if one can.
    fn edit(&mut self, scene: &Scene<'_>, now: Timestamp) -> Option<Job> {
        self.calls = self.calls & scene.table.waiting();
        let is_editable = |live: &&Live| {
            now.duration_since(live.posted_at) < EDITABLE_FOR && live.channel == scene.table.place.channel
        };
        let live = self.live.as_ref().filter(is_editable).filter(|_| !self.must_move && self.calls.is_empty())?;
        let entries = [live.entries.as_slice(), &self.backlog].concat();
        let fits = scene.live_fits(&entries, &self.links()) && !self.backlog.iter().any(is_headline);
        // An edit notifies nobody, but one that allowed no mention would take the highlight off the message.
        let pings = scene.table.users(scene.table.waiting());
        fits.then(|| Job::Edit { id: live.message, message: Message { pings, ..self.draw_live(scene, &entries) } })
    }

    /// A new live message, or first as much of the backlog as it has no room for.
    fn next_post(&mut self, scene: &Scene<'_>) -> (Post, Seats) {
        if !self.backlog.iter().any(is_headline) && scene.live_fits(&self.backlog, &self.links()) {
            return (Post::Live(std::mem::take(&mut self.backlog)), self.calls);
        }
        let fits = |entries: &[Entry]| joined_length(&scene.log(entries)) <= CONTENT_LIMIT;
        while !fits(&self.backlog[..1]) && self.backlog[0].lines.len() > 1 {
            let half = self.backlog[0].lines.len() / 2;
            let rest = self.backlog[0].lines.split_off(half);
            self.backlog.insert(1, Entry { number: None, lines: rest, revision: self.backlog[0].revision });
        }
        let most = self.backlog.iter().position(is_headline).unwrap_or(self.backlog.len() - 1);
        let count = (2..=most).take_while(|&count| fits(&self.backlog[..count])).last().unwrap_or(1);
        (Post::Log(self.backlog.drain(..count).collect()), Seats::NONE)
    }

    fn post(&self, scene: &Scene<'_>, sending: &Sending, now: Timestamp) -> Job {
        let table = scene.table;
        let (mut message, pinged) = match &sending.post {
            Post::Log(entries) => (Message::of(&scene.log(entries)), Seats::NONE),
            Post::Live(entries) => (self.draw_live(scene, entries), sending.pings & table.waiting()),
            Post::Card(card) => (scene.card(card), sending.pings & card.asked),
            Post::EarlyCall(seats) => (
                Message::saying(format!("{}, you can leave an order for your next decision.", scene.mentions(*seats))),
                *seats,
            ),
        };
        // A message is silent for all or for none, so in mixed company those who are asleep go without a ping.
        let awake: Seats = pinged.iter().filter(|seat| !table.players[seat.index()].profile.is_quiet(now)).collect();
        message.is_silent = awake.is_empty() && !pinged.is_empty();
        message.pings = table.users(if message.is_silent { pinged } else { awake });
        if let Post::Card(card) = &sending.post {
            message.pings.extend(scene.invited(card));
        }
        Job::Post { message, nonce: sending.nonce.clone() }
    }

    fn draw_live(&self, scene: &Scene<'_>, entries: &[Entry]) -> Message {
        let message = scene.live(entries, &self.links());
        match self.plain {
            Some(Plain { no_embed: true, .. }) => Message { picture: None, files: Vec::new(), ..message },
            Some(Plain { no_files: true, .. }) => Message { files: Vec::new(), ..message.without_picture() },
            _ => message,
        }
    }

    pub fn posted(&mut self, message: u64, table: &Table) {
        let Some(Sending { channel, post, pings, revision, first_tried, .. }) = self.sending.take() else { return };
        let reminded = self.reminded & pings;
        self.reminded = self.reminded & self.calls;
        let wants_message = |seat: &Seat| table.players[seat.index()].profile.wants_direct_messages;
        let direct: Seats = pings.iter().filter(wants_message).collect();
        if !(direct | reminded).is_empty() {
            self.touch_ups.push((message, TouchUp::new(channel, Becomes::FollowedUp { direct, reminded })));
        }
        match post {
            Post::Log(_) | Post::EarlyCall(_) => self.must_move = true,
            Post::Card(card) => {
                self.cards.push(PostedCard { channel, message, card });
                self.is_behind = true;
            }
            Post::Live(entries) => {
                if let Some(old) = self.live.replace(Live { channel, message, posted_at: first_tried, entries }) {
                    self.touch_ups.push((old.message, TouchUp::new(old.channel, Becomes::Log(old.entries))));
                }
                self.is_behind = revision != table.state.revision;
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
    pub fn make_do(&mut self, trouble: &Trouble, now: Timestamp) -> Went {
        let plain = self.plain.unwrap_or(Plain { since: now, no_files: false, no_embed: false, no_names: false });
        match trouble {
            Trouble::Passing(_) => return Went::Wrong,
            Trouble::NotEditable if self.sending.is_none() => self.must_move = true,
            Trouble::Forbidden if !plain.no_files => self.plain = Some(Plain { no_files: true, ..plain }),
            Trouble::Forbidden if !plain.no_embed => self.plain = Some(Plain { no_embed: true, ..plain }),
            Trouble::Rejected(_) if !plain.no_names => self.plain = Some(Plain { no_names: true, ..plain }),
            Trouble::Rejected(_) => return self.give_up(),
            Trouble::Forbidden | Trouble::ChannelGone | Trouble::NotEditable => {
                self.plain = None;
                return Went::Idle;
            }
        }
        Went::On
    }

    /// Leaves out the text that the channel will never take, and waits for the next move to try the rest.
    fn give_up(&mut self) -> Went {
        self.must_move = true;
        let Some(Sending { post, pings, .. }) = self.sending.take() else { return Went::On };
        self.calls |= pings;
        self.aware = Seats::NONE;
        match post {
            Post::Log(entries) | Post::Live(entries) if !entries.is_empty() => Went::On,
            _ => Went::Idle,
        }
    }
}
