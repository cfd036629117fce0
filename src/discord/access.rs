//! Who can see which channel, worked out from a server's roles and its channels' overwrites as Discord does.
//!
//! The gateway keeps it up to date. What that has not told, such as an archived thread, is asked for once.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use futures_util::future::join_all;
use parking_lot::Mutex;

use super::channels::DiscordError;
use super::pace::{Paced, Urgency};
use crate::table::UserId;

/// What a role allows, as far as seeing goes. Manage Server shows nothing more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum RolePower {
    Nothing,
    ViewsChannels,
    /// No overwrite holds for it.
    Administrator,
}

/// A server's roles. That of everyone has the server's own id.
#[derive(Clone, Debug, Default)]
pub struct Roles {
    pub owner: u64,
    pub powers: HashMap<u64, RolePower>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ChannelAccess {
    /// For each role or member that it has an overwrite of View Channel for, whether that allows it.
    Overwritten(Vec<(u64, bool)>),
    Thread {
        parent: u64,
        is_private: bool,
    },
    /// It is deleted, or the bot cannot see it.
    Unreachable,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sight {
    Visible,
    /// They can see its channel. Who is in the thread is not known.
    PrivateThread,
    Hidden,
    /// It is deleted, or Discord does not say.
    Unknown,
}

/// Whoever looks.
#[derive(Clone, Copy)]
pub struct Onlooker<'a> {
    pub server: u64,
    pub user: UserId,
    pub roles: &'a [u64],
}

#[derive(Default)]
struct Server {
    roles: Roles,
    channels: HashMap<u64, ChannelAccess>,
}

/// By server.
#[derive(Clone, Default)]
pub struct Access(Arc<Mutex<HashMap<u64, Server>>>);

impl Server {
    fn sight(&self, onlooker: Onlooker<'_>, channel: u64) -> Sight {
        let (channel, is_private) = match self.channels.get(&channel) {
            Some(&ChannelAccess::Thread { parent, is_private }) => (parent, is_private),
            _ => (channel, false),
        };
        let Some(ChannelAccess::Overwritten(overwrites)) = self.channels.get(&channel) else { return Sight::Unknown };
        match self.may_view(onlooker, overwrites) {
            true if is_private => Sight::PrivateThread,
            true => Sight::Visible,
            false => Sight::Hidden,
        }
    }

    /// A member's own overwrite comes first, then those of their roles, then everyone's, and last the roles themselves.
    fn may_view(&self, Onlooker { server, user, roles }: Onlooker<'_>, overwrites: &[(u64, bool)]) -> bool {
        let powers = roles.iter().chain([&server]).filter_map(|role| self.roles.powers.get(role).copied());
        let power = powers.max().unwrap_or(RolePower::Nothing);
        if power == RolePower::Administrator || user.0 == self.roles.owner {
            return true;
        }
        // Among several roles, one that allows beats any that deny.
        let overwrite =
            |ids: &[u64]| overwrites.iter().filter(|(id, _)| ids.contains(id)).map(|&(_, allows)| allows).max();
        let overwritten = overwrite(&[user.0]).or(overwrite(roles)).or(overwrite(&[server]));
        overwritten.unwrap_or(power == RolePower::ViewsChannels)
    }

    /// The channel itself if that is not known, or else its parent if that is not.
    fn missing_for(&self, channel: u64) -> Option<u64> {
        match self.channels.get(&channel) {
            None => Some(channel),
            Some(&ChannelAccess::Thread { parent, .. }) => Some(parent).filter(|it| !self.channels.contains_key(it)),
            Some(_) => None,
        }
    }
}

impl Access {
    fn with_server<T>(&self, server: u64, work: impl FnOnce(&mut Server) -> T) -> T {
        work(self.0.lock().entry(server).or_default())
    }

    pub fn set_roles(&self, server: u64, roles: Roles) {
        self.with_server(server, |known| known.roles = roles);
    }

    pub fn set_role(&self, server: u64, role: u64, power: RolePower) {
        self.with_server(server, |known| known.roles.powers.insert(role, power));
    }

