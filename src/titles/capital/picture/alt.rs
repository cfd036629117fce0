//! What each page shows, in a few sentences for those who cannot see it.

use super::Painter;
use crate::game::{Seat, Text, joined, text};
use crate::titles::capital::rules::position::Building;
use crate::titles::capital::wording::phrases::locality_name;

/// So many fit an alt text, whatever their figures.
const GOODS_TOLD: usize = 4;

impl Painter<'_> {
    /// Each player with their score, and whatever `more` adds.
    fn describe_players(self, more: impl Fn(Seat) -> String) -> String {
        let position = self.position;
        let player = |seat: Seat| match position[seat].bankrupt {
            Some(_) => format!("{seat} is bankrupt"),
            None => format!(
                "{seat} scores {}, cash {}{}",
                position.score(self.parts, seat),
                position[seat].cash,
                more(seat)
            ),
        };
        joined(position.seats().iter().map(player), "; ")
    }

    pub(super) fn describe_map(self) -> Text {
        let position = self.position;
        let players =
            self.describe_players(|seat| if position.waiting().contains(seat) { ", to act" } else { "" }.into());
        let counts = position.localities().map(|at| format!("{} {}", locality_name(at), self.buildings_in(at).count()));
        let stage = position.stage();
        let counts = joined(counts, ", ");
        let laws = position.laws.len();
        text!("The map. {stage}. {players}. Buildings: {counts}. Laws in force: {laws}.")
    }

    pub(super) fn describe_balance_sheets(self) -> Text {
        let parts = self.parts;
        let position = self.position;
        let players = self.describe_players(|seat| {
            let value = position.business_value(parts, seat);
            let bill = position.due(parts, seat);
            format!(
                ", value {value}, shares {}, bonds {}, next bill {bill}",
                position[seat].shares,
                position[seat].bonds.len()
            )
        });
        text!("Balance sheets. {}. {players}.", position.stage())
    }

    pub(super) fn describe_markets(self) -> Text {
        let market = |at| {
            let name = locality_name(at);
            let goods = self.position.market(at);
            let told = goods.iter().take(GOODS_TOLD).map(|(commodity, count)| {
                format!("{count} {commodity} {}", self.position.selling_price(self.parts, at, commodity))
            });
            let more = if goods.iter().count() > GOODS_TOLD { " and more" } else { "" };
            if goods.is_empty() { format!("{name}: empty") } else { format!("{name}: {}{more}", joined(told, ", ")) }
        };
        text!("Each market's stock and next selling price. {}.", joined(self.position.localities().map(market), ". "))
    }

    pub(super) fn describe_buildings(self, buildings: &[&Building]) -> Text {
        let building = |it: &&Building| {
            let state = if self.is_foreclosed(it) { ", foreclosed" } else { "" };
            format!("{} {} {} {}{state}", it.id, it.at, it.kind, it.level)
        };
        text!("Buildings and their levels: {}.", joined(buildings.iter().map(building), "; "))
    }
}
