//! Votes and open seats.

use super::history::steps;
use crate::game::{About, Seat, Seats, Text, listed, text};
use crate::table::Step;
use crate::table::consent::{Ballot, Motion, OpeningKind};

pub const COUNTED: &str = "Your answer is counted.";
pub const SAID_ALREADY: &str = "You have already said so.";
pub const AGREED: &str = "It is agreed.";
pub const AGREED_TO_STOP: &str = "The players agree to stop here.";
pub const NO_LONGER_WAITING: &str = "The game no longer waits for an answer.";
pub const YOU_ENDED: &str = "You ended the game.";

pub fn opening(kind: OpeningKind, seat: Seat, about: &About) -> Text {
    let seat = format!("{} of {}", seat.number(), about.name);
    match kind {
        OpeningKind::ToAnyone => text!("Seat {seat} is open to anyone who is not in the game."),
        OpeningKind::Invitation => text!("An admin invites you to take seat {seat}."),
        OpeningKind::Return => text!("A computer plays seat {seat} until you take it back."),
    }
}

pub fn invitation_to_a_lobby(about: &About) -> Text {
    text!("You are invited to a game of {}, and a seat is held for you.", about.name)
}

pub fn motion(motion: &Motion, seat: Seat, is_rated: bool) -> Vec<Text> {
    match motion {
        Motion::End => {
            let rated = if is_rated { " They would count toward ratings." } else { "" };
            vec![text!("{seat} proposes to end the game now, with the scores as they stand.{rated}")]
        }
        Motion::Undo { lines, .. } => lines.clone(),
        Motion::Clocks(options) => vec![text!("{seat} proposes shorter clocks. {}.", options.in_words().join(". "))],
        Motion::Vanished => vec![
            text!("{seat} has not answered three reminders."),
            "More than half of the others can open the seat to a substitute, seat a computer, or end the game.".into(),
            "The last two leave the game unrated.".into(),
        ],
    }
}

/// The label of its button.
pub fn ballot(ballot: Ballot, motion: &Motion) -> &'static str {
    match (ballot, motion) {
        (Ballot::Aye, Motion::Vanished) => "Open the seat",
        (Ballot::No, Motion::Vanished) => "End the game",
        (Ballot::Aye, _) => "Agree",
        (Ballot::No, _) => "Refuse",
        (Ballot::Computer, _) => "Seat a computer",
    }
}

pub fn side(label: &str, seats: Seats) -> Text {
    text!("{label}: {}", listed(seats.iter(), "and"))
}

pub fn proposed(asked: Seats) -> Text {
    if asked.is_empty() {
        return "Nobody else has to agree, so it is done.".into();
    }
    text!("That takes the consent of {}, who will be asked.", listed(asked.iter(), "and"))
}

pub fn end_alone(stage: &str) -> Vec<Text> {
    vec![
        text!("End the game now, in {stage}, with the scores as they stand?"),
        "Nobody else has to agree, and only an admin could undo it.".into(),
    ]
}

pub fn refused(seat: Seat) -> Text {
    text!("{seat} refuses, so the game goes on.")
}

pub fn withdrawn(seat: Seat) -> Text {
    text!("{seat} withdraws the request.")
}

pub fn moved_on(seat: Seat) -> Text {
    text!("{seat} has moved, so the game goes on.")
}

/// For the vote's own message.
pub fn majority(ballot: Ballot) -> &'static str {
    match ballot {
        Ballot::Aye => "The vote opens the seat.",
        Ballot::No => "The vote ends the game.",
        Ballot::Computer => "The vote seats a computer.",
    }
}

/// For the log.
pub fn decided_about(seat: Seat, ballot: Ballot) -> Text {
    match ballot {
        Ballot::Aye => text!("The others vote to open the seat of {seat}."),
        Ballot::No => text!("The others vote to stop, without {seat}."),
        Ballot::Computer => text!("The others vote for a computer in the seat of {seat}."),
    }
}

pub fn taken_back_by_consent(lost: &[Step]) -> Text {
    text!("By consent, the game takes back {}.", steps(lost))
}
