//! What each page shows, in a few sentences for those who cannot see it.

use super::Painter;
use crate::game::{Seat, Text, counted, listed, text};
use crate::titles::railroad_revolution::components::pieces::Piece;
use crate::titles::railroad_revolution::rules::position::Player;

impl Painter<'_> {
    /// Each player's name, and then `facts`.
    fn describe_players(self, facts: impl Fn(Seat, &Player) -> String) -> String {
        let players = self.position.seats().iter().map(|seat| format!("{seat}: {}", facts(seat, &self.position[seat])));
        players.collect::<Vec<_>>().join(". ")
    }

    pub(super) fn describe_map(self, stage: &str) -> Text {
        let players = self.describe_players(|seat, player| {
            format!(
                "{} VP, {}, {}, connected cities {}{}",
                self.position.score(self.parts, seat).total(),
                counted(player.rails.len(), "rail"),
                counted(player.stations.len(), "station"),
                player.connected(self.parts).len(),
                if self.position.waiting.contains(seat) { ", to act" } else { "" }
            )
        });
        text!("The map. {stage}. {players}.")
    }

    pub(super) fn describe_cities(self) -> Text {
        let players = self.describe_players(|_, player| {
            format!("{}, {} of them first", counted(player.stations.len(), "station"), player.first_stations.len())
        });
        text!("Each city's cost, reward and First bonus. {players}.")
    }

    pub(super) fn describe_telegraph(self) -> Text {
        let players = self.describe_players(|seat, player| {
            if player.offices.is_empty() {
                return "no office".to_owned();
            }
            let sections = listed(player.offices.iter().map(|section| section.0 + 1), "and");
            format!("offices on {sections}, {} VP from links", self.position.score(self.parts, seat).links)
        });
        text!("The telegraph line. {players}.")
    }

    pub(super) fn describe_performance(self) -> Text {
        let players = self.describe_players(|seat, player| {
            format!("step {}, worth {} VP", player.step, self.position.score(self.parts, seat).track)
        });
        text!("The Performance track. {players}.")
    }

    pub(super) fn describe_boards(self) -> Text {
        let players = self.describe_players(|_, player| {
            format!(
                "${}, {}, {}, {} and {} left",
                player.money,
                counted(player.shares, "share"),
                counted(player.workers(), "worker"),
                counted(player.left(Piece::Rail), "rail"),
                counted(player.left(Piece::Building), "building")
            )
        });
        text!("The players' boards. {players}.")
    }
}
