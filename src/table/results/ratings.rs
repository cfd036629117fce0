//! A server's ratings. Only results are stored, and ratings are worked out from them in order. So a result that is
//! taken back leaves no trace.

use std::cmp::Reverse;
use std::collections::HashMap;

use jiff::Timestamp;
use skillratings::MultiTeamOutcome;
use skillratings::weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team};

use crate::table::UserId;

/// One person's place in one rated game.
pub struct Finish {
    pub player: i64,
    /// `None` for someone who was forgotten.
    pub name: Option<String>,
    pub seat: u8,
    pub place: u8,
    /// The lowest seat of their team, or their own seat.
    pub team: u8,
    pub ended_at: Timestamp,
}

impl Finish {
    pub fn is_of(&self, user: UserId) -> bool {
        self.player == user.0.cast_signed()
    }
}

/// The ratings of some people once a game had ended.
pub struct RatingsAfter {
    pub ended_at: Timestamp,
    pub ratings: Vec<f64>,
}

#[derive(Debug, PartialEq)]
pub struct Standing {
    pub name: String,
    pub rating: f64,
    pub games: u32,
    pub wins: u32,
}

#[derive(Clone, Copy, Default)]
struct Career<'a> {
    skill: WengLinRating,
    name: Option<&'a str>,
    games: u32,
    wins: u32,
}

/// Everyone who has played, by their [`Finish::player`].
#[derive(Default)]
struct Careers<'a>(HashMap<i64, Career<'a>>);

impl Career<'_> {
    /// The skill that the model is sure of, which is 0 for a newcomer, on a familiar scale.
    fn rating(&self) -> f64 {
        1000.0 + 40.0 * (self.skill.rating - 3.0 * self.skill.uncertainty)
    }
}

impl<'a> Careers<'a> {
    fn of(&self, player: i64) -> Career<'a> {
        self.0.get(&player).copied().unwrap_or_default()
    }

    /// The model is Weng and Lin's.
    fn add(&mut self, game: &'a [Finish]) {
        let mut finishes: Vec<&Finish> = game.iter().collect();
        finishes.sort_by_key(|one| one.team);
        let teams = || finishes.chunk_by(|a, b| a.team == b.team);
        let skill_of = |one: &&Finish| self.of(one.player).skill;
        let skills: Vec<Vec<_>> = teams().map(|team| team.iter().map(skill_of).collect()).collect();
        let outcomes = teams().map(|team| MultiTeamOutcome::new(team[0].place.into()));
        let rated: Vec<_> = skills.iter().map(Vec::as_slice).zip(outcomes).collect();
        for (one, skill) in finishes.into_iter().zip(weng_lin_multi_team(&rated, &WengLinConfig::new()).concat()) {
            let career = self.0.entry(one.player).or_default();
            career.skill = skill;
            career.name = one.name.as_deref();
            career.games += 1;
            career.wins += u32::from(one.place == 1);
        }
    }
}

/// These people's ratings before the first game that any of them played, and after each such game.
pub fn rating_history(games: &[Vec<Finish>], people: &[UserId]) -> Vec<RatingsAfter> {
    let mut careers = Careers::default();
    let mut history = Vec::new();
    for game in games {
        let theirs = game.iter().find(|finish| people.iter().any(|&user| finish.is_of(user)));
        let moment = |careers: &Careers<'_>| {
            let ratings = people.iter().map(|user| careers.of(user.0.cast_signed()).rating());
            theirs.map(|finish| RatingsAfter { ended_at: finish.ended_at, ratings: ratings.collect() })
        };
        if history.is_empty() {
            history.extend(moment(&careers));
        }
        careers.add(game);
        history.extend(moment(&careers));
    }
    history
}

/// Best first, from one title's games in the order that they ended.
pub fn standings(games: &[Vec<Finish>]) -> Vec<Standing> {
    let mut careers = Careers::default();
    for game in games {
        careers.add(game);
    }
    let standing = |career: Career<'_>| {
        Some(Standing {
            name: career.name?.to_owned(),
            rating: career.rating(),
            games: career.games,
            wins: career.wins,
        })
    };
    let mut standings: Vec<Standing> = careers.0.into_values().filter_map(standing).collect();
    standings.sort_by_cached_key(|one| (Reverse(one.wins), one.name.clone()));
    standings.sort_by(|a, b| b.rating.total_cmp(&a.rating));
    standings
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn partners_are_rated_as_one_side() {
        let finish = |player: u8| {
            let team = 1 + player % 2;
            let name = Some(player.to_string());
            Finish { player: player.into(), name, seat: player + 1, place: team, team, ended_at: Timestamp::UNIX_EPOCH }
        };
        // Sides of 50 ± 11.79 give c = 17.68. Each winner gains 69.44 / c / 2 = 1.964, and has a doubt of 8.177 left.
        let rated: Vec<String> = standings(&[(0..4).map(finish).collect()])
            .iter()
            .map(|one| format!("{} {:.0} {}", one.name, one.rating, one.wins))
            .collect();
        assert_eq!(rated, ["0 1097 1", "2 1097 1", "1 940 0", "3 940 0"]);
    }
}
