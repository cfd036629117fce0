//! A position as the network sees it: each seat's cash, private companies, shares and presidencies.
//!
//! A stake is the thing's market value over the mean of the seats' scores. The inputs say what else it is worth.

use super::appraisal::Appraiser;
use super::dollars;
use super::weights::Weights;
use crate::game::{Features, Part, Seat, roughly};
use crate::titles::rolling_stock_stars::components::money::Money;
use crate::titles::rolling_stock_stars::components::pieces::{Companies, Company, Corp, MOST_CORPS};
use crate::titles::rolling_stock_stars::components::{Components, Top};
use crate::titles::rolling_stock_stars::rules::books::{Books, Corporation, Holder, MOST_SEATS};
use crate::titles::rolling_stock_stars::rules::earnings::{revenue, stars_with, upkeep};
use crate::titles::rolling_stock_stars::rules::position::Position;
use crate::titles::rolling_stock_stars::rules::{Auction, Phase, claim_price};

/// The kinds of part.
const SEAT: u16 = 1;
const CASH: u16 = 2;
const PRIVATE: u16 = 3;
const SHARE: u16 = 4;
const PRESIDENCY: u16 = 5;

const COLOURS: usize = 5;
const COMPANIES: usize = 36;
const SUMS: [f32; 9] = [0.0, 4.0, 8.0, 14.0, 20.0, 30.0, 45.0, 70.0, 200.0];

struct Describer<'a> {
    parts: &'a Components,
    phase: &'a Phase,
    books: &'a Books,
    appraiser: Appraiser<'a>,
    /// The mean of the seats' scores.
    mean: f32,
}

/// What a corporation's shareholders and its president both care about.
struct Business<'a> {
    corp: Corp,
    corporation: &'a Corporation,
    price: f32,
    /// The price of all its issued shares.
    capital: f32,
    /// Its next income, and the one after.
    incomes: [f32; 2],
    faces: f32,
    /// The stars that it will have beyond those it needs, when it next pays a dividend.
    spare_stars: f32,
    /// The dollars that it will then have beyond its last full star.
    odd_cash: f32,
    /// The cash that it can spend in the running or the next Acquisition phase.
    free_cash: Money,
    is_yet_to_pay: bool,
    may_yet_issue: bool,
    /// The judgement's worth of a share, and of the presidency.
    share: f32,
    control: f32,
}

/// A running auction counts as won by its leader.
pub fn describe(parts: &Components, weights: &Weights, position: &Position, features: &mut Features) {
    let Some(Auction { company, bid, leader, .. }) = position.phase.auction() else {
        return Describer::new(parts, weights, position).describe(features);
    };
    let mut as_if_won = position.clone();
    as_if_won.books[leader].cash -= bid;
    as_if_won.books[leader].companies.insert(company);
    as_if_won.books.deck.available.remove(company);
    Describer::new(parts, weights, &as_if_won).describe(features);
}

impl<'a> Describer<'a> {
    fn new(parts: &'a Components, weights: &'a Weights, position: &'a Position) -> Self {
        let books = &position.books;
        let total: Money = books.seats().iter().map(|seat| books.worth(parts, seat)).sum();
        let mean = (dollars(total) / roughly(books.players.len())).max(1.0);
        Self { parts, phase: &position.phase, books, appraiser: Appraiser::new(parts, weights, position), mean }
    }

    fn describe(&self, features: &mut Features) {
        let books = self.books;
        self.table(&mut features.common());
        for (corp, corporation) in books.corporations.iter() {
            let business = self.business(corp, corporation);
            self.share(&business, &mut features.part(SHARE));
            if let Some(president) = corporation.president {
                self.presidency(&business, president, &mut features.part(PRESIDENCY));
            }
        }
        for seat in books.seats().iter() {
            self.seat(seat, &mut features.part(SEAT));
            self.cash(seat, &mut features.part(CASH));
        }
        for seat in books.seats().iter() {
            for company in books[seat].companies.iter() {
                self.private(seat, company, &mut features.part(PRIVATE));
            }
        }
    }

