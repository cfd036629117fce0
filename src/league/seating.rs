//! The draw for a round.
//!
//! Thirty members with four seats make six tables of four and two of three. The draw begins at random, and swaps two
//! members whenever that makes it no worse. What is bad is meeting someone again, sitting at a table of the less
//! usual size again, and having the same seat, or early or late seats, again.

use super::{LeagueTable, MemberId};
use crate::game::Chance;

pub(super) const FEWEST_AT_A_TABLE: usize = 2;
/// How often each pair of members is tried for a swap, on average.
const TRIES_FOR_A_PAIR: usize = 60;

// What each fault counts against a draw, for each time that it has happened before.
const MEETING_AGAIN: i64 = 1000;
const ODD_TABLE_AGAIN: i64 = 400;
const SAME_SEAT_AGAIN: i64 = 100;
/// A seat's lateness runs from minus this for the first to this for the last. Its sum over the rounds counts squared.
const LATEST: i64 = 6;

/// What the earlier rounds have given one member.
#[derive(Clone, Default)]
struct Past {
    /// How often they have met each member.
    meetings: Vec<i64>,
    odd_tables: i64,
    seats: Vec<usize>,
    lateness: i64,
}

struct Draw {
    /// By member.
    pasts: Vec<Past>,
    full_size: usize,
    tables: Vec<Vec<MemberId>>,
}

/// As few tables as hold everyone, with sizes that differ by one at most. Nobody sits alone.
pub(super) fn table_sizes(members: usize, seats: usize) -> Vec<usize> {
    let tables = members.div_ceil(seats).min(members / FEWEST_AT_A_TABLE);
    (0..tables).map(|table| members / tables + usize::from(table < members % tables)).collect()
}

/// Each table's members in seat order.
pub(super) fn draw(
    mut members: Vec<MemberId>,
    seats: usize,
    earlier: &[LeagueTable],
    chance: &mut Chance,
) -> Vec<Vec<MemberId>> {
    let everyone = earlier.iter().flat_map(|table| &table.members).chain(&members);
    let pasts = pasts(everyone.map(|member| member.0 + 1).max().unwrap_or(0), seats, earlier);
    chance.shuffle(&mut members);
    let mut unseated = members.iter().copied();
    let tables: Vec<Vec<MemberId>> =
        table_sizes(members.len(), seats).into_iter().map(|size| unseated.by_ref().take(size).collect()).collect();
    let mut draw = Draw { pasts, full_size: seats, tables };
    if !earlier.is_empty() {
        for _ in 0..TRIES_FOR_A_PAIR * members.len() * members.len() / 2 {
            draw.try_a_swap(chance);
        }
    }
    draw.tables
}

fn lateness(seat: usize, size: usize) -> i64 {
    let [seat, last] = [seat, size - 1].map(|number| i64::try_from(number).unwrap_or_default());
    2 * LATEST * seat / last.max(1) - LATEST
}

fn pasts(members: usize, full_size: usize, earlier: &[LeagueTable]) -> Vec<Past> {
    let mut pasts = vec![Past { meetings: vec![0; members], ..Past::default() }; members];
    for table in earlier {
        for (seat, member) in table.members.iter().enumerate() {
            let past = &mut pasts[member.0];
            for other in table.members.iter().filter(|&other| other != member) {
                past.meetings[other.0] += 1;
            }
            past.odd_tables += i64::from(table.members.len() != full_size);
            past.seats.push(seat);
            past.lateness += lateness(seat, table.members.len());
        }
    }
    pasts
}

impl Draw {
    fn faults_at(&self, table: usize) -> i64 {
        let members = &self.tables[table];
        let of_seat = |(seat, member): (usize, &MemberId)| {
            let past = &self.pasts[member.0];
            let meetings: i64 = members[..seat].iter().map(|other| past.meetings[other.0].pow(2)).sum();
            let odd_tables = if members.len() == self.full_size { 0 } else { past.odd_tables };
            let same_seats: i64 = past.seats.iter().map(|&earlier| i64::from(earlier == seat)).sum();
            let lateness = past.lateness + lateness(seat, members.len());
            MEETING_AGAIN * meetings + ODD_TABLE_AGAIN * odd_tables + SAME_SEAT_AGAIN * same_seats + lateness.pow(2)
        };
        members.iter().enumerate().map(of_seat).sum()
    }

    fn try_a_swap(&mut self, chance: &mut Chance) {
        let [first, second] = [(); 2].map(|()| {
            let table = chance.below(self.tables.len());
            (table, chance.below(self.tables[table].len()))
        });
        let faults = |draw: &Self| draw.faults_at(first.0) + draw.faults_at(second.0);
        let before = faults(self);
        self.swap(first, second);
        if faults(self) > before {
            self.swap(first, second);
        }
    }

    /// Each place is a table and a seat.
    fn swap(&mut self, first: (usize, usize), second: (usize, usize)) {
        let member = self.tables[first.0][first.1];
        self.tables[first.0][first.1] = std::mem::replace(&mut self.tables[second.0][second.1], member);
    }
}
