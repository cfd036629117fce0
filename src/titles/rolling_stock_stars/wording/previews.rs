//! What a move would do, worded from the events that it gave on a copy.

use super::closings;
use super::outlook::Outlook;
use super::phrases::shares;
use crate::game::{Preview, PreviewWording, Seat, Text, listed, text};
use crate::titles::rolling_stock_stars::RollingStockStars;
use crate::titles::rolling_stock_stars::components::Components;
use crate::titles::rolling_stock_stars::components::money::Money;
use crate::titles::rolling_stock_stars::components::pieces::{Card, Corp};
use crate::titles::rolling_stock_stars::rules::books::Holder;
use crate::titles::rolling_stock_stars::rules::events::{
    AcquisitionEvent, Change, ClosingEvent, Dividend, Event, InvestmentEvent, IpoEvent, IssueEvent, Payer, Sale,
    ShareTrade,
};
use crate::titles::rolling_stock_stars::rules::moves::Move;
use crate::titles::rolling_stock_stars::rules::position::Position;

impl PreviewWording for RollingStockStars {
    fn preview(&self, position: &Position, seat: Seat, chosen: Move, events: &[Event]) -> Preview {
        let scene = self.scene(position);
        let mut preview = preview(&self.parts, seat, chosen, events);
        let outlooks = events.first().map(|event| scene.outlooks(event)).unwrap_or_default();
        let stars = match chosen {
            Move::Buy(corp) | Move::Sell(corp) => {
                let income = position.books.income(&self.parts, Holder::Corporation(corp));
                Some(format!("income {income}, {}", scene.stars(corp)))
            }
            _ => outlooks.first().map(Outlook::in_brief),
        };
        if let Some(stars) = stars {
            preview.summary = text!("{} · {stars}", preview.summary);
        }
        preview.details.extend(outlooks.iter().map(|outlook| outlook.line(&self.parts)));
        preview
    }

    fn preview_shortcut(&self, _position: &Position, _seat: Seat, _moves: &[Move], events: &[Event]) -> Preview {
        closings::preview(&self.parts, events)
    }
}

/// The first event is the move itself, and the rest followed from it.
pub fn preview(parts: &Components, seat: Seat, chosen: Move, events: &[Event]) -> Preview {
    let preview = match events {
        [Event::Investment(event), later @ ..] => investment(parts, seat, *event, later),
        [Event::Acquisition(event), ..] => acquisition(parts, event),
        [Event::Closing(ClosingEvent::Closed { owner, .. }), ..] => {
            let whose = if owner.holder == Holder::Player(seat) { "your".into() } else { parts.holder(owner.holder) };
            let bonus = if owner.cash.from == owner.cash.to { String::new() } else { format!(", cash {}", owner.cash) };
            gist(text!("{whose} income {}{bonus}", owner.income), vec![parts.side(*owner)])
        }
        [Event::Dividend(paid), ..] => dividend(parts, *paid),
        [Event::Issue(IssueEvent::Issued { corp, card, cash, .. }), ..] => {
            let summary = text!("raises {}, {}", parts[card.to], parts.price_move(*card));
            let details = vec![text!("{}: cash {cash}, {}", parts[*corp], parts.price_move(*card))];
            Preview { warnings: price_warnings(parts, *corp, card.to), ..gist(summary, details) }
        }
        [Event::Ipo(IpoEvent::Founded { corp, card, terms, left, .. }), ..] => {
            let payment = terms.payment;
            let held = shares(terms.shares);
            let treasury = terms.treasury;
            let details = vec![
                text!("You pay {payment}, which leaves you {left}, and get {held} at {}.", parts[*card]),
                text!("The bank buys {held} too, and {} starts with {treasury}.", parts[*corp]),
            ];
            gist(text!("you pay {payment} for {held}, treasury {treasury}"), details)
        }
        _ => Preview::default(),
    };
    Preview { confirm: matches!(chosen, Move::Offer(..)), ..preview }
}

fn gist(summary: Text, details: Vec<Text>) -> Preview {
    Preview { summary, details, ..Preview::default() }
}

