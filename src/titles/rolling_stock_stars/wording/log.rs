//! Events as lines of the log.

use super::deals::{claim_key, offer_key};
use super::phrases::{agreeing, names, shares};
use crate::game::kit::Set;
use crate::game::{Line, LogWording, Seat, Strong, Text, joined, listed, text};
use crate::titles::rolling_stock_stars::RollingStockStars;
use crate::titles::rolling_stock_stars::components::Components;
use crate::titles::rolling_stock_stars::components::money::Money;
use crate::titles::rolling_stock_stars::components::pieces::Corp;
use crate::titles::rolling_stock_stars::rules::books::Holder;
use crate::titles::rolling_stock_stars::rules::events::{
    AcquisitionEvent, Change, Closer, ClosingEvent, Dividend, Ending, Event, InvestmentEvent, IpoEvent, IssueEvent,
    Lapse, Payer, Sale, ShareTrade,
};
use crate::titles::rolling_stock_stars::rules::{Offer, Question, Stage};

impl LogWording for RollingStockStars {
    fn tell(&self, event: &Event) -> Option<Line> {
        Some(line(&self.parts, event))
    }
}

fn line(parts: &Components, event: &Event) -> Line {
    Line::public(match *event {
        Event::SetUp { cash, offering } => {
            text!("Everyone starts with {cash}. The offering is {}.", parts.codes(offering))
        }
        Event::Began { turn, stage: stage @ Stage::Investment } => {
            return Line::heading(text!("Turn {turn} · {stage}"));
        }
        Event::Began { stage, .. } => return Line::heading(text!("{stage}")),
        Event::Drew { company, was_hidden } => {
            let drawn = parts.starred(company);
            let line = Line::public(text!("{drawn} (face {}) joins the offering, for next turn.", parts[company].face));
            return if was_hidden { line.revealing() } else { line };
        }
        Event::CostChanged(cost) => text!("The cost of ownership is now {}.", parts.cost_in_words(cost)),
        Event::Bankrupt { corp, companies, cash, loss } => {
            let cause = loss.map_or_else(String::new, |loss| format!("cannot pay its loss of {loss} with {cash} and "));
            let corp = &parts[corp];
            let companies = parts.codes(companies);
            text!(
                "{corp} {cause}is {}. Its shares are void, and it leaves the game with {companies}.",
                Strong("bankrupt")
            )
        }
        Event::Investment(event) => investment(parts, event),
        Event::Reordered(ref order) => {
            text!("Player order, by cash: {}.", joined(order.iter().map(|(seat, cash)| format!("{seat} {cash}")), ", "))
        }
        Event::ForeignInvestorBought(company) => {
            text!("The Foreign Investor buys {} for {}.", parts[company], parts[company].face)
        }
        Event::Acquisition(ref event) => return acquisition(parts, event),
        Event::Closing(event) => closing(parts, event),
        Event::Earned(ref incomes) => {
            let entry = |&(holder, income): &(Holder, Money)| {
                format!("{} {}{income}", parts.holder(holder), if income > Money::ZERO { "+" } else { "" })
            };
            text!("{}", joined(incomes.iter().filter(|&&(_, income)| income != Money::ZERO).map(entry), ", "))
        }
        Event::Dividend(paid) => dividend(parts, paid),
        Event::EndCardFlipped(cost) => text!(
            "The offering is empty, so the end card flips: {}. The cost of ownership is now {}.",
            Strong("the game ends after next turn's dividends"),
            parts.cost_in_words(cost)
        ),
        Event::Ended(Ending::TopPrice(corp)) => {
            text!("{} stands at {}, which ends the game.", parts[corp], parts[parts.top_card()])
        }
        Event::Ended(Ending::EndCard) => text!("The end card was flipped last turn, which ends the game."),
        Event::Issue(event) => issue(parts, event),
        Event::Ipo(event) => ipo(parts, event),
    })
}

