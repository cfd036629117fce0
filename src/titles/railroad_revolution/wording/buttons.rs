//! The buttons under a prompt.
//!
//! The channel gets one for each kind of move. A seat's own prompt shows what each choice would do, so there the kinds
//! with few choices are spread out, and each of those takes one tap.

use super::labels::fits;
use super::routes::first_tap;
use super::shortcuts::{goals, repeats};
use super::{Scene, phrases};
use crate::game::{Button, Legal, PanelWording, Seat, Seats, Shortcut, Tap, Text, Tone, path_of};
use crate::titles::railroad_revolution::components::pieces::{Action, Colour};
use crate::titles::railroad_revolution::rules::moves::Move;

const MOST_BUTTONS: usize = 15;
/// So many moves of one kind get a button each, even if they differ in more than one choice.
const FEW: usize = 6;

/// One kind of move or shortcut: as a button into its panel, and as a button for each of its choices.
struct Kind {
    rank: u8,
    folded: Vec<Button<Move>>,
    spread: Option<Vec<Button<Move>>>,
}

/// Where a move's button stands, and how it looks: what is due, what is optional, the way out, and what can be done in
/// any turn.
fn standing(chosen: Move) -> (u8, Tone) {
    match chosen {
        Move::Take(_)
        | Move::Promote(..)
        | Move::Flip(_)
        | Move::Train(_)
        | Move::Worker(_)
        | Move::Exchange(..)
        | Move::Lay(..)
        | Move::Step
        | Move::Lift(_) => (1, Tone::Yes),
        Move::Skip | Move::End => (2, Tone::Plain),
        Move::Hire(_) | Move::RewardRail(..) | Move::RewardBuilding(_) => (3, Tone::Plain),
        _ => (0, Tone::Main),
    }
}

/// The buttons, if each label fits and no two read alike.
fn if_readable(buttons: Vec<Button<Move>>) -> Option<Vec<Button<Move>>> {
    let is_readable = |(place, button): (usize, &Button<Move>)| {
        fits(&button.label.to_string()) && buttons[..place].iter().all(|earlier| earlier.label != button.label)
    };
    buttons.iter().enumerate().all(is_readable).then_some(buttons)
}

/// The items in groups of equal keys, in the order in which each key first appears.
fn grouped<T, K: PartialEq>(items: impl IntoIterator<Item = T>, key: impl Fn(&T) -> K) -> Vec<Vec<T>> {
    let mut groups: Vec<Vec<T>> = Vec::new();
    for item in items {
        match groups.iter_mut().find(|group| key(&group[0]) == key(&item)) {
            Some(group) => group.push(item),
            None => groups.push(vec![item]),
        }
    }
    groups
}

