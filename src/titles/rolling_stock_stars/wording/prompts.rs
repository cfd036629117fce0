//! The current decision: the facts that bear on it, and buttons for its commonest answers.

use super::Scene;
use super::phrases::{names, range, shares};
use crate::game::{Button, Deal, Prompt, PromptWording, Seat, Seats, Strong, Text, Tone, Viewer, joined, text};
use crate::titles::rolling_stock_stars::RollingStockStars;
use crate::titles::rolling_stock_stars::components::money::Money;
use crate::titles::rolling_stock_stars::components::pieces::{Companies, Company, Corp};
use crate::titles::rolling_stock_stars::rules::books::Holder;
use crate::titles::rolling_stock_stars::rules::events::{ClosingEvent, Event, IssueEvent};
use crate::titles::rolling_stock_stars::rules::moves::Move;
use crate::titles::rolling_stock_stars::rules::position::Position;
use crate::titles::rolling_stock_stars::rules::{
    Acquisition, Auction, Closing, Dividends, Flotation, Investment, Ipo, Phase, claim_price,
};

/// The buttons that fit one row.
const ROW: usize = 5;

impl PromptWording for RollingStockStars {
    fn prompt(&self, position: &Position, viewer: Viewer) -> Prompt<Move> {
        let scene = self.scene(position);
        let waiting = scene.position.waiting(scene.parts);
        let mut prompt = match (&scene.position.phase, waiting.first()) {
            (Phase::Investment(Investment { auction: Some(auction), .. }), Some(seat)) => scene.auction(*auction, seat),
            (Phase::Investment(phase), Some(seat)) => scene.investment(*phase, seat),
            (Phase::Acquisition(phase), _) => scene.acquisition(phase, waiting),
            (Phase::Closing(_), _) => scene.closing(waiting, viewer),
            (Phase::Dividends(phase), Some(seat)) => scene.dividends(*phase, seat),
            (Phase::Issue(phase), Some(seat)) => scene.issue(phase.acting, seat),
            (Phase::Ipo(phase), Some(seat)) => scene.ipo(*phase, seat),
            (Phase::Over, _) | (_, None) => {
                Prompt { lines: Vec::new(), call: Text::default(), buttons: Vec::new(), with_picture: false }
            }
        };
        prompt.lines.extend(scene.ending());
        prompt
    }

    fn deals(&self, position: &Position) -> Vec<Deal<Move>> {
        self.scene(position).deals()
    }
}

