//! How many taps a turn takes in each title, over ten games among four computers.

use boardroom::bench::{Turn, computers_game, median_taps, titles, turns};

const GAMES: u64 = 10;

fn print_row(title: &str, phase: &str, turns: &[&Turn]) {
    let total: u32 = turns.iter().map(|turn| turn.taps).sum();
    let mean = f64::from(total) / turns.iter().map(|_| 1.0).sum::<f64>();
    println!("{title:<20} {phase:<20} {:>6} {:>7} {mean:>6.1}", turns.len(), median_taps(turns.iter().copied()));
}

fn main() {
    println!("{:<20} {:<20} {:>6} {:>7} {:>6}", "title", "phase", "turns", "median", "mean");
    for title in titles() {
        let all: Vec<Turn> = (1..=GAMES).flat_map(|seed| turns(&computers_game(title, seed))).collect();
        print_row(title, "all", &all.iter().collect::<Vec<_>>());

        let mut phases: Vec<&str> =
            all.iter().map(|turn| turn.phase.as_str()).filter(|name| !name.is_empty()).collect();
        phases.sort_unstable();
        phases.dedup();
        for phase in phases {
            print_row(title, phase, &all.iter().filter(|turn| turn.phase == phase).collect::<Vec<_>>());
        }
    }
}
