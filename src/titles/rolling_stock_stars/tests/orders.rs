//! Auto-pass, the orders for an auction, No deals, the move for a time-out, and what holds for every order.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::{Game, Stage, TITLE, arranged, say, seat, split};
use crate::game::{Notation, Options, Orders, Rules, Seat, Words};
use crate::titles::rolling_stock_stars::RollingStockStars;
use crate::titles::rolling_stock_stars::components::money::Money;
use crate::titles::rolling_stock_stars::orders::{Order, Step};
use crate::titles::rolling_stock_stars::rules::moves::Move;
use crate::titles::rolling_stock_stars::rules::position::Task;
use crate::titles::suite::order_runner::{Fired, OrderRunner};
use crate::titles::suite::playout::Playout;

pub type Ordered = OrderRunner<'static, RollingStockStars>;

impl Game {
    /// The game with standing orders, after these lines.
    #[track_caller]
    pub(super) fn ordered<const N: usize>(&self, lines: [&str; N]) -> Ordered {
        let position = self.position();
        OrderRunner::new(&**TITLE, position.books.players.len(), position).after(lines)
    }
}

impl Ordered {
    /// A line is a move or an order's path, with `=` before a limit.
    #[track_caller]
    pub(super) fn after<const N: usize>(mut self, lines: [&str; N]) -> Self {
        for (seat, typed) in lines.map(split) {
            if let Some((path, limit)) = typed.split_once(" = ") {
                self.give(seat, path, Some(limit.parse().unwrap())).unwrap();
            } else if typed.starts_with('+') {
                self.give(seat, typed, None).unwrap();
            } else {
                self.play(seat, TITLE.parse(&mut Words::new(typed)).unwrap());
            }
        }
        self
    }

    /// The moves that orders made, as lines of a record.
    pub(super) fn record(&self) -> Vec<String> {
        self.fired.iter().map(|fired| format!("{} {}", fired.seat.number(), TITLE.print(fired.chosen))).collect()
    }

    pub(super) fn notices(&self, number: usize) -> Vec<String> {
        self.told.iter().filter(|(owner, _)| *owner == seat(number)).map(|(_, why)| say(why)).collect()
    }

    pub(super) fn orders(&self, number: usize) -> Vec<String> {
        self.held(seat(number)).iter().map(|order| say(&TITLE.describe(order))).collect()
    }

    pub(super) fn waiting(&self) -> Vec<usize> {
        TITLE.waiting(&self.position).iter().map(Seat::number).collect()
    }

    pub(super) fn call(&self) -> Vec<usize> {
        self.called.iter().map(Seat::number).collect()
    }
}

/// Red and Blue hold DA, Green holds VM, and the bank has a share of each. MHE and KME are on offer.
fn market() -> Game {
    arranged()
        .offering("KME MHE")
        .corporation("DA", 12, 0, "DSB", &[2, 0, 1, 1])
        .corporation("VM", 20, 0, "NS", &[0, 1, 0, 1])
        .begin(Stage::Investment)
}

#[test]
fn auto_pass_passes_until_the_phase_ends() {
    let game = market().ordered(["3 +pass1", "2 +pass1", "1 auction MHE 30", "1 pass"]);
    assert_eq!(game.record(), ["2 pass", "3 pass"]);
    assert_eq!((game.position.books.turn, game.orders(3), game.notices(3)), (1, vec![], vec![]));
}

#[test]
fn auto_pass_never_leaves_an_auction() {
    let game = market().ordered(["2 +pass1", "1 auction MHE 8"]);
    assert_eq!((game.waiting(), game.record().len()), (vec![2], 0));
    assert_eq!(game.after(["2 pass", "3 pass"]).record(), ["2 pass"]);
}

#[test]
fn sitting_out_leaves_auctions_too_until_a_maximum_is_set() {
    let game = market().ordered(["2 +out1", "1 auction MHE 8", "3 pass"]);
    assert_eq!((game.record(), game.waiting()), (vec!["2 pass".to_owned(); 2], vec![3]));

    let game = market().ordered(["3 +out1", "1 auction MHE 8", "3 +max-MHE = 9", "2 pass"]);
    assert_eq!(game.record(), ["3 bid 9"]);
}

