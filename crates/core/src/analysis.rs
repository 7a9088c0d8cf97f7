//! What a player found.

use serde::Serialize;

/// A player's answer.
#[derive(Clone, Debug, PartialEq)]
pub struct Analysis<M> {
    /// The move that it plays comes first. Never empty.
    pub lines: Vec<Line<M>>,
    /// How many plies it looked ahead.
    pub depth: u32,
    /// Positions visited, or simulations run.
    pub nodes: u64,
}

/// One move, and what follows from it.
#[derive(Clone, Debug, PartialEq)]
pub struct Line<M> {
    /// The move, then the expected continuation. Never empty.
    pub pv: Vec<M>,
    /// The mover's expected result, from 0 to 1.
    pub value: f64,
    /// The mover's expected lead at the end, if the game is won on points and the player can tell.
    pub margin: Option<f64>,
    /// How likely the player is to choose this move, in games of chance.
    pub probability: Option<f64>,
    /// The simulations that began with this move, in a tree search.
    pub visits: Option<u32>,
    /// Set when the value is certain.
    pub proof: Option<Proof>,
}

/// Why a player chose a move.
#[derive(Clone, Debug, PartialEq)]
pub struct Explanation {
    /// For a terminal.
    pub text: String,
    /// The same in the family's own type, for the page and for scripts.
    pub data: serde_json::Value,
}

/// A result that no play can change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Proof {
    /// The result for the mover.
    pub verdict: Verdict,
    /// The game ends within this many plies, the move itself included. A draw may have no end.
    pub plies: Option<u32>,
}

/// A result, for one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Verdict {
    /// It wins.
    Win,
    /// It loses.
    Loss,
    /// Neither side can force a win.
    Draw,
}

impl<M> Line<M> {
    /// A line whose value is an estimate.
    pub fn estimated(pv: Vec<M>, value: f64) -> Self {
        Self { pv, value, margin: None, probability: None, visits: None, proof: None }
    }

    /// A line whose result is certain.
    pub fn proven(pv: Vec<M>, verdict: Verdict, plies: impl Into<Option<u32>>) -> Self {
        let value = match verdict {
            Verdict::Win => 1.0,
            Verdict::Loss => 0.0,
            Verdict::Draw => 0.5,
        };
        Self { proof: Some(Proof { verdict, plies: plies.into() }), ..Self::estimated(pv, value) }
    }

    /// The value in words: `61.2%`, or `win in 7 plies`.
    pub fn outlook(&self) -> String {
        match self.proof {
            Some(Proof { verdict, plies: Some(1) }) => format!("{verdict} in 1 ply"),
            Some(Proof { verdict, plies: None }) => verdict.to_string(),
            Some(Proof { verdict, plies: Some(plies) }) => format!("{verdict} in {plies} plies"),
            None => format!("{:.1}%", 100.0 * self.value),
        }
    }
}

impl<M> Analysis<M> {
    /// The line that the player chose.
    pub fn best(&self) -> &Line<M> {
        &self.lines[0]
    }

    /// The move that the player chose.
    pub fn best_move(&self) -> &M {
        &self.best().pv[0]
    }

    /// Its best line, for the opponent whose move led here.
    pub(crate) fn preceded_by(&self, mv: M) -> Self
    where
        M: Clone,
    {
        let Line { pv, value, margin, proof, .. } = self.best();
        let turned = |Proof { verdict, plies }| {
            let verdict = match verdict {
                Verdict::Win => Verdict::Loss,
                Verdict::Loss => Verdict::Win,
                Verdict::Draw => Verdict::Draw,
            };
            Proof { verdict, plies: plies.map(|plies| plies + 1) }
        };
        let line = Line {
            margin: margin.map(|margin| -margin),
            proof: proof.map(turned),
            ..Line::estimated([&[mv], &pv[..]].concat(), 1.0 - value)
        };
        Self { lines: vec![line], depth: self.depth + 1, nodes: self.nodes }
    }

    /// The same analysis with its moves in another form.
    pub fn map<N>(&self, convert: impl Fn(&M) -> N) -> Analysis<N> {
        self.map_lines(|pv| pv.iter().map(&convert).collect())
    }

    /// The same, for moves whose form depends on those before them.
    pub fn map_lines<N>(&self, convert: impl Fn(&[M]) -> Vec<N>) -> Analysis<N> {
        let line = |&Line { ref pv, value, margin, probability, visits, proof }: &Line<M>| Line {
            pv: convert(pv),
            value,
            margin,
            probability,
            visits,
            proof,
        };
        let lines = self.lines.iter().map(line).collect();
        Analysis { lines, depth: self.depth, nodes: self.nodes }
    }
}
