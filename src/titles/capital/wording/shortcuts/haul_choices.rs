//! The hauls that are offered: the likeliest on the prompt, and the rest under Haul.

use std::cmp::Reverse;

use super::Trial;
use super::hauls::{Departures, Haul, Heap, Tally, cheapest, trips_in_a_row, works_on};
use crate::game::{Button, Legal, Seat, Shortcut, Tap, Tone, capitalised, counted, listed, text};
use crate::titles::capital::components::money::Money;
use crate::titles::capital::components::pieces::{BuildingId, Kind, Site, Token};
use crate::titles::capital::rules::moves::Move;
use crate::titles::capital::rules::position::Place;
use crate::titles::capital::wording::Scene;
use crate::titles::capital::wording::phrases::{commodity, quantity};

const KEY: &str = "haul";
const QUESTION: &str = "Which haul? Each is a whole trip.";
/// Two menus' worth. Any other is under its goods, or can be made step by step.
const MOST_HAULS: usize = 50;
/// The most heaps that list all of their destinations.
const MOST_HEAPS: usize = 12;
/// The sales of one heap that spend an action.
const MOST_SALES: usize = 2;
/// The characters that fit a button.
const LONGEST_LABEL: usize = 38;

/// "free", "$38", "1 action" or "$38 + 1 action". Only a haul that spends nothing at all is called free.
fn cost_in_brief(tally: Tally) -> String {
    let actions = counted(tally.actions, "action");
    match (tally.outlay(), tally.actions) {
        (Money::ZERO, 0) => "free".to_owned(),
        (Money::ZERO, _) => actions,
        (outlay, 0) => outlay.to_string(),
        (outlay, _) => format!("{outlay} + {actions}"),
    }
}

fn site_of(place: Place) -> Site {
    match place {
        Place::Market(at) => Site::Market(at),
        Place::Building(tag) => Site::Building(tag.id),
    }
}

/// "hire3", or "b5.2" for the second transport of garage b5.
fn carrier_key(haul: &Haul<'_>) -> String {
    match haul.trial.moves[0] {
        Move::Drive { garage, transport, .. } => format!("{garage}.{transport}"),
        Move::Hire { size, .. } => format!("hire{size}"),
        _ => unreachable!("a haul begins with a hire or a drive"),
    }
}

