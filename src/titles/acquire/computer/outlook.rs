//! What one seat expects of each chain: how soon it pays, at what price, and who gets the bonuses.

use super::weights::Weights;
use crate::game::{Seat, Seats};
use crate::titles::acquire::components::chains::{ByChain, Chain, Chains};
use crate::titles::acquire::components::money::Money;
use crate::titles::acquire::components::tiles::Tiles;
use crate::titles::acquire::components::{Components, FOUNDING_SIZE};
use crate::titles::acquire::rules::position::Position;
use crate::titles::acquire::rules::worth::MOST_BONUSES;

/// Scales the premium on cash in `own_cash`.
/// Measured by final scores, cash earns about twice the premium that works best for choosing purchases.
const RETURN_ON_CASH: f32 = 2.0;

/// One seat's view of the position. It looks at no hand but that seat's own.
pub struct Outlook<'a> {
    pub parts: &'a Components,
    pub weights: &'a Weights,
    pub position: &'a Position,
    pub seat: Seat,
    /// Empty unless the seats play in teams.
    pub partners: Seats,
    pub rivals: Seats,
    pub cash: f32,
    /// What a dollar in hand is worth to the seat, counting the shares that it could yet buy.
    pub dearness: f32,
    /// The part of the game that is still to come.
    pub remaining: f32,
    pub active: Chains,
    pub sizes: ByChain<u8>,
    /// The squares that each chain touches.
    pub rims: ByChain<Tiles>,
}

/// What the seat expects of one chain. A chain that is not on the board is treated as if it had just been founded.
pub struct Forecast<'a> {
    outlook: &'a Outlook<'a>,
    pub price: f32,
    /// The price at which it will pay its bonuses.
    pub last_price: f32,
    /// How near it is to being taken over, from 0 to 1.
    pub peril: f32,
    /// The chance that it pays at all, which is 1 for an active chain.
    pub life: f32,
    pub held: u8,
    pub bank: u8,
    /// The bonus of each place, in multiples of the price.
    bonuses: [f32; MOST_BONUSES],
    /// The rivals with the most shares.
    leaders: [Holder; MOST_BONUSES],
    /// The stakes of the seat's partners together, in multiples of the price.
    of_partners: f32,
}

#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
struct Holder {
    shares: f32,
    /// The shares that its cash would buy in a turn.
    reach: f32,
}

#[expect(clippy::cast_precision_loss, reason = "an estimate needs no more than seven digits")]
pub fn dollars(sum: Money) -> f32 {
    sum.0 as f32
}

pub fn count(things: usize) -> f32 {
    u8::try_from(things).unwrap_or(u8::MAX).into()
}

impl<'a> Outlook<'a> {
    pub fn new(parts: &'a Components, weights: &'a Weights, position: &'a Position, seat: Seat) -> Self {
        let board = &position.board;
        let mut sizes = ByChain::default();
        let mut rims = ByChain::default();
        let active = board.active();
        for chain in active.iter() {
            sizes[chain] = board.size(chain);
            rims[chain] = board.chains[chain].neighbours() - board.chains[chain];
        }
        let largest: u8 = sizes.0.into_iter().max().unwrap_or_default();
        let by_size = 1.0 - f32::from(largest) / f32::from(parts.game.end_size);
        let by_tiles =
            count(position.bag.len() + position.players.len()) / f32::from(parts.board.columns * parts.board.rows);
        let remaining = if board.allows_the_end(parts) { 0.0 } else { (by_size * by_tiles).sqrt() };
        let partners = position.team(seat).without(seat);
        let rivals = position.seats() - position.team(seat);
        let cash = dollars(position[seat].cash);
        let outlook = Self {
            parts,
            weights,
            position,
            seat,
            partners,
            rivals,
            cash,
            dearness: 1.0,
            remaining,
            active,
            sizes,
            rims,
        };
        Self { dearness: outlook.dearness_at(cash), ..outlook }
    }

