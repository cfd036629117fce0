//! Placing a worker, the four main actions, and the other ways for a piece to reach the map.

use super::Play;
use super::events::{Cause, Event, Laid, Paid};
use super::position::{Main, Placement, Reward};
use super::yields::Yield;
use crate::game::Sink;
use crate::titles::railroad_revolution::components::Ability;
use crate::titles::railroad_revolution::components::gains::{Cost, Effect, Gain};
use crate::titles::railroad_revolution::components::pieces::{
    Action, Car, City, Colour, Piece, Section, Source, Space,
};

impl<S: Sink<Event>> Play<'_, S> {
    pub(super) fn place(&mut self, colour: Colour, action: Action, as_white: bool) {
        let parts = self.parts;
        let seat = self.seat;
        let ability = if as_white { Colour::White } else { colour };
        let player = self.player();
        player.supply[colour] -= 1;
        player.board[colour] += 1;
        player.turn.placed = Some(Placement { action, ability });
        self.log.push(Event::Placed { seat, colour, action, as_white });
        if action == Action::Trade {
            self.gain(Cause::Trade, Gain::one(Effect::Flip));
            if self.player().trade_section(parts).is_none() {
                self.player().turn.main = Main::Done;
            }
        }
        if let Ability::Offer(offer) = parts.ability(action, ability) {
            self.open(Source::Ability, offer);
        }
    }

    pub(super) fn station(&mut self, city: City) {
        let parts = self.parts;
        let cost = self.player().station_cost(parts, city);
        let paid = self.pay(Cost::money(cost));
        let first = self.build(city, Some(paid));
        let ability = self.player().ability(parts);
        self.player().turn.main = Main::Done;
        self.collect(Cause::City, self.position.station_yield(parts, ability, city, first));
        self.use_piece(Piece::Building);
    }

    pub(super) fn reward_building(&mut self, city: City) {
        self.player().rewards[Piece::Building as usize] = Reward::Used;
        self.build(city, None);
    }

    /// Returns whether the station takes the First slot.
    fn build(&mut self, city: City, paid: Option<Paid>) -> bool {
        let first = self.position.first_station_is_free(self.parts, city);
        self.player().stations.insert(city);
        if first {
            self.player().first_stations.insert(city);
        }
        self.log.push(Event::StationBuilt { seat: self.seat, city, first, paid });
        first
    }

    pub(super) fn rail(&mut self, from: City, to: City) {
        let parts = self.parts;
        let seat = self.seat;
        let space = self.space(from, to);
        let cost = self.player().rail_cost(parts, space);
        let still_due = self.player().rails_due(parts) - 1;
        let paid = self.pay(Cost::money(cost));
        self.lay(from, to, Laid::Action(paid));
        let turn = &mut self.player().turn;
        turn.triggers_deal |= parts[space].deal;
        turn.main = if still_due == 0 { Main::Done } else { Main::Laying(still_due) };
        if still_due == 0 && turn.triggers_deal {
            self.log.push(Event::DealOpened { seat, deal: self.position.deal });
            self.offer_deal(seat);
        }
        self.use_piece(Piece::Rail);
    }

    pub(super) fn free_rail(&mut self, from: City, to: City) {
        self.player().turn.pool[Effect::Rail] -= 1;
        self.lay(from, to, Laid::Free);
        self.use_piece(Piece::Rail);
    }

    pub(super) fn reward_rail(&mut self, from: City, to: City) {
        self.player().rewards[Piece::Rail as usize] = Reward::Used;
        self.lay(from, to, Laid::Reward);
    }

    fn space(&self, from: City, to: City) -> Space {
        self.position[self.seat].next_space(self.parts, from, to).expect("the way was checked")
    }

    fn lay(&mut self, from: City, to: City, how: Laid) {
        let parts = self.parts;
        let seat = self.seat;
        let space = self.space(from, to);
        let player = &mut self.position[seat];
        let before = player.rails;
        player.rails.insert(space);
        self.log.push_with(|| {
            let before = parts.connected(before);
            let connects = player.connected(parts).iter().filter(|&city| !before.contains(city)).collect();
            Event::RailLaid { seat, from, to, space, how, connects }
        });
    }

    pub(super) fn office(&mut self, section: Section) {
        let parts = self.parts;
        let first = self.position.first_office_is_free(section);
        let player = self.player();
        player.offices.insert(section);
        if first {
            player.first_offices.insert(section);
        }
        player.turn.main = Main::Done;
        let ability = player.ability(parts);
        self.log.push(Event::OfficeOpened { seat: self.seat, section, first });
        self.collect(Cause::Section, self.position.office_yield(parts, ability, section, first));
        self.use_piece(Piece::Building);
    }

    fn collect(&mut self, cause: Cause, Yield { gain, offers }: Yield) {
        self.gain(cause, gain);
        for (source, offer) in offers {
            self.open(source, offer);
        }
    }

    pub(super) fn trade(&mut self, piece: Piece, car: Car) {
        let parts = self.parts;
        let price = parts.board[self.player().trade_section(parts).expect("a piece was found")].price;
        let car = Some(car).filter(|&car| car != Car::Tender || self.position.tenders > 0);
        match car {
            Some(Car::Wagon(wagon)) => {
                self.position.traded.push((wagon, piece));
                self.player().loose_wagons.insert(wagon);
            }
            Some(Car::Tender) => {
                self.position.tenders -= 1;
                self.player().loose_tenders += 1;
            }
            None => {}
        }
        self.player().money += price;
        self.player().turn.main = Main::Done;
        self.log.push(Event::Traded { seat: self.seat, piece, price, car });
        self.use_piece(piece);
    }

    /// Takes a piece off the player's board, which may trigger the end.
    fn use_piece(&mut self, piece: Piece) {
        self.player().pieces[piece as usize] -= 1;
        if self.position.last_round.is_none() && self.position[self.seat].pieces_before_logo(self.parts) == 0 {
            let last_round = self.position.round + 1;
            self.position.last_round = Some(last_round);
            self.log.push(Event::EndTriggered { seat: self.seat, last_round });
        }
    }
}
