//! A seat's private panels: its prompt, the tree of its choices, and the review of a move before it is made.

use super::{Choice, Field, Gesture, ORDERS_PATH, Panel, Refusal, Table};
use crate::game::{
    Amount, Amounts, Button, Match, ORDER_MARK, Order, Orderable, Path, Pattern, Preview, Route, Seat, Seats, Shortcut,
    Strong, Text, Tone, Viewer, listed, path_of, text,
};

impl Table {
    /// The seat's prompt with all that it can do now, if the game is running.
    pub fn panel(&self, seat: Seat) -> Option<Panel> {
        Some(self.desk(seat).ok()?.prompt())
    }

    /// The seat's panel at a path, or its prompt if nothing is there.
    pub fn panel_at(&self, seat: Seat, path: &str) -> Option<Panel> {
        let desk = self.desk(seat).ok()?;
        Some(desk.open(path).unwrap_or_else(|_| desk.prompt()))
    }

    /// The seat's moves that are no part of ordinary play.
    pub fn asides(&self, seat: Seat) -> Vec<Choice> {
        let Ok(desk) = self.desk(seat) else { return Vec::new() };
        branches(desk.routes.iter().filter(|route| route.is_aside()), 0)
            .iter()
            .map(|one| desk.branch_choice(one, 0))
            .collect()
    }

    pub(super) fn desk(&self, seat: Seat) -> Result<Desk<'_>, Refusal> {
        let (game, held) = (self.in_play()?, self.state.seats[seat.index()].tray.orders.as_slice());
        let orderable = game.orderable(seat, held);
        let shortcuts = game.shortcuts(seat);
        let mut routes = game.routes(seat);
        routes.extend(shortcuts.iter().map(Shortcut::route).chain(orderable.iter().map(Orderable::route)));
        Ok(Desk { game, seat, routes, other_seats: self.hand_of(seat) - Seats::only(seat), held, orderable, shortcuts })
    }
}

/// A game as one seat can act on it.
pub(super) struct Desk<'a> {
    pub game: &'a dyn Match,
    pub seat: Seat,
    /// Those of its moves and its shortcuts, then those of the orders that it could give.
    pub routes: Vec<Route>,
    pub other_seats: Seats,
    pub held: &'a [Order],
    pub orderable: Vec<Orderable<Order>>,
    shortcuts: Vec<Shortcut>,
}

/// The path to the first `depth` taps of a route.
pub(super) fn path_to(route: &Route, depth: usize) -> Path {
    path_of(&route.taps[..depth])
}

/// How many taps all of these routes start with.
pub(super) fn shared_taps(routes: &[&Route]) -> usize {
    let shared = |route: &&Route| route.taps.iter().zip(&routes[0].taps).take_while(|(a, b)| a.key == b.key).count();
    routes.iter().map(shared).min().unwrap_or(0)
}

fn lies_under(route: &Route, path: &str) -> bool {
    let mut taps = route.taps.iter();
    path.split_whitespace().all(|key| taps.next().is_some_and(|tap| tap.key == key))
}

/// Routes that share their taps before `depth`, by their tap at that depth.
pub(super) fn branches<'r>(routes: impl IntoIterator<Item = &'r Route>, depth: usize) -> Vec<Vec<&'r Route>> {
    let mut branches: Vec<Vec<&Route>> = Vec::new();
    for route in routes {
        match branches.iter_mut().find(|branch| branch[0].taps[depth].key == route.taps[depth].key) {
            Some(branch) => branch.push(route),
            None => branches.push(vec![route]),
        }
    }
    branches
}

