//! Which action to take next. A building's own actions are free, so they come first.
//! A move that spends a local or an executive action is compared with spending that action to use a building again.

use super::{Choices, Outlook, Weights, best};
use crate::game::{Seat, Weighed};
use crate::titles::capital::components::Components;
use crate::titles::capital::components::pieces::{Kind, Token};
use crate::titles::capital::rules::moves::Move;
use crate::titles::capital::rules::position::Position;

pub fn weigh(parts: &Components, weights: &Weights, position: &Position, seat: Seat, choices: &mut Choices) {
    let outlook = || Outlook::new(parts, weights, position, seat);
    let mut mines = position.buildings_of(seat).filter(|building| building.kind == Kind::Mine);
    let Some(mine) = mines.find(|mine| position.check_use(parts, mine) == Ok(Token::Own)) else {
        return outlook().weigh_actions(choices);
    };
    // Mine first, unless adding levels of mines gains more. Cities limit those levels, so a rival could take them.
    if position[seat].cash >= parts[Kind::Mine].value.1 && has_room_for_mines(parts, position) {
        let outlook = outlook();
        let repeat = outlook.use_gain(mine);
        let mut is_urgent = false;
        outlook.each_project([Kind::Mine].into_iter(), |_, gain| is_urgent |= gain > repeat.max(0.0));
        if is_urgent {
            return outlook.weigh_projects(repeat, choices);
        }
    }
    choices.push(Weighed { chosen: Move::Use(mine.id), worth: 0.0 });
}

fn has_room_for_mines(parts: &Components, position: &Position) -> bool {
    let mut cities = position.localities().filter(|&at| parts[Kind::Mine].may_stand_in(at));
    cities.any(|at| position.check_levels(parts, Kind::Mine, at, 1).is_ok())
}

impl Outlook<'_> {
    fn weigh_projects(&self, repeat: f32, choices: &mut Choices) {
        self.each_project(Kind::ALL.into_iter(), |chosen, gain| offer(chosen, gain, repeat, choices));
    }

    fn weigh_actions(&self, choices: &mut Choices) {
        let Self { parts, position, seat, .. } = *self;
        let start = choices.len();
        let mut free = None;
        let mut repeat = None;
        for building in position.buildings_of(seat) {
            let Ok(token) = position.check_use(parts, building) else { continue };
            let gain = self.use_gain(building);
            let slot = if token == Token::Own { &mut free } else { &mut repeat };
            *slot = best(slot.take().into_iter().chain((gain > 0.0).then_some((Move::Use(building.id), gain))));
        }
        choices.extend(repeat.map(|(chosen, _)| Weighed { chosen, worth: 0.0 }));
        let repeat = repeat.map_or(0.0, |(_, gain)| gain);
        self.each_haul(|chosen, token, gain| match token {
            Token::Own => free = best(free.into_iter().chain([(chosen, gain)])),
            Token::Local(_) | Token::Executive => offer(chosen, gain, repeat, choices),
        });
        if let Some((chosen, worth)) = free.filter(|&(_, gain)| choices[start..].iter().all(|it| it.worth < gain)) {
            choices.truncate(start);
            return choices.push(Weighed { chosen, worth });
        }
        if choices.len() == start {
            choices.push(Weighed { chosen: Move::Done, worth: 0.0 });
        }
        self.weigh_projects(repeat, choices);
    }
}

/// Lists a move that spends a local or an executive action, unless using a building again would gain twice as much.
fn offer(chosen: Move, gain: f32, repeat: f32, choices: &mut Choices) {
    if gain > repeat / 2.0 {
        choices.push(Weighed { chosen, worth: gain - repeat });
    }
}
