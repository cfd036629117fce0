//! A turn's main action by its goal. The player picks a station in Denver, and only then the worker who builds it.

use super::{Stretch, Trial, legal_among, stretches, way_key, way_name};
use crate::game::{Seat, Shortcut, Tap, capitalised, counted, listed, text};
use crate::titles::railroad_revolution::RailroadRevolution;
use crate::titles::railroad_revolution::components::pieces::{Action, City, Colour};
use crate::titles::railroad_revolution::rules::events::Event;
use crate::titles::railroad_revolution::rules::moves::Move;
use crate::titles::railroad_revolution::rules::position::{Position, Question};
use crate::titles::railroad_revolution::wording::Scene;
use crate::titles::railroad_revolution::wording::phrases::{self, fitted};

const KEY: &str = "go";

/// What a placed worker could go on to do.
enum Goal<'a> {
    /// A station, an office or a trade.
    One(Move),
    Rails(Box<Stretch<'a>>),
}

/// The panel that lists an action's goals.
pub fn path(action: Action) -> String {
    format!("{KEY} {}", action.id())
}

/// Whether any worker could carry the action out at once. Otherwise it takes a step first, such as a flip for money.
pub fn has_any(title: &RailroadRevolution, position: &Position, seat: Seat, action: Action) -> bool {
    placed(title, position, seat, action).any(|trial| !goals(title, &trial, seat, action).is_empty())
}

pub fn all(title: &RailroadRevolution, position: &Position, seat: Seat) -> Vec<Shortcut<Move>> {
    if position.question(seat) != Some(Question::Place) {
        return Vec::new();
    }
    Action::ALL.into_iter().flat_map(|action| of_action(title, position, seat, action)).collect()
}

/// A trial for each worker that could be placed on the action, with those that are played as white last.
fn placed<'a>(
    title: &'a RailroadRevolution,
    position: &Position,
    seat: Seat,
    action: Action,
) -> impl Iterator<Item = Trial<'a>> + use<'a> {
    let start = Trial::new(title, position, seat);
    let workers = Colour::ALL.map(|colour| (colour, false)).into_iter().chain(Colour::COLOURED.map(|it| (it, true)));
    workers.filter_map(move |(colour, as_white)| start.then(Move::Place { colour, action, as_white }))
}

fn goals<'a>(title: &RailroadRevolution, placed: &Trial<'a>, seat: Seat, action: Action) -> Vec<Goal<'a>> {
    let parts = &title.parts;
    if action == Action::Railroad {
        return stretches(parts, placed, seat, Move::Rail).into_iter().map(|it| Goal::Rails(it.into())).collect();
    }
    let is_main = |chosen| matches!(chosen, Move::Station(_) | Move::Office(_) | Move::Trade(..));
    legal_among(parts, &placed.position, seat, is_main).into_iter().map(Goal::One).collect()
}

fn of_action(title: &RailroadRevolution, position: &Position, seat: Seat, action: Action) -> Vec<Shortcut<Move>> {
    let scene = title.scene(position);
    let first = Tap::first(KEY, "Your action");
    let action_tap = Tap::answering("Which action?", action.id(), phrases::action(action));
    // A goal reads the same for every worker, so it is worded once.
    let mut worded: Vec<(Vec<Move>, Tap)> = Vec::new();
    let mut shortcuts = Vec::new();
    for trial in placed(title, position, seat, action) {
        let worker = worker_tap(trial.moves[0]);
        for goal in goals(title, &trial, seat, action) {
            let main_moves = match &goal {
                Goal::One(chosen) => vec![*chosen],
                Goal::Rails(stretch) => stretch.trial.moves[1..].to_vec(),
            };
            let place = worded.iter().position(|(moves, _)| *moves == main_moves).unwrap_or_else(|| {
                worded.push((main_moves.clone(), scene.goal_tap(seat, &goal)));
                worded.len() - 1
            });
            let goal_tap = worded[place].1.clone();
            shortcuts.push(Shortcut {
                label: text!("{}, with {}", goal_tap.label, worker.label.to_string().to_lowercase()),
                taps: vec![first.clone(), action_tap.clone(), goal_tap, worker.clone()],
                moves: [&trial.moves[..], &main_moves].concat(),
            });
        }
    }
    shortcuts
}

fn worker_tap(placement: Move) -> Tap {
    const QUESTION: &str = "With which worker? Nothing is played until you choose.";
    match placement {
        Move::Place { colour, as_white: true, .. } => {
            Tap::answering(QUESTION, format!("{}-w", colour.id()), format!("{} as white", capitalised(colour.id())))
        }
        Move::Place { colour, .. } => Tap::answering(QUESTION, colour.id(), capitalised(colour.id())),
        _ => unreachable!("a goal's first move places its worker"),
    }
}

impl Scene<'_> {
    fn goal_tap(self, seat: Seat, goal: &Goal<'_>) -> Tap {
        match *goal {
            Goal::One(Move::Station(site)) => self.station_tap(seat, site),
            Goal::One(Move::Office(section)) => self.office_tap(seat, section),
            Goal::One(Move::Trade(piece, car)) => {
                let tile = self.trade_tap(car);
                let price = self.position[seat].trade_section(self.parts).map(|it| self.parts.board[it].price);
                Tap {
                    key: format!("{}-{}", &piece.id()[..1], tile.key),
                    question: "What do you sell, and for which tile?".into(),
                    label: text!("{} → {}", capitalised(piece.id()), tile.label.to_string().to_lowercase()),
                    detail: fitted([format!("get ${}", price.unwrap_or(0)), tile.detail.to_string()]).into(),
                }
            }
            Goal::One(_) => unreachable!("any other main action lays rails"),
            Goal::Rails(ref stretch) => Tap::answering(
                "Where do your rails go? For two separate rails, use Step by step.",
                way_key(&stretch.cities),
                way_name(self.parts, &stretch.cities),
            )
            .detailed(self.way_facts(&stretch.trial.events)),
        }
    }

    /// What two rails cross and reach, whoever lays them.
    fn way_facts(self, events: &[Event]) -> String {
        let mut terrain = 0;
        let mut has_deal = false;
        let mut reached: Vec<City> = Vec::new();
        for event in events {
            if let Event::RailLaid { space, connects, .. } = *event {
                terrain += self.parts[space].terrain;
                has_deal |= self.parts[space].deal;
                reached.extend(connects.iter());
            }
        }
        let cities =
            reached.iter().map(|&city| format!("{} (level {})", self.parts[city].name, self.parts[city].level));
        let facts = [
            (!reached.is_empty()).then(|| format!("connects {}", listed(cities, "and"))),
            Some(if terrain == 0 { "open ground".to_owned() } else { counted(terrain, "terrain icon") }),
            has_deal.then(|| "opens the deal".to_owned()),
        ];
        fitted(facts.into_iter().flatten())
    }
}
