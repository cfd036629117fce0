//! What the rivals' trades in this round say of one company's tips.
//!
//! Say Bo has put half of his wealth into FIZ since the round opened. Then `bought` is 0.5, and the network learns how
//! much that raises the price to expect.

use super::forecast::pounds;
use crate::game::Seat;
use crate::titles::stock_exchange::components::money::Lots;
use crate::titles::stock_exchange::components::pieces::Company;
use crate::titles::stock_exchange::rules::position::Position;

/// Each is a sum of shares of a rival's wealth, over the rivals who have had a turn.
#[derive(Default)]
pub struct Signals {
    /// By the rival's turns so far: one, two, and more.
    pub bought: [f32; 3],
    pub kept: [f32; 3],
    pub sold: f32,
    /// What they bought of other companies, while this one had shares to buy.
    pub passed_over: f32,
    /// Their cash.
    pub unspent: f32,
    /// The greatest of the shares in `bought`. Later buyers may only be following the first.
    pub most_bought: f32,
    /// How many of them bought some, and how many sold some.
    pub buyers: f32,
    pub sellers: f32,
}

impl Signals {
    pub fn read(position: &Position, viewer: Seat, company: Company, is_on_sale: bool) -> Self {
        let mut signals = Self::default();
        for rival in position.seats().without(viewer).iter() {
            let Some(earlier_turns) = position.turns_taken(rival).checked_sub(1) else { continue };
            let player = &position[rival];
            let wealth = pounds(position.share_value(rival) + player.cash).max(1.0);
            let share = |company: Company, lots: Lots| pounds(position.prices[company] * lots) / wealth;
            let kept_of = |company: Company| player.holdings[company].min(player.opening_holdings[company]);
            let bought_of = |company: Company| share(company, player.holdings[company] - kept_of(company));
            let bought = bought_of(company);
            let sold = share(company, player.opening_holdings[company] - kept_of(company));
            let stage = usize::from(earlier_turns).min(2);
            signals.bought[stage] += bought;
            signals.kept[stage] += share(company, kept_of(company));
            signals.sold += sold;
            signals.most_bought = signals.most_bought.max(bought);
            signals.buyers += f32::from(bought > 0.0);
            signals.sellers += f32::from(sold > 0.0);
            if is_on_sale {
                signals.passed_over += Company::all().map(bought_of).sum::<f32>() - bought;
                signals.unspent += pounds(player.cash) / wealth;
            }
        }
        signals
    }

    pub fn all(&self) -> impl Iterator<Item = f32> {
        let single = [self.sold, self.passed_over, self.unspent, self.most_bought, self.buyers, self.sellers];
        self.bought.into_iter().chain(self.kept).chain(single)
    }
}
