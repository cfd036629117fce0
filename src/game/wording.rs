//! The traits with which a title puts its game into words, one for each main file of its `wording` folder.
//!
//! The defaults word a game from its notation and its scores.

use super::{
    Amounts, Button, Deal, Figure, Legal, Line, Notation, PathKind, Pattern, Preview, Prompt, Rating, Rules, Score,
    Seat, Seats, Section, Shortcut, Tap, Text, Title, Tone, View, Viewer, capitalised, path_of, text,
};

/// The most buttons that a [`Prompt`] may have.
const MOST_BUTTONS: usize = 15;
/// How many amounts a panel suggests by default.
const AMOUNTS_SUGGESTED: usize = 10;

pub trait LogWording: Title {
    /// The event as a line of the log, or `None` to leave it out.
    fn tell(&self, event: &Self::Event) -> Option<Line>;
}

impl<T: Title<Event = Line>> LogWording for T {
    fn tell(&self, line: &Line) -> Option<Line> {
        Some(line.clone())
    }
}

pub trait RefusalWording: Title {
    /// Names the rule and the numbers: "DA has $22 free; DSB would cost $24."
    fn explain(&self, refusal: &Self::Refusal) -> Text;
}

impl<T: Title<Refusal = Text>> RefusalWording for T {
    fn explain(&self, refusal: &Text) -> Text {
        refusal.clone()
    }
}

/// The state of the game as text.
pub trait BoardWording: Rules {
    /// The turn and phase: "Turn 3 · Investment". An admin can take the game back to where this changed.
    fn stage(&self, position: &Self::Position) -> String {
        if self.waiting(position).is_empty() { "Final scores" } else { "In play" }.to_owned()
    }

    /// The number of the round, for the sheet of figures. It is 0 before the first. By default it is the first number
    /// in the stage.
    fn round(&self, position: &Self::Position) -> u32 {
        self.stage(position).split(' ').find_map(|word| word.parse().ok()).unwrap_or(0)
    }

    /// The whole board. By default it lists the scores, so a title whose scores are secret needs its own.
    fn board(&self, position: &Self::Position, _viewer: Viewer) -> View {
        let line = |seat| text!("{seat}: {}", (Self::ABOUT.score)(self.score(position, seat)));
        let scores = Section::of("Scores", self.seats(position).iter().map(line).collect());
        View { heading: self.stage(position).into(), sections: vec![scores] }
    }

    /// What a page of the picture shows, as text.
    fn page_text(&self, position: &Self::Position, viewer: Viewer, _page: usize) -> View {
        self.board(position, viewer)
    }

    /// What the seat holds. Only that seat is shown it.
    fn holdings(&self, position: &Self::Position, seat: Seat) -> View {
        self.board(position, Viewer::Seat(seat))
    }

    /// The numbers that say how the game stands, as far as the viewer can see them. Each seat's come in their order of
    /// importance. The log tells a turn's result by them. By default they are the scores.
    fn figures(&self, position: &Self::Position, _viewer: Viewer) -> Vec<Figure> {
        let score = |seat| Figure::of(seat, "score", self.score(position, seat), Self::ABOUT.score);
        self.seats(position).iter().map(score).collect()
    }

    /// The parts that add up to the seat's score. Everyone is shown them once the game is over.
    fn breakdown(&self, position: &Self::Position, seat: Seat) -> Vec<(&'static str, Score)> {
        vec![("score", self.score(position, seat))]
    }

    /// More for everyone to read about a game that has ended. Its heading labels the button that opens it.
    fn epilogue(&self, _position: &Self::Position) -> Option<View> {
        None
    }

    /// What the seat could put on a leaderboard if the game ended now.
    fn rating(&self, _position: &Self::Position, _seat: Seat) -> Option<Rating> {
        None
    }
}

/// The private panels in which a seat chooses a move, tap by tap.
pub trait PanelWording: Notation {
    /// A legal move as a button says it: "Bid $10".
    fn label(&self, _position: &Self::Position, _seat: Seat, chosen: Self::Move) -> Text {
        capitalised(&self.print(chosen)).into()
    }

    /// The taps of the [`Route`](super::Route) to a legal entry. By default each entry is one tap, which is enough for
    /// up to 75 entries.
    fn taps(&self, position: &Self::Position, seat: Seat, entry: Legal<Self::Move>) -> Vec<Tap> {
        let Pattern { stem, amounts } = self.pattern(entry);
        let label = if amounts.is_some() { capitalised(&stem).into() } else { self.label(position, seat, entry.first) };
        vec![Tap { key: stem.replace(' ', "-"), label, ..Tap::default() }]
    }

