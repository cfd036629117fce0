//! Help, rules, cards, and the tip that explains a decision the first time that someone meets it.

use std::sync::Arc;

use anyhow::Result;

use super::{Door, Reply, Suggested, Visit, markdown};
use crate::discord::control::Control;
use crate::discord::layout::key;
use crate::discord::message::{CONTENT_LIMIT, Key, MOST_OPTIONS, MenuOption, Message, OPTION_LIMIT, Row, cut, length};
use crate::game::{Edition, Lesson, Listing, Quoted, Reference, Strong, Text, Tone, closest, listed, text};
use crate::render::{Topic, topics};
use crate::table::Table;
use crate::titles::TITLES;

const HELP: &str = "**Boardroom** is the game master for board games that you play in a channel.
• `/game new` opens a lobby. Friends press **Join**, and you press **Start**. `/game add-computer` fills a seat.
• When it is your move you are pinged. Press a button under the latest message, or type a command such as `/bid`.
• `/me` brings your holdings and your buttons, `/board` the board, and **Since my last move** what you missed.
• `/rules` has the rules by topic, and `/card` looks up any card.
• `/orders` moves for you while you are gone, `/away` stops your clocks, and `/games` lists what waits for you.
• `/undo` takes back a misclick. An admin can mend anything else with `/admin`.";

/// The topic under which a rules page lists its house-made components.
const HOUSE_DESIGNS: &str = "House designs";

fn rules_key(label: &str, listing: &Listing, topic: &str) -> Key {
    key(label, Tone::Plain, &Control::Rules { title: listing.about.id.to_owned(), topic: topic.to_owned() })
}

/// The lesson for the visitor's own decision, or for a spectator that of whoever is to act.
fn lesson_at(table: &Table, visit: &Visit) -> Option<Lesson> {
    let waiting = table.waiting();
    let seat = table.seat_of(visit.actor.person.id).filter(|&seat| waiting.contains(seat)).or(waiting.first())?;
    table.running().ok()?.lesson(seat)
}

fn contains(name: &str, typed: &str) -> bool {
    name.to_lowercase().contains(&typed.trim().to_lowercase())
}

/// Tells a card from all others of its title.
fn full_name(card: &Reference) -> String {
    format!("{} ({})", card.code, card.kind)
}

fn heading(card: &Reference) -> String {
    [full_name(card), card.name.clone()].join(" ").trim().to_owned()
}

fn label(card: &Reference) -> String {
    cut(&heading(card), OPTION_LIMIT)
}

/// The cards with these letters anywhere in their names, those with exactly this code first.
fn matching(mut cards: Vec<Reference>, typed: &str) -> Vec<Reference> {
    let typed = typed.trim().trim_start_matches(['$', '£']);
    let is_exact = |card: &Reference| {
        [card.code.clone(), full_name(card), label(card)].iter().any(|name| name.eq_ignore_ascii_case(typed))
    };
    cards.retain(|card| is_exact(card) || contains(&heading(card), typed));
    cards.sort_by_key(|card| (!is_exact(card), !card.code.to_lowercase().starts_with(&typed.to_lowercase())));
    cards
}

impl Door {
    pub async fn help(&self, visit: &Visit) -> Result<Reply> {
        let table = self.master.table_at(visit.place).await?;
        let (mut lines, mut keys) = (vec![HELP.to_owned()], Vec::new());
        if let Some((table, lesson)) = table.as_ref().and_then(|table| Some((table, lesson_at(table, visit)?))) {
            lines.push(format!("\n**To win:** {}\n**The decision now**", table.listing.about.goal));
            lines.extend(lesson.lines.map(str::to_owned));
            keys.push(rules_key(&format!("Rules: {}", lesson.topic), table.listing, lesson.topic));
            if topics(table.listing.about.rules).iter().any(|topic| topic.heading == HOUSE_DESIGNS) {
                lines.push("\nSome of this game's components are house designs, not its designer's.".to_owned());
                keys.push(rules_key(HOUSE_DESIGNS, table.listing, HOUSE_DESIGNS));
            }
        } else {
            keys.extend(TITLES.iter().map(|listing| rules_key(listing.about.name, listing, "")));
        }
        let tips_off = self.master.store().profile(visit.actor.person.id).await?.tips_off;
        keys.push(key(if tips_off { "Turn tips on" } else { "Turn tips off" }, Tone::Plain, &Control::Tips(tips_off)));
        Ok(Reply::Message(Message::of(&lines).with_keys(&keys)))
    }

    pub(super) async fn set_tips(&self, visit: &Visit, on: bool) -> Result<Reply> {
        self.master.store().change_profile(visit.actor.person.id, |profile| profile.tips_off = !on).await?;
        Ok(Reply::saying(if on {
            "Each kind of decision will be explained the first time that you meet it."
        } else {
            "No more tips. `/help` turns them on again, and `/me` brings your buttons."
        }))
    }

    /// Puts the lesson above a panel of someone who is to act and has not had it.
    pub(super) async fn with_tip(&self, visit: &Visit, table: &Table, message: Message) -> Result<Message> {
        let (user, about, store) = (visit.actor.person.id, table.listing.about, self.master.store());
        let is_to_act = table.seat_of(user).is_some_and(|seat| table.waiting().contains(seat));
        let Some(lesson) = lesson_at(table, visit).filter(|_| is_to_act && message.can_play()) else {
            return Ok(message);
        };
        let tip = format!("\n\n> {}\n> {}", lesson.lines[0], lesson.lines[1]);
        if length(&message.content) + length(&tip) > CONTENT_LIMIT || !store.profile(user).await?.learn(about, lesson) {
            return Ok(message);
        }
        // A tip is not worth an answer that fails.
        if store.change_profile(user, |profile| profile.learn(about, lesson)).await.is_err() {
            return Ok(message);
        }
        let keys = [key("No more tips", Tone::Plain, &Control::Tips(false))];
        Ok(Message { content: message.content + &tip, ..message }.with_keys(&keys))
    }

