//! Keeps each shard connected to Discord's gateway, and tells the master whether it is.
//!
//! serenity runs a session, and resumes it when it can. Logging in is done here, because serenity would do that with
//! no pause and no time-out. It also never says that a resume has stalled, so each session is watched from outside.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, bail};
use futures_util::future::select_all;
use serde::Deserialize;
use serenity::all::{
    ConnectionStage, GatewayError, GatewayIntents, Http, Route, Shard, ShardId, ShardInfo, ShardManager,
    ShardManagerOptions, ShardMessenger, ShardRunner, ShardRunnerInfo, ShardRunnerOptions,
};
use tokio::sync::{Mutex, watch};
use tokio::time::{Instant, sleep, timeout};

use super::TOKEN_REJECTED;
use super::api::Api;
use super::events::{Events, Session};
use super::logins::{Logins, pause_after};
use crate::discord::channels::DiscordError;
use crate::master::Master;

const INTENTS: GatewayIntents = GatewayIntents::GUILDS;
const CONNECT_PATIENCE: Duration = Duration::from_secs(15);
/// A heartbeat of our own, whose answer shows that the connection works. Discord allows 120 frames a minute.
const PROBE: &str = r#"{"op":1,"d":null}"#;
const BETWEEN_PROBES: Duration = Duration::from_secs(3);
const BETWEEN_LOOKS: Duration = Duration::from_millis(200);
/// After this much silence the shard counts as disconnected, and after that much its session is given up.
const SILENCE_OF_AN_OUTAGE: Duration = Duration::from_secs(7);
const SILENCE_OF_A_DEAD_SESSION: Duration = Duration::from_secs(25);
/// A session that ends sooner counts as a failed login.
const SHORTEST_SESSION: Duration = Duration::from_secs(3);

#[derive(Clone, Deserialize)]
struct GatewayInfo {
    url: String,
    shards: u32,
    session_start_limit: LoginLimit,
}

#[derive(Clone, Copy, Deserialize)]
struct LoginLimit {
    remaining: i64,
    /// In milliseconds.
    reset_after: u64,
}

pub struct Gateway {
    master: Arc<Master>,
    api: Arc<Api>,
    http: Arc<Http>,
    events: Arc<Events>,
    /// For testing: the gateway to use, whatever the API says.
    test_url: Option<String>,
    logins: Mutex<Logins>,
    is_stopping: watch::Receiver<bool>,
}

/// Why a shard is no longer kept connected.
enum Ending {
    Stopped,
    /// Discord now asks for this many shards.
    MoreShards(u32),
}

impl Gateway {
    pub fn new(
        master: Arc<Master>,
        api: Arc<Api>,
        http: Arc<Http>,
        events: Events,
        test_url: Option<String>,
        is_stopping: watch::Receiver<bool>,
    ) -> Self {
        Self { master, api, http, events: Arc::new(events), test_url, logins: Mutex::default(), is_stopping }
    }

    /// Returns once the bot is stopping, or fails if Discord rejects its token.
    pub async fn stay_connected(&self) -> Result<()> {
        let mut total = 1;
        loop {
            (0..total).for_each(|id| self.master.note_disconnected(id, self.master.now()));
            let shards = (0..total).map(|id| Box::pin(self.keep_shard(ShardInfo { id: ShardId(id), total })));
            match select_all(shards).await.0? {
                Ending::Stopped => return Ok(()),
                Ending::MoreShards(more) => total = more,
            }
        }
    }

    async fn stopping(&self) {
        self.is_stopping.clone().wait_for(|&is_stopping| is_stopping).await.ok();
    }

    async fn keep_shard(&self, shard: ShardInfo) -> Result<Ending> {
        let mut failures = 0;
        let mut known_url = None;
        while !*self.is_stopping.borrow() {
            sleep(pause_after(failures)).await;
            failures += 1;
            match self.api.get::<GatewayInfo>(Route::GatewayBot).await {
                Ok(GatewayInfo { shards, .. }) if shards > shard.total => return Ok(Ending::MoreShards(shards)),
                Ok(GatewayInfo { session_start_limit: limit, .. }) if limit.remaining <= 0 => {
                    tracing::error!("Discord allows no more logins for {} s", limit.reset_after / 1000);
                    sleep(Duration::from_millis(limit.reset_after)).await;
                    continue;
                }
                Ok(GatewayInfo { url, .. }) => known_url = Some(self.test_url.clone().unwrap_or(url)),
                Err(DiscordError::Unauthorised) => bail!(TOKEN_REJECTED),
                Err(error) => tracing::warn!("cannot ask Discord for its gateway: {error}"),
            }
            let Some(url) = &known_url else { continue };
            match self.connect(shard, url).await {
                Ok(connection) => {
                    if self.run_session(connection).await? >= SHORTEST_SESSION {
                        failures = 0;
                    }
                }
                Err(error) => tracing::warn!(shard = shard.id.0, "cannot connect to Discord's gateway: {error:#}"),
            }
        }
        Ok(Ending::Stopped)
    }

