//! Numbered choices, as lines for the screen.

use crate::game::{Strong, Text, text};
use crate::render::Voice;
use crate::table::Panel;

/// Each choice with what it would do, and each by its label alone. The labels `more` are numbered after the panel's.
pub fn lines(voice: Voice<'_>, panel: Option<&Panel>, more: &[&Text]) -> (Vec<String>, Vec<String>) {
    let no_detail = Text::default();
    let own = panel.iter().flat_map(|panel| &panel.choices).map(|choice| (&choice.label, &choice.detail));
    let mut in_full = Vec::new();
    let mut labels = Vec::new();
    for (number, (label, detail)) in (1..).zip(own.chain(more.iter().map(|&label| (label, &no_detail)))) {
        let label = text!("{number:>3}  {}", Strong(label));
        in_full.push(if detail.is_empty() { voice.say(&label) } else { voice.say(&text!("{label} · {detail}")) });
        labels.push(voice.say(&label));
    }
    if panel.is_some_and(|panel| panel.back.is_some()) {
        in_full.push("  b  Back".to_owned());
        labels.push("  b  Back".to_owned());
    }
    (in_full, labels)
}
