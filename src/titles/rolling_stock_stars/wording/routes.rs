//! The ways to a move through a private panel: its taps, its amount and its label.

use std::cmp::Reverse;

use super::{Scene, closings};
use crate::game::{Amount, Amounts, Legal, PanelWording, Path, Seat, Shortcut, Tap, Text, joined, text};
use crate::titles::rolling_stock_stars::RollingStockStars;
use crate::titles::rolling_stock_stars::components::money::Money;
use crate::titles::rolling_stock_stars::components::pieces::{Company, Corp};
use crate::titles::rolling_stock_stars::rules::books::Holder;
use crate::titles::rolling_stock_stars::rules::moves::Move;
use crate::titles::rolling_stock_stars::rules::position::Position;
use crate::titles::rolling_stock_stars::rules::{Investment, Phase, claim_price};

/// The most amounts that fit a menu.
const MOST_SUGGESTED: usize = 25;
/// Bids seldom jump far, so only the lowest get a button.
const BIDS_SUGGESTED: usize = 5;

impl PanelWording for RollingStockStars {
    fn label(&self, position: &Position, seat: Seat, chosen: Move) -> Text {
        self.scene(position).label(seat, chosen)
    }

    fn taps(&self, position: &Position, seat: Seat, entry: Legal<Move>) -> Vec<Tap> {
        self.scene(position).taps(seat, entry.first)
    }

    fn amounts(&self, position: &Position, _seat: Seat, entry: Legal<Move>) -> Amounts {
        let scene = self.scene(position);
        let parts = scene.parts;
        let (least, most) = entry.amounts.unwrap_or_default();
        let lowest = |count| (least..=most).take(count).collect();
        let (question, suggested) = match (entry.first, &scene.position.phase) {
            (Move::Auction(company, _), _) => {
                (text!("Your opening bid for {}", parts[company]), lowest(BIDS_SUGGESTED))
            }
            (Move::Offer(corp, company, _), _) => (
                text!("What {} pays for {}", parts[corp], parts[company]),
                landmarks(least, parts[company].face.amount(), most),
            ),
            (Move::Dividend(corp, _), _) => (text!("What {} pays a share", parts[corp]), lowest(MOST_SUGGESTED)),
            (_, Phase::Investment(Investment { auction: Some(auction), .. })) => {
                (text!("Your bid for {}", parts[auction.company]), lowest(BIDS_SUGGESTED))
            }
            _ => (text!("Amount"), Vec::new()),
        };
        Amounts { question, suggested }
    }

    fn shortcuts(&self, position: &Position, seat: Seat) -> Vec<Shortcut<Move>> {
        closings::of_several(self, position, seat)
    }
}

fn kind(key: &str, label: &str) -> Tap {
    Tap { key: key.to_owned(), label: label.into(), ..Tap::default() }
}

