//! The board, and one player's part of it, as text.

use super::Scene;
use crate::game::{
    BoardWording, Figure, Score, Seat, Seats, Section, Strong, Text, Title, View, Viewer, counted, joined, listed, text,
};
use crate::titles::acquire::Acquire;
use crate::titles::acquire::components::chains::{Chain, Chains};
use crate::titles::acquire::components::money::Money;
use crate::titles::acquire::components::tiles::Tile;
use crate::titles::acquire::rules::position::{Position, Step};

impl BoardWording for Acquire {
    fn stage(&self, position: &Position) -> String {
        self.scene(position, Viewer::Public).stage()
    }

    fn board(&self, position: &Position, viewer: Viewer) -> View {
        let scene = self.scene(position, viewer);
        let own = if scene.hand().is_empty() { "" } else { " · * yours" };
        let key = text!("o loose · x dead{own} · {} in the bag", counted(scene.position.bag.len(), "tile"));
        let mut lines = vec![key];
        lines.extend(scene.merger_lines());
        let mut sections = vec![
            Section { heading: Text::default(), grid: scene.grid(), lines },
            Section::of("Chains", Chains::ALL.iter().map(|chain| scene.chain_line(chain)).collect()),
            Section::of("Players", scene.position.seats().iter().map(|seat| scene.player_line(seat)).collect()),
        ];
        sections.extend(position.teams.map(|_| Section::of("Teams", scene.team_lines())));
        View { heading: scene.stage().into(), sections }
    }

    fn holdings(&self, position: &Position, seat: Seat) -> View {
        let scene = self.scene(position, Viewer::Seat(seat));
        let Scene { parts, position, .. } = scene;
        let [cash, shares, bonuses] = position.assets(parts, seat);
        let mut lines = vec![match position.seen_worth(parts, seat) {
            Some(worth) => text!("Cash {cash} + shares {shares} + bonuses {bonuses} = {}", Strong(worth)),
            None => text!("Cash {cash} + shares {shares} = {}, before bonuses", Strong(cash + shares)),
        }];
        for chain in Chains::ALL.filter(|chain| position[seat].shares[chain] > 0).iter() {
            let held = position[seat].shares[chain];
            let price = position.price(parts, chain);
            let is_due = position.is_open() && position.board.size(chain) > 0;
            let bonus = is_due.then(|| position.bonuses(parts, chain)[seat.index()]).filter(|bonus| bonus.0 > 0);
            lines.push(match bonus {
                _ if price.0 == 0 => text!("{held} {}, not on the board", parts[chain]),
                Some(bonus) => text!("{held} {} at {price} · bonus {bonus}", parts[chain]),
                None => text!("{held} {} at {price}", parts[chain]),
            });
        }
        let mut sections = vec![Section::of("", lines)];
        sections.extend((!position.is_over()).then(|| Section::of("Tiles", scene.hand_lines())));
        View { heading: text!("{seat}"), sections }
    }

    /// A round is one turn of each player.
    fn round(&self, position: &Position) -> u32 {
        u32::from(position.turn).div_ceil(u32::try_from(position.seats().len()).unwrap_or(1))
    }

    fn figures(&self, position: &Position, viewer: Viewer) -> Vec<Figure> {
        let parts = &self.parts;
        let dollars = Self::ABOUT.score;
        let of_seat = |seat: Seat| {
            let worth = position.seen_worth(parts, seat).map(|worth| Figure::of(seat, "worth", worth.0, dollars));
            worth
                .into_iter()
                .chain(position.seen_cash(viewer, seat).map(|cash| Figure::of(seat, "cash", cash.0, dollars)))
        };
        let of_chain = |chain: Chain| {
            [
                Figure::of_piece(("chain", &parts[chain]), "price", position.price(parts, chain).0, dollars),
                Figure::of_piece(("chain", &parts[chain]), "size", position.board.size(chain), |size| size.to_string()),
            ]
        };
        position.seats().iter().flat_map(of_seat).chain(Chains::ALL.iter().flat_map(of_chain)).collect()
    }

