//! What one person's rated games come to.

use std::collections::BTreeMap;

use super::Finish;
use crate::table::UserId;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    pub games: u32,
    /// A shared first place is a win.
    pub wins: u32,
    sum_of_places: u32,
}

/// How two people have finished in the games that they both played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rivalry {
    pub ahead: u32,
    pub behind: u32,
    /// In the same place, or as partners.
    pub level: u32,
}

impl Totals {
    pub fn of<'a>(user: UserId, games: impl IntoIterator<Item = &'a Vec<Finish>>) -> Self {
        let mut totals = Self::default();
        for (_, place) in places(user, games) {
            totals.count(place);
        }
        totals
    }

    /// By the number of the seat.
    pub fn by_seat<'a>(user: UserId, games: impl IntoIterator<Item = &'a Vec<Finish>>) -> BTreeMap<u8, Self> {
        let mut by_seat: BTreeMap<u8, Self> = BTreeMap::new();
        for (seat, place) in places(user, games) {
            by_seat.entry(seat).or_default().count(place);
        }
        by_seat
    }

    fn count(&mut self, place: u32) {
        self.games += 1;
        self.wins += u32::from(place == 1);
        self.sum_of_places += place;
    }

    pub fn average_place(self) -> f64 {
        f64::from(self.sum_of_places) / f64::from(self.games.max(1))
    }
}

impl Rivalry {
    /// `ahead` is how often `user` finished ahead of `other`.
    pub fn of<'a>(user: UserId, other: UserId, games: impl IntoIterator<Item = &'a Vec<Finish>>) -> Self {
        let mut rivalry = Self::default();
        for game in games {
            let Some((own, others)) = finish_of(user, game).zip(finish_of(other, game)) else { continue };
            rivalry.ahead += u32::from(own.place < others.place);
            rivalry.behind += u32::from(own.place > others.place);
            rivalry.level += u32::from(own.place == others.place);
        }
        rivalry
    }

    pub fn games(self) -> u32 {
        self.ahead + self.behind + self.level
    }
}

fn finish_of(user: UserId, game: &[Finish]) -> Option<&Finish> {
    game.iter().find(|finish| finish.is_of(user))
}

/// The person's seat and place in each of their games. After two who share first place, the next is third.
fn places<'a>(user: UserId, games: impl IntoIterator<Item = &'a Vec<Finish>>) -> impl Iterator<Item = (u8, u32)> {
    games.into_iter().filter_map(move |game| {
        let own = finish_of(user, game)?;
        let sides_ahead = game.iter().filter(|other| other.place < own.place && other.seat == other.team);
        Some((own.seat, sides_ahead.fold(1, |place, _| place + 1)))
    })
}
