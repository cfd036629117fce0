//! Holds the arrows of the architecture: each module uses only those above it.

use std::path::{Path, PathBuf};

use crate::titles::TITLES;

const LAYERS: [&str; 11] =
    ["game", "titles", "computer", "render", "profile", "table", "league", "store", "master", "discord", "terminal"];

/// Each source file of a module that is not a test, with its code before any unit tests.
fn sources(module: &str) -> Vec<(PathBuf, String)> {
    let mut folders = vec![Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(module)];
    let mut files = Vec::new();
    while let Some(folder) = folders.pop() {
        for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
            if ["tests", "suite", "snapshots", "toy"].iter().any(|test| path.file_stem().unwrap() == *test) {
                continue;
            }
            if path.is_dir() {
                folders.push(path);
            } else {
                let code = std::fs::read_to_string(&path).unwrap();
                files.push((path, code.split("\nmod tests {").next().unwrap().to_owned()));
            }
        }
    }
    assert!(!files.is_empty());
    files
}

#[track_caller]
fn assert_free_of(module: &str, words: &[impl AsRef<str>]) {
    for (path, code) in sources(module) {
        for word in words.iter().map(AsRef::as_ref) {
            assert!(!code.contains(word), "{} has `{word}`", path.display());
        }
    }
}

#[test]
fn a_module_uses_only_those_above_it() {
    for (place, module) in LAYERS.iter().enumerate() {
        let below = LAYERS[place + 1..].iter().chain(&["api", "cli", "monitor", "settings"]);
        assert_free_of(module, &below.map(|name| format!("crate::{name}")).collect::<Vec<_>>());
        assert_free_of(module, &["crate::{"]);
    }
    assert_free_of("terminal", &["crate::discord"]);
}

#[test]
fn the_rules_and_the_table_have_no_async_no_io_and_no_clock() {
    for module in LAYERS.iter().take_while(|&&module| module != "store") {
        assert_free_of(module, &["async ", "tokio", "std::fs", "std::env", "std::net", "::now()", "rand::", "println"]);
    }
}

#[test]
fn sql_is_in_the_store_and_discords_libraries_are_in_discord() {
    for module in LAYERS {
        if module != "store" {
            assert_free_of(module, &["sqlx"]);
        }
        if module != "discord" {
            assert_free_of(module, &["serenity", "poise"]);
        }
    }
}

#[test]
fn the_doors_know_only_the_master() {
    assert_free_of("discord", &["crate::store", ".store()"]);
    // `backup` and `check` work on a database that no master has open.
    for (path, code) in sources("terminal").iter().filter(|(path, _)| !path.ends_with("upkeep.rs")) {
        assert!(!code.contains("crate::store") && !code.contains(".store()"), "{} uses the store", path.display());
    }
}

/// The types in which the rooms of `table` keep their state.
const ROOM_STATES: [&str; 15] = [
    "Roster",
    "Journal",
    "Timeline",
    "Clocks",
    "TimeBanks",
    "StandingOrders",
    "Pings",
    "Freshness",
    "Receipts",
    "Computers",
    "QuestionIds",
    "OpenDeals",
    "Votes",
    "Openings",
    "Eligibility",
];

#[test]
fn a_rooms_state_has_private_fields_and_never_sees_the_table() {
    let files = sources("table");
    for name in ROOM_STATES {
        let openings = [format!("pub struct {name} {{"), format!("pub struct {name}(")];
        let found = files.iter().find_map(|(path, code)| {
            Some((path, code, openings.iter().find_map(|opening| code.split_once(opening))?.1))
        });
        let (path, code, after_name) = found.unwrap_or_else(|| panic!("no room has {name}"));
        let fields = after_name.split("\n\n").next().unwrap();
        assert!(!fields.contains("pub ") && !fields.contains("pub("), "{name} has a field that is not private");
        let mut words = code.split(|letter: char| !letter.is_alphanumeric());
        assert!(!words.any(|word| word == "Table"), "{} sees the whole table", path.display());
    }
}

#[test]
fn no_room_adds_methods_to_the_table_or_words_its_own_sentences() {
    for (path, code) in sources("table") {
        let folder = path.parent().unwrap();
        assert!(folder.ends_with("table") || !code.contains("impl Table"), "{} extends `Table`", path.display());
        assert!(folder.ends_with("wording") || !code.contains("text!("), "{} has a sentence", path.display());
    }
}

#[test]
fn no_title_is_known_by_name_outside_its_folder() {
    for title in TITLES.iter().map(|listing| listing.about) {
        let folder = title.id.replace('-', "_");
        let names = [format!("{folder}::"), format!("\"{}\"", title.id), title.name.to_owned()];
        for module in LAYERS.iter().filter(|&&module| module != "titles") {
            assert_free_of(module, &names);
        }
        for other in TITLES.iter().filter(|other| other.about.id != title.id) {
            assert_free_of(&format!("titles/{}", other.about.id.replace('-', "_")), &names);
        }
    }
}
