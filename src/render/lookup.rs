//! Finding a topic of the rules or a card by what a person typed.

use super::Topic;
use crate::game::{About, Match, Quoted, Reference, Strong, Text, closest, listed, text};

fn contains(name: &str, typed: &str) -> bool {
    name.to_lowercase().contains(&typed.trim().to_lowercase())
}

pub fn topics_like<'a>(topics: &'a [Topic], typed: &str) -> impl Iterator<Item = &'a Topic> {
    topics.iter().filter(move |topic| contains(topic.heading, typed))
}

/// The topic with this heading, with these letters in its heading, or with the nearest heading. By default, the first.
pub fn find_topic<'a>(topics: &'a [Topic], typed: &str) -> Result<&'a Topic, Text> {
    let headings = || topics.iter().map(|topic| topic.heading);
    let exact = topics.iter().find(|topic| topic.heading.eq_ignore_ascii_case(typed.trim()));
    let nearest = || closest(typed, headings()).and_then(|near| topics.iter().find(|topic| topic.heading == near));
    let found = exact.or_else(|| topics_like(topics, typed).next()).or_else(nearest);
    found.ok_or_else(|| text!("There is no topic {}. The topics are {}.", Quoted(typed), listed(headings(), "and")))
}

/// "MHE (company)", which tells a card from all others of its title.
pub fn card_key(card: &Reference) -> String {
    format!("{} ({})", card.code, card.kind)
}

/// "MHE (company) Magdeburg-Halberstädter Eisenbahngesellschaft", or "Debenture (card)" where the name is the code.
pub fn card_heading(card: &Reference) -> String {
    if card.name.eq_ignore_ascii_case(&card.code.replace('-', " ")) {
        return format!("{} ({})", card.name, card.kind);
    }
    format!("{} {}", card_key(card), card.name).trim().to_owned()
}

/// The cards with these letters anywhere in their headings, those with exactly this code first.
pub fn cards_like(mut cards: Vec<Reference>, typed: &str) -> Vec<Reference> {
    // A heading that was too long for a menu comes back with its dots.
    let typed = typed.trim().trim_start_matches(['$', '£']).trim_end_matches('…');
    let is_exact = |card: &Reference| {
        [card.code.clone(), card_key(card), card_heading(card)].iter().any(|name| name.eq_ignore_ascii_case(typed))
    };
    cards.retain(|card| is_exact(card) || contains(&card_heading(card), typed) || contains(&card.code, typed));
    cards.sort_by_key(|card| (!is_exact(card), !card.code.to_lowercase().starts_with(&typed.to_lowercase())));
    cards
}

/// The lines about the card that fits best, and about any of another kind that has the same code.
pub fn describe_card(
    about: &About,
    cards: &[Reference],
    game: Option<&dyn Match>,
    typed: &str,
) -> Result<Vec<Text>, Text> {
    let found = cards_like(cards.to_vec(), typed);
    let Some(best) = found.first() else {
        let hint = closest(typed, cards.iter().map(|card| &*card.code)).map(|code| format!(" Did you mean {code}?"));
        return Err(text!(
            "{} has no card {}.{}",
            about.name,
            Quoted(typed),
            hint.unwrap_or_else(|| " The rules explain its terms.".into())
        ));
    };
    let mut lines = Vec::new();
    for card in found.iter().filter(|card| card.code == best.code) {
        lines.push(text!("{}", Strong(card_heading(card))));
        lines.extend(game.and_then(|game| game.whereabouts(card)));
        lines.extend(card.lines.iter().cloned());
        lines.push(Text::default());
    }
    lines.pop();
    Ok(lines)
}
