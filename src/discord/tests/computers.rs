//! Computers as guests at a table: how they come to it, when they move, and hints.

use super::club::{Club, DECK, TITLE, assert_says, labels};
use crate::computer::Level;
use crate::discord::control::Look;
use crate::table::play::Run;
use crate::table::{AdminAction, Computer, Request, Status, consent, panels};
use crate::titles::TITLES;

/// Ana and two easy computers, in that order.
pub async fn alone(title: &str, options: &str) -> Club {
    let mut club = Club::new().await;
    club.open("Ana", title, &format!("seating:joined {options}")).await;
    club.click("Ana", "Add a computer: easy").await;
    club.ask("Ana", Request::AddLevel(Level::Easy)).await;
    club.click("Ana", "Start").await;
    club
}

#[tokio::test]
async fn a_run_of_computer_moves_is_one_message_and_survives_a_restart() {
    let mut club = alone(TITLE, DECK).await;
    club.pinged();
    club.play_all("Ana pass").await;
    assert_says(&club.last(), "Birch (easy) is thinking…");
    let posts = club.channel().len();
    club.pass_time("1m");
    club.restart().await;
    club.let_computers_move().await;
    assert_eq!((club.channel().len(), club.pinged()), (posts + 1, vec!["Ana".to_owned()]));
    assert_says(&club.last(), "#2 Birch (easy) ");
    assert_says(&club.last(), "#3 Cedar (easy) ");
    assert_says(&club.look("Ana", Look::Status).await, "not rated: a computer held a seat");
}

#[tokio::test]
async fn one_person_gets_through_every_title_with_two_computers() {
    for listing in TITLES {
        let has_rounds = listing.about.options.iter().any(|spec| spec.key == "rounds");
        let mut club = alone(listing.about.id, if has_rounds { "seed:1 rounds:2" } else { "seed:1" }).await;
        club.let_computers_move().await;
        while let Some(seat) = club.table().await.waiting().first().filter(|_| club.channel().len() < 25) {
            let table = club.table().await;
            assert_eq!(table.waiting() - table.roster.computers(), table.waiting(), "no computer is left waiting");
            club.play_all(&format!("Ana {}", table.started().unwrap().harmless(seat))).await;
            club.let_computers_move().await;
        }
        assert!(club.moves().await > 5 && club.pinged().iter().all(|name| name == "Ana"));
    }
}

#[tokio::test]
async fn computers_agree_to_an_undo_and_leave_an_undone_position_alone_for_a_minute() {
    let mut club = alone(TITLE, DECK).await;
    club.play_all("Ana pass").await;
    club.let_computers_move().await;
    club.ask("Ana", Request::Undo).await;
    assert_eq!(club.moves().await, 0);

    club.play_all("Ana pass").await;
    for goes_on_by_button in [false, true] {
        club.let_computers_move().await;
        club.admin(AdminAction::Undo(Some("1".into()))).await;
        club.tap("Admin", "Confirm").await;
        club.live_through("59s").await;
        club.let_computers_move().await;
        assert_eq!(club.moves().await, 1);
        assert_says(&club.last(), "the computers go on");
        if goes_on_by_button {
            club.click("Ana", "Go on now").await;
        } else {
            club.live_through("1s").await;
        }
        club.let_computers_move().await;
        assert!(club.moves().await > 1);
    }
}

#[tokio::test]
async fn a_game_keeps_at_least_one_person() {
    let mut club = alone(TITLE, "limit:1h timeout:computer").await;
    let hand_over = AdminAction::Computer { seat: "Ana".into(), level: Level::Easy };
    assert_says(&club.admin(hand_over).await, "needs at least one person");
    club.pinged();
    club.pass_time("1h");
    club.handler.master.run_clocks().await.unwrap();
    club.let_computers_move().await;
    assert!(club.text().contains("Time ran out, so this move was made for Ana."));
    assert_eq!(club.pinged(), ["Ana"], "she is not watching, however fast the turn comes back");
    club.ask("Ana", Request::GiveUpSeat).await;
    club.tap("Ana", "Confirm").await;
    assert_eq!(club.table().await.status, Status::Over);
}

