//! How many waits standing orders and plans could save: in the records named, or else in computers' games.

use boardroom::bench::{Foresight, computers_game, titles, waits};

const GAMES: u64 = 10;

fn print_row(name: &str, records: &[String]) {
    let total = |foresight| records.iter().map(|record| waits(record, foresight)).sum::<u32>();
    let plain = total(Foresight::Nothing);
    let with_saving = |foresight| {
        let left = total(foresight);
        format!("{left} (−{:.0}%)", 100.0 * (1.0 - f64::from(left) / f64::from(plain)))
    };
    println!(
        "{name:<22} {plain:>8} {:>14} {:>16}",
        with_saving(Foresight::Orders),
        with_saving(Foresight::OrdersAndPlans)
    );
}

fn main() -> std::io::Result<()> {
    println!("{:<22} {:>8} {:>14} {:>16}", "", "waits", "with orders", "and with plans");
    let files: Vec<String> = std::env::args().skip(1).filter(|argument| !argument.starts_with("--")).collect();
    if !files.is_empty() {
        let records: Vec<String> = files.iter().map(std::fs::read_to_string).collect::<Result<_, _>>()?;
        print_row(&format!("{} records", records.len()), &records);
        return Ok(());
    }
    for title in titles() {
        print_row(title, &(1..=GAMES).map(|seed| computers_game(title, seed)).collect::<Vec<_>>());
    }
    Ok(())
}
