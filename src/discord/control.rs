//! What a button or menu does, written into its `custom_id` so that it works for ever and across restarts.
//!
//! An id is `FAMILY:VERSION:…`. The family `play` is for all that makes or leads toward a move.

use std::fmt;

use crate::game::Seat;
use crate::table::panels::Subject;
use crate::table::{AdminAction, Bookmark, GameId, Gesture, LogScope, Press, Reach, Request, Stamp, UserId};

const VERSION: &str = "1";
/// Stands for a request that no button makes, and reads back as unknown.
const BY_COMMAND_ONLY: &str = "-";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Control {
    Ask(GameId, Request),
    Look(GameId, Look),
    /// A menu whose options' values are ids in their turn. The number tells it from others in its message.
    Menu {
        plays: bool,
        number: usize,
    },
    /// Opens a lobby in a new thread.
    Thread {
        title: String,
        options: String,
    },
    Rematch(GameId),
    Help,
    /// The list of my games.
    Games,
    /// A later page, from 0, of what another control shows.
    Page(usize, Box<Control>),
    Leaderboard {
        title: String,
        board: String,
    },
    Rules {
        title: String,
        topic: String,
    },
    Tips(bool),
    Dismiss,
    /// Confirms `/forget-me`.
    Forget(UserId),
    /// Stands for an id that is too long, and is kept in the database under this key.
    LongId {
        plays: bool,
        key: String,
    },
}

/// What can be seen without changing anything.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Look {
    Status,
    Board(Style),
    Me,
    /// The end of the log. Buttons of earlier releases have the number of a page, from 1.
    Log(Option<usize>),
    /// The end of what has happened since my last move, with my prompt; or a page of it, from 1.
    Since(Option<usize>),
    /// The page of the log or of the catch-up on one side of a bookmark.
    LogPage(LogScope, Bookmark),
    Export,
    AdminLog,
    Settings,
    Epilogue,
    Hint,
    /// The working of my rating, or the question of the name to submit it under.
    Rating {
        asks_name: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Each with its page, from 0.
    Picture(usize),
    Text(usize),
}

impl fmt::Display for Control {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{VERSION}:", if self.plays() { "play" } else { "game" })?;
        match self {
            Self::Ask(game, request) => write!(f, "{game}:{}", write_request(request)),
            Self::Look(game, look) => write!(f, "{game}:{}", write_look(look)),
            Self::Menu { number, .. } => write!(f, "menu:{number}"),
            Self::Thread { title, options } => write!(f, "thread:{title}:{options}"),
            Self::Rematch(game) => write!(f, "rematch:{game}"),
            Self::Leaderboard { title, board } => write!(f, "leaderboard:{title}:{board}"),
            Self::Help => f.write_str("help"),
            Self::Games => f.write_str("games"),
            Self::Page(page, control) => write!(f, "page:{page}:{control}"),
            Self::Rules { title, topic } => write!(f, "rules:{title}:{topic}"),
            Self::Tips(on) => write!(f, "tips:{on}"),
            Self::Dismiss => f.write_str("dismiss"),
            Self::Forget(user) => write!(f, "forget:{}", user.0),
            Self::LongId { key, .. } => write!(f, "draft:{key}"),
        }
    }
}

impl Control {
    /// Whether it makes or leads toward a move.
    pub fn plays(&self) -> bool {
        match self {
            Self::Ask(_, request) => matches!(request, Request::Press(_)),
            Self::Menu { plays, .. } | Self::LongId { plays, .. } => *plays,
            _ => false,
        }
    }

    /// Like [`Control::plays`], but not for a standing order, nor for Back to the prompt.
    pub fn offers_a_move(&self) -> bool {
        let Self::Ask(_, Request::Press(Press { gesture, .. })) = self else { return false };
        gesture.subject() == Subject::Moves && *gesture != Gesture::Open(String::new())
    }

