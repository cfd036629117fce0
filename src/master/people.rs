//! What is kept for one person: their profile, their name at a table, and the private buttons that they were given.

use anyhow::Result;
use jiff::{SignedDuration, Timestamp};

use super::Master;
use crate::game::{About, Lesson, Text};
use crate::profile::Profile;
use crate::table::{GameId, Person, Place, Table, UserId, clocks, play, seating};

/// How long someone without Manage Server has to press the Confirm that their `/admin` command brought.
const GRANT_LASTS: SignedDuration = SignedDuration::from_mins(2);

impl Master {
    pub async fn profile(&self, user: UserId) -> Result<Profile> {
        self.store.profile(user).await
    }

    /// For a change that no clock depends on.
    pub async fn change_profile<T>(&self, user: UserId, change: impl FnOnce(&mut Profile) -> T) -> Result<T> {
        self.store.change_profile(user, change).await
    }

    /// Whether this person is to be shown the lesson now. If so, they never are again.
    pub async fn take_lesson(&self, user: UserId, about: &About, lesson: Lesson) -> Result<bool> {
        // Reading first spares a write for every lesson that they have had.
        if !self.profile(user).await?.learn(about, lesson) {
            return Ok(false);
        }
        // A tip is not worth an answer that fails.
        Ok(self.change_profile(user, |profile| profile.learn(about, lesson)).await.unwrap_or(false))
    }

    /// Changes a person's absence or quiet hours, and with them their clocks in every game.
    pub async fn reschedule<T>(&self, user: UserId, change: impl FnOnce(&mut Profile) -> T) -> Result<T> {
        self.change_games_of(user, |table, _| clocks::settle_bank(table, user)).await?;
        let result = self.change_profile(user, change).await?;
        self.change_games_of(user, |table, now| clocks::reschedule(table, user, now)).await?;
        Ok(result)
    }

    /// A game that cannot be read is halted, and left out.
    async fn change_games_of(&self, user: UserId, work: impl Fn(&mut Table, Timestamp)) -> Result<()> {
        for game in self.games_of(user).await? {
            let changed = self.change(game, |table, context| {
                work(table, context.now);
                Ok(())
            });
            if let Err(error) = changed.await
                && !self.halt_if_unreadable(&error).await?
            {
                return Err(error);
            }
        }
        Ok(())
    }

    /// The lobbies and running games in which a person has a seat.
    pub async fn games_of(&self, user: UserId) -> Result<Vec<GameId>> {
        self.store.games_of(user).await
    }

    /// Takes up a person's new display name in the game of this place.
    pub async fn follow_name(&self, place: Place, person: &Person) -> Result<()> {
        let Some(game) = self.store.game_with_old_name(place, person).await? else { return Ok(()) };
        let renamed = self.change(game, |table, _| {
            seating::rename(table, person);
            Ok(())
        });
        renamed.await.map(drop)
    }

    /// What has become of a person's orders since they were last told.
    pub async fn take_order_news(&self, game: GameId, user: UserId) -> Result<Vec<Text>> {
        let taken = self.change(game, |table, _| Ok(play::take_order_news(table, user))).await?;
        Ok(taken.and_then(|taken| taken.result.ok()).unwrap_or_default())
    }

    /// Lets this person press one button as an admin, for a short while.
    pub async fn grant(&self, user: UserId, button: &str) -> Result<()> {
        self.store.grant(user, button, self.now() + GRANT_LASTS).await
    }

    pub async fn has_grant(&self, user: UserId, button: &str) -> Result<bool> {
        self.store.has_grant(user, button, self.now()).await
    }

    pub async fn end_grant(&self, user: UserId, button: &str) -> Result<()> {
        self.store.end_grant(user, button).await
    }

    /// Keeps the id of a private button that is too long for its door, and returns a short key for it.
    pub async fn keep_long_id(&self, id: &str) -> Result<String> {
        self.store.keep_long_id(id, self.now()).await
    }

    pub async fn long_id(&self, key: &str) -> Result<Option<String>> {
        self.store.long_id(key).await
    }
}
