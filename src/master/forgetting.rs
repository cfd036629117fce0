//! Forgetting a person, and noticing which servers have removed the bot.

use anyhow::Result;

use super::{Master, Wake};
use crate::store::{Trace, Unreadable};
use crate::table::{Notice, UserId};

impl Master {
    /// Gives up their seats, and removes all that names them. If it is cut short, asking again finishes it.
    pub async fn forget(&self, user: UserId) -> Result<()> {
        for Trace { game, is_open, .. } in self.store.traces_of(user).await? {
            if is_open {
                let withdrawn = self.change(game, false, |table, occasion| {
                    table.withdraw(user, occasion);
                    Ok(())
                });
                match withdrawn.await {
                    Err(error) if !error.is::<Unreadable>() => return Err(error),
                    _ => {}
                }
            }
            let _turn = self.locks.lock(game).await;
            self.store.anonymise(game, user).await?;
            if is_open {
                self.store.owe(game, &Notice::Redraw, self.now()).await?;
                self.wake(game, Wake::Owed);
            }
        }
        self.store.forget(user).await
    }

    /// Takes a full list of the servers that the bot is in, among those that `is_covered` picks out.
    pub async fn take_roll_call(&self, present: &[u64], is_covered: impl Fn(u64) -> bool) -> Result<()> {
        for server in self.store.servers().await?.into_iter().filter(|&server| is_covered(server)) {
            self.store.note_presence(server, (!present.contains(&server)).then(|| self.now())).await?;
        }
        Ok(())
    }
}
