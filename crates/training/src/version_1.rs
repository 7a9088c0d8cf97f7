//! Takes over a run of Folkplay 0.1, whose folder is left as it is.

use std::path::{Path, PathBuf};

use folkplay_catalog::AnyLearner;
use folkplay_core::Result;
use folkplay_lab::fingerprint;

use crate::dataset::{Chunk, Source};
use crate::files;

/// One of its rounds, once its games are in a data set.
pub struct Converted {
    /// About how many games it had played.
    pub games: u64,
    pub positions: u64,
    /// The round's weights, if it had been fitted.
    pub parameters: Option<Vec<f32>>,
}

/// Where 0.1 kept this run, if it did, and the games in each of its batches.
pub fn find(learner: &dyn AnyLearner, data: &Path, seed: u64) -> Option<(PathBuf, u64)> {
    let (name, batch) = learner.recipe().version_1.as_ref()?;
    Some((data.join(format!("{name}-seed-{seed}")), *batch)).filter(|(folder, _)| folder.is_dir())
}

/// Whether the result in the data folder is one of that run's first `rounds`.
pub fn has_result_among(
    learner: &dyn AnyLearner,
    data: &Path,
    seed: u64,
    rounds: usize,
) -> Result<bool> {
    let Some((old, _)) = find(learner, data, seed) else { return Ok(false) };
    let result = files::read(&data.join(&learner.recipe().file_name))?;
    let weights = (1..=rounds).flat_map(|it| files::read(&old.join(format!("round-{it}.bin"))));
    Ok(weights.flatten().any(|file| Some(file) == result))
}

/// Converts a round of so many `games` into a `folder`. What is missing or damaged is left out.
pub fn convert(
    learner: &dyn AnyLearner,
    (old, batch_games): &(PathBuf, u64),
    round: u64,
    games: u64,
    folder: &Path,
) -> Result<Converted> {
    let weights = files::read(&old.join(format!("round-{round}.bin")))?;
    let mut converted = Converted {
        games: 0,
        positions: 0,
        parameters: weights.and_then(|it| learner.import(&it).ok()),
    };
    let batches = if *batch_games == 0 { 0 } else { games.div_ceil(*batch_games) };
    for batch in 0..batches {
        let name = format!("round-{round}-batch-{batch}.bin");
        let Some(all) = files::read(&old.join(&name))?.and_then(|it| learner.convert_batch(&it))
        else {
            continue;
        };
        let mut first = batch * batch_games;
        for (index, alike) in (0..).zip(all.chunk_by(|a, b| a.0 == b.0)) {
            let source = Source {
                game: alike[0].0.clone(),
                player: "master of 0.1".into(),
                limits: String::new(),
                seed: 0,
                first,
            };
            let games: Vec<_> = alike.iter().map(|(_, game)| game.clone()).collect();
            let path = Chunk::path(
                folder,
                fingerprint(
                    format!("{} {name}", old.file_name().unwrap_or_default().display()).as_bytes(),
                ),
                index,
            );
            converted.positions += Chunk::write(path, source, &games)?.positions;
            first += games.len() as u64;
        }
        converted.games += batch_games.min(&(games - batch * batch_games));
    }
    Ok(converted)
}
