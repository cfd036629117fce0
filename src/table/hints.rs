//! Who may ask what the strong computer would do, and how they are shown it.

use super::{Panel, Player, Question, Refusal, Table, UserId};
use crate::computer::Level;
use crate::game::{Quoted, Seat, Seats, Strong, Text, listed, text};

pub(super) const KEY: &str = "hints";

/// `off`, `all`, or players by their numbers in the order of joining.
pub(super) fn read(value: &str) -> Result<Seats, Text> {
    let seat = |word: &str| word.parse().ok().and_then(Seat::from_number);
    match value.to_lowercase().as_str() {
        "off" => Some(Seats::NONE),
        "all" | "on" => Some(Seats::all(Seat::MOST)),
        numbers => numbers.split([',', ' ']).filter(|word| !word.is_empty()).map(seat).collect(),
    }
    .ok_or_else(|| text!("hints is off, all, or players' numbers such as 1,3, not {}.", Quoted(value)))
}

impl Table {
    /// The seats that may have hints: those that the lobby allowed, or a person's who plays only computers.
    pub fn hinted(&self) -> Seats {
        let is_alone = self.users(self.seats()).len() == 1 && self.held() | self.computers() == self.seats();
        if is_alone { self.held() } else { self.state.settings.hints & self.held() }
    }

    pub(super) fn hints_in_words(&self) -> Option<Text> {
        let allowed = self.state.settings.hints;
        let who = match allowed.len() {
            0 => return None,
            Seat::MOST => "everyone".to_owned(),
            _ => {
                let name = |seat| {
                    if self.seats().contains(seat) {
                        seat.to_string()
                    } else {
                        format!("player {}", Seat::number(seat))
                    }
                };
                listed(allowed.iter().map(name), "and")
            }
        };
        Some(text!("Hints: for {who}"))
    }

    /// The changes that the lobby offers, each with its `key:value` word.
    pub fn hint_alternatives(&self) -> Vec<(Text, String)> {
        if self.game.is_some() {
            return Vec::new();
        }
        let allowed = self.state.settings.hints & self.seats();
        let word = |seats: Seats| match seats.iter().map(|seat| seat.number().to_string()).collect::<Vec<_>>() {
            numbers if numbers.is_empty() => format!("{KEY}:off"),
            numbers => format!("{KEY}:{}", numbers.join(",")),
        };
        let toggle = |seat| {
            if allowed.contains(seat) {
                (text!("No hints for {seat}"), word(allowed - Seats::only(seat)))
            } else {
                (text!("Allow hints for {seat}"), word(allowed | Seats::only(seat)))
            }
        };
        let for_all = (self.state.settings.hints.len() < Seat::MOST)
            .then(|| ("Allow hints for everyone".into(), format!("{KEY}:all")));
        for_all.into_iter().chain(self.held().iter().map(toggle)).collect()
    }

    /// Gives the players a new order, in which each keeps their hints.
    pub(super) fn reorder(&mut self, players: Vec<Player>) {
        let (allowed, old_seats) = (self.state.settings.hints, self.seats());
        let hinted = self.users(allowed & old_seats);
        self.players = players;
        if allowed.len() < Seat::MOST {
            let kept = self.seats_where(|player| player.user.is_some_and(|user| hinted.contains(&user)));
            self.state.settings.hints = kept | (allowed - old_seats - self.seats());
        }
    }

    /// What to think about for this person's hint.
    pub fn hint_question(&self, user: UserId) -> Result<Question, Refusal> {
        let (game, seat) = (self.in_play()?, self.seat_of(user).ok_or(Refusal::Spectator)?);
        if !self.hinted().contains(seat) {
            return Err(
                text!("Hints are for games against computers only, and for those whom the lobby allowed.").into()
            );
        }
        let question = self.question(seat, Level::Strong).filter(|_| game.asked().contains(seat));
        question.ok_or(Refusal::NotYourTurn(game.waiting()))
    }

    /// The move with its preview, to be confirmed or left.
    pub fn hint(&self, seat: Seat, notation: String) -> Result<Panel, Refusal> {
        let (mut panel, _) = self.desk(seat)?.review(&[notation])?;
        panel.lines.insert(0, text!("{} The strong computer would choose this. Only you see it.", Strong("Hint.")));
        Ok(Panel { back: Some(String::new()), ..panel })
    }
}
