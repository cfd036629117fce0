//! `boardroom simulate`: plays computers against each other, and prints how each fared.

use std::io::Write;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Context, Result, anyhow};
use parking_lot::Mutex;
use serde_json::json;

use super::balance::{Balance, GameFigures, percent};
use super::{progress_bar, refused, threads_or_cores};
use crate::computer::{Ending, Lineup, Skill, Tally, for_each_in_parallel};
use crate::game::{Chance, Listing, Options, Record, Seat, Seed, Setup, counted};
use crate::master::{Catalogue, CatalogueEntry};
use crate::titles::TITLES;

#[derive(Debug, clap::Args)]
pub struct Simulation {
    /// The game to play
    title: String,
    /// A level for each seat: random, easy, medium or strong
    #[arg(long, value_name = "LEVELS", default_value = "strong,easy,easy,easy")]
    players: String,
    /// The title's options as key:value words, such as "edition:2" [default: the first edition]
    #[arg(long)]
    options: Option<String>,
    /// How many games to play; the players move on a seat after each
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// Fixes every game, whatever the number of threads
    #[arg(long, value_name = "S", default_value = "1")]
    seed: String,
    /// The games that medium and strong imagine for a decision [default: the title's own]
    #[arg(long, value_name = "ITERATIONS", value_parser = clap::value_parser!(u32).range(1..))]
    effort: Option<u32>,
    /// How many games to play at once [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    /// Write each game's record into this folder
    #[arg(long, value_name = "DIR")]
    records: Option<PathBuf>,
    /// Add wins by seat, the games' length, and how often each kind of move and component is used
    #[arg(long)]
    report: bool,
    /// Print the results as JSON
    #[arg(long)]
    json: bool,
}

/// A simulation whose arguments have been read.
struct Series<'a> {
    asked: &'a Simulation,
    entry: &'a CatalogueEntry,
    skills: Vec<Skill>,
    options: Options,
    seed: Seed,
}

struct Results {
    /// In the order of `--players`.
    tallies: Vec<Tally>,
    moves: u64,
    /// Empty without `--report`.
    balance: Balance,
}

pub fn simulate(asked: &Simulation, catalogue: &Catalogue, out: &mut impl Write) -> Result<()> {
    let series = Series::read(asked, catalogue)?;
    let began = Instant::now();
    let results = series.play_all()?;
    let seconds = began.elapsed().as_secs_f64();
    if asked.json { series.print_json(&results, seconds, out) } else { series.print(&results, seconds, out) }
}

impl<'a> Series<'a> {
    fn read(asked: &'a Simulation, catalogue: &'a Catalogue) -> Result<Self> {
        let entry = catalogue.get(Listing::find(TITLES, &asked.title).map_err(|cause| refused(&cause))?);
        let skills = asked.players.split(',').map(str::parse).collect::<Result<Vec<Skill>, _>>();
        let skills = skills.map_err(|cause| refused(&cause))?;
        let about = entry.listing.about;
        let given = Options::read(about, asked.options.as_deref().unwrap_or_default());
        let options = entry.opponent.unattended().with(&given.map_err(|cause| refused(&cause))?);
        let setup = Setup { seats: skills.len(), names: &[], options: &options, seed: Seed::default() };
        entry.editions.start(setup).map_err(|error| refused(&error.cause))?;
        if let Some(folder) = &asked.records {
            std::fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
        }
        let seed = asked.seed.parse().map_err(|cause| refused(&cause))?;
        Ok(Self { asked, entry, skills, options, seed })
    }

    fn play_all(&self) -> Result<Results> {
        let bar = progress_bar(self.asked.games);
        let tallies = vec![Tally::default(); self.skills.len()];
        let results = Mutex::new(Results { tallies, moves: 0, balance: Balance::default() });
        let play = |game: u32| {
            let (ending, figures) = self.play(game).with_context(|| format!("game {}", game + 1))?;
            let mut results = results.lock();
            results.moves += ending.length;
            for seat in (0..self.skills.len()).map(Seat::from_index) {
                results.tallies[self.player_in(seat, game)].count(&ending, seat);
            }
            if let Some(figures) = figures {
                results.balance.count(&ending, figures);
            }
            bar.inc(1);
            anyhow::Ok(())
        };
        let played = for_each_in_parallel(0..self.asked.games, threads_or_cores(self.asked.threads), play);
        bar.finish_and_clear();
        played.map(|()| results.into_inner())
    }

