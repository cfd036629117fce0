//! Places by score, for the titles in which equal scores share one.

use std::cmp::Reverse;

use crate::game::{Score, Seat, Seats};

/// The places of these seats, the highest score first.
pub fn places_by_score(seats: Seats, score: impl Fn(Seat) -> Score) -> Vec<Seats> {
    let mut scored: Vec<(Seat, Score)> = seats.iter().map(|seat| (seat, score(seat))).collect();
    scored.sort_by_key(|&(_, score)| Reverse(score));
    scored.chunk_by(|a, b| a.1 == b.1).map(|equals| equals.iter().map(|&(seat, _)| seat).collect()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn equal_scores_share_a_place() {
        let places = places_by_score(Seats::all(4), |seat| [5, 9, -1, 5][seat.index()]);
        let numbers: Vec<Vec<usize>> = places.iter().map(|place| place.iter().map(Seat::number).collect()).collect();
        assert_eq!(numbers, [vec![2], vec![1, 4], vec![3]]);
    }
}
