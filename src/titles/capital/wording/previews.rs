//! What a move would do, worded from the events that it gave on a copy.

use super::Scene;
use super::phrases::{action, goods, quantity};
use crate::game::{Preview, PreviewWording, Seat, Text, counted, text};
use crate::titles::capital::Capital;
use crate::titles::capital::components::Components;
use crate::titles::capital::components::goods::Commodity;
use crate::titles::capital::components::money::Money;
use crate::titles::capital::components::pieces::{Kind, Token};
use crate::titles::capital::rules::events::{Event, Prize};
use crate::titles::capital::rules::moves::Move;
use crate::titles::capital::rules::position::{Phase, Place, Position, Tag};

impl PreviewWording for Capital {
    /// The first event is the move itself, and the rest followed from it.
    fn preview(&self, position: &Position, seat: Seat, chosen: Move, events: &[Event]) -> Preview {
        let scene = self.scene(position);
        let [event, later @ ..] = events else { return Preview::default() };
        let found = scene.money_preview(event).or_else(|| scene.building_preview(event));
        let found = found.or_else(|| scene.trip_preview(event, later)).or_else(|| scene.answer_preview(event, later));
        let mut preview = found.unwrap_or_default();
        if matches!(chosen, Move::Build { .. } | Move::Upgrade(..) | Move::Borrow | Move::Repay(_) | Move::Buyback(_)) {
            let shortfall = scene.shortfall(seat, chosen);
            if shortfall.is_some() {
                preview.summary = text!("too little left for the bill · {}", preview.summary);
            }
            preview.warnings.extend(shortfall);
        }
        if events.iter().any(|event| matches!(*event, Event::Bankrupt { seat: ruined, .. } if ruined == seat)) {
            preview.warnings.push(text!("You could not pay your bill, and would be bankrupt."));
        }
        preview
    }

    fn preview_shortcut(&self, position: &Position, seat: Seat, moves: &[Move], events: &[Event]) -> Preview {
        self.scene(position).preview_shortcut(seat, moves, events)
    }
}

pub(super) fn shortfall_in_words(cash: Money, bill: Money) -> Text {
    text!("This leaves {cash} for a next bill of {bill}. Earn {} by then, or you must foreclose.", bill - cash)
}

fn gist(summary: Text) -> Preview {
    Preview { summary, ..Preview::default() }
}