fn investment(parts: &Components, event: InvestmentEvent) -> Text {
    let share = |verb, ShareTrade { seat, corp, card, .. }| {
        text!("{seat} {verb} a share of {} for {} ({}).", parts[corp], parts[card.to], parts.price_move(card))
    };
    match event {
        InvestmentEvent::Passed(seat) => text!("{seat} passes."),
        InvestmentEvent::Skipped(seats) => {
            text!("{} {}, unable to auction, buy or sell.", names(seats), agreeing(seats, "passes", "pass"))
        }
        InvestmentEvent::Opened { seat, company, bid, .. } => text!("{seat} opens {} at {bid}.", parts[company]),
        InvestmentEvent::Raised { seat, bid, .. } => text!("{seat} bids {bid}."),
        InvestmentEvent::Left(seat) => text!("{seat} leaves the auction."),
        InvestmentEvent::PricedOut { seats, bid } => {
            text!("{} cannot top {bid} and {} the auction.", names(seats), agreeing(seats, "leaves", "leave"))
        }
        InvestmentEvent::Won { seat, company, price } => text!("{seat} wins {} for {price}.", Strong(&parts[company])),
        InvestmentEvent::Bought(trade) => share("buys", trade),
        InvestmentEvent::Sold(trade) => share("sells", trade),
        InvestmentEvent::NewPresident { corp, president: Change { to: Some(seat), .. } } => {
            text!("{seat} becomes president of {}.", parts[corp])
        }
        InvestmentEvent::NewPresident { corp, .. } => {
            text!("No player holds a share of {}, so it goes into receivership.", parts[corp])
        }
    }
}

fn acquisition(parts: &Components, event: &AcquisitionEvent) -> Line {
    let deal = |offer: Offer| format!("{} buys {} for {}", parts[offer.buyer], parts[offer.company], offer.price);
    let ends_offer = |offer, text| Line::public(text).settling(offer_key(parts, offer));
    let ends_claim = |question, text| Line::public(text).settling(claim_key(parts, question));
    match *event {
        AcquisitionEvent::Skipped(seats) => {
            Line::public(text!("{} {} no deal to make for now.", names(seats), agreeing(seats, "has", "have")))
        }
        AcquisitionEvent::Offered { offer, replaces, .. } => match replaces {
            None => Line::public(text!("{} offers {} a deal: {}.", offer.from, offer.to, deal(offer))),
            Some(old) if old == offer => Line::public(text!("{} repeats the offer: {}.", offer.from, deal(offer))),
            Some(old) => {
                let verb = if old.from == offer.from { "changes the offer" } else { "counters" };
                ends_offer(old, text!("{} {verb}: {}, not {}.", offer.from, deal(offer), old.price))
            }
        },
        AcquisitionEvent::Accepted { offer, ref sale } => {
            ends_offer(offer, text!("{} accepts: {}.", offer.to, purchase(parts, sale, "buys")))
        }
        AcquisitionEvent::Transferred { seat, ref sale } => {
            Line::public(text!("{seat} has {}.", purchase(parts, sale, "buy")))
        }
        AcquisitionEvent::Rejected(offer) => {
            ends_offer(offer, text!("{} rejects {}'s offer ({}).", offer.to, offer.from, deal(offer)))
        }
        AcquisitionEvent::Withdrawn(offer) => {
            ends_offer(offer, text!("{} withdraws the offer ({}).", offer.from, deal(offer)))
        }
        AcquisitionEvent::Lapsed { offer, cause } => {
            let cause = match cause {
                Lapse::Sold => format!("{} has been sold", parts[offer.company]),
                Lapse::LastCompany => format!("{} is now its owner's last company", parts[offer.company]),
                Lapse::TooDear { free } => format!("{} has only {free} free", parts[offer.buyer]),
            };
            ends_offer(offer, text!("{}'s offer ({}) lapses: {cause}.", offer.from, deal(offer)))
        }
        AcquisitionEvent::Claimed { seat, ref sale, rivals } => Line::public(claim(parts, seat, sale, rivals)),
        AcquisitionEvent::Intervened { question, ref sale } => {
            ends_claim(question, text!("{} intervenes: {}.", question.asked, purchase(parts, sale, "buys")))
        }
        AcquisitionEvent::Declined(question @ Question { company, rival, asked, .. }) => {
            ends_claim(question, text!("{asked} declines to take {} for {}.", parts[company], parts[rival]))
        }
        AcquisitionEvent::RivalDropped { rival, company, question } => {
            let text = text!("{} can no longer pay for {}, and cannot intervene.", parts[rival], parts[company]);
            Line { settles: question.map(|question| claim_key(parts, question)), ..Line::public(text) }
        }
        AcquisitionEvent::ClaimGranted(ref sale) => {
            Line::public(text!("Nobody intervenes: {}.", purchase(parts, sale, "buys")))
        }
        AcquisitionEvent::Done(seat) => Line::public(text!("{seat} is done.")),
    }
}

