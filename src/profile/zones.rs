//! Time zones as people type them: a zone's name, a city, a country, an abbreviation or an offset.

use std::collections::HashMap;
use std::sync::LazyLock;

use jiff::Timestamp;
use jiff::tz::{self, Offset, TimeZone};
use unicode_normalization::UnicodeNormalization;

use crate::game::{Quoted, Text, listed, text};

const COUNTRIES: &str = include_str!("../../config/zones/countries.tsv");
const LIKELY: &str = include_str!("../../config/zones/likely.tsv");
/// A day in January and one in July. Zones that agree on both are taken to be the same.
const SEASONS: [Timestamp; 2] = [Timestamp::constant(1_893_456_000, 0), Timestamp::constant(1_909_094_400, 0)];
const GREATEST_OFFSET_HOURS: i32 = 14;
const MOST_READINGS_NAMED: usize = 4;

/// The zone of a place, with all that it can be called, each as [`simplified`] gives it.
struct Zone {
    name: String,
    city: String,
    /// Its country, its abbreviations and other cities.
    other_names: Vec<String>,
    offsets: [Offset; 2],
    /// Whether it is an old name that no country lists, such as `Canada/Eastern`.
    is_old_name: bool,
}

/// Likeliest first.
static ZONES: LazyLock<Vec<Zone>> = LazyLock::new(|| {
    let rows = |file: &'static str| {
        file.lines().filter(|line| !line.starts_with('#')).map(|line| line.split('\t').collect::<Vec<&str>>())
    };
    let mut other_names: HashMap<&str, Vec<&str>> = HashMap::new();
    let mut ranked: Vec<&str> = Vec::new();
    for row in rows(LIKELY) {
        ranked.push(row[0]);
        other_names.entry(row[0]).or_default().extend(&row[1..]);
    }
    for row in rows(COUNTRIES) {
        // "Korea (South)" is also "Korea".
        let country = [row[0], row[1], row[1].split(" (").next().unwrap_or_default()];
        for &zone in &row[2..] {
            ranked.push(zone);
            other_names.entry(zone).or_default().extend(country);
        }
    }
    let zone = |name: &str| {
        let rules = tz::db().get(name).ok().filter(|_| name.contains('/') && !name.starts_with("Etc/"))?;
        let abbreviations = SEASONS.map(|day| simplified(rules.to_offset_info(day).abbreviation()));
        let abbreviations = abbreviations.into_iter().filter(|letters| letters.starts_with(char::is_alphabetic));
        let listed_names = other_names.get(name).into_iter().flatten().map(|other| simplified(other));
        Some(Zone {
            name: name.to_owned(),
            city: simplified(name.rsplit('/').next()?),
            other_names: listed_names.chain(abbreviations).collect(),
            offsets: SEASONS.map(|day| rules.to_offset(day)),
            is_old_name: !other_names.contains_key(name),
        })
    };
    let mut zones: Vec<Zone> = tz::db().available().filter_map(|name| zone(name.as_str())).collect();
    zones.sort_by_cached_key(|zone| ranked.iter().position(|&name| name == zone.name).unwrap_or(usize::MAX));
    zones
});

/// Only the letters and digits, in lower case and without accents: "São Paulo" is "saopaulo".
fn simplified(name: &str) -> String {
    let spelt_out = name.to_lowercase().replace('&', "and").replace('ø', "o").replace('ı', "i").replace('ł', "l");
    spelt_out.nfkd().filter(char::is_ascii_alphanumeric).collect()
}

/// A zone, and the name to keep it by. What could mean zones with different clocks is asked about.
pub(super) fn read_zone(typed: &str) -> Result<(String, TimeZone), Text> {
    if let Some(offset) = read_offset(typed) {
        return Ok((offset_name(offset), TimeZone::fixed(offset)));
    }
    let by_name = |name: &str| {
        let zone = tz::db().get(name).ok()?;
        Some((zone.iana_name().filter(|name| name.contains('/'))?.to_owned(), zone))
    };
    if let Some(found) = by_name(&typed.trim().replace(' ', "_")) {
        return Ok(found);
    }
    let mut readings: Vec<&Zone> = Vec::new();
    for zone in zones_called(typed) {
        if readings.iter().all(|reading| reading.offsets != zone.offsets) {
            readings.push(zone);
        }
    }
    if readings.len() > 1 {
        let names = readings.iter().take(MOST_READINGS_NAMED).map(|zone| &zone.name);
        return Err(text!("{} could be {}. Which is it?", Quoted(typed), listed(names, "or")));
    }
    let found = readings.first().and_then(|zone| by_name(&zone.name));
    found.ok_or_else(|| text!("I know no time zone {}. Write it like Europe/Berlin, New York or UTC+2.", Quoted(typed)))
}

