//! Reads the command line and the settings, and wires the modules together.

mod arguments;
mod bot;

use std::io::{self, BufWriter, ErrorKind, Write};
use std::process::ExitCode;
use std::sync::Arc;

use anstream::{AutoStream, ColorChoice};
use anyhow::Result;
use clap::{CommandFactory, Parser};
use tokio::runtime::Runtime;

use self::arguments::{Arguments, Command};
use crate::computer::TuningRun;
use crate::master::{Master, Shelf};
use crate::render::Markup;
use crate::settings::Settings;
use crate::store::Store;
use crate::terminal::{self, NewGame, Output};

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
    let markup = if AutoStream::choice(&io::stdout()) == ColorChoice::Never { Markup::Plain } else { Markup::Ansi };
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
            terminal::tune(&title, TuningRun { games, seed: seed.into() }, &shelf, &mut io::stdout(), &mut io::stderr())
        }
        Some(Command::Play { title, players, options, new }) => {
            let new = NewGame { title, players, options, replaces: new };
            with_master(&settings, shelf, async |master| {
                terminal::play(&master, &new, markup, io::stdin().lock(), anstream::stdout()).await
            })
        }
        Some(Command::Backup { file }) => {
            Runtime::new()?.block_on(terminal::backup(&settings.database, &file, &mut io::stdout()))
        }
        Some(Command::Check) => Runtime::new()?.block_on(terminal::check(&settings.database, &mut io::stdout())),
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "boardroom", &mut script);
            Ok(io::stdout().write_all(&script)?)
        }
        None => bot::run(&settings, shelf),
    }
}

fn with_master(settings: &Settings, shelf: Shelf, work: impl AsyncFnOnce(Arc<Master>) -> Result<()>) -> Result<()> {
    Runtime::new()?.block_on(async {
        let store = Store::open(&settings.database).await?;
        let master = Arc::new(Master::new(store, shelf, Arc::new(jiff::Timestamp::now), settings.limits()));
        let result = work(Arc::clone(&master)).await;
        master.store().close().await;
        result
    })
}
