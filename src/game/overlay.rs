//! A TOML file whose later editions are tables of changes to it.
//!
//! ```toml
//! building = [{ id = "mine", value = 40 }, { id = "lab", value = 50 }]
//!
//! [edition.2]
//! building = [{ id = "lab", value = 30 }]
//! ```
//!
//! Tables are changed key by key, and lists whose items have an `id` item by item. Any other value is replaced.

use std::collections::BTreeMap;

use toml::{Table, Value};

use super::options::EDITION;

/// The whole of each edition, from the first. A later one is the first with its own changes.
pub fn tables_by_edition(file: &str) -> Result<Vec<Table>, String> {
    let mut first: Table = toml::from_str(file).map_err(|error| error.to_string())?;
    let later = first.remove(EDITION.key).map(Value::try_into::<BTreeMap<String, Table>>).transpose();
    let mut later = later.map_err(|error| format!("an edition: {}", error.message()))?.unwrap_or_default();
    let mut all = vec![first];
    while let Some(changes) = later.remove(&(all.len() + 1).to_string()) {
        let mut table = all[0].clone();
        change_table(&mut table, changes);
        all.push(table);
    }
    match later.keys().next() {
        Some(stray) => Err(format!("[edition.{stray}] is out of order: the next edition is {}", all.len() + 1)),
        None => Ok(all),
    }
}

fn change_table(table: &mut Table, changes: Table) {
    for (key, new) in changes {
        match table.get_mut(&key) {
            Some(old) => change(old, new),
            None => drop(table.insert(key, new)),
        }
    }
}

fn change(old: &mut Value, new: Value) {
    let have_ids = |items: &[Value]| !items.is_empty() && items.iter().all(|item| item.get("id").is_some());
    match (old, new) {
        (Value::Table(table), Value::Table(changes)) => change_table(table, changes),
        (Value::Array(items), Value::Array(changed)) if have_ids(&changed) => {
            for new in changed {
                match items.iter_mut().find(|item| item.get("id") == new.get("id")) {
                    Some(item) => change(item, new),
                    None => items.push(new),
                }
            }
        }
        (old, new) => *old = new,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FILE: &str = "
        game = { cash = 100, die = [1, 2, 3] }
        card = [{ id = 'a', cost = 1, gain = 5 }, { id = 'b', cost = 2 }]
    ";

    #[test]
    fn an_edition_changes_tables_by_key_and_lists_by_id_and_leaves_the_first_as_it_is() {
        let changes = "[edition.2]\ngame.die = [2]\ncard = [{ id = 'a', cost = 3 }, { id = 'c' }]";
        let second = "
            game = { cash = 100, die = [2] }
            card = [{ id = 'a', cost = 3, gain = 5 }, { id = 'b', cost = 2 }, { id = 'c' }]
        ";
        let tables = tables_by_edition(&format!("{FILE}{changes}")).unwrap();
        assert_eq!(tables, [FILE, second].map(|file| file.parse::<Table>().unwrap()));
    }

    #[test]
    fn an_edition_that_skips_a_number_is_refused() {
        let fault = tables_by_edition(&format!("{FILE}[edition.3]")).unwrap_err();
        assert_eq!(fault, "[edition.3] is out of order: the next edition is 2");
    }
}
