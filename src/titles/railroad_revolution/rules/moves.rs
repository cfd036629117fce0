//! The moves and their notation.

use crate::game::kit::Id;
use crate::game::{Notation, Quoted, Text, Words, text};
use crate::titles::railroad_revolution::RailroadRevolution;
use crate::titles::railroad_revolution::components::Components;
use crate::titles::railroad_revolution::components::pieces::{
    Action, BundleNumber, Car, City, Colour, MOST_SEATS, MOST_TRAINS, Milestone, Piece, Place, Section, Slot, Source,
    Tile, TrainKind, TrainNumber, Wagon, Whence, Worker,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Draft(BundleNumber),
    /// `as_white` only for a coloured worker.
    Place {
        colour: Colour,
        action: Action,
        as_white: bool,
    },
    Station(City),
    Rail(City, City),
    Office(Section),
    Trade(Piece, Car),
    Take(Source),
    Promote(Milestone, Place, Worker),
    Flip(TrainNumber),
    Train(TrainKind),
    Worker(Colour),
    Exchange(Worker, Colour),
    Lay(City, City),
    Step,
    Lift(Slot),
    Hire(Colour),
    RewardRail(City, City),
    RewardBuilding(City),
    Discard(Worker),
    Couple(Car, TrainNumber),
    ClaimTile(Tile, Slot),
    ClaimReward(Piece),
    Skip,
    Keep(Milestone),
    End,
}

const VERBS: [&str; 23] = [
    "draft", "place", "station", "rail", "office", "trade", "take", "promote", "flip", "train", "worker", "exchange",
    "lay", "step", "lift", "hire", "reward", "discard", "couple", "claim", "skip", "keep", "end",
];

/// Reads a move's arguments.
struct Reader<'a, 'w> {
    parts: &'a Components,
    words: &'a mut Words<'w>,
}

impl Reader<'_, '_> {
    fn id<I: Id, F>(&mut self, what: &str, faces: &[F], id: fn(&F) -> &str) -> Result<I, Text> {
        self.words.one_of(what, faces.iter().map(id)).map(I::at)
    }

    /// Reads `letter` followed by a number from 1 to `most`, such as `t2`. `letter` may be empty.
    fn numbered<I: Id>(&mut self, what: &str, letter: &str, most: usize) -> Result<I, Text> {
        let word = self.words.word(what)?;
        let index = (1..=most).position(|number| word.eq_ignore_ascii_case(&format!("{letter}{number}")));
        index.map(I::at).ok_or_else(|| text!("The {what} is {letter}1 to {letter}{most}, not {}.", Quoted(word)))
    }

    fn city(&mut self) -> Result<City, Text> {
        self.id("city", &self.parts.cities, |face| &face.id)
    }

    fn milestone(&mut self) -> Result<Milestone, Text> {
        self.id("milestone", &self.parts.milestones, |face| &face.id)
    }

    fn slot(&mut self) -> Result<Slot, Text> {
        self.id("slot", &self.parts.slots, |face| &face.id)
    }

    fn train(&mut self) -> Result<TrainNumber, Text> {
        self.numbered("train", "t", MOST_TRAINS)
    }

    fn piece(&mut self) -> Result<Piece, Text> {
        self.words.choice("piece", Piece::ALL, Piece::id)
    }

    fn coloured(&mut self) -> Result<Colour, Text> {
        self.words.choice("colour", Colour::COLOURED, Colour::id)
    }

    fn worker(&mut self) -> Result<Worker, Text> {
        let colour = self.words.choice("colour", Colour::ALL, Colour::id)?;
        Ok(Worker { colour, whence: self.words.choice("worker's location", Whence::ALL, Whence::id)? })
    }

    fn car(&mut self) -> Result<Car, Text> {
        let wagons = &self.parts.wagons;
        let index =
            self.words.one_of("wagon or tender", wagons.iter().map(|face| face.id.as_str()).chain(["tender"]))?;
        Ok(if index < wagons.len() { Car::Wagon(Wagon::at(index)) } else { Car::Tender })
    }

    fn placement(&mut self) -> Result<Move, Text> {
        let colour = self.words.choice("colour", Colour::ALL, Colour::id)?;
        let action = self.words.choice("action", Action::ALL, Action::id)?;
        let as_white = match self.words.word("ability").ok() {
            None => false,
            Some(word) if word.eq_ignore_ascii_case("white") => colour != Colour::White,
            Some(word) => return Err(text!("Only “white” may follow the action, not {}.", Quoted(word))),
        };
        Ok(Move::Place { colour, action, as_white })
    }

