//! All that one seat can choose now, and reading a gesture as one of those choices.

use super::tree::branches;
use super::{Gesture, Subject};
use crate::game::{Amount, Amounts, Match, Order, Orderable, Path, Route, Seat, Seats, Shortcut, read_amount};
use crate::table::Refusal;

pub struct SeatChoices<'a> {
    pub(super) game: &'a dyn Match,
    /// The seat's [formality](crate::game::PanelWording::formality), and the game after it.
    formality: Option<(String, Box<dyn Match>)>,
    pub(super) seat: Seat,
    /// The holder's other seats.
    pub(super) other_seats: Seats,
    pub(super) held_orders: &'a [Order],
    /// Its moves, then its shortcuts, then the orders that it could give.
    pub(super) leaves: Vec<Leaf>,
}

/// One end of the tree of a seat's panels, and the taps that lead there.
pub(super) struct Leaf {
    pub route: Route,
    pub kind: LeafKind,
}

pub(super) enum LeafKind {
    Move,
    /// A move that is no part of ordinary play, such as a call for the end. It is offered under Settings.
    RareMove,
    Shortcut(Box<Shortcut>),
    Order(Box<Orderable<Order>>),
}

/// What a gesture asks for.
pub enum Intent {
    Open(Path),
    AskAmount(Path),
    Choose(Selection, Stage),
    /// Cancels the standing order with this fingerprint.
    Withdraw(String),
}

pub enum Selection {
    /// In the title's notation. They may not be legal.
    Moves(Vec<String>),
    Shortcut(Box<Shortcut>),
    Order {
        notation: String,
        order: Box<Orderable<Order>>,
    },
}

/// How far a selection is to be taken.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    /// Show what it would do.
    Review,
    /// Carry it out, unless it must be confirmed first.
    Play,
    Confirmed,
}

impl Leaf {
    pub fn is_order(&self) -> bool {
        matches!(self.kind, LeafKind::Order(_))
    }

    pub fn is_rare(&self) -> bool {
        matches!(self.kind, LeafKind::RareMove)
    }

    pub fn is_shortcut(&self) -> bool {
        matches!(self.kind, LeafKind::Shortcut(_))
    }
}

impl<'a> SeatChoices<'a> {
    pub(super) fn new(game: &'a dyn Match, seat: Seat, other_seats: Seats, held_orders: &'a [Order]) -> Self {
        let formality = game.formality(seat).and_then(|notation| {
            let mut after = game.copy();
            after.play(seat, &notation).is_ok().then_some((notation, after))
        });
        let mut moves = game.routes(seat);
        let later = formality.iter().flat_map(|(_, after)| after.routes(seat));
        moves.extend(later.filter(|route| !route.is_aside()));
        let moves = moves.into_iter();
        let moves =
            moves.map(|route| Leaf { kind: if route.is_aside() { LeafKind::RareMove } else { LeafKind::Move }, route });
        let shortcuts = game.shortcuts(seat).into_iter();
        let shortcuts =
            shortcuts.map(|shortcut| Leaf { route: shortcut.route(), kind: LeafKind::Shortcut(shortcut.into()) });
        let orders = game.orderable(seat, held_orders).into_iter();
        let orders = orders.map(|order| Leaf { route: order.route(), kind: LeafKind::Order(order.into()) });
        Self { game, formality, seat, other_seats, held_orders, leaves: moves.chain(shortcuts).chain(orders).collect() }
    }

    /// For a position that no table stands at. It offers no standing orders.
    pub fn without_orders(game: &'a dyn Match, seat: Seat) -> Self {
        let mut choices = Self::new(game, seat, Seats::NONE, &[]);
        choices.leaves.retain(|leaf| !leaf.is_order());
        choices
    }

    pub(in crate::table) fn read(&self, gesture: &Gesture) -> Result<Intent, Refusal> {
        let choose = |chosen: &[String], stage: Stage| Ok(Intent::Choose(self.select(chosen)?, stage));
        match gesture {
            Gesture::Play(chosen) => choose(chosen, Stage::Play),
            Gesture::Review(chosen) => choose(chosen, Stage::Review),
            Gesture::Confirm(chosen) => choose(chosen, Stage::Confirmed),
            Gesture::Open(path) => Ok(Intent::Open(path.clone())),
            Gesture::Type(path) => Ok(Intent::AskAmount(path.clone())),
            Gesture::Enter { path, typed } => {
                choose(&[self.with_typed_amount(&self.only_leaf(path)?.route.pattern.stem, typed)?], Stage::Play)
            }
            Gesture::Fill(partial) => self.read(&self.complete(partial)?),
            Gesture::Withdraw(fingerprint) => Ok(Intent::Withdraw(fingerprint.clone())),
        }
    }

