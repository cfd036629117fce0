//! Fits all that is shown between two typed lines to the size of the terminal.
//!
//! At 80×24 the board stands right above the prompt. It gets the rows that the news and the prompt leave, though its
//! grid is never cut. Whatever is still too long is shown a page at a time. A pipe gets everything, unwrapped.

use anyhow::Result;
use textwrap::core::display_width;

use super::console::{Completions, Console, Size};
use crate::game::View;
use crate::render::Voice;

/// Wipes the screen and what has scrolled off it.
const CLEAR: &str = "\x1b[H\x1b[2J\x1b[3J";
const MORE: &str = "-- Enter shows more, q skips to the end -- ";
const REST_OF_BOARD: &str = "… `board` shows the rest.";
const REST_OF_CHOICES: &str = "`choices` shows what each would do.";
/// With fewer rows than this for the board, the choices lose their details to give it more.
const FEWEST_BOARD_ROWS: usize = 12;

enum Block {
    Lines(Vec<String>),
    /// With the number of its first lines that must stay.
    Board(Vec<String>, usize),
    /// Each choice in full, and each by its label alone.
    Choices(Vec<String>, Vec<String>),
}

pub struct Screen<'a> {
    console: &'a mut dyn Console,
    pending: Vec<Block>,
}

fn wrapped(lines: &[String], size: Size) -> Vec<String> {
    let options = textwrap::Options::new(size.columns - 1).subsequent_indent("     ");
    lines.iter().flat_map(|line| textwrap::wrap(line, &options)).map(String::from).collect()
}

/// As many labels to a line as fit.
fn packed(labels: &[String], size: Size) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for label in labels {
        match lines.last_mut().filter(|line| display_width(line) + display_width(label) + 2 < size.columns) {
            Some(line) => *line = format!("{line}  {label}"),
            None => lines.push(label.clone()),
        }
    }
    lines.push(REST_OF_CHOICES.to_owned());
    wrapped(&lines, size)
}

/// The lines of the blocks, with choices in brief and the board cut as far as it takes to fit.
fn fitted(blocks: &[Block], size: Size) -> Vec<String> {
    let room = size.rows - 1;
    let lay_out = |is_brief: bool, board_rows: usize| -> Vec<String> {
        let lines_of = |block: &Block| match block {
            Block::Choices(_, labels) if is_brief => packed(labels, size),
            Block::Lines(lines) | Block::Choices(lines, _) => wrapped(lines, size),
            Block::Board(lines, kept) => {
                let mut rows = wrapped(lines, size);
                if rows.len() > board_rows {
                    rows.retain(|row| !row.is_empty());
                }
                if rows.len() > board_rows.max(kept + 1) {
                    rows.truncate(board_rows.saturating_sub(1).max(*kept));
                    rows.push(REST_OF_BOARD.to_owned());
                }
                rows
            }
        };
        blocks.iter().flat_map(lines_of).collect()
    };
    let is_brief = lay_out(false, FEWEST_BOARD_ROWS).len() > room && lay_out(true, 1).len() < lay_out(false, 1).len();
    let mut largest_first = (1..=room).rev().map(|board_rows| lay_out(is_brief, board_rows));
    largest_first.find(|lines| lines.len() <= room).unwrap_or_else(|| lay_out(is_brief, 1))
}

impl<'a> Screen<'a> {
    pub fn new(console: &'a mut dyn Console) -> Self {
        Self { console, pending: Vec::new() }
    }

    pub fn add(&mut self, lines: Vec<String>) {
        self.pending.push(Block::Lines(lines));
    }

    /// A board that nobody asked for. It takes the place of one that has not been shown yet.
    pub fn add_board(&mut self, voice: Voice<'_>, board: &View) {
        let lines = [vec![String::new()], voice.view(board), vec![String::new()]].concat();
        let grid = board.sections.first().map_or(0, |first| first.grid.len());
        self.pending.retain(|block| !matches!(block, Block::Board(..)));
        self.pending.push(Block::Board(lines, if grid > 0 { grid + 1 } else { 0 }));
    }

    pub fn add_choices(&mut self, in_full: Vec<String>, labels: Vec<String>) {
        self.pending.push(Block::Choices(in_full, labels));
    }

    /// Shows a line at once, before a wait.
    pub fn show_now(&mut self, line: &str) -> Result<()> {
        if self.size().is_none() {
            self.show()?;
        }
        writeln!(self.console.out(), "{line}")?;
        Ok(self.console.out().flush()?)
    }

    /// Leaves nothing of one player's on the screen for the next.
    pub fn clear(&mut self) -> Result<()> {
        self.show()?;
        write!(self.console.out(), "{CLEAR}")?;
        self.console.forget_lines()
    }

    /// Shows all that was added, and reads a line. `None` at the end of the input.
    pub fn ask(&mut self, prompt: &str, completions: Completions) -> Result<Option<String>> {
        self.show()?;
        self.console.read_line(prompt, Some(completions))
    }

    /// A terminal that is too small to fit anything is treated as a pipe.
    fn size(&mut self) -> Option<Size> {
        self.console.size().filter(|size| size.columns >= 20 && size.rows >= 5)
    }

    pub fn show(&mut self) -> Result<()> {
        let mut blocks = std::mem::take(&mut self.pending);
        let Some(size) = self.size() else {
            let lines =
                blocks.iter().flat_map(|(Block::Lines(all) | Block::Board(all, _) | Block::Choices(all, _))| all);
            return self.write(lines);
        };
        // The last two blocks are the prompt's lines and its choices.
        let prompt = blocks.len().saturating_sub(2);
        blocks[..prompt].sort_by_key(|block| matches!(block, Block::Board(..)));
        let lines = fitted(&blocks, size);
        let (earlier, last_page) = lines.split_at(lines.len().saturating_sub(size.rows - 1));
        for page in earlier.chunks(size.rows - 1) {
            self.write(page)?;
            if self.console.read_line(MORE, None)?.is_none_or(|typed| typed.trim().eq_ignore_ascii_case("q")) {
                break;
            }
        }
        self.write(last_page)
    }

    fn write<'l>(&mut self, lines: impl IntoIterator<Item = &'l String>) -> Result<()> {
        Ok(lines.into_iter().try_for_each(|line| writeln!(self.console.out(), "{line}"))?)
    }
}
