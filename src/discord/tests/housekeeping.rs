//! The operator's limits, idle lobbies, pruning and backups.

use super::club::{Club, TITLE, assert_says, unhurried};
use crate::discord::control::{Look, Style};
use crate::master::{Backups, Limits};
use crate::store::OpenGameLimits;
use crate::table::{AdminAction, Request, Status};

#[tokio::test]
async fn a_server_and_a_host_have_only_so_many_open_games() {
    let mut club = Club::new().await;
    club.restart_with(Limits { open_games: OpenGameLimits { in_a_server: 3, for_a_host: 2 }, ..unhurried() }).await;
    for (host, answer) in [
        ("Ana", "is open"),
        ("Ana", "is open"),
        ("Ana", "You host 2 open games"),
        ("Bo", "is open"),
        ("Cy", "This server has 3"),
    ] {
        club.place.channel += 1;
        assert_says(&club.open(host, TITLE, "").await, answer);
    }
    club.place.channel = 3;
    club.ask("Ana", Request::Cancel).await;
    assert_says(&club.open("Ana", TITLE, "").await, "is open");

    club.restart_with(Limits { open_games: OpenGameLimits { in_a_server: 9, for_a_host: 2 }, ..unhurried() }).await;
    club.click("Bo", "Join").await;
    club.click("Ana", "Start").await;
    club.ask("Ana", Request::GiveUpSeat).await;
    club.place.channel = 20;
    assert_says(&club.open("Ana", TITLE, "").await, "is open");
}

#[tokio::test]
async fn presses_past_the_limit_do_nothing_and_hold_up_nobody_else() {
    let mut club = Club::playing().await;
    club.restart_with(Limits { presses_per_second: 2, ..unhurried() }).await;
    club.look("Ana", Look::Me).await;
    club.look("Ana", Look::Me).await;
    assert_says(&club.type_move("Ana", "pass").await, "more presses in a second");
    assert_says(&club.look("Bo", Look::Status).await, "0 moves made");
    club.pass_time("1s");
    club.play_all("Ana pass").await;
}

#[tokio::test]
async fn a_lobby_closes_after_a_week_without_a_change_and_is_deleted_a_month_later() {
    let mut club = Club::new().await;
    club.open("Ana", TITLE, "").await;
    club.pass_time("100h");
    club.click("Bo", "Join").await;
    club.pass_time("167h");
    club.handler.master.tidy().await.unwrap();
    assert_eq!(club.table().await.status, Status::Lobby);
    club.pass_time("2h");
    club.handler.master.tidy().await.unwrap();
    club.deliver().await;
    assert_says(&club.last(), "Nobody started this game");
    assert!(club.last().rows.is_empty());
    club.pass_time("721h");
    club.handler.master.tidy().await.unwrap();
    assert_eq!(club.sql("SELECT count(*) FROM seats").await, 0);
}

#[tokio::test]
async fn a_finished_game_loses_its_positions_after_30_days_and_nothing_else() {
    let mut club = Club::dealing().await;
    club.place.channel += 1;
    club.lose_to("Bo").await;
    let looks = [Look::Log(None), Look::Export, Look::Status, Look::Board(Style::Text(0))];
    let mut before = Vec::new();
    for look in looks.clone() {
        before.push(club.look("Ana", look).await);
    }
    for (wait, positions) in [("719h", 4), ("2h", 1)] {
        club.pass_time(wait);
        club.handler.master.tidy().await.unwrap();
        assert_eq!(club.sql("SELECT count(*) FROM positions WHERE game = 2").await, positions);
    }
    assert_eq!(club.sql("SELECT count(*) FROM positions WHERE game = 1").await, 16, "a running game is left alone");
    for (look, before) in looks.into_iter().zip(before) {
        assert_eq!(club.look("Ana", look).await, before);
    }
    assert_says(&club.admin(AdminAction::Undo(None)).await, "no longer stored");
    assert!(club.leaderboard(None).await.contains("Bo"));
}

#[tokio::test]
async fn daily_backups_are_kept_for_so_many_days_and_one_restores() {
    let mut club = Club::playing().await;
    let backups = Backups { folder: club.folder().join("backups"), kept: 2 };
    std::fs::create_dir(&backups.folder).unwrap();
    std::fs::write(backups.folder.join("boardroom-mine.sqlite"), "").unwrap();
    std::fs::write(backups.folder.join("boardroom-2030-01-01.sqlite.partial"), "").unwrap();
    for one in ["Ana pass", "Bo pass", "Cy auction KME 5"] {
        club.handler.master.back_up_today(&backups).await.unwrap();
        club.play_all(one).await;
        club.handler.master.back_up_today(&backups).await.unwrap();
        club.pass_time("24h");
    }
    let mut files: Vec<_> = backups.folder.read_dir().unwrap().map(|file| file.unwrap().file_name()).collect();
    files.sort();
    assert_eq!(files, ["boardroom-2030-01-08.sqlite", "boardroom-2030-01-09.sqlite", "boardroom-mine.sqlite"]);

    let folder = tempfile::tempdir().unwrap();
    std::fs::copy(backups.folder.join(&files[1]), folder.path().join("boardroom.sqlite")).unwrap();
    let mut restored = Club::with_folder(folder).await;
    assert_eq!(restored.moves().await, 2);
    restored.play_all("Cy auction BSE 2").await;
}