impl Scene<'_> {
    /// The buttons in the channel, which serve all of these seats.
    pub(super) fn public_buttons(self, seats: Seats) -> Vec<Button<Move>> {
        let mut kinds: Vec<Kind> = seats.iter().flat_map(|seat| self.kinds_of_move(seat, seats.len() > 1)).collect();
        kinds.sort_by_key(|kind| kind.rank);
        let mut buttons: Vec<Button<Move>> = Vec::new();
        for button in kinds.into_iter().flat_map(|kind| kind.folded) {
            if buttons.len() < MOST_BUTTONS && buttons.iter().all(|earlier| earlier.action != button.action) {
                buttons.push(button);
            }
        }
        buttons
    }

    /// The kinds with the fewest choices are spread out first, for as long as there is room.
    pub(super) fn own_buttons(self, seat: Seat) -> Vec<Button<Move>> {
        let shortcuts = grouped(repeats::all(self.title, self.position, seat), |it| it.taps[0].key.clone());
        let mut kinds: Vec<Kind> = shortcuts.iter().map(|alike| kind_of_shortcut(alike)).collect();
        kinds.extend(self.kinds_of_move(seat, false));

        let mut count: usize = kinds.iter().map(|kind| kind.folded.len()).sum();
        let mut by_size: Vec<&mut Kind> = kinds.iter_mut().collect();
        by_size.sort_by_key(|kind| kind.spread.as_ref().map(Vec::len));
        for kind in by_size {
            let others = count - kind.folded.len();
            if let Some(spread) = kind.spread.take_if(|spread| others + spread.len() <= MOST_BUTTONS) {
                count = others + spread.len();
                kind.folded = spread;
            }
        }
        kinds.sort_by_key(|kind| kind.rank);
        kinds.into_iter().flat_map(|kind| kind.folded).take(MOST_BUTTONS).collect()
    }

    /// `is_shared` if other seats use the same buttons, which then cannot name one seat's only choice.
    fn kinds_of_move(self, seat: Seat, is_shared: bool) -> Vec<Kind> {
        let kind = |moves: Vec<Move>| {
            let (rank, tone) = standing(moves[0]);
            let (key, name) = first_tap(moves[0]);
            let opener = || vec![Button::open(format!("{name}…"), tone, key)];
            let one_tap = || {
                let buttons = moves.iter().map(|&chosen| Button::play(self.label(seat, chosen), tone, chosen));
                if_readable(buttons.collect()).unwrap_or_else(opener)
            };
            let folded = match moves[0] {
                Move::Place { .. } => self.action_buttons(seat, &moves),
                // The milestones drawn are secret, so they are named only in private.
                Move::Keep(_) => opener(),
                Move::Draft(_) | Move::Take(_) | Move::End => one_tap(),
                _ if moves.len() == 1 && !is_shared => one_tap(),
                _ => opener(),
            };
            let stays_folded = rank == 3 || matches!(moves[0], Move::Place { .. } | Move::Trade(..));
            Kind { rank, folded, spread: if stays_folded { None } else { self.spread(seat, &moves, tone) } }
        };
        grouped(self.legal(seat), |&chosen| first_tap(chosen)).into_iter().map(kind).collect()
    }

    /// Each action opens its goals, or if it has none its workers.
    fn action_buttons(self, seat: Seat, placements: &[Move]) -> Vec<Button<Move>> {
        let is_open = |action: &Action| {
            placements.iter().any(|chosen| matches!(chosen, Move::Place { action: placed, .. } if placed == action))
        };
        let button = |action: Action| {
            let has_goals = goals::has_any(self.title, self.position, seat, action);
            let path = if has_goals { goals::path(action) } else { format!("place {}", action.id()) };
            Button::open(format!("{}…", phrases::action(action)), Tone::Main, path)
        };
        let step_by_step = Button::open("Step by step…", Tone::Plain, "place");
        Action::ALL.into_iter().filter(is_open).map(button).chain([step_by_step]).collect()
    }

    /// A button for each move, or where a further question follows, for each way into that.
    fn spread(self, seat: Seat, moves: &[Move], tone: Tone) -> Option<Vec<Button<Move>>> {
        let depth = if matches!(moves[0], Move::Promote(..)) { 3 } else { 2 };
        let taps = |chosen: Move| -> Vec<Tap> {
            self.title.taps(self.position, seat, Legal::exactly(chosen)).into_iter().take(depth).collect()
        };
        let playing = |chosen: Move| Button::play(self.label(seat, chosen), tone, chosen);
        let button = |alike: Vec<Move>| match alike[..] {
            [only] => playing(only),
            _ => Button::open(format!("{}…", self.group_label(seat, alike[0])), tone, path_of(&taps(alike[0]))),
        };
        let each = (moves.len() <= FEW).then(|| if_readable(moves.iter().copied().map(playing).collect())).flatten();
        let groups = || grouped(moves.iter().copied(), |&it| path_of(&taps(it))).into_iter().map(button).collect();
        each.or_else(|| if_readable(groups()))
    }

    /// For the moves that differ from this one only in their last choice.
    fn group_label(self, seat: Seat, chosen: Move) -> Text {
        let parts = self.parts;
        match chosen {
            Move::Promote(milestone, place, _) => {
                let worker = place.colour().map_or("a worker", Colour::id);
                format!("Promote {worker} to {}", phrases::milestone_name(parts, milestone)).into()
            }
            Move::Exchange(worker, _) => format!("Exchange {} ({})", worker.colour.id(), worker.whence.id()).into(),
            Move::ClaimTile(tile, _) => phrases::scorer(&parts[tile].scorer).into(),
            Move::Couple(car, _) => format!("Couple the {}", phrases::car_kind(car)).into(),
            _ => self.label(seat, chosen).into(),
        }
    }
}

fn kind_of_shortcut(alike: &[Shortcut<Move>]) -> Kind {
    let (rank, tone) = standing(alike[0].moves[0]);
    let first = &alike[0].taps[0];
    Kind {
        rank,
        folded: vec![Button::open(format!("{}…", first.label), tone, first.key.as_str())],
        spread: if_readable(alike.iter().map(|shortcut| Button::take(shortcut, tone)).collect()),
    }
}
