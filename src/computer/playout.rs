//! A whole game among computers.

use super::Skill;
use super::search::{Chooser, Minds, MoveQuery};
use crate::game::{Amount, Chance, Judgement, Learning, Legal, OffersMade, Score, Seat, Seats, Seed, Typed};

/// A game that runs longer than this is taken to have stalled.
const MOST_MOVES: u64 = 1_000_000;

/// Who plays a game, and how.
#[derive(Clone, Copy)]
pub struct Lineup<'a> {
    /// In seat order.
    pub skills: &'a [Skill],
    pub seed: Seed,
    /// Replaces the number of imagined games in the title's file.
    pub effort: Option<u32>,
    pub keeps_moves: bool,
}

pub struct Ending {
    pub scores: Vec<Score>,
    pub ranking: Vec<Seats>,
    pub length: u64,
    /// Empty unless [`Lineup::keeps_moves`].
    pub moves: Vec<(Seat, String)>,
}

/// `minds` is in seat order. An error means a bug in the title.
pub fn play_out<T: Learning>(
    start: &Typed<T>,
    minds: &[Minds<'_, T::Weights>],
    lineup: Lineup<'_>,
) -> Result<Ending, String> {
    let title = &*start.title;
    let seats = start.seats;
    let mut position = start.position.clone();
    let mut computers: Vec<_> =
        minds.iter().map(|&own| (Chooser::new(title, own, seats), OffersMade::default())).collect();
    let mut chance = Chance::new(lineup.seed);
    let mut entries = Vec::new();
    let mut moves = Vec::new();
    let mut length = 0;
    let mut last = None;
    while let Some(seat) = next_of(title.asked(&position), last) {
        last = Some(seat);
        let chosen = match lineup.skills[seat.index()] {
            Skill::Random => {
                entries.clear();
                title.legal(&position, seat, &mut entries);
                at_random::<T>(&mut entries, &mut chance)
                    .ok_or_else(|| format!("seat {} has no move", seat.number()))?
            }
            Skill::Level(level) => {
                let (chooser, offers_made) = &mut computers[seat.index()];
                let query = MoveQuery {
                    seat,
                    level,
                    offers_made,
                    seed: chance.seed(),
                    effort: lineup.effort,
                    is_late: &|| false,
                };
                let chosen = chooser.choose(&position, query);
                if let Some(proposal) = title.proposal(&position, seat, chosen) {
                    offers_made.note(proposal);
                }
                chosen
            }
        };
        length += 1;
        if let Err(refusal) = title.play(&mut position, seat, chosen, &mut ()) {
            return Err(format!(
                "move {length}, “{} {}”, was refused: {refusal:?}",
                seat.number(),
                title.print(chosen)
            ));
        }
        if lineup.keeps_moves {
            moves.push((seat, title.print(chosen)));
        }
        if length == MOST_MOVES {
            return Err(format!("it has not ended after {MOST_MOVES} moves"));
        }
    }
    let scores = seats.iter().map(|seat| title.score(&position, seat)).collect();
    Ok(Ending { scores, ranking: title.ranking(&position), length, moves })
}

/// The asked seats take turns. Otherwise one random seat could go on making offers that nobody gets to answer.
pub fn next_of(asked: Seats, last: Option<Seat>) -> Option<Seat> {
    asked.iter().find(|&seat| Some(seat) > last).or(asked.first())
}

fn at_random<T: Judgement>(entries: &mut Vec<Legal<T::Move>>, chance: &mut Chance) -> Option<T::Move> {
    entries.retain(|entry| !T::is_call_to_end(entry.first));
    let entry = *entries.get(chance.below(entries.len().max(1)))?;
    let Some((least, most)) = entry.amounts else { return Some(entry.first) };
    let more = chance.below((most - least).saturating_add(1) as usize);
    Some(T::with_amount(entry.first, least + Amount::try_from(more).ok()?))
}
