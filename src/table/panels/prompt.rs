//! A seat's first panels: its prompt, the list of its standing orders, and its rare moves.

use super::tree::{branches, lies_under};
use super::{Choice, Gesture, ORDERS_PATH, Panel, SeatChoices};
use crate::game::{Button, Deal, Order, Path, Route, Text, Tone, Viewer};
use crate::table::wording::panels as says;

/// Whether the gesture plays, or leads toward, some move of the route.
fn leads_to(gesture: &Gesture, route: &Route) -> bool {
    match gesture {
        Gesture::Play(moves) | Gesture::Review(moves) => route.pattern.covers(&moves[0]),
        Gesture::Open(path) | Gesture::Type(path) => lies_under(route, path),
        _ => false,
    }
}

/// Whether it reaches every move of the route. "Bid $6" does not reach all bids.
fn covers(gesture: &Gesture, route: &Route) -> bool {
    leads_to(gesture, route)
        && (!matches!(gesture, Gesture::Play(_) | Gesture::Review(_)) || route.pattern.only_move().is_some())
}

impl SeatChoices<'_> {
    /// The title's own prompt, with those of its buttons that work for this seat, and one for whatever they leave out.
    pub fn prompt(&self) -> Panel {
        let prompt = self.game.prompt(Viewer::Seat(self.seat));
        let mut lines = prompt.lines;
        let mut choices: Vec<Choice> = prompt.buttons.into_iter().map(Choice::from).collect();
        self.add_deals(&mut lines, &mut choices);
        choices.extend(self.game.order_buttons().into_iter().map(Choice::from));
        choices.retain(|choice| choice.gesture != Gesture::Open(Path::new()));
        choices.retain(|choice| self.leaves.iter().any(|leaf| leads_to(&choice.gesture, &leaf.route)));
        self.add_missing_branches(&mut choices);
        for choice in choices.iter_mut().filter(|choice| choice.detail.is_empty()) {
            if let Gesture::Play(moves) = &choice.gesture {
                choice.detail = self.playing_choice(moves[0].clone()).detail;
            }
        }
        lines.extend(self.described_orders().map(|(_, order)| says::held_order(&order)));
        if !self.held_orders.is_empty() {
            choices.push(Button::open(says::MY_ORDERS, Tone::Plain, ORDERS_PATH).into());
        }
        lines.push(says::call(self.seat, self.game.waiting(), &prompt.call));
        let panel = Panel::new(self.seat, lines, choices, None);
        Panel { other_seats: self.other_seats, with_picture: prompt.with_picture, ..panel }
    }

    /// The open deals on which this seat has a button, numbered if there are several.
    fn add_deals(&self, lines: &mut Vec<Text>, choices: &mut Vec<Choice>) {
        let mut deals = self.game.deals();
        deals.retain(|deal| deal.buttons.iter().any(|&(seats, _)| seats.contains(self.seat)));
        let are_several = deals.iter().any(|deal| deal.buttons[0].1.action != deals[0].buttons[0].1.action);
        for (number, Deal { terms, buttons, .. }) in (1..).zip(deals) {
            let numbered = |text: &Text| if are_several { says::numbered(number, text) } else { text.clone() };
            lines.push(numbered(&terms));
            for (_, button) in buttons.into_iter().filter(|&(seats, _)| seats.contains(self.seat)) {
                let choice = Choice { label: numbered(&button.label), ..button.into() };
                choices.retain(|other| other.gesture != choice.gesture);
                choices.push(choice);
            }
        }
    }

    /// A shortcut goes first, since it is what most players want.
    fn add_missing_branches(&self, choices: &mut Vec<Choice>) {
        for branch in branches(self.leaves.iter().filter(|leaf| !leaf.is_rare()), 0) {
            if branch.iter().all(|leaf| choices.iter().any(|choice| covers(&choice.gesture, &leaf.route))) {
                continue;
            }
            let choice = self.branch_choice(&branch, 0);
            if branch[0].is_shortcut() {
                choices.insert(0, Choice { tone: Tone::Main, ..choice });
            } else {
                choices.push(choice);
            }
        }
    }

    fn described_orders(&self) -> impl Iterator<Item = (&Order, Text)> {
        self.held_orders.iter().filter_map(|order| Some((order, self.game.describe(order)?)))
    }

    pub(super) fn orders_panel(&self) -> Panel {
        let mut lines = vec![says::orders_heading()];
        let mut choices = Vec::new();
        for (number, (order, described)) in (1..).zip(self.described_orders()) {
            lines.push(says::numbered(number, &described));
            let gesture = Gesture::Withdraw(order.fingerprint());
            choices.push(Choice {
                label: says::cancel_order(number),
                detail: Text::default(),
                tone: Tone::No,
                gesture,
            });
        }
        if choices.is_empty() {
            lines.push(says::NO_ORDERS.into());
        }
        choices.extend(self.branch_choices(self.leaves.iter().filter(|leaf| leaf.is_order()), 0));
        Panel::new(self.seat, lines, choices, Some(Path::new()))
    }

    /// The moves that are no part of ordinary play, such as a call for the end.
    pub fn rare_moves(&self) -> Vec<Choice> {
        self.branch_choices(self.leaves.iter().filter(|leaf| leaf.is_rare()), 0)
    }
}
