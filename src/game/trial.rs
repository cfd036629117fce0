//! Moves tried on a copy of a position, to learn from the rules what they would do.

use super::{Rules, Seat};

/// One seat's moves so far, with the position and the events that they gave.
pub struct Trial<'a, T: Rules> {
    title: &'a T,
    seat: Seat,
    pub position: T::Position,
    pub moves: Vec<T::Move>,
    pub events: Vec<T::Event>,
}

impl<'a, T: Rules<Event: Clone>> Trial<'a, T> {
    /// No move has been tried yet.
    pub fn new(title: &'a T, position: &T::Position, seat: Seat) -> Self {
        Self { title, seat, position: position.clone(), moves: Vec::new(), events: Vec::new() }
    }

    /// The trial with one more move. `None` if that is not legal.
    pub fn then(&self, chosen: T::Move) -> Option<Self> {
        self.clone().and(chosen)
    }

    /// The same, without keeping this one.
    pub fn and(mut self, chosen: T::Move) -> Option<Self> {
        self.title.play(&mut self.position, self.seat, chosen, &mut self.events).ok()?;
        self.moves.push(chosen);
        Some(self)
    }

    /// The moves that the seat could go on with. Of a range of amounts, it is the least.
    pub fn next_moves(&self) -> Vec<T::Move> {
        self.title.legal_entries(&self.position, self.seat).into_iter().map(|entry| entry.first).collect()
    }
}

impl<T: Rules<Event: Clone>> Clone for Trial<'_, T> {
    fn clone(&self) -> Self {
        Self { position: self.position.clone(), moves: self.moves.clone(), events: self.events.clone(), ..*self }
    }
}
