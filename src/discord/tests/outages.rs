//! Time without the gateway counts on no clock.

use super::club::Club;

#[tokio::test]
async fn nobody_is_timed_out_while_a_shard_is_down_and_the_time_is_given_back() {
    for restarts in [false, true] {
        let mut club = Club::playing_with("limit:1h").await;
        club.live_through("20m").await;
        club.handler.master.note_disconnected(0, club.handler.master.now());
        club.live_through("5h").await;
        assert_eq!(club.moves().await, 0);
        assert!(!club.handler.master.metrics().is_connected());
        if restarts {
            club.restart().await;
        }
        club.handler.master.note_connected(0);
        club.live_through("39m").await;
        assert_eq!(club.moves().await, 0);
        club.live_through("1m").await;
        assert_eq!(club.moves().await, 1);
    }
}

#[tokio::test]
async fn a_game_that_changes_during_an_outage_gets_all_of_it_back() {
    let mut club = Club::playing_with("limit:1h").await;
    club.handler.master.note_disconnected(1, club.handler.master.now());
    club.pass_time("50m");
    club.ask("Bo", crate::table::Request::Note("from another shard".into())).await;
    club.handler.master.note_connected(1);
    club.live_through("59m").await;
    assert_eq!(club.moves().await, 0);
}