    /// What these notations stand for. A shortcut or an order can only be chosen alone.
    pub(super) fn select(&self, chosen: &[String]) -> Result<Selection, Refusal> {
        let formality = chosen.first().and_then(|first| self.formality_before(first));
        let moves = || formality.map(|(notation, _)| notation).into_iter().chain(chosen).cloned().collect();
        let [only] = chosen else { return Ok(Selection::Moves(moves())) };
        Ok(match (Subject::of(only), self.kind_at(only)) {
            (Subject::Orders, _) => Selection::Order { notation: only.clone(), order: self.order(only)?.into() },
            (Subject::Moves, Some(LeafKind::Shortcut(shortcut))) => Selection::Shortcut(shortcut.clone()),
            (Subject::Moves, _) => Selection::Moves(moves()),
        })
    }

    /// The formality, if this move has to wait for it.
    fn formality_before(&self, notation: &str) -> Option<&(String, Box<dyn Match>)> {
        self.formality.as_ref().filter(|_| self.game.preview(self.seat, notation).is_err())
    }

    /// The game as this move would meet it.
    pub(super) fn game_for(&self, notation: &str) -> &dyn Match {
        self.formality_before(notation).map_or(self.game, |(_, after)| &**after)
    }

    /// The game as the seat's ordinary moves would meet it.
    pub(super) fn game_after_formality(&self) -> &dyn Match {
        self.formality.as_ref().map_or(self.game, |(_, after)| &**after)
    }

    /// The shortcut or the order whose path this is.
    fn kind_at(&self, path: &str) -> Option<&LeafKind> {
        let mut others = self.leaves.iter().filter(|leaf| leaf.is_shortcut() || leaf.is_order());
        others.find(|leaf| leaf.route.pattern.stem == path).map(|leaf| &leaf.kind)
    }

    /// An order's notation is its path, and then its limit if it has one.
    fn order(&self, notation: &str) -> Result<Orderable<Order>, Refusal> {
        let at = |path: &str| if let Some(LeafKind::Order(order)) = self.kind_at(path) { Some(&**order) } else { None };
        let with_limit = notation.rsplit_once(' ').and_then(|(path, limit)| Some((at(path)?, limit)));
        match (at(notation), with_limit) {
            (Some(order), _) if order.limits.is_none() => Ok(order.clone()),
            (_, Some((order, limit))) if order.limits.is_some() => {
                Ok(self.game.limited(self.seat, order.clone(), read_amount(limit)?)?)
            }
            _ => Err(self.game.why_not(self.seat, notation).map_or(Refusal::NoSuchOrder, Refusal::Rule)),
        }
    }

    /// How to ask for the leaf's amount, if it has one.
    pub(super) fn amounts(&self, leaf: &Leaf) -> Option<Amounts> {
        match &leaf.kind {
            LeafKind::Order(order) => order.limits.clone().map(|(.., amounts)| amounts),
            _ => self.game_after_formality().amounts(self.seat, &leaf.route.pattern),
        }
    }

    /// Say `buy FIZ 3` buys 3,000 shares. People see and type the 3,000, so this is 1,000 for `buy`.
    pub(super) fn lot_size(&self, stem: &str) -> Amount {
        let verb = stem.split(' ').next().unwrap_or_default();
        self.game.about().lots.iter().find(|(known, _)| *known == verb).map_or(1, |&(_, size)| size)
    }

    /// The move of a stem and an amount that a person typed. Part of a lot is refused, not rounded.
    pub(super) fn with_typed_amount(&self, stem: &str, typed: &str) -> Result<String, Refusal> {
        let amount = read_amount(typed)?;
        let lot = self.lot_size(stem);
        if amount % lot != 0 {
            return Err(Refusal::NotWholeLots { amount, lot });
        }
        Ok(format!("{stem} {}", amount / lot))
    }

    /// Why the seat has no such move.
    pub(super) fn no_such_move(&self) -> Refusal {
        let waiting = self.game.waiting();
        if !waiting.contains(self.seat) {
            return Refusal::NotYourTurn(waiting);
        }
        let moves = self.leaves.iter().filter(|leaf| matches!(leaf.kind, LeafKind::Move));
        let possible = branches(moves, 0).iter().map(|branch| branch[0].route.taps[0].label.clone()).collect();
        Refusal::NoSuchMove { stage: self.game.stage(), possible }
    }
}
