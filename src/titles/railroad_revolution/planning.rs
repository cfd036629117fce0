//! The conditions of a planned move: the same First bonus or offer, no higher cost, and only milestones that are known.

use super::RailroadRevolution;
use super::components::gains::Cost;
use super::components::pieces::Source;
use super::rules::events::{Event, Laid};
use super::rules::moves::Move;
use super::rules::position::{Phase, Position};
use super::wording::phrases;
use crate::game::{Consequence, Planning, Score, Seat, Text, text};

impl RailroadRevolution {
    /// A share counts as what it sells for.
    fn in_dollars(&self, cost: Cost) -> Score {
        (cost.money + cost.shares * self.parts.game.share_price).into()
    }
}

impl Planning for RailroadRevolution {
    fn subject(&self, position: &Position, seat: Seat) -> Text {
        if self.is_side_question(position, seat) {
            text!("{}'s deal of {}", position.active, phrases::deal(&self.parts, position.deal))
        } else {
            Text::default()
        }
    }

    fn is_side_question(&self, position: &Position, seat: Seat) -> bool {
        position.phase == Phase::Deal && seat != position.active
    }

    fn consequence(&self, position: &Position, seat: Seat, events: &[Event]) -> Consequence {
        let Some(event) = events.first() else { return Consequence::default() };
        let effect = match *event {
            Event::StationBuilt { first: true, .. } | Event::OfficeOpened { first: true, .. } => {
                "is the first there".into()
            }
            Event::Took { source, .. } => {
                position[seat].offer(source).map(|offer| text!("takes {}", phrases::offer(offer))).unwrap_or_default()
            }
            _ => Text::default(),
        };
        let cost = match *event {
            Event::StationBuilt { paid: Some(paid), .. }
            | Event::RailLaid { how: Laid::Action(paid), .. }
            | Event::Took { paid, .. }
            | Event::Recruited { paid: Some(paid), .. }
            | Event::Stepped { paid, .. }
            | Event::Lifted { paid, .. } => self.in_dollars(paid.cost),
            Event::Traded { price, .. } => -Score::from(price),
            _ => 0,
        };
        Consequence { effect, cost }
    }

    fn names_a_guess(&self, known: &Position, position: &Position, seat: Seat, chosen: Move) -> bool {
        let player = &known[seat];
        match chosen {
            Move::Keep(milestone) | Move::Promote(milestone, ..) => {
                !player.turn.drawn.contains(&milestone)
                    && player.milestones.iter().all(|goal| goal.milestone != milestone)
            }
            Move::Take(Source::Deal1 | Source::Deal2) => position.deal != known.deal,
            _ => self.is_side_question(position, seat) && position.deal != known.deal,
        }
    }

    fn money(sum: Score) -> String {
        format!("${sum}")
    }
}
