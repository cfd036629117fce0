//! People in one channel, with a bot whose clock and delivery the test drives.

use std::collections::HashMap;
use std::path::Path;
use std::sync::{Arc, Mutex};

use jiff::{SignedDuration, Timestamp};
use tempfile::TempDir;

use super::fake::{Fake, check_limits};
use crate::discord::access::Access;
use crate::discord::control::{Look, Style};
use crate::discord::delivery::{Delivery, Next};
use crate::discord::handler::{Caller, ChannelKind, Handler, Input, Lacks, Reply};
use crate::discord::message::{Button, Message, Row};
use crate::discord::pace::Paced;
use crate::game::{Seat, Tone};
use crate::master::{Catalogue, Limits, Master};
use crate::profile::{Absence, Alerts};
use crate::store::Store;
use crate::table::{Actor, AdminAction, Gesture, Person, Place, Press, Request, Spot, Stamp, Table, UserId};

pub const TITLE: &str = "rolling-stock-stars";
/// The offering for three is KME, BSE and MHE.
pub const DECK: &str = "deck:KME,BSE,MHE,AKE,OL,SX,DSB,NS";

pub struct Club {
    pub fake: Arc<Fake>,
    pub handler: Handler,
    pub place: Place,
    pub channel_kind: ChannelKind,
    pub lacks: Lacks,
    pub roles: HashMap<String, Vec<u64>>,
    pub delivery: Delivery,
    /// Whether leagues do their jobs after each command.
    pub runs_leagues: bool,
    folder: TempDir,
    time: Arc<Mutex<Timestamp>>,
    /// Each one's place here, from 1, is their id. "Admin" has Manage Server.
    people: Vec<String>,
    /// Each person's latest private message, and its id.
    private: HashMap<String, (u64, Message)>,
    replies: u64,
}

/// The clock stands still, so all of a test's presses come in one second.
pub fn unhurried() -> Limits {
    Limits { presses_per_second: u32::MAX, ..Limits::default() }
}

async fn boot(folder: &Path, time: &Arc<Mutex<Timestamp>>, fake: &Arc<Fake>, limits: Limits) -> (Handler, Delivery) {
    let store = Store::open(&folder.join("boardroom.sqlite")).await.unwrap();
    let time = Arc::clone(time);
    let clock = Arc::new(move || *time.lock().unwrap());
    let master = Arc::new(Master::new(store, Catalogue::load(Some(folder)).unwrap(), clock, limits));
    master.note_start().await.unwrap();
    master.end_outage().await.unwrap();
    let channels = Paced::new(fake.clone(), u32::MAX);
    let handler = Handler { master: Arc::clone(&master), channels: channels.clone(), access: Access::default() };
    (handler, Delivery::new(master, channels))
}

/// The labels of a message's buttons and menu options, each with its id.
pub fn controls(message: &Message) -> Vec<(String, String)> {
    let of_row = |row: &Row| match row {
        Row::Buttons(buttons) => {
            buttons.iter().map(|button| (button.label.clone(), button.control.to_string())).collect::<Vec<_>>()
        }
        Row::Menu { options, .. } => options.iter().map(|one| (one.label.clone(), one.control.to_string())).collect(),
    };
    message.rows.iter().flat_map(of_row).collect()
}

pub fn labels(message: &Message) -> Vec<String> {
    controls(message).into_iter().map(|(label, _)| label).collect()
}

pub fn id_of(message: &Message, label: &str) -> Option<String> {
    controls(message).into_iter().find(|(shown, _)| shown.starts_with(label)).map(|(_, id)| id)
}

#[track_caller]
pub fn assert_says(message: &Message, words: &str) {
    assert!(message.content.contains(words), "{words:?} is not in:\n{}", message.content);
}

impl Club {
    pub async fn new() -> Self {
        Self::with_folder(tempfile::tempdir().unwrap()).await
    }

