//! Sittings at the keyboard, each with a master of its own on one database.

use std::io::Write;
use std::path::Path;
use std::sync::Arc;

use super::{NewGame, play};
use crate::master::{Catalogue, Limits, Master};
use crate::render::Markup;
use crate::store::Store;
use crate::terminal::console::{Completions, Console, Pipe, Size};
use crate::titles::TITLES;

async fn sit(folder: &Path, new: &NewGame, input: &str) -> anyhow::Result<String> {
    let mut pipe = Pipe { input: input.as_bytes(), out: Vec::new() };
    Box::pin(play(&master_in(folder).await, new, Markup::Plain, &mut pipe)).await?;
    Ok(String::from_utf8(pipe.out)?)
}

async fn master_in(folder: &Path) -> Master {
    let store = Store::open(&folder.join("games.sqlite")).await.unwrap();
    Master::new(store, Catalogue::load(None).unwrap(), Arc::new(jiff::Timestamp::now), Limits::default())
}

/// A terminal of 80×24 at which someone always takes the first choice.
#[derive(Default)]
struct SmallTerminal {
    out: Vec<u8>,
    /// What was shown before each line that was read.
    screens: Vec<String>,
    first_completions: Vec<String>,
}

impl Console for SmallTerminal {
    fn size(&mut self) -> Option<Size> {
        Some(Size { columns: 80, rows: 24 })
    }

    fn out(&mut self) -> &mut dyn Write {
        &mut self.out
    }

    fn read_line(&mut self, _: &str, completions: Option<Completions>) -> anyhow::Result<Option<String>> {
        self.screens.push(String::from_utf8(std::mem::take(&mut self.out))?);
        if self.first_completions.is_empty() {
            self.first_completions = completions.map(|complete| complete("auction k")).unwrap_or_default();
        }
        Ok((self.screens.len() < 25).then(|| "1".to_owned()))
    }
}

async fn at_a_small_terminal(new: &NewGame) -> SmallTerminal {
    let mut terminal = SmallTerminal::default();
    Box::pin(play(&master_in(tempfile::tempdir().unwrap().path()).await, new, Markup::Plain, &mut terminal))
        .await
        .unwrap();
    terminal
}

#[tokio::test]
async fn every_screen_of_every_title_fits_80_by_24() {
    for listing in TITLES {
        let new = NewGame {
            title: Some(listing.about.id.into()),
            players: Some("Zoë,easy,easy".into()),
            options: Some("seed:3".into()),
            replaces: false,
        };
        for screen in at_a_small_terminal(&new).await.screens {
            let rows = screen.lines().filter(|line| !line.ends_with("is thinking…"));
            assert!(rows.clone().count() < 24 && rows.clone().all(|row| row.chars().count() < 80), "{screen}");
        }
    }
}

#[tokio::test]
async fn tab_completes_a_move_from_the_legal_ones() {
    assert_eq!(at_a_small_terminal(&with_deck()).await.first_completions, ["auction KME"]);
}

fn with_deck() -> NewGame {
    NewGame { players: Some("3".into()), options: Some("deck:KME,BSE,MHE,AKE,OL,SX".into()), ..NewGame::default() }
}

#[tokio::test]
async fn a_game_takes_numbers_and_notation_and_goes_on_where_it_stopped() {
    let folder = tempfile::tempdir().unwrap();
    let first = sit(folder.path(), &with_deck(), "auction mhe $8\n1\nquit\n").await.unwrap();
    assert!(first.contains("#1 Red opens MHE at $8."), "{first}");
    assert!(first.contains("#2 Green bids $9."), "{first}");

    let second = sit(folder.path(), &NewGame::default(), "3 pass\n").await.unwrap();
    assert!(second.starts_with("Going on with the saved game."), "{second}");
    assert!(second.contains("#3 Blue leaves the auction."), "{second}");
}

#[tokio::test]
async fn undo_takes_a_move_back_and_a_bad_move_changes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let out = sit(folder.path(), &with_deck(), "pass\nundo\nacution KME 5\n99\nauction KME 5\n").await.unwrap();
    assert!(out.contains("undid #1"), "{out}");
    assert!(out.contains("Did you mean auction?"), "{out}");
    assert!(out.contains("The choices are 1 to"), "{out}");
    assert!(out.contains("#1 Red opens KME at $5."), "{out}");
}

