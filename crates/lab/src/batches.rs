//! Self-play, stored in batches. A run plays only the batches that are not stored yet. That is
//! how it resumes, and how shards share the work.

use folkplay_core::{Result, TrainingContext};
use rayon::prelude::*;

use crate::FileHeader;

/// The games of one run's rounds.
pub struct Batches<'a> {
    /// Where they are kept.
    pub context: &'a dyn TrainingContext,
    /// Runs that differ in more than their length need folders of their own.
    pub folder: &'a str,
    /// The format of a batch.
    pub header: FileHeader,
    /// The games in a batch.
    pub size: u64,
}

impl Batches<'_> {
    /// Plays this shard's missing games of a round. `game` plays the game with an index, and
    /// returns it as bytes. Says whether the round is then complete.
    pub fn play(
        &self,
        round: u64,
        games: u64,
        game: impl Fn(u64) -> Vec<u8> + Sync,
    ) -> Result<bool> {
        let Self { context, size, .. } = *self;
        let play = |batch: u64| -> Result<bool> {
            let indexes = batch * size..games.min((batch + 1) * size);
            let is_stored = self.read(round, batch)?.is_some();
            if !is_stored && context.is_in_shard(batch) {
                let bytes: Vec<u8> = indexes.clone().flat_map(&game).collect();
                context.save(&self.name(round, batch), &self.header.encode(&bytes))?;
            }
            context.advance(indexes.end - indexes.start);
            Ok(is_stored || context.is_in_shard(batch))
        };
        let played: Vec<bool> =
            (0..games.div_ceil(size)).par_bridge().map(play).collect::<Result<_>>()?;
        let is_complete = !played.contains(&false);
        if !is_complete {
            context.tell(&format!(
                "This shard's part of round {round} is done. Once the others are, run it again."
            ));
        }
        Ok(is_complete)
    }

    /// The bytes of a round's games, in order.
    pub fn load(&self, round: u64, games: u64) -> Result<Vec<u8>> {
        let batches = (0..games.div_ceil(self.size)).map(|batch| self.read(round, batch));
        Ok(batches.collect::<Result<Vec<_>>>()?.into_iter().flatten().flatten().collect())
    }

    fn name(&self, round: u64, batch: u64) -> String {
        format!("{}/round-{round}-batch-{batch}.bin", self.folder)
    }

    /// A damaged batch counts as missing, so it is played again.
    fn read(&self, round: u64, batch: u64) -> Result<Option<Vec<u8>>> {
        let file = self.context.load(&self.name(round, batch))?;
        Ok(file.and_then(|file| Some(self.header.decode(&file).ok()?.to_vec())))
    }
}
