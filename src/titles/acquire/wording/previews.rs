//! What a move would do, from its events and from what its maker can see.

use std::cmp::Ordering;

use super::Scene;
use super::log::tell;
use crate::game::{Preview, PreviewWording, Seat, Seats, Text, Viewer, counted, joined, text};
use crate::titles::acquire::Acquire;
use crate::titles::acquire::components::chains::Chain;
use crate::titles::acquire::components::money::Money;
use crate::titles::acquire::rules::board::Effect;
use crate::titles::acquire::rules::events::Event;
use crate::titles::acquire::rules::moves::Move;
use crate::titles::acquire::rules::position::Position;

impl PreviewWording for Acquire {
    fn preview(&self, position: &Position, seat: Seat, chosen: Move, events: &[Event]) -> Preview {
        let scene = self.scene(position, Viewer::Seat(seat));
        let mut details: Vec<Text> = events.iter().map(|event| tell(scene.parts, event).text).collect();
        if chosen == Move::End {
            // Seven chains' bonuses would bury the warning.
            details.truncate(1);
            let summary = scene.outcome(seat);
            details.push(summary.clone());
            return Preview { summary, details, warnings: scene.warnings_of_the_end(), confirm: true };
        }
        let mut gist: Vec<String> = events.iter().filter_map(|event| scene.gist(seat, event)).collect();
        gist.extend(scene.merger_bonuses(seat, events));
        if events.iter().any(|event| matches!(event, Event::Ended(_))) {
            gist.push("the game ends".to_owned());
        }
        Preview { summary: joined(gist, "; ").into(), details, ..Preview::default() }
    }
}

