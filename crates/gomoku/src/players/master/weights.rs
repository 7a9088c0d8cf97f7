//! What training leaves for one rule, and its file.

use std::sync::{Arc, OnceLock};

use bytemuck::{Pod, Zeroable};
use folkplay_core::{Error, Result, trained};
use folkplay_lab::FileHeader;

use super::classes::{CLASSES, PatternClass};
use super::patterns::Pattern;
use crate::rules::{Rule, Stone};

const HEADER: FileHeader = FileHeader { format: "gomoku weights", version: 2 };
/// A file of version 1 does not name its rule.
const HEADER_1: FileHeader = FileHeader { version: 1, ..HEADER };

/// The features of a point, as one colour sees it.
pub const WIDTH: usize = 16;
/// Those of both colours.
pub const FEATURES: usize = 2 * WIDTH;
pub const HIDDEN: usize = 32;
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

/// One colour's view, then the other's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Features(pub [i16; FEATURES]);

/// The indexes of a pattern class's four linear weights.
pub const VALUE_ON_TURN: usize = 0;
pub const VALUE_OFF_TURN: usize = 1;
pub const POLICY_ATTACK: usize = 2;
pub const POLICY_DEFENCE: usize = 3;

/// The head's rows after those of the features. The `HIDDEN` rows from `POLICY` on turn the hidden
/// layer into the policy's weights.
pub const BIAS: usize = FEATURES;
pub const VALUE: usize = BIAS + 1;
pub const POLICY: usize = VALUE + 1;
pub const POLICY_BIAS: usize = POLICY + HIDDEN;
pub const HEAD_ROWS: usize = POLICY_BIAS + 1;
const _: () = assert!(HIDDEN == FEATURES, "the head's rows are all as long");

/// The weights for the patterns of one colour, and for that colour's turn.
#[derive(Clone)]
pub struct ColourWeights {
    /// For the straight lines and then the slanted: each pattern's part in its point's features.
    pub rows: Box<[Features; 2 * Pattern::NUMBERS]>,
    pub classes: Box<[[i16; 4]; PatternClass::CLASSES]>,
    /// A row for each feature, and then as the constants above say.
    pub head: Box<[[f32; HIDDEN]; HEAD_ROWS]>,
}

/// One set serves both colours, except in renju.
#[derive(Clone)]
pub struct Weights(pub Vec<ColourWeights>);

impl Weights {
    pub fn built_in(rule: Rule) -> Arc<Self> {
        static READ: [OnceLock<Arc<Weights>>; Rule::ALL.len()] = [const { OnceLock::new() }; _];
        let file = || match rule {
            Rule::Freestyle => trained!("gomoku", "freestyle-weights.bin"),
            Rule::Standard => trained!("gomoku", "standard-weights.bin"),
            Rule::Caro => trained!("gomoku", "caro-weights.bin"),
            Rule::CaroExact => trained!("gomoku", "caro-exact-weights.bin"),
            Rule::Renju => trained!("gomoku", "renju-weights.bin"),
        };
        let read = || Arc::new(Self::read(file(), rule).expect("the built-in weights are whole"));
        Arc::clone(READ[rule as usize].get_or_init(read))
    }

    #[inline(always)]
    pub fn of(&self, stone: Stone) -> &ColourWeights {
        &self.0[(stone as usize).min(self.0.len() - 1)]
    }

    /// The rule's code in a byte, and then for each colour the rows, the classes and the head, as
    /// little-endian 16-bit numbers. Weights for another rule are refused.
    pub fn read(file: &[u8], rule: Rule) -> Result<Self> {
        let (stated, contents) = match HEADER_1.decode(file) {
            Ok(contents) => (None, contents),
            Err(_) => {
                let split = HEADER.decode(file)?.split_first();
                let known =
                    split.and_then(|(&code, rest)| Some((Some(Rule::from_code(code)?), rest)));
                known.ok_or_else(|| Error::syntax("it names no rule"))?
            }
        };
        if let Some(stated) = stated.filter(|&stated| stated != rule) {
            return Err(Error::syntax(format!("it is for {stated}, not {rule}")));
        }
        let length = 2 * (2 * Pattern::NUMBERS * FEATURES + 4 * CLASSES.len() + HEAD_ROWS * HIDDEN);
        if ![length, 2 * length].contains(&contents.len()) {
            return Err(Error::syntax("it has too many weights, or too few"));
        }
        if (contents.len() > length) != (rule == Rule::Renju) {
            return Err(Error::syntax(format!("it is for another rule than {rule}")));
        }
        let read = |bytes: &[u8]| {
            let mut colour = ColourWeights::zeroed();
            let mut numbers = bytes.as_chunks().0.iter().map(|&bytes| i16::from_le_bytes(bytes));
            let rows = colour.rows.iter_mut().flat_map(|row| &mut row.0);
            let whole = rows.chain(colour.classes[..CLASSES.len()].as_flattened_mut());
            whole.zip(&mut numbers).for_each(|(weight, number)| *weight = number);
            let head = colour.head.as_flattened_mut().iter_mut();
            head.zip(numbers).for_each(|(weight, number)| *weight = f32::from(number) / HEAD_UNIT);
            colour
        };
        Ok(Self(contents.chunks(length).map(read).collect()))
    }

    #[cfg(feature = "train")]
    pub fn write(&self, rule: Rule) -> Vec<u8> {
        let mut numbers: Vec<i16> = Vec::new();
        for ColourWeights { rows, classes, head } in &self.0 {
            numbers.extend(rows.iter().flat_map(|row| row.0));
            numbers.extend(classes[..CLASSES.len()].as_flattened());
            numbers.extend(head.as_flattened().iter().map(|it| (it * HEAD_UNIT).round() as i16));
        }
        let numbers = numbers.into_iter().flat_map(i16::to_le_bytes);
        HEADER.encode(&[rule.code()].into_iter().chain(numbers).collect::<Vec<_>>())
    }
}

impl ColourWeights {
    pub fn zeroed() -> Self {
        use bytemuck::zeroed_box;
        Self { rows: zeroed_box(), classes: zeroed_box(), head: zeroed_box() }
    }
}

/// Where a pattern along one of the four lines is among a colour's rows.
#[inline(always)]
pub fn row_of(line: usize, pattern: Pattern) -> usize {
    (line / 2 % 2) * Pattern::NUMBERS + pattern.number()
}
