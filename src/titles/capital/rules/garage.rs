//! Spending a garage's points on transports.

use super::events::Event;
use super::moves::Move;
use super::position::{Position, Truck};
use super::refusals::{Refusal, ensure};
use super::task::Task;
use super::{Moves, Outcome};
use crate::game::{Amount, Sink};
use crate::titles::capital::components::Components;
use crate::titles::capital::components::pieces::BuildingId;

impl Position {
    /// The transport as the move would leave it, and the points left.
    fn check_fitting(
        &self,
        parts: &Components,
        garage: BuildingId,
        points: Amount,
        chosen: Move,
    ) -> Result<(Truck, Amount), Refusal> {
        let unit = &parts.unit;
        let numbered = |number| self[garage].transport(number).copied().ok_or(Refusal::NoSuchTransport(number));
        let (truck, needed) = match chosen {
            Move::Truck => {
                let truck = Truck { capacity: unit.capacity, movement: unit.movement, paid: false, driven: false };
                (truck, unit.build_points)
            }
            Move::Capacity(number) => {
                let truck = numbered(number)?;
                ensure(truck.capacity < unit.max_capacity, Refusal::TransportAtMost(unit.max_capacity))?;
                (Truck { capacity: truck.capacity + 1, ..truck }, unit.upgrade_points)
            }
            Move::Movement(number) => {
                let truck = numbered(number)?;
                ensure(truck.movement < unit.max_movement, Refusal::TransportAtMost(unit.max_movement))?;
                (Truck { movement: truck.movement + 1, ..truck }, unit.upgrade_points)
            }
            _ => return Err(Refusal::Busy(Task::Fit { garage, points })),
        };
        Ok((truck, points.checked_sub(needed).ok_or(Refusal::TooFewPoints { needed, points })?))
    }

    pub(super) fn fitting_moves(&self, parts: &Components, garage: BuildingId, points: Amount, moves: &mut impl Moves) {
        let upgrades = self[garage].transport_numbers().flat_map(|it| [Move::Capacity(it), Move::Movement(it)]);
        let candidates = std::iter::once(Move::Truck).chain(upgrades);
        moves.allow(candidates.filter(|&chosen| self.check_fitting(parts, garage, points, chosen).is_ok()));
    }

    pub(super) fn play_fitting(
        &mut self,
        parts: &Components,
        id: BuildingId,
        points: Amount,
        chosen: Move,
        log: &mut impl Sink<Event>,
    ) -> Outcome {
        let (truck, points) = self.check_fitting(parts, id, points, chosen)?;
        let seat = self[id].owner;
        let garage = self[id].tag();
        self[seat].task = Some(Task::Fit { garage: id, points });
        if let Move::Capacity(number) | Move::Movement(number) = chosen {
            self[id].transports[number as usize - 1] = truck;
            log.push(Event::TruckImproved { seat, garage, number, truck, points });
        } else {
            let number = self[id].transport_numbers().last().unwrap_or(0) + 1;
            self[id].transports.push(truck);
            log.push(Event::TruckBought { seat, garage, number, truck, points });
        }
        Ok(())
    }
}
