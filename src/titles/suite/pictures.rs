//! Every page of every position can be read, whatever the players are called.

use super::playout::Playout;
use crate::game::drawing::{Hue, Ink, Point, Shape, TALLEST, WIDTH};
use crate::game::{Drawing, Playable, Viewer};
use crate::render::{Lettering, png};

fn pages<T: Playable>(game: &Playout<T>, before: Option<&T::Position>, position: &T::Position) -> Vec<Drawing> {
    (0..game.title.pages(position).len()).map(|page| game.title.draw(position, before, Viewer::Public, page)).collect()
}

fn widest_names<T: Playable>(game: &Playout<T>) -> Vec<String> {
    vec!["W".repeat(32); game.seats.len()]
}

fn extremes(shape: &Shape) -> Vec<Point> {
    match shape {
        Shape::Line { points, .. } | Shape::Polygon { points, .. } => points.clone(),
        Shape::Block { area, .. }
        | Shape::Frame { area, .. }
        | Shape::Stars { area, .. }
        | Shape::Label { area, .. }
        | Shape::Initial { area, .. } => {
            assert!(area.width > 0 && area.height > 0, "{shape:?}");
            vec![(area.x, area.y), (area.right(), area.bottom())]
        }
    }
}

pub fn every_page_holds_its_shapes_figures_and_alt_text<T: Playable>(game: &Playout<T>) {
    let lettering = Lettering::new(&widest_names(game));
    for step in game.sample(30).chain(game.steps.last()) {
        let pages = pages(game, Some(&step.before), &step.after);
        assert!(2 * pages[0].height <= 3 * WIDTH, "a phone would shrink a main page {} tall", pages[0].height);
        for Drawing { height, shapes, alt, .. } in pages.into_iter().flat_map(Drawing::parts) {
            assert!(height <= TALLEST, "{alt} is {height} tall");
            assert!((1..=1000).contains(&game.length(&alt)), "{alt}");
            for shape in shapes {
                let is_inside = |&(x, y): &Point| (0..=WIDTH).contains(&x) && (0..=height).contains(&y);
                assert!(extremes(&shape).iter().all(is_inside), "{shape:?} leaves the page");
                let Shape::Label { area, text, style } = shape else { continue };
                // Names and long titles may be cut short, but never a code or a figure.
                let shown = lettering.fitted(&text, style, area.width);
                let is_cut = shown.ends_with('…') && !shown.ends_with("W…");
                assert!(!is_cut || shown.chars().count() > 30, "“{text}” is cut to “{shown}” in {area:?}");
            }
        }
    }
}

pub fn only_what_has_changed_is_marked<T: Playable>(game: &Playout<T>) {
    let is_mark = |shape: &Shape| match shape {
        Shape::Block { ink, .. } | Shape::Frame { ink, .. } | Shape::Polygon { ink, .. } => *ink == Ink::Changed,
        _ => false,
    };
    let mut is_ever_marked = false;
    for step in game.sample(10) {
        let unmarked = pages(game, None, &step.after);
        assert_eq!(pages(game, Some(&step.after), &step.after), unmarked);
        assert!(!unmarked.iter().flat_map(|page| &page.shapes).any(is_mark));
        is_ever_marked |= pages(game, Some(&game.steps[0].before), &step.after)[0].shapes.iter().any(is_mark);
    }
    assert!(is_ever_marked);
}

pub fn no_piece_has_the_colour_of_a_seat<T: Playable>(game: &Playout<T>) {
    assert!(T::ABOUT.seat_colours.len() >= game.seats.len());
    let of_seats: Vec<Ink> = game.seats.iter().map(|seat| Ink::Tint(Hue::of(seat, T::ABOUT.seat_colours))).collect();
    for shape in game.sample(4).flat_map(|step| pages(game, None, &step.after)).flat_map(|page| page.shapes) {
        if let Shape::Block { ink, .. } | Shape::Frame { ink, .. } = shape {
            assert!(!of_seats.contains(&ink), "{shape:?}");
        }
    }
}

pub fn the_fullest_pages_are_light<T: Playable>(game: &Playout<T>) {
    if game.seats.len() < *T::ABOUT.seats.end() {
        return;
    }
    let positions: Vec<_> = game.sample(20).map(|step| pages(game, Some(&step.before), &step.after)).collect();
    for page in 0..T::ABOUT.pages.len() {
        let fullest = positions.iter().map(|pages| &pages[page]).max_by_key(|page| page.shapes.len()).unwrap();
        let bytes = png(fullest, &widest_names(game)).len();
        assert!(bytes <= 200_000, "{} weighs {bytes} bytes", T::ABOUT.pages[page]);
    }
}
