//! The current decision, with the facts that bear on it.

use super::{Scene, phrases};
use crate::game::{Prompt, PromptWording, Seat, Seats, Strong, Text, Viewer, capitalised, counted, listed, text};
use crate::titles::railroad_revolution::RailroadRevolution;
use crate::titles::railroad_revolution::components::gains::Effect;
use crate::titles::railroad_revolution::components::pieces::{Action, Source};
use crate::titles::railroad_revolution::rules::moves::Move;
use crate::titles::railroad_revolution::rules::position::{Phase, Position, Question};

impl PromptWording for RailroadRevolution {
    fn prompt(&self, position: &Position, viewer: Viewer) -> Prompt<Move> {
        let scene = self.scene(position);
        let position = scene.position;
        let own = position.waiting.iter().find(|&seat| viewer == Viewer::Seat(seat));
        let seats: Seats = own.map_or(position.waiting, |seat| [seat].into_iter().collect());
        let only = seats.first().filter(|_| seats.iter().nth(1).is_none());
        let question = only.and_then(|seat| position.question(seat)).unwrap_or(Question::Deal);

        let mut lines = Vec::new();
        if seats.iter().any(|seat| scene.is_asked_about_the_deal(seat)) {
            let offers = phrases::deal(scene.parts, position.deal);
            lines.push(text!("{} opened a deal. Take one offer at most: {offers}.", position.active));
        }
        lines.extend(seats.iter().map(|seat| text!("{seat} has {}.", scene.means(seat))));
        if let Some(seat) = only {
            lines.extend(scene.facts(seat, question, own.is_some()));
            lines.extend(scene.unspent(seat));
        }
        lines.extend(scene.ending().or_else(|| (question == Question::Place).then(|| scene.countdown()).flatten()));
        let call = match only {
            Some(seat) if question == Question::Deal && !scene.is_asked_about_the_deal(seat) => task(Question::Pool),
            _ => task(question),
        };
        let needs_map = matches!(question, Question::Main(Action::Station | Action::Railroad) | Question::NextRail);
        Prompt {
            lines,
            call: text!("{call}."),
            buttons: own.map_or_else(|| scene.public_buttons(seats), |seat| scene.own_buttons(seat)),
            with_picture: own.is_some() && needs_map,
        }
    }
}

/// What the seat is to do.
pub(super) fn task(question: Question) -> &'static str {
    match question {
        Question::Draft => "take a bundle",
        Question::Place => "choose an action, its goal and a worker",
        Question::Main(Action::Station) => "build a station",
        Question::Main(Action::Railroad) => "lay your rails",
        Question::Main(Action::Telegraph) => "open an office",
        Question::Main(Action::Trade) => "trade a piece",
        Question::NextRail => "lay your next rail",
        Question::Pool => "use what is left, or end",
        Question::Deal => "answer the deal",
        Question::Discard => "give up a worker",
        Question::Couple => "choose a train for your loose tile",
        Question::Claim => "take a tile, or pass",
        Question::Keep => "keep a milestone",
    }
}

impl Scene<'_> {
    pub(super) fn ending(self) -> Option<Text> {
        let last = self.position.last_round.filter(|_| self.position.phase != Phase::Over)?;
        Some(text!("{}", Strong(format!("The game ends after round {last}."))))
    }

    /// How near the player who is furthest on is to triggering the end.
    pub(super) fn countdown(self) -> Option<Text> {
        let pieces = self.position.players.iter().map(|player| player.pieces_before_logo(self.parts)).min()?;
        Some(text!("The end is {} away, for the player who is nearest to it.", counted(pieces, "piece")))
    }

    fn facts(self, seat: Seat, question: Question, is_own: bool) -> Vec<Text> {
        let parts = self.parts;
        let position = self.position;
        let player = &self.position[seat];
        match question {
            Question::Draft => {
                let bundles = (1..).zip(&position.bundles).filter_map(|(number, &bundle)| Some((number, bundle?)));
                bundles.map(|(number, bundle)| text!("Bundle {number}: {}.", phrases::bundle(parts, bundle))).collect()
            }
            Question::Place if is_own => {
                let actions = Action::ALL
                    .map(|action| text!("{}: {}.", Strong(phrases::action(action)), phrases::purpose(parts, action)));
                [self.workforce(seat)].into_iter().chain(self.goals(seat)).chain(actions).collect()
            }
            Question::Place | Question::Discard => vec![self.workforce(seat)],
            Question::Main(action) => self.action_facts(seat, action),
            Question::NextRail => self.action_facts(seat, Action::Railroad),
            Question::Couple => self.trains(seat),
            Question::Claim => {
                let row = parts.row_at(player.step).map_or(&[][..], |row| &position.rows[row][..]);
                vec![text!("Beside step {}: {}.", player.step, self.row_on_offer(player.step, row))]
            }
            Question::Keep if is_own => player.turn.drawn.iter().map(|&drawn| self.goal(seat, drawn)).collect(),
            Question::Keep => vec![text!("{seat} has completed a milestone and chooses the next.")],
            Question::Pool | Question::Deal => Vec::new(),
        }
    }

    fn action_facts(self, seat: Seat, action: Action) -> Vec<Text> {
        let parts = self.parts;
        let player = &self.position[seat];
        let ability = player.ability(parts).map(|ability| text!("Worker's ability: {}.", phrases::ability(ability)));
        let mut lines: Vec<Text> = ability.into_iter().collect();
        match action {
            Action::Station => {}
            Action::Railroad => {
                let fee = match player.railroad_fee(parts) {
                    0 => String::new(),
                    fee => format!("${fee} and "),
                };
                lines.push(text!("{} to lay, for {fee}the terrain.", counted(player.rails_due(parts), "rail")));
                lines.push(text!("A deal icon opens: {}.", phrases::deal(parts, self.position.deal)));
            }
            Action::Telegraph => lines.extend(self.offices(seat)),
            Action::Trade => {
                let price = player.trade_section(parts).map(|section| parts.board[section].price);
                lines.extend(price.map(|price| text!("A piece sells for ${price}.")));
            }
        }
        lines
    }

    /// The pool and the open offers, with what they could be spent on.
    fn unspent(self, seat: Seat) -> Vec<Text> {
        let parts = self.parts;
        let player = &self.position[seat];
        let pool = player.turn.pool;
        let mut lines = Vec::new();
        let things = listed(phrases::pool(pool), "and");
        if !things.is_empty() {
            lines.push(text!("To use: {}.", Strong(things)));
        }
        if pool[Effect::Advance] > 0
            && let Some(next) = parts.step(player.step + 1)
        {
            let no_room = self.no_room_at(seat, player.step + 1).map(|why| format!(", but {why}")).unwrap_or_default();
            lines.push(text!("Next on the track is step {}: {}{no_room}.", player.step + 1, phrases::step(next)));
        }
        if pool[Effect::Promote] > 0 {
            let least = parts.game.min_workers;
            if player.workers() > least {
                lines.extend(self.goals(seat));
            } else {
                lines.push(text!("Promoting takes a spare worker: {least} must stay."));
            }
        }
        let is_told = |source| self.position.phase == Phase::Deal && matches!(source, Source::Deal1 | Source::Deal2);
        for &(source, offer) in player.turn.offers.iter().filter(|&&(source, _)| !is_told(source)) {
            lines.push(text!("{}: {}.", capitalised(phrases::source(source)), phrases::offer(offer)));
        }
        lines
    }
}