    pub fn dearness_at(&self, cash: f32) -> f32 {
        let want = self.weights.comfort / (self.weights.comfort + cash);
        1.0 + self.weights.thirst * self.remaining * want
    }

    /// What the seat's cash is worth, with a premium for being able to spend it. Each further dollar adds less premium.
    pub fn own_cash(&self) -> f32 {
        let Weights { thirst, comfort, .. } = *self.weights;
        self.cash + RETURN_ON_CASH * thirst * self.remaining * comfort * (self.cash / comfort).ln_1p()
    }

    /// The seat's own gain, less a fraction of the average rival's gain. `of_rivals` is the total of all rivals' gains.
    pub fn advantage(&self, own: f32, of_rivals: f32) -> f32 {
        own - self.weights.rivalry * of_rivals / count(self.rivals.len())
    }

    pub fn forecast(&self, chain: Chain) -> Forecast<'_> {
        let Self { parts, weights, position, .. } = *self;
        let size = self.sizes[chain].max(FOUNDING_SIZE);
        let price = dollars(parts.price(chain, size));
        let (peril, prey) = self.neighbourhood(chain);
        let own_growth = (1.0 - peril) * (weights.growth + weights.momentum * f32::from(size));
        let growth = (self.remaining * own_growth + weights.appetite * prey).max(0.0);
        let last_price = price + weights.rise * growth / (growth + f32::from(size));

        let mut leaders = [Holder::default(); MOST_BONUSES];
        let turn = f32::from(parts.game.buys_per_turn);
        let held = position[self.seat].shares[chain];
        let rivals = self.rivals.iter().map(|rival| &position[rival]);
        let rivals =
            rivals.map(|it| Holder { shares: it.shares[chain].into(), reach: turn.min(dollars(it.cash) / price) });
        // Overtaking a partner gains the team nothing, so a partner who is ahead counts as out of reach.
        let partners_ahead = self.partners.iter().filter(|&partner| position[partner].shares[chain] > held);
        for holder in rivals.chain(partners_ahead.map(|_| Holder { shares: u8::MAX.into(), reach: 0.0 })) {
            if holder > leaders[0] {
                leaders = [holder, leaders[0], leaders[1]];
            } else if holder > leaders[1] {
                leaders = [leaders[0], holder, leaders[1]];
            } else if holder > leaders[2] {
                leaders[2] = holder;
            }
        }
        let life = if self.active.contains(chain) { 1.0 } else { self.revival() };
        let bank = position.bank(parts, chain);
        let bonuses = position.bonuses_by_place(parts, parts.price(chain, size)).map(|sum| dollars(sum) / price);
        let of_partners = self.partners.iter().map(|partner| self.present_stake(partner, chain, bonuses)).sum();
        Forecast { outlook: self, price, last_price, peril, life, held, bank, bonuses, leaders, of_partners }
    }

    /// A seat's shares, and the bonus that they would earn now, in multiples of the price.
    fn present_stake(&self, seat: Seat, chain: Chain, bonuses: [f32; MOST_BONUSES]) -> f32 {
        let place = self.position.majorities(chain).iter().position(|seats| seats.contains(seat));
        f32::from(self.position[seat].shares[chain]) + place.map_or(0.0, |place| bonuses[place])
    }

    /// The chance that a free chain is founded again.
    fn revival(&self) -> f32 {
        let others = count((Chains::ALL - self.active).len()) - 1.0;
        (self.weights.revival * self.remaining / (1.0 + self.weights.crowding * others)).min(1.0)
    }

    /// Returns the chain's `peril`, and how many tiles it can expect to gain by taking over smaller chains.
    fn neighbourhood(&self, chain: Chain) -> (f32, f32) {
        let Self { weights, sizes, rims, .. } = self;
        let size = sizes[chain];
        let beyond = rims[chain].neighbours();
        let mut threat = 0.0;
        let mut prey = 0.0;
        for other in self.active.without(chain).iter() {
            if size.min(sizes[other]) >= self.parts.game.safe_size {
                continue;
            }
            let bridges = rims[chain] & rims[other];
            let nearness = if bridges.is_empty() {
                self.remaining * if beyond.meets(rims[other]) { weights.near } else { weights.far }
            } else {
                let is_in_hand = bridges.meets(self.position[self.seat].hand);
                weights.bridge * f32::from(bridges.size()) + weights.own_bridge * f32::from(is_in_hand)
            };
            let losing = f32::midpoint(f32::from(size < sizes[other]), f32::from(size <= sizes[other]));
            threat += losing * nearness;
            prey += (1.0 - losing) * nearness.min(1.0) * f32::from(sizes[other]);
        }
        let threat = threat.max(0.0);
        (threat / (1.0 + threat), prey)
    }
}

