//! The facts that stand beside a decision are those that the rules then bring about.

use serde_json::json;

use super::{Game, Stage, arranged, say, seat};
use crate::game::Viewer;

impl Game {
    fn prompt_text(&self) -> String {
        self.game.prompt(Viewer::Public).lines.iter().map(say).collect::<Vec<_>>().join("\n")
    }
}

#[test]
fn a_deal_says_which_dividend_would_still_raise_the_price() {
    let table = arranged().player(2, 30, "KME").corporation("DA", 12, 16, "MHE", &[1, 0, 0, 1]);
    let offered = table.begin(Stage::Acquisition).after(["1 offer DA KME 6"]);
    let effects: Vec<String> = offered.game.deals()[0].effects.iter().map(say).collect();
    assert_eq!(effects[2], "DA then: 3★ after income, needs 2; can pay $3 a share and still rise");

    let mut bought = offered.after(["2 accept DA KME 6"]);
    while let [number, ..] = bought.waiting()[..]
        && bought.at("phase") == "acquisition"
    {
        bought = bought.after([format!("{number} done").as_str()]);
    }
    assert_eq!(bought.after(["1 dividend DA 3"]).at("corporations/DA/price"), json!(13));
    assert_eq!(bought.after(["1 dividend DA 4"]).at("corporations/DA/price"), json!(12));
}

#[test]
fn closing_counts_synergies_and_offers_only_what_raises_the_income() {
    let table = arranged().cost(4).player(1, 30, "BME").corporation("OS", 12, 20, "SX MS PR", &[1, 0, 0, 1]);
    let game = table.begin(Stage::Closing);
    // Each of the three costs $4 to own. SX earns $3, and $4 in synergies with the other two.
    assert!(game.prompt_text().contains("OS (cash $20, income $3) would earn $0 without SX"), "{}", game.prompt_text());
    let labels = |viewer| game.game.prompt(viewer).buttons.iter().map(|button| say(&button.label)).collect::<Vec<_>>();
    assert_eq!(labels(Viewer::Seat(seat(1))), ["Close BME", "Close a company…", "Done"]);
    assert_eq!(labels(Viewer::Public), ["Close a company…", "Done"]);
}

#[test]
fn the_last_turn_and_the_next_cost_are_told_ahead() {
    let last = arranged().cost(10).offering("BME").begin(Stage::Investment).prompt_text();
    assert!(last.contains("This is the last turn"), "{last}");
    let earlier = arranged().deck("SNCF DR RENFE").offering("BME").begin(Stage::Investment).prompt_text();
    assert!(earlier.contains("After 2 more draws, the cost of ownership is $2 on each red company"), "{earlier}");
    assert!(!earlier.contains("last turn"), "{earlier}");
}

#[test]
fn an_auction_leaves_out_partners_that_can_no_longer_be_drawn() {
    let game = arranged().player(2, 30, "KME").offering("MHE").deck("SX SNCF").begin(Stage::Investment);
    assert!(game.after(["1 auction MHE 8"]).prompt_text().contains("Synergies: KME, OL, SX, MS, PR (+1 each)"));
}
