//! The few moves worth considering. A turn's effects are taken in one fixed order, so that only real choices remain.

use arrayvec::ArrayVec;

use super::appraisal::Appraisal;
use super::bargain;
use crate::game::Weighed;
use crate::titles::railroad_revolution::components::gains::{Gain, Offer};
use crate::titles::railroad_revolution::components::pieces::{Piece, Set};
use crate::titles::railroad_revolution::rules::moves::Move;
use crate::titles::railroad_revolution::rules::position::{Goal, Question};

const MOST: usize = 6;
/// A move this many VP worse than the best is dropped. The margin narrows in the last turns.
const MARGIN: f32 = 8.0;
/// A move that gains or loses fewer VP than this is doubtful. The search gets both the move and going without it.
const DOUBT: f32 = 2.5;

/// Best first.
pub type Shortlist = ArrayVec<Weighed<Move>, MOST>;

/// The move's place in the fixed order of moves after the main action.
/// Moves that gain things come before moves that spend them. `None` for a move outside that order.
fn stage(chosen: Move) -> Option<usize> {
    Some(match chosen {
        Move::Take(_) => 0,
        Move::Train(_) => 1,
        Move::Flip(_) => 2,
        Move::Worker(_) => 3,
        Move::Exchange(..) => 4,
        Move::Lay(..) => 5,
        Move::RewardRail(..) => 6,
        Move::RewardBuilding(_) => 7,
        Move::Hire(_) => 8,
        Move::Promote(..) => 9,
        Move::Step | Move::Lift(_) => 10,
        _ => return None,
    })
}

