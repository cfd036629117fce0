//! `boardroom replay`: plays a record through and prints what happened.

use std::fs::File;
use std::io::{Read, Write};
use std::path::Path;

use anyhow::{Context, Result, anyhow};

use crate::game::{Line, Match, Record, RecordError, Viewer, listed, text};
use crate::master::Shelf;
use crate::render::{Markup, Voice};
use crate::table::result_of;
use crate::titles::TITLES;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Output {
    /// The public log, then the last position.
    Readable(Markup),
    /// Every position, as one JSON object a line.
    Json,
}

pub fn replay(path: &Path, shelf: &Shelf, output: Output, out: &mut impl Write) -> Result<()> {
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
    let mut print = |number: Option<u32>, mut lines: Vec<Line>, game: &dyn Match| match output {
        Output::Json => writeln!(out, "{}", game.replay_json()),
        Output::Readable(markup) => {
            lines.retain(|line| line.is_for(Viewer::Public));
            Voice { names, markup }.entry(number, &lines).iter().try_for_each(|line| writeln!(out, "{line}"))
        }
    };

    let (mut game, lines) =
        record.start(&shelf.get(record.listing).components).map_err(|error| refused(names, error))?;
    print(None, lines, &*game)?;
    for (number, made) in (1..).zip(&record.moves) {
        let lines = made.play(&mut *game).map_err(|error| refused(names, error))?;
        print(Some(number), lines, &*game)?;
    }
    if let Output::Readable(markup) = output {
        let voice = Voice { names, markup };
        writeln!(out, "\n{}\n", voice.view(&game.board(Viewer::Public)).join("\n"))?;
        let waiting = game.waiting();
        let end = if waiting.is_empty() {
            result_of(&*game)
        } else {
            vec![text!("Waiting for {}.", listed(waiting.iter(), "and"))]
        };
        end.iter().try_for_each(|line| writeln!(out, "{}", voice.say(line)))?;
    }
    Ok(out.flush()?)
}
