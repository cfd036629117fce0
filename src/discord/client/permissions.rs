//! Reading roles and overwrites from Discord's JSON, and following the gateway's changes to them.

use anyhow::Result;
use serde::Deserialize;
use serde_json::Value;
use serenity::all::{ChannelType, GenericId, Permissions};

use crate::discord::access::{Access, ChannelAccess, RolePower, Roles};

#[derive(Deserialize)]
pub struct WrittenServer {
    id: GenericId,
    owner_id: GenericId,
    roles: Vec<WrittenRole>,
    #[serde(default)]
    channels: Vec<WrittenChannel>,
    #[serde(default)]
    threads: Vec<WrittenChannel>,
}

#[derive(Deserialize)]
struct WrittenRole {
    id: GenericId,
    permissions: Permissions,
}

#[derive(Deserialize)]
pub struct WrittenChannel {
    id: GenericId,
    #[serde(rename = "type")]
    kind: ChannelType,
    parent_id: Option<GenericId>,
    #[serde(default)]
    permission_overwrites: Vec<WrittenOverwrite>,
}

#[derive(Deserialize)]
struct WrittenOverwrite {
    id: GenericId,
    allow: Permissions,
    deny: Permissions,
}

impl WrittenRole {
    fn power(&self) -> RolePower {
        match self.permissions {
            permissions if permissions.administrator() => RolePower::Administrator,
            permissions if permissions.view_channel() => RolePower::ViewsChannels,
            _ => RolePower::Nothing,
        }
    }
}

impl WrittenServer {
    pub fn roles(&self) -> Roles {
        Roles { owner: self.owner_id.get(), powers: self.roles.iter().map(|it| (it.id.get(), it.power())).collect() }
    }
}

impl WrittenChannel {
    pub fn access(&self) -> ChannelAccess {
        let is_thread =
            [ChannelType::PublicThread, ChannelType::NewsThread, ChannelType::PrivateThread].contains(&self.kind);
        if let Some(parent) = self.parent_id.filter(|_| is_thread) {
            return ChannelAccess::Thread { parent: parent.get(), is_private: self.kind == ChannelType::PrivateThread };
        }
        // A channel has copies of its category's overwrites, so the category itself does not count.
        let of_viewing = self.permission_overwrites.iter().filter(|it| (it.allow | it.deny).view_channel());
        ChannelAccess::Overwritten(of_viewing.map(|it| (it.id.get(), it.allow.view_channel())).collect())
    }
}

/// Takes in an event by its name. After one that cannot be read, the server is asked about afresh.
pub fn follow(access: &Access, kind: &str, event: &Value) {
    let id = if event["guild_id"].is_null() { &event["id"] } else { &event["guild_id"] };
    let Ok(server) = GenericId::deserialize(id).map(GenericId::get) else { return };
    if follow_in_server(access, server, kind, event).is_err() {
        access.forget_server(server);
    }
}

fn follow_in_server(access: &Access, server: u64, kind: &str, event: &Value) -> Result<()> {
    let set_channels = |channels: &[WrittenChannel]| {
        for channel in channels {
            access.set_channel(server, channel.id.get(), channel.access());
        }
    };
    let id_in = |field: &str| GenericId::deserialize(&event[field]).map(GenericId::get);
    match kind {
        "GUILD_CREATE" => {
            let written = WrittenServer::deserialize(event)?;
            access.forget_channels(written.id.get());
            access.set_roles(server, written.roles());
            set_channels(&written.channels);
            set_channels(&written.threads);
        }
        "GUILD_UPDATE" => access.set_roles(server, WrittenServer::deserialize(event)?.roles()),
        "GUILD_DELETE" => access.forget_server(server),
        "GUILD_ROLE_CREATE" | "GUILD_ROLE_UPDATE" => {
            let role = WrittenRole::deserialize(&event["role"])?;
            access.set_role(server, role.id.get(), role.power());
        }
        "GUILD_ROLE_DELETE" => access.set_role(server, id_in("role_id")?, RolePower::Nothing),
        "CHANNEL_CREATE" | "CHANNEL_UPDATE" | "THREAD_CREATE" | "THREAD_UPDATE" => {
            set_channels(&[WrittenChannel::deserialize(event)?]);
        }
        "THREAD_LIST_SYNC" => set_channels(&Vec::deserialize(&event["threads"])?),
        "CHANNEL_DELETE" | "THREAD_DELETE" => access.set_channel(server, id_in("id")?, ChannelAccess::Unreachable),
        _ => {}
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::discord::access::{Onlooker, Sight};
    use crate::table::UserId;

    #[test]
    fn a_change_to_a_role_changes_what_its_members_see() {
        let access = Access::default();
        let role = |permissions: Permissions| json!({ "id": "2", "permissions": permissions.bits().to_string() });
        let sight_after = |kind: &str, event: Value| {
            follow(&access, kind, &event);
            access.known_sights(Onlooker { server: 1, user: UserId(10), roles: &[2] }, &[5])[0]
        };
        let server = json!({ "id": "1", "owner_id": "9", "roles": [], "channels": [{ "id": "5", "type": 0 }] });
        assert_eq!(sight_after("GUILD_CREATE", server), Sight::Hidden);
        let with = |permissions| json!({ "guild_id": "1", "role": role(permissions) });
        assert_eq!(sight_after("GUILD_ROLE_CREATE", with(Permissions::VIEW_CHANNEL)), Sight::Visible);
        assert_eq!(sight_after("GUILD_ROLE_UPDATE", with(Permissions::MANAGE_GUILD)), Sight::Hidden);
        assert_eq!(sight_after("GUILD_ROLE_UPDATE", with(Permissions::ADMINISTRATOR)), Sight::Visible);
        assert_eq!(sight_after("GUILD_ROLE_DELETE", json!({ "guild_id": "1", "role_id": "2" })), Sight::Hidden);
        assert_eq!(sight_after("GUILD_ROLE_UPDATE", json!({ "guild_id": "1", "role": 7 })), Sight::Unknown);
    }
}
