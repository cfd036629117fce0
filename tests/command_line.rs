//! The binary, as an operator and a reader of records meet it.

use std::path::Path;
use std::process::{Command, Output};

fn boardroom(folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_boardroom"));
    command.current_dir(folder);
    for name in ["DISCORD_TOKEN", "DISCORD_API_URL", "DISCORD_API_CA", "BOARDROOM_DATABASE"] {
        command.env_remove(name);
    }
    command
}

#[track_caller]
fn assert_fails_with(output: &Output, words: &str) {
    let said = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(1), "{said}");
    assert!(said.contains(words) && said.lines().count() == 1, "{said}");
}

#[test]
fn without_a_token_it_says_how_to_get_one_and_that_play_needs_none() {
    let folder = tempfile::tempdir().unwrap();
    let output = boardroom(folder.path()).output().unwrap();
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(!output.status.success() && said.contains("Reset Token") && said.contains("boardroom play"), "{said}");
}

#[test]
fn play_runs_from_an_empty_folder_for_three() {
    let folder = tempfile::tempdir().unwrap();
    let output = boardroom(folder.path()).arg("play").output().unwrap();
    assert!(String::from_utf8_lossy(&output.stdout).contains("Rolling Stock Stars begins for Red, Green and Blue."));
    assert!(folder.path().join("data/boardroom.sqlite").exists());
}

#[test]
fn a_bad_setting_or_database_ends_with_one_line() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("mine.toml"), "databse = 'x'").unwrap();
    let run = |database: &str, arguments: &[&str]| {
        boardroom(folder.path()).env("BOARDROOM_DATABASE", database).args(arguments).output().unwrap()
    };
    assert_fails_with(&run("", &["--config", "mine.toml", "play"]), "line 1: unknown setting `databse`");
    assert_fails_with(&run("", &["--config", "gone.toml", "play"]), "cannot read gone.toml");
    assert_fails_with(&run("mine.toml/games.sqlite", &["play"]), "cannot use the database");
    assert_fails_with(&run(".", &["play"]), "cannot use the database");
}

#[test]
fn a_refused_line_of_a_record_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let record = "game: rolling-stock-stars\nplayers: Zoë, Bo\ndeck: KME BSE\n\n2 pass\n";
    std::fs::write(folder.path().join("bad.game"), record).unwrap();
    let output = boardroom(folder.path()).args(["replay", "bad.game", "--json"]).output().unwrap();
    assert_fails_with(&output, "bad.game, line 5: ");
    assert_eq!(String::from_utf8_lossy(&output.stdout).lines().count(), 1, "the position after setup is printed");
}

#[test]
fn any_page_of_any_position_of_a_record_can_be_drawn() {
    let folder = tempfile::tempdir().unwrap();
    let record = "game: rolling-stock-stars\nplayers: Zoë, Bo\ndeck: KME BSE\n\n1 auction KME 5\n";
    std::fs::write(folder.path().join("short.game"), record).unwrap();
    let run = |more: &[&str]| {
        boardroom(folder.path()).args(["replay", "short.game", "--picture", "out.png"]).args(more).output().unwrap()
    };
    let drawn = |more: &[&str]| {
        assert!(run(more).status.success());
        std::fs::read(folder.path().join("out.png")).unwrap()
    };
    let last = drawn(&[]);
    assert!(last.starts_with(b"\x89PNG") && last == drawn(&["--at", "1", "--page", "Board"]));
    assert!(last != drawn(&["--at", "0"]) && last != drawn(&["--page", "chart"]));
    assert_fails_with(&run(&["--at", "2"]), "--at must be from 0 to 1");
    assert_fails_with(&run(&["--page", "map"]), "choose board, corporations, players, companies or chart");
}
