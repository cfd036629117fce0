//! Candidate moves, which `allows` then checks. They include every legal move once, and some illegal ones.

use super::moves::Move;
use super::position::{Player, Position, Question, Reward};
use crate::game::Seat;
use crate::titles::railroad_revolution::components::Components;
use crate::titles::railroad_revolution::components::gains::Effect;
use crate::titles::railroad_revolution::components::pieces::{
    Action, Car, City, Colour, Piece, Place, Prize, Whence, Worker, ids,
};

fn workers(player: &Player) -> impl Iterator<Item = Worker> {
    let all = Colour::ALL.into_iter().flat_map(|colour| Whence::ALL.map(|whence| Worker { colour, whence }));
    all.filter(|&worker| player.has(worker))
}

fn rails(parts: &Components, player: &Player, make: fn(City, City) -> Move, found: &mut impl FnMut(Move)) {
    parts.extensions(player.rails).for_each(|way| found(make(way.from, way.to)));
}

impl Position {
    pub fn each_candidate(&self, parts: &Components, seat: Seat, found: &mut impl FnMut(Move)) {
        let Some(question) = self.question(seat) else { return };
        let player = &self[seat];
        match question {
            Question::Draft => ids(&self.bundles).map(Move::Draft).for_each(found),
            Question::NextRail => rails(parts, player, Move::Rail, found),
            Question::Discard => workers(player).map(Move::Discard).for_each(found),
            Question::Couple => {
                for car in player.loose_wagons.iter().map(Car::Wagon).chain([Car::Tender]) {
                    ids(&player.trains).for_each(|train| found(Move::Couple(car, train)));
                }
            }
            Question::Claim => {
                for &prize in self.row_on_offer(parts, seat) {
                    if let Prize::Tile(tile) = prize {
                        ids(&parts.slots).for_each(|slot| found(Move::ClaimTile(tile, slot)));
                    }
                }
                Piece::ALL.map(Move::ClaimReward).into_iter().chain([Move::Skip]).for_each(found);
            }
            Question::Keep => player.turn.drawn.iter().copied().map(Move::Keep).for_each(found),
            Question::Place => {
                placements(player, found);
                extras(parts, player, found);
            }
            Question::Main(action) => {
                self.main_actions(parts, player, action, found);
                pool(parts, player, found);
                extras(parts, player, found);
            }
            Question::Pool | Question::Deal => {
                pool(parts, player, found);
                extras(parts, player, found);
                found(Move::End);
            }
        }
    }

    fn main_actions(&self, parts: &Components, player: &Player, action: Action, found: &mut impl FnMut(Move)) {
        match action {
            Action::Station => player.connected(parts).iter().map(Move::Station).for_each(found),
            Action::Railroad => rails(parts, player, Move::Rail, found),
            Action::Telegraph => ids(&parts.sections).map(Move::Office).for_each(found),
            Action::Trade => {
                for piece in Piece::ALL {
                    let cars = self.layout.wagons.iter().copied().map(Car::Wagon).chain([Car::Tender]);
                    cars.for_each(|car| found(Move::Trade(piece, car)));
                }
            }
        }
    }
}

fn placements(player: &Player, found: &mut impl FnMut(Move)) {
    for colour in Colour::ALL.into_iter().filter(|&colour| player.supply[colour] > 0) {
        for action in Action::ALL {
            found(Move::Place { colour, action, as_white: false });
            if colour != Colour::White {
                found(Move::Place { colour, action, as_white: true });
            }
        }
    }
}

fn pool(parts: &Components, player: &Player, found: &mut impl FnMut(Move)) {
    player.turn.offers.iter().for_each(|&(source, _)| found(Move::Take(source)));
    for effect in Effect::ALL.into_iter().filter(|&effect| player.turn.pool[effect] > 0) {
        match effect {
            Effect::Advance => [Move::Step].into_iter().chain(ids(&parts.slots).map(Move::Lift)).for_each(&mut *found),
            Effect::Promote => {
                for goal in &player.milestones {
                    for place in Place::ALL.into_iter().filter(|place| parts[goal.milestone].workers.contains(place)) {
                        workers(player).for_each(|worker| found(Move::Promote(goal.milestone, place, worker)));
                    }
                }
            }
            Effect::Flip => ids(&player.trains).map(Move::Flip).for_each(&mut *found),
            Effect::Train => ids(&parts.trains).map(Move::Train).for_each(&mut *found),
            Effect::Rail => rails(parts, player, Move::Lay, found),
            Effect::Exchange => workers(player)
                .flat_map(|worker| Colour::COLOURED.map(|colour| Move::Exchange(worker, colour)))
                .for_each(&mut *found),
            Effect::Any => Colour::COLOURED.into_iter().map(Move::Worker).for_each(&mut *found),
        }
    }
}

/// Hiring and the Reward tiles.
fn extras(parts: &Components, player: &Player, found: &mut impl FnMut(Move)) {
    Colour::COLOURED.into_iter().map(Move::Hire).for_each(&mut *found);
    if player.reward(Piece::Rail) == Reward::Held {
        rails(parts, player, Move::RewardRail, found);
    }
    if player.reward(Piece::Building) == Reward::Held {
        player.connected(parts).iter().map(Move::RewardBuilding).for_each(found);
    }
}
