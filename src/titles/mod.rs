//! The games themselves, one folder each, and the registry of them.

pub mod acquire;
pub mod capital;
pub mod railroad_revolution;
pub mod rolling_stock_stars;
pub mod stock_exchange;
#[cfg(test)]
pub mod suite;
#[cfg(test)]
pub mod toy;

use crate::game::Listing;

/// The registry. It calls the macro `$then` with every title, and after them any that are given.
macro_rules! with_titles {
    ($then:ident $(, $module:ident::$title:ident)*) => {
        $then! {
            rolling_stock_stars::RollingStockStars,
            acquire::Acquire,
            stock_exchange::StockExchange,
            capital::Capital,
            railroad_revolution::RailroadRevolution,
            $($module::$title,)*
        }
    };
}
pub(crate) use with_titles;

macro_rules! listings {
    ($($module:ident::$title:ident,)*) => { &[$(Listing::of::<$module::$title>()),*] };
}

pub static TITLES: &[Listing] = with_titles!(listings);
