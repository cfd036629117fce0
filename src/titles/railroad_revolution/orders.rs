//! The standing orders, which answer other players' deals, and the move for a time-out.

use serde::{Deserialize, Serialize};

use super::RailroadRevolution;
use super::components::Components;
use super::components::gains::{Effect, Offer, is_default};
use super::components::pieces::{Action, Car, Colour, DealTile, Source};
use super::rules::moves::Move;
use super::rules::position::{Main, Phase, Position, Question};
use super::wording::phrases;
use crate::game::{
    Button, Happened, ORDER_MARK, Obeying, Orderable, Orders, Path, Preview, Review, Seat, Seats, Tap, Text, Tone, text,
};

const NO_DEALS: &str = "No deals";

/// A seat's standing order. "No deals" and an early answer share one order, so that the answer can override it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Order {
    no_deals: bool,
    answer: Option<Answer>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Answer {
    deal: OpenDeal,
    /// The offer still to be taken. `None` means that the order only plays `end`.
    take: Option<Source>,
}

/// A deal that has been triggered and is not yet discarded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct OpenDeal {
    round: u8,
    trigger: Seat,
    tile: DealTile,
}

impl OpenDeal {
    fn of(position: &Position) -> Option<Self> {
        let turn = &position[position.active].turn;
        let is_open = match position.phase {
            Phase::Turn => turn.triggers_deal && turn.main == Main::Done,
            Phase::Deal => true,
            Phase::Draft | Phase::Over => false,
        };
        is_open.then_some(Self { round: position.round, trigger: position.active, tile: position.deal })
    }

    fn path(self) -> Path {
        format!("{ORDER_MARK}deal{}-{}", self.round, self.trigger.number())
    }

    fn offer(self, parts: &Components, source: Source) -> Offer {
        parts[self.tile].offers[usize::from(source == Source::Deal2)]
    }

    /// The seats that will be asked and have not been yet.
    fn ahead(self, parts: &Components, position: &Position) -> Seats {
        let count = position.players.len();
        let place = |seat: Seat| (seat.index() + count - self.trigger.index()) % count;
        let is_later = |seat| position.waiting.iter().all(|acting| place(acting) < place(seat));
        let can_pay =
            |seat: Seat| parts[self.tile].offers.iter().any(|offer| position[seat].can_pay(parts, offer.pay).is_ok());
        let all_are_asked = position.deals_together && position.phase == Phase::Deal;
        position.seats().iter().filter(|&seat| !all_are_asked && is_later(seat) && can_pay(seat)).collect()
    }

    /// Whether the seat can pay for the offer, and the trains or workers that it gives have not run out.
    fn fits(self, parts: &Components, position: &Position, seat: Seat, source: Source) -> bool {
        let Offer { pay, gain } = self.offer(parts, source);
        position[seat].can_pay(parts, pay).is_ok()
            && gain.pool[Effect::Train] <= position.trains.iter().sum()
            && gain.pool[Effect::Any] <= position.workers.total()
    }

    fn orderable(self, parts: &Components, take: Option<Source>, no_deals: bool) -> Orderable<Order> {
        let (key, label, summary): (_, Text, _) = match take.map(|source| (source, self.offer(parts, source))) {
            None => ("decline", "Decline this deal".into(), "declines for you when your place comes"),
            Some((source, offer)) => (
                source.id(),
                text!("Take {}", phrases::offer(offer)),
                if is_default(&offer.gain.pool) {
                    "takes it and ends your answer when your place comes"
                } else {
                    "takes it when your place comes, and then waits for you to use it"
                },
            ),
        };
        let question = "How will you answer the deal?".into();
        Orderable {
            taps: vec![
                Tap { key: self.path(), label: "Answer the deal early".into(), ..Tap::default() },
                Tap { key: key.into(), question, label: label.clone(), ..Tap::default() },
            ],
            order: Order { no_deals, answer: Some(Answer { deal: self, take }) },
            limits: None,
            label,
            preview: Preview { summary: summary.into(), ..Preview::default() },
            then: Path::new(),
        }
    }
}

impl Order {
    const NO_DEALS: Self = Self { no_deals: true, answer: None };

    fn no_deals_path() -> Path {
        format!("{ORDER_MARK}nodeals")
    }

    fn no_deals_orderable() -> Orderable<Self> {
        Orderable {
            taps: vec![Tap { key: Self::no_deals_path(), label: NO_DEALS.into(), ..Tap::default() }],
            order: Self::NO_DEALS,
            limits: None,
            label: NO_DEALS.into(),
            preview: Preview {
                summary: "declines every deal that another player triggers, until you cancel it".into(),
                details: vec!["You can still answer one deal early, as an exception.".into()],
                ..Preview::default()
            },
            then: Path::new(),
        }
    }
}

