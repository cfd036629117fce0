//! The text twins of the picture's pages.

use super::Scene;
use super::phrases::{self, all_or, brief_gain, brief_offer};
use crate::game::{
    BoardWording, Figure, Score, Seat, Section, Strong, Text, Title, View, Viewer, capitalised, counted, listed, text,
};
use crate::titles::railroad_revolution::RailroadRevolution;
use crate::titles::railroad_revolution::components::RouteFace;
use crate::titles::railroad_revolution::components::pieces::{self, Car, City, Piece, Prize, TrainKind, Wagon, ids};
use crate::titles::railroad_revolution::rules::position::{Player, Position};

impl BoardWording for RailroadRevolution {
    fn stage(&self, position: &Position) -> String {
        self.scene(position).stage()
    }

    fn board(&self, position: &Position, _viewer: Viewer) -> View {
        self.scene(position).map()
    }

    fn page_text(&self, position: &Position, _viewer: Viewer, page: usize) -> View {
        let scene = self.scene(position);
        match page {
            1 => scene.telegraph(),
            2 => scene.performance(),
            3 => scene.players(),
            4 => scene.cities(),
            _ => scene.map(),
        }
    }

    fn figures(&self, position: &Position, _viewer: Viewer) -> Vec<Figure> {
        let of_seat = |seat: Seat| {
            let player = &position[seat];
            [
                Figure::of(seat, "score", position.score(&self.parts, seat).total(), Self::ABOUT.score),
                Figure::of(seat, "cash", player.money, |money| format!("${money}")),
                Figure::count(seat, "shares", player.shares),
                Figure::count(seat, "workers", player.workers()),
                Figure::count(seat, "trains", player.trains.len()),
                Figure::count(seat, "pieces to the end", player.pieces_before_logo(&self.parts)).no_asset(),
            ]
        };
        position.seats().iter().flat_map(of_seat).collect()
    }

    fn holdings(&self, position: &Position, seat: Seat) -> View {
        self.scene(position).holdings(seat)
    }

    fn breakdown(&self, position: &Position, seat: Seat) -> Vec<(&'static str, Score)> {
        self.scene(position).breakdown(seat)
    }
}

