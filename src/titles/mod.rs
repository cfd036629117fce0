//! The games themselves, one folder each, and the registry of them.

use crate::game::Listing;

pub static TITLES: &[Listing] = &[];
