//! What training leaves for one rule, and its file.

use std::borrow::Cow;
use std::sync::{Arc, OnceLock};

use folkplay_core::{Error, Result, trained};
use folkplay_lab::{Description, FileHeader};
use folkplay_nn::quantised::{BLOCK, Block, dequantise, from_bytes};

use super::classes::{CLASSES, PatternClass};
use super::patterns::Pattern;
use crate::rules::{NAME, Rule, Stone};

pub const HEADER: FileHeader = FileHeader { format: "gomoku weights", version: 3 };

/// A network's width counts a point's features as one colour sees it. A [`Block`] holds so many of
/// them, and then as many for the other colour.
pub const HALF: usize = BLOCK / 2;
pub const MAX_WIDTH: usize = 256;
pub const HIDDEN: usize = 32;
/// A pattern's row for the straight lines, and another for the slanted.
pub const ROWS: usize = 2 * Pattern::NUMBERS;
/// The quantised form of a feature of 1.
pub const FEATURE_UNIT: f32 = 128.0;
/// The clipped ReLU's ceiling, so that the features that one move changes add up within 16 bits.
pub const MAX_ACTIVATION: i16 = 511;
/// The quantised form of a logit of 1, in the weights by class.
pub const LOGIT_UNIT: f32 = 1024.0;
/// A weight of 1 in the head, as it is stored.
pub const HEAD_UNIT: f32 = 4096.0;
/// The head sees the sums of the features over the board, times this.
pub const SUM_FACTOR: f32 = 1.0 / 8.0;

/// The indexes of a pattern class's four linear weights.
pub const VALUE_ON_TURN: usize = 0;
pub const VALUE_OFF_TURN: usize = 1;
pub const POLICY_ATTACK: usize = 2;
pub const POLICY_DEFENCE: usize = 3;

/// The weights of one block of features. Its rows start on cache lines.
#[derive(Clone)]
#[repr(C, align(64))]
pub struct BlockWeights {
    /// From the features' sums to the hidden layer.
    pub hidden: [[f32; HIDDEN]; BLOCK],
    /// From the hidden layer to the policy's weights for these features, and last their biases.
    pub policy: [[f32; BLOCK]; HIDDEN + 1],
    /// Each pattern's part in its point's features.
    pub rows: Box<[Block; ROWS]>,
}

/// The weights for the patterns of one colour, and for that colour's turn.
#[derive(Clone)]
pub struct ColourWeights {
    pub classes: Box<[[i16; 4]; PatternClass::CLASSES]>,
    pub hidden_biases: [f32; HIDDEN],
    /// From the hidden layer to the value, and last its bias.
    pub value: [f32; HIDDEN + 1],
    pub blocks: Vec<BlockWeights>,
}

/// One set serves both colours, except in renju.
#[derive(Clone)]
pub struct Weights(pub Vec<ColourWeights>);

/// The numbers that a file has for one colour.
fn colour_length(blocks: usize) -> usize {
    4 * CLASSES.len() + 2 * HIDDEN + 1 + blocks * BLOCK * (ROWS + 2 * HIDDEN + 1)
}

pub fn describe(rule: Rule, width: usize, run: &str) -> Description {
    Description::new(NAME, rule, &[("width", width), ("hidden", HIDDEN)], run)
}

pub fn built_in_file(rule: Rule) -> &'static [u8] {
    match rule {
        Rule::Freestyle => trained!("gomoku", "freestyle-weights.bin"),
        Rule::Standard => trained!("gomoku", "standard-weights.bin"),
        Rule::Caro => trained!("gomoku", "caro-weights.bin"),
        Rule::CaroExact => trained!("gomoku", "caro-exact-weights.bin"),
        Rule::Renju => trained!("gomoku", "renju-weights.bin"),
    }
}

impl Weights {
    pub fn built_in(rule: Rule) -> Arc<Self> {
        static READ: [OnceLock<Arc<Weights>>; Rule::ALL.len()] = [const { OnceLock::new() }; _];
        let read =
            || Self::read(built_in_file(rule), rule).expect("the built-in weights are whole");
        Arc::clone(READ[rule as usize].get_or_init(|| Arc::new(read())))
    }

    #[inline(always)]
    pub fn of(&self, stone: Stone) -> &ColourWeights {
        &self.0[(stone as usize).min(self.0.len() - 1)]
    }

