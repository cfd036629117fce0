//! The panels below the prompt. Each move is reached by some taps, and moves that begin with the same taps share a panel.

use super::choices::Leaf;
use super::{Choice, Field, Gesture, ORDERS_PATH, Panel, SeatChoices, Subject};
use crate::game::{Amount, Button, Path, Route, Text, Tone, path_of};
use crate::table::Refusal;
use crate::table::wording::panels as says;

/// The path to the first `depth` taps of a route.
pub(super) fn path_to(route: &Route, depth: usize) -> Path {
    path_of(&route.taps[..depth])
}

/// How many taps all of these leaves start with.
pub(super) fn shared_taps(leaves: &[&Leaf]) -> usize {
    let shared = |leaf: &&Leaf| {
        leaf.route.taps.iter().zip(&leaves[0].route.taps).take_while(|(tap, other)| tap.key == other.key).count()
    };
    leaves.iter().map(shared).min().unwrap_or(0)
}

pub(super) fn lies_under(route: &Route, path: &str) -> bool {
    let mut taps = route.taps.iter();
    path.split_whitespace().all(|key| taps.next().is_some_and(|tap| tap.key == key))
}

/// Groups leaves that share their taps before `depth`, by their tap at that depth.
pub(super) fn branches<'a>(leaves: impl IntoIterator<Item = &'a Leaf>, depth: usize) -> Vec<Vec<&'a Leaf>> {
    let mut branches: Vec<Vec<&Leaf>> = Vec::new();
    for leaf in leaves {
        match branches.iter_mut().find(|branch| branch[0].route.taps[depth].key == leaf.route.taps[depth].key) {
            Some(branch) => branch.push(leaf),
            None => branches.push(vec![leaf]),
        }
    }
    branches
}

impl SeatChoices<'_> {
    fn under(&self, path: &str) -> Vec<&Leaf> {
        self.leaves.iter().filter(|leaf| lies_under(&leaf.route, path)).collect()
    }

    pub(super) fn only_leaf(&self, path: &str) -> Result<&Leaf, Refusal> {
        match self.under(path)[..] {
            [leaf] => Ok(leaf),
            _ => Err(self.nothing_at(path)),
        }
    }

    fn nothing_at(&self, path: &str) -> Refusal {
        let first_tap = path.split(' ').next().unwrap_or_default();
        let is_closed = self.under(first_tap).is_empty();
        match (
            is_closed.then(|| self.game_after_formality().why_not(self.seat, first_tap)).flatten(),
            Subject::of(path),
        ) {
            (Some(rule), _) => Refusal::Rule(rule),
            (None, Subject::Orders) => Refusal::NoSuchOrder,
            (None, Subject::Moves) => self.no_such_move(),
        }
    }

    /// The panel at `path`. It skips the taps after that which have only one answer.
    pub fn open(&self, path: &str) -> Result<Panel, Refusal> {
        match path {
            "" => return Ok(self.prompt()),
            ORDERS_PATH => return Ok(self.orders_panel()),
            _ => {}
        }
        let leaves = self.under(path);
        let first = *leaves.first().ok_or_else(|| self.nothing_at(path))?;
        let depth = shared_taps(&leaves);
        let (question, choices) = match (leaves.len(), first.route.pattern.only_move()) {
            (1, Some(only)) => return Ok(self.review(&self.select(&[only])?)?.panel),
            (1, None) => self.amount_choices(first)?,
            _ => (first.route.taps[depth].question.clone(), self.branch_choices(leaves, depth)),
        };
        let mut lines = says::taps_so_far(&first.route.taps[..depth]);
        lines.push(question);
        Ok(Panel::new(self.seat, lines, choices, Some(self.back_from(&first.route, depth))))
    }

    /// Where Back leads from the first `depth` taps of a route: to the last panel before them that had a real choice.
    pub(super) fn back_from(&self, route: &Route, depth: usize) -> Path {
        let here = self.under(&path_to(route, depth)).len();
        let mut above = (1..depth).rev().map(|depth| path_to(route, depth));
        above.find(|path| self.under(path).len() > here).unwrap_or_default()
    }

    /// A choice for each tap at `depth` among these leaves.
    pub(super) fn branch_choices<'a>(&self, leaves: impl IntoIterator<Item = &'a Leaf>, depth: usize) -> Vec<Choice> {
        branches(leaves, depth).iter().map(|branch| self.branch_choice(branch, depth)).collect()
    }

    /// It plays at once if the branch has only one move, and otherwise opens the next panel.
    pub(super) fn branch_choice(&self, branch: &[&Leaf], depth: usize) -> Choice {
        let route = &branch[0].route;
        let tap = &route.taps[depth];
        let Some(only) = route.pattern.only_move().filter(|_| branch.len() == 1) else {
            let gesture = Gesture::Open(path_to(route, depth + 1));
            return Choice {
                label: says::leads_on(&tap.label),
                detail: tap.detail.clone(),
                tone: Tone::Plain,
                gesture,
            };
        };
        let choice = self.playing_choice(only);
        // The tap's own words serve only if it settles all of the move.
        if depth + 1 < route.taps.len() || route.pattern.amounts.is_some() {
            return Choice { detail: says::both_details(&tap.detail, &choice.detail), ..choice };
        }
        let detail = if tap.detail.is_empty() { choice.detail } else { tap.detail.clone() };
        Choice { label: tap.label.clone(), detail, ..choice }
    }

    /// The question, and a choice for each amount that the title suggests.
    fn amount_choices(&self, leaf: &Leaf) -> Result<(Text, Vec<Choice>), Refusal> {
        let pattern = &leaf.route.pattern;
        let field = self.field(&path_to(&leaf.route, leaf.route.taps.len()))?;
        let suggested = self.amounts(leaf).map(|amounts| amounts.suggested).unwrap_or_default();
        let mut choices: Vec<Choice> =
            suggested.into_iter().map(|amount: Amount| self.playing_choice(pattern.with(amount))).collect();
        let possible = 1 + (field.most - field.least) / self.lot_size(&pattern.stem);
        if choices.len() < possible as usize {
            choices.push(Button::typed(says::ANOTHER_AMOUNT, field.path.clone()).into());
        }
        Ok((says::amount_question(&field), choices))
    }

    /// The question for the amount of the only move at `path`.
    pub(in crate::table) fn field(&self, path: &str) -> Result<Field, Refusal> {
        let leaf = self.only_leaf(path)?;
        let (range, amounts) =
            leaf.route.pattern.amounts.as_ref().zip(self.amounts(leaf)).ok_or(Refusal::TakesNoAmount)?;
        let lot = self.lot_size(&leaf.route.pattern.stem);
        Ok(Field {
            seat: self.seat,
            path: path.to_owned(),
            question: amounts.question,
            least: range.start() * lot,
            most: range.end() * lot,
        })
    }
}