impl Scene<'_> {
    pub fn taps(self, seat: Seat, chosen: Move) -> Vec<Tap> {
        let parts = self.parts;
        // The last tap of a move without an amount has no detail, so that it shows the move's preview.
        let company_tap = |question: &str, company: Company, detail: Text| Tap {
            key: parts[company].code.clone(),
            question: question.into(),
            label: parts.starred(company).into(),
            detail,
        };
        let corp_tap = |question: &str, corp: Corp, detail: Text| Tap {
            key: parts[corp].code.clone(),
            question: question.into(),
            label: text!("{} · {}", parts[corp], parts[corp].name),
            detail,
        };
        let answer = |first, corp, company| {
            let which = company_tap("The offer for which company?", company, self.ownership(company));
            vec![first, which, corp_tap("With which buyer?", corp, Text::default())]
        };
        match chosen {
            Move::Auction(company, _) => {
                vec![kind("auction", "Auction a company"), company_tap("Which company?", company, self.merits(company))]
            }
            Move::Bid(_) => vec![kind("bid", "Bid")],
            Move::Buy(corp) => {
                vec![kind("buy", "Buy a share"), corp_tap("Of which corporation?", corp, Text::default())]
            }
            Move::Sell(corp) => {
                vec![kind("sell", "Sell a share"), corp_tap("Of which corporation?", corp, Text::default())]
            }
            Move::Pass => vec![kind("pass", "Pass")],
            Move::Offer(corp, company, _) if self.books[corp].president == Some(seat) => vec![
                kind("buy", "Buy a company"),
                corp_tap("Which corporation buys?", corp, self.means(corp)),
                company_tap("Which company does it buy?", company, self.bargain(corp, company)),
            ],
            Move::Offer(corp, company, _) => vec![
                kind("sell", "Sell a company"),
                company_tap(
                    "Which company do you sell to another player's corporation? For one of your own, use Buy a company.",
                    company,
                    text!("{} · {}", self.ownership(company), parts.span(company)),
                ),
                corp_tap("To which corporation?", corp, text!("{} · {}", self.means(corp), self.gain(corp, company))),
            ],
            Move::Accept(corp, company, _) => answer(kind("accept", "Accept an offer"), corp, company),
            Move::Reject(corp, company) => answer(kind("reject", "Reject an offer"), corp, company),
            Move::Withdraw(corp, company) => answer(kind("withdraw", "Withdraw an offer"), corp, company),
            Move::Intervene(..) => vec![Tap { label: self.label(seat, chosen), ..kind("intervene", "") }],
            Move::Decline(..) => vec![kind("decline", "Decline")],
            Move::Done => vec![kind("done", "Done")],
            Move::Close(company) => {
                vec![kind("close", "Close a company"), company_tap("Which company?", company, Text::default())]
            }
            Move::Dividend(..) => vec![kind("dividend", "Pay a dividend")],
            Move::Issue(_) => vec![kind("issue", "Issue a share")],
            Move::Ipo(corp, _, price) => vec![
                kind("ipo", "Go public"),
                corp_tap(
                    "As which corporation?",
                    corp,
                    text!("{} shares. {}", parts[corp].shares, parts[corp].summary),
                ),
                Tap { question: "At which share price?".into(), ..kind(&price.0.to_string(), &price.to_string()) },
            ],
        }
    }

    pub(super) fn path(self, seat: Seat, chosen: Move) -> Path {
        joined(self.taps(seat, chosen).iter().map(|tap| &tap.key), " ")
    }

    /// "face $8 · income $2 · synergy: DA +$2, Bo +$1", with as many of those who own its partners as there is room for.
    fn merits(self, company: Company) -> Text {
        const LONGEST_NAME: usize = 32;
        const ROOM: usize = 60;
        let facts = &self.parts[company];
        let bonus = |holder: Holder| {
            (self.books.companies(holder) & facts.partners).iter().map(|partner| facts.synergy(partner)).sum::<Money>()
        };
        let mut holders: Vec<Holder> = self.books.holders().filter(|&holder| bonus(holder) > Money::ZERO).collect();
        holders.sort_by_key(|&holder| Reverse(bonus(holder)));
        let mut used = 0;
        let mut entries = Vec::new();
        for holder in holders {
            let entry = format!("{} +{}", self.parts.holder(holder), bonus(holder));
            let length = 2 + if matches!(holder, Holder::Player(_)) { LONGEST_NAME + 5 } else { entry.len() };
            if used + length <= ROOM {
                used += length;
                entries.push(entry);
            }
        }
        let figures = self.parts.figures(company);
        if entries.is_empty() { figures.into() } else { text!("{figures} · synergy: {}", joined(entries, ", ")) }
    }

    fn ownership(self, company: Company) -> Text {
        self.books.owner(company).map_or_else(Text::default, |owner| text!("{}'s", self.parts.holder(owner)))
    }

    fn means(self, corp: Corp) -> Text {
        let phase = self.position.phase.acquisition();
        text!("{} free", phase.map_or(self.books[corp].cash, |phase| phase.free_cash(self.parts, self.books, corp)))
    }

    /// What the company would add to the corporation's income, synergies included.
    fn gain(self, corp: Corp, company: Company) -> Text {
        let parts = self.parts;
        let books = self.books;
        let holder = Holder::Corporation(corp);
        let with = books.income_with(parts, holder, books[corp].companies.with(company));
        text!("income {} → {with}", books.income(parts, holder))
    }

    fn bargain(self, corp: Corp, company: Company) -> Text {
        let price = match self.books.owner(company) {
            Some(Holder::ForeignInvestor) => claim_price(self.parts, corp, company).to_string(),
            _ => self.parts.span(company),
        };
        text!("{} · {price} · {}", self.ownership(company), self.gain(corp, company))
    }

    pub fn label(self, seat: Seat, chosen: Move) -> Text {
        let parts = self.parts;
        match chosen {
            Move::Auction(company, bid) => text!("Open {} at {bid}", parts[company]),
            Move::Bid(bid) => text!("Bid {bid}"),
            Move::Buy(corp) => text!("Buy a share of {}", parts[corp]),
            Move::Sell(corp) => text!("Sell a share of {}", parts[corp]),
            Move::Pass => text!("Pass"),
            Move::Offer(corp, company, price) if self.books[corp].president == Some(seat) => {
                text!("{} buys {} for {price}", parts[corp], parts[company])
            }
            Move::Offer(corp, company, price) => text!("Sell {} to {} for {price}", parts[company], parts[corp]),
            Move::Accept(corp, company, price) => text!("Accept {price}: {} buys {}", parts[corp], parts[company]),
            Move::Reject(corp, company) => text!("Reject {} buying {}", parts[corp], parts[company]),
            Move::Withdraw(corp, company) => text!("Withdraw {} buying {}", parts[corp], parts[company]),
            Move::Intervene(corp, company) => text!("Intervene for {}", claim_price(parts, corp, company)),
            Move::Decline(..) => text!("Decline"),
            Move::Done => text!("Done"),
            Move::Close(company) => text!("Close {}", parts[company]),
            Move::Dividend(_, per_share) => text!("{per_share} a share"),
            Move::Issue(corp) => text!("Issue a share of {}", parts[corp]),
            Move::Ipo(corp, _, price) => text!("Found {} at {price}", parts[corp]),
        }
    }
}

/// Every price of a short range. Of a long one, its ends, the face value and even steps between.
fn landmarks(least: Amount, face: Amount, most: Amount) -> Vec<Amount> {
    const MOST: Amount = 16;
    if most - least <= MOST {
        return (least..=most).collect();
    }
    let steps = (0..MOST - 1).map(|step| least + (most - least) * step / (MOST - 2));
    let mut prices: Vec<Amount> = steps.chain([face.clamp(least, most)]).collect();
    prices.sort_unstable();
    prices.dedup();
    prices
}
