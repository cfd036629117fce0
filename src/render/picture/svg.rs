//! Writes a drawing as SVG.

use std::f64::consts::PI;

use super::font::{CAP_HEIGHT, FAMILY};
use super::lettering::{INITIAL, Lettering};
use super::palette::colour;
use crate::game::Drawing;
use crate::game::drawing::{Align, Dash, Ink, Point, Rect, Shape, Style, WIDTH};

pub fn document(drawing: &Drawing, names: &[String]) -> String {
    let lettering = Lettering::new(names);
    let height = drawing.height.max(1);
    let paper = Shape::Block { area: Rect { x: 0, y: 0, width: WIDTH, height }, corner: 0, ink: Ink::Paper };
    let elements: Vec<String> = [&paper]
        .into_iter()
        .chain(&drawing.shapes)
        .map(|shape| element(shape, &lettering, drawing.seat_colours))
        .collect();
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{WIDTH}' height='{height}' font-family='{FAMILY}'>\n{}\n</svg>",
        elements.join("\n")
    )
}

fn element(shape: &Shape, lettering: &Lettering, seat_colours: &[&str]) -> String {
    let paint = |ink: Ink| format!("#{:06x}", colour(ink, seat_colours));
    match *shape {
        Shape::Block { area: Rect { x, y, width, height }, corner, ink } => {
            format!("<rect x='{x}' y='{y}' width='{width}' height='{height}' rx='{corner}' fill='{}'/>", paint(ink))
        }
        Shape::Frame { area, corner, ink } => {
            let x = f64::from(area.x) + 0.5;
            let y = f64::from(area.y) + 0.5;
            let width = area.width - 1;
            let height = area.height - 1;
            let ink = paint(ink);
            format!(
                "<rect x='{x}' y='{y}' width='{width}' height='{height}' rx='{corner}' fill='none' stroke='{ink}'/>"
            )
        }
        Shape::Line { ref points, weight, dash, ink } => {
            let pattern = match dash {
                Dash::Solid => "none",
                Dash::Long => "7 4",
                Dash::Dotted => "0.1 3.5",
                Dash::Mixed => "8 4 0.1 4",
            };
            format!(
                "<polyline points='{}' fill='none' stroke='{}' stroke-width='{weight}' stroke-dasharray='{pattern}' \
                 stroke-linecap='round' stroke-linejoin='round'/>",
                point_list(points),
                paint(ink)
            )
        }
        Shape::Polygon { ref points, ink } => {
            format!("<polygon points='{}' fill='{}'/>", point_list(points), paint(ink))
        }
        Shape::Stars { area, count, ink } => format!("<path d='{}' fill='{}'/>", stars(area, count), paint(ink)),
        Shape::Label { area, ref text, style } => {
            label(area, &lettering.fitted(text, style, area.width), style, &paint(style.ink))
        }
        Shape::Initial { area, seat } => label(area, &lettering.initial(seat), INITIAL, &paint(Ink::OnSeat(seat))),
    }
}

fn point_list(points: &[Point]) -> String {
    points.iter().map(|(x, y)| format!("{x},{y}")).collect::<Vec<_>>().join(" ")
}

fn middle(area: Rect) -> (f64, f64) {
    (f64::from(2 * area.x + area.width) / 2.0, f64::from(2 * area.y + area.height) / 2.0)
}

fn stars(area: Rect, count: i32) -> String {
    let (x, y) = middle(area);
    let size = f64::from(area.height.min(area.width / count.max(1)));
    let mut path = String::new();
    for star in 0..count {
        let x = x + size * f64::from(2 * star + 1 - count) / 2.0;
        for corner in 0..10 {
            let (across, up) = (f64::from(corner) * PI / 5.0).sin_cos();
            let reach = size * if corner % 2 == 0 { 0.5 } else { 0.24 };
            let verb = if corner == 0 { 'M' } else { 'L' };
            path += &format!("{verb}{:.1} {:.1}", x + reach * across, y - reach * up);
        }
    }
    path
}

fn label(area: Rect, words: &str, style: Style, fill: &str) -> String {
    let (x, y) = middle(area);
    let size = style.size.units();
    let (x, anchor) = match style.align {
        Align::Left => (area.x.into(), "start"),
        Align::Centre => (x, "middle"),
        Align::Right => (area.right().into(), "end"),
    };
    let y = y + f64::from(size) * CAP_HEIGHT / 2.0;
    let weight = if style.is_bold { 700 } else { 400 };
    let words = words.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    format!(
        "<text x='{x}' y='{y:.1}' font-size='{size}' font-weight='{weight}' text-anchor='{anchor}' fill='{fill}'>{words}</text>"
    )
}
