//! Events as lines of the log. The steps of a turn are clauses, which the channel shows as one growing entry.

use super::phrases::{self, a_worker, city};
use crate::game::{Line, LineKind, LogWording, Seat, Text, counted, listed, text};
use crate::titles::railroad_revolution::RailroadRevolution;
use crate::titles::railroad_revolution::components::Components;
use crate::titles::railroad_revolution::components::pieces::Source;
use crate::titles::railroad_revolution::rules::events::{Cause, Event, Laid, Paid};
use crate::titles::railroad_revolution::rules::position::Phase;

impl LogWording for RailroadRevolution {
    fn tell(&self, event: &Event) -> Option<Line> {
        line(&self.parts, event)
    }
}

pub(super) fn line(parts: &Components, event: &Event) -> Option<Line> {
    Some(match *event {
        Event::DraftBegan => Line::heading("Draft".into()),
        Event::RoundBegan { round, is_last } => Line::heading(phrases::round(round, is_last).into()),
        Event::Recalled { seat, workers } => Line::public(text!("{seat} takes back {}.", counted(workers, "worker"))),
        Event::Drew { seat, stack, count } => {
            Line::clause(seat, format!("draws {count} from milestone stack {}", stack.id())).revealing()
        }
        Event::Saw { seat, ref milestones } => {
            let faces: Vec<String> = milestones.iter().map(|&drawn| phrases::milestone(parts, drawn)).collect();
            let line = Line::public(text!("{seat} sees these milestones: {}.", faces.join("; ")));
            Line { audience: Some([seat].into_iter().collect()), ..line.revealing() }
        }
        Event::DealMissed { seat } => Line::public(text!("{seat} can pay for neither offer of the deal.")),
        Event::DealShown { deal, reshuffled } => {
            let opening = if reshuffled { "The deals are shuffled. " } else { "" };
            Line::public(text!("{opening}The next deal: {}.", phrases::deal(parts, deal))).revealing()
        }
        Event::EndTriggered { seat, last_round } => {
            let news = text!(
                "{seat} has used enough rails and buildings to trigger the end. Round {last_round} will be the last."
            );
            Line { kind: LineKind::Headline, ..Line::public(news) }
        }
        _ => {
            let (seat, words) = clause(parts, event)?;
            Line { brief: in_brief(parts, event).map(Text::from), ..Line::clause(seat, words) }
        }
    })
}

/// `None` for what is no main part of a turn.
fn in_brief(parts: &Components, event: &Event) -> Option<String> {
    Some(match *event {
        Event::Drafted { number, .. } => format!("takes bundle {}", number.0 + 1),
        Event::Placed { colour, .. } => format!("plays {}", colour.id()),
        Event::StationBuilt { city: site, .. } => format!("builds in {}", city(parts, site)),
        Event::RailLaid { how: Laid::Action(_), .. } => "lays rails".to_owned(),
        Event::OfficeOpened { section, .. } => format!("opens an office on {}", phrases::section(section)),
        Event::Traded { piece, .. } => format!("trades a {}", piece.id()),
        Event::Took { source: Source::Deal1 | Source::Deal2, .. } => "takes the deal".to_owned(),
        Event::Completed { milestone, .. } => format!("completes {}", phrases::milestone_name(parts, milestone)),
        _ => return None,
    })
}

fn clause(parts: &Components, event: &Event) -> Option<(Seat, String)> {
    action(parts, event).or_else(|| spending(parts, event)).or_else(|| outcome(parts, event))
}

/// " for $400 (selling 2 shares)", or nothing for what was free.
fn price(paid: Paid) -> String {
    match paid.sold {
        _ if paid.cost.is_free() => String::new(),
        0 => format!(" for {}", phrases::cost(paid.cost)),
        sold => format!(" for {} (selling {})", phrases::cost(paid.cost), counted(sold, "share")),
    }
}

