//! One message that Discord will not take holds up no other, and the next person to act is told.

use super::club::{Club, assert_says, labels};
use super::fake::Fault;
use crate::discord::channels::DiscordError;
use crate::discord::control::Look;

const WARNING: &str = "Discord refused a message of this game";

fn refuse(club: &Club, times: usize, status: u16, code: isize) {
    let refusal = Fault::Refused(DiscordError::from_response(status, code, "No"));
    club.fake.world().faults.extend(std::iter::repeat_n(refusal, times));
}

#[tokio::test]
async fn a_refused_upload_or_an_unknown_code_falls_back_to_text_and_is_told_once() {
    for (status, code) in [(400, 400_001), (413, 40005), (403, 987_654)] {
        let mut club = Club::playing().await;
        club.pinged();
        refuse(&club, 1, status, code);
        club.play_all("Ana pass").await;
        assert_says(&club.last(), "#1 Ana passes.");
        assert!(club.last().picture.is_none() && club.last().embed.is_some());
        assert_eq!(club.pinged(), ["Bo"]);
        assert_says(&club.look("Di", Look::Status).await, &format!("{WARNING}: status {status}, code {code}"));
        assert!(!club.look("Di", Look::Status).await.content.contains(WARNING));
    }
}

#[tokio::test]
async fn a_blocked_card_goes_without_its_words_and_still_works() {
    let mut club = Club::dealing().await;
    club.fake.world().blocked = Some("cash $16 → $10");
    club.play_all("Ana offer DA KME 6").await;
    assert!(club.text().contains("#16 Ana offers"));
    assert!(club.text().contains("Discord would not take the question"));
    assert_says(&club.click("Bo", "Accept").await, WARNING);
    assert!(club.text().contains("#17 Bo accepts"));
}

#[tokio::test]
async fn a_card_that_no_form_of_passes_is_skipped_and_its_ping_goes_with_the_log() {
    let mut club = Club::dealing().await;
    club.play_all("Bo done").await;
    club.pinged();
    refuse(&club, 4, 400, 987_654);
    club.play_all("Ana offer DA KME 6").await;
    assert_says(&club.last(), "#17 Ana offers");
    assert_eq!(club.pinged(), ["Bo"]);
    assert!(labels(&club.look("Bo", Look::Status).await).iter().any(|label| label.starts_with("Accept")));
}

#[tokio::test]
async fn only_the_blocked_entry_is_left_out_and_its_number_stays() {
    let mut club = Club::playing().await;
    club.fake.world().blocked = Some("bids $6");
    refuse(&club, 3, 500, 0);
    club.play_all("Ana auction KME 5, Bo bid 6, Cy bid 7, Ana bid 8").await;
    let text = club.text();
    assert!(text.contains("#2 Discord would not take this entry. /game log has it.\n#3 Cy bids $7."), "{text}");
    assert!(text.contains("#4 Ana bids $8."), "{text}");
}

#[tokio::test]
async fn a_blocked_prompt_keeps_its_ping_and_its_buttons() {
    let mut club = Club::playing().await;
    club.pinged();
    club.fake.world().blocked = Some("raise or leave");
    club.play_all("Ana auction KME 5").await;
    assert_eq!(club.pinged(), ["Bo"]);
    club.click("Bo", "Bid $6").await;
    assert_says(&club.last(), "#2 Bo bids $6.");
    assert_eq!(club.pinged(), ["Cy"]);
}

#[tokio::test]
async fn a_post_whose_answer_cannot_be_read_is_not_repeated() {
    let mut club = Club::playing().await;
    club.fake.world().faults.push_back(Fault::Refused(DiscordError::Unreadable("no id".into())));
    club.play_all("Ana pass").await;
    club.deliver().await;
    assert!(club.handler.master.store().games_owed().await.unwrap().is_empty());
    club.play_all("Bo pass").await;
    assert!(club.last().content.starts_with("#2 Bo passes."));
}

#[tokio::test]
async fn an_edit_that_keeps_failing_holds_up_no_later_one() {
    let mut club = Club::playing().await;
    let server_error = || Fault::Refused(DiscordError::from_response(500, 0, ""));
    // Each move is a post, and then a try at each edit that is owed.
    club.fake.world().faults.extend([
        Fault::None,
        server_error(),
        Fault::None,
        server_error(),
        Fault::None,
        server_error(),
    ]);
    club.play_all("Ana pass, Bo pass").await;
    let with_buttons: Vec<bool> = club.channel().iter().map(|message| !message.rows.is_empty()).collect();
    assert_eq!(with_buttons, [true, false, true]);
}
