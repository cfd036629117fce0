//! What one player has, in lines that the prompts and the pages share.

use super::Scene;
use super::phrases::{self, all_or, city};
use crate::game::{Score, Seat, Section, Text, View, capitalised, counted, listed, text};
use crate::titles::railroad_revolution::components::pieces::{Car, Milestone, Piece, Place, Slot, ids};
use crate::titles::railroad_revolution::rules::position::{Goal, Reward, Train};

impl Scene<'_> {
    pub(super) fn holdings(self, seat: Seat) -> View {
        let parts = self.parts;
        let player = &self.position[seat];
        let connected = listed(player.connected(parts).iter().map(|site| city(parts, site)), "and");
        let stations = all_or(player.stations.iter().map(|site| city(parts, site)), "none");
        let mut network = vec![text!("Connected: {connected}."), text!("Stations: {stations}.")];
        network.extend(self.offices(seat));
        let score = self.breakdown(seat).into_iter().map(|(part, points)| text!("{part}: {points} VP"));
        let mut sections = vec![
            Section::of("Means", vec![text!("{}.", self.means(seat)), self.workforce(seat), self.pieces(seat)]),
            Section::of("Milestones", self.goals(seat)),
            Section::of("Trains", self.trains(seat)),
            Section::of("Network", network),
            Section::of("Performance", self.standing(seat)),
            Section::of("Score if the game ended now", score.collect()),
        ];
        sections.retain(|section| !section.lines.is_empty());
        View { heading: self.headline(seat), sections }
    }

    pub(super) fn breakdown(self, seat: Seat) -> Vec<(&'static str, Score)> {
        let points = self.position.score(self.parts, seat);
        vec![
            ("Milestones", points.milestones.into()),
            ("Performance track", points.track.into()),
            ("Performance tiles", points.tiles.into()),
            ("Telegraph links", points.links.into()),
            ("Face-up trains", points.trains.into()),
        ]
    }

    pub(super) fn headline(self, seat: Seat) -> Text {
        text!("{seat} · {} VP", self.position.score(self.parts, seat).total())
    }

    /// "$600 and 3 shares ($1050 in all)".
    pub(super) fn means(self, seat: Seat) -> String {
        let player = &self.position[seat];
        match player.shares {
            0 => format!("${} and no shares", player.money),
            shares => {
                format!("${} and {} (${} in all)", player.money, counted(shares, "share"), player.funds(self.parts))
            }
        }
    }

    pub(super) fn workforce(self, seat: Seat) -> Text {
        let player = &self.position[seat];
        text!(
            "Workers in supply: {}. On the board: {}.",
            phrases::workers(player.supply),
            phrases::workers(player.board)
        )
    }

    pub(super) fn pieces(self, seat: Seat) -> Text {
        let player = &self.position[seat];
        let left = listed(Piece::ALL.map(|piece| counted(player.left(piece), piece.id())), "and");
        text!("{left} left. Using {} more triggers the end.", player.pieces_before_logo(self.parts))
    }

    pub(super) fn offices(self, seat: Seat) -> Option<Text> {
        let offices = self.position[seat].offices;
        (!offices.is_empty()).then(|| text!("Offices: {}.", listed(offices.iter().map(phrases::section), "and")))
    }

    pub(super) fn goals(self, seat: Seat) -> Vec<Text> {
        self.position[seat].milestones.iter().map(|goal| self.goal(seat, goal.milestone)).collect()
    }

    pub(super) fn goal(self, seat: Seat, milestone: Milestone) -> Text {
        text!("Milestone {}: {}.", phrases::milestone(self.parts, milestone), self.lacks(seat, milestone))
    }

    /// What keeps the seat from completing a milestone that it holds, or would if it held it.
    pub(super) fn lacks(self, seat: Seat, milestone: Milestone) -> String {
        let player = &self.position[seat];
        let face = &self.parts[milestone];
        let held = player.milestones.iter().find(|goal| goal.milestone == milestone);
        let filled = held.copied().unwrap_or(Goal::new(milestone)).workers;
        let open = face.workers.iter().zip(filled).filter(|(_, worker)| worker.is_none());
        let unmet = face.needs.iter().filter_map(|need| {
            let short = need.min.saturating_sub(player.count(self.parts, &need.count));
            (short > 0).then(|| format!("{short} {}", phrases::count(&need.count, short == 1)))
        });
        let workers = match open.map(|(&place, _)| place).collect::<Vec<_>>()[..] {
            [Place::Any, Place::Any] => vec!["any 2 workers".to_owned()],
            ref places => places.iter().map(|&place| phrases::place(place)).collect(),
        };
        format!("lacks {}", all_or(workers.into_iter().chain(unmet), "nothing"))
    }

    pub(super) fn train_state(self, train: Train) -> String {
        let side = if train.face_up { "up" } else { "down" };
        format!("face {side}, pays {}", phrases::brief_gain(train.gain(self.parts)))
    }

    pub(super) fn trains(self, seat: Seat) -> Vec<Text> {
        let parts = self.parts;
        let player = &self.position[seat];
        let line = |&train: &Train| text!("{}: {}.", phrases::train(parts, train), self.train_state(train));
        let tenders = std::iter::repeat_n(Car::Tender, player.loose_tenders.into());
        let loose = player.loose_wagons.iter().map(Car::Wagon).chain(tenders);
        let loose = listed(loose.map(|car| phrases::car(parts, car)), "and");
        player.trains.iter().map(line).chain((!loose.is_empty()).then(|| text!("Loose: {loose}."))).collect()
    }

    /// The marker, the Performance tiles and the Reward tiles in hand.
    pub(super) fn standing(self, seat: Seat) -> Vec<Text> {
        let parts = self.parts;
        let player = &self.position[seat];
        let marker = text!("Step {}: {} VP.", player.step, self.position.score(parts, seat).track);
        let tiles = ids(&parts.slots).filter_map(|slot: Slot| {
            let row = capitalised(&phrases::slot_row(parts, slot));
            let tile = &parts[player.tile_in(slot)?];
            Some(text!("{row}: {}, now {} VP.", phrases::scorer(&tile.scorer), player.slot_points(parts, slot)))
        });
        let rewards = Piece::ALL.into_iter().filter(|&piece| player.reward(piece) == Reward::Held);
        [marker].into_iter().chain(tiles).chain(rewards.map(|piece| text!("Holds a {} Reward.", piece.id()))).collect()
    }
}
