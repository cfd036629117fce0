//! The runs of moves that are offered as one choice: two rails along a route, and several steps up the track.

use crate::game::{LogWording, Preview, Rules, Seat, Shortcut, Tap, Text, listed, text};
use crate::titles::railroad_revolution::RailroadRevolution;
use crate::titles::railroad_revolution::rules::events::{Event, Laid, Paid};
use crate::titles::railroad_revolution::rules::moves::Move;
use crate::titles::railroad_revolution::rules::position::Position;

/// Some moves, with the position and the events that they gave on a copy.
#[derive(Clone)]
struct Run {
    position: Position,
    moves: Vec<Move>,
    events: Vec<Event>,
}

impl Run {
    /// `None` if the move is not legal, or if what went before it brought something to light.
    fn then(&self, title: &RailroadRevolution, seat: Seat, chosen: Move) -> Option<Self> {
        if self.events.iter().any(|event| title.tell(event).is_some_and(|line| line.reveals)) {
            return None;
        }
        let mut next = self.clone();
        title.play(&mut next.position, seat, chosen, &mut next.events).ok()?;
        next.moves.push(chosen);
        Some(next)
    }

    fn rails(&self, title: &RailroadRevolution, seat: Seat) -> Vec<Move> {
        let mut rails = Vec::new();
        self.position.each_legal(&title.parts, seat, |chosen| {
            if matches!(chosen, Move::Rail(..)) {
                rails.push(chosen);
            }
        });
        rails
    }

    /// What it costs and brings: "$500 · connects Chicago · opens the deal".
    fn gist(&self, title: &RailroadRevolution) -> Vec<String> {
        let (mut payments, mut cities, mut opens_deal): (Vec<Paid>, Vec<&str>, bool) = Default::default();
        for event in &self.events {
            match *event {
                Event::RailLaid { how: Laid::Action(paid), connects, .. } => {
                    payments.push(paid);
                    cities.extend(connects.iter().map(|city| title.parts[city].name.as_str()));
                }
                Event::Stepped { paid, .. } => payments.push(paid),
                Event::DealOpened { .. } => opens_deal = true,
                _ => {}
            }
        }
        let total = |part: fn(&Paid) -> u32| Some(payments.iter().map(part).sum::<u32>()).filter(|&sum| sum > 0);
        let facts = [
            total(|paid| paid.cost.money).map(|money| format!("${money}")),
            total(|paid| paid.cost.shares + paid.sold).map(|shares| format!("shares −{shares}")),
            total(|paid| paid.cost.workers.into()).map(|workers| format!("workers −{workers}")),
            (!cities.is_empty()).then(|| format!("connects {}", listed(cities, "and"))),
            opens_deal.then(|| "opens the deal".to_owned()),
        ];
        facts.into_iter().flatten().collect()
    }

    fn offered(self, menu: (&str, &str), choice: Tap, label: Text) -> Shortcut<Move> {
        let preview = Preview { summary: choice.detail.clone(), ..Preview::default() };
        let first = Tap { key: menu.0.into(), label: menu.1.into(), ..Tap::default() };
        Shortcut { taps: vec![first, choice], moves: self.moves, label, preview }
    }
}

pub fn all(title: &RailroadRevolution, position: &Position, seat: Seat) -> Vec<Shortcut<Move>> {
    let start = Run { position: position.clone(), moves: Vec::new(), events: Vec::new() };
    routes(title, seat, &start).into_iter().chain(climbs(title, seat, &start)).collect()
}

/// The second rail goes on along the first one's route, or on from the city that it reached.
fn routes(title: &RailroadRevolution, seat: Seat, start: &Run) -> Vec<Shortcut<Move>> {
    let parts = &title.parts;
    let mut found = Vec::new();
    let at_hand = start.rails(title, seat);
    for &first in &at_hand {
        let (Move::Rail(from, via), Some(halfway)) = (first, start.then(title, seat, first)) else { continue };
        for second in halfway.rails(title, seat) {
            let cities = match second {
                _ if second == first => vec![from, via],
                Move::Rail(on, to) if on == via && to != from && !at_hand.contains(&second) => vec![from, via, to],
                _ => continue,
            };
            let Some(run) = halfway.then(title, seat, second) else { continue };
            let way = cities.iter().map(|&city| parts[city].name.as_str()).collect::<Vec<_>>().join(" – ");
            let choice = Tap {
                key: cities.iter().map(|&city| city.index().to_string()).collect::<Vec<_>>().join("-"),
                question: "Along which route?".into(),
                label: way.as_str().into(),
                detail: run.gist(title).join(" · ").into(),
            };
            found.push(run.offered(("route", "Two rails"), choice, text!("Two rails: {way}")));
        }
    }
    found
}

/// Each height that can be reached before a question has to be answered.
fn climbs(title: &RailroadRevolution, seat: Seat, start: &Run) -> Vec<Shortcut<Move>> {
    let runs = std::iter::successors(Some(start.clone()), |run| run.then(title, seat, Move::Step));
    let offer = |run: Run| {
        let count = run.moves.len();
        let step = run.position[seat].step;
        let worth = title.parts.step(step).map(|face| format!("step {step} is worth {} VP", face.vp));
        let choice = Tap {
            key: count.to_string(),
            question: "How far up the track?".into(),
            label: text!("{count} steps up"),
            detail: worth.into_iter().chain(run.gist(title)).collect::<Vec<_>>().join(" · ").into(),
        };
        run.offered(("climb", "Several steps"), choice, text!("Go {count} steps up"))
    };
    runs.skip(2).map(offer).collect()
}
