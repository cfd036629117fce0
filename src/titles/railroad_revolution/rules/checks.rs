//! Whether a move belongs to the current decision, and whether the player has what it takes.

use super::moves::Move;
use super::position::{Phase, Player, Position, Question, Reward, Train};
use super::refusals::Refusal;
use crate::game::Seat;
use crate::titles::railroad_revolution::components::Components;
use crate::titles::railroad_revolution::components::gains::{Cost, Effect};
use crate::titles::railroad_revolution::components::pieces::{
    Action, Car, City, Colour, Milestone, Piece, Place, Prize, Slot, Space, TrainNumber, Whence, Worker,
};

type Checked = Result<(), Refusal>;

fn ensure(holds: bool, refusal: Refusal) -> Checked {
    if holds { Ok(()) } else { Err(refusal) }
}

impl Move {
    fn belongs_to(self, question: Question, phase: Phase) -> bool {
        let has_pool = matches!(question, Question::Main(_) | Question::Pool | Question::Deal);
        let is_free = has_pool || question == Question::Place;
        match self {
            Self::Draft(_) => question == Question::Draft,
            Self::Place { .. } => question == Question::Place,
            Self::Station(_) => question == Question::Main(Action::Station),
            Self::Rail(..) => matches!(question, Question::Main(Action::Railroad) | Question::NextRail),
            Self::Office(_) => question == Question::Main(Action::Telegraph),
            Self::Trade(..) => question == Question::Main(Action::Trade),
            Self::Take(_)
            | Self::Promote(..)
            | Self::Flip(_)
            | Self::Train(_)
            | Self::Worker(_)
            | Self::Exchange(..)
            | Self::Lay(..)
            | Self::Step
            | Self::Lift(_) => has_pool,
            Self::Hire(_) => is_free && phase != Phase::Draft,
            Self::RewardRail(..) | Self::RewardBuilding(_) => is_free && phase == Phase::Turn,
            Self::Discard(_) => question == Question::Discard,
            Self::Couple(..) => question == Question::Couple,
            Self::ClaimTile(..) | Self::ClaimReward(_) | Self::Skip => question == Question::Claim,
            Self::Keep(_) => question == Question::Keep,
            Self::End => matches!(question, Question::Pool | Question::Deal),
        }
    }
}

impl Position {
    /// Checks the move itself. `allows` also checks that the main action can still be done after it.
    pub(super) fn check(&self, parts: &Components, seat: Seat, question: Question, chosen: Move) -> Checked {
        ensure(chosen.belongs_to(question, self.phase), Refusal::NotNow(question))?;
        let player = &self[seat];
        let pay = |money| player.can_pay(parts, Cost::money(money));
        let pooled = |effect| ensure(player.turn.pool[effect] > 0, Refusal::NoneInPool(effect));
        let owned = |worker| ensure(player.has(worker), Refusal::NoSuchWorker(worker));
        let left = |piece| ensure(player.left(piece) > 0, Refusal::NoPieceLeft(piece));
        let held = |piece| ensure(player.reward(piece) == Reward::Held, Refusal::NoReward(piece));
        let stocked = |colour: Colour| ensure(self.workers[colour] > 0, Refusal::NoWorkerLeft(colour));
        let offered = |prize| ensure(self.row_on_offer(parts, seat).contains(&prize), Refusal::NotInRow(prize));
        match chosen {
            Move::Draft(number) => {
                ensure(self.bundles.get(number.index()).is_some_and(Option::is_some), Refusal::NoSuchBundle(number))
            }
            Move::Place { colour, .. } => owned(Worker { colour, whence: Whence::Supply }),
            Move::Station(city) => {
                left(Piece::Building).and(player.check_site(parts, city)).and(pay(player.station_cost(parts, city)))
            }
            Move::Rail(from, to) => {
                left(Piece::Rail).and(pay(player.rail_cost(parts, player.check_way(parts, from, to)?)))
            }
            Move::Office(section) => {
                left(Piece::Building).and(ensure(!player.offices.contains(section), Refusal::HasOffice(section)))
            }
            Move::Trade(piece, car) => left(piece).and(self.check_trade(parts, player, piece, car)),
            Move::Take(source) => player.can_pay(parts, player.offer(source).ok_or(Refusal::NoOffer(source))?.pay),
            Move::Promote(milestone, place, worker) => pooled(Effect::Promote)
                .and(player.open_place(parts, milestone, place))
                .and(owned(worker))
                .and(ensure(place.takes(worker.colour), Refusal::WrongColour(place, worker.colour)))
                .and(player.can_pay(parts, Cost { workers: 1, ..Cost::default() })),
            Move::Flip(train) => pooled(Effect::Flip).and(player.train(train).map(drop)),
            Move::Train(kind) => {
                pooled(Effect::Train).and(ensure(self.trains[kind.index()] > 0, Refusal::NoTrainLeft(kind)))
            }
            Move::Worker(colour) => pooled(Effect::Any).and(stocked(colour)),
            Move::Exchange(worker, colour) => pooled(Effect::Exchange)
                .and(owned(worker))
                .and(ensure(worker.colour != colour, Refusal::SameColour(colour)))
                .and(stocked(colour)),
            Move::Lay(from, to) => {
                pooled(Effect::Rail).and(left(Piece::Rail)).and(player.check_way(parts, from, to).map(drop))
            }
            Move::Step => {
                pooled(Effect::Advance)?;
                player.can_pay(parts, parts.step(player.step + 1).ok_or(Refusal::TopOfTrack)?.toll)
            }
            Move::Lift(slot) => player.check_lift(parts, slot),
            Move::Hire(colour) => stocked(colour).and(pay(parts.game.worker_price)),
            Move::RewardRail(from, to) => held(Piece::Rail).and(player.check_way(parts, from, to).map(drop)),
            Move::RewardBuilding(city) => held(Piece::Building).and(player.check_site(parts, city)),
            Move::Discard(worker) => owned(worker),
            Move::Couple(car, train) => player.check_coupling(car, train),
            Move::ClaimTile(tile, slot) => {
                offered(Prize::Tile(tile))?;
                let row = parts.step(player.step).and_then(|step| step.tiles).unwrap_or_default();
                ensure(parts[slot].row + 1 == row, Refusal::WrongRow(row))?;
                ensure(player.tile_in(slot).is_none(), Refusal::SlotFull(slot))
            }
            Move::ClaimReward(piece) => offered(Prize::Reward(piece))
                .and(ensure(player.reward(piece) == Reward::None, Refusal::HadReward(piece)))
                .and(player.can_pay(parts, parts.reward_cost)),
            Move::Keep(milestone) => ensure(player.turn.drawn.contains(&milestone), Refusal::NotDrawn(milestone)),
            Move::Skip | Move::End => Ok(()),
        }
    }