    fn claim(&mut self) -> Result<Move, Text> {
        let tiles = &self.parts.tiles;
        let index = self.words.one_of("tile", tiles.iter().map(|face| face.id.as_str()).chain(["rail", "building"]))?;
        Ok(match index.checked_sub(tiles.len()) {
            Some(piece) => Move::ClaimReward(Piece::ALL[piece]),
            None => Move::ClaimTile(Tile::at(index), self.slot()?),
        })
    }
}

impl Notation for RailroadRevolution {
    fn parse(&self, words: &mut Words<'_>) -> Result<Move, Text> {
        let parts = &self.parts;
        let verb = words.choice("move", VERBS, |verb| verb)?;
        let mut read = Reader { parts, words };
        Ok(match verb {
            "draft" => Move::Draft(read.numbered("bundle", "", MOST_SEATS)?),
            "place" => read.placement()?,
            "station" => Move::Station(read.city()?),
            "rail" => Move::Rail(read.city()?, read.city()?),
            "office" => Move::Office(read.numbered("section", "", parts.sections.len())?),
            "trade" => Move::Trade(read.piece()?, read.car()?),
            "take" => Move::Take(read.words.choice("offer", Source::ALL, Source::id)?),
            "promote" => {
                Move::Promote(read.milestone()?, read.words.choice("place", Place::ALL, Place::id)?, read.worker()?)
            }
            "flip" => Move::Flip(read.train()?),
            "train" => Move::Train(read.id("kind of train", &parts.trains, |face| &face.id)?),
            "worker" => Move::Worker(read.coloured()?),
            "exchange" => Move::Exchange(read.worker()?, read.coloured()?),
            "lay" => Move::Lay(read.city()?, read.city()?),
            "step" => Move::Step,
            "lift" => Move::Lift(read.slot()?),
            "hire" => Move::Hire(read.coloured()?),
            "reward" => match read.piece()? {
                Piece::Rail => Move::RewardRail(read.city()?, read.city()?),
                Piece::Building => Move::RewardBuilding(read.city()?),
            },
            "discard" => Move::Discard(read.worker()?),
            "couple" => Move::Couple(read.car()?, read.train()?),
            "claim" => read.claim()?,
            "skip" => Move::Skip,
            "keep" => Move::Keep(read.milestone()?),
            _ => Move::End,
        })
    }

    fn print(&self, chosen: Move) -> String {
        let parts = &self.parts;
        let spell = |worker: Worker| format!("{} {}", worker.colour.id(), worker.whence.id());
        match chosen {
            Move::Draft(bundle) => format!("draft {}", bundle.0 + 1),
            Move::Place { colour, action, as_white } => {
                format!("place {} {}{}", colour.id(), action.id(), if as_white { " white" } else { "" })
            }
            Move::Station(city) => format!("station {}", parts[city].id),
            Move::Rail(from, to) => format!("rail {} {}", parts[from].id, parts[to].id),
            Move::Office(section) => format!("office {}", section.0 + 1),
            Move::Trade(piece, car) => format!("trade {} {}", piece.id(), parts.car_id(car)),
            Move::Take(source) => format!("take {}", source.id()),
            Move::Promote(milestone, place, worker) => {
                format!("promote {} {} {}", parts[milestone].id, place.id(), spell(worker))
            }
            Move::Flip(train) => format!("flip t{}", train.0 + 1),
            Move::Train(kind) => format!("train {}", parts[kind].id),
            Move::Worker(colour) => format!("worker {}", colour.id()),
            Move::Exchange(worker, colour) => format!("exchange {} {}", spell(worker), colour.id()),
            Move::Lay(from, to) => format!("lay {} {}", parts[from].id, parts[to].id),
            Move::Step => "step".into(),
            Move::Lift(slot) => format!("lift {}", parts[slot].id),
            Move::Hire(colour) => format!("hire {}", colour.id()),
            Move::RewardRail(from, to) => format!("reward rail {} {}", parts[from].id, parts[to].id),
            Move::RewardBuilding(city) => format!("reward building {}", parts[city].id),
            Move::Discard(worker) => format!("discard {}", spell(worker)),
            Move::Couple(car, train) => format!("couple {} t{}", parts.car_id(car), train.0 + 1),
            Move::ClaimTile(tile, slot) => format!("claim {} {}", parts[tile].id, parts[slot].id),
            Move::ClaimReward(piece) => format!("claim {}", piece.id()),
            Move::Skip => "skip".into(),
            Move::Keep(milestone) => format!("keep {}", parts[milestone].id),
            Move::End => "end".into(),
        }
    }
}
