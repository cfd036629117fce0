//! `boardroom move` and `boardroom review`: what the strong computer makes of a record.

use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, bail};

use super::replay::{read, refusal};
use crate::computer::{Level, MoveQuery, Reviewer};
use crate::game::{Chance, Match, OffersMade, Seat, Seed};
use crate::master::Catalogue;
use crate::render::{Markup, Voice, png, review as words};

/// How `boardroom move` is to think.
pub struct Thinking {
    /// Replaces the number of imagined games in the title's file.
    pub effort: Option<u32>,
    pub seed: Seed,
}

fn seat_in(game: &dyn Match, number: usize) -> Result<Seat> {
    let seat = Seat::from_number(number).filter(|&seat| game.seats().contains(seat));
    seat.with_context(|| format!("there is no seat {number} in a game of {}", game.seats().len()))
}

/// Prints the seat's move after the record's last, or nothing if it has none to make.
pub fn next_move(
    path: &Path,
    seat: usize,
    thinking: &Thinking,
    catalogue: &Catalogue,
    out: &mut impl Write,
) -> Result<()> {
    let record = read(path)?;
    let refused = |error| refusal(path, &record.players, &error);
    let entry = catalogue.get(record.listing);
    let (mut game, _) = record.start(&entry.components).map_err(refused)?;
    let seat = seat_in(&*game, seat)?;
    let mut offers_made = OffersMade::default();
    for made in &record.moves {
        if let Some(offer) = (made.seat == seat).then(|| game.proposal(seat, &made.notation)).flatten() {
            offers_made.note(offer);
        }
        made.play(&mut *game).map_err(refused)?;
    }
    if !game.asked().contains(seat) {
        return Ok(());
    }
    let seed = Chance::branch(thinking.seed, record.moves.len() as u64).seed();
    let offers_made = &offers_made;
    let query =
        MoveQuery { seat, level: Level::Strong, offers_made, seed, effort: thinking.effort, is_late: &|| false };
    Ok(entry.opponent.choose(&*game, query).iter().try_for_each(|notation| writeln!(out, "{notation}"))?)
}

/// Prints the chances turn by turn and every seat's costliest decisions, and draws the chances if asked to.
pub fn review(
    path: &Path,
    picture: Option<&Path>,
    markup: Markup,
    catalogue: &Catalogue,
    out: &mut impl Write,
) -> Result<()> {
    let record = read(path)?;
    let refused = |error| refusal(path, &record.players, &error);
    let entry = catalogue.get(record.listing);
    let (start, _) = record.start(&entry.components).map_err(refused)?;
    let mut game = start.copy();
    record.moves.iter().try_for_each(|made| made.play(&mut *game).map(drop)).map_err(refused)?;
    if record.moves.is_empty() {
        bail!("{} has no move to review", path.display());
    }

    let moves = record.moves.iter().map(|made| (made.seat, made.notation.clone())).collect();
    let mut reviewer = Reviewer::new(start, moves);
    while reviewer.work(&*entry.opponent) {}
    let review = reviewer.finish();
    if review.chances.is_empty() {
        bail!("the computer has not learned games like this one, so it cannot review it");
    }

    let voice = Voice { names: &record.players, markup };
    writeln!(out, "{}", voice.view(&words::view(&review)).join("\n"))?;
    for seat in game.seats().iter() {
        writeln!(out)?;
        words::decisions(&review, seat).iter().try_for_each(|line| writeln!(out, "{}", voice.say(line)))?;
    }
    writeln!(out, "\n{}", words::CAVEAT)?;
    if let Some(picture) = picture {
        let drawn = png(&words::draw(record.listing.about, &review), &record.players);
        std::fs::write(picture, drawn).with_context(|| format!("cannot write {}", picture.display()))?;
    }
    Ok(())
}