    fn table(&self, part: &mut Part<'_>) {
        let Self { parts, books, .. } = *self;
        let deck = &books.deck;
        let calendar = &self.appraiser.calendar;
        let phase = match self.phase {
            Phase::Investment(_) | Phase::Over => 0,
            Phase::Acquisition(_) => 1,
            Phase::Closing(_) => 2,
            Phase::Dividends(_) => 3,
            Phase::Issue(_) => 4,
            Phase::Ipo(_) => 5,
        };
        part.one_of(phase, 6);
        part.one_of(books.players.len(), MOST_SEATS + 1);
        part.one_of(calendar.turns, 10);
        part.curve(roughly(books.turn), &[1.0, 2.0, 4.0, 7.0, 10.0, 13.0, 18.0]);
        part.curve(roughly(deck.cards.len() + deck.offering().len()), &[0.0, 1.0, 2.0, 4.0, 7.0, 12.0, 20.0, 36.0]);
        let top = deck.top(parts);
        let colour = match top {
            Top::Company(colour) => colour.index(),
            Top::EndCard => COLOURS,
            Top::FlippedEndCard => COLOURS + 1,
        };
        part.one_of(colour, COLOURS + 2);
        let until_next_colour = (1..deck.cards.len()).take_while(|&drawn| deck.top_after(parts, drawn) == top).count();
        part.curve(roughly(until_next_colour), &[0.0, 1.0, 3.0, 7.0]);
        part.curve(self.mean, &[20.0, 40.0, 70.0, 110.0, 170.0, 260.0, 450.0]);
        part.curve(self.appraiser.going_rate, &[0.0, 5.0, 14.0, 24.0, 36.0, 55.0]);
        part.number(roughly(deck.available.len()) / roughly(books.players.len()));
        part.curve(dollars(books.foreign_investor.cash - self.cheapest()), &[-40.0, -10.0, -1.0, 0.0, 30.0]);
        part.curve(roughly(books.foreign_investor.companies.len()), &[0.0, 1.0, 5.0]);
        part.curve(roughly(books.corporations.corps().len()), &[0.0, 3.0, 6.0, 7.0, 8.0]);
        let dearest = books.corporations.values().map(|it| it.card.index()).max().unwrap_or_default();
        part.curve(roughly(parts.top_card().index() - dearest), &[0.0, 1.0, 2.0, 3.0, 4.0, 6.0, 10.0]);
        let passes = if let Phase::Investment(phase) = self.phase { phase.passes } else { 0 };
        part.number(roughly(passes) / roughly(books.players.len()));
    }

    /// The face value of the cheapest company that the next auction can be for.
    fn cheapest(&self) -> Money {
        self.on_offer().first().map_or(Money::ZERO, |company| self.parts[company].face)
    }

    fn on_offer(&self) -> Companies {
        let deck = &self.books.deck;
        if matches!(self.phase, Phase::Investment(_)) { deck.available } else { deck.offering() }
    }

    fn presided(&self, seat: Seat) -> impl Iterator<Item = (Corp, &Corporation)> {
        self.books.corporations.iter().filter(move |(_, corporation)| corporation.president == Some(seat))
    }

    fn is_done(&self, seat: Seat) -> bool {
        match self.phase {
            Phase::Acquisition(phase) => phase.done.contains(seat),
            Phase::Closing(phase) => !phase.asked.contains(seat),
            _ => false,
        }
    }

    fn free_cash(&self, corp: Corp) -> Money {
        let phase = self.phase.acquisition();
        phase.map_or(self.books[corp].cash, |phase| phase.free_cash(self.parts, self.books, corp))
    }

    fn seat(&self, seat: Seat, part: &mut Part<'_>) {
        let books = self.books;
        part.stake(seat, 0.25);
        part.one_of(books.order.iter().take_while(|&&other| other != seat).count(), MOST_SEATS);
        let turns_before = match self.phase {
            Phase::Investment(phase) => books.round_from(phase.acting).take_while(|&it| it != seat).count() + 1,
            _ => 0,
        };
        part.one_of(turns_before, MOST_SEATS + 1);
        part.flag(matches!(self.phase, Phase::Investment(phase) if phase.acting == seat && phase.auction.is_none()));
        part.flag(self.is_done(seat));
        part.one_of(self.presided(seat).count(), 5);
        part.one_of(books[seat].companies.len(), 5);
        self.purse(seat, part);
        let auction = self.phase.auction().filter(|it| it.leader != seat && it.bidders.contains(seat));
        part.flag(auction.is_some());
        part.number(auction.map_or(0.0, |it| (self.appraiser.prize(seat, it.company) - dollars(it.bid)) / 10.0));
    }

    fn cash(&self, seat: Seat, part: &mut Part<'_>) {
        part.stake(seat, dollars(self.books[seat].cash) / self.mean);
        self.purse(seat, part);
    }

    /// What the seat's cash can buy.
    fn purse(&self, seat: Seat, part: &mut Part<'_>) {
        let Self { parts, books, .. } = *self;
        let cash = books[seat].cash;
        let rivals = books.seats().without(seat).iter().map(|rival| books[rival].cash);
        part.curve(dollars(cash), &SUMS);
        part.curve(dollars(cash - self.cheapest()), &[-30.0, -8.0, -1.0, 0.0, 8.0, 30.0]);
        part.curve(dollars(cash - rivals.clone().max().unwrap_or_default()), &[-30.0, -6.0, -1.0, 0.0, 6.0, 30.0]);
        part.one_of(rivals.filter(|&other| other > cash).count(), 4);
        part.one_of(self.on_offer().iter().filter(|&company| parts[company].face <= cash).count(), 4);
        part.number(dollars(books.income(parts, Holder::Player(seat))) / 10.0);
    }

