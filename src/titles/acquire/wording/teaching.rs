//! Each kind of decision in two lines, and the chains as they can be looked up.

use crate::game::{Lesson, Reference, Seat, Strong, Teaching, Text, Viewer, listed, text};
use crate::titles::acquire::Acquire;
use crate::titles::acquire::components::chains::{Chain, Chains};
use crate::titles::acquire::components::money::Money;
use crate::titles::acquire::components::{Components, Limits};
use crate::titles::acquire::rules::position::{Position, Task};

const PLACE: Lesson = Lesson {
    key: "place",
    topic: "Placing a tile",
    lines: [
        "Each tile fits one square. Beside a loose tile it founds a chain, beside a chain it grows it, and between chains it merges them.",
        "Only you see your tiles. A chain's share price rises as it grows.",
    ],
};
const FOUND: Lesson = Lesson {
    key: "found",
    topic: "Placing a tile",
    lines: [
        "Your tile starts a chain. Choose which, and you get one of its shares free.",
        "Dearer chains cost more to buy into and pay larger bonuses. Shares kept from a chain's earlier life count again.",
    ],
};
const SURVIVE: Lesson = Lesson {
    key: "survive",
    topic: "Mergers",
    lines: [
        "The largest chain survives a merger, and you break the tie.",
        "The others leave the board and pay bonuses to their largest holders now. The survivor pays nothing yet.",
    ],
};
const SETTLE: Lesson = Lesson {
    key: "settle",
    topic: "Mergers",
    lines: [
        "The chains that were taken over are settled one at a time, largest first, and you break the tie.",
        "The order matters when the bank is short of the survivor's shares: earlier holders trade first.",
    ],
};
const DISPOSE: Lesson = Lesson {
    key: "dispose",
    topic: "Mergers",
    lines: [
        "Your chain was taken over. Sell its shares, trade them for the survivor's, or hold them, in any mix.",
        "A merger is your only chance to turn shares into cash. Held shares are worthless until the chain is founded again.",
    ],
};
const BUY: Lesson = Lesson {
    key: "buy",
    topic: "Buying shares",
    lines: [
        "Buy shares of any chains on the board. A chain's largest holders get bonuses when it is taken over, and at the end.",
        "Cash comes back only in mergers, so small chains that will soon be taken over keep you in funds.",
    ],
};
const END: Lesson = Lesson {
    key: "end",
    topic: "The end",
    lines: [
        "You may now declare the end. Every chain then pays its bonuses, and the richest player wins.",
        "Buy first, as the game stops at once. If you would not win, say Done and play on.",
    ],
};

impl Teaching for Acquire {
    fn lesson(&self, position: &Position, seat: Seat) -> Option<Lesson> {
        position.task_of(seat).map(|task| lesson(task, position.board.allows_the_end(&self.parts)))
    }

    fn references(&self) -> Vec<Reference> {
        let parts = &self.parts;
        Chains::ALL.iter().map(|chain| reference(parts, chain)).collect()
    }

    fn whereabouts(&self, position: &Position, component: &Reference) -> Option<Text> {
        let chain = Chains::ALL.iter().find(|&chain| reference(&self.parts, chain) == *component)?;
        Some(self.scene(position, Viewer::Public).chain_line(chain))
    }
}

pub fn lesson(task: Task, may_end: bool) -> Lesson {
    match task {
        Task::Place => PLACE,
        Task::Found(_) => FOUND,
        Task::Survive(_) => SURVIVE,
        Task::Settle(_) => SETTLE,
        Task::Dispose(_) => DISPOSE,
        Task::Buy if may_end => END,
        Task::Buy => BUY,
    }
}

fn reference(parts: &Components, chain: Chain) -> Reference {
    let Limits { shares_per_chain, safe_size, .. } = &parts.game;
    let bands = &parts.prices.bands;
    let mut lines = vec![
        text!("{} on the board · {shares_per_chain} shares · safe at {safe_size} tiles", parts[chain].letter()),
        text!("{}", Strong("Tiles: share price · first and second bonus")),
    ];
    for (place, band) in bands.iter().enumerate() {
        let least = band.min_size;
        let price = parts.price(chain, band.min_size);
        let sizes = match bands.get(place + 1).map(|next| next.min_size - 1) {
            None => format!("{least}+"),
            Some(most) if most == least => least.to_string(),
            Some(most) => format!("{least}–{most}"),
        };
        lines.push(text!("{sizes}: {price} · {} and {}", price * parts.bonus.first, price * parts.bonus.second));
    }
    let middle_bonuses: Option<Vec<Money>> = parts.prices_of(chain).map(|price| parts.middle_bonus(price)).collect();
    lines.extend(middle_bonuses.map(|bonuses| {
        text!(
            "With the option of three bonuses, one more comes between those two. Row by row it is {}.",
            listed(bonuses, "and")
        )
    }));
    Reference { code: parts[chain].name.clone(), kind: "chain", name: String::new(), lines }
}
