//! Which of an export's actions count. The site keeps all that was ever sent, with each undo and redo as an action.

use super::export::WrittenAction;

/// In their order, without the undos and redos, and without what those have struck.
pub(super) fn actions_that_count(actions: Vec<WrittenAction>) -> Vec<WrittenAction> {
    // The places of the actions that stand, and after the first `standing` of them, those that a redo would restore.
    let mut places: Vec<usize> = Vec::new();
    let mut standing: usize = 0;
    let mut standing_before_undos = Vec::new();
    for (place, action) in actions.iter().enumerate() {
        match action.kind.as_str() {
            "message" => {}
            "undo" => {
                standing_before_undos.push(standing);
                standing = match action.action_id {
                    Some(kept) => places[..standing].partition_point(|&earlier| actions[earlier].id <= Some(kept)),
                    None => standing.saturating_sub(1),
                };
            }
            "redo" => standing = standing_before_undos.pop().unwrap_or(standing),
            _ => {
                places.truncate(standing);
                places.push(place);
                standing += 1;
                standing_before_undos.clear();
            }
        }
    }
    let counts = |(place, action): &(usize, WrittenAction)| {
        action.kind == "message" || places[..standing].binary_search(place).is_ok()
    };
    actions.into_iter().enumerate().filter(counts).map(|(_, action)| action).collect()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    /// "undo:2" goes back to the action with the id 2. The ids count from 1.
    fn ids_that_count(kinds: &str) -> Vec<u64> {
        let action = |(id, kind): (u64, &str)| {
            let (kind, kept) = kind.split_once(':').map_or((kind, None), |(kind, id)| (kind, id.parse::<u64>().ok()));
            serde_json::from_value(json!({ "id": id, "type": kind, "action_id": kept })).unwrap()
        };
        let actions = (1..).zip(kinds.split(' ')).map(action).collect();
        actions_that_count(actions).iter().filter_map(|action| action.id).collect()
    }

    #[test]
    fn an_undo_strikes_the_latest_action_but_never_a_message() {
        assert_eq!(ids_that_count("bid pass message undo"), [1, 3]);
        assert_eq!(ids_that_count("bid program_share_pass undo undo undo bid"), [6]);
    }

    #[test]
    fn an_undo_to_an_action_strikes_all_after_it_and_a_redo_restores_them_together() {
        assert_eq!(ids_that_count("bid pass pass undo:1"), [1]);
        assert_eq!(ids_that_count("bid pass pass undo:1 undo:0 message redo"), [1, 6]);
        assert_eq!(ids_that_count("bid pass pass undo:1 undo:0 redo redo"), [1, 2, 3]);
    }

    #[test]
    fn nothing_can_be_redone_after_a_new_action() {
        assert_eq!(ids_that_count("bid pass undo bid redo"), [1, 4]);
    }
}
