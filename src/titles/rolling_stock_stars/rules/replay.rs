//! The position as `boardroom replay --json` prints it.

use serde_json::{Value, json};

use super::books::{Books, Holder};
use super::position::Position;
use super::{Acquisition, Investment, Offer, Phase};
use crate::game::{Seat, Seats};
use crate::titles::rolling_stock_stars::components::Components;
use crate::titles::rolling_stock_stars::components::pieces::{Companies, Company, Corp};

pub fn keys(parts: &Components, position: &Position) -> Vec<(&'static str, Value)> {
    let books = &position.books;
    let (phase, acting) = match &position.phase {
        Phase::Investment(_) => ("investment", None),
        Phase::Acquisition(_) => ("acquisition", None),
        Phase::Closing(_) => ("closing", None),
        Phase::Dividends(phase) => ("dividends", Some(&parts[phase.acting].code)),
        Phase::Issue(phase) => ("issue", Some(&parts[phase.acting].code)),
        Phase::Ipo(phase) => ("ipo", Some(&parts[phase.acting].code)),
        Phase::Over => ("over", None),
    };
    let offered = |company: Company| json!({ "company": parts[company].code, "available": books.deck.available.contains(company) });
    let in_play = books.corporations.corps().iter();
    let acquisition = position.phase.acquisition();
    vec![
        ("turn", json!(books.turn)),
        ("phase", json!(phase)),
        ("acting", json!(acting)),
        ("order", json!(books.order)),
        ("cost", json!(books.cost(parts).amount)),
        ("deck_size", json!(books.deck.cards.len())),
        ("offering", books.deck.offering().iter().map(offered).collect()),
        ("players", books.seats().iter().map(|seat| player(parts, books, seat)).collect()),
        ("corporations", in_play.map(|corp| (&parts[corp].code, corporation(parts, books, corp))).collect()),
        ("foreign_investor", holder(parts, books, Holder::ForeignInvestor)),
        ("auction", auction(parts, &position.phase)),
        ("offers", acquisition.map_or(json!([]), |phase| offers(parts, phase))),
        ("claim", acquisition.map_or(Value::Null, |phase| claim(parts, books, phase))),
        ("done", json!(acquisition.map_or(Seats::NONE, |phase| phase.done))),
    ]
}

fn codes(parts: &Components, companies: Companies) -> Value {
    companies.iter().map(|company| parts[company].code.as_str()).collect()
}

fn holder(parts: &Components, books: &Books, holder: Holder) -> Value {
    json!({
        "cash": books.cash(holder),
        "companies": codes(parts, books.companies(holder)),
        "income": books.income(parts, holder),
    })
}

fn player(parts: &Components, books: &Books, seat: Seat) -> Value {
    let held = books.corporations.iter().map(|(corp, corporation)| (&parts[corp].code, corporation.held_by(seat)));
    let mut keys = holder(parts, books, Holder::Player(seat));
    keys["shares"] = held.filter(|&(_, count)| count > 0).collect();
    keys
}

fn corporation(parts: &Components, books: &Books, corp: Corp) -> Value {
    let mut keys = holder(parts, books, Holder::Corporation(corp));
    keys["price"] = json!(parts[books[corp].card].price);
    keys["president"] = json!(books[corp].president);
    keys["issued"] = json!(books[corp].issued);
    keys["bank_shares"] = json!(books[corp].bank_shares());
    keys["stars"] = json!(books.stars(parts, corp));
    keys
}

fn auction(parts: &Components, phase: &Phase) -> Value {
    let Phase::Investment(Investment { acting, auction: Some(auction), .. }) = phase else { return Value::Null };
    json!({
        "company": parts[auction.company].code,
        "bid": auction.bid,
        "leader": auction.leader,
        "starter": acting,
        "bidders": auction.bidders,
    })
}

fn offers(parts: &Components, phase: &Acquisition) -> Value {
    let mut offers = phase.offers.clone();
    offers.sort_by_key(|offer| (offer.company, &parts[offer.buyer].code));
    let entry = |Offer { buyer, company, price, from, to }| json!({ "buyer": parts[buyer].code, "company": parts[company].code, "price": price, "from": from, "to": to });
    offers.into_iter().map(entry).collect()
}

fn claim(parts: &Components, books: &Books, phase: &Acquisition) -> Value {
    phase.question(parts, books).map_or(Value::Null, |question| {
        json!({
            "buyer": parts[question.buyer].code,
            "company": parts[question.company].code,
            "asked": parts[question.rival].code,
        })
    })
}
