//! Crashes and the windfall tax.

use super::{Game, QUIET_ROUND, arranged};

/// The next round opens with these draws.
fn opened(game: &Game, draws: &str) -> Game {
    // The roll for the first turn is made already.
    game.clone().chance(&format!("{} {draws}", &QUIET_ROUND[4..])).closed()
}

fn in_round(round: u32) -> Game {
    (1..round).fold(arranged(), |game, _| game.closed())
}

fn taxed(game: &Game) -> Game {
    opened(game, "8 2")
}

fn with_five_chairs(game: Game) -> Game {
    let game = ["CRU", "DRZ", "FIZ", "GRU"].into_iter().fold(game, |game, code| game.holding(2, code, 100_000));
    game.holding(1, "ZEP", 150_000).cash(1, 9_000_000)
}

/// The highest roll that levies the tax as the next round opens, of those that could be the limit.
fn tax_chance(game: &Game) -> u8 {
    let levies = |roll: &u8| {
        // Enough small numbers follow for a cause, or for a crash if the roll goes to that.
        let next = opened(game, &format!("{roll} {}", "1 ".repeat(12)));
        next.position.last_levy == Some(next.position.round)
    };
    [91, 90, 9, 8].into_iter().find(levies).unwrap_or(0)
}

#[test]
fn in_a_crash_each_company_draws_its_own_fall() {
    let game = opened(&arranged().price("FIZ", 0), "10 1 6 1 21 14 1 1 1");
    assert_eq!(["CRU", "DRZ", "FIZ", "GRU", "HOB"].map(|code| game.price_of(code)), [160, 190, 0, 240, 300]);
    assert_eq!(game.at("companies/HOB/opening"), 300);
    assert_eq!(opened(&arranged(), "11").price_of("CRU"), 200);
}

#[test]
fn a_holding_is_liable_only_if_both_large_and_dear() {
    let game = in_round(4).holding(1, "ZEP", 149_500).price("ZEP", 900).holding(2, "HOB", 200_000).price("HOB", 495);
    assert_eq!(tax_chance(&game), 0);
}

#[test]
fn the_levy_is_fifteen_percent_rounded_down_and_cash_pays_first() {
    let game = in_round(4).cash(1, 200_000);
    let paid = taxed(&game.clone().holding(1, "HOB", 150_000).price("HOB", 500));
    assert_eq!(paid.cash_of(1), 87_500);
    paid.assert_told("🏛️ WINDFALL TAX! An energy emergency has been declared.");
    taxed(&game.holding(1, "HOB", 150_500).price("HOB", 505)).assert_told("Red pays £114,003 on HOB, from cash.");
}

#[test]
fn a_shortfall_sells_as_few_lots_as_will_do() {
    for (held, price, cash, kept, change) in
        [(150_000, 500, 10_000, 129_500, 0), (160_000, 650, 50_000, 143_500, 1_250)]
    {
        let game = taxed(&in_round(4).holding(1, "HOB", held).price("HOB", price).cash(1, cash));
        assert_eq!(game.at("players/0/shares/HOB"), kept);
        assert_eq!(game.cash_of(1), change);
    }
}

#[test]
fn two_holdings_pay_twice_in_company_order() {
    let game = in_round(4).holding(1, "HOB", 150_000).price("HOB", 500).holding(1, "ZEP", 200_000).price("ZEP", 900);
    let game = taxed(&game.cash(1, 150_000));
    game.assert_told("Red pays £112,500 on HOB, from cash.");
    game.assert_told("Red pays £270,000 on ZEP, selling 26,000 of its shares to do so.");
    assert_eq!(game.cash_of(1), 1_500);
}

#[test]
fn a_levy_is_followed_by_a_breather_and_two_ordinary_rounds() {
    let mut game = with_five_chairs(in_round(3));
    for (round, chance) in (4..).zip([0, 90, 90, 0, 8, 8, 90]) {
        assert_eq!(tax_chance(&game), chance, "round {round}");
        game = if round == 6 { taxed(&game) } else { game.closed() };
    }
}

#[test]
fn the_high_chance_outlasts_its_chairmen() {
    assert_eq!(tax_chance(&with_five_chairs(in_round(4)).closed().holding(2, "CRU", 0)), 90);
    assert_eq!(tax_chance(&with_five_chairs(in_round(4)).holding(2, "CRU", 0)), 8);
}
