//! Help, rules, cards, and the tip that explains a decision the first time that someone meets it.

use anyhow::Result;

use super::{Caller, Handler, Reply, Suggested, markdown};
use crate::discord::control::Control;
use crate::discord::layout::{button, tutorial_button};
use crate::discord::message::{
    Button, CONTENT_LIMIT, MOST_OPTIONS, MenuOption, Message, OPTION_LIMIT, Row, cut, length,
};
use crate::game::{Editions, Lesson, Listing, Match, Options, Reference, Text, Tone};
use crate::render::lookup::{card_heading, card_key, cards_like, describe_card, find_topic, topics_like};
use crate::render::{Markup, Topic, Voice, topics};
use crate::table::{Table, UserId};
use crate::titles::TITLES;

const HELP: &str = "**Boardroom** is the game master for board games that you play in a channel.
• `/game new` opens a lobby. Friends press **Join**, and you press **Start**. `/game add-computer` fills a seat.
• When it is your move you are pinged. Press a button under the latest message, or type it with `/move`.
• `/me` brings your holdings and your buttons, `/board` the board, and **Since my last move** what you missed.
• `/learn` teaches a game in ten minutes. `/rules` has the rules by topic, and `/card` looks up any card.
• `/sandbox` lets you try moves in private, and leave them as a plan.
• `/orders` moves for you while you are gone, `/away` stops your clocks, and `/games` lists what waits for you.
• `/tables` lists the games on this server, `/stats` shows how you have fared, and `/league` follows a league.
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

