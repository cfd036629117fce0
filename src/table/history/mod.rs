//! What has happened at a table, step by step: taking a step, the log, undo, redo and taking back.

mod log;
mod lookback;
mod past;
pub(super) mod redo;
mod step;
mod stepping;
mod take_back;
mod targets;
mod timeline;
pub(super) mod undo;
mod viewing;

pub use log::{Bookmark, LogScope, LogWindow};
pub use lookback::Lookback;
pub use past::Past;
pub(super) use past::Rewind;
pub use step::{Act, Maker, Moment, Snapshot, Step};
pub(super) use stepping::{end_early, own_figures, take_move, take_step, void_buttons};
pub(super) use take_back::take_back;
pub use take_back::{Reach, may_take_back};
pub use targets::Target;
pub(super) use timeline::SeenAhead;
pub use timeline::Timeline;
pub use viewing::{PastBoard, Spot, Stride, opened, replayed, round_starts};

use super::consent::Motion;
use super::{AdminAction, Request, Status, Table, UserId};
use crate::game::{Record, Seats};

/// How much of the past a request needs. `None` if it needs no earlier step.
pub fn lookback(table: &Table, user: UserId, request: &Request) -> Option<Lookback> {
    match request {
        Request::Admin { action: AdminAction::Undo(to), .. } => Some(Lookback::To(Target::read(to.as_deref()))),
        Request::Admin { action: AdminAction::Redo, .. } => {
            table.timeline.undo_mark().map(|mark| Lookback::Undo { mark })
        }
        Request::Undo => Some(table.roster.seats_of(user)).filter(|seats| !seats.is_empty()).map(Lookback::LastMoveOf),
        Request::TakeBack { .. } => table.timeline.may_take_back().map(|seat| Lookback::TurnOf(Seats::only(seat))),
        Request::Vote { question, .. } => match table.votes.motion(*question)? {
            Motion::Undo { step, .. } => Some(Lookback::Before(*step)),
            _ => None,
        },
        _ => None,
    }
}

/// The whole game with its seed. `None` until it is over, since the seed is secret until then.
pub fn record(table: &Table, moments: &[Moment]) -> Option<Record> {
    if table.status != Status::Over {
        return None;
    }
    let mut record =
        Record::new(table.listing, table.roster.names(), table.timeline.seed(), table.settings.options.clone());
    for moment in moments {
        if let (Some(seat), Some(notation)) = (moment.mover, &moment.notation) {
            record.push(seat, notation.clone());
        }
    }
    Some(record)
}
