//! What one seat expects: how long the game has to run, and so what cash and goods are worth to it.

use super::{Weights, dollars, real};
use crate::game::{Amount, Seat};
use crate::titles::capital::components::Components;
use crate::titles::capital::components::cards::Modifier;
use crate::titles::capital::components::money::Money;
use crate::titles::capital::components::pieces::{Kind, Locality, Ware};
use crate::titles::capital::rules::position::{Phase, Position};

/// How fast the expected rounds fall once the leader is projected to pass the target.
/// At 4, this round is certain to be the last when the leader is an eighth of a round's gain past it.
const SHARPNESS: f32 = 4.0;
/// The business value lost for each dollar that foreclosing raises.
pub const FORECLOSURE_LOSS: f32 = 1.0;

pub struct Outlook<'a> {
    pub parts: &'a Components,
    pub weights: &'a Weights,
    pub position: &'a Position,
    pub seat: Seat,
    /// The action phases expected after the one that is under way or comes next.
    pub ahead: f32,
    /// The seat's next upkeep bill. Rebates are counted only once the upkeep phase has begun.
    pub bill: Money,
    /// What one more dollar in hand is worth to the seat.
    pub cash_worth: f32,
    /// The base price of each type of commodity, by `Ware::index`.
    base: [f32; Ware::ALL.len()],
    /// What technology adds, by `Kind::index`.
    extra_output: [f32; Kind::ALL.len()],
    mean_roll: f32,
}

impl<'a> Outlook<'a> {
    pub fn new(parts: &'a Components, weights: &'a Weights, position: &'a Position, seat: Seat) -> Self {
        let (pips, faces) = parts.game.die.iter().fold((0.0, 0.0), |(pips, faces), &it| (pips + real(it), faces + 1.0));
        let bill = if position.phase == Phase::Upkeep {
            position.due(parts, seat)
        } else {
            position.interest(parts, seat) + position.buildings_of(seat).map(|it| position.maintenance(parts, it)).sum()
        };
        let extra_output = |building| dollars(position.cash_bonus(parts, seat, &Modifier::Output { building }));
        let mut outlook = Self {
            parts,
            weights,
            position,
            seat,
            ahead: 0.0,
            bill,
            cash_worth: 1.0,
            base: Ware::ALL.map(|ware| dollars(position.base_price(parts, ware))),
            extra_output: Kind::ALL.map(extra_output),
            mean_roll: pips / faces,
        };
        outlook.ahead = outlook.rounds_ahead();
        let need = match position.phase {
            _ if outlook.spare() >= Money::ZERO => 0.0,
            Phase::Upkeep => FORECLOSURE_LOSS,
            _ => weights.need,
        };
        outlook.cash_worth += weights.thirst * outlook.ahead + need;
        outlook
    }

    fn rounds_ahead(&self) -> f32 {
        let Self { parts, weights, position, .. } = *self;
        let lead = position.seats().iter().map(|seat| self.next_score(seat)).fold(0.0, f32::max);
        let gap = (dollars(position.target) - lead) / (weights.pace + weights.growth * lead).max(1.0);
        let round = position.round + Amount::from(self.is_between_rounds());
        let most = real(parts.game.round_limit.saturating_sub(round)).min(weights.foresight);
        (gap.min(SHARPNESS * gap) + 0.5).min(most).max(0.0)
    }

    fn is_between_rounds(&self) -> bool {
        matches!(self.position.phase, Phase::Setup | Phase::Finance)
    }

    /// A rough estimate of the seat's score at the next valuation.
    /// Every action left counts as one use of a mine, and interest is subtracted.
    fn next_score(&self, seat: Seat) -> f32 {
        let Self { parts, position, .. } = *self;
        let mut actions = 0;
        let mut has_mine = false;
        for building in position.buildings_of(seat) {
            actions += position.uses_left(parts, building);
            has_mine |= building.kind == Kind::Mine && building.paid_level > 0;
        }
        if has_mine {
            actions += if self.is_between_rounds() { parts.game.executive_actions } else { position[seat].executive };
        }
        let is_done = position.phase == Phase::Upkeep;
        let work = if is_done { 0.0 } else { real(actions) * self.mean_roll * self.base(Ware::Resource) / 2.0 };
        let value = dollars(position.business_value(parts, seat) - position.interest(parts, seat)) + work;
        value * real(position[seat].shares) / real(parts.stock.shares)
    }

    /// The action phases expected, with the one that is under way or comes next.
    pub fn rounds(&self) -> f32 {
        self.ahead + 1.0
    }

    /// The chance that there is another round after this one.
    pub fn chance_of_next_round(&self) -> f32 {
        self.ahead.min(1.0)
    }

    /// The cash beyond the bill.
    pub fn spare(&self) -> Money {
        self.position[self.seat].cash - self.bill
    }

    pub fn base(&self, ware: Ware) -> f32 {
        self.base[ware.index()]
    }

    /// What one unit is worth while it is stored at a building that cannot process it.
    pub fn kept(&self, ware: Ware) -> f32 {
        let hope = if ware == Ware::Resource { self.weights.raw_hope } else { self.weights.refined_hope };
        self.base(ware) * (0.5 + hope * self.chance_of_next_round())
    }

    /// What one level of such a building gives in a round, on average and with technology.
    pub fn mean_output(&self, kind: Kind, at: Locality) -> f32 {
        let roll = if matches!(kind, Kind::Mine | Kind::Refinery | Kind::Lab) { self.mean_roll } else { 1.0 };
        roll * real(self.parts[kind].amount_in(at)) + self.extra_output[kind.index()]
    }

    /// The business value to expect at the end.
    pub fn final_value(&self) -> f32 {
        let value = dollars(self.position.business_value(self.parts, self.seat));
        let invested = dollars(self.spare()).min(self.weights.outlay) * self.weights.share_return * self.ahead;
        value + invested + self.net_income() * self.rounds()
    }
}