    /// Weights for another rule are refused.
    pub fn read(file: &[u8], rule: Rule) -> Result<Self> {
        match Self::read_any(file, rule)? {
            (stated, weights) if stated == rule => Ok(weights),
            (stated, _) => Err(Error::syntax(format!("it is for {stated}, not {rule}"))),
        }
    }

    /// The file has each colour's fields in order, as 16-bit numbers. One that does not name its
    /// rule is taken to be for the `usual` one.
    pub fn read_any(file: &[u8], usual: Rule) -> Result<(Rule, Self)> {
        let convert = |version, contents| convert(version, contents, usual);
        let (description, bytes) = Description::decode(&HEADER, file, convert)?;
        let rule: Rule = description.rule.parse().map_err(|_| Error::syntax("it names no rule"))?;
        let is_width = |it: usize| it.is_multiple_of(HALF) && (HALF..=MAX_WIDTH).contains(&it);
        let blocks = description.size("width", is_width)? / HALF;
        description.size("hidden", |it| it == HIDDEN)?;
        if bytes.len() != 2 * colour_length(blocks) * (1 + usize::from(rule == Rule::Renju)) {
            return Err(Error::syntax("it has too many weights, or too few"));
        }
        let colours = bytes.chunks(2 * colour_length(blocks));
        Ok((rule, Self(colours.map(|bytes| ColourWeights::read(bytes, blocks)).collect())))
    }
}

impl ColourWeights {
    fn read(bytes: &[u8], blocks: usize) -> Self {
        let mut numbers = from_bytes(bytes);
        let mut next = || numbers.next().unwrap_or_default();
        let float = |number| dequantise(number, HEAD_UNIT);
        let mut classes: Box<[[i16; 4]; PatternClass::CLASSES]> = bytemuck::zeroed_box();
        classes[..CLASSES.len()].as_flattened_mut().fill_with(&mut next);
        let hidden_biases = std::array::from_fn(|_| float(next()));
        let value = std::array::from_fn(|_| float(next()));
        let block = |_| {
            let mut rows: Box<[Block; ROWS]> = bytemuck::zeroed_box();
            rows.iter_mut().for_each(|row| row.0.fill_with(&mut next));
            let hidden = std::array::from_fn(|_| std::array::from_fn(|_| float(next())));
            let policy = std::array::from_fn(|_| std::array::from_fn(|_| float(next())));
            BlockWeights { rows, hidden, policy }
        };
        Self { classes, hidden_biases, value, blocks: (0..blocks).map(block).collect() }
    }
}

/// Versions 1 and 2 have one block, in another order, and no bias for the value. Version 2 starts
/// with its rule's code. Version 1 names no rule, but only renju has two colours.
fn convert(
    version: u32,
    contents: &[u8],
    usual: Rule,
) -> Result<(Description, Cow<'static, [u8]>)> {
    let length = 2 * (colour_length(1) - 1);
    let (rule, contents) = match (version, contents) {
        (2, [code, rest @ ..]) => (Rule::from_code(*code), rest),
        _ if (contents.len() > length) == (usual == Rule::Renju) => (Some(usual), contents),
        _ => return Err(Error::syntax(format!("it is for another rule than {usual}"))),
    };
    let rule = rule.filter(|_| contents.len().is_multiple_of(length));
    let rule = rule.ok_or_else(|| Error::syntax("it names no rule, or has too few weights"))?;
    let reorder = |mut rest: &[u8]| {
        let [rows, classes, hidden, biases_and_value] =
            [ROWS * BLOCK, 4 * CLASSES.len(), BLOCK * HIDDEN, 2 * HIDDEN]
                .map(|count| rest.split_off(..2 * count).unwrap_or_default());
        [classes, biases_and_value, &[0, 0], rows, hidden, rest].concat()
    };
    let converted = contents.chunks(length).flat_map(reorder).collect();
    Ok((describe(rule, HALF, Description::UNKNOWN_RUN), converted))
}

/// Where a pattern along one of the four lines is among a colour's rows.
#[inline(always)]
pub fn row_of(line: usize, pattern: Pattern) -> usize {
    (line / 2 % 2) * Pattern::NUMBERS + pattern.number()
}
