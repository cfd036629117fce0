//! Events as lines of the log.

use super::{news, signed_tips};
use crate::game::{Line, LineKind, LogWording, Seat, Strong, Text, joined, text};
use crate::titles::stock_exchange::StockExchange;
use crate::titles::stock_exchange::components::Components;
use crate::titles::stock_exchange::components::money::{Lots, Money, Price, Signed};
use crate::titles::stock_exchange::components::pieces::{ByCompany, Company, Office};
use crate::titles::stock_exchange::rules::events::{Discard, Event, Trade};
use crate::titles::stock_exchange::rules::position::Story;

impl LogWording for StockExchange {
    fn tell(&self, event: &Event) -> Option<Line> {
        let parts = &self.parts;
        let text = words(parts, event);
        Some(match event {
            Event::TaxLevied { .. } | Event::Taxed { .. } | Event::CrashLooms { .. } | Event::Crashed { .. } => {
                Line { kind: LineKind::Headline, ..Line::public(text) }.revealing()
            }
            Event::RoundOpened { .. } | Event::HandsRevealed { .. } => Line::heading(text).revealing(),
            Event::PeriodBegan { .. } => Line::heading(text),
            Event::Dealt { .. } | Event::Reported { story: Story::Incident(_), .. } => Line::public(text).revealing(),
            Event::Filed { news, .. } => Line::public(text).settling(news::key(news)),
            _ => Line::public(text),
        })
    }
}

fn words(parts: &Components, event: &Event) -> Text {
    let shares = |trade: &Trade| {
        let Trade { company, lots, price, .. } = *trade;
        format!("{lots} {} at {price} for {}", Strong(&parts[company]), price * lots)
    };
    match *event {
        Event::SetUp { cash } => text!("The exchange opens. Everyone starts with {cash}."),
        Event::TaxLevied { cause } => text!("🏛️ {} {}", Strong("WINDFALL TAX!"), parts.windfall.causes[cause]),
        Event::Taxed { seat, company, levy, sold } => taxed(parts, seat, company, levy, sold),
        Event::CrashLooms { round } => {
            text!("📉 {} Panic sweeps the floor before round {round}, and every price falls.", Strong("MARKET CRASH!"))
        }
        Event::Crashed { from, to } => crashed(parts, from, to),
        Event::RoundOpened { round } => text!("Round {round}"),
        Event::Dealt { cards, leader } => text!("Everyone is dealt {cards} cards. {leader} leads."),
        Event::PeriodBegan { period } => text!("Period {period}"),
        Event::Bought(ref trade) => text!("{} buys {}.", trade.seat, shares(trade)),
        Event::Sold(ref trade) => {
            text!("{} sells {}{}.", trade.seat, if trade.held == Lots::ZERO { "all " } else { "" }, shares(trade))
        }
        Event::TookRights(ref trade) => text!("{} plays a Rights Issue and buys {}.", trade.seat, shares(trade)),
        Event::Redeemed(ref trade) => text!("{} plays a Debenture and sells {}.", trade.seat, shares(trade)),
        Event::Borrowed { seat, debt, .. } => text!("{seat} takes a Loan of {} and owes {debt}.", parts.loan.amount),
        Event::Repaid { seat, sum, debt: Money::ZERO, .. } => text!("{seat} repays {sum} and owes nothing."),
        Event::Repaid { seat, sum, debt, .. } => text!("{seat} repays {sum} and still owes {debt}."),
        Event::Passed { seat } => text!("{seat} passes."),
        Event::Reported { story, shows_percentage } => text!("📰 {}.", news::in_brief(parts, story, shows_percentage)),
        Event::Acknowledged { seat } => text!("{seat} has read the news."),
        Event::Filed { news, shows_percentage } => {
            let fate = if news.unread.is_empty() { "Read by all" } else { "Old news" };
            text!("{fate}: {}.", news::in_brief(parts, news.story, shows_percentage))
        }
        Event::HandsRevealed { round } => text!("Round {round} summary"),
        Event::HeldTips { seat, ref totals } if totals.is_empty() => text!("{seat} held no tips."),
        Event::HeldTips { seat, ref totals } => {
            let entries = totals.iter().map(|&(company, total)| format!("{} {}", parts[company], Signed(total)));
            text!("{seat} held {}.", joined(entries, ", "))
        }
        Event::Tipped { company, ref tips, ref discards, from, to } => {
            text!("{}{}", moved(parts, company, from, to), tipped(tips, discards))
        }
        Event::CurrencyMoved { total: Money::ZERO } => "Currency: the cards cancel out.".into(),
        Event::CurrencyMoved { total } if total > Money::ZERO => text!("Currency: everyone's cash {}.", Signed(total)),
        Event::CurrencyMoved { total } => text!("Currency: everyone's cash {total}, stopping at £0."),
        Event::InterestCharged { ref debts } => {
            let debts = joined(debts.iter().map(|(seat, debt)| format!("{seat} owes {debt}")), ", ");
            text!("Interest of {}%: {debts}.", parts.loan.interest_percent)
        }
        Event::Suspended { seat, company, from, to, .. } => {
            text!("{seat} plays Share Suspend: {}.", moved(parts, company, from, to))
        }
        Event::DeclinedToSuspend { seat } => text!("{seat} lets a Share Suspend go unused."),
        Event::Standings { round, ref rows } => {
            let start = round.map(|round| format!("🏆 {} ", Strong(format!("After round {round}:"))));
            let rows = joined(rows.iter().map(|(place, seat, wealth)| format!("{place}. {seat} {wealth}")), " · ");
            text!("{}{rows}", start.unwrap_or_default())
        }
        Event::Voted { seat, votes, needed } if votes == needed => {
            text!("{seat} votes to end the game, which ends it.")
        }
        Event::Voted { seat, votes, needed } => text!("{seat} votes to end the game: {votes} of {needed} votes."),
        Event::Stayed { seat } => text!("{seat} withdraws the vote to end the game."),
        Event::Ended { seat } => text!("{seat} ends the game."),
        Event::LastRoundClosed => "That was the last round. The closing bell rings.".into(),
        Event::Settled { seat, paid } => text!("{seat} pays {paid} to settle loans, with the last interest."),
    }
}

