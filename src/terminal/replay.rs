//! `boardroom replay`: plays a record through and prints what happened.

use std::fs::File;
use std::io::{Read, Write};
use std::path::Path;

use anyhow::{Context, Result, anyhow};

use crate::game::{Line, Match, Record, RecordError, Viewer, listed, text};
use crate::render::{Markup, Voice};
use crate::titles::TITLES;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Output {
    /// The log, then the last position.
    Readable,
    /// Every position, as one JSON object a line.
    Json,
}

pub fn replay(path: &Path, output: Output, out: &mut impl Write) -> Result<()> {
    let mut file = Vec::new();
    File::open(path)
        .and_then(|opened| opened.take(Record::ENOUGH_BYTES).read_to_end(&mut file))
        .with_context(|| format!("cannot read {}", path.display()))?;
    let refused = |names: &[String], error: RecordError| {
        let cause = Voice { names, markup: Markup::Plain }.say(&error.cause);
        anyhow!("{}, line {}: {cause}", path.display(), error.line)
    };
    let record = Record::read(&file, TITLES).map_err(|error| refused(&[], error))?;
    let names = &record.players;
    let voice = Voice { names, markup: Markup::Plain };
    let mut print = |number: Option<u32>, lines: &[Line], game: &dyn Match| match output {
        Output::Json => writeln!(out, "{}", game.replay_json()),
        Output::Readable => voice.entry(number, lines, Viewer::Public).iter().try_for_each(|l| writeln!(out, "{l}")),
    };

    let (mut game, lines) = record.start(record.listing.components).map_err(|error| refused(names, error))?;
    print(None, &lines, &*game)?;
    for (number, made) in (1..).zip(&record.moves) {
        let lines = made.play(&mut *game).map_err(|error| refused(names, error))?;
        print(Some(number), &lines, &*game)?;
    }
    if output == Output::Readable {
        writeln!(out, "\n{}\n", voice.view(&game.board(Viewer::Public)).join("\n"))?;
        writeln!(out, "{}", voice.say(&text!("Waiting for {}.", listed(game.waiting().iter(), "and"))))?;
    }
    Ok(())
}
