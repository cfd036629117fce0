//! How fast each title's evaluator is, and how often a seat wins when it is given a certain chance.

use boardroom::bench::{Band, EvaluatorSpeed, calibration, evaluator_speeds, titles};

const GAMES: u64 = 200;

fn main() {
    println!("{:<22} {:>9} {:>9} {:>6} {:>14}", "positions a second", "plain", "tuned", "", "with features");
    for EvaluatorSpeed { title, plain, tuned, with_features } in evaluator_speeds() {
        println!("{title:<22} {plain:>9.0} {tuned:>9.0} {:>5.1}× {with_features:>14.0}", tuned / plain);
    }
    println!("\nchance given → share won, in percent, over {GAMES} games");
    for title in titles() {
        let in_words = |Band { positions, foretold, won }| {
            format!("{:>3.0} →{:>3.0}", 100.0 * foretold / positions, 100.0 * won / positions)
        };
        println!("{title:<22} {}", calibration(title, GAMES).map(in_words).join("   "));
    }
}
