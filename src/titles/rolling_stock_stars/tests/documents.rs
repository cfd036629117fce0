//! The example game as players see it, and the sizes that Discord and the store can take.

use std::collections::BTreeSet;

use super::{Game, RollingStockStars, Stage, arranged_for, say, seat, started, voice};
use crate::game::{Button, Match, Record, Route, Seat, Title, Viewer};
use crate::render::{Markup, Voice};
use crate::titles::TITLES;

const EXAMPLE: &str = include_str!("../../../../docs/examples/rolling-stock-stars.game");
const PAGE: &str = include_str!("../../../../docs/titles/rolling-stock-stars.md");

fn buttons<'a>(buttons: impl Iterator<Item = &'a Button>) -> String {
    buttons.map(|button| format!("[{}]", say(&button.label))).collect::<Vec<_>>().join(" ")
}

/// The prompt and the deals' messages, and then the panel's way to a move and its preview.
fn decision(game: &dyn Match, seat: Seat, notation: &str) -> Vec<String> {
    let prompt = game.prompt(Viewer::Public);
    let mut lines: Vec<String> = prompt.lines.iter().map(say).collect();
    lines.extend([format!("@…, {}", say(&prompt.call)), buttons(prompt.buttons.iter())]);
    for deal in game.deals() {
        lines.extend([&deal.terms].into_iter().chain(&deal.effects).map(say));
        lines.push(buttons(deal.buttons.iter().map(|(_, button)| button)));
    }
    let Route { taps, pattern } = game.routes(seat).into_iter().find(|route| route.pattern.covers(notation)).unwrap();
    lines.extend(taps.iter().map(|tap| format!("> {} [{}] {}", say(&tap.question), say(&tap.label), say(&tap.detail))));
    lines.extend(game.amounts(seat, &pattern).map(|asked| format!("> {} {:?}", say(&asked.question), asked.suggested)));
    let (label, preview) = game.preview(seat, notation).unwrap();
    lines.push(format!("> {}: {}", say(&label), say(&preview.summary)));
    lines.extend(preview.details.iter().chain(&preview.warnings).map(|line| format!("> {}", say(line))));
    lines.iter().map(|line| format!("    {}", line.trim_end())).collect()
}

/// The whole log, with the decision before the first move of each verb, and the board halfway and at the end.
#[test]
fn the_example_game_replays_to_its_end() {
    let record = Record::read(EXAMPLE.as_bytes(), TITLES).unwrap();
    let (mut game, lines) = record.start(RollingStockStars::COMPONENTS).unwrap();
    let mut shown = voice().entry(None, &lines);
    let mut verbs = BTreeSet::new();
    for (number, made) in (1..).zip(&record.moves) {
        if verbs.insert(made.notation.split(' ').next()) {
            shown.extend(decision(&*game, made.seat, &made.notation));
        }
        shown.extend(voice().entry(Some(number), &made.play(&mut *game).unwrap()));
        if [record.moves.len() / 2, record.moves.len()].contains(&(number as usize)) {
            let views = [game.board(Viewer::Public), game.holdings(seat(1))];
            shown.extend(
                views.iter().flat_map(|view| voice().view(view)).map(|line| format!("    | {line}").trim_end().into()),
            );
        }
    }
    assert!(game.waiting().is_empty());
    insta::assert_snapshot!("playthrough", shown.join("\n"));
}

/// Every company and corporation in play, and as many names on the board as it will show.
fn fullest() -> Game {
    let mut table = arranged_for(6).cost(7).offering("HH HA HR MAD FRA LHR").foreign_investor(100, "CDG");
    for (number, owns) in (1..).zip(["BME BSE", "KME AKE", "BPM MHE", "WT BY", "BD HE", "OL SX"]) {
        table = table.player(number, 100, owns);
    }
    table
        .corporation("JS", 68, 100, "MS PR E", &[2, 1, 1, 0, 0, 0, 2])
        .corporation("S", 61, 100, "DSB KK", &[0, 0, 0, 2, 1, 1, 2])
        .corporation("OS", 55, 100, "NS SBB", &[1, 1, 1, 0, 0, 0, 2])
        .corporation("SM", 50, 100, "B PKP", &[0, 0, 0, 1, 1, 1, 2])
        .corporation("PR", 45, 100, "SNCF DR", &[1, 1, 1, 0, 0, 0, 1])
        .corporation("DA", 41, 100, "SZD SJ", &[0, 0, 0, 1, 1, 1, 1])
        .corporation("VM", 37, 100, "FS RENFE", &[1, 1, 1, 0, 0, 0, 1])
        .corporation("SI", 33, 100, "BR BSR", &[0, 0, 0, 1, 1, 1, 1])
        .begin(Stage::Investment)
}

#[test]
fn the_fullest_board_fits_one_message_with_the_longest_names() {
    let names = vec!["n".repeat(32); 6];
    let board = Voice { names: &names, markup: Markup::Markdown }.view(&fullest().game.board(Viewer::Public));
    let length = board.join("\n").chars().count();
    assert!(length < 3500, "{length}");
}

#[test]
fn the_fullest_position_is_small_once_compressed() {
    let size = zstd::bulk::compress(&fullest().game.snapshot(), 0).unwrap().len();
    assert!(size < 600, "{size}");
}

#[test]
fn a_seat_that_is_asked_twice_running_faces_a_new_decision() {
    let mut game = started(2, "deck: KME MHE AKE").unwrap().after(["1 auction KME 30"]).game;
    assert!(game.play(seat(2), "pass").unwrap().moved_on.contains(seat(2)));
    assert_eq!(game.waiting().first(), Some(seat(2)));
}

#[test]
fn each_section_of_the_rules_page_fits_one_message() {
    for section in PAGE.split("\n## ") {
        assert!(section.chars().count() < 3500, "{section}");
    }
}
