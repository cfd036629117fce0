//! Panels, buttons, deals and the log keep the promises that the layers above rely on.

use std::collections::{BTreeMap, BTreeSet};

use super::playout::Playout;
use crate::game::{Action, Amounts, Button, LineKind, Match, Playable, Route, Seat, Shortcut, Tap, Viewer, path_of};

fn all_routes(game: &dyn Match, seat: Seat) -> Vec<Route> {
    game.routes(seat).into_iter().chain(game.shortcuts(seat).iter().map(Shortcut::route)).collect()
}

pub fn a_shortcut_is_legal_until_it_reveals_and_has_a_short_preview<T: Playable>(game: &Playout<T>) {
    for step in game.sample(40) {
        let before = game.restored(&step.before);
        let shortcuts = before.shortcuts(step.seat);
        for shortcut in shortcuts.iter().step_by(shortcuts.len().div_ceil(30).max(1)) {
            let mut after = before.copy();
            assert!(!before.reads(&shortcut.path()), "{shortcut:?}");
            for chosen in &shortcut.moves {
                if after.play(step.seat, chosen).unwrap().lines.iter().any(|line| line.reveals) {
                    break;
                }
            }
            let preview = before.preview_shortcut(step.seat, shortcut).unwrap();
            assert!(game.length(&preview.summary) < 100, "{preview:?}");
        }
    }
}

pub fn routes_form_a_tree<T: Playable>(game: &Playout<T>) {
    for step in game.sample(60) {
        let routes = all_routes(&*game.restored(&step.before), step.seat);
        check_tree(game, &routes.iter().map(|route| &route.taps[..]).collect::<Vec<_>>());
        for entry in
            game.title.legal_entries(&step.before, step.seat).into_iter().filter(|entry| entry.amounts.is_some())
        {
            check_amounts(game, &game.title.amounts(&step.before, step.seat, entry));
        }
    }
}

pub fn check_tree<T: Playable>(game: &Playout<T>, routes: &[&[Tap]]) {
    let mut levels: BTreeMap<String, BTreeMap<&str, &Tap>> = BTreeMap::new();
    for taps in routes {
        assert!(taps[0].question.is_empty() && path_of(taps).len() < 40, "{taps:?}");
        for (depth, tap) in taps.iter().enumerate() {
            assert!(!tap.key.is_empty() && tap.key.bytes().all(|byte| byte.is_ascii_graphic()), "{tap:?}");
            assert!(!tap.label.is_empty() && game.length(&tap.detail) < 100, "{tap:?}");
            let level = levels.entry(path_of(&taps[..depth])).or_default();
            assert_eq!(*level.entry(&tap.key).or_insert(tap), tap);
            assert!(level.len() <= 75 && level.values().all(|sibling| sibling.question == tap.question));
            let twin = level.values().find(|sibling| sibling.key != tap.key && sibling.label == tap.label);
            assert!(twin.is_none(), "two choices read alike: {twin:?} and {tap:?}");
        }
    }
    let ends: BTreeSet<String> = routes.iter().map(|taps| path_of(taps)).collect();
    assert_eq!(ends.len(), routes.len(), "two routes have the same taps");
    assert!(ends.iter().all(|end| !levels.contains_key(end)), "a route is the start of another");
}

pub fn check_amounts<T: Playable>(game: &Playout<T>, amounts: &Amounts) {
    assert!((1..=45).contains(&game.length(&amounts.question)), "{amounts:?}");
    assert!(amounts.suggested.len() <= 25 && amounts.suggested.is_sorted_by(|a, b| a < b), "{amounts:?}");
}

fn works(button: &Button, routes: &[Route]) -> bool {
    routes.iter().any(|Route { taps, pattern }| match &button.action {
        Action::Play(notation) | Action::Review(notation) | Action::Take(notation) => pattern.covers(notation),
        Action::Open(start) => (0..=taps.len()).any(|depth| path_of(&taps[..depth]) == *start),
        Action::Type(whole) => path_of(taps) == *whole && pattern.amounts.is_some(),
    })
}

pub fn every_button_leads_to_a_legal_move<T: Playable>(game: &Playout<T>) {
    for step in game.sample(60) {
        let erased = game.restored(&step.before);
        let routes: BTreeMap<_, _> = game.seats.iter().map(|seat| (seat, all_routes(&*erased, seat))).collect();
        let prompt = erased.prompt(Viewer::Public);
        assert!(!prompt.lines.is_empty() && !prompt.call.is_empty() && prompt.buttons.len() <= 15, "{prompt:?}");
        for (place, button) in prompt.buttons.iter().enumerate() {
            // If a seat decides in secret, the public buttons must not show which moves it has.
            let has_secrets = game.seats.iter().any(|seat| erased.decides_in_secret(seat));
            let is_exempt = has_secrets && !matches!(button.action, Action::Type(_));
            assert!(is_exempt || erased.waiting().iter().any(|seat| works(button, &routes[&seat])), "{button:?}");
            assert!(prompt.buttons[..place].iter().all(|earlier| earlier.action != button.action), "{button:?}");
            check_label(game, button);
        }
        for deal in erased.deals() {
            assert!((deal.asked - erased.waiting()).is_empty(), "{deal:?}");
            for (seats, button) in &deal.buttons {
                let serves =
                    |seat| erased.decides_in_secret(seat) && !T::ABOUT.has_secrets || works(button, &routes[&seat]);
                assert!(seats.iter().all(serves), "{button:?}");
                check_label(game, button);
            }
        }
    }
}

pub fn check_label<T: Playable>(game: &Playout<T>, button: &Button) {
    assert!(game.length(&button.label) <= 38, "{button:?}");
    assert_eq!(
        button.label.to_string().ends_with('…'),
        !matches!(button.action, Action::Play(_) | Action::Take(_)),
        "{button:?}"
    );
}

pub fn a_deal_that_vanishes_is_told_as_settled<T: Playable>(game: &Playout<T>) {
    let keys = |position| game.title.deals(position).into_iter().map(|deal| deal.key).collect::<BTreeSet<_>>();
    let mut open = keys(&game.steps[0].before);
    for step in &game.steps {
        let still_open = keys(&step.after);
        let settled: BTreeSet<String> = game.lines(&step.events).into_iter().filter_map(|line| line.settles).collect();
        assert_eq!(settled, &open - &still_open, "after {:?}", step.chosen);
        open = still_open;
    }
}

pub fn the_log_is_in_shape<T: Playable>(game: &Playout<T>) {
    for step in game.sample(3) {
        let board = game.title.board(&step.after, Viewer::Public);
        let mut lines = board.sections.iter().flat_map(|section| &section.lines);
        assert!(lines.all(|line| !line.to_string().starts_with('#')), "only the log's entries begin so: {board:?}");
    }
    for step in &game.steps {
        let lines = game.lines(&step.events);
        let is_a_secret_step = !T::ABOUT.has_secrets
            && [&step.before, &step.after].iter().any(|position| game.title.decides_in_secret(position, step.seat));
        if !is_a_secret_step {
            let first = game.title.tell(&step.events[0]).unwrap();
            assert!(first.kind == LineKind::Event && first.audience.is_none(), "{first:?}");
            assert!(!first.text.to_string().starts_with('#'), "{first:?}");
        }
        for line in &lines {
            assert!((1..400).contains(&game.length(&line.text)), "{line:?}");
            assert!(!line.text.to_string().contains("Game over"), "{line:?}");
        }
        let empty_phase = lines.windows(2).any(|pair| pair.iter().all(|line| line.kind == LineKind::Heading));
        assert!(!empty_phase, "{lines:?}");
    }
}
