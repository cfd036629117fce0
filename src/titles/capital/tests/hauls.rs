//! A haul's label says all that it spends.

use super::{Game, acting, say, seat};
use crate::game::Shortcut;

/// Ann has several idle transports in Red, and a mine in Blue with plenty to carry.
fn with_a_fleet() -> Game {
    acting("1 garage red 2, truck, truck, truck; 1 mine blue 1").goods("b2", "blue-res", 9)
}

fn label(haul: &Shortcut) -> String {
    say(&haul.taps[1].label)
}

fn after_haul(game: &Game, haul: &Shortcut) -> Game {
    haul.moves.iter().fold(game.clone(), |game, notation| game.after(&format!("1 {notation}")))
}

#[test]
fn each_idle_transport_makes_a_free_haul_which_spends_neither_money_nor_an_action() {
    let mut game = with_a_fleet();
    let actions = game.position[seat(1)].executive;
    let idle = game.position.buildings_of(seat(1)).map(|building| building.transports.len()).sum::<usize>();
    assert!(idle >= 3);
    for _ in 0..idle {
        let hauls = game.erased().shortcuts(seat(1));
        let free = hauls.iter().find(|haul| label(haul).ends_with(", free")).expect("a transport is still idle");
        let cash = game.cash_of(1);
        game = after_haul(&game, free);
        assert!(game.cash_of(1) >= cash && game.position[seat(1)].executive == actions, "{free:?}");
    }
    assert!(game.erased().shortcuts(seat(1)).iter().all(|haul| !label(haul).contains("free")));
}

#[test]
fn a_haul_that_spends_money_or_an_action_says_so() {
    let game = with_a_fleet();
    let hauls = game.erased().shortcuts(seat(1));
    assert!(hauls.iter().any(|haul| haul.moves[0].starts_with("hire")));
    for haul in hauls {
        let is_hired = haul.moves[0].starts_with("hire");
        assert_eq!(label(&haul).ends_with("1 action"), is_hired, "{haul:?}");
        assert!(label(&haul).contains('$') || after_haul(&game, &haul).cash_of(1) >= game.cash_of(1), "{haul:?}");
    }
}
