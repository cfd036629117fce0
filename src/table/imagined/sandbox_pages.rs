//! What each input does to a sandbox, and the page that answers it.

use super::{Draft, Focus, Input, Page, Sandbox, board_tools, changes, draft, told};
use crate::game::{Line, Match, Seat, Seats, Text, Viewer};
use crate::table::panels::{self, SeatChoices};
use crate::table::wording::imagined as says;
use crate::table::{Gesture, Past, Refusal, Status, Suggestion, Table, UserId};

/// How many other seats get a button.
const MOST_OTHER_SEATS: usize = 3;

impl Sandbox {
    /// Carries out an input that needs nothing from outside. Any other only shows the sandbox.
    pub fn answer(&mut self, table: &Table, user: UserId, input: &Input) -> Page {
        let before = self.game.copy();
        let played = match input {
            Input::Choose(seat, gesture) => match self.choose(*seat, gesture) {
                Ok(Ok(lines)) => Ok(lines),
                Ok(Err(focus)) => return self.page(table, user, Vec::new(), focus),
                Err(refusal) => return self.retry(table, user, *seat, gesture, &refusal),
            },
            Input::Board(page) => return self.page(table, user, Vec::new(), Focus::Board(*page)),
            Input::Typed(typed) => self.play_typed(typed),
            Input::Skip if !self.own_seats(table, user).is_empty() => self.skip_to(self.own_seats(table, user)),
            Input::Back => Ok(self.going_back_to(self.choices_made().saturating_sub(1))),
            Input::StartAgain => Ok(self.going_back_to(0)),
            _ => Ok(Vec::new()),
        };
        let has_skipped = *input == Input::Skip && played.as_ref().is_ok_and(|lines| !lines.is_empty());
        let mut page = self.after_moves(table, user, before, played);
        page.lines.extend(has_skipped.then(|| says::SKIPPED.into()));
        page
    }

    fn going_back_to(&mut self, choices: usize) -> Vec<Line> {
        self.keep_choices(choices);
        Vec::new()
    }

    /// Whether this person may have the computer play in their sandbox.
    pub fn may_ask_the_computer(table: &Table, user: UserId) -> bool {
        panels::hinted(table).meets(table.roster.seats_of(user)) || table.status == Status::Over
    }

    /// Plays the moves that the computer has chosen for a seat.
    pub fn answer_with_moves(&mut self, table: &Table, user: UserId, seat: Seat, moves: &[String]) -> Page {
        let before = self.game.copy();
        let played = if moves.is_empty() { Err(Refusal::NoHintNow) } else { self.play_all(seat, moves) };
        self.after_moves(table, user, before, played)
    }

    fn after_moves(
        &self,
        table: &Table,
        user: UserId,
        before: Box<dyn Match>,
        played: Result<Vec<Line>, Refusal>,
    ) -> Page {
        match played {
            Ok(lines) => {
                Page { before: Some(before), ..self.page(table, user, told(&lines), self.prompt(self.seat_to_move())) }
            }
            Err(refusal) => self.refusing(table, user, &refusal),
        }
    }

    pub fn refusing(&self, table: &Table, user: UserId, refusal: &Refusal) -> Page {
        self.page(table, user, vec![refusal.text()], self.prompt(self.seat_to_move()))
    }

    /// After a mistyped amount the same question is asked again.
    fn retry(&self, table: &Table, user: UserId, seat: Seat, gesture: &Gesture, refusal: &Refusal) -> Page {
        if let Gesture::Enter { path, .. } = gesture
            && let Ok(Err(focus)) = self.clone().choose(seat, &Gesture::Open(path.clone()))
        {
            return self.page(table, user, vec![refusal.text()], focus);
        }
        self.refusing(table, user, refusal)
    }

    fn prompt(&self, seat: Seat) -> Focus {
        if self.game.waiting().is_empty() {
            return Focus::Board(0);
        }
        Focus::Panel(SeatChoices::without_orders(&*self.game, seat).prompt())
    }

    /// The typed move, one word further on, for the seat that is to move.
    pub fn suggest_move(&self, typed: &str) -> Vec<Suggestion> {
        SeatChoices::without_orders(&*self.game, self.seat_to_move()).suggest_move(typed)
    }

