//! The ids of the controls that ask something of a table.

use super::{BY_COMMAND_ONLY, split};
use crate::game::Seat;
use crate::table::{AdminAction, Gesture, Press, Reach, Request, Stamp, UserId};

pub(super) fn write_request(request: &Request) -> String {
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
        Request::Remove(user) => format!("dismiss:{}", user.0),
        Request::Submit(_) => "submit".into(),
        Request::Note(_) => "note".into(),
        Request::Invite(_)
        | Request::GiveUpSeat
        | Request::Depart
        | Request::Undo
        | Request::ProposeEnd
        | Request::Plan(..) => BY_COMMAND_ONLY.into(),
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

pub(super) fn read_request(fields: &str) -> Option<Request> {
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
        ("dismiss", user) => Request::Remove(UserId(user.parse().ok()?)),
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
    format!("{stamp}:{}:{}", seat.map_or(0, Seat::number), write_gesture(gesture))
}

pub(super) fn read_press(fields: &str) -> Option<Press> {
    let (stamp, rest) = split(fields);
    let (seat, gesture) = split(rest);
    let stamp = match stamp.split_at_checked(1)? {
        ("r", revision) => Stamp::Revision(revision.parse().ok()?),
        ("c", question) => Stamp::Question(question.parse().ok()?),
        _ => return None,
    };
    Some(Press { stamp, seat: Seat::from_number(seat.parse().ok()?), gesture: read_gesture(gesture)? })
}

pub(super) fn write_gesture(gesture: &Gesture) -> String {
    match gesture {
        Gesture::Play(moves) => format!("p:{}", moves.join(";")),
        Gesture::Review(moves) => format!("r:{}", moves.join(";")),
        Gesture::Confirm(moves) => format!("c:{}", moves.join(";")),
        Gesture::Open(path) => format!("o:{path}"),
        Gesture::Type(path) => format!("t:{path}"),
        Gesture::Enter { path, .. } => format!("e:{path}"),
        Gesture::Withdraw(order) => format!("w:{order}"),
        Gesture::Fill(_) => BY_COMMAND_ONLY.into(),
    }
}

pub(super) fn read_gesture(fields: &str) -> Option<Gesture> {
    let moves = |list: &str| list.split(';').map(str::to_owned).collect();
    Some(match split(fields) {
        ("p", list) => Gesture::Play(moves(list)),
        ("r", list) => Gesture::Review(moves(list)),
        ("c", list) => Gesture::Confirm(moves(list)),
        ("o", path) => Gesture::Open(path.to_owned()),
        ("w", order) => Gesture::Withdraw(order.to_owned()),
        ("t", path) => Gesture::Type(path.to_owned()),
        ("e", path) => Gesture::Enter { path: path.to_owned(), typed: String::new() },
        _ => return None,
    })
}
