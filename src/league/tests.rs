//! The draw, the points and the standings, without games.

use std::collections::HashSet;

use super::seating::table_sizes;
use super::*;
use crate::game::Score;
use crate::table::{GameId, Person, UserId};
use crate::titles::TITLES;

fn person(number: usize) -> Person {
    Person::new(UserId(number as u64 + 1), &format!("M{number}"))
}

fn started(members: usize, seats: usize, rounds: usize, seed: u64) -> League {
    let terms = Terms { name: "Spring".into(), seats, rounds, options: String::new() };
    let mut league = League::new(Place { server: 1, channel: 2 }, &TITLES[0], terms, seed.into());
    for number in 0..members {
        league.sign_up(&person(number)).unwrap();
    }
    league.start().unwrap();
    league
}

/// Ends a table's game with these scores, in seat order.
fn finish(league: &mut League, table: usize, scores: &[Score]) {
    let seat = |(member, &score): (&MemberId, &Score)| SeatReport {
        holder: Some(person(member.0)),
        score,
        ahead: scores.iter().filter(|&&other| other > score).count(),
    };
    let seats = league.tables()[table].members.iter().zip(scores).map(seat).collect();
    league.follow(vec![GameReport {
        table,
        game: GameId(1),
        channel: 3,
        progress: GameProgress::Over { head: 1, seats },
    }]);
}

fn played_out(members: usize, seats: usize, rounds: usize, seed: u64) -> League {
    let mut league = started(members, seats, rounds, seed);
    while let Some(table) = league.tables().iter().position(|table| !table.is_finished()) {
        let size = league.tables()[table].members.len();
        finish(&mut league, table, &[6, 5, 4, 3, 2, 1][..size]);
    }
    league
}

/// Each row's rank, points and share.
fn figures(league: &League) -> Vec<String> {
    league.standings().iter().map(|row| format!("{} {} {}", row.rank, row.points, row.share)).collect()
}

#[test]
fn numbers_that_do_not_divide_make_smaller_tables_and_nobody_sits_alone() {
    assert_eq!(table_sizes(30, 4), [4, 4, 4, 4, 4, 4, 3, 3]);
    assert_eq!(table_sizes(5, 4), [3, 2]);
    assert_eq!(table_sizes(2, 6), [2]);
    assert_eq!(table_sizes(7, 2), [3, 2, 2]);
}

#[test]
fn thirty_members_meet_nobody_twice_and_have_no_seat_or_small_table_twice_in_three_rounds() {
    for seed in 0..3 {
        let league = played_out(30, 4, 3, seed);
        assert_eq!((league.tables().len(), league.status()), (24, LeagueStatus::Over));
        let [mut pairs, mut seats, mut rounds] = [(); 3].map(|()| HashSet::new());
        let mut at_small_tables = HashSet::new();
        for table in league.tables() {
            for (seat, member) in table.members.iter().enumerate() {
                assert!(rounds.insert((member.0, table.round)) && seats.insert((member.0, seat)), "seed {seed}");
                assert!(table.members.len() == 4 || at_small_tables.insert(member.0), "seed {seed}");
                assert!(table.members.iter().all(|other| other == member || pairs.insert((member.0, other.0))));
            }
        }
        assert_eq!(rounds.len(), 90);
    }
}

#[test]
fn four_members_have_each_seat_once_in_four_rounds() {
    let league = played_out(4, 4, 4, 1);
    let seats = league.tables().iter().flat_map(|table| table.members.iter().map(|member| member.0).enumerate());
    assert_eq!(seats.collect::<HashSet<_>>().len(), 16);
}

#[test]
fn points_follow_places_and_equals_share_them() {
    let mut league = started(4, 4, 1, 1);
    finish(&mut league, 0, &[200, 150, 150, -20]);
    assert_eq!(figures(&league), ["1 12 100.00", "2 6 75.00", "2 6 75.00", "4 0 0.00"]);

    let mut league = started(6, 6, 1, 1);
    finish(&mut league, 0, &[0, -1, -2, -3, -4, -5]);
    assert_eq!(figures(&league)[..3], ["1 12 100.00", "2 9.6 0.00", "3 7.2 0.00"]);
}

#[test]
fn a_tie_is_broken_by_the_share_of_the_winners_score_and_may_remain() {
    let mut league = started(6, 3, 1, 1);
    finish(&mut league, 0, &[100, 90, 10]);
    finish(&mut league, 1, &[300, 200, 100]);
    let expected = ["1 12 100.00", "1 12 100.00", "3 6 90.00", "4 6 66.66", "5 0 33.33", "6 0 10.00"];
    assert_eq!(figures(&league), expected);
    assert!(wording::news(&league, News::Champion).to_string().contains("are joint champions"));
}

#[test]
fn a_league_with_one_member_left_ends_after_its_round() {
    let mut league = started(2, 2, 5, 1);
    league.drop_out(person(0).id).unwrap();
    finish(&mut league, 0, &[2, 1]);
    assert_eq!((league.round(), league.status()), (1, LeagueStatus::Over));
}

#[test]
fn terms_that_cannot_be_are_refused_with_their_cause() {
    let refusal = |name: &str, seats, rounds| {
        let typed = TypedTerms { name: name.into(), seats, rounds, options: String::new() };
        Terms::read(&TITLES[0], &typed).unwrap_err().to_string()
    };
    assert!(refusal(" ", None, None).contains("needs a name"));
    assert!(refusal(&"x".repeat(33), None, None).contains("may have 32 characters"));
    assert!(refusal("A", Some(7), None).contains("2 to 6 players"));
    assert!(refusal("A", None, Some(0)).contains("1 to 20 rounds"));
}
