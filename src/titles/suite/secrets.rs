//! Nothing that a viewer is sent depends on what is hidden from them.

use super::playout::{Playout, shortest_options};
use crate::game::{Chance, Playable, Seat, Seed, Viewer};

pub fn redealt<T: Playable>(game: &Playout<T>, position: &T::Position, viewer: Viewer, seed: u64) -> T::Position {
    let mut position = position.clone();
    game.title.redeal(&mut position, viewer, &mut Chance::new(Seed::from(seed)));
    position
}

/// The events before the first that reveals anything.
fn foreseeable<'a, T: Playable>(game: &Playout<T>, events: &'a [T::Event]) -> &'a [T::Event] {
    let reveals = |event| game.title.tell(event).is_some_and(|line| line.reveals);
    &events[..events.iter().position(reveals).unwrap_or(events.len())]
}

/// Everything that the viewer can be sent about a position, with the previews or refusals of the `tried` moves.
fn sent<T: Playable>(game: &Playout<T>, position: &T::Position, viewer: Viewer, tried: &[T::Move]) -> Vec<String> {
    let title = &game.title;
    let erased = game.restored(position);
    let mut documents = vec![
        format!("{:?}", (erased.stage(), erased.waiting(), erased.board(viewer))),
        format!("{:?}", (erased.prompt(viewer), erased.deals(), erased.figures(viewer))),
    ];
    // Both ways round, since a picture also depends on the position that it marks changes against.
    let start = game.restored(&game.steps[0].before);
    let pages = title.pages(position);
    documents.push(format!("{:?}", (&pages, erased.page_text(viewer, pages.len() - 1))));
    for page in 0..pages.len() {
        let drawings = [erased.draw(Some(&*start), viewer, page), start.draw(Some(&*erased), viewer, page)];
        documents.push(format!("{drawings:?}"));
    }
    let Viewer::Seat(seat) = viewer else { return documents };
    documents.push(format!("{:?}", (erased.holdings(seat), erased.routes(seat))));
    let ranges = game.title.legal_entries(position, seat).into_iter().filter(|entry| entry.amounts.is_some());
    documents.extend(ranges.map(|entry| format!("{:?}", title.amounts(position, seat, entry))));
    documents
        .extend(game.moves(position, seat).iter().chain(tried).map(|&chosen| answer(game, position, seat, chosen)));
    documents
}

fn answer<T: Playable>(game: &Playout<T>, position: &T::Position, seat: Seat, chosen: T::Move) -> String {
    let title = &game.title;
    let mut events = Vec::new();
    match title.play(&mut position.clone(), seat, chosen, &mut events) {
        Ok(()) => {
            let preview = title.preview(position, seat, chosen, foreseeable(game, &events));
            format!("{:?}", (title.label(position, seat, chosen), preview))
        }
        Err(refusal) => title.explain(&refusal).to_string(),
    }
}

pub fn a_redeal_changes_the_secrets_and_nothing_its_viewer_is_sent<T: Playable>(game: &Playout<T>) {
    let tried: Vec<T::Move> = game.sample(10).map(|step| step.chosen).collect();
    let mut changed = false;
    for ((step, bystander), seed) in game.sample(15).zip(game.viewers().collect::<Vec<_>>().iter().cycle()).zip(0..) {
        for viewer in [Viewer::Seat(step.seat), *bystander] {
            let other = redealt(game, &step.before, viewer, seed);
            assert_eq!(sent(game, &other, viewer, &tried), sent(game, &step.before, viewer, &tried));
            let again = |position| redealt(game, position, viewer, u64::MAX);
            assert_eq!(again(&other), again(&step.before), "a redeal depends on the secrets that it replaces");
            changed |= other != step.before;
        }
    }
    // A title may hide nothing, and an option may lay everything open.
    let hides_something =
        T::ABOUT.has_secrets || game.steps.iter().flat_map(|step| game.lines(&step.events)).any(|line| line.reveals);
    assert!(changed || !hides_something || game.options != shortest_options::<T>(), "no redeal changed anything");
}

pub fn a_preview_is_what_the_move_then_does<T: Playable>(game: &Playout<T>) {
    for step in &game.steps {
        let mut copy = redealt(game, &step.before, Viewer::Seat(step.seat), 0);
        let mut events = Vec::new();
        game.title.play(&mut copy, step.seat, step.chosen, &mut events).unwrap();
        assert_eq!(foreseeable(game, &events), foreseeable(game, &step.events));
    }
    for step in game.sample(50) {
        let (_, shown) = game.restored(&step.before).preview(step.seat, &game.title.print(step.chosen)).unwrap();
        assert_eq!(shown, game.title.preview(&step.before, step.seat, step.chosen, foreseeable(game, &step.events)));
    }
}
