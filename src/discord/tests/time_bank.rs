//! The time bank: what it charges and earns, when it rests, and what happens when it runs out.

use jiff::SignedDuration;

use super::club::{Club, assert_says};
use crate::discord::control::Look;
use crate::game::Seat;
use crate::profile::Alerts;
use crate::table::{AdminAction, Request};

impl Club {
    /// The whole hours in this seat's bank, as of the last change.
    async fn hours_left(&self, seat: usize) -> i64 {
        self.table().await.banks.left(Seat::from_index(seat - 1)).unwrap().as_hours()
    }

    async fn hours_to_deadline(&self, seat: usize) -> SignedDuration {
        let table = self.table().await;
        let deadline = table.banks.runs_out_at(Seat::from_index(seat - 1), &table.roster).unwrap();
        deadline.duration_since(self.handler.master.now())
    }
}

fn hours(count: i64) -> SignedDuration {
    SignedDuration::from_hours(count)
}

#[tokio::test]
async fn a_decision_costs_its_time_and_earns_the_increment_once() {
    let mut club = Club::playing_with("bank:5d+6h remind:off").await;
    assert_says(&club.last(), "time is up");
    club.live_through("8h").await;
    club.play_all("Ana pass").await;
    assert_eq!([club.hours_left(1).await, club.hours_left(2).await], [118, 120]);
    assert_says(&club.look("Cy", Look::Status).await, "Time bank of Ana: 4d 22h");

    club.ask("Ana", Request::Undo).await;
    club.play_all("Ana pass").await;
    assert_eq!(club.hours_left(1).await, 118);
}

#[tokio::test]
async fn it_rests_in_pauses_absences_and_outages() {
    let mut club = Club::playing_with("bank:10h remind:off").await;
    club.live_through("1h").await;
    club.admin(AdminAction::Pause).await;
    club.live_through("20h").await;
    club.admin(AdminAction::Resume).await;
    assert_eq!(club.hours_to_deadline(1).await, hours(9));

    club.away("Ana", Some("30h")).await;
    club.live_through("32h").await;
    assert_eq!(club.hours_to_deadline(1).await, hours(7));

    club.pass_time("50h");
    club.restart().await;
    assert_eq!(club.hours_to_deadline(1).await, hours(7));
    assert_eq!(club.moves().await, 0);
}

#[tokio::test]
async fn it_rests_in_quiet_hours_but_not_in_those_that_are_set_afterwards() {
    let quiet = |hours: &str| Alerts { quiet: Some(hours.into()), zone: Some("UTC".into()), ..Alerts::default() };
    // It is noon. Two hours pass before 12-20 is set, and six are then quiet.
    let mut club = Club::playing_with("bank:10h remind:off").await;
    club.live_through("2h").await;
    club.notify("Ana", quiet("12-20")).await;
    assert_eq!(club.hours_to_deadline(1).await, hours(6 + 8));
    club.live_through("7h").await;
    club.play_all("Ana pass").await;
    assert_eq!(club.hours_left(1).await, 7);
}

#[tokio::test]
async fn it_runs_out_into_the_time_out_and_then_allows_the_increment() {
    let club = Club::playing_with("bank:2h+1h remind:off").await;
    club.live_through("119m").await;
    assert_eq!(club.moves().await, 0);
    club.live_through("1m").await;
    assert_eq!((club.moves().await, club.hours_left(1).await), (1, 1));

    let club = Club::playing_with("bank:2h timeout:computer").await;
    club.live_through("2h").await;
    assert!(club.text().contains("Time ran out for Ana."), "{}", club.text());
}

#[tokio::test]
async fn a_bank_in_a_running_game_takes_consent_and_can_be_taken_away() {
    let mut club = Club::playing().await;
    assert_says(&club.ask("Ana", Request::Set("bank:1d+1h".into())).await, "takes the consent");
    club.click("Bo", "Agree").await;
    club.click("Cy", "Agree").await;
    assert_eq!(club.hours_to_deadline(1).await, hours(24));
    club.ask("Ana", Request::Set("bank:off".into())).await;
    assert!(club.table().await.banks.is_empty());
}

#[tokio::test]
async fn a_titles_own_option_of_that_name_stands_beside_it() {
    let mut club = Club::new().await;
    club.start("acquire", &["Ana", "Bo"], "bank:rival bank:5d+6h").await;
    assert_eq!(club.table().await.settings.options.get("bank"), Some("rival"));
    assert_eq!(club.hours_left(1).await, 120);
    club.ask("Ana", Request::Set("bank:off".into())).await;
    assert_eq!(club.table().await.settings.options.get("bank"), Some("rival"));
}
