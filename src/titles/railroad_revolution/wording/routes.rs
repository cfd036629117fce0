//! The taps that lead to a move through a private panel. A last tap without a detail shows the move's preview.

use super::phrases::{self, brief_gain, brief_offer, city, fitted};
use super::{Scene, shortcuts};
use crate::game::{Legal, PanelWording, Seat, Shortcut, Tap, Text, capitalised, counted};
use crate::titles::railroad_revolution::RailroadRevolution;
use crate::titles::railroad_revolution::components::pieces::{
    Action, Car, City, Colour, Milestone, Section, Slot, Tile, TrainNumber, Worker,
};
use crate::titles::railroad_revolution::rules::moves::Move;
use crate::titles::railroad_revolution::rules::position::Position;

impl PanelWording for RailroadRevolution {
    fn label(&self, position: &Position, seat: Seat, chosen: Move) -> Text {
        self.scene(position).label(seat, chosen).into()
    }

    fn taps(&self, position: &Position, seat: Seat, entry: Legal<Move>) -> Vec<Tap> {
        let scene = self.scene(position);
        let chosen = entry.first;
        let (key, label) = first_tap(chosen);
        let choices = scene.choices(seat, chosen);
        let label = if choices.is_empty() { scene.label(seat, chosen) } else { label.to_owned() };
        [answer("", key, &label)].into_iter().chain(choices).collect()
    }

    fn shortcuts(&self, position: &Position, seat: Seat) -> Vec<Shortcut<Move>> {
        shortcuts::all(self, position, seat)
    }
}

fn answer(question: &str, key: impl Into<String>, label: &str) -> Tap {
    Tap { key: key.into(), question: question.into(), label: capitalised(label).into(), ..Tap::default() }
}

fn detailed(tap: Tap, facts: impl IntoIterator<Item = String>) -> Tap {
    Tap { detail: fitted(facts).into(), ..tap }
}

fn worker_tap(question: &str, Worker { colour, whence }: Worker) -> Tap {
    let colour = colour.id();
    let whence = whence.id();
    answer(question, format!("{colour}-{whence}"), &format!("{colour}, from your {whence}"))
}

fn colour_tap(colour: Colour) -> Tap {
    answer("Which colour do you take?", colour.id(), colour.id())
}

/// The key and the label of a move's first tap.
pub(super) fn first_tap(chosen: Move) -> (&'static str, &'static str) {
    match chosen {
        Move::Draft(_) => ("draft", "Take a bundle"),
        Move::Place { .. } => ("place", "Step by step"),
        Move::Station(_) => ("station", "Build a station"),
        Move::Rail(..) => ("rail", "Lay one rail"),
        Move::Office(_) => ("office", "Open an office"),
        Move::Trade(..) => ("trade", "Trade a piece"),
        Move::Take(_) => ("take", "Take an offer"),
        Move::Promote(..) => ("promote", "Promote a worker"),
        Move::Flip(_) => ("flip", "Flip a train"),
        Move::Train(_) => ("train", "Take a train"),
        Move::Worker(_) => ("worker", "Take a worker"),
        Move::Exchange(..) => ("exchange", "Exchange a worker"),
        Move::Lay(..) => ("lay", "Lay a free rail"),
        Move::Step => ("step", "Climb one step"),
        Move::Lift(_) => ("lift", "Raise a Performance tile"),
        Move::Hire(_) => ("hire", "Hire a worker"),
        Move::RewardRail(..) => ("spare-rail", "Use the rail Reward"),
        Move::RewardBuilding(_) => ("spare-building", "Use the building Reward"),
        Move::Discard(_) => ("discard", "Give up a worker"),
        Move::Couple(..) => ("couple", "Choose the train"),
        Move::ClaimTile(..) | Move::ClaimReward(_) => ("claim", "Take a tile"),
        Move::Skip => ("skip", "Pass on these tiles"),
        Move::Keep(_) => ("keep", "Keep a milestone"),
        Move::End => ("end", "End"),
    }
}

