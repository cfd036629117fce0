//! A whole game among computers.

use super::Skill;
use super::mind::Mind;
use super::search::{Brief, Thinker};
use crate::game::{Amount, Chance, Judgement, Legal, Score, Seat, Seats, Seed, Tact, Typed};

/// A game that runs longer than this is taken to have stalled.
const MOST_MOVES: u64 = 1_000_000;

/// Who plays a game, and how.
#[derive(Clone, Copy)]
pub struct Lineup<'a> {
    /// In seat order.
    pub skills: &'a [Skill],
    pub seed: Seed,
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

/// `minds` is in seat order. An error is a fault of the title's.
pub fn play_out<T: Judgement>(
    start: &Typed<T>,
    minds: &[&Mind<T::Weights>],
    lineup: Lineup<'_>,
) -> Result<Ending, String> {
    let (title, seats, mut position) = (&*start.title, start.seats, start.position.clone());
    let mut guests: Vec<_> = minds.iter().map(|mind| (Thinker::new(title, mind, seats), Tact::default())).collect();
    let (mut chance, mut entries, mut moves, mut length) = (Chance::new(lineup.seed), Vec::new(), Vec::new(), 0);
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
                let (thinker, tact) = &mut guests[seat.index()];
                let brief = Brief { seat, level, tact, seed: chance.seed(), effort: lineup.effort, is_late: &|| false };
                let chosen = thinker.choose(&position, brief);
                if let Some(proposal) = title.proposal(&position, seat, chosen) {
                    tact.note(proposal);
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

/// Those who are asked take turns. A random seat that kept the floor would pile up offers that nobody gets to answer.
fn next_of(asked: Seats, last: Option<Seat>) -> Option<Seat> {
    asked.iter().find(|&seat| Some(seat) > last).or(asked.first())
}

fn at_random<T: Judgement>(entries: &mut Vec<Legal<T::Move>>, chance: &mut Chance) -> Option<T::Move> {
    entries.retain(|entry| !T::shuns(entry.first));
    let entry = *entries.get(chance.below(entries.len().max(1)))?;
    let Some((least, most)) = entry.amounts else { return Some(entry.first) };
    let more = chance.below((most - least).saturating_add(1) as usize);
    Some(T::with_amount(entry.first, least + Amount::try_from(more).ok()?))
}
