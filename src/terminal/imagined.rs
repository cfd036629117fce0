//! A page of a sandbox or a tutorial at the keyboard: showing it, and reading what is typed under it.

use anyhow::Result;

use super::choices;
use super::console::Completions;
use super::screen::Screen;
use crate::game::{Text, text};
use crate::render::{Markup, Voice};
use crate::table::Gesture;
use crate::table::imagined::{Focus, Input, Page};
use crate::table::panels::SeatChoices;

const HELP: &str = "Type a choice's number or a move in notation. `b` goes back, `board` shows the board, `choices` \
                    shows what each would do, and `leave` leaves.";

/// Shows the page, and reads lines until one is an input. `None` if the person leaves.
pub fn ask(screen: &mut Screen<'_>, markup: Markup, prompt: &str, page: &Page) -> Result<Option<Input>> {
    let voice = Voice { names: &page.names, markup };
    let panel = if let Focus::Panel(panel) = &page.focus { Some(panel) } else { None };
    let tools: Vec<&Text> = page.tools.iter().map(|(label, _)| label).collect();
    let (in_full, labels) = choices::lines(voice, panel, &tools);
    show(screen, voice, page);
    screen.add_choices(in_full.clone(), labels);

    let own =
        panel.iter().flat_map(|panel| panel.choices.iter().map(|it| Input::Choose(panel.seat, it.gesture.clone())));
    let numbered: Vec<Input> = own.chain(page.tools.iter().map(|(_, input)| input.clone())).collect();
    loop {
        let Some(line) = screen.ask(prompt, completions(page))? else {
            return Ok(None);
        };
        let typed = line.trim();
        match (typed.to_lowercase().as_str(), &page.focus) {
            ("leave" | "quit" | "exit" | "q", _) => return Ok(None),
            ("help" | "?", _) => screen.add(vec![HELP.to_owned()]),
            ("choices", _) => screen.add(in_full.clone()),
            ("board", _) => screen.add(voice.view(&page.game.board(page.viewer))),
            ("", _) | ("b" | "back", Focus::Amount(_)) => return Ok(Some(Input::Open(None))),
            ("b" | "back", _) => {
                let up = panel.and_then(|panel| Some(Input::Choose(panel.seat, Gesture::Open(panel.back.clone()?))));
                let is_a_prompt = panel.is_some();
                return Ok(Some(up.unwrap_or(if is_a_prompt { Input::Back } else { Input::Open(None) })));
            }
            (_, Focus::Amount(field)) => {
                let gesture = Gesture::Enter { path: field.path.clone(), typed: typed.to_owned() };
                return Ok(Some(Input::Choose(field.seat, gesture)));
            }
            _ => match typed.parse::<usize>().map(|number| numbered.get(number.wrapping_sub(1))) {
                Ok(Some(input)) => return Ok(Some(input.clone())),
                Ok(None) => screen.add(vec![format!("The choices are 1 to {}.", numbered.len())]),
                Err(_) => return Ok(Some(Input::Typed(typed.to_owned()))),
            },
        }
    }
}

/// All of the page but its choices.
fn show(screen: &mut Screen<'_>, voice: Voice<'_>, page: &Page) {
    let board = page.board_page().map(|shown| page.game.page_text(page.viewer, shown));
    match (board, &page.focus) {
        (Some(board), Focus::Board(_)) => screen.add(voice.view(&board)),
        (Some(board), _) => screen.add_board(voice, &board),
        (None, _) => {}
    }
    let below = match &page.focus {
        Focus::Panel(panel) => panel.lines.clone(),
        Focus::Amount(field) => vec![text!("{} ({} to {})", field.question, field.least, field.most)],
        Focus::Board(_) | Focus::Lines => Vec::new(),
    };
    screen.add(page.lines.iter().chain(&below).map(|line| voice.say(line)).collect());
}

fn completions(page: &Page) -> Completions {
    let game = page.game.copy();
    let seat = if let Focus::Panel(panel) = &page.focus { Some(panel.seat) } else { None };
    Box::new(move |typed| {
        let moves = seat.into_iter().flat_map(|seat| SeatChoices::without_orders(&*game, seat).suggest_move(typed));
        moves.map(|suggestion| suggestion.value).collect()
    })
}
