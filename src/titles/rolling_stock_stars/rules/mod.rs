//! The rules: the nine phases of a turn, one file each, and the order in which they run.

mod acquisition;
mod auction;
pub mod banker;
pub mod books;
mod claims;
mod closing;
pub mod deck;
mod dividends;
pub mod earnings;
mod end_card;
pub mod events;
mod income;
mod investment;
mod ipo;
mod issue;
pub mod moves;
mod offers;
pub mod position;
pub mod refusals;
mod replay;
pub mod setup;
mod trade_memory;
mod wrap_up;

use serde::{Deserialize, Serialize};
use serde_json::Value;

pub use self::acquisition::Acquisition;
pub use self::auction::Auction;
use self::banker::Banker;
pub use self::claims::{Question, claim_price};
pub use self::closing::{Closing, scrap_money};
pub use self::dividends::{Dividends, Payout};
use self::events::Event;
pub use self::investment::{Investment, president_after, purchase};
pub use self::ipo::{Flotation, Ipo};
pub use self::issue::{Issue, issue_card};
use self::moves::Move;
pub use self::offers::Offer;
use self::position::{Decision, Position};
use self::refusals::Refusal;
use super::RollingStockStars;
use crate::game::{Chance, Legal, Rules, Score, Seat, Seats, Setup, SetupError, Sink, Viewer};

/// A phase that waits for a move, with that phase's own state.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Investment(Investment),
    Acquisition(Acquisition),
    Closing(Closing),
    Dividends(Dividends),
    Issue(Issue),
    Ipo(Ipo),
    Over,
}

/// The name of a phase, without its state. Unlike [`Phase`], this includes the phases that never wait for a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Investment,
    WrapUp,
    Acquisition,
    Closing,
    Income,
    Dividends,
    EndCard,
    Issue,
    Ipo,
}

/// What happens after a move and its automatic consequences: the phase waits, the phase ends, or the game ends.
#[derive(Clone, Copy, PartialEq, Eq)]
#[must_use]
pub enum Flow {
    Waits,
    PhaseEnds,
    GameEnds,
}

impl Rules for RollingStockStars {
    type Decision = Decision;

    fn setup(&self, setup: Setup<'_>, log: &mut impl Sink<Event>) -> Result<Position, SetupError> {
        setup::start(&self.parts, setup, log)
    }

    fn seats(&self, position: &Position) -> Seats {
        position.books.seats()
    }

    fn waiting(&self, position: &Position) -> Seats {
        position.waiting(&self.parts)
    }

    fn decision(&self, position: &Position, seat: Seat) -> Decision {
        let parts = &self.parts;
        match position.phase.stage() {
            Some(stage @ (Stage::Acquisition | Stage::Closing)) => {
                Decision::Shared { turn: position.books.turn, stage }
            }
            _ if position.waiting(parts).contains(seat) => Decision::Alone(Box::new(position.clone())),
            _ => Decision::NotAsked,
        }
    }

    fn legal(&self, position: &Position, seat: Seat, moves: &mut Vec<Legal<Move>>) {
        position.legal(&self.parts, seat, moves);
    }

    fn play(
        &self,
        position: &mut Position,
        seat: Seat,
        chosen: Move,
        log: &mut impl Sink<Event>,
    ) -> Result<(), Refusal> {
        position.play(&self.parts, seat, chosen, log)
    }

    fn score(&self, position: &Position, seat: Seat) -> Score {
        position.books.worth(&self.parts, seat).0
    }

    fn ranking(&self, position: &Position) -> Vec<Seats> {
        position.books.ranking(&self.parts).into_iter().map(Seats::only).collect()
    }

    fn redeal(&self, position: &mut Position, _viewer: Viewer, chance: &mut Chance) {
        let books = &mut position.books;
        if !books.deck.open {
            let owned = books.owned();
            books.deck.redeal(&self.parts, owned, chance);
        }
    }

    fn replay_keys(&self, position: &Position) -> Vec<(&'static str, Value)> {
        replay::keys(&self.parts, position)
    }
}

impl Phase {
    pub fn stage(&self) -> Option<Stage> {
        match self {
            Self::Investment(_) => Some(Stage::Investment),
            Self::Acquisition(_) => Some(Stage::Acquisition),
            Self::Closing(_) => Some(Stage::Closing),
            Self::Dividends(_) => Some(Stage::Dividends),
            Self::Issue(_) => Some(Stage::Issue),
            Self::Ipo(_) => Some(Stage::Ipo),
            Self::Over => None,
        }
    }

    pub fn auction(&self) -> Option<Auction> {
        if let Self::Investment(phase) = self { phase.auction } else { None }
    }

    pub fn acquisition(&self) -> Option<&Acquisition> {
        if let Self::Acquisition(phase) = self { Some(phase) } else { None }
    }
}

impl Flow {
    /// Replaces `phase` with `next` and returns `Waits`. Returns `PhaseEnds` if there is no `next`.
    fn on_to<P>(phase: &mut P, next: Option<P>) -> Self {
        next.map_or(Self::PhaseEnds, |next| {
            *phase = next;
            Self::Waits
        })
    }
}

/// Runs the phases after `stage` until one waits for somebody or the game ends.
pub fn run_after(stage: Stage, banker: &mut Banker<'_, impl Sink<Event>>) -> Phase {
    run_from(advance(stage, banker), banker)
}

/// As [`run_after`], but beginning with `stage` itself.
pub fn run_from(mut stage: Stage, banker: &mut Banker<'_, impl Sink<Event>>) -> Phase {
    loop {
        if let Some(phase) = begin(stage, banker) {
            return phase;
        }
        stage = advance(stage, banker);
    }
}

/// Starts a phase. Returns `None` if the phase finished without needing a move.
fn begin(stage: Stage, banker: &mut Banker<'_, impl Sink<Event>>) -> Option<Phase> {
    match stage {
        Stage::Investment => return Investment::begin(banker).map(Phase::Investment),
        Stage::WrapUp => wrap_up::run(banker),
        Stage::Acquisition => return Acquisition::begin(banker).map(Phase::Acquisition),
        Stage::Closing => return Closing::begin(banker).map(Phase::Closing),
        Stage::Income => income::run(banker),
        Stage::Dividends => return Dividends::begin(banker).map(Phase::Dividends),
        Stage::EndCard => return (end_card::run(banker) == Flow::GameEnds).then_some(Phase::Over),
        Stage::Issue => return Issue::begin(banker).map(Phase::Issue),
        Stage::Ipo => return Ipo::begin(banker).map(Phase::Ipo),
    }
    None
}

fn advance(stage: Stage, banker: &mut Banker<'_, impl Sink<Event>>) -> Stage {
    match stage {
        Stage::Investment => Stage::WrapUp,
        Stage::WrapUp => Stage::Acquisition,
        Stage::Acquisition => Stage::Closing,
        Stage::Closing => Stage::Income,
        Stage::Income => Stage::Dividends,
        Stage::Dividends => Stage::EndCard,
        Stage::EndCard => Stage::Issue,
        Stage::Issue => Stage::Ipo,
        Stage::Ipo => {
            banker.books.turn += 1;
            Stage::Investment
        }
    }
}
