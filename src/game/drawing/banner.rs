//! Marks a picture that does not show the real game as it stands.

use super::{Drawing, Ink, Rect, Shape, Style, WIDTH};

const HEIGHT: i32 = 22;

impl Drawing {
    /// The drawing in a frame, under a bright strip with these words.
    pub fn under_banner(self, words: &str) -> Self {
        let strip = Rect { x: 0, y: 0, width: WIDTH, height: HEIGHT };
        let height = self.height + HEIGHT;
        let mut shapes: Vec<Shape> = self.shapes.into_iter().map(|shape| shape.raised_by(-HEIGHT)).collect();
        shapes.extend([
            Shape::Block { area: strip, corner: 0, ink: Ink::Changed },
            Shape::Label { area: strip, text: words.into(), style: Style::BODY.bold().centred().ink(Ink::Paper) },
            Shape::Frame { area: Rect { height, ..strip }, corner: 0, ink: Ink::Changed },
        ]);
        Self { height, shapes, alt: format!("{words}. {}", self.alt).into(), seat_colours: self.seat_colours }
    }
}
