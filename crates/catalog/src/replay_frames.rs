//! A game as a page replays it: the first view, and what each move changes.

use folkplay_core::Result;
use serde_json::Value;

use crate::{Game, View};

/// Sets the value at a path of keys and indexes.
pub type Change = (Vec<Value>, Value);

impl Game {
    /// The board that `look` shows at the start, and the changes that each ply makes to it.
    pub fn replay_frames(&self, look: impl Fn(&Self) -> View) -> Result<(Value, Vec<Vec<Change>>)> {
        let mut game = self.clone();
        game.rewind(0);
        let start = look(&game).board();
        let (mut before, mut steps) = (start.clone(), Vec::new());
        for ply in self.written() {
            game.play(&ply.mv)?;
            let (after, mut changes) = (look(&game).board(), Vec::new());
            compare(&before, &after, &mut Vec::new(), &mut changes);
            steps.push(changes);
            before = after;
        }
        Ok((start, steps))
    }
}

/// Lists what to set in `before` to make it `after`. A whole view a ply would be ten times larger.
fn compare(before: &Value, after: &Value, path: &mut Vec<Value>, changes: &mut Vec<Change>) {
    let parts: Vec<(Value, Option<&Value>, &Value)> = match (before, after) {
        _ if before == after => return,
        (Value::Object(old), Value::Object(new)) if old.keys().eq(new.keys()) => {
            new.iter().map(|(key, value)| (key.as_str().into(), old.get(key), value)).collect()
        }
        (Value::Array(old), Value::Array(new)) if old.len() <= new.len() => {
            new.iter().enumerate().map(|(at, value)| (at.into(), old.get(at), value)).collect()
        }
        _ => return changes.push((path.clone(), after.clone())),
    };
    for (key, old, new) in parts {
        path.push(key);
        match old {
            Some(old) => compare(old, new, path, changes),
            None => changes.push((path.clone(), new.clone())),
        }
        path.pop();
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn only_what_changed_is_listed() {
        let before = json!({ "rows": ["a", "b"], "log": [1], "hand": [1, 2], "same": 0 });
        let after = json!({ "rows": ["a", "c"], "log": [1, null], "hand": [2], "same": 0 });
        let mut changes = Vec::new();
        compare(&before, &after, &mut Vec::new(), &mut changes);
        assert_eq!(
            json!(changes),
            json!([[["rows", 1], "c"], [["log", 1], null], [["hand"], [2]]])
        );
    }
}