impl Appraisal<'_> {
    /// Empty only if the main action is due and cannot be paid for yet.
    pub fn shortlist(&self) -> Shortlist {
        match self.position.question(self.seat) {
            Some(Question::Pool | Question::Deal) => self.spend_pool(),
            _ => self.best_of(None),
        }
    }

    /// The best moves of the first `stage` that has any. If those are doubtful, it also lists a move that skips them.
    fn spend_pool(&self) -> Shortlist {
        let mut stages = Set::<usize>::default();
        self.position
            .each_legal(self.parts, self.seat, |chosen| stage(chosen).into_iter().for_each(|it| stages.insert(it)));
        let doubt = DOUBT * self.future;
        let mut doubtful = Shortlist::new();
        let mut onward = Move::End;
        for stage in stages.iter() {
            let mut list = self.best_of(Some(stage));
            list.retain(|it| it.worth > -doubt || self.is_free(it.chosen));
            let Some(best) = list.first() else { continue };
            // The player may just have paid for this flip or promotion, so any gain at all is enough.
            let is_pooled = matches!(best.chosen, Move::Flip(_) | Move::Promote(..));
            let is_sure =
                best.worth > if is_pooled { 0.0 } else { doubt } || list.iter().any(|it| self.is_free(it.chosen));
            if doubtful.is_empty() && is_sure {
                return list;
            } else if doubtful.is_empty() {
                doubtful = list;
            } else if is_sure || best.worth > 0.0 {
                onward = best.chosen;
                break;
            }
        }
        doubtful.truncate(MOST - 1);
        doubtful.push(Weighed { chosen: onward, worth: 0.0 });
        doubtful
    }

    /// Whether a move gives something for nothing, so that it is never left unused.
    fn is_free(&self, chosen: Move) -> bool {
        let parts = self.parts;
        let player = self.player;
        match chosen {
            Move::Train(_) | Move::Worker(_) | Move::Exchange(..) | Move::Lay(..) => true,
            Move::Flip(train) => !player.trains[train.index()].face_up,
            Move::Step => parts.step(player.step + 1).is_some_and(|step| step.toll.is_free()),
            Move::Lift(slot) => parts[slot].above.is_some_and(|it| parts.extension[parts[it].row].toll.is_free()),
            _ => false,
        }
    }

    /// The best legal moves whose `stage` is `wanted`. With `None`, these are the moves that have no stage.
    fn best_of(&self, wanted: Option<usize>) -> Shortlist {
        let parts = self.parts;
        let position = self.position;
        let mut list = Shortlist::new();
        let margin = MARGIN * self.future.max(0.6);
        let is_legal = |chosen| position.allows(parts, self.seat, chosen).is_ok();
        position.each_candidate(parts, self.seat, &mut |chosen| {
            // Checking a placement is slow, and pricing one needs no check. So it is checked only if it makes the list.
            let is_placement = matches!(chosen, Move::Place { .. });
            if stage(chosen) != wanted || !is_placement && !is_legal(chosen) {
                return;
            }
            let Some(worth) = self.worth(chosen).map(|it| if it.is_finite() { it } else { 0.0 }) else { return };
            // Moves of equal worth usually do the same, such as taking either of two identical wagons. Keep only one.
            let rank = list.partition_point(|it| it.worth > worth);
            let is_twin = list.get(rank).is_some_and(|it| it.worth >= worth) && !is_placement;
            let is_close = list.first().is_none_or(|best| worth > best.worth - margin);
            if rank < MOST && is_close && !is_twin && (!is_placement || is_legal(chosen)) {
                list.truncate(MOST - 1);
                list.insert(rank, Weighed { chosen, worth });
            }
        });
        let least = list.first().map_or(0.0, |best| best.worth - margin);
        list.retain(|it| it.worth >= least);
        list
    }

    fn purchase(&self, offer: Offer) -> Option<f32> {
        let cost = -self.offer(Offer { gain: Gain::default(), ..offer });
        bargain(self.offer(offer) + cost, cost)
    }

    /// What the move is worth, in victory points. `None` for a move that is not worth considering.
    fn worth(&self, chosen: Move) -> Option<f32> {
        let parts = self.parts;
        let player = self.player;
        match chosen {
            Move::Draft(number) => self.position.bundles[number.index()].map(|bundle| {
                let tile = self.claim(bundle.tile, parts.start_slot);
                tile + self.recruit(bundle.worker) + self.gain(parts[bundle.setup].gain)
            }),
            Move::Place { colour, action, as_white } => self.placement(colour, action, as_white),
            Move::Station(city) => self.build_station(city),
            Move::Rail(from, to) => self.lay_rail(from, to),
            Move::Office(section) => Some(self.open_office(section)),
            Move::Trade(piece, car) => Some(self.sale(piece, car)),
            Move::Take(source) => self.purchase(player.offer(source)?),
            Move::Promote(milestone, place, worker) => self.promotion(milestone, place, worker),
            Move::Flip(train) => self.flip(train),
            Move::Train(kind) => Some(self.new_train(kind)),
            Move::Worker(colour) => Some(self.recruit(colour)),
            Move::Exchange(worker, colour) => Some(self.exchange(worker, colour)).filter(|&worth| worth > 0.0),
            Move::Lay(from, to) => Some(self.next_rail(from, to, 1)?.1),
            Move::Step => self.advance(None),
            Move::Lift(slot) => self.advance(Some(slot)),
            Move::Hire(colour) => bargain(self.recruit(colour), self.outlay(parts.game.worker_price)),
            Move::RewardRail(from, to) => bargain(self.next_rail(from, to, 1)?.1, self.spare(Piece::Rail)),
            Move::RewardBuilding(city) => bargain(self.station(city), self.spare(Piece::Building) + self.site(city)),
            Move::Discard(worker) => Some(-self.usefulness(worker)),
            Move::Couple(car, train) => Some(self.coupling(car, train)),
            Move::ClaimTile(tile, slot) => Some(self.claim(tile, slot)),
            Move::ClaimReward(piece) => bargain(self.reward(piece), self.dismissal(self.spare_workers())),
            // Never skip a Performance tile, which is free. Skipping a Reward, which has a cost, is an option.
            Move::Skip => parts.step(player.step).is_some_and(|step| step.tiles.is_none()).then_some(0.0),
            Move::Keep(milestone) => Some(self.goal(&self.assets, Goal::new(milestone))),
            Move::End => Some(0.0),
        }
    }
}
