//! Brings each channel up to date with its game, whatever fails on the way.
//!
//! A game has two workers. One posts and edits the live message and posts questions, in order. The other edits
//! earlier messages, so that Discord's slowness with old ones never holds up a ping. A league has one worker.

mod channel_state;
mod later_edits;
mod leagues;
mod plain;

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use futures_util::FutureExt;
use rand::RngExt;
use sha2::{Digest, Sha256};
use tokio::time::{sleep, timeout};

pub use self::channel_state::ChannelState;
use self::channel_state::Job;
pub use self::later_edits::LaterEdit;
use super::channels::DiscordError;
use super::message::Message;
use super::pace::{Paced, Urgency};
use crate::master::{DeliveryProgress, Master, Owed, Subject, Wake, Workers};
use crate::table::{GameId, Refusal};

/// An edit that takes longer is stuck behind a rate limit, and a new post takes its place.
const EDIT_PATIENCE: Duration = Duration::from_secs(6);
const FIRST_PAUSE: Duration = Duration::from_millis(200);
const LONGEST_PAUSE: Duration = Duration::from_secs(15);

#[derive(Clone)]
pub struct Delivery {
    master: Arc<Master>,
    channels: Paced,
    posts: Workers,
    later_edits: Workers,
    live_message_checks: Workers,
    leagues: Workers,
}

/// What a worker does after one piece of work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    /// There may be more to do.
    Continue,
    /// There is nothing to do, or nothing that can be done until someone next acts.
    Stop,
    /// The same should be tried again after a pause.
    Retry,
}

impl Delivery {
    pub fn new(master: Arc<Master>, channels: Paced) -> Self {
        Self {
            master,
            channels,
            posts: Workers::default(),
            later_edits: Workers::default(),
            live_message_checks: Workers::default(),
            leagues: Workers::default(),
        }
    }

    /// Sends what was owed when the bot last stopped, and from then on whatever comes to be owed.
    pub async fn start(self) -> Result<()> {
        self.clone().start_leagues().await?;
        let mut changed = self.master.listen();
        for game in self.master.games_owed().await? {
            self.wake_posts(game);
            self.wake_later_edits(game);
        }
        tokio::spawn(async move {
            while let Some((game, why)) = changed.recv().await {
                self.wake_posts(game);
                match why {
                    Wake::Owed => {}
                    Wake::Pinged => self.channels.hurry(game),
                    Wake::AskedAfter => self.wake_live_message_checks(game),
                }
            }
        });
        Ok(())
    }

    async fn start_leagues(self) -> Result<()> {
        let mut changed = self.master.listen_to_leagues();
        for league in self.master.leagues_to_look_at().await? {
            self.master.wake_league(league);
        }
        tokio::spawn(async move {
            while let Some(league) = changed.recv().await {
                let turn = move |delivery: Self| async move { delivery.work_on_league(league).await };
                self.wake(&self.leagues, Subject::League(league), turn);
            }
        });
        Ok(())
    }

    fn wake_posts(&self, game: GameId) {
        let turn = move |delivery: Self| async move { delivery.post_then_wake_later_edits(game).await };
        self.wake(&self.posts, Subject::Game(game), turn);
    }

    fn wake_later_edits(&self, game: GameId) {
        let turn = move |delivery: Self| async move { delivery.make_later_edit(game).await };
        self.wake(&self.later_edits, Subject::Game(game), turn);
    }

    fn wake_live_message_checks(&self, game: GameId) {
        let turn = move |delivery: Self| async move { delivery.find_live_message(game).await };
        self.wake(&self.live_message_checks, Subject::Game(game), turn);
    }

