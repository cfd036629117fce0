//! What a move would do, from its events.

use super::phrases::{self, brief_gain, city, fitted};
use super::{Scene, log};
use crate::game::{Preview, PreviewWording, Seat, Text, counted, listed, text};
use crate::titles::railroad_revolution::RailroadRevolution;
use crate::titles::railroad_revolution::components::Ability;
use crate::titles::railroad_revolution::components::gains::Effect;
use crate::titles::railroad_revolution::components::pieces::{Action, Colour, Slot, Source, ids};
use crate::titles::railroad_revolution::rules::events::{Cause, Event, Laid, Paid};
use crate::titles::railroad_revolution::rules::moves::Move;
use crate::titles::railroad_revolution::rules::position::{Phase, Position};

impl PreviewWording for RailroadRevolution {
    fn preview(&self, position: &Position, seat: Seat, chosen: Move, events: &[Event]) -> Preview {
        let scene = self.scene(position);
        let own = own_events(events);
        let details = scene.as_logged(own);
        let unused = if chosen == Move::End { listed(scene.still_usable(seat), "and") } else { String::new() };
        if unused.is_empty() {
            let summary = fitted(own.iter().flat_map(|event| scene.gist(seat, event))).into();
            return Preview { summary, details, ..Preview::default() };
        }
        let warnings: Vec<Text> = vec![text!("You can still use {unused}. What is unused is lost.")];
        Preview { summary: fitted([format!("loses {unused}")]).into(), details, warnings, confirm: false }
    }

    fn preview_shortcut(&self, position: &Position, seat: Seat, moves: &[Move], events: &[Event]) -> Preview {
        let scene = self.scene(position);
        let own = own_events(events);
        let mut facts = vec![total_payment(own)];
        match moves[0] {
            // What the goal itself brings stands above the workers, so each says only what it adds.
            Move::Place { colour, action, as_white } => {
                facts.push(scene.worker_adds(action, if as_white { Colour::White } else { colour }, own));
            }
            Move::Step => {
                facts.extend(own.iter().find_map(|event| scene.tile_forgone(seat, event)));
                facts.extend(own.iter().rev().find_map(|event| scene.step_reached(event)));
            }
            _ => {
                let is_news = |event: &&Event| matches!(event, Event::Gained { .. } | Event::DealOpened { .. });
                facts.extend(own.iter().flat_map(|event| scene.cities_reached(event)));
                facts.extend(own.iter().filter(is_news).flat_map(|event| scene.gist(seat, event)));
            }
        }
        let is_turning_point = |event: &&Event| matches!(event, Event::Completed { .. } | Event::EndTriggered { .. });
        facts.extend(own.iter().filter(is_turning_point).flat_map(|event| scene.gist(seat, event)));
        Preview { summary: fitted(facts).into(), details: scene.as_logged(own), ..Preview::default() }
    }
}

/// What follows the seat's end is the next player's affair.
fn own_events(events: &[Event]) -> &[Event] {
    let end = events.iter().position(|event| matches!(event, Event::Ended { .. }));
    &events[..end.map_or(events.len(), |end| end + 1)]
}

/// Nothing for what was free.
fn payment(paid: Paid) -> String {
    match paid.sold {
        _ if paid.cost.is_free() => String::new(),
        0 => format!("pay {}", phrases::cost(paid.cost)),
        sold => format!("pay {}, selling {}", phrases::cost(paid.cost), counted(sold, "share")),
    }
}

