//! The title's options, the position that a game starts from, and dealing its secrets afresh.

use arrayvec::ArrayVec;

use super::events::Event;
use super::position::{Phase, Player, Position};
use super::task::Task;
use crate::game::{Chance, Draws, OptionKind, OptionSpec, Seats, Setup, SetupError, Sink, Text, Viewer, Words, text};
use crate::titles::capital::components::Components;
use crate::titles::capital::components::goods::{Commodity, Goods};
use crate::titles::capital::components::pieces::Techs;

const MAP: &str = "map";
const LENGTH: &str = "length";
const DEALS: &str = "deals";
const TECHS: &str = "techs";
const EVENTS: &str = "events";
const CHANCE: &str = "chance";

pub const OPTIONS: &[OptionSpec] = &[
    OptionSpec {
        key: LENGTH,
        label: "Length",
        kind: OptionKind::OneOf(&[("standard", "Play to a score of $500"), ("long", "Play to a score of $1500")]),
    },
    OptionSpec {
        key: MAP,
        label: "Map",
        kind: OptionKind::OneOf(&[
            ("auto", "Three cities or more, by the number of players"),
            ("three", "Three cities"),
            ("four", "Four cities"),
            ("five", "Five cities"),
        ]),
    },
    OptionSpec {
        key: DEALS,
        label: "Deals",
        kind: OptionKind::OneOf(&[
            ("simple", "A seller offers one item for cash"),
            ("open", "Buyers propose too, with counters and swaps"),
        ]),
    },
    OptionSpec { key: TECHS, label: "Technologies", kind: OptionKind::FixedChance },
    OptionSpec { key: EVENTS, label: "Events", kind: OptionKind::FixedChance },
    OptionSpec { key: CHANCE, label: "Chance", kind: OptionKind::FixedChance },
];

fn at(key: &'static str) -> impl Fn(Text) -> SetupError {
    move |cause| SetupError { key: key.into(), cause }
}

pub fn start(parts: &Components, setup: Setup<'_>, log: &mut impl Sink<Event>) -> Result<Position, SetupError> {
    let given = |key| setup.options.get(key).unwrap_or_default();
    let map = choose_map(parts, setup).map_err(at(MAP))?;
    let mut draws = Draws::new(setup.seed, given(CHANCE)).map_err(at(CHANCE))?;
    let techs = parts.techs().map(|tech| (tech, parts[tech].id.as_str()));
    let tech_deck = stack(techs, "technology", given(TECHS), &mut draws).map_err(at(TECHS))?;
    let events = parts.cards().map(|card| (card, parts[card].id.as_str()));
    let event_deck = stack(events, "event", given(EVENTS), &mut draws).map_err(at(EVENTS))?;
    let newcomer = Player {
        cash: parts.game.start_cash,
        shares: parts.stock.shares,
        bond_tokens: parts.bonds.start_tokens,
        executive: parts.game.executive_actions,
        valued: parts.game.start_cash,
        ..Player::default()
    };
    let markets = parts.maps[map].localities.iter().map(|spot| {
        let own = spot.id.colour().into_iter().flat_map(|it| [Commodity::resource(it), Commodity::material(it)]);
        Goods::from(own.map(|commodity| (commodity, parts.market.start_stock)).collect::<Vec<_>>())
    });
    let target = if given(LENGTH) == "long" { parts.game.long_target_score } else { parts.game.target_score };
    log.push(Event::SetUp { cash: parts.game.start_cash, target });
    Ok(Position {
        map,
        target,
        has_open_deals: given(DEALS) == "open",
        round: 0,
        phase: Phase::Setup,
        pending: Seats::all(setup.seats),
        order: ArrayVec::new(),
        players: std::iter::repeat_n(newcomer, setup.seats).collect(),
        buildings: Vec::new(),
        foreclosed: Vec::new(),
        built: 0,
        lots: Vec::new(),
        markets: markets.collect(),
        highway: None,
        exclusive: Techs::default(),
        laws: Vec::new(),
        history: Vec::new(),
        tech_deck,
        tech_returns: ArrayVec::new(),
        event_deck,
        draws,
        draw_count: 0,
    })
}

fn choose_map(parts: &Components, setup: Setup<'_>) -> Result<usize, Text> {
    match setup.options.get(MAP) {
        None | Some("auto") => {
            let usual = parts.maps.iter().position(|map| map.default_for_players.contains(&setup.seats));
            Ok(usual.expect("the components have a map for every number of players"))
        }
        Some(id) => Words::new(id).one_of("map", parts.maps.iter().map(|map| map.id.as_str())),
    }
}

/// A deck with the cards named in `top` first, and the rest shuffled.
fn stack<'a, C: Copy + PartialEq, const MOST: usize>(
    cards: impl Iterator<Item = (C, &'a str)>,
    what: &str,
    top: &str,
    draws: &mut Draws,
) -> Result<ArrayVec<C, MOST>, Text> {
    let cards: Vec<(C, &str)> = cards.collect();
    let mut deck = ArrayVec::new();
    for word in top.split_whitespace() {
        let (card, id) = cards[Words::new(word).one_of(what, cards.iter().map(|&(_, id)| id))?];
        if deck.contains(&card) {
            return Err(text!("The {what} {id} is named twice."));
        }
        deck.push(card);
    }
    let mut rest: Vec<C> = cards.iter().map(|&(card, _)| card).filter(|card| !deck.contains(card)).collect();
    draws.shuffle(&mut rest);
    deck.extend(rest);
    Ok(deck)
}

impl Position {
    /// Reshuffles the decks and reseeds the draws. Also drops other seats' unsent offers, which the viewer cannot see.
    pub fn redeal(&mut self, viewer: Viewer, chance: &mut Chance) {
        self.tech_deck.sort_unstable_by_key(|tech| tech.0);
        chance.shuffle(&mut self.tech_deck);
        self.event_deck.sort_unstable_by_key(|card| card.0);
        chance.shuffle(&mut self.event_deck);
        self.draws = Draws::afresh(chance);
        for seat in self.seats().iter().filter(|&seat| viewer != Viewer::Seat(seat)) {
            self[seat].task.take_if(|task| matches!(task, Task::UnsentOffer(_)));
        }
    }
}
