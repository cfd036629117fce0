//! The laws in force, each in a few words.

use super::entries::{self, Entry};
use super::{Painter, names};
use crate::game::capitalised;
use crate::game::drawing::{Changes, Ink, Sheet, Style};
use crate::titles::capital::components::cards::{InForce, Lasts, Law};
use crate::titles::capital::wording::phrases::{link, locality_name, ware};

impl Painter<'_> {
    /// What it does. Those that pass with the round stand out.
    pub(super) fn law(self, in_force: InForce) -> Entry {
        let kind_name = names::kind_name;
        let place = locality_name;
        let words = match in_force.law {
            Law::CutLink(ends) => format!("{} cut", link(ends)),
            Law::Closed(at) => format!("{} closed", place(at)),
            Law::Halted { kind, .. } => format!("{} on strike", kind_name(kind)),
            Law::NoOutput { kind, at } => format!("{} stopped in {}", kind_name(kind), place(at)),
            Law::BaseShift { ware: target, by } => format!("{} price {by:+}", capitalised(ware(target))),
            Law::SoleOwner { kind, .. } => format!("alone runs {}", kind_name(kind)),
            Law::NoNewTypes => "No new types".to_owned(),
            Law::NoExport => "No trips between localities, no trains".to_owned(),
            Law::NoExecutive(kind) => format!("{}: no executive actions", kind_name(kind)),
            Law::ActionTax { kind, amount } => format!("{} actions {amount:+}", kind_name(kind)),
            Law::TechIncome { tech, per_level } => format!("{} earns {per_level} a level", self.parts[tech].name),
            Law::TypeMaintenance { kind, by } => format!("{} upkeep {by:+}", kind_name(kind)),
            Law::EarningsTax { amount, per } => format!("Tax {amount} per {per} earned"),
            Law::TypeValue { kind, factor } => format!("{} value ×{factor}", kind_name(kind)),
            Law::NoConsumption => "Markets consume nothing".to_owned(),
            Law::StockPrice { factor, up, .. } => format!("Share price {}{factor}", if up { '×' } else { '÷' }),
        };
        let ink = if in_force.lasts == Lasts::Round { Ink::Bad } else { Ink::Muted };
        let entry = match in_force.law {
            Law::Halted { seat, .. } | Law::SoleOwner { seat, .. } => Entry::seat(seat).words(words, ink),
            _ => Entry::of(format!("§ {words}"), ink),
        };
        entry.changed(self.has_changed(|position| position.laws.contains(&in_force)))
    }

    /// Every law, under the event that made it.
    pub(super) fn laws_in_full(self, sheet: &mut Sheet) {
        if self.position.laws.is_empty() {
            return;
        }
        sheet.panel(false, |sheet| {
            sheet.line("Laws in force", Style::BODY.bold());
            for together in self.position.laws.chunk_by(|one, other| one.card == other.card) {
                let term = match together[0].lasts {
                    Lasts::Round => ", this round",
                    Lasts::Until => ", for now",
                    Lasts::Now | Lasts::Game => "",
                };
                let event = Entry::of(format!("{}{term}", self.parts[together[0].card].name), Ink::Text);
                let laws = together.iter().map(|&law| self.law(law));
                entries::flow(sheet, 0, &[event].into_iter().chain(laws).collect::<Vec<_>>());
            }
        });
    }
}
