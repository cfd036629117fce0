//! What takes the consent of several players.

use serde::{Deserialize, Serialize};

use super::rewind::steps_in_words;
use super::summary::Unrated;
use super::timing::Clocks;
use super::{Actor, Answer, Card, CardButtons, CardId, Notice, Occasion, Refusal, Request, Revision, Step, Table};
use crate::game::{Line, Seat, Seats, Text, listed, text};

const FOR_COMPUTER: &str = "Seat a computer";

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Vote {
    card: CardId,
    motion: Motion,
    /// Who proposed it; for [`Motion::Vanished`], whom it is about.
    seat: Seat,
    /// Those who have yet to answer.
    asked: Seats,
    ayes: Seats,
    noes: Seats,
    /// Those who want a computer in a vanished player's seat.
    #[serde(default)]
    for_computer: Seats,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ballot {
    Aye,
    No,
    Computer,
}

impl From<bool> for Ballot {
    fn from(agrees: bool) -> Self {
        if agrees { Self::Aye } else { Self::No }
    }
}

/// One refusal ends any of these but the last.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Motion {
    End,
    /// Takes back this step and all since.
    Undo {
        step: Revision,
        lines: Vec<Text>,
    },
    Clocks(Clocks),
    /// A player does not answer. More than half of the others open the seat (aye), end the game (no), or
    /// seat a computer.
    Vanished,
}

impl Table {
    /// With nobody else to agree, the proposer is asked. `seen` is the step at which they were.
    pub(super) fn propose_end(
        &mut self,
        actor: &Actor,
        seen: Option<Revision>,
        occasion: Occasion<'_>,
    ) -> Result<Answer, Refusal> {
        let stage = self.running()?.stage();
        let seat = self.seated(actor)?;
        if self.is_last_person(seat) && seen != Some(self.state.head) {
            let lines = vec![
                text!("End the game now, in {stage}, with the scores as they stand?"),
                "Nobody else has to agree, and only an admin could undo it.".into(),
            ];
            return Ok(Answer::Confirm { lines, request: Request::ConfirmEnd { seen: self.state.head } });
        }
        let answer = self.propose(seat, Motion::End, self.seats(), occasion)?;
        Ok(if self.is_last_person(seat) { Answer::Done("You ended the game.".into()) } else { answer })
    }

    /// The first step that the vote on this card would take back, if it is about an undo.
    pub(super) fn step_to_undo(&self, card: CardId) -> Option<Revision> {
        match self.state.votes.iter().find(|vote| vote.card == card)?.motion {
            Motion::Undo { step, .. } => Some(step),
            _ => None,
        }
    }

    /// Asks those of `asked` that other people hold. Proposing what is already proposed is agreeing to it.
    pub(super) fn propose(
        &mut self,
        seat: Seat,
        motion: Motion,
        asked: Seats,
        occasion: Occasion<'_>,
    ) -> Result<Answer, Refusal> {
        let is_alike = |vote: &&Vote| std::mem::discriminant(&vote.motion) == std::mem::discriminant(&motion);
        match self.state.votes.iter().find(is_alike) {
            Some(open) if open.motion == motion => return self.cast(seat, open.card, Ballot::Aye, occasion),
            Some(_) => return Err(text!("A request like that is open already. It must be answered first.").into()),
            None => {}
        }
        let (card, ayes) = (self.new_card(), self.hand_of(seat));
        let asked = (asked & self.held()) - ayes;
        self.state.votes.push(Vote { ayes, ..Vote::new(card, motion, seat, asked) });
        self.count(card, occasion)?;
        Ok(Answer::Done(match self.users(asked).len() {
            0 => "Nobody else has to agree, so it is done.".into(),
            _ => text!("That takes the consent of {}, who will be asked.", listed(asked.iter(), "and")),
        }))
    }

    /// Lets those who still answer decide about a player who does not.
    pub(super) fn propose_about_vanished(&mut self, seat: Seat, present: Seats) {
        let hand = self.hand_of(seat);
        let is_open = self.state.votes.iter().any(|vote| vote.motion == Motion::Vanished && hand.contains(vote.seat));
        let asked = (present & self.held()) - hand;
        if !is_open && !asked.is_empty() {
            let card = self.new_card();
            self.state.votes.push(Vote::new(card, Motion::Vanished, seat, asked));
        }
    }