    fn breakdown(&self, position: &Position, seat: Seat) -> Vec<(&'static str, Score)> {
        let [cash, shares, bonuses] = position.assets(&self.parts, seat);
        vec![("cash", cash.0), ("shares", shares.0), ("bonuses", bonuses.0)]
    }
}

impl Scene<'_> {
    pub fn stage(self) -> String {
        let turn = self.position.turn;
        match self.position.step {
            Step::Survive(_) | Step::Merger(_) => format!("Turn {turn} · Merger"),
            Step::Buy { .. } => format!("Turn {turn} · Shares"),
            Step::Place | Step::Found(_) => format!("Turn {turn} · Tile"),
            Step::Over => "Final board".to_owned(),
        }
    }

    /// A column's number is written downwards, so that twelve of them fit a phone.
    fn grid(self) -> Vec<String> {
        let numbers = || 1..=self.parts.board.columns;
        let tens = numbers().map(|number| if number < 10 { " ".to_owned() } else { (number / 10).to_string() });
        let mut grid =
            vec![format!("  {}", joined(tens, " ")), format!("  {}", joined(numbers().map(|number| number % 10), " "))];
        let symbol = |tile| if self.hand().contains(tile) { '*' } else { self.position.board.symbol(self.parts, tile) };
        for (row, tiles) in (0..).zip(self.parts.rows()) {
            grid.push(format!("{} {}", Tile::at(0, row).row_letter(), joined(tiles.map(symbol), " ")));
        }
        grid
    }

    pub(super) fn chain_line(self, chain: Chain) -> Text {
        let position = self.position;
        let mut facts = vec![Strong(&self.parts[chain]).to_string(), self.figures(chain)];
        if position.is_open() && position.board.size(chain) > 0 {
            let place = |(name, seats): (&str, Seats)| {
                let shares = position[seats.first()?].shares[chain];
                Some(format!("{name} {} ({shares})", listed(seats.iter(), "and")))
            };
            facts.extend(["1st", "2nd", "3rd"].into_iter().zip(position.majorities(chain)).filter_map(place));
        }
        joined(facts, " · ").into()
    }

    /// The cash and the shares of a seat that the viewer can see: "$4,200, 3 Tower and 1 Luxor".
    pub(super) fn means(self, seat: Seat) -> String {
        let Self { parts, position, viewer } = self;
        let cash = position.seen_cash(viewer, seat).map_or("hidden holdings".to_owned(), |cash| cash.to_string());
        let holding = |chain| {
            let held = position.seen_shares(viewer, seat, chain).filter(|&held| held > 0)?;
            Some(format!("{held} {}", parts[chain]))
        };
        listed([cash].into_iter().chain(Chains::ALL.iter().filter_map(holding)), "and")
    }

    /// "Ana and Cy · worth $31,400", for each team.
    fn team_lines(self) -> Vec<Text> {
        let line = |team: Seats| {
            let worth = team.iter().map(|seat| self.position.seen_worth(self.parts, seat)).sum::<Option<Money>>();
            text!(
                "{}{}",
                listed(team.iter(), "and"),
                worth.map(|worth| format!(" · worth {worth}")).unwrap_or_default()
            )
        };
        self.position.all_teams().map(line).collect()
    }

    fn player_line(self, seat: Seat) -> Text {
        let mark = if self.position.task_of(seat).is_some() { "▶ " } else { "" };
        let worth = self.position.seen_worth(self.parts, seat).map(|worth| format!(" · worth {worth}"));
        text!("{mark}{} · {}{}", Strong(seat), self.means(seat), worth.unwrap_or_default())
    }

    /// The viewer's tiles, each with what it would do on the board as it is.
    pub(super) fn hand_lines(self) -> Vec<Text> {
        if self.hand().is_empty() {
            return vec![text!("You have no tiles.")];
        }
        self.hand().iter().map(|tile| self.prospect(tile)).collect()
    }
}
