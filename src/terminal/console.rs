//! Where typed lines come from and shown lines go: a terminal, or a pipe.

use std::io::{self, BufRead, Write};

use anyhow::Result;
use rustyline::completion::Completer;
use rustyline::error::ReadlineError;
use rustyline::highlight::Highlighter;
use rustyline::hint::Hinter;
use rustyline::history::DefaultHistory;
use rustyline::validate::Validator;
use rustyline::{CompletionType, Config, Context, Editor, Helper};

#[derive(Clone, Copy, Debug)]
pub struct Size {
    pub columns: usize,
    pub rows: usize,
}

/// Gives the lines that a begun one could become.
pub type Completions = Box<dyn Fn(&str) -> Vec<String>>;

pub trait Console {
    /// `None` where lines may have any length and number.
    fn size(&mut self) -> Option<Size>;
    fn out(&mut self) -> &mut dyn Write;
    /// `None` at the end of the input.
    fn read_line(&mut self, prompt: &str, completions: Option<Completions>) -> Result<Option<String>>;

    /// The lines typed so far can no longer be brought back, since the next player must not read them.
    fn forget_lines(&mut self) -> Result<()> {
        Ok(())
    }
}

pub struct Pipe<R, W> {
    pub input: R,
    pub out: W,
}

impl<R: BufRead, W: Write> Console for Pipe<R, W> {
    fn size(&mut self) -> Option<Size> {
        None
    }

    fn out(&mut self) -> &mut dyn Write {
        &mut self.out
    }

    fn read_line(&mut self, prompt: &str, _: Option<Completions>) -> Result<Option<String>> {
        write!(self.out, "{prompt}")?;
        self.out.flush()?;
        let mut line = Vec::new();
        let length = self.input.read_until(b'\n', &mut line)?;
        Ok((length > 0).then(|| String::from_utf8_lossy(&line).into_owned()))
    }
}

/// A terminal, where the arrow keys bring back earlier lines and Tab completes a move.
pub struct Keyboard {
    editor: Editor<Completing, DefaultHistory>,
    out: anstream::Stdout,
}

struct Completing(Completions);

impl Completer for Completing {
    type Candidate = String;

    fn complete(&self, line: &str, cursor: usize, _: &Context<'_>) -> rustyline::Result<(usize, Vec<String>)> {
        Ok((0, self.0(&line[..cursor])))
    }
}

impl Hinter for Completing {
    type Hint = String;
}

impl Highlighter for Completing {}
impl Validator for Completing {}
impl Helper for Completing {}

impl Keyboard {
    pub fn new() -> Result<Self> {
        let config = Config::builder().auto_add_history(true).completion_type(CompletionType::List).build();
        Ok(Self { editor: Editor::with_config(config)?, out: anstream::AutoStream::auto(io::stdout()) })
    }
}

impl Console for Keyboard {
    fn size(&mut self) -> Option<Size> {
        self.editor.dimensions().map(|(columns, rows)| Size { columns: columns.into(), rows: rows.into() })
    }

    fn out(&mut self) -> &mut dyn Write {
        &mut self.out
    }

    fn read_line(&mut self, prompt: &str, completions: Option<Completions>) -> Result<Option<String>> {
        self.out.flush()?;
        self.editor.set_helper(completions.map(Completing));
        match self.editor.readline(prompt) {
            Ok(line) => Ok(Some(line)),
            Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(None),
            Err(error) => Err(error.into()),
        }
    }

    fn forget_lines(&mut self) -> Result<()> {
        Ok(self.editor.clear_history()?)
    }
}
