//! Leagues with their games, their threads and their channel.

use std::collections::HashSet;

use super::club::{Club, TITLE, assert_says, id_of};
use super::fake::Fault;
use crate::discord::channels::DiscordError;
use crate::discord::control::{LeagueRequest, Look};
use crate::discord::delivery::Next;
use crate::discord::handler::{ChannelKind, Input};
use crate::discord::message::Message;
use crate::game::Seat;
use crate::league::{League, LeagueStatus, TypedTerms};
use crate::table::{AdminAction, Gesture, LeagueId, Request, Status};

const HOME: u64 = 2;

fn member(number: usize) -> String {
    format!("M{number}")
}

impl Club {
    async fn open_league(&mut self, name: &str, title: &str, seats: usize, rounds: usize, options: &str) -> Message {
        let terms =
            TypedTerms { name: "Spring".into(), seats: Some(seats), rounds: Some(rounds), options: options.into() };
        let caller = self.caller(name);
        let reply = self.handler.open_league(&caller, title, &terms).await;
        self.receive(name, reply).await
    }

    /// Those who have signed up are M0, M1 and so on.
    pub async fn with_league(members: usize, seats: usize, rounds: usize) -> Self {
        let mut club = Self::new().await;
        club.runs_leagues = true;
        club.open_league("Admin", TITLE, seats, rounds, "").await;
        for number in 0..members {
            club.click(&member(number), "Sign up").await;
        }
        club
    }

    pub async fn ask_league(&mut self, name: &str, request: LeagueRequest) -> Message {
        let caller = self.caller(name);
        let reply = self.handler.ask_league(&caller, request).await;
        self.receive(name, reply).await
    }

    pub async fn league(&self) -> League {
        self.handler.master.change_league(LeagueId(1), |_| ()).await.unwrap().unwrap().0
    }

    /// Goes to a table's thread, and returns the names of the people in its seats.
    async fn go_to_table(&mut self, table: usize) -> Vec<String> {
        self.place.channel = self.league().await.tables()[table].channel().unwrap();
        let roster = self.table().await.roster;
        roster.held().iter().map(|seat| roster.player(seat).name.clone()).collect()
    }

    /// The first seat pays $1 too much and so comes last. All then agree to stop.
    pub async fn finish_table(&mut self, table: usize) {
        let names = self.go_to_table(table).await;
        if self.moves().await == 0 && self.table().await.roster.computers().is_empty() {
            let auction = self.table().await.started().unwrap().legal(Seat::from_index(0)).remove(0);
            let bid = auction.with(auction.amounts.as_ref().unwrap().start() + 1);
            let passes: Vec<String> = names[1..].iter().map(|name| format!("{name} pass")).collect();
            self.play_all(&format!("{} {bid}, {}", names[0], passes.join(", "))).await;
        }
        for name in &names {
            self.ask(name, Request::ProposeEnd).await;
        }
        if names.len() == 1 {
            self.tap(&names[0], "Confirm").await;
        }
        self.place.channel = HOME;
    }

    /// Does the league's jobs with a kill after each. Discord's answer to every other request is lost.
    async fn run_league_with_kills(&mut self) {
        for turn in 0.. {
            self.fake.world().faults.extend((turn % 2 == 0).then_some(Fault::Lost));
            let next = self.delivery.work_on_league(LeagueId(1)).await.unwrap();
            self.fake.world().faults.clear();
            self.restart().await;
            if next == Next::Stop {
                break;
            }
        }
        self.deliver().await;
    }
}

