//! Durations, dates and hours as people type them. What could mean two things is asked about.

use jiff::civil::{Date, Time};
use jiff::{SignedDuration, Span, SpanRelativeTo, Timestamp, ToSpan, ZonedDateTime};

use crate::game::{Quoted, Text, listed, text};

const MONTHS: [&str; 12] = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
];
const WEEKDAYS: [&str; 7] = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];

pub fn read_duration(typed: &str) -> Result<SignedDuration, Text> {
    let tidy = typed.trim().to_lowercase().replace(" and ", " ");
    let duration = tidy.parse::<Span>().and_then(|span| span.to_duration(SpanRelativeTo::days_are_24_hours()));
    // With a colon, "1:30" could be hours or minutes.
    let duration = duration.ok().filter(|duration| duration.is_positive() && !tidy.contains(':'));
    duration.ok_or_else(|| text!("{} is not a length of time. Write it like 90m, 12h, 2 days or 1d 6h.", Quoted(typed)))
}

/// "1d 6h", "90s".
pub fn duration_in_words(duration: SignedDuration) -> String {
    let mut left = duration.as_secs();
    let mut words = Vec::new();
    for (unit, seconds) in [("d", 86_400), ("h", 3600), ("m", 60), ("s", 1)] {
        if left >= seconds {
            words.push(format!("{}{unit}", left / seconds));
            left %= seconds;
        }
    }
    if words.is_empty() { format!("{duration:#}") } else { words.join(" ") }
}

/// "22", "7:30", "10pm".
fn read_time(typed: &str) -> Option<Time> {
    let typed = typed.replace(' ', "");
    let (digits, half) = match (typed.strip_suffix("am"), typed.strip_suffix("pm")) {
        (Some(digits), _) => (digits, Some(0)),
        (_, Some(digits)) => (digits, Some(12)),
        _ => (typed.as_str(), None),
    };
    let (hour, minute) = digits.split_once([':', '.']).unwrap_or((digits, "00"));
    let hour = match (hour.parse::<i8>().ok()?, half) {
        (hour @ 1..=12, Some(half)) => hour % 12 + half,
        (hour @ 0..=24, None) => hour % 24,
        _ => return None,
    };
    Time::new(hour, minute.parse().ok().filter(|_| minute.len() == 2)?, 0, 0).ok()
}

/// From and until, or `None` for "off".
pub(super) fn read_hours(typed: &str) -> Result<Option<(Time, Time)>, Text> {
    let tidy = typed.trim().to_lowercase().replace("to", "-").replace('–', "-");
    if matches!(tidy.as_str(), "off" | "none") {
        return Ok(None);
    }
    let hours = tidy.split_once('-').and_then(|(from, until)| read_time(from).zip(read_time(until)));
    hours.map(Some).ok_or_else(|| text!("{} is no span of hours. Write 22-7, 11:30pm-7am or off.", Quoted(typed)))
}

/// The next moment that the words name. A day without a time is the start of that day.
pub(super) fn read_moment(typed: &str, now: &ZonedDateTime) -> Result<Timestamp, Text> {
    let unreadable =
        || text!("{} is not a date. Write it like 2027-01-03, 3 Jan, Monday 18:00 or tomorrow.", Quoted(typed));
    let tidy = typed.to_lowercase().replace(',', " ").replace(" am", "am").replace(" pm", "pm");
    let mut words: Vec<&str> =
        tidy.split_whitespace().filter(|word| !matches!(*word, "at" | "on" | "the" | "of")).collect();
    let time = words.pop_if(|last| last.contains(':') || last.ends_with("am") || last.ends_with("pm"));
    let time = time.map_or(Some(Time::midnight()), read_time).ok_or_else(unreadable)?;
    let today = now.date();
    let dates = match words[..] {
        [] if tidy.trim().is_empty() => Vec::new(),
        [] if time > now.time() => vec![today],
        [] | ["tomorrow"] => today.tomorrow().into_iter().collect(),
        ["today"] => vec![today],
        _ => read_dates(&words, today),
    };
    match dates[..] {
        [] => Err(unreadable()),
        [date] => date
            .to_datetime(time)
            .to_zoned_datetime(now.time_zone().clone())
            .map(|at| at.timestamp())
            .map_err(|_| unreadable()),
        _ => {
            let readings = listed(dates.iter().map(|date| date.strftime("%-d %B")), "or");
            Err(text!("{} could be {readings}. Which is it? Write it with the month's name.", Quoted(typed)))
        }
    }
}

