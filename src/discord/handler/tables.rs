//! `/tables`: the server's games that the caller can see, and sitting down at one.

use anyhow::Result;

use super::{Caller, Handler, Reply, refusing, title_called};
use crate::discord::access::{Onlooker, Sight};
use crate::discord::control::{ClubControl, Show, TablesPage};
use crate::discord::layout::{Layout, ListPage, club_button};
use crate::discord::message::{Button, Message};
use crate::discord::pace::Urgency;
use crate::game::{Tone, counted};
use crate::master::{OpenGame, Outcome};
use crate::table::{GameId, QuestionKind, Refusal, Request, Status, consent};

const GAMES_ON_A_PAGE: usize = 8;
const NOT_LISTED: &str = "That game is no longer among the tables. `/tables` lists them afresh.";

/// A game that the caller may be told of.
struct Listed {
    game: OpenGame,
    sight: Sight,
}

fn label(show: Show) -> &'static str {
    match show {
        Show::All => "All",
        Show::Open => "Open seats",
        Show::Running => "Running",
        Show::LongestWait => "Longest wait",
    }
}

/// Those with room come first, or those that have waited longest.
fn arrange(mut games: Vec<OpenGame>, show: Show) -> Vec<OpenGame> {
    games.retain(|game| match show {
        Show::All => true,
        Show::Open => game.has_room,
        Show::Running | Show::LongestWait => !game.is_lobby,
    });
    match show {
        Show::LongestWait => games.sort_by_key(|game| game.waits_since.unwrap_or(i64::MAX)),
        _ => games.sort_by_key(|game| (!game.has_room, !game.is_lobby)),
    }
    games
}

impl Handler {
    pub(super) async fn sights(&self, caller: &Caller, channels: &[u64]) -> Vec<Sight> {
        let onlooker = Onlooker { server: caller.place.server, user: caller.actor.person.id, roles: &caller.roles };
        self.access.sights(&self.channels, onlooker, channels).await
    }

    /// Those of these games that the caller may be told of.
    async fn listed(&self, caller: &Caller, games: Vec<OpenGame>) -> Vec<Listed> {
        let channels: Vec<u64> = games.iter().map(|game| game.channel).collect();
        let is_listed = |Listed { game, sight }: &Listed| match sight {
            Sight::Visible => true,
            Sight::PrivateThread => game.is_theirs || game.is_listed,
            Sight::Hidden => false,
            Sight::Unknown => game.is_theirs,
        };
        let sights = self.sights(caller, &channels).await;
        games.into_iter().zip(sights).map(|(game, sight)| Listed { game, sight }).filter(is_listed).collect()
    }

    pub async fn tables(&self, caller: &Caller, asked: &TablesPage) -> Result<Reply> {
        let title = match title_called(asked.title.as_deref()) {
            Ok(title) => title,
            Err(cause) => return Ok(refusing(&cause)),
        };
        let user = caller.actor.person.id;
        let id = title.map(|about| about.id);
        let open = self.master.open_games_for(user, caller.place.server, id).await?;
        let games = arrange(self.listed(caller, open).await.into_iter().map(|it| it.game).collect(), asked.show);
        let page = ListPage::of(&games, asked.page, GAMES_ON_A_PAGE);

        let mut items = Vec::new();
        let mut seats = Vec::new();
        for (number, game) in (page.first_number..).zip(page.items) {
            // It may have ended, or moved to a channel that the caller cannot see, since it was listed.
            let table = self.master.readable(game.game).await?;
            let table = table.filter(|it| it.place.channel == game.channel);
            let Some(table) = table.filter(|it| matches!(it.status, Status::Lobby | Status::Running)) else { continue };
            let layout = Layout::new(&table);
            items.push(layout.as_list_item(number));
            items.extend(layout.absences(self.master.now()));
            seats.extend(layout.sit_button(number, user));
        }

        let of_title = title.map(|about| format!(" of {}", about.name)).unwrap_or_default();
        let heading =
            format!("**Tables{of_title}** · {} · {}{}", label(asked.show), counted(games.len(), "game"), page.note());
        let advice =
            if items.is_empty() { "`/game new` opens a game." } else { "-# Press a game's name to go and watch." };
        let to = |show: Show, page: usize| ClubControl::Tables(TablesPage { title: id.map(str::to_owned), show, page });
        let others = Show::ALL.into_iter().filter(|&show| show != asked.show);
        let others: Vec<Button> = others.map(|show| club_button(label(show), Tone::Plain, to(show, 0))).collect();
        let embed = (!items.is_empty()).then(|| items.join("\n"));
        let message = Message { embed, ..Message::of(&[heading, advice.to_owned()]) };
        let turning = page.buttons(|page| to(asked.show, page));
        Ok(Reply::Message(message.with_buttons(&seats).with_buttons(&turning).with_buttons(&others)))
    }

    /// An id alone grants nothing, so the game must still be one that the caller would be shown.
    pub(super) async fn sit(&self, caller: &Caller, game: GameId) -> Result<Reply> {
        let user = caller.actor.person.id;
        let mut open = self.master.open_games_for(user, caller.place.server, None).await?;
        open.retain(|open| open.game == game);
        let (Some(listed), Some(table)) = (self.listed(caller, open).await.pop(), self.master.table(game).await?)
        else {
            return Ok(Reply::saying(NOT_LISTED));
        };
        let open_seat = consent::questions(&table).into_iter().find(|question| question.kind == QuestionKind::OpenSeat);
        let request = match open_seat {
            Some(question) => Request::Vote { question: question.id, agree: true },
            None if table.status == Status::Lobby => Request::Join,
            None => return Ok(refusing(&Refusal::NoSeatOpen.text())),
        };
        let Some(Outcome { table, result }) = self.master.act(game, &caller.actor, request).await? else {
            return Ok(Reply::saying(NOT_LISTED));
        };
        let layout = Layout::new(&table);
        if let Err(refusal) = result {
            return Ok(Reply::saying(layout.say(&refusal.text())));
        }
        if listed.sight == Sight::PrivateThread {
            // If this fails, the game's first ping lets them in.
            let thread = table.place.channel;
            self.channels.request(Urgency::Update, None, |discord| discord.add_to_thread(thread, user.0)).await.ok();
        }
        Ok(Reply::saying(format!("You have a seat in {}.", layout.link())))
    }
}
