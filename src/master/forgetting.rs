//! Forgetting a person, and noticing which servers have removed the bot.

use anyhow::Result;

use super::{Master, Wake};
use crate::store::{Trace, Unreadable};
use crate::table::seating::substitutes;
use crate::table::{Actor, GameId, LeagueId, Notice, Person, Request, UserId};

impl Master {
    /// Every game that names this person.
    pub async fn traces_of(&self, user: UserId) -> Result<Vec<Trace>> {
        self.store.traces_of(user).await
    }

    pub async fn leagues_naming(&self, user: UserId) -> Result<Vec<LeagueId>> {
        self.store.leagues_naming(user).await
    }

    /// Gives up their seats, and removes all that names them. If it is cut short, asking again finishes it.
    pub async fn forget(&self, user: UserId) -> Result<()> {
        // Leagues first, so that none seats them again, and none takes in a result without their name.
        for league in self.leagues_naming(user).await? {
            if let Err(error) = self.change_league(league, |league| league.forget(user)).await {
                tracing::warn!(%league, "it is left to the store to forget a member: {error:#}");
            }
        }
        for Trace { game, is_open, .. } in self.traces_of(user).await? {
            if is_open {
                let withdrawn = self.change(game, |table, context| substitutes::withdraw(table, user, context.now));
                match withdrawn.await {
                    Err(error) if !error.is::<Unreadable>() => return Err(error),
                    _ => {}
                }
            }
            let _lock = self.game_locks.lock(game).await;
            self.store.anonymise(game, user).await?;
            if is_open {
                self.store.owe(game, &Notice::Redraw, self.now()).await?;
                self.wake(game, Wake::Owed);
            }
        }
        self.store.forget(user).await
    }

    /// Gives up the seat of someone who has left the game's server, or its league. Returns whether they had one.
    pub async fn unseat_departed(&self, game: GameId, user: UserId) -> Result<bool> {
        let outcome = self.act(game, &Actor::new(Person::new(user, ""), false), Request::Depart).await?;
        Ok(outcome.is_some_and(|outcome| outcome.result.is_ok()))
    }

    /// Notes whether the bot is in this server. Its games are deleted some time after it has removed the bot.
    pub async fn note_presence(&self, server: u64, is_present: bool) -> Result<()> {
        self.store.note_presence(server, (!is_present).then(|| self.now())).await
    }

    /// Takes one shard's list of the servers that the bot is in. `shard_of` says which shard would list a server.
    pub async fn note_servers_of_shard(
        &self,
        present: &[u64],
        (shard, shards): (u32, u32),
        shard_of: impl Fn(u64) -> u32,
    ) -> Result<()> {
        for server in self.store.servers().await?.into_iter().filter(|&server| shard_of(server) == shard) {
            self.note_presence(server, present.contains(&server)).await?;
        }
        let mut listed = self.shards_listed.lock();
        listed.resize(shards.max(shard + 1) as usize, false);
        listed[shard as usize] = true;
        Ok(())
    }

    /// Until then, a server that is noted as gone may have invited the bot back while it was down.
    pub(super) fn knows_its_servers(&self) -> bool {
        let listed = self.shards_listed.lock();
        !listed.is_empty() && !listed.contains(&false)
    }
}
