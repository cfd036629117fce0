//! The chart of one or two people's ratings over time.

use jiff::Timestamp;

use super::picture::{Measure, chart_of};
use crate::game::{About, Drawing, Score, Seat, listed, text};

const RATING: Measure = Measure { heading: "Rating", name: "rating", base: 1000, show: |rating| rating.to_string() };

/// Each moment is the end of a game, with everyone's rating then. The people stand for seats, in that order.
pub fn draw(about: &About, moments: &[(Timestamp, Vec<Score>)]) -> Drawing {
    let months: Vec<String> = moments.iter().map(|(at, _)| at.strftime("%Y-%m").to_string()).collect();
    let by_month: Vec<(&str, &[Score])> =
        months.iter().zip(moments).map(|(month, (_, ratings))| (month.as_str(), ratings.as_slice())).collect();
    let last = moments.last().map_or(&[][..], |(_, ratings)| ratings);
    let ends = last.iter().enumerate().map(|(place, rating)| format!("{} {rating}", Seat::from_index(place)));
    let alt =
        text!("A line chart of the rating in {}, game by game. It ends with {}.", about.name, listed(ends, "and"));
    Drawing { alt, ..chart_of(about, &RATING, &by_month) }
}
