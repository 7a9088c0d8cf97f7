//! How a match's games fall into pairs, rounds, blocks and shards.
//!
//! Games come in pairs with the sides swapped: pair `p` is games `2p` and `2p + 1`. A round is one
//! pair for every pairing, all from the same opening or with the same deals. A block is the fewest
//! pairs of one pairing that hold whole series, and is played in order by one worker. Shards take
//! the blocks in turn.

use crate::Shard;

#[derive(Clone, Copy)]
pub struct Schedule {
    pub pairings: u64,
    pub rounds: u64,
    /// The games in a series; 1 if there are none.
    pub series: u64,
}

impl Schedule {
    pub fn round(self, pair: u64) -> u64 {
        pair / self.pairings
    }

    /// Whether the players of a game remember the pairing's game before it.
    pub fn continues_series(self, game: u64) -> bool {
        !(2 * self.round(game / 2) + game % 2).is_multiple_of(self.series)
    }

    fn rounds_per_block(self) -> u64 {
        if self.series.is_multiple_of(2) { self.series / 2 } else { self.series }
    }

    pub fn block_count(self) -> u64 {
        self.rounds.div_ceil(self.rounds_per_block()) * self.pairings
    }

    /// The block that holds a game, unless the match ends before it.
    pub fn block_of(self, game: u64) -> Option<u64> {
        let (pair, round) = (game / 2, self.round(game / 2));
        (round < self.rounds)
            .then(|| round / self.rounds_per_block() * self.pairings + pair % self.pairings)
    }

    /// The pairs of a block, in order.
    pub fn pairs(self, block: u64) -> impl Iterator<Item = u64> {
        let (pairings, length) = (self.pairings, self.rounds_per_block());
        let first = block / pairings * length;
        (first..self.rounds.min(first + length))
            .map(move |round| round * pairings + block % pairings)
    }

    /// How many games a shard has.
    pub fn game_count(self, shard: Shard) -> u64 {
        let length = self.rounds_per_block();
        let own = |blocks: u64| blocks.saturating_sub(shard.number - 1).div_ceil(shard.count);
        // Each pairing's last block may be short.
        let (whole, all) = (own(self.rounds / length * self.pairings), own(self.block_count()));
        2 * (whole * length + (all - whole) * (self.rounds % length))
    }
}