    /// `None` for an id that this release does not know.
    pub fn read(id: &str) -> Option<Self> {
        let (family, rest) = split(id);
        let rest = rest.strip_prefix(VERSION)?.strip_prefix(':')?;
        let plays = match family {
            "play" => true,
            "game" => false,
            _ => return None,
        };
        Some(match split(rest) {
            ("menu", number) => Self::Menu { plays, number: number.parse().ok()? },
            ("thread", rest) => Self::Thread { title: split(rest).0.to_owned(), options: split(rest).1.to_owned() },
            ("rematch", game) => Self::Rematch(GameId(game.parse().ok()?)),
            ("leaderboard", rest) => {
                Self::Leaderboard { title: split(rest).0.to_owned(), board: split(rest).1.to_owned() }
            }
            ("help", "") => Self::Help,
            ("games", "") => Self::Games,
            ("page", rest) => Self::Page(split(rest).0.parse().ok()?, Box::new(Self::read(split(rest).1)?)),
            ("rules", rest) => Self::Rules { title: split(rest).0.to_owned(), topic: split(rest).1.to_owned() },
            ("tips", on) => Self::Tips(on.parse().ok()?),
            ("dismiss", "") => Self::Dismiss,
            ("forget", user) => Self::Forget(UserId(user.parse().ok()?)),
            ("draft", key) => Self::LongId { plays, key: key.to_owned() },
            (game, rest) => {
                let game = GameId(game.parse().ok()?);
                match read_look(rest) {
                    _ if plays => Self::Ask(game, Request::Press(read_press(rest)?)),
                    Some(look) => Self::Look(game, look),
                    None => Self::Ask(game, read_request(rest)?),
                }
            }
        })
    }

    /// The same control with what was typed into its modal.
    pub fn answered(mut self, answer: String) -> Self {
        if let Self::Ask(
            _,
            Request::Press(Press { gesture: Gesture::Enter { typed, .. }, .. })
            | Request::Note(typed)
            | Request::Submit(typed),
        ) = &mut self
        {
            *typed = answer;
        }
        self
    }
}

fn split(fields: &str) -> (&str, &str) {
    fields.split_once(':').unwrap_or((fields, ""))
}

fn write_look(look: &Look) -> String {
    match look {
        Look::Status => "status".into(),
        Look::Board(Style::Picture(page)) => format!("board:{page}"),
        Look::Board(Style::Text(page)) => format!("text:{page}"),
        Look::Epilogue => "epilogue".into(),
        Look::Hint => "hint".into(),
        Look::Rating { asks_name } => format!("rating:{asks_name}"),
        Look::Since(None) => "since".into(),
        Look::Since(Some(page)) => format!("since:{page}"),
        Look::Me => "me".into(),
        Look::Log(None) => "log".into(),
        Look::Log(Some(page)) => format!("log:{page}"),
        Look::LogPage(scope, bookmark) => {
            let scope = if *scope == LogScope::Whole { "entries" } else { "missed" };
            match bookmark {
                Bookmark::From(revision) => format!("{scope}:from:{revision}"),
                Bookmark::Before(revision) => format!("{scope}:before:{revision}"),
            }
        }
        Look::Export => "export".into(),
        Look::AdminLog => "deeds".into(),
        Look::Settings => "settings".into(),
    }
}

fn read_look(fields: &str) -> Option<Look> {
    Some(match split(fields) {
        ("status", "") => Look::Status,
        ("text", page) => Look::Board(Style::Text(page.parse().ok()?)),
        ("epilogue", "") => Look::Epilogue,
        ("hint", "") => Look::Hint,
        ("rating", asks_name) => Look::Rating { asks_name: asks_name.parse().ok()? },
        ("board", page) => Look::Board(Style::Picture(page.parse().unwrap_or(0))),
        ("since", page) => Look::Since(page.parse().ok()),
        ("me", "") => Look::Me,
        ("log", page) => Look::Log(page.parse().ok()),
        (scope @ ("entries" | "missed"), bookmark) => {
            let scope = if scope == "entries" { LogScope::Whole } else { LogScope::CatchUp };
            match split(bookmark) {
                ("from", revision) => Look::LogPage(scope, Bookmark::From(revision.parse().ok()?)),
                ("before", revision) => Look::LogPage(scope, Bookmark::Before(revision.parse().ok()?)),
                _ => return None,
            }
        }
        ("export", "") => Look::Export,
        ("deeds", "") => Look::AdminLog,
        ("settings", "") => Look::Settings,
        _ => return None,
    })
}

