//! Gains and offers in fewer words than the log has room for.

use crate::game::counted;
use crate::titles::railroad_revolution::components::gains::{Effect, Gain, Offer};
use crate::titles::railroad_revolution::components::pieces::Colour;
use crate::titles::railroad_revolution::wording::phrases;

pub fn gain(gain: Gain) -> String {
    let noun = |effect| match effect {
        Effect::Advance => "point",
        Effect::Promote => "promotion",
        Effect::Flip => "flip",
        Effect::Train => "train",
        Effect::Rail => "rail",
        Effect::Exchange => "exchange",
        Effect::Any => "worker",
    };
    let workers = Colour::COLOURED.map(|colour| (u32::from(gain.workers[colour]), format!("{} worker", colour.id())));
    let pool = Effect::ALL.map(|effect| (u32::from(gain.pool[effect]), noun(effect).to_owned()));
    let things = [(gain.shares, "share".to_owned())].into_iter().chain(workers).chain(pool);
    let things = things.filter(|&(count, _)| count > 0).map(|(count, noun)| counted(count, &noun));
    (gain.money > 0).then(|| format!("${}", gain.money)).into_iter().chain(things).collect::<Vec<_>>().join(", ")
}

pub fn offer(offer: Offer) -> String {
    if offer.pay.is_free() {
        gain(offer.gain)
    } else {
        format!("{} → {}", phrases::cost(offer.pay), gain(offer.gain))
    }
}
