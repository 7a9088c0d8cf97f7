//! The trained evaluation, and its file: the sum of [`patterns`] and, if it has one, an [`nnue`].

pub mod nnue;
pub mod patterns;

use std::borrow::Cow;
use std::sync::OnceLock;

use fearless_simd::{Level, Simd, dispatch};
use folkplay_core::{Error, Result, trained};
use folkplay_lab::{Description, FileHeader};
use folkplay_nn::quantised::from_bytes;
use folkplay_search::{Score, score};

use self::nnue::{Accumulator, CHUNK, MAX_WIDTH, Network};
use self::patterns::{Patterns, WINDOW, feature_count};
use crate::rules::{Fixed, NAME, Position, Variant};

pub const HEADER: FileHeader = FileHeader { format: "draughts patterns", version: 2 };

/// The score that is worth odds of e to 1. A man is about 100.
pub const SCALE: f64 = 80.0;

pub struct Weights {
    pub patterns: Patterns,
    pub network: Option<Network>,
}

pub fn describe(variant: Variant, width: usize, run: &str) -> Description {
    let shape = [("window", WINDOW.len()), ("features", feature_count(variant)), ("width", width)];
    Description::new(NAME, variant, &shape, run)
}

/// What `master` plays by.
pub fn built_in_file(variant: Variant) -> &'static [u8] {
    match variant {
        Variant::International => trained!("draughts", "international-master.bin"),
        Variant::Brazilian => trained!("draughts", "brazilian-master.bin"),
        Variant::Russian => trained!("draughts", "russian-master.bin"),
        Variant::English => trained!("draughts", "english-master.bin"),
    }
}

fn patterns_file(variant: Variant) -> &'static [u8] {
    match variant {
        Variant::International => trained!("draughts", "international-patterns.bin"),
        Variant::Brazilian => trained!("draughts", "brazilian-patterns.bin"),
        Variant::Russian => trained!("draughts", "russian-patterns.bin"),
        Variant::English => trained!("draughts", "english-patterns.bin"),
    }
}

/// Version 1 names its variant in its first byte.
fn convert(_: u32, contents: &[u8]) -> Result<(Description, Cow<'_, [u8]>)> {
    let variant = contents.first().and_then(|&code| Variant::ALL.get(usize::from(code)));
    let variant = variant.ok_or_else(|| Error::syntax("it names no variant"))?;
    Ok((describe(*variant, 0, Description::UNKNOWN_RUN), contents[1..].into()))
}

impl Weights {
    pub fn built_in(variant: Variant) -> &'static Self {
        static WEIGHTS: [OnceLock<Weights>; 4] = [const { OnceLock::new() }; 4];
        WEIGHTS[variant as usize].get_or_init(|| Self::embedded(built_in_file(variant)))
    }

    /// Those of the levels and the textbook players, which stay as they are when `master` learns.
    pub fn patterns_alone(variant: Variant) -> &'static Self {
        static WEIGHTS: [OnceLock<Weights>; 4] = [const { OnceLock::new() }; 4];
        WEIGHTS[variant as usize].get_or_init(|| Self::embedded(patterns_file(variant)))
    }

    fn embedded(file: &[u8]) -> Self {
        Self::read(file).expect("the built-in weights are whole").1
    }

    /// The file has 16-bit numbers: the patterns' weights, and then the network's.
    pub fn read(file: &[u8]) -> Result<(Variant, Self)> {
        let (description, bytes) = Description::decode(&HEADER, file, convert)?;
        let variant = description.rule.parse().map_err(|_| Error::syntax("it names no variant"))?;
        description.size("window", |squares| squares == WINDOW.len())?;
        let width = description.shape.get("width").copied().unwrap_or(0);
        let numbers: Vec<_> = from_bytes(&bytes).collect();
        let is_known = width <= MAX_WIDTH && width.is_multiple_of(CHUNK);
        let (patterns, network) = numbers
            .split_at_checked(2 * feature_count(variant))
            .filter(|(_, network)| is_known && network.len() == Network::numbers(width))
            .ok_or_else(|| Error::syntax("it has the wrong number of weights"))?;
        let network = (width > 0).then(|| Network::read(width, network));
        Ok((variant, Self { patterns: Patterns(patterns.as_chunks().0.into()), network }))
    }

    /// The units of the network's first layer, or 0.
    #[cfg(feature = "train")]
    pub fn width(&self) -> usize {
        self.network.as_ref().map_or(0, Network::width)
    }
}

/// Evaluates one position after another, and is quickest if each is like the last.
pub struct Evaluator<'a> {
    weights: &'a Weights,
    pub level: Level,
    /// By the colour to move.
    accumulators: Option<[Accumulator<'a>; 2]>,
}

impl<'a> Evaluator<'a> {
    pub fn new(weights: &'a Weights) -> Self {
        let accumulators = weights.network.as_ref().map(|it| [it, it].map(Accumulator::new));
        Self { weights, level: Level::new(), accumulators }
    }

    /// The mover's lead, in a position in which no capture is due.
    #[inline(never)]
    pub fn evaluate<V: Fixed>(&mut self, position: &Position) -> Score {
        dispatch!(self.level, simd => self.evaluate_with::<V, _>(simd, position))
    }

    #[inline(always)]
    fn evaluate_with<V: Fixed, S: Simd>(&mut self, simd: S, position: &Position) -> Score {
        let turned = position.as_white(V::VARIANT);
        let mut lead = self.weights.patterns.evaluate::<V>(&turned);
        if let Some(accumulators) = &mut self.accumulators {
            let logit = accumulators[position.mover as usize].evaluate::<V, S>(simd, &turned);
            lead += (SCALE as f32 * logit).clamp(-1e6, 1e6) as Score;
        }
        score::clamp_eval(lead)
    }
}
