//! Yixin-Board's ways to choose among the best moves: with some points blocked, and for balance.

use folkplay_core::{Analysis, Line};

use crate::rules::{Point, Size};

/// In the boards' units, the value that is worth odds of e to 1.
const SCALE: f64 = 200.0;

/// What the search at hand is for, besides the best move.
#[derive(Default)]
pub struct RootMoves {
    pub blocked: Vec<Point>,
    pub balance: Option<Balance>,
}

pub struct Balance {
    /// The value for the engine to come near.
    pub value: f64,
    /// Whether the opponent's answer is wanted too.
    pub is_pair: bool,
    /// The engine's own move of a pair, once it is chosen.
    pub first: Option<String>,
}

impl RootMoves {
    /// How many lines must be searched to have so many to choose from.
    pub fn lines(&self, wanted: usize) -> usize {
        self.balance.as_ref().map_or(wanted + self.blocked.len(), |_| usize::MAX)
    }

    /// The lines that may be played, with the one to play first. If the search has only blocked
    /// moves, as when one is forced, that is the `spare` point.
    pub fn choose(
        &self,
        found: &Analysis<String>,
        size: Size,
        spare: Option<Point>,
    ) -> Analysis<String> {
        let mut chosen = found.clone();
        chosen
            .lines
            .retain(|it| !size.read_point(&it.pv[0]).is_ok_and(|it| self.blocked.contains(&it)));
        if chosen.lines.is_empty() {
            let spare = spare.map(|point| Line::estimated(vec![point.to_string()], 0.0));
            chosen.lines.push(spare.unwrap_or_else(|| found.best().clone()));
        }
        if let Some(Balance { value, first, .. }) = &self.balance {
            let value = if first.is_some() { -value } else { *value };
            let chance = folkplay_search::score::win_chance(value as i32, SCALE);
            chosen
                .lines
                .sort_by(|a, b| (a.value - chance).abs().total_cmp(&(b.value - chance).abs()));
            chosen.lines.truncate(1);
        }
        chosen
    }
}
