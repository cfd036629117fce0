//! How quickly a person answers: what is counted of it, and what that comes to.
//!
//! No single answer is kept. Each adds one to the count of its band of time, and a band is about a fifth wide.

use jiff::{SignedDuration, Timestamp};

use crate::game::Seat;
use crate::table::{Change, Maker, Place, Revision, Table, UserId};

/// The time doubles every so many bands.
const BANDS_IN_A_DOUBLING: f64 = 4.0;

/// One thing that is counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// The time from a ping to the next move.
    Answer(SignedDuration),
    Reminder,
    TimeOut,
}

#[derive(Debug, Default, PartialEq, Eq)]
pub struct PaceSummary {
    pub answers: u32,
    /// The median.
    pub typical: Option<SignedDuration>,
    pub reminders: u32,
    pub time_outs: u32,
}

/// What is stored of a step that bears on pace.
pub struct TimedStep {
    pub revision: Revision,
    /// `None` for a start or an end.
    pub mover: Option<(Seat, Maker)>,
    pub at: Timestamp,
}

impl Pace {
    /// The number that it is counted under. An answer's is its band, from 0 for a second.
    #[expect(clippy::cast_possible_truncation, reason = "the logarithm of any time is small")]
    pub fn code(self) -> i32 {
        match self {
            Self::Answer(time) => (time.as_secs_f64().max(1.0).log2() * BANDS_IN_A_DOUBLING).round() as i32,
            Self::Reminder => -1,
            Self::TimeOut => -2,
        }
    }
}

impl PaceSummary {
    /// From each [`Pace::code`] with its count, in the order of the codes.
    pub fn of(counts: &[(i32, u32)]) -> Self {
        let count_of =
            |pace: Pace| counts.iter().find(|&&(code, _)| code == pace.code()).map_or(0, |&(_, count)| count);
        let bands = || counts.iter().filter(|&&(code, _)| code >= 0);
        let answers: u32 = bands().map(|&(_, count)| count).sum();
        let mut so_far = 0;
        let middle = bands().find(|&&(_, count)| {
            so_far += count;
            so_far >= answers.div_ceil(2)
        });
        let seconds = middle.map(|&(band, _)| (f64::from(band) / BANDS_IN_A_DOUBLING).exp2());
        let typical = seconds.and_then(|seconds| SignedDuration::try_from_secs_f64(seconds).ok());
        Self { answers, typical, reminders: count_of(Pace::Reminder), time_outs: count_of(Pace::TimeOut) }
    }
}

pub(in crate::table) fn note_pace(table: &mut Table, seat: Seat, pace: Pace) {
    if let Some(user) = table.roster.player(seat).user.filter(|_| table.place.server != Place::TERMINAL) {
        table.journal.push(Change::Pace(user, pace));
    }
}

/// For steps that were stored before pace was counted. An answer took from the step before, if that was another's.
/// Reminders left no trace, and absences cannot be taken off.
pub fn late_pace(table: &Table, steps: &[TimedStep]) -> Vec<(UserId, Pace)> {
    let counted = |pair: &[TimedStep]| {
        let [before, step] = pair else { return None };
        let (seat, maker) = step.mover?;
        let pace = match maker {
            Maker::Player if before.mover.is_none_or(|(other, _)| other != seat) => {
                Pace::Answer(step.at.duration_since(before.at))
            }
            Maker::Timeout if before.mover != step.mover || before.at != step.at => Pace::TimeOut,
            _ => return None,
        };
        Some((table.roster.holder_at(seat, step.revision)?, pace))
    };
    steps.windows(2).filter_map(counted).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_typical_time_is_the_median_to_within_a_tenth() {
        let answer = |minutes| Pace::Answer(SignedDuration::from_mins(minutes)).code();
        let counts = [(Pace::TimeOut.code(), 1), (answer(1), 2), (answer(120), 1), (answer(5000), 2)];
        let PaceSummary { answers, typical, reminders, time_outs } = PaceSummary::of(&counts);
        assert_eq!((answers, reminders, time_outs), (5, 0, 1));
        assert!((108..=132).contains(&typical.unwrap().as_mins()));
    }
}
