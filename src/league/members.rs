//! Signing up, and dropping out.

use serde::{Deserialize, Serialize};

use super::{League, LeagueStatus, wording};
use crate::game::Text;
use crate::table::{FORGOTTEN, Person, UserId};

pub const MOST_MEMBERS: usize = 100;

/// A place in [`League::members`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MemberId(pub usize);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Member {
    /// `None` once they are forgotten.
    pub user: Option<UserId>,
    pub name: String,
    /// They keep their points, and are in no further draw.
    pub has_dropped_out: bool,
}

impl League {
    pub fn member(&self, id: MemberId) -> &Member {
        &self.members[id.0]
    }

    pub fn member_id(&self, user: UserId) -> Option<MemberId> {
        self.members.iter().position(|member| member.user == Some(user)).map(MemberId)
    }

    /// Those who are in the next draw.
    pub fn active_members(&self) -> Vec<MemberId> {
        (0..self.members.len()).map(MemberId).filter(|&id| !self.member(id).has_dropped_out).collect()
    }

    /// Whether there is a draw still to come.
    pub fn takes_members(&self) -> bool {
        self.check_is_open().is_ok() && self.round() < self.terms().rounds
    }

    /// In a running league it counts from the next round. Returns what to tell them.
    pub fn sign_up(&mut self, person: &Person) -> Result<Text, Text> {
        self.check_is_open()?;
        let known = self.member_id(person.id);
        if known.is_some_and(|id| !self.member(id).has_dropped_out) {
            return Ok(wording::SIGNED_UP_ALREADY.into());
        }
        if !self.takes_members() {
            return Err(wording::LAST_ROUND_IS_DRAWN.into());
        }
        if known.is_none() && self.members.len() >= MOST_MEMBERS {
            return Err(wording::full());
        }
        self.admit(person);
        Ok(wording::signed_up(self.round()))
    }

    /// Adds the person, or takes them back.
    pub(super) fn admit(&mut self, person: &Person) -> MemberId {
        let member = Member { user: Some(person.id), name: person.name.clone(), has_dropped_out: false };
        let id = self.member_id(person.id).unwrap_or(MemberId(self.members.len()));
        match self.members.get_mut(id.0) {
            Some(known) => *known = member,
            None => self.members.push(member),
        }
        self.state.card.touch();
        id
    }

    /// The member that this person is, if they can drop out.
    pub fn active_member(&self, user: UserId) -> Result<MemberId, Text> {
        self.check_is_open()?;
        self.member_id(user).filter(|&id| !self.member(id).has_dropped_out).ok_or_else(|| wording::NOT_A_MEMBER.into())
    }

    /// They also give up their seat in any of the league's games that is under way.
    pub fn drop_out(&mut self, user: UserId) -> Result<(), Text> {
        let id = self.active_member(user)?;
        self.withdraw(id);
        if self.status() == LeagueStatus::Running {
            self.state.to_unseat.push(id);
        }
        Ok(())
    }

    /// Their results stay, so that the others' standings are whole.
    pub fn forget(&mut self, user: UserId) {
        if let Some(id) = self.member_id(user) {
            self.members[id.0].user = None;
            self.members[id.0].name = format!("{FORGOTTEN} {}", id.0 + 1);
            self.withdraw(id);
        }
    }

    pub(super) fn withdraw(&mut self, id: MemberId) {
        if self.tables().is_empty() {
            self.members.remove(id.0);
        } else {
            self.members[id.0].has_dropped_out = true;
        }
        self.state.card.touch();
    }
}