fn write_request(request: &Request) -> String {
    match request {
        Request::Join => "join".into(),
        Request::Claim(seat) => format!("claim:{}", seat.number()),
        Request::Leave => "leave".into(),
        Request::Cancel => "cancel".into(),
        Request::Set(options) => format!("set:{options}"),
        Request::Start => "start".into(),
        Request::Press(press) => write_press(press),
        Request::AddComputer(name) => format!("add:{}", name.as_deref().unwrap_or_default()),
        Request::AddLevel(level) => format!("level:{level}"),
        Request::WakeComputers => "wake".into(),
        Request::VoteForComputer(question) => format!("computer:{question}"),
        Request::RemoveComputer(name) => format!("remove:{name}"),
        Request::Submit(_) => "submit".into(),
        Request::Note(_) => "note".into(),
        Request::GiveUpSeat | Request::Depart | Request::Undo | Request::ProposeEnd => BY_COMMAND_ONLY.into(),
        Request::ConfirmEnd { seen } => format!("end:{seen}"),
        Request::ConfirmLeaving { seen } => format!("quit:{seen}"),
        Request::TakeBack { reach: Reach::Choice, seen } => format!("back:{seen}"),
        Request::TakeBack { reach: Reach::Turn, seen } => format!("restart:{seen}"),
        Request::Vote { question, agree } => format!("{}:{question}", if *agree { "agree" } else { "refuse" }),
        Request::Admin { action, confirmed } => {
            let action = match action {
                AdminAction::Undo(to) => format!("undo:{}", to.as_deref().unwrap_or_default()),
                AdminAction::Redo => "redo".into(),
                AdminAction::Reset => "reset".into(),
                AdminAction::End => "end".into(),
                AdminAction::Unseat(seat) => format!("unseat:{seat}"),
                AdminAction::Computer { seat, level } => format!("computer:{level}:{seat}"),
                _ => BY_COMMAND_ONLY.into(),
            };
            format!("admin:{}:{action}", confirmed.map(|revision| revision.to_string()).unwrap_or_default())
        }
    }
}

fn read_request(fields: &str) -> Option<Request> {
    Some(match split(fields) {
        ("join", "") => Request::Join,
        ("claim", seat) => Request::Claim(Seat::from_number(seat.parse().ok()?)?),
        ("leave", "") => Request::Leave,
        ("cancel", "") => Request::Cancel,
        ("set", options) => Request::Set(options.to_owned()),
        ("start", "") => Request::Start,
        ("add", name) => Request::AddComputer((!name.is_empty()).then(|| name.to_owned())),
        ("level", level) => Request::AddLevel(level.parse().ok()?),
        ("wake", "") => Request::WakeComputers,
        ("computer", question) => Request::VoteForComputer(question.parse().ok()?),
        ("remove", name) => Request::RemoveComputer(name.to_owned()),
        ("back", seen) => Request::TakeBack { reach: Reach::Choice, seen: seen.parse().ok()? },
        ("restart", seen) => Request::TakeBack { reach: Reach::Turn, seen: seen.parse().ok()? },
        ("end", seen) => Request::ConfirmEnd { seen: seen.parse().ok()? },
        ("quit", seen) => Request::ConfirmLeaving { seen: seen.parse().ok()? },
        ("submit", "") => Request::Submit(String::new()),
        ("note", "") => Request::Note(String::new()),
        (answer @ ("agree" | "refuse"), question) => {
            Request::Vote { question: question.parse().ok()?, agree: answer == "agree" }
        }
        ("admin", rest) => {
            let (confirmed, action) = split(rest);
            let action = match split(action) {
                ("undo", to) => AdminAction::Undo((!to.is_empty()).then(|| to.to_owned())),
                ("redo", "") => AdminAction::Redo,
                ("reset", "") => AdminAction::Reset,
                ("end", "") => AdminAction::End,
                ("unseat", seat) => AdminAction::Unseat(seat.to_owned()),
                ("computer", rest) => {
                    AdminAction::Computer { seat: split(rest).1.to_owned(), level: split(rest).0.parse().ok()? }
                }
                _ => return None,
            };
            Request::Admin { action, confirmed: confirmed.parse().ok() }
        }
        _ => return None,
    })
}

fn write_press(Press { stamp, seat, gesture }: &Press) -> String {
    let stamp = match stamp {
        Stamp::Typed => String::new(),
        Stamp::Revision(revision) => format!("r{revision}"),
        Stamp::Question(question) => format!("c{question}"),
    };
    let gesture = match gesture {
        Gesture::Play(moves) => format!("p:{}", moves.join(";")),
        Gesture::Review(moves) => format!("r:{}", moves.join(";")),
        Gesture::Confirm(moves) => format!("c:{}", moves.join(";")),
        Gesture::Open(path) => format!("o:{path}"),
        Gesture::Type(path) => format!("t:{path}"),
        Gesture::Enter { path, .. } => format!("e:{path}"),
        Gesture::Withdraw(order) => format!("w:{order}"),
        Gesture::Fill(_) => BY_COMMAND_ONLY.into(),
    };
    format!("{stamp}:{}:{gesture}", seat.map_or(0, Seat::number))
}

