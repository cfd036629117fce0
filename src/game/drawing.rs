//! A picture as plain data.

use super::Text;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Drawing {
    /// What it shows, for those who cannot see it. At most 1,000 characters.
    pub alt: Text,
}