#[tokio::test]
async fn thirty_people_play_three_rounds_to_a_champion_through_kills_a_dropout_and_an_undone_result() {
    let mut club = Club::with_league(30, 4, 3).await;
    assert_says(&club.last(), "Signed up (30)");
    club.runs_leagues = false;
    club.ask_league("Admin", LeagueRequest::Start).await;
    club.run_league_with_kills().await;
    club.ask_league("M7", LeagueRequest::DropOut { user: None, is_confirmed: false }).await;
    club.tap("M7", "Confirm").await;
    club.run_league_with_kills().await;
    for table in 0..8 {
        club.finish_table(table).await;
    }
    club.run_league_with_kills().await;
    assert!(club.text().contains("round 1 of 3 is over"));

    let before = club.league().await.standings();
    club.go_to_table(0).await;
    club.admin(AdminAction::Undo(None)).await;
    club.tap("Admin", "Confirm").await;
    club.place.channel = HOME;
    club.run_league_with_kills().await;
    assert_says(&club.last(), "the result of round 1, table 1 is undone");
    assert_ne!(club.league().await.standings(), before);

    for round in [8..16, 16..24] {
        for table in round {
            club.finish_table(table).await;
        }
        club.run_league_with_kills().await;
    }
    assert_eq!(club.league().await.status(), LeagueStatus::Running, "the undone game is still owed");
    club.finish_table(0).await;
    club.run_league_with_kills().await;

    let league = club.league().await;
    assert_eq!(league.status(), LeagueStatus::Over);
    assert_says(&club.last(), "🏆");
    assert_says(&club.last(), &league.member(league.leaders()[0]).name);
    for row in league.standings() {
        assert_eq!(row.games(), if league.member(row.member).name == "M7" { 0 } else { 3 });
    }
    assert_eq!(club.sql("SELECT count(*) FROM games WHERE status = 'over'").await, 24);
    assert_eq!(club.sql("SELECT count(*) FROM games").await, 24);
    let threads = club.fake.world().thread_names.clone();
    assert_eq!((threads.len(), threads.values().collect::<HashSet<_>>().len()), (24, 24));
    // The card, the tables, two rounds' ends, the undo, the new result and the champion.
    assert_eq!(club.channel().len(), 1 + 24 + 5);
}

#[tokio::test]
async fn only_an_admin_opens_starts_or_ends_one_and_only_with_options_that_suit() {
    let mut club = Club::new().await;
    club.runs_leagues = true;
    assert_says(&club.ask_league("Ana", LeagueRequest::Standings).await, "no league");
    assert_says(&club.open_league("Ana", TITLE, 4, 3, "").await, "Manage Server");
    for (options, cause) in [("hints:all", "no hints"), ("seed:1", "fix chance"), ("teams:2v2", "vary in size")] {
        assert_says(&club.open_league("Admin", "acquire", 4, 3, options).await, cause);
    }
    club.channel_kind = ChannelKind::PublicThread;
    assert_says(&club.open_league("Admin", TITLE, 4, 3, "").await, "needs a text channel");
    club.channel_kind = ChannelKind::Text;
    club.open_league("Admin", TITLE, 4, 3, "bank:5d+6h").await;
    assert_says(&club.open_league("Admin", TITLE, 4, 3, "").await, "has a league already");
    for name in ["Ana", "Ana", "Bo"] {
        club.click(name, "Sign up").await;
    }
    club.click("Bo", "Drop out").await;
    assert_says(&club.ask_league("Admin", LeagueRequest::Start).await, "and has 1");
    club.click("Cy", "Sign up").await;
    assert_says(&club.ask_league("Ana", LeagueRequest::Start).await, "Manage Server");
    club.ask_league("Admin", LeagueRequest::Start).await;
    assert_says(&club.ask_league("Admin", LeagueRequest::Start).await, "started already");

    let names = club.go_to_table(0).await;
    assert!(!club.table().await.banks.is_empty());
    assert_says(&club.ask(&names[0], Request::Set("bank:none".into())).await, "Only an admin");
    assert_says(&club.ask_league("Ana", LeagueRequest::End { is_confirmed: true }).await, "Manage Server");
    club.ask_league("Admin", LeagueRequest::End { is_confirmed: false }).await;
    club.tap("Admin", "Confirm").await;
    club.finish_table(0).await;
    assert_says(&club.last(), "An admin has ended **Spring**");
    assert_eq!((club.league().await.round(), club.league().await.leaders().len()), (1, 0));
    assert!(id_of(&club.channel()[0], "Sign up").is_none());
}

