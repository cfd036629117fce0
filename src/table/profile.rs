//! What a person has chosen or seen, across all of their games.

use serde::{Deserialize, Serialize};

use crate::game::{About, Lesson};

/// Its JSON is stored.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    pub tips_off: bool,
    /// Each as "title/key".
    lessons_seen: Vec<String>,
}

impl Profile {
    /// Whether the lesson is to be shown now. If so, it never is again.
    pub fn learn(&mut self, about: &About, lesson: Lesson) -> bool {
        let name = format!("{}/{}", about.id, lesson.key);
        let is_new = !self.tips_off && !self.lessons_seen.contains(&name);
        if is_new {
            self.lessons_seen.push(name);
        }
        is_new
    }
}
