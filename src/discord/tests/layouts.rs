//! Snapshots of what the channel and the panels look like.

use super::club::Club;
use crate::discord::control::Look;
use crate::discord::message::{Message, Row};

pub fn sketch(messages: &[Message]) -> String {
    let row = |row: &Row| match row {
        Row::Buttons(keys) => keys.iter().map(|key| format!("[{}]", key.label)).collect::<Vec<_>>().join(" "),
        Row::Menu { placeholder, options, .. } => format!("<{placeholder}: {} options>", options.len()),
    };
    let one = |message: &Message| {
        let picture = message.picture.as_ref().map(|_| "(picture)".to_owned());
        let embed = message.embed.iter().flat_map(|embed| embed.lines()).map(|line| format!("| {line}"));
        let parts =
            [message.content.clone()].into_iter().chain(embed).chain(picture).chain(message.rows.iter().map(row));
        parts.collect::<Vec<_>>().join("\n")
    };
    messages.iter().map(one).collect::<Vec<_>>().join("\n────────\n")
}

#[tokio::test]
async fn an_auction() {
    let mut club = Club::playing().await;
    let panels = [club.click("Ana", "Auction").await, club.tap("Ana", "MHE").await];
    club.play_all("Ana auction MHE 8, Bo pass, Cy bid 9").await;
    insta::assert_snapshot!(sketch(&[club.channel().as_slice(), &panels].concat()));
}

#[tokio::test]
async fn a_deal() {
    let mut club = Club::dealing().await;
    let review = club.type_move("Ana", "offer DA KME 6").await;
    club.tap("Ana", "Confirm").await;
    let channel = club.channel();
    let me = club.look("Bo", Look::Me).await;
    insta::assert_snapshot!(sketch(&[&channel[channel.len() - 2..], &[review, me]].concat()));
}
