//! The faces of the tiles in words short enough for a picture.

use crate::game::listed;
use crate::titles::railroad_revolution::components::{Count, Counted, Scorer};
use crate::titles::railroad_revolution::gains::{Cost, Effect, Gain, Offer};
use crate::titles::railroad_revolution::pieces::Colour;

/// "1 share", "3 shares".
pub fn several(count: u32, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub fn capitalised(word: &str) -> String {
    word.chars().take(1).flat_map(char::to_uppercase).chain(word.chars().skip(1)).collect()
}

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
    let workers = Colour::COLOURED.map(|colour| (gain.workers[colour].into(), format!("{} worker", colour.name())));
    let pool = Effect::ALL.map(|effect| (gain.pool[effect].into(), noun(effect).to_owned()));
    let things = [(gain.shares, "share".to_owned())].into_iter().chain(workers).chain(pool);
    let things = things.filter(|&(count, _)| count > 0).map(|(count, noun)| several(count, &noun));
    (gain.money > 0).then(|| format!("${}", gain.money)).into_iter().chain(things).collect::<Vec<_>>().join(", ")
}

pub fn cost(cost: Cost) -> String {
    let mut amount = Gain { money: cost.money, shares: cost.shares, ..Gain::default() };
    amount.pool[Effect::Any] = cost.workers;
    gain(amount)
}

pub fn offer(offer: Offer) -> String {
    if offer.pay.is_free() { gain(offer.gain) } else { format!("{} → {}", cost(offer.pay), gain(offer.gain)) }
}

/// What is counted, as in "level 2 stations".
pub fn counted(count: &Count, is_plural: bool) -> String {
    let (one, many) = match count.what {
        Counted::Connected => ("city", "cities"),
        Counted::Stations => ("station", "stations"),
        Counted::FirstStations => ("First station", "First stations"),
        Counted::ConnectedLevels => ("level connected", "levels connected"),
        Counted::StationLevels => ("level with a station", "levels with a station"),
        Counted::Offices => ("office", "offices"),
        Counted::FirstOffices => ("First office", "First offices"),
        Counted::Links => ("link", "links"),
        Counted::Rails => ("rail", "rails"),
        Counted::Terrain => ("terrain icon", "terrain icons"),
        Counted::DealSpaces => ("deal icon", "deal icons"),
        Counted::Trains => ("train", "trains"),
        Counted::Cars => ("wagon or tender", "wagons or tenders"),
        Counted::Track => ("step", "steps"),
        Counted::Milestones => ("milestone", "milestones"),
        Counted::Workers => ("worker", "workers"),
    };
    let noun = if is_plural { many } else { one };
    match count.levels.as_slice() {
        [] => noun.to_owned(),
        levels @ [first, .., last] if levels.windows(2).all(|pair| pair[0] + 1 == pair[1]) => {
            format!("level {first}–{last} {noun}")
        }
        levels => format!("level {} {noun}", listed(levels, "or")),
    }
}

/// "3 VP per 2 offices".
pub fn scorer(scorer: &Scorer) -> String {
    let per = if scorer.per == 1 { String::new() } else { format!("{} ", scorer.per) };
    format!("{} VP per {per}{}", scorer.vp, counted(&scorer.count, scorer.per > 1))
}
