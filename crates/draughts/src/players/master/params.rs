//! The search's parameters.

use folkplay_core::tunables;
use folkplay_search::Score;

tunables! {
    pub struct Params {
        /// Quiescence search: a threat is answered only if the evaluation is this near the window.
        threat_margin: Score = 30, 0..=400;
        /// Reverse futility pruning: the greatest depth for it.
        rfp_depth: i32 = 4, 0..=16;
        /// Reverse futility pruning: the margin above beta at no depth.
        rfp_base: Score = 10, 0..=200;
        /// Reverse futility pruning: what each ply of depth adds to the margin.
        rfp_margin: Score = 15, 0..=100;
        /// ProbCut: the least depth for it.
        probcut_depth: i32 = 3, 2..=10;
        /// ProbCut: the margin above beta at no depth.
        probcut_base: Score = 10, 0..=100;
        /// ProbCut: what each ply of depth adds to the margin.
        probcut_margin: Score = 7, 0..=40;
        /// ProbCut: the depth of the shallow search, in percent.
        probcut_share: i32 = 40, 10..=80;
        /// Late move reductions: the least depth for them.
        lmr_depth: i32 = 2, 1..=8;
        /// Late move reductions: the moves before the first that is reduced.
        lmr_moves: i32 = 1, 1..=8;
        /// Late move reductions: how many moves later they start in a PV node.
        lmr_pv_moves: i32 = 2, 0..=8;
        /// Late move reductions: the moves before one is reduced by a further ply.
        lmr_late_moves: i32 = 4, 1..=16;
        /// Late move reductions: the depth from which moves are reduced by a further ply.
        lmr_deep_depth: i32 = 8, 2..=20;
        /// Late move reductions: the moves that are spared that further ply.
        lmr_deep_moves: i32 = 2, 1..=10;
        /// The history bonus and malus for each ply of depth.
        history_bonus: i32 = 48, 1..=256;
        /// The depth past which the history bonus stops growing.
        history_depth: i32 = 16, 1..=32;
        /// Aspiration windows: the first iteration that has one.
        aspiration_depth: u32 = 5, 2..=12;
        /// Aspiration windows: the first distance to each bound.
        aspiration_delta: Score = 12, 2..=80;
        /// Aspiration windows: the factor on the distance after a failure.
        aspiration_growth: Score = 3, 2..=6;
        /// Aspiration windows: past this distance a bound is removed.
        aspiration_max: Score = 400, 50..=1000;
    }
}
