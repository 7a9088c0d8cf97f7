//! What training leaves for one rule, and its file.

use std::borrow::Cow;
use std::sync::{Arc, OnceLock};

use folkplay_core::{Error, Result, trained};
use folkplay_lab::{Description, FileHeader};
use folkplay_nn::quantised::{BLOCK, Block, dequantise, from_bytes, to_bytes};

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
/// Times half a feature's unit, this is [`HEAD_UNIT`].
pub const GATE_UNIT: f32 = 2.0 * HEAD_UNIT / FEATURE_UNIT;
/// The head sees the sums of the features over the board, times this.
pub const SUM_FACTOR: f32 = 1.0 / 8.0;

/// And the correlations, times this.
pub const CORRELATION_FACTOR: f32 = 1.0 / 16.0;
/// The policy sees the sums of a point's neighbours, times this.
pub const KERNEL_FACTOR: f32 = 0.5;
/// The greatest weight in the policy's kernels, so that a gated one fits in 16 bits.
pub const MAX_KERNEL: f32 = 1.5;

/// A point's neighbours are at these offsets, each turned all four ways.
pub const OFFSETS: [[isize; 2]; 4] = [[1, 0], [1, 1], [2, 0], [2, 2]];
/// The head's inputs from one block. Each view has its features' sums, and then their correlations.
pub const POOLED: usize = BLOCK + OFFSETS.len() * HALF;

/// The steps to the neighbours at each offset, where a row has so many cells.
pub const fn neighbour_steps(stride: usize) -> [[isize; 4]; OFFSETS.len()] {
    let (mut steps, mut offset) = ([[0; 4]; OFFSETS.len()], 0);
    while offset < OFFSETS.len() {
        let [x, y] = OFFSETS[offset];
        let (step, turned) = (y * stride as isize + x, x * stride as isize - y);
        steps[offset] = [step, -step, turned, -turned];
        offset += 1;
    }
    steps
}

/// Which of its view's inputs to the head has a feature's correlation. Two features share one.
#[inline(always)]
pub fn correlation_input(offset: usize, feature: usize) -> usize {
    HALF + (offset * HALF + feature % HALF) / 2
}

/// The indexes of a pattern class's four linear weights.
pub const VALUE_ON_TURN: usize = 0;
pub const VALUE_OFF_TURN: usize = 1;
pub const POLICY_ATTACK: usize = 2;
pub const POLICY_DEFENCE: usize = 3;

/// The weights of one block of features. Its rows start on cache lines.
#[derive(Clone)]
#[repr(C, align(64))]
pub struct BlockWeights {
    /// From its pooled features to the first hidden layer.
    pub hidden: [[f32; HIDDEN]; POOLED],
    /// From the second hidden layer to the policy's weights for these features, and last their biases.
    pub policy: [[f32; BLOCK]; HIDDEN + 1],
    /// By offset, the policy's weights for a point's neighbours: a constant in [`HEAD_UNIT`]s, and
    /// a factor on the point's own features in [`GATE_UNIT`]s.
    pub kernels: [[Block; 2]; OFFSETS.len()],
    /// Each pattern's part in its point's features.
    pub rows: Box<[Block; ROWS]>,
}

/// The weights for the patterns of one colour, and for that colour's turn.
#[derive(Clone)]
#[repr(C, align(64))]
pub struct ColourWeights {
    /// From the first hidden layer to the second, and last its biases.
    pub second: [[f32; HIDDEN]; HIDDEN + 1],
    pub classes: Box<[[i16; 4]; PatternClass::CLASSES]>,
    pub hidden_biases: [f32; HIDDEN],
    /// From the second hidden layer to the value, and last its bias.
    pub value: [f32; HIDDEN + 1],
    pub blocks: Vec<BlockWeights>,
}

/// One set serves both colours, except in renju.
#[derive(Clone)]
pub struct Weights(pub Vec<ColourWeights>);

/// The numbers of a file, before they are put in the engine's order.
pub struct Numbers {
    pub rule: Rule,
    pub blocks: usize,
    all: Vec<i16>,
}

/// One colour's tables. A layer has a row for each input, and then its biases.
pub struct Tables<'a> {
    pub classes: &'a [i16],
    /// A row has all blocks' features.
    pub rows: &'a [i16],
    pub kernels: &'a [i16],
    /// The last gives the policy's weight for each feature, and then the value.
    pub layers: [&'a [i16]; 3],
}

