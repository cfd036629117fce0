//! Counts the taps that each turn of a record takes, by the shortest way through the panels.
//!
//! A turn starts at the public prompt. Each button or menu choice is one tap, and so is Confirm. A typed amount is two:
//! one opens its field, and one sends it.

use crate::game::{Match, Record, Route, Seat, Viewer, path_of};
use crate::table::panels::SeatChoices;
use crate::table::{Choice, Gesture};
use crate::titles::TITLES;

/// The moves that one seat makes in a row, until its turn is over or the stage changes.
pub struct Turn {
    /// The stage without its round: "Actions" for "Round 3 · Actions". Empty if the stage is only a round.
    pub phase: String,
    pub moves: Vec<String>,
    pub taps: u32,
}

/// A turn as the record has it.
struct RecordedTurn {
    seat: Seat,
    moves: Vec<String>,
    /// Before each move, and after the last.
    positions: Vec<Box<dyn Match>>,
}

/// A move or a shortcut that does the same as the next few moves of a turn.
struct Way {
    route: Route,
    notation: String,
    moves_covered: usize,
}

/// Each turn of a record.
///
/// # Panics
///
/// If the record is refused, or no panel leads to one of its moves.
pub fn turns(record: &str) -> Vec<Turn> {
    let counted = |turn: RecordedTurn| {
        let stage = turn.positions[0].stage();
        let phase = stage.split_once(" · ").map_or("", |(_, phase)| phase).to_owned();
        Turn { phase, taps: turn.fewest_taps(), moves: turn.moves }
    };
    recorded_turns(record).into_iter().map(counted).collect()
}

/// The middle number of taps among these turns.
pub fn median_taps<'a>(turns: impl IntoIterator<Item = &'a Turn>) -> u32 {
    let mut taps: Vec<u32> = turns.into_iter().map(|turn| turn.taps).collect();
    taps.sort_unstable();
    taps.get(taps.len() / 2).copied().unwrap_or(0)
}

fn recorded_turns(record: &str) -> Vec<RecordedTurn> {
    let record = Record::read(record.as_bytes(), TITLES).expect("a benchmark's record is well formed");
    let (mut game, _) = record.start(record.listing.components).expect("a benchmark's game starts");
    let mut turns: Vec<RecordedTurn> = Vec::new();
    let mut is_turn_over = true;
    for made in &record.moves {
        if is_turn_over || turns.last().is_none_or(|turn| turn.seat != made.seat) {
            turns.push(RecordedTurn { seat: made.seat, moves: Vec::new(), positions: vec![game.copy()] });
        }
        let stage = game.stage();
        let was_in_mid_turn = game.is_in_mid_turn(made.seat);
        let played = game.play(made.seat, &made.notation).expect("a benchmark's moves are legal");
        is_turn_over = game.stage() != stage || was_in_mid_turn && !game.is_in_mid_turn(made.seat);

        let turn = turns.last_mut().expect("a turn has just been begun");
        turn.moves.push(played.notation);
        turn.positions.push(game.copy());
    }
    turns
}

impl RecordedTurn {
    fn fewest_taps(&self) -> u32 {
        // For each number of moves made: the fewest taps with only the channel in view, and with a private panel open.
        let mut in_public = vec![u32::MAX; self.positions.len()];
        let mut in_private = in_public.clone();
        in_public[0] = 0;
        for made in 0..self.moves.len() {
            let game = &*self.positions[made];
            let choices = SeatChoices::without_orders(game, self.seat);
            let public = public_choices(game, self.seat);
            let private = choices.prompt().choices;
            // Me, or Your move, opens the private prompt.
            in_private[made] = in_private[made].min(in_public[made].saturating_add(1));

            for way in self.ways(made) {
                let reached = made + way.moves_covered;
                if let Some(taps) = way.taps_from(&public, &choices) {
                    let total = in_public[made].min(in_private[made]).saturating_add(taps);
                    // A turn that goes on is answered with a private panel.
                    let opens_a_panel = taps > 1 || self.positions[reached].is_in_mid_turn(self.seat);
                    let fewest = if opens_a_panel { &mut in_private[reached] } else { &mut in_public[reached] };
                    *fewest = total.min(*fewest);
                }
                if let Some(taps) = way.taps_from(&private, &choices) {
                    in_private[reached] = in_private[made].saturating_add(taps).min(in_private[reached]);
                }
            }
        }
        let fewest = in_public[self.moves.len()].min(in_private[self.moves.len()]);
        assert!(fewest < u32::MAX, "no panel leads to {:?}", self.moves);
        fewest
    }