fn price_warnings(parts: &Components, corp: Corp, card: Card) -> Vec<Text> {
    if card.is_bankrupt() {
        vec![text!("This bankrupts {}: its companies, cash and shares are all lost.", parts[corp])]
    } else if card == parts.top_card() {
        vec![text!("This takes {} to {}, which ends the game.", parts[corp], parts[card])]
    } else {
        Vec::new()
    }
}

fn investment(parts: &Components, seat: Seat, event: InvestmentEvent, later: &[Event]) -> Preview {
    match event {
        InvestmentEvent::Opened { left, .. } | InvestmentEvent::Raised { left, .. } => {
            let wins = later.iter().any(|event| matches!(event, Event::Investment(InvestmentEvent::Won { .. })));
            let summary = if wins { text!("wins at once, {left} left") } else { text!("{left} left if you win") };
            gist(summary, vec![text!("Winning at this bid leaves you {left}.")])
        }
        InvestmentEvent::Bought(trade) => share(parts, seat, trade, "costs", later),
        InvestmentEvent::Sold(trade) => share(parts, seat, trade, "brings", later),
        _ => Preview::default(),
    }
}

fn share(parts: &Components, seat: Seat, trade: ShareTrade, verb: &str, later: &[Event]) -> Preview {
    let ShareTrade { corp, card, cash, .. } = trade;
    let code = &parts[corp];
    let price_move = parts.price_move(card);
    let mut summary = format!("{verb} {}, {price_move}", parts[card.to]);
    let mut details = vec![text!("{code}: {price_move}"), text!("Your cash: {cash}")];
    let mut warnings = price_warnings(parts, corp, card.to);
    if let [Event::Investment(InvestmentEvent::NewPresident { president: Change { to, .. }, .. }), ..] = later {
        match *to {
            Some(president) if president == seat => {
                summary.push_str(", you become president");
                details.push(text!("You become president of {code}."));
            }
            Some(president) => {
                summary.push_str(&format!(", {president} becomes president"));
                warnings.push(text!("You give up the presidency of {code} to {president}."));
            }
            None => {
                summary.push_str(", it goes into receivership");
                warnings.push(text!(
                    "You give up the presidency of {code}, which goes into receivership: fixed rules run it."
                ));
            }
        }
    }
    Preview { warnings, ..gist(summary.into(), details) }
}

fn acquisition(parts: &Components, event: &AcquisitionEvent) -> Preview {
    let (sale, note) = match *event {
        AcquisitionEvent::Offered { offer, sale, .. } => (sale, Some(text!("{} must agree.", offer.to))),
        AcquisitionEvent::Claimed { sale, rivals, .. } if !rivals.is_empty() => {
            let rivals = listed(rivals.iter().map(|rival| &parts[rival]), "or");
            (sale, Some(text!("{rivals} may intervene. A claim cannot be withdrawn.")))
        }
        AcquisitionEvent::Claimed { sale, .. } | AcquisitionEvent::Transferred { sale, .. } => {
            (sale, Some(text!("Nobody else has to agree.")))
        }
        AcquisitionEvent::Accepted { sale, .. } | AcquisitionEvent::Intervened { sale, .. } => (sale, None),
        _ => return Preview::default(),
    };
    let Sale { buyer, seller, .. } = sale;
    let summary = text!("{} keeps {}, income {}", parts.holder(buyer.holder), buyer.cash.to, buyer.income);
    gist(summary, [parts.side(buyer), parts.side(seller)].into_iter().chain(note).collect())
}

fn dividend(parts: &Components, paid: Dividend) -> Preview {
    let Dividend { corp, by, left, stars, required, card, .. } = paid;
    let receives = if let Payer::President { receives, .. } = by { receives } else { Money::ZERO };
    let price_move = parts.price_move(card);
    let details = vec![
        text!("You receive {receives}, and {} keeps {left}.", parts[corp]),
        text!("{stars}★ against {required} required: {price_move}."),
    ];
    let mut warnings = price_warnings(parts, corp, card.to);
    warnings.extend((card.to == parts.top_card()).then(|| text!("The other corporations pay their dividends first.")));
    Preview { warnings, ..gist(text!("{left} left, {price_move}"), details) }
}
