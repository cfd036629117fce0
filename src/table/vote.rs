//! What takes the consent of several players. One refusal ends it.

use serde::{Deserialize, Serialize};

use super::{Actor, Answer, Card, CardButtons, CardId, Notice, Occasion, Refusal, Table};
use crate::game::{Line, Seat, Seats, Text, listed, text};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Vote {
    card: CardId,
    motion: Motion,
    proposer: Seat,
    /// Those who have yet to agree.
    asked: Seats,
    agreed: Seats,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Motion {
    End,
}

impl Table {
    pub(super) fn propose_end(&mut self, actor: &Actor, occasion: Occasion<'_>) -> Result<Answer, Refusal> {
        self.running()?;
        let proposer = self.seated(actor)?;
        if let Some(vote) = &self.state.vote {
            return self.vote(actor, vote.card, true, occasion);
        }
        let (card, agreed) = (self.new_card(), Seats::only(proposer));
        self.state.vote = Some(Vote { card, motion: Motion::End, proposer, asked: self.seats() - agreed, agreed });
        self.redraw();
        Ok(Answer::Done("The others are asked. The game ends if they all agree, and goes on meanwhile.".into()))
    }

    pub(super) fn vote(
        &mut self,
        actor: &Actor,
        card: CardId,
        agree: bool,
        occasion: Occasion<'_>,
    ) -> Result<Answer, Refusal> {
        let seat = self.seated(actor)?;
        let vote = self.state.vote.as_mut().filter(|vote| vote.card == card).ok_or(Refusal::Settled)?;
        if !agree {
            let verb = if seat == vote.proposer { "withdraws the proposal" } else { "refuses" };
            self.close_vote(text!("{seat} {verb}, so the game goes on."));
            self.redraw();
            return Ok(Answer::Done("The game goes on.".into()));
        }
        if !vote.asked.contains(seat) {
            return Ok(Answer::Already("You have already agreed.".into()));
        }
        vote.asked.remove(seat);
        vote.agreed.insert(seat);
        if vote.asked.is_empty() {
            let motion = vote.motion.clone();
            self.close_vote("Everyone agrees.".into());
            match motion {
                Motion::End => self.end_early(Line::public("The players agree to stop here.".into()), occasion.now)?,
            }
        }
        self.redraw();
        Ok(Answer::Done("You agree.".into()))
    }

    pub(super) fn close_vote(&mut self, outcome: Text) {
        if let Some(vote) = self.state.vote.take() {
            self.notify(Notice::Settled { card: vote.card, outcome });
        }
    }

    pub(super) fn vote_card(&self) -> Option<Card> {
        let Vote { card, motion, proposer, asked, agreed } = self.state.vote.as_ref()?;
        let matter = match motion {
            Motion::End => text!("{proposer} proposes to end the game now, with the scores as they stand."),
        };
        let tally = text!("It takes everyone's consent. So far: {}.", listed(agreed.iter(), "and"));
        Some(Card { id: *card, lines: vec![matter, tally], asked: *asked, buttons: CardButtons::Vote })
    }
}
