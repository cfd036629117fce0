//! Giving a plan, and what it does when its seat is waited for.

use jiff::Timestamp;

use super::{automatic_moves, make_move};
use crate::game::{Match, Order, Path, Plan, PlannedMove, Seat, Text, Viewer};
use crate::table::wording::plans as says;
use crate::table::{Actor, Answer, Change, Maker, Refusal, Table};

pub(super) enum Verdict {
    /// This move has been taken out of the plan.
    Plays(String),
    /// Its time has not come, or it has no move left.
    Waits,
    /// The seat is asked something else in its turn. If nothing else answers that, the plan is dropped, for this reason.
    OtherDecision(Text),
    /// The move is not legal, or its condition does not hold.
    Fails(Text),
}

/// What the plan does now that its seat is waited for.
pub(super) fn consult(plan: &mut Plan, game: &dyn Match, seat: Seat) -> Verdict {
    let occasion = game.occasion(seat);
    if !occasion.is_side_question {
        // These were asked only in the sandbox.
        let unasked = plan.0.iter().take_while(|planned| planned.occasion.is_side_question).count();
        plan.0.drain(..unasked);
    }
    let Some(planned) = plan.0.first() else { return Verdict::Waits };
    let awaits_an_answer = !planned.follows_at_once && !game.asked().contains(seat);
    if awaits_an_answer || occasion.is_side_question && !occasion.is_like(&planned.occasion) {
        return Verdict::Waits;
    }
    if !occasion.is_like(&planned.occasion) {
        return Verdict::OtherDecision(says::dropped(planned, &says::other_occasion(&planned.occasion, &occasion)));
    }
    match game.as_planned(seat, &planned.notation).map(|now| broken_condition(planned, &now)) {
        Ok(None) => Verdict::Plays(plan.0.remove(0).notation),
        Ok(Some(cause)) | Err(cause) => Verdict::Fails(says::dropped(planned, &cause)),
    }
}

fn broken_condition(planned: &PlannedMove, now: &PlannedMove) -> Option<Text> {
    if now.consequence.effect != planned.consequence.effect {
        Some(says::other_effect(planned, now))
    } else if now.consequence.cost > planned.consequence.cost {
        Some(says::higher_cost(planned, now))
    } else {
        now.warning.clone().filter(|_| planned.warning.is_none())
    }
}

/// Plays as much of the plan as is due, and keeps the rest as a standing order in place of any earlier plan.
pub fn give_plan(table: &mut Table, actor: &Actor, seat: Seat, plan: &Plan, now: Timestamp) -> Result<Answer, Refusal> {
    table.in_play()?;
    if !table.roster.seats_of(actor.person.id).contains(seat) {
        return Err(Refusal::NotYours(seat));
    }
    let mut rest = plan.clone();
    let mut said = Vec::new();
    while table.waiting().contains(seat) {
        let stop = match consult(&mut rest, table.in_play()?, seat) {
            Verdict::Waits => break,
            Verdict::OtherDecision(why) | Verdict::Fails(why) => why,
            Verdict::Plays(notation) => {
                let has_revealed = make_move(table, seat, &notation, Maker::Player, now)?.step.reveals();
                if !has_revealed || rest.0.is_empty() || !table.waiting().contains(seat) {
                    continue;
                }
                says::STOPPED_AT_A_REVEAL.into()
            }
        };
        said.push(stop);
        rest.0.clear();
    }
    if !rest.0.is_empty() {
        said.push(says::left_standing(&rest));
    }
    table.orders.set_plan(seat, (!rest.0.is_empty()).then(|| Order::of_plan(&rest)), table.journal.revision());
    table.journal.push(Change::Private);
    automatic_moves(table, now)?;
    table.journal.fold_duels();
    let entries = table.journal.new_entries(Viewer::Seat(seat));
    Ok(Answer::Played { seat, said, entries, then: Path::new(), lesson: None })
}
