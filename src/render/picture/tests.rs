//! Names, colours and charts, from a drawing to its pixels.

use std::io::Cursor;

use super::palette::colour;
use super::{Lettering, chart, font, png, svg};
use crate::game::drawing::{Chip, Hue, Ink, Look, Rect, Shape, Sheet, Style, Trend, WIDTH};
use crate::game::{Drawing, Score, Seat, Seats, text};
use crate::titles::TITLES;

const FIRST: Seat = Seat::from_index(0);

fn owned(names: &[&str]) -> Vec<String> {
    names.iter().map(|&name| name.to_owned()).collect()
}

fn shown(name: &str, width: i32) -> String {
    Lettering::new(&owned(&[name])).fitted(&text!("{FIRST} leads"), Style::BODY, width)
}

/// The width, and each pixel as 0xRRGGBB.
fn decoded(file: &[u8]) -> (u32, Vec<u32>) {
    let mut decoder = png::Decoder::new(Cursor::new(file));
    decoder.set_transformations(png::Transformations::EXPAND);
    let mut reader = decoder.read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut bytes).unwrap();
    assert_eq!(frame.color_type, png::ColorType::Rgb, "a picture is opaque");
    (frame.width, bytes.chunks(3).map(|pixel| u32::from_be_bytes([0, pixel[0], pixel[1], pixel[2]])).collect())
}

#[test]
fn a_name_that_the_font_can_draw_is_kept() {
    for name in ["Zoë Ångström", "Дмитрий", "Σοφία", "محمد", "<b>&\""] {
        assert_eq!(shown(name, 300), format!("{name} leads"));
    }
    assert_eq!(shown("𝓐𝓷𝓪 Ｂｏ", 300), "Ana Bo leads");
}

#[test]
fn what_the_font_lacks_is_left_out_or_gives_way_to_the_seats_number() {
    assert_eq!(shown("🚂 Ana\u{202e}\u{0}\u{ffff} 🚂", 300), "Ana leads");
    for name in ["山田太郎", "山田太郎2", "🚂🚂", "", " "] {
        assert_eq!(shown(name, 300), "Seat 1 leads");
    }
}

#[test]
fn a_long_name_is_shortened_and_the_words_round_it_are_not() {
    let label = shown(&"W".repeat(32), 100);
    assert!(label.starts_with("WW") && label.ends_with("W… leads"), "{label}");
    assert!((88.0..=100.0).contains(&font::width(&label, Style::BODY)), "{label}");
}

#[test]
fn no_two_seats_have_the_same_initial() {
    let lettering = Lettering::new(&owned(&["ana", "Bo", "Bea", "Cy", "Cyd", "山田"]));
    let initials: Vec<String> = Seats::all(6).iter().map(|seat| lettering.initial(seat)).collect();
    assert_eq!(initials, ["A", "Bo", "Be", "4", "5", "6"]);
}

#[test]
fn any_name_is_drawn_inside_its_label() {
    let area = Rect { x: 10, y: 0, width: 90, height: 30 };
    let shapes = vec![Shape::Label { area, text: text!("{FIRST}"), style: Style::BODY.bold() }];
    let drawing = Drawing { height: 30, shapes, ..Drawing::default() };
    for name in ["<b>&\"'", "]]><!--", &"W".repeat(32), &"é".repeat(32), &"محمد".repeat(8), "山田太郎"] {
        let (width, pixels) = decoded(&png(&drawing, &owned(&[name])));
        assert_eq!(width, 1080);
        let inked = (0..width).cycle().zip(pixels).filter(|&(_, pixel)| pixel != colour(Ink::Paper, &[]));
        let columns: Vec<u32> = inked.map(|(x, _)| x).collect();
        assert!(columns.len() > 300 && columns.iter().all(|x| (27..303).contains(x)), "{name}");
    }
}

