//! What a person has chosen or seen, across all of their games.

mod calendar;
mod zones;

use jiff::civil::{Date, Time};
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp, ToSpan};
use serde::{Deserialize, Serialize};

pub use self::calendar::{duration_in_words, read_duration};
use self::calendar::{read_hours, read_moment};
use self::zones::read_zone;
pub use self::zones::zones_like;
use crate::game::{About, Lesson, Text, text};

const LONGEST_ABSENCE: SignedDuration = SignedDuration::from_hours(14 * 24);
const LONGEST_QUIET: SignedDuration = SignedDuration::from_hours(16);

/// Its JSON is stored.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[expect(clippy::struct_excessive_bools, reason = "each is a choice of its own")]
pub struct Profile {
    pub tips_off: bool,
    /// Each as "title/key".
    lessons_seen: Vec<String>,
    pub away_until: Option<Timestamp>,
    /// A name that [`read_zone`] gave.
    zone: Option<String>,
    /// From and until, on the clocks of the zone.
    quiet: Option<(Time, Time)>,
    pub wants_direct_messages: bool,
    pub wants_early_call: bool,
    /// Whether everyone may see how quickly they answer, and not only admins.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub shares_pace: bool,
}

/// An absence as it was typed. With neither, the person is back.
#[derive(Clone, Debug, Default)]
pub struct Absence {
    pub until: Option<String>,
    pub duration: Option<String>,
}

/// Changes to how a person is told of their moves, as they were typed.
#[derive(Clone, Debug, Default)]
pub struct Alerts {
    pub quiet: Option<String>,
    pub zone: Option<String>,
    pub direct_messages: Option<bool>,
    pub early_call: Option<bool>,
}

impl Profile {
    /// Whether the lesson is to be shown now. If so, it never is again.
    pub fn learn(&mut self, about: &About, lesson: Lesson) -> bool {
        let name = format!("{}/{}", about.id, lesson.key);
        let is_new = !self.tips_off && !self.lessons_seen.contains(&name);
        if is_new {
            self.lessons_seen.push(name);
        }
        is_new
    }

    /// Whether they have been shown any of this title's lessons.
    pub fn has_met(&self, about: &About) -> bool {
        self.lessons_seen.iter().any(|name| name.split('/').next() == Some(about.id))
    }

    fn time_zone(&self) -> TimeZone {
        self.zone.as_deref().and_then(|name| read_zone(name).ok()).map_or(TimeZone::UTC, |(_, zone)| zone)
    }

    pub fn set_absence(&mut self, absence: &Absence, now: Timestamp) -> Result<(), Text> {
        let too_long = || text!("An absence may last 14 days at most.");
        let until = match (&absence.until, &absence.duration) {
            (None, None) => None,
            (Some(until), None) => Some(read_moment(until, &now.to_zoned_datetime(self.time_zone()))?),
            (None, Some(duration)) => Some(now.checked_add(read_duration(duration)?).map_err(|_| too_long())?),
            (Some(_), Some(_)) => return Err("Give either “until” or “for”, not both.".into()),
        };
        match until.map(|until| until.duration_since(now)) {
            Some(length) if length > LONGEST_ABSENCE => return Err(too_long()),
            Some(length) if !length.is_positive() => return Err("That time has passed.".into()),
            _ => self.away_until = until,
        }
        Ok(())
    }

    /// Makes all of the changes or none.
    pub fn set_alerts(&mut self, alerts: &Alerts) -> Result<(), Text> {
        let zone = alerts.zone.as_deref().map(read_zone).transpose()?.map(|(name, _)| name).or(self.zone.clone());
        let quiet = alerts.quiet.as_deref().map_or(Ok(self.quiet), read_hours)?;
        if let Some((from, until)) = quiet {
            let length = until.duration_since(from) + SignedDuration::from_hours(if until > from { 0 } else { 24 });
            if length > LONGEST_QUIET {
                return Err("Quiet hours may last 16 hours at most. Write them on a 24-hour clock: 22-7.".into());
            }
            if zone.is_none() {
                return Err("Quiet hours need your time zone too, such as zone:Europe/Berlin.".into());
            }
        }
        self.zone = zone;
        self.quiet = quiet;
        self.wants_direct_messages = alerts.direct_messages.unwrap_or(self.wants_direct_messages);
        self.wants_early_call = alerts.early_call.unwrap_or(self.wants_early_call);
        Ok(())
    }

    pub fn alerts_in_words(&self) -> Vec<Text> {
        let on = |is_on: bool| if is_on { "on" } else { "off" };
        let hours = |(from, until): (Time, Time)| format!("{} to {}", from.strftime("%H:%M"), until.strftime("%H:%M"));
        vec![
            text!("Quiet hours: {}", self.quiet.map_or("none".to_owned(), hours)),
            text!("Time zone: {}", self.zone.as_deref().unwrap_or("not set, so dates are read in UTC")),
            text!("A direct message with each ping: {}", on(self.wants_direct_messages)),
            text!("An early call to leave an order: {}", on(self.wants_early_call)),
        ]
    }

