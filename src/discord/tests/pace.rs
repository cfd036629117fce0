//! The global limit on requests, on a clock that the test drives.

use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::time::{Instant, sleep};

use super::club::Club;
use super::fake::Fake;
use crate::discord::delivery::{Delivery, Next};
use crate::discord::message::Message;
use crate::discord::pace::{Paced, Urgency};
use crate::table::{AdminAction, GameId, Request};

type Sent = Arc<Mutex<Vec<(i64, Instant)>>>;

/// Each request is for a game of its own, and takes this long.
fn send(paced: &Paced, sent: &Sent, game: i64, urgency: Urgency, takes: Duration) {
    let paced = paced.clone();
    let sent = Arc::clone(sent);
    tokio::spawn(async move {
        let request = async {
            sent.lock().push((game, Instant::now()));
            sleep(takes).await;
        };
        paced.request(urgency, Some(GameId(game)), |_| request).await;
    });
}

#[tokio::test(start_paused = true)]
async fn no_second_has_more_requests_than_the_limit_even_when_some_hang() {
    let paced = Paced::new(Arc::new(Fake::default()), 45);
    let sent = Sent::default();
    for game in 0..2000 {
        send(&paced, &sent, game, Urgency::Update, Duration::from_millis(if game % 10 == 0 { 30_000 } else { 20 }));
    }
    sleep(Duration::from_secs(55)).await;
    let sent = sent.lock();
    assert_eq!(sent.len(), 2000);
    assert!(sent.windows(46).all(|run| run[45].1 - run[0].1 >= Duration::from_secs(1)));
}

#[tokio::test(start_paused = true)]
async fn pings_go_before_edits_but_do_not_starve_them() {
    let paced = Paced::new(Arc::new(Fake::default()), 1);
    let sent = Sent::default();
    let earlier = [(0, Urgency::Update), (1, Urgency::Tidying), (2, Urgency::Update), (3, Urgency::Update)];
    for (game, urgency) in earlier.into_iter().chain((10..20).map(|game| (game, Urgency::Ping))) {
        send(&paced, &sent, game, urgency, Duration::ZERO);
    }
    sleep(Duration::from_millis(1)).await;
    paced.hurry(GameId(3));
    sleep(Duration::from_secs(20)).await;
    let order: Vec<i64> = sent.lock().iter().map(|&(game, _)| game).collect();
    assert_eq!(order, [0, 3, 10, 11, 12, 13, 14, 15, 16, 17, 1, 18, 19, 2]);
}

#[tokio::test]
async fn the_old_prompts_of_a_game_that_has_ended_are_not_left_behind_other_games_edits() {
    let mut club = Club::playing().await;
    let game = club.table().await.id;
    let end = Request::Admin { action: AdminAction::End, confirmed: Some(club.table().await.journal.revision()) };
    let admin = club.caller("Admin");
    club.handler.ask(&admin, end).await.unwrap();
    while club.delivery.post_next(game).await.unwrap() == Next::Continue {}
    assert!(club.channel().iter().any(Message::offers_a_move));

    let paced = Paced::new(club.fake.clone(), 1);
    let others = Sent::default();
    for other in 100..110 {
        send(&paced, &others, other, Urgency::Tidying, Duration::ZERO);
    }
    let delivery = Delivery::new(Arc::clone(&club.handler.master), paced);
    while club.channel().iter().any(Message::offers_a_move) {
        assert_eq!(delivery.make_later_edit(game).await.unwrap(), Next::Continue);
    }
    assert!(others.lock().len() < 10);
}