    fn player_in(&self, seat: Seat, game: u32) -> usize {
        (seat.index() + game as usize) % self.skills.len()
    }

    /// The figures are for `--report`.
    fn play(&self, game: u32) -> Result<(Ending, Option<GameFigures>)> {
        let seats = (0..self.skills.len()).map(Seat::from_index);
        let skills: Vec<Skill> = seats.map(|seat| self.skills[self.player_in(seat, game)]).collect();
        let mut chance = Chance::branch(self.seed, game.into());
        let setup = Setup { seats: skills.len(), names: &[], options: &self.options, seed: chance.seed() };
        let (start, _) = self.entry.editions.start(setup).map_err(|error| refused(&error.cause))?;
        let effort = self.asked.effort;
        let keeps_moves = self.asked.records.is_some() || self.asked.report;
        let lineup = Lineup { skills: &skills, seed: chance.seed(), effort, keeps_moves };
        let mut ending = self.entry.opponent.play_out(&*start, lineup).map_err(|cause| anyhow!(cause))?;
        let figures = self.asked.report.then(|| GameFigures::of(&*start, &ending.moves)).transpose();
        let figures = figures.map_err(|cause| refused(&cause))?;
        if let Some(folder) = &self.asked.records {
            let names =
                (1..).zip(&skills).map(|(seat, skill): (usize, _)| format!("{} {seat}", skill.word())).collect();
            let mut record = Record::new(self.entry.listing, names, setup.seed, self.options.clone());
            ending.moves.drain(..).for_each(|(seat, notation)| record.push(seat, notation));
            let path = folder.join(format!("{}-{:04}.game", self.entry.listing.about.id, game + 1));
            std::fs::write(&path, record.to_string()).with_context(|| format!("cannot write {}", path.display()))?;
        }
        Ok((ending, figures))
    }

    #[expect(clippy::cast_precision_loss, reason = "no run comes near fifteen digits of moves")]
    fn pace(&self, results: &Results, seconds: f64) -> (f64, f64) {
        (results.moves as f64 / f64::from(self.asked.games), results.moves as f64 / seconds)
    }

    fn print_json(&self, results: &Results, seconds: f64, out: &mut impl Write) -> Result<()> {
        let games = self.asked.games;
        let player = |(skill, tally): (&Skill, &Tally)| {
            json!({
                "level": skill.word(),
                "wins": tally.wins,
                "share": tally.wins / f64::from(games),
                "interval": tally.interval(games),
                "mean_score": tally.mean_score(),
            })
        };
        let (moves_per_game, moves_per_second) = self.pace(results, seconds);
        let mut whole = json!({
            "title": self.entry.listing.about.id,
            "games": games,
            "moves": results.moves,
            "moves_per_game": moves_per_game,
            "moves_per_second": moves_per_second,
            "players": self.skills.iter().zip(&results.tallies).map(player).collect::<Vec<_>>(),
        });
        if self.asked.report {
            whole["report"] = json!(results.balance.report());
        }
        Ok(writeln!(out, "{whole}")?)
    }

    fn print(&self, results: &Results, seconds: f64, out: &mut impl Write) -> Result<()> {
        let games = self.asked.games;
        writeln!(out, "{}, {} in {seconds:.1} s\n", self.entry.listing.about.name, counted(games, "game"))?;
        writeln!(out, "level   seats    wins    95% interval  mean score")?;
        let mut levels: Vec<(Skill, usize, Tally)> = Vec::new();
        for (&skill, &tally) in self.skills.iter().zip(&results.tallies) {
            match levels.iter_mut().find(|(known, ..)| *known == skill) {
                Some((_, seats, all)) => {
                    *seats += 1;
                    *all += tally;
                }
                None => levels.push((skill, 1, tally)),
            }
        }
        for (skill, seats, tally) in levels {
            let (low, high) = tally.interval(games);
            let share = tally.wins / f64::from(games);
            let [share, low, high] = [share, low, high].map(percent);
            let interval = format!("{low} to {high}");
            writeln!(out, "{:<7} {seats:>5}  {share:>6} {interval:>15}  {:>10.1}", skill.word(), tally.mean_score())?;
        }
        let (per_game, per_second) = self.pace(results, seconds);
        writeln!(out, "\n{per_game:.0} moves a game, {per_second:.0} moves a second")?;
        if self.asked.report {
            results.balance.report().print(out)?;
        }
        Ok(())
    }
}
