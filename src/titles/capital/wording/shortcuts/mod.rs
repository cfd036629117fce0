//! The runs of moves that are offered as one choice: a whole haul, and passing every lot.

mod hauls;

pub use self::hauls::hauls;
use self::hauls::{Haul, legal};
use super::phrases::quantity;
use crate::game::{Notation, Preview, Seat, Shortcut, Tap, Text, capitalised, counted, text};
use crate::titles::capital::Capital;
use crate::titles::capital::components::money::Money;
use crate::titles::capital::rules::moves::Move;
use crate::titles::capital::rules::position::Position;

pub fn all(title: &Capital, position: &Position, seat: Seat) -> Vec<Shortcut<Move>> {
    let mut passes = legal(&title.parts, position, seat);
    passes.retain(|chosen| matches!(chosen, Move::PassLot(_)));
    if passes.len() > 1 {
        return vec![pass_all(passes)];
    }
    hauls(title, position, seat).into_iter().map(|haul| offered(title, position, haul)).collect()
}

fn pass_all(moves: Vec<Move>) -> Shortcut<Move> {
    let label = Text::from("Pass all");
    let preview = Preview { summary: text!("passes {}", counted(moves.len(), "lot")), ..Preview::default() };
    Shortcut {
        taps: vec![Tap { key: "pass-all".into(), label: label.clone(), ..Tap::default() }],
        moves,
        label,
        preview,
    }
}

fn offered(title: &Capital, position: &Position, haul: Haul) -> Shortcut<Move> {
    let Haul { from, to, commodity, .. } = haul;
    let (carrier, garage) = match haul.start {
        Move::Drive { garage, transport, .. } => (format!("{garage}.{transport}"), Some(garage)),
        hire => (title.print(hire).split(' ').take(2).collect(), None),
    };
    let figures = [
        haul.is_sale().then(|| format!("+{}", haul.takings)),
        (haul.purchase > Money::ZERO).then(|| format!("bought for {}", haul.purchase)),
        Some(garage.map_or_else(|| format!("hire {}", haul.hire), |garage| format!("by {garage}'s transport"))),
    ];
    let figures = figures.into_iter().flatten().collect::<Vec<_>>().join(", ");
    let [origin, goal] = [from, to].map(|site| title.parts.place_name(position.place(site)));
    let load = quantity(haul.count, commodity);
    let choice = Tap {
        key: format!("{from}:{commodity}:{to}:{carrier}"),
        question: "Which haul? Each is a whole trip, and one action.".into(),
        label: text!("{load}: {from} → {to}{}", if garage.is_some() { ", free" } else { "" }),
        detail: text!("{} to {goal}: {figures}", capitalised(origin.trim_start_matches("the "))),
    };
    Shortcut {
        taps: vec![Tap { key: "haul".into(), label: "Haul".into(), ..Tap::default() }, choice],
        label: text!("Haul {load} from {origin} to {goal}"),
        preview: Preview { summary: figures.as_str().into(), ..Preview::default() },
        moves: haul.moves,
    }
}
