//! The lines of a turn, which are clauses so that the channel can show them as one growing entry.

use super::phrases::{action, goods, locality, quantity, ware};
use crate::game::{Line, Seat, Text, counted, listed};
use crate::titles::capital::components::Components;
use crate::titles::capital::components::money::Money;
use crate::titles::capital::components::pieces::{Kind, Token};
use crate::titles::capital::rules::events::Event;
use crate::titles::capital::rules::position::Place;

/// `None` for an event that is no step of a turn or a trip.
pub fn tell(parts: &Components, event: &Event) -> Option<Line> {
    let (seat, words) = action_begun(parts, event).or_else(|| work(parts, event)).or_else(|| step(parts, event))?;
    Some(Line { brief: in_brief(parts, event).map(Text::from), ..Line::clause(seat, words) })
}

/// `None` for what is no main part of a turn.
fn in_brief(parts: &Components, event: &Event) -> Option<String> {
    Some(match *event {
        Event::Built { building, .. } => format!("builds a {}", parts.building_by_place(building)),
        Event::Upgraded { building, .. } => format!("upgrades a {}", parts.building_by_place(building)),
        Event::Demolished { building, .. } => format!("demolishes a {}", parts.building_by_place(building)),
        Event::Used { building, .. } => match building.kind {
            Kind::Mine => format!("digs in {}", locality(building.at)),
            Kind::Refinery => "refines".to_owned(),
            _ => format!("uses a {}", parts.kind_name(building.kind)),
        },
        Event::Hired { .. } | Event::Drove { .. } => "hauls".to_owned(),
        Event::Unloaded { at: Place::Market(_), commodity, .. } => format!("sells {}s", ware(commodity.ware())),
        Event::Done { .. } => "is done".to_owned(),
        _ => return None,
    })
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
            let again = repeated(token);
            let from = parts.place_name(from);
            (seat, format!("drives transport {number} of {}{again} from {from}", garage.id))
        }
        _ => return None,
    })
}

fn work(parts: &Components, event: &Event) -> Option<(Seat, String)> {
    Some(match *event {
        Event::ColourChosen { seat, colour, .. } => (seat, format!("picks {colour} resources")),
        Event::Made { seat, colours, product, royalties, .. } => {
            let made = quantity(colours.count(), product);
            let paid = if royalties > Money::ZERO { format!(", for royalties of {royalties}") } else { String::new() };
            (seat, format!("makes {made} from {}{paid}", listed(colours.iter(), "and")))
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

fn step(parts: &Components, event: &Event) -> Option<(Seat, String)> {
    Some(match *event {
        Event::Exported { seat, commodity, count, takings, .. } => {
            (seat, format!("exports {} for {takings}", quantity(count, commodity)))
        }
        Event::Imported { seat, commodity, count, cost, .. } => {
            (seat, format!("imports {} for {cost}", quantity(count, commodity)))
        }
        Event::WorkStopped { seat, building, .. } => (seat, format!("finishes at {}", parts.building_name(building))),
        Event::TruckImproved { seat, number, truck, .. } => {
            (seat, format!("fits transport {number} to carry {} and move {}", truck.capacity, truck.movement))
        }
        Event::Loaded { seat, at: Place::Market(_), commodity, count, cost, .. } => {
            (seat, format!("buys {} for {cost}", quantity(count, commodity)))
        }
        Event::Loaded { seat, commodity, count, .. } => (seat, format!("loads {}", quantity(count, commodity))),
        Event::Went { seat, to, .. } => (seat, format!("goes to {}", parts.place_name(to))),
        Event::TripEnded { seat, by_itself: false, .. } => (seat, "stops".to_owned()),
        Event::TurnEnded { seat } => (seat, "ends the turn".to_owned()),
        Event::Done { seat, by_itself: false, .. } => (seat, "is done for the round".to_owned()),
        _ => return None,
    })
}

/// What the die gave.
pub fn roll(_parts: &Components, event: &Event) -> Option<Line> {
    let (seat, roll, result) = match *event {
        Event::Mined { seat, roll, colour, count, .. } => {
            (seat, roll, format!("digs {}", counted(count, &format!("{colour} resource"))))
        }
        Event::Refined { seat, roll, colour, count, .. } => {
            (seat, roll, format!("makes {}", counted(count, &format!("{colour} material"))))
        }
        Event::Researched { seat, roll, points, total } => {
            (seat, roll, format!("gains {} ({total} in all)", counted(points, "research point")))
        }
        _ => return None,
    };
    Some(Line::clause(seat, format!("rolls 🎲 {roll} and {result}")).revealing())
}