#[tokio::test]
async fn a_time_out_seats_a_computer_until_its_player_comes_back_to_their_notes() {
    let mut club = Club::playing_with("limit:1h timeout:computer").await;
    club.ask("Ana", Request::Note("buy MHE".into())).await;
    club.live_through("1h").await;
    assert_eq!(club.table().await.roster.players()[0].computer, Some(Computer::Level(Level::Strong)));
    assert!(club.text().contains("Time ran out for Ana.") && club.text().contains("(strong) takes seat 1."));
    assert_says(&club.click("Di", "Take this seat").await, "for someone else");
    club.click("Ana", "Take this seat").await;
    let ana = club.table().await.roster.players()[0].clone();
    assert_eq!((ana.computer, ana.name.as_str(), ana.notes.as_str()), (None, "Ana", "buy MHE"));
    assert!(club.handler.master.store().games_thinking().await.unwrap().is_empty());
}

#[tokio::test]
async fn an_admin_the_host_or_a_vote_can_seat_a_computer() {
    let mut club = Club::playing().await;
    assert_says(&club.ask("Ana", Request::AddLevel(Level::Easy)).await, "no seat is open");
    club.admin(AdminAction::Computer { seat: "Bo".into(), level: Level::Easy }).await;
    club.tap("Admin", "Confirm").await;
    club.ask("Cy", Request::GiveUpSeat).await;
    club.ask("Ana", Request::AddLevel(Level::Strong)).await;
    assert_eq!(club.table().await.roster.names(), ["Ana", "Elm (easy)", "Birch (strong)"]);
    assert!(consent::questions(&club.table().await).is_empty());

    let mut club = Club::playing().await;
    club.live_through("96h").await;
    club.click("Bo", "Seat a computer").await;
    assert_eq!(club.table().await.roster.names()[0], "Ana");
    club.click("Cy", "Seat a computer").await;
    assert!(club.table().await.roster.names()[0].ends_with("(strong)"));
}

#[tokio::test]
async fn a_hint_is_private_plays_nothing_and_is_only_for_those_allowed() {
    let mut club = alone("acquire", "").await;
    club.let_computers_move().await;
    let before = club.moves().await;
    let channel = club.text();
    assert_says(&club.click("Ana", "Hint").await, "(3) **");
    assert_eq!((club.moves().await, club.text()), (before, channel));
    club.tap("Ana", "Confirm").await;
    assert!(club.text().lines().any(|line| line.starts_with('#') && line.contains("Ana")));

    let mut club = Club::playing().await;
    assert!(!labels(&club.last()).contains(&"Hint".to_owned()));
    assert_says(&club.look("Ana", Look::Hint).await, "Hints are for");
}

#[tokio::test]
async fn hints_stay_with_their_player_when_the_seats_change() {
    let mut club = Club::new().await;
    club.open("Ana", TITLE, "").await;
    for name in ["Bo", "Cy", "Di"] {
        club.click(name, "Join").await;
    }
    club.click("Ana", "Allow hints for Cy").await;
    club.click("Bo", "Leave").await;
    assert_says(&club.last(), "Hints: for Cy");
    club.click("Ana", "Start").await;
    let table = club.table().await;
    assert_eq!(table.roster.users(panels::hinted(&table)), [club.id("Cy")]);
}

#[tokio::test]
async fn a_run_survives_any_change_but_one_of_position() {
    for (changes_position, moves) in [(false, 3), (true, 0)] {
        let mut club = alone(TITLE, DECK).await;
        club.play_all("Ana pass").await;
        let master = club.handler.master.clone();
        let table = club.table().await;
        let game = table.id;
        let mut run = Run::on(table);
        for _ in 0..2 {
            let seat = run.next_decision().unwrap().seat;
            run.add(seat, Some("pass".into()), master.now()).unwrap();
        }
        club.ask("Ana", Request::Set("remind:40h".into())).await;
        club.ask("Ana", Request::Note("hm".into())).await;
        if changes_position {
            club.ask("Ana", Request::Undo).await;
        }
        master.change(game, |table, at| run.play(table, at.now)).await.unwrap();
        assert_eq!(club.moves().await, moves);
    }
}