/// Each day that the words could mean.
fn read_dates(words: &[&str], today: Date) -> Vec<Date> {
    let place = |names: &[&str], word: &str| {
        let found = (1..).zip(names).find(|(_, name)| word.len() >= 3 && name.starts_with(word));
        found.map(|(number, _): (i16, _)| number)
    };
    if let [word] = words
        && let Some(weekday) = place(&WEEKDAYS, word)
    {
        let ahead = (weekday - i16::from(today.weekday().to_monday_one_offset()) + 6) % 7 + 1;
        return today.checked_add(ahead.days()).into_iter().collect();
    }
    let parts: Vec<&str> =
        words.iter().flat_map(|word| word.split(['/', '.', '-'])).filter(|part| !part.is_empty()).collect();
    let number = |part: &str| part.trim_end_matches(['s', 't', 'n', 'd', 'r', 'h']).parse::<i16>().ok();
    let date = |year: Option<i16>, month: Option<i16>, day: Option<i16>| {
        let month = i8::try_from(month?).ok()?;
        let day = i8::try_from(day?).ok()?;
        let year = year.unwrap_or(today.year() + i16::from((month, day) < (today.month(), today.day())));
        Date::new(if year < 100 { year + 2000 } else { year }, month, day).ok()
    };
    let month = |part: &str| place(&MONTHS, part).or(number(part));
    let mut dates: Vec<Date> = match parts[..] {
        [year, month, day] if year.len() == 4 && number(year).is_some() => {
            date(number(year), number(month), number(day)).into_iter().collect()
        }
        [a, b] | [a, b, _] if parts.get(2).is_none_or(|year| number(year).is_some()) => {
            let year = parts.get(2).and_then(|year| number(year));
            [date(year, month(b), number(a)), date(year, month(a), number(b))].into_iter().flatten().collect()
        }
        _ => Vec::new(),
    };
    dates.dedup();
    dates
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    /// A Friday.
    fn now() -> ZonedDateTime {
        "2026-12-25T15:00[Europe/Berlin]".parse().unwrap()
    }

    #[test]
    fn durations_read_as_people_type_them() {
        let cases =
            [("90m", 90), ("12H", 720), ("2 days", 2880), ("1d 6h", 1800), ("1.5h", 90), ("1 hour and 5 min", 65)];
        for (typed, minutes) in cases {
            assert_eq!(read_duration(typed), Ok(SignedDuration::from_mins(minutes)), "{typed}");
        }
        for typed in ["", "12", "soon", "-1h", "0m", "1:30", "01:30:00", "2 months"] {
            assert!(read_duration(typed).unwrap_err().to_string().contains("Write it like 90m"), "{typed}");
        }
        assert_eq!(duration_in_words(SignedDuration::from_mins(1805)), "1d 6h 5m");
    }

    #[test]
    fn a_date_is_its_next_occurrence_in_my_zone() {
        let cases = [
            ("2027-01-03", "2027-01-02T23:00:00Z"),
            ("3rd of Jan", "2027-01-02T23:00:00Z"),
            ("January 3, 2027 6 pm", "2027-01-03T17:00:00Z"),
            ("28/12", "2026-12-27T23:00:00Z"),
            ("12/28", "2026-12-27T23:00:00Z"),
            ("1.1.", "2026-12-31T23:00:00Z"),
            ("Friday", "2026-12-31T23:00:00Z"),
            ("mon 18:00", "2026-12-28T17:00:00Z"),
            ("tomorrow", "2026-12-25T23:00:00Z"),
            ("9am", "2026-12-26T08:00:00Z"),
        ];
        for (typed, moment) in cases {
            assert_eq!(read_moment(typed, &now()), Ok(moment.parse().unwrap()), "{typed}");
        }
    }

    #[test]
    fn an_ambiguous_date_is_asked_about_and_a_bad_one_gets_examples() {
        assert!(read_moment("03/04", &now()).unwrap_err().to_string().contains("could be 3 April or 4 March"));
        for typed in ["", "31/02", "someday", "3 Jan 25:00"] {
            assert!(read_moment(typed, &now()).unwrap_err().to_string().contains("Write it like"), "{typed}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn any_text_is_read_or_refused(typed in "([0-9]{1,6}|[-+:./ ]|am|pm|d|h|jan|mon|utc|\\PC){0,6}") {
            prop_assert!(read_duration(&typed).map_or(true, |duration| duration.is_positive()));
            prop_assert!(read_moment(&typed, &now()).map_or_else(|why| !why.is_empty(), |at| at > Timestamp::MIN));
            prop_assert!(read_hours(&typed).map_or_else(|why| !why.is_empty(), |_| !typed.is_empty()));
        }
    }
}