impl Desk<'_> {
    pub fn shortcut(&self, path: &str) -> Option<&Shortcut> {
        self.shortcuts.iter().find(|shortcut| shortcut.path() == path)
    }

    /// The moves themselves, if what was chosen is a shortcut.
    pub fn spelt_out(&self, chosen: Vec<String>) -> Vec<String> {
        let shortcut = if let [only] = &chosen[..] { self.shortcut(only) } else { None };
        shortcut.map_or(chosen, |shortcut| shortcut.moves.clone())
    }

    /// A move's, a shortcut's or an order's label, and what it would do.
    fn preview(&self, notation: &str) -> Result<(Text, Preview), Refusal> {
        if notation.starts_with(ORDER_MARK) {
            return self.order(notation).map(|order| (order.label, order.preview));
        }
        if let Some(shortcut) = self.shortcut(notation) {
            return Ok((shortcut.label.clone(), shortcut.preview.clone()));
        }
        Ok(self.game.preview(self.seat, notation)?)
    }

    pub fn amounts(&self, pattern: &Pattern) -> Option<Amounts> {
        match self.orderable.iter().find(|order| order.path() == pattern.stem) {
            Some(order) => order.limits.clone().map(|(.., amounts)| amounts),
            None => self.game.amounts(self.seat, pattern),
        }
    }

    fn nothing_at(&self, path: &str) -> Refusal {
        if path.starts_with(ORDER_MARK) { Refusal::NoSuchOrder } else { self.nothing_there() }
    }

    pub fn list_goes_too_far() -> Refusal {
        text!("One of these moves brings something new to light, so it must be the last of the list.").into()
    }

    pub fn nothing_there(&self) -> Refusal {
        let waiting = self.game.waiting();
        if waiting.contains(self.seat) { Refusal::NotNow } else { Refusal::NotYourTurn(waiting) }
    }

    /// Turns a typed amount or a command with blanks into the move or the panel that it comes to.
    pub fn resolve(&self, gesture: Gesture) -> Result<Gesture, Refusal> {
        match gesture {
            Gesture::Enter { path, typed } => {
                Ok(Gesture::Play(vec![self.with_typed(&self.only_route(&path)?.stem, &typed)?]))
            }
            Gesture::Fill(blanks) => self.fill(&blanks),
            gesture => Ok(gesture),
        }
    }

    fn under(&self, path: &str) -> Vec<&Route> {
        self.routes.iter().filter(|route| lies_under(route, path)).collect()
    }

    fn only_route(&self, path: &str) -> Result<&Pattern, Refusal> {
        match self.under(path)[..] {
            [route] => Ok(&route.pattern),
            _ => Err(self.nothing_at(path)),
        }
    }

    pub fn prompt(&self) -> Panel {
        let (prompt, waiting) = (self.game.prompt(Viewer::Seat(self.seat)), self.game.waiting());
        let mut lines = prompt.lines;
        let mut choices: Vec<Choice> = prompt.buttons.into_iter().map(Choice::from).collect();
        self.add_deals(&mut lines, &mut choices);
        choices.extend(self.game.order_buttons().into_iter().map(Choice::from));
        choices.retain(|choice| choice.gesture != Gesture::Open(Path::new()));
        choices.retain(|choice| self.routes.iter().any(|route| leads_to(&choice.gesture, route)));
        for branch in branches(self.routes.iter().filter(|route| !route.is_aside()), 0) {
            if !branch.iter().all(|route| choices.iter().any(|choice| covers(&choice.gesture, route))) {
                let choice = self.branch_choice(&branch, 0);
                if self.shortcut(&branch[0].pattern.stem).is_some() {
                    choices.insert(0, Choice { tone: Tone::Main, ..choice });
                } else {
                    choices.push(choice);
                }
            }
        }
        for choice in choices.iter_mut().filter(|choice| choice.detail.is_empty()) {
            if let Gesture::Play(moves) = &choice.gesture {
                choice.detail = self.move_choice(moves[0].clone()).detail;
            }
        }
        lines.extend(self.held_orders().map(|(_, order)| text!("Your order: {order}")));
        if !self.held.is_empty() {
            choices.push(Button::open("My orders…", Tone::Plain, ORDERS_PATH).into());
        }
        lines.push(if waiting.contains(self.seat) {
            text!("{}, {}", Strong(self.seat), prompt.call)
        } else {
            text!("The game waits for {}.", listed(waiting.iter(), "and"))
        });
        Panel {
            other_seats: self.other_seats,
            with_picture: prompt.with_picture,
            ..Panel::new(self.seat, lines, choices, None)
        }
    }

    /// The open deals on which this seat has a button, numbered if there are several.
    fn add_deals(&self, lines: &mut Vec<Text>, choices: &mut Vec<Choice>) {
        let mut deals = self.game.deals();
        deals.retain(|deal| deal.buttons.iter().any(|&(seats, _)| seats.contains(self.seat)));
        let several = deals.iter().any(|deal| deal.buttons[0].1.action != deals[0].buttons[0].1.action);
        for (number, deal) in (1..).zip(deals) {
            let tag = if several { format!("({number}) ") } else { String::new() };
            // News that the prompt tells already needs only its button.
            if !lines.iter().any(|line| line.to_string().contains(&deal.terms.to_string())) {
                lines.push(text!("{tag}{}", deal.terms));
            }
            for (_, button) in deal.buttons.into_iter().filter(|&(seats, _)| seats.contains(self.seat)) {
                let choice = Choice { label: text!("{tag}{}", button.label), ..button.into() };
                choices.retain(|other| other.gesture != choice.gesture);
                choices.push(choice);
            }
        }
    }

    /// The first real choice at or below `path`.
    pub fn open(&self, path: &str) -> Result<Panel, Refusal> {
        match path {
            "" => return Ok(self.prompt()),
            ORDERS_PATH => return Ok(self.orders_panel()),
            _ => {}
        }
        let routes = self.under(path);
        let first = *routes.first().ok_or_else(|| self.nothing_at(path))?;
        let depth = shared_taps(&routes);
        let (question, choices) = match (routes.len(), first.pattern.only_move()) {
            (1, Some(only)) => return self.review(&[only]).map(|(panel, _)| panel),
            (1, None) => self.amount_choices(first)?,
            _ => {
                let choices = branches(routes, depth).iter().map(|branch| self.branch_choice(branch, depth)).collect();
                (first.taps[depth].question.clone(), choices)
            }
        };
        let taken = &first.taps[..depth];
        let trail: Vec<String> = taken.iter().map(|tap| tap.label.to_string()).collect();
        let mut lines = vec![text!("{}", Strong(trail.join(" › ")))];
        lines.extend(
            taken.iter().filter(|tap| !tap.detail.is_empty()).map(|tap| text!("{}: {}", tap.label, tap.detail)),
        );
        lines.push(question);
        Ok(Panel::new(self.seat, lines, choices, Some(self.fork_above(first, depth))))
    }

    /// The last real choice on the way to the first `depth` taps of a route.
    fn fork_above(&self, route: &Route, depth: usize) -> Path {
        let here = self.under(&path_to(route, depth)).len();
        let mut above = (1..depth).rev().map(|depth| path_to(route, depth));
        above.find(|path| self.under(path).len() > here).unwrap_or_default()
    }

    pub fn branch_choice(&self, branch: &[&Route], depth: usize) -> Choice {
        let (route, tap) = (branch[0], &branch[0].taps[depth]);
        let Some(only) = route.pattern.only_move().filter(|_| branch.len() == 1) else {
            let gesture = Gesture::Open(path_to(route, depth + 1));
            return Choice { label: text!("{}…", tap.label), detail: tap.detail.clone(), tone: Tone::Plain, gesture };
        };
        let choice = self.move_choice(only);
        // The tap's own words serve only if it settles all of the move.
        if depth + 1 < route.taps.len() || route.pattern.amounts.is_some() {
            return choice;
        }
        let detail = if tap.detail.is_empty() { choice.detail } else { tap.detail.clone() };
        Choice { label: tap.label.clone(), detail, ..choice }
    }

    pub fn move_choice(&self, notation: String) -> Choice {
        let (label, preview) = self.preview(&notation).unwrap_or_default();
        let detail = if preview.warnings.is_empty() { preview.summary } else { text!("⚠ {}", preview.summary) };
        let tone = if notation.starts_with(ORDER_MARK) { Tone::Plain } else { Tone::Main };
        Choice { label, detail, tone, gesture: Gesture::Play(vec![notation]) }
    }

    fn amount_choices(&self, route: &Route) -> Result<(Text, Vec<Choice>), Refusal> {
        let path = path_to(route, route.taps.len());
        let Field { question, least, most, .. } = self.field(&path)?;
        let suggested = self.amounts(&route.pattern).map(|amounts| amounts.suggested);
        let play = |amount: Amount| self.move_choice(route.pattern.with(amount));
        let mut choices: Vec<Choice> = suggested.into_iter().flatten().map(play).collect();
        if choices.len() <= ((most - least) / self.lot(&route.pattern.stem)) as usize {
            choices.push(Button::typed("Another amount…", path).into());
        }
        Ok((text!("{question} ({least} to {most})"), choices))
    }

    pub fn field(&self, path: &str) -> Result<Field, Refusal> {
        let pattern = self.only_route(path)?;
        let (Some(range), Some(amounts)) = (&pattern.amounts, self.amounts(pattern)) else {
            return Err(Refusal::NotNow);
        };
        let lot = self.lot(&pattern.stem);
        let (least, most) = (range.start() * lot, range.end() * lot);
        Ok(Field { seat: self.seat, path: path.to_owned(), question: amounts.question, least, most })
    }

    /// What the moves would do, and whether the player must see that before they are made.
    pub fn review(&self, moves: &[String]) -> Result<(Panel, bool), Refusal> {
        let mut game = self.game.copy();
        let (mut lines, mut spelt, mut must_confirm, mut revealed) = (Vec::new(), Vec::new(), false, false);
        for typed in moves {
            if revealed {
                return Err(Self::list_goes_too_far());
            }
            let (label, preview) =
                if moves.len() == 1 { self.preview(typed)? } else { game.preview(self.seat, typed)? };
            if typed.starts_with(ORDER_MARK) || self.shortcut(typed).is_some() {
                spelt.push(typed.clone());
            } else {
                let played = game.play(self.seat, typed)?;
                revealed = played.lines.iter().any(|line| line.reveals);
                spelt.push(played.notation);
            }
            must_confirm |= preview.confirm || !preview.warnings.is_empty();
            lines.push(text!("{}", Strong(label)));
            lines.extend(if preview.details.is_empty() { vec![preview.summary] } else { preview.details });
            lines.extend(preview.warnings.iter().map(|warning| text!("⚠ {warning}")));
        }
        lines.retain(|line| !line.is_empty());
        let route = self.routes.iter().find(|route| spelt.first().is_some_and(|first| route.pattern.covers(first)));
        let back = route.map_or_else(Path::new, |route| match route.pattern.only_move() {
            Some(_) => self.fork_above(route, route.taps.len()),
            None => path_to(route, route.taps.len()),
        });
        let confirm = Choice {
            label: "Confirm".into(),
            detail: Text::default(),
            tone: Tone::Yes,
            gesture: Gesture::Confirm(spelt),
        };
        Ok((Panel::new(self.seat, lines, vec![confirm], Some(back)), must_confirm))
    }
}

/// Whether the gesture plays, or leads toward, some move of the route.
fn leads_to(gesture: &Gesture, route: &Route) -> bool {
    match gesture {
        Gesture::Play(moves) => route.pattern.covers(&moves[0]),
        Gesture::Open(path) | Gesture::Type(path) => lies_under(route, path),
        _ => false,
    }
}

/// Whether it reaches every move of the route.
fn covers(gesture: &Gesture, route: &Route) -> bool {
    leads_to(gesture, route) && (!matches!(gesture, Gesture::Play(_)) || route.pattern.only_move().is_some())
}
