//! The computer players, step by step and over whole games.

use super::{Game, TITLE, arranged, seat, started};
use crate::game::{Options, Rules, Seed, Setup};
use crate::titles::stock_exchange::computer::scripted::as_computer;
use crate::titles::stock_exchange::rules::position::Position;

const CLAUDE: u8 = 0;
const HAL: u8 = 1;
const DEEP_BLUE: u8 = 2;

fn choice(game: &Game, computer: u8) -> String {
    let mut game = game.clone();
    game.position[seat(1)].computer = Some(computer);
    game.erased().scripted_move(seat(1)).unwrap()
}

#[test]
fn it_stakes_its_share_of_cash_on_the_highest_yield() {
    let game = arranged().hand(1, "CRU+40 ZEP+150");
    assert_eq!([choice(&game, CLAUDE), choice(&game, HAL)], ["buy CRU 51", "buy CRU 60"]);
    assert_eq!(choice(&arranged().hand(1, "CRU+20 GRU+40"), HAL), "buy CRU 60");
}

#[test]
fn it_repays_first_but_only_in_the_first_period() {
    let game = arranged().debt(1, 11_000);
    assert_eq!(choice(&game, HAL), "repay 11000");
    assert_eq!(choice(&game.after(["1 pass", "2 pass", "3 pass"]), HAL), "pass");
}

#[test]
fn it_borrows_for_a_yield_that_it_finds_high_enough() {
    let game = arranged().hand(1, "CRU+30 loan");
    assert_eq!([choice(&game, HAL), choice(&game, DEEP_BLUE)], ["loan", "buy CRU 60"]);
}

#[test]
fn deep_blue_keeps_a_board_seat_that_the_others_sell() {
    let game = arranged().hand(1, "CRU+30 GRU-50").holding(1, "GRU", 50_000);
    assert_eq!([choice(&game, HAL), choice(&game, DEEP_BLUE)], ["sell GRU 100", "buy CRU 60"]);
}

#[test]
fn it_plays_a_debenture_first_and_a_rights_issue_that_gains_enough() {
    let game = arranged().hand(1, "rights debenture").holding(1, "DRZ", 7_000);
    assert_eq!(choice(&game, HAL), "rights DRZ");
    assert_eq!(choice(&game.clone().holding(1, "DRZ", 6_500), HAL), "pass");
    assert_eq!(choice(&game.holding(1, "FIZ", 500).price("FIZ", 0), HAL), "debenture FIZ");
}

#[test]
fn it_suspends_only_what_gains_on_the_others() {
    let game = arranged().hand(1, "GRU+70 suspend").holding(2, "GRU", 10_000);
    assert_eq!(choice(&game.closed(), HAL), "suspend GRU");
    assert_eq!(choice(&game.holding(1, "GRU", 5_000).closed(), HAL), "pass");
}

#[test]
fn a_computer_has_no_news_no_vote_and_no_rating() {
    let game = started("Red, HAL", "computers: 2\nchance: 5 1 1").unwrap();
    assert_eq!([game.at("players/0/unread"), game.at("players/1/unread")], [1, 0]);
    assert_eq!(game.refusal("2 end"), "A computer has no say in ending the game.");
    assert_eq!(arranged().closed().erased().scripted_move(seat(2)), None);
    let mut game = arranged().closed();
    game.position[seat(2)].computer = Some(HAL);
    assert_eq!(game.erased().rating(seat(2)), None);
}

/// A game in which every seat plays as one of the computers.
fn simulated(seats: usize, rounds: u32, seed: u64) -> Position {
    let parts = &TITLE.parts;
    let options = Options::default();
    let mut position =
        TITLE.setup(Setup { seats, names: &[], options: &options, seed: Seed::from(seed) }, &mut ()).unwrap();
    position.terms.rounds = Some(rounds);
    while let Some(seat) = position.acting() {
        position.news.clear();
        let chosen = as_computer(parts, &position, seat, &parts.computers[seat.index() % parts.computers.len()]);
        TITLE.play(&mut position, seat, chosen, &mut ()).unwrap();
    }
    position
}

/// The components were tuned for a median winner of £600,000, and a bankruptcy in a third of such games.
#[test]
fn four_computers_over_ten_rounds_do_as_the_components_intend() {
    let games: Vec<Position> = (0..200).map(|seed| simulated(4, 10, seed)).collect();
    let best = |game: &Position| game.standings().next().unwrap().2.0;
    let mut winners: Vec<i64> = games.iter().map(best).collect();
    winners.sort_unstable();
    assert!((500_000..700_000).contains(&winners[100]), "{}", winners[100]);
    let has_failed = |game: &&Position| game.history.iter().flat_map(|prices| prices.0).any(|price| price.0 == 0);
    assert!((48..88).contains(&games.iter().filter(has_failed).count()));
}
