//! Taking the outbox's notices into a channel's state.

use jiff::SignedDuration;

use super::{ChannelState, Post, Sending};
use crate::discord::delivery::later_edits::{Becomes, LaterEdit};
use crate::discord::layout::Layout;
use crate::game::{Line, LineKind, Text, text};
use crate::table::{Entry, Notice, Question, QuestionKind, Table, consent};

/// Someone who has moved is taken to be watching the channel for this long.
const STILL_WATCHING: SignedDuration = SignedDuration::from_secs(10);

/// The entry with each run of headlines as an entry of its own, which gets a message of its own.
fn parted_at_headlines(entry: &Entry) -> impl Iterator<Item = Entry> {
    let runs = entry.lines.chunk_by(|a: &Line, b| (a.kind == LineKind::Headline) == (b.kind == LineKind::Headline));
    let numbers = [entry.number].into_iter().chain(std::iter::repeat(None));
    runs.zip(numbers).map(|(lines, number)| Entry { number, lines: lines.to_vec(), revision: entry.revision })
}

impl ChannelState {
    pub fn take_in(&mut self, notices: Vec<Notice>, table: &Table) {
        for notice in notices {
            self.is_behind = true;
            match notice {
                Notice::Entry(entry) => self.backlog.extend(parted_at_headlines(&entry)),
                Notice::Call(seats) => self.calls |= seats,
                Notice::Reminder(seats) => {
                    self.calls |= seats;
                    self.reminded |= seats;
                    self.must_move = true;
                }
                Notice::EarlyCall(seats) => self.early |= seats,
                Notice::Settled { question, outcome } => self.outcomes.push((question, outcome)),
                Notice::Break => self.must_move = true,
                Notice::Welcome => self.backlog.push(Layout::new(table).welcome()),
                Notice::Rebuild => self.begin_afresh(table),
                Notice::Restored => self.follow_restore(table),
                Notice::Undone { last_kept } => self.mark_undone(last_kept),
                Notice::Redraw => {}
            }
        }
        // A post that was meant for a channel which the game has left is begun afresh.
        if let Some(Sending { post: Post::Log(entries) | Post::Live(entries), .. }) =
            self.sending.take_if(|sending| sending.channel != table.place.channel)
        {
            self.backlog.splice(..0, entries);
        }
        if self.sending.is_none() {
            self.follow_questions(&consent::questions(table), table.place.channel);
        }
        let start_of_result = Layout::new(table).start_of_result();
        if start_of_result.is_empty() {
            self.result_begun = None;
        } else if self.result_begun.replace(table.timeline.head()) != Some(table.timeline.head()) {
            self.announce(start_of_result, table);
        }
    }

    fn announce(&mut self, lines: Vec<Text>, table: &Table) {
        let lines = lines.into_iter().map(Line::public).collect();
        self.backlog.push(Entry { number: None, lines, revision: table.journal.revision() });
    }

    /// Owes a new live message, and a ping to whoever must act.
    fn begin_afresh(&mut self, table: &Table) {
        self.must_move = true;
        self.calls |= table.waiting() - table.roster.computers();
    }

    /// The questions may have been settled in the history that is lost, so they are posted again.
    fn follow_restore(&mut self, table: &Table) {
        self.begin_afresh(table);
        self.follow_questions(&[], table.place.channel);
        let stands = match table.started() {
            Ok(game) => text!("This game stands at #{}, in {}.", table.journal.last_number(), game.stage()),
            Err(_) => "This lobby stands as below.".into(),
        };
        let news = text!("⚠ The bot's database was restored from a backup. {stands}");
        self.announce(vec![news, "Anything later is lost, and its buttons no longer work.".into()], table);
    }

    /// The turn may pass from a player and back before the channel has shown it. To them it is still their turn.
    pub fn spare_ping_in_mid_turn(&mut self, table: &Table, lag: SignedDuration) {
        let is_for_a_vote =
            || self.unposted_question(table).is_some_and(|question| !matches!(question.kind, QuestionKind::Deal(_)));
        if self.aware.len() == 1 && lag < STILL_WATCHING && !self.must_move && !is_for_a_vote() {
            self.calls = self.calls - self.aware;
        }
    }

    /// Takes note that the channel is about to show whom the table waits for. If someone's wait ends by that, it
    /// must be stored first: they are owed a ping the next time, even if the bot dies before it hears back.
    pub fn ends_a_wait(&mut self, table: &Table) -> bool {
        let before = self.aware;
        self.aware = before & table.waiting();
        self.aware != before
    }

    /// Owes an edit to each question that has ended or changed.
    fn follow_questions(&mut self, open: &[Question], channel: u64) {
        let outcomes = std::mem::take(&mut self.outcomes);
        self.skipped_questions.retain(|&skipped| open.iter().any(|question| question.id == skipped));
        for mut posted in std::mem::take(&mut self.questions) {
            let mut later_edit =
                |becomes| self.later_edits.push((posted.message, LaterEdit::new(posted.channel, becomes)));
            if let Some(question) =
                open.iter().find(|question| question.id == posted.question.id && posted.channel == channel)
            {
                if *question != posted.question {
                    later_edit(Becomes::Question(question.clone()));
                    posted.question = question.clone();
                }
                self.questions.push(posted);
            } else {
                let told = outcomes.iter().find(|(question, _)| *question == posted.question.id);
                let outcome =
                    told.map_or_else(|| "This is no longer open here.".into(), |(_, outcome)| outcome.clone());
                later_edit(Becomes::Settled {
                    matter: posted.question.lines.into_iter().next().unwrap_or_default(),
                    outcome,
                });
            }
        }
    }
}
