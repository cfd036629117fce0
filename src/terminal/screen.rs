//! Fits all that is shown between two typed lines to the size of the terminal.
//!
//! At 80×24 the prompt and the news come first. The board gets the rows that are left, and says how to see the rest.
//! Whatever is still too long is shown a page at a time. A pipe gets everything, unwrapped.

use anyhow::Result;
use textwrap::core::display_width;

use super::console::{Completions, Console, Size};

/// Wipes the screen and what has scrolled off it.
const CLEAR: &str = "\x1b[H\x1b[2J\x1b[3J";
const MORE: &str = "-- Enter shows more, q skips to the end -- ";
const REST_OF_BOARD: &str = "… `board` shows the rest.";
const REST_OF_CHOICES: &str = "`choices` shows what each would do.";
/// With fewer rows than this for the board, the choices lose their details to give it more.
const FEWEST_BOARD_ROWS: usize = 12;

enum Block {
    Lines(Vec<String>),
    Board(Vec<String>),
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
            Block::Board(lines) => {
                let mut rows = wrapped(lines, size);
                if rows.len() > board_rows {
                    rows.retain(|row| !row.is_empty());
                }
                if rows.len() > board_rows {
                    rows.truncate(board_rows.saturating_sub(1));
                    rows.push(REST_OF_BOARD.to_owned());
                }
                rows
            }
        };
        blocks.iter().flat_map(lines_of).collect()
    };
    let rows_for_board = |is_brief: bool| (room + 1).saturating_sub(lay_out(is_brief, 1).len());
    let has_board = blocks.iter().any(|block| matches!(block, Block::Board(_)));
    let is_brief = lay_out(false, if has_board { FEWEST_BOARD_ROWS } else { 1 }).len() > room
        && lay_out(true, 1).len() < lay_out(false, 1).len();
    lay_out(is_brief, rows_for_board(is_brief))
}

impl<'a> Screen<'a> {
    pub fn new(console: &'a mut dyn Console) -> Self {
        Self { console, pending: Vec::new() }
    }

    pub fn add(&mut self, lines: Vec<String>) {
        self.pending.push(Block::Lines(lines));
    }

    /// A board that nobody asked for. It takes the place of one that has not been shown yet.
    pub fn add_board(&mut self, lines: Vec<String>) {
        self.pending.retain(|block| !matches!(block, Block::Board(_)));
        self.pending.push(Block::Board(lines));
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
        let blocks = std::mem::take(&mut self.pending);
        let Some(size) = self.size() else {
            let lines = blocks.iter().flat_map(|(Block::Lines(all) | Block::Board(all) | Block::Choices(all, _))| all);
            return self.write(lines);
        };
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