    pub(super) fn vote(
        &mut self,
        actor: &Actor,
        card: CardId,
        ballot: Ballot,
        occasion: Occasion<'_>,
    ) -> Result<Answer, Refusal> {
        if self.state.votes.iter().all(|vote| vote.card != card) {
            return Err(Refusal::Settled);
        }
        self.cast(self.seated(actor)?, card, ballot, occasion)
    }

    fn cast(&mut self, seat: Seat, card: CardId, ballot: Ballot, occasion: Occasion<'_>) -> Result<Answer, Refusal> {
        let hand = self.hand_of(seat);
        let vote = self.state.votes.iter_mut().find(|vote| vote.card == card).ok_or(Refusal::Settled)?;
        if (vote.voters() & hand).is_empty() || ballot == Ballot::Computer && vote.motion != Motion::Vanished {
            return Err(text!("You are not among those who are asked.").into());
        }
        if vote.side(ballot).contains(seat) {
            return Ok(Answer::Aside("You have already said so.".into()));
        }
        for seats in [&mut vote.asked, &mut vote.ayes, &mut vote.noes, &mut vote.for_computer] {
            *seats = *seats - hand;
        }
        *vote.side(ballot) = *vote.side(ballot) | hand;
        self.count(card, occasion)?;
        Ok(Answer::Done("Your answer is counted.".into()))
    }

    /// Settles the vote, if it is decided.
    fn count(&mut self, card: CardId, occasion: Occasion<'_>) -> Result<(), Refusal> {
        self.redraw();
        let vote = self.state.votes.iter().find(|vote| vote.card == card).ok_or(Refusal::Settled)?.clone();
        let close = |table: &mut Self, outcome: Text| table.close_votes(|open| open.card == card, &outcome);
        let voters = self.users(vote.voters()).len();
        let (ayes, noes) = (self.users(vote.ayes).len(), self.users(vote.noes).len());
        match (&vote.motion, vote.noes.first()) {
            (Motion::Vanished, _) if 2 * ayes > voters => {
                close(self, "The vote opens the seat.".into());
                self.open_seat(vote.seat, text!("The others vote to open the seat of {}.", vote.seat), occasion.now)?;
            }
            (Motion::Vanished, _) if 2 * noes > voters => {
                close(self, "The vote ends the game.".into());
                self.unrate(Unrated::Abandoned);
                self.end_early(Line::public(text!("The others vote to stop, without {}.", vote.seat)), occasion.now)?;
            }
            (Motion::Vanished, _) if 2 * self.users(vote.for_computer).len() > voters => {
                close(self, "The vote seats a computer.".into());
                self.stand_in_for(vote.seat, text!("The others vote for a computer in the seat of {}.", vote.seat))?;
            }
            (Motion::Vanished, _) => {}
            (_, Some(seat)) if vote.noes.contains(vote.seat) => close(self, text!("{seat} withdraws the request.")),
            (_, Some(seat)) => close(self, text!("{seat} refuses, so the game goes on.")),
            (_, None) if !vote.asked.is_empty() => {}
            (motion, None) => {
                close(self, "It is agreed.".into());
                self.carry(motion, occasion)?;
            }
        }
        Ok(())
    }

    fn carry(&mut self, motion: &Motion, occasion: Occasion<'_>) -> Result<(), Refusal> {
        match motion {
            Motion::End => self.end_early(Line::public("The players agree to stop here.".into()), occasion.now)?,
            Motion::Undo { step, .. } => {
                let rewind = occasion.past.rewind_before(*step)?;
                let notes = self.rewind_for_all(rewind)?;
                self.announce(
                    [text!("By consent, the game takes back {}.", steps_in_words(rewind.lost))]
                        .into_iter()
                        .chain(notes),
                );
            }
            Motion::Clocks(clocks) => self.set_clocks(*clocks, occasion.now),
            Motion::Vanished => {}
        }
        Ok(())
    }

