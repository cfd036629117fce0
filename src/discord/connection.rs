//! Connects to Discord, and stays connected until told to stop.

use std::fmt;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use serenity::all::{
    ClientBuilder, CreateAllowedMentions, GatewayError, GatewayIntents, Http, HttpBuilder, StatusCode,
};
use tokio::time::{sleep, timeout};

use super::channels::{Channels, Trouble};
use super::commands::{self, Command};
use super::delivery::Delivery;
use super::door::Door;
use super::rest::Rest;
use super::{buckets, gateway, registration};
use crate::master::{Backups, Master};

/// View Channel, Send Messages, Embed Links, Attach Files, Read Message History, Create Public Threads, Send
/// Messages in Threads and Pin Messages.
const PERMISSIONS: u64 = 2_252_109_051_448_320;
const REJECTED: &str = "Discord rejected the token; make a new one under Bot in the Developer Portal";
const TRIES_AT_START: u32 = 4;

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
pub async fn run(
    master: Arc<Master>,
    token: Token,
    endpoint: &Endpoint,
    backups: Backups,
    stop: impl Future<Output = ()>,
) -> Result<()> {
    tokio::pin!(stop);
    let mut client = tokio::select! {
        client = connect(Arc::clone(&master), &token, endpoint) => client?,
        () = &mut stop => return Ok(()),
    };
    Arc::clone(&master).start_housekeeping(backups);
    let shards = Arc::clone(&client.shard_manager);
    tokio::select! {
        ended = client.start_autosharded() => match ended {
            Err(serenity::Error::Gateway(GatewayError::InvalidAuthentication)) => bail!(REJECTED),
            Err(error) => bail!("lost the connection to Discord: {}", Trouble::from(error)),
            Ok(()) => bail!("the connection to Discord ended"),
        },
        () = stop => {
            tracing::info!("stopping");
            // Whatever is cut short is in the outbox, and goes out at the next start.
            timeout(Duration::from_secs(2), shards.shutdown_all()).await.ok();
            master.store().beat(master.now()).await
        }
    }
}

async fn connect(master: Arc<Master>, token: &Token, endpoint: &Endpoint) -> Result<serenity::Client> {
    let web = web_client(endpoint)?;
    let http = HttpBuilder::new(&token.0).client(web.clone());
    let http = http.default_allowed_mentions(CreateAllowedMentions::new()).build();
    let commands = commands::all();
    introduce(&http, &commands).await?;

    let options = poise::FrameworkOptions {
        commands,
        on_error: |error| Box::pin(commands::on_error(error)),
        event_handler: |framework, event| {
            Box::pin(async move {
                let context = framework.serenity_context;
                gateway::follow(framework.user_data, &context.http, context.shard_id.0, event).await;
                Ok(())
            })
        },
        initialize_owners: false,
        ..poise::FrameworkOptions::default()
    };
    let (for_door, web_for_door) = (Arc::clone(&master), web.clone());
    let framework = poise::Framework::new(options, move |ctx, ready, _| {
        tracing::info!("connected as {}", ready.user.name);
        let door =
            Door { master: for_door, channels: Arc::new(Rest { http: Arc::clone(&ctx.http), web: web_for_door }) };
        Box::pin(async { Ok(door) })
    });
    let client = ClientBuilder::new_with_http(http, GatewayIntents::GUILDS).framework(framework).await?;
    if let Some(url) = &endpoint.url {
        // serenity would fall back to Discord's own gateway if asking for one failed.
        *client.ws_url.lock().await = format!("{}/gateway", url.trim_end_matches('/').replacen("http", "ws", 1));
    }
    let channels: Arc<dyn Channels> = Arc::new(Rest { http: Arc::clone(&client.http), web });
    tokio::spawn(buckets::keep_sweeping(Arc::clone(&client.http)));
    Delivery::new(Arc::clone(&master), channels).start().await?;
    Arc::clone(&master).start_computers().await?;
    master.start_clocks().await?;
    Ok(client)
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

/// Checks the token and registers the commands, before the gateway is used: too many logins would reset the token.
async fn introduce(http: &Http, commands: &[Command]) -> Result<()> {
    let attempt = || async {
        let application = http.get_current_application_info().await?.id;
        http.set_application_id(application);
        registration::register(http, commands).await.map(|()| application)
    };
    let mut tries = 0;
    let application = loop {
        tries += 1;
        match attempt().await {
            Ok(application) => break application,
            Err(serenity::Error::Http(error)) if error.status_code() == Some(StatusCode::UNAUTHORIZED) => {
                bail!(REJECTED)
            }
            Err(error) => match Trouble::from(error) {
                Trouble::Passing(_) if tries < TRIES_AT_START => sleep(Duration::from_secs(tries.into())).await,
                Trouble::Passing(cause) => bail!("cannot reach Discord: {cause}"),
                trouble => bail!("cannot register the commands: {trouble}"),
            },
        }
    };
    tracing::info!(
        "invite the bot with https://discord.com/oauth2/authorize?client_id={application}\
         &scope=bot+applications.commands&permissions={PERMISSIONS}"
    );
    Ok(())
}
