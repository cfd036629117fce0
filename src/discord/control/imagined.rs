//! The ids of the controls of sandboxes and tutorials. None is of the family `play`.

use std::fmt;

use super::requests::{read_gesture, write_gesture};
use super::{BY_COMMAND_ONLY, Control, split};
use crate::game::Seat;
use crate::table::GameId;
use crate::table::imagined::Input;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Imagined {
    /// That of whoever presses.
    Sandbox(GameId),
    /// That of the title with this id.
    Tutorial(String),
}

impl fmt::Display for Imagined {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sandbox(game) => write!(f, "sandbox:{game}"),
            Self::Tutorial(title) => write!(f, "lesson:{title}"),
        }
    }
}

pub(super) fn write_input(input: &Input) -> String {
    match input {
        Input::Open(at) => format!("open:{}", at.as_deref().unwrap_or_default()),
        Input::Choose(seat, gesture) => format!("as:{}:{}", seat.number(), write_gesture(gesture)),
        Input::Typed(_) => BY_COMMAND_ONLY.into(),
        Input::Board(page) => format!("board:{page}"),
        Input::Back => "back".into(),
        Input::StartAgain => "again".into(),
        Input::Skip => "skip".into(),
        Input::Computer(seat) => format!("computer:{}", seat.number()),
        Input::CatchUp => "catch-up".into(),
        Input::ReviewPlan => "review".into(),
        Input::GivePlan => "give".into(),
    }
}

fn read_input(fields: &str) -> Option<Input> {
    let seat = |number: &str| Seat::from_number(number.parse().ok()?);
    Some(match split(fields) {
        ("open", at) => Input::Open((!at.is_empty()).then(|| at.to_owned())),
        ("as", rest) => Input::Choose(seat(split(rest).0)?, read_gesture(split(rest).1)?),
        ("board", page) => Input::Board(page.parse().ok()?),
        ("back", "") => Input::Back,
        ("again", "") => Input::StartAgain,
        ("skip", "") => Input::Skip,
        ("computer", number) => Input::Computer(seat(number)?),
        ("catch-up", "") => Input::CatchUp,
        ("review", "") => Input::ReviewPlan,
        ("give", "") => Input::GivePlan,
        _ => return None,
    })
}

/// `kind` is the first word of the id after its version, and `fields` are the rest.
pub(super) fn read(kind: &str, fields: &str) -> Option<Control> {
    let (name, rest) = split(fields);
    let (stamp, input) = split(rest);
    let place = match kind {
        "sandbox" => Imagined::Sandbox(GameId(name.parse().ok()?)),
        _ => Imagined::Tutorial(name.to_owned()),
    };
    Some(Control::Imagine(place, stamp.parse().ok()?, read_input(input)?))
}
