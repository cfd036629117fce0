//! What a button or menu does, written into its `custom_id` so that it works for ever and across restarts.
//!
//! An id is `FAMILY:VERSION:…`. The family `play` is for all that makes or leads toward a move.

mod club;
mod imagined;
mod looks;
mod requests;

use std::fmt;

pub use self::club::{ClubControl, LeagueRequest, Show, TablesPage};
pub use self::imagined::Imagined;
pub use self::looks::{Look, Style};
use self::looks::{read_look, write_look};
use self::requests::{read_press, read_request, write_request};
use crate::table::imagined::{Input, PageStamp};
use crate::table::panels::Subject;
use crate::table::{GameId, Gesture, Press, Request, UserId};

const VERSION: &str = "1";
/// Stands for a request that no button makes, and reads back as unknown.
const BY_COMMAND_ONLY: &str = "-";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Control {
    Ask(GameId, Request),
    Look(GameId, Look),
    /// An input to a sandbox or a tutorial, from the page with this stamp.
    Imagine(Imagined, PageStamp, Input),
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
    Club(ClubControl),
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

impl fmt::Display for Control {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{VERSION}:", if self.plays() { "play" } else { "game" })?;
        match self {
            Self::Ask(game, request) => write!(f, "{game}:{}", write_request(request)),
            Self::Look(game, look) => write!(f, "{game}:{}", write_look(look)),
            Self::Imagine(place, stamp, input) => write!(f, "{place}:{stamp}:{}", imagined::write_input(input)),
            Self::Menu { number, .. } => write!(f, "menu:{number}"),
            Self::Thread { title, options } => write!(f, "thread:{title}:{options}"),
            Self::Rematch(game) => write!(f, "rematch:{game}"),
            Self::Leaderboard { title, board } => write!(f, "leaderboard:{title}:{board}"),
            Self::Club(control) => write!(f, "club:{control}"),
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
            (kind @ ("sandbox" | "lesson"), rest) if !plays => imagined::read(kind, rest)?,
            ("thread", rest) => Self::Thread { title: split(rest).0.to_owned(), options: split(rest).1.to_owned() },
            ("rematch", game) => Self::Rematch(GameId(game.parse().ok()?)),
            ("leaderboard", rest) => {
                Self::Leaderboard { title: split(rest).0.to_owned(), board: split(rest).1.to_owned() }
            }
            ("club", rest) => Self::Club(club::read(rest)?),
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
        )
        | Self::Imagine(.., Input::Choose(_, Gesture::Enter { typed, .. })) = &mut self
        {
            *typed = answer;
        }
        self
    }
}

fn split(fields: &str) -> (&str, &str) {
    fields.split_once(':').unwrap_or((fields, ""))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::computer::Level;
    use crate::game::Seat;
    use crate::table::{AdminAction, Bookmark, LeagueId, LogScope, Spot, Stamp, Stride};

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
            ("game:1:7:review:2", Control::Look(GameId(7), Look::Review(Some(Seat::from_index(1))))),
            ("game:1:7:dismiss:9", ask(Request::Remove(UserId(9)))),
            ("game:1:club:sit:7", Control::Club(ClubControl::Sit(GameId(7)))),
            ("game:1:club:tables:all:0:", Control::Club(ClubControl::Tables(TablesPage::default()))),
            ("game:1:club:league:3:join", Control::Club(ClubControl::League(LeagueId(3), LeagueRequest::SignUp))),
            ("game:1:forget:9", Control::Forget(UserId(9))),
            ("game:1:7:log:3", Control::Look(GameId(7), Look::Log(Some(3)))),
            ("game:1:7:end:4", ask(Request::ConfirmEnd { seen: 4 })),
            ("game:1:7:quit:4", ask(Request::ConfirmLeaving { seen: 4 })),
            ("game:1:7:entries:from:9", Control::Look(GameId(7), Look::LogPage(LogScope::Whole, Bookmark::From(9)))),
            ("game:1:7:sheet:1", Control::Look(GameId(7), Look::Sheet(1))),
            (
                "game:1:7:past:board:0:9:>",
                Control::Look(GameId(7), Look::Past(Spot::Near(9, Some(Stride::MoveOn)), Style::Picture(0))),
            ),
            ("game:1:sandbox:7:55:skip", Control::Imagine(Imagined::Sandbox(GameId(7)), 55, Input::Skip)),
            ("game:1:lesson:t:3:back", Control::Imagine(Imagined::Tutorial("t".into()), 3, Input::Back)),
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
        (([rc]?[0-9]{0,21}|[prcotew]|admin|undo|computer|level|easy|claim|forget|board|text|log|since|set|menu|draft|past|sandbox|lesson|club|league|drop|tables|true|open|as|\\PC):?){0,6}";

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
