//! `/tables`: what it lists, to whom, and sitting down from it.

use super::club::{Club, TITLE, assert_says, id_of, labels};
use crate::discord::access::ChannelAccess;
use crate::discord::control::{Show, TablesPage};
use crate::discord::handler::{Input, Wanted};
use crate::discord::message::Message;
use crate::table::{AdminAction, Request, Status};

/// The role of everyone has the server's id.
const EVERYONE: u64 = 400;
const STAFF: u64 = 500;

impl Club {
    pub async fn tables(&mut self, name: &str, show: Show) -> Message {
        let caller = self.caller(name);
        let reply = self.handler.tables(&caller, &TablesPage { show, ..TablesPage::default() }).await;
        self.receive(name, reply).await
    }

    /// The names of the games on the first page.
    async fn listed_for(&mut self, name: &str, show: Show) -> Vec<String> {
        let list = self.tables(name, show).await.embed.unwrap_or_default();
        list.split('[').skip(1).map(|link| link.split(']').next().unwrap().to_owned()).collect()
    }

    async fn open_in(&mut self, channel: u64, options: &str) {
        self.place.channel = channel;
        self.open("Ana", TITLE, options).await;
    }
}

#[tokio::test]
async fn it_tells_whom_each_game_waits_for_and_sorts_by_the_longest_wait() {
    let mut club = Club::new().await;
    for (channel, name) in [(2, "Early"), (3, "Late"), (4, "Paused")] {
        club.place.channel = channel;
        club.start(TITLE, &["Ana", "Bo"], &format!("name:{name}")).await;
        club.pass_time("1h");
    }
    club.admin(AdminAction::Pause).await;
    club.place.channel = 2;
    club.play_all("Ana pass").await;
    club.away("Bo", Some("2 days")).await;
    club.open_in(5, "name:Open").await;

    assert_eq!(club.listed_for("Di", Show::All).await, ["Open", "Early", "Late", "Paused"]);
    assert_eq!(club.listed_for("Di", Show::LongestWait).await, ["Late", "Early", "Paused"]);
    assert_eq!(club.listed_for("Di", Show::Open).await, ["Open"]);
    let list = club.tables("Di", Show::Running).await.embed.unwrap();
    let now = club.handler.master.now().as_second();
    let early =
        format!("Turn 1 · Investment\nWaits for Bo since <t:{now}:R>\nBo is away until <t:{}:f>", now + 2 * 86_400);
    assert!(list.contains(&early), "{list}");
}

#[tokio::test]
async fn it_shows_no_game_that_the_caller_cannot_see_even_to_an_admin() {
    let mut club = Club::new().await;
    club.place.server = EVERYONE;
    club.fake.world().access.extend([
        (10, ChannelAccess::Overwritten(vec![(EVERYONE, false), (STAFF, true)])),
        (11, ChannelAccess::Thread { parent: 10, is_private: false }),
        (12, ChannelAccess::Thread { parent: 10, is_private: true }),
        (21, ChannelAccess::Thread { parent: 2, is_private: false }),
        (22, ChannelAccess::Thread { parent: 2, is_private: true }),
        (23, ChannelAccess::Thread { parent: 2, is_private: true }),
    ]);
    club.roles.extend([("Ana".to_owned(), vec![STAFF]), ("Bo".to_owned(), vec![STAFF])]);
    let games = [
        (10, "Staff"),
        (11, "Under"),
        (12, "Inner listed:on"),
        (21, "Public"),
        (22, "Private"),
        (23, "Listed listed:on"),
    ];
    for (channel, options) in games.into_iter().chain([(30, "Deleted")]) {
        club.open_in(channel, &format!("name:{options}")).await;
    }
    club.fake.world().deleted_channels.push(30);
    club.place.channel = 2;
    assert_eq!(club.listed_for("Admin", Show::All).await, ["Public", "Listed"]);
    assert_says(&club.tables("Admin", Show::All).await, "2 games");
    assert_eq!(club.listed_for("Bo", Show::All).await, ["Staff", "Under", "Inner", "Public", "Listed"]);
    assert_eq!(club.listed_for("Ana", Show::All).await.len(), 7);
    let admin = club.caller("Admin");
    let to_relocate = club.handler.suggest(&admin, &Wanted::Game, "").await.unwrap();
    assert_eq!(to_relocate.iter().map(|game| game.value.as_str()).collect::<Vec<_>>(), ["4", "5", "6", "7"]);

    let join_staff = id_of(&club.tables("Bo", Show::All).await, "Join 1").unwrap();
    assert_says(&club.press("Admin", &join_staff, Input::None, None).await, "no longer among the tables");
    club.tables("Cy", Show::All).await;
    assert_says(&club.tap("Cy", "Join 2").await, "You have a seat in [Listed]");
    let cy = club.id("Cy");
    assert_eq!(club.fake.world().thread_members, [(23, cy)]);

    club.handler.access.set_channel(EVERYONE, 2, ChannelAccess::Overwritten(vec![(cy.0, false)]));
    assert!(club.listed_for("Cy", Show::All).await.is_empty());
}

#[tokio::test]
async fn it_comes_in_pages_and_seats_people_in_lobbies_and_open_seats() {
    let mut club = Club::playing().await;
    club.ask("Bo", Request::GiveUpSeat).await;
    for channel in 3..11 {
        club.open_in(channel, "seats:2").await;
    }
    club.place.channel = 99;
    assert!(labels(&club.tables("Ana", Show::All).await).iter().all(|label| !label.starts_with("Join")));
    assert_says(&club.tables("Di", Show::All).await, "9 games · page 1 of 2");
    club.tap("Di", "Next page").await;
    club.tap("Di", "Take a seat in 9").await;
    club.tables("Di", Show::All).await;
    club.tap("Di", "Join 1").await;
    for channel in [2, 3] {
        club.place.channel = channel;
        let table = club.table().await;
        assert!(table.status == Status::Running && table.seat_of(club.id("Di")).is_some());
    }
}
