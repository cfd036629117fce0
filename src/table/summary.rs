//! How a table stands, in words: its lobby, its scores and its result.

use serde::{Deserialize, Serialize};

use super::{Refusal, Status, Table};
use crate::game::{Match, Options, Seat, Strong, Text, counted, listed, text};

/// A reason that a game does not count toward ratings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Unrated {
    FixedChance,
    SeenAhead,
    SeatedAdmin,
    EndedByAdmin,
    Abandoned,
    Computer,
    Imported,
    CalledOff,
    SecondSeat,
}

impl Unrated {
    pub(super) fn reason(self) -> &'static str {
        match self {
            Self::FixedChance => "its options fix chance",
            Self::SeenAhead => "an undo crossed something revealed",
            Self::SeatedAdmin => "an admin who plays in it changed its course",
            Self::EndedByAdmin => "an admin ended it",
            Self::Abandoned => "it was stopped for want of a player",
            Self::Computer => "a computer held a seat",
            Self::Imported => "it was imported",
            Self::SecondSeat => "a substitute may have seen another seat's secrets",
            Self::CalledOff => "one side chose when to end it",
        }
    }
}

impl Table {
    pub(super) fn unrate(&mut self, why: Unrated) {
        if !self.state.unrated.contains(&why) {
            self.state.unrated.push(why);
        }
    }

    pub(super) fn why_unrated(&self) -> Option<Unrated> {
        let is_called_off = self.state.is_called_off && self.state.status == Status::Over;
        let computer = (!self.computers().is_empty()).then_some(Unrated::Computer);
        self.state.unrated.first().copied().or(computer).or(is_called_off.then_some(Unrated::CalledOff))
    }

    /// The table in a few lines, whatever its status.
    pub fn summary(&self) -> Vec<Text> {
        let name = self.listing.about.name;
        let mut lines = match (self.state.status, &self.game) {
            (Status::Cancelled, _) => return vec![text!("The lobby for {name} was cancelled.")],
            (_, None) => return self.lobby(),
            (Status::Lobby, Some(_)) => return self.import_lobby(),
            (Status::Over, Some(game)) => {
                [result_of(&**game, &self.state.settings.options), vec![text!("Seed: {}", self.state.seed)]].concat()
            }
            (_, Some(game)) => {
                vec![text!("{} · {} · {} made", Strong(name), game.stage(), counted(self.state.moves, "move"))]
                    .into_iter()
                    .chain(self.state.is_paused.then(|| "An admin has paused the game, and its clocks.".into()))
                    .chain(self.is_halted.then(|| Refusal::Halted.text()))
                    .collect()
            }
        };
        lines.extend(self.why_unrated().map(|why| text!("This game is not rated: {}.", why.reason())));
        lines
    }

    fn lobby(&self) -> Vec<Text> {
        let (about, settings) = (self.listing.about, &self.state.settings);
        let player = |seat: Seat| match seat == self.state.host {
            true => format!("{seat} (host)"),
            false if self.computers().contains(seat) => format!("{seat} (computer)"),
            false => seat.to_string(),
        };
        let (least, most) = self.people_allowed().into_inner();
        let people = if least == most { least.to_string() } else { format!("{least} to {most}") };
        let mut lines = vec![
            text!("{} by {}", Strong(about.name), about.designer),
            text!("A lobby for {people} players. The host starts the game."),
            text!("{} {}", Strong("Players:"), listed(self.seats().iter().map(player), "and")),
        ];
        lines.extend(settings.in_force(about).map(|option| text!("• {option}")));
        lines.extend(self.hints_in_words().map(|hints| text!("• {hints}")));
        if settings.fixes_chance(about) {
            lines.push("The options fix this game's chance, so it will not be rated.".into());
        }
        lines
    }
}

/// Who has won a game that is over, and the places.
pub fn result_of(game: &dyn Match, options: &Options) -> Vec<Text> {
    let (ranking, cheer) = (game.ranking(), game.about().cheer);
    let verdict = if let Some(hands) = (game.about().seat_holders)(options) {
        let last = ranking.last().and_then(|last| last.first()).unwrap_or_default();
        let winners = game.seats().iter().filter(|seat| hands[seat.index()] != hands[last.index()]);
        format!("{last} comes last, so the holder of {} wins", listed(winners, "and"))
    } else {
        let winners = ranking.first().copied().unwrap_or_default();
        format!("{} {}", listed(winners.iter(), "and"), if winners.len() == 1 { "wins" } else { "share the win" })
    };
    let heading = text!("{} {}", Strong("Game over."), format!("{cheer} {verdict}. {cheer}").trim());
    [heading].into_iter().chain(standings(game)).collect()
}

/// The places as they stand, a line for each seat.
fn standings(game: &dyn Match) -> Vec<Text> {
    let (scores, mut lines) = (game.scores(), Vec::new());
    for shared in game.ranking() {
        let place = ordinal(lines.len() + 1);
        let parts = |seat: Seat| {
            let parts = game.breakdown(seat).into_iter().filter(|&(_, part)| part != 0);
            let parts: Vec<String> =
                parts.map(|(name, part)| format!("{name} {}", (game.about().score)(part))).collect();
            if parts.is_empty() { String::new() } else { format!(" ({})", parts.join(", ")) }
        };
        let score = |seat: Seat| (game.about().score)(scores[seat.index()]);
        lines.extend(shared.iter().map(|seat| text!("{place} · {seat} · {}{}", Strong(score(seat)), parts(seat))));
    }
    lines
}

fn ordinal(place: usize) -> String {
    let ending = ["st", "nd", "rd"].get(place - 1).unwrap_or(&"th");
    format!("{place}{ending}")
}
