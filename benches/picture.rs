//! How long each page takes to draw at the fullest moment of a six-player game of Rolling Stock Stars.

use boardroom::Game;
use criterion::{Criterion, criterion_group, criterion_main};
use serde_json::Value;

const HEADER: &str = "game: rolling-stock-stars
players: Wolfgang Maximilian von Baden, Zoë Ångström, Дмитрий, Σοφία, Ana, Bo";
/// Each seat plays the first of these that it can, which fills the board.
const VERBS: [&str; 10] =
    ["accept", "intervene", "ipo", "auction", "buy", "dividend", "issue", "offer", "done", "pass"];

/// The corporations in play, and the companies that they own.
fn fullness(position: &Value) -> (usize, usize) {
    let corporations = position["corporations"].as_object().expect("every position lists its corporations");
    (corporations.len(), corporations.values().filter_map(|owner| owner["companies"].as_array()).map(Vec::len).sum())
}

/// How full the game gets in an Investment phase, whose main page shows the most, and its record up to then.
fn fullest_moment(seed: u32) -> ((usize, usize), String) {
    let mut record = format!("{HEADER}\nseed: {seed}\n");
    let mut game = Game::from_record(&record).expect("the header is valid");
    let mut fullest = ((0, 0), 0);
    let mut bought = Vec::new();
    while let Some(&seat) = game.waiting().first() {
        let legal = game.legal(seat);
        let position = game.position();
        if position["phase"] == "investment" && position["auction"].is_null() {
            fullest = fullest.max((fullness(&position), record.len()));
        }
        // Companies go public first. Later each is offered once, or it would go round the corporations for ever.
        let is_early = position["turn"].as_u64() < Some(6);
        let company = |entry: &str| entry.strip_prefix("offer ")?.split(' ').nth(1).map(str::to_owned);
        let fresh = || {
            legal.iter().filter(|entry| company(entry).is_none_or(|company| !is_early && !bought.contains(&company)))
        };
        let entry = VERBS.iter().find_map(|verb| fresh().find(|entry| entry.starts_with(verb))).unwrap_or(&legal[0]);
        let least = entry.split_once("..").map_or(entry.as_str(), |(least, _)| least);
        game.play(seat, least).expect("the move is listed as legal");
        record += &format!("{seat} {least}\n");
        bought.extend(company(entry));
    }
    record.truncate(fullest.1);
    (fullest.0, record)
}

fn pages(criterion: &mut Criterion) {
    let ((corporations, companies), record) = (1..=20).map(fullest_moment).max().expect("there are seeds");
    println!("{corporations} corporations own {companies} companies");
    let draw = boardroom::bench::painter(&record);
    for (page, name) in ["board", "corporations", "players", "companies"].into_iter().enumerate() {
        println!("{name}: {} bytes", draw(page).len());
        criterion.bench_function(name, |bencher| bencher.iter(|| draw(page)));
    }
}

criterion_group!(benches, pages);
criterion_main!(benches);
