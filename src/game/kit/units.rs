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

/// Makes a newtype of `i64` a sum of money that moves can name: it converts to and from an `Amount`, and can be
/// negated. It is also [`additive!`].
macro_rules! money {
    ($money:ident) => {
        $crate::game::kit::additive!($money);

        impl $money {
            /// The sum as the amount of a move. A negative sum gives 0.
            pub fn amount(self) -> $crate::game::Amount {
                self.0.max(0).try_into().unwrap_or($crate::game::Amount::MAX)
            }
        }

        impl From<$crate::game::Amount> for $money {
            fn from(amount: $crate::game::Amount) -> Self {
                Self(amount.into())
            }
        }

        impl std::ops::Neg for $money {
            type Output = Self;

            fn neg(self) -> Self {
                Self(-self.0)
            }
        }
    };
}
pub(crate) use money;