impl Scene<'_> {
    /// A warning if the move would leave too little cash for the next bill. Nothing is drawn before that is due.
    fn shortfall(self, seat: Seat, chosen: Move) -> Option<Text> {
        let mut after = self.position.clone();
        after.play(self.parts, seat, chosen, &mut ()).ok()?;
        let is_this_round = matches!(self.position.phase, Phase::Action { .. });
        let bill = if is_this_round { after.due(self.parts, seat) } else { self.title.scene(&after).full_bill(seat) };
        let cash = after[seat].cash;
        (cash < bill).then(|| shortfall_in_words(cash, bill))
    }

    fn money_preview(self, event: &Event) -> Option<Preview> {
        let score = |seat| self.position.score(self.parts, seat);
        Some(match *event {
            Event::Issued { seat, count, price, score: to, .. } => {
                gist(text!("{:+}, score {} → {to}", price * count, score(seat)))
            }
            Event::BoughtBack { seat, count, price, score: to, .. } => {
                gist(text!("costs {}, score {} → {to}", price * count, score(seat)))
            }
            Event::Borrowed { amount, interest, tokens, cash, .. } => Preview {
                details: vec![
                    text!("You get {amount}, and have {cash} and {}.", counted(tokens, "bond token")),
                    text!("It costs {interest} every round until you repay the {amount}."),
                ],
                ..gist(text!("{amount:+} now, {interest} interest a round"))
            },
            Event::Repaid { interest, cash, .. } => gist(text!("saves {interest} a round, {cash} left")),
            Event::Paid { cash, .. } => gist(text!("{cash} left")),
            Event::Foreclosed { building, proceeds, bill, cash, .. } => Preview {
                details: vec![
                    text!("You get {proceeds}, and then have {cash} for a bill of {bill}."),
                    text!("Your {} goes to auction with all that is on it.", self.parts.building_in_full(building)),
                ],
                confirm: true,
                ..gist(text!("{proceeds:+}, then {cash} for a bill of {bill}"))
            },
            Event::Offered { terms, costs, .. } => Preview {
                details: [self.parts.proposal(terms)].into_iter().chain(self.deal_effects(terms, costs)).collect(),
                confirm: true,
                ..gist(text!("{:+} if it is accepted", costs.cash_changes(terms.offer.price)[0]))
            },
            Event::Accepted { terms, costs, cash } => {
                let summary = match costs.cash_changes(terms.offer.price) {
                    [_, gain] if gain > Money::ZERO => text!("{gain:+}, then {cash}"),
                    [_, loss] => text!("costs {}, {cash} left", -loss),
                };
                let action = if costs.action == Some(terms.offer.to) { "; takes an executive action" } else { "" };
                Preview { details: self.deal_effects(terms, costs), ..gist(text!("{summary}{action}")) }
            }
            _ => return None,
        })
    }

    fn building_preview(self, event: &Event) -> Option<Preview> {
        Some(match *event {
            Event::Built { building, token, price, maintenance, cash, .. }
            | Event::Upgraded { building, token, price, maintenance, cash, .. } => {
                let gives = self.parts.yield_of(building.kind, building.at, building.level);
                let details = vec![
                    text!("It takes {} and {price}, which leaves {cash}.", action(token)),
                    text!("Maintenance {maintenance} a round."),
                    text!("Once its upkeep is paid: {gives}."),
                ];
                Preview { details, ..gist(text!("{price} and an action, upkeep {maintenance} · {gives}")) }
            }
            Event::Demolished { token, cost, value, goods: lost, .. } => Preview {
                details: vec![text!("It takes {} and {cost}. Nothing is refunded.", action(token))],
                warnings: vec![if lost.is_empty() {
                    text!("You lose a building worth {value}.")
                } else {
                    text!("You lose a building worth {value}, and {}.", goods(&lost))
                }],
                ..gist(text!("costs {cost} and an action, and its value of {value} is lost"))
            },
            Event::Used { building, token, tax, .. } => {
                let tax = if tax == Money::ZERO { String::new() } else { format!(", tax {tax}") };
                gist(text!("{} · {}{tax}", self.one_use(building), action(token)))
            }
            Event::ColourChosen { building, colour, .. } => {
                gist(text!("{} there", self.position[building.id].goods[Commodity::resource(colour)]))
            }
            Event::Made { colours, product, royalties, .. } => {
                let base = self.position.base_price(self.parts, product.ware());
                let paid = if royalties > Money::ZERO { format!(", {royalties:+} at once") } else { String::new() };
                gist(text!("{}, base price {base} each{paid}", quantity(colours.count(), product)))
            }
            Event::Exported { takings, .. } => gist(text!("{takings:+}")),
            Event::Imported { cost, cash, .. } => gist(text!("costs {cost}, {cash} left")),
            Event::TruckBought { truck, points, .. } | Event::TruckImproved { truck, points, .. } => gist(text!(
                "capacity {}, movement {} · {} left",
                truck.capacity,
                truck.movement,
                counted(points, "point")
            )),
            _ => return None,
        })
    }

    /// What one use gives, with the owner's technology.
    pub(super) fn one_use(self, tag: Tag) -> String {
        let output = |roll| self.position.output(self.parts, &self.position[tag.id], roll);
        let rolled = self.parts.die_range(output);
        match tag.kind {
            Kind::Mine => format!("digs {rolled} {} resources", tag.at),
            Kind::Refinery => format!("refines {rolled} resources"),
            Kind::Lab => format!("{rolled} research points"),
            _ => Components::purpose(tag.kind).to_owned(),
        }
    }

    fn trip_preview(self, event: &Event, later: &[Event]) -> Option<Preview> {
        let spending = |token| if token == Token::Own { "free" } else { action(token) };
        Some(gist(match *event {
            Event::Hired { token, cost, capacity, movement, .. } => {
                text!("{cost} and {} · carries {capacity}, moves {movement}", action(token))
            }
            Event::Drove { token, capacity, movement, .. } => {
                text!("{} · carries {capacity}, moves {movement}", spending(token))
            }
            Event::Loaded { at: Place::Market(_), cost, cash, .. } => text!("costs {cost}, {cash} left"),
            Event::Unloaded { at: Place::Market(_), takings, .. } => text!("{takings:+}"),
            Event::Went { seat, to, used, left } => {
                let sale = |at| -> Money {
                    let cargo = self.position.cargo(seat);
                    cargo.iter().map(|(what, count)| self.position.takings(self.parts, seat, at, what, count)).sum()
                };
                let there = match to {
                    Place::Market(at) if sale(at) > Money::ZERO => format!(" · your cargo sells for {}", sale(at)),
                    _ => String::new(),
                };
                let rest = if left == 0 { "the trip ends".to_owned() } else { format!("{left} left") };
                text!("{used} movement, {rest}{there}")
            }
            Event::TripEnded { seat, .. } if self.position.cargo(seat).is_empty() => text!("nothing is aboard"),
            Event::TripEnded { at: Place::Market(_), .. } => {
                let takings =
                    |event: &Event| if let Event::Unloaded { takings, .. } = *event { takings } else { Money::ZERO };
                text!("sells the cargo for {}", later.iter().map(takings).sum::<Money>())
            }
            Event::TripEnded { .. } => text!("unloads the cargo"),
            _ => return None,
        }))
    }

    fn answer_preview(self, event: &Event, later: &[Event]) -> Option<Preview> {
        Some(match *event {
            Event::Bid { prize: Prize::Labor, amount, .. } => gist(text!("maintenance {amount:+} a round, for good")),
            Event::Bid { seat, prize, amount, .. } => {
                let is_won = |event: &Event| matches!(*event, Event::Won { prize: won, .. } if won == prize);
                let left = self.free_cash(seat) - amount;
                gist(if later.iter().any(is_won) {
                    text!("wins at once, {left} left")
                } else {
                    text!("{left} left if you win")
                })
            }
            Event::LaborPlaced { maintenance, .. } => gist(text!("its maintenance becomes {maintenance}")),
            Event::Halted { .. } => gist(text!("they do nothing this round, and get no idle rebate")),
            Event::Raised { total, .. } => gist(text!("maintenance {total:+} a round, for good")),
            Event::TurnEnded { .. } => gist(text!("your other actions wait for your next turn")),
            Event::TurnPassed { .. } => gist(text!("you stay in the round")),
            Event::Done { seat, .. } => {
                let cash = self.position[seat].cash;
                let bill = self.position.due(self.parts, seat);
                Preview {
                    warnings: (cash < bill)
                        .then(|| text!("You have {cash} for a bill of {bill}."))
                        .into_iter()
                        .collect(),
                    ..gist(text!("no more turns this round; your bill is {bill}"))
                }
            }
            _ => return None,
        })
    }
}