    pub async fn with_folder(folder: TempDir) -> Self {
        let time = Arc::new(Mutex::new("2030-01-07T12:00:00Z".parse().unwrap()));
        let fake = Arc::default();
        let (handler, delivery) = boot(folder.path(), &time, &fake, unhurried()).await;
        let people = ["Ana", "Bo", "Cy", "Di", "Admin"].map(str::to_owned).to_vec();
        let place = Place { server: 1, channel: 2 };
        let lacks = Lacks::default();
        Self {
            fake,
            handler,
            place,
            channel_kind: ChannelKind::Text,
            lacks,
            roles: HashMap::new(),
            delivery,
            runs_leagues: false,
            folder,
            time,
            people,
            private: HashMap::new(),
            replies: 0,
        }
    }

    /// Ana, Bo and Cy in that order, at the start of a game with [`DECK`].
    pub async fn playing() -> Self {
        Self::playing_with("").await
    }

    pub async fn playing_with(options: &str) -> Self {
        let mut club = Self::new().await;
        club.start(TITLE, &["Ana", "Bo", "Cy"], &format!("{DECK} {options}")).await;
        club
    }

    /// Turn 2's Acquisition. Ana's DA has $16 and MHE; Bo has KME and Cy has BSE.
    pub async fn dealing() -> Self {
        let mut club = Self::playing().await;
        club.play_all(
            "Ana auction MHE 8, Bo pass, Cy pass, Bo auction KME 5, Cy pass, Ana pass, Cy auction BSE 2, Ana pass, \
             Bo pass, Ana ipo DA MHE 12, Bo pass, Cy pass, Cy pass, Bo pass, Ana pass",
        )
        .await;
        club
    }

    pub async fn start(&mut self, title: &str, players: &[&str], options: &str) {
        self.open(players[0], title, &format!("seating:joined {options}")).await;
        for player in &players[1..] {
            self.ask(player, Request::Join).await;
        }
        self.ask(players[0], Request::Start).await;
    }

    /// As after `kill -9`: nothing but the database and the channel is left.
    pub async fn restart(&mut self) {
        self.restart_with(unhurried()).await;
    }

    pub async fn restart_with(&mut self, limits: Limits) {
        (self.handler, self.delivery) = boot(self.folder.path(), &self.time, &self.fake, limits).await;
    }

    /// Lets the computers move in each game that the database says they should.
    pub async fn let_computers_move(&self) {
        for game in self.handler.master.store().games_thinking().await.unwrap() {
            self.handler.master.run_computers(game).await.unwrap();
        }
        self.deliver().await;
    }

    /// Runs SQL behind the bot's back, and returns its first value.
    pub async fn sql(&self, sql: &str) -> i64 {
        self.handler.master.store().tamper(sql).await.unwrap().unwrap_or_default()
    }

    /// A game for two that Ana opens and the other wins, since Ana pays $1 too much and both then agree to stop.
    pub async fn lose_to(&mut self, winner: &str) {
        self.start(TITLE, &["Ana", winner], "").await;
        let table = self.table().await;
        let auction = table.started().unwrap().legal(Seat::from_index(0)).remove(0);
        self.play_all(&format!("Ana {}, {winner} pass", auction.with(auction.amounts.as_ref().unwrap().start() + 1)))
            .await;
        self.ask("Ana", Request::ProposeEnd).await;
        self.click(winner, "Agree").await;
        self.pass_time("1s");
    }

