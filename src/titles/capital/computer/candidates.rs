//! The moves that the learning computer tries beside the judgement's. Trips and deals are left to the judgement.

use super::finance::may_trade_shares;
use crate::game::{Amount, Seat};
use crate::titles::capital::components::Components;
use crate::titles::capital::components::pieces::{Kind, Locality, Token};
use crate::titles::capital::rules::moves::Move;
use crate::titles::capital::rules::position::{Phase, Position};

/// The most shares that are issued or bought back at once.
const MOST_TRADED: Amount = 5;

pub fn list(parts: &Components, position: &Position, seat: Seat, moves: &mut Vec<Move>) {
    if position[seat].task.is_some() || position.offers().next().is_some() {
        return;
    }
    match position.phase {
        Phase::Setup | Phase::Finance => finance(parts, position, seat, moves),
        Phase::Auction { .. } => {
            if let Some(bidding) = position.lots_to_answer(seat).next() {
                moves.extend([Move::Bid(bidding.lot, bidding.least_bid().amount()), Move::PassLot(bidding.lot)]);
            }
        }
        Phase::LaborWar { .. } => moves.extend(position.workplaces(seat).map(Move::Choose)),
        Phase::Strike { .. } => moves.extend([Move::Halt, Move::Raise]),
        Phase::Action { .. } => actions(parts, position, seat, moves),
        Phase::Upkeep | Phase::Over => {}
    }
}

fn finance(parts: &Components, position: &Position, seat: Seat, moves: &mut Vec<Move>) {
    let player = &position[seat];
    if may_trade_shares(parts, position, seat) {
        moves.extend((1..player.shares.min(MOST_TRADED + 1)).map(Move::Issue));
        let affordable = player.cash.covers(position.share_price(parts, seat));
        moves.extend((1..=affordable.min(parts.stock.shares - player.shares)).map(Move::Buyback));
    }
    moves.extend(position.check_borrow(parts, seat).is_ok().then_some(Move::Borrow));
    moves.extend(player.bonds.first().map(|smallest| Move::Repay(smallest.amount())));
    moves.push(Move::Ready);
}

fn actions(parts: &Components, position: &Position, seat: Seat, moves: &mut Vec<Move>) {
    let own = position.buildings_of(seat);
    let has_free_dig = own.clone().any(|it| it.kind == Kind::Mine && position.check_use(parts, it) == Ok(Token::Own));
    if has_free_dig {
        return;
    }
    for building in own.clone() {
        moves.extend(position.check_use(parts, building).is_ok().then_some(Move::Use(building.id)));
        let levels = building.level + 1..=parts.game.max_level;
        let affordable = levels.take_while(|&level| position.check_upgrade(parts, building, level).is_ok());
        moves.extend(affordable.map(|level| Move::Upgrade(building.id, level)));
    }
    let has_mine_in = |at: Locality| own.clone().any(|it| it.kind == Kind::Mine && it.at == at);
    for kind in Kind::ALL {
        // Where a garage or a lab stands hardly matters. Other buildings are best beside the goods.
        let is_sensible = |&at: &Locality| match kind {
            Kind::Mine => true,
            Kind::Garage | Kind::Lab => position.localities().find(|&it| has_mine_in(it)) == Some(at),
            _ => at == Locality::Metro || has_mine_in(at),
        };
        for at in position.localities().filter(is_sensible) {
            let levels = 1..=parts.game.max_level;
            let affordable = levels.take_while(|&level| position.check_build(parts, seat, kind, at, level).is_ok());
            moves.extend(affordable.map(|level| Move::Build { kind, at, level }));
        }
    }
    moves.push(Move::Done);
}
