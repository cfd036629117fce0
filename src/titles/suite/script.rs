//! Reading the short records that the titles' own tests are written in, and playing them.

use crate::game::{Match, Seat, Seats, Text};

pub fn seat(number: usize) -> Seat {
    Seat::from_number(number).unwrap()
}

pub fn numbers(seats: Seats) -> Vec<usize> {
    seats.iter().map(Seat::number).collect()
}

/// The seat and the move of "1 pass".
pub fn split(line: &str) -> (Seat, &str) {
    let (number, notation) = line.split_once(' ').unwrap();
    (seat(number.parse().unwrap()), notation)
}

/// The same for each line of "1 pass; 2 pass".
pub fn lines(record: &str) -> impl Iterator<Item = (Seat, &str)> {
    record.split_terminator("; ").map(split)
}

/// Plays such lines, each of which must be legal.
#[track_caller]
pub fn played(mut game: Box<dyn Match>, record: &str, say: fn(&Text) -> String) -> Box<dyn Match> {
    for (seat, notation) in lines(record) {
        if let Err(cause) = game.play(seat, notation) {
            panic!("{} {notation}: {}", seat.number(), say(&cause));
        }
    }
    game
}
