//! `boardroom backup` and `boardroom check`. Neither changes the database, so both can run beside the bot.

use std::io::Write;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use serde::de::DeserializeOwned;

use crate::game::counted;
use crate::store::Store;
use crate::table::GameId;

pub async fn backup(database: &Path, to: &Path, out: &mut impl Write) -> Result<()> {
    let store = Store::open_as_it_is(database).await?;
    let copied = store.back_up(to).await;
    store.close().await;
    copied?;
    Ok(writeln!(out, "Copied {} to {}.", database.display(), to.display())?)
}

/// The settings and the components have been read by the time that this runs.
///
/// `S` and `E` are what delivery stores: a channel's state, and an edit that is still to be made.
pub async fn check<S: DeserializeOwned, E: DeserializeOwned>(database: &Path, out: &mut impl Write) -> Result<()> {
    writeln!(out, "The settings, components and computers' weights are sound.")?;
    let name = database.display();
    if !database.try_exists().with_context(|| format!("cannot use the database {name}"))? {
        return Ok(writeln!(out, "There is no database at {name} yet. The first run makes it.")?);
    }
    // Before SQLite has it open: closing a second handle on the file would drop SQLite's locks.
    drop(std::fs::OpenOptions::new().append(true).open(database).with_context(|| format!("cannot write {name}"))?);
    let store = Store::open_as_it_is(database).await?;
    store.check_integrity().await.with_context(|| format!("cannot use the database {name}"))?;
    let is_up_to_date = store.is_up_to_date().await.with_context(|| format!("cannot use the database {name}"))?;
    writeln!(out, "The database {name} is sound.")?;
    // Opening a game on the copy would mend some of them.
    let damaged = store.damaged_rows::<S, E>().await?;
    damaged.iter().try_for_each(|row| writeln!(out, "{row}"))?;
    let checked = if is_up_to_date {
        open_every_game(&store, out).await
    } else {
        writeln!(out, "It is from another release, so the upgrade is tried on a copy.")?;
        check_a_copy(&store, &database.with_added_extension(format!("check-{}", std::process::id())), out).await
    };
    store.close().await;
    checked?;
    let rows = counted(damaged.len(), "damaged row");
    ensure!(damaged.is_empty(), "it has {rows}; no game stops for that, and the bot rebuilds or passes over each");
    Ok(())
}

async fn check_a_copy(original: &Store, path: &Path, out: &mut impl Write) -> Result<()> {
    original.back_up(path).await?;
    let checked = async {
        let copy = Store::open(path).await?;
        let checked = open_every_game(&copy, out).await;
        copy.close().await;
        checked
    };
    let checked = checked.await;
    for ending in ["", "-wal", "-shm"] {
        let mut file = path.as_os_str().to_owned();
        file.push(ending);
        std::fs::remove_file(file).ok();
    }
    checked
}

async fn open_every_game(store: &Store, out: &mut impl Write) -> Result<()> {
    let games = store.all_open_games().await?;
    let mut faulty = 0;
    for &game in &games {
        if let Err(error) = open(store, game).await {
            faulty += 1;
            writeln!(out, "{error:#}")?;
        }
    }
    ensure!(faulty == 0, "{faulty} of {} cannot be played", counted(games.len(), "open game"));
    Ok(writeln!(out, "{} opened, with no fault.", counted(games.len(), "game"))?)
}

async fn open(store: &Store, game: GameId) -> Result<()> {
    let Some(table) = store.table(game).await? else { return Ok(()) };
    ensure!(!table.is_halted, "game {game} was stopped by a fault, and waits for an admin");
    store.check_steps(&table).await?;
    let tried = catch_unwind(AssertUnwindSafe(|| table.try_out()));
    tried.ok().and_then(Result::ok).ok_or_else(|| anyhow!("game {game} cannot be shown"))
}
