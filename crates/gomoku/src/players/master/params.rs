//! The search's parameters.

use folkplay_core::tunables;
use folkplay_search::Score;

tunables! {
    pub struct Params {
        /// Reverse futility pruning: the margin above beta, for each ply of depth.
        futility_margin: Score = 80, 0..=400;
        /// Razoring: the margin below beta at no depth.
        razor_base: Score = 150, 0..=600;
        /// Razoring: what each ply of depth adds to the margin.
        razor_margin: Score = 200, 0..=600;
        /// Razoring: it applies below this depth, in eighths of a ply.
        razor_depth: i32 = 40, 0..=80;
        /// Internal iterative reduction: the least depth for it, in eighths of a ply.
        iir_depth: i32 = 24, 16..=64;
        /// Internal iterative reduction, in eighths of a ply.
        iir_reduction: i32 = 6, 0..=15;
        /// Late move pruning: the moves that are tried at no depth.
        lmp_base: i32 = 2, 1..=12;
        /// Late move pruning: the further moves for each squared ply of depth, in sixteenths.
        lmp_factor: i32 = 16, 0..=80;
        /// Late move pruning: the further moves in a PV node.
        lmp_pv_moves: i32 = 2, 0..=10;
        /// Late move reductions: the factor on log(depth) x log(moves), in 32nds of a ply.
        lmr_factor: i32 = 19, 0..=64;
        /// Moves whose linear policy logit is this far below the best are tried last, in 1,024ths.
        policy_margin: i32 = 4600, 0..=12000;
        /// The reduction for each unit that a policy logit is below the best, in eighths of a ply.
        policy_reduction: i32 = 3, 0..=12;
        /// The greatest reduction by policy, in eighths of a ply.
        max_policy_reduction: i32 = 16, 0..=48;
        /// The reduction of a four that only delays an open four, in eighths of a ply.
        delay_reduction: i32 = 4, 0..=16;
        /// How much less an open three is reduced, in eighths of a ply.
        three_bonus: i32 = 4, 0..=16;
        /// The depth that an answer to an open three uses up, in eighths of a ply.
        three_cost: i32 = 3, 1..=8;
        /// How far past the horizon an open three is still answered, in eighths of a ply.
        three_extension: i32 = 14, 0..=40;
        /// The history bonus for each squared ply of depth.
        history_bonus: i32 = 16, 0..=64;
        /// The history malus, in 64ths of the bonus.
        history_malus: i32 = 16, 0..=64;
        /// The weight of history beside the policy in move ordering, in 65,536ths.
        history_weight: i32 = 10923, 0..=40000;
        /// Aspiration windows: the first iteration that has one.
        aspiration_depth: u32 = 5, 2..=12;
        /// Aspiration windows: the first distance to each bound.
        aspiration_delta: Score = 30, 5..=200;
        /// Aspiration windows: the factor on the distance after a failure.
        aspiration_growth: Score = 2, 2..=6;
        /// Aspiration windows: past this distance a bound is removed.
        aspiration_max: Score = 1000, 100..=2000;
        /// The most fours in the VCF of the quiescence search.
        vcf_depth: i32 = 10, 0..=24;
        /// The nodes of the root's VCT, in 256ths of the nodes so far.
        vct_share: u64 = 16, 0..=96;
        /// The first depth of the root's VCT.
        vct_depth: i32 = 4, 1..=12;
        /// What each iteration of the root's VCT adds to its depth.
        vct_step: i32 = 3, 1..=8;
        /// How much of a VCT's depth a four uses up.
        vct_four_cost: i32 = 1, 1..=4;
        /// How much of a VCT's depth an open three uses up.
        vct_three_cost: i32 = 3, 1..=8;
    }
}
