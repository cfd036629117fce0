//! Why a table does nothing.

use crate::game::{Amount, Quoted, Seat, Seats, Text, counted, listed};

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
    #[error("That is not among your moves in {stage}. You can choose: {}.", listed(.possible, "or"))]
    NoSuchMove { stage: String, possible: Vec<Text> },
    #[error("That move has no amount to choose.")]
    TakesNoAmount,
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

    // Seats.
    #[error("These options are for {allowed} players, and {seated} have joined.")]
    TooMany { allowed: usize, seated: usize },
    #[error("The seats that are left are held for people who are invited.")]
    SeatsAreHeld,
    #[error("That person has a seat already.")]
    SeatedAlready,
    #[error("That person is invited already, and is not pinged again.")]
    InvitedAlready,
    #[error("That person has neither a seat nor an invitation here.")]
    NotInTheLobby,
    #[error("The game has started. An admin can change who holds a seat with /admin replace.")]
    OnlyInALobby,
    #[error("The game has started, and no seat is open.")]
    NoSeatOpen,
    #[error("{} has no seat to give up.", Quoted(.0))]
    NoSuchComputer(String),
    #[error("Only the seats of an imported game are chosen. Press Join.")]
    SeatsAreNotChosen,
    #[error("Seat {} is not free.", .0.number())]
    SeatNotFree(Seat),
    #[error("Seat {} is still free. Someone must take it, or a computer.", .0.number())]
    SeatStillFree(Seat),
    #[error("A game needs at least one person.")]
    NoPerson,
    #[error("A game needs at least one person, and {0} is the last.")]
    LastPerson(Seat),
    #[error("Nobody who has a seat in this game can take another.")]
    HasASeat,
    #[error("Nobody who has seen one seat's secrets can take another.")]
    HasSeenSecrets,
    #[error("That invitation is for someone else.")]
    NotInvited,
    #[error("Notes may have {longest} characters, and these have {length}.")]
    NotesTooLong { length: usize, longest: usize },

    // Moves.
    #[error("None of your moves fits {} now.", Quoted(.0))]
    NoMoveFits(String),
    #[error("{amount} is not a whole number of lots. Give a multiple of {lot}.")]
    NotWholeLots { amount: Amount, lot: Amount },
    #[error("At most {0} moves can be made at once.")]
    ListTooLong(usize),
    #[error("One of these moves brings something new to light, so it must be the last of the list.")]
    ListGoesPastAReveal,
    #[error("The moves that follow by themselves go round in a circle, so nothing was played.")]
    EndlessMoves,
    #[error("Hints are for games against computers only, and for those whom the lobby allowed.")]
    NoHints,
    #[error("Leagues have no hints.")]
    NoHintsInALeague,
    #[error("In a league, no one side chooses when a game ends. /game end asks everyone.")]
    NoCallToEndInALeague,
    #[error("The computer has no hint just now. Try again in a moment.")]
    NoHintNow,
    #[error("A game can be reviewed once it is over.")]
    ReviewComesLater,
    #[error("The review is still being worked out. Ask again in a minute.")]
    ReviewUnderWay,
    #[error("The computer has not learned games like this one, so it cannot review it.")]
    NoReview,

    // History, sandboxes and plans.
    #[error("That position is no longer stored, and the game's record no longer plays through to it.")]
    CannotReplay,
    #[error("The host has turned sandboxes off for this game.")]
    SandboxOff,
    #[error("A sandbox holds at most {0} moves. Go back, or start again.")]
    SandboxFull(usize),
    #[error("That sandbox has been cleared, so here is a new one.")]
    SandboxCleared,
    #[error("That button is from an earlier moment, so it did nothing.")]
    StaleInSandbox,
    #[error("That plan has been given already, or the sandbox has changed since. /orders lists what you have left.")]
    StalePlan,
    #[error("There is nothing to plan: you have made no move of your own in the sandbox.")]
    NothingToPlan,
    #[error("A plan starts from the real game as you left it, and this sandbox is from before. Catch up first.")]
    SandboxIsBehind,

    // Votes and undo.
    #[error("A request like that is open already. It must be answered first.")]
    VoteIsOpen,
    #[error("You are not among those who are asked.")]
    NotAsked,
    #[error("The game was stopped, which only an admin can undo.")]
    OnlyAnAdminUndoesAnEnd,
    #[error("The shuffle of this game has been shown. Ask the others with /undo.")]
    ShuffleIsKnown,
    #[error("Nothing can be played again: the undone #{0} is not legal now.")]
    NotLegalAgain(u32),

    // Leaderboards.
    #[error("A rating can be submitted once the game has ended.")]
    SubmitAtTheEnd,
    #[error("You have submitted this game already.")]
    SubmittedAlready,
    #[error("This game was too short to be rated.")]
    TooShortToRate,
    #[error("A name on the leaderboard has 1 to {0} characters.")]
    BadBoardName(usize),

    // Admins.
    #[error("The game is paused already.")]
    PausedAlready,
    #[error("The game is not paused.")]
    NotPaused,
    #[error("That could depend on a secret of {0}. Leave the move out for the time-out's move.")]
    DependsOnASecret(Seat),
    #[error("The game does not wait for {0}.")]
    NotWaitedFor(Seat),
    #[error("{0} is a computer, and keeps its seat.")]
    ComputerKeepsSeat(Seat),
    #[error("That seat is open already.")]
    SeatOpenAlready,

    // The bot's own limits and faults.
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