    /// Opens a connection once a login is allowed. serenity logs in as soon as the session runs.
    async fn connect(&self, shard: ShardInfo, url: &str) -> Result<Shard> {
        let mut logins = self.logins.lock().await;
        sleep(logins.wait(shard.total, Instant::now())).await;
        let connecting = Shard::new(Arc::new(Mutex::new(url.to_owned())), self.http.token(), shard, INTENTS, None);
        let Ok(connected) = timeout(CONNECT_PATIENCE, connecting).await else { bail!("it does not answer") };
        let connection = connected?;
        logins.count(Instant::now());
        Ok(connection)
    }

    /// Runs a session until it cannot be resumed or has gone silent. Returns how long it was known to work.
    async fn run_session(&self, shard: Shard) -> Result<Duration> {
        let id = shard.shard_info().id;
        let manager = self.idle_manager()?;
        // When a session ends, serenity would otherwise wait five seconds for this word.
        manager.shutdown_finished(id);
        let session = Arc::new(Session::new(Arc::clone(&self.events), Arc::clone(&manager)));
        let mut runner = ShardRunner::new(ShardRunnerOptions {
            data: Arc::default(),
            event_handlers: Vec::new(),
            raw_event_handlers: vec![Arc::clone(&session) as _],
            framework: None,
            manager: Arc::clone(&manager),
            shard,
            http: Arc::clone(&self.http),
        });
        let messenger = ShardMessenger::new(&runner);
        let info = ShardRunnerInfo { latency: None, runner_tx: messenger.clone(), stage: ConnectionStage::Handshake };
        manager.runners.lock().await.insert(id, info);

        let began = Instant::now();
        let mut watch = Watch { master: &self.master, shard: id, heard_at: began, is_connected: false };
        let close_at_stop = async {
            self.stopping().await;
            messenger.shutdown_clean();
            std::future::pending::<()>().await;
        };
        let ended = tokio::select! {
            ended = Box::pin(runner.run()) => ended,
            () = watch.until_dead(&session, &manager, &messenger) => Ok(()),
            () = close_at_stop => Ok(()),
        };
        if *self.is_stopping.borrow() {
            return Ok(Duration::ZERO);
        }
        watch.note_disconnected();
        match ended {
            Err(serenity::Error::Gateway(GatewayError::InvalidAuthentication)) => bail!(TOKEN_REJECTED),
            Err(error) => bail!("Discord refused the connection: {error}"),
            Ok(()) => tracing::warn!(shard = id.0, "the session with Discord has ended, so the bot logs in anew"),
        }
        Ok(watch.heard_at - began)
    }

    /// A session needs a manager, which starts a task that logs in again whenever a session ends. This one is made on
    /// a runtime that never runs, so that task never does.
    fn idle_manager(&self) -> Result<Arc<ShardManager>> {
        let runtime = tokio::runtime::Builder::new_current_thread().build()?;
        let entered = runtime.enter();
        let (manager, _) = ShardManager::new(ShardManagerOptions {
            data: Arc::default(),
            event_handlers: Vec::new(),
            raw_event_handlers: Vec::new(),
            framework: Arc::default(),
            shard_index: 0,
            shard_init: 0,
            shard_total: 0,
            ws_url: Arc::default(),
            http: Arc::clone(&self.http),
            intents: INTENTS,
            presence: None,
        });
        drop(entered);
        runtime.shutdown_background();
        Ok(manager)
    }
}

/// What is known of one session's connection.
struct Watch<'a> {
    master: &'a Master,
    shard: ShardId,
    heard_at: Instant,
    is_connected: bool,
}

impl Watch<'_> {
    async fn until_dead(&mut self, session: &Session, manager: &ShardManager, messenger: &ShardMessenger) {
        let mut probed_at = Instant::now();
        let mut was_ready = false;
        while self.heard_at.elapsed() < SILENCE_OF_A_DEAD_SESSION {
            sleep(BETWEEN_LOOKS).await;
            if !session.is_ready() {
                continue;
            }
            // serenity sets the latency at each answer to a heartbeat.
            let latency = manager.runners.lock().await.get_mut(&self.shard).and_then(|runner| runner.latency.take());
            if latency.is_some() || !std::mem::replace(&mut was_ready, true) {
                self.note_heard();
            } else if self.heard_at.elapsed() > SILENCE_OF_AN_OUTAGE {
                self.note_disconnected();
            }
            if probed_at.elapsed() >= BETWEEN_PROBES {
                messenger.websocket_message(PROBE.into());
                probed_at = Instant::now();
            }
        }
    }

    fn note_heard(&mut self) {
        self.heard_at = Instant::now();
        if !std::mem::replace(&mut self.is_connected, true) {
            tracing::info!(shard = self.shard.0, "the gateway answers, and the clocks run");
            self.master.note_connected(self.shard.0);
        }
    }

    fn note_disconnected(&mut self) {
        if std::mem::take(&mut self.is_connected) {
            tracing::warn!(shard = self.shard.0, "lost the connection to Discord, so the clocks stand still");
            self.master.note_disconnected(self.shard.0, self.master.now() - self.heard_at.elapsed());
        }
    }
}