/// The length of each of a colour's tables, in the order of the file.
fn lengths(blocks: usize) -> [usize; 6] {
    let [first, second, output] = [
        (blocks * POOLED + 1) * HIDDEN,
        (HIDDEN + 1) * HIDDEN,
        (HIDDEN + 1) * (blocks * BLOCK + 1),
    ];
    let features = blocks * BLOCK;
    [4 * CLASSES.len(), ROWS * features, 2 * OFFSETS.len() * features, first, second, output]
}

pub fn describe(rule: Rule, width: usize, run: &str) -> Description {
    Description::new(
        NAME,
        rule,
        &[("width", width), ("offsets", OFFSETS.len()), ("hidden", HIDDEN)],
        run,
    )
}

/// What `master` plays by.
pub fn built_in_file(rule: Rule) -> &'static [u8] {
    match rule {
        Rule::Freestyle => trained!("gomoku", "freestyle-master.bin"),
        Rule::Standard => trained!("gomoku", "standard-master.bin"),
        Rule::Caro => trained!("gomoku", "caro-master.bin"),
        Rule::CaroExact => trained!("gomoku", "caro-exact-master.bin"),
        Rule::Renju => trained!("gomoku", "renju-master.bin"),
    }
}

fn levels_file(rule: Rule) -> &'static [u8] {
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
        Arc::clone(READ[rule as usize].get_or_init(|| Self::embedded(built_in_file(rule), rule)))
    }

    /// Those of the levels, which stay as they are when `master` learns.
    pub fn of_levels(rule: Rule) -> Arc<Self> {
        static READ: [OnceLock<Arc<Weights>>; Rule::ALL.len()] = [const { OnceLock::new() }; _];
        Arc::clone(READ[rule as usize].get_or_init(|| Self::embedded(levels_file(rule), rule)))
    }

    fn embedded(file: &[u8], rule: Rule) -> Arc<Self> {
        Arc::new(Self::read(file, rule).expect("the built-in weights are whole"))
    }

    #[inline(always)]
    pub fn of(&self, stone: Stone) -> &ColourWeights {
        &self.0[(stone as usize).min(self.0.len() - 1)]
    }

    /// Weights for another rule are refused.
    pub fn read(file: &[u8], rule: Rule) -> Result<Self> {
        let numbers = Numbers::read(file, rule)?;
        if numbers.rule != rule {
            return Err(Error::syntax(format!("it is for {}, not {rule}", numbers.rule)));
        }
        Ok(Self(numbers.colours().map(|it| ColourWeights::new(&it, numbers.blocks)).collect()))
    }
}

impl Numbers {
    /// A file that does not name its rule is taken to be for the `usual` one.
    pub fn read(file: &[u8], usual: Rule) -> Result<Self> {
        let convert = |version, contents| convert(version, contents, usual);
        let (description, bytes) = Description::decode(&HEADER, file, convert)?;
        let rule: Rule = description.rule.parse().map_err(|_| Error::syntax("it names no rule"))?;
        let is_width = |it: usize| it.is_multiple_of(HALF) && (HALF..=MAX_WIDTH).contains(&it);
        let blocks = description.size("width", is_width)? / HALF;
        description.size("offsets", |it| it == OFFSETS.len())?;
        description.size("hidden", |it| it == HIDDEN)?;
        let colours = 1 + usize::from(rule == Rule::Renju);
        if bytes.len() != 2 * colours * lengths(blocks).iter().sum::<usize>() {
            return Err(Error::syntax("it has too many weights, or too few"));
        }
        Ok(Self { rule, blocks, all: from_bytes(&bytes).collect() })
    }

    pub fn colours(&self) -> impl Iterator<Item = Tables<'_>> + Clone {
        let lengths = lengths(self.blocks);
        self.all.chunks(lengths.iter().sum()).map(move |mut rest| {
            let [classes, rows, kernels, layers @ ..] =
                lengths.map(|length| rest.split_off(..length).unwrap_or_default());
            Tables { classes, rows, kernels, layers }
        })
    }
}

/// Some columns of some rows of a layer, whose rows have this `width`.
fn floats<const ROWS: usize, const COLUMNS: usize>(
    layer: &[i16],
    width: usize,
) -> [[f32; COLUMNS]; ROWS] {
    let weight = |row: usize, column: usize| dequantise(layer[row * width + column], HEAD_UNIT);
    std::array::from_fn(|row| std::array::from_fn(|column| weight(row, column)))
}

