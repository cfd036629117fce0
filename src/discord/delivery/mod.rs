//! Brings each channel up to date with its game, whatever fails on the way.
//!
//! A game has two lanes. One posts and edits the live message and posts cards, in order. The other touches up
//! earlier messages, so that Discord's slowness with old ones never holds up a ping.

mod plain;
mod touch_up;
mod wall;

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use futures_util::FutureExt;
use rand::RngExt;
use sha2::{Digest, Sha256};
use tokio::time::{sleep, timeout};

pub use self::touch_up::TouchUp;
use self::wall::Job;
pub use self::wall::Wall;
use super::channels::Trouble;
use super::message::Message;
use super::pace::{Paced, Urgency};
use crate::master::{Lanes, Master, Wake};
use crate::store::{Owed, Progress};
use crate::table::{GameId, Notice, Refusal, Status};

/// An edit that takes longer is stuck behind a rate limit, and a new post takes its place.
const EDIT_PATIENCE: Duration = Duration::from_secs(6);
const FIRST_PAUSE: Duration = Duration::from_millis(200);
const LONGEST_PAUSE: Duration = Duration::from_secs(15);

#[derive(Clone)]
pub struct Delivery {
    master: Arc<Master>,
    channels: Paced,
    posts: Lanes,
    touch_ups: Lanes,
    searches: Lanes,
}

/// How one turn of a lane went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Went {
    /// There may be more to do.
    On,
    /// There is nothing to do, or nothing that can be done until someone next acts.
    Idle,
    /// The same should be tried again after a pause.
    Wrong,
}

impl Delivery {
    pub fn new(master: Arc<Master>, channels: Paced) -> Self {
        Self { master, channels, posts: Lanes::default(), touch_ups: Lanes::default(), searches: Lanes::default() }
    }

    /// Sends what was owed when the bot last stopped, and from then on whatever comes to be owed.
    pub async fn start(self) -> Result<()> {
        let mut changed = self.master.listen();
        for game in self.master.store().games_owed().await? {
            self.wake_posts(game);
            self.wake_touch_ups(game);
        }
        tokio::spawn(async move {
            while let Some((game, why)) = changed.recv().await {
                self.wake_posts(game);
                match why {
                    Wake::Owed => {}
                    Wake::Called => self.channels.hurry(game),
                    Wake::Sought => self.wake_searches(game),
                }
            }
        });
        Ok(())
    }

    fn wake_posts(&self, game: GameId) {
        self.wake(&self.posts, game, move |delivery| async move { delivery.post_and_hand_over(game).await });
    }

    fn wake_touch_ups(&self, game: GameId) {
        self.wake(&self.touch_ups, game, move |delivery| async move { delivery.touch_up_next(game).await });
    }

    fn wake_searches(&self, game: GameId) {
        self.wake(&self.searches, game, move |delivery| async move { delivery.find_live_message(game).await });
    }

