//! The moves and their notation.

use super::components::Components;
use super::pieces::{
    Action, BundleNumber, Car, City, Colour, MOST_SEATS, MOST_TRAINS, Milestone, Piece, Place, Section, Slot, Source,
    Tile, TrainKind, TrainNumber, Whence, Worker,
};
use crate::game::{Quoted, Text, Words, text};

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
    fn named<T: Copy>(&mut self, what: &str, all: &[T], name: fn(T) -> &'static str) -> Result<T, Text> {
        Ok(all[self.words.one_of(what, all.iter().map(|&it| name(it)))?])
    }

    fn id<I: From<usize>, F>(&mut self, what: &str, faces: &[F], id: fn(&F) -> &str) -> Result<I, Text> {
        self.words.one_of(what, faces.iter().map(id)).map(I::from)
    }

    /// One of `1..=most`, which may have a letter before it.
    fn numbered<I: From<usize>>(&mut self, what: &str, letter: &str, most: usize) -> Result<I, Text> {
        let word = self.words.word(what)?;
        let index = (1..=most).position(|number| word.eq_ignore_ascii_case(&format!("{letter}{number}")));
        index.map(I::from).ok_or_else(|| text!("The {what} is {letter}1 to {letter}{most}, not {}.", Quoted(word)))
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
        self.named("piece", &Piece::ALL, Piece::name)
    }

    fn coloured(&mut self) -> Result<Colour, Text> {
        self.named("colour", &Colour::COLOURED, Colour::name)
    }

    fn worker(&mut self) -> Result<Worker, Text> {
        let colour = self.named("colour", &Colour::ALL, Colour::name)?;
        Ok(Worker { colour, whence: self.named("worker's location", &Whence::ALL, Whence::name)? })
    }

    fn car(&mut self) -> Result<Car, Text> {
        let wagons = &self.parts.wagons;
        let index =
            self.words.one_of("wagon or tender", wagons.iter().map(|face| face.id.as_str()).chain(["tender"]))?;
        Ok(if index < wagons.len() { Car::Wagon(index.into()) } else { Car::Tender })
    }

    fn placement(&mut self) -> Result<Move, Text> {
        let colour = self.named("colour", &Colour::ALL, Colour::name)?;
        let action = self.named("action", &Action::ALL, Action::name)?;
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
            None => Move::ClaimTile(index.into(), self.slot()?),
        })
    }
}

impl Move {
    pub fn parse(parts: &Components, words: &mut Words<'_>) -> Result<Self, Text> {
        let verb = VERBS[words.one_of("move", VERBS.into_iter())?];
        let mut read = Reader { parts, words };
        Ok(match verb {
            "draft" => Self::Draft(read.numbered("bundle", "", MOST_SEATS)?),
            "place" => read.placement()?,
            "station" => Self::Station(read.city()?),
            "rail" => Self::Rail(read.city()?, read.city()?),
            "office" => Self::Office(read.numbered("section", "", parts.sections.len())?),
            "trade" => Self::Trade(read.piece()?, read.car()?),
            "take" => Self::Take(read.named("offer", &Source::ALL, Source::name)?),
            "promote" => {
                Self::Promote(read.milestone()?, read.named("place", &Place::ALL, Place::name)?, read.worker()?)
            }
            "flip" => Self::Flip(read.train()?),
            "train" => Self::Train(read.id("kind of train", &parts.trains, |face| &face.id)?),
            "worker" => Self::Worker(read.coloured()?),
            "exchange" => Self::Exchange(read.worker()?, read.coloured()?),
            "lay" => Self::Lay(read.city()?, read.city()?),
            "step" => Self::Step,
            "lift" => Self::Lift(read.slot()?),
            "hire" => Self::Hire(read.coloured()?),
            "reward" => match read.piece()? {
                Piece::Rail => Self::RewardRail(read.city()?, read.city()?),
                Piece::Building => Self::RewardBuilding(read.city()?),
            },
            "discard" => Self::Discard(read.worker()?),
            "couple" => Self::Couple(read.car()?, read.train()?),
            "claim" => read.claim()?,
            "skip" => Self::Skip,
            "keep" => Self::Keep(read.milestone()?),
            _ => Self::End,
        })
    }

    pub fn print(self, parts: &Components) -> String {
        let spell = |worker: Worker| format!("{} {}", worker.colour.name(), worker.whence.name());
        match self {
            Self::Draft(bundle) => format!("draft {}", bundle.0 + 1),
            Self::Place { colour, action, as_white } => {
                format!("place {} {}{}", colour.name(), action.name(), if as_white { " white" } else { "" })
            }
            Self::Station(city) => format!("station {}", parts[city].id),
            Self::Rail(from, to) => format!("rail {} {}", parts[from].id, parts[to].id),
            Self::Office(section) => format!("office {}", section.0 + 1),
            Self::Trade(piece, car) => format!("trade {} {}", piece.name(), parts.car_id(car)),
            Self::Take(source) => format!("take {}", source.name()),
            Self::Promote(milestone, place, worker) => {
                format!("promote {} {} {}", parts[milestone].id, place.name(), spell(worker))
            }
            Self::Flip(train) => format!("flip t{}", train.0 + 1),
            Self::Train(kind) => format!("train {}", parts[kind].id),
            Self::Worker(colour) => format!("worker {}", colour.name()),
            Self::Exchange(worker, colour) => format!("exchange {} {}", spell(worker), colour.name()),
            Self::Lay(from, to) => format!("lay {} {}", parts[from].id, parts[to].id),
            Self::Step => "step".into(),
            Self::Lift(slot) => format!("lift {}", parts[slot].id),
            Self::Hire(colour) => format!("hire {}", colour.name()),
            Self::RewardRail(from, to) => format!("reward rail {} {}", parts[from].id, parts[to].id),
            Self::RewardBuilding(city) => format!("reward building {}", parts[city].id),
            Self::Discard(worker) => format!("discard {}", spell(worker)),
            Self::Couple(car, train) => format!("couple {} t{}", parts.car_id(car), train.0 + 1),
            Self::ClaimTile(tile, slot) => format!("claim {} {}", parts[tile].id, parts[slot].id),
            Self::ClaimReward(piece) => format!("claim {}", piece.name()),
            Self::Skip => "skip".into(),
            Self::Keep(milestone) => format!("keep {}", parts[milestone].id),
            Self::End => "end".into(),
        }
    }
}