    /// What lies beside the step of the seat's marker.
    pub fn row_on_offer(&self, parts: &Components, seat: Seat) -> &[Prize] {
        parts.row_at(self[seat].step).map_or(&[], |row| &self.rows[row])
    }

    fn check_trade(&self, parts: &Components, player: &Player, piece: Piece, car: Car) -> Checked {
        ensure(player.leftmost(parts, piece) == player.trade_section(parts), Refusal::NotLeftmost(piece))?;
        let Car::Wagon(wagon) = car else { return Ok(()) };
        ensure(self.traded_for(wagon).is_none(), Refusal::WagonGone(wagon))?;
        ensure(!self.section_holds(parts, wagon, piece), Refusal::SectionHolds(wagon, piece))
    }
}

impl Player {
    fn check_site(&self, parts: &Components, city: City) -> Checked {
        ensure(self.connected(parts).contains(city), Refusal::NotConnected(city))?;
        ensure(!self.stations.contains(city), Refusal::HasStation(city))
    }

    fn check_way(&self, parts: &Components, from: City, to: City) -> Result<Space, Refusal> {
        self.next_space(parts, from, to).ok_or_else(|| {
            if parts.route(from, to).is_none() {
                Refusal::NoRoute(from, to)
            } else if self.connected(parts).contains(from) {
                Refusal::RouteFull(from, to)
            } else {
                Refusal::NotConnected(from)
            }
        })
    }

    /// Finds an open place of this kind on one of the player's milestones.
    /// Returns the index of the milestone in `milestones`, and the index of the place on it.
    pub(super) fn open_place(
        &self,
        parts: &Components,
        milestone: Milestone,
        place: Place,
    ) -> Result<(usize, usize), Refusal> {
        let goal = self.milestones.iter().position(|goal| goal.milestone == milestone);
        let goal = goal.ok_or(Refusal::NotYourMilestone(milestone))?;
        let mut places = parts[milestone].workers.iter().zip(self.milestones[goal].workers);
        let open = places.position(|(&wanted, worker)| wanted == place && worker.is_none());
        Ok((goal, open.ok_or(Refusal::NoOpenPlace(milestone, place))?))
    }

    fn train(&self, number: TrainNumber) -> Result<Train, Refusal> {
        self.trains.get(number.index()).copied().ok_or(Refusal::NoSuchTrain(number))
    }

    fn check_lift(&self, parts: &Components, slot: Slot) -> Checked {
        ensure(self.tile_in(slot).is_some(), Refusal::SlotEmpty(slot))?;
        let above = parts[slot].above.ok_or(Refusal::TopRow(slot))?;
        ensure(self.tile_in(above).is_none(), Refusal::SlotFull(above))?;
        let row = &parts.extension[parts[above].row];
        let has = self.turn.pool[Effect::Advance];
        ensure(has >= row.points, Refusal::TooFewPoints { has, needs: row.points })?;
        self.can_pay(parts, row.toll)
    }

    fn check_coupling(&self, car: Car, number: TrainNumber) -> Checked {
        let train = self.train(number)?;
        let (is_loose, has_room) = match car {
            Car::Wagon(wagon) => (self.loose_wagons.contains(wagon), train.wagon.is_none()),
            Car::Tender => (self.loose_tenders > 0, !train.tender),
        };
        ensure(is_loose, Refusal::NotLoose(car))?;
        ensure(has_room, Refusal::NoRoom(car, number))?;
        ensure(car != Car::Tender || !self.can_couple_wagon(), Refusal::WagonFirst)
    }
}