    pub fn is_quiet(&self, at: Timestamp) -> bool {
        self.first_waking(at) > at
    }

    /// The moment itself, or the end of the quiet hours that it falls in.
    pub fn first_waking(&self, at: Timestamp) -> Timestamp {
        let Some((from, until)) = self.quiet else { return at };
        let local = at.to_zoned_datetime(self.time_zone());
        let morning = match (local.time() >= from, local.time() < until, from < until) {
            (true, true, _) | (false, true, false) => Ok(local.date()),
            (true, false, false) => local.date().tomorrow(),
            _ => return at,
        };
        let morning = morning.and_then(|date| date.to_datetime(until).to_zoned_datetime(local.time_zone().clone()));
        morning.map_or(at, |morning| morning.timestamp().max(at))
    }

    /// The stretches between quiet hours from this moment on, each as its beginning and its end.
    fn waking_stretches(&self, from: Timestamp) -> impl Iterator<Item = (Timestamp, Timestamp)> {
        let zone = self.time_zone();
        let stretch = move |after: Timestamp| {
            let begins = self.first_waking(after);
            let today = begins.to_zoned_datetime(zone.clone()).date();
            let evening = |date: Date| date.to_datetime(self.quiet?.0).to_zoned_datetime(zone.clone()).ok();
            let evenings = today.series(1.day()).take(3).filter_map(evening);
            (begins, evenings.map(|it| it.timestamp()).find(|&ends| ends > begins).unwrap_or(Timestamp::MAX))
        };
        std::iter::successors(Some(stretch(from)), move |&(_, ends)| (ends < Timestamp::MAX).then(|| stretch(ends)))
    }

    /// The time between two moments, without quiet hours.
    pub fn waking_time(&self, from: Timestamp, to: Timestamp) -> SignedDuration {
        let stretches = self.waking_stretches(from).take_while(|&(begins, _)| begins < to);
        stretches.map(|(begins, ends)| ends.min(to).duration_since(begins)).sum()
    }

    /// When this much time will have passed, without quiet hours.
    pub fn after_waking_time(&self, from: Timestamp, mut length: SignedDuration) -> Timestamp {
        for (begins, ends) in self.waking_stretches(from) {
            if length < ends.duration_since(begins) {
                return begins + length;
            }
            length -= ends.duration_since(begins);
        }
        Timestamp::MAX
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with_quiet(hours: &str) -> Result<Profile, Text> {
        let mut profile = Profile::default();
        let alerts = Alerts { quiet: Some(hours.into()), zone: Some("berlin".into()), ..Alerts::default() };
        profile.set_alerts(&alerts).map(|()| profile)
    }

    #[test]
    fn the_morning_is_by_the_wall_clock_also_across_a_change_to_summer_time() {
        let profile = with_quiet("22-7").unwrap();
        let cases = [
            ("2030-03-29T20:59:00Z", "2030-03-29T20:59:00Z"),
            ("2030-03-29T21:00:00Z", "2030-03-30T06:00:00Z"),
            ("2030-03-30T05:00:00Z", "2030-03-30T06:00:00Z"),
            // Berlin's clocks go forward in this night.
            ("2030-03-30T22:00:00Z", "2030-03-31T05:00:00Z"),
            ("2030-03-31T05:00:00Z", "2030-03-31T05:00:00Z"),
        ];
        for (due, sent) in cases {
            assert_eq!(profile.first_waking(due.parse().unwrap()), sent.parse::<Timestamp>().unwrap(), "{due}");
        }
    }

    #[test]
    fn waking_time_leaves_out_each_night() {
        let profile = with_quiet("22-7").unwrap();
        // From 20:00 in Berlin: two hours that evening, fifteen the next day, and three after the short night.
        let [from, to]: [Timestamp; 2] = ["2030-03-29T19:00:00Z", "2030-03-31T08:00:00Z"].map(|it| it.parse().unwrap());
        let twenty_hours = SignedDuration::from_hours(20);
        assert_eq!(profile.waking_time(from, to), twenty_hours);
        assert_eq!(profile.after_waking_time(from, twenty_hours), to);
        assert_eq!(profile.waking_time(to, from), SignedDuration::ZERO);
        assert_eq!(Profile::default().waking_time(from, to), SignedDuration::from_hours(37));
    }

    #[test]
    fn quiet_hours_may_lie_within_a_day_but_not_fill_it() {
        let profile = with_quiet("9am to 5:30pm").unwrap();
        assert!(profile.is_quiet("2030-01-07T16:00:00Z".parse().unwrap()));
        assert!(!profile.is_quiet("2030-01-07T16:30:00Z".parse().unwrap()));
        assert!(with_quiet("10-7").unwrap_err().to_string().contains("16 hours at most"));
    }
}
