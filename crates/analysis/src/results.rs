//! What analysis and review find, as the page and `--json` get it. Seats and sides count from 1.

#![allow(missing_docs)]

macro_rules! results {
    ($($item:item)*) => {$(
        #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
        #[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(export_to = "messages.ts"))]
        $item
    )*};
}

results! {
    #[derive(Default)]
    pub struct Advice {
        /// Side 1's expected result, where there are two sides.
        pub chance: Option<f64>,
        /// Side 1's expected lead at the end, in a game that is won on points.
        pub lead: Option<f64>,
        /// Who will own each point, row by row: from 100 for side 1 to -100 for side 2.
        pub ownership: Option<Vec<i8>>,
        pub lines: Vec<AdvisedLine>,
        pub depth: u32,
        pub nodes_per_second: f64,
        /// Whether endgame tables have the position. Every move then has a line.
        pub is_from_tables: bool,
        /// The family's own type.
        #[cfg_attr(feature = "typescript", ts(type = "unknown"))]
        pub why: Option<serde_json::Value>,
        pub done: bool,
    }

    pub struct AdvisedLine {
        pub moves: Vec<String>,
        /// The mover's expected result.
        pub value: f64,
        /// The mover's expected lead at the end.
        pub lead: Option<f64>,
        /// How often it is to be played, in a game of chance.
        pub probability: Option<f64>,
        /// Whether the value is certain.
        pub proven: bool,
        /// If so, the most plies until the game ends, unless it is a draw that has no end.
        pub plies: Option<u32>,
    }

    /// On the position after so many plies, and on the move made there.
    pub struct Note {
        pub ply: usize,
        /// Side 1's expected result, if it can be told.
        pub chance: Option<f64>,
        /// Side 1's expected lead at the end, in a game that is won on points.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "typescript", ts(optional))]
        pub lead: Option<f64>,
        pub judgement: Option<Judgement>,
    }

    /// Values are the mover's expected results.
    pub struct Judgement {
        pub seat: u8,
        pub side: u8,
        pub best: f64,
        pub played: f64,
        /// The best move, and what follows.
        pub better: Vec<String>,
        pub fault: Option<Severity>,
        /// The points that it lost by force, if it is marked for that.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "typescript", ts(optional))]
        pub points: Option<f64>,
    }

    #[derive(Copy, Eq, strum::Display)]
    #[serde(rename_all = "lowercase")]
    pub enum Severity {
        Inaccuracy,
        Mistake,
        Blunder,
    }

    /// One side's totals for a game.
    pub struct SideSummary {
        pub side: u8,
        pub inaccuracies: usize,
        pub mistakes: usize,
        pub blunders: usize,
        pub luck: Option<Luck>,
    }

    /// What moved a side's win chance in a game of cards. The three add up to the whole change.
    pub struct Luck {
        /// Never above 0.
        pub decisions: f64,
        /// From before each deal to its first decision.
        pub deals: f64,
        /// The cards that it could not see, and the others' play.
        pub rest: f64,
    }
}
