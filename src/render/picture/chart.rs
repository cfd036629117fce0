//! The chart of every seat's score, or of another measure, over a game.

use std::cmp::Reverse;

use crate::game::drawing::{BADGE, Dash, Ink, Point, Rect, Shape, Sheet, Size, Style};
use crate::game::{About, Drawing, Score, Seat, Text, text};

const HEIGHT: i32 = 280;
/// The height of the label at the end of a line.
const LABEL_HEIGHT: i32 = 18;
const NAME_WIDTH: i32 = 58;
/// The gap between the end of a line and its label.
const LEAD: i32 = 12;
const DASHES: [Dash; 4] = [Dash::Solid, Dash::Long, Dash::Dotted, Dash::Mixed];
const MOST_STEPS: Score = 6;

/// The scores at the bottom and the top of the chart, and the step between its grid lines.
struct Scale {
    least: Score,
    most: Score,
    step: Score,
}

impl Scale {
    /// Round numbers that take in the base and all the scores.
    fn over(base: Score, scores: impl Iterator<Item = Score>) -> Self {
        let (least, most) = scores.fold((base, base + 1), |(least, most), score| (score.min(least), score.max(most)));
        let mut steps = (0..18).flat_map(|power| [1, 2, 5].map(|digit| digit * Score::pow(10, power)));
        let step = steps.find(|step| step * MOST_STEPS >= most - least).unwrap_or(most - least);
        Self { least: least.div_euclid(step) * step, most: (most + step - 1) / step * step, step }
    }

    fn grid_scores(&self) -> impl Iterator<Item = Score> {
        (self.least / self.step..=self.most / self.step).map(|count| count * self.step)
    }

    fn y(&self, plot: Rect, score: Score) -> i32 {
        plot.bottom() - share(plot.height, score - self.least, self.most - self.least)
    }
}

fn share<T: TryInto<i128>>(length: i32, part: T, whole: T) -> i32 {
    let [part, whole] = [part, whole].map(|number| number.try_into().unwrap_or(0));
    i32::try_from(i128::from(length) * part / whole.max(1)).unwrap_or(length)
}

/// Every seat's score over a game. Each moment is its stage, such as "Turn 3 · Investment", and the scores then.
pub fn chart(about: &About, moments: &[(&str, &[Score])]) -> Drawing {
    chart_of(about, &Measure { heading: "Scores over the game", name: "score", base: 0, show: about.score }, moments)
}

/// What a chart shows of each seat.
pub struct Measure {
    pub heading: &'static str,
    pub name: &'static str,
    /// The value that the scale always takes in, and whose line stands out.
    pub base: Score,
    /// A value with its unit.
    pub show: fn(Score) -> String,
}

pub fn chart_of(about: &About, measure: &Measure, moments: &[(&str, &[Score])]) -> Drawing {
    let (mut sheet, _) = Sheet::headed(measure.heading);
    let unit = moments.first().and_then(|(stage, _)| turn_of(stage).split_once(' '));
    let across = unit.map(|(unit, _)| format!(", by {}", unit.to_lowercase())).unwrap_or_default();
    sheet.line(format!("{}{across}", about.name), Style::CAPTION);
    let last = moments.last().map_or(&[][..], |&(_, scores)| scores);
    let mut standings: Vec<(Seat, Score)> = (0..Seat::MOST).map(Seat::from_index).zip(last.iter().copied()).collect();
    standings.sort_by_key(|&(_, score)| Reverse(score));

    let scale = Scale::over(measure.base, moments.iter().flat_map(|(_, scores)| scores.iter().copied()));
    let figures = scale.grid_scores().map(|score| Size::Small.room(&(measure.show)(score))).max().unwrap_or(0);
    sheet.row(14);
    let mut plot = sheet.row(HEIGHT);
    let axis = plot.cut_left(figures + 3);
    let ends = plot.cut_right(LEAD + BADGE + NAME_WIDTH + figures + 6);
    for score in scale.grid_scores() {
        let y = scale.y(plot, score);
        let area = Rect { y: y - 7, height: 14, width: figures, ..axis };
        sheet.label(area, (measure.show)(score), Style::CAPTION.right());
        let ink = if score == measure.base { Ink::Muted } else { Ink::Raised };
        grid_line(&mut sheet, [(plot.x, y), (plot.right(), y)], ink);
    }
    mark_turns(&mut sheet, plot, moments);

    let heights = spread(standings.iter().map(|&(_, score)| scale.y(plot, score)).collect(), plot.bottom());
    for (&(seat, score), y) in standings.iter().zip(heights).rev() {
        let ink = Ink::Seat(seat);
        let dash = DASHES[seat.index() % DASHES.len()];
        let mut points = score_line(plot, &scale, moments, seat);
        points.push((ends.x + LEAD, y));
        sheet.add(Shape::Line { points, weight: 2, dash, ink });
        let mut area = Rect { y: y - LABEL_HEIGHT / 2, height: LABEL_HEIGHT, ..ends };
        area.cut_left(LEAD);
        sheet.label(area.cut_right(figures + 2), (measure.show)(score), Style::SMALL.bold().right());
        sheet.badged(area, seat, seat, Style::SMALL);
    }
    Drawing { seat_colours: about.seat_colours, ..sheet.finish(describe(about, measure, &standings)) }
}

