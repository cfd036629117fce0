//! The operator's settings, from a file and the environment.

use std::io::ErrorKind;
use std::net::{Ipv4Addr, SocketAddr};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use jiff::SignedDuration;
use serde::{Deserialize, Deserializer};

use crate::game::decode;
use crate::master::{Backups, Limits, read_small_file};
use crate::profile::read_duration;
use crate::store::OpenGameLimits;

const USUAL_FILE: &str = "config/boardroom.toml";

#[derive(Debug, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub database: PathBuf,
    pub log_level: LogLevel,
    pub log_format: LogFormat,
    #[serde(deserialize_with = "address")]
    pub listen: Option<SocketAddr>,
    /// Without it, the database says how many.
    daily_backups: Option<usize>,
    backup_folder: PathBuf,
    #[serde(deserialize_with = "duration")]
    shortest_clock: SignedDuration,
    #[serde(deserialize_with = "at_least_one")]
    games_per_server: u32,
    #[serde(deserialize_with = "at_least_one")]
    games_per_host: u32,
    #[serde(deserialize_with = "at_least_one")]
    presses_per_second: u32,
    #[serde(deserialize_with = "at_least_one")]
    pub requests_per_second: u32,
    #[serde(deserialize_with = "duration")]
    idle_lobby: SignedDuration,
    /// That of the settings file, where edited `titles/` and `computers/` are looked for.
    #[serde(skip)]
    pub folder: PathBuf,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum LogLevel {
    Error,
    Warn,
    Info,
    Debug,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum LogFormat {
    Text,
    Json,
}

impl Default for Settings {
    fn default() -> Self {
        let Limits { shortest_clock, open_games, presses_per_second, idle_lobby } = Limits::default();
        Self {
            database: "data/boardroom.sqlite".into(),
            log_level: LogLevel::Info,
            log_format: LogFormat::Text,
            listen: None,
            daily_backups: None,
            backup_folder: "backups".into(),
            shortest_clock,
            games_per_server: open_games.in_a_server,
            games_per_host: open_games.for_a_host,
            presses_per_second,
            requests_per_second: 45,
            idle_lobby,
            folder: PathBuf::new(),
        }
    }
}

fn duration<'de, D: Deserializer<'de>>(from: D) -> Result<SignedDuration, D::Error> {
    read_duration(&String::deserialize(from)?).map_err(serde::de::Error::custom)
}

fn at_least_one<'de, D: Deserializer<'de>>(from: D) -> Result<u32, D::Error> {
    Some(u32::deserialize(from)?).filter(|&limit| limit > 0).ok_or(serde::de::Error::custom("a limit is 1 or more"))
}

/// `off`, a port on loopback, or an address with a port.
fn address<'de, D: Deserializer<'de>>(from: D) -> Result<Option<SocketAddr>, D::Error> {
    let written = match toml::Value::deserialize(from)? {
        toml::Value::String(written) => written,
        other => other.to_string(),
    };
    let port = written.trim().trim_start_matches("localhost").trim_start_matches(':').parse::<u16>();
    match port.map(|port| (Ipv4Addr::LOCALHOST, port).into()).or_else(|_| written.trim().parse()) {
        Ok(address) => Ok(Some(address)),
        Err(_) if written.eq_ignore_ascii_case("off") => Ok(None),
        Err(_) => Err(serde::de::Error::custom("listen is \"off\", a port, or an address such as \"0.0.0.0:9090\"")),
    }
}

/// An environment variable, unless it is unset or empty.
pub fn variable(name: &str) -> Option<String> {
    let value = std::env::var_os(name)?.to_string_lossy().into_owned();
    (!value.trim().is_empty()).then_some(value)
}

impl Settings {
    /// Reads the file given, or the usual one if there is one. The environment overrides it.
    pub fn load(given: Option<&Path>) -> Result<Self> {
        let path = given.unwrap_or(Path::new(USUAL_FILE));
        let mut settings = match read_small_file(path) {
            Ok(file) => Self::read(&file).map_err(|cause| anyhow!("{}, {cause}", path.display()))?,
            Err(error) if error.kind() == ErrorKind::NotFound && given.is_none() => Self::default(),
            Err(error) => return Err(anyhow!("cannot read {}: {error}", path.display())),
        };
        settings.folder = path.with_file_name("");
        if let Some(database) = variable("BOARDROOM_DATABASE") {
            settings.database = database.into();
        }
        Ok(settings)
    }

    pub fn limits(&self) -> Limits {
        let Self { shortest_clock, presses_per_second, idle_lobby, .. } = *self;
        let open_games = OpenGameLimits { in_a_server: self.games_per_server, for_a_host: self.games_per_host };
        Limits { shortest_clock, open_games, presses_per_second, idle_lobby }
    }

    pub fn backups(&self, usually_kept: usize) -> Backups {
        let folder = self.database.with_file_name("").join(&self.backup_folder);
        Backups { folder, kept: self.daily_backups.unwrap_or(usually_kept) }
    }

    /// The error names the line and the cause, and never quotes the line, which might hold a misplaced token.
    fn read(file: &[u8]) -> Result<Self, String> {
        let text = decode(file);
        toml::from_str(&text).map_err(|error| {
            let before = error.span().and_then(|span| text.get(..span.start)).unwrap_or_default();
            let cause = error.message().replace("unknown field", "unknown setting").replace('\n', "; ");
            format!("line {}: {cause}", before.matches('\n').count() + 1)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shipped_file_shows_the_defaults() {
        assert_eq!(Settings::read(include_bytes!("../config/boardroom.toml")), Ok(Settings::default()));
    }

    #[test]
    fn the_listener_is_on_loopback_unless_an_address_is_given() {
        let listen = |value: &str| Settings::read(format!("listen = {value}").as_bytes()).map(|read| read.listen);
        assert_eq!(listen("9090"), Ok("127.0.0.1:9090".parse().ok()));
        assert_eq!(listen("':9090'"), listen("9090"));
        assert_eq!(listen("'0.0.0.0:9090'"), Ok("0.0.0.0:9090".parse().ok()));
        assert!(listen("true").unwrap_err().contains("a port"));
    }

    #[test]
    fn an_unknown_setting_is_named_and_its_value_is_not() {
        let error = Settings::read(b"\xef\xbb\xbf# mine\r\ntoken = \"secret\"\r\n").unwrap_err();
        assert!(error.starts_with("line 2: unknown setting `token`"), "{error}");
        assert!(!error.contains("secret"));
    }
}
