//! `/league`, and the buttons of a league's messages.

use anyhow::Result;

use super::{Caller, Handler, Reply, refusing};
use crate::discord::access::Sight;
use crate::discord::control::{ClubControl, Control, LeagueRequest};
use crate::discord::layout::{confirmation, league as layout, markdown};
use crate::discord::message::Message;
use crate::game::{Listing, Strong, Text, counted, text};
use crate::league::{League, LeagueStatus, TypedTerms, wording};
use crate::table::{Actor, LeagueId, UserId};
use crate::titles::TITLES;

const NO_LEAGUE: &str = "There is no league here. An admin opens one with `/league new`.";
const FOR_ADMINS: &str = "Only a member with Manage Server can do that.";

impl Handler {
    pub async fn open_league(&self, caller: &Caller, title: &str, terms: &TypedTerms) -> Result<Reply> {
        if !caller.actor.is_admin {
            return Ok(Reply::saying(FOR_ADMINS));
        }
        if let Some(why) = caller.why_no_league_here() {
            return Ok(Reply::saying(why));
        }
        let opened = match Listing::find(TITLES, title) {
            Ok(listing) => self.master.open_league(caller.place, listing, terms).await?,
            Err(cause) => Err(cause),
        };
        Ok(match opened {
            Ok(()) => Reply::saying("The league is open. Use `/league start` here when everyone has signed up."),
            Err(cause) => refusing(&cause),
        })
    }

    /// A command.
    pub async fn ask_league(&self, caller: &Caller, request: LeagueRequest) -> Result<Reply> {
        match self.league_meant(caller).await? {
            Some(league) => self.put_to_league(caller, league, request).await,
            None => Ok(Reply::saying(NO_LEAGUE)),
        }
    }

    /// A button. It counts only where the league can be seen from.
    pub(super) async fn press_in_league(&self, caller: &Caller, id: LeagueId, request: LeagueRequest) -> Result<Reply> {
        if self.league_of_the_game_here(caller).await? == Some(id) || self.visible_leagues(caller).await?.contains(&id)
        {
            return self.put_to_league(caller, id, request).await;
        }
        Ok(Reply::saying("That button belongs to a league that is no longer kept."))
    }

    /// That of the game here, or that of this channel, or else the server's latest that the caller can see.
    async fn league_meant(&self, caller: &Caller) -> Result<Option<LeagueId>> {
        match self.league_of_the_game_here(caller).await? {
            Some(league) => Ok(Some(league)),
            None => Ok(self.visible_leagues(caller).await?.first().copied()),
        }
    }

    async fn league_of_the_game_here(&self, caller: &Caller) -> Result<Option<LeagueId>> {
        match self.master.game_at(caller.place).await? {
            Some(game) => self.master.league_of(game).await,
            None => Ok(None),
        }
    }

    /// Those of this channel come first.
    async fn visible_leagues(&self, caller: &Caller) -> Result<Vec<LeagueId>> {
        let leagues = self.master.leagues_of_server(caller.place.server).await?;
        let (here, elsewhere): (Vec<_>, Vec<_>) = leagues.into_iter().partition(|&(_, it)| it == caller.place.channel);
        let channels: Vec<u64> = elsewhere.iter().map(|&(_, channel)| channel).collect();
        let sights = self.sights(caller, &channels).await;
        let visible = elsewhere.into_iter().zip(sights).filter(|&(_, sight)| sight == Sight::Visible);
        Ok(here.into_iter().chain(visible.map(|(league, _)| league)).map(|(id, _)| id).collect())
    }

    async fn put_to_league(&self, caller: &Caller, id: LeagueId, request: LeagueRequest) -> Result<Reply> {
        let Some((_, answer)) =
            self.master.change_league(id, |league| carry_out(league, &caller.actor, request)).await?
        else {
            return Ok(Reply::saying(NO_LEAGUE));
        };
        // Whatever held the league up may have been put right.
        self.master.wake_league(id);
        let message = match answer {
            Ok(message) if caller.lacks.files => message.without_files(),
            Ok(message) => message,
            Err(cause) => return Ok(refusing(&cause)),
        };
        Ok(Reply::Message(match request {
            LeagueRequest::Standings => caller.page_of(message, &Control::Club(ClubControl::League(id, request))),
            _ => message,
        }))
    }
}

fn saying(words: &Text) -> Message {
    Message::saying(markdown(words))
}

fn asking(league: &League, question: &Text, confirmed: LeagueRequest) -> Message {
    saying(question).with_buttons(&confirmation(&Control::Club(ClubControl::League(league.id, confirmed))))
}

fn carry_out(league: &mut League, actor: &Actor, request: LeagueRequest) -> Result<Message, Text> {
    let name = Strong(league.terms().name.clone());
    match request {
        LeagueRequest::SignUp => league.sign_up(&actor.person).map(|words| saying(&words)),
        LeagueRequest::Standings => Ok(layout::standings(league, actor.person.id)),
        LeagueRequest::DropOut { user, is_confirmed } if user.is_none_or(|user| user == actor.person.id) => {
            drop_out(league, actor.person.id, is_confirmed)
        }
        _ if !actor.is_admin => Err(FOR_ADMINS.into()),
        LeagueRequest::DropOut { user, is_confirmed } => {
            drop_out(league, user.unwrap_or(actor.person.id), is_confirmed)
        }
        LeagueRequest::Start => {
            league.start()?;
            Ok(saying(&text!("{name} has started, with {}.", counted(league.tables().len(), "table"))))
        }
        LeagueRequest::End { is_confirmed: false } => {
            league.check_is_open()?;
            let question = text!(
                "End {name} for good, with the standings as they are? Games under way go on, and no longer count."
            );
            Ok(asking(league, &question, LeagueRequest::End { is_confirmed: true }))
        }
        LeagueRequest::End { is_confirmed: true } => league.end().map(|()| saying(&text!("{name} has ended."))),
    }
}

/// Before the start nothing is lost, so nothing is asked.
fn drop_out(league: &mut League, user: UserId, is_confirmed: bool) -> Result<Message, Text> {
    let who = wording::name(league, league.active_member(user)?);
    let name = Strong(league.terms().name.clone());
    if league.status() == LeagueStatus::Running && !is_confirmed {
        let question = text!(
            "Take {who} out of {name}? The points so far stay. In a game under way, a computer plays the seat until a \
             substitute takes it."
        );
        return Ok(asking(league, &question, LeagueRequest::DropOut { user: Some(user), is_confirmed: true }));
    }
    league.drop_out(user).map(|()| saying(&text!("{who} is out of {name}.")))
}
