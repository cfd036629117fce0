//! From one round to the next: the refresh, the coin flips that open a round, and the order of play.

use super::Outcome;
use super::events::Event;
use super::position::{Conduct, Position, SeatOrder};
use crate::game::{Amount, Misdraw, Seat, Sink};
use crate::titles::capital::components::Components;
use crate::titles::capital::components::cards::{Effect, Lasts, Law, Modifier};
use crate::titles::capital::components::goods::Commodity;
use crate::titles::capital::components::money::Money;
use crate::titles::capital::components::pieces::{Lot, Tech};

const FACES: [Amount; 6] = [1, 2, 3, 4, 5, 6];

impl Position {
    /// Draws one of the candidates.
    pub(super) fn pick<T>(&mut self, mut candidates: impl Iterator<Item = T> + Clone) -> Result<T, Misdraw> {
        let place = self.draws.below(candidates.clone().count())?;
        self.draw_count += 1;
        Ok(candidates.nth(place).expect("a draw is among its candidates"))
    }

    /// Whether a coin shows heads.
    pub(super) fn flip(&mut self) -> Result<bool, Misdraw> {
        self.pick([true, false].into_iter())
    }

    pub(super) fn draw_tech(&mut self) -> Option<Tech> {
        self.tech_deck.pop_at(0).or_else(|| self.tech_returns.pop_at(0))
    }

    /// The solvent seats by an ascending figure, ties to the lower seat.
    pub(super) fn ordered_by(&self, figure: impl Fn(Seat) -> Money) -> SeatOrder {
        let mut order: SeatOrder = self.solvent().iter().collect();
        order.sort_unstable_by_key(|&seat| (figure(seat), seat));
        order
    }

    /// Every seat in the order of play, starting from `seat`.
    pub(super) fn order_from(&self, seat: Seat) -> SeatOrder {
        let mut order = self.order.clone();
        order.rotate_left(self.order.iter().position(|&other| other == seat).expect("whoever acts is in the order"));
        order
    }

    pub(super) fn refresh(&mut self, parts: &Components, log: &mut impl Sink<Event>) -> Outcome {
        self.laws.retain(|in_force| in_force.lasts != Lasts::Round);
        self.roll_for_downturn(parts, log)?;
        let consumed = self.enacted(Law::NoConsumption).is_none();
        let rates = &parts.market;
        for (at, market) in self.localities().zip(&mut self.markets) {
            let drop = if at.colour().is_some() { rates.city_consumes } else { rates.metropolis_consumes };
            for commodity in Commodity::all().filter(|_| consumed) {
                market[commodity] = market[commodity].saturating_sub(drop);
            }
            for own in at.colour().into_iter().flat_map(|it| [Commodity::resource(it), Commodity::material(it)]) {
                if market[own] == 0 {
                    market[own] = rates.restock;
                }
            }
        }
        for seat in self.solvent().iter() {
            self[seat].executive = self.boosted(parts, seat, &Modifier::ExecutiveActions, parts.game.executive_actions);
            self[seat].bond_tokens += parts.bonds.tokens_per_round;
        }
        log.push(Event::Refreshed { consumed, tokens: parts.bonds.tokens_per_round });
        Ok(())
    }

    fn roll_for_downturn(&mut self, parts: &Components, log: &mut impl Sink<Event>) -> Outcome {
        let Some(card) = self.enacted(Law::NoConsumption) else { return Ok(()) };
        let face = self.pick(FACES.into_iter())?;
        let mut effects = parts[card].effects.iter().map(|clause| &clause.effect);
        let ended = effects.any(|it| matches!(it, Effect::NoConsumption { ends_on } if ends_on.contains(&face)));
        self.laws.retain(|in_force| !ended || in_force.law != Law::NoConsumption);
        log.push(Event::DownturnRolled { card, face, ended });
        Ok(())
    }

    pub(super) fn open_round(&mut self, parts: &Components, log: &mut impl Sink<Event>) -> Outcome {
        self.round += 1;
        for player in &mut self.players {
            player.this_round = Conduct::default();
        }
        log.push(Event::RoundBegan { round: self.round });
        self.flip_for_investors(log)?;
        if self.round == 1 {
            self.open_actions(parts, log);
        } else if self.lots.is_empty() {
            self.flip_for_tech(parts, log)?;
        } else {
            self.open_auction(parts, log);
        }
        Ok(())
    }

    fn flip_for_investors(&mut self, log: &mut impl Sink<Event>) -> Outcome {
        let mood = self.laws.iter().enumerate().find_map(|(place, in_force)| match in_force.law {
            Law::StockPrice { coins, .. } => Some((place, in_force.card, coins)),
            _ => None,
        });
        let Some((place, card, coins)) = mood else { return Ok(()) };
        let heads = (0..coins).map(|_| self.flip().map(Amount::from)).sum::<Result<_, _>>()?;
        let ended = heads == coins;
        if ended {
            self.laws.remove(place);
        }
        log.push(Event::InvestorsFlipped { card, heads, coins, ended });
        Ok(())
    }

    pub(super) fn flip_for_tech(&mut self, parts: &Components, log: &mut impl Sink<Event>) -> Outcome {
        let heads = self.flip()?;
        let tech = if heads { self.draw_tech() } else { None };
        log.push(Event::TechFlipped { heads, tech });
        let Some(tech) = tech else { return self.flip_for_event(parts, log) };
        self.list_lot(Lot::Tech(tech), parts.technology.opening_bid, None);
        self.open_auction(parts, log);
        Ok(())
    }
}