fn taxed(parts: &Components, seat: Seat, company: Company, levy: Money, sold: Lots) -> Text {
    let how = if sold == Lots::ZERO { "from cash".into() } else { format!("selling {sold} of its shares to do so") };
    text!("{seat} pays {levy} on {}, {how}.", Strong(&parts[company]))
}

fn crashed(parts: &Components, from: ByCompany<Price>, to: ByCompany<Price>) -> Text {
    let fall = |company| format!("{} {} → {}", Strong(&parts[company]), from[company], to[company]);
    joined(Company::all().map(fall), " · ").into()
}

fn moved(parts: &Components, company: Company, from: Price, to: Price) -> String {
    let code = Strong(&parts[company]);
    match (from, to) {
        (Price::ZERO, Price::ZERO) => format!("💀 {code} stays bankrupt"),
        (_, Price::ZERO) => format!("💀 {code} {from} → bankrupt"),
        (Price::ZERO, _) => format!("▲ {code} bankrupt → {to}"),
        _ if to == from => format!("= {code} stays at {to}"),
        _ => format!("{} {code} {from} → {to}", if to > from { '▲' } else { '▼' }),
    }
}

fn tipped(tips: &[Price], discards: &[Discard]) -> String {
    let mut words = if tips.is_empty() { String::new() } else { format!(" · {}", signed_tips(tips.iter().copied())) };
    for &Discard { seat, by, tip } in discards {
        words += &match by {
            Office::Director => format!(" · Director {seat} discards {}", signed_tips([tip])),
            Office::Chairman => format!(" · the Chairman discards {seat}'s {}", signed_tips([tip])),
        };
    }
    words
}
