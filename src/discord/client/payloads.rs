//! Plain messages and modals as the JSON that Discord takes.

use serde_json::{Value, json};
use serenity::all::{
    ButtonStyle, CreateActionRow, CreateAllowedMentions, CreateButton, CreateEmbed, CreateInputText, CreateModal,
    CreateSelectMenu, CreateSelectMenuKind, CreateSelectMenuOption, InputTextStyle,
};

use super::api::Body;
use crate::discord::message::{Button, MenuOption, Message, Modal, Row};
use crate::discord::render_pool::with_rendered_picture;
use crate::game::Tone;

const EMBED_COLOUR: u32 = 0x002f_6f8f;

/// Renders the message's picture, if it has one. As an edit, the body replaces all that the message had.
pub async fn body(message: Message) -> Body {
    let message = with_rendered_picture(message).await.within_limits();
    let embed = |text: &str| CreateEmbed::new().description(text).colour(EMBED_COLOUR);
    let attachments = message.files.iter().enumerate();
    let attachments =
        attachments.map(|(id, file)| json!({"id": id, "filename": file.name, "description": file.description}));
    let json = json!({
        "content": message.content,
        "embeds": message.boxes().map(embed).collect::<Vec<_>>(),
        "attachments": attachments.collect::<Vec<Value>>(),
        "components": message.rows.iter().map(row).collect::<Vec<_>>(),
        "allowed_mentions": CreateAllowedMentions::new().users(message.pings.iter().map(|user| user.0)),
    });
    Body { json, files: message.files }
}

fn row(row: &Row) -> CreateActionRow {
    match row {
        Row::Buttons(buttons) => CreateActionRow::Buttons(buttons.iter().map(button).collect()),
        Row::Menu { control, placeholder, options } => {
            let options = CreateSelectMenuKind::String { options: options.iter().map(option).collect() };
            CreateActionRow::SelectMenu(CreateSelectMenu::new(control.to_string(), options).placeholder(placeholder))
        }
    }
}

fn button(button: &Button) -> CreateButton {
    CreateButton::new(button.control.to_string()).label(&button.label).style(match button.tone {
        Tone::Main => ButtonStyle::Primary,
        Tone::Plain => ButtonStyle::Secondary,
        Tone::Yes => ButtonStyle::Success,
        Tone::No => ButtonStyle::Danger,
    })
}

fn option(option: &MenuOption) -> CreateSelectMenuOption {
    let built = CreateSelectMenuOption::new(&option.label, option.control.to_string());
    if option.description.is_empty() { built } else { built.description(&option.description) }
}

pub fn modal(modal: &Modal) -> CreateModal {
    let field = CreateInputText::new(InputTextStyle::Short, &modal.label, "answer").placeholder(&modal.placeholder);
    let field = match &modal.paragraph {
        None => field.max_length(40),
        Some((text, longest)) => {
            let field = field.style(InputTextStyle::Paragraph).required(false);
            let field = field.max_length(u16::try_from(*longest).unwrap_or(u16::MAX));
            if text.is_empty() { field } else { field.value(text) }
        }
    };
    CreateModal::new(modal.control.to_string(), &modal.title).components(vec![CreateActionRow::InputText(field)])
}
