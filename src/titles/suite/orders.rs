//! Standing orders and the move for a time-out keep the promises that a table relies on.

use super::documents::{check_amounts, check_label, check_tree};
use super::order_runner::OrderRunner;
use super::playout::Playout;
use super::secrets::redealt;
use crate::game::{Action, Orderable, PathKind, Playable, Viewer, path_of};

/// More moves than the harmless ones of any title need to leave a phase.
const MOST_IN_A_STAGE: usize = 200;
/// Acquire takes orders only during a merger, so one random game may pass without any.
const MOST_GAMES: u64 = 3;

/// The runner fails on a refused move, and on orders that never stop playing.
pub fn random_orders_play_legal_moves_and_never_loop<T: Playable>(game: &Playout<T>) {
    let has_orders = size_of::<T::Order>() > 0;
    for seed in game.seed..game.seed + MOST_GAMES {
        let runner = OrderRunner::with_seed(game, seed, |_, _| {});
        assert!(runner.told.iter().all(|(_, why)| (1..400).contains(&game.length(why))), "{:?}", runner.told);
        assert!(game.seats.iter().all(|seat| runner.held(seat).is_empty() && runner.orderable(seat).is_empty()));
        if !has_orders || !runner.fired.is_empty() {
            return;
        }
    }
    panic!("no order made a move");
}

pub fn the_harmless_move_is_legal_and_moves_the_game_on<T: Playable>(game: &Playout<T>) {
    let title = &game.title;
    for step in &game.steps {
        for seat in title.waiting(&step.before).iter() {
            title.play(&mut step.before.clone(), seat, title.harmless(&step.before, seat), &mut ()).unwrap();
        }
    }
    for step in game.sample(60) {
        let mut position = step.before.clone();
        let stage = title.stage(&step.before);
        let moves_on = (0..MOST_IN_A_STAGE).any(|_| {
            let Some(seat) = title.waiting(&position).first() else { return true };
            let chosen = title.harmless(&position, seat);
            title.play(&mut position, seat, chosen, &mut ()).unwrap();
            title.stage(&position) != stage
        });
        assert!(moves_on, "harmless moves go round in {position:?}");
    }
}

pub fn orders_form_a_tree_and_survive_their_json<T: Playable>(game: &Playout<T>) {
    let check = |choice: &Orderable<T::Order>| {
        assert!(choice.route().is_order(), "{choice:?}");
        assert!((1..=80).contains(&game.length(&choice.label)), "{choice:?}");
        assert!(game.length(&choice.preview.summary) < 100, "{choice:?}");
        assert!(!game.title.describe(&choice.order).is_empty(), "{choice:?}");
        let stored = serde_json::to_value(&choice.order).unwrap();
        assert_eq!(serde_json::from_value::<T::Order>(stored).unwrap(), choice.order);
    };
    OrderRunner::at_random(game, |runner, seat| {
        let choices = runner.orderable(seat);
        check_tree(game, &choices.iter().map(|choice| &choice.taps[..]).collect::<Vec<_>>());
        for choice in &choices {
            check(choice);
            let Some((least, most, amounts)) = &choice.limits else { continue };
            check_amounts(game, amounts);
            for &limit in amounts.suggested.iter().chain([least, most]) {
                assert!((least..=most).contains(&&limit), "{choice:?}");
                check(&game.title.limited(&runner.position, seat, choice.clone(), limit).unwrap());
            }
        }
    });
}

/// A button that opens a panel is excepted: a panel for later decisions is empty when none is left.
pub fn every_order_button_leads_to_an_order<T: Playable>(game: &Playout<T>) {
    let title = &game.title;
    for step in game.sample(60) {
        let choices: Vec<_> = game.seats.iter().flat_map(|seat| title.orderable(&step.before, seat, &[])).collect();
        for button in title.order_buttons(&step.before) {
            check_label(game, &button);
            let is_whole = |whole: &str, typed| {
                choices.iter().any(|choice| path_of(&choice.taps) == whole && choice.limits.is_some() == typed)
            };
            let works = match &button.action {
                Action::Play(whole) => is_whole(whole, false),
                Action::Type(whole) => is_whole(whole, true),
                Action::Open(start) => PathKind::of(start) == PathKind::Order,
                Action::Review(_) | Action::Take(_) => false,
            };
            assert!(works, "{button:?}");
        }
    }
    assert_eq!(title.order_buttons(game.end()), []);
}

pub fn a_redeal_changes_nothing_about_its_viewers_orders<T: Playable>(game: &Playout<T>) {
    let title = &game.title;
    let runner = OrderRunner::at_random(game, |runner, seat| {
        let other = redealt(game, &runner.position, Viewer::Seat(seat), 0);
        assert_eq!(title.orderable(&other, seat, runner.held(seat)), runner.orderable(seat));
        assert_eq!(title.order_buttons(&other), title.order_buttons(&runner.position));
    });
    for fired in &runner.fired {
        let obey = |position| title.obey(position, fired.seat, &mut fired.order.clone());
        let other = redealt(game, &fired.before, Viewer::Seat(fired.seat), 0);
        assert_eq!(obey(&other), obey(&fired.before));
    }
}