    fn wake<F>(&self, workers: &Workers, subject: Subject, turn: impl Fn(Self) -> F + Copy + Send + Sync + 'static)
    where
        F: Future<Output = Result<Next>> + Send,
    {
        let delivery = self.clone();
        workers.wake(subject, move || {
            let delivery = delivery.clone();
            async move { persist(subject, || turn(delivery.clone())).await }
        });
    }

    /// Owes the channel a new live message if someone has deleted the last.
    pub async fn find_live_message(&self, game: GameId) -> Result<Next> {
        let live = || async {
            anyhow::Ok(
                self.master
                    .channel_state::<ChannelState>(game)
                    .await?
                    .and_then(|channel_state| channel_state.live_message()),
            )
        };
        if let Some((channel, id)) = live().await?
            && self.channels.request(Urgency::Update, None, |discord| discord.find(channel, id)).await
                == Err(DiscordError::NotEditable)
            && live().await? == Some((channel, id))
        {
            self.master.owe_new_live_message(game).await?;
        }
        Ok(Next::Stop)
    }

    async fn post_then_wake_later_edits(&self, game: GameId) -> Result<Next> {
        let next = self.post_next(game).await;
        self.wake_later_edits(game);
        next
    }

    /// Makes the next post or edit that the channel is owed, or halts a game that cannot be shown.
    pub async fn post_next(&self, game: GameId) -> Result<Next> {
        let attempt = || AssertUnwindSafe(self.update_channel(game)).catch_unwind();
        let mut attempted = attempt().await;
        if attempted.is_err() {
            // The cause may be in delivery's own rows, which can be rebuilt, and not in the game.
            self.master.rebuild_delivery(game).await?;
            attempted = attempt().await;
        }
        match attempted {
            Ok(Err(error)) if self.master.halt_if_unreadable(&error).await? => {}
            Ok(next) => return next,
            Err(_) => self.master.halt(game, "showing it panicked").await?,
        }
        self.tell_of_halt(game).await
    }

    /// It asks nothing of the game itself.
    async fn tell_of_halt(&self, game: GameId) -> Result<Next> {
        let Some((channel, revision)) = self.master.untold_halt(game).await? else { return Ok(Next::Stop) };
        let news = Message::saying(format!("⚠ {} The bot's log names it as game {game}.", Refusal::Halted));
        let nonce = nonce_for(&format!("halt {game} {revision}"));
        match self.channels.request(Urgency::Update, None, |discord| discord.post(channel, &news, &nonce)).await {
            Ok(_) | Err(DiscordError::Unreadable(_)) => self.master.note_halt_told(game).await.map(|()| Next::Stop),
            Err(DiscordError::Passing(_)) => Ok(Next::Retry),
            Err(_) => Ok(Next::Stop),
        }
    }

    /// Works from the newest position.
    async fn update_channel(&self, game: GameId) -> Result<Next> {
        let Some(Owed { table, mut channel_state, notices, since, taken }) =
            self.master.owed::<ChannelState>(game).await?
        else {
            return Ok(Next::Stop);
        };
        if table.is_halted {
            return self.tell_of_halt(game).await;
        }
        let now = self.master.now();
        let channel = table.place.channel;
        let note = async |channel_state: &mut ChannelState, is_done: bool| {
            let later_edits = channel_state.take_later_edits();
            let warning = channel_state.take_warning();
            let progress = DeliveryProgress::<ChannelState, LaterEdit> {
                channel_state,
                taken,
                is_done,
                later_edits: &later_edits,
                warning: warning.as_deref(),
            };
            self.master.note_delivery(game, progress).await
        };
        let history = self.master.history_for_live_message(&table).await?;
        channel_state.take_in(notices, &table);
        channel_state.spare_ping_in_mid_turn(&table, now.duration_since(since));
        let result = match channel_state.next_job(&table, &history, now, new_nonce) {
            None => Ok(()),
            Some(Job::Post { message, nonce }) => {
                // The nonce is on disk before it is used, so that a restart cannot post the same twice.
                note(&mut channel_state, false).await?;
                let urgency = channel_state.urgency(&table);
                let posted =
                    self.channels.request(urgency, Some(game), |discord| discord.post(channel, &message, &nonce));
                match posted.await {
                    Err(unreadable @ DiscordError::Unreadable(_)) => {
                        tracing::warn!(%game, "a post has landed, but {unreadable}");
                        Ok(None)
                    }
                    posted => posted.map(Some),
                }
                .map(|id| channel_state.posted(id, &table))
            }
            Some(Job::Edit { id, message }) => {
                if channel_state.ends_a_wait(&table) {
                    note(&mut channel_state, false).await?;
                }
                let edited = self.channels.request(Urgency::Update, Some(game), |discord| {
                    timeout(EDIT_PATIENCE, discord.edit(channel, id, &message))
                });
                edited.await.unwrap_or(Err(DiscordError::NotEditable)).map(|()| channel_state.edited())
            }
        };
        let is_channel_gone = result == Err(DiscordError::ChannelGone);
        let next = match result {
            Ok(()) => Next::Continue,
            Err(error) => {
                tracing::warn!(%game, r#move = table.journal.last_number(), %error, "could not update the channel");
                channel_state.recover_from(&error, now)
            }
        };
        let is_done = channel_state.is_up_to_date(&table);
        note(&mut channel_state, is_done).await?;
        if is_channel_gone {
            self.master.note_channel_gone(&table).await?;
        }
        Ok(if is_done { Next::Stop } else { next })
    }
}

/// Repeats the work until it says to stop, pausing longer each time that it must be retried.
async fn persist<F: Future<Output = Result<Next>>>(subject: Subject, turn: impl Fn() -> F) {
    let mut pause = FIRST_PAUSE;
    loop {
        match turn().await.inspect_err(|error| subject.log_error(&format!("delivery failed: {error:#}"))) {
            Ok(Next::Stop) => return,
            Ok(Next::Continue) => pause = FIRST_PAUSE,
            Ok(Next::Retry) | Err(_) => {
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
