//! Fits a network to a data set, on all cores and within a memory cap.

use std::ops::Range;
use std::path::Path;
use std::time::{Duration, Instant};

use folkplay_catalog::{AnyLearner, AnySamples, GameKind};
use folkplay_core::{Error, Progress, Result, Rng};
use folkplay_lab::{FileHeader, fingerprint, rng_for};
use folkplay_nn::train::loss::Loss;
use folkplay_nn::train::{AdamW, Gradient, cosine_schedule};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::dataset::DataSet;
use crate::files;
use crate::sampler::{Pool, pools};

const HEADER: FileHeader = FileHeader { format: "checkpoint", version: 1 };
const CHECKPOINT_INTERVAL: Duration = Duration::from_secs(60);
/// A batch is cut into at most so many parts, each for one thread and with a gradient of its own.
const MAX_PARTS: usize = 64;
/// What the program takes before it fits anything.
const PROGRAM_BYTES: usize = 24_000_000;
/// What it takes to know of a chunk, which is not yet to read it.
const CHUNK_BYTES: usize = 800;
/// The held-out positions that are enough to measure a loss.
const VALIDATION_POSITIONS: u64 = 200_000;

/// One fit.
pub struct Fit<'a> {
    /// The network, and its options.
    pub learner: &'a dyn AnyLearner,
    /// What it learns from.
    pub data: &'a DataSet,
    /// How many searched positions to learn from. Past the data set's, they come round again.
    pub positions: u64,
    /// The peak learning rate.
    pub rate: f32,
    /// Of the shuffling.
    pub seed: u64,
    /// Where it keeps its state, and resumes from.
    pub checkpoint: &'a Path,
}

/// A fit so far, as its checkpoint holds it.
#[derive(Serialize, Deserialize)]
pub struct Fitted {
    /// Tells which fit this is of.
    fingerprint: u64,
    pools_done: u64,
    positions_done: u64,
    /// On the later samples, each just before it was learned from.
    pub training_loss: Loss,
    /// On the held-out games, once the fit is complete.
    pub validation_loss: Option<Loss>,
    /// The parameters in floating point, and the optimiser's moments.
    pub optimiser: AdamW,
}

impl Fitted {
    pub(crate) fn read(path: &Path) -> Result<Option<Self>> {
        files::read_work(path, |file| {
            postcard::from_bytes(HEADER.decode(&file)?)
                .map_err(|error| Error::syntax(error.to_string()))
        })
    }

    fn write(&self, path: &Path) -> Result<()> {
        let bytes = HEADER.encode(&postcard::to_stdvec(self).expect("it has no maps"));
        files::write(path, &bytes)
    }
}

fn parts(learner: &dyn AnyLearner) -> usize {
    let options = learner.recipe().fit;
    options.batch.div_ceil(options.part).min(MAX_PARTS)
}

/// What the cap leaves for games and samples, with a data set of so many chunks.
pub(crate) fn spare_bytes(learner: &dyn AnyLearner, chunks: usize) -> Result<usize> {
    /// The parameters, their two moments, and those again twice while a checkpoint is written.
    const COPIES: usize = 9;
    let cap = learner.recipe().fit.memory_bytes;
    let model = size_of::<f32>() * learner.layout().parameters() * (COPIES + parts(learner));
    let fixed = PROGRAM_BYTES + model + CHUNK_BYTES * chunks;
    let least = fixed + 8_000_000;
    match cap >= least {
        true => Ok(cap - fixed),
        false => Err(Error::usage(format!(
            "this fit needs memory={} or more",
            least.div_ceil(1_000_000)
        ))),
    }
}

