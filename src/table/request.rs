//! What can be asked of a table, and what it says back.

use super::{CardId, Deed, Entry, Field, Gesture, Panel, Person, Profile, Reach, Revision};
use crate::computer::Level;
use crate::game::{Path, Seat, Seats, Text, counted, listed};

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
    Undo,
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
        card: CardId,
        agree: bool,
    },
    /// The third answer to the vote on a vanished player.
    VoteForComputer(CardId),
    /// `confirmed` is the revision at which the admin saw what would be lost.
    Admin {
        deed: Deed,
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
    Card(CardId),
}

/// What the one who asked is told in private.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// It is done, and the channel shows it.
    Done(Text),
    /// The channel shows nothing of it.
    Aside(Text),
    /// A move was made, or an order given or cancelled.
    Played {
        seat: Seat,
        /// What is for the player alone.
        said: Vec<Text>,
        entries: Vec<Entry>,
        /// The panel to go on with.
        then: Path,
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

/// Why nothing was done. It displays with the marks of a [`Text`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// A title's rule, or input that cannot be read.
    #[error("{0}")]
    Rule(Text),
    #[error("You have no seat in this game, but you are welcome to watch.")]
    Spectator,
    #[error("That button is for {0}.")]
    NotYours(Seat),
    #[error("That button is from an earlier moment, so nothing was played.")]
    Stale,
    #[error("That is already settled, so nothing was played.")]
    Settled,
    #[error("You cannot do that now.")]
    NotNow,
    #[error("It is not your turn: the game waits for {}.", listed(.0.iter(), "and"))]
    NotYourTurn(Seats),
    #[error("That order cannot be given now, or you have given it already.")]
    NoSuchOrder,
    #[error("That order has already ended.")]
    OrderGone,
    #[error("An admin has paused the game.")]
    Paused,
    #[error("You have made no move to take back.")]
    NothingOfYours,
    #[error("You have made no move that is recent enough to take back.")]
    TooFarBack,
    #[error("The game has not started yet.")]
    NotStarted,
    #[error("The game has already started.")]
    Started,
    #[error("This game has ended.")]
    Over,
    #[error("This lobby was cancelled.")]
    Cancelled,
    #[error("This channel already has a game.")]
    PlaceTaken,
    #[error("Only the host, {0}, can do that.")]
    NotHost(Seat),
    #[error("Only an admin can do that.")]
    NotAdmin,
    #[error("The table is full: it has {0} seats.")]
    Full(usize),
    #[error("The game needs at least {needed} players, and has {seated}.")]
    TooFew { needed: usize, seated: usize },
    #[error("There is nothing to undo.")]
    NothingToUndo,
    #[error("There is nothing to redo: no undone move is left.")]
    NothingToRedo,
    #[error("The position to go back to is no longer stored, or cannot be read.")]
    PositionGone,
    #[error("The game's newest position is damaged, so it stays stopped. /admin undo goes back to the last sound one.")]
    PositionDamaged,
    #[error("This server has {} open, which is this bot's limit. Finish or end one first.", counted(.0, "game"))]
    ServerFull(u32),
    #[error("You host {}, which is this bot's limit. Finish or leave one first; /games lists yours.", counted(.0, "open game"))]
    HostFull(u32),
    #[error("The bot's disk is full or failing, so nothing was changed. The game is safe: try again later.")]
    DiskFull,
    #[error("The bot's database is locked, so nothing was changed. The game is safe: try again in a moment.")]
    Locked,
    #[error(
        "A fault in the bot has stopped this game. Its moves are kept. An admin can try /admin resume or /admin undo, \
         or free the channel with /admin end."
    )]
    Halted,
}

impl Refusal {
    /// Whether it is the database's, and the same request will do once that has cleared.
    pub fn is_passing(&self) -> bool {
        matches!(self, Self::DiskFull | Self::Locked)
    }

    pub fn text(&self) -> Text {
        self.to_string().into()
    }
}

impl From<Text> for Refusal {
    fn from(cause: Text) -> Self {
        Self::Rule(cause)
    }
}