impl Forecast<'_> {
    /// What holding `held` shares is worth to the seat. `taken` of them are new shares, which leave the bank.
    pub fn value(&self, held: u8, taken: u8) -> f32 {
        let Outlook { weights, dearness, .. } = *self.outlook;
        let multiples = f32::from(held) + weights.bonus * self.bonus(held, taken);
        let timeliness = 1.0 + weights.liquidity * self.peril * (dearness - 1.0);
        self.life * (multiples * self.last_price * timeliness + f32::from(held) * weights.swap * self.peril)
    }

    /// The seat's shares and expected bonus, in multiples of the price.
    pub fn stake(&self) -> f32 {
        f32::from(self.held) + self.bonus(self.held, 0)
    }

    /// What the seat and its partners gain on their rivals when the price rises by a dollar.
    pub fn edge(&self) -> f32 {
        let shares_held = f32::from(self.outlook.parts.game.shares_per_chain - self.bank);
        let all = shares_held + self.bonuses.iter().sum::<f32>();
        let stake = self.stake() + self.of_partners;
        self.outlook.advantage(stake, all - stake)
    }

    /// The seat's expected bonus, in multiples of the share price. Holding more than the second rival earns the second
    /// bonus. Holding more than the leading rival raises that to the first bonus. A third bonus is judged alike.
    fn bonus(&self, held: u8, taken: u8) -> f32 {
        let Outlook { parts, weights, position, cash, remaining, .. } = *self.outlook;
        let bank = f32::from(self.bank - taken);
        let turn = f32::from(parts.game.buys_per_turn);
        let own_reach = (cash / self.price - f32::from(taken)).max(0.0).min(turn).min(bank);
        let doubt = weights.doubt + weights.drift * bank * remaining * (1.0 - weights.haste * self.peril);
        let beats = |rival: Holder| {
            let lead = f32::from(held) - rival.shares;
            if lead.abs() > bank {
                return f32::from(lead > 0.0);
            }
            let lead = lead + weights.resolve * own_reach - weights.pursuit * rival.reach.min(bank);
            f32::midpoint(1.0, lead / (lead * lead + doubt.max(f32::EPSILON)).sqrt())
        };
        let [first, second, third] = self.bonuses;
        let beats_the_leader = beats(self.leaders[0]);
        // The chances of coming first, and of coming first or second.
        let (first_place, second_place) = if position.rival_bank.is_some() {
            // The bank holds the number of a random tile, and a tie counts as half a win.
            let beats_the_bank = ((f32::from(held) - 0.5) / f32::from(parts.board.columns)).clamp(0.0, 1.0);
            let beats_both = beats_the_leader * beats_the_bank;
            (beats_both, beats_the_leader + beats_the_bank - beats_both)
        } else {
            (beats_the_leader, beats(self.leaders[1]))
        };
        let third_place = if position.has_third_bonus { beats(self.leaders[2]) } else { 0.0 };
        let expected = (first - second) * first_place + (second - third) * second_place + third * third_place;
        if held == 0 { weights.latecomer * expected } else { expected }
    }
}
