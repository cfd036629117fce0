//! The games themselves, one folder each, and the registry of them.

mod acquire;
mod capital;
mod railroad_revolution;
mod rolling_stock_stars;
mod stock_exchange;
#[cfg(test)]
mod suite;

use crate::game::Listing;

pub static TITLES: &[Listing] = &[
    Listing::of::<rolling_stock_stars::RollingStockStars>(),
    Listing::of::<acquire::Acquire>(),
    Listing::of::<stock_exchange::StockExchange>(),
    Listing::of::<capital::Capital>(),
    Listing::of::<railroad_revolution::RailroadRevolution>(),
];
