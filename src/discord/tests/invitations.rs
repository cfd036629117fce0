//! Lobbies that fill themselves: names, a number of seats, invitations and no-shows; and the list of my games.

use super::club::{Club, TITLE, assert_says, id_of};
use crate::discord::control::Look;
use crate::discord::handler::Input;
use crate::discord::message::Message;
use crate::table::{Person, Request, Status};

impl Club {
    async fn invite(&mut self, host: &str, guest: &str) -> Message {
        let person = Person::new(self.id(guest), guest);
        self.ask(host, Request::Invite(person)).await
    }

    async fn my_games(&mut self, name: &str) -> Message {
        let caller = self.caller(name);
        let reply = self.handler.games(&caller).await;
        self.receive(name, reply).await
    }
}

#[tokio::test]
async fn a_lobby_with_seats_starts_when_the_last_has_joined_and_its_rematch_does_not() {
    let mut club = Club::new().await;
    club.open("Ana", TITLE, "name:“Cup: *the* final” seats:3").await;
    assert_says(&club.last(), r"**Cup: \*the\* final** · Rolling Stock Stars");
    club.click("Bo", "Join").await;
    assert_eq!(club.table().await.status, Status::Lobby);
    club.click("Cy", "Join").await;
    assert_eq!(club.table().await.status, Status::Running);
    assert_eq!(club.pinged().len(), 1);
    assert_says(&club.look("Di", Look::Settings).await, r"Name: Cup: \*the\* final");

    club.ask("Ana", Request::ProposeEnd).await;
    club.click("Bo", "Agree").await;
    club.click("Cy", "Agree").await;
    club.click("Ana", "Rematch").await;
    assert_says(&club.last(), "The host starts the game");
    assert_eq!(club.table().await.name(), "Rolling Stock Stars");
}

#[tokio::test]
async fn seats_and_names_that_cannot_be_are_refused_with_their_cause() {
    let mut club = Club::new().await;
    assert_says(&club.open("Ana", TITLE, "seats:7").await, "from 2 to 6");
    assert_says(&club.open("Ana", "acquire", "teams:2v2 seats:3").await, "for 4 players");
    assert_says(&club.open("Ana", TITLE, "name:\"Cup seats:3").await, "never closed");
    assert_says(&club.open("Ana", TITLE, &format!("name:{}", "x".repeat(61))).await, "60 characters");
    club.open("Ana", TITLE, "").await;
    club.click("Bo", "Join").await;
    club.click("Cy", "Join").await;
    assert_says(&club.ask("Ana", Request::Set("seats:2".into())).await, "3 are taken");
}

#[tokio::test]
async fn an_invitation_holds_a_seat_pings_once_and_shows_in_my_games() {
    let mut club = Club::new().await;
    club.open("Ana", TITLE, "name:Friday seats:3").await;
    club.click("Bo", "Join").await;
    assert_says(&club.invite("Bo", "Cy").await, "Only the host");
    club.invite("Ana", "Cy").await;
    assert_says(&club.invite("Ana", "Cy").await, "invited already");
    club.restart().await;
    assert_says(&club.click("Di", "Join").await, "held for people");
    assert_says(&club.click("Di", "Take this seat").await, "for someone else");
    assert_eq!(club.pinged(), ["Cy"]);
    let list = club.my_games("Cy").await.embed.unwrap();
    assert!(list.starts_with("[Friday]") && list.ends_with("**You are invited**"), "{list}");

    club.click("Cy", "Take this seat").await;
    assert_eq!(club.table().await.status, Status::Running);
    assert!(club.text().contains("The invitation is accepted."));
    assert!(!club.my_games("Cy").await.embed.unwrap().contains("invited"));
}

#[tokio::test]
async fn an_invitation_ends_by_declining_removal_forgetting_or_the_start() {
    let mut club = Club::new().await;
    club.open("Ana", TITLE, "").await;
    club.click("Bo", "Join").await;
    for guest in ["Cy", "Di", "Ed", "Flo"] {
        club.invite("Ana", guest).await;
    }
    assert_says(&club.invite("Ana", "Gus").await, "held for people");
    club.click("Flo", "Decline").await;
    club.click("Ana", "Remove Cy").await;
    let forgotten = club.id("Ed");
    club.handler.master.forget(forgotten).await.unwrap();
    club.deliver().await;
    assert!(club.text().contains("**Invited:** Di\n"), "{}", club.text());
    club.click("Ana", "Start").await;
    assert!(club.channel().iter().all(|message| id_of(message, "Take this seat").is_none()));
    assert_eq!(club.sql("SELECT count(*) FROM guests").await, 0);
}

#[tokio::test]
async fn the_host_or_an_admin_removes_a_no_show_from_a_lobby() {
    let mut club = Club::new().await;
    club.open("Ana", TITLE, "").await;
    for name in ["Bo", "Cy", "Di"] {
        club.click(name, "Join").await;
    }
    let [ana, cy] = ["Ana", "Cy"].map(|name| Request::Remove(club.id(name)));
    assert_says(&club.ask("Bo", cy.clone()).await, "Only the host");
    club.ask("Ana", cy.clone()).await;
    assert_says(&club.ask("Ana", cy.clone()).await, "neither a seat nor an invitation");
    club.ask("Admin", ana).await;
    assert_says(&club.last(), "Bo (host) and Di");
    club.click("Bo", "Start").await;
    assert_says(&club.ask("Bo", cy).await, "/admin replace");
}

#[tokio::test]
async fn my_finished_games_come_in_pages_with_their_records_for_their_players_only() {
    let mut club = Club::new().await;
    for winner in ["Cy", "Bo", "Bo", "Bo", "Bo", "Bo"] {
        club.lose_to(winner).await;
    }
    club.place.channel = 9;
    club.my_games("Ana").await;
    assert_says(&club.tap("Ana", "Finished games").await, "page 1 of 2");
    let oldest = club.tap("Ana", "Next page").await;
    assert!(oldest.embed.as_ref().unwrap().ends_with("Cy wins. You came 2nd of 2, with $29."), "{oldest:?}");
    assert!(club.tap("Ana", "Record 6").await.files[0].bytes.starts_with(b"game: rolling-stock-stars"));
    let review = id_of(&oldest, "Review 6").unwrap();
    assert!(club.press("Ana", &review, Input::None, None).await.picture.is_some());
    assert_says(&club.press("Bo", &review, Input::None, None).await, "That game is in <#2>");
}
