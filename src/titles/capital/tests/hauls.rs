//! A haul's label says all that it spends.

use super::{Game, acting, say, seat, started};
use crate::game::Shortcut;

/// Ann has several idle transports in Red, and a mine in Blue with plenty to carry.
fn with_a_fleet() -> Game {
    acting("1 garage red 2, truck, truck, truck; 1 mine blue 1").goods("b2", "blue-res", 9)
}

/// The choices under Haul.
fn hauls(game: &Game) -> Vec<Shortcut> {
    game.erased().shortcuts(seat(1)).into_iter().filter(|shortcut| shortcut.taps[0].key == "haul").collect()
}

fn label(haul: &Shortcut) -> String {
    say(&haul.taps.last().unwrap().label)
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
        let hauls = hauls(&game);
        let free = hauls.iter().find(|haul| label(haul).ends_with(", free")).expect("a transport is still idle");
        let cash = game.cash_of(1);
        game = after_haul(&game, free);
        assert!(game.cash_of(1) >= cash && game.position[seat(1)].executive == actions, "{free:?}");
    }
    assert!(hauls(&game).iter().all(|haul| !label(haul).contains("free")));
}

#[test]
fn a_haul_that_spends_money_or_an_action_says_so() {
    let game = with_a_fleet();
    let hauls = hauls(&game);
    assert!(hauls.iter().any(|haul| haul.moves[0].starts_with("hire")));
    for haul in hauls {
        let after = after_haul(&game, &haul);
        let spends_an_action = after.position[seat(1)].executive < game.position[seat(1)].executive;
        assert_eq!(label(&haul).contains(" action"), spends_an_action, "{haul:?}");
        assert!(label(&haul).contains('$') || after.cash_of(1) >= game.cash_of(1), "{haul:?}");
    }
}

#[test]
fn goods_reach_a_far_market_over_two_legs_if_that_costs_least() {
    let game = started(2, "map: four").built("1 garage red 2, truck, truck, truck; 1 mine blue 1");
    let game = game.next_round().turn_of(1).goods("b2", "blue-res", 2);
    let begins_a_trip = |notation: &&String| notation.starts_with("drive") || notation.starts_with("hire");
    let chosen = hauls(&game);
    let two_legs = chosen.iter().find(|haul| haul.moves.iter().filter(begins_a_trip).count() == 2);
    let haul = two_legs.unwrap_or_else(|| panic!("{:?}", chosen.iter().map(label).collect::<Vec<_>>()));
    assert!(label(haul).ends_with(", free") && after_haul(&game, haul).cash_of(1) > game.cash_of(1), "{haul:?}");
}