fn action(parts: &Components, event: &Event) -> Option<(Seat, String)> {
    const BY_REWARD: &str = " with a Reward tile";
    Some(match *event {
        Event::Drafted { seat, bundle, unasked, .. } => {
            let verb = if unasked { "is left with" } else { "drafts" };
            let tile = &parts[bundle.tile].scorer;
            (seat, format!("{verb} {} and a tile of {}", a_worker(bundle.worker), phrases::scorer(tile)))
        }
        Event::Placed { seat, colour, action, as_white } => {
            let role = if as_white { " as white" } else { "" };
            (seat, format!("plays {}{role} on {}", a_worker(colour), phrases::action(action)))
        }
        Event::StationBuilt { seat, city: site, first, paid } => {
            let which = if first { "the first" } else { "a" };
            let how = paid.map_or(BY_REWARD.to_owned(), price);
            (seat, format!("builds {which} station in {}{how}", city(parts, site)))
        }
        Event::RailLaid { seat, from, to, how, connects, .. } => {
            let how = match how {
                Laid::Action(paid) => price(paid),
                Laid::Free => " for free".to_owned(),
                Laid::Reward => BY_REWARD.to_owned(),
            };
            let reached = listed(connects.iter().map(|reached| city(parts, reached)), "and");
            let reached = if connects.is_empty() { reached } else { format!(", connecting {reached}") };
            (seat, format!("lays a rail from {} toward {}{how}{reached}", city(parts, from), city(parts, to)))
        }
        Event::OfficeOpened { seat, section, first } => {
            (seat, format!("opens {} office on {}", if first { "the first" } else { "an" }, phrases::section(section)))
        }
        Event::Traded { seat, piece, price, car } => {
            let car = car.map(|car| format!(" and a {}", phrases::car(parts, car))).unwrap_or_default();
            (seat, format!("trades a {} for ${price}{car}", piece.id()))
        }
        _ => return None,
    })
}

fn spending(parts: &Components, event: &Event) -> Option<(Seat, String)> {
    Some(match *event {
        Event::Took { seat, source, paid } => (seat, format!("takes {}{}", phrases::source(source), price(paid))),
        Event::Promoted { seat, milestone, worker } => {
            (seat, format!("promotes {} to {}", a_worker(worker.colour), phrases::milestone_name(parts, milestone)))
        }
        Event::Flipped { seat, kind, face_up, .. } => {
            let side = if face_up { "up" } else { "down" };
            (seat, format!("flips the {} face {side}", phrases::train_kind(parts, kind)))
        }
        Event::TrainTaken { seat, kind } => (seat, format!("takes a new {}", phrases::train_kind(parts, kind))),
        Event::Recruited { seat, colour, paid: None } => (seat, format!("takes {}", a_worker(colour))),
        Event::Recruited { seat, colour, paid: Some(paid) } => {
            (seat, format!("hires {}{}", a_worker(colour), price(paid)))
        }
        Event::Exchanged { seat, worker, colour } => {
            (seat, format!("exchanges {} for {}", a_worker(worker.colour), a_worker(colour)))
        }
        Event::Stepped { seat, step, paid } => (seat, format!("climbs to step {step}{}", price(paid))),
        Event::Lifted { seat, tile, to, paid, .. } => {
            let tile = phrases::scorer(&parts[tile].scorer);
            (seat, format!("raises “{tile}” to {}{}", phrases::slot_row(parts, to), price(paid)))
        }
        Event::Discarded { seat, worker } => (seat, format!("gives up {}", a_worker(worker.colour))),
        Event::Coupled { seat, car, kind, .. } => {
            (seat, format!("couples the {} to the {}", phrases::car_kind(car), phrases::train_kind(parts, kind)))
        }
        Event::TileClaimed { seat, tile, slot } => {
            (seat, format!("takes “{}” into {}", phrases::scorer(&parts[tile].scorer), phrases::slot_row(parts, slot)))
        }
        Event::RewardClaimed { seat, piece } => (seat, format!("takes a {} Reward", piece.id())),
        Event::Skipped { seat } => (seat, "takes no tile".to_owned()),
        Event::Kept { seat, milestone } => (seat, format!("keeps “{}”", phrases::milestone(parts, milestone))),
        _ => return None,
    })
}

fn outcome(parts: &Components, event: &Event) -> Option<(Seat, String)> {
    Some(match *event {
        Event::Gained { seat, cause, gain } => {
            let why = match cause {
                Cause::Free(Source::First) => " for being first",
                Cause::Free(Source::Ability) => " by the ability",
                _ => "",
            };
            (seat, format!("gains {}{why}", phrases::brief_gain(gain)))
        }
        Event::Completed { seat, milestone } => {
            (seat, format!("completes a milestone: {}", phrases::milestone(parts, milestone)))
        }
        Event::DealOpened { seat, .. } => (seat, "opens the deal".to_owned()),
        Event::Ended { seat, phase, lost, declined, unasked } => {
            let words = match phase {
                _ if declined => "passes on the deal",
                Phase::Turn => "ends the turn",
                _ => "is done",
            };
            match listed(phrases::pool(lost), "and") {
                lost if !lost.is_empty() => (seat, format!("{words} with {lost} unused")),
                _ if unasked => return None,
                _ => (seat, words.to_owned()),
            }
        }
        _ => return None,
    })
}
