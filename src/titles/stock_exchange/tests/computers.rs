//! Choices that are plainly right, which the computers of every level must make.

use super::{Game, TITLE, arranged, seat};
use crate::computer::{Level, MoveQuery};
use crate::game::{Judgement, OffersMade, Seats, Seed};
use crate::titles::stock_exchange::StockExchange;
use crate::titles::suite::computers::opponent;

impl Game {
    fn choice(&self, number: usize, level: Level, seed: u64) -> String {
        let opponent = opponent::<StockExchange>();
        let offers_made = OffersMade::default();
        let seat = seat(number);
        let seed = Seed::from(seed);
        let query = MoveQuery { seat, level, offers_made: &offers_made, seed, effort: Some(40), is_late: &|| false };
        opponent.choose(&*self.erased(), query).unwrap()
    }

    #[track_caller]
    fn assert_chooses(&self, number: usize, expected: &str) {
        self.assert_levels_choose(&Level::ALL, number, expected);
    }

    /// The judgement looks no further than the round, whereas `strong` may keep a loan for the next.
    #[track_caller]
    fn assert_judgement_chooses(&self, number: usize, expected: &str) {
        self.assert_levels_choose(&[Level::Easy, Level::Medium], number, expected);
    }

    #[track_caller]
    fn assert_levels_choose(&self, levels: &[Level], number: usize, expected: &str) {
        for (seed, &level) in (0..6).zip(levels.iter().cycle()) {
            assert_eq!(self.choice(number, level, seed), expected, "{level:?}");
        }
    }

    /// At Red's last turn of the round.
    fn in_period_three(&self) -> Self {
        self.after(["1 pass", "2 pass", "3 pass", "1 pass", "2 pass", "3 pass"])
    }
}

/// £1.50 on £3.00 is more than £2.50 on £8.00.
#[test]
fn it_buys_the_best_tip_for_the_price() {
    arranged().hand(1, "FIZ+150 ZEP+250").in_period_three().assert_chooses(1, "buy FIZ 40");
}

#[test]
fn it_sells_what_its_tips_will_sink() {
    let game = arranged().cash(1, 0).holding(1, "FIZ", 20_000).hand(1, "FIZ-100 FIZ-75");
    game.in_period_three().assert_chooses(1, "sell FIZ 40");
}

#[test]
fn it_follows_rivals_who_have_put_everything_into_one_company() {
    let game = arranged().hand(1, "loan").hand(2, "CRU+10 CRU+20 CRU+30 CRU+40").hand(3, "DRZ+10 DRZ+20 DRZ+30 DRZ+40");
    let game = game.after(["1 pass", "2 buy QUI 17", "3 buy QUI 17", "1 pass", "2 pass", "3 pass"]);
    game.assert_judgement_chooses(1, "buy QUI 17");
}

#[test]
fn it_redeems_a_bankrupt_holding() {
    let game = arranged().price("FIZ", 0).holding(1, "FIZ", 40_000).hand(1, "debenture");
    game.in_period_three().assert_chooses(1, "debenture FIZ");
}

/// 7,000 ZEP and a Rights Issue for 3,500 more cost £59,500, and are worth £84,000.
#[test]
fn a_search_keeps_back_the_cash_for_a_rights_issue() {
    let game = arranged().hand(1, "ZEP+50 rights").after(["1 pass", "2 pass", "3 pass"]);
    assert_eq!(game.choice(1, Level::Medium, 1), "buy ZEP 14");
    game.after(["1 buy ZEP 14", "2 pass", "3 pass"]).assert_chooses(1, "rights ZEP");
}

#[test]
fn it_repays_a_loan_with_cash_that_would_earn_less_than_the_interest() {
    let game = arranged().debt(1, 11_000);
    game.clone().hand(1, "GRU+10").in_period_three().assert_judgement_chooses(1, "repay 11000");
    game.hand(1, "FIZ+150").in_period_three().assert_chooses(1, "buy FIZ 40");
}

#[test]
fn it_suspends_its_own_loss_and_not_a_gain_that_it_shares() {
    let game =
        arranged().hand(1, "suspend").holding(1, "FIZ", 20_000).holding(2, "FIZ", 21_000).holding(3, "FIZ", 21_000);
    game.clone().hand(2, "FIZ-100").closed().assert_chooses(1, "suspend FIZ");
    game.hand(2, "FIZ+100").closed().assert_chooses(1, "pass");
}

#[test]
fn it_acknowledges_news_out_of_turn() {
    let game = arranged().cash(1, 100_000).after(["1 buy CRU 100", "1 ack"]);
    assert_eq!(TITLE.asked(&game.position), Seats::from_iter([seat(2), seat(3)]));
    game.assert_chooses(3, "ack");
}

/// Had it looked at one guess at the hands, it would buy whatever that guess favours.
#[test]
fn on_a_rounds_last_turn_it_trusts_its_own_tips() {
    let game = arranged().hand(3, "FIZ+150 FIZ+100").in_period_three().after(["1 pass", "2 pass"]);
    game.assert_chooses(3, "buy FIZ 40");
}
