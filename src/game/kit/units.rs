//! Arithmetic for units such as money. Each title has its own unit types, for its own rounding and currency.

/// Gives newtypes of a number a `ZERO`, and lets them be added, subtracted and summed.
macro_rules! additive {
    ($($unit:ident),*) => {$(
        impl $unit {
            pub const ZERO: Self = Self(0);
        }

        impl std::ops::Add for $unit {
            type Output = Self;

            fn add(self, other: Self) -> Self {
                Self(self.0 + other.0)
            }
        }

        impl std::ops::Sub for $unit {
            type Output = Self;

            fn sub(self, other: Self) -> Self {
                Self(self.0 - other.0)
            }
        }

        impl std::ops::AddAssign for $unit {
            fn add_assign(&mut self, other: Self) {
                self.0 += other.0;
            }
        }

        impl std::ops::SubAssign for $unit {
            fn sub_assign(&mut self, other: Self) {
                self.0 -= other.0;
            }
        }

        impl std::iter::Sum for $unit {
            fn sum<I: Iterator<Item = Self>>(items: I) -> Self {
                items.fold(Self::ZERO, std::ops::Add::add)
            }
        }
    )*};
}
pub(crate) use additive;