#[test]
fn text_stands_out_from_what_it_is_written_on() {
    // The contrast ratio of the Web Content Accessibility Guidelines, which ask for 4.5.
    let lightness = |ink| {
        let [_, red, green, blue] =
            colour(ink, &[]).to_be_bytes().map(|byte| ((f64::from(byte) / 255.0 + 0.055) / 1.055).powf(2.4));
        0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
    };
    let hues = Hue::NAMES.map(Hue::named);
    let on_seats = Seats::all(hues.len()).iter().map(|seat| (Ink::OnSeat(seat), Ink::Seat(seat)));
    let on_hues = on_seats.chain(hues.map(|hue| (Ink::Paper, Ink::Tint(hue))));
    let on_panels = [Ink::Text, Ink::Muted, Ink::Changed, Ink::Good, Ink::Bad].map(|ink| (ink, Ink::Raised));
    for (text, ground) in on_hues.chain(on_panels) {
        let ratio = lightness(text) / lightness(ground);
        assert!(ratio.max(1.0 / ratio) >= 4.5, "{text:?} on {ground:?}: {ratio}");
    }
}

#[test]
fn the_parts_keep_their_layout() {
    let (mut sheet, _) = Sheet::headed("Turn 1");
    sheet.panel(true, |sheet| {
        let mut row = sheet.row(20);
        sheet.figure(row.cut_right(50), "$12", Trend::of(12, Some(10)), Style::BODY.right());
        sheet.badged(row, FIRST, FIRST, Style::BODY);
        let card = Chip::new(Look::Card { hue: Hue::named("blue"), stars: 1 }, "KME").noted("+$2", Ink::Good);
        sheet.flow(250, &[vec![card.changed(true)], vec![Chip::new(Look::Pill(None), "DA")]]);
    });
    insta::assert_snapshot!(svg::document(&sheet.finish(text!("")), &owned(&["A & B"])));
}

/// Each label of the chart with its area.
fn chart_labels(moments: &[(&str, &[Score])]) -> Vec<(String, Rect)> {
    let drawing = chart(TITLES[0].about, moments);
    let lettering = Lettering::new(&[]);
    assert!(decoded(&png(&drawing, &[])).1.contains(&colour(Ink::Text, &[])));
    let label = |shape: &Shape| match shape {
        Shape::Label { area, text, style } => Some((lettering.fitted(text, *style, area.width), *area)),
        _ => None,
    };
    let labels: Vec<_> = drawing.shapes.iter().filter_map(label).collect();
    for (place, (words, area)) in labels.iter().enumerate() {
        assert!(area.x >= 0 && area.y >= 0 && area.right() <= WIDTH && area.bottom() <= drawing.height, "{words}");
        assert!(!words.ends_with('…'), "{words}");
        for (others, other) in &labels[..place] {
            let is_apart = |one: &Rect, other: &Rect| one.right() <= other.x || one.bottom() <= other.y;
            assert!(is_apart(area, other) || is_apart(other, area), "{words} covers {others}");
        }
    }
    labels
}

fn height_of(labels: &[(String, Rect)], words: &str) -> i32 {
    labels.iter().find(|(label, _)| label == words).unwrap().1.centre().1
}

#[test]
fn a_chart_labels_twelve_lines_that_end_together() {
    let stages: Vec<String> = (0..900).map(|moment| format!("Turn {} · Play", moment / 10 + 1)).collect();
    let labels = chart_labels(&stages.iter().map(|stage| (stage.as_str(), &[0; 12][..])).collect::<Vec<_>>());
    assert!((1..=12).map(|seat| height_of(&labels, &format!("Seat {seat}"))).is_sorted());
}

#[test]
fn a_chart_numbers_a_round_by_its_own_number() {
    let labels = chart_labels(&[("Round 1 of 3 · Play", &[0, 0]), ("Round 2 of 3 · Play", &[40, 1500])]);
    assert_eq!(["1", "2", "3"].map(|number| labels.iter().any(|(label, _)| label == number)), [true, true, false]);
}

#[test]
fn a_chart_goes_below_zero() {
    let labels = chart_labels(&[("Round 1", &[0, 0]), ("Round 2", &[-40, 1500])]);
    assert_eq!(height_of(&labels, "Seat 2"), height_of(&labels, "$1500"));
    assert!(
        ["$0", "Seat 1", "−$500"].map(|words| height_of(&labels, words)).is_sorted_by(|above, below| above < below)
    );
}

#[test]
fn a_game_without_a_move_has_a_chart() {
    let labels = chart_labels(&[("Turn 1", &[30])]);
    assert_eq!(height_of(&labels, "Seat 1"), height_of(&labels, "$30"));
    assert_eq!(chart_labels(&[])[0].0, "Scores over the game");
}