#[tokio::test]
async fn a_saved_game_is_replaced_only_when_that_is_asked_for() {
    let folder = tempfile::tempdir().unwrap();
    sit(folder.path(), &with_deck(), "pass\n").await.unwrap();
    let mut other = NewGame { players: Some("Zoë, Bo".into()), ..NewGame::default() };
    assert!(sit(folder.path(), &other, "").await.unwrap_err().to_string().contains("add --new"));
    other.replaces = true;
    assert!(sit(folder.path(), &other, "").await.unwrap().contains("begins for Zoë and Bo."));
}

#[tokio::test]
async fn a_hand_is_shown_only_once_the_keyboard_is_passed() {
    let new = NewGame {
        title: Some("acquire".into()),
        players: Some("2".into()),
        options: Some("bag:1A,12I,3C,5C,7C,9C,11C,3E,5G".into()),
        ..NewGame::default()
    };
    let unasked = sit(tempfile::tempdir().unwrap().path(), &new, "me\nsince\nlog\nplace 5G\n1\n").await.unwrap();
    assert!(unasked.contains("Pass the keyboard to Red") && !unasked.contains("3C") && !unasked.contains("5G"));

    let out = sit(tempfile::tempdir().unwrap().path(), &new, "\nplace 3C\nme\n").await.unwrap();
    assert!(out.contains("11C") && out.contains("Pass the keyboard to Green") && !out.contains("5G"), "{out}");
}

#[tokio::test]
async fn computers_sit_where_they_are_named_give_hints_and_wait_after_an_undo() {
    let new = NewGame { players: Some("easy, Zoë, easy".into()), ..with_deck() };
    let out = sit(tempfile::tempdir().unwrap().path(), &new, "hint\nundo start\n\n").await.unwrap();
    assert!(out.contains("begins for Alder (easy), Zoë and Birch (easy).") && out.contains("Hint."), "{out}");
    assert!(out.split_once("Press Enter to let them go on.").unwrap().1.contains("#1 Alder (easy) "), "{out}");
    let nobody = NewGame { players: Some("easy,strong".into()), ..NewGame::default() };
    assert!(
        sit(tempfile::tempdir().unwrap().path(), &nobody, "").await.unwrap_err().to_string().contains("one person")
    );
}

#[tokio::test]
async fn rules_cards_and_tips_can_be_read_at_the_keyboard() {
    let input = "rules\nrules dividends\nauction MHE 8\npass\npass\ncard mhe\ncard zzzzzz\n";
    let out = sit(tempfile::tempdir().unwrap().path(), &with_deck(), input).await.unwrap();
    for words in ["The topics are ", "Red owns it.", "Sells to a corporation for $4–10.", "has no card “zzzzzz”"]
    {
        assert!(out.contains(words), "{words:?} is not in:\n{out}");
    }
    assert_eq!(out.matches("Tip: Companies pay you income").count(), 2, "once for Red, and once for Green:\n{out}");
}

#[tokio::test]
async fn a_lone_players_tiles_are_marked_on_the_grid() {
    let new = NewGame { title: Some("acquire".into()), players: Some("Zoë,easy".into()), ..NewGame::default() };
    assert!(sit(tempfile::tempdir().unwrap().path(), &new, "").await.unwrap().contains("* yours"));
}

#[tokio::test]
async fn history_the_sheet_the_sandbox_and_a_plan_work_at_the_keyboard() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("sheet.csv");
    let input = format!(
        "auction KME 5\nbid 6\nboard 1\nboard <\nsheet\nsheet {0}\nsheet {0}\nsandbox\nbid 9\nb\nbid 8\n5\n1\n",
        file.display()
    );
    let out = sit(folder.path(), &with_deck(), &input).await.unwrap();
    for words in ["After move 1 of 2.", "After move 0 of 2.", "Cash\nRed: $30", "cannot be written", "▹ Blue bids $9."]
    {
        assert!(out.contains(words), "{words:?} is not in:\n{out}");
    }
    assert!(out.contains("#3 Blue bids $8."), "{out}");
    assert!(std::fs::read_to_string(file).unwrap().contains("Cash: Red"));
}

#[test]
fn a_lesson_is_played_at_the_keyboard() {
    let mut pipe = Pipe { input: "place 9G\nplace 1A\nplace 3b\nleave\n".as_bytes(), out: Vec::new() };
    crate::terminal::learn(Some("acquire"), Markup::Plain, &mut pipe).unwrap();
    let out = String::from_utf8(pipe.out).unwrap();
    assert!(out.contains("Not this time.") && out.contains("step 2 of"), "{out}");
}
