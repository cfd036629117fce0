//! Channels in memory, which hold every message to Discord's limits and can be made to fail.

use std::collections::{HashMap, HashSet, VecDeque};
use std::sync::{Mutex, MutexGuard};

use serenity::async_trait;

use crate::discord::access::{ChannelAccess, RolePower, Roles};
use crate::discord::channels::{Channels, DiscordError, ThreadKind};
use crate::discord::message::{Message, Row, length};
use crate::table::UserId;

/// A person's channel for direct messages is this and their id.
const DIRECT_CHANNELS: u64 = 1_000_000;

#[derive(Default)]
pub struct Fake(Mutex<World>);

#[derive(Default)]
pub struct World {
    pub posts: Vec<Post>,
    pub pings: Vec<UserId>,
    /// What happens to the next requests.
    pub faults: VecDeque<Fault>,
    /// Text that AutoMod blocks.
    pub blocked: Option<&'static str>,
    pub denies_files: bool,
    pub direct: Vec<(u64, Message)>,
    /// Those who have left the server.
    pub departed: Vec<UserId>,
    pub threads: Vec<ThreadKind>,
    /// Those that hang from a message, by their ids.
    pub thread_names: HashMap<u64, String>,
    pub thread_members: Vec<(u64, UserId)>,
    /// Any other channel is open to everyone.
    pub access: HashMap<u64, ChannelAccess>,
    pub deleted_channels: Vec<u64>,
    pub upload: Option<Vec<u8>>,
    made: u64,
}

#[derive(Clone, Debug)]
pub struct Post {
    pub channel: u64,
    pub id: u64,
    pub message: Message,
    nonce: String,
}

#[derive(Clone, Debug)]
pub enum Fault {
    None,
    Refused(DiscordError),
    /// The request is carried out, and its answer is lost.
    Lost,
}

impl Fake {
    pub fn world(&self) -> MutexGuard<'_, World> {
        self.0.lock().unwrap()
    }

    fn serve<T>(
        &self,
        sent: &Message,
        work: impl FnOnce(&mut World) -> Result<T, DiscordError>,
    ) -> Result<T, DiscordError> {
        let mut world = self.world();
        if world.blocked.is_some_and(|word| sent.content.contains(word)) {
            return Err(DiscordError::from_response(400, 200_000, ""));
        }
        if world.denies_files && (sent.picture.is_some() || !sent.files.is_empty()) {
            return Err(DiscordError::from_response(403, 50013, ""));
        }
        match world.faults.pop_front() {
            Some(Fault::Refused(error)) => Err(error),
            Some(Fault::Lost) => work(&mut world).and(Err(DiscordError::from_response(502, 0, ""))),
            Some(Fault::None) | None => work(&mut world),
        }
    }
}

impl World {
    fn next_id(&mut self) -> u64 {
        self.made += 1;
        1000 + self.made
    }
}

#[async_trait]
impl Channels for Fake {
    async fn post(&self, channel: u64, message: &Message, nonce: &str) -> Result<u64, DiscordError> {
        check_limits(message);
        assert!(nonce.len() <= 25);
        if let Some(user) = channel.checked_sub(DIRECT_CHANNELS) {
            self.world().direct.push((user, message.clone()));
            return Ok(1);
        }
        self.serve(message, |world| {
            if world.deleted_channels.contains(&channel) {
                return Err(DiscordError::ChannelGone);
            }
            if let Some(earlier) = world.posts.iter().find(|post| post.nonce == nonce) {
                return Ok(earlier.id);
            }
            let id = world.next_id();
            assert!(message.pings.iter().all(|user| message.content.contains(&format!("<@{}>", user.0))));
            world.pings.extend(&message.pings);
            world.posts.push(Post { channel, id, message: message.clone(), nonce: nonce.to_owned() });
            Ok(id)
        })
    }

    async fn edit(&self, _: u64, id: u64, message: &Message) -> Result<(), DiscordError> {
        check_limits(message);
        self.serve(message, |world| {
            world.posts.iter_mut().find(|post| post.id == id).ok_or(DiscordError::NotEditable)?.message =
                message.clone();
            Ok(())
        })
    }

