//! Places on a drawing, in whole units from its top left corner.

pub type Point = (i32, i32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Rect {
    pub const fn right(self) -> i32 {
        self.x + self.width
    }

    pub const fn bottom(self) -> i32 {
        self.y + self.height
    }

    pub const fn centre(self) -> Point {
        (self.x + self.width / 2, self.y + self.height / 2)
    }

    /// Smaller by `across` at the left and the right, and by `down` at the top and the bottom.
    pub const fn inset(self, across: i32, down: i32) -> Self {
        Self { x: self.x + across, y: self.y + down, width: self.width - 2 * across, height: self.height - 2 * down }
    }

    /// A rectangle of this size in the middle.
    pub const fn centred(self, width: i32, height: i32) -> Self {
        Self { x: self.x + (self.width - width) / 2, y: self.y + (self.height - height) / 2, width, height }
    }

    /// Takes a piece off the left, and keeps the rest.
    pub const fn cut_left(&mut self, width: i32) -> Self {
        let piece = Self { width, ..*self };
        self.x += width;
        self.width -= width;
        piece
    }

    pub const fn cut_right(&mut self, width: i32) -> Self {
        self.width -= width;
        Self { x: self.right(), width, ..*self }
    }

    pub const fn cut_top(&mut self, height: i32) -> Self {
        let piece = Self { height, ..*self };
        self.y += height;
        self.height -= height;
        piece
    }

    /// Columns that are as equal as whole units allow, with a gap between them.
    pub fn columns(self, count: usize, gap: i32) -> impl Iterator<Item = Self> {
        let count = i32::try_from(count).unwrap_or(i32::MAX);
        let edge = move |place: i32| self.x + (self.width + gap) * place / count;
        (0..count).map(move |place| Self { x: edge(place), width: edge(place + 1) - edge(place) - gap, ..self })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn columns_fill_a_width_that_does_not_divide() {
        let columns = Rect { x: 10, y: 0, width: 36, height: 5 }.columns(3, 2);
        assert_eq!(
            columns.map(|column| (column.x, column.right())).collect::<Vec<_>>(),
            [(10, 20), (22, 33), (35, 46)]
        );
    }
}
