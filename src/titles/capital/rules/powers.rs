//! What a player can do as things stand: technologies, laws, the actions left, and the length of a leg.

use super::position::{Building, Position};
use super::refusals::Refusal;
use crate::game::{Amount, Seat};
use crate::titles::capital::components::Components;
use crate::titles::capital::components::cards::{Law, Modifier};
use crate::titles::capital::components::money::Money;
use crate::titles::capital::components::pieces::{Card, Kind, Link, Locality, MOST_LOCALITIES, Tech, Token};

impl Position {
    /// The total bonus from the seat's technologies and licences whose modifier satisfies `reaches`.
    pub fn bonus(&self, parts: &Components, seat: Seat, reaches: impl Fn(&Modifier) -> bool) -> i32 {
        let cards = (self[seat].techs | self[seat].licences).iter().map(|tech| &parts[tech]);
        cards.filter(|card| reaches(&card.modifies)).map(|card| card.by).sum()
    }

    pub fn cash_bonus(&self, parts: &Components, seat: Seat, modifier: &Modifier) -> Money {
        Money(self.bonus(parts, seat, |it| it == modifier).into())
    }

    /// `count`, plus the seat's technology bonus for `modifier`.
    pub fn boosted(&self, parts: &Components, seat: Seat, modifier: &Modifier, count: Amount) -> Amount {
        count.saturating_add_signed(self.bonus(parts, seat, |it| it == modifier))
    }

    pub fn tech_owner(&self, tech: Tech) -> Option<Seat> {
        self.seats().iter().find(|&seat| self[seat].techs.contains(tech))
    }

    pub fn each_law(&self) -> impl Iterator<Item = Law> {
        self.laws.iter().map(|in_force| in_force.law)
    }

    /// The event behind this law, if it is in force.
    pub fn enacted(&self, law: Law) -> Option<Card> {
        self.laws.iter().find(|in_force| in_force.law == law).map(|in_force| in_force.card)
    }

    /// Refuses while this law is in force.
    pub fn unless(&self, law: Law) -> Result<(), Refusal> {
        self.enacted(law).map_or(Ok(()), |card| Err(Refusal::Forbidden(card)))
    }

    /// The event that stops the building this round.
    pub fn stopped_by(&self, building: &Building) -> Option<Card> {
        let stopping = self.laws.iter().find(|in_force| match in_force.law {
            Law::Closed(at) => building.at == at,
            Law::Halted { kind, seat } => building.kind == kind && building.owner == seat,
            Law::NoOutput { kind, at } => building.kind == kind && building.at == at,
            Law::SoleOwner { kind, seat } => building.kind == kind && building.owner != seat,
            Law::NoExport => building.kind == Kind::Station,
            _ => false,
        });
        stopping.map(|in_force| in_force.card)
    }

    /// The tax on using, upgrading or demolishing a building of this type.
    pub fn action_tax(&self, kind: Kind) -> Money {
        let taxes = self.each_law().map(|law| match law {
            Law::ActionTax { kind: target, amount } if target == kind => amount,
            _ => Money::ZERO,
        });
        taxes.sum()
    }

    /// The building's own actions left: uses, an office tower's local actions, or a garage's trips.
    pub fn uses_left(&self, parts: &Components, building: &Building) -> Amount {
        if building.paid_level == 0 || self.stopped_by(building).is_some() {
            return 0;
        }
        let per_level = match building.kind {
            Kind::Garage => return building.transports.iter().map(|it| Amount::from(it.paid && !it.driven)).sum(),
            Kind::Office => parts[Kind::Office].amount_in(building.at),
            _ => 1,
        };
        (building.paid_level * per_level + building.extra_uses).saturating_sub(building.spent)
    }

    /// The building's output: `roll` times its `amount`, plus any technology bonus. Pass 1 if no die is rolled.
    pub fn output(&self, parts: &Components, building: &Building, roll: Amount) -> Amount {
        let plain = roll * parts[building.kind].amount_in(building.at);
        self.boosted(parts, building.owner, &Modifier::Output { building: building.kind }, plain)
    }

    /// The most actions in a turn of this round.
    pub fn turn_length(&self, parts: &Components) -> Amount {
        if self.round == 1 { parts.game.actions_per_turn_first_round } else { parts.game.actions_per_turn }
    }

    /// The action that the seat would spend in a locality: a local one, else an executive one.
    pub fn token_in(&self, parts: &Components, seat: Seat, at: Locality) -> Result<Token, Refusal> {
        let mut offices = self.buildings_of(seat).filter(|it| it.kind == Kind::Office && it.at == at);
        let local = offices.find(|office| self.uses_left(parts, office) > 0).map(|office| Token::Local(office.id));
        local.or((self[seat].executive > 0).then_some(Token::Executive)).ok_or(Refusal::NoAction)
    }

    /// The local or executive action that it would take to use the building again, upgrade it or demolish it.
    pub fn token_on(&self, parts: &Components, building: &Building) -> Result<Token, Refusal> {
        match (self.token_in(parts, building.owner, building.at)?, self.enacted(Law::NoExecutive(building.kind))) {
            (Token::Executive, Some(by)) => Err(Refusal::NoExecutive { kind: building.kind, by }),
            (token, _) => Ok(token),
        }
    }

    pub fn is_cut(&self, link: Link) -> bool {
        self.each_law().any(|law| matches!(law, Law::CutLink(cut) if cut.joins(link.0, link.1)))
    }

    /// The movement that the seat needs for one leg of a trip, from a site in `from` to a site in `to`.
    pub fn leg_cost(&self, parts: &Components, seat: Seat, from: Locality, to: Locality) -> Result<Amount, Refusal> {
        self.unless(Law::Closed(from))?;
        self.unless(Law::Closed(to))?;
        if from == to {
            return Ok(parts.transport.stop_movement);
        }
        self.unless(Law::NoExport)?;
        let distance = self.distances(parts, seat, from)[to.index()];
        if distance == Amount::MAX { Err(Refusal::NoRoute) } else { Ok(parts.transport.stop_movement + distance) }
    }

    /// The movement over the shortest open path to each locality; `Amount::MAX` if there is none.
    fn distances(&self, parts: &Components, seat: Seat, from: Locality) -> [Amount; MOST_LOCALITIES] {
        let roads = self.layout(parts).links.iter().map(|&link| (link, parts.transport.link_movement));
        let highway = self.highway.filter(|highway| highway.owner == seat).map(|highway| (highway.ends, 0));
        let open = roads.chain(highway).filter(|&(link, _)| !self.is_cut(link));
        let mut distances = [Amount::MAX; MOST_LOCALITIES];
        distances[from.index()] = 0;
        loop {
            let before = distances;
            for (Link(one, other), cost) in open.clone() {
                let one = one.index();
                let other = other.index();
                distances[one] = distances[one].min(distances[other].saturating_add(cost));
                distances[other] = distances[other].min(distances[one].saturating_add(cost));
            }
            if distances == before {
                return distances;
            }
        }
    }
}