impl Scene<'_> {
    fn play_button(self, seat: Seat, tone: Tone, chosen: Move) -> Button<Move> {
        Button::play(self.label(seat, chosen), tone, chosen)
    }

    /// A button into the panel for each kind of move that one of the seats has and that `wanted` picks.
    fn panel_buttons(self, seats: Seats, wanted: impl Fn(Move) -> bool) -> Vec<Button<Move>> {
        let moves = seats.iter().flat_map(|seat| self.legal(seat).into_iter().map(move |entry| (seat, entry.first)));
        let firsts =
            moves.filter(|&(_, chosen)| wanted(chosen)).map(|(seat, chosen)| self.taps(seat, chosen).swap_remove(0));
        let mut firsts: Vec<_> = firsts.collect();
        firsts.sort_by(|a, b| a.key.cmp(&b.key));
        firsts.dedup_by(|a, b| a.key == b.key);
        firsts.into_iter().map(|tap| Button::open(text!("{}…", tap.label), Tone::Main, tap.key)).collect()
    }

    fn done_button(self, seats: Seats) -> Option<Button<Move>> {
        let seat = seats.iter().find(|&seat| self.legal(seat).iter().any(|entry| entry.first == Move::Done))?;
        Some(self.play_button(seat, Tone::Plain, Move::Done))
    }

    fn cost_line(self) -> Option<Text> {
        let cost = self.books.cost(self.parts);
        (cost.amount > Money::ZERO).then(|| text!("Cost of ownership: {}", self.parts.cost_in_words(cost)))
    }

    fn investment(self, phase: Investment, seat: Seat) -> Prompt<Move> {
        let parts = self.parts;
        let books = self.books;
        let mut lines = vec![text!("{} · {seat} has {}", Strong("Investment"), books[seat].cash)];
        if !books.deck.available.is_empty() {
            let entry = |company| format!("{} {}", parts.starred(company), parts[company].face);
            lines.push(text!("To auction: {}", joined(books.deck.available.iter().map(entry), ", ")));
        }
        let quotes = |heading: &str, steps, corps: Vec<Corp>| {
            let quote = |&corp: &Corp| format!("{} {}", parts[corp], parts[books.card_after(parts, corp, steps)]);
            (!corps.is_empty()).then(|| text!("{heading}: {}", joined(corps.iter().map(quote), ", ")))
        };
        let corps = books.corporations.corps();
        lines.extend(quotes("Shares to buy", 1, corps.iter().filter(|&corp| books[corp].bank_shares() > 0).collect()));
        lines.extend(quotes(
            "Shares to sell",
            -1,
            corps.iter().filter(|&corp| books[corp].held_by(seat) > 0).collect(),
        ));
        lines.extend(self.cost_line());
        lines.extend(self.next_cost());
        if phase.passes + 1 == books.order.len() {
            lines.push(text!("Everyone else has passed, so a pass ends the phase."));
        }
        let mut buttons = self.panel_buttons(Seats::only(seat), |chosen| chosen != Move::Pass);
        buttons.push(self.play_button(seat, Tone::Plain, Move::Pass));
        Prompt { lines, call: text!("invest or pass."), buttons, with_picture: false }
    }

    fn auction(self, auction: Auction, seat: Seat) -> Prompt<Move> {
        let parts = self.parts;
        let books = self.books;
        let Auction { company, bid, leader, bidders } = auction;
        let starred = parts.starred(company);
        let figures = parts.figures(company);
        let span = parts.span(company);
        let others = books.round_from(leader).filter(|&other| other != leader && bidders.contains(other));
        let others = joined(others.map(|other| format!("{other} {}", books[other].cash)), ", ");
        let mut lines = vec![text!("{} · {starred} · {figures} · a corporation may pay {span}", Strong("Auction"))];
        lines.extend(self.synergies(company));
        lines.extend(self.cost_line().filter(|_| books.cost(parts).on.contains(company)));
        lines.push(text!("{leader} leads at {bid}. Still in: {others}"));

        let raises = [(Money(1), Tone::Main), (Money(2), Tone::Plain)].into_iter();
        let raises = raises.filter(|&(raise, _)| bid + raise <= books[seat].cash);
        let mut buttons: Vec<_> =
            raises.map(|(raise, tone)| self.play_button(seat, tone, Move::Bid(bid + raise))).collect();
        if bid + Money(2) < books[seat].cash {
            buttons.push(Button::typed("Bid…", self.path(seat, Move::Bid(bid))));
        }
        buttons.push(self.play_button(seat, Tone::Plain, Move::Pass));
        Prompt { lines, call: text!("raise, or pass to leave the auction."), buttons, with_picture: false }
    }

    /// The partners that are in the game or may yet be drawn, by bonus.
    fn synergies(self, company: Company) -> Option<Text> {
        let facts = &self.parts[company];
        let in_reach = self.books.owned() | self.books.deck.offering() | self.drawable();
        let mut partners: Vec<Company> = (facts.partners & in_reach).iter().collect();
        partners.sort_by_key(|&partner| facts.synergy(partner));
        let groups = partners.chunk_by(|&a, &b| facts.synergy(a) == facts.synergy(b)).map(|group| {
            let codes = joined(group.iter().map(|&partner| &self.parts[partner]), ", ");
            format!("{codes} (+{}{})", facts.synergy(group[0]).0, if group.len() > 1 { " each" } else { "" })
        });
        (!partners.is_empty()).then(|| text!("Synergies: {}", joined(groups, "; ")))
    }

    fn acquisition(self, phase: &Acquisition, waiting: Seats) -> Prompt<Move> {
        let parts = self.parts;
        let books = self.books;
        if let Some(question) = phase.receivers_question(parts, books) {
            let buyer = &parts[question.buyer];
            let company = &parts[question.company];
            let lines = vec![text!("{} · receivers go first, and {buyer} claims {company}", Strong("Acquisition"))];
            return Prompt {
                with_picture: false,
                lines,
                call: text!("intervene for {} or decline.", parts[question.rival]),
                buttons: Vec::new(),
            };
        }
        let buyers = self.by_price().into_iter().filter(|&corp| books[corp].president.is_some());
        let buyers = buyers.map(|corp| format!("{} {}", parts[corp], phase.free_cash(parts, books, corp)));
        let priced = |heading: &str, companies: Companies, price: &dyn Fn(Company) -> String| {
            let entries = companies.iter().map(|company| format!("{} {}", parts[company], price(company)));
            (!companies.is_empty()).then(|| text!("{heading}: {}", joined(entries, ", ")))
        };
        let mut lines = vec![
            text!("{} · corporations buy companies", Strong("Acquisition")),
            text!("Free cash: {}", joined(buyers, ", ")),
        ];
        lines.extend(priced("For sale", self.within_reach(phase), &|company| parts.span(company)));
        lines.extend(priced("Foreign Investor", books.foreign_investor.companies, &|company| {
            self.claim_prices(company)
        }));
        lines.extend(self.cost_line());
        lines.extend(self.next_cost());
        if !(phase.done - waiting).is_empty() {
            lines.push(text!("Done: {}", names(phase.done - waiting)));
        }
        let mut buttons = self.panel_buttons(waiting, |chosen| matches!(chosen, Move::Offer(..)));
        let done = self.done_button(waiting);
        let call = match (done.is_some(), phase.offers.is_empty() && phase.question(parts, books).is_none()) {
            (true, true) => text!("make your deals, then say done."),
            (true, false) => text!("settle the open offers, then say done."),
            (false, _) => text!("answer the open deal."),
        };
        buttons.extend(done);
        Prompt { lines, call, buttons, with_picture: false }
    }

    /// The companies for sale that a corporation other than their owner can pay for.
    fn within_reach(self, phase: &Acquisition) -> Companies {
        let Self { parts, books, .. } = self;
        phase.for_sale(books).filter(|company| {
            let mut buyers = books.corporations.iter().filter(|(_, it)| it.president.is_some());
            buyers.any(|(corp, corporation)| {
                !corporation.companies.contains(company)
                    && *parts[company].span.start() <= phase.free_cash(parts, books, corp)
            })
        })
    }

    /// "$41", or "$41 ($31 for OS)".
    fn claim_prices(self, company: Company) -> String {
        let usual = *self.parts[company].span.end();
        let prices = self.books.corporations.corps().iter().map(|corp| (corp, claim_price(self.parts, corp, company)));
        let special = prices.filter(|&(_, price)| price != usual);
        format!("{usual}{}", joined(special.map(|(corp, price)| format!(" ({price} for {})", self.parts[corp])), ""))
    }

    /// Only a seat's own prompt has buttons that close at once, since only there do their figures stand beside them.
    fn closing(self, waiting: Seats, viewer: Viewer) -> Prompt<Move> {
        let parts = self.parts;
        let books = self.books;
        let mut lines = vec![text!("{} · a closed company leaves the game", Strong("Closing"))];
        lines.extend(self.cost_line());
        let mut buttons = Vec::new();
        for seat in waiting.iter() {
            for holder in books.holders().filter(|&holder| books.controller(holder) == Some(seat)) {
                lines.extend(self.closing_line(holder, books.companies(holder) & books.disposable_by(seat)));
            }
            if viewer == Viewer::Seat(seat) {
                let worth_closing = books.disposable_by(seat).filter(|company| self.gains_by_closing(seat, company));
                buttons
                    .extend(worth_closing.iter().map(|company| self.play_button(seat, Tone::No, Move::Close(company))));
            }
        }
        if buttons.len() > 2 * ROW {
            buttons.clear();
        }
        buttons.extend(self.panel_buttons(waiting, |chosen| chosen != Move::Done));
        buttons.extend(self.done_button(waiting));
        let must = waiting.iter().all(|seat| Closing::check_solvent(parts, books, seat).is_err());
        let call =
            if must { text!("close companies until you can pay.") } else { text!("close companies, or say done.") };
        Prompt { lines, call, buttons, with_picture: false }
    }

    /// Whether its owner's income would rise. A company that loses money may still earn more through its synergies.
    pub(super) fn gains_by_closing(self, seat: Seat, company: Company) -> bool {
        let Some(Event::Closing(ClosingEvent::Closed { owner, .. })) = self.outcome(seat, Move::Close(company)) else {
            return false;
        };
        owner.income.to > owner.income.from
    }

    fn closing_line(self, holder: Holder, closable: Companies) -> Option<Text> {
        let parts = self.parts;
        let books = self.books;
        let cash = books.cash(holder);
        let income = books.income(parts, holder);
        let danger = match holder {
            _ if cash + income >= Money::ZERO => "",
            Holder::Player(_) => ", must close",
            _ => ", faces bankruptcy",
        };
        let without = |company: Company| books.income_with(parts, holder, books.companies(holder).without(company));
        let companies = closable.iter().map(|company| format!("{} without {}", without(company), parts[company]));
        let who = parts.holder(holder);
        (!closable.is_empty())
            .then(|| text!("{who} (cash {cash}, income {income}{danger}) would earn {}", joined(companies, ", ")))
    }

    fn corporation_heading(self, phase: &str, corp: Corp) -> Text {
        let parts = self.parts;
        let corporation = &self.books[corp];
        let name = &parts[corp].name;
        let price = &parts[corporation.card];
        text!("{} · {name} ({}) · price {price} · cash {}", Strong(phase), parts[corp], corporation.cash)
    }

    fn dividends(self, phase: Dividends, seat: Seat) -> Prompt<Move> {
        let parts = self.parts;
        let corp = phase.acting;
        let outcomes: Vec<_> = (0..=phase.most(parts, self.books).0)
            .filter_map(|each| match self.outcome(seat, Move::Dividend(corp, Money(each)))? {
                Event::Dividend(paid) => Some(paid),
                _ => None,
            })
            .collect();
        let corporation = &self.books[corp];
        let mut lines = vec![
            self.corporation_heading("Dividends", corp),
            text!(
                "{} issued, {seat} holds {} · {}",
                shares(corporation.issued),
                corporation.held_by(seat),
                self.stars(corp)
            ),
        ];
        // Of the dividends that lead to the same price, the greatest is the one that people want.
        let mut choices = vec![Money::ZERO];
        for run in outcomes.chunk_by(|a, b| a.card == b.card) {
            let least = run[0].per_share;
            let most = run[run.len() - 1].per_share;
            lines.push(text!("{} a share: {}", range(least, most), parts.price_move(run[0].card)));
            choices.push(most);
        }
        choices.dedup();
        if outcomes.len() <= ROW {
            choices = outcomes.iter().map(|paid| paid.per_share).collect();
        }
        let mut buttons: Vec<_> =
            choices.iter().map(|&each| self.play_button(seat, Tone::Plain, Move::Dividend(corp, each))).collect();
        if choices.len() < outcomes.len() {
            buttons.push(Button::open(
                "Another dividend…",
                Tone::Plain,
                self.path(seat, Move::Dividend(corp, Money::ZERO)),
            ));
        }
        Prompt { lines, call: text!("set the dividend of {}.", parts[corp]), buttons, with_picture: false }
    }

    fn issue(self, corp: Corp, seat: Seat) -> Prompt<Move> {
        let parts = self.parts;
        let mut lines = vec![
            self.corporation_heading("Issue", corp),
            text!("{} of {} shares issued · {}", self.books[corp].issued, parts[corp].shares, self.stars(corp)),
        ];
        if let Some(Event::Issue(IssueEvent::Issued { card, .. })) = self.outcome(seat, Move::Issue(corp)) {
            let then = match parts[card.to].required_stars(self.books[corp].issued + 1) {
                Some(required) => format!("{required}★ required"),
                None => "bankrupt".to_owned(),
            };
            lines.push(text!("A new share raises {}: {}, {then}", parts[card.to], parts.price_move(card)));
        }
        let buttons = vec![
            self.play_button(seat, Tone::Main, Move::Issue(corp)),
            self.play_button(seat, Tone::Plain, Move::Pass),
        ];
        Prompt { lines, call: text!("issue a share of {} or pass.", parts[corp]), buttons, with_picture: false }
    }

    fn ipo(self, phase: Ipo, seat: Seat) -> Prompt<Move> {
        let parts = self.parts;
        let books = self.books;
        let company = phase.acting;
        let starred = parts.starred(company);
        let figures = parts.figures(company);
        let mut lines = vec![text!("{} · {starred} · {figures} · {seat} has {}", Strong("IPO"), books[seat].cash)];
        for card in phase.affordable_cards(parts, books, seat).iter() {
            let terms = Flotation::of(parts, company, card);
            lines.push(text!(
                "At {}: pay {} for {}, treasury {}",
                parts[card],
                terms.payment,
                shares(terms.shares),
                terms.treasury
            ));
        }
        lines.push(text!(
            "Free charters: {}",
            joined(Ipo::free_charters(parts, books).iter().map(|corp| &parts[corp]), ", ")
        ));
        let mut buttons = self.panel_buttons(Seats::only(seat), |chosen| chosen != Move::Pass);
        buttons.push(self.play_button(seat, Tone::Plain, Move::Pass));
        Prompt { lines, call: text!("take {} public or pass.", parts[company]), buttons, with_picture: false }
    }
}
