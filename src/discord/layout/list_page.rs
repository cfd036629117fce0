//! Cutting a long list into pages, with the buttons that turn them.

use super::club_button;
use crate::discord::control::ClubControl;
use crate::discord::message::Button;
use crate::game::Tone;

/// One page of a list that is read a page at a time.
pub struct ListPage<'a, T> {
    pub items: &'a [T],
    /// The number of its first item, from 1.
    pub first_number: usize,
    /// From 0.
    page: usize,
    pages: usize,
}

impl<'a, T> ListPage<'a, T> {
    /// The last page, if the list has become too short for the one that is asked for.
    pub fn of(all: &'a [T], page: usize, size: usize) -> Self {
        let pages = all.len().div_ceil(size).max(1);
        let page = page.min(pages - 1);
        Self { items: all.chunks(size).nth(page).unwrap_or_default(), first_number: page * size + 1, page, pages }
    }

    /// " · page 2 of 3", if there are several.
    pub fn note(&self) -> String {
        if self.pages > 1 { format!(" · page {} of {}", self.page + 1, self.pages) } else { String::new() }
    }

    pub fn buttons(&self, to_page: impl Fn(usize) -> ClubControl) -> Vec<Button> {
        let previous = self.page.checked_sub(1).map(|page| ("Previous page", page));
        let next = (self.page + 1 < self.pages).then_some(("Next page", self.page + 1));
        previous.into_iter().chain(next).map(|(label, page)| club_button(label, Tone::Plain, to_page(page))).collect()
    }
}
