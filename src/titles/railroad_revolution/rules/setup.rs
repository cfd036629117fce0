//! The title's options, the position that a game starts from, and dealing its secrets afresh.

use arrayvec::ArrayVec;

use super::events::Event;
use super::position::{Bundle, Goal, Layout, List, Phase, Player, Position, Train};
use crate::game::{
    Chance, Draws, OptionKind, OptionSpec, Quoted, Seat, Seats, Setup, SetupError, Sink, Text, Viewer, text,
};
use crate::titles::railroad_revolution::components::pieces::{
    CityTile, Colour, DealTile, LinkTile, MOST_SEATS, Milestone, Piece, Prize, SetupTile, Stack, TelegraphTile, Tile,
    TrainKind, Wagon, Workers, ids,
};
use crate::titles::railroad_revolution::components::{Components, GainFace};

const DEALS: &str = "deals";
const ORDER: &str = "order";

pub const OPTIONS: &[OptionSpec] = &[
    OptionSpec {
        key: DEALS,
        label: "Deals",
        kind: OptionKind::OneOf(&[
            ("in-turn", "The others answer a deal in turn order"),
            ("together", "The others answer a deal all at once (house variant)"),
        ]),
    },
    OptionSpec { key: ORDER, label: "Order", kind: OptionKind::FixedChance },
];

fn reward_id(index: usize) -> String {
    format!("r{}", index + 1)
}

impl Components {
    /// The ids of all that is shuffled.
    pub fn orderable(&self) -> impl Iterator<Item = String> {
        let gains = [&self.telegraph_tiles, &self.wagons, &self.setup_tiles].into_iter().flatten();
        (gains.map(|face: &GainFace| &face.id))
            .chain(self.city_tiles.iter().map(|face| &face.id))
            .chain(self.link_tiles.iter().chain(&self.tiles).map(|face| &face.id))
            .chain(self.deals.iter().map(|face| &face.id))
            .chain(self.milestones.iter().map(|face| &face.id))
            .cloned()
            .chain(Colour::COLOURED.map(|colour| colour.id().to_owned()))
            .chain((0..self.reward_tiles.len()).map(reward_id))
    }
}

/// Shuffles by the seed, or sorts by the header's `order`.
struct Dealer<'a> {
    parts: &'a Components,
    draws: Draws,
    order: Option<Vec<String>>,
}

fn read_order(parts: &Components, written: &str) -> Result<Vec<String>, Text> {
    let mut order = Vec::new();
    for id in written.to_lowercase().split_whitespace().filter(|_| !written.eq_ignore_ascii_case("file")) {
        if !parts.orderable().any(|known| known == id) {
            return Err(text!("There is no tile or colour {}.", Quoted(id)));
        }
        if order.iter().any(|listed| listed == id) {
            return Err(text!("{} is listed twice.", Quoted(id)));
        }
        order.push(id.to_owned());
    }
    Ok(order)
}

impl Dealer<'_> {
    /// The items must come in file order.
    fn shuffled<T: Copy, S: AsRef<str>>(&mut self, items: impl IntoIterator<Item = T>, id: impl Fn(T) -> S) -> Vec<T> {
        let mut items: Vec<T> = items.into_iter().collect();
        match &self.order {
            Some(order) => {
                items.sort_by_key(|&item| order.iter().position(|it| it == id(item).as_ref()).unwrap_or(usize::MAX));
            }
            None => self.draws.shuffle(&mut items),
        }
        items
    }

    fn milestones(&mut self, stack: Stack) -> Vec<Milestone> {
        let parts = self.parts;
        self.shuffled(ids(&parts.milestones).filter(|&it: &Milestone| parts[it].stack == stack), |it| &parts[it].id)
    }

    fn layout(&mut self) -> Layout {
        let parts = self.parts;
        let mut tiles = self.shuffled(ids(&parts.city_tiles), |it: CityTile| &parts[it].id);
        let cities = parts.cities.iter().map(|city| {
            let next = tiles.iter().position(|&tile| city.reward.is_none() && parts[tile].level == city.level);
            next.map(|index| tiles.remove(index))
        });
        let mut telegraph = self.shuffled(ids(&parts.telegraph_tiles), |it: TelegraphTile| &parts[it].id).into_iter();
        Layout {
            cities: cities.collect(),
            telegraph: parts.sections.iter().map(|section| section.tile.then(|| telegraph.next()).flatten()).collect(),
            links: self.shuffled(ids(&parts.link_tiles), |it: LinkTile| &parts[it].id).into_iter().collect(),
            wagons: self.shuffled(ids(&parts.wagons), |it: Wagon| &parts[it].id).into_iter().collect(),
        }
    }

    /// Splits the Performance tiles into groups with one tile of each back.
    /// The first group goes into the bundles. Each later group fills one row beside the track.
    fn layers(&mut self) -> Vec<Vec<Tile>> {
        let parts = self.parts;
        let all = self.shuffled(ids(&parts.tiles), |it: Tile| &parts[it].id);
        let depth = |tile: Tile| {
            all.iter().take_while(|&&it| it != tile).filter(|&&it| parts[it].back == parts[tile].back).count()
        };
        let rows = parts.track.iter().filter(|step| step.tiles.is_some()).count();
        let layer = |layer| self.shuffled(ids(&parts.tiles).filter(|&it| depth(it) == layer), |it| &parts[it].id);
        (0..=rows).map(layer).collect()
    }

    fn rows(&mut self, layers: &[Vec<Tile>], seats: usize) -> ArrayVec<ArrayVec<Prize, MOST_SEATS>, 8> {
        let parts = self.parts;
        let mut rewards = self.shuffled(0..parts.reward_tiles.len(), reward_id).into_iter();
        let mut layers = layers.iter();
        let rows = parts.track.iter().filter(|step| step.has_row()).map(|step| match step.tiles {
            Some(_) => layers.next().into_iter().flatten().take(seats).map(|&tile| Prize::Tile(tile)).collect(),
            None => rewards.by_ref().take(seats).map(|index| Prize::Reward(parts.reward_tiles[index])).collect(),
        });
        rows.collect()
    }
}

