//! Paying, gaining, spending what is in the pool, and answering questions.

use super::Play;
use super::events::{Cause, Event, Paid};
use super::position::{Phase, Reward, Train};
use crate::game::Sink;
use crate::titles::railroad_revolution::components::gains::{Cost, Effect, Gain, Offer};
use crate::titles::railroad_revolution::components::pieces::{
    Car, Colour, Milestone, Piece, Place, Prize, Slot, Source, Tile, TrainKind, TrainNumber, Whence, Worker,
};

impl<S: Sink<Event>> Play<'_, S> {
    /// Pays the cost. If money is short, sells the fewest shares that cover it.
    /// Any workers in the cost are chosen afterwards, with `discard` moves.
    pub(super) fn pay(&mut self, cost: Cost) -> Paid {
        let price = self.parts.game.share_price;
        let player = self.player();
        let sold = cost.money.saturating_sub(player.money).div_ceil(price);
        player.shares -= cost.shares + sold;
        player.money = player.money + sold * price - cost.money;
        player.turn.discards += cost.workers;
        Paid { cost, sold, money_left: player.money, shares_left: player.shares }
    }

    pub(super) fn gain(&mut self, cause: Cause, mut gain: Gain) {
        for colour in Colour::COLOURED {
            gain.workers[colour] = gain.workers[colour].min(self.position.workers[colour]);
            self.recruit(colour, gain.workers[colour]);
        }
        let player = self.player();
        player.money += gain.money;
        player.shares += gain.shares;
        player.turn.pool = player.turn.pool + gain.pool;
        if gain != Gain::default() {
            self.log.push(Event::Gained { seat: self.seat, cause, gain });
        }
    }

    /// An offer without a cost is taken at once.
    pub(super) fn open(&mut self, source: Source, offer: Offer) {
        if offer.pay.is_free() {
            self.gain(Cause::Free(source), offer.gain);
        } else {
            self.player().turn.offers.push((source, offer));
            self.log.push(Event::Offered { seat: self.seat, source, offer });
        }
    }

    pub(super) fn take(&mut self, source: Source) {
        let offer = self.player().offer(source).expect("the offer was checked");
        let only_one = self.position.phase == Phase::Deal;
        self.player().turn.offers.retain(|&mut (open, _)| open != source && !only_one);
        let paid = self.pay(offer.pay);
        self.log.push(Event::Took { seat: self.seat, source, paid });
        self.gain(Cause::Taken, offer.gain);
    }

    fn spend(&mut self, effect: Effect, count: u8) {
        self.player().turn.pool[effect] -= count;
    }

    fn recruit(&mut self, colour: Colour, count: u8) {
        self.position.workers[colour] -= count;
        self.player().supply[colour] += count;
    }

    fn give_up(&mut self, worker: Worker) {
        match worker.whence {
            Whence::Supply => self.player().supply[worker.colour] -= 1,
            Whence::Board => self.player().board[worker.colour] -= 1,
        }
    }

    /// A coloured worker returns to the common supply, and a white one leaves the game.
    pub(super) fn dismiss(&mut self, colour: Colour) {
        self.position.workers[colour] += u8::from(colour != Colour::White);
    }

    pub(super) fn choose_worker(&mut self, colour: Colour) {
        self.spend(Effect::Any, 1);
        self.recruit(colour, 1);
        self.log.push(Event::Recruited { seat: self.seat, colour, paid: None });
    }

    pub(super) fn hire(&mut self, colour: Colour) {
        let paid = Some(self.pay(Cost::money(self.parts.game.worker_price)));
        self.recruit(colour, 1);
        self.log.push(Event::Recruited { seat: self.seat, colour, paid });
    }

    pub(super) fn exchange(&mut self, worker: Worker, colour: Colour) {
        self.spend(Effect::Exchange, 1);
        self.give_up(worker);
        self.dismiss(worker.colour);
        self.recruit(colour, 1);
        self.log.push(Event::Exchanged { seat: self.seat, worker, colour });
    }

    pub(super) fn discard(&mut self, worker: Worker) {
        self.player().turn.discards -= 1;
        self.give_up(worker);
        self.dismiss(worker.colour);
        self.log.push(Event::Discarded { seat: self.seat, worker });
    }

    pub(super) fn promote(&mut self, milestone: Milestone, place: Place, worker: Worker) {
        let parts = self.parts;
        let (goal, place) = self.player().open_place(parts, milestone, place).expect("the place was checked");
        self.spend(Effect::Promote, 1);
        self.give_up(worker);
        self.player().milestones[goal].workers[place] = Some(worker.colour);
        self.log.push(Event::Promoted { seat: self.seat, milestone, worker });
    }

    pub(super) fn flip(&mut self, number: TrainNumber) {
        self.spend(Effect::Flip, 1);
        let train = &mut self.position[self.seat].trains[number.index()];
        train.face_up = !train.face_up;
        let train = *train;
        self.log.push(Event::Flipped { seat: self.seat, train: number, kind: train.kind, face_up: train.face_up });
        if !train.face_up {
            self.gain(Cause::Train, train.gain(self.parts));
        }
    }

    pub(super) fn take_train(&mut self, kind: TrainKind) {
        self.spend(Effect::Train, 1);
        self.position.trains[kind.index()] -= 1;
        self.player().trains.push(Train::new(kind));
        self.log.push(Event::TrainTaken { seat: self.seat, kind });
    }

    pub(super) fn couple(&mut self, car: Car, number: TrainNumber) {
        let player = &mut self.position[self.seat];
        let train = &mut player.trains[number.index()];
        match car {
            Car::Wagon(wagon) => {
                player.loose_wagons.remove(wagon);
                train.wagon = Some(wagon);
            }
            Car::Tender => {
                player.loose_tenders -= 1;
                train.tender = true;
            }
        }
        self.log.push(Event::Coupled { seat: self.seat, car, train: number, kind: train.kind });
    }

    pub(super) fn step(&mut self) {
        let step = self.player().step + 1;
        let face = self.parts.step(step).expect("the step was checked");
        self.spend(Effect::Advance, 1);
        let paid = self.pay(face.toll);
        self.player().step = step;
        self.player().turn.claiming = face.has_row();
        self.log.push(Event::Stepped { seat: self.seat, step, paid });
    }

    pub(super) fn lift(&mut self, slot: Slot) {
        let parts = self.parts;
        let to = parts[slot].above.expect("the slot was checked");
        let row = &parts.extension[parts[to].row];
        let tile = self.player().extension[slot.index()].take().expect("the slot was checked");
        self.player().extension[to.index()] = Some(tile);
        self.spend(Effect::Advance, row.points);
        let paid = self.pay(row.toll);
        self.log.push(Event::Lifted { seat: self.seat, tile, to, points: row.points, paid });
    }

    pub(super) fn claim_tile(&mut self, tile: Tile, slot: Slot) {
        self.take_from_row(Prize::Tile(tile));
        self.player().extension[slot.index()] = Some(tile);
        self.log.push(Event::TileClaimed { seat: self.seat, tile, slot });
    }

    pub(super) fn claim_reward(&mut self, piece: Piece) {
        self.take_from_row(Prize::Reward(piece));
        self.pay(self.parts.reward_cost);
        self.player().rewards[piece as usize] = Reward::Held;
        self.log.push(Event::RewardClaimed { seat: self.seat, piece });
    }

    fn take_from_row(&mut self, prize: Prize) {
        self.player().turn.claiming = false;
        let row = self.parts.row_at(self.position[self.seat].step).expect("a claim is made beside a row");
        let row = &mut self.position.rows[row];
        row.remove(row.iter().position(|&it| it == prize).expect("the prize was checked"));
    }
}
