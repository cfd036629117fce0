//! What a selection would do: in a line on its button, or in full with Confirm.

use super::tree::path_to;
use super::{Choice, Gesture, Panel, SeatChoices, Selection, Subject};
use crate::game::{Path, Preview, Text, Tone};
use crate::table::Refusal;
use crate::table::wording::panels as says;

pub struct Review {
    pub panel: Panel,
    /// The player must see it before the selection is carried out.
    pub must_confirm: bool,
}

/// One move, shortcut or order of a selection.
struct Item {
    notation: String,
    label: Text,
    preview: Preview,
}

impl SeatChoices<'_> {
    /// The choice that plays one move or shortcut, or gives one order.
    pub(super) fn playing_choice(&self, notation: String) -> Choice {
        let chosen = vec![notation];
        let previewed = self.select(&chosen).and_then(|selection| match selection {
            Selection::Moves(_) => Ok(self.game_for(&chosen[0]).preview(self.seat, &chosen[0])?),
            Selection::Shortcut(shortcut) => {
                Ok((shortcut.label.clone(), self.game.preview_shortcut(self.seat, &shortcut)?))
            }
            Selection::Order { order, .. } => Ok((order.label, order.preview)),
        });
        let (label, preview) = previewed.unwrap_or_default();
        let detail = if preview.warnings.is_empty() { preview.summary } else { says::warning(&preview.summary) };
        let gesture = Gesture::Play(chosen);
        let tone = if gesture.subject() == Subject::Orders { Tone::Plain } else { Tone::Main };
        Choice { label, detail, tone, gesture }
    }

    /// Whether this move or shortcut shows its preview before it is played.
    #[cfg(any(test, feature = "bench"))]
    pub fn must_be_confirmed(&self, notation: &str) -> bool {
        let review = self.select(&[notation.to_owned()]).and_then(|selection| self.review(&selection));
        review.is_ok_and(|review| review.must_confirm)
    }

    pub(in crate::table) fn review(&self, selection: &Selection) -> Result<Review, Refusal> {
        let items = match selection {
            Selection::Moves(moves) => self.preview_moves(moves)?,
            Selection::Shortcut(shortcut) => {
                vec![Item {
                    notation: shortcut.path(),
                    label: shortcut.label.clone(),
                    preview: self.game.preview_shortcut(self.seat, shortcut)?,
                }]
            }
            Selection::Order { notation, order } => {
                vec![Item { notation: notation.clone(), label: order.label.clone(), preview: order.preview.clone() }]
            }
        };
        let must_confirm = items.iter().any(|item| item.preview.must_be_confirmed());
        let lines = items.iter().flat_map(|item| says::preview(&item.label, &item.preview)).collect();
        let back = items.last().map(|last| self.back_from_review(&last.notation)).unwrap_or_default();
        let gesture = Gesture::Confirm(items.into_iter().map(|item| item.notation).collect());
        let confirm = Choice { label: says::CONFIRM.into(), detail: Text::default(), tone: Tone::Yes, gesture };
        Ok(Review { panel: Panel::new(self.seat, lines, vec![confirm], Some(back)), must_confirm })
    }

    /// Each is previewed in the position that those before it leave, and spelt as a record would.
    fn preview_moves(&self, moves: &[String]) -> Result<Vec<Item>, Refusal> {
        let mut game = self.game.copy();
        let mut items = Vec::new();
        let mut has_revealed = false;
        for typed in moves {
            if has_revealed {
                return Err(Refusal::ListGoesPastAReveal);
            }
            let (label, preview) = game.preview(self.seat, typed)?;
            let played = game.play(self.seat, typed)?;
            has_revealed = played.lines.iter().any(|line| line.reveals);
            items.push(Item { notation: played.notation, label, preview });
        }
        Ok(items)
    }

    /// To the choice of the amount if the move has one, and otherwise to the last real choice before it.
    fn back_from_review(&self, notation: &str) -> Path {
        let mut routes = self.leaves.iter().map(|leaf| &leaf.route);
        match routes.find(|route| route.pattern.covers(notation)) {
            Some(route) if route.pattern.only_move().is_some() => self.back_from(route, route.taps.len()),
            Some(route) => path_to(route, route.taps.len()),
            None => Path::new(),
        }
    }
}