/// All that the events pay, as one payment.
fn total_payment(events: &[Event]) -> String {
    let paid = |event: &Event| match *event {
        Event::StationBuilt { paid, .. } => paid,
        Event::RailLaid { how: Laid::Action(paid), .. } | Event::Stepped { paid, .. } => Some(paid),
        _ => None,
    };
    let sum = |so_far: Paid, next: Paid| Paid { cost: so_far.cost + next.cost, sold: so_far.sold + next.sold, ..next };
    events.iter().filter_map(paid).reduce(sum).map(payment).unwrap_or_default()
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
    fn as_logged(self, events: &[Event]) -> Vec<Text> {
        let lines = events.iter().filter_map(|event| log::line(self.parts, event));
        lines.map(|line| if line.continues { text!("{}.", line.text) } else { line.text }).collect()
    }

    /// What the ability gave or offered in these events, or if it acts in another way, what it is.
    fn worker_adds(self, action: Action, role: Colour, events: &[Event]) -> String {
        let added = |event: &Event| match *event {
            Event::Gained { cause: Cause::Free(Source::Ability), gain, .. } => {
                Some(format!("adds {}", brief_gain(gain)))
            }
            Event::Offered { source: Source::Ability, offer, .. } => {
                Some(format!("may add {}", phrases::brief_offer(offer)))
            }
            _ => None,
        };
        events.iter().find_map(added).unwrap_or_else(|| match self.parts.ability(action, role) {
            Ability::TelegraphTile { .. } => "adds nothing here: the section has no tile".to_owned(),
            ability => phrases::ability(ability),
        })
    }

    fn step_reached(self, event: &Event) -> Option<String> {
        let Event::Stepped { step, .. } = *event else { return None };
        self.parts.step(step).map(|face| format!("step {step}: {}", phrases::step(face)))
    }

    fn tile_forgone(self, seat: Seat, event: &Event) -> Option<String> {
        let Event::Stepped { step, .. } = *event else { return None };
        self.no_room_at(seat, step)
    }

    /// Says so if the step offers a Performance tile for which the seat has no free slot.
    pub(super) fn no_room_at(self, seat: Seat, step: u8) -> Option<String> {
        let parts = self.parts;
        let row = parts.step(step)?.tiles? - 1;
        let mut slots = ids::<Slot, _>(&parts.slots).filter(|&slot| parts[slot].row == row);
        let is_full = slots.all(|slot| self.position[seat].tile_in(slot).is_some());
        is_full.then(|| format!("no tile unless you first raise one from {}", phrases::row(row)))
    }

    fn cities_reached(self, event: &Event) -> Vec<String> {
        let Event::RailLaid { connects, .. } = *event else { return Vec::new() };
        connects.iter().map(|reached| format!("connects {}", city(self.parts, reached))).collect()
    }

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
            Event::RailLaid { space, how, .. } => {
                let price = if let Laid::Action(paid) = how { payment(paid) } else { String::new() };
                [vec![price, phrases::space(parts, space)], self.cities_reached(event)].concat()
            }
            Event::Traded { price, .. } => vec![format!("get ${price}")],
            Event::Gained { gain, .. } => vec![format!("get {}", brief_gain(gain))],
            Event::Offered { offer, .. } => vec![format!("may take {}", phrases::brief_offer(offer))],
            Event::Flipped { face_up: false, .. } => vec![format!("−{} VP", parts.game.face_up_train_vp)],
            Event::Flipped { face_up: true, train, kind, .. } => {
                let pays = self.train_so_far(seat, train).map_or(parts[kind].gain, |train| train.gain(parts));
                vec![format!("+{} VP", parts.game.face_up_train_vp), format!("its next flip pays {}", brief_gain(pays))]
            }
            Event::Stepped { step, paid, .. } => {
                let worth = parts.step(step).map(|face| format!("the marker scores {} VP", face.vp));
                vec![payment(paid), self.tile_forgone(seat, event).unwrap_or_default(), worth.unwrap_or_default()]
            }
            Event::Lifted { tile, to, points, paid, .. } => {
                let worth = player.points_from(parts, &parts[tile].scorer) * parts.extension[parts[to].row].multiplier;
                let rise = format!("{} to {}", counted(points, "point"), phrases::slot_row(parts, to));
                vec![rise, payment(paid), format!("then worth {worth} VP"), phrases::scorer(&parts[tile].scorer)]
            }
            Event::RewardClaimed { piece, .. } => {
                vec![format!("pay {}", phrases::cost(parts.reward_cost)), format!("a free {} later", piece.id())]
            }
            Event::Completed { milestone, .. } => vec![format!("completes a milestone: {} VP", parts[milestone].vp)],
            Event::DealOpened { .. } => vec!["opens the deal".to_owned()],
            Event::TrainTaken { kind, .. } => vec![format!("flips for {}", brief_gain(parts[kind].gain))],
            Event::Coupled { train, .. } => {
                self.train_so_far(seat, train).iter().map(|&train| format!("now {}", self.train_state(train))).collect()
            }
            Event::Kept { milestone, .. } | Event::Promoted { milestone, .. } => {
                vec![format!("{} VP for {}", parts[milestone].vp, phrases::conditions(parts, milestone))]
            }
            Event::TileClaimed { tile, slot, .. } => {
                let points = player.points_from(parts, &parts[tile].scorer);
                let worth = points * parts.extension[parts[slot].row].multiplier;
                vec![format!("worth {worth} VP now in {}", phrases::slot_row(parts, slot))]
            }
            Event::EndTriggered { .. } => vec!["triggers the end".to_owned()],
            _ => Vec::new(),
        }
    }
}
