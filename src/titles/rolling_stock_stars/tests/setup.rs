//! The components file, the deck and the options.

use serde_json::json;

use super::{RollingStockStars, Stage, TITLE, arranged, companies, started};
use crate::game::{Chance, Rules, Seed, Title, Viewer};
use crate::titles::rolling_stock_stars::components::pieces::Companies;

#[test]
fn the_deck_has_the_set_up_counts_with_each_dearest_company_and_colours_in_order() {
    let counts = [[3; 5], [4; 5], [5, 6, 5, 5, 5], [6, 8, 6, 6, 6], [6, 8, 8, 7, 7]];
    for (seats, counts) in (2..).zip(counts) {
        let game = started(seats, "seed: 7").unwrap();
        let deck = game.position().books.deck;
        let all = deck.offering() | deck.cards.iter().copied().collect::<Companies>();
        assert!(TITLE.parts.colours.iter().map(|colour| (all & colour.companies).count()).eq(counts));
        assert!((companies("MHE PR DR E CDG") - all).is_empty());
        assert!(deck.cards.is_sorted_by_key(|&company| TITLE.parts[company].colour));
        assert_eq!(deck.available.count() as usize, seats);
        assert_eq!(game.at("players/0/cash"), if seats == 6 { 25 } else { 30 });
    }
}

#[test]
fn a_fixed_deck_is_checked() {
    let cause = |header| started(2, header).err().unwrap();
    assert_eq!(cause("deck: KME"), "The deck needs at least 2 companies for the offering, not 1.");
    assert_eq!(cause("deck: PR KME"), "KME is red, so it cannot follow PR, which is orange.");
    assert_eq!(cause("deck: KME SNFC"), "There is no company “SNFC”. Did you mean SNCF?");
}

#[test]
fn two_handed_needs_four_seats() {
    assert_eq!(started(3, "two-handed: yes").err().unwrap(), "A two-handed game has 4 seats, not 3.");
    assert_eq!(started(4, "two-handed: yes").unwrap().waiting(), [1]);
}

#[test]
fn an_open_deck_is_on_the_board_and_its_draws_reveal_nothing() {
    for (option, shown, reveals) in
        [("yes", "Deck, top first: MHE, PR", false), ("no", "Deck: 2 left, red on top", true)]
    {
        let game = started(2, &format!("deck: KME BSE MHE PR\nopen-deck: {option}")).unwrap();
        assert!(game.board().ends_with(shown), "{}", game.board());
        assert_eq!(game.after(["1 auction KME 30"]).log.iter().any(|line| line.reveals), reveals);
    }
}

#[test]
fn a_redeal_draws_on_the_companies_left_out_but_never_on_one_that_was_seen() {
    let mut start = arranged().player(1, 0, "BME").offering("BSE").deck("AKE MHE").begin(Stage::Investment).position();
    start.books.deck.closed = companies("KME");
    let mut dealt = Companies::NONE;
    for seed in 0..20 {
        let mut position = start.clone();
        TITLE.redeal(&mut position, Viewer::Public, &mut Chance::new(Seed::from(seed)));
        dealt |= position.books.deck.cards.into_iter().collect();
    }
    assert_eq!(dealt, companies("AKE BPM MHE"));
}

#[test]
fn a_faulty_components_file_is_refused_with_the_cause() {
    for (from, to, cause) in [
        ("{ KME = 1, BD = 1,", "{ KME = 2, BD = 1,", "the synergy of BME and KME must be the same on both companies"),
        ("face = 2\n", "face = 1\n", "the companies must ascend in face value"),
        ("code = \"SM\"", "code = \"OS\"", "the corporation code OS is used twice"),
        ("colour = \"blue\"", "colour = \"teal\"", "“teal” is not one of the colours"),
        ("players = 5", "players = 7", "there is no set-up for 5 players"),
        ("{ red = 3,", "{ red = 7,", "the deck for 2 players needs 1 to 6 red companies"),
        ("[1, 2, 2, 3, 3, 4]", "[1, 2]", "price 5 needs required_stars for 2 to 7 shares"),
        ("when = [\"green\"]", "when = []", "exactly one cost must have “green” in its `when`"),
        ("face = 60", "face = 61", "two shares at $30 are worth less than company CDG"),
    ] {
        let faulty = RollingStockStars::COMPONENTS.replace(from, to);
        assert_eq!(RollingStockStars::load(&faulty).err().as_deref(), Some(cause));
    }
}

/// Games in progress are stored like this, so a change that fails here needs a migration.
#[test]
fn the_stored_form_of_a_position_does_not_change() {
    let game = arranged()
        .player(2, 6, "DSB")
        .foreign_investor(3, "BME")
        .corporation("DA", 12, 22, "PR", &[1, 0, 0, 1])
        .corporation("SI", 14, 9, "KME", &[0, 0, 1, 1])
        .begin(Stage::Acquisition)
        .after(["1 offer DA DSB 18", "1 offer DA BME 2", "1 done"]);
    let stored = json!({
        "phase": { "acquisition": {
            "offers": [{ "buyer": 5, "company": 14, "price": 18, "from": 1, "to": 2 }],
            "claim": { "buyer": 5, "company": 0, "rivals": [7] },
            "done": [1],
        } },
        "books": {
            "turn": 1,
            "order": [1, 2, 3],
            "players": [{ "cash": 30 }, { "cash": 6, "companies": [14] }, { "cash": 30 }],
            "corporations": {
                "5": { "card": 8, "cash": 22, "companies": [13], "president": 1, "shares": [1, 0, 0], "issued": 2 },
                "7": { "card": 10, "cash": 9, "companies": [2], "president": 3, "shares": [0, 0, 1], "issued": 2 },
            },
            "foreign_investor": { "cash": 3, "companies": [0] },
            "deck": { "cards": [20], "available": [34] },
        },
    });
    assert_eq!(json!(game.position()), stored);
}