/// The zones that have exactly this name. A zone's own city comes before any other meaning of the word.
fn zones_called(typed: &str) -> Vec<&'static Zone> {
    let wanted = simplified(typed);
    let is_named = |zone: &&Zone| zone.city == wanted || simplified(&zone.name) == wanted;
    let is_also_called = |zone: &&Zone| zone.other_names.contains(&wanted);
    let meanings = [
        ZONES.iter().filter(is_named).filter(|zone| !zone.is_old_name).collect::<Vec<_>>(),
        ZONES.iter().filter(is_also_called).collect(),
        ZONES.iter().filter(is_named).collect(),
    ];
    meanings.into_iter().find(|zones| !zones.is_empty()).unwrap_or_default()
}

/// "+01:00", "UTC−5", "gmt +5.5", "-0330", "Z", or "(UTC+01:00) Amsterdam" as Windows lists it.
fn read_offset(typed: &str) -> Option<Offset> {
    let typed = typed.trim().strip_prefix('(').map_or(typed, |rest| rest.split(')').next().unwrap_or_default());
    let tidy: String = typed.nfkc().filter(|letter| !letter.is_whitespace()).collect();
    let tidy = tidy.to_lowercase().replace(['−', '–', '—', '‐'], "-");
    if matches!(tidy.as_str(), "utc" | "gmt" | "z") {
        return Some(Offset::UTC);
    }
    let shift =
        tidy.trim_start_matches("utc").trim_start_matches("gmt").trim_end_matches("utc").trim_end_matches("gmt");
    let (sign, time) = match shift.strip_prefix('-') {
        Some(time) => (-1, time),
        None => (1, shift.strip_prefix(['+', '±'])?),
    };
    let (hours, minutes) = match time.trim_end_matches('h').split_once([':', 'h', '.', ',']) {
        Some((hours, "0")) => (hours, "00"),
        Some((hours, "5" | "50")) if !time.contains([':', 'h']) => (hours, "30"),
        Some((hours, "75")) => (hours, "45"),
        Some(parts) => parts,
        None if time.len() > 2 && !time.ends_with('h') => time.split_at_checked(time.len() - 2)?,
        None => (time.trim_end_matches('h'), "00"),
    };
    let number = |digits: &str| digits.parse::<u8>().ok().filter(|_| !digits.starts_with('+')).map(i32::from);
    let total = number(hours)? * 60 + number(minutes).filter(|&number| number < 60 && minutes.len() == 2)?;
    Offset::from_seconds(sign * total * 60).ok().filter(|_| total / 60 <= GREATEST_OFFSET_HOURS)
}

/// "UTC", "UTC-5", "UTC+5:30".
fn offset_name(offset: Offset) -> String {
    let sign = if offset.seconds() < 0 { '-' } else { '+' };
    let minutes = offset.seconds().abs() / 60;
    match minutes % 60 {
        _ if minutes == 0 => "UTC".to_owned(),
        0 => format!("UTC{sign}{}", minutes / 60),
        rest => format!("UTC{sign}{}:{rest:02}", minutes / 60),
    }
}

