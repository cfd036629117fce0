//! Points, the tie-break, and the standings.
//!
//! At a table of four the places earn 12, 8, 4 and 0 points, and at one of three 12, 6 and 0. So a table of any size is
//! worth 6 on average. Equals share the points of their places.

use std::cmp::Reverse;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::{League, MemberId, SeatReport};
use crate::game::Score;

const HUNDREDTHS_FOR_A_WIN: usize = 1200;
const WHOLE_SHARE: i64 = 10_000;

/// In hundredths.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Points(usize);

/// A score as a share of the winner's, in hundredths of a percent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Share(i64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct SeatResult {
    member: MemberId,
    /// From 1.
    place: usize,
    points: Points,
    share: Share,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StandingsRow {
    /// From 1. Those who are level on points and on share have the same.
    pub rank: usize,
    pub member: MemberId,
    pub points: Points,
    /// The mean over their games.
    pub share: Share,
    /// Their place in each round that has a result so far, if they have one.
    pub places: Vec<Option<usize>>,
}

/// "12", "9.6".
impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let exact = format!("{}.{:02}", self.0 / 100, self.0 % 100);
        f.write_str(exact.trim_end_matches('0').trim_end_matches('.'))
    }
}

/// In percent, without the sign: "87.50".
impl fmt::Display for Share {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{:02}", self.0 / 100, self.0 % 100)
    }
}

impl Share {
    /// A score below zero has no share. If the winner's is not above zero, only an equal score has any.
    fn of(score: Score, winners: Score) -> Self {
        Self(if score >= winners { WHOLE_SHARE } else { score.max(0).saturating_mul(WHOLE_SHARE) / winners.max(1) })
    }
}

/// `scorers` says which member, if any, scores for each seat.
pub(super) fn seat_results(seats: &[SeatReport], scorers: &[Option<MemberId>]) -> Vec<SeatResult> {
    let winners_score = seats.iter().find(|seat| seat.ahead == 0).map_or(0, |seat| seat.score);
    let opponents = seats.len().saturating_sub(1).max(1);
    let result = |(seat, scorer): (&SeatReport, &Option<MemberId>)| {
        let beaten = seats.iter().filter(|other| other.ahead > seat.ahead).count();
        let level = seats.iter().filter(|other| other.ahead == seat.ahead).count() - 1;
        Some(SeatResult {
            member: (*scorer)?,
            place: seat.ahead + 1,
            points: Points(HUNDREDTHS_FOR_A_WIN * (2 * beaten + level) / (2 * opponents)),
            share: Share::of(seat.score, winners_score),
        })
    };
    seats.iter().zip(scorers).filter_map(result).collect()
}

impl League {
    /// Best first.
    pub fn standings(&self) -> Vec<StandingsRow> {
        let last_finished = self.tables().iter().rfind(|table| table.is_finished());
        let places = vec![None; last_finished.map_or(0, |table| table.round)];
        let empty = |member: usize| StandingsRow {
            rank: 1,
            member: MemberId(member),
            points: Points(0),
            share: Share(0),
            places: places.clone(),
        };
        let mut rows: Vec<StandingsRow> = (0..self.members.len()).map(empty).collect();
        for table in self.tables() {
            for result in table.result.iter().flat_map(|result| &result.seats) {
                let row = &mut rows[result.member.0];
                row.points.0 += result.points.0;
                row.share.0 += result.share.0;
                row.places[table.round - 1] = Some(result.place);
            }
        }
        for row in &mut rows {
            row.share.0 /= i64::try_from(row.games().max(1)).unwrap_or(1);
        }
        let merit = |row: &StandingsRow| (row.points, row.share);
        rows.sort_by_key(|row| Reverse(merit(row)));
        for place in 1..rows.len() {
            let is_level = merit(&rows[place]) == merit(&rows[place - 1]);
            rows[place].rank = if is_level { rows[place - 1].rank } else { place + 1 };
        }
        rows
    }

    /// Those at the top, of whom there may be several. There is none until someone has a result.
    pub fn leaders(&self) -> Vec<MemberId> {
        self.standings().iter().filter(|row| row.rank == 1 && row.games() > 0).map(|row| row.member).collect()
    }
}

impl StandingsRow {
    pub fn games(&self) -> usize {
        self.places.iter().flatten().count()
    }
}
