//! The balance report of `boardroom simulate --report`: wins by seat, length, and what the players and the winners used.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Write};

use serde::Serialize;

use crate::computer::{Ending, Tally};
use crate::game::{Match, Seat, Text, Use};

const MOVES: &str = "Moves";

/// What one game adds to the report.
pub struct GameFigures {
    rounds: u32,
    usable: Vec<(&'static str, Vec<String>)>,
    uses: Vec<Use>,
}

/// The counts so far.
#[derive(Default)]
pub struct Balance {
    seats: Vec<Tally>,
    /// The length of each game.
    rounds: Vec<u32>,
    /// How many seats have won, in all games together.
    winners: u32,
    /// By group, and then by name.
    counts: BTreeMap<&'static str, BTreeMap<String, Count>>,
}

#[derive(Clone, Copy, Default)]
struct Count {
    games: u32,
    by_all: u32,
    by_winners: u32,
}

/// The report as `--json` has it.
#[derive(Serialize)]
pub struct Report {
    seats: Vec<SeatRow>,
    rounds: Length,
    uses: BTreeMap<&'static str, Vec<UseRow>>,
}

#[derive(Serialize)]
struct SeatRow {
    seat: Seat,
    share: f64,
    interval: (f64, f64),
    mean_score: f64,
}

#[derive(Serialize)]
struct Length {
    mean: f64,
    least: u32,
    most: u32,
}

#[derive(Serialize)]
struct UseRow {
    name: String,
    /// The share of games in which anyone used it.
    games: f64,
    /// Its share of all uses in its group.
    share: f64,
    per_player: f64,
    per_winner: f64,
}

impl GameFigures {
    /// Plays the game again from its start, to see what happened in it.
    pub fn of(start: &dyn Match, moves: &[(Seat, String)]) -> Result<Self, Text> {
        let mut game = start.copy();
        let mut uses = game.play_counting_uses(moves)?;
        let verb =
            |(seat, notation): &(Seat, String)| Use::of(*seat, MOVES, notation.split(' ').next().unwrap_or_default());
        uses.extend(moves.iter().map(verb));
        Ok(Self { rounds: game.round(), usable: game.usable(), uses })
    }
}

impl Balance {
    pub fn count(&mut self, ending: &Ending, game: GameFigures) {
        let winners = ending.ranking.first().copied().unwrap_or_default();
        self.seats.resize(ending.scores.len(), Tally::default());
        for (place, tally) in self.seats.iter_mut().enumerate() {
            tally.count(ending, Seat::from_index(place));
        }
        self.winners += winners.count();
        self.rounds.push(game.rounds);
        for (group, names) in game.usable {
            for name in names {
                self.counts.entry(group).or_default().entry(name).or_default();
            }
        }
        let mut seen = BTreeSet::new();
        for Use { seat, group, name } in game.uses {
            let count = self.counts.entry(group).or_default().entry(name.clone()).or_default();
            count.games += u32::from(seen.insert((group, name)));
            count.by_all += 1;
            count.by_winners += u32::from(winners.contains(seat));
        }
    }

    pub fn report(&self) -> Report {
        let games = u32::try_from(self.rounds.len()).unwrap_or(u32::MAX);
        let seat_row = |(place, tally): (usize, &Tally)| SeatRow {
            seat: Seat::from_index(place),
            share: tally.wins / f64::from(games),
            interval: tally.interval(games),
            mean_score: tally.mean_score(),
        };
        let rounds = || self.rounds.iter().copied();
        let length = Length {
            mean: ratio(rounds().sum(), games),
            least: rounds().min().unwrap_or_default(),
            most: rounds().max().unwrap_or_default(),
        };
        Report {
            seats: self.seats.iter().enumerate().map(seat_row).collect(),
            rounds: length,
            uses: self.counts.iter().map(|(&group, counts)| (group, self.use_rows(counts, games))).collect(),
        }
    }

    /// The most used first.
    fn use_rows(&self, counts: &BTreeMap<String, Count>, games: u32) -> Vec<UseRow> {
        let players = games * u32::try_from(self.seats.len()).unwrap_or_default();
        let total = counts.values().map(|count| count.by_all).sum();
        let row = |(name, count): (&String, &Count)| UseRow {
            name: name.clone(),
            games: ratio(count.games, games),
            share: ratio(count.by_all, total),
            per_player: ratio(count.by_all, players),
            per_winner: ratio(count.by_winners, self.winners),
        };
        let mut rows: Vec<UseRow> = counts.iter().map(row).collect();
        rows.sort_by(|a, b| b.share.total_cmp(&a.share));
        rows
    }
}

fn ratio(part: u32, whole: u32) -> f64 {
    f64::from(part) / f64::from(whole.max(1))
}

pub fn percent(share: f64) -> String {
    format!("{:.1}%", share * 100.0)
}

impl Report {
    pub fn print(&self, out: &mut impl Write) -> io::Result<()> {
        writeln!(out, "\nseat    wins    95% interval  mean score")?;
        for SeatRow { seat, share, interval: (low, high), mean_score } in &self.seats {
            let interval = format!("{} to {}", percent(*low), percent(*high));
            writeln!(out, "{:>4}  {:>6} {interval:>15}  {mean_score:>10.1}", seat.number(), percent(*share))?;
        }
        let Length { mean, least, most } = self.rounds;
        writeln!(out, "\n{mean:.1} rounds a game, from {least} to {most}")?;
        for (group, rows) in &self.uses {
            writeln!(out, "\n{group:<30}  in games  of the group  a player  a winner")?;
            for UseRow { name, games, share, per_player, per_winner } in rows {
                let [games, share] = [*games, *share].map(percent);
                writeln!(out, "  {name:<28}  {games:>8}  {share:>12}  {per_player:>8.2}  {per_winner:>8.2}")?;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::game::Seats;

    #[test]
    fn uses_are_counted_for_all_and_for_winners_and_what_nobody_used_is_listed() {
        let [first, second] = [0, 1].map(Seat::from_index);
        let mut balance = Balance::default();
        for (rounds, miners) in [(4, vec![first, first, second]), (7, vec![])] {
            let ranking = vec![Seats::only(first), Seats::only(second)];
            let ending = Ending { scores: vec![9, 5], ranking, length: 0, moves: Vec::new() };
            let uses = miners.into_iter().map(|seat| Use::of(seat, "Built", "mine")).collect();
            balance.count(&ending, GameFigures { rounds, usable: vec![("Built", vec!["lab".into()])], uses });
        }
        let report = json!(balance.report());
        assert_eq!([&report["seats"][0]["share"], &report["seats"][1]["share"]], [1.0, 0.0]);
        assert_eq!(report["rounds"], json!({ "mean": 5.5, "least": 4, "most": 7 }));
        let mine = json!({ "name": "mine", "games": 0.5, "share": 1.0, "per_player": 0.75, "per_winner": 1.0 });
        let lab = json!({ "name": "lab", "games": 0.0, "share": 0.0, "per_player": 0.0, "per_winner": 0.0 });
        assert_eq!(report["uses"]["Built"], json!([mine, lab]));
    }
}
