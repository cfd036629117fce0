//! The way to each move through a private panel: its taps, its amounts and its label.

use super::Scene;
use crate::game::{ASIDE_MARK, Amounts, Legal, PanelWording, PathKind, RefusalWording, Rules, Seat, Tap, Text, text};
use crate::titles::stock_exchange::StockExchange;
use crate::titles::stock_exchange::components::money::{LOT, Lots, Money, Price, Signed};
use crate::titles::stock_exchange::components::pieces::{Company, Office};
use crate::titles::stock_exchange::rules::moves::Move;
use crate::titles::stock_exchange::rules::position::Position;
use crate::titles::stock_exchange::rules::refusals::Refusal;

pub const BUY: &str = "buy";
pub const SELL: &str = "sell";
pub const CARD: &str = "card";
pub const REPAY: &str = "repay";
pub const SUSPEND: &str = "suspend";

const OFFICES: [Office; 2] = [Office::Director, Office::Chairman];

impl PanelWording for StockExchange {
    fn formality(&self, position: &Position, seat: Seat) -> Option<Move> {
        (position.acting() == Some(seat) && position.has_unread(seat)).then_some(Move::Ack)
    }

    fn label(&self, position: &Position, seat: Seat, chosen: Move) -> Text {
        self.scene(position).label(seat, chosen)
    }

    fn taps(&self, position: &Position, seat: Seat, entry: Legal<Move>) -> Vec<Tap> {
        let scene = self.scene(position);
        let chosen = entry.first;
        let company = |company: Company, question: &str, detail: Text| {
            let facts = &scene.parts[company];
            Tap { key: facts.code.clone(), question: question.into(), label: text!("{facts} {}", facts.name), detail }
        };
        let card = |key: &str, label| Tap { question: "Which card?".into(), ..first(key, label) };
        let cards = first(CARD, "Play card");
        let previewed = Text::default();
        match chosen {
            Move::Buy(of, _) => vec![first(BUY, "Buy"), company(of, "Buy which company?", scene.quote(seat, of))],
            Move::Sell(of, _) => vec![first(SELL, "Sell"), company(of, "Sell which company?", scene.quote(seat, of))],
            Move::Loan => vec![cards, card("loan", "Loan")],
            Move::Rights(of) => {
                vec![cards, card("rights", "Rights Issue"), company(of, "In which company?", previewed)]
            }
            Move::Debenture(of) => {
                vec![cards, card("debenture", "Debenture"), company(of, "For which company?", previewed)]
            }
            Move::Suspend(of) => {
                vec![first(SUSPEND, "Suspend"), company(of, "Which goes back to its opening price?", previewed)]
            }
            Move::Pass => vec![first("pass", "Pass")],
            Move::Repay(_) => vec![first(REPAY, "Repay")],
            Move::Ack => vec![first("ack", "Acknowledge")],
            Move::End => vec![first(format!("{ASIDE_MARK}end"), "End Game")],
            Move::Stay => vec![first(format!("{ASIDE_MARK}stay"), "Stay")],
        }
    }

    fn why_not(&self, position: &Position, seat: Seat, first_tap: &str) -> Option<Text> {
        let refusal = |chosen: Move| self.play(&mut position.clone(), seat, chosen, &mut ()).err();
        let of_rules = match first_tap {
            REPAY => refusal(Move::Repay(Money::from(1))),
            _ if PathKind::of(first_tap) == PathKind::Order => {
                return (!self.has_a_turn_left(position, seat)).then(|| "You have no turn left in this round.".into());
            }
            // A seat that may not pass may do nothing else of a turn, and for the same reason.
            _ => refusal(Move::Pass),
        };
        match (of_rules, first_tap) {
            (Some(refusal), _) => Some(self.explain(&refusal)),
            (None, BUY | SELL | CARD) if position.period().is_none() => Some(self.explain(&Refusal::TradingIsClosed)),
            (None, SUSPEND) if position.period().is_some() => Some(self.explain(&Refusal::TooEarlyToSuspend)),
            (None, BUY) => Some(text!("No company has {} shares that you can pay for.", self.parts.shares.min_buy)),
            (None, SELL) => Some(text!("You hold no shares that can be sold.")),
            (None, CARD) => Some(text!(
                "You have no Loan, Rights Issue or Debenture that can be played now. Tips are not played: they move \
                 the prices when the round ends."
            )),
            (None, _) => None,
        }
    }

