//! What a move would do, from its events.

use super::phrases::{self, brief_gain, city, fitted};
use super::{Scene, log};
use crate::game::{Preview, PreviewWording, Seat, Text, counted, listed, text};
use crate::titles::railroad_revolution::RailroadRevolution;
use crate::titles::railroad_revolution::components::gains::Effect;
use crate::titles::railroad_revolution::rules::events::{Event, Laid, Paid};
use crate::titles::railroad_revolution::rules::moves::Move;
use crate::titles::railroad_revolution::rules::position::{Phase, Position};

impl PreviewWording for RailroadRevolution {
    fn preview(&self, position: &Position, seat: Seat, chosen: Move, events: &[Event]) -> Preview {
        let scene = self.scene(position);
        // What follows the seat's end is the next player's affair.
        let end = events.iter().position(|event| matches!(event, Event::Ended { .. }));
        let own = &events[..end.map_or(events.len(), |end| end + 1)];
        let lines = own.iter().filter_map(|event| log::line(scene.parts, event));
        let details = lines.map(|line| if line.continues { text!("{}.", line.text) } else { line.text }).collect();
        let unused = if chosen == Move::End { listed(scene.still_usable(seat), "and") } else { String::new() };
        if unused.is_empty() {
            let summary = fitted(own.iter().flat_map(|event| scene.gist(seat, event))).into();
            return Preview { summary, details, ..Preview::default() };
        }
        let warnings: Vec<Text> = vec![text!("You can still use {unused}. What is unused is lost.")];
        Preview { summary: fitted([format!("loses {unused}")]).into(), details, warnings, confirm: false }
    }
}

/// Nothing for what was free.
fn payment(paid: Paid) -> String {
    match paid.sold {
        _ if paid.cost.is_free() => String::new(),
        0 => format!("pay {}", phrases::cost(paid.cost)),
        sold => format!("pay {}, selling {}", phrases::cost(paid.cost), counted(sold, "share")),
    }
}

/// What a move spends from the pool.
fn spends(chosen: Move) -> Option<Effect> {
    Some(match chosen {
        Move::Step | Move::Lift(_) => Effect::Advance,
        Move::Promote(..) => Effect::Promote,
        Move::Flip(_) => Effect::Flip,
        Move::Train(_) => Effect::Train,
        Move::Lay(..) => Effect::Rail,
        Move::Exchange(..) => Effect::Exchange,
        Move::Worker(_) => Effect::Any,
        _ => return None,
    })
}

impl Scene<'_> {
    /// What is in the pool and has a legal use. Passing on another's deal is no oversight.
    fn still_usable(self, seat: Seat) -> Vec<String> {
        let legal = self.legal(seat);
        let turn = &self.position[seat].turn;
        let usable = Effect::ALL.into_iter().filter(|&effect| legal.iter().any(|&it| spends(it) == Some(effect)));
        let mut things: Vec<String> = usable.map(|effect| phrases::effect(effect, turn.pool[effect])).collect();
        if self.position.phase != Phase::Deal {
            let offers = turn.offers.iter().filter(|&&(source, _)| legal.contains(&Move::Take(source)));
            things.extend(offers.map(|&(source, _)| phrases::source(source).to_owned()));
        }
        things
    }

    /// The event's part of the summary.
    fn gist(self, seat: Seat, event: &Event) -> Vec<String> {
        let parts = self.parts;
        let player = &self.position[seat];
        match *event {
            Event::Drafted { bundle, .. } => {
                vec![phrases::scorer(&parts[bundle.tile].scorer), phrases::a_worker(bundle.worker)]
            }
            Event::StationBuilt { paid: Some(paid), .. }
            | Event::Recruited { paid: Some(paid), .. }
            | Event::Took { paid, .. } => vec![payment(paid)],
            Event::RailLaid { space, how, connects, .. } => {
                let price = if let Laid::Action(paid) = how { payment(paid) } else { String::new() };
                let reached = connects.iter().map(|reached| format!("connects {}", city(parts, reached)));
                [price, phrases::space(parts, space)].into_iter().chain(reached).collect()
            }
            Event::Traded { price, .. } => vec![format!("get ${price}")],
            Event::Gained { gain, .. } => vec![format!("get {}", brief_gain(gain))],
            Event::Offered { offer, .. } => vec![format!("may take {}", phrases::brief_offer(offer))],
            Event::Flipped { face_up: false, .. } => vec![format!("−{} VP", parts.game.face_up_train_vp)],
            Event::Flipped { face_up: true, train, .. } => vec![
                format!("+{} VP", parts.game.face_up_train_vp),
                format!("its next flip pays {}", brief_gain(self.train(seat, train).gain(parts))),
            ],
            Event::Stepped { step, paid, .. } => {
                let worth = parts.step(step).map(|face| format!("the marker scores {} VP", face.vp));
                vec![payment(paid), worth.unwrap_or_default()]
            }
            Event::Lifted { tile, to, points, paid, .. } => {
                let worth = player.points_from(parts, &parts[tile].scorer) * parts.extension[parts[to].row].multiplier;
                let rise = format!("{} to {}", counted(points, "point"), phrases::slot_row(parts, to));
                vec![rise, payment(paid), format!("then worth {worth} VP")]
            }
            Event::RewardClaimed { piece, .. } => {
                vec![format!("pay {}", phrases::cost(parts.reward_cost)), format!("a free {} later", piece.id())]
            }
            Event::Completed { milestone, .. } => vec![format!("completes a milestone: {} VP", parts[milestone].vp)],
            Event::EndTriggered { .. } => vec!["triggers the end".to_owned()],
            _ => Vec::new(),
        }
    }
}