    fn wake<F>(&self, lanes: &Lanes, game: GameId, turn: impl Fn(Self) -> F + Copy + Send + Sync + 'static)
    where
        F: Future<Output = Result<Went>> + Send,
    {
        let delivery = self.clone();
        lanes.wake(game, move || {
            let delivery = delivery.clone();
            async move { persist(game, || turn(delivery.clone())).await }
        });
    }

    /// Owes the channel a new live message if someone has deleted the last.
    pub async fn find_live_message(&self, game: GameId) -> Result<Went> {
        let store = self.master.store();
        let live = || async { anyhow::Ok(store.wall::<Wall>(game).await?.and_then(|wall| wall.live_message())) };
        if let Some((channel, id)) = live().await?
            && self.channels.request(Urgency::Update, None, |discord| discord.find(channel, id)).await
                == Err(Trouble::NotEditable)
            && live().await? == Some((channel, id))
        {
            store.owe(game, &Notice::Break, self.master.now()).await?;
            self.master.wake(game, Wake::Owed);
        }
        Ok(Went::Idle)
    }

    async fn post_and_hand_over(&self, game: GameId) -> Result<Went> {
        let went = self.post_next(game).await;
        self.wake_touch_ups(game);
        went
    }

    /// Makes the next post or edit that the channel is owed, or halts a game that cannot be shown.
    pub async fn post_next(&self, game: GameId) -> Result<Went> {
        let attempt = || AssertUnwindSafe(self.update_channel(game)).catch_unwind();
        let mut attempted = attempt().await;
        if attempted.is_err() {
            // The cause may be in delivery's own rows, which can be rebuilt, and not in the game.
            self.master.store().rebuild_delivery(game, self.master.now()).await?;
            attempted = attempt().await;
        }
        match attempted {
            Ok(Err(error)) if self.master.halt_if_unreadable(&error).await? => {}
            Ok(went) => return went,
            Err(_) => self.master.halt(game, "showing it panicked").await?,
        }
        self.tell_of_halt(game).await
    }

    /// It asks nothing of the game itself.
    async fn tell_of_halt(&self, game: GameId) -> Result<Went> {
        let store = self.master.store();
        let Some((channel, revision)) = store.untold_halt(game).await? else { return Ok(Went::Idle) };
        let news = Message::saying(format!("⚠ {} The bot's log names it as game {game}.", Refusal::Halted));
        let nonce = nonce_for(&format!("halt {game} {revision}"));
        match self.channels.request(Urgency::Update, None, |discord| discord.post(channel, &news, &nonce)).await {
            Ok(_) | Err(Trouble::Unreadable(_)) => store.told_of_halt(game).await.map(|()| Went::Idle),
            Err(Trouble::Passing(_)) => Ok(Went::Wrong),
            Err(_) => Ok(Went::Idle),
        }
    }

    /// Works from the newest position.
    async fn update_channel(&self, game: GameId) -> Result<Went> {
        let Some(Owed { table, mut wall, notices, since, taken }) = self.master.store().owed::<Wall>(game).await?
        else {
            return Ok(Went::Idle);
        };
        if table.is_halted {
            return self.tell_of_halt(game).await;
        }
        let (now, channel) = (self.master.now(), table.place.channel);
        let note = async |wall: &mut Wall, is_done: bool| {
            let touch_ups = wall.take_touch_ups();
            let warning = wall.take_warning();
            let progress =
                Progress::<Wall, TouchUp> { wall, taken, is_done, touch_ups: &touch_ups, warning: warning.as_deref() };
            self.master.store().note(game, progress).await
        };
        let mut backdrop = self.master.store().backdrop(&table).await?;
        if table.state.status == Status::Over {
            backdrop.moments = self.master.store().moments(&table).await?;
        }
        wall.take_in(notices, &table);
        wall.spare_ping_in_mid_turn(&table, now.duration_since(since));
        let result = match wall.next_job(&table, &backdrop, now, new_nonce) {
            None => Ok(()),
            Some(Job::Post { message, nonce }) => {
                // The nonce is on disk before it is used, so that a restart cannot post the same twice.
                note(&mut wall, false).await?;
                let urgency = wall.urgency(&table);
                let posted =
                    self.channels.request(urgency, Some(game), |discord| discord.post(channel, &message, &nonce));
                match posted.await {
                    Err(unreadable @ Trouble::Unreadable(_)) => {
                        tracing::warn!(%game, "a post has landed, but {unreadable}");
                        Ok(None)
                    }
                    posted => posted.map(Some),
                }
                .map(|id| wall.posted(id, &table))
            }
            Some(Job::Edit { id, message }) => {
                if wall.ends_a_wait(&table) {
                    note(&mut wall, false).await?;
                }
                let edited = self.channels.request(Urgency::Update, Some(game), |discord| {
                    timeout(EDIT_PATIENCE, discord.edit(channel, id, &message))
                });
                edited.await.unwrap_or(Err(Trouble::NotEditable)).map(|()| wall.edited())
            }
        };
        let went = match result {
            Ok(()) => Went::On,
            Err(trouble) => {
                tracing::warn!(%game, r#move = table.state.moves, %trouble, "could not update the channel");
                wall.make_do(&trouble, now)
            }
        };
        let is_done = wall.is_up_to_date(&table);
        note(&mut wall, is_done).await?;
        Ok(if is_done { Went::Idle } else { went })
    }
}

/// Takes turns until the lane is idle, pausing longer after each that goes wrong.
async fn persist<F: Future<Output = Result<Went>>>(game: GameId, turn: impl Fn() -> F) {
    let mut pause = FIRST_PAUSE;
    loop {
        match turn().await.inspect_err(|error| tracing::error!(%game, "delivery failed: {error:#}")) {
            Ok(Went::Idle) => return,
            Ok(Went::On) => pause = FIRST_PAUSE,
            Ok(Went::Wrong) | Err(_) => {
                sleep(pause).await;
                pause = (pause * 2).min(LONGEST_PAUSE);
            }
        }
    }
}

/// Random, because Discord compares nonces across all of the bot's channels.
fn new_nonce() -> String {
    hex::encode(rand::rng().random::<[u8; 12]>())
}

/// The same for each try at one post, so that it needs no storing.
pub fn nonce_for(post: &str) -> String {
    hex::encode(&Sha256::digest(post)[..12])
}
