//! How long a move takes through the master among 10,000 stored games, and how much room a game takes.
//!
//! It leaves databases of 1,000 and 10,000 running games in Cargo's folder for temporary files, to start a bot on.

use std::fs::File;
use std::io::{Seek, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::Result;
use boardroom::bench::Rig;

const MOVES: usize = 400;
const GAMES: usize = 20;
/// How far the stored games have got.
const STORED_MOVES: usize = 40;

fn report(what: &str, mut times: Vec<Duration>) {
    times.sort();
    println!("{what}: median {:.2?}, p99 {:.2?}", times[times.len() / 2], times[times.len() * 99 / 100]);
}

/// Writing and syncing ten pages, about what one commit writes.
fn syncs(folder: &Path) -> Result<Vec<Duration>> {
    let mut file = File::create(folder.join("sync"))?;
    let pages = vec![1; 10 * 4096];
    let sync = |_| {
        let began = Instant::now();
        file.rewind()?;
        file.write_all(&pages)?;
        file.sync_all()?;
        Ok(began.elapsed())
    };
    (0..2000).map(sync).collect()
}

async fn stocked(folder: &Path, games: u32) -> Result<Rig> {
    let mut rig = Rig::new(&folder.join(format!("{games}.sqlite")), MOVES).await?;
    rig.play(STORED_MOVES).await?;
    rig.multiply(games).await?;
    Ok(rig)
}

#[tokio::main]
async fn main() -> Result<()> {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("service");
    std::fs::remove_dir_all(&folder).ok();
    stocked(&folder, 1000).await?.close().await;

    let mut rig = stocked(&folder, 10_000).await?;
    let mut games = Vec::new();
    for _ in 0..GAMES {
        games.push(rig.play(MOVES).await?);
    }
    rig.close().await;
    report("the disk's sync", syncs(&folder)?);
    report("every move", games.concat());
    report("moves 1 to 20", games.iter().flat_map(|times| &times[..20]).copied().collect());
    report("moves 381 to 400", games.iter().flat_map(|times| &times[MOVES - 20..]).copied().collect());

    let mut rig = Rig::new(&folder.join("sizes.sqlite"), MOVES).await?;
    rig.play(0).await?;
    let empty = rig.size().await?;
    let count = i64::try_from(GAMES)?;
    for _ in 0..GAMES {
        rig.play(MOVES).await?;
    }
    println!("a game at move {MOVES}: {} KB", (rig.size().await? - empty) / count / 1000);
    rig.prune().await?;
    println!("once pruned: {} KB", (rig.size().await? - empty) / count / 1000);
    println!("the databases are in {}", folder.display());
    Ok(())
}
