//! The operator's settings, from a file and the environment.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use jiff::SignedDuration;
use serde::{Deserialize, Deserializer};

use crate::game::decode;
use crate::table::read_duration;

const USUAL_FILE: &str = "config/boardroom.toml";

#[derive(Debug, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub database: PathBuf,
    pub log_level: LogLevel,
    #[serde(deserialize_with = "duration")]
    pub shortest_clock: SignedDuration,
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

impl Default for Settings {
    fn default() -> Self {
        Self {
            database: "data/boardroom.sqlite".into(),
            log_level: LogLevel::Info,
            shortest_clock: SignedDuration::from_mins(1),
            folder: PathBuf::new(),
        }
    }
}

fn duration<'de, D: Deserializer<'de>>(from: D) -> Result<SignedDuration, D::Error> {
    read_duration(&String::deserialize(from)?).map_err(serde::de::Error::custom)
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
        let mut settings = match std::fs::read(path) {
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
    fn an_unknown_setting_is_named_and_its_value_is_not() {
        let error = Settings::read(b"\xef\xbb\xbf# mine\r\ntoken = \"secret\"\r\n").unwrap_err();
        assert!(error.starts_with("line 2: unknown setting `token`"), "{error}");
        assert!(!error.contains("secret"));
    }
}
