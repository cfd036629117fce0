//! Connects to Discord, and stays connected until told to stop.

mod api;
mod buckets;
mod events;
mod gateway;
mod interaction;
mod logins;
mod payloads;
mod permissions;
mod registration;
mod rest;
mod unparsed;

use std::fmt;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use serenity::all::{HttpBuilder, Permissions};
use tokio::sync::watch;
use tokio::time::{sleep, timeout};

pub use self::api::Api;
use self::api::Identified;
use self::events::Events;
use self::gateway::Gateway;
pub use self::interaction::Incoming;
use super::access::Access;
use super::channels::DiscordError;
use super::commands::{self, Command};
use super::delivery::Delivery;
use super::handler::Handler;
use super::pace::Paced;
use crate::master::{Backups, Master};

/// What the invite link asks for. The manual says what each is used for.
const PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::EMBED_LINKS)
    .union(Permissions::ATTACH_FILES)
    .union(Permissions::READ_MESSAGE_HISTORY)
    .union(Permissions::CREATE_PUBLIC_THREADS)
    .union(Permissions::SEND_MESSAGES_IN_THREADS);
const TOKEN_REJECTED: &str = "Discord rejected the token; make a new one under Bot in the Developer Portal";
/// How long a stop waits for the gateway to be closed politely.
const CLOSING_TIME: Duration = Duration::from_secs(2);

pub struct Options {
    pub token: Token,
    pub endpoint: Endpoint,
    pub requests_per_second: u32,
    pub backups: Backups,
}

/// What commands and presses are answered with.
pub struct Bot {
    pub handler: Handler,
    pub api: Arc<Api>,
}

/// The bot's password, which prints as stars.
pub struct Token(String);

/// Where Discord's API is reached, if not at Discord: a proxy, and the authority that signs its certificates.
#[derive(Debug, Default)]
pub struct Endpoint {
    pub url: Option<String>,
    pub authority: Option<PathBuf>,
}

impl Token {
    pub fn new(typed: &str) -> Result<Self> {
        let token = typed.trim().trim_matches(['"', '\'']);
        let token = token.strip_prefix("Bot ").unwrap_or(token);
        if token.is_empty() || !token.bytes().all(|byte| byte.is_ascii_graphic()) {
            bail!("DISCORD_TOKEN is not a token: it has a space, or a character that no token has");
        }
        Ok(Self(token.to_owned()))
    }
}

impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("***")
    }
}

/// Runs the bot until `stop` completes.
pub async fn run(master: Arc<Master>, options: Options, stop: impl Future<Output = ()>) -> Result<()> {
    let (stopping, is_stopping) = watch::channel(false);
    let serving = serve(master, options, is_stopping);
    tokio::pin!(serving);
    tokio::select! {
        ended = &mut serving => return ended,
        () = stop => tracing::info!("stopping"),
    }
    // Whatever is cut short is in the outbox, and goes out at the next start.
    stopping.send_replace(true);
    timeout(CLOSING_TIME, serving).await.unwrap_or(Ok(()))
}

async fn serve(master: Arc<Master>, options: Options, is_stopping: watch::Receiver<bool>) -> Result<()> {
    master.note_start().await?;
    master.note_disconnected(0, master.now());
    let web = web_client(&options.endpoint)?;
    let http = Arc::new(HttpBuilder::new(&options.token.0).client(web.clone()).build());
    let api = Arc::new(Api::new(Arc::clone(&http), web));
    let commands = commands::all();
    let application = introduce(&api, &commands).await?;

    let channels = Paced::new(Arc::clone(&api) as _, options.requests_per_second);
    tokio::spawn(buckets::keep_sweeping(Arc::clone(&http)));
    Delivery::new(Arc::clone(&master), channels.clone()).start().await?;
    Arc::clone(&master).start_computers().await?;
    Arc::clone(&master).start_clocks();
    Arc::clone(&master).start_housekeeping(options.backups);

    let handler = Handler { master: Arc::clone(&master), channels, access: Access::default() };
    let bot = Bot { handler, api: Arc::clone(&api) };
    let events = Events::new(bot, commands, application);
    let test_url =
        options.endpoint.url.map(|url| format!("{}/gateway", url.trim_end_matches('/').replacen("http", "ws", 1)));
    Gateway::new(master, api, http, events, test_url, is_stopping).stay_connected().await
}

/// serenity's own proxy setting turns its rate limiter off, and its own client has no timeout.
fn web_client(endpoint: &Endpoint) -> Result<reqwest::Client> {
    let mut web = reqwest::Client::builder().use_rustls_tls().timeout(Duration::from_secs(20));
    if let Some(url) = &endpoint.url {
        web = web.proxy(reqwest::Proxy::https(url).map_err(|_| anyhow!("DISCORD_API_URL is not a URL"))?);
    }
    if let Some(path) = &endpoint.authority {
        let pem = std::fs::read(path).with_context(|| format!("cannot read DISCORD_API_CA, {}", path.display()))?;
        let authority = reqwest::Certificate::from_pem(&pem).context("DISCORD_API_CA is not a certificate")?;
        web = web.tls_built_in_root_certs(false).add_root_certificate(authority);
    }
    web.build().context("cannot set up HTTPS")
}

/// Checks the token and registers the commands, for as long as it takes Discord to answer. Returns the bot's id.
async fn introduce(api: &Api, commands: &[Command]) -> Result<u64> {
    let mut failures = 0;
    loop {
        let attempt = async {
            let Identified { id } = api.get(serenity::all::Route::Oauth2ApplicationCurrent).await?;
            match registration::register(api, id.get(), commands).await {
                // Those that an earlier start registered go on working.
                Err(refusal @ DiscordError::Rejected(_)) => tracing::error!("cannot register the commands: {refusal}"),
                registered => registered?,
            }
            Ok(id.get())
        };
        match attempt.await {
            Ok(application) => {
                tracing::info!(
                    "invite the bot with https://discord.com/oauth2/authorize?client_id={application}\
                     &scope=bot+applications.commands&permissions={}",
                    PERMISSIONS.bits()
                );
                return Ok(application);
            }
            Err(DiscordError::Unauthorised) => bail!(TOKEN_REJECTED),
            Err(error) => {
                failures += 1;
                let pause = logins::pause_after(failures);
                tracing::warn!("cannot reach Discord, and will try again in {} s: {error}", pause.as_secs());
                sleep(pause).await;
            }
        }
    }
}