    async fn delete(&self, _: u64, id: u64) -> Result<(), DiscordError> {
        self.serve(&Message::default(), |world| {
            world.posts.retain(|post| post.id != id);
            Ok(())
        })
    }

    async fn find(&self, _: u64, id: u64) -> Result<(), DiscordError> {
        self.world().posts.iter().any(|post| post.id == id).then_some(()).ok_or(DiscordError::NotEditable)
    }

    async fn open_direct(&self, user: u64) -> Result<u64, DiscordError> {
        Ok(DIRECT_CHANNELS + user)
    }

    async fn is_member(&self, _: u64, user: u64) -> Result<bool, DiscordError> {
        Ok(!self.world().departed.contains(&UserId(user)))
    }

    async fn open_thread(&self, _: u64, name: &str, kind: ThreadKind) -> Result<u64, DiscordError> {
        assert!(!name.is_empty());
        self.world().threads.push(kind);
        self.serve(&Message::default(), |world| Ok(world.next_id()))
    }

    async fn open_thread_from(&self, channel: u64, message: u64, name: &str) -> Result<(), DiscordError> {
        self.serve(&Message::saying(name), |world| {
            world.posts.iter().find(|post| post.id == message).ok_or(DiscordError::NotEditable)?;
            world.thread_names.insert(message, name.to_owned());
            world.access.insert(message, ChannelAccess::Thread { parent: channel, is_private: false });
            Ok(())
        })
    }

    async fn add_to_thread(&self, thread: u64, user: u64) -> Result<(), DiscordError> {
        self.world().thread_members.push((thread, UserId(user)));
        Ok(())
    }

    async fn roles(&self, server: u64) -> Result<Roles, DiscordError> {
        Ok(Roles { owner: 0, powers: [(server, RolePower::ViewsChannels)].into() })
    }

    async fn access(&self, channel: u64) -> Result<ChannelAccess, DiscordError> {
        let world = self.world();
        if world.deleted_channels.contains(&channel) {
            return Err(DiscordError::ChannelGone);
        }
        Ok(world.access.get(&channel).cloned().unwrap_or(ChannelAccess::Overwritten(Vec::new())))
    }

    async fn download(&self, _: &str, _: u64) -> Result<Vec<u8>, DiscordError> {
        self.world().upload.take().ok_or(DiscordError::from_response(500, 0, ""))
    }
}

/// The figures are Discord's, written out again so that a slip in the code's own constants shows.
pub fn check_limits(message: &Message) {
    let within = |text: &str, least: usize, most: usize| {
        assert!((least..=most).contains(&length(text)), "{text:?} is not {least} to {most} long in {message:?}");
        assert!(!text.contains(['⟦', '⟪']), "{text:?} shows a placeholder");
    };
    within(&message.content, usize::from(message.embed.is_none() && message.picture.is_none()), 2000);
    if let Some(picture) = &message.picture {
        within(&picture.alt, 1, 1024);
        picture.as_text.iter().for_each(|as_text| within(as_text, 1, 4096));
    }
    message.boxes().for_each(|embed| within(embed, 1, 4096));
    assert!(message.boxes().map(length).sum::<usize>() <= 6000);
    assert!(message.rows.len() <= 5);
    let mut ids = HashSet::new();
    let mut check_id = |id: &String| {
        within(id, 1, 100);
        assert!(ids.insert(id.clone()), "{id} is there twice in {message:?}");
    };
    for row in &message.rows {
        match row {
            Row::Buttons(buttons) => {
                assert!((1..=5).contains(&buttons.len()));
                for button in buttons {
                    check_id(&button.control.to_string());
                    within(&button.label, 1, 80);
                }
            }
            Row::Menu { control, placeholder, options } => {
                assert!((1..=25).contains(&options.len()));
                check_id(&control.to_string());
                within(placeholder, 0, 150);
                for option in options {
                    check_id(&option.control.to_string());
                    within(&option.label, 1, 100);
                    within(&option.description, 0, 100);
                }
            }
        }
    }
}