impl Scene<'_> {
    fn page(self, name: &str, mut sections: Vec<Section>) -> View {
        sections.retain(|section| !section.lines.is_empty());
        View { heading: text!("{} · {name}", self.stage()), sections }
    }

    /// The numbers of the seats that have something, which are shorter than their names: " · P1 P3".
    fn owners(self, has: impl Fn(&Player) -> bool) -> String {
        let seats = self.position.seats().iter().filter(|&seat| has(&self.position[seat]));
        let numbers: Vec<String> = seats.map(|seat| format!("P{}", seat.number())).collect();
        if numbers.is_empty() { String::new() } else { format!(" · {}", numbers.join(" ")) }
    }

    pub(super) fn map(self) -> View {
        let parts = self.parts;
        let position = self.position;
        let players = position.seats().iter().map(|seat| {
            let player = &position[seat];
            text!(
                "P{} {} · ${} · {}",
                seat.number(),
                self.headline(seat),
                player.money,
                counted(player.shares, "share")
            )
        });
        let deal = text!("{}.", capitalised(&phrases::deal(parts, position.deal)));
        let cities = ids(&parts.cities).map(|site| self.city_line(site));
        let routes = parts.routes.iter().filter_map(|route| self.route_line(route));
        self.page(
            "Map",
            vec![
                Section::of("Players", players.chain(self.ending().or_else(|| self.countdown())).collect()),
                Section::of("Face-up deal", vec![deal]),
                Section::of("Cities: level, cost, reward, stations", cities.collect()),
                Section::of("Rails", routes.collect()),
            ],
        )
    }

    fn cities(self) -> View {
        let players = self.position.seats().iter().map(|seat| text!("P{} is {seat}", seat.number()));
        let cities = ids(&self.parts.cities).map(|site| self.city_line(site));
        let sections = vec![Section::of("Level, cost, reward, stations", cities.chain(players).collect())];
        self.page("Cities", sections)
    }

    fn city_line(self, site: City) -> Text {
        let parts = self.parts;
        let face = &self.parts[site];
        let (reward, first) = self.position.city_yield(parts, site);
        let is_free = self.position.first_station_is_free(parts, site);
        let bonus = if is_free { format!(" · First: {}", brief_offer(first)) } else { String::new() };
        let owners = self.owners(|player| player.stations.contains(site));
        text!("{} {} · ${} · {}{bonus}{owners}", Strong(&face.name), face.level, face.cost, brief_gain(reward))
    }

    /// Who has built on a route, with how much of it if not all.
    fn route_line(self, route: &RouteFace) -> Option<Text> {
        let share = |seat: Seat| {
            let laid = route.spaces.iter().filter(|&space| self.position[seat].rails.contains(space)).count();
            match (laid, route.spaces.iter().count()) {
                (0, _) => None,
                (laid, all) if laid == all => Some(format!("P{}", seat.number())),
                (laid, all) => Some(format!("P{} ({laid}/{all})", seat.number())),
            }
        };
        let shares: Vec<String> = self.position.seats().iter().filter_map(share).collect();
        let from = phrases::city(self.parts, route.from);
        let to = phrases::city(self.parts, route.to);
        (!shares.is_empty()).then(|| text!("{from}–{to}: {}", shares.join(" ")))
    }

    pub(super) fn telegraph(self) -> View {
        let parts = self.parts;
        let position = self.position;
        let sections = ids(&parts.sections).map(|section: pieces::Section| {
            let holders = position.seats().iter().filter(|&seat| position[seat].offices.contains(section));
            let name = capitalised(&phrases::section(section));
            let facts = self.section_facts(section).join(" · ");
            text!("{}: {facts}. Offices: {}.", Strong(name), all_or(holders, "none"))
        });
        let links = (1..parts.sections.len()).map(|left| {
            text!("Sections {left} and {}: {}.", left + 1, phrases::scorer(position.link_scorer(parts, left - 1)))
        });
        self.page("Telegraph", vec![Section::of("Sections", sections.collect()), Section::of("Links", links.collect())])
    }

    /// The tiles left beside a step, with what they cost.
    pub(super) fn row_on_offer(self, step: u8, row: &[Prize]) -> String {
        let tiles = listed(row.iter().map(|&prize| phrases::prize(self.parts, prize)), "or");
        match self.parts.step(step).and_then(|face| face.tiles) {
            _ if row.is_empty() => "nothing is left".to_owned(),
            Some(number) => format!("{tiles}, into {}", phrases::row(number - 1)),
            None => format!("{tiles}, for {}", phrases::cost(self.parts.reward_cost)),
        }
    }

    pub(super) fn performance(self) -> View {
        let parts = self.parts;
        let position = self.position;
        let track = (1..).zip(&parts.track).filter(|(_, face)| face.has_row() || !face.toll.is_free());
        let track = track.map(|(step, face)| {
            let row = parts.row_at(step).map(|row| format!(": {}", self.row_on_offer(step, &position.rows[row])));
            text!("Step {step} · {}{}.", phrases::step(face), row.unwrap_or_default())
        });
        let players = position.seats().iter().map(|seat| Section::of(text!("{seat}"), self.standing(seat)));
        self.page("Performance", [Section::of("Tolls and tiles", track.collect())].into_iter().chain(players).collect())
    }

    pub(super) fn players(self) -> View {
        let players = self.position.seats().iter().map(|seat| {
            let trains = &self.position[seat].trains;
            let face_up = trains.iter().filter(|train| train.face_up).count();
            let mut lines = vec![text!("{}.", self.means(seat)), self.workforce(seat), self.pieces(seat)];
            lines.push(text!("Trains: {}, with {face_up} face up.", trains.len()));
            lines.extend(self.goals(seat));
            Section::of(self.headline(seat), lines)
        });
        self.page("Players", players.chain([Section::of("On offer", self.stock())]).collect())
    }

    fn stock(self) -> Vec<Text> {
        let parts = self.parts;
        let position = self.position;
        let trains = ids(&parts.trains).zip(&position.trains).filter(|&(_, &left)| left > 0);
        let trains = trains.map(|(kind, &left): (TrainKind, _)| counted(left, &phrases::train_kind(parts, kind)));
        let mut lines =
            vec![text!("{}.", all_or(trains, "No trains")), text!("{}.", counted(position.tenders, "tender"))];
        let wagon_line = |&wagon: &Wagon| {
            let pieces = Piece::ALL.into_iter().filter(|&piece| !position.section_holds(parts, wagon, piece));
            let name = capitalised(&phrases::car(parts, Car::Wagon(wagon)));
            text!("{name} for a {}.", listed(pieces.map(Piece::id), "or"))
        };
        lines.extend(position.layout.wagons.iter().filter(|&&it| position.traded_for(it).is_none()).map(wagon_line));
        lines
    }
}
