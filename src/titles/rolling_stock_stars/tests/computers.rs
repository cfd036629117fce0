//! The computers make the plainly right moves, and a person cannot milk them. Seat 1 is the computer.

use super::{Arrangement, Game, RollingStockStars, Stage, TITLE, arranged, seat, started};
use crate::computer::{Level, MoveQuery};
use crate::game::{Judgement, Notation, OffersMade, Rules, Weighed};
use crate::titles::rolling_stock_stars::rules::moves::Move;
use crate::titles::suite::computers::{opponent, weights};

type Weights = <RollingStockStars as Judgement>::Weights;

impl Game {
    /// Best first.
    fn weighed(&self, weights: &Weights, number: usize, offers_made: &OffersMade) -> Vec<Weighed<Move>> {
        let mut choices = Vec::new();
        TITLE.weigh(weights, &self.position(), seat(number), offers_made, &mut choices);
        choices.sort_by(|a, b| b.worth.total_cmp(&a.worth));
        choices
    }

    /// Every move that either level might make, best first.
    fn considered(&self, number: usize, offers_made: &OffersMade) -> Vec<String> {
        let choices = self.weighed(&weights::<RollingStockStars>(None), number, offers_made);
        choices.iter().map(|choice| TITLE.print(choice.chosen)).collect()
    }

    fn favourite(&self) -> String {
        self.considered(1, &OffersMade::default()).remove(0)
    }

    /// The one answer to an offer of seat 2's.
    #[track_caller]
    fn answer(&self, offer: &str) -> String {
        let mut answers = self.after([&format!("2 offer {offer}")]).considered(1, &OffersMade::default());
        assert_eq!(answers.len(), 1, "{answers:?}");
        answers.remove(0)
    }
}

/// About six turns from the end, with no cost of ownership yet.
fn midgame() -> Arrangement {
    arranged().offering("KK B PKP").deck("SNCF SJ FS E HH HA CDG")
}

fn last_turn() -> Arrangement {
    arranged().offering("").cost(10)
}

fn price_of(notation: &str) -> i64 {
    notation.rsplit(' ').next().unwrap().parse().unwrap()
}

#[test]
fn a_company_without_synergies_is_not_bought_at_the_top_of_its_span() {
    // E is worth four stars and $7 a turn. Its $57 are nearly six stars.
    let table = midgame().corporation("SM", 24, 60, "DSB", &[2, 0, 0, 2]).player(2, 30, "E");
    let answer = table.deck("SNCF SJ FS HH HA CDG").begin(Stage::Acquisition).answer("SM E 57");
    assert!(answer == "reject SM E" || (answer.starts_with("offer") && price_of(&answer) < 57), "{answer}");
}

#[test]
fn a_company_that_loses_money_is_not_bought_dear() {
    // OL loses $4 a turn, and then $7.
    let table = arranged().cost(7).corporation("SM", 24, 60, "HH", &[2, 0, 0, 2]).player(2, 30, "OL");
    assert!(!table.begin(Stage::Acquisition).answer("SM OL 20").starts_with("accept"));
}

#[test]
fn a_company_that_earns_is_not_sold_at_the_bottom_of_its_span() {
    let buyer = || midgame().corporation("PR", 20, 60, "DSB", &[0, 1, 0, 1]);
    let private = buyer().player(1, 0, "NS");
    let corporate = buyer().corporation("SM", 24, 5, "NS DR", &[2, 0, 0, 2]);
    for table in [private, corporate] {
        let answer = table.begin(Stage::Acquisition).answer("PR NS 11");
        assert!(answer == "reject PR NS" || (answer.starts_with("offer") && price_of(&answer) >= 22), "{answer}");
    }
}

