//! Standing orders and the move for a time-out keep the promises that a table relies on.

use super::clerk::Clerk;
use super::documents::{check_amounts, check_label, check_tree};
use super::playout::Playout;
use super::secrets::redealt;
use crate::game::{Action, Judgement, ORDER_MARK, Orderable, Viewer, path_of};

/// More moves than the harmless ones of any title need to leave a phase.
const MOST_IN_A_STAGE: usize = 200;

/// The clerk fails on a refused move, and on orders that do not come to rest.
pub fn random_orders_play_legal_moves_and_never_loop<T: Judgement>(game: &Playout<T>) {
    let clerk = Clerk::at_random(game, |_, _| {});
    assert!(!clerk.fired.is_empty(), "no order made a move");
    assert!(clerk.told.iter().all(|(_, why)| (1..400).contains(&game.length(why))), "{:?}", clerk.told);
    assert!(game.seats.iter().all(|seat| clerk.held(seat).is_empty() && clerk.orderable(seat).is_empty()));
}

pub fn the_harmless_move_is_legal_and_moves_the_game_on<T: Judgement>(game: &Playout<T>) {
    let title = &game.title;
    for step in &game.steps {
        for seat in title.waiting(&step.before).iter() {
            title.play(&mut step.before.clone(), seat, title.harmless(&step.before, seat), &mut ()).unwrap();
        }
    }
    for step in game.sample(60) {
        let (mut position, stage) = (step.before.clone(), title.stage(&step.before));
        let moves_on = (0..MOST_IN_A_STAGE).any(|_| {
            let Some(seat) = title.waiting(&position).first() else { return true };
            let chosen = title.harmless(&position, seat);
            title.play(&mut position, seat, chosen, &mut ()).unwrap();
            title.stage(&position) != stage
        });
        assert!(moves_on, "harmless moves go round in {position:?}");
    }
}

pub fn orders_form_a_tree_and_survive_their_json<T: Judgement>(game: &Playout<T>) {
    let check = |choice: &Orderable<T::Order>| {
        assert!(choice.taps[0].key.starts_with(ORDER_MARK), "{choice:?}");
        assert!((1..=80).contains(&game.length(&choice.label)), "{choice:?}");
        assert!(game.length(&choice.preview.summary) < 100, "{choice:?}");
        assert!(!game.title.describe(&choice.order).is_empty(), "{choice:?}");
        let stored = serde_json::to_value(&choice.order).unwrap();
        assert_eq!(serde_json::from_value::<T::Order>(stored).unwrap(), choice.order);
    };
    Clerk::at_random(game, |clerk, seat| {
        let choices = clerk.orderable(seat);
        check_tree(game, &choices.iter().map(|choice| &choice.taps[..]).collect::<Vec<_>>());
        for choice in &choices {
            check(choice);
            let Some((least, most, amounts)) = &choice.limits else { continue };
            check_amounts(game, amounts);
            for &limit in amounts.suggested.iter().chain([least, most]) {
                assert!((least..=most).contains(&&limit), "{choice:?}");
                check(&game.title.limited(&clerk.position, seat, choice.clone(), limit).unwrap());
            }
        }
    });
}

/// But for a panel, which may have nothing in it for the moment, as one for later decisions has when none is left.
pub fn every_order_button_leads_to_an_order<T: Judgement>(game: &Playout<T>) {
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
                Action::Open(start) => start.starts_with(ORDER_MARK),
                Action::Take(_) => false,
            };
            assert!(works, "{button:?}");
        }
    }
    assert_eq!(title.order_buttons(game.end()), []);
}

pub fn a_redeal_changes_nothing_about_its_viewers_orders<T: Judgement>(game: &Playout<T>) {
    let title = &game.title;
    let clerk = Clerk::at_random(game, |clerk, seat| {
        let other = redealt(game, &clerk.position, Viewer::Seat(seat), 0);
        assert_eq!(title.orderable(&other, seat, clerk.held(seat)), clerk.orderable(seat));
        assert_eq!(title.order_buttons(&other), title.order_buttons(&clerk.position));
    });
    for fired in &clerk.fired {
        let obey = |position| title.obey(position, fired.seat, &mut fired.order.clone());
        let other = redealt(game, &fired.before, Viewer::Seat(fired.seat), 0);
        assert_eq!(obey(&other), obey(&fired.before));
    }
}