/// "DA buys DSB from Yellow for $18".
fn purchase(parts: &Components, sale: &Sale, verb: &str) -> String {
    let article = if sale.seller.holder == Holder::ForeignInvestor { "the " } else { "" };
    let buyer = parts.holder(sale.buyer.holder);
    let seller = parts.holder(sale.seller.holder);
    format!("{buyer} {verb} {} from {article}{seller} for {}", parts[sale.company], sale.price)
}

fn claim(parts: &Components, seat: Option<Seat>, sale: &Sale, rivals: Set<Corp>) -> Text {
    let verb = if rivals.is_empty() { "buy" } else { "claim" };
    let claim = match seat {
        Some(seat) => format!("{seat} has {}", purchase(parts, sale, verb)),
        None => format!("In receivership, {}", purchase(parts, sale, &format!("{verb}s"))),
    };
    if rivals.is_empty() {
        return text!("{claim}.");
    }
    text!("{claim}. {} may intervene.", listed(rivals.iter().map(|rival| &parts[rival]), "or"))
}

fn closing(parts: &Components, event: ClosingEvent) -> Text {
    match event {
        ClosingEvent::NotAsked(seats) => {
            text!("{} {} nothing worth closing.", names(seats), agreeing(seats, "has", "have"))
        }
        ClosingEvent::Closed { by, companies, owner } => {
            let codes = parts.codes(companies);
            let holder = parts.holder(owner.holder);
            let closing = match by {
                Closer::Seat(seat) if owner.holder == Holder::Player(seat) => format!("{seat} closes {codes}"),
                Closer::Seat(seat) => format!("{seat} has {holder} close {codes}"),
                Closer::Debt => format!("{holder} cannot pay the loss on {codes}, so it closes"),
                Closer::Receiver => format!("In receivership, {holder} closes {codes}"),
                Closer::ForeignInvestor => format!("The {holder} closes {codes}, running at a loss"),
            };
            match owner.cash.to - owner.cash.from {
                Money::ZERO => text!("{closing}."),
                bonus => text!("{closing}, for a scrapping bonus of {bonus}."),
            }
        }
        ClosingEvent::Done(seat) => text!("{seat} is done closing."),
        ClosingEvent::NothingLeft(seat) => text!("{seat} has nothing more to close."),
    }
}

fn dividend(parts: &Components, paid: Dividend) -> Text {
    let Dividend { corp, by, per_share, stars, required, card, .. } = paid;
    let corp = &parts[corp];
    let payment = match by {
        Payer::President { seat, .. } if per_share == Money::ZERO => format!("{seat} has {corp} pay no dividend"),
        Payer::President { seat, .. } => format!("{seat} has {corp} pay {per_share} a share"),
        Payer::TooPoor => format!("{corp} cannot afford a dividend"),
        Payer::Receiver => format!("In receivership, {corp} pays no dividend"),
    };
    text!("{payment}: {stars}★ against {required} required, {}.", parts.price_move(card))
}

fn issue(parts: &Components, event: IssueEvent) -> Text {
    match event {
        IssueEvent::Issued { seat, corp, card, .. } => {
            let issuer = match seat {
                Some(seat) => format!("{seat} has {} issue", parts[corp]),
                None => format!("In receivership, {} issues", parts[corp]),
            };
            text!("{issuer} a share for {} ({}).", parts[card.to], parts.price_move(card))
        }
        IssueEvent::Passed { seat, corp } => text!("{seat} issues no share of {}.", parts[corp]),
        IssueEvent::NoShareLeft(corp) => text!("{} has no share left to issue.", parts[corp]),
    }
}

fn ipo(parts: &Components, event: IpoEvent) -> Text {
    match event {
        IpoEvent::Founded { seat, corp, company, card, terms, .. } => text!(
            "{seat} founds {} ({}) with {} at {}, paying {} for {}. Its treasury is {}.",
            Strong(&parts[corp].name),
            parts[corp],
            parts[company],
            parts[card],
            terms.payment,
            shares(terms.shares),
            terms.treasury
        ),
        IpoEvent::Passed { seat, company } => text!("{seat} keeps {} private.", parts[company]),
        IpoEvent::NoPrice { seat, company } => {
            text!("{} stays private: there is no free share price that {seat} can afford.", parts[company])
        }
        IpoEvent::NoCharter(companies) => text!("No charter is free, so {} cannot go public.", parts.codes(companies)),
    }
}