impl Fit<'_> {
    /// Fits, from this fit's checkpoint or else from what `start` gives.
    pub fn run(
        &self,
        start: impl FnOnce() -> Result<AdamW>,
        progress: &dyn Progress,
    ) -> Result<Fitted> {
        let (fingerprint, spare) =
            (self.check_data()?, spare_bytes(self.learner, self.data.0.len())?);
        let stored = Fitted::read(self.checkpoint)?;
        let mut fitted = match stored
            .filter(|it| it.fingerprint == fingerprint && it.optimiser.fits(self.learner.layout()))
        {
            Some(complete @ Fitted { validation_loss: Some(_), .. }) => return Ok(complete),
            Some(partial) => partial,
            None => Fitted {
                fingerprint,
                pools_done: 0,
                positions_done: 0,
                training_loss: Loss::default(),
                validation_loss: None,
                optimiser: start()?,
            },
        };
        progress.advance(fitted.positions_done);
        let mut gradients: Vec<_> =
            (0..parts(self.learner)).map(|_| Gradient::new(self.learner.layout())).collect();
        // The allocator needs the rest, since samples of every size come and go.
        let (pool_bytes, buffer_bytes, mut saved) = (spare / 5, spare / 2, Instant::now());
        let epochs = self.positions.div_ceil(self.data.positions().max(1)) * 2;
        let all_pools = (0..epochs).flat_map(|epoch| {
            pools(&self.data.0, pool_bytes, &mut rng_for(self.seed, &[0, epoch]))
        });
        for (index, chunks) in (0..).zip(all_pools).skip(fitted.pools_done as usize) {
            if fitted.positions_done >= self.positions {
                break;
            }
            let mut rng = rng_for(self.seed, &[1, index]);
            let mut pool = Pool::read(self.learner, &chunks, false, &mut rng)?;
            while !pool.is_empty() && fitted.positions_done < self.positions {
                let (samples, positions) =
                    pool.take(buffer_bytes, self.positions - fitted.positions_done, &mut rng)?;
                self.learn(&mut fitted, &*samples, positions, &mut gradients, &mut rng, progress);
            }
            fitted.pools_done += 1;
            if saved.elapsed() >= CHECKPOINT_INTERVAL {
                fitted.write(self.checkpoint)?;
                saved = Instant::now();
            }
        }
        fitted.validation_loss =
            Some(self.validate(&fitted.optimiser, &mut gradients, pool_bytes, buffer_bytes)?);
        drop(gradients);
        fitted.write(self.checkpoint)?;
        Ok(fitted)
    }

    /// Refuses games that the network is not for, and gives a fingerprint of the whole fit.
    fn check_data(&self) -> Result<u64> {
        let mut text = format!(
            "{} {} {} {:?}",
            self.positions,
            self.rate,
            self.seed,
            self.learner.recipe().fit
        );
        let mut accepted = Vec::new();
        for chunk in &self.data.0 {
            let game = &chunk.source.game;
            if !accepted.contains(&game) {
                let start = GameKind::from_spec(game).and_then(|kind| kind.start(None));
                if !self.learner.accepts(&*start.map_err(|error| chunk.fault(error))?) {
                    return Err(
                        chunk.fault(format!("it is of {game}, which this network is not for"))
                    );
                }
                accepted.push(game);
            }
            text += &format!(" {:?} {}", chunk.path.file_name(), chunk.positions);
        }
        Ok(fingerprint(text.as_bytes()))
    }

    fn batches(&self, samples: &dyn AnySamples) -> impl ExactSizeIterator<Item = Range<usize>> {
        let (size, count) = (self.learner.recipe().fit.batch, samples.count());
        (0..count).step_by(size).map(move |start| start..count.min(start + size))
    }

    /// Takes a step for each batch of a buffer, whose games have so many searched `positions`.
    fn learn(
        &self,
        fitted: &mut Fitted,
        samples: &dyn AnySamples,
        positions: u64,
        gradients: &mut [Gradient],
        rng: &mut Rng,
        progress: &dyn Progress,
    ) {
        let batches = self.batches(samples);
        let (count, first) = (batches.len() as u64, fitted.positions_done);
        for (step, batch) in (0..).zip(batches) {
            let done = (first + positions * step / count) as f64 / self.positions as f64;
            let loss = self.gradients(&fitted.optimiser, samples, batch, gradients, rng);
            fitted.optimiser.step(
                self.learner.layout(),
                gradients,
                self.rate * cosine_schedule(done as f32),
            );
            // By then the learning rate is low, so this can be compared with the validation loss.
            let earlier = (done > 0.8).then_some(fitted.training_loss);
            fitted.training_loss = earlier.into_iter().chain([loss]).sum();
            progress.advance(positions * (step + 1) / count - positions * step / count);
        }
        fitted.positions_done += positions;
    }

    fn gradients(
        &self,
        optimiser: &AdamW,
        samples: &dyn AnySamples,
        batch: Range<usize>,
        gradients: &mut [Gradient],
        rng: &mut Rng,
    ) -> Loss {
        let (size, seed) = (batch.len().div_ceil(gradients.len()), rng.bits());
        let losses = gradients.par_iter_mut().enumerate().map(|(index, gradient)| {
            gradient.clear(self.learner.layout());
            let [start, end] = [index, index + 1].map(|it| batch.end.min(batch.start + it * size));
            let (AdamW { parameters, .. }, rng) = (optimiser, &mut rng_for(seed, &[index as u64]));
            self.learner.gradient(parameters, samples, start..end, optimiser.steps(), rng, gradient)
        });
        losses.collect::<Vec<_>>().into_iter().sum()
    }

    fn validate(
        &self,
        optimiser: &AdamW,
        gradients: &mut [Gradient],
        pool_bytes: usize,
        buffer_bytes: usize,
    ) -> Result<Loss> {
        let (mut rng, mut losses, mut left) = (Rng::new(0), Vec::new(), VALIDATION_POSITIONS);
        for chunks in pools(&self.data.0, pool_bytes, &mut rng) {
            let mut pool = Pool::read(self.learner, &chunks, true, &mut rng)?;
            while !pool.is_empty() && left > 0 {
                let (samples, positions) = pool.take(buffer_bytes, left, &mut rng)?;
                let batches = self.batches(&*samples);
                losses.extend(
                    batches.map(|batch| {
                        self.gradients(optimiser, &*samples, batch, gradients, &mut rng)
                    }),
                );
                left = left.saturating_sub(positions);
            }
            if left == 0 {
                break;
            }
        }
        Ok(losses.into_iter().sum())
    }
}
