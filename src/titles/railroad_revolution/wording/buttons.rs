//! The buttons under a prompt.

use super::labels::fits;
use super::routes::first_tap;
use super::{Scene, phrases};
use crate::game::{Button, Seat, Seats, Tone};
use crate::titles::railroad_revolution::rules::moves::Move;

const MOST_BUTTONS: usize = 15;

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

impl Scene<'_> {
    /// The buttons that serve these seats.
    pub(super) fn buttons(self, seats: Seats) -> Vec<Button<Move>> {
        let is_shared = seats.iter().nth(1).is_some();
        let mut ranked = Vec::new();
        for seat in seats.iter() {
            let legal = self.legal(seat);
            for &chosen in &legal {
                let is_alone = legal.iter().filter(|&&other| first_tap(other) == first_tap(chosen)).count() == 1;
                ranked.push((standing(chosen).0, self.button(seat, chosen, is_alone && !is_shared)));
            }
        }
        ranked.sort_by_key(|&(rank, _)| rank);
        let mut buttons: Vec<Button<Move>> = Vec::new();
        for (_, button) in ranked {
            if buttons.len() < MOST_BUTTONS && buttons.iter().all(|earlier| earlier.action != button.action) {
                buttons.push(button);
            }
        }
        buttons
    }

    /// The button that plays the move, or the one that opens the way to it and its like.
    fn button(self, seat: Seat, chosen: Move, is_alone: bool) -> Button<Move> {
        let (key, name) = first_tap(chosen);
        let (_, tone) = standing(chosen);
        let plays = match chosen {
            Move::Place { action, .. } => {
                return Button::open(format!("{}…", phrases::action(action)), tone, format!("{key} {}", action.id()));
            }
            // The milestones drawn are secret, so they are named only in the private panel.
            Move::Keep(_) => false,
            Move::Draft(_) | Move::Take(_) | Move::End => true,
            _ => is_alone,
        };
        match plays.then(|| self.label(seat, chosen)).filter(|label| fits(label)) {
            Some(label) => Button::play(label, tone, chosen),
            None => Button::open(format!("{name}…"), tone, key),
        }
    }
}