impl ColourWeights {
    fn new(tables: &Tables<'_>, blocks: usize) -> Self {
        let ([first, second, output], outputs) = (tables.layers, blocks * BLOCK + 1);
        let mut classes: Box<[[i16; 4]; PatternClass::CLASSES]> = bytemuck::zeroed_box();
        classes[..CLASSES.len()].as_flattened_mut().copy_from_slice(tables.classes);
        let block = |block: usize| {
            let mut rows: Box<[Block; ROWS]> = bytemuck::zeroed_box();
            let numbers = tables.rows.as_chunks().0.iter().skip(block).step_by(blocks);
            rows.iter_mut().zip(numbers).for_each(|(row, numbers)| row.0 = *numbers);
            let kernels: [[f32; BLOCK]; 2 * OFFSETS.len()] =
                floats(&tables.kernels[block * 2 * OFFSETS.len() * BLOCK..], BLOCK);
            let kernel = |row: usize, unit: f32| {
                Block::quantised(kernels[row].map(|it| it.clamp(-MAX_KERNEL, MAX_KERNEL)), unit)
            };
            BlockWeights {
                hidden: floats(&first[block * POOLED * HIDDEN..], HIDDEN),
                policy: floats(&output[block * BLOCK..], outputs),
                kernels: std::array::from_fn(|it| {
                    [kernel(2 * it, HEAD_UNIT), kernel(2 * it + 1, GATE_UNIT)]
                }),
                rows,
            }
        };
        let [hidden_biases] = floats(&first[blocks * POOLED * HIDDEN..], HIDDEN);
        Self {
            second: floats(second, HIDDEN),
            classes,
            hidden_biases,
            value: floats(&output[outputs - 1..], outputs).map(|[weight]| weight),
            blocks: (0..blocks).map(block).collect(),
        }
    }
}

/// Versions 1 and 2 have one block, no neighbours, one hidden layer and no bias for the value.
/// Version 2 starts with its rule's code. Version 1 names no rule, but only renju has two colours.
fn convert(
    version: u32,
    contents: &[u8],
    usual: Rule,
) -> Result<(Description, Cow<'static, [u8]>)> {
    let parts =
        [ROWS * BLOCK, 4 * CLASSES.len(), BLOCK * HIDDEN, HIDDEN, HIDDEN, (HIDDEN + 1) * BLOCK];
    let length = 2 * parts.iter().sum::<usize>();
    let (rule, contents) = match (version, contents) {
        (2, [code, rest @ ..]) => (Rule::from_code(*code), rest),
        _ if (contents.len() > length) == (usual == Rule::Renju) => (Some(usual), contents),
        _ => return Err(Error::syntax(format!("it is for another rule than {usual}"))),
    };
    let rule = rule.filter(|_| contents.len().is_multiple_of(length));
    let rule = rule.ok_or_else(|| Error::syntax("it names no rule, or has too few weights"))?;
    let colour = |bytes: &[u8]| {
        let mut rest = from_bytes(bytes);
        let [rows, classes, hidden, biases, value, policy] =
            parts.map(|count| rest.by_ref().take(count).collect::<Vec<_>>());
        let mut numbers = [classes, rows, vec![0; 2 * OFFSETS.len() * BLOCK]].concat();
        for view in hidden.chunks(HALF * HIDDEN) {
            numbers.extend(view.iter().chain(&[0; (POOLED / 2 - HALF) * HIDDEN]));
        }
        numbers.extend(biases);
        let identity = |at: usize| HEAD_UNIT as i16 * i16::from(at / HIDDEN == at % HIDDEN);
        numbers.extend((0..(HIDDEN + 1) * HIDDEN).map(identity));
        for (policy, value) in policy.chunks(BLOCK).zip(value.iter().chain(&[0])) {
            numbers.extend(policy.iter().chain([value]));
        }
        numbers
    };
    let converted = to_bytes(contents.chunks(length).flat_map(colour));
    Ok((describe(rule, HALF, Description::UNKNOWN_RUN), converted.into()))
}

/// Where a pattern along one of the four lines is among a colour's rows.
#[inline(always)]
pub fn row_of(line: usize, pattern: Pattern) -> usize {
    (line / 2 % 2) * Pattern::NUMBERS + pattern.number()
}
