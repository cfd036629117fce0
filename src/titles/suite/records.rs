//! Records read the same however they were saved, and a bad one is refused with its line and the cause.

use crate::game::{Record, RecordError};
use crate::titles::TITLES;

const CLEAN: &str = "game: rolling-stock-stars\nplayers: Zoë, Björn\ndeck: KME BSE MHE\n\n1 auction KME 5\n2 bid 6\n";

/// The players and the last position.
fn replay(file: &[u8]) -> Result<(Vec<String>, Vec<u8>), RecordError> {
    let record = Record::read(file, TITLES)?;
    let (mut game, _) = record.start(record.listing.components)?;
    for made in &record.moves {
        made.play(&mut *game)?;
    }
    Ok((record.players, game.snapshot()))
}

#[track_caller]
fn reads_as_clean(file: impl AsRef<[u8]>) {
    assert_eq!(replay(file.as_ref()), replay(CLEAN.as_bytes()));
}

#[track_caller]
fn refused(from: &str, to: &str, line: usize, cause: &str) {
    assert_eq!(replay(CLEAN.replace(from, to).as_bytes()), Err(RecordError { line, cause: cause.into() }));
}

#[test]
fn a_clean_record_gives_its_players_and_moves() {
    let record = Record::read(CLEAN.as_bytes(), TITLES).unwrap();
    let moves: Vec<_> = record.moves.iter().map(|made| (made.line, made.seat.number(), &*made.notation)).collect();
    assert_eq!(record.players, ["Zoë", "Björn"]);
    assert_eq!(moves, [(5, 1, "auction KME 5"), (6, 2, "bid 6")]);
    assert!(replay(CLEAN.as_bytes()).is_ok());
}

#[test]
fn line_ends_make_no_difference() {
    reads_as_clean(CLEAN.replace('\n', "\r\n"));
    reads_as_clean(CLEAN.replace('\n', "\r"));
    reads_as_clean(CLEAN.trim_end());
}

#[test]
fn encodings_make_no_difference() {
    let marked = format!("\u{feff}{CLEAN}");
    reads_as_clean(&marked);
    reads_as_clean(marked.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    reads_as_clean(marked.encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<_>>());
    reads_as_clean(encoding_rs::WINDOWS_1252.encode(CLEAN).0);
    reads_as_clean(CLEAN.replace('ë', "e\u{308}").replace('ö', "o\u{308}"));
}

#[test]
fn spacing_and_comments_make_no_difference() {
    reads_as_clean(CLEAN.replace(' ', "\t"));
    reads_as_clean(CLEAN.replace(' ', "\u{a0} "));
    reads_as_clean(CLEAN.replace('\n', "  \n\n\t"));
    reads_as_clean(CLEAN.replace('\n', " # a note\n"));
    reads_as_clean(CLEAN.replace("KME BSE MHE", "KME,BSE, MHE"));
}

#[test]
fn letter_case_matters_only_in_names() {
    reads_as_clean(CLEAN.to_uppercase().replace("ZOË, BJÖRN", "Zoë, Björn"));
    reads_as_clean(CLEAN.to_lowercase().replace("zoë, björn", "Zoë, Björn"));
}

#[test]
fn a_bad_header_is_refused_with_its_line() {
    refused("deck:", "dekc:", 3, "There is no header key “dekc”. Did you mean deck?");
    refused("deck: KME BSE MHE", "game: acquire", 3, "“game” is already given on line 1.");
    refused("deck: KME BSE MHE", "closing: some", 3, "closing is losses or all, not “some”.");
    refused("players: Zoë, Björn", "", 5, "The header has no “players:” line.");
    refused(", Björn", "", 2, "Rolling Stock Stars is for 2 to 6 players, not 1.");
    refused("BSE MHE", "KME", 3, "KME is in the deck twice.");
    refused("2 bid 6", "seed: 1", 6, "The header line “seed” must come before the first move.");
}

#[test]
fn a_bad_move_is_refused_with_its_line() {
    refused("2 bid 6", "bid 6", 6, "“bid 6” is neither “key: value” nor a seat's number and a move.");
    refused("2 bid 6", "0 bid 6", 6, "A move starts with its seat's number, not “0”.");
    refused("2 bid 6", "3 bid 6", 6, "There is no seat 3 in a game of 2.");
    refused("2 bid 6", "2 bid", 6, "The amount is missing. Write it as “bid AMOUNT”.");
    refused("2 bid 6", "2 bid 6 7", 6, "The move is complete before “7”.");
    refused("2 bid 6", "2 bid 31", 6, "You have $30, so you cannot bid $31.");
}

#[test]
fn a_name_cannot_break_the_record_that_it_is_written_to() {
    let mut record = Record::read(CLEAN.as_bytes(), TITLES).unwrap();
    record.players[0] = "a, b #1\nseed: 2".to_owned();
    let read = Record::read(record.to_string().as_bytes(), TITLES).unwrap();
    assert_eq!((read.players.len(), read.seed, read.moves.len()), (2, record.seed, 2));
}
