//! A duel of secret maximums as one entry of the log.
//!
//! Ana would go to $300 and Bo to $290, so their orders make 290 bids at once. Each is a step, since the record needs
//! them all. They share one entry: "Ana and Bo raise each other 290 times. Bo bids $290. Ana bids $291."

use super::{Change, Journal, Notice};
use crate::game::{Line, Seat, Seats, Text, Viewer};
use crate::table::{Act, Maker, Step, wording};

const SHORTEST_DUEL: usize = 3;

/// Whether it is a bid that no person chose, and that the log tells in one plain line of its own.
fn is_automatic_bid(step: &Step) -> bool {
    let Act::Move { notation, maker: Maker::SecretOrder | Maker::Computer, .. } = &step.act else { return false };
    let is_plain = matches!(&step.lines[..], [Line { audience: None, reveals: false, continues: false, .. }]);
    is_plain && notation.starts_with("bid ")
}

fn is_duel(run: &[&mut Step]) -> bool {
    let has_maximum = run.iter().any(|step| matches!(step.act, Act::Move { maker: Maker::SecretOrder, .. }));
    let movers: Seats = run.iter().filter_map(|step| step.mover()).collect();
    has_maximum && run.len() >= SHORTEST_DUEL && movers.len() > 1 && movers.len() < run.len()
}

/// Has each bid tell the whole duel so far, as each move of a turn of many does. An undo can then land on any.
fn tell_as_one(duel: &mut [&mut Step]) {
    let number = duel[0].moves;
    let mut latest_bids: Vec<(Seat, Text)> = Vec::new();
    for (count, step) in (1..).zip(duel) {
        let Some(seat) = step.mover() else { continue };
        latest_bids.retain(|(bidder, _)| *bidder != seat);
        latest_bids.push((seat, step.lines[0].text.clone()));
        step.moves = number;
        if count > 1 {
            let bidders: Seats = latest_bids.iter().map(|&(bidder, _)| bidder).collect();
            let last_two = latest_bids[latest_bids.len().saturating_sub(2)..].iter().map(|(_, bid)| bid);
            step.lines[0].text = wording::play::duel(bidders, count, last_two);
            step.lines[0].continues = true;
        }
    }
}

impl Journal {
    /// Folds each duel among the steps that are not stored yet, and numbers the later entries to follow on.
    pub(in crate::table) fn fold_duels(&mut self) {
        let mut steps: Vec<&mut Step> = self.changes.iter_mut().filter_map(Change::step_mut).collect();
        let mut numbers_saved = 0;
        for run in steps.chunk_by_mut(|a, b| is_automatic_bid(a) && is_automatic_bid(b)) {
            for step in run.iter_mut() {
                step.moves -= numbers_saved;
            }
            if is_duel(run) {
                numbers_saved += run[run.len() - 1].moves - run[0].moves;
                tell_as_one(run);
            }
        }
        if numbers_saved == 0 {
            return;
        }
        self.last_number -= numbers_saved;
        self.owe_entries_afresh();
    }

    /// Each step comes right after the notice that owes the channel its entry. Of a duel, only the last is owed.
    fn owe_entries_afresh(&mut self) {
        let mut is_told_later = false;
        for place in (1..self.changes.len()).rev() {
            let [.., Change::Notice(notice), Change::Step(step)] = &mut self.changes[..=place] else { continue };
            if matches!(notice, Notice::Entry(_)) {
                let is_superseded = is_told_later && step.lines.len() == 1;
                *notice =
                    if is_superseded { Notice::Redraw } else { Notice::Entry(step.entry(Viewer::Public).in_brief()) };
            }
            is_told_later = step.lines.first().is_some_and(|line| line.continues);
        }
    }
}
