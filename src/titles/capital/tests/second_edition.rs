//! What edition 2 changes.

use super::*;
use crate::game::{Editions, Options};
use crate::render::topics;
use crate::titles::capital::components::pieces::{Kind, Tech, Ware};
use crate::titles::suite::playout::each_edition;

/// The first two of the technologies that edition 2 adds to the eleven.
const PACKAGING: usize = 11;
const DESIGN: usize = 12;
const ROYALTY: i64 = 43;

/// Ann's cash after these moves, with the position played on by edition 2.
fn anns_cash_after(game: &Game, moves: &str) -> i64 {
    let editions = Editions::load::<Capital>(Capital::COMPONENTS).unwrap();
    let second = editions.restore(&Options::of_edition(2), 2, &game.erased().snapshot()).unwrap();
    Game::of(&*played(second, moves, say)).position[seat(1)].cash.0
}

#[test]
fn four_seats_have_four_cities_and_open_deals_only_in_the_second_edition() {
    let cities_and_deals = |header: &str| {
        let position = started(4, header).position;
        (position.localities().count() - 1, position.has_open_deals)
    };
    assert_eq!(cities_and_deals(""), (3, false));
    assert_eq!(cities_and_deals("edition: 2"), (4, true));
    assert_eq!(cities_and_deals("edition: 2\nmap: three\ndeals: simple"), (3, false));
}

#[test]
fn imports_of_one_colour_cost_32_and_then_36() {
    let game = acting("1 station red 1");
    assert_eq!(anns_cash_after(&game, "1 use b1; 1 import white-mat 2; 1 import red-mat 1"), 100 - 32 - 36 - 32);
}

#[test]
fn each_royalty_pays_for_each_product_that_is_made_and_not_for_one_that_is_bought_and_sold() {
    let mut game = acting("1 manufacturer red 1").goods("b1", "red-mat", 1).goods("b1", "blue-mat", 1);
    let make = "1 use b1";
    assert_eq!(anns_cash_after(&game, make), 100);
    game.position[seat(1)].techs = [PACKAGING, DESIGN].into_iter().map(Tech::at).collect();
    assert_eq!(anns_cash_after(&game, make), 100 + 2 * 2 * ROYALTY);

    // The hire costs $5. The market's only product costs $66, and then brings $60.
    let game = game.goods("metro", "p2", 1);
    assert_eq!(anns_cash_after(&game, "1 hire 2 metro; 1 load p2 1; 1 unload p2 1"), 100 - 5 - 66 + 60);
}

/// `/rules` shows one topic at a time, so a topic must hold for whichever edition is being played.
#[test]
fn the_topics_on_buildings_and_technologies_give_the_numbers_of_both_editions() {
    let topics = topics(Capital::ABOUT.rules);
    let topic = |heading: &str| &topics.iter().find(|topic| topic.heading == heading).unwrap().body;
    for Capital { parts } in each_edition() {
        for building in Kind::ALL.map(|kind| &parts[kind]) {
            let (value, maintenance) = (building.value, building.maintenance);
            let numbers = format!("{} + {}, maintenance {} + {}", value.0, value.1, maintenance.0, maintenance.1);
            assert!(topic("Buildings").contains(&numbers), "{numbers}");
        }
        let first_import =
            parts[Ware::Material].base + parts[Ware::Material].variability - parts[Kind::Station].import_discount;
        assert!(topic("Buildings").contains(&format!("{first_import}, ")), "{first_import}");
        for card in parts.techs().map(|tech| &parts[tech]) {
            let entry = topic("Technologies").lines().find(|entry| entry.contains(&card.name));
            assert!(entry.unwrap().contains(&card.by.abs().to_string()), "{}", card.name);
        }
    }
}