#[test]
fn auto_pass_is_cancelled_by_any_sale() {
    let game = market().ordered(["2 +pass1", "1 sell DA"]);
    assert_eq!(game.notices(2), ["Auto-pass is cancelled: Red sold a share of DA."]);
    assert_eq!(game.waiting(), [2]);
}

#[test]
fn auto_pass_is_cancelled_by_a_purchase_only_of_a_stock_that_is_held() {
    let game = market().ordered(["2 +pass1", "3 +pass1", "1 buy DA"]);
    assert_eq!(game.notices(3), ["Auto-pass is cancelled: Red bought a share of DA, which you hold."]);
    assert_eq!((game.record(), game.waiting()), (vec!["2 pass".to_owned()], vec![3]));
}

#[test]
fn auto_pass_is_cancelled_for_the_one_who_is_outbid() {
    let game = market().ordered(["1 auction MHE 8", "1 +pass1", "3 +pass1", "2 bid 9"]);
    assert_eq!(game.notices(1), ["Auto-pass is cancelled: Green outbid you for MHE."]);
    assert_eq!((game.orders(1).len(), game.orders(3).len()), (0, 1));
}

#[test]
fn a_duel_of_two_maximums_resolves_at_once() {
    let game = market().ordered(["1 auction MHE 8", "1 +max-MHE = 11", "3 +leave-MHE", "2 +max-MHE = 14"]);
    assert_eq!(game.record(), ["2 bid 9", "3 pass", "1 bid 10", "2 bid 11", "1 pass"]);
    assert!(game.fired.iter().all(|fired| fired.reveals == (fired.seat != seat(3))));
    assert_eq!(game.position.books[seat(2)].cash, Money(19));
    assert!((1..=3).all(|number| game.orders(number).is_empty()) && game.told.is_empty());
}

#[test]
fn a_maximum_above_ones_cash_is_warned_of_and_stops_at_the_cash() {
    let table = arranged().offering("MHE").player(2, 11, "").player(3, 0, "").begin(Stage::Investment);
    let mut game = table.ordered(["1 auction MHE 8", "1 +max-MHE = 20"]);
    let preview = game.give(seat(2), "+max-MHE", Some(50)).unwrap().preview;
    assert_eq!(say(&preview.details[1]), "⚠ Your limit of $50 is more than the $11 that you have.");
    assert!(preview.warnings.is_empty());
    assert_eq!(game.record(), ["2 bid 9", "1 bid 10", "2 bid 11", "1 bid 12"]);
}

#[test]
fn a_maximum_must_be_above_the_standing_bid() {
    let refusal = market().ordered(["1 auction MHE 8"]).give(seat(3), "+max-MHE", Some(8)).unwrap_err();
    assert_eq!(say(&refusal), "The bid for MHE stands at $8, so your limit must be $9 or more.");
}

#[test]
fn a_maximum_and_leaving_replace_each_other() {
    let game = market().ordered(["1 auction MHE 8", "3 +max-MHE = 12", "3 +leave-MHE"]);
    assert_eq!(game.orders(3), ["Leave the auction of MHE when my turn comes"]);
    assert_eq!(game.after(["3 +max-MHE = 10"]).orders(3), ["Bid for me up to $10 in the auction of MHE"]);
}

#[test]
fn an_auction_calls_its_other_bidders_once_and_takes_orders_only_from_those_still_in() {
    let game = market().ordered(["1 auction MHE 8"]);
    assert_eq!(game.call(), [2, 3]);
    let game = game.after(["2 pass"]);
    assert!(game.call().is_empty());
    assert_eq!(game.paths(seat(2)), ["+pass1", "+out1", "+nodeals1"]);
}

#[test]
fn no_deals_rejects_declines_and_says_done_until_acquisition_ends() {
    let table = arranged()
        .foreign_investor(0, "KME")
        .player(2, 0, "BSE")
        .corporation("SI", 20, 8, "BY", &[0, 1, 0, 1])
        .corporation("DA", 12, 20, "HE", &[1, 0, 0, 1]);
    let game = table.begin(Stage::Acquisition).ordered(["2 +nodeals1", "1 offer DA BSE 3", "1 offer DA KME 7"]);
    assert_eq!(game.record(), ["2 done", "2 reject DA BSE", "2 decline SI KME"]);
    assert!(game.after(["1 done"]).orders(2).is_empty());
}

