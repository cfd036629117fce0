//! A server's ratings, a title's public leaderboards, and the way on to them from a finished game.

use crate::table::{Request, UserId, results};
use anyhow::Result;

use super::{Caller, Handler, Reply, refusing, title_called};
use crate::discord::control::{Control, Look};
use crate::discord::layout::{Layout, button};
use crate::discord::message::{Button, Message, Modal};
use crate::game::{About, Tone, counted};
use crate::render::{Markup, Voice};
use crate::table::results::{BoardRow, LONGEST_BOARD_NAME, Standing};
use crate::titles::TITLES;

const ROWS_SHOWN: u32 = 20;

impl Handler {
    /// The server's ratings in one title or in all, over a public board of that title, or of the first that has any.
    /// An empty board is shown only to someone who asked for its title.
    pub async fn leaderboard(&self, caller: &Caller, title: Option<&str>, board: &str) -> Result<Reply> {
        let asked = match title_called(title) {
            Ok(asked) => asked,
            Err(cause) => return Ok(refusing(&cause)),
        };
        let message = self.ratings(caller.place.server, asked).await?;
        let mut titles = TITLES.iter().map(|listing| listing.about);
        let about = asked.or_else(|| titles.find(|about| !about.leaderboards.is_empty()));
        let boards = about.map_or(&[][..], |about| about.leaderboards);
        let Some((about, &(board, name))) = about.zip(boards.iter().find(|&&(id, _)| id == board).or(boards.first()))
        else {
            return Ok(Reply::Message(message));
        };
        let voice = Voice { names: &[], markup: Markup::Markdown };
        let line = |(place, row): (u32, &BoardRow)| {
            format!("**{place}** · {} · **{}** · {}", voice.words(&row.name), row.points, voice.words(&row.figures))
        };
        let rows = self.master.leaderboard(about.id, board, ROWS_SHOWN).await?;
        if rows.is_empty() && asked.is_none() {
            return Ok(Reply::Message(message));
        }
        let lines: Vec<String> = (1..).zip(&rows).map(line).collect();
        let embed = if rows.is_empty() { "Nobody is on it yet.".to_owned() } else { lines.join("\n") };
        let other = |&(board, name): &(&str, &str)| {
            button(name, Tone::Plain, &Control::Leaderboard { title: about.id.to_owned(), board: board.to_owned() })
        };
        let buttons: Vec<Button> = boards.iter().filter(|&&(id, _)| id != board).map(other).collect();
        let message = message.followed_by(&format!("\n**{}** on all servers · {name}", about.name));
        Ok(Reply::Message(Message { embed: Some(embed), ..message }.with_buttons(&buttons)))
    }

    /// The best of each title that has rated games here, sharing the room of one message.
    async fn ratings(&self, server: u64, only: Option<&About>) -> Result<Message> {
        let mut by_title = self.master.standings(server).await?;
        let titles =
            TITLES.iter().map(|listing| listing.about).filter(|about| only.is_none_or(|only| only.id == about.id));
        let rated: Vec<_> = titles.filter_map(|about| Some((about, by_title.remove(about.id)?))).collect();
        if rated.is_empty() {
            let of = only.map(|about| format!(" of {}", about.name)).unwrap_or_default();
            return Ok(Message::saying(format!("No rated game{of} has ended on this server yet.")));
        }
        let voice = Voice { names: &[], markup: Markup::Markdown };
        let rows_each = ROWS_SHOWN as usize / rated.len();
        let line = |(place, Standing { name, rating, games, wins }): (u32, &Standing)| {
            let games = counted(games, "game");
            let wins = counted(wins, "win");
            format!("**{place}** · {} · **{rating:.0}** · {games}, {wins}", voice.words(name))
        };
        let mut lines = Vec::new();
        let mut buttons = Vec::new();
        for (about, standings) in &rated {
            lines.push(format!("**{}** on this server", about.name));
            lines.extend((1..).zip(standings).take(rows_each).map(line));
            if only.is_none() && standings.len() > rows_each {
                buttons.push(button(
                    about.name,
                    Tone::Plain,
                    &Control::Leaderboard { title: about.id.into(), board: String::new() },
                ));
            }
        }
        Ok(Message::of(&lines).with_buttons(&buttons))
    }
}

/// The working of a person's rating, and then, if they go on, the question of their name.
pub(super) fn rating(layout: &Layout<'_>, user: UserId, asks_name: bool) -> Reply {
    match results::rating(layout.table, user) {
        Err(refusal) => Reply::saying(layout.say(&refusal.text())),
        Ok(_) if asks_name => Reply::Modal(Modal {
            control: Control::Ask(layout.table.id, Request::Submit(String::new())),
            title: "Submit your rating".to_owned(),
            label: "A name for the public leaderboard".to_owned(),
            placeholder: format!("Up to {LONGEST_BOARD_NAME} characters"),
            paragraph: None,
        }),
        Ok(rating) => {
            let mut lines = layout.say_all(&rating.working);
            lines.push(
                "-# Every server of this bot sees the board. It keeps these figures and a name that you choose.".into(),
            );
            Reply::Message(
                Message::of(&lines).with_buttons(&[layout.look("Choose a name…", Look::Rating { asks_name: true })]),
            )
        }
    }
}
