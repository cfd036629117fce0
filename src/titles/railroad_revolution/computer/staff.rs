//! What workers are worth: gaining, exchanging, promoting and giving them up.

use arrayvec::ArrayVec;

use super::appraisal::Appraisal;
use super::{bargain, best};
use crate::titles::railroad_revolution::components::gains::{Effect, Gain};
use crate::titles::railroad_revolution::components::pieces::{Colour, Milestone, Place, Whence, Worker, Workers};

impl Appraisal<'_> {
    pub fn owned(&self, colour: Colour) -> u8 {
        self.player.supply[colour] + self.player.board[colour]
    }

    /// How many workers the player has above the minimum, and so may give up.
    pub fn spare_workers(&self) -> u8 {
        self.player.workers().saturating_sub(self.parts.game.min_workers)
    }

    /// What one more worker is worth, whatever its colour, to a player with `spare` spare workers.
    pub fn spare_worker(&self, spare: u8) -> f32 {
        self.weights.worker * self.future / (1.0 + f32::from(spare) / 2.0)
    }

    /// What one more worker adds to the player's tiles and milestones.
    fn worth_of_a_worker(&self) -> f32 {
        *self.known.worth_of_a_worker.get_or_init(|| self.change(|assets| assets.workers += 1))
    }

    /// What the abilities of one more worker of this colour are worth, to a player with `owned` of that colour.
    pub fn abilities(&self, colour: Colour, owned: u8) -> f32 {
        let weights = self.weights;
        let first = [0.0, weights.purple, weights.grey, weights.orange, weights.turquoise][colour as usize];
        first * self.future / (1.0 + f32::from(owned))
    }

    /// Each open place on the player's milestones, with the index of its milestone.
    fn vacancies(&self) -> impl Iterator<Item = (usize, Place)> {
        let goals = self.player.milestones.iter().enumerate();
        goals.flat_map(|(index, &goal)| self.open_places(goal).map(move |place| (index, place)))
    }

    /// What the colour of one more worker is worth, to a player with `owned` of that colour.
    /// It counts the colour's abilities, and any open milestone place that needs the colour.
    fn colour(&self, colour: Colour, owned: u8) -> f32 {
        let wanting = self.vacancies().filter(|&(_, place)| place.colour() == Some(colour)).nth(owned.into());
        let wanted = wanting.map_or(0.0, |(index, _)| self.place(index).1 * self.weights.wanted);
        self.abilities(colour, owned) + wanted * self.turns.min(1.0)
    }

    /// A bonus for a worker that is in the better location. A coloured worker is better in the supply, ready for use.
    /// A white one is better on the board, since the supply then empties and refills sooner.
    fn at_hand(&self, worker: Worker) -> f32 {
        let is_better = (worker.whence == Whence::Supply) == (worker.colour != Colour::White);
        f32::from(is_better) * self.weights.at_hand * self.future
    }

    /// What giving up a worker costs, apart from its colour, to a player with `spare` spare workers.
    fn cost_of_losing_a_worker(&self, spare: u8) -> f32 {
        self.spare_worker(spare.saturating_sub(1)) + self.worth_of_a_worker()
    }

    /// The worth of the colour that the player would miss least.
    fn cheapest_colour(&self) -> f32 {
        let owned = Colour::ALL.into_iter().filter(|&colour| self.owned(colour) > 0);
        owned.map(|colour| self.colour(colour, self.owned(colour) - 1)).fold(f32::MAX, f32::min)
    }

    /// What giving up the least useful worker costs, to a player with `spare` spare workers.
    pub fn dismissal(&self, spare: u8) -> f32 {
        self.cost_of_losing_a_worker(spare) + self.cheapest_colour()
    }

    /// How much more it costs to give up this worker than one of no use.
    pub fn usefulness(&self, worker: Worker) -> f32 {
        self.colour(worker.colour, self.owned(worker.colour) - 1) + self.at_hand(worker)
    }

    /// What it is worth to get the workers and promotions in `gain`, and to discard `discards` workers.
    pub fn staffing(&self, gain: Gain, discards: u8) -> f32 {
        let chosen = gain.pool[Effect::Any];
        let promotions = gain.pool[Effect::Promote];
        if gain.workers.total() == 0 && chosen == 0 && promotions == 0 && discards == 0 {
            return 0.0;
        }
        let before = Workers(Colour::ALL.map(|colour| self.owned(colour)));
        let mut staff = before;
        let mut spare = self.spare_workers();
        let mut worth = 0.0;
        let mut add = |staff: &mut Workers, colour| {
            worth += self.spare_worker(spare) + self.worth_of_a_worker() + self.colour(colour, staff[colour]);
            staff[colour] += 1;
            spare += 1;
        };
        for colour in Colour::COLOURED {
            (0..gain.workers[colour].min(self.position.workers[colour])).for_each(|_| add(&mut staff, colour));
        }
        for _ in 0..chosen {
            let stocked = Colour::COLOURED.into_iter().filter(|&colour| self.position.workers[colour] > 0);
            let colours = stocked.map(|colour| (colour, self.colour(colour, staff[colour])));
            if let Some((colour, _)) = colours.max_by(|a, b| a.1.total_cmp(&b.1)) {
                add(&mut staff, colour);
            }
        }
        for _ in 0..discards {
            worth -= self.dismissal(spare);
            spare = spare.saturating_sub(1);
        }
        let pooled = self.player.turn.pool[Effect::Promote];
        worth + self.promotions(pooled.saturating_add(promotions), staff, spare)
            - self.promotions(pooled, before, self.spare_workers())
    }

    /// What the best use of `count` promotions is worth, to a player with the workers in `staff`.
    fn promotions(&self, count: u8, mut staff: Workers, spare: u8) -> f32 {
        let count = count.min(spare);
        if count == 0 {
            return 0.0;
        }
        let mut profits = ArrayVec::<f32, 4>::new();
        for (index, place) in self.vacancies() {
            let colour = match place.colour() {
                None => self.cheapest_colour(),
                Some(colour) if staff[colour] == 0 => continue,
                Some(colour) => {
                    staff[colour] -= 1;
                    self.abilities(colour, staff[colour])
                }
            };
            profits.push(self.filling(index, count) - self.cost_of_losing_a_worker(spare) - colour);
        }
        profits.sort_unstable_by(|a, b| b.total_cmp(a));
        profits.iter().take(count.into()).map(|profit| profit.max(0.0)).sum()
    }

    /// What filling a place on the milestone at `index` is worth, to a player who can make `count` promotions now.
    fn filling(&self, index: usize, count: u8) -> f32 {
        let (alone, together) = self.place(index);
        let can_fill = |place: Place| place.colour().is_none_or(|colour| self.owned(colour) > 0);
        if count > 1 && self.open_places(self.player.milestones[index]).all(can_fill) {
            together.max(alone)
        } else {
            alone
        }
    }

    pub fn promotion(&self, milestone: Milestone, place: Place, worker: Worker) -> Option<f32> {
        let index = self.player.milestones.iter().position(|goal| goal.milestone == milestone)?;
        let count = self.player.turn.pool[Effect::Promote].min(self.spare_workers());
        let colour = match place.colour() {
            None => self.usefulness(worker),
            Some(colour) => self.abilities(colour, self.owned(colour) - 1) + self.at_hand(worker),
        };
        bargain(self.filling(index, count), self.cost_of_losing_a_worker(self.spare_workers()) + colour)
    }

    pub fn recruit(&self, colour: Colour) -> f32 {
        let mut gain = Gain::default();
        gain.workers[colour] = 1;
        self.staffing(gain, 0)
    }

    pub fn exchange(&self, worker: Worker, colour: Colour) -> f32 {
        self.colour(colour, self.owned(colour)) - self.usefulness(worker)
    }

    pub fn best_exchange(&self) -> f32 {
        let gained = best(Colour::COLOURED.map(|colour| self.colour(colour, self.owned(colour))));
        (gained - self.cheapest_colour()).max(0.0)
    }
}
