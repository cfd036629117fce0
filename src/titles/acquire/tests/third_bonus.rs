//! The option `bonuses: three`.

use serde_json::json;

use super::{Acquire, Position, TWO_SAFE, arranged};
use crate::game::{Record, Title};
use crate::titles::TITLES;

impl Position {
    fn with_third_bonus(self) -> Self {
        Self { has_third_bonus: true, ..self }
    }
}

/// Seat 1's tile 1B has American, of 2 tiles, taken over. Its bonuses are $3,000, $2,200 and $1,500.
fn before_the_merger(holdings: &[u8]) -> Position {
    let seats = u8::try_from(holdings.len()).unwrap();
    arranged(seats, "AA / . / WWWW").with_third_bonus().hand(1, "1B").shares('A', holdings)
}

fn bonuses_of(table: &Position) -> Vec<i64> {
    table.after(["1 place 1B"]).cash().iter().map(|cash| cash - 6000).collect()
}

fn bonuses(holdings: &[u8]) -> Vec<i64> {
    bonuses_of(&before_the_merger(holdings))
}

#[test]
fn the_three_largest_holders_are_paid() {
    assert_eq!(bonuses(&[2, 5, 1, 3]), [1500, 3000, 0, 2200]);
}

#[test]
fn a_sole_holder_gets_the_first_and_the_third_and_two_holders_leave_the_third_unpaid() {
    assert_eq!(bonuses(&[4, 0, 0]), [4500, 0, 0]);
    assert_eq!(bonuses(&[4, 1, 0]), [3000, 2200, 0]);
}

#[test]
fn holders_who_tie_divide_the_bonuses_of_the_places_that_they_take_up() {
    assert_eq!(bonuses(&[3, 3, 1, 0]), [2600, 2600, 1500, 0]);
    assert_eq!(bonuses(&[3, 3, 0, 0]), [2600, 2600, 0, 0]);
    assert_eq!(bonuses(&[3, 3, 3, 1]), [2300, 2300, 2300, 0]);
    assert_eq!(bonuses(&[3, 3, 3, 3]), [1700, 1700, 1700, 1700]);
    assert_eq!(bonuses(&[5, 2, 2, 1]), [3000, 1900, 1900, 0]);
    assert_eq!(bonuses(&[5, 4, 2, 2]), [3000, 2200, 800, 800]);
}

#[test]
fn a_rival_bank_takes_one_of_the_three_places() {
    let table = before_the_merger(&[5, 3]).against_the_bank().next_draws("9F");
    assert_eq!(bonuses_of(&table), [2200, 1500]);
}

#[test]
fn the_final_scores_have_all_three() {
    // Luxor has 11 tiles: $700 a share, and bonuses of $7,000, $5,000 and $3,500.
    let table = arranged(4, TWO_SAFE).with_third_bonus().hand(1, "12I").shares('L', &[4, 3, 2, 1]);
    let scores = [6000 + 2800 + 7000, 6000 + 2100 + 5000, 6000 + 1400 + 3500, 6000 + 700];
    assert_eq!(table.after(["1 place 12I", "1 end"]).at("/scores"), json!(scores));
}

#[test]
fn a_computer_buys_the_share_that_makes_it_third() {
    // It can pay for one share. Seats 2 and 3 are out of reach in both chains, and seat 4 only in Luxor.
    let table = arranged(4, "LLLLLL / . / TTTTTT").with_third_bonus().hand(1, "12I").cash(1, 600);
    let table = table.shares('L', &[0, 9, 8, 7]).shares('T', &[0, 13, 11, 0]);
    table.after(["1 place 12I"]).assert_chooses("buy Tower 1");
}

#[test]
fn components_without_a_middle_bonus_for_some_price_refuse_the_option() {
    let record = Record::read(b"game: acquire\nplayers: A, B, C\nbonuses: three\nseed: 1", TITLES).unwrap();
    assert!(record.start(Acquire::COMPONENTS).is_ok());
    let edited = Acquire::COMPONENTS.replace("{ min_size = 2, price = 200 }", "{ min_size = 2, price = 250 }");
    let cause = record.start(&edited).err().unwrap().cause.to_string();
    assert!(cause.contains("no middle bonus for a share price of $250"), "{cause}");
}