#[tokio::test]
async fn a_substitute_scores_and_takes_the_place_unless_they_have_another_table() {
    let mut club = Club::with_league(4, 2, 2).await;
    club.ask_league("Admin", LeagueRequest::Start).await;
    let second = club.go_to_table(1).await;
    club.ask(&second[0], Request::GiveUpSeat).await;
    assert_says(&club.look(&second[1], Look::Hint).await, "Leagues have no hints");
    club.click("Di", "Take this seat").await;
    let first = club.go_to_table(0).await;
    club.ask(&first[0], Request::GiveUpSeat).await;
    club.click(&second[1], "Take this seat").await;
    club.finish_table(0).await;
    club.finish_table(1).await;

    let text = club.ask_league("Di", LeagueRequest::Standings).await.embed.unwrap();
    assert!(text.contains(&format!("{} (dropped out) · no result", second[0])), "{text}");
    assert!(text.contains(&format!("{} · **12 points**", second[1])) && text.contains("Di · **0 points**"), "{text}");
    let next: HashSet<String> = club.go_to_table(2).await.into_iter().collect();
    assert_eq!(next, ["Di".to_owned(), first[1].clone(), second[1].clone()].into());
}

#[tokio::test]
async fn a_game_that_could_go_on_for_ever_has_ten_rounds_and_no_call_for_its_end() {
    let mut club = Club::new().await;
    club.runs_leagues = true;
    club.open_league("Admin", "stock-exchange", 2, 1, "").await;
    for name in ["Ana", "Bo"] {
        club.click(name, "Sign up").await;
    }
    club.ask_league("Admin", LeagueRequest::Start).await;
    let names = club.go_to_table(0).await;
    assert_eq!(club.table().await.settings.options.get("rounds"), Some("10"));
    assert_says(&club.gesture(&names[0], Gesture::Confirm(vec!["end".into()])).await, "no one side chooses");
}

#[tokio::test]
async fn a_deleted_thread_or_card_is_replaced() {
    let mut club = Club::with_league(2, 2, 2).await;
    club.ask_league("Admin", LeagueRequest::Start).await;
    let names = club.go_to_table(0).await;
    club.play_all(&format!("{} pass", names[0])).await;
    let deleted = club.place.channel;
    club.fake.world().deleted_channels.push(deleted);
    club.handler.master.owe_new_live_message(club.table().await.id).await.unwrap();
    club.deliver().await;
    club.restart().await;
    club.deliver().await;
    club.go_to_table(0).await;
    assert_ne!(club.place.channel, deleted);
    assert_says(&club.last(), "thread was deleted");
    club.play_all(&format!("{} pass", names[1])).await;

    club.place.channel = HOME;
    let sign_up = id_of(&club.channel()[0], "Sign up").unwrap();
    club.fake.world().posts.remove(0);
    let late = club.press("Di", &sign_up, Input::None, None).await;
    assert_says(&late, "play from round 2");
    assert_says(&club.last(), "Signed up (3)");
}

#[tokio::test]
async fn a_game_that_cannot_be_read_gets_a_new_thread_in_which_an_admin_can_end_it() {
    let mut club = Club::with_league(2, 2, 2).await;
    club.ask_league("Admin", LeagueRequest::Start).await;
    club.go_to_table(0).await;
    let table = club.table().await;
    club.handler.master.note_channel_gone(&table).await.unwrap();
    club.sql("UPDATE games SET state = '{'").await;
    club.deliver().await;

    club.place.channel = club.league().await.tables()[0].channel().unwrap();
    assert_ne!(club.place.channel, table.place.channel);
    club.deliver().await;
    assert_says(&club.last(), "has stopped this game");
    club.admin(AdminAction::End).await;
    club.tap("Admin", "Confirm").await;
    assert_eq!(club.league().await.round(), 2);
}

