//! The games themselves, one folder each, and the registry of them.

pub mod acquire;
pub mod capital;
pub mod railroad_revolution;
pub mod rolling_stock_stars;
pub mod stock_exchange;
#[cfg(test)]
mod suite;

use crate::game::Listing;

/// The registry: a list of what a generic function makes of each title.
macro_rules! each_title {
    ($($make:ident)::+) => {
        &[
            $($make)::+::<$crate::titles::rolling_stock_stars::RollingStockStars>(),
            $($make)::+::<$crate::titles::acquire::Acquire>(),
            $($make)::+::<$crate::titles::stock_exchange::StockExchange>(),
            $($make)::+::<$crate::titles::capital::Capital>(),
            $($make)::+::<$crate::titles::railroad_revolution::RailroadRevolution>(),
        ]
    };
}
pub(crate) use each_title;

pub static TITLES: &[Listing] = each_title!(Listing::of);