impl Scene<'_> {
    /// "your bonus $3,000, a rival's $6,000". Where holdings are hidden or the bank draws, the events stop before
    /// the bonuses.
    fn merger_bonuses(self, seat: Seat, events: &[Event]) -> Option<String> {
        // The bonuses that follow the end of the game are no part of a merger.
        let merger = || events.iter().take_while(|event| !matches!(event, Event::Ended(_)));
        let total = |seat: Seat| {
            let bonus =
                |event: &Event| if let Event::Bonuses { paid, .. } = event { Some(paid[seat.index()].1) } else { None };
            merger().filter_map(bonus).reduce(|a, b| a + b)
        };
        let own = match total(seat)? {
            Money::ZERO => "no bonus for you".to_owned(),
            sum => format!("your bonus {sum}"),
        };
        let paid_to = |seats: Seats, [one, several]: [&str; 2]| {
            let mut sums: Vec<Money> = seats.iter().filter_map(total).filter(|&sum| sum > Money::ZERO).collect();
            sums.sort_unstable_by(|a, b| b.cmp(a));
            let whose = if sums.len() == 1 { one } else { several };
            (!sums.is_empty()).then(|| format!("{whose} {}", joined(sums, " + ")))
        };
        let team = self.position.team(seat);
        let partners = paid_to(team.without(seat), ["a partner's", "partners'"]);
        let rivals = paid_to(self.position.seats() - team, ["a rival's", "rivals'"]);
        Some(joined([own].into_iter().chain(partners).chain(rivals), ", "))
    }

    fn gist(self, seat: Seat, event: &Event) -> Option<String> {
        let Self { parts, position, .. } = self;
        let player = &position[seat];
        Some(match *event {
            Event::Placed { tile, effect: Effect::Founds, .. } if position.board.free().len() > 1 => {
                format!("{} tiles, and you choose the chain", position.board.cluster(tile).size())
            }
            Event::Placed { effect: Effect::Merges(chains), .. } if position.board.largest(chains).len() > 1 => {
                "you choose the survivor".to_owned()
            }
            Event::Grew { growth, .. } => {
                format!("{}; you hold {}", parts.grown(growth), player.shares[growth.chain])
            }
            Event::Founded { growth, has_share, .. } => {
                let held = player.shares[growth.chain] + u8::from(has_share);
                format!("{}; {}", parts.grown(growth), self.stake(seat, growth.chain, held))
            }
            Event::Merged { growth, .. } => format!("{} has {}", parts[growth.chain], parts.grown(growth)),
            Event::ChoseToSettle { chain, .. } => format!("you hold {}", player.shares[chain]),
            Event::Sold { chain, count, proceeds, .. } => {
                format!("cash {} → {}, {} left", player.cash, player.cash + proceeds, player.shares[chain] - count)
            }
            Event::Traded { chain, given, survivor, received, .. } => format!(
                "worth {}; {}; {} {} left",
                position.price(parts, survivor) * received,
                self.stake(seat, survivor, player.shares[survivor] + received),
                player.shares[chain] - given,
                parts[chain]
            ),
            Event::Held { chain, count, .. } => {
                format!("keep {count}, worth nothing unless {} is founded again", parts[chain])
            }
            Event::Bought { chain, count, cost, .. } => {
                format!("{} left; {}", player.cash - cost, self.stake(seat, chain, player.shares[chain] + count))
            }
            _ => return None,
        })
    }

    /// How a holding would stand in the race for the bonuses, if the other holdings can be seen.
    fn stake(self, seat: Seat, chain: Chain, held: u8) -> String {
        let rivals = (self.position.seats() - Seats::only(seat)).iter();
        let mut theirs: Vec<u8> =
            rivals.filter_map(|rival| self.position.seen_shares(self.viewer, rival, chain)).collect();
        theirs.sort_unstable_by(|a, b| b.cmp(a));
        let next = theirs.get(1).copied().unwrap_or_default();
        let third = theirs.get(2).copied().unwrap_or_default();
        let pays_third = self.position.has_third_bonus;
        match theirs.first().copied() {
            None | Some(0) => format!("you would hold {held}"),
            Some(most) if held > most => format!("you would lead, {held} to {most}"),
            Some(most) if held == most => format!("you would tie for the lead with {held}"),
            Some(most) if held > next => format!("you would be second, {held} to {most}"),
            Some(most) if held == next => format!("you would tie for second, {held} to {most}"),
            Some(most) if pays_third && held > third => format!("you would be third, {held} to {most} and {next}"),
            Some(_) if pays_third && held == third => format!("you would tie for third with {held}"),
            Some(most) if pays_third => format!("no bonus yet: {held} to {most}, {next} and {third}"),
            Some(most) => format!("no bonus yet: {held} to {most} and {next}"),
        }
    }

    pub(super) fn outcome(self, seat: Seat) -> Text {
        let Self { parts, position, .. } = self;
        if !position.is_open() {
            return text!("All holdings are shown, and the richest wins.");
        }
        let own = position.team_worth(parts, seat);
        let rivals = position.seats() - position.team(seat);
        let best = rivals.iter().map(|rival| position.team_worth(parts, rival)).max().unwrap_or_default();
        let you = if position.teams.is_some() { "Your team" } else { "You" };
        match own.cmp(&best) {
            _ if position.rival_bank.is_some() => {
                text!("You have {own} to {best}, but the bank has yet to draw for the bonuses.")
            }
            Ordering::Greater => text!("{you} would win with {own}, by {}.", own - best),
            Ordering::Equal => text!("{you} would share the win with {own}."),
            Ordering::Less => text!("{you} would lose, with {own} to the winner's {best}."),
        }
    }

    fn warnings_of_the_end(self) -> Vec<Text> {
        let Self { parts, position, .. } = self;
        let mut warnings = vec![text!("This ends the game at once, for everyone.")];
        if position.can_buy(parts) {
            let within_reach = position.board.active().filter(|chain| position.most_to_buy(parts, chain) > 0);
            warnings.push(text!(
                "You could first buy up to {} of {}.",
                counted(position.buys_left(parts), "more share"),
                parts.names(within_reach, "or")
            ));
        }
        warnings
    }
}
