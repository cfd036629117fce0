//! What can be asked of a table, and what it says back.

use super::{AdminAction, Entry, Field, Gesture, Panel, Person, QuestionId, Reach, Revision, UserId};
use crate::computer::Level;
use crate::game::{Lesson, Path, Plan, Seat, Text};
use crate::profile::Profile;

/// Whoever makes a request.
#[derive(Clone, Debug)]
pub struct Actor {
    pub person: Person,
    pub is_admin: bool,
    /// Filled in by the master for a request that may seat them.
    pub profile: Profile,
}

impl Actor {
    pub fn new(person: Person, is_admin: bool) -> Self {
        Self { person, is_admin, profile: Profile::default() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    Join,
    /// Takes this seat in the lobby of an imported game.
    Claim(Seat),
    /// Holds a seat of a lobby for this person.
    Invite(Person),
    /// Takes this person's seat in a lobby away, or their invitation.
    Remove(UserId),
    /// Leaves a lobby, and never a game that has started meanwhile.
    Leave,
    /// Leaves a lobby or a running game.
    GiveUpSeat,
    /// Leaves as the last person, which ends the game. `seen` is the step at which they were warned of that.
    ConfirmLeaving {
        seen: Revision,
    },
    /// Gives up the seat of someone who has left the server or is to be forgotten, and so cannot be asked.
    Depart,
    Cancel,
    /// Changes options, given as `key:value` words.
    Set(String),
    /// Seats the computer of this name, or any.
    AddComputer(Option<String>),
    AddLevel(Level),
    RemoveComputer(String),
    /// Ends the computers' rest after an undo.
    WakeComputers,
    Start,
    Press(Press),
    /// Moves from a sandbox, to be played for this seat.
    Plan(Seat, Plan),
    Undo,
    /// `seen` is the step at which its button was made, so that a double tap takes back only once.
    TakeBack {
        reach: Reach,
        seen: Revision,
    },
    ProposeEnd,
    /// Ends a game in which nobody else has to agree. `seen` is the step at which that was asked.
    ConfirmEnd {
        seen: Revision,
    },
    Note(String),
    /// Puts a rating on a leaderboard under this name.
    Submit(String),
    /// Answers a vote, or takes or declines a seat.
    Vote {
        question: QuestionId,
        agree: bool,
    },
    /// The third answer to the vote on a vanished player.
    VoteForComputer(QuestionId),
    /// `confirmed` is the revision at which the admin saw what would be lost.
    Admin {
        action: AdminAction,
        confirmed: Option<Revision>,
    },
}

impl Request {
    pub fn may_seat(&self) -> bool {
        matches!(self, Self::Join | Self::Claim(_) | Self::Vote { .. })
    }
}

/// A move, or a step toward one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Press {
    pub stamp: Stamp,
    /// The one seat that it is meant for, if it is not for whoever presses.
    pub seat: Option<Seat>,
    pub gesture: Gesture,
}

/// What the player was looking at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stamp {
    /// Nothing: the move was typed, so it is meant for the game as it stands.
    Typed,
    Revision(Revision),
    Question(QuestionId),
}

/// What the one who asked is told in private.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// It is done, and the channel shows it.
    Done(Text),
    /// The channel shows nothing of it.
    Private(Text),
    /// A move was made, or an order given or cancelled.
    Played {
        seat: Seat,
        /// What is for the player alone.
        said: Vec<Text>,
        entries: Vec<Entry>,
        /// The panel to go on with.
        then: Path,
        /// The lesson for the decision that the move has answered.
        lesson: Option<Lesson>,
    },
    /// They have taken a seat of a running game.
    Seated(Seat),
    Panel(Panel),
    Field(Field),
    /// What a request would throw away, and the request that goes ahead with it.
    Confirm {
        lines: Vec<Text>,
        request: Request,
    },
}

impl Answer {
    /// For a request that has made no move, after which the seat goes on at this panel.
    pub(super) fn without_a_move(seat: Seat, said: Vec<Text>, then: Path) -> Self {
        Self::Played { seat, said, entries: Vec::new(), then, lesson: None }
    }
}
