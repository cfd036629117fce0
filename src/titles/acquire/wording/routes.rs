//! The ways to a move through a private panel: its taps, its amount and its label.

use super::Scene;
use crate::game::{Amounts, Legal, PanelWording, Seat, Tap, Text, Viewer, text};
use crate::titles::acquire::Acquire;
use crate::titles::acquire::components::chains::Chain;
use crate::titles::acquire::components::money::Money;
use crate::titles::acquire::rules::moves::Move;
use crate::titles::acquire::rules::position::{Position, Task};

pub(super) const BUY: &str = "buy";
pub(super) const SELL: &str = "sell";
pub(super) const TRADE: &str = "trade";

impl PanelWording for Acquire {
    fn label(&self, position: &Position, seat: Seat, chosen: Move) -> Text {
        self.scene(position, Viewer::Seat(seat)).label(chosen)
    }

    fn taps(&self, position: &Position, seat: Seat, entry: Legal<Move>) -> Vec<Tap> {
        let scene = self.scene(position, Viewer::Seat(seat));
        let chosen = entry.first;
        let which = |question: &str, chain: Chain| {
            let name = &scene.parts[chain].name;
            Tap { question: question.into(), ..kind(name, name) }
        };
        match chosen {
            Move::Place(tile) => {
                let question = "Which tile?".into();
                let tile =
                    Tap { key: tile.to_string(), question, label: scene.prospect(tile), detail: Text::default() };
                vec![kind("place", "Place a tile"), tile]
            }
            Move::Found(chain) => vec![kind("found", "Found a chain"), which("Which chain?", chain)],
            Move::Survive(chain) => vec![kind("survive", "Choose the survivor"), which("Which survives?", chain)],
            Move::Settle(chain) => vec![kind("settle", "Settle a chain"), which("Which is next?", chain)],
            Move::Sell(_) => vec![kind(SELL, "Sell")],
            Move::Trade(_) => vec![kind(TRADE, "Trade")],
            Move::Hold => vec![kind("hold", "Hold")],
            Move::Buy(chain, _) => {
                vec![
                    kind(BUY, "Buy shares"),
                    Tap { detail: scene.figures(chain).into(), ..which("Of which chain?", chain) },
                ]
            }
            Move::Done => vec![kind("done", "Done")],
            Move::End => vec![kind("end", "Declare the end")],
        }
    }

    fn amounts(&self, position: &Position, seat: Seat, entry: Legal<Move>) -> Amounts {
        let scene = self.scene(position, Viewer::Seat(seat));
        let parts = scene.parts;
        let question = match (entry.first, scene.disposal()) {
            (Move::Buy(chain, _), _) => text!("How many {} to buy", parts[chain]),
            (Move::Sell(_), Some((chain, _))) => text!("How many {} to sell", parts[chain]),
            (Move::Trade(_), Some((_, survivor))) => text!("How many {} to receive", parts[survivor]),
            _ => text!("How many shares"),
        };
        Amounts { question, suggested: entry.amounts.into_iter().flat_map(|(least, most)| least..=most).collect() }
    }
}

fn kind(key: &str, label: &str) -> Tap {
    Tap { key: key.to_owned(), label: label.into(), ..Tap::default() }
}

impl Scene<'_> {
    /// The chain that is being settled, and the survivor.
    fn disposal(self) -> Option<(Chain, Chain)> {
        let (_, Task::Dispose(chain)) = self.position.asked()? else { return None };
        Some((chain, self.position.merger()?.survivor))
    }

    pub fn label(self, chosen: Move) -> Text {
        let parts = self.parts;
        let value = |chain, count| Money(self.position.price(parts, chain).0 * i64::from(count));
        match (chosen, self.disposal()) {
            (Move::Place(tile), _) => self.prospect(tile),
            (Move::Found(chain), _) => text!("Found {}", parts[chain]),
            (Move::Survive(chain), _) => text!("{} survives", parts[chain]),
            (Move::Settle(chain), _) => text!("Settle {} next", parts[chain]),
            (Move::Sell(count), Some((chain, _))) => text!("Sell {count} for {}", value(chain, count)),
            (Move::Trade(count), Some((_, survivor))) => {
                text!("Trade {} for {count} {}", count * u32::from(parts.game.trade_ratio), parts[survivor])
            }
            (Move::Sell(count), None) => text!("sell {count}"),
            (Move::Trade(count), None) => text!("trade {count}"),
            (Move::Hold, _) => text!("Hold"),
            (Move::Buy(chain, count), _) => text!("Buy {count} {} · {}", parts[chain], value(chain, count)),
            (Move::Done, _) => text!("Done"),
            (Move::End, _) => text!("Declare the end"),
        }
    }
}
