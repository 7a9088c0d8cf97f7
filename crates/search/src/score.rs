//! Scores: an estimate within `±MAX_EVAL`, or beyond that a win or a loss at a known distance.

use folkplay_core::{Line, Verdict};

/// Higher is better.
pub type Score = i32;

/// Above every score.
pub const INFINITY: Score = 32_000;
/// The best that an evaluation may say.
pub const MAX_EVAL: Score = 25_000;
const WIN: Score = 31_000;

/// The score of winning with the move that is `plies` from the root. Sooner is better.
pub const fn win_in(plies: usize) -> Score {
    WIN - plies as Score
}

/// The score of losing to the move that is `plies` from the root.
pub const fn loss_in(plies: usize) -> Score {
    -win_in(plies)
}

/// Whether the score is a win or a loss.
pub const fn is_decisive(score: Score) -> bool {
    score.abs() > MAX_EVAL
}

/// The plies from the root to the end of a decided game.
pub const fn distance(score: Score) -> usize {
    (WIN - score.abs()) as usize
}

/// Keeps an evaluation from passing for a win or a loss.
pub fn clamp_eval(score: Score) -> Score {
    score.clamp(-MAX_EVAL, MAX_EVAL)
}

/// The expected result. A lead of `scale` is worth odds of e to 1.
pub fn win_chance(score: Score, scale: f64) -> f64 {
    // An estimate is never a certainty.
    (1.0 / (1.0 + libm::exp(-f64::from(score) / scale))).clamp(0.001, 0.999)
}

/// A line with this score, proven if the score is decided.
pub fn line<M>(pv: Vec<M>, score: Score, scale: f64) -> Line<M> {
    if is_decisive(score) {
        let verdict = if score > 0 { Verdict::Win } else { Verdict::Loss };
        Line::proven(pv, verdict, distance(score) as u32)
    } else {
        Line::estimated(pv, win_chance(score, scale))
    }
}