impl Handler {
    /// The decision at hand comes first, if there is one.
    pub async fn help(&self, caller: &Caller) -> Result<Reply> {
        let table = self.master.table_at(caller.place).await?;
        let mut lines = Vec::new();
        let mut buttons = Vec::new();
        if let Some((table, lesson)) = table.as_ref().and_then(|table| Some((table, lesson_at(table, caller)?))) {
            lines.push("**The decision now**".to_owned());
            lines.extend(lesson.lines.map(str::to_owned));
            lines.push(format!("**To win:** {}", table.listing.about.goal));
            buttons.push(rules_button(&format!("Rules: {}", lesson.topic), table.listing, lesson.topic));
            if topics(table.listing.about.rules).iter().any(|topic| topic.heading == HOUSE_DESIGNS) {
                lines.push("Some of this game's components are house designs, not its designer's.".to_owned());
                buttons.push(rules_button(HOUSE_DESIGNS, table.listing, HOUSE_DESIGNS));
            }
            lines.push(String::new());
        } else {
            buttons.extend(TITLES.iter().map(|listing| rules_button(listing.about.name, listing, "")));
        }
        lines.push(HELP.to_owned());
        let tips_off = self.master.profile(caller.actor.person.id).await?.tips_off;
        let label = if tips_off { "Turn tips on" } else { "Turn tips off" };
        buttons.push(button(label, Tone::Plain, &Control::Tips(tips_off)));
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

    /// The panel with the lesson under it, for someone who is to act and has not had that lesson.
    pub(super) async fn with_tip(&self, caller: &Caller, table: &Table, panel: &Message) -> Result<Option<Message>> {
        let user = caller.actor.person.id;
        let is_to_act = table.seat_of(user).is_some_and(|seat| table.waiting().contains(seat));
        match lesson_at(table, caller).filter(|_| is_to_act && panel.offers_a_move()) {
            Some(lesson) => self.with_lesson(user, table, lesson, panel).await,
            None => Ok(None),
        }
    }

    /// Someone who has answered by a public button has opened no panel, so they get its lesson afterwards.
    pub(super) async fn with_late_tip(
        &self,
        caller: &Caller,
        table: &Table,
        lesson: Option<Lesson>,
        reply: Reply,
    ) -> Result<Reply> {
        let is_from_the_channel = !caller.is_command && caller.panel.is_none();
        let (Reply::Message(message) | Reply::Receipt(message), Some(lesson)) = (&reply, lesson) else {
            return Ok(reply);
        };
        // A panel that goes on gets the tip for its own decision.
        if !is_from_the_channel || message.offers_a_move() {
            return Ok(reply);
        }
        Ok(self.with_lesson(caller.actor.person.id, table, lesson, message).await?.map_or(reply, Reply::Message))
    }

    /// `None` if the person has had the lesson, wants no tips, or the message has no room.
    async fn with_lesson(
        &self,
        user: UserId,
        table: &Table,
        lesson: Lesson,
        above: &Message,
    ) -> Result<Option<Message>> {
        let content = format!("{}\n\n> {}\n> {}", above.content, lesson.lines[0], lesson.lines[1]);
        let is_newcomer = !self.master.profile(user).await?.has_met(table.listing.about);
        if length(&content) > CONTENT_LIMIT || !self.master.take_lesson(user, table.listing.about, lesson).await? {
            return Ok(None);
        }
        let first_lesson = tutorial_button(table.listing.about).filter(|_| is_newcomer);
        let buttons: Vec<Button> =
            first_lesson.into_iter().chain([button("No more tips", Tone::Plain, &Control::Tips(false))]).collect();
        Ok(Some(Message { content, ..above.clone() }.with_buttons(&buttons)))
    }

    /// The title named, or else that of the channel's game, with its components; or else the first.
    async fn title_in_mind(&self, caller: &Caller, named: Option<&str>) -> Result<Result<Title, Text>> {
        let listing = match named.map(|named| Listing::find(TITLES, named)).transpose() {
            Ok(listing) => listing,
            Err(cause) => return Ok(Err(cause)),
        };
        let is_meant = |table: &Table| listing.is_none_or(|listing| listing.about.id == table.listing.about.id);
        Ok(Ok(if let Some(table) = self.master.table_at(caller.place).await?.filter(is_meant) {
            let names = table.roster.names();
            let options = table.settings.options;
            Title { listing: table.listing, editions: table.editions, options, game: table.game, names }
        } else {
            let entry = self.master.catalogue().get(listing.unwrap_or(&TITLES[0]));
            let options = entry.editions.newest_options();
            Title { listing: entry.listing, editions: entry.editions.clone(), options, game: None, names: Vec::new() }
        }))
    }

    pub(super) async fn listing_in_mind(
        &self,
        caller: &Caller,
        named: Option<&str>,
    ) -> Result<Result<&'static Listing, Text>> {
        Ok(self.title_in_mind(caller, named).await?.map(|title| title.listing))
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
        let topics = topics.unwrap_or_default();
        let fitting = topics_like(&topics, typed);
        Ok(fitting.map(|topic| Suggested { label: topic.heading.into(), value: topic.heading.into() }).collect())
    }

    pub(super) async fn suggest_cards(
        &self,
        caller: &Caller,
        title: Option<&str>,
        typed: &str,
    ) -> Result<Vec<Suggested>> {
        let cards = self
            .title_in_mind(caller, title)
            .await?
            .map(|title| title.editions.references(&title.options))
            .unwrap_or_default();
        let suggested =
            |card: &Reference| Suggested { label: cut(&card_heading(card), OPTION_LIMIT), value: card_key(card) };
        Ok(cards_like(cards, typed).iter().map(suggested).collect())
    }
}

struct Title {
    listing: &'static Listing,
    editions: Editions,
    /// They name the edition.
    options: Options,
    /// The channel's game of this title, and the names of its seats.
    game: Option<Box<dyn Match>>,
    names: Vec<String>,
}

impl Title {
    /// One topic, by default the first, with a menu of the rest.
    fn rules(&self, caller: &Caller, typed: &str) -> Result<Message, Text> {
        let about = self.listing.about;
        let topics = topics(self.listing.about.rules);
        let topic = find_topic(&topics, typed)?;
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
        let lines =
            describe_card(self.listing.about, &self.editions.references(&self.options), self.game.as_deref(), typed)?;
        let voice = Voice { names: &self.names, markup: Markup::Markdown };
        Ok(Message::of(&lines.iter().map(|line| voice.say(line)).collect::<Vec<_>>()))
    }
}
