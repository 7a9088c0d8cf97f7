//! How long a move deserves on a game clock.

use folkplay_search::Score;

use crate::rules::Point;

/// The share of the usual time that a move gets when round after round agrees on it.
const WHEN_SURE: f32 = 0.5;
/// What a new best move adds to that, and the most that a falling score does.
const FOR_A_SURPRISE: f32 = 0.6;
const FADING: f32 = 0.6;
/// The fall in score that would add the whole of the usual time.
const STEEP_FALL: f32 = 100.0;

/// Follows the rounds of one search.
#[derive(Default)]
pub struct Pace {
    last: Option<(Score, Point)>,
    doubt: f32,
}

impl Pace {
    /// Takes a round's result, and says how many times the usual time the move now deserves.
    pub fn after(&mut self, score: Score, best: Point) -> f32 {
        if let Some((old_score, old_best)) = self.last.replace((score, best)) {
            let fall = ((old_score - score) as f32 / STEEP_FALL).clamp(0.0, FOR_A_SURPRISE);
            self.doubt = self.doubt * FADING + f32::from(best != old_best) * FOR_A_SURPRISE + fall;
        }
        WHEN_SURE + self.doubt
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_move_or_a_falling_score_earns_time_for_a_while() {
        let ([first, second], mut pace) = ([100, 101].map(Point::from_index), Pace::default());
        assert_eq!([pace.after(0, first), pace.after(50, first)], [WHEN_SURE; 2]);
        let (changed, settled) = (pace.after(50, second), pace.after(50, second));
        assert!(changed > 1.0 && WHEN_SURE < settled && settled < changed);
        assert!(pace.after(-200, second) > changed);
    }
}
