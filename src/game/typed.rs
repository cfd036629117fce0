//! The one adapter from a title's traits to [`Match`].

use std::any::Any;
use std::sync::Arc;

use serde_json::{Map, Value, json};

use super::{
    About, Amount, Amounts, Button, Chance, Deal, Drawing, Figure, Happened, Lesson, Match, Obeying, Occasion, Options,
    Order, Orderable, Pattern, PlannedMove, Playable, Played, Preview, Prompt, Proposal, Rating, Reference, Route,
    Score, Seat, Seats, Seed, Shortcut, Text, Title, Use, View, Viewer, Words, listed, text,
};

/// A [`Match`] with its types.
pub struct Typed<T: Title> {
    pub title: Arc<T>,
    /// The number of its edition, from 1.
    pub edition: usize,
    /// Whether its components are those that are compiled in, layout, comments and the table `variant` aside.
    pub is_as_shipped: bool,
    pub seats: Seats,
    pub position: T::Position,
}

impl<T: Title> Typed<T> {
    /// `None` for a game of another title.
    pub fn of(game: &dyn Match) -> Option<&Self> {
        (game as &dyn Any).downcast_ref()
    }
}

impl<T: Playable> Typed<T> {
    /// A game of the first edition, by way of its stored form.
    #[cfg(test)]
    pub fn restored(title: &Arc<T>, position: &T::Position) -> Box<dyn Match> {
        Self::restored_in(1, title, position)
    }

    /// The same for a title that has the components of this edition.
    #[cfg(test)]
    pub fn restored_in(edition: usize, title: &Arc<T>, position: &T::Position) -> Box<dyn Match> {
        let seats = title.seats(position);
        let position = serde_json::from_slice(&serde_json::to_vec(position).unwrap()).unwrap();
        Box::new(Self { title: Arc::clone(title), edition, is_as_shipped: true, seats, position })
    }

    fn button(&self, button: Button<T::Move>) -> Button {
        button.map(|chosen| self.title.print(chosen))
    }

    fn read(&self, typed: &str) -> Result<T::Move, Text> {
        let mut words = Words::new(typed);
        let chosen = self.title.parse(&mut words)?;
        words.end().map(|()| chosen)
    }

    /// A copy of the position, redealt for this seat.
    pub fn as_seen_by(&self, seat: Seat) -> T::Position {
        let mut copy = self.position.clone();
        self.title.redeal(&mut copy, Viewer::Seat(seat), &mut Chance::new(Seed::default()));
        copy
    }

    /// Reads a move and plays it on `position`, which is this game's or a redeal of it.
    fn play_on(&self, position: &mut T::Position, seat: Seat, typed: &str) -> Result<(T::Move, Vec<T::Event>), Text> {
        if !self.seats.contains(seat) {
            return Err(text!("There is no seat {} in a game of {}.", seat.number(), self.seats.len()));
        }
        let chosen = self.read(typed)?;
        let mut events = Vec::new();
        self.title.play(position, seat, chosen, &mut events).map_err(|refusal| self.title.explain(&refusal))?;
        Ok((chosen, events))
    }

    /// The events before the first that reveals something.
    fn foreseeable<'a>(&self, events: &'a [T::Event]) -> &'a [T::Event] {
        let known = events.iter().take_while(|event| !self.title.tell(event).is_some_and(|line| line.reveals)).count();
        &events[..known]
    }

    fn preview_of(&self, seat: Seat, chosen: T::Move, events: &[T::Event]) -> Preview {
        self.title.preview(&self.position, seat, chosen, self.foreseeable(events))
    }

    /// Each page with each of its parts after the first.
    fn further_parts(&self) -> Vec<(usize, usize)> {
        let parts_of = |page: usize| {
            let count = self.title.draw(&self.position, None, Viewer::Public, page).parts().len();
            (1..count).map(move |part| (page, part))
        };
        (0..self.title.pages(&self.position).len()).flat_map(parts_of).collect()
    }

    /// The title's page, and the part of it, that one of [`Match::pages`] is. One that is gone gives the last.
    fn page_and_part(&self, page: usize) -> (usize, usize) {
        let own_pages = self.title.pages(&self.position).len();
        match page.checked_sub(own_pages) {
            None => (page, 0),
            Some(further) => self.further_parts().get(further).copied().unwrap_or((own_pages - 1, 0)),
        }
    }

    /// Takes up the position after a move, and brings each seat's orders up to date with it.
    fn move_to(
        &mut self,
        after: T::Position,
        seat: Seat,
        chosen: T::Move,
        events: &[T::Event],
        orders: &mut [Vec<Order>],
    ) -> Played {
        let differs = |&seat: &Seat| self.title.decision(&self.position, seat) != self.title.decision(&after, seat);
        let moved_on = self.seats.iter().filter(differs).collect();
        let happened = Happened { before: &self.position, seat, chosen, events, after: &after };
        let mut dropped = Vec::new();
        for (owner, orders) in self.seats.iter().zip(orders) {
            let updated = |order: &Order| {
                if order.is_plan() {
                    return Some(order.clone());
                }
                let mut order = order.typed::<T>()?;
                let review = self.title.review(owner, &mut order, &happened);
                dropped.extend(review.why.map(|why| (owner, why)));
                (!review.ends).then(|| Order::of::<T>(&order))
            };
            *orders = orders.iter().filter_map(updated).collect();
        }
        let early_call = self.title.early_call(&happened);
        self.position = after;
        let lines = events.iter().filter_map(|event| self.title.tell(event)).collect();
        Played { notation: self.title.print(chosen), lines, moved_on, dropped, early_call }
    }
}

