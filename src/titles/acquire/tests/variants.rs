//! The options that are off by default: teams, the bank as a rival, and the draw for the first turn.

use serde_json::json;

use super::setup::started;
use super::{Position, TWO_SAFE, arranged};
use crate::game::Viewer;
use crate::titles::acquire::components::chains::ByChain;
use crate::titles::suite::script::{numbers, seat};

impl Position {
    fn in_teams(self, count: usize) -> Self {
        Self { teams: Some(count), ..self }
    }

    pub(super) fn against_the_bank(self) -> Self {
        Self { rival_bank: Some(ByChain::default()), ..self }
    }
}

#[test]
fn partners_sit_apart() {
    let teams = |seats, value: &str| started(seats, &format!("teams: {value}")).unwrap().at("/teams");
    assert_eq!(teams(4, "2v2"), json!([[1, 3], [2, 4]]));
    assert_eq!(teams(6, "2v2v2"), json!([[1, 4], [2, 5], [3, 6]]));
    assert_eq!(teams(6, "3v3"), json!([[1, 3, 5], [2, 4, 6]]));
}

#[test]
fn an_option_for_another_number_of_players_is_refused() {
    assert_eq!(started(5, "teams: 2v2").err().unwrap(), "Those teams are for 4 players, not 5.");
    assert_eq!(started(3, "bank: rival").err().unwrap(), "The bank is a rival only with 2 players, not 3.");
}

/// Seat 1 is the richest, and may declare the end after 12I. Seats 2 and 4 together have $14,000.
fn richest_with_a_partner_who_has(cash: i64) -> Position {
    let table = arranged(4, TWO_SAFE).in_teams(2).hand(1, "12I").shares('L', &[0; 4]);
    table.cash(1, 9000).cash(2, 7000).cash(3, cash).cash(4, 7000)
}

#[test]
fn the_team_with_the_greater_sum_wins_and_equal_sums_share() {
    let ended = |cash| richest_with_a_partner_who_has(cash).after(["1 place 12I", "1 end"]);
    assert_eq!(ended(4900).at("/scores"), json!([9000, 7000, 4900, 7000]));
    assert_eq!(ended(4900).at("/ranking"), json!([[2, 4], [1, 3]]));
    assert_eq!(ended(5000).at("/ranking"), json!([[1, 2, 3, 4]]));
}

#[test]
fn partners_are_rivals_for_a_bonus_and_keep_their_tiles_hidden() {
    let table = arranged(4, "TT / . / WWWW").in_teams(2).hand(1, "1B").shares('T', &[3, 0, 2, 1]);
    assert_eq!(table.after(["1 place 1B"]).cash(), [8000, 6000, 7000, 6000]);
    let game = started(4, "teams: 2v2").unwrap();
    assert_eq!(game.told(Viewer::Seat(seat(1))).iter().filter(|line| line.contains("draws")).count(), 1);
}

#[test]
fn a_computer_declares_the_end_only_when_its_team_leads() {
    // With no cash it buys nothing first, and it is still the richest by its shares: 12 × $700 + $10,500.
    let table =
        |partners_cash| richest_with_a_partner_who_has(partners_cash).cash(1, 0).shares('L', &[12]).cash(2, 15_000);
    table(9000).after(["1 place 12I"]).assert_chooses("end");
    table(0).next_draws("12E 12G 10E 10G 8E 8G 6E 6G").after(["1 place 12I"]).assert_chooses("done");
}

/// The bonuses when Tower, of 2 tiles, is taken over and the bank draws this tile.
fn bonuses_against(tile: &str, holdings: [u8; 2]) -> Vec<i64> {
    let table = arranged(2, "TT / . / WWWW").against_the_bank().hand(1, "1B").shares('T', &holdings).next_draws(tile);
    table.after(["1 place 1B"]).cash().iter().map(|cash| cash - 6000).collect()
}

#[test]
fn the_bank_holds_the_number_of_its_tile_and_keeps_any_bonus_that_it_earns() {
    assert_eq!(bonuses_against("9F", [5, 3]), [1000, 0]);
    assert_eq!(bonuses_against("4F", [5, 3]), [2000, 0]);
    assert_eq!(bonuses_against("2F", [5, 3]), [2000, 1000]);
    assert_eq!(bonuses_against("5F", [5, 3]), [1500, 0]);
    assert_eq!(bonuses_against("3F", [5, 3]), [2000, 500]);
    assert_eq!(bonuses_against("1F", [5, 0]), [2000, 0]);
}

#[test]
fn the_banks_tile_goes_under_the_bag_and_its_holding_is_forgotten() {
    let table = arranged(2, "TT / . / WWWW").against_the_bank().hand(1, "1B").shares('T', &[1, 0]).next_draws("9F 7H");
    let game = table.after(["1 place 1B"]);
    assert!(game.told(Viewer::Public).contains(&"The bank draws 9F, so it counts as holding 9 Tower.".to_owned()));
    let position = game.position();
    assert_eq!((position.bag, position.rival_bank), (table.next_draws("7H 9F").bag, Some(ByChain::default())));
}

#[test]
fn with_an_empty_bag_the_bank_holds_nothing() {
    let table = arranged(2, "TT / . / WWWW").against_the_bank().hand(1, "1B").shares('T', &[5, 0]);
    assert_eq!(table.after(["1 place 1B"]).cash(), [9000, 6000]);
}

#[test]
fn at_the_end_the_bank_draws_for_each_chain() {
    let table = arranged(2, TWO_SAFE).against_the_bank().hand(1, "12I").shares('L', &[5, 0]).shares('T', &[0, 5]);
    // Each holding is worth $3,500. Seat 1 is second to the bank's 9 Luxor, and seat 2 first to its 2 Tower.
    let game = table.next_draws("9F 2F").after(["1 place 12I", "1 end"]);
    assert_eq!(game.at("/scores"), json!([6000 + 3500 + 3500, 6000 + 3500 + 7000]));
}

#[test]
fn the_starting_tile_nearest_1a_begins_and_play_goes_on_round_the_table() {
    let game = started(3, "first: tile\nbag: 5A 2I 3A").unwrap();
    assert_eq!(game.at("/turn"), 2);
    assert!(game.told(Viewer::Public)[1].starts_with("Green drew the tile nearest 1A"));
    let game = game.after(["2 place 1G", "3 place 2E"]);
    assert_eq!(numbers(game.game.waiting()), [1]);
    assert_eq!(started(3, "bag: 5A 2I 3A").unwrap().at("/turn"), 1);
}
