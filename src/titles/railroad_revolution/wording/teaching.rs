//! What a newcomer is told about each kind of decision.

use super::references;
use crate::game::{Lesson, Reference, Seat, Teaching, Text};
use crate::titles::railroad_revolution::RailroadRevolution;
use crate::titles::railroad_revolution::components::pieces::Action;
use crate::titles::railroad_revolution::rules::position::{Position, Question};

const DRAFT: Lesson = Lesson {
    key: "draft",
    lines: [
        "Take a bundle: a Performance tile that scores at the end, a coloured worker and a small gift.",
        "The map, the track and most tile faces here are house designs, not those in the box.",
    ],
    topic: "Setup",
};

const PLACE: Lesson = Lesson {
    key: "place",
    lines: [
        "Choose one of four actions and its goal, and then a worker. Its colour adds an ability; white adds a promotion.",
        "Your workers come back when your supply is empty. Shares are sold for you whenever money falls short.",
    ],
    topic: "The turn",
};

const STATION: Lesson = Lesson {
    key: "station",
    lines: [
        "Pay for a station in a city that your rails connect to Washington, and take the city's reward.",
        "The first to build there may also take its First bonus. The map and the rewards are house designs.",
    ],
    topic: "Station",
};

const RAILROAD: Lesson = Lesson {
    key: "railroad",
    lines: [
        "Lay your rails outward from connected cities. The first pays the fee, and each pays for its terrain.",
        "A rail on a deal icon opens the face-up deal: you may take both offers, everyone else one.",
    ],
    topic: "Railroad",
};

const TELEGRAPH: Lesson = Lesson {
    key: "telegraph",
    lines: [
        "Open an office on any section and take its shares. The first office there also gets a bonus.",
        "Offices on two neighbouring sections score the link between them at the end.",
    ],
    topic: "Telegraph",
};

const TRADE: Lesson = Lesson {
    key: "trade",
    lines: [
        "Sell a rail or a building from your board for money and a wagon or tender, which joins a train.",
        "You may also flip a train: face down it pays out with its wagon and tender, face up it scores at the end.",
    ],
    topic: "Trade",
};

const POOL: Lesson = Lesson {
    key: "pool",
    lines: [
        "Spend what you have gained in any order. Whatever is left when you end is lost.",
        "Points move your marker or raise Performance tiles; a promotion puts a worker on a milestone for good.",
    ],
    topic: "The turn",
};

const DEAL: Lesson = Lesson {
    key: "deal",
    lines: [
        "Another player has built on a deal icon, so you may take one of the deal's two offers, or pass.",
        "Spend what it gives at once. A standing order can pass on deals for you.",
    ],
    topic: "Deals",
};

const DISCARD: Lesson = Lesson {
    key: "discard",
    lines: [
        "What you have just taken costs a worker. Choose one from your supply or your board.",
        "One from the board has already worked; giving up one from the supply brings the others back sooner.",
    ],
    topic: "The turn",
};

const COUPLE: Lesson = Lesson {
    key: "couple",
    lines: [
        "A train pulls one wagon and one tender, and they stay with it for good.",
        "They pay out with the train each time you flip it face down.",
    ],
    topic: "Trains",
};

const CLAIM: Lesson = Lesson {
    key: "claim",
    lines: [
        "Your marker has reached a row of tiles. Take one now, or never.",
        "A Performance tile scores at the end, times its row's multiplier; a Reward tile places a spare piece free.",
    ],
    topic: "Performance",
};

const KEEP: Lesson = Lesson {
    key: "keep",
    lines: [
        "You have completed a milestone, so keep one of those drawn. Nobody else sees the rest.",
        "It completes by itself once its workers are promoted and its conditions hold.",
    ],
    topic: "Milestones",
};

impl Teaching for RailroadRevolution {
    fn lesson(&self, position: &Position, seat: Seat) -> Option<Lesson> {
        Some(match position.question(seat)? {
            Question::Draft => DRAFT,
            Question::Place => PLACE,
            Question::Main(Action::Station) => STATION,
            Question::Main(Action::Railroad) | Question::NextRail => RAILROAD,
            Question::Main(Action::Telegraph) => TELEGRAPH,
            Question::Main(Action::Trade) => TRADE,
            Question::Pool => POOL,
            Question::Deal => DEAL,
            Question::Discard => DISCARD,
            Question::Couple => COUPLE,
            Question::Claim => CLAIM,
            Question::Keep => KEEP,
        })
    }

    fn references(&self) -> Vec<Reference> {
        references::all(&self.parts)
    }

    fn whereabouts(&self, position: &Position, component: &Reference) -> Option<Text> {
        references::whereabouts(&self.parts, position, component)
    }
}
