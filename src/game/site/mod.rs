//! Games from 18xx.games: that site's JSON export, turned into a record of ours.
//!
//! What all of its titles share is read here. A title whose games can be imported has a [`Converter`] for the rest.

mod export;
mod undo;

pub use self::export::{Entity, SiteAction, SiteExport};
use super::{Listing, Options, Quoted, Record, RecordError, Score, Seat, Seed, Text, decode, joined, listed, text};

/// Plays an export by a title's rules. The seed is for shuffling what has not been drawn.
pub type Converter = fn(&SiteExport, Seed) -> Result<Converted, Text>;

pub struct Converted {
    pub options: Options,
    pub moves: Vec<(Seat, String)>,
    /// After those moves.
    pub scores: Vec<Score>,
    /// Whether cards that were not yet drawn have been shuffled afresh.
    pub is_reshuffled: bool,
    /// The action that does not fit our rules, if one ended the conversion.
    pub stop: Option<Stop>,
}

pub struct Stop {
    pub action: u64,
    pub cause: Text,
}

/// A file that a person has given: one of our records, or an export of the site.
pub struct GameFile {
    pub record: Record,
    /// What that person should know about it.
    pub notes: Vec<Text>,
    /// Why the record ends before the export does.
    pub cut_short: Option<Text>,
}

pub enum FileError {
    Record(RecordError),
    Export(Text),
}

const RESHUFFLED: &str = "The game is unfinished and may still be going on at 18xx.games, so the undrawn cards are \
                          shuffled afresh within each colour.";

impl GameFile {
    pub fn read(file: &[u8], titles: &'static [Listing], fresh_seed: Seed) -> Result<Self, FileError> {
        let text = if (file.len() as u64) < Record::ENOUGH_BYTES { decode(file) } else { String::new() };
        if text.trim_start().starts_with('{') {
            return Self::from_export(&text, titles, fresh_seed).map_err(FileError::Export);
        }
        let record = Record::read(file, titles).map_err(FileError::Record)?;
        Ok(Self { record, notes: Vec::new(), cut_short: None })
    }

    fn from_export(json: &str, titles: &'static [Listing], fresh_seed: Seed) -> Result<Self, Text> {
        let export = SiteExport::read(json)?;
        let importable = titles.iter().filter_map(|listing| Some((listing, listing.about.site_converter?)));
        let Some((listing, convert)) = importable.clone().find(|(listing, _)| listing.about.name == export.title)
        else {
            let names = listed(importable.map(|(listing, _)| listing.about.name), "and");
            return Err(text!("It is a game of {}. From 18xx.games, only {names} can be read.", Quoted(&export.title)));
        };
        if export.is_archived {
            return Err("18xx.games has archived this game and dropped its moves, so the file has none.".into());
        }
        let Converted { options, moves, scores, is_reshuffled, stop } = convert(&export, fresh_seed)?;
        let mut notes = Vec::new();
        if let Some(result) = export.result.filter(|result| stop.is_none() && *result != scores) {
            let [ours, theirs] = [&scores, &result].map(|scores| joined(scores, ", "));
            notes.push(text!("By our rules the scores are {ours}, but the file has {theirs}."));
        }
        notes.extend(is_reshuffled.then(|| RESHUFFLED.into()));
        let cut_short = stop.map(|Stop { action, cause }| {
            text!("Action {action} of the file does not fit our rules, so the game is read only up to there. {cause}")
        });
        let mut record = Record::new(listing, export.names, Seed::default(), options);
        for (seat, notation) in moves {
            record.push(seat, notation);
        }
        Ok(Self { record, notes, cut_short })
    }
}
