//! A server's ratings. Only results are stored, and ratings are worked out from them in order. So a result that is
//! taken back leaves no trace.

use std::cmp::Reverse;
use std::collections::HashMap;

use skillratings::MultiTeamOutcome;
use skillratings::weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team};

/// One person's place in one rated game.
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
            career.skill = skill;
            career.name = one.name.as_deref();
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