#[test]
fn in_the_last_turn_a_private_company_goes_for_no_less_than_it_scores() {
    // Kept, HH scores its $45 and earns $10.
    let game = last_turn().corporation("PR", 30, 90, "BSR", &[0, 2, 0, 2]).player(1, 0, "HH").begin(Stage::Acquisition);
    for price in 23..=55 {
        assert!(!game.answer(&format!("PR HH {price}")).starts_with("accept"), "{price}");
    }
}

#[test]
fn a_gift_is_accepted() {
    // DR brings $5 and $8 of synergies a turn, and three stars for $15.
    let table = midgame().corporation("SM", 24, 40, "DSB NS", &[2, 0, 0, 2]).player(2, 30, "DR");
    assert_eq!(table.begin(Stage::Acquisition).answer("SM DR 15"), "accept SM DR 15");
}

/// DR earns $5 for an owner who is out of cash, and would earn seat 2's corporation $13.
fn worth_more_to_another() -> Game {
    midgame().corporation("SM", 24, 40, "DSB NS", &[0, 1, 0, 2]).player(1, 0, "DR").begin(Stage::Acquisition)
}

#[test]
fn a_low_offer_is_countered_while_tact_allows() {
    let game = worth_more_to_another();
    let counter = game.answer("SM DR 15");
    assert!(counter.starts_with("offer SM DR") && price_of(&counter) > 29, "{counter}");
    assert_eq!(game.after(["2 offer SM DR 15"]).considered(1, &OffersMade::allowing_none()), ["reject SM DR"]);
}

#[test]
fn an_offer_is_one_that_the_other_side_gains_by_and_is_made_once() {
    let game = worth_more_to_another();
    let mut offers_made = OffersMade::default();
    let offer = game.weighed(&weights::<RollingStockStars>(None), 1, &offers_made)[0].chosen;
    let made = game.after([&format!("1 {}", TITLE.print(offer))]);
    assert_eq!(made.considered(1, &offers_made), ["done"]);
    assert!(made.considered(2, &OffersMade::default())[0].starts_with("accept SM DR"));
    offers_made.note(TITLE.proposal(&game.position(), seat(1), offer).unwrap());
    assert_eq!(made.after(["2 reject SM DR"]).considered(1, &offers_made), ["done"]);
}

#[test]
fn a_doomed_corporation_is_left_and_never_bought() {
    // It loses $9 a turn, and has $2.
    let doomed = |held| arranged().cost(7).corporation("SM", 12, 2, "MHE OL", held).begin(Stage::Investment);
    assert_eq!(doomed(&[1, 1, 0, 1]).favourite(), "sell SM");
    assert_eq!(doomed(&[0, 0, 0, 3]).considered(1, &OffersMade::default()), ["pass"]);
}

#[test]
fn no_share_is_traded_straight_back() {
    let table = midgame().corporation("SM", 12, 20, "OL", &[1, 0, 0, 2]).corporation("PR", 20, 9, "DR", &[1, 0, 0, 2]);
    let table = table.player(2, 0, "").player(3, 0, "");
    for cash in 0..40 {
        let game = Arrangement(table.0.clone()).player(1, cash, "").begin(Stage::Investment);
        for trade in game.considered(1, &OffersMade::default()) {
            let reverse = match trade.split_once(' ') {
                Some(("buy", corp)) => format!("sell {corp}"),
                Some(("sell", corp)) => format!("buy {corp}"),
                _ => continue,
            };
            let traded = game.after([&format!("1 {trade}")]);
            assert!(!traded.considered(1, &OffersMade::default()).contains(&reverse), "{trade} with ${cash}");
        }
    }
}

#[test]
fn a_seat_sells_to_its_own_corporation_as_dearly_as_it_can() {
    let table = midgame().corporation("SM", 20, 40, "DSB", &[1, 0, 0, 2]).player(1, 0, "DR");
    assert_eq!(table.begin(Stage::Acquisition).favourite(), "offer SM DR 38");
}

