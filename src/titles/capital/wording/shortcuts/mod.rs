//! The runs of moves that are offered as one choice: whole hauls, repeated work, and passing every lot.

mod haul_choices;
mod hauls;
mod previews;
mod repeats;

use super::Scene;
use crate::game::{Button, Seat, Shortcut, Tap, Text, Tone};
use crate::titles::capital::Capital;
use crate::titles::capital::rules::moves::Move;

type Trial<'a> = crate::game::Trial<'a, Capital>;

impl Scene<'_> {
    pub(super) fn shortcuts(self, seat: Seat) -> Vec<Shortcut<Move>> {
        let start = Trial::new(self.title, self.position, seat);
        let mut passes = start.next_moves();
        passes.retain(|chosen| matches!(chosen, Move::PassLot(_)));
        if passes.len() > 1 {
            let label = Text::from("Pass all");
            return vec![Shortcut { taps: vec![Tap::first("pass-all", label.clone())], moves: passes, label }];
        }
        [self.repeats(seat), self.haul_choices(seat)].concat()
    }

    /// A button for each run of work or of fittings. Each comes with the move that it repeats.
    pub(super) fn repeat_buttons(self, seat: Seat) -> Vec<(Move, Button<Move>)> {
        self.repeats(seat).iter().map(|shortcut| (shortcut.moves[0], Button::take(shortcut, Tone::Main))).collect()
    }
}
