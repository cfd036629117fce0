//! The live message: what just happened, the board, whom the game waits for, and their buttons.

use super::{Scene, key};
use crate::discord::control::{Control, Look, Style};
use crate::discord::message::{
    CONTENT_LIMIT, Key, MOST_OPTIONS, MenuOption, Message, OPTION_LIMIT, Row, cut, join_within, joined_length, length,
};
use crate::game::{Line, Match, Seats, Strong, Tone, Viewer, listed, text};
use crate::table::{Entry, Request, Status};

/// What the part below the log may take, so that there is always room for some of the log.
const FOOT_LIMIT: usize = 1500;
const MOST_LINKS: usize = 4;

/// Where an open card is.
pub struct Link {
    pub message: u64,
    pub asked: Seats,
}

impl Scene<'_> {
    pub fn live(&self, entries: &[Entry], links: &[Link]) -> Message {
        let foot = self.foot(links);
        let log = join_within(&self.log(entries), Self::room_above(&foot));
        let message = Message { content: format!("{log}\n\n{foot}").trim().to_owned(), ..Message::default() };
        match (self.table.state.status, self.table.started()) {
            (Status::Lobby, _) => self.lobby_controls(message),
            (Status::Over, _) => self.with_keepsakes(self.last_controls(message)),
            (_, Ok(game)) => {
                Message { picture: Some(self.board_picture(game, Viewer::Public, 0)), ..self.controls(message, game) }
            }
            (_, Err(_)) => message,
        }
    }

    /// Whether one live message can show all of these entries.
    pub fn live_fits(&self, entries: &[Entry], links: &[Link]) -> bool {
        joined_length(&self.log(entries)) <= Self::room_above(&self.foot(links))
    }

    fn room_above(foot: &str) -> usize {
        CONTENT_LIMIT - length(foot) - 2
    }

    fn foot(&self, links: &[Link]) -> String {
        let Ok(game) = self.table.running() else {
            return join_within(&self.say_all(&self.table.summary()), FOOT_LIMIT);
        };
        let prompt = game.prompt(Viewer::Public);
        let call = format!("{}, {}", self.mentions(game.waiting()), self.say(&prompt.call));
        let end = self.links(links).into_iter().chain([call]).collect::<Vec<_>>().join("\n");
        let facts = join_within(&self.say_all(&prompt.lines), FOOT_LIMIT.saturating_sub(length(&end) + 1));
        format!("{facts}\n{end}").trim().to_owned()
    }

    fn links(&self, links: &[Link]) -> Option<String> {
        let place = self.table.place;
        let link = |link: &Link| {
            let url = format!("https://discord.com/channels/{}/{}/{}", place.server, place.channel, link.message);
            let asked = match link.asked.len() {
                1 => self.say(&text!("{}", listed(link.asked.iter(), "and"))),
                several => format!("{several} players"),
            };
            format!("{asked} ([open](<{url}>))")
        };
        let mut shown: Vec<String> = links.iter().take(MOST_LINKS).map(link).collect();
        if links.len() > MOST_LINKS {
            shown.push(format!("{} more", links.len() - MOST_LINKS));
        }
        (!shown.is_empty()).then(|| format!("Answers owed: {}", shown.join(", ")))
    }

    fn controls(&self, message: Message, game: &dyn Match) -> Message {
        let buttons = game.prompt(Viewer::Public).buttons.into_iter();
        let keys: Vec<Key> = buttons.map(|button| self.choice_key(&button.into(), self.now(), None)).collect();
        message.with_keys(&keys).with_keys(&[
            self.look("Board", Look::Board(Style::Picture(0))),
            self.look("Me", Look::Me),
            self.look("Since my last move", Look::Since(None)),
            key("Help", Tone::Plain, &Control::Help),
        ])
    }

    fn last_controls(&self, message: Message) -> Message {
        message.with_keys(&[
            key("Rematch", Tone::Main, &Control::Rematch(self.table.id)),
            self.look("Board", Look::Board(Style::Picture(0))),
            self.look("Log", Look::Log(None)),
            self.look("Record", Look::Export),
        ])
    }

    /// How to win and how to move.
    pub fn welcome(&self) -> Entry {
        let lines = [
            text!("{} {}", Strong("To win:"), self.table.listing.about.goal),
            text!("{} when you are pinged, press a button under the latest message.", Strong("To move:")),
            text!("{} press Help for the decision at hand, or type /rules.", Strong("To learn:")),
        ];
        Entry::unnumbered(lines.map(Line::public).to_vec())
    }

    pub fn lobby_controls(&self, message: Message) -> Message {
        let mut message = message.with_keys(&[
            self.ask("Join", Tone::Main, Request::Join),
            self.ask("Leave", Tone::Plain, Request::Leave),
            self.ask("Start", Tone::Yes, Request::Start),
        ]);
        let alternatives = self.table.state.settings.alternatives(self.table.listing.about).take(MOST_OPTIONS);
        let options = alternatives.map(|alternative| MenuOption {
            value: Control::Ask(self.table.id, Request::Set(alternative.word)).to_string(),
            label: cut(&alternative.label, OPTION_LIMIT),
            description: String::new(),
        });
        message.rows.push(Row::Menu {
            id: Control::Menu { plays: false, number: 0 }.to_string(),
            placeholder: "Change an option (host only)".to_owned(),
            options: options.collect(),
        });
        message
    }
}