#[test]
fn of_two_like_companies_the_one_with_synergies_is_auctioned() {
    let table = midgame().offering("KK NS").corporation("SM", 24, 30, "B", &[1, 0, 0, 1]).player(1, 22, "");
    assert_eq!(table.begin(Stage::Investment).favourite(), "auction NS 22");
}

#[test]
fn a_bid_of_thrice_the_face_value_is_left_standing() {
    let game = started(3, "deck: MHE KME AKE WT BY").unwrap().after(["1 auction MHE 8", "2 bid 24", "3 pass"]);
    assert_eq!(game.considered(1, &OffersMade::default()), ["pass"]);
}

#[test]
fn the_last_dividend_gives_the_most_in_cash_and_price_together() {
    // It needs 12 stars and has 10 on its companies. $1 leaves $41 and 14 stars, for $37. $10 would give $24.
    let table = last_turn().corporation("SM", 30, 45, "HH HA", &[2, 0, 0, 2]);
    assert_eq!(table.begin(Stage::Dividends).favourite(), "dividend SM 1");
}

#[test]
fn a_company_is_closed_if_it_will_lose_more_than_its_face_value() {
    // Each red one will lose $8 or $9, and OL $7 of its $15.
    let game = last_turn().player(1, 30, "BSE OL").begin(Stage::Closing);
    assert_eq!(game.favourite(), "close BSE");
    assert_eq!(game.after(["1 close BSE"]).considered(1, &OffersMade::default()), ["done"]);
}

#[test]
fn only_the_leader_ends_the_game_by_buying_at_the_top_price() {
    let table = |rival| midgame().corporation("SM", 68, 0, "DR", &[1, 0, 0, 1]).player(1, 80, "").player(2, rival, "");
    assert_eq!(table(154).begin(Stage::Investment).considered(1, &OffersMade::default()), ["buy SM"]);
    assert!(!table(156).begin(Stage::Investment).considered(1, &OffersMade::default()).contains(&"buy SM".to_owned()));
}

#[test]
fn a_game_ends_whatever_the_weights() {
    for wild in [0.0, -3.0, 1e30, -1e30, f64::NAN] {
        let weights = weights::<RollingStockStars>(Some(wild));
        let mut position = started(3, "").unwrap().position();
        let ends = (0..20_000).any(|_| {
            let Some(mover) = TITLE.waiting(&position).first() else { return true };
            let mut choices = Vec::new();
            TITLE.weigh(&weights, &position, mover, &OffersMade::allowing_none(), &mut choices);
            let best = choices.iter().max_by(|a, b| a.worth.total_cmp(&b.worth)).unwrap();
            TITLE.play(&mut position, mover, best.chosen, &mut ()).unwrap();
            false
        });
        assert!(ends, "{wild}");
    }
}

#[test]
fn strong_does_not_trade_a_share_back_and_forth() {
    let table = midgame().offering("").corporation("SM", 20, 0, "DR", &[2, 1, 0, 2]);
    let game = table.player(1, 80, "").player(2, 80, "").player(3, 80, "").begin(Stage::Investment);
    // A hint has three moves, so here it has all that `strong` would consider.
    let considered_after = |moves: [&str; 3]| {
        let offers_made = &OffersMade::default();
        let level = Level::Strong;
        let query = MoveQuery { seat: seat(1), level, offers_made, seed: 1.into(), effort: Some(0), is_late: &|| true };
        let advised = opponent::<RollingStockStars>().advise(&*game.after(moves).game, query);
        let mut notations: Vec<String> = advised.into_iter().map(|advice| advice.notation).collect();
        notations.sort();
        notations
    };
    assert_eq!(considered_after(["1 buy SM", "2 pass", "3 pass"]), ["buy SM", "pass"]);
    assert_eq!(considered_after(["1 buy SM", "2 sell SM", "3 pass"]), ["buy SM", "pass", "sell SM"]);
    assert_eq!(considered_after(["1 sell SM", "2 buy SM", "3 pass"]), ["pass", "sell SM"]);
}