/// The names of the zones that someone who has typed this may mean, likeliest first.
pub fn zones_like(typed: &str) -> Vec<String> {
    let names = |zones: Vec<&Zone>| zones.into_iter().map(|zone| zone.name.clone()).collect::<Vec<_>>();
    if let Some(offset) = read_offset(typed) {
        // A place follows summer time, which a bare offset cannot.
        let places = ZONES.iter().filter(|zone| zone.offsets.contains(&offset)).collect();
        return [vec![offset_name(offset)], names(places)].concat();
    }
    let wanted = simplified(typed);
    let closeness = |zone: &Zone| {
        let called = || zone.other_names.iter().chain([&zone.city]);
        let is_exact = called().any(|name| *name == wanted);
        let begins_so = called().any(|name| name.starts_with(&wanted));
        let has_letters = simplified(&zone.name).contains(&wanted) || called().any(|name| name.contains(&wanted));
        [is_exact, begins_so, has_letters].into_iter().position(|holds| holds)
    };
    let mut zones: Vec<&Zone> = ZONES.iter().filter(|zone| closeness(zone).is_some()).collect();
    zones.sort_by_cached_key(|zone| closeness(zone));
    names(zones)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    #[test]
    fn a_zone_is_a_name_a_city_or_an_offset() {
        for (typed, name) in
            [("europe/berlin", "Europe/Berlin"), ("New York", "America/New_York"), ("utc+5:30", "UTC+5:30")]
        {
            assert_eq!(read_zone(typed).unwrap().0, name);
        }
        assert_eq!(read_zone("GMT-3").unwrap().1.to_offset(SEASONS[0]), tz::offset(-3));
        for typed in ["CST", "EST", "Mars", "utc+40"] {
            assert!(read_zone(typed).is_err(), "{typed}");
        }
    }

    #[test]
    fn an_offset_reads_in_any_usual_spelling() {
        let cases = [
            ("UTC+1", &["+01:00", "+1", "+0100", "GMT + 1", "+1h", "+1 UTC", "(UTC+01:00) Amsterdam, Berlin"][..]),
            ("UTC-5", &["UTC−5", "utc–05:00", "-5", "GMT-0500", "-5.0"]),
            ("UTC+5:30", &["+5.5", "UTC+5,5", "+5.30", "+530", "+5h30", "＋０５：３０"]),
            ("UTC+5:45", &["+5.75", "UTC+05:45"]),
            ("UTC", &["utc", "Z", "GMT", "UTC±0", "+00:00"]),
        ];
        for (name, spellings) in cases {
            for typed in spellings {
                assert_eq!(read_zone(typed).map(|(name, _)| name), Ok(name.to_owned()), "{typed}");
            }
        }
        for typed in ["+5:75x", "+15", "++1", "+1:5", "+", "5"] {
            assert!(read_zone(typed).is_err(), "{typed}");
        }
    }

    #[test]
    fn a_place_reads_with_accents_and_a_country_reads_if_it_has_one_clock() {
        let cases = [
            ("São Paulo", "America/Sao_Paulo"),
            ("America/Bogotá", "America/Bogota"),
            ("Zürich", "Europe/Zurich"),
            ("İstanbul", "Europe/Istanbul"),
            ("St. John's", "America/St_Johns"),
            ("Calcutta", "Asia/Calcutta"),
            ("Mumbai", "Asia/Kolkata"),
            ("germany", "Europe/Berlin"),
            ("UK", "Europe/London"),
            ("JST", "Asia/Tokyo"),
            ("eastern", "America/New_York"),
        ];
        for (typed, name) in cases {
            assert_eq!(read_zone(typed).map(|(name, _)| name), Ok(name.to_owned()), "{typed}");
        }
        assert!(read_zone("USA").unwrap_err().to_string().contains("could be America/New_York, America/Chicago"));
    }

    #[test]
    fn the_likely_zone_is_suggested_first() {
        let cases = [
            ("est", "America/New_York"),
            ("PDT", "America/Los_Angeles"),
            ("cst", "America/Chicago"),
            ("cet", "Europe/Berlin"),
            ("bst", "Europe/London"),
            ("ist", "Asia/Kolkata"),
            ("india", "Asia/Kolkata"),
            ("brazil", "America/Sao_Paulo"),
            ("austral", "Australia/Sydney"),
            ("são", "America/Sao_Paulo"),
            ("+5:30", "UTC+5:30"),
        ];
        for (typed, name) in cases {
            assert_eq!(zones_like(typed)[0], name, "{typed}");
        }
    }

    #[test]
    fn every_listed_zone_is_known() {
        for name in LIKELY.lines().filter(|line| !line.starts_with('#')).filter_map(|line| line.split('\t').next()) {
            assert!(ZONES.iter().any(|zone| zone.name == name), "{name}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn the_name_that_is_kept_reads_as_itself(typed in "([0-9]{1,6}|[-+:./ ]|h|utc|\\PC){0,6}") {
            if let Ok((name, _)) = read_zone(&typed) {
                prop_assert_eq!(read_zone(&name).map(|(again, _)| again), Ok(name));
            }
        }
    }
}
