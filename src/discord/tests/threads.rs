//! Where a thread is offered, and private threads that the bot is not in.

use super::club::{Club, TITLE, assert_says};
use super::fake::Fault;
use crate::discord::channels::{DiscordError, ThreadKind};
use crate::discord::control::Look;
use crate::discord::handler::ChannelKind;

#[tokio::test]
async fn a_thread_is_offered_only_where_one_can_be_made_and_is_of_the_channels_kind() {
    let mut club = Club::playing().await;
    for kind in [ChannelKind::Other, ChannelKind::PublicThread, ChannelKind::PrivateThread] {
        club.channel_kind = kind;
        assert!(club.open("Di", TITLE, "").await.rows.is_empty(), "{kind:?}");
    }
    for kind in [ChannelKind::Text, ChannelKind::Announcements] {
        club.channel_kind = kind;
        club.open("Di", TITLE, "").await;
        club.tap("Di", "Start in a new thread").await;
    }
    assert_eq!(club.fake.world().threads, [ThreadKind::Public, ThreadKind::Announcement]);
}

#[tokio::test]
async fn a_private_thread_is_told_how_to_let_the_bot_in() {
    let mut club = Club::new().await;
    club.channel_kind = ChannelKind::PrivateThread;
    club.lacks.posting = vec!["View Channel"];
    assert_says(&club.open("Ana", TITLE, "").await, "mention me here");
    assert_says(&club.import("Ana", "game: acquire").await, "mention me here");

    // Discord may list every permission, and refuse the post all the same.
    club.lacks.posting.clear();
    club.fake.world().faults.extend(std::iter::repeat_n(Fault::Refused(DiscordError::Forbidden), 3));
    club.open("Ana", TITLE, "").await;
    assert_says(&club.look("Ana", Look::Status).await, "mention me here");
    assert_says(&club.last(), "A lobby for");
}
