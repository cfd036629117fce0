//! Which games are rated, and the ratings that follow from their results.
//!
//! Only results are stored. Ratings are worked out from them in order, so one that is taken back leaves no trace.

use std::cmp::Reverse;
use std::collections::HashMap;

use skillratings::MultiTeamOutcome;
use skillratings::weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team};

use super::{Act, Change, Past, Place, Status, Table, UserId};
use crate::game::{Seat, Seats};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placing {
    pub seat: Seat,
    pub user: UserId,
    /// From 1. Equals share one.
    pub place: u8,
}

/// A [`Placing`] as it is read back.
pub struct Finish {
    pub player: i64,
    /// `None` for someone who was forgotten.
    pub name: Option<String>,
    pub place: u8,
}

#[derive(Debug, PartialEq)]
pub struct Standing {
    pub name: String,
    pub rating: f64,
    pub games: u32,
    pub wins: u32,
}

impl Table {
    /// Each person's place. Empty unless the game is over and rated.
    fn result(&self) -> Vec<Placing> {
        let counts = self.state.status == Status::Over && self.why_unrated().is_none();
        let Some(game) = self.game.as_deref().filter(|_| counts && self.place.server != Place::TERMINAL) else {
            return Vec::new();
        };
        let mut ranking = game.ranking();
        if let Some(last) = ranking.last().and_then(|last| last.first()).filter(|&last| self.hand_of(last).len() > 1) {
            ranking = vec![self.seats() - self.hand_of(last), self.hand_of(last)];
        }
        let placing = |(place, equals): (u8, Seats)| {
            self.users(equals)
                .into_iter()
                .filter_map(move |user| Some(Placing { seat: self.seat_of(user)?, user, place }))
        };
        let placings: Vec<Placing> = (1..).zip(ranking).flat_map(placing).collect();
        if placings.len() > 1 { placings } else { Vec::new() }
    }

    /// The result of a game that was stored before there were ratings, whose state does not say how it ended.
    pub fn late_result(&self, past: &Past) -> Vec<Placing> {
        match (past.steps.last().map(|step| &step.act), &self.game) {
            (Some(Act::Move { notation, .. }), Some(game)) if game.is_call_to_end(notation) => Vec::new(),
            _ => self.result(),
        }
    }

    /// Gives the result of a game that has just ended, and takes back that of one whose end is undone.
    pub(super) fn follow_result(&mut self, before: &Self) {
        if self.state.status == Status::Over || before.state.status == Status::Over {
            self.changes.push(Change::Result(self.result()));
            self.offer_forsaken_seats();
        }
    }
}

/// Best first, from one title's games in the order that they ended. The model is Weng and Lin's.
pub fn standings(games: &[Vec<Finish>]) -> Vec<Standing> {
    #[derive(Default)]
    struct Career<'a> {
        skill: WengLinRating,
        name: Option<&'a str>,
        games: u32,
        wins: u32,
    }
    let mut careers: HashMap<i64, Career<'_>> = HashMap::new();
    for game in games {
        let skills: Vec<_> = game.iter().map(|one| [careers.entry(one.player).or_default().skill]).collect();
        let outcomes = game.iter().map(|one| MultiTeamOutcome::new(one.place.into()));
        let teams: Vec<_> = skills.iter().map(|alone| &alone[..]).zip(outcomes).collect();
        for (one, skill) in game.iter().zip(weng_lin_multi_team(&teams, &WengLinConfig::new()).concat()) {
            let career = careers.entry(one.player).or_default();
            (career.skill, career.name) = (skill, one.name.as_deref());
            career.games += 1;
            career.wins += u32::from(one.place == 1);
        }
    }
    let standing = |Career { skill, name, games, wins }| {
        // The skill that the model is sure of, which is 0 for a newcomer, on a familiar scale.
        let rating = 1000.0 + 40.0 * (skill.rating - 3.0 * skill.uncertainty);
        Some(Standing { name: name?.to_owned(), rating, games, wins })
    };
    let mut standings: Vec<Standing> = careers.into_values().filter_map(standing).collect();
    standings.sort_by_cached_key(|one| (Reverse(one.wins), one.name.clone()));
    standings.sort_by(|a, b| b.rating.total_cmp(&a.rating));
    standings
}
