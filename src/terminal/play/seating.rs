//! Finds the saved game of a title, or seats the players of a new one.

use anyhow::{Context, Result, anyhow, bail};
use sha2::{Digest, Sha256};

use crate::game::drawing::Hue;
use crate::game::{Listing, Text};
use crate::master::Master;
use crate::render::{Markup, Voice};
use crate::table::{Actor, Deed, Person, Place, Request, Status, Table, UserId};
use crate::titles::TITLES;

const USUAL_PLAYERS: usize = 3;

#[derive(Debug, Default)]
pub struct NewGame {
    /// By default, the first of the registry.
    pub title: Option<String>,
    /// How many, or their names with commas between.
    pub players: Option<String>,
    pub options: Option<String>,
    /// Ends a saved game that is still running.
    pub replaces: bool,
}

fn refused(cause: &Text) -> anyhow::Error {
    anyhow!(Voice { names: &[], markup: Markup::Plain }.say(cause))
}

/// The table, and whether it is one that was saved. Each title has a saved game of its own.
pub async fn resume_or_start(master: &Master, new: &NewGame) -> Result<(Table, bool)> {
    let listing = new.title.as_ref().map_or(Ok(&TITLES[0]), |title| Listing::find(TITLES, title));
    let listing = listing.map_err(|cause| refused(&cause))?;
    let channel = Sha256::digest(listing.about.id).iter().fold(0, |number: u64, &byte| number << 8 | u64::from(byte));
    let place = Place { server: Place::TERMINAL, channel };
    let saved = master.table_at(place).await?.filter(|table| table.state.status != Status::Over);
    match saved {
        Some(table) if table.state.status == Status::Running && !new.replaces => {
            if new.players.is_some() || new.options.is_some() {
                bail!("a game of {} is saved; add --new to end it and start this one", listing.about.name);
            }
            Ok((table, true))
        }
        saved => Ok((start(master, place, listing, new, saved).await?, false)),
    }
}

async fn start(master: &Master, place: Place, listing: &Listing, new: &NewGame, saved: Option<Table>) -> Result<Table> {
    let mut players = players(listing, new.players.as_deref())?;
    let options = format!("seating:joined remind:off {}", new.options.as_deref().unwrap_or_default());
    let lobby = master
        .draft_lobby(place, listing, &Actor::new(players[0].clone(), true), &options)
        .map_err(|why| refused(&why.text()))?;
    if new.players.is_none() {
        players.truncate(*lobby.people_allowed().end());
    }
    let request = async |table: &Table, person: &Person, request: Request| {
        let actor = Actor::new(person.clone(), true);
        let outcome = master.act(table.id, &actor, request).await?.context("the game is no longer stored")?;
        outcome.result.map(|_| outcome.table).map_err(|why| refused(&why.text()))
    };
    if let Some(old) = saved {
        request(&old, &players[0], Request::Admin { deed: Deed::End, confirmed: Some(old.state.revision) }).await?;
    }
    let lobby = master.open(lobby).await?.map_err(|why| refused(&why.text()))?;
    for player in &players[1..] {
        let is_computer = listing.about.computers.iter().any(|name| name.eq_ignore_ascii_case(&player.name));
        request(
            &lobby,
            player,
            if is_computer { Request::AddComputer(Some(player.name.clone())) } else { Request::Join },
        )
        .await?;
    }
    request(&lobby, &players[0], Request::Start).await
}

fn players(listing: &Listing, typed: Option<&str>) -> Result<Vec<Person>> {
    let seats = &listing.about.seats;
    let (count, names): (usize, Vec<&str>) = match typed.map(|typed| (typed, typed.trim().parse())) {
        None => (USUAL_PLAYERS.clamp(*seats.start(), *seats.end()), Hue::NAMES.to_vec()),
        Some((_, Ok(count))) => (count, Hue::NAMES.to_vec()),
        Some((names, Err(_))) => (names.split(',').count(), names.split(',').collect()),
    };
    if !seats.contains(&count) {
        bail!("{} is for {} to {} players, not {count}", listing.about.name, seats.start(), seats.end());
    }
    Ok((1..).zip(names).take(count).map(|(id, name)| Person::new(UserId(id), name)).collect())
}