    /// How to ask for the amount of a legal entry that has one.
    fn amounts(&self, _position: &Self::Position, _seat: Seat, entry: Legal<Self::Move>) -> Amounts {
        let (least, most) = entry.amounts.unwrap_or_default();
        Amounts { question: "Amount".into(), suggested: (least..=most).take(AMOUNTS_SUGGESTED).collect() }
    }

    /// Why no move of the seat's begins with this tap. A public button such as "Repay…" can be pressed by anyone.
    fn why_not(&self, _position: &Self::Position, _seat: Seat, _first_tap: &str) -> Option<Text> {
        None
    }

    /// A move that the seat must make before any other, and that costs it nothing, such as acknowledging news. The
    /// panels then offer the moves after it too, and play both with one press.
    fn formality(&self, _position: &Self::Position, _seat: Seat) -> Option<Self::Move> {
        None
    }

    /// The runs of moves that are common enough to be one choice.
    fn shortcuts(&self, _position: &Self::Position, _seat: Seat) -> Vec<Shortcut<Self::Move>> {
        Vec::new()
    }
}

/// The messages that ask players to act.
pub trait PromptWording: BoardWording + PanelWording {
    /// The current decision, in a game that is not over. Everyone who is waited for uses the public prompt's buttons.
    ///
    /// By default there is a button for each legal entry.
    fn prompt(&self, position: &Self::Position, viewer: Viewer) -> Prompt<Self::Move> {
        let seats = match viewer {
            Viewer::Seat(seat) => Seats::only(seat),
            Viewer::Public => self.waiting(position),
        };
        let buttons = if viewer == Viewer::Public && seats.iter().any(|seat| self.decides_in_secret(position, seat)) {
            vec![Button::open("Your move…", Tone::Main, "")]
        } else {
            entry_buttons(self, position, seats)
        };
        Prompt { lines: vec![self.stage(position).into()], call: "your move.".into(), buttons, with_picture: false }
    }

    /// The open deals, and any news that is still to be acknowledged. They are public.
    fn deals(&self, _position: &Self::Position) -> Vec<Deal<Self::Move>> {
        Vec::new()
    }
}

/// A button for each ordinary legal entry of these seats, as far as there is room.
fn entry_buttons<T: PromptWording>(title: &T, position: &T::Position, seats: Seats) -> Vec<Button<T::Move>> {
    let mut buttons: Vec<Button<T::Move>> = Vec::new();
    for seat in seats.iter() {
        for entry in title.legal_entries(position, seat) {
            let path = path_of(&title.taps(position, seat, entry));
            if PathKind::of(&path) == PathKind::Aside {
                continue;
            }
            let button = if entry.amounts.is_some() {
                let label = text!("{}…", capitalised(&title.pattern(entry).stem));
                Button::open(label, Tone::Plain, path)
            } else {
                Button::play(title.label(position, seat, entry.first), Tone::Plain, entry.first)
            };
            if buttons.len() < MOST_BUTTONS && buttons.iter().all(|earlier| earlier.action != button.action) {
                buttons.push(button);
            }
        }
    }
    buttons
}

pub trait PreviewWording: LogWording {
    /// What a legal move would do. `events` come from playing it on a copy of the position, and stop before the first
    /// that reveals anything.
    ///
    /// By default it is the lines that the seat would then read in the log.
    fn preview(&self, _position: &Self::Position, seat: Seat, _chosen: Self::Move, events: &[Self::Event]) -> Preview {
        as_logged(self, seat, events)
    }

    /// The same for the moves of a [`Shortcut`].
    fn preview_shortcut(
        &self,
        _position: &Self::Position,
        seat: Seat,
        _moves: &[Self::Move],
        events: &[Self::Event],
    ) -> Preview {
        as_logged(self, seat, events)
    }
}

fn as_logged<T: LogWording>(title: &T, seat: Seat, events: &[T::Event]) -> Preview {
    let lines = events.iter().filter_map(|event| title.tell(event));
    let details = lines.filter(|line| line.is_for(Viewer::Seat(seat))).map(|line| line.text).collect();
    Preview { details, ..Preview::default() }
}