    fn private(&self, seat: Seat, company: Company, part: &mut Part<'_>) {
        let Self { parts, books, ref appraiser, .. } = *self;
        let facts = &parts[company];
        let face = dollars(facts.face);
        part.stake(seat, face / self.mean);
        part.one_of(facts.colour.index(), COLOURS);
        part.one_of(company.index(), COMPANIES);
        for turn in 0..2 {
            let cost = appraiser.calendar.ahead().get(turn).map(|turn| turn.cost.of(Companies::only(company)));
            part.number(cost.map_or(0.0, |cost| 3.0 * dollars(facts.income - cost) / face));
        }
        part.number(2.0 * (appraiser.private(company) / face - 1.0));
        part.number(2.0 * (appraiser.prize(seat, company) / face - 1.0));
        let richest = self.presided(seat).map(|(corp, _)| self.free_cash(corp)).max().unwrap_or_default();
        part.flag(richest >= *facts.span.start());
        part.number(dollars(richest.min(*facts.span.end())) / face);
        let synergies = self.presided(seat).map(|(_, it)| appraiser.synergy(company, it.companies));
        part.number(3.0 * dollars(synergies.max().unwrap_or_default()) / face);
        part.number(3.0 * dollars(appraiser.synergy(company, books[seat].companies)) / face);
        part.number(roughly(books[seat].companies.len() - 1) / 2.0);
        part.number(dollars(books[seat].cash).min(face) / face);
        part.flag(self.is_done(seat));
        part.flag(matches!(self.phase, Phase::Ipo(phase) if company <= phase.acting));

        let auction = self.phase.auction().filter(|auction| auction.company == company);
        let rivals = auction.into_iter().flat_map(|it| it.bidders.without(seat).iter().map(move |rival| (it, rival)));
        let room = rivals.clone().map(|(auction, rival)| books[rival].cash - auction.bid).max();
        part.one_of(rivals.count(), 4);
        part.number(room.map_or(0.0, |room| dollars(room).min(10.0) / 10.0));
        part.number(auction.map_or(0.0, |auction| 4.0 * (dollars(auction.bid) / face - 1.0)));
    }