    pub fn set_channel(&self, server: u64, channel: u64, access: ChannelAccess) {
        self.with_server(server, |known| known.channels.insert(channel, access));
    }

    /// For when events may have been missed. A thread's parent and kind never change, so threads are kept.
    pub fn forget_channels(&self, server: u64) {
        self.with_server(server, |known| known.channels.retain(|_, it| matches!(it, ChannelAccess::Thread { .. })));
    }

    pub fn forget_server(&self, server: u64) {
        self.0.lock().remove(&server);
    }

    /// For each of these channels.
    pub async fn sights(&self, discord: &Paced, onlooker: Onlooker<'_>, channels: &[u64]) -> Vec<Sight> {
        let server = onlooker.server;
        let mut roles = onlooker.roles.iter().chain([&server]);
        if !self.with_server(server, |known| roles.all(|role| known.roles.powers.contains_key(role))) {
            match discord.request(Urgency::Update, None, |discord| discord.roles(server)).await {
                Ok(roles) => self.set_roles(server, roles),
                Err(error) => tracing::warn!(%error, "could not read a server's roles"),
            }
        }
        // Once for the channels, and once more for the parents of those that turn out to be threads.
        for _ in 0..2 {
            let missing: HashSet<u64> =
                self.with_server(server, |known| channels.iter().filter_map(|&it| known.missing_for(it)).collect());
            join_all(missing.into_iter().map(|channel| self.ask_for(discord, server, channel))).await;
        }
        self.known_sights(onlooker, channels)
    }

    /// The same without asking Discord.
    pub fn known_sights(&self, onlooker: Onlooker<'_>, channels: &[u64]) -> Vec<Sight> {
        self.with_server(onlooker.server, |known| channels.iter().map(|&it| known.sight(onlooker, it)).collect())
    }

    async fn ask_for(&self, discord: &Paced, server: u64, channel: u64) {
        let access = match discord.request(Urgency::Update, None, |discord| discord.access(channel)).await {
            Ok(access) => access,
            Err(DiscordError::ChannelGone | DiscordError::Forbidden) => ChannelAccess::Unreachable,
            Err(error) => return tracing::warn!(channel, %error, "could not read a channel's overwrites"),
        };
        // An event that has come meanwhile is newer.
        self.with_server(server, |known| {
            known.channels.entry(channel).or_insert(access);
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const EVERYONE: u64 = 1;
    const MEMBERS: u64 = 2;
    const MUTED: u64 = 3;
    const ADMINISTRATORS: u64 = 4;
    const ANA: u64 = 10;
    const OWNER: u64 = 11;

    fn may_view(user: u64, roles: &[u64], overwrites: &[(u64, bool)]) -> bool {
        let powers = [(MEMBERS, RolePower::ViewsChannels), (ADMINISTRATORS, RolePower::Administrator)].into();
        let server = Server { roles: Roles { owner: OWNER, powers }, channels: HashMap::new() };
        server.may_view(Onlooker { server: EVERYONE, user: UserId(user), roles }, overwrites)
    }

    #[test]
    fn overwrites_apply_in_discords_order() {
        assert!(!may_view(ANA, &[], &[]));
        assert!(may_view(ANA, &[MEMBERS], &[]));
        assert!(!may_view(ANA, &[MEMBERS], &[(EVERYONE, false)]));
        assert!(may_view(ANA, &[MEMBERS, MUTED], &[(EVERYONE, false), (MEMBERS, true), (MUTED, false)]));
        assert!(!may_view(ANA, &[MUTED], &[(EVERYONE, true), (MEMBERS, true), (MUTED, false)]));
        assert!(!may_view(ANA, &[MEMBERS], &[(MEMBERS, true), (ANA, false)]));
        assert!(may_view(ANA, &[MUTED], &[(MUTED, false), (ANA, true)]));
    }

    #[test]
    fn nothing_is_hidden_from_an_administrator_or_the_owner() {
        assert!(may_view(ANA, &[ADMINISTRATORS], &[(ANA, false)]));
        assert!(may_view(OWNER, &[], &[(EVERYONE, false)]));
    }
}
