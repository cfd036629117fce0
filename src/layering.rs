//! Holds the arrows of the architecture: each module uses only those above it.

use std::path::{Path, PathBuf};

use crate::titles::TITLES;

const LAYERS: [&str; 9] = ["game", "titles", "computer", "render", "table", "store", "master", "discord", "terminal"];

/// Each source file of a module that is not a test, with its code before any unit tests.
fn sources(module: &str) -> Vec<(PathBuf, String)> {
    let mut folders = vec![Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(module)];
    let mut files = Vec::new();
    while let Some(folder) = folders.pop() {
        for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
            if ["tests", "suite", "snapshots"].iter().any(|test| path.file_stem().unwrap() == *test) {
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