    /// A move ends an undo request that its maker has a say in, and otherwise gives them one.
    pub(super) fn follow_votes(&mut self, step: &Step) {
        let Some(seat) = step.mover() else { return };
        let (hand, held, is_chosen) = (self.hand_of(seat), self.held(), step.chosen_by().is_some());
        let is_undo = |vote: &Vote| matches!(vote.motion, Motion::Undo { .. });
        let has_say = |vote: &Vote| !((vote.asked | vote.ayes) & hand).is_empty();
        self.close_votes(
            |vote| is_chosen && is_undo(vote) && has_say(vote),
            &text!("{seat} has moved, so the game goes on."),
        );
        for vote in self.state.votes.iter_mut().filter(|vote| is_undo(vote)) {
            let concerned = if step.reveals_to(Seats::only(vote.seat)) { held } else { hand & held };
            vote.asked = (vote.asked | concerned) - vote.ayes;
        }
    }

    /// Ends the votes about these seats, which have come back or are no longer waited for.
    pub(super) fn close_votes_about(&mut self, seats: Seats) {
        let is_about = |vote: &Vote| vote.motion == Motion::Vanished && seats.contains(vote.seat);
        self.close_votes(is_about, &"The game no longer waits for an answer.".into());
    }

    pub(super) fn close_votes(&mut self, which: impl Fn(&Vote) -> bool, outcome: &Text) {
        for vote in self.state.votes.extract_if(.., |vote| which(vote)).collect::<Vec<_>>() {
            self.notify(Notice::Settled { card: vote.card, outcome: outcome.clone() });
        }
    }

    pub(super) fn asked_in_votes_after(&self, card: CardId) -> Seats {
        self.state.votes.iter().filter(|vote| vote.card > card).flat_map(|vote| vote.asked.iter()).collect()
    }

    pub(super) fn vote_cards(&self) -> impl Iterator<Item = Card> {
        self.state.votes.iter().map(|vote| vote.card(self.why_unrated().is_none()))
    }
}

impl Vote {
    fn new(card: CardId, motion: Motion, seat: Seat, asked: Seats) -> Self {
        Self { card, motion, seat, asked, ayes: Seats::NONE, noes: Seats::NONE, for_computer: Seats::NONE }
    }

    fn voters(&self) -> Seats {
        self.asked | self.ayes | self.noes | self.for_computer
    }

    fn side(&mut self, ballot: Ballot) -> &mut Seats {
        match ballot {
            Ballot::Aye => &mut self.ayes,
            Ballot::No => &mut self.noes,
            Ballot::Computer => &mut self.for_computer,
        }
    }

    fn card(&self, is_rated: bool) -> Card {
        let seat = self.seat;
        let mut lines = match &self.motion {
            Motion::End => {
                let rated = if is_rated { " They would count toward ratings." } else { "" };
                vec![text!("{seat} proposes to end the game now, with the scores as they stand.{rated}")]
            }
            Motion::Undo { lines, .. } => lines.clone(),
            Motion::Clocks(clocks) => vec![text!("{seat} proposes shorter clocks. {}.", clocks.in_words().join(". "))],
            Motion::Vanished => vec![
                text!("{seat} has not answered three reminders."),
                "More than half of the others can open the seat to a substitute, seat a computer, or end the game."
                    .into(),
                "The last two leave the game unrated.".into(),
            ],
        };
        let is_about_a_seat = self.motion == Motion::Vanished;
        let (yes, no) = if is_about_a_seat { ("Open the seat", "End the game") } else { ("Agree", "Refuse") };
        let sides = [(yes, self.ayes), (FOR_COMPUTER, self.for_computer), (no, self.noes)];
        for (label, seats) in sides.into_iter().filter(|(_, seats)| !seats.is_empty()) {
            lines.push(text!("{label}: {}", listed(seats.iter(), "and")));
        }
        let computer = is_about_a_seat.then(|| FOR_COMPUTER.into());
        let buttons = CardButtons::Vote { yes: yes.into(), no: no.into(), computer };
        Card { id: self.card, lines, asked: self.asked, buttons }
    }
}
