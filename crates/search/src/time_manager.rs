//! Time management by best-move stability: on a game clock, a move that iterations disagree on, or
//! whose score falls, gets more time.

use crate::score::Score;

/// The share of the soft limit that a move gets when iteration after iteration agrees on it.
const STABLE_FACTOR: f32 = 0.5;
/// What a new best move adds to that, and the most that a falling score does.
const MAX_BONUS: f32 = 0.6;
/// How much of the bonus is left after an iteration.
const DECAY: f32 = 0.6;
/// The fall in score that would add the whole soft limit.
const FULL_DROP: f32 = 100.0;

/// Follows the iterations of one search.
pub struct TimeManager<M> {
    last: Option<(Score, M)>,
    instability: f32,
}

impl<M> Default for TimeManager<M> {
    fn default() -> Self {
        Self { last: None, instability: 0.0 }
    }
}

impl<M: Copy + PartialEq> TimeManager<M> {
    /// Takes an iteration's result, and gives the factor on the soft limit.
    pub fn update(&mut self, score: Score, best: M) -> f32 {
        if let Some((old_score, old_best)) = self.last.replace((score, best)) {
            let drop = ((old_score - score) as f32 / FULL_DROP).clamp(0.0, MAX_BONUS);
            let change = f32::from(best != old_best) * MAX_BONUS;
            self.instability = self.instability * DECAY + change + drop;
        }
        STABLE_FACTOR + self.instability
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_move_or_a_falling_score_earns_time_for_a_while() {
        let mut manager = TimeManager::default();
        assert_eq!([manager.update(0, 'a'), manager.update(50, 'a')], [STABLE_FACTOR; 2]);
        let (changed, settled) = (manager.update(50, 'b'), manager.update(50, 'b'));
        assert!(changed > 1.0 && STABLE_FACTOR < settled && settled < changed);
        assert!(manager.update(-200, 'b') > changed);
    }
}
