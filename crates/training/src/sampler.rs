//! Shuffles a data set of any size within a memory cap.
//!
//! The chunks are shuffled and read a *pool* at a time, while their games are still small. A pool's
//! games are shuffled, and turned into samples until a buffer is full. That is shuffled too.

use folkplay_catalog::{AnyLearner, Game, GameKind, Samples};
use folkplay_core::{Result, Rng};
use folkplay_lab::rng_for;
use rayon::prelude::*;

use crate::dataset::{Chunk, positions};

/// One game in so many is held out: it is never learned from, and gives the validation loss.
const HELD_OUT: u64 = 32;
/// What a game in a pool takes besides its bytes.
const GAME_OVERHEAD: usize = 96;

/// Shuffles the chunks, and cuts them into pools of at most so many bytes.
pub fn pools<'a>(chunks: &'a [Chunk], bytes: usize, rng: &mut Rng) -> Vec<Vec<&'a Chunk>> {
    let (mut shuffled, mut pools, mut room) = (chunks.iter().collect::<Vec<_>>(), Vec::new(), 0);
    rng.shuffle(&mut shuffled);
    for chunk in shuffled {
        let size = chunk.bytes.saturating_add(GAME_OVERHEAD.saturating_mul(chunk.games as usize));
        if size >= room {
            pools.push(Vec::new());
            room = bytes;
        }
        room = room.saturating_sub(size);
        pools.last_mut().into_iter().for_each(|pool: &mut Vec<_>| pool.push(chunk));
    }
    pools
}

/// Some games, in the order to learn from them.
pub struct Pool<'a> {
    learner: &'a dyn AnyLearner,
    chunks: Vec<(&'a Chunk, Game)>,
    /// Each with the index of its chunk.
    games: Vec<(usize, Vec<u8>)>,
    /// The games that have been turned into samples, and the bytes that those took.
    used: (usize, usize),
}

impl<'a> Pool<'a> {
    pub fn read(
        learner: &'a dyn AnyLearner,
        chunks: &[&'a Chunk],
        is_held_out: bool,
        rng: &mut Rng,
    ) -> Result<Self> {
        let read = |(index, chunk): (usize, &&Chunk)| {
            let numbered = (chunk.source.first % HELD_OUT..).zip(chunk.encoded_games()?);
            let wanted =
                numbered.filter(|(number, _)| (number % HELD_OUT == HELD_OUT - 1) == is_held_out);
            Ok(wanted.map(|(_, game)| (index, game)).collect())
        };
        let games: Vec<Vec<_>> = chunks.par_iter().enumerate().map(read).collect::<Result<_>>()?;
        let mut games: Vec<_> = games.into_iter().flatten().collect();
        rng.shuffle(&mut games);
        let start =
            |&chunk: &&'a Chunk| Ok((chunk, GameKind::from_spec(&chunk.source.game)?.start(None)?));
        let chunks = chunks.par_iter().map(start).collect::<Result<_>>()?;
        Ok(Self { learner, chunks, games, used: (0, 0) })
    }

    pub fn is_empty(&self) -> bool {
        self.games.is_empty()
    }

    /// Takes games until their samples fill about so many `bytes`, or have enough searched
    /// positions. Gives the samples shuffled, and the number of those positions.
    pub fn take(&mut self, bytes: usize, enough: u64, rng: &mut Rng) -> Result<(Samples, u64)> {
        /// Rounding up by so many games wastes little.
        const MAX_GROUP: usize = 256;
        let (mut samples, mut room, mut taken) = (self.learner.no_samples(), bytes, 0);
        while room > bytes / 16 && taken < enough && !self.is_empty() {
            let mean_bytes = self.used.1.checked_div(self.used.0).unwrap_or(room);
            let count = (room / (2 * mean_bytes + 1)).clamp(1, MAX_GROUP).min(self.games.len());
            let (group, seed) = (self.games.split_off(self.games.len() - count), rng.bits());
            let expanded = group.par_iter().enumerate().map(|(index, (chunk, game))| {
                self.expand(*chunk, game, &mut rng_for(seed, &[index as u64]))
            });
            for (more, size, positions) in expanded.collect::<Result<Vec<_>>>()? {
                samples.append(more);
                self.used = (self.used.0 + 1, self.used.1 + size);
                (room, taken) = (room.saturating_sub(size), taken + positions);
            }
        }
        samples.shuffle(rng);
        Ok((samples, taken))
    }

    fn expand(&self, chunk: usize, game: &[u8], rng: &mut Rng) -> Result<(Samples, usize, u64)> {
        let (chunk, usual) = &self.chunks[chunk];
        let game = chunk.decode(game)?;
        let samples = match &game.position {
            None => self.learner.samples(&**usual, &game, rng),
            Some(position) => usual
                .kind()
                .start(Some(position))
                .and_then(|start| self.learner.samples(&*start, &game, rng)),
        };
        let (samples, bytes) = samples.map_err(|error| chunk.fault(error))?;
        Ok((samples, bytes, positions(&game)))
    }
}
