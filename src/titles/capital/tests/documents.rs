//! The sample record of the rules, and what players read as it is played on.

use serde_json::json;

use super::{Game, lines, say, seat, started, voice};
use crate::game::{Prompt, Viewer};

const FIRST_ROUND: &str = "1 ready; 2 ready; 1 build mine red 1; 2 build mine blue 2; 1 build refinery red 1; \
    2 done; 1 done; 1 pay; 2 pay";
const SECOND_ROUND: &str = "1 ready; 2 ready; 1 use b1; 1 hire 2 b1; 1 load red-res 2; 1 go b3; 1 stop; 1 use b3; \
    2 done; 1 hire 2 b3; 1 load red-mat 2; 1 go metro; 1 done; 1 pay; 2 pay";
/// A deal, a technology, a law and a foreclosure.
const THIRD_ROUND: &str = "2 borrow; 1 issue 1; 1 offer 2; 1 item nothing; 1 price 79; 2 accept 1; 1 ready; 2 ready; \
    1 bid green 10; 2 use b2; 2 done; 1 upgrade b1 2; 1 done; 1 pay; 2 foreclose b2; 1 ready; 2 ready; \
    1 bid b2 55";

fn prompt(Prompt { lines, call, buttons, .. }: Prompt) -> String {
    let buttons: Vec<String> = buttons.iter().map(|button| format!("[{}]", say(&button.label))).collect();
    lines.iter().chain([&call]).map(say).chain([buttons.join(" ")]).collect::<Vec<_>>().join("\n")
}

#[test]
fn the_sample_record_plays_as_written() {
    let game = started(2, "").chance("2 2 5 3").after(FIRST_ROUND);
    assert_eq!((game.at("cash"), game.scores()), (json!([12, 23]), vec![92, 93]));
    let game = game.after(SECOND_ROUND);
    assert_eq!((game.at("cash"), game.scores()), (json!([70, 19]), vec![160, 89]));
}

#[test]
fn a_short_game_reads_well() {
    let mut game = started(2, "techs: green\nevents: help").chance("2 2 5 3 1 1").erased();
    let mut shown = Vec::new();
    let mut stage = String::new();
    for (seat, notation) in [FIRST_ROUND, SECOND_ROUND, THIRD_ROUND].into_iter().flat_map(lines) {
        if stage != game.stage() && Game::of(&*game).position.round == 3 {
            stage = game.stage();
            shown.push(format!("\n{}\n", prompt(game.prompt(Viewer::Seat(seat)))));
        }
        let (label, preview) = game.preview(seat, notation).unwrap();
        shown.push(format!("> {} | {}", say(&label), say(&preview.summary)).trim_end().to_owned());
        shown.extend(game.play(seat, notation).unwrap().lines.iter().map(|line| say(&line.text)));
    }
    let views = [game.board(Viewer::Public), game.holdings(seat(1))];
    shown.extend(views.iter().map(|view| format!("\n{}", voice().view(view).join("\n"))));
    insta::assert_snapshot!("playthrough", shown.join("\n"));
}
