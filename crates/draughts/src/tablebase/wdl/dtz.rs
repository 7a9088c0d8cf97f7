//! What a WDL table holds for a position.

use crate::rules::{Fixed, Move, Position};

/// The result, and the distance to zeroing (DTZ): the plies until a man moves or a piece is
/// captured, which restarts the count of king moves. As in de Man's Syzygy tables, a win that a draw
/// rule would cut short is *cursed*.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dtz(pub(super) u8);

impl Dtz {
    /// The byte of a position whose value is not stored.
    pub(super) const UNUSED: u8 = 0;
    pub const DRAW: Self = Self(1);
    pub const LOST: Self = Self::new(false, 0);
    /// The distance of a cursed result, which is past every limit.
    pub const CURSED: usize = 126;
    /// Shorter distances are stored as this one, which packs better. A short search finds them.
    pub const NEAR: usize = 6;

    #[inline(always)]
    pub const fn new(is_win: bool, plies: usize) -> Self {
        Self(2 + 2 * plies as u8 + is_win as u8)
    }

    /// The distance, unless it is a draw.
    #[inline(always)]
    pub fn plies(self) -> Option<usize> {
        usize::from(self.0 / 2).checked_sub(1)
    }

    #[inline(always)]
    pub fn is_win(self) -> bool {
        self != Self::DRAW && self.0 % 2 == 1
    }

    /// The value of a move that led here and restarted the count, to the side that made it.
    #[inline(always)]
    pub fn before_zeroing(self) -> Self {
        match self.plies() {
            None => self,
            Some(plies) => Self::new(!self.is_win(), if plies == Self::CURSED { plies } else { 1 }),
        }
    }

    /// Higher is better: a quick win, a slow one, a draw, a slow loss, a quick one.
    #[inline(always)]
    pub fn rank(self) -> i32 {
        let speed = self.plies().map_or(0, |plies| (Self::CURSED + 1 - plies) as i32);
        if self.is_win() { speed } else { -speed }
    }

    /// The value of any position, from `quiet`, which knows those in which no capture is due.
    /// `moves` is scratch space.
    #[inline(always)]
    pub fn of<V: Fixed>(
        position: &Position,
        moves: &mut Vec<Move>,
        quiet: &impl Fn(&Position) -> Option<Self>,
    ) -> Option<Self> {
        match (position.own, position.must_capture::<V>()) {
            (0, _) => Some(Self::LOST),
            (_, false) => quiet(position),
            (_, true) => Self::of_captures::<V>(position, moves, quiet),
        }
    }

    fn of_captures<V: Fixed>(
        position: &Position,
        moves: &mut Vec<Move>,
        quiet: &impl Fn(&Position) -> Option<Self>,
    ) -> Option<Self> {
        let start = moves.len();
        position.captures::<V>(moves);
        Self::best_zeroing::<V>(position, start, moves, quiet)
    }

    /// The value of the best of the moves from `start` on, which all restart the count. It removes
    /// them.
    #[inline(always)]
    pub(super) fn best_zeroing<V: Fixed>(
        position: &Position,
        start: usize,
        moves: &mut Vec<Move>,
        quiet: &impl Fn(&Position) -> Option<Self>,
    ) -> Option<Self> {
        let mut best = Some(Self::LOST);
        for index in start..moves.len() {
            let Some(so_far) = best.filter(|&it| it != Self::new(true, 1)) else { break };
            let value = Self::of::<V>(&position.after(moves[index]), moves, quiet);
            best =
                value.map(|it| std::cmp::max_by_key(so_far, it.before_zeroing(), |it| it.rank()));
        }
        moves.truncate(start);
        best
    }
}
