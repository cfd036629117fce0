//! Reads the command line and the settings, and wires the modules together.

mod arguments;
mod bot;

use std::io::{self, BufWriter, ErrorKind, IsTerminal, Write};
use std::process::ExitCode;
use std::sync::Arc;

use anstream::{AutoStream, ColorChoice};
use anyhow::Result;
use clap::{CommandFactory, Parser};
use tokio::runtime::Runtime;

use self::arguments::{Arguments, Command};
use crate::computer::TuningRun;
use crate::discord::{ChannelState, LaterEdit};
use crate::master::{Catalogue, Master};
use crate::render::Markup;
use crate::settings::Settings;
use crate::store::Store;
use crate::terminal::{self, Console, Keyboard, NewGame, Output, Pipe, Thinking};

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
    let catalogue = Catalogue::load(Some(&settings.folder))?;
    let markup = if AutoStream::choice(&io::stdout()) == ColorChoice::Never { Markup::Plain } else { Markup::Ansi };
    match arguments.command {
        Some(Command::Replay { file, picture: Some(picture), at, page, .. }) => {
            terminal::draw(&file, &catalogue, at, page.as_deref(), &picture)
        }
        Some(Command::Replay { file, json, .. }) => {
            let output = if json { Output::Json } else { Output::Readable(markup) };
            terminal::replay(&file, &catalogue, output, &mut BufWriter::new(anstream::stdout()))
        }
        Some(Command::Review { file, picture }) => {
            terminal::review(&file, picture.as_deref(), markup, &catalogue, &mut anstream::stdout())
        }
        Some(Command::Move { file, seat, effort, seed }) => {
            terminal::next_move(&file, seat, &Thinking { effort, seed: seed.into() }, &catalogue, &mut io::stdout())
        }
        Some(Command::Train(run)) => terminal::train(&run, &mut io::stdout()),
        Some(Command::Simulate(simulation)) => terminal::simulate(&simulation, &catalogue, &mut io::stdout()),
        Some(Command::Tune { title, games, seed, edition }) => terminal::tune(
            &title,
            TuningRun { games, seed: seed.into(), edition: edition.get() },
            &catalogue,
            &mut io::stdout(),
            &mut io::stderr(),
        ),
        Some(Command::Play { title, players, options, new }) => {
            let new = NewGame { title, players, options, replaces: new };
            with_master(&settings, catalogue, async |master| {
                terminal::play(&master, &new, markup, &mut *console()?).await
            })
        }
        Some(Command::Learn { title }) => terminal::learn(title.as_deref(), markup, &mut *console()?),
        Some(Command::Backup { file }) => {
            runtime()?.block_on(terminal::backup(&settings.database, &file, &mut io::stdout()))
        }
        Some(Command::Check) => {
            runtime()?.block_on(terminal::check::<ChannelState, LaterEdit>(&settings.database, &mut io::stdout()))
        }
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "boardroom", &mut script);
            Ok(io::stdout().write_all(&script)?)
        }
        None => bot::run(&settings, catalogue),
    }
}

fn console() -> Result<Box<dyn Console>> {
    Ok(if io::stdin().is_terminal() && io::stdout().is_terminal() {
        Box::new(Keyboard::new()?)
    } else {
        Box::new(Pipe { input: io::stdin().lock(), out: anstream::stdout() })
    })
}

fn with_master(
    settings: &Settings,
    catalogue: Catalogue,
    work: impl AsyncFnOnce(Arc<Master>) -> Result<()>,
) -> Result<()> {
    runtime()?.block_on(async {
        let store = Store::open(&settings.database).await?;
        let master = Arc::new(Master::new(store, catalogue, Arc::new(jiff::Timestamp::now), settings.limits()));
        let result = work(Arc::clone(&master)).await;
        master.close().await;
        result
    })
}

/// A write past the limit on a file's size then fails as on a full disk. By default its signal would end the process.
fn runtime() -> Result<Runtime> {
    let runtime = Runtime::new()?;
    #[cfg(unix)]
    {
        use tokio::signal::unix::{SignalKind, signal};
        let _entered = runtime.enter();
        // The handler stays for the life of the process.
        drop(signal(SignalKind::from_raw(libc::SIGXFSZ))?);
    }
    Ok(runtime)
}