impl Scene<'_> {
    /// The taps after the first.
    fn choices(self, seat: Seat, chosen: Move) -> Vec<Tap> {
        let parts = self.parts;
        let whole = |question, key: String| vec![answer(question, key, &self.label(seat, chosen))];
        match chosen {
            Move::Draft(number) => whole("Which bundle?", (number.0 + 1).to_string()),
            Move::Place { colour, action, as_white } => self.place_taps(action, colour, as_white),
            Move::Station(site) => vec![self.station_tap(seat, site)],
            Move::RewardBuilding(site) => vec![self.city_tap(site)],
            Move::Rail(from, to) | Move::Lay(from, to) | Move::RewardRail(from, to) => {
                let way = format!("{} → {}", city(parts, from), city(parts, to));
                vec![answer("Where does the rail go?", format!("{}-{}", from.0, to.0), &way)]
            }
            Move::Office(section) => vec![self.office_tap(seat, section)],
            Move::Trade(piece, car) => {
                vec![answer("What do you sell?", piece.id(), &format!("a {}", piece.id())), self.trade_tap(car)]
            }
            Move::Take(source) => whole("Which offer?", source.id().to_owned()),
            Move::Promote(milestone, place, worker) => vec![
                self.milestone_tap(seat, milestone),
                answer("To which place?", place.id(), &format!("the place for {}", phrases::place(place))),
                worker_tap("Which worker? It never comes back.", worker),
            ],
            Move::Flip(number) => whole("Which train?", format!("t{}", number.0 + 1)),
            Move::Train(kind) => {
                let tap = answer("Which train?", &parts[kind].id, &phrases::train_kind(parts, kind));
                let left = format!("{} left", self.position.trains[kind.index()]);
                vec![detailed(tap, [format!("flips for {}", phrases::gain(parts[kind].gain)), left])]
            }
            Move::Worker(colour) | Move::Hire(colour) => vec![colour_tap(colour)],
            Move::Exchange(worker, colour) => vec![worker_tap("Which worker leaves?", worker), colour_tap(colour)],
            Move::Lift(slot) => {
                let tile = self.position[seat].tile_in(slot).map(|tile| phrases::scorer(&parts[tile].scorer));
                vec![answer("Which tile?", &parts[slot].id, &tile.unwrap_or_default())]
            }
            Move::Discard(worker) => vec![worker_tap("Which worker leaves?", worker)],
            Move::Couple(car, number) => self.couple_taps(seat, car, number),
            Move::ClaimTile(tile, slot) => self.claim_taps(seat, tile, slot),
            Move::ClaimReward(piece) => whole("Which tile?", piece.id().to_owned()),
            Move::Keep(milestone) => vec![self.milestone_tap(seat, milestone)],
            Move::Step | Move::Skip | Move::End => Vec::new(),
        }
    }

    fn place_taps(self, action: Action, colour: Colour, as_white: bool) -> Vec<Tap> {
        let name = colour.id();
        let (key, label, role) = if as_white {
            (format!("{name}-white"), format!("{name}, played as white"), Colour::White)
        } else {
            (name.to_owned(), name.to_owned(), colour)
        };
        let ability = phrases::ability(self.parts.ability(action, role));
        vec![
            detailed(answer("Which action?", action.id(), action.id()), [phrases::purpose(self.parts, action)]),
            detailed(answer("With which worker?", key, &label), [ability]),
        ]
    }

    fn city_tap(self, site: City) -> Tap {
        let face = &self.parts[site];
        answer("In which city?", &face.id, &format!("{} (level {})", face.name, face.level))
    }

    pub(super) fn station_tap(self, seat: Seat, site: City) -> Tap {
        let parts = self.parts;
        let position = self.position;
        let tap = self.city_tap(site);
        let (reward, first) = position.city_yield(parts, site);
        let label = format!("{} · ${}", tap.label, position[seat].station_cost(parts, site));
        let bonus =
            position.first_station_is_free(parts, site).then(|| format!("as the first, {}", brief_offer(first)));
        detailed(Tap { label: label.into(), ..tap }, [brief_gain(reward), bonus.unwrap_or_default()])
    }

    pub(super) fn office_tap(self, seat: Seat, section: Section) -> Tap {
        let links = |position: &Position| position.score(self.parts, seat).links;
        let mut after = self.position.clone();
        after[seat].offices.insert(section);
        let label = match links(&after) - links(self.position) {
            0 => phrases::section(section),
            points => format!("{} · links +{points} VP", phrases::section(section)),
        };
        detailed(answer("On which section?", (section.0 + 1).to_string(), &label), self.section_facts(section))
    }

    /// What a new office there would bring.
    pub(super) fn section_facts(self, section: Section) -> Vec<String> {
        let parts = self.parts;
        let position = self.position;
        let mut facts = vec![counted(parts[section].shares, "share")];
        if position.first_office_is_free(section) {
            facts.push(format!("First: {}", brief_offer(parts[section].first)));
        }
        if let Some(tile) = position.layout.telegraph[section.index()] {
            facts.push(format!("tile: {} for {}", brief_gain(parts[tile].gain), phrases::cost(parts.tile_cost)));
        }
        facts
    }

    pub(super) fn trade_tap(self, car: Car) -> Tap {
        let parts = self.parts;
        let dealt = self.position.layout.wagons.iter().position(|&wagon| car == Car::Wagon(wagon));
        let name = phrases::car(parts, car);
        let (label, stock) = match dealt.map(|place| place / parts.wagons_per_section + 1) {
            // Two wagons may pay the same.
            Some(section) if self.has_twin(car) => {
                (format!("{name}, {}", parts.car_id(car)), format!("from wagon section {section}"))
            }
            Some(section) => (name, format!("from wagon section {section}")),
            None if self.position.tenders == 0 => (name, "none is left: you get only the money".to_owned()),
            None => (name, format!("{} left", self.position.tenders)),
        };
        detailed(answer("For which tile?", parts.car_id(car), &label), [stock])
    }

    fn has_twin(self, car: Car) -> bool {
        let others = self.position.layout.wagons.iter().map(|&wagon| Car::Wagon(wagon)).filter(|&other| other != car);
        others.map(|other| phrases::car(self.parts, other)).any(|name| name == phrases::car(self.parts, car))
    }

    fn milestone_tap(self, seat: Seat, milestone: Milestone) -> Tap {
        let tap = answer("Which milestone?", &self.parts[milestone].id, &phrases::milestone(self.parts, milestone));
        detailed(tap, [self.lacks(seat, milestone)])
    }

    fn couple_taps(self, seat: Seat, car: Car, number: TrainNumber) -> Vec<Tap> {
        let train = answer("To which train?", format!("t{}", number.0 + 1), &self.train_name(seat, number));
        vec![
            answer("What do you couple?", self.parts.car_id(car), &phrases::car(self.parts, car)),
            detailed(train, [self.train_state(self.train(seat, number))]),
        ]
    }

    fn claim_taps(self, seat: Seat, tile: Tile, slot: Slot) -> Vec<Tap> {
        let parts = self.parts;
        let face = &self.parts[tile];
        let worth = format!("{} VP now, before its multiplier", self.position[seat].points_from(parts, &face.scorer));
        vec![
            detailed(answer("Which tile?", &face.id, &phrases::scorer(&face.scorer)), [worth]),
            answer("Into which slot? A tile rises in its column.", &parts[slot].id, &phrases::slot(parts, slot)),
        ]
    }
}
