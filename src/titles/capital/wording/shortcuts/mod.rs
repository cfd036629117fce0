//! The runs of moves that are offered as one choice: a whole haul, and passing every lot.

mod hauls;

pub use self::hauls::hauls;
use self::hauls::{Haul, legal};
use super::phrases::{action, quantity};
use super::previews::shortfall_in_words;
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

/// "free", "$38", "1 action" or "$38 + 1 action". Only a haul that spends nothing at all is called free.
fn cost_in_brief(haul: &Haul) -> String {
    match (haul.purchase + haul.hire, haul.spends_an_action()) {
        (Money::ZERO, false) => "free".to_owned(),
        (Money::ZERO, true) => "1 action".to_owned(),
        (outlay, false) => outlay.to_string(),
        (outlay, true) => format!("{outlay} + 1 action"),
    }
}

fn offered(title: &Capital, position: &Position, haul: Haul) -> Shortcut<Move> {
    let Haul { from, to, commodity, .. } = haul;
    let warnings =
        (haul.profit() < Money::ZERO && haul.cash < haul.bill).then(|| shortfall_in_words(haul.cash, haul.bill));
    let (carrier, garage) = match haul.start {
        Move::Drive { garage, transport, .. } => (format!("{garage}.{transport}"), Some(garage)),
        hire => (title.print(hire).split(' ').take(2).collect(), None),
    };
    let figures = [
        haul.is_sale().then(|| format!("+{}", haul.takings)),
        (haul.purchase > Money::ZERO).then(|| format!("bought for {}", haul.purchase)),
        garage.is_none().then(|| format!("hire {}", haul.hire)),
        Some(if haul.spends_an_action() { action(haul.token) } else { "no action" }.to_owned()),
    ];
    let figures = figures.into_iter().flatten().collect::<Vec<_>>().join(", ");
    let [origin, goal] = [from, to].map(|site| title.parts.place_name(position.place(site)));
    let load = quantity(haul.count, commodity);
    let choice = Tap {
        key: format!("{from}:{commodity}:{to}:{carrier}"),
        question: "Which haul? Each is a whole trip.".into(),
        label: text!("{load}: {from} → {to}, {}", cost_in_brief(&haul)),
        detail: text!("{} to {goal}: {figures}", capitalised(origin.trim_start_matches("the "))),
    };
    Shortcut {
        taps: vec![Tap { key: "haul".into(), label: "Haul".into(), ..Tap::default() }, choice],
        label: text!("Haul {load} from {origin} to {goal}"),
        preview: Preview {
            summary: figures.as_str().into(),
            warnings: warnings.into_iter().collect(),
            ..Preview::default()
        },
        moves: haul.moves,
    }
}
