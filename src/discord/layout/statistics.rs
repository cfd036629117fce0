//! One person's statistics on one server. They name no game.

use jiff::SignedDuration;

use super::club_button;
use crate::discord::control::ClubControl;
use crate::discord::message::{Button, Message, Picture};
use crate::game::{About, Score, Tone, counted};
use crate::master::Statistics;
use crate::profile::duration_in_words;
use crate::render::ratings;
use crate::table::results::{Finish, PaceSummary, Rivalry, Totals, rating_history};
use crate::table::{Actor, UserId};
use crate::titles::TITLES;

pub struct StatisticsPage<'a> {
    pub statistics: &'a Statistics,
    /// Whom they are about.
    pub user: UserId,
    pub reader: &'a Actor,
    /// The one title that was asked for.
    pub title: Option<&'static About>,
}

/// One title in which the person has rated games.
struct Played<'a> {
    about: &'static About,
    /// Everyone's.
    games: &'a [Vec<Finish>],
    totals: Totals,
}

/// "12 games · 5 wins (42%) · average place 2.1".
fn totals_in_words(totals: Totals) -> String {
    let share = 100.0 * f64::from(totals.wins) / f64::from(totals.games.max(1));
    let [games, wins] = [counted(totals.games, "game"), counted(totals.wins, "win")];
    format!("{games} · {wins} ({share:.0}%) · average place {:.1}", totals.average_place())
}

/// To the nearest second, minute or hour, since the time is known only to within a tenth.
fn roughly(time: SignedDuration) -> String {
    let unit = [3600, 60].into_iter().find(|&unit| time.as_secs() >= 2 * unit).unwrap_or(1);
    duration_in_words(SignedDuration::from_secs((time.as_secs() + unit / 2) / unit * unit))
}

fn pace_in_words(pace: &PaceSummary) -> String {
    let typical = match pace.typical {
        Some(time) => format!("typically answers in about {} ({})", roughly(time), counted(pace.answers, "answer")),
        None => "no answer yet".to_owned(),
    };
    format!("{typical} · {} · {}", counted(pace.reminders, "reminder"), counted(pace.time_outs, "time-out"))
}

#[expect(clippy::cast_possible_truncation, reason = "a rating has four digits")]
fn whole(rating: f64) -> Score {
    rating.round() as Score
}

impl StatisticsPage<'_> {
    fn is_own(&self) -> bool {
        self.user == self.reader.person.id
    }

    fn games(&self) -> impl Iterator<Item = &Vec<Finish>> {
        self.statistics.results.values().flatten()
    }

    fn played(&self) -> Vec<Played<'_>> {
        let played = |about: &'static About| {
            let games = self.statistics.results.get(about.id)?;
            Some(Played { about, games, totals: Totals::of(self.user, games) }).filter(|it| it.totals.games > 0)
        };
        TITLES.iter().filter_map(|listing| played(listing.about)).collect()
    }

    pub fn message(&self) -> Message {
        let played = self.played();
        let of_title = self.title.map(|about| format!(" in {}", about.name)).unwrap_or_default();
        let mut lines = vec![format!("<@{}>{of_title} on this server", self.user.0)];
        lines.extend(self.results(&played));
        lines.extend(self.rivalry());
        lines.push(self.pace());
        let most_played = played.iter().max_by_key(|played| played.totals.games);
        let message = Message { picture: most_played.map(|played| self.chart(played)), ..Message::of(&lines) };
        message.with_buttons(&self.title_buttons(&played)).with_buttons(self.pace_button().as_slice())
    }

    fn results(&self, played: &[Played<'_>]) -> Vec<String> {
        let mut lines = Vec::new();
        match played.len() {
            0 => lines.push("No rated game yet.".to_owned()),
            1 => {}
            _ => lines.push(format!("**In all** · {}", totals_in_words(Totals::of(self.user, self.games())))),
        }
        for Played { about, games, totals } in played {
            let rating = rating_history(games, &[self.user]).last().map_or(0, |last| whole(last.ratings[0]));
            lines.push(format!("**{}** · rating **{rating}** · {}", about.name, totals_in_words(*totals)));
        }
        let unrated = self.statistics.unrated_games;
        lines.extend((unrated > 0).then(|| format!("-# Not counted: {}.", counted(unrated, "unrated game"))));
        lines.extend((!played.is_empty()).then(|| "**By seat**".to_owned()));
        let by_seat = Totals::by_seat(self.user, self.games());
        lines.extend(by_seat.into_iter().map(|(seat, totals)| format!("Seat {seat} · {}", totals_in_words(totals))));
        lines
    }

    fn rivalry(&self) -> Option<String> {
        let rivalry = Some(Rivalry::of(self.reader.person.id, self.user, self.games())).filter(|_| !self.is_own())?;
        let Rivalry { ahead, behind, level } = rivalry;
        Some(match rivalry.games() {
            0 => "**You against them** · no rated game together yet".to_owned(),
            games => {
                format!(
                    "**You against them** · {} · ahead in {ahead}, behind in {behind}, level in {level}",
                    counted(games, "game")
                )
            }
        })
    }

    fn pace(&self) -> String {
        let Statistics { pace, shares_pace, .. } = self.statistics;
        match shares_pace {
            true => format!("**Pace** · {}", pace_in_words(pace)),
            false if self.is_own() || self.reader.is_admin => {
                let owner = if self.is_own() { "you" } else { "they" };
                format!("**Pace** · {}\n-# Only {owner} and admins see this pace.", pace_in_words(pace))
            }
            false => "-# Their pace is private.".to_owned(),
        }
    }

    /// The reader has a line too, if they have played the title.
    fn chart(&self, played: &Played<'_>) -> Picture {
        let reader = self.reader.person.id;
        let has_played = !self.is_own() && Totals::of(reader, played.games).games > 0;
        let people: Vec<UserId> = [self.user].into_iter().chain(has_played.then_some(reader)).collect();
        let name = |&user: &UserId| {
            let finish = played.games.iter().flatten().find(|finish| finish.is_of(user));
            finish.and_then(|finish| finish.name.clone()).unwrap_or_default()
        };
        let history = rating_history(played.games, &people).into_iter();
        let moments: Vec<_> = history.map(|it| (it.ended_at, it.ratings.into_iter().map(whole).collect())).collect();
        Picture::of(ratings::draw(played.about, &moments), &people.iter().map(name).collect::<Vec<_>>(), None)
    }

    fn title_buttons(&self, played: &[Played<'_>]) -> Vec<Button> {
        let button = |label: &str, title: Option<&str>| {
            club_button(label, Tone::Plain, ClubControl::Stats { user: self.user, title: title.map(str::to_owned) })
        };
        match (self.title, played) {
            (Some(_), _) => vec![button("All titles", None)],
            (None, [_]) => Vec::new(),
            (None, _) => played.iter().map(|played| button(played.about.name, Some(played.about.id))).collect(),
        }
    }

    fn pace_button(&self) -> Option<Button> {
        let shares = self.statistics.shares_pace;
        let label = if shares { "Hide my pace from others" } else { "Show my pace to others" };
        self.is_own().then(|| club_button(label, Tone::Plain, ClubControl::SharePace(!shares)))
    }
}
