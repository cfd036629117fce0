//! The arithmetic of the network, on rows of 64 numbers.
//!
//! Most operations are plain loops, which the compiler turns into vector instructions. All are inlined into the callers
//! that `fearless_simd` compiles once for each kind of processor. No product is fused with a sum and no sum is
//! reordered, so every processor gives the same result to the last bit.

#![expect(clippy::inline_always, reason = "only inlined code is compiled for the wider instructions")]

use fearless_simd::f32x16;
use fearless_simd::prelude::*;

pub const WIDTH: usize = 64;
/// How many numbers a vector has. A processor with narrower ones uses several for each.
const IN_A_VECTOR: usize = 16;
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

    /// Adds each row, times its number.
    ///
    /// Nearly all of the network's time is spent here. It names its vectors, since the compiler does not reliably keep
    /// the sums of a plain loop in registers.
    #[inline(always)]
    pub fn plus_all<'a, S: Simd>(&self, simd: S, terms: impl Iterator<Item = (&'a Self, f32)>) -> Self {
        let mut sums = self.vectors(simd);
        for (row, times) in terms {
            for (sum, vector) in sums.iter_mut().zip(row.vectors(simd)) {
                *sum += vector * times;
            }
        }
        let mut total = Self::ZERO;
        for (place, sum) in total.0.as_chunks_mut::<IN_A_VECTOR>().0.iter_mut().zip(sums) {
            sum.store_slice(place);
        }
        total
    }

    #[inline(always)]
    fn vectors<S: Simd>(&self, simd: S) -> [f32x16<S>; WIDTH / IN_A_VECTOR] {
        let mut vectors = [f32x16::splat(simd, 0.0); WIDTH / IN_A_VECTOR];
        for (vector, numbers) in vectors.iter_mut().zip(self.0.as_chunks::<IN_A_VECTOR>().0) {
            *vector = f32x16::from_slice(simd, numbers);
        }
        vectors
    }

    /// Adds each of `rows`, times the number at its place in `amounts`.
    #[inline(always)]
    pub fn plus_mix<S: Simd>(&self, simd: S, rows: &[Self], amounts: &Self) -> Self {
        self.plus_all(simd, rows.iter().zip(amounts.0.iter().copied()))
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