impl<T: Playable> Match for Typed<T> {
    fn about(&self) -> &'static About {
        T::ABOUT
    }

    fn seats(&self) -> Seats {
        self.seats
    }

    fn copy(&self) -> Box<dyn Match> {
        Box::new(Self { title: Arc::clone(&self.title), position: self.position.clone(), ..*self })
    }

    fn snapshot(&self) -> Vec<u8> {
        serde_json::to_vec(&self.position).expect("a position is plain data")
    }

    fn waiting(&self) -> Seats {
        self.title.waiting(&self.position)
    }

    fn legal(&self, seat: Seat) -> Vec<Pattern> {
        self.title.legal_entries(&self.position, seat).into_iter().map(|entry| self.title.pattern(entry)).collect()
    }

    fn play_among(&mut self, seat: Seat, typed: &str, orders: &mut [Vec<Order>]) -> Result<Played, Text> {
        let mut after = self.position.clone();
        let (chosen, events) = self.play_on(&mut after, seat, typed)?;
        Ok(self.move_to(after, seat, chosen, &events, orders))
    }

    fn play_unless_risky(
        &mut self,
        seat: Seat,
        typed: &str,
        orders: &mut [Vec<Order>],
    ) -> Result<Option<Played>, Text> {
        let mut after = self.position.clone();
        let (chosen, events) = self.play_on(&mut after, seat, typed)?;
        if self.preview_of(seat, chosen, &events).must_be_confirmed() {
            return Ok(None);
        }
        Ok(Some(self.move_to(after, seat, chosen, &events, orders)))
    }

    fn scores(&self) -> Vec<Score> {
        self.seats.iter().map(|seat| self.title.score(&self.position, seat)).collect()
    }

    fn ranking(&self) -> Vec<Seats> {
        self.title.ranking(&self.position)
    }

    fn team(&self, seat: Seat) -> Seats {
        self.title.team(&self.position, seat)
    }

    fn usable(&self) -> Vec<(&'static str, Vec<String>)> {
        self.title.usable()
    }

    fn play_counting_uses(&mut self, moves: &[(Seat, String)]) -> Result<Vec<Use>, Text> {
        let mut position = self.position.clone();
        let mut events = Vec::new();
        for (seat, typed) in moves {
            events.extend(self.play_on(&mut position, *seat, typed)?.1);
        }
        self.position = position;
        Ok(self.title.uses(&events))
    }

    fn replay_json(&self) -> Value {
        let entry = |seat: Seat| {
            let moves: Vec<String> = self.legal(seat).iter().map(Pattern::to_string).collect();
            (!moves.is_empty()).then(|| (seat.number().to_string(), json!(moves)))
        };
        let waiting = self.waiting();
        let own = self.title.replay_keys(&self.position).into_iter();
        let mut keys: Map<_, _> = own.map(|(key, value)| (key.to_owned(), value)).collect();
        keys.insert("waiting".into(), json!(waiting));
        keys.insert("legal".into(), self.seats.iter().filter_map(entry).collect::<Map<_, _>>().into());
        keys.insert("scores".into(), json!(self.scores()));
        keys.insert("ranking".into(), json!(waiting.is_empty().then(|| self.ranking())));
        keys.into()
    }

    fn reads(&self, typed: &str) -> bool {
        self.read(typed).is_ok()
    }

    fn redeal(&mut self, viewer: Viewer, chance: &mut Chance) {
        self.title.redeal(&mut self.position, viewer, chance);
    }

    fn scripted_move(&self, seat: Seat) -> Option<String> {
        self.title.scripted_move(&self.as_seen_by(seat), seat).map(|chosen| self.title.print(chosen))
    }

    fn rating(&self, seat: Seat) -> Option<Rating> {
        self.title.rating(&self.position, seat)
    }

    fn display(&mut self, options: &Options) {
        self.title.display(&mut self.position, options);
    }

    fn round(&self) -> u32 {
        self.title.round(&self.position)
    }

    fn figures(&self, viewer: Viewer) -> Vec<Figure> {
        self.title.figures(&self.position, viewer)
    }

    fn pages(&self) -> Vec<String> {
        let names = self.title.pages(&self.position);
        let further =
            self.further_parts().into_iter().map(|(page, part)| format!("{}, part {}", names[page], part + 1));
        names.iter().cloned().chain(further).collect()
    }

    fn page_text(&self, viewer: Viewer, page: usize) -> View {
        self.title.page_text(&self.position, viewer, self.page_and_part(page).0)
    }

    fn epilogue(&self) -> Option<View> {
        self.title.epilogue(&self.position)
    }

    fn stage(&self) -> String {
        self.title.stage(&self.position)
    }

    fn board(&self, viewer: Viewer) -> View {
        self.title.board(&self.position, viewer)
    }

    fn draw(&self, before: Option<&dyn Match>, viewer: Viewer, page: usize) -> Drawing {
        let before = before.and_then(Self::of);
        let (page, part) = self.page_and_part(page);
        let mut parts = self.title.draw(&self.position, before.map(|before| &before.position), viewer, page).parts();
        let drawing = parts.swap_remove(part.min(parts.len() - 1)).with_key_to_changes();
        Drawing { seat_colours: T::ABOUT.seat_colours, ..drawing }
    }

    fn breakdown(&self, seat: Seat) -> Vec<(&'static str, Score)> {
        self.title.breakdown(&self.position, seat)
    }

    fn lesson(&self, seat: Seat) -> Option<Lesson> {
        self.title.lesson(&self.position, seat)
    }

    fn whereabouts(&self, component: &Reference) -> Option<Text> {
        self.title.whereabouts(&self.position, component)
    }

    fn holdings(&self, seat: Seat) -> View {
        self.title.holdings(&self.position, seat)
    }

    fn prompt(&self, viewer: Viewer) -> Prompt {
        let Prompt { lines, call, buttons, with_picture } = self.title.prompt(&self.position, viewer);
        Prompt { lines, call, with_picture, buttons: buttons.into_iter().map(|button| self.button(button)).collect() }
    }

    fn deals(&self) -> Vec<Deal> {
        let erase = |Deal { key, terms, effects, asked, buttons }| {
            let buttons = buttons.into_iter().map(|(seat, button)| (seat, self.button(button))).collect();
            Deal { key, terms, effects, asked, buttons }
        };
        self.title.deals(&self.position).into_iter().map(erase).collect()
    }

    fn routes(&self, seat: Seat) -> Vec<Route> {
        let route =
            |entry| Route { taps: self.title.taps(&self.position, seat, entry), pattern: self.title.pattern(entry) };
        self.title.legal_entries(&self.position, seat).into_iter().map(route).collect()
    }

    fn why_not(&self, seat: Seat, first_tap: &str) -> Option<Text> {
        self.title.why_not(&self.position, seat, first_tap)
    }

    fn formality(&self, seat: Seat) -> Option<String> {
        self.title.formality(&self.position, seat).map(|chosen| self.title.print(chosen))
    }

    fn shortcuts(&self, seat: Seat) -> Vec<Shortcut> {
        let erase = |Shortcut { taps, moves, label }| {
            let moves = moves.into_iter().map(|chosen| self.title.print(chosen)).collect();
            Shortcut { taps, moves, label }
        };
        self.title.shortcuts(&self.as_seen_by(seat), seat).into_iter().map(erase).collect()
    }

    fn is_in_mid_turn(&self, seat: Seat) -> bool {
        self.title.is_in_mid_turn(&self.position, seat)
    }

    fn decides_in_secret(&self, seat: Seat) -> bool {
        self.title.decides_in_secret(&self.position, seat)
    }

    fn amounts(&self, seat: Seat, pattern: &Pattern) -> Option<Amounts> {
        let range = pattern.amounts.as_ref()?;
        let entry = self
            .title
            .legal_entries(&self.position, seat)
            .into_iter()
            .find(|&entry| self.title.pattern(entry) == *pattern)?;
        let mut amounts = self.title.amounts(&self.position, seat, entry);
        amounts.suggested.retain(|amount: &Amount| range.contains(amount));
        Some(amounts)
    }

    fn preview(&self, seat: Seat, typed: &str) -> Result<(Text, Preview), Text> {
        // On a redealt copy, even an event that its title forgot to mark as revealing gives nothing away.
        let (chosen, events) = self.play_on(&mut self.as_seen_by(seat), seat, typed)?;
        Ok((self.title.label(&self.position, seat, chosen), self.preview_of(seat, chosen, &events)))
    }

    fn preview_shortcut(&self, seat: Seat, shortcut: &Shortcut) -> Result<Preview, Text> {
        let seen = self.as_seen_by(seat);
        let moves = shortcut.moves.iter().map(|typed| self.read(typed)).collect::<Result<Vec<_>, _>>()?;
        let mut after = seen.clone();
        let mut events = Vec::new();
        for &chosen in &moves {
            if self.title.play(&mut after, seat, chosen, &mut events).is_err() {
                break;
            }
        }
        Ok(self.title.preview_shortcut(&seen, seat, &moves, self.foreseeable(&events)))
    }

    fn asked(&self) -> Seats {
        self.title.asked(&self.position)
    }

    fn is_call_to_end(&self, typed: &str) -> bool {
        self.read(typed).is_ok_and(T::is_call_to_end)
    }

    fn proposal(&self, seat: Seat, typed: &str) -> Option<Proposal> {
        self.title.proposal(&self.position, seat, self.read(typed).ok()?)
    }

    fn harmless(&self, seat: Seat) -> String {
        self.title.print(self.title.harmless(&self.position, seat))
    }

    fn orderable(&self, seat: Seat, held: &[Order]) -> Vec<Orderable<Order>> {
        let held: Vec<T::Order> = held.iter().filter_map(Order::typed::<T>).collect();
        let choices = self.title.orderable(&self.position, seat, &held).into_iter();
        choices.map(|choice| choice.map(|order| Order::of::<T>(&order))).collect()
    }

    fn limited(&self, seat: Seat, choice: Orderable<Order>, limit: Amount) -> Result<Orderable<Order>, Text> {
        let order = choice.order.typed::<T>().ok_or("That order is not one of this title's.")?;
        let limited = self.title.limited(&self.position, seat, choice.map(|_| order), limit)?;
        Ok(limited.map(|order| Order::of::<T>(&order)))
    }

    fn replaces(&self, new: &Order, old: &Order) -> bool {
        if new.is_plan() || old.is_plan() {
            return new.is_plan() && old.is_plan();
        }
        new.typed::<T>().zip(old.typed::<T>()).is_none_or(|(new, old)| T::replaces(&new, &old))
    }

    fn describe(&self, order: &Order) -> Option<Text> {
        order.plan().map(|plan| plan.describe()).or_else(|| Some(self.title.describe(&order.typed::<T>()?)))
    }

    fn order_buttons(&self) -> Vec<Button> {
        self.title.order_buttons(&self.position)
    }

    fn occasion(&self, seat: Seat) -> Occasion {
        let subject = Some(self.title.subject(&self.position, seat)).filter(|subject| !subject.is_empty());
        let deals = self.title.deals(&self.position).into_iter().filter(|deal| deal.asked.contains(seat));
        let subjects = subject.into_iter().chain(deals.map(|deal| text!("the offer “{}”", deal.terms)));
        Occasion {
            stage: self.stage(),
            subject: listed(subjects, "and").into(),
            is_side_question: self.title.is_side_question(&self.position, seat),
        }
    }

    fn as_planned(&self, seat: Seat, typed: &str) -> Result<PlannedMove, Text> {
        let seen = self.as_seen_by(seat);
        let (chosen, events) = self.play_on(&mut seen.clone(), seat, typed)?;
        let consequence = self.title.consequence(&seen, seat, self.foreseeable(&events));
        Ok(PlannedMove {
            notation: self.title.print(chosen),
            label: self.title.name_in_a_plan(chosen).unwrap_or_else(|| self.title.label(&self.position, seat, chosen)),
            occasion: self.occasion(seat),
            sum: T::money(consequence.cost.abs()),
            consequence,
            warning: self.preview_of(seat, chosen, &events).warnings.into_iter().next(),
            follows_at_once: false,
        })
    }

    fn names_a_guess(&self, known: &dyn Match, seat: Seat, typed: &str) -> bool {
        let known_and_chosen = Self::of(known).zip(self.read(typed).ok());
        known_and_chosen
            .is_none_or(|(known, chosen)| self.title.names_a_guess(&known.position, &self.position, seat, chosen))
    }

    fn obey(&self, seat: Seat, order: &mut Order) -> Obeying<String> {
        let Some(mut typed) = order.typed::<T>() else { return Obeying::Waits };
        let obeying = self.title.obey(&self.position, seat, &mut typed);
        *order = Order::of::<T>(&typed);
        match obeying {
            Obeying::Waits => Obeying::Waits,
            Obeying::Plays(chosen) => Obeying::Plays(self.title.print(chosen)),
            Obeying::PlaysRevealing(chosen) => Obeying::PlaysRevealing(self.title.print(chosen)),
            Obeying::Drops(why) => Obeying::Drops(why),
        }
    }
}
