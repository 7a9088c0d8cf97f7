//! The positions with the same material, and a number for each.

use crate::rules::{Bits, Fixed, Position, Square, Variant, squares};

/// How many there are of the mover's men and kings, and of the other side's.
///
/// Its positions have White to move. Each of the four groups is numbered on its own, which is quick,
/// and leaves numbers unused where groups would share a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slice(pub [u32; 4]);

/// One more than the most pieces of one group.
const BASE: usize = 6;

/// `CHOOSE[n][k]` ways to choose `k` of `n`.
pub(super) const CHOOSE: [[u32; BASE]; 51] = {
    let mut choose = [[1, 0, 0, 0, 0, 0]; 51];
    let mut index = BASE;
    while index < 51 * BASE {
        let (n, k) = (index / BASE, index % BASE);
        if k > 0 {
            choose[n][k] = choose[n - 1][k - 1] + choose[n - 1][k];
        }
        index += 1;
    }
    choose
};

/// By square: how many of the board's squares come before it.
const fn ordinals(variant: Variant) -> [u8; Square::COUNT] {
    let (mut ordinals, mut index) = ([0; Square::COUNT], 0);
    while index < Square::COUNT {
        ordinals[index] = (variant.board() & ((1 << index) - 1)).count_ones() as u8;
        index += 1;
    }
    ordinals
}

#[inline(always)]
pub(super) fn groups(&Position { own, other, kings, .. }: &Position) -> [Bits; 4] {
    [own & !kings, own & kings, other & !kings, other & kings]
}

/// By group: the first square that it can stand on, and how many. No man is on its crowning row.
#[inline(always)]
const fn ranges(variant: Variant) -> [(usize, usize); 4] {
    let (all, row) = (variant.squares(), variant.size() / 2);
    [(row, all - row), (0, all), (0, all - row), (0, all)]
}

impl Slice {
    /// One more than the highest [`Slice::id`].
    pub const IDS: usize = BASE.pow(4);

    /// Those in which both sides have a piece, each after all that it can turn into.
    pub fn all(most_pieces: u32) -> Vec<Self> {
        let from_id = |id: usize| Self([3, 2, 1, 0].map(|it| (id / BASE.pow(it) % BASE) as u32));
        let is_wanted =
            |&Self([a, b, c, d]): &Self| a + b > 0 && c + d > 0 && a + b + c + d <= most_pieces;
        let mut all: Vec<_> = (0..Self::IDS).map(from_id).filter(is_wanted).collect();
        all.sort_by_key(|slice| slice.stage());
        all
    }

    /// Its pieces and its men. A capture or a crowning leads to an earlier stage.
    pub fn stage(self) -> (u32, u32) {
        (self.0.iter().sum(), self.0[0] + self.0[2])
    }

    pub fn id(self) -> usize {
        self.0.iter().fold(0, |id, &count| BASE * id + count as usize)
    }

    /// The same material with the other side to move.
    #[cfg(feature = "train")]
    pub fn passed(self) -> Self {
        let [a, b, c, d] = self.0;
        Self([c, d, a, b])
    }

    /// How many numbers it takes.
    pub fn len(self, variant: Variant) -> usize {
        let ways =
            |(&count, (_, room)): (&u32, (usize, usize))| CHOOSE[room][count as usize] as usize;
        self.0.iter().zip(ranges(variant)).map(ways).product()
    }

    /// The slice and number of a position of up to five pieces, with some on each side.
    #[inline]
    pub fn locate<V: Fixed>(position: &Position) -> (Self, usize) {
        let ordinals = &const { ordinals(V::VARIANT) };
        let (mut counts, mut number) = ([0; 4], 0);
        let groups = groups(&position.as_white(V::VARIANT));
        for (group, (first, room)) in ranges(V::VARIANT).into_iter().enumerate() {
            let (mut count, mut rank) = (0, 0);
            for square in squares(groups[group]) {
                count += 1;
                rank += CHOOSE[usize::from(ordinals[square.index()]) - first][count];
            }
            (counts[group], number) = (count as u32, number * CHOOSE[room][count] + rank);
        }
        (Self(counts), number as usize)
    }

    /// Gives the position with each number, if it has one.
    #[cfg(feature = "train")]
    pub fn positions(self, variant: Variant) -> impl Fn(usize) -> Option<Position> {
        let board: Vec<Square> = squares(variant.board()).collect();
        let placings: [Vec<Bits>; 4] = std::array::from_fn(|group| {
            let (first, room) = ranges(variant)[group];
            let room = board[first..][..room].iter().fold(0, |all, it| all | it.bit());
            placings(room, self.0[group]).collect()
        });
        move |number| {
            let (mut rest, mut groups, mut all) = (number as u32, [0; 4], 0);
            for (group, placings) in groups.iter_mut().zip(&placings).rev() {
                let ways = placings.len() as u32;
                (*group, rest) = (placings[(rest % ways) as usize], rest / ways);
                if all & *group != 0 {
                    return None;
                }
                all |= *group;
            }
            let [men, kings, other_men, other_kings] = groups;
            let (white, black) = (men | kings, other_men | other_kings);
            Some(Position::new(white, black, kings | other_kings, crate::rules::Colour::White))
        }
    }
}

/// Every way to put `count` pieces on these squares, in the order of their ranks.
#[cfg(feature = "train")]
#[inline(always)]
pub(super) fn placings(room: Bits, count: u32) -> impl Iterator<Item = Bits> {
    let fill = move |pieces: Bits| {
        let missing = (count - pieces.count_ones()) as usize;
        squares(room).take(missing).fold(pieces, |pieces, square| pieces | square.bit())
    };
    // Gosper's hack, with a carry that skips the squares outside the room.
    std::iter::successors(Some(fill(0)), move |&pieces| {
        let carried = (pieces | !room).wrapping_add(pieces & pieces.wrapping_neg()) & room;
        (carried != 0).then(|| fill(carried))
    })
}
