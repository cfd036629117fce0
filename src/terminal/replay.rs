//! `boardroom replay`: plays a record through and prints what happened, or draws a position of it.

use std::fs::File;
use std::io::{Read, Write};
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail};

use crate::game::site::{FileError, GameFile};
use crate::game::{Line, Match, Quoted, Record, RecordError, Score, Text, Viewer, listed, text};
use crate::master::{Catalogue, seed_from_the_system};
use crate::render::{Markup, Voice, chart, png};
use crate::table::result_of;
use crate::titles::TITLES;

/// The page that every title has beside its own.
const CHART: &str = "chart";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Output {
    /// The public log, then the last position.
    Readable(Markup),
    /// Every position, as one JSON object a line.
    Json,
}

pub(super) fn refusal(path: &Path, names: &[String], error: &RecordError) -> anyhow::Error {
    let cause = Voice { names, markup: Markup::Plain }.say(&error.cause);
    anyhow!("{}, line {}: {cause}", path.display(), error.line)
}

/// A record, or an export of 18xx.games. What there is to say about an export goes to standard error.
fn read_file(path: &Path) -> Result<GameFile> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|opened| opened.take(Record::ENOUGH_BYTES).read_to_end(&mut bytes))
        .with_context(|| format!("cannot read {}", path.display()))?;
    let file = GameFile::read(&bytes, TITLES, seed_from_the_system()).map_err(|error| match error {
        FileError::Record(error) => refusal(path, &[], &error),
        FileError::Export(cause) => anyhow!(about_file(path, &[], &cause)),
    })?;
    for note in &file.notes {
        eprintln!("boardroom: {}", about_file(path, &file.record.players, note));
    }
    Ok(file)
}

fn about_file(path: &Path, names: &[String], words: &Text) -> String {
    format!("{}: {}", path.display(), Voice { names, markup: Markup::Plain }.say(words))
}

/// As much of the game as fits our rules.
pub(super) fn read(path: &Path) -> Result<Record> {
    let GameFile { record, cut_short, .. } = read_file(path)?;
    if let Some(why) = cut_short {
        eprintln!("boardroom: {}", about_file(path, &record.players, &why));
    }
    Ok(record)
}

/// An export that stops fitting our rules is printed up to there, and then fails as a record with an illegal move does.
pub fn replay(path: &Path, catalogue: &Catalogue, output: Output, out: &mut impl Write) -> Result<()> {
    let GameFile { record, cut_short, .. } = read_file(path)?;
    let names = &record.players;
    let refused = |error| refusal(path, names, &error);
    let mut print = |number: Option<u32>, mut lines: Vec<Line>, game: &dyn Match| match output {
        Output::Json => writeln!(out, "{}", game.replay_json()),
        Output::Readable(markup) => {
            lines.retain(|line| line.is_for(Viewer::Public));
            Voice { names, markup }.entry(number, &lines).iter().try_for_each(|line| writeln!(out, "{line}"))
        }
    };

    let (mut game, lines) = record.start(&catalogue.get(record.listing).components).map_err(refused)?;
    print(None, lines, &*game)?;
    for (number, made) in (1..).zip(&record.moves) {
        let lines = made.play(&mut *game).map_err(refused)?;
        print(Some(number), lines, &*game)?;
    }
    if let Output::Readable(markup) = output {
        let voice = Voice { names, markup };
        writeln!(out, "\n{}\n", voice.view(&game.board(Viewer::Public)).join("\n"))?;
        let waiting = game.waiting();
        let end = if waiting.is_empty() {
            result_of(&*game, &record.options)
        } else {
            vec![text!("Waiting for {}.", listed(waiting.iter(), "and"))]
        };
        end.iter().try_for_each(|line| writeln!(out, "{}", voice.say(line)))?;
    }
    out.flush()?;
    cut_short.map_or(Ok(()), |why| Err(anyhow!(about_file(path, names, &why))))
}

/// Writes a page of the position after move `at` to `picture`, with what that move changed marked.
pub fn draw(path: &Path, catalogue: &Catalogue, at: Option<usize>, page: Option<&str>, picture: &Path) -> Result<()> {
    let record = read(path)?;
    let about = record.listing.about;
    let last = record.moves.len();
    let Some(moves) = record.moves.get(..at.unwrap_or(last)) else {
        bail!("--at must be from 0 to {last}, the last move of {}", path.display());
    };
    let refused = |error| refusal(path, &record.players, &error);
    let (mut game, _) = record.start(&catalogue.get(record.listing).components).map_err(refused)?;
    let mut before = None;
    let mut moments = vec![(game.stage(), game.scores())];
    for made in moves {
        before = Some(game.copy());
        made.play(&mut *game).map_err(refused)?;
        moments.push((game.stage(), game.scores()));
    }
    let pages: Vec<String> = game.pages().into_iter().chain([CHART.to_owned()]).collect();
    let typed = page.unwrap_or(&pages[0]);
    let Some(page) = pages.iter().position(|name| name.eq_ignore_ascii_case(typed.trim())) else {
        let names = listed(pages.iter().map(|name| Quoted(&name.to_lowercase()).to_string()), "or");
        bail!("there is no page {} in this position; choose {names}", Quoted(typed));
    };
    let drawing = if page + 1 < pages.len() {
        game.draw(before.as_deref(), Viewer::Public, page)
    } else {
        let moments: Vec<(&str, &[Score])> = moments.iter().map(|(stage, scores)| (&**stage, &**scores)).collect();
        chart(about, &moments)
    };
    std::fs::write(picture, png(&drawing, &record.players))
        .with_context(|| format!("cannot write {}", picture.display()))
}
