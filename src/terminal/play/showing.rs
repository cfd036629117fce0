//! Prompts, panels, boards and the log, as lines for the screen.

use anyhow::Result;

use super::keyboard::COMMANDS;
use super::{Asking, TerminalGame};
use crate::game::{Match, Text, View, text};
use crate::render::Voice;
use crate::table::panels::{self, SeatChoices};
use crate::table::{Bookmark, Entry, LogScope, Panel, play, results};
use crate::terminal::choices;
use crate::terminal::console::Completions;

impl TerminalGame<'_> {
    pub(super) fn show_prompt(&mut self) {
        if play::computers_rest_until(&self.table).is_some() {
            self.say(&["After the undo, the computers wait. Press Enter to let them go on.".into()]);
        }
        match panels::prompt(&self.table, self.seat) {
            Some(panel) if self.may_show_secrets() => self.show_panel(panel),
            Some(_) => {
                self.asking = Asking::Handover;
                self.at_keyboard = None;
                self.say(&[text!("Pass the keyboard to {}, who presses Enter to see their hand.", self.seat)]);
            }
            None => {
                self.asking = Asking::Nothing;
                self.say(&[Text::default()]);
                self.say(&results::summary(&self.table));
                self.say(&["`export` prints the record, `undo` takes the last move back, and `quit` leaves.".into()]);
            }
        }
    }

    pub(super) fn show_panel(&mut self, mut panel: Panel) {
        self.say(&panel.lines);
        if panel.back.is_none() {
            panel.choices.extend(panels::choices(&self.table, panel.seat).iter().flat_map(SeatChoices::rare_moves));
        }
        let (in_full, labels) = self.choice_lines(&panel);
        self.screen.add_choices(in_full, labels);
        self.asking = Asking::Choice(panel);
    }

    /// The choices that are being asked about, each with what it would do.
    pub(super) fn show_choices(&mut self) {
        match &self.asking {
            Asking::Choice(panel) => self.screen.add(self.choice_lines(panel).0),
            _ => self.show_prompt(),
        }
    }

    /// Each choice with its detail, and each without.
    fn choice_lines(&self, panel: &Panel) -> (Vec<String>, Vec<String>) {
        self.with_voice(|voice| choices::lines(voice, Some(panel), &[]))
    }

    /// The board as far as it fits above the news and the prompt.
    pub(super) fn add_board(&mut self) -> Result<()> {
        let board = self.table.started()?.board(self.viewer());
        self.screen.add_board(Voice { names: &self.table.roster.names(), markup: self.markup }, &board);
        Ok(())
    }

    pub(super) fn show_view(&mut self, view: &View) {
        self.screen.add(self.with_voice(|voice| voice.view(view)));
    }

    pub(super) async fn show_past(&mut self, scope: LogScope) -> Result<()> {
        let log = self.master.log(&self.table, self.viewer(), scope, Bookmark::FIRST, usize::MAX).await?;
        log.entries.iter().for_each(|entry| self.show_entry(entry));
        Ok(())
    }

    pub(super) async fn export(&mut self) -> Result<()> {
        match self.master.record(&self.table).await? {
            Some(record) => self.screen.show_now(record.to_string().trim_end())?,
            None => self.say(&["The record holds the seed, so it comes at the end. `log` shows the moves.".into()]),
        }
        Ok(())
    }

    pub(super) fn show_entry(&mut self, entry: &Entry) {
        self.screen.add(self.with_voice(|voice| voice.entry(entry.number, &entry.lines)));
    }

    pub(super) fn say(&mut self, lines: &[Text]) {
        self.screen.add(self.worded(lines));
    }

    fn worded(&self, lines: &[Text]) -> Vec<String> {
        self.with_voice(|voice| lines.iter().map(|line| voice.say(line)).collect())
    }

    fn with_voice<T>(&self, speak: impl FnOnce(Voice<'_>) -> T) -> T {
        speak(Voice { names: &self.table.roster.names(), markup: self.markup })
    }

    /// What Tab offers: the commands, and the next word of each legal move of whoever has the keyboard.
    pub(super) fn completions(&self) -> Completions {
        let game = self.table.in_play().ok().filter(|_| self.may_show_secrets()).map(Match::copy);
        let seat = self.seat;
        Box::new(move |typed| {
            let moves = game.iter().flat_map(|game| SeatChoices::without_orders(&**game, seat).suggest_move(typed));
            let commands = COMMANDS.iter().filter(|command| command.starts_with(typed)).map(|&command| command.into());
            moves.map(|suggestion| suggestion.value).chain(commands).collect()
        })
    }
}
