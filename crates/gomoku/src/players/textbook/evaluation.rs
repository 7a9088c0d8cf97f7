//! The evaluations of the two classic programs. Both add up a value for every run of stones.

use folkplay_search::Score;

use crate::rules::{Board, DIRECTIONS, Point, Run, Stone};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Evaluation {
    /// Planète H: a group of 1 to 5 is worth 1, 10, 100, 1,000 or 10,000.
    Groups,
    /// Caro on Android: attack plus defence, by squared lengths.
    Squares,
}

impl Evaluation {
    /// The lead of `own`, on a board whose stones are at `points`.
    pub fn of(self, board: &Board, points: &[Point], own: Stone) -> Score {
        let mut lead = 0;
        for &point in points {
            let Some(stone) = board[point].stone() else { continue };
            for direction in DIRECTIONS {
                // Each run is counted once, from its first stone.
                if board[point.step(direction, -1)] != stone.into() {
                    let value = self.value_to_owner(board.run(point, stone, direction));
                    lead += if stone == own { value } else { -value };
                }
            }
        }
        lead
    }

    fn value_to_owner(self, run: Run) -> Score {
        match self {
            Self::Groups => [1, 10, 100, 1_000, 10_000].get(run.length - 1).copied().unwrap_or(0),
            Self::Squares => attack(run) - defence(run),
        }
    }
}

/// What a run earns the side that made it.
fn attack(run: Run) -> Score {
    let bonus = match run.length {
        3 => 50,
        4 => 100,
        _ => 0,
    };
    (run.length * run.length) as Score + bonus
}

/// What a run earns the side that blocked it.
fn defence(run: Run) -> Score {
    let bonus = if run.length == 4 { 100 } else { 0 };
    if run.blocked_ends > 0 { (run.length * run.length) as Score + bonus } else { 0 }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Rule;
    use crate::rules::tests::draw;

    fn lead(evaluation: Evaluation, picture: &str) -> Score {
        let (game, _) = draw(Rule::Freestyle, "9", picture, Stone::Black);
        let points: Vec<_> = game.board().stones().map(|(point, _)| point).collect();
        evaluation.of(game.board(), &points, Stone::Black)
    }

    #[test]
    fn groups_weighs_by_powers_of_ten() {
        // X: a three, and nine lone stones across it. O: a two, and six lone stones.
        assert_eq!(lead(Evaluation::Groups, "XXX.OO"), (100 + 9) - (10 + 6));
    }

    #[test]
    fn squares_adds_attack_and_defence() {
        assert_eq!(lead(Evaluation::Squares, ".XXX"), 9 + 50 + 9);
        let (attack, defence) = ((16 + 100 + 12) - 4, 1 - (16 + 100));
        assert_eq!(lead(Evaluation::Squares, ".XXXXO"), attack + defence);
    }
}
