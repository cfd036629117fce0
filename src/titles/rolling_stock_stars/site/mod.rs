//! Games from 18xx.games: finding the deck that an export was played with, and playing its actions by our rules.

mod deck;
mod follower;
#[cfg(test)]
mod tests;

use self::follower::Follower;
use super::RollingStockStars;
use super::components::pieces::Company;
use super::rules::setup::{CLOSING, DECK};
use crate::game::site::{Converted, SiteExport, Stop};
use crate::game::{Chance, Notation, Options, Rules, Seed, Setup, Text, Title, joined, text};

/// An export, played with one guess at what it leaves unsaid.
struct Attempt<'a> {
    deck: Vec<Company>,
    /// The value of the option `closing`, unless it is the default.
    closing: Option<&'static str>,
    follower: Follower<'a>,
    stop: Option<Stop>,
}

pub fn convert(export: &SiteExport, fresh_seed: Seed) -> Result<Converted, Text> {
    let about = RollingStockStars::ABOUT;
    if !about.seats.contains(&export.names.len()) {
        let (fewest, most) = about.seats.clone().into_inner();
        return Err(text!("{} is for {fewest} to {most} players, not {}.", about.name, export.names.len()));
    }
    let title = RollingStockStars::load(RollingStockStars::COMPONENTS)?;
    let mut best: Option<Attempt<'_>> = None;
    // A wrong seed can fit for a while, so each is judged by the whole file. Of equals, the first is kept.
    for &seed in &export.seeds {
        for closing in [None, Some("all")] {
            let attempt = Attempt::make(&title, export, seed, closing)?;
            if best.as_ref().is_none_or(|best| attempt.fit(export) > best.fit(export)) {
                best = Some(attempt);
            }
        }
    }
    best.ok_or("The file has neither a seed nor a number in its id, so its deck cannot be worked out.")?
        .converted(&title, fresh_seed)
}

fn options(title: &RollingStockStars, deck: &[Company], closing: Option<&str>) -> Result<Options, Text> {
    let codes = joined(deck.iter().map(|&company| &title.parts[company]), " ");
    let mut options = Options::default();
    for (key, value) in [(DECK, codes.as_str())].into_iter().chain(closing.map(|value| (CLOSING, value))) {
        options.set_by_key(RollingStockStars::ABOUT, key, value)?;
    }
    Ok(options)
}

impl<'a> Attempt<'a> {
    fn make(
        title: &'a RollingStockStars,
        export: &SiteExport,
        seed: u64,
        closing: Option<&'static str>,
    ) -> Result<Self, Text> {
        let seats = export.names.len();
        let deck = deck::dealt(&title.parts, seats, seed)?;
        let setup = Setup { seats, names: &[], options: &options(title, &deck, closing)?, seed: Seed::default() };
        let mut follower = Follower::new(title, title.setup(setup, &mut ()).map_err(|error| error.cause)?);
        let stop = follower.follow(export).err();
        Ok(Self { deck, closing, follower, stop })
    }

    /// Greater is better: the id of the action that it gets to, and then whether it has the file's scores.
    fn fit(&self, export: &SiteExport) -> (u64, bool) {
        let has_the_scores = export.result.as_ref().is_some_and(|result| *result == self.follower.scores());
        (self.stop.as_ref().map_or(u64::MAX, |stop| stop.action), has_the_scores)
    }

    fn converted(mut self, title: &RollingStockStars, fresh_seed: Seed) -> Result<Converted, Text> {
        let position = self.follower.position();
        let undrawn = if title.waiting(position).is_empty() { 0 } else { position.books.deck.cards.len() };
        let drawn = self.deck.len() - undrawn;
        let mut chance = Chance::new(fresh_seed);
        for of_one_colour in self.deck[drawn..].chunk_by_mut(|&a, &b| title.parts[a].colour == title.parts[b].colour) {
            chance.shuffle(of_one_colour);
        }
        Ok(Converted {
            options: options(title, &self.deck, self.closing)?,
            moves: self.follower.moves().iter().map(|&(seat, chosen)| (seat, title.print(chosen))).collect(),
            scores: self.follower.scores(),
            is_reshuffled: undrawn > 0,
            stop: self.stop,
        })
    }
}
