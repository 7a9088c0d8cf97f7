//! A game in writing, as every file format reads and writes it.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{Message, Outcome, Side, Spec, Step, Tags, message};

/// A game is its spec, its start, its moves and any ending off the board. Files add tags and
/// variations around that.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    /// The game, with at least the options that the file states.
    pub game: Spec,
    /// The start, unless it is the usual one.
    #[serde(default)]
    pub position: Option<String>,
    /// The main line.
    pub moves: Vec<Step>,
    /// How it ended, if not on the board.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ending: Option<Ending>,
    /// By side: who played, where Folkplay knows. A file's own names are among its tags.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub players: Vec<String>,
    /// Event, comment and the like.
    #[serde(default, skip_serializing_if = "Tags::is_empty")]
    pub tags: Tags,
}

impl Record {
    /// A record of bare moves.
    pub fn new(
        game: Spec,
        position: Option<String>,
        moves: impl IntoIterator<Item = impl fmt::Display>,
    ) -> Self {
        let moves = moves.into_iter().map(|mv| Step::new(mv, None)).collect();
        Self { game, position, moves, ending: None, players: Vec::new(), tags: Tags::default() }
    }
}

/// The names of the tags that mean something to a reader.
pub struct TagNames {
    /// Of a move.
    pub comment: &'static str,
    /// The name and the value that mark an inaccuracy, a mistake and a blunder.
    pub faults: [(&'static str, &'static str); 3],
    /// By side, in a game with these options.
    pub players: fn(&Spec) -> [&'static str; 2],
    /// Of a game.
    pub event: &'static str,
    /// Of a game.
    pub date: &'static str,
    /// Of a game.
    pub result: &'static str,
}

impl TagNames {
    /// For a family that has no format of its own.
    pub const PLAIN: Self = Self {
        comment: "comment",
        faults: [("mark", "?!"), ("mark", "?"), ("mark", "??")],
        players: |_| ["First", "Second"],
        event: "Event",
        date: "Date",
        result: "Result",
    };
}

/// An ending off the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ending {
    /// `None` for a draw.
    pub winner: Option<Side>,
    /// Why the game ended.
    pub reason: Reason,
}

impl Ending {
    /// The result.
    pub fn outcome(self) -> Outcome {
        self.winner.map_or(Outcome::Drawn, Outcome::Won)
    }
}

/// Why a game ended off the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Reason {
    /// The loser gave up.
    Resignation,
    /// The loser ran out of time.
    Time,
    /// The players agreed on the result.
    Agreement,
    /// The loser broke a rule of the event.
    Forfeit,
}

impl Reason {
    /// Its name, inside an error.
    pub fn message(self) -> Message {
        match self {
            Self::Resignation => message!("resignation", "resignation"),
            Self::Time => message!("time", "time"),
            Self::Agreement => message!("agreement", "agreement"),
            Self::Forfeit => message!("forfeit", "forfeit"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bare_moves_are_strings_and_annotations_survive() {
        let mut record = Record::new(Spec::new("game"), None, ["a", "b"]);
        record.moves[1].add_variation(vec![Step::new("c", None)].into());
        let json = serde_json::to_string(&record).unwrap();
        let moves = r#"["a",{"move":"b","variations":[["c"]]}]"#;
        assert_eq!(json, format!(r#"{{"game":"game","position":null,"moves":{moves}}}"#));
        assert_eq!(serde_json::from_str::<Record>(&json).unwrap(), record);
    }
}