    fn business(&self, corp: Corp, corporation: &'a Corporation) -> Business<'a> {
        let Self { parts, books, ref appraiser, .. } = *self;
        let holder = Holder::Corporation(corp);
        let companies = corporation.companies;
        let revenue = revenue(parts, holder, companies);
        let income_in = |turn: usize| {
            let cost = appraiser.calendar.ahead().get(turn).map_or_else(|| books.cost(parts), |turn| turn.cost);
            revenue - upkeep(parts, holder, companies, cost)
        };
        let (is_yet_to_pay, may_yet_issue) = match self.phase {
            Phase::Dividends(phase) => (phase.later.with(phase.acting).contains(corp), true),
            Phase::Issue(phase) => (false, phase.later.with(phase.acting).contains(corp)),
            _ => (false, false),
        };
        let incomes = [income_in(0), income_in(1)];
        let cash = (corporation.cash + if is_yet_to_pay { Money::ZERO } else { incomes[0] }).max(Money::ZERO);
        let stars = stars_with(parts, corp, companies, cash);
        let price = dollars(parts[corporation.card].price).max(1.0);
        let appraisal = appraiser.appraise(corp, corporation);
        Business {
            corp,
            corporation,
            price,
            capital: price * f32::from(corporation.issued),
            incomes: incomes.map(dollars),
            faces: dollars(companies.iter().map(|company| parts[company].face).sum()),
            spare_stars: roughly(stars - books.required_stars(parts, corp).unwrap_or(stars)),
            odd_cash: roughly(cash.0 % parts.cash_per_star.0),
            free_cash: self.free_cash(corp),
            is_yet_to_pay,
            may_yet_issue: may_yet_issue && corporation.issued < parts[corp].shares,
            share: appraisal.share,
            control: appraisal.control,
        }
    }

    fn write_business(&self, business: &Business<'_>, part: &mut Part<'_>) {
        let Self { parts, books, .. } = *self;
        let Business { corp, corporation, price, capital, incomes, .. } = *business;
        let issued = f32::from(corporation.issued);
        part.one_of(corp.index(), MOST_CORPS);
        part.curve(price, &[5.0, 9.0, 14.0, 22.0, 33.0, 45.0, 61.0, 75.0]);
        part.one_of(usize::from(corporation.issued).saturating_sub(2), 6);
        part.one_of(usize::from(parts[corp].shares - corporation.issued), 4);
        part.curve(dollars(corporation.cash), &SUMS);
        part.number(dollars(corporation.cash) / capital);
        part.number(3.0 * incomes[0] / capital);
        part.number(3.0 * incomes[1] / capital);
        part.number(incomes[0] / 30.0);
        part.number(business.faces / capital);
        part.curve(business.spare_stars, &[-6.0, -3.0, -2.0, -1.0, 0.0, 1.0, 2.0, 3.0, 6.0, 14.0]);
        part.number(business.spare_stars * 10.0 / capital);
        part.number(business.odd_cash / 10.0);
        part.flag(dollars(corporation.cash) + incomes[0] < 0.0);
        part.one_of(corporation.companies.len().saturating_sub(1), 5);
        let newest = corporation.companies.last().map_or(0, |company| parts[company].colour.index());
        part.one_of(newest, COLOURS);
        part.number(2.0 * (business.share / price - 1.0));
        for steps in [-2, -1, 1, 2] {
            part.number(3.0 * (dollars(parts[books.card_after(parts, corp, steps)].price) / price - 1.0));
        }
        part.flag(business.is_yet_to_pay);
        part.flag(business.may_yet_issue);
        part.number(f32::from(corporation.bank_shares()) / issued);
        part.number(corporation.president.map_or(0.0, |it| f32::from(corporation.held_by(it)) / issued));
        part.flag(corporation.president.is_some_and(|president| self.is_done(president)));
        let claimable = books.foreign_investor.companies.iter();
        part.flag(claimable.into_iter().any(|company| claim_price(parts, corp, company) <= business.free_cash));
        part.curve(dollars(business.free_cash) - self.appraiser.going_rate, &[-30.0, -10.0, 0.0, 15.0, 50.0]);
        let synergies = books.deck.offering().iter().map(|it| self.appraiser.synergy(it, corporation.companies));
        part.number(dollars(synergies.max().unwrap_or_default()) / 8.0);
    }

    fn share(&self, business: &Business<'_>, part: &mut Part<'_>) {
        for seat in self.books.seats().iter() {
            part.stake(seat, f32::from(business.corporation.held_by(seat)) * business.price / self.mean);
        }
        self.write_business(business, part);
        part.flag(business.corporation.president.is_none());
        self.write_sources(business, part);
    }

    /// What its president could sell to it, and what their other corporations could pay it.
    fn write_sources(&self, business: &Business<'_>, part: &mut Part<'_>) {
        let Business { corp, corporation, capital, .. } = *business;
        let Self { parts, books, .. } = *self;
        let own = corporation.president.map_or(Companies::NONE, |it| books.disposable_by(it)) - corporation.companies;
        let affordable = own.filter(|company| *parts[company].span.start() <= business.free_cash);
        let gain = |company| books.net_income(parts, company) + self.appraiser.synergy(company, corporation.companies);
        part.number(3.0 * dollars(affordable.iter().map(gain).max().unwrap_or_default()) / capital);
        let sisters = corporation.president.into_iter().flat_map(|it| self.presided(it)).filter(|it| it.0 != corp);
        let (richest, dearest) = sisters.fold((Money::ZERO, false), |(richest, dearest), (sister, other)| {
            (richest.max(self.free_cash(sister)), dearest || other.card > corporation.card)
        });
        part.number(dollars(richest) / 30.0);
        part.flag(dearest);
    }

    fn presidency(&self, business: &Business<'_>, president: Seat, part: &mut Part<'_>) {
        let Self { parts, books, .. } = *self;
        let corporation = business.corporation;
        let size = dollars(corporation.cash) + business.faces;
        part.stake(president, 0.5 * size / self.mean);
        self.write_business(business, part);
        self.write_sources(business, part);
        part.number(3.0 * business.control / size.max(1.0));
        let held = corporation.held_by(president);
        let rivals = books.seats().without(president).iter();
        let most_held = rivals.clone().map(|rival| corporation.held_by(rival)).max().unwrap_or_default();
        part.one_of(usize::from(held.saturating_sub(most_held)), 3);
        part.number(f32::from(corporation.issued - corporation.bank_shares() - held) / f32::from(corporation.issued));
        let can_take_over = |rival: Seat| {
            let needed = (held + 1).saturating_sub(corporation.held_by(rival));
            needed <= corporation.bank_shares() && parts[corporation.card].price * needed < books[rival].cash
        };
        part.flag(rivals.into_iter().any(can_take_over));
        let privates = books[president].companies.iter().map(|company| *parts[company].span.end()).sum::<Money>();
        part.number(dollars(privates.min(business.free_cash)) / size.max(1.0));
        part.number(dollars(books[president].cash) / 30.0);
    }
}