fn new_player(parts: &Components, milestones: [Milestone; 2]) -> Player {
    Player {
        money: parts.game.start_money,
        shares: parts.game.start_shares,
        supply: Workers([parts.game.start_white_workers, 0, 0, 0, 0]),
        pieces: Piece::ALL.map(|piece| parts.board.iter().map(|section| section.holds(piece)).sum()),
        rails: parts.start_rails,
        trains: [Train::new(TrainKind(0))].into_iter().collect(),
        milestones: milestones.map(Goal::new).into(),
        extension: parts.slots.iter().map(|_| None).collect(),
        ..Player::default()
    }
}

pub fn start(parts: &Components, setup: Setup<'_>, log: &mut impl Sink<Event>) -> Result<Position, SetupError> {
    let fault = |cause| SetupError { key: ORDER.into(), cause };
    let order = setup.options.get(ORDER).map(|written| read_order(parts, written)).transpose().map_err(fault)?;
    let mut dealer = Dealer { parts, draws: Draws::new(setup.seed, "").map_err(fault)?, order };
    let seats = setup.seats;
    let first = dealer.milestones(Stack::A1);
    let second = dealer.milestones(Stack::A2);
    let deals: List<DealTile> = dealer.shuffled(ids(&parts.deals), |it: DealTile| &parts[it].id).into_iter().collect();
    let layers = dealer.layers();
    let colours = dealer.shuffled(Colour::COLOURED, Colour::id);
    let setups = dealer.shuffled(ids(&parts.setup_tiles), |it: SetupTile| &parts[it].id);
    let bundle = |index: usize| Some(Bundle { tile: layers[0][index], worker: colours[index], setup: setups[index] });
    let supply = |colour| parts.workers_per_colour - u8::from(colours[..seats].contains(&colour));
    let stack = u8::try_from(seats).expect("there are at most four seats") + parts.trains_over_players;
    let last = Seat::from_index(seats - 1);
    log.push(Event::DraftBegan);
    Ok(Position {
        phase: Phase::Draft,
        round: 0,
        last_round: None,
        active: last,
        waiting: Seats::only(last),
        deals_together: setup.options.get(DEALS) == Some("together"),
        players: (0..seats).map(|index| new_player(parts, [first[index], second[index]])).collect(),
        layout: dealer.layout(),
        bundles: (0..seats).map(bundle).collect(),
        rows: dealer.rows(&layers[1..], seats),
        workers: Workers(Colour::ALL.map(|colour| if colour == Colour::White { 0 } else { supply(colour) })),
        trains: (0..parts.trains.len()).map(|kind| if kind == 0 { 0 } else { stack }).collect(),
        tenders: parts.tenders,
        traded: List::new(),
        deal: deals[0],
        deals: deals[1..].iter().copied().collect(),
        stacks: Stack::DRAWN.map(|stack| dealer.milestones(stack).into_iter().collect()),
        deal_order: dealer.order.is_some().then_some(deals),
        draws: dealer.draws,
    })
}

impl Position {
    pub fn redeal(&mut self, parts: &Components, viewer: Viewer, chance: &mut Chance) {
        for (stack, pile) in Stack::DRAWN.into_iter().zip(&mut self.stacks) {
            let mut hands: ArrayVec<_, MOST_SEATS> = (self.players.iter_mut().enumerate())
                .filter(|&(index, _)| viewer != Viewer::Seat(Seat::from_index(index)))
                .map(|(_, player)| &mut player.turn.drawn)
                .filter(|drawn| drawn.first().is_some_and(|&milestone| parts[milestone].stack == stack))
                .collect();
            pile.extend(hands.iter().flat_map(|drawn| drawn.iter().copied()));
            pile.sort_unstable();
            chance.shuffle(pile);
            for drawn in &mut hands {
                **drawn = pile.drain(..drawn.len()).collect();
            }
        }
        self.deals.sort_unstable();
        chance.shuffle(&mut self.deals);
        self.deal_order = None;
        self.draws = Draws::afresh(chance);
    }
}
