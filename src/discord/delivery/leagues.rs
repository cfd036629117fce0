//! Doing what a league needs of Discord: its card, its news, and a message and a thread for each table.

use anyhow::Result;
use tokio::time::timeout;

use super::{Delivery, EDIT_PATIENCE, Next, nonce_for};
use crate::discord::channels::DiscordError;
use crate::discord::layout::league as layout;
use crate::discord::message::Message;
use crate::discord::pace::Urgency;
use crate::game::capitalised;
use crate::league::{DoorJob, League, Trouble, wording};
use crate::master::LeagueWork;
use crate::table::LeagueId;

/// Each is tried if Discord has refused the one before.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    Whole,
    WithoutFiles,
    /// Without the words that users wrote, such as names. A server may block one of those.
    Nameless,
}

impl Form {
    fn of(self, message: Message) -> Message {
        match self {
            Self::Whole => message,
            Self::WithoutFiles => message.without_files(),
            Self::Nameless => layout::without_words(message),
        }
    }
}

impl Delivery {
    /// Does one job.
    pub async fn work_on_league(&self, id: LeagueId) -> Result<Next> {
        let (league, job) = match self.master.work_on_league(id).await? {
            LeagueWork::Nothing => return Ok(Next::Stop),
            LeagueWork::Done => return Ok(Next::Continue),
            LeagueWork::Postponed => return Ok(Next::Retry),
            LeagueWork::ForTheDoor(league, job) => (league, job),
        };
        let mut done = self.do_job(&league, job, Form::Whole).await?;
        for plainer in [Form::WithoutFiles, Form::Nameless] {
            if done.as_ref().is_err_and(|error| error.is_about_the_message() || *error == DiscordError::Forbidden) {
                done = self.do_job(&league, job, plainer).await?;
            }
        }
        if let Err(error) = &done {
            tracing::warn!(league = %id, %error, "could not do a league's job");
        }
        let note = |league: &mut League| {
            match done {
                Ok(made) => league.note_done(job, made),
                Err(DiscordError::NotEditable) if job.needs_a_message() => league.note_message_gone(job),
                Err(DiscordError::Passing(_) | DiscordError::Unreadable(_)) => return Next::Retry,
                Err(error) => {
                    league.set_trouble(Some(trouble_of(&error)));
                    return Next::Stop;
                }
            }
            Next::Continue
        };
        Ok(self.master.change_league(id, note).await?.map_or(Next::Stop, |(_, next)| next))
    }

    /// Returns the id of the message or the thread.
    async fn do_job(&self, league: &League, job: DoorJob, form: Form) -> Result<Result<u64, DiscordError>> {
        let channel = league.place.channel;
        let post = async |message: Message, purpose: String| {
            let nonce = nonce_for(&format!("league {} in {channel}: {purpose}", league.id));
            self.channels.request(Urgency::Update, None, |discord| discord.post(channel, &message, &nonce)).await
        };
        Ok(match job {
            DoorJob::PostCard { attempt, .. } => post(form.of(layout::card(league)), format!("card {attempt}")).await,
            DoorJob::PostNews { news, attempt } => {
                post(form.of(layout::news(league, news)), format!("news {attempt}")).await
            }
            DoorJob::Announce { table, attempt } => {
                let message = layout::announcement(league, &league.tables()[table], form != Form::Nameless);
                post(self.silent_if_anyone_sleeps(message).await?, format!("table {table}, {attempt}")).await
            }
            DoorJob::EditCard { message, .. } => {
                let card = form.of(layout::card(league));
                let edited = self.channels.request(Urgency::Tidying, None, |discord| {
                    timeout(EDIT_PATIENCE, discord.edit(channel, message, &card))
                });
                edited.await.unwrap_or(Err(DiscordError::Passing("a slow edit".to_owned()))).map(|()| message)
            }
            DoorJob::OpenThread { table, message } => {
                let table = &league.tables()[table];
                let name = match form {
                    Form::Whole | Form::WithoutFiles => wording::game_name(league, table),
                    Form::Nameless => capitalised(&wording::table_name(table)),
                };
                let opened = self
                    .channels
                    .request(Urgency::Update, None, |discord| discord.open_thread_from(channel, message, &name));
                opened.await.map(|()| message)
            }
        })
    }

    async fn silent_if_anyone_sleeps(&self, mut message: Message) -> Result<Message> {
        for &user in &message.pings {
            message.is_silent |= self.master.profile(user).await?.is_quiet(self.master.now());
        }
        Ok(message)
    }
}

fn trouble_of(error: &DiscordError) -> Trouble {
    match error {
        DiscordError::Forbidden => Trouble::NoPermission,
        DiscordError::ChannelGone => Trouble::ChannelGone,
        _ => Trouble::Refused,
    }
}
