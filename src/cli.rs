//! Reads the command line and the settings, and wires the modules together.

use std::io::{self, BufWriter, ErrorKind};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

use anstream::{AutoStream, ColorChoice};
use anyhow::{Result, bail};
use clap::{Parser, Subcommand};
use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use crate::computer::Course;
use crate::discord::{self, Endpoint, Token};
use crate::master::{Limits, Master, Shelf};
use crate::render::Markup;
use crate::settings::{LogLevel, Settings, variable};
use crate::store::Store;
use crate::terminal::{self, NewGame, Output, Simulation};

const NO_TOKEN: &str = "DISCORD_TOKEN is not set.

To run the bot, make an application at https://discord.com/developers/applications,
press Reset Token on its Bot page, and start with:  DISCORD_TOKEN=… boardroom

To play at this keyboard, no token is needed:  boardroom play";

/// A game master for economic board games, in Discord or at one keyboard.
///
/// With no command it runs the Discord bot, whose token it takes from `DISCORD_TOKEN`.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    /// The settings file [default: config/boardroom.toml, if there is one]
    #[arg(long, global = true, value_name = "FILE")]
    config: Option<PathBuf>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Play at this keyboard, going on with the saved game if there is one
    Play {
        /// The game to play [default: rolling-stock-stars]
        title: Option<String>,
        /// How many people play, or names and levels such as "Ann,easy,strong" [default: you and two strong computers]
        #[arg(long)]
        players: Option<String>,
        /// Options as key:value words, such as "closing:all seed:7"
        #[arg(long)]
        options: Option<String>,
        /// End the saved game and start another
        #[arg(long)]
        new: bool,
    },
    /// Play a game record through, and print its log and final position
    Replay {
        /// The record
        file: PathBuf,
        /// Print every position instead, as one JSON object a line
        #[arg(long)]
        json: bool,
        /// Draw the position as a PNG file instead
        #[arg(long, value_name = "OUT.png", conflicts_with = "json")]
        picture: Option<PathBuf>,
        /// Draw the position after this move, or the start for 0 [default: the last move]
        #[arg(long, value_name = "N", requires = "picture")]
        at: Option<usize>,
        /// The page to draw, or "chart" for the scores over the game [default: the first page]
        #[arg(long, value_name = "NAME", requires = "picture")]
        page: Option<String>,
    },
    /// Play computers against each other, and print how each level fares
    Simulate(Simulation),
    /// Improve a title's computers by self-play, and print their file with the new weights
    Tune {
        /// The game to play
        title: String,
        /// How many games to learn from
        #[arg(long, value_name = "N", default_value_t = 20_000, value_parser = clap::value_parser!(u32).range(1..))]
        games: u32,
        /// Fixes every game
        #[arg(long, value_name = "S", default_value_t = 1)]
        seed: u64,
    },
}

pub fn main() -> ExitCode {
    match run(Arguments::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        // Whoever read the output has seen enough, as `head` has.
        Err(error) if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe) => {
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("boardroom: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(arguments: Arguments) -> Result<()> {
    let settings = Settings::load(arguments.config.as_deref())?;
    let shelf = Shelf::load(Some(&settings.folder))?;
    let has_colour = |choice: ColorChoice| choice != ColorChoice::Never;
    let markup = if has_colour(AutoStream::choice(&io::stdout())) { Markup::Ansi } else { Markup::Plain };
    match arguments.command {
        Some(Command::Replay { file, picture: Some(picture), at, page, .. }) => {
            terminal::draw(&file, &shelf, at, page.as_deref(), &picture)
        }
        Some(Command::Replay { file, json, .. }) => {
            let output = if json { Output::Json } else { Output::Readable(markup) };
            terminal::replay(&file, &shelf, output, &mut BufWriter::new(anstream::stdout()))
        }
        Some(Command::Simulate(simulation)) => terminal::simulate(&simulation, &shelf, &mut io::stdout()),
        Some(Command::Tune { title, games, seed }) => {
            terminal::tune(&title, Course { games, seed: seed.into() }, &shelf, &mut io::stdout(), &mut io::stderr())
        }
        Some(Command::Play { title, players, options, new }) => {
            let new = NewGame { title, players, options, replaces: new };
            with_master(&settings, shelf, async |master| {
                terminal::play(&master, &new, markup, io::stdin().lock(), anstream::stdout()).await
            })
        }
        None => {
            let Some(token) = variable("DISCORD_TOKEN") else { bail!(NO_TOKEN) };
            let token = Token::new(&token)?;
            let endpoint =
                Endpoint { url: variable("DISCORD_API_URL"), authority: variable("DISCORD_API_CA").map(PathBuf::from) };
            start_logging(settings.log_level, has_colour(AutoStream::choice(&io::stderr())));
            with_master(&settings, shelf, async |master| discord::run(master, token, &endpoint, stop_signal()?).await)
        }
    }
}

fn with_master(settings: &Settings, shelf: Shelf, work: impl AsyncFnOnce(Arc<Master>) -> Result<()>) -> Result<()> {
    tokio::runtime::Runtime::new()?.block_on(async {
        let store = Store::open(&settings.database).await?;
        let master = Arc::new(Master::new(
            store,
            shelf,
            Arc::new(jiff::Timestamp::now),
            Limits { shortest_clock: settings.shortest_clock },
        ));
        let result = work(Arc::clone(&master)).await;
        master.store().close().await;
        result
    })
}

fn start_logging(level: LogLevel, has_colour: bool) {
    let level = match level {
        LogLevel::Error => Level::ERROR,
        LogLevel::Warn => Level::WARN,
        LogLevel::Info => Level::INFO,
        LogLevel::Debug => Level::DEBUG,
    };
    // Below warnings, the libraries log whole requests, with the tokens in them.
    let targets = Targets::new().with_target("boardroom", level).with_default(level.min(Level::WARN));
    let lines = tracing_subscriber::fmt::layer().with_writer(io::stderr).with_ansi(has_colour).with_target(false);
    tracing_subscriber::registry().with(lines).with(targets).init();
}

/// Completes at Ctrl-C or SIGTERM.
#[cfg(unix)]
fn stop_signal() -> Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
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
