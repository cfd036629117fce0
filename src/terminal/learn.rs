//! `boardroom learn`: a title's tutorial at the keyboard. It needs no database.

use anyhow::Result;

use super::screen::Screen;
use super::{Console, imagined, refused};
use crate::game::Listing;
use crate::render::Markup;
use crate::table::imagined::{Input, Tutorial};
use crate::titles::TITLES;

const LEARNER: &str = "Learner";

/// Goes on until the input ends or says `leave`. By default the title is the first of the registry.
pub fn learn(title: Option<&str>, markup: Markup, console: &mut dyn Console) -> Result<()> {
    let listing = title.map_or(Ok(&TITLES[0]), |title| Listing::find(TITLES, title));
    let listing = listing.map_err(|cause| refused(&cause))?;
    let tutorial = Tutorial::of(listing).map_err(|cause| refused(&cause))?;
    let mut screen = Screen::new(console);
    screen.add(vec!["Type a choice's number, or a move in notation. `leave` leaves.".to_owned()]);
    let mut stamp = 0;
    let mut next = Some(Input::Open(None));
    while let Some(input) = next {
        let page = tutorial.answer(LEARNER, stamp, &input).map_err(|cause| refused(&cause))?;
        stamp = page.stamp;
        next = imagined::ask(&mut screen, markup, "lesson> ", &page)?;
    }
    screen.show_now(&format!("\n`boardroom play {}` starts a game against computers.", listing.about.id))
}
