//! How long `/tables` and `/stats` take among 10,000 stored games, 500 of them on one server.

use std::path::Path;
use std::time::Instant;

use anyhow::Result;
use boardroom::bench::{Club, Rig};

const GAMES: u32 = 10_000;
const STORED_MOVES: usize = 40;
const REPEATS: usize = 200;

async fn report(what: &str, answer: impl AsyncFn() -> Result<String>) -> Result<()> {
    let mut times = Vec::new();
    let mut words = String::new();
    for _ in 0..REPEATS {
        let began = Instant::now();
        words = answer().await?;
        times.push(began.elapsed());
    }
    let first = times[0];
    times.sort();
    let [median, slowest] = [times[REPEATS / 2], times[REPEATS * 99 / 100]];
    println!("{what}: first {first:.1?}, median {median:.1?}, p99 {slowest:.1?}\n    {words}");
    Ok(())
}

#[tokio::main]
async fn main() -> Result<()> {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("club");
    // Each command has its worst case: all 500 are running, or all have a result.
    for (running, finished) in [(500, 0), (0, 500)] {
        std::fs::remove_dir_all(&folder).ok();
        let mut rig = Rig::new(&folder.join("club.sqlite"), STORED_MOVES).await?;
        rig.play(STORED_MOVES).await?;
        rig.multiply(GAMES).await?;
        let club = Club::new(rig, running, finished).await?;
        if running > 0 {
            report("/tables", async || club.tables().await).await?;
        } else {
            report("/stats", async || club.statistics(false).await).await?;
            report("/stats with its chart rendered", async || club.statistics(true).await).await?;
        }
    }
    Ok(std::fs::remove_dir_all(&folder)?)
}
