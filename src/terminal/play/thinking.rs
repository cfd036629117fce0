//! Earlier boards, the sheet of figures and the sandbox, at the keyboard.

use std::fs::File;
use std::io::Write;

use anyhow::Result;

use super::TerminalGame;
use crate::game::{Quoted, Strong, text};
use crate::master::SandboxAnswer;
use crate::render::figure_sheet;
use crate::table::imagined::Input;
use crate::table::{Spot, Stride, UserId};
use crate::terminal::imagined;

impl TerminalGame<'_> {
    /// `at` is a move's number, a phase, or the sign of a stride from the board that was last shown.
    pub(super) async fn show_past_board(&mut self, at: &str) -> Result<()> {
        let from = self.past_step.unwrap_or(self.table.timeline.head());
        let spot = Stride::with_sign(at).map_or(Spot::Named(at.to_owned()), |stride| Spot::Near(from, Some(stride)));
        let user = if self.may_show_secrets() { self.actor()?.person.id } else { UserId::NOBODY };
        match self.master.past_board(&self.table, user, &spot).await? {
            Ok(past) => {
                self.past_step = Some(past.step);
                self.show_view(&past.game.board(past.viewer));
                past.secrets.iter().for_each(|view| self.show_view(view));
                let heading = Strong(format!("After move {} of {}.", past.number, self.table.journal.last_number()));
                self.say(&[text!("{heading} `board <` and `board >` step by move, `<<` and `>>` by phase.")]);
                past.entries.iter().for_each(|entry| self.show_entry(entry));
            }
            Err(refusal) => self.say(&[refusal.text()]),
        }
        Ok(())
    }

    /// Shows the latest rounds or, given a name, writes all of them to a new CSV file.
    pub(super) async fn show_sheet(&mut self, file: &str) -> Result<()> {
        match self.master.figure_sheet(&self.table).await? {
            Ok(sheet) if file.is_empty() => self.show_view(&figure_sheet::view(&sheet, &sheet.topics)),
            Ok(sheet) => {
                let csv = figure_sheet::csv(&sheet, &self.table.roster.names());
                self.say(&[match File::create_new(file).and_then(|mut new| new.write_all(&csv)) {
                    Ok(()) => text!("The sheet is in {}.", Quoted(file)),
                    Err(error) => text!("{} cannot be written: {error}.", Quoted(file)),
                }]);
            }
            Err(refusal) => self.say(&[refusal.text()]),
        }
        Ok(())
    }

    /// Stays in the sandbox until its owner leaves it or gives a plan.
    pub(super) async fn visit_sandbox(&mut self, at: Option<String>) -> Result<()> {
        let actor = self.actor()?;
        let mut stamp = 0;
        let mut next = Some(Input::Open(at));
        self.say(&["`leave` goes back to the real game.".into()]);
        while let Some(input) = next.take() {
            match self.master.use_sandbox(&self.table, &actor, stamp, &input).await? {
                SandboxAnswer::Page(page) => {
                    stamp = page.stamp;
                    next = imagined::ask(&mut self.screen, self.markup, "sandbox> ", &page)?;
                }
                SandboxAnswer::Planned(outcome, _) => return self.show_outcome(*outcome).await,
                SandboxAnswer::Refused(refusal) => self.say(&[refusal.text()]),
            }
        }
        self.say(&[text!("{}", Strong("The real game"))]);
        self.show_prompt();
        Ok(())
    }
}
