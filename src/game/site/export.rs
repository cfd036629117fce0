//! Reading the export's JSON. Chat, accounts and the players' ids go no further than this file.

use serde::Deserialize;
use serde_json::{Map, Value};

use super::undo::actions_that_count;
use crate::game::{Score, Seat, Text, text};

/// The site's random numbers are taken modulo this.
const SEEDS: u64 = 1 << 31;

pub struct SiteExport {
    pub title: String,
    /// In seat order.
    pub names: Vec<String>,
    /// The numbers that the shuffle may have come from, the likeliest first. Older games used their own id.
    pub seeds: Vec<u64>,
    /// Without those that were undone, and with those that the site made by itself.
    pub actions: Vec<SiteAction>,
    /// The final scores, in seat order. `None` while the game runs.
    pub result: Option<Vec<Score>>,
    /// The site's name for the phase that the game stands in. It may be empty.
    pub round: String,
    pub is_archived: bool,
}

pub struct SiteAction {
    /// For an automatic action, the id of the one that set it off.
    pub id: u64,
    pub kind: String,
    pub entity: Entity,
    fields: Map<String, Value>,
}

/// Who acts. A corporation and a company go by their codes.
#[derive(Clone, PartialEq, Eq)]
pub enum Entity {
    Player(Seat),
    Corporation(String),
    Company(String),
    Unknown,
}

#[derive(Deserialize)]
struct Written {
    title: String,
    #[serde(default)]
    id: Value,
    #[serde(default)]
    players: Value,
    #[serde(default)]
    settings: Value,
    #[serde(default)]
    actions: Vec<WrittenAction>,
    #[serde(default)]
    result: Value,
    round: Option<String>,
    status: Option<String>,
}

#[derive(Deserialize)]
pub(super) struct WrittenAction {
    pub id: Option<u64>,
    #[serde(rename = "type")]
    pub kind: String,
    /// For an undo, the last action that it keeps.
    pub action_id: Option<u64>,
    auto_actions: Option<Vec<WrittenAction>>,
    #[serde(flatten)]
    fields: Map<String, Value>,
}

struct SitePlayer {
    /// Their id, or their name if they have none.
    key: String,
    name: String,
}

impl SiteExport {
    pub(super) fn read(json: &str) -> Result<Self, Text> {
        let written: Written = serde_json::from_str(json).map_err(|error| unreadable(&error))?;
        let players = players_of(&written.players);
        let score_of = |player: &SitePlayer| {
            whole_number(written.result.get(&player.key).or_else(|| written.result.get(&player.name))?)
        };
        let result = players.iter().map(score_of).collect();
        let mut seeds: Vec<u64> = [&written.settings["seed"], &written.id].into_iter().filter_map(seed_in).collect();
        seeds.dedup();
        let is_archived = written.actions.is_empty() && written.status.as_deref() == Some("archived");
        let mut actions = Vec::new();
        for mut action in actions_that_count(written.actions) {
            let id = action.id.unwrap_or_default();
            let automatic = action.auto_actions.take().unwrap_or_default();
            let moves = [action].into_iter().chain(automatic).filter(WrittenAction::is_a_move);
            actions.extend(moves.map(|action| action.among(&players, id)));
        }
        let names = players.into_iter().map(|player| player.name).collect();
        let round = written.round.unwrap_or_default();
        Ok(Self { title: written.title, names, seeds, actions, result, round, is_archived })
    }
}

/// It quotes nothing of the file, which may be somebody's chat.
fn unreadable(error: &serde_json::Error) -> Text {
    let place = format!("line {}, column {}", error.line(), error.column());
    if error.is_eof() {
        text!("The JSON breaks off at {place}. Download the file again.")
    } else if error.is_data() {
        text!("The JSON is not a game as 18xx.games exports it: a field is missing or of another kind, at {place}.")
    } else {
        text!("The JSON is damaged at {place}. Download the file again.")
    }
}

/// A string as it is, and a number in digits.
fn as_text(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.clone()),
        Value::Number(number) => Some(number.to_string()),
        _ => None,
    }
}

/// 63, also if it is written `63.0` or `"63"`.
fn whole_number(value: &Value) -> Option<Score> {
    let text = as_text(value)?;
    text.strip_suffix(".0").unwrap_or(&text).parse().ok()
}

/// The first run of digits: `hs_abcdefgh_138858` gives 138858.
fn seed_in(value: &Value) -> Option<u64> {
    let text = as_text(value)?;
    let digits = text.chars().skip_while(|letter| !letter.is_ascii_digit()).map_while(|letter| letter.to_digit(10));
    digits.map(u64::from).reduce(|seed, digit| (seed * 10 + digit) % SEEDS)
}

/// A list of ids and names, or an object from the one to the other.
fn players_of(written: &Value) -> Vec<SitePlayer> {
    let pairs: Vec<(Option<String>, Option<String>)> = match written {
        Value::Array(players) => players.iter().map(|it| (as_text(&it["id"]), as_text(&it["name"]))).collect(),
        Value::Object(names) => names.iter().map(|(id, name)| (Some(id.clone()), as_text(name))).collect(),
        _ => Vec::new(),
    };
    let player = |(number, (id, name)): (usize, (Option<String>, Option<String>))| {
        let name = name.filter(|name| !name.trim().is_empty()).unwrap_or_else(|| format!("Player {number}"));
        SitePlayer { key: id.unwrap_or_else(|| name.clone()), name }
    };
    (1..).zip(pairs).map(player).collect()
}

impl WrittenAction {
    /// What a standing order of the site has caused is among the automatic actions.
    fn is_a_move(&self) -> bool {
        !matches!(self.kind.as_str(), "message" | "log") && !self.kind.starts_with("program_")
    }

    fn among(mut self, players: &[SitePlayer], id: u64) -> SiteAction {
        let mut take = |field: &str| self.fields.remove(field).as_ref().and_then(as_text).unwrap_or_default();
        let key = take("entity");
        let entity = match take("entity_type").as_str() {
            "player" => {
                let place = players.iter().take(Seat::MOST).position(|player| player.key == key);
                place.map_or(Entity::Unknown, |place| Entity::Player(Seat::from_index(place)))
            }
            "corporation" => Entity::Corporation(key),
            "company" => Entity::Company(key),
            _ => Entity::Unknown,
        };
        SiteAction { id, kind: self.kind, entity, fields: self.fields }
    }
}

impl SiteAction {
    /// A field as text. Of a list, it is the first item.
    pub fn field(&self, name: &str) -> Result<String, Text> {
        let value = self.fields.get(name).map(|value| value.get(0).unwrap_or(value));
        let text = value.and_then(|value| as_text(value).or_else(|| Some(value.as_bool()?.to_string())));
        text.ok_or_else(|| text!("It has no “{name}”."))
    }
}