/// Ranks a move by how much it commits the player, from 0 for the least. `Flip` and `Take` rank after the main action,
/// so a time-out plays them only when it needs them to pay for that action.
fn commitment(chosen: Move) -> u8 {
    match chosen {
        Move::End | Move::Skip => 0,
        Move::Place { action: Action::Trade, colour: Colour::White, .. } | Move::Trade(_, Car::Tender) => 1,
        Move::Discard(worker) if worker.colour == Colour::White => 1,
        Move::Place { action: Action::Trade, as_white: false, .. }
        | Move::Station(_)
        | Move::Rail(..)
        | Move::Office(_)
        | Move::Trade(..) => 2,
        Move::Flip(_) => 3,
        Move::Take(_) => 4,
        _ => 5,
    }
}

impl Orders for RailroadRevolution {
    type Order = Order;

    fn harmless(&self, position: &Position, seat: Seat) -> Move {
        let mut legal = Vec::new();
        position.each_legal(&self.parts, seat, |chosen| legal.push(chosen));
        legal.into_iter().min_by_key(|&chosen| commitment(chosen)).expect("a seat that is waited for has a move")
    }

    fn orderable(&self, position: &Position, seat: Seat, held: &[Order]) -> Vec<Orderable<Order>> {
        let parts = &self.parts;
        let mut choices = Vec::new();
        if let Some(deal) = OpenDeal::of(position).filter(|deal| deal.ahead(parts, position).contains(seat)) {
            let no_deals = held.iter().any(|order| order.no_deals);
            let takes = [Source::Deal1, Source::Deal2].into_iter().filter(|&it| deal.fits(parts, position, seat, it));
            choices.extend(takes.map(Some).chain([None]).map(|take| deal.orderable(parts, take, no_deals)));
        }
        if position.phase != Phase::Over && !held.contains(&Order::NO_DEALS) {
            choices.push(Order::no_deals_orderable());
        }
        choices
    }

    fn describe(&self, order: &Order) -> Text {
        let Some(Answer { deal, take }) = order.answer else {
            return "No deals: decline every deal that another player triggers".into();
        };
        let afterwards = if order.no_deals { ", and decline every later deal" } else { "" };
        match take.map(|source| phrases::offer(deal.offer(&self.parts, source))) {
            Some(offer) => text!("In {}'s deal, take {offer}{afterwards}", deal.trigger),
            None => text!("Decline {}'s deal{afterwards}", deal.trigger),
        }
    }

    fn order_buttons(&self, position: &Position) -> Vec<Button> {
        let Some(deal) = OpenDeal::of(position) else { return Vec::new() };
        let mut buttons = Vec::new();
        if !deal.ahead(&self.parts, position).is_empty() {
            buttons.push(Button::open("Answer the deal early…", Tone::Plain, deal.path()));
        }
        buttons.push(Button::play(NO_DEALS, Tone::Plain, Order::no_deals_path()));
        buttons
    }

    fn obey(&self, position: &Position, seat: Seat, order: &mut Order) -> Obeying<Move> {
        if position.question(seat) != Some(Question::Deal) {
            return Obeying::Waits;
        }
        match order.answer.filter(|answer| OpenDeal::of(position) == Some(answer.deal)) {
            Some(Answer { take: None, .. }) => Obeying::Plays(Move::End),
            Some(Answer { take: Some(source), .. }) if position[seat].offer(source).is_some() => {
                Obeying::Plays(Move::Take(source))
            }
            None if order.no_deals && position[seat].turn.moves == 0 => Obeying::Plays(Move::End),
            _ => Obeying::Waits,
        }
    }

    fn review(&self, owner: Seat, order: &mut Order, happened: &Happened<'_, Self>) -> Review {
        let &Happened { seat, chosen, after, .. } = happened;
        let parts = &self.parts;
        let mut why = None;
        order.answer = order.answer.and_then(|answer @ Answer { deal, take }| {
            let has_a_say = after.waiting.contains(owner) || deal.ahead(parts, after).contains(owner);
            if OpenDeal::of(after) != Some(deal) || !has_a_say {
                None
            } else if seat == owner {
                let is_settled = take.map(Move::Take) == Some(chosen) && is_default(&after[owner].turn.pool);
                is_settled.then_some(Answer { deal, take: None })
            } else if let Some(source) = take.filter(|&source| !deal.fits(parts, after, owner, source)) {
                let offer = phrases::offer(deal.offer(parts, source));
                why = Some(text!("You meant to take {offer}, but the supply has run short."));
                None
            } else {
                Some(answer)
            }
        });
        Review { ends: after.phase == Phase::Over || !order.no_deals && order.answer.is_none(), why }
    }

    fn early_call(&self, &Happened { before, after, .. }: &Happened<'_, Self>) -> Seats {
        let opened = OpenDeal::of(after).filter(|&deal| OpenDeal::of(before) != Some(deal));
        opened.map_or(Seats::NONE, |deal| deal.ahead(&self.parts, after))
    }
}