    /// The owner's moves as a plan. `past` reaches back to their last real move.
    pub fn plan(&self, table: &Table, user: UserId, past: &Past) -> Result<Draft, Refusal> {
        table.in_play()?;
        table.seat_of(user).ok_or(Refusal::Spectator)?;
        let own = self.own_seats(table, user);
        self.check_may_plan(own, past)?;
        let (seat, _) = self.moves().find(|&(seat, _)| own.contains(seat)).ok_or(Refusal::NothingToPlan)?;
        match draft(&*self.start, seat, self.moves()) {
            Draft { plan, left_out, .. } if plan.0.is_empty() => {
                Err(left_out.map_or(Refusal::NothingToPlan, Refusal::Rule))
            }
            drafted => Ok(drafted),
        }
    }

    /// The plan with its conditions, to be confirmed.
    pub fn review(&self, table: &Table, user: UserId, drafted: &Draft) -> Page {
        let lines = drafted.review(table.waiting().contains(drafted.seat));
        let tools = vec![(says::CONFIRM.into(), Input::GivePlan), (says::BACK.into(), Input::Open(None))];
        Page { lines, tools, ..self.page(table, user, Vec::new(), Focus::Lines) }
    }

    fn page(&self, table: &Table, user: UserId, said: Vec<Text>, focus: Focus) -> Page {
        let owner = self.state.own_seat.map_or(Viewer::Public, Viewer::Seat);
        let is_over = self.game.waiting().is_empty();
        let mut lines = vec![says::sandbox_heading(self.state.from_number, self.moves().count())];
        let mut viewer = owner;
        let mut tools = Vec::new();
        match &focus {
            Focus::Panel(panel) if panel.back.is_none() => {
                viewer = Viewer::Seat(panel.seat);
                lines.extend(self.warnings(table, user, panel.seat));
                lines.extend(said.into_iter().chain(changes::since_start(&*self.start, &*self.game, owner)));
                tools = self.tools(table, user, panel.seat);
            }
            Focus::Board(0) if is_over => {
                lines.extend(said.into_iter().chain([says::OVER.into()]));
                lines.extend(changes::since_start(&*self.start, &*self.game, owner));
                tools = self.tools(table, user, self.seat_to_move());
            }
            Focus::Board(page) => {
                lines.push(says::GUESSES.into());
                tools = board_tools(&*self.game, *page);
            }
            _ => lines.extend(said),
        }
        let names = table.roster.names();
        let game = self.game.copy();
        Page {
            banner: says::SANDBOX_BANNER,
            stamp: self.stamp(),
            names,
            game,
            before: None,
            viewer,
            lines,
            focus,
            tools,
        }
    }

    fn warnings(&self, table: &Table, user: UserId, shown: Seat) -> Vec<Text> {
        let mut lines = vec![says::GUESSES.into()];
        if self.game.about().has_secrets && self.state.own_seat != Some(shown) {
            lines.push(says::guessed_hand(shown));
        }
        if self.began_at_present() && self.is_behind(table, user) {
            lines.push(says::MOVED_ON.into());
        }
        lines
    }

    fn tools(&self, table: &Table, user: UserId, shown: Seat) -> Vec<(Text, Input)> {
        let own = self.own_seats(table, user);
        let waiting = self.game.waiting();
        let has_moves = self.choices_made() > 0;
        let has_own_moves = self.moves().any(|(seat, _)| own.contains(seat));
        let may_ask = Self::may_ask_the_computer(table, user) && self.game.asked().contains(shown);
        let offered = [
            (
                has_own_moves && self.began_at_present() && table.running().is_ok(),
                says::PLAY_FOR_REAL,
                Input::ReviewPlan,
            ),
            (!own.is_empty() && !waiting.is_empty() && !waiting.meets(own), says::SKIP, Input::Skip),
            (may_ask, says::COMPUTER, Input::Computer(shown)),
            (has_moves, says::BACK, Input::Back),
            (has_moves, says::START_AGAIN, Input::StartAgain),
            (self.is_behind(table, user), says::CATCH_UP, Input::CatchUp),
            (true, says::BOARD, Input::Board(usize::from(waiting.is_empty()))),
        ];
        let others = ((waiting | self.game.asked()) - Seats::only(shown)).iter().take(MOST_OTHER_SEATS);
        let switches = others.map(|seat| (says::play_as(seat), Input::Choose(seat, Gesture::Open(String::new()))));
        let offered = offered.into_iter().filter(|(is_offered, ..)| *is_offered);
        offered.map(|(_, label, input)| (label.into(), input)).chain(switches).collect()
    }
}
