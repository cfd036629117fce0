//! News in words, and as the messages that stand until everyone has acknowledged them.

use super::Scene;
use crate::game::{Button, Deal, Seats, Strong, Text, Tone, listed, text};
use crate::titles::stock_exchange::components::Components;
use crate::titles::stock_exchange::components::pieces::Office;
use crate::titles::stock_exchange::rules::moves::Move;
use crate::titles::stock_exchange::rules::position::{Incident, News, Phase, Story};

pub fn key(news: &News) -> String {
    format!("news{}", news.number)
}

pub fn acknowledge() -> Button<Move> {
    Button::play("Acknowledge", Tone::Yes, Move::Ack)
}

/// "down 25%, £3.00 → £2.25", or only "down".
pub fn movement(parts: &Components, incident: Incident, shows_percentage: bool) -> String {
    let percent = parts.events[incident.entry].percent;
    let way = if percent < 0 { "down" } else { "up" };
    if shows_percentage {
        format!("{way} {}%, {} → {}", percent.abs(), incident.from, incident.to)
    } else {
        way.into()
    }
}

pub fn in_brief(parts: &Components, story: Story, shows_percentage: bool) -> String {
    match story {
        Story::Boardroom { seat, company, office } => format!("{seat} becomes {office} of {}", Strong(&parts[company])),
        Story::Incident(incident) => {
            let code = Strong(&parts[incident.company]);
            let kind = &parts.events[incident.entry].kind;
            format!("{code} {kind}: {}", movement(parts, incident, shows_percentage))
        }
    }
}

impl Scene<'_> {
    pub fn news_as_deals(self) -> Vec<Deal<Move>> {
        let as_deal = |news: &News| Deal {
            key: key(news),
            terms: self.in_full(news.story),
            effects: vec![text!("Yet to acknowledge: {}", listed(news.unread.iter(), "and"))],
            asked: Seats::NONE,
            buttons: vec![(news.unread, acknowledge())],
        };
        self.position.news.iter().filter(|_| self.position.phase != Phase::Over).map(as_deal).collect()
    }

    fn in_full(self, story: Story) -> Text {
        let parts = self.parts;
        match story {
            Story::Boardroom { seat, company, office } => {
                let article = if office == Office::Director { "a " } else { "" };
                let facts = &parts[company];
                text!("📰 {} {seat} is now {article}{office} of {} ({facts}).", Strong("Boardroom News:"), facts.name)
            }
            Story::Incident(incident) => {
                let facts = &parts[incident.company];
                let headline = parts.events[incident.entry].headline.replace("{company}", &facts.name);
                let movement = movement(parts, incident, self.position.terms.shows_percentages);
                text!("📰 {} {facts} is {movement}.", Strong(headline))
            }
        }
    }
}