/// "Turn 3" of "Turn 3 · Investment".
fn turn_of(stage: &str) -> &str {
    stage.split_once(" · ").map_or(stage, |(turn, _)| turn)
}

/// "3" of "Round 3 of 10". A turn without a number keeps its name.
fn number_of(turn: &str) -> &str {
    turn.split(' ').find(|word| word.parse::<u32>().is_ok()).unwrap_or(turn)
}

fn grid_line(sheet: &mut Sheet, ends: [Point; 2], ink: Ink) {
    sheet.add(Shape::Line { points: ends.into(), weight: 1, dash: Dash::Solid, ink });
}

/// The seat's line, with at most one point for each x.
fn score_line(plot: Rect, scale: &Scale, moments: &[(&str, &[Score])], seat: Seat) -> Vec<Point> {
    let mut points: Vec<Point> = Vec::new();
    for (place, (_, scores)) in moments.iter().enumerate() {
        let Some(&score) = scores.get(seat.index()) else { continue };
        let x = plot.x + share(plot.width, place, moments.len() - 1);
        points.pop_if(|last| last.0 == x);
        points.push((x, scale.y(plot, score)));
    }
    // A game of one moment is a level line.
    points.extend(points.last().filter(|last| last.0 < plot.right()).map(|last| (plot.right(), last.1)));
    points
}

/// Draws a grid line and a number for each turn that there is room for.
fn mark_turns(sheet: &mut Sheet, plot: Rect, moments: &[(&str, &[Score])]) {
    let turns: Vec<&str> = moments.iter().map(|(stage, _)| number_of(turn_of(stage))).collect();
    sheet.row(4);
    let row = sheet.row(14);
    let mut free = i32::MIN;
    for (place, &number) in turns.iter().enumerate().filter(|&(place, turn)| place == 0 || turns[place - 1] != *turn) {
        let x = plot.x + share(plot.width, place, turns.len() - 1);
        let width = Size::Small.room(number).min(NAME_WIDTH);
        if x - width / 2 < free {
            continue;
        }
        grid_line(sheet, [(x, plot.y), (x, plot.bottom() + 3)], Ink::Raised);
        sheet.label(Rect { x: (x - width / 2).max(row.x), width, ..row }, number, Style::CAPTION.centred());
        free = x + width / 2 + 10;
    }
}

/// Moves labels apart that would overlap. Their middles are given from the top down.
fn spread(mut heights: Vec<i32>, lowest: i32) -> Vec<i32> {
    for place in 1..heights.len() {
        heights[place] = heights[place].max(heights[place - 1] + LABEL_HEIGHT);
    }
    let mut limit = lowest;
    for height in heights.iter_mut().rev() {
        *height = limit.min(*height);
        limit = *height - LABEL_HEIGHT;
    }
    heights
}

fn describe(about: &About, measure: &Measure, standings: &[(Seat, Score)]) -> Text {
    let ends: Vec<String> =
        standings.iter().map(|&(seat, score)| format!("{seat} {}", (measure.show)(score))).collect();
    text!(
        "A line chart of each player's {} over a game of {}. It ends with {}.",
        measure.name,
        about.name,
        ends.join(", ")
    )
}
