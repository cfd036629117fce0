//! `/stats`: results, the rating's chart, and who may see whose pace.

use super::club::{Club, TITLE, assert_says};
use crate::discord::message::Message;
use crate::table::AdminAction;

impl Club {
    pub async fn stats(&mut self, reader: &str, of: &str) -> Message {
        let user = self.id(of);
        let caller = self.caller(reader);
        let reply = self.handler.statistics(&caller, user, None).await;
        self.receive(reader, reply).await
    }
}

#[tokio::test]
async fn it_counts_this_servers_rated_games_by_seat_and_against_the_reader() {
    let mut club = Club::new().await;
    club.lose_to("Bo").await;
    club.lose_to("Bo").await;
    club.lose_to("Cy").await;
    club.start(TITLE, &["Ana", "Bo"], "").await;
    club.admin(AdminAction::End).await;
    club.tap("Admin", "Confirm").await;
    club.place.server = 5;
    club.lose_to("Bo").await;
    club.place.server = 1;

    let stats = club.stats("Bo", "Ana").await;
    assert_says(&stats, "3 games · 0 wins (0%) · average place 2.0");
    assert_says(&stats, "Not counted: 1 unrated game.");
    assert_says(&stats, "Seat 1 · 3 games");
    assert_says(&stats, "**You against them** · 2 games · ahead in 2, behind in 0, level in 0");
    let rating =
        |stats: &Message| stats.content.split("rating **").nth(1).unwrap().split('*').next().unwrap().to_owned();
    let ends = format!("It ends with Ana {} and Bo {}.", rating(&stats), rating(&club.stats("Bo", "Bo").await));
    assert!(stats.picture.as_ref().unwrap().alt.ends_with(&ends), "{:?}", stats.picture.unwrap().alt);
    assert!(club.leaderboard(None).await.contains(&format!("Ana · **{}**", rating(&stats))));
    assert_says(&club.stats("Di", "Di").await, "No rated game yet.");
}

#[tokio::test]
async fn pace_is_for_its_owner_and_admins_until_it_is_shared_and_goes_when_forgotten() {
    let mut club = Club::playing_with("remind:3h limit:4h").await;
    club.live_through("2h").await;
    club.play_all("Ana pass").await;
    club.live_through("4h").await;
    assert_says(&club.stats("Ana", "Ana").await, "in about 1h 55m (1 answer) · 0 reminders · 0 time-outs");
    assert_says(&club.stats("Admin", "Bo").await, "no answer yet · 1 reminder · 1 time-out");
    assert!(!club.stats("Ana", "Bo").await.content.contains("reminder"));

    club.stats("Bo", "Bo").await;
    club.tap("Bo", "Show my pace").await;
    assert_says(&club.stats("Ana", "Bo").await, "1 reminder");
    club.tap("Bo", "Hide my pace").await;
    assert_says(&club.stats("Ana", "Bo").await, "Their pace is private.");

    let bo = club.id("Bo");
    club.handler.master.forget(bo).await.unwrap();
    assert_eq!(club.sql(&format!("SELECT count(*) FROM pace WHERE user = {}", bo.0)).await, 0);
}