#[test]
fn no_deals_given_in_investment_waits_and_then_declines_a_receivers_claim() {
    let table = arranged().foreign_investor(0, "KME").corporation("SI", 20, 30, "BY", &[0, 1, 0, 1]).corporation(
        "DA",
        12,
        30,
        "HE",
        &[0, 0, 0, 2],
    );
    let game = table.begin(Stage::Investment).ordered(["2 +nodeals1", "1 pass", "2 pass", "3 pass"]);
    assert_eq!(game.record(), ["2 decline SI KME"]);
}

#[test]
fn a_time_out_closes_the_worst_loss_only_if_it_must_and_pays_no_dividend() {
    let harmless = |game: Game| TITLE.print(TITLE.harmless(&game.position(), seat(1)));
    let closing = |cash| arranged().cost(4).player(1, cash, "BME KME").begin(Stage::Closing);
    assert_eq!([harmless(closing(4)), harmless(closing(5))], ["close BME", "done"]);
    let paying = arranged().corporation("DA", 12, 15, "DSB", &[1, 0, 0, 1]).begin(Stage::Dividends);
    assert_eq!(harmless(paying), "dividend DA 0");
}

#[test]
fn the_prompt_has_the_buttons_of_its_phase() {
    let labels = |game: Game| -> Vec<String> {
        TITLE.order_buttons(&game.position()).iter().map(|button| say(&button.label)).collect()
    };
    let table = || arranged().player(1, 30, "MHE").corporation("DA", 12, 15, "DSB", &[1, 0, 0, 1]);
    assert_eq!(labels(market()), ["Auto-pass", "Sit out"]);
    assert_eq!(labels(market().after(["1 auction MHE 8"])), ["Bid for me up to…", "Leave when my turn comes"]);
    assert_eq!(labels(table().begin(Stage::Acquisition)), ["Plan my turn…", "No deals this turn"]);
    assert_eq!(labels(table().begin(Stage::Issue)), ["Plan my turn…"]);
}

fn is_allowed(Fired { before, order, chosen, seat, .. }: &Fired<RollingStockStars>) -> bool {
    let parts = &TITLE.parts;
    let turn = before.books.turn;
    let task = before.task(parts).unwrap();
    match order {
        Order::AutoPass(order) => {
            let is_its_task = task == Task::Invest || order.leaves_auctions && matches!(task, Task::Bid(_));
            is_its_task && (order.turn, *chosen) == (turn, Move::Pass)
        }
        Order::Proxy(order) => {
            let next = before.phase.auction().unwrap().bid + Money(1);
            let within = order.limit.is_some_and(|limit| next <= limit);
            task == Task::Bid(order.company) && *chosen == if within { Move::Bid(next) } else { Move::Pass }
        }
        Order::NoDeals(order) => {
            let refuses = matches!(chosen, Move::Reject(..) | Move::Decline(..) | Move::Done);
            order.turn == turn && before.phase.acquisition().is_some() && refuses
        }
        Order::Plan(plan) => {
            let mut events = Vec::new();
            before.clone().play(parts, *seat, *chosen, &mut events).unwrap();
            plan.turn == turn && Step::told_by(&events[0]).is_some_and(|made| plan.steps.contains(&made))
        }
    }
}

#[test]
fn every_move_that_an_order_makes_is_within_what_its_owner_allowed() {
    let mut verbs = BTreeSet::new();
    for (seed, seats) in (0..20).zip((2..=6).cycle()) {
        let game = Playout::play(Arc::clone(&TITLE), seats, seed, Options::default());
        for fired in &OrderRunner::at_random(&game, |_, _| {}).fired {
            assert!(is_allowed(fired), "seed {seed}: {:?} by {:?} in {:?}", fired.chosen, fired.order, fired.before);
            verbs.extend(TITLE.print(fired.chosen).split(' ').next().map(str::to_owned));
        }
    }
    assert!(
        verbs.iter().eq(["bid", "close", "decline", "dividend", "done", "ipo", "issue", "pass", "reject"]),
        "{verbs:?}"
    );
}
