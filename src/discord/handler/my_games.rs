//! `/games`: a person's invitations, open games and finished games, on every server.

use anyhow::Result;
use jiff::Timestamp;

use super::{Caller, Handler, Reply};
use crate::discord::control::{ClubControl, Control, Look};
use crate::discord::delivery::ChannelState;
use crate::discord::layout::{Layout, ListPage, button, club_button};
use crate::discord::message::Message;
use crate::game::{Tone, listed, text};
use crate::table::{Status, Table, UserId, clocks, results};

/// Each has a button in each of two rows.
const FINISHED_ON_A_PAGE: usize = 5;

/// A line about one of a person's games. The fields are in the order by which the lines are sorted.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct GameLine {
    waits_for_others: bool,
    /// In seconds. A game that waits for nobody comes last.
    waiting_since: i64,
    text: String,
}

/// A game whose channel was deleted has no link, and comes last.
fn homeless_game_line(table: &Table) -> GameLine {
    let text = format!(
        "{} · Its channel was deleted. An admin can bring it to another with `/admin relocate game:{}`.",
        table.listing.about.name, table.id
    );
    GameLine { waits_for_others: true, waiting_since: i64::MAX, text }
}

fn game_line(table: &Table, user: UserId) -> GameLine {
    let layout = Layout::new(table);
    let waiting = table.waiting();
    let mine = table.roster.seats_of(user) & waiting;
    let since = clocks::waits_since(table, if mine.is_empty() { waiting } else { mine }).map(Timestamp::as_second);
    let state = match since {
        Some(since) if !mine.is_empty() => format!("**Your move**, since <t:{since}:R>"),
        Some(since) => {
            format!("{}, since <t:{since}:R>", layout.say(&text!("Waiting for {}", listed(waiting.iter(), "and"))))
        }
        None if table.status == Status::Lobby => "In the lobby".to_owned(),
        None if table.is_halted => "Stopped by a fault".to_owned(),
        None => "Paused".to_owned(),
    };
    GameLine {
        waits_for_others: mine.is_empty(),
        waiting_since: since.unwrap_or(i64::MAX),
        text: format!("{} · {state}", layout.link_and_title()),
    }
}

impl Handler {
    pub async fn games(&self, caller: &Caller) -> Result<Reply> {
        let user = caller.actor.person.id;
        let mut lines = Vec::new();
        for game in self.master.games_of(user).await? {
            let Some(table) = self.master.readable(game).await? else { continue };
            let channel = self.master.channel_state::<ChannelState>(game).await?;
            let is_homeless = channel.is_some_and(|channel| channel.is_channel_gone());
            lines.push(if is_homeless { homeless_game_line(&table) } else { game_line(&table, user) });
        }
        lines.sort();
        let mut items = Vec::new();
        for game in self.master.games_inviting(user).await? {
            let Some(table) = self.master.readable(game).await? else { continue };
            items.push(format!("{} · **You are invited**", Layout::new(&table).link_and_title()));
        }
        items.extend(lines.into_iter().map(|line| line.text));
        let list = if items.is_empty() {
            Message::saying("You are in no game. `/game new` opens one.")
        } else {
            Message { embed: Some(items.join("\n")), ..Message::saying("**Your games**") }
        };
        let has_finished = self.master.has_finished_a_game(user).await?;
        let finished = has_finished.then(|| club_button("Finished games", Tone::Plain, ClubControl::Finished(0)));
        let list = list.with_buttons(finished.as_slice());
        Ok(Reply::Message(caller.page_of(list, &Control::Games)))
    }

    /// `page` is from 0.
    pub(super) async fn finished_games(&self, caller: &Caller, page: usize) -> Result<Reply> {
        let user = caller.actor.person.id;
        let games = self.master.finished_games_of(user).await?;
        let page = ListPage::of(&games, page, FINISHED_ON_A_PAGE);
        let mut items = Vec::new();
        let mut records = Vec::new();
        let mut reviews = Vec::new();
        for (number, &(game, ended)) in (page.first_number..).zip(page.items) {
            let Some(table) = self.master.readable(game).await? else { continue };
            let Some(result) = table.seat_of(user).and_then(|seat| results::result_in_a_line(&table, seat)) else {
                continue;
            };
            let layout = Layout::new(&table);
            items.push(format!("**{number}** · {} · <t:{ended}:d>\n{}", layout.link_and_title(), layout.say(&result)));
            records.push(layout.look(&format!("Record {number}"), Look::Export));
            reviews.push(layout.look(&format!("Review {number}"), Look::Review(None)));
        }
        let embed = Some(if items.is_empty() { "None yet.".to_owned() } else { items.join("\n") });
        let list = Message { embed, ..Message::saying(format!("**Your finished games**{}", page.note())) };
        let mut turning = page.buttons(ClubControl::Finished);
        turning.push(button("Open games", Tone::Plain, &Control::Games));
        Ok(Reply::Message(list.with_buttons(&records).with_buttons(&reviews).with_buttons(&turning)))
    }
}
