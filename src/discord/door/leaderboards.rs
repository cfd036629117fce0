//! A title's public leaderboards, and the way on to them from a finished game.

use anyhow::Result;

use super::{Door, Reply, markdown};
use crate::discord::control::{Control, Look};
use crate::discord::layout::{Scene, key};
use crate::discord::message::{EMBED_LIMIT, Key, Message, Modal, join_within};
use crate::game::{Listing, Tone, text};
use crate::render::{Markup, Voice};
use crate::table::{BoardRow, LONGEST_BOARD_NAME, Request, UserId};
use crate::titles::TITLES;

const ROWS_SHOWN: u32 = 20;

impl Door {
    /// One board, by default the first of the first title that has any, with a button for each of the others.
    pub async fn leaderboard(&self, title: Option<&str>, board: &str) -> Result<Reply> {
        let with_boards = || TITLES.iter().find(|listing| !listing.about.leaderboards.is_empty()).unwrap_or(&TITLES[0]);
        let about = match title.map_or_else(|| Ok(with_boards()), |title| Listing::find(TITLES, title)) {
            Ok(listing) => listing.about,
            Err(cause) => return Ok(Reply::saying(markdown(&cause))),
        };
        let boards = about.leaderboards;
        let Some(&(board, name)) = boards.iter().find(|&&(id, _)| id == board).or(boards.first()) else {
            return Ok(Reply::saying(markdown(&text!("{} has no leaderboard.", about.name))));
        };
        let voice = Voice { names: &[], markup: Markup::Markdown };
        let line = |(place, row): (u32, &BoardRow)| {
            format!("**{place}** · {} · **{}** · {}", voice.words(&row.name), row.points, voice.words(&row.figures))
        };
        let rows = self.master.store().leaderboard(about.id, board, ROWS_SHOWN).await?;
        let lines: Vec<String> = (1..).zip(&rows).map(line).collect();
        let embed = if rows.is_empty() { "Nobody is on it yet.".to_owned() } else { join_within(&lines, EMBED_LIMIT) };
        let other = |&(board, name): &(&str, &str)| {
            key(name, Tone::Plain, &Control::Leaderboard { title: about.id.to_owned(), board: board.to_owned() })
        };
        let keys: Vec<Key> = boards.iter().filter(|&&(id, _)| id != board).map(other).collect();
        let heading = Message::saying(format!("**{}** · {name}", about.name));
        Ok(Reply::Message(Message { embed: Some(embed), ..heading }.with_keys(&keys)))
    }
}

/// The working of a person's rating, and then, if they go on, the question of their name.
pub(super) fn rating(scene: &Scene<'_>, user: UserId, asks_name: bool) -> Reply {
    match scene.table.rating(user) {
        Err(refusal) => Reply::saying(scene.say(&refusal.text())),
        Ok(_) if asks_name => Reply::Modal(Modal {
            id: Control::Ask(scene.table.id, Request::Submit(String::new())).to_string(),
            title: "Submit your rating".to_owned(),
            label: "A name for the public leaderboard".to_owned(),
            placeholder: format!("Up to {LONGEST_BOARD_NAME} characters"),
            paragraph: None,
        }),
        Ok(rating) => {
            let mut lines = scene.say_all(&rating.working);
            lines.push(
                "-# Every server of this bot sees the board. It keeps these figures and a name that you choose.".into(),
            );
            Reply::Message(
                Message::of(&lines).with_keys(&[scene.look("Choose a name…", Look::Rating { asks_name: true })]),
            )
        }
    }
}
