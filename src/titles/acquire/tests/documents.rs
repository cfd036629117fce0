//! A game as players see it, and the sizes that Discord and the store can take.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::{Acquire, TITLE, arranged, say, seat, voice};
use crate::game::{Action, BoardWording, Match, Notation, Options, Seat, Title, Viewer};
use crate::render::{Markup, Voice};
use crate::titles::acquire::components::chains::Chains;
use crate::titles::acquire::rules::position::Task;
use crate::titles::acquire::wording::teaching::lesson;
use crate::titles::suite::playout::Playout;

/// The public prompt, and then the seat's own with what each button would do.
fn decision(game: &dyn Match, seat: Seat) -> Vec<String> {
    let public = game.prompt(Viewer::Public);
    let own = game.prompt(Viewer::Seat(seat));
    let mut lines: Vec<String> = public.lines.iter().map(say).collect();
    let labels = public.buttons.iter().map(|button| &button.label);
    let orders = game.order_buttons();
    let labels: Vec<String> = labels.chain(orders.iter().map(|button| &button.label)).map(say).collect();
    lines.extend([format!("@…, {}", say(&public.call)), format!("[{}]", labels.join("] ["))]);
    lines.extend(own.lines.iter().filter(|line| !public.lines.contains(line)).map(|line| format!("> {}", say(line))));
    for button in own.buttons {
        let Action::Play(notation) = button.action else { continue };
        lines.push(format!("> [{}] {}", say(&button.label), say(&game.preview(seat, &notation).unwrap().1.summary)));
    }
    lines.iter().map(|line| format!("    {}", line.trim_end())).collect()
}

/// The public log, with the decision before the first move of each verb, and the board halfway and at the end.
#[test]
fn a_whole_game_reads_well() {
    let game = Playout::play(Arc::clone(&TITLE), 3, 2, Options::default());
    let mut shown = Vec::new();
    let mut verbs = BTreeSet::new();
    for (number, step) in (1..).zip(&game.steps) {
        if verbs.insert(TITLE.print(step.chosen).split(' ').next().unwrap().to_owned()) {
            shown.extend(decision(&*game.restored(&step.before), step.seat));
        }
        let mut lines = game.lines(&step.events);
        lines.retain(|line| line.is_for(Viewer::Public));
        shown.extend(voice().entry(Some(number), &lines));
        if [game.steps.len() / 2, game.steps.len()].contains(&(number as usize)) {
            let views = [TITLE.board(&step.after, Viewer::Seat(seat(1))), TITLE.holdings(&step.after, seat(1))];
            let lines = views.iter().flat_map(|view| voice().view(view));
            shown.extend(lines.map(|line| format!("    | {line}").trim_end().to_owned()));
        }
    }
    insta::assert_snapshot!("playthrough", shown.join("\n"));
}

#[test]
fn each_tile_says_what_it_does_to_its_holder_alone() {
    let game = arranged(2, "LL.TTT.o / . / . / CC.WW").hand(1, "1B 3A 3D 9A 9G").after([]);
    assert_eq!(game.buttons(Viewer::Public), ["My tiles…"]);
    let own = [
        "1B: Luxor grows to 3",
        "3A: Tower takes Luxor",
        "3D: Worldwide and Continental merge",
        "9A: founds a chain",
        "9G: stands alone",
    ];
    assert_eq!(game.buttons(Viewer::Seat(seat(1))), own);
    let waiting = game.game.prompt(Viewer::Seat(seat(2)));
    assert!(waiting.with_picture && waiting.buttons.is_empty());
    assert_eq!(say(waiting.lines.last().unwrap()), "3I: stands alone");
}

#[test]
fn every_private_prompt_and_preview_fits_a_phone() {
    let game = Playout::play(Arc::clone(&TITLE), 6, 3, Options::default());
    for step in &game.steps {
        let erased = game.restored(&step.before);
        let buttons = erased.prompt(Viewer::Seat(step.seat)).buttons;
        assert!((1..=13).contains(&buttons.len()), "{buttons:?}");
        for button in buttons {
            assert!(game.length(&button.label) <= 38, "{button:?}");
            let Action::Play(notation) = button.action else { continue };
            let summary = erased.preview(step.seat, &notation).unwrap().1.summary;
            assert!(game.length(&summary) < 100, "{summary}");
        }
    }
}

#[test]
fn the_fullest_board_fits_one_message_with_the_longest_names() {
    let table = arranged(6, "LL.TT.AA.FF. / . / WW.CC.II");
    let table = "LTAFWCI".chars().fold(table, |table, letter| table.shares(letter, &[5, 4, 4, 4, 4, 4]));
    let names = vec!["n".repeat(32); 6];
    let board = Voice { names: &names, markup: Markup::Markdown }.view(&TITLE.board(&table, Viewer::Seat(seat(1))));
    let length = board.join("\n").chars().count();
    assert!(length < 3500, "{length}");
}

#[test]
fn each_topic_of_the_rules_page_fits_one_message_and_every_lesson_has_one() {
    let page = Acquire::ABOUT.rules;
    let none = Chains::NONE;
    assert!(page.split("\n## ").all(|topic| topic.chars().count() < 3500));
    let disposal = Task::Dispose(super::chain('L'));
    for task in [Task::Place, Task::Found(none), Task::Survive(none), Task::Settle(none), disposal, Task::Buy] {
        assert!([false, true].iter().all(|&end| page.contains(&format!("\n## {}\n", lesson(task, end).topic))));
    }
}
