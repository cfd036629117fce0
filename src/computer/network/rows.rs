//! The arithmetic of the network, on rows of 64 numbers.
//!
//! Each operation is a plain loop, which the compiler turns into vector instructions. It is inlined into the callers
//! that `fearless_simd` compiles once for each kind of processor. No product is fused with a sum and no sum is
//! reordered, so every processor gives the same result to the last bit.

#![expect(clippy::inline_always, reason = "only inlined code is compiled for the wider instructions")]

pub const WIDTH: usize = 64;
/// How many partial sums a dot product keeps.
const LANES: usize = 8;

#[derive(Clone, Copy, PartialEq)]
#[repr(align(64))]
pub struct Row(pub [f32; WIDTH]);

impl Row {
    pub const ZERO: Self = Self([0.0; WIDTH]);

    #[inline(always)]
    pub fn add_times(&mut self, other: &Self, times: f32) {
        for place in 0..WIDTH {
            self.0[place] += other.0[place] * times;
        }
    }

    /// Adds each of `rows`, times the number at its place in `amounts`.
    #[inline(always)]
    pub fn plus_mix(mut self, rows: &[Self], amounts: &Self) -> Self {
        for (row, &amount) in rows.iter().zip(&amounts.0) {
            self.add_times(row, amount);
        }
        self
    }

    /// Sets every negative number to 0.
    #[inline(always)]
    pub fn rectified(mut self) -> Self {
        for number in &mut self.0 {
            *number = if *number > 0.0 { *number } else { 0.0 };
        }
        self
    }

    /// Sets to 0 every number whose place is 0 in `active`.
    #[inline(always)]
    pub fn where_active(mut self, active: &Self) -> Self {
        for place in 0..WIDTH {
            self.0[place] = if active.0[place] > 0.0 { self.0[place] } else { 0.0 };
        }
        self
    }

    #[inline(always)]
    pub fn dot(&self, other: &Self) -> f32 {
        let mut sums = [0.0; LANES];
        for (ours, theirs) in self.0.as_chunks::<LANES>().0.iter().zip(other.0.as_chunks::<LANES>().0) {
            for lane in 0..LANES {
                sums[lane] += ours[lane] * theirs[lane];
            }
        }
        ((sums[0] + sums[4]) + (sums[2] + sums[6])) + ((sums[1] + sums[5]) + (sums[3] + sums[7]))
    }
}
