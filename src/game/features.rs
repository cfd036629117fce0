//! A position as numbers, for the network that judges it.
//!
//! A title describes a position in parts. In a game of shares one part is a corporation: its price, its cash, its
//! income. Each seat that holds its shares has a stake in that part. The network judges every part once, in the light
//! of what is common to the whole table, and gives each seat the sum of its stakes.

use std::ops::Range;

use super::Seat;

/// How many kinds of part a title may have. Kind 0 is what is common to the table.
const KINDS: u16 = 8;
/// How many inputs a kind of part may have.
const INPUTS_OF_A_KIND: u16 = 128;
/// No input is further from 0, so that a freak position cannot drown the others.
const LARGEST_INPUT: f32 = 8.0;

/// An input that is not 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Input {
    pub index: u16,
    pub value: f32,
}

/// How much a part counts for a seat.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stake {
    pub part: usize,
    pub seat: Seat,
    pub size: f32,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Features {
    seats: usize,
    inputs: Vec<Input>,
    /// Where each part's inputs begin. The first part is the common one.
    starts: Vec<usize>,
    stakes: Vec<Stake>,
}

/// Writes one part. Each call takes the next inputs of the kind, so every part of a kind must make the same calls in
/// the same order. Numbers are learned best when they lie within about 2 of 0.
pub struct Part<'a> {
    features: &'a mut Features,
    unused: Range<u16>,
}

impl Features {
    pub const INPUTS: usize = (KINDS * INPUTS_OF_A_KIND) as usize;

    /// Forgets the last position, and keeps its memory.
    pub fn clear(&mut self, seats: usize) {
        self.seats = seats;
        self.inputs.clear();
        self.starts.clear();
        self.stakes.clear();
    }

    /// Begins what is true for the whole table, such as the phase. It comes before every other part.
    pub fn common(&mut self) -> Part<'_> {
        debug_assert!(self.starts.is_empty(), "the common part comes first");
        self.begin(0)
    }

    /// Begins a part of one of the title's kinds, which are numbered from 1.
    pub fn part(&mut self, kind: u16) -> Part<'_> {
        debug_assert!(!self.starts.is_empty() && (1..KINDS).contains(&kind));
        self.begin(kind)
    }

    fn begin(&mut self, kind: u16) -> Part<'_> {
        self.starts.push(self.inputs.len());
        let first = kind * INPUTS_OF_A_KIND;
        let mut part = Part { features: self, unused: first..first + INPUTS_OF_A_KIND };
        // An input that is always on lets each kind have a bias of its own.
        part.flag(true);
        part
    }

    pub const fn seats(&self) -> usize {
        self.seats
    }

    /// How many parts there are, with the common one.
    pub const fn parts(&self) -> usize {
        self.starts.len()
    }

    /// Empty for a part that there is not.
    pub fn inputs_of(&self, part: usize) -> &[Input] {
        let start_of = |part: usize| self.starts.get(part).copied().unwrap_or(self.inputs.len());
        &self.inputs[start_of(part)..start_of(part + 1)]
    }

    pub fn stakes(&self) -> &[Stake] {
        &self.stakes
    }
}

impl Part<'_> {
    /// Lets the part count for this seat, `size` times over.
    pub fn stake(&mut self, seat: Seat, size: f32) {
        if size != 0.0 {
            let part = self.features.parts() - 1;
            self.features.stakes.push(Stake { part, seat, size: bounded(size) });
        }
    }

    pub fn number(&mut self, value: f32) {
        self.number_for(0, 1, value);
    }

    pub fn flag(&mut self, is_set: bool) {
        self.number(is_set.into());
    }

    /// One of `cases` cases, counted from 0. A later one counts as the last.
    pub fn one_of(&mut self, case: usize, cases: usize) {
        self.number_for(case, cases, 1.0);
    }

    /// A number that means something else in each case, such as a level for each kind of building.
    pub fn number_for(&mut self, case: usize, cases: usize, value: f32) {
        let first = self.take(cases);
        self.set(first + case.min(cases - 1), value);
    }

    /// A number whose effect may bend at each of these ascending points. With the points 0, 10 and 30, the value 25 is
    /// a quarter of the second and three quarters of the third. Beyond the ends it has no further effect.
    pub fn curve(&mut self, value: f32, points: &[f32]) {
        let first = self.take(points.len());
        let above = points.iter().skip(1).take(points.len() - 2).filter(|&&point| point <= value).count() + 1;
        let share_of_above = ((value - points[above - 1]) / (points[above] - points[above - 1])).clamp(0.0, 1.0);
        self.set(first + above - 1, 1.0 - share_of_above);
        self.set(first + above, share_of_above);
    }

    /// The first of the next `count` inputs.
    #[expect(clippy::cast_possible_truncation, reason = "a kind has few inputs")]
    fn take(&mut self, count: usize) -> usize {
        let first = self.unused.start;
        self.unused.start += count as u16;
        debug_assert!(self.unused.start <= self.unused.end, "the kind has too many inputs");
        first.into()
    }

    #[expect(clippy::cast_possible_truncation, reason = "a kind has few inputs")]
    fn set(&mut self, index: usize, value: f32) {
        if value != 0.0 {
            self.features.inputs.push(Input { index: index as u16, value: bounded(value) });
        }
    }
}

fn bounded(value: f32) -> f32 {
    if value.is_nan() { 0.0 } else { value.clamp(-LARGEST_INPUT, LARGEST_INPUT) }
}

/// A count of things, or a sum of money, as an input.
#[expect(clippy::cast_precision_loss, reason = "an estimate needs no more than seven digits")]
pub fn roughly(whole: impl TryInto<i64>) -> f32 {
    whole.try_into().unwrap_or(i64::MAX) as f32
}

#[cfg(test)]
mod tests {
    use super::*;

    fn written(write: impl FnOnce(&mut Part<'_>)) -> Vec<(u16, f32)> {
        let mut features = Features::default();
        write(&mut features.common());
        features.inputs_of(0).iter().skip(1).map(|input| (input.index, input.value)).collect()
    }

    #[test]
    fn a_curve_shares_a_value_between_the_points_on_both_sides() {
        let on_curve = |value| written(|part| part.curve(value, &[0.0, 10.0, 30.0]));
        assert_eq!(on_curve(25.0), [(2, 0.25), (3, 0.75)]);
        assert_eq!([on_curve(-5.0), on_curve(10.0), on_curve(99.0)], [[(1, 1.0)], [(2, 1.0)], [(3, 1.0)]]);
    }

    #[test]
    fn an_input_keeps_its_place_whatever_came_before_it() {
        let after = |case| {
            written(|part| {
                part.one_of(case, 3);
                part.flag(false);
                part.number(f32::INFINITY);
            })
        };
        assert_eq!([after(0), after(7)], [[(1, 1.0), (5, 8.0)], [(3, 1.0), (5, 8.0)]]);
    }
}
