//! What players read: a short game from end to end, and the limits of the fullest table.

use super::{Game, TITLE, arranged, company, say, seat, started, voice};
use crate::game::{BoardWording, Match, Pattern, Prompt, View, Viewer};
use crate::render::{Markup, Voice};
use crate::titles::stock_exchange::components::money::{Lots, Money, Price};
use crate::titles::stock_exchange::components::pieces::ByCompany;
use crate::titles::stock_exchange::rules::history::TurningPoint;

const HEADER: &str = "rounds: 2
deck: FIZ+150 FIZ+100 FIZ-25 CRU-50 GRU+20 HOB+25 ZEP-200 MUR+75 loan rights \
      FIZ+50 DRZ-60 DRZ-40 QUI+200 QUI-75 GRU-10 CRU+60 HOB-100 currency+2000 suspend
deck2: CRU+60 CRU+40 FIZ-100 GRU+70 HOB+50 MUR-25 QUI+50 ZEP+50 ZEP+100 DRZ+10 \
       FIZ-75 FIZ-75 FIZ-50 CRU+10 GRU+10 HOB+25 MUR+25 QUI-50 ZEP-50 DRZ+20
chance: 50 5 7 3 10 1 2 3 21 5 6 7 8 50 50 50 50";

const MOVES: &str = "1 loan; 2 ack; 2 buy QUI 13; 1 ack; 1 buy FIZ 36; 2 pass; 1 rights FIZ; 2 sell QUI 3; \
    2 suspend FIZ; 2 pass; 1 repay 1000; 1 sell FIZ 54; 2 end";

fn prompt(Prompt { lines, call, buttons, .. }: Prompt) -> String {
    let buttons: Vec<String> = buttons.iter().map(|button| format!("[{}]", say(&button.label))).collect();
    lines.iter().chain([&call]).map(say).chain([buttons.join(" ")]).collect::<Vec<_>>().join("\n")
}

fn view(view: &View) -> String {
    voice().view(view).join("\n")
}

#[test]
fn a_short_game_reads_well() {
    let mut game = started("Red, Green", HEADER).unwrap();
    let mut parts = vec![prompt(game.erased().prompt(Viewer::Seat(seat(1))))];
    for line in MOVES.split("; ") {
        let (seat, notation) = super::split(line);
        let (label, preview) = game.erased().preview(seat, notation).unwrap();
        parts.push(format!("> {}: {}", say(&label), say(&preview.summary)).trim_end().to_owned());
        if ["rights FIZ", "suspend FIZ"].contains(&notation) {
            parts.push(prompt(game.erased().prompt(Viewer::Public)));
        }
        game = game.after([line]);
    }
    let end = game.erased();
    parts.extend(game.told());
    let views =
        [end.board(Viewer::Public), end.page_text(Viewer::Public, 2), end.holdings(seat(2)), end.epilogue().unwrap()];
    parts.extend(views.iter().map(view));
    parts.extend(end.rating(seat(2)).unwrap().working.iter().map(say));
    insta::assert_snapshot!(parts.join("\n"));
}

#[test]
fn the_amounts_on_offer_are_least_half_most_and_the_board_seats() {
    let game = arranged().cash(1, 250_000).holding(1, "CRU", 3_000).erased();
    let pattern = Pattern { stem: "buy CRU".into(), amounts: Some(2..=250) };
    let label = |&lots| say(&game.preview(seat(1), &pattern.with(lots)).unwrap().0);
    assert_eq!(
        game.amounts(seat(1), &pattern).unwrap().suggested.iter().map(label).collect::<Vec<_>>(),
        [
            "Buy 1,000 CRU",
            "Buy 47,000 CRU, to Director",
            "Buy 62,500 CRU",
            "Buy 97,000 CRU, to Chairman",
            "Buy 125,000 CRU"
        ]
    );
}

#[test]
fn the_heat_map_is_paged_from_the_latest_round() {
    let game = (0..14).fold(arranged().hand(1, "CRU+60 DRZ-10"), |game, _| game.closed());
    let page = |page| view(&TITLE.page_text(&game.position, Viewer::Public, page));
    assert!(page(2).contains("rounds 3 to 14") && page(2).contains(&"⬜".repeat(12)));
    assert!(page(3).contains("🟩⬜ CRU £2.60 unchanged") && page(3).contains("🟥⬜ DRZ"));
}

/// Twelve rich debtors who each hold all eight companies, with every board full.
fn fullest() -> Box<dyn Match> {
    let Game { mut position, log } = started(&["Red"; 12].join(", "), "").unwrap();
    for (index, player) in position.players.iter_mut().enumerate() {
        player.cash = Money(12_345_678);
        player.debt = Money(123_456);
        player.holdings = ByCompany([Lots(if index < 2 { 100 } else { 20 }); 8]);
    }
    position.votes = position.voters();
    position.history = vec![position.prices; 20];
    position.history[9][company("FIZ")].0 = 0;
    Game { position, log }.erased()
}

#[test]
fn the_fullest_board_and_the_stories_each_fit_a_message() {
    let mut game = fullest();
    let names = vec!["n".repeat(32); 12];
    let length = |view: &View| Voice { names: &names, markup: Markup::Plain }.view(view).join("\n").chars().count();
    let board = game.board(Viewer::Public);
    assert!(length(&board) <= 3_500, "{}", length(&board));
    assert!(board.sections[0].grid.iter().all(|row| row.is_ascii() && row.len() <= 34));
    game.play(seat(1), "end").unwrap();
    assert!(length(&game.epilogue().unwrap()) <= 3_000);
}

#[test]
fn a_very_long_game_keeps_its_heat_map_and_stories_in_a_position_that_stops_growing() {
    let parts = &TITLE.parts;
    let mut kept = arranged().position;
    let mut whole = kept.clone();
    let mut sizes = Vec::new();
    for round in 1..=900 {
        // FIZ fails in round 7, and CRU's greatest move is its fall in round 21, the round of a crash.
        kept.prices[company("FIZ")].0 = if round == 7 { 0 } else { 500 };
        kept.prices[company("CRU")].0 = if round <= 20 { 900 } else { 100 + round % 7 };
        if round % 21 == 0 {
            kept.crashes.push(round.cast_unsigned());
            whole.crashes.push(round.cast_unsigned());
        }
        whole.history.push(kept.prices);
        kept.keep_closing_prices(parts);
        sizes.push(serde_json::to_vec(&kept).unwrap().len());
    }
    assert!(sizes[899] < sizes[299] + 20, "{} bytes grew to {}", sizes[299], sizes[899]);
    assert_eq!(kept.closed_rounds(), 900);
    assert_eq!(kept.turning_point(parts, company("FIZ")), Some(TurningPoint::Failure { round: 7 }));
    let fall = TurningPoint::Move { round: 21, change: Price(-800), in_crash: true };
    assert_eq!(kept.turning_point(parts, company("CRU")), Some(fall));
    assert_eq!(kept.heat_map_rounds(12), 745..=756);
    assert_eq!(kept.change(parts, 745, company("CRU")), whole.change(parts, 745, company("CRU")));

    // A position that an earlier release stored has every round, and lets them go at its next close.
    whole.prices = kept.prices;
    whole.keep_closing_prices(parts);
    kept.keep_closing_prices(parts);
    assert_eq!(whole, kept);
}