    pub async fn leaderboard(&mut self, title: Option<&str>) -> String {
        let caller = self.caller("Di");
        let reply = self.handler.leaderboard(&caller, title, "").await;
        self.receive("Di", reply).await.content
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub fn pass_time(&self, duration: &str) {
        *self.time.lock().unwrap() += duration.parse::<SignedDuration>().unwrap();
    }

    /// Lets time pass with the bot running, which wakes for each clock as it falls due.
    pub async fn live_through(&self, duration: &str) {
        let master = &self.handler.master;
        let end = master.now() + duration.parse::<SignedDuration>().unwrap();
        while master.now() < end {
            *self.time.lock().unwrap() = master.run_clocks().await.unwrap().map_or(end, |due| due.min(end));
            master.run_clocks().await.unwrap();
            master.beat().await.unwrap();
            self.deliver().await;
        }
    }

    pub fn id(&mut self, name: &str) -> UserId {
        if !self.people.iter().any(|known| known == name) {
            self.people.push(name.to_owned());
        }
        UserId(1 + self.people.iter().position(|known| known == name).unwrap() as u64)
    }

    pub fn rename(&mut self, old: &str, new: &str) {
        new.clone_into(self.people.iter_mut().find(|known| *known == old).unwrap());
    }

    pub fn caller(&mut self, name: &str) -> Caller {
        let actor = Actor::new(Person::new(self.id(name), name), name == "Admin");
        let has_manage_server = actor.is_admin;
        let Self { place, channel_kind, .. } = *self;
        let lacks = self.lacks.clone();
        let roles = self.roles.get(name).cloned().unwrap_or_default();
        Caller { place, actor, roles, has_manage_server, channel_kind, page: 0, is_command: false, panel: None, lacks }
    }

    pub async fn table(&self) -> Table {
        self.handler.master.table_at(self.place).await.unwrap().unwrap()
    }

    /// Sends what is owed, until there is no more or a request goes wrong.
    pub async fn deliver(&self) {
        if self.runs_leagues {
            self.run_leagues().await;
        }
        for game in self.handler.master.store().games_owed().await.unwrap() {
            while self.delivery.post_next(game).await.unwrap() == Next::Continue {}
            while self.delivery.make_later_edit(game).await.unwrap() == Next::Continue {}
        }
    }

    pub async fn run_leagues(&self) {
        for league in self.handler.master.leagues_to_look_at().await.unwrap() {
            while self.delivery.work_on_league(league).await.unwrap() == Next::Continue {}
        }
    }

    /// Takes a reply as its receiver sees it; a modal shows as its placeholder, with one control.
    pub async fn receive(&mut self, name: &str, reply: anyhow::Result<Reply>) -> Message {
        let message = match reply.unwrap() {
            Reply::Message(message) | Reply::Receipt(message) => message,
            Reply::Modal(modal) => {
                assert!(modal.title.chars().count() <= 45 && (1..=45).contains(&modal.label.chars().count()));
                let button = Button { control: modal.control, label: "Submit".into(), tone: Tone::Main };
                Message::saying(modal.placeholder).with_buttons(&[button])
            }
        };
        check_limits(&message);
        self.replies += 1;
        self.private.insert(name.to_owned(), (self.replies, message.clone()));
        self.deliver().await;
        message
    }

    pub async fn open(&mut self, name: &str, title: &str, options: &str) -> Message {
        let caller = self.caller(name);
        let reply = self.handler.guard(&caller, Box::pin(self.handler.open(&caller, title, options))).await;
        self.receive(name, reply).await
    }

    pub async fn ask(&mut self, name: &str, request: Request) -> Message {
        let caller = self.caller(name);
        let reply = self.handler.guard(&caller, Box::pin(self.handler.ask(&caller, request))).await;
        self.receive(name, reply).await
    }

    pub async fn look(&mut self, name: &str, look: Look) -> Message {
        let caller = self.caller(name);
        let reply = self.handler.guard(&caller, Box::pin(self.handler.look(&caller, &look))).await;
        self.receive(name, reply).await
    }

    /// `/sandbox`
    pub async fn sandbox(&mut self, name: &str, at: Option<&str>, moves: Option<&str>) -> Message {
        let caller = self.caller(name);
        let opened = self.handler.sandbox(&caller, at.map(str::to_owned), moves.map(str::to_owned));
        let reply = self.handler.guard(&caller, Box::pin(opened)).await;
        self.receive(name, reply).await
    }

    /// `/board at:`
    pub async fn board_at(&mut self, name: &str, at: &str) -> Message {
        self.look(name, Look::Past(Spot::Named(at.to_owned()), Style::Picture(0))).await
    }

    pub async fn gesture(&mut self, name: &str, gesture: Gesture) -> Message {
        self.ask(name, Request::Press(Press { stamp: Stamp::Typed, seat: None, gesture })).await
    }

    /// `/move`
    pub async fn type_move(&mut self, name: &str, notation: &str) -> Message {
        self.gesture(name, Gesture::typed(notation)).await
    }

    /// Plays moves such as "Ana pass, Bo bid 6" without being asked to confirm. Each must be legal.
    pub async fn play_all(&mut self, moves: &str) {
        for one in moves.split(',') {
            let (name, notation) = one.trim().split_once(' ').unwrap();
            let reply = self.gesture(name, Gesture::Confirm(vec![notation.to_owned()])).await;
            assert!(reply.content.starts_with('#'), "{one}: {}", reply.content);
        }
    }

    pub async fn away(&mut self, name: &str, duration: Option<&str>) -> Message {
        let caller = self.caller(name);
        let absence = Absence { until: None, duration: duration.map(str::to_owned) };
        let reply = self.handler.away(&caller, &absence).await;
        self.receive(name, reply).await
    }

    pub async fn notify(&mut self, name: &str, alerts: Alerts) -> Message {
        let caller = self.caller(name);
        let reply = self.handler.notify(&caller, &alerts).await;
        self.receive(name, reply).await
    }

    pub async fn moves(&self) -> u32 {
        self.table().await.journal.last_number()
    }

    /// An `/admin` command, without its confirmation.
    pub async fn admin(&mut self, action: AdminAction) -> Message {
        self.ask("Admin", Request::Admin { action, confirmed: None }).await
    }

    pub async fn press(&mut self, name: &str, id: &str, input: Input, panel: Option<u64>) -> Message {
        let caller = Caller { panel, ..self.caller(name) };
        let reply = self.handler.guard(&caller, Box::pin(self.handler.press(&caller, id, input))).await;
        self.receive(name, reply).await
    }

    /// Presses the button with this label on the newest public message that has one.
    pub async fn click(&mut self, name: &str, label: &str) -> Message {
        let id = self.channel().iter().rev().find_map(|message| id_of(message, label));
        let id = id.unwrap_or_else(|| panic!("no button {label:?} under:\n{}", self.text()));
        self.press(name, &id, Input::None, None).await
    }

    /// Presses a button of the person's latest private message.
    pub async fn tap(&mut self, name: &str, label: &str) -> Message {
        let (panel, message) = self.private[name].clone();
        let id = id_of(&message, label).unwrap_or_else(|| panic!("no {label:?} among {:?}", labels(&message)));
        self.press(name, &id, Input::None, Some(panel)).await
    }

    pub async fn submit(&mut self, name: &str, typed: &str) -> Message {
        let id = id_of(&self.private[name].1, "Submit").unwrap();
        self.press(name, &id, Input::Typed(typed.to_owned()), None).await
    }

    pub fn channel(&self) -> Vec<Message> {
        let posts = self.fake.world().posts.clone();
        posts.into_iter().filter(|post| post.channel == self.place.channel).map(|post| post.message).collect()
    }

    pub fn last(&self) -> Message {
        self.channel().pop().unwrap()
    }

    /// The content of the whole channel.
    pub fn text(&self) -> String {
        self.channel().into_iter().map(|message| message.content).collect::<Vec<_>>().join("\n")
    }

    /// Who has been pinged since this was last asked.
    pub fn pinged(&self) -> Vec<String> {
        let pings = std::mem::take(&mut self.fake.world().pings);
        pings.iter().map(|user| self.people[usize::try_from(user.0).unwrap() - 1].clone()).collect()
    }
}
