//! Moves by button, panel, modal and command, and every way of getting one wrong.

use super::club::{Club, assert_says, id_of, labels};
use crate::discord::control::Look;
use crate::discord::handler::{Input, Wanted};
use crate::table::{Gesture, PartialMove, Slot};

/// The verb, a word and an amount, with "_" for each that is left out.
pub fn partial(words: &str) -> PartialMove {
    let mut words: Vec<_> = words.split(' ').map(|word| (word != "_").then(|| word.to_owned())).collect();
    PartialMove { amount: words.pop().flatten(), words }
}

#[tokio::test]
async fn an_auction_by_buttons_reads_as_a_log_with_one_live_message() {
    let mut club = Club::playing().await;
    club.click("Ana", "Auction").await;
    club.tap("Ana", "MHE").await;
    club.tap("Ana", "Another amount").await;
    assert_says(&club.submit("Ana", " $8 ").await, "#1 Ana opens MHE at $8.");
    club.click("Bo", "Pass").await;
    club.click("Cy", "Bid $9").await;
    assert_eq!(club.pinged(), ["Ana", "Bo", "Cy", "Ana"]);

    let channel = club.channel();
    let (live, shrunk) = channel.split_last().unwrap();
    assert_eq!(shrunk[1].content, "#1 Ana opens MHE at $8.");
    assert_eq!(shrunk[2].content, "#2 Bo leaves the auction.");
    assert!(shrunk.iter().all(|message| message.rows.is_empty() && message.picture.is_none()));
    assert!(
        live.content.starts_with("#3 Cy bids $9.\n\n")
            && live.content.ends_with("<@1>, raise, or pass to leave the auction.")
    );
    assert_eq!(labels(live)[..3], ["Bid $10", "Bid $11", "Bid…"]);
}

#[tokio::test]
async fn while_the_same_player_goes_on_the_live_message_is_edited_and_nobody_is_pinged() {
    let mut club = Club::playing().await;
    club.play_all("Ana auction MHE 8, Bo bid 9, Cy pass, Ana bid 10").await;
    let posts = club.channel().len();
    club.pinged();
    // Leaving gives Ana the company, and the next action is that of the seat after her.
    club.click("Bo", "Pass").await;
    assert_eq!((club.channel().len(), club.pinged().len()), (posts, 0));
    assert_says(&club.last(), "#5 Bo leaves the auction.");
}

#[tokio::test]
async fn a_double_press_plays_once_even_when_the_same_button_would_be_legal_again() {
    let mut club = Club::playing().await;
    club.play_all("Ana auction MHE 8, Bo bid 9, Cy pass, Ana bid 10").await;
    let pass = id_of(&club.last(), "Pass").unwrap();
    let caller = club.caller("Bo");
    let press = || club.handler.press(&caller, &pass, Input::None);
    let (first, second) = tokio::join!(press(), press());
    let replies = [club.receive("Bo", first).await, club.receive("Bo", second).await];
    assert_eq!(club.table().await.journal.last_number(), 5);
    let stale = replies.iter().find(|reply| reply.content.contains("earlier moment")).unwrap();
    assert!(labels(stale).contains(&"Pass".to_owned()), "a stale press brings the current prompt");
}

#[tokio::test]
async fn a_wrong_move_names_its_cause_shows_what_is_possible_and_changes_nothing() {
    let mut club = Club::playing().await;
    let before = club.table().await.journal.revision();
    let channel = club.channel();
    let cases = [
        ("Ana", "auction MHE 31", "$30"),
        ("Ana", "auction MHE 7", "$8"),
        ("Ana", "acution MHE 8", "Did you mean auction?"),
        ("Ana", "auction MHE eight", "“eight” is not a whole number"),
        ("Ana", "auction @everyone 8", "“@\u{200b}everyone”"),
        ("Ana", "auction MHE 8; bid 9", "Bo"),
        ("Ana", "", "missing"),
    ];
    for (name, notation, cause) in cases {
        let reply = club.type_move(name, notation).await;
        assert!(reply.content.lines().next().unwrap().contains(cause), "{notation}: {}", reply.content);
        assert!(labels(&reply).contains(&"Pass".to_owned()));
    }
    assert_says(&club.click("Bo", "Pass").await, "Ana");
    assert_says(&club.click("Bo", "Auction").await, "not your turn");
    assert_says(&club.click("Di", "Pass").await, "welcome to watch");
    assert_says(&club.press("Ana", "play:9:what", Input::None, None).await, "does not know that button");
    assert_says(&club.press("Ana", "play:1:99:r1:0:p:pass", Input::None, None).await, "no longer kept");
    assert_eq!((club.table().await.journal.revision(), club.channel()), (before, channel));
}

#[tokio::test]
async fn a_command_fills_in_what_only_one_move_fits_and_asks_for_the_rest() {
    let mut club = Club::playing().await;
    assert!(labels(&club.gesture("Ana", Gesture::Fill(partial("auction _ _"))).await)[0].starts_with("BSE"));
    assert_says(&club.gesture("Ana", Gesture::Fill(partial("auction mhe _"))).await, "(8 to 30)");
    assert_says(&club.gesture("Ana", Gesture::Fill(partial("dividend _ 2"))).await, "None of your moves fits");
    assert_says(&club.gesture("Ana", Gesture::Fill(partial("auction mhe $12"))).await, "#1 Ana opens MHE at $12.");
}

#[tokio::test]
async fn autocomplete_offers_only_what_is_legal() {
    let mut club = Club::playing().await;
    let ana = club.caller("Ana");
    let bo = club.caller("Bo");
    let values = async |caller, wanted, typed| {
        let found = club.handler.suggest(caller, &wanted, typed).await.unwrap();
        found.into_iter().map(|one| one.value).collect::<Vec<_>>()
    };
    let word = |words, slot| Wanted::Word { partial: partial(words), slot };
    assert_eq!(values(&ana, word("auction _ _", Slot::Word(1)), "").await, ["BSE", "KME", "MHE"]);
    assert_eq!(values(&ana, word("auction MHE _", Slot::Amount), "$3").await, ["30"]);
    assert_eq!(values(&ana, Wanted::Move, "").await, ["auction", "pass"]);
    assert_eq!(values(&ana, Wanted::Move, "AUCTION k").await, ["AUCTION KME"]);
    assert_eq!(values(&ana, Wanted::Move, "auction KME").await[0], "auction KME 5");
    assert!(values(&bo, Wanted::Move, "").await.is_empty());
}

#[tokio::test]
async fn a_running_game_exports_its_log_and_keeps_its_seed() {
    let mut club = Club::new().await;
    club.start(super::club::TITLE, &["Ana", "Bo"], "seed:255").await;
    club.play_all("Ana pass").await;
    let log = String::from_utf8(club.look("Di", Look::Export).await.files[0].bytes.clone()).unwrap();
    assert!(log.contains("#1 Ana passes.") && !log.contains("0ff"), "{log}");
}