    /// The ways on from the position after so many of the moves.
    fn ways(&self, made: usize) -> Vec<Way> {
        let game = &*self.positions[made];
        let next = &self.moves[made];
        let routes = game.routes(self.seat).into_iter().filter(|route| route.pattern.covers(next));
        let mut ways: Vec<Way> = routes.map(|route| Way { route, notation: next.clone(), moves_covered: 1 }).collect();
        for shortcut in game.shortcuts(self.seat) {
            if self.is_as_recorded(made, &shortcut.moves) {
                ways.push(Way {
                    route: shortcut.route(),
                    notation: shortcut.path(),
                    moves_covered: shortcut.moves.len(),
                });
            }
        }
        ways
    }

    /// Whether these are the turn's next moves, in an order that leads to the same position.
    fn is_as_recorded(&self, made: usize, moves: &[String]) -> bool {
        let Some(recorded) = self.moves.get(made..made + moves.len()) else { return false };
        if !moves.iter().all(|notation| recorded.contains(notation)) {
            return false;
        }
        let mut game = self.positions[made].copy();
        let are_legal = moves.iter().all(|notation| game.play(self.seat, notation).is_ok());
        are_legal && game.snapshot() == self.positions[made + moves.len()].snapshot()
    }
}

/// The buttons that the seat has in the channel: on the prompt, and on deals.
fn public_choices(game: &dyn Match, seat: Seat) -> Vec<Choice> {
    let on_deals = game.deals().into_iter().flat_map(|deal| deal.buttons);
    let on_deals = on_deals.filter(|(seats, _)| seats.contains(seat)).map(|(_, button)| button);
    game.prompt(Viewer::Public).buttons.into_iter().chain(on_deals).map(Choice::from).collect()
}

impl Way {
    /// `None` if none of the offered choices leads this way.
    fn taps_from(&self, offered: &[Choice], choices: &SeatChoices<'_>) -> Option<u32> {
        let taps = &self.route.taps;
        let confirming = || u32::from(choices.must_be_confirmed(&self.notation));
        let taps_by = |choice: &Choice| match &choice.gesture {
            Gesture::Play(chosen) if chosen[..] == [self.notation.as_str()] => Some(1 + confirming()),
            Gesture::Confirm(chosen) if chosen[..] == [self.notation.as_str()] => Some(1),
            Gesture::Review(chosen) if chosen[..] == [self.notation.as_str()] => Some(2),
            Gesture::Type(path) if *path == path_of(taps) => Some(2 + confirming()),
            Gesture::Open(path) if (0..=taps.len()).any(|depth| path_of(&taps[..depth]) == *path) => {
                Some(1 + self.taps_from(&choices.open(path).ok()?.choices, choices)?)
            }
            _ => None,
        };
        offered.iter().filter_map(taps_by).min()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_button_on_the_prompt_is_one_tap_and_a_typed_amount_takes_more() {
        let record =
            "game: rolling-stock-stars\nplayers: A, B\ndeck: KME BSE MHE\n1 auction KME 5\n2 bid 6\n1 bid 29\n";
        let taps: Vec<u32> = turns(record).iter().map(|turn| turn.taps).collect();
        assert_eq!(taps[1], 1);
        assert!(taps[2] >= 2, "{taps:?}");
    }
}
