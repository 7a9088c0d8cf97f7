//! Zobrist keys (Zobrist, 1970). Books and lessons are stored under them, so they may not change.

use crate::rules::{Point, Rules, Size, Stone, Stones};

/// SplitMix64's finaliser, in place of a table of random keys.
#[inline]
pub const fn hash(number: usize) -> u64 {
    let mut bits = (number as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

#[inline]
pub fn key_of_stone(point: Point, stone: Stone) -> u64 {
    hash(2 * point.index() + stone as usize)
}

/// One table or file may serve games of different rules and sizes.
pub fn key_of_game(rules: Rules, size: Size) -> u64 {
    hash((rules.number() + 1) << 24 | size.width() << 16 | size.height() << 8)
}

/// The point in each of the board's orientations: eight if it is square, and four twice if not.
pub fn symmetries(size: Size, point: Point) -> [Point; 8] {
    std::array::from_fn(|symmetry| {
        let x = if symmetry & 1 == 0 { point.x() } else { size.width() - 1 - point.x() };
        let y = if symmetry & 2 == 0 { point.y() } else { size.height() - 1 - point.y() };
        let is_transposed = symmetry & 4 != 0 && size.width() == size.height();
        if is_transposed { Point::new(y, x) } else { Point::new(x, y) }
    })
}

/// A position's key in each orientation. The least stands for them all.
#[derive(Clone, Copy)]
pub struct SymmetricKeys {
    keys: [u64; 8],
    size: Size,
    to_move: Stone,
}

impl SymmetricKeys {
    pub fn new(game: &Stones) -> Self {
        let (size, to_move) = (game.board().size(), game.to_move());
        let key = key_of_game(game.rules(), size) ^ hash(to_move as usize);
        let empty = Self { keys: [key; 8], size, to_move };
        game.board().stones().fold(empty, |keys, (point, stone)| keys.with(point, stone))
    }

    fn with(mut self, point: Point, stone: Stone) -> Self {
        for (key, image) in self.keys.iter_mut().zip(symmetries(self.size, point)) {
            *key ^= key_of_stone(image, stone);
        }
        self
    }

    pub fn position(self) -> u64 {
        self.keys.into_iter().fold(u64::MAX, u64::min)
    }

    /// For the position that a move leads to, whichever way it came about.
    pub fn after(self, point: Point) -> u64 {
        self.with(point, self.to_move).position()
    }

    /// For a move in this very position.
    pub fn mv(self, point: Point) -> u64 {
        self.position().rotate_left(1) ^ self.after(point)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Rule;
    use crate::rules::tests::draw;

    fn key(rule: Rule, size: &str, picture: &str) -> u64 {
        let (game, starred) = draw(rule, size, picture, Stone::White);
        SymmetricKeys::new(&game).mv(starred[0])
    }

    #[test]
    fn a_move_has_one_key_in_every_orientation_and_no_other_has_it() {
        let original = key(Rule::Caro, "5", ".X* ..O .X");
        for turned in ["..*X. ..O.. ...X.", "..... X.X.. *O...", ". . ...X. ..O.. ..*X."] {
            assert_eq!(key(Rule::Caro, "5", turned), original, "{turned}");
        }
        assert_ne!(key(Rule::Caro, "5", ".XO ..* .X"), original);
        assert_ne!(key(Rule::Renju, "5", ".X* ..O .X"), original);
        assert_ne!(key(Rule::Caro, "6x5", ".X* ..O .X"), key(Rule::Caro, "6x5", ". X.X *O"));
    }

    #[test]
    fn keys_stay_as_they_were_stored() {
        assert_eq!(key(Rule::Caro, "15", ".X* ..O .X"), 3_473_042_684_978_433_156);
    }
}
