//! Zobrist keys. Books and lessons are stored under them, so they may not change.

use folkplay_core::zobrist::{BoardKeys, hash, key_of_piece};

use crate::rules::{Point, Rules, Size, Stone, Stones};

#[inline]
pub fn key_of_stone(point: Point, stone: Stone) -> u64 {
    key_of_piece(point, stone as usize)
}

/// One table or file may serve games of different rules and sizes.
pub fn key_of_game(rules: Rules, size: Size) -> u64 {
    hash((rules.number() + 1) << 24 | size.width() << 16 | size.height() << 8)
}

/// A position's key in each orientation. The least stands for them all.
#[derive(Clone, Copy)]
pub struct SymmetricKeys {
    keys: BoardKeys,
    size: Size,
    to_move: Stone,
}

impl SymmetricKeys {
    pub fn new(game: &Stones) -> Self {
        let (size, to_move) = (game.board().size(), game.to_move());
        let key = key_of_game(game.rules(), size) ^ hash(to_move as usize);
        let empty = Self { keys: BoardKeys::new(key), size, to_move };
        game.board().stones().fold(empty, |keys, (point, stone)| keys.with(point, stone))
    }

    fn with(self, point: Point, stone: Stone) -> Self {
        Self { keys: self.keys.with(self.size, point, stone as usize), ..self }
    }

    pub fn position(self) -> u64 {
        self.keys.least()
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