fn read_press(fields: &str) -> Option<Press> {
    let (stamp, rest) = split(fields);
    let (seat, gesture) = split(rest);
    let stamp = match stamp.split_at_checked(1)? {
        ("r", revision) => Stamp::Revision(revision.parse().ok()?),
        ("c", question) => Stamp::Question(question.parse().ok()?),
        _ => return None,
    };
    let moves = |list: &str| list.split(';').map(str::to_owned).collect();
    let gesture = match split(gesture) {
        ("p", list) => Gesture::Play(moves(list)),
        ("r", list) => Gesture::Review(moves(list)),
        ("c", list) => Gesture::Confirm(moves(list)),
        ("o", path) => Gesture::Open(path.to_owned()),
        ("w", order) => Gesture::Withdraw(order.to_owned()),
        ("t", path) => Gesture::Type(path.to_owned()),
        ("e", path) => Gesture::Enter { path: path.to_owned(), typed: String::new() },
        _ => return None,
    };
    Some(Press { stamp, seat: Seat::from_number(seat.parse().ok()?), gesture })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::computer::Level;

    /// Buttons with these ids are in people's channels, so each must keep its meaning.
    #[test]
    fn posted_ids_keep_their_meaning() {
        let ask = |request| Control::Ask(GameId(7), request);
        let press = |stamp, seat, gesture| ask(Request::Press(Press { stamp, seat: Seat::from_number(seat), gesture }));
        let undo = AdminAction::Undo(Some("step-4".into()));
        let cases = [
            ("play:1:7:r12:0:p:bid 10", press(Stamp::Revision(12), 0, Gesture::Play(vec!["bid 10".into()]))),
            ("play:1:7:c3:2:t:buy DA", press(Stamp::Question(3), 2, Gesture::Type("buy DA".into()))),
            ("play:1:7:r9:1:c:a;b", press(Stamp::Revision(9), 1, Gesture::Confirm(vec!["a".into(), "b".into()]))),
            ("play:1:7:r9:1:o:", press(Stamp::Revision(9), 1, Gesture::Open(String::new()))),
            ("play:1:menu:2", Control::Menu { plays: true, number: 2 }),
            ("game:1:7:join", ask(Request::Join)),
            ("game:1:7:set:closing:all", ask(Request::Set("closing:all".into()))),
            ("game:1:7:refuse:5", ask(Request::Vote { question: 5, agree: false })),
            ("game:1:7:admin:20:undo:step-4", ask(Request::Admin { action: undo, confirmed: Some(20) })),
            ("game:1:7:level:easy", ask(Request::AddLevel(Level::Easy))),
            ("game:1:7:computer:5", ask(Request::VoteForComputer(5))),
            ("game:1:7:wake", ask(Request::WakeComputers)),
            ("game:1:7:claim:2", ask(Request::Claim(Seat::from_index(1)))),
            ("game:1:7:hint", Control::Look(GameId(7), Look::Hint)),
            ("game:1:forget:9", Control::Forget(UserId(9))),
            ("game:1:7:log:3", Control::Look(GameId(7), Look::Log(Some(3)))),
            ("game:1:7:end:4", ask(Request::ConfirmEnd { seen: 4 })),
            ("game:1:7:quit:4", ask(Request::ConfirmLeaving { seen: 4 })),
            ("game:1:7:entries:from:9", Control::Look(GameId(7), Look::LogPage(LogScope::Whole, Bookmark::From(9)))),
            ("game:1:page:2:game:1:games", Control::Page(2, Box::new(Control::Games))),
            ("game:1:thread:t:seed:1", Control::Thread { title: "t".into(), options: "seed:1".into() }),
        ];
        for (id, control) in cases {
            assert_eq!(control.to_string(), id);
            assert_eq!(Control::read(id), Some(control));
        }
    }

    #[test]
    fn an_id_of_another_version_is_not_guessed_at() {
        assert_eq!(Control::read("play:2:7:r12:0:p:pass"), None);
        assert_eq!(Control::read("play:11:7:r12:0:p:pass"), None);
    }

    /// Any text at all, and text made of the pieces that ids have.
    const IDS: &str = "(?s).{0,120}|(play|game):1:(-?[0-9]{1,21}:)?\
        (([rc]?[0-9]{0,21}|[prcotew]|admin|undo|computer|level|easy|claim|forget|board|text|log|since|set|menu|draft|\\PC):?){0,6}";

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 2000, ..ProptestConfig::default() })]

        #[test]
        fn whatever_reads_as_an_id_is_written_to_the_same(id in IDS) {
            if let Some(control) = Control::read(&id) {
                prop_assert_eq!(Control::read(&control.to_string()), Some(control));
            }
        }
    }
}