    /// The title named, or else that of the channel's game, with its components; or else the first.
    async fn title_in_mind(&self, visit: &Visit, named: Option<&str>) -> Result<Result<Title, Text>> {
        let listing = match named.map(|named| Listing::find(TITLES, named)).transpose() {
            Ok(listing) => listing,
            Err(cause) => return Ok(Err(cause)),
        };
        let is_meant = |table: &Table| listing.is_none_or(|listing| listing.about.id == table.listing.about.id);
        Ok(Ok(if let Some(table) = self.master.table_at(visit.place).await?.filter(is_meant) {
            Title { listing: table.listing, edition: table.edition }
        } else {
            let boxed = self.master.shelf().get(listing.unwrap_or(&TITLES[0]));
            Title { listing: boxed.listing, edition: Arc::clone(&boxed.edition) }
        }))
    }

    pub async fn rules(&self, visit: &Visit, title: Option<&str>, topic: &str) -> Result<Reply> {
        let shown = self.title_in_mind(visit, title).await?.and_then(|title| title.rules(visit, topic));
        Ok(Reply::Message(shown.unwrap_or_else(|cause| Message::saying(markdown(&cause)))))
    }

    pub async fn card(&self, visit: &Visit, title: Option<&str>, name: &str) -> Result<Reply> {
        let shown = self.title_in_mind(visit, title).await?.and_then(|title| title.card(name));
        Ok(Reply::Message(shown.unwrap_or_else(|cause| Message::saying(markdown(&cause)))))
    }

    pub(super) async fn suggest_topics(
        &self,
        visit: &Visit,
        title: Option<&str>,
        typed: &str,
    ) -> Result<Vec<Suggested>> {
        let topics = self.title_in_mind(visit, title).await?.map(|title| topics(title.listing.about.rules));
        let fitting = topics.into_iter().flatten().filter(|topic| contains(topic.heading, typed));
        Ok(fitting.map(|topic| Suggested { label: topic.heading.into(), value: topic.heading.into() }).collect())
    }

    pub(super) async fn suggest_cards(
        &self,
        visit: &Visit,
        title: Option<&str>,
        typed: &str,
    ) -> Result<Vec<Suggested>> {
        let cards = self.title_in_mind(visit, title).await?.map(|title| title.edition.references()).unwrap_or_default();
        let suggested = |card: &Reference| Suggested { label: label(card), value: full_name(card) };
        Ok(matching(cards, typed).iter().map(suggested).collect())
    }
}

struct Title {
    listing: &'static Listing,
    edition: Arc<dyn Edition>,
}

impl Title {
    /// One topic, by default the first, with a menu of the rest.
    fn rules(&self, visit: &Visit, typed: &str) -> Result<Message, Text> {
        let (about, topics) = (self.listing.about, topics(self.listing.about.rules));
        let headings = || topics.iter().map(|topic| topic.heading);
        let wanted = headings().find(|heading| heading.eq_ignore_ascii_case(typed.trim()));
        let wanted = wanted.or_else(|| headings().find(|heading| contains(heading, typed)));
        let wanted = wanted.or_else(|| closest(typed, headings()));
        let Some(topic) = topics.iter().find(|topic| Some(topic.heading) == wanted) else {
            return Err(text!("There is no topic {}. The topics are {}.", Quoted(typed), listed(headings(), "and")));
        };
        let option = |topic: &Topic| MenuOption {
            value: rules_key("", self.listing, topic.heading).id,
            label: topic.heading.to_owned(),
            description: String::new(),
        };
        let menu = |(number, topics): (usize, &[Topic])| Row::Menu {
            id: Control::Menu { plays: false, number }.to_string(),
            placeholder: if number == 0 { "Another topic" } else { "More topics" }.to_owned(),
            options: topics.iter().map(option).collect(),
        };
        let message = Message {
            embed: Some(topic.body.clone()),
            rows: topics.chunks(MOST_OPTIONS).enumerate().map(menu).collect(),
            ..Message::saying(format!(
                "**{}** · {}\n-# By {}. Boardroom is unofficial.",
                about.name, topic.heading, about.designer
            ))
        };
        Ok(visit.page_of(message, &Control::Rules { title: about.id.to_owned(), topic: topic.heading.to_owned() }))
    }

    fn card(&self, typed: &str) -> Result<Message, Text> {
        let all = self.edition.references();
        let found = matching(all.clone(), typed);
        let Some(best) = found.first() else {
            let hint = closest(typed, all.iter().map(|card| &*card.code)).map(|code| format!(" Did you mean {code}?"));
            let name = self.listing.about.name;
            return Err(text!("{name} has no card {}.{}", Quoted(typed), hint.unwrap_or_default()));
        };
        // Two kinds of card may share a code.
        let shown = found.iter().filter(|card| card.code == best.code).map(|card| {
            let lines = [text!("{}", Strong(heading(card)))].into_iter().chain(card.lines.iter().cloned());
            lines.map(|line| markdown(&line) + "\n").collect()
        });
        Ok(Message::of(&shown.collect::<Vec<String>>()))
    }
}
