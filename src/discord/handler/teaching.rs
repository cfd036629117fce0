//! Help, rules, cards, and the tip that explains a decision the first time that someone meets it.

use std::sync::Arc;

use anyhow::Result;

use super::{Caller, Handler, Reply, Suggested, markdown};
use crate::discord::control::Control;
use crate::discord::layout::button;
use crate::discord::message::{
    Button, CONTENT_LIMIT, MOST_OPTIONS, MenuOption, Message, OPTION_LIMIT, Row, cut, length,
};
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

fn rules_button(label: &str, listing: &Listing, topic: &str) -> Button {
    button(label, Tone::Plain, &Control::Rules { title: listing.about.id.to_owned(), topic: topic.to_owned() })
}

/// The lesson for the caller's own decision, or for a spectator that of whoever is to act.
fn lesson_at(table: &Table, caller: &Caller) -> Option<Lesson> {
    let waiting = table.waiting();
    let seat = table.seat_of(caller.actor.person.id).filter(|&seat| waiting.contains(seat)).or(waiting.first())?;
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

impl Handler {
    pub async fn help(&self, caller: &Caller) -> Result<Reply> {
        let table = self.master.table_at(caller.place).await?;
        let mut lines = vec![HELP.to_owned()];
        let mut buttons = Vec::new();
        if let Some((table, lesson)) = table.as_ref().and_then(|table| Some((table, lesson_at(table, caller)?))) {
            lines.push(format!("\n**To win:** {}\n**The decision now**", table.listing.about.goal));
            lines.extend(lesson.lines.map(str::to_owned));
            buttons.push(rules_button(&format!("Rules: {}", lesson.topic), table.listing, lesson.topic));
            if topics(table.listing.about.rules).iter().any(|topic| topic.heading == HOUSE_DESIGNS) {
                lines.push("\nSome of this game's components are house designs, not its designer's.".to_owned());
                buttons.push(rules_button(HOUSE_DESIGNS, table.listing, HOUSE_DESIGNS));
            }
        } else {
            buttons.extend(TITLES.iter().map(|listing| rules_button(listing.about.name, listing, "")));
        }
        let tips_off = self.master.profile(caller.actor.person.id).await?.tips_off;
        buttons.push(button(
            if tips_off { "Turn tips on" } else { "Turn tips off" },
            Tone::Plain,
            &Control::Tips(tips_off),
        ));
        Ok(Reply::Message(Message::of(&lines).with_buttons(&buttons)))
    }

    pub(super) async fn set_tips(&self, caller: &Caller, on: bool) -> Result<Reply> {
        self.master.change_profile(caller.actor.person.id, |profile| profile.tips_off = !on).await?;
        Ok(Reply::saying(if on {
            "Each kind of decision will be explained the first time that you meet it."
        } else {
            "No more tips. `/help` turns them on again, and `/me` brings your buttons."
        }))
    }

    /// Puts the lesson above a panel of someone who is to act and has not had it.
    pub(super) async fn with_tip(&self, caller: &Caller, table: &Table, message: Message) -> Result<Message> {
        let user = caller.actor.person.id;
        let about = table.listing.about;
        let is_to_act = table.seat_of(user).is_some_and(|seat| table.waiting().contains(seat));
        let Some(lesson) = lesson_at(table, caller).filter(|_| is_to_act && message.can_play()) else {
            return Ok(message);
        };
        let tip = format!("\n\n> {}\n> {}", lesson.lines[0], lesson.lines[1]);
        if length(&message.content) + length(&tip) > CONTENT_LIMIT
            || !self.master.profile(user).await?.learn(about, lesson)
        {
            return Ok(message);
        }
        // A tip is not worth an answer that fails.
        if self.master.change_profile(user, |profile| profile.learn(about, lesson)).await.is_err() {
            return Ok(message);
        }
        let buttons = [button("No more tips", Tone::Plain, &Control::Tips(false))];
        Ok(Message { content: message.content + &tip, ..message }.with_buttons(&buttons))
    }

    /// The title named, or else that of the channel's game, with its components; or else the first.
    async fn title_in_mind(&self, caller: &Caller, named: Option<&str>) -> Result<Result<Title, Text>> {
        let listing = match named.map(|named| Listing::find(TITLES, named)).transpose() {
            Ok(listing) => listing,
            Err(cause) => return Ok(Err(cause)),
        };
        let is_meant = |table: &Table| listing.is_none_or(|listing| listing.about.id == table.listing.about.id);
        Ok(Ok(if let Some(table) = self.master.table_at(caller.place).await?.filter(is_meant) {
            Title { listing: table.listing, edition: table.edition }
        } else {
            let entry = self.master.catalogue().get(listing.unwrap_or(&TITLES[0]));
            Title { listing: entry.listing, edition: Arc::clone(&entry.edition) }
        }))
    }

    pub async fn rules(&self, caller: &Caller, title: Option<&str>, topic: &str) -> Result<Reply> {
        let shown = self.title_in_mind(caller, title).await?.and_then(|title| title.rules(caller, topic));
        Ok(Reply::Message(shown.unwrap_or_else(|cause| Message::saying(markdown(&cause)))))
    }

    pub async fn card(&self, caller: &Caller, title: Option<&str>, name: &str) -> Result<Reply> {
        let shown = self.title_in_mind(caller, title).await?.and_then(|title| title.card(name));
        Ok(Reply::Message(shown.unwrap_or_else(|cause| Message::saying(markdown(&cause)))))
    }

    pub(super) async fn suggest_topics(
        &self,
        caller: &Caller,
        title: Option<&str>,
        typed: &str,
    ) -> Result<Vec<Suggested>> {
        let topics = self.title_in_mind(caller, title).await?.map(|title| topics(title.listing.about.rules));
        let fitting = topics.into_iter().flatten().filter(|topic| contains(topic.heading, typed));
        Ok(fitting.map(|topic| Suggested { label: topic.heading.into(), value: topic.heading.into() }).collect())
    }

    pub(super) async fn suggest_cards(
        &self,
        caller: &Caller,
        title: Option<&str>,
        typed: &str,
    ) -> Result<Vec<Suggested>> {
        let cards =
            self.title_in_mind(caller, title).await?.map(|title| title.edition.references()).unwrap_or_default();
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
    fn rules(&self, caller: &Caller, typed: &str) -> Result<Message, Text> {
        let about = self.listing.about;
        let topics = topics(self.listing.about.rules);
        let headings = || topics.iter().map(|topic| topic.heading);
        let wanted = headings().find(|heading| heading.eq_ignore_ascii_case(typed.trim()));
        let wanted = wanted.or_else(|| headings().find(|heading| contains(heading, typed)));
        let wanted = wanted.or_else(|| closest(typed, headings()));
        let Some(topic) = topics.iter().find(|topic| Some(topic.heading) == wanted) else {
            return Err(text!("There is no topic {}. The topics are {}.", Quoted(typed), listed(headings(), "and")));
        };
        let option = |topic: &Topic| MenuOption {
            control: Control::Rules { title: about.id.to_owned(), topic: topic.heading.to_owned() },
            label: topic.heading.to_owned(),
            description: String::new(),
        };
        let menu = |(number, topics): (usize, &[Topic])| Row::Menu {
            control: Control::Menu { plays: false, number },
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
        Ok(caller.page_of(message, &Control::Rules { title: about.id.to_owned(), topic: topic.heading.to_owned() }))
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
