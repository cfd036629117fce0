//! Hands and hidden holdings: what is shown to whom, and what a redeal keeps.

use std::sync::Arc;

use super::{TITLE, TWO_SAFE, arranged, chain, seat, voice};
use crate::game::{Chance, Options, Rules, Seed, Viewer};
use crate::titles::acquire::components::chains::Chains;
use crate::titles::acquire::rules::setup::OPTIONS;
use crate::titles::suite::playout::Playout;

#[test]
fn only_its_drawer_is_told_a_tile() {
    let game = arranged(2, "").next_draws("7E").after(["1 place 1I"]);
    assert_eq!(game.told(Viewer::Seat(seat(2))), ["Red places 1I.", "The bag is empty."]);
    assert!(game.told(Viewer::Seat(seat(1)))[1].contains("7E"));
}

#[test]
fn hidden_cash_shows_neither_in_public_buttons_nor_in_the_log() {
    let table = |cash| arranged(2, "TT.IIIIII").cash(1, cash).hidden().after(["1 place 1I"]);
    assert_eq!(table(200).game.prompt(Viewer::Public), table(6000).game.prompt(Viewer::Public));
    assert_eq!(table(200).buttons(Viewer::Seat(seat(1))), ["Buy 1 Tower · $200", "Done"]);
    assert_eq!(table(0).told(Viewer::Public), ["Red places 1I."]);
}

#[test]
fn a_preview_shows_a_bonus_only_if_holdings_are_open() {
    let table = arranged(3, "LL.TTT").hand(1, "3A").shares('L', &[2, 1, 1]);
    let summary = |game: super::Game| game.game.preview(seat(1), "place 3A").unwrap().1.summary;
    assert_eq!(
        summary(table.after([])),
        "Tower has 6 tiles, $600 a share; your bonus $2,000, rivals' $500 + $500".into()
    );
    assert_eq!(summary(table.hidden().after([])), "Tower has 6 tiles, $600 a share".into());
}

#[test]
fn a_merger_shows_its_defunct_chain_and_the_end_shows_all() {
    let board = |game: super::Game| voice().view(&game.game.board(Viewer::Public)).pop().unwrap();
    let table = |drawn| arranged(2, drawn).hand(1, "3A 1I").shares('L', &[0, 2]).shares('T', &[0, 1]).hidden();
    assert_eq!(board(table("LL.TTT").after([])), "Green · hidden holdings");
    assert_eq!(board(table("LL.TTT").after(["1 place 3A"])), "▶ Green · hidden holdings and 2 Luxor");
    let over = table(TWO_SAFE).hand(1, "1I").after(["1 place 1I", "1 end"]);
    assert_eq!(board(over), "Green · $6,000, 2 Luxor and 1 Tower · worth $29,100");
}

#[test]
fn a_redeal_scrambles_hidden_holdings_and_keeps_all_that_is_public() {
    let mut options = Options::default();
    options.set(&OPTIONS[0], "hidden").unwrap();
    let game = Playout::play(Arc::clone(&TITLE), 4, 1, options);
    let parts = &TITLE.parts;
    let mut chance = Chance::new(Seed::from(1));
    let mut cash_changed = false;
    let mut shares_changed = false;
    for (step, viewer) in game.steps.iter().zip(game.viewers().collect::<Vec<_>>().into_iter().cycle()) {
        let real = &step.before;
        let mut dealt = step.before.clone();
        TITLE.redeal(&mut dealt, viewer, &mut chance);
        assert!(Chains::ALL.iter().all(|chain| dealt.bank(parts, chain) == real.bank(parts, chain)));
        assert!(!game.title.legal_entries(&dealt, step.seat).is_empty());
        let [real, dealt] = [real, &dealt].map(|position| (position.board.clone(), position[seat(2)].clone()));
        assert_eq!((real.0, real.1.hand.size()), (dealt.0, dealt.1.hand.size()));
        cash_changed |= real.1.cash != dealt.1.cash;
        shares_changed |= real.1.shares[chain('T')] != dealt.1.shares[chain('T')];
    }
    assert!(cash_changed && shares_changed);
}