    fn amounts(&self, position: &Position, seat: Seat, entry: Legal<Move>) -> Amounts {
        let scene = self.scene(position);
        let (least, most) = entry.amounts.unwrap_or_default();
        let gaps = |company: Company| {
            let held = scene.position[seat].holdings[company].0;
            OFFICES.map(|office| (held, scene.parts.holding_for(office).0))
        };
        let mut suggested = vec![least, most / 2, most];
        let question = match entry.first {
            Move::Buy(company, _) => {
                suggested.extend(gaps(company).map(|(held, needed)| needed.saturating_sub(held)));
                text!("How many {} shares, in lots of {LOT}?", scene.parts[company])
            }
            Move::Sell(company, _) => {
                suggested.extend(gaps(company).map(|(held, needed)| held.saturating_sub(needed)));
                text!("How many {} shares, in lots of {LOT}?", scene.parts[company])
            }
            _ => {
                suggested = vec![most / 2, most];
                "How many pounds do you repay?".into()
            }
        };
        suggested.retain(|amount| (least..=most).contains(amount));
        suggested.sort_unstable();
        suggested.dedup();
        Amounts { question, suggested }
    }
}

fn first(key: impl Into<String>, label: &str) -> Tap {
    Tap { key: key.into(), label: label.into(), ..Tap::default() }
}

impl Scene<'_> {
    /// What the seat knows of a company: "£3.00 · your tips +£1.50 · you hold 3,000".
    fn quote(self, seat: Seat, company: Company) -> Text {
        let player = &self.position[seat];
        let mut words = self.position.prices[company].to_string();
        if player.hand.tips(company).next().is_some() {
            words += &format!(" · your tips {}", Signed(player.hand.tips(company).sum::<Price>()));
        }
        if player.holdings[company] > Lots::ZERO {
            words += &format!(" · you hold {}", player.holdings[company]);
        }
        words.into()
    }

    pub fn label(self, seat: Seat, chosen: Move) -> Text {
        let parts = self.parts;
        let player = &self.position[seat];
        let reaching = |held: Lots, words: &str| {
            let office = OFFICES.into_iter().find(|&office| parts.holding_for(office) == held);
            office.map(|office| format!(", {words} {office}")).unwrap_or_default()
        };
        match chosen {
            Move::Buy(company, lots) => {
                text!("Buy {lots} {}{}", parts[company], reaching(player.holdings[company] + lots, "to"))
            }
            Move::Sell(company, lots) if lots >= player.holdings[company] => {
                text!("Sell all {lots} {}", parts[company])
            }
            Move::Sell(company, lots) => {
                text!("Sell {lots} {}{}", parts[company], reaching(player.holdings[company] - lots, "down to"))
            }
            Move::Loan => text!("Take a Loan of {}", parts.loan.amount),
            Move::Rights(company) => text!("Rights Issue in {}", parts[company]),
            Move::Debenture(company) => text!("Debenture for {}", parts[company]),
            Move::Pass => "Pass".into(),
            Move::Suspend(company) => text!("Suspend {}", parts[company]),
            Move::Repay(sum) if sum == player.debt => text!("Repay all {sum}"),
            Move::Repay(sum) => text!("Repay {sum}"),
            Move::Ack => "Acknowledge".into(),
            Move::End => "End Game".into(),
            Move::Stay => "Stay".into(),
        }
    }
}
