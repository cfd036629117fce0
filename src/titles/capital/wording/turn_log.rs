//! The lines of a turn, which are clauses so that the channel can show them as one growing entry.

use super::phrases::{action, counted, goods, locality, quantity};
use crate::game::{Line, Seat, listed, text};
use crate::titles::capital::components::Components;
use crate::titles::capital::event::Event;
use crate::titles::capital::money::Money;
use crate::titles::capital::pieces::Token;
use crate::titles::capital::position::Place;

/// `None` for an event that is no step of a turn or a trip.
pub fn tell(parts: &Components, event: &Event) -> Option<Line> {
    if let Some((seat, clause)) = action_begun(parts, event) {
        return Some(sentence(seat, &clause));
    }
    if let Some((seat, clause)) = work(parts, event) {
        return Some(sentence(seat, &clause));
    }
    step(parts, event).map(|clause| Line::public(clause.into()).continuing())
}

/// It has no full stop, since clauses may be added.
fn sentence(seat: Seat, clause: &str) -> Line {
    Line::public(text!("{seat} {clause}"))
}

/// Nothing for the building's or the transport's own action.
fn repeated(token: Token) -> String {
    if token == Token::Own { String::new() } else { format!(" again with {}", action(token)) }
}

fn action_begun(parts: &Components, event: &Event) -> Option<(Seat, String)> {
    Some(match *event {
        Event::Built { seat, building, price, .. } => {
            (seat, format!("builds {} for {price}", parts.building_in_full(building)))
        }
        Event::Upgraded { seat, building, price, .. } => {
            (seat, format!("upgrades {} to level {} for {price}", parts.building_name(building), building.level))
        }
        Event::Demolished { seat, building, cost, goods: lost, .. } => {
            let with = if lost.is_empty() { String::new() } else { format!(", with {}", goods(&lost)) };
            (
                seat,
                format!("pays {cost} to demolish {} in {}{with}", parts.building_name(building), locality(building.at)),
            )
        }
        Event::Used { seat, building, token, tax } => {
            let tax = if tax == Money::ZERO { String::new() } else { format!(" (tax {tax})") };
            (seat, format!("uses {}{}{tax}", parts.building_name(building), repeated(token)))
        }
        Event::Hired { seat, from, cost, .. } => {
            (seat, format!("hires a trip from {} for {cost}", parts.place_name(from)))
        }
        Event::Drove { seat, garage, number, from, token, .. } => {
            let (again, from) = (repeated(token), parts.place_name(from));
            (seat, format!("drives transport {number} of {}{again} from {from}", garage.id))
        }
        _ => return None,
    })
}

/// The steps that also happen by themselves, after another line.
fn work(parts: &Components, event: &Event) -> Option<(Seat, String)> {
    Some(match *event {
        Event::ColourChosen { seat, colour, .. } => (seat, format!("picks {colour} resources")),
        Event::Made { seat, colours, product, .. } => {
            let made = quantity(colours.size(), product);
            (seat, format!("makes {made} from {}", listed(colours.iter(), "and")))
        }
        Event::TruckBought { seat, number, .. } => (seat, format!("adds transport {number}")),
        Event::Unloaded { seat, at: at @ Place::Market(_), commodity, count, takings, .. } => {
            (seat, format!("sells {} to {} for {takings}", quantity(count, commodity), parts.place_name(at)))
        }
        Event::Unloaded { seat, at, commodity, count, .. } => {
            (seat, format!("unloads {} at {}", quantity(count, commodity), parts.place_name(at)))
        }
        _ => return None,
    })
}

fn step(parts: &Components, event: &Event) -> Option<String> {
    Some(match *event {
        Event::Exported { commodity, count, takings, .. } => {
            format!("exports {} for {takings}", quantity(count, commodity))
        }
        Event::Imported { commodity, count, cost, .. } => format!("imports {} for {cost}", quantity(count, commodity)),
        Event::WorkStopped { building, .. } => format!("finishes at {}", parts.building_name(building)),
        Event::TruckImproved { number, truck, .. } => {
            format!("fits transport {number} to carry {} and move {}", truck.capacity, truck.movement)
        }
        Event::Loaded { at: Place::Market(_), commodity, count, cost, .. } => {
            format!("buys {} for {cost}", quantity(count, commodity))
        }
        Event::Loaded { commodity, count, .. } => format!("loads {}", quantity(count, commodity)),
        Event::Went { to, .. } => format!("goes to {}", parts.place_name(to)),
        Event::TripEnded { by_itself: false, .. } => "stops".to_owned(),
        Event::TurnEnded { .. } => "ends the turn".to_owned(),
        _ => return None,
    })
}

/// What the die gave.
pub fn roll(parts: &Components, event: &Event) -> Option<Line> {
    let told = match *event {
        Event::Mined { building, roll, colour, count, .. } => {
            text!(
                "🎲 {roll}: {} digs {}.",
                parts.building_name(building),
                counted(count, &format!("{colour} resource"))
            )
        }
        Event::Refined { building, roll, colour, count, .. } => {
            text!(
                "🎲 {roll}: {} makes {}.",
                parts.building_name(building),
                counted(count, &format!("{colour} material"))
            )
        }
        Event::Researched { seat, roll, points, total } => {
            text!("🎲 {roll}: {seat} gains {}, and has {total}.", counted(points, "research point"))
        }
        _ => return None,
    };
    Some(Line::public(told).revealing())
}
