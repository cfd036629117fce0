//! The review of a game: as a chart, and in words.

use super::picture::{Measure, chart_of};
use crate::computer::{GameReview, Mistake};
use crate::game::{About, Drawing, Score, Seat, Section, Strong, Text, View, joined, text};

const CHANCE: Measure = Measure {
    heading: "Chances of winning",
    name: "chance of winning",
    base: 0,
    show: |percent| format!("{percent}%"),
};

pub const CAVEAT: &str = "The chances are the computer's estimates, by what each player could know at the time.";

pub fn draw(about: &About, review: &GameReview) -> Drawing {
    let moments: Vec<(&str, &[Score])> = review.chances.iter().map(|(stage, chances)| (&**stage, &**chances)).collect();
    chart_of(about, &CHANCE, &moments)
}

/// The chances as each turn or round ended.
pub fn view(review: &GameReview) -> View {
    let turn_of = |stage: &str| stage.split(" · ").next().unwrap_or_default().to_owned();
    let turns = review.chances.chunk_by(|a, b| turn_of(&a.0) == turn_of(&b.0)).filter_map(<[_]>::last);
    let line = |(stage, chances): &(String, Vec<Score>)| {
        let of_seats = chances.iter().enumerate().map(|(seat, chance)| format!("{} {chance}%", Seat::from_index(seat)));
        text!("{}: {}", turn_of(stage), joined(of_seats, ", "))
    };
    View { heading: CHANCE.heading.into(), sections: vec![Section::of("As each ended", turns.map(line).collect())] }
}

pub fn mistakes_of(review: &GameReview, seat: Seat) -> impl Iterator<Item = &Mistake> {
    review.mistakes.iter().filter(move |mistake| mistake.seat == seat)
}

/// A heading, and a numbered line for each of the seat's costliest decisions.
pub fn decisions(review: &GameReview, seat: Seat) -> Vec<Text> {
    let line = |(number, Mistake { stage, played, better, .. }): (usize, &Mistake)| {
        let chose = format!("“{}” left a {}% chance", played.label, played.chance);
        text!("({number}) {stage}: {chose}. {} would have given {}%.", Strong(&better.label), better.chance)
    };
    let mut lines: Vec<Text> = (1..).zip(mistakes_of(review, seat)).map(line).collect();
    lines.extend(lines.is_empty().then(|| "The computer found none that cost even one point.".into()));
    lines.insert(0, text!("{}", Strong(format!("The costliest decisions of {seat}"))));
    lines
}