#[tokio::test]
async fn long_standings_come_in_pages_also_where_the_bot_may_not_attach_files() {
    let mut club = Club::with_league(0, 4, 1).await;
    club.runs_leagues = false;
    for number in 0..100 {
        club.click(&format!("A member with a long name {number}"), "Sign up").await;
    }
    club.ask_league("Admin", LeagueRequest::Start).await;
    club.lacks.files = true;
    let standings = club.ask_league("Admin", LeagueRequest::Standings).await;
    assert!(standings.files.is_empty() && id_of(&standings, "Next page").is_some(), "{standings:?}");
}

#[tokio::test]
async fn an_undo_after_the_champion_opens_the_league_again() {
    let mut club = Club::with_league(2, 2, 1).await;
    club.ask_league("Admin", LeagueRequest::Start).await;
    club.finish_table(0).await;
    let names = club.go_to_table(0).await;
    club.pass_time("1h");
    club.admin(AdminAction::Undo(None)).await;
    club.runs_leagues = false;
    club.tap("Admin", "Confirm").await;
    club.restart().await;
    club.runs_leagues = true;
    club.deliver().await;
    assert_eq!(club.table().await.status, Status::Running);
    club.place.channel = HOME;
    assert_says(&club.last(), "is undone");
    club.fake.world().denies_files = true;
    club.finish_table(0).await;
    assert_says(&club.last(), &format!("**{}** is the champion", names[1]));
}

#[tokio::test]
async fn a_league_that_is_held_up_says_why_and_goes_on_at_the_next_command() {
    let mut club = Club::with_league(2, 2, 1).await;
    club.fake.world().faults.extend(std::iter::repeat_n(Fault::Refused(DiscordError::Forbidden), 3));
    club.ask_league("Admin", LeagueRequest::Start).await;
    club.fake.world().blocked = Some("Spring");
    assert_says(&club.ask_league("M0", LeagueRequest::Standings).await, "The league is held up");
    assert_says(&club.last(), "**Round 1, table 1**");
    assert_eq!(club.league().await.trouble(), None);
    assert_eq!(club.go_to_table(0).await.len(), 2);
}

#[tokio::test]
async fn the_standings_keep_names_as_text_and_forget_those_who_ask() {
    let mut club = Club::with_league(1, 2, 1).await;
    club.click("=SUM(1)@everyone", "Sign up").await;
    club.ask_league("Admin", LeagueRequest::Start).await;
    club.finish_table(0).await;
    let forgotten = club.id("M0");
    club.handler.master.forget(forgotten).await.unwrap();

    let standings = club.ask_league("Di", LeagueRequest::Standings).await;
    let csv = String::from_utf8(standings.files[0].bytes.clone()).unwrap();
    assert!(csv.contains("\"'=SUM(1)@everyone\"") && csv.contains("\"Former player 1\""), "{csv}");
    assert!(csv.contains("\n1,") && csv.contains(",12,100.00,\""), "{csv}");
    let picture = standings.picture.as_ref().unwrap();
    assert!(crate::render::png(&picture.drawing, &[]).starts_with(b"\x89PNG"));
    assert!(!format!("{standings:?}{:?}", club.channel()[0]).contains("M0"));
    assert!(!standings.embed.unwrap().contains("@everyone"));
    assert_eq!(club.sql(&format!("SELECT count(*) FROM league_members WHERE user = {}", forgotten.0)).await, 0);
}

#[tokio::test]
async fn a_servers_leagues_and_pace_go_thirty_days_after_it_removes_the_bot() {
    let mut club = Club::with_league(2, 2, 2).await;
    club.ask_league("Admin", LeagueRequest::Start).await;
    club.finish_table(0).await;
    let rows = "SELECT (SELECT count(*) FROM league_members) * 100 + (SELECT count(*) FROM pace)";
    assert_eq!(club.sql(rows).await, 202);
    club.handler.master.note_servers_of_shard(&[], (0, 1), |_| 0).await.unwrap();
    club.pass_time("721h");
    club.handler.master.tidy().await.unwrap();
    assert_eq!(club.sql(rows).await, 0);
}
