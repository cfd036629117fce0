//! The trait with which a title draws its board.

use super::drawing::{Sheet, Style, Trend};
use super::{BoardWording, Drawing, Viewer, joined, text};

const ROW_HEIGHT: i32 = 18;
const SCORE_WIDTH: i32 = 90;

pub trait Picture: BoardWording {
    /// The names of the pages: [`About::pages`](super::About::pages), and then any more that this position needs.
    /// At most 15. One that is much taller than a phone is cut between its panels, and goes on in further pages.
    fn pages(&self, _position: &Self::Position) -> Vec<String> {
        Self::ABOUT.pages.iter().map(|&name| name.to_owned()).collect()
    }

    /// One of [`Self::pages`], marking who is to act and what has changed since `before`.
    ///
    /// By default it lists the scores, so a title whose scores are secret needs its own.
    fn draw(
        &self,
        position: &Self::Position,
        before: Option<&Self::Position>,
        _viewer: Viewer,
        _page: usize,
    ) -> Drawing {
        let stage = self.stage(position);
        let (mut sheet, _) = Sheet::headed(&stage);
        let mut scores = Vec::new();
        for seat in self.seats(position).iter() {
            let score = self.score(position, seat);
            let trend = Trend::of(score, before.map(|before| self.score(before, seat)));
            let shown = (Self::ABOUT.score)(score);
            sheet.panel(self.waiting(position).contains(seat), |sheet| {
                let mut row = sheet.row(ROW_HEIGHT);
                sheet.figure(row.cut_right(SCORE_WIDTH), &shown, trend, Style::BODY.bold().right());
                sheet.badged(row, seat, seat, Style::BODY);
            });
            scores.push(format!("{seat} {shown}"));
        }
        sheet.finish(text!("{stage}. Scores: {}.", joined(scores, ", ")))
    }
}
