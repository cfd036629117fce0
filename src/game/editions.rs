//! The editions of a title: the sets of components that one components file describes.
//!
//! The file as it stands is edition 1. A later edition is a table of its [changes](super::overlay) to that:
//!
//! ```toml
//! [edition.2]
//! summary = "cheaper labs"
//! options = { deals = "open" }
//! building = [{ id = "lab", value = [30, 20] }]
//! ```

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Deserialize;
use toml::{Table, Value};

use super::options::EDITION;
use super::{
    About, Line, Match, Options, Playable, Reference, Seats, Setup, SetupError, Teaching, Text, Typed, listed,
    tables_by_edition, text,
};

/// The table of a components file whose numbers are used only by options that no network has learned.
const VARIANT: &str = "variant";

#[derive(Clone)]
pub struct Editions {
    pub about: &'static About,
    /// From edition 1.
    all: Arc<[Edition]>,
}

struct Edition {
    /// How it differs from the first, in a few words.
    summary: String,
    /// The options whose default it changes.
    defaults: Options,
    title: Box<dyn LoadedTitle>,
}

/// A title with one set of components, without its types.
trait LoadedTitle: Send + Sync {
    fn start(&self, setup: Setup<'_>) -> Result<(Box<dyn Match>, Vec<Line>), SetupError>;
    fn restore(&self, seats: usize, snapshot: &[u8]) -> serde_json::Result<Box<dyn Match>>;
    fn references(&self) -> Vec<Reference>;
}

struct Loaded<T> {
    title: Arc<T>,
    edition: usize,
    /// See [`Typed::is_as_shipped`].
    is_as_shipped: bool,
}

/// An edition as its file has it.
#[derive(Deserialize)]
struct Written {
    summary: String,
    #[serde(default)]
    options: BTreeMap<String, String>,
    #[serde(flatten)]
    components: Table,
}

impl Written {
    /// The components of the game without its variants.
    fn standard_components(&self) -> impl Iterator<Item = (&String, &Value)> {
        self.components.iter().filter(|(key, _)| *key != VARIANT)
    }
}

impl Editions {
    /// Reads and checks a components file.
    pub fn load<T: Playable>(file: &str) -> Result<Self, String> {
        // The title reads the file itself first, so that a fault is told with its line.
        let mut first = Some(T::load(file)?);
        let shipped = (file != T::COMPONENTS).then(|| editions_in(T::COMPONENTS)).transpose()?;
        let mut all = Vec::new();
        for (place, written) in editions_in(file)?.into_iter().enumerate() {
            let number = place + 1;
            let in_edition = |cause: String| format!("edition {number}: {cause}");
            let title =
                first.take().map_or_else(|| T::load(&written.components.to_string()), Ok).map_err(in_edition)?;
            let mut defaults = Options::default();
            for (key, value) in &written.options {
                defaults.set_by_key(T::ABOUT, key, value).map_err(|cause| in_edition(cause.to_string()))?;
            }
            let is_same = |shipped: &Written| shipped.standard_components().eq(written.standard_components());
            let is_as_shipped = shipped.as_ref().is_none_or(|shipped| shipped.get(place).is_some_and(is_same));
            let title = Box::new(Loaded { title: Arc::new(title), edition: number, is_as_shipped });
            all.push(Edition { summary: written.summary, defaults, title });
        }
        Ok(Self { about: T::ABOUT, all: all.into() })
    }

    pub fn newest(&self) -> usize {
        self.all.len()
    }

    /// Each edition's number and summary.
    pub fn summaries(&self) -> impl Iterator<Item = (usize, &str)> {
        (1..).zip(self.all.iter().map(|edition| edition.summary.as_str()))
    }

    fn named_by(&self, options: &Options) -> Result<&Edition, Text> {
        let number = options.edition();
        self.all.get(number - 1).ok_or_else(|| {
            text!("{} has no edition {number} here, only {}.", self.about.name, listed(1..=self.newest(), "and"))
        })
    }

    /// The options, and for those that are not given, the defaults of the edition that they name.
    pub fn with_defaults(&self, options: &Options) -> Options {
        self.named_by(options).map_or_else(|_| options.clone(), |edition| edition.defaults.with(options))
    }

    /// A new game of the edition that the options name, and what happened in setting it up.
    pub fn start(&self, setup: Setup<'_>) -> Result<(Box<dyn Match>, Vec<Line>), SetupError> {
        let About { name, seats, .. } = self.about;
        if !seats.contains(&setup.seats) {
            let cause = text!("{name} is for {} to {} players, not {}.", seats.start(), seats.end(), setup.seats);
            return Err(SetupError { key: "players".into(), cause });
        }
        let edition = self.named_by(setup.options).map_err(|cause| SetupError { key: EDITION.key.into(), cause })?;
        edition.title.start(Setup { options: &self.with_defaults(setup.options), ..setup })
    }

    /// The game that [`Match::snapshot`] saved. `options` are those that it began with.
    pub fn restore(&self, options: &Options, seats: usize, snapshot: &[u8]) -> Result<Box<dyn Match>, String> {
        let edition = self.named_by(options).map_err(|cause| cause.to_string())?;
        edition.title.restore(seats, snapshot).map_err(|error| error.to_string())
    }

    /// The components that a player can look up, in the edition that the options name.
    pub fn references(&self, options: &Options) -> Vec<Reference> {
        self.named_by(options).map(|edition| edition.title.references()).unwrap_or_default()
    }

    /// The options that a new lobby begins with. They name the newest edition, unless there is only one.
    pub fn newest_options(&self) -> Options {
        if self.newest() > 1 { Options::of_edition(self.newest()) } else { Options::default() }
    }
}

/// Every edition of a file, each with all its components.
fn editions_in(file: &str) -> Result<Vec<Written>, String> {
    let read = |(number, components): (usize, Table)| match number {
        1 => Ok(Written { summary: "the original".into(), options: BTreeMap::new(), components }),
        _ => components.try_into().map_err(|error: toml::de::Error| format!("edition {number}: {}", error.message())),
    };
    (1..).zip(tables_by_edition(file)?).map(read).collect()
}

impl<T: Playable> Loaded<T> {
    fn game(&self, seats: usize, position: T::Position) -> Box<dyn Match> {
        let title = Arc::clone(&self.title);
        let Self { edition, is_as_shipped, .. } = *self;
        Box::new(Typed { title, edition, is_as_shipped, seats: Seats::all(seats), position })
    }
}

impl<T: Playable> LoadedTitle for Loaded<T> {
    fn start(&self, setup: Setup<'_>) -> Result<(Box<dyn Match>, Vec<Line>), SetupError> {
        let mut events = Vec::new();
        let position = self.title.setup(setup, &mut events)?;
        let lines = events.iter().filter_map(|event| self.title.tell(event)).collect();
        Ok((self.game(setup.seats, position), lines))
    }

    fn restore(&self, seats: usize, snapshot: &[u8]) -> serde_json::Result<Box<dyn Match>> {
        Ok(self.game(seats, serde_json::from_slice(snapshot)?))
    }

    fn references(&self) -> Vec<Reference> {
        Teaching::references(&*self.title)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_edition_without_a_summary_is_refused() {
        assert_eq!(editions_in("[edition.2]").err().unwrap(), "edition 2: missing field `summary`");
    }
}