impl<'a> Scene<'a> {
    fn start(self, seat: Seat) -> Trial<'a> {
        Trial::new(self.title, self.position, seat)
    }

    /// The goods at each site where a trip could start, the seat's own first, and of those the dearest.
    fn heaps(self, seat: Seat) -> Vec<Heap> {
        let position = self.position;
        let may_start = |legal: &Legal<Move>| matches!(legal.first, Move::Hire { .. } | Move::Drive { .. });
        if !self.legal(seat).iter().any(may_start) {
            return Vec::new();
        }
        let at_site = |site: Site| position.goods_at(site).iter().map(move |(commodity, _)| Heap { site, commodity });
        let mut heaps: Vec<Heap> = position.sites(seat).flat_map(at_site).collect();
        heaps.sort_by_key(|heap| {
            (matches!(heap.site, Site::Market(_)), Reverse(position.base_price(self.parts, heap.commodity.ware())))
        });
        heaps
    }

    pub(in crate::titles::capital::wording) fn can_haul(self, seat: Seat) -> bool {
        let start = self.start(seat);
        self.heaps(seat).into_iter().any(|heap| !self.worth_a_look(seat, heap, &start).is_empty())
    }

    /// The seat's buildings that could work on the heap's goods. A train station takes any that are not bought.
    fn workplaces(self, seat: Seat, heap: Heap) -> Vec<BuildingId> {
        let is_own = matches!(heap.site, Site::Building(_));
        let others = self.position.buildings_of(seat).filter(|building| Site::Building(building.id) != heap.site);
        others.filter(|it| works_on(it, heap.commodity) || is_own && it.kind == Kind::Station).map(|it| it.id).collect()
    }

    /// The heap's best sales, and its deliveries. A market's goods are tried only where another market pays more.
    fn worth_a_look(self, seat: Seat, heap: Heap, start: &Trial<'a>) -> Vec<Haul<'a>> {
        let parts = self.parts;
        let position = self.position;
        let pays = |to| match heap.site {
            Site::Market(from) => {
                position.buying_price(parts, from, heap.commodity)
                    < Some(position.selling_price(parts, to, heap.commodity))
            }
            Site::Building(_) => true,
        };
        let markets: Vec<Site> = position.localities().filter(|&to| pays(to)).map(Site::Market).collect();
        let workplaces = self.workplaces(seat, heap);
        if markets.is_empty() && workplaces.is_empty() {
            return Vec::new();
        }
        let departures = Departures::after(start, parts, seat, heap);
        let mut sales: Vec<Haul<'a>> = markets.into_iter().flat_map(|market| departures.to(market)).collect();
        sales.retain(|sale| sale.tally.profit() > Money::ZERO);
        sales.sort_by_key(|sale| Reverse(sale.tally.profit()));

        // A sale that spends no action is offered even if hired trips would bring more.
        let (with_action, without): (Vec<_>, Vec<_>) = sales.into_iter().partition(|sale| sale.tally.actions > 0);
        let deliveries = workplaces.into_iter().flat_map(|id| departures.to(Site::Building(id)));
        without.into_iter().take(1).chain(with_action.into_iter().take(MOST_SALES)).chain(deliveries).collect()
    }

    pub(super) fn haul_choices(self, seat: Seat) -> Vec<Shortcut<Move>> {
        let start = self.start(seat);
        let heaps = self.heaps(seat);
        let listed_first = |&heap: &Heap| {
            self.worth_a_look(seat, heap, &start).into_iter().map(move |haul| self.in_the_list(heap, haul))
        };
        let mut choices = self.likely_hauls(seat);
        choices.extend(heaps.iter().flat_map(listed_first).take(MOST_HAULS));
        for &heap in heaps.iter().filter(|heap| matches!(heap.site, Site::Building(_))).take(MOST_HEAPS) {
            choices.extend(self.to_each_destination(seat, heap, &start));
        }
        choices
    }

    /// "the Red market", "the Red refinery", "the Blue market and the Green market".
    fn stops_in_words(self, haul: &Haul<'_>) -> String {
        listed(haul.stops().into_iter().map(|stop| self.site_name(site_of(stop))), "and")
    }

    fn in_the_list(self, heap: Heap, haul: Haul<'_>) -> Shortcut<Move> {
        let to = haul.stops().pop().map_or(heap.site, site_of);
        let load = quantity(haul.tally.count, heap.commodity);
        let way = format!("{} → {}", self.site_label(heap.site), self.site_label(to));
        let key = format!("{}:{}:{to}:{}", heap.site, heap.commodity, carrier_key(&haul));
        let choice = Tap::answering(QUESTION, key, text!("{load}: {way}, {}", cost_in_brief(haul.tally)));
        let label = text!("Haul {load} from {} to {}", self.site_name(heap.site), self.site_name(to));
        Shortcut { taps: vec![Tap::first(KEY, "Haul"), choice], moves: haul.trial.moves, label }
    }

    /// The cheapest way to each market and to each other building of the seat's, and the best sale in two markets.
    fn to_each_destination(self, seat: Seat, heap: Heap, start: &Trial<'a>) -> Vec<Shortcut<Move>> {
        let departures = Departures::after(start, self.parts, seat, heap);
        let way_to = |to: Site| {
            let direct = cheapest(departures.to(to));
            let relay =
                if direct.as_ref().is_some_and(|haul| haul.tally.is_free()) { None } else { departures.relay(to) };
            Some((to.to_string(), self.site_label(to), cheapest(direct.into_iter().chain(relay))?))
        };
        let mut ways: Vec<_> = self.position.sites(seat).filter(|&to| to != heap.site).filter_map(way_to).collect();
        let best_sale = departures.sales().iter().map(|sale| sale.tally.profit()).max();
        let split = departures.split_sale().filter(|split| Some(split.tally.profit()) > best_sale);
        ways.extend(split.map(|haul| ("split".to_owned(), "Two markets on one trip".to_owned(), haul)));

        let goods = format!("{}s at {}", capitalised(&commodity(heap.commodity)), self.site_name(heap.site));
        let goods_tap =
            Tap::answering(QUESTION, format!("{}:{}", heap.site, heap.commodity), format!("{goods}, to anywhere"))
                .detailed("choose a destination or two markets, and get the cheapest way there");
        let offer = |(key, destination, haul): (String, String, Haul<'_>)| {
            let load = quantity(haul.tally.count, heap.commodity);
            let cost = cost_in_brief(haul.tally);
            let choice = Tap::answering("Where to?", key, text!("{destination}: {load}, {cost}"));
            let label = text!("Haul {load} to {}", self.stops_in_words(&haul));
            Shortcut { taps: vec![Tap::first(KEY, "Haul"), goods_tap.clone(), choice], moves: haul.trial.moves, label }
        };
        ways.into_iter().map(offer).collect()
    }

    /// The buttons for the likeliest hauls.
    pub(in crate::titles::capital::wording) fn haul_buttons(self, seat: Seat) -> Vec<Button<Move>> {
        self.likely_hauls(seat).iter().map(|shortcut| Button::take(shortcut, Tone::Yes)).collect()
    }

    /// For the seat's own goods, by free trips only: selling them where they fetch the most, and bringing them to a
    /// building that works on them. Each comes as one trip, and as all the trips that the turn has room for.
    fn likely_hauls(self, seat: Seat) -> Vec<Shortcut<Move>> {
        const MOST: usize = 6;
        let start = self.start(seat);
        let mut likely: Vec<Shortcut<Move>> = Vec::new();
        for heap in self.heaps(seat).into_iter().filter(|heap| matches!(heap.site, Site::Building(_))) {
            let found = [self.free_deliveries(seat, heap, &start), self.free_sales(seat, heap, &start)].concat();
            for (key, label, moves) in found {
                let is_readable = label.chars().count() <= LONGEST_LABEL;
                if likely.len() < MOST && is_readable && likely.iter().all(|other| other.label.to_string() != label) {
                    let tap = Tap::first(format!("{}:{}:{key}", heap.site, heap.commodity), label.as_str());
                    likely.push(Shortcut { taps: vec![tap], moves, label: label.into() });
                }
            }
        }
        likely
    }

    fn free_sales(self, seat: Seat, heap: Heap, start: &Trial<'a>) -> Vec<(String, String, Vec<Move>)> {
        let best = |before: &Trial<'a>| {
            let sale = cheapest(Departures::free_after(before, self.parts, seat, heap).sales())?;
            (sale.tally.takings > Tally::of(&before.events).takings).then_some(sale)
        };
        let mut runs = trips_in_a_row(start, self.actions_in_turn(seat), best);
        if runs.len() > 2 {
            runs.drain(1..runs.len() - 1);
        }
        let offer = |haul: Haul<'_>| {
            let Tally { trips, count, takings, .. } = haul.tally;
            let label = format!("Sell {} for {takings}", quantity(count, heap.commodity));
            (format!("sell{trips}"), label, haul.trial.moves)
        };
        runs.into_iter().rev().map(offer).collect()
    }

    /// To the first building that works on the goods. A refinery that has a use left is then put to work.
    fn free_deliveries(self, seat: Seat, heap: Heap, start: &Trial<'a>) -> Vec<(String, String, Vec<Move>)> {
        let Some(&id) = self.workplaces(seat, heap).first() else { return Vec::new() };
        let room = self.actions_in_turn(seat);
        let deliver = |before: &Trial<'a>| {
            cheapest(Departures::free_after(before, self.parts, seat, heap).to(Site::Building(id)))
        };
        let runs = trips_in_a_row(start, room, deliver);
        let refines = |haul: &&Haul<'_>| {
            let position = &haul.trial.position;
            let is_in_a_city = position[id].kind == Kind::Refinery && position[id].at.colour().is_some();
            is_in_a_city
                && haul.tally.trips < room as usize
                && position.check_use(self.parts, &position[id]) == Ok(Token::Own)
        };
        let with_work = runs.iter().filter(refines).map(|haul| {
            let label = format!("Bring {} and refine", quantity(haul.tally.count, heap.commodity));
            (format!("{id}:use{}", haul.tally.trips), label, [&haul.trial.moves[..], &[Move::Use(id)]].concat())
        });
        let mut found: Vec<_> = with_work.collect();
        if let Some(haul) = runs.last().filter(|haul| !refines(haul)) {
            let building = &self.position[id];
            let goods = quantity(haul.tally.count, heap.commodity);
            let label = format!("Bring {goods} to {}", self.parts.kind_name(building.kind));
            found.push((format!("{id}:x{}", haul.tally.trips), label, haul.trial.moves.clone()));
        }
        found
    }
}
