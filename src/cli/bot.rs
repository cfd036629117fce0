//! Runs the bot: its logs, its hold on the database, its chores and its listener, until a signal stops it.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use anstream::{AutoStream, ColorChoice};
use anyhow::{Result, bail};
use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use super::with_master;
use crate::discord::{self, Endpoint, Token};
use crate::master::Catalogue;
use crate::monitor;
use crate::settings::{LogFormat, LogLevel, Settings, variable};
use crate::store::DatabaseLock;

const NO_TOKEN: &str = "DISCORD_TOKEN is not set.

To run the bot, make an application at https://discord.com/developers/applications,
press Reset Token on its Bot page, and start with:  DISCORD_TOKEN=… boardroom

To play at this keyboard, no token is needed:  boardroom play";

pub fn run(settings: &Settings, catalogue: Catalogue) -> Result<()> {
    let Some(token) = variable("DISCORD_TOKEN") else { bail!(NO_TOKEN) };
    let token = Token::new(&token)?;
    let endpoint =
        Endpoint { url: variable("DISCORD_API_URL"), authority: variable("DISCORD_API_CA").map(PathBuf::from) };
    let lock = DatabaseLock::take(&settings.database)?;
    start_logging(settings);
    with_master(settings, catalogue, async |master| {
        master.notice_restore(&lock).await?;
        if let Some(address) = settings.listen {
            let address = monitor::start(Arc::clone(&master), address).await?;
            tracing::info!("serving /health and /metrics on {address}");
        }
        let backups = settings.backups(master.usual_daily_backups().await?);
        let options = discord::Options { token, endpoint, requests_per_second: settings.requests_per_second, backups };
        discord::run(Arc::clone(&master), options, stop_signal()?).await?;
        master.note_stop(&lock).await
    })
}

fn start_logging(settings: &Settings) {
    let level = match settings.log_level {
        LogLevel::Error => Level::ERROR,
        LogLevel::Warn => Level::WARN,
        LogLevel::Info => Level::INFO,
        LogLevel::Debug => Level::DEBUG,
    };
    // Below warnings, the libraries log whole requests, with the tokens in them.
    let targets = Targets::new().with_target("boardroom", level).with_default(level.min(Level::WARN));
    // This one does so in a warning too, for a frame that it cannot read.
    let targets = targets.with_target("serenity::gateway::ws", Level::ERROR);
    // Otherwise a log on a full disk would panic in the request that wrote to it.
    let lines = tracing_subscriber::fmt::layer().log_internal_errors(false).with_writer(io::stderr).with_target(false);
    let lines = match settings.log_format {
        LogFormat::Text => lines.with_ansi(AutoStream::choice(&io::stderr()) != ColorChoice::Never).boxed(),
        LogFormat::Json => lines.json().flatten_event(true).boxed(),
    };
    tracing_subscriber::registry().with(lines).with(targets).init();
    std::panic::set_hook(Box::new(|panic| tracing::error!("{panic}")));
}

/// Completes at Ctrl-C or SIGTERM.
#[cfg(unix)]
fn stop_signal() -> Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

/// Completes at Ctrl-C.
#[cfg(windows)]
fn stop_signal() -> Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move { drop(interrupt.recv().await) })
}
