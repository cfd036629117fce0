//! A page of a sandbox or a tutorial, and the buttons that open them.

use super::choices::ChoiceLayout;
use super::{Layout, button};
use crate::discord::control::{Control, Imagined};
use crate::discord::handler::Reply;
use crate::discord::message::{Button, Message, Picture};
use crate::game::{About, Text, Tone};
use crate::render::{Markup, Voice};
use crate::table::imagined::{self, Focus, Input, Page};

impl Layout<'_> {
    /// Opens the presser's sandbox: as it stands, or afresh at an earlier position. `None` if the host forbids that.
    pub fn sandbox_button(&self, at: Option<String>) -> Option<Button> {
        let control = Control::Imagine(Imagined::Sandbox(self.table.id), 0, Input::Open(at));
        imagined::may_open(self.table).ok().map(|()| button("Try it out", Tone::Plain, &control))
    }
}

/// `None` if the title has no tutorial.
pub fn tutorial_button(about: &About) -> Option<Button> {
    let control = Control::Imagine(Imagined::Tutorial(about.id.to_owned()), 0, Input::Open(None));
    (!about.tutorial.is_empty()).then(|| button("First lesson", Tone::Plain, &control))
}

/// The page as a message, or as the modal that asks for its amount.
pub fn imagined_page(place: &Imagined, page: &Page) -> Reply {
    let voice = Voice { names: &page.names, markup: Markup::Markdown };
    let control = |input: Input| Control::Imagine(place.clone(), page.stamp, input);
    let choices = ChoiceLayout { names: &page.names, control: &|seat, gesture| control(Input::Choose(seat, gesture)) };
    let tool = |(label, input): &(Text, Input)| {
        let tone = if matches!(input, Input::GivePlan | Input::ReviewPlan) { Tone::Yes } else { Tone::Plain };
        button(&Voice { markup: Markup::Plain, ..voice }.say(label), tone, &control(input.clone()))
    };
    let tools: Vec<Button> = page.tools.iter().map(tool).collect();
    let lines: Vec<String> = page.lines.iter().map(|line| voice.say(line)).collect();
    let picture = page.board_page().map(|shown| {
        let drawing = page.game.draw(page.before.as_deref(), page.viewer, shown).under_banner(page.banner);
        Picture::of(drawing, &page.names, Some(&page.game.page_text(page.viewer, shown)))
    });
    let message = match &page.focus {
        Focus::Panel(panel) => choices.message(lines, panel, tools),
        Focus::Amount(field) => return Reply::Modal(choices.modal(page.game.about(), field.clone())),
        Focus::Board(_) | Focus::Lines => Message::of(&lines).with_buttons(&tools),
    };
    Reply::Message(Message { picture, ..message })
}
