//! An NNUE (efficiently updatable neural network; Nasu, 2018), from the mover's side of the board.
//!
//! Its inputs are the pieces on their squares. The first layer's units are clipped and multiplied in
//! pairs. A small head turns the products into a logit, and each phase of the game has its own.

use std::hint::{black_box, select_unpredictable};

use arrayvec::ArrayVec;
use fearless_simd::prelude::*;
use fearless_simd::{f32x16, i16x32, i32x16, u16x32, u32x16};
use folkplay_nn::layers::dense;
use folkplay_nn::quantised::{BLOCK, Block, clipped_relu, dequantise};

use crate::rules::{Bits, Colour, Fixed, Position, Square};

/// The first layer's units that are worked on at once. Each of the first half is multiplied by
/// one of the second.
pub const CHUNK: usize = BLOCKS * BLOCK;
const BLOCKS: usize = 4;
pub const MAX_WIDTH: usize = 8 * CHUNK;
/// The units of a head's two hidden layers.
pub const HIDDEN: [usize; 2] = [16, 32];
/// The heads.
pub const BUCKETS: usize = 4;
/// One for each kind of piece on each square, and the bias.
pub const INPUTS: usize = 4 * Square::COUNT + 1;
/// The input that is always on.
pub const BIAS: usize = INPUTS - 1;

/// The quantised form of 1 in the first layer, and in a head.
pub const FIRST_UNIT: f32 = 256.0;
pub const HEAD_UNIT: f32 = 1024.0;
pub const MAX_ACTIVATION: i16 = 255;
/// What a product of two activations is shifted by, so that their weighted sums fit in 32 bits.
const PRODUCT_SHIFT: u32 = 6;

type Row = [Block; BLOCKS];

pub struct Network {
    chunks: Vec<Chunk>,
    heads: Vec<Head>,
    /// As its file has them.
    #[cfg(feature = "train")]
    pub numbers: Vec<i16>,
}

/// The weights into and out of one chunk of the first layer.
struct Chunk {
    /// By input, and last a row of zeros.
    rows: [Row; INPUTS + 1],
    /// By bucket, and by two neighbouring products: their two weights to each hidden unit.
    hidden: [[Block; CHUNK / 4]; BUCKETS],
}

/// The rest of a head's weights.
#[repr(C, align(64))]
struct Head {
    first_biases: [f32; HIDDEN[0]],
    second: [[f32; HIDDEN[1]]; HIDDEN[0]],
    second_biases: [f32; HIDDEN[1]],
    output: [f32; HIDDEN[1]],
    output_bias: f32,
}

/// The input for the piece on a square, where White is to move.
#[inline(always)]
pub fn input(position: &Position, square: Square) -> usize {
    let has = |bits: Bits| (bits >> square.index() & 1) as usize;
    (has(position.other) + 2 * has(position.kings)) * Square::COUNT + square.index()
}

/// The head for a position, by its number of pieces.
#[inline(always)]
pub fn bucket<V: Fixed>(position: &Position) -> usize {
    let at_start = V::VARIANT.squares() - V::VARIANT.size();
    let pieces = position.occupied().count_ones() as usize;
    (pieces.saturating_sub(2) * BUCKETS / (at_start - 4)).min(BUCKETS - 1)
}

impl Network {
    /// How many numbers a file has for this width. They are a row for each input, and then each
    /// head's layers. A layer has a row for each of its inputs, and then its biases.
    pub const fn numbers(width: usize) -> usize {
        let head = (width / 2 + 1) * HIDDEN[0] + (HIDDEN[0] + 1) * HIDDEN[1] + HIDDEN[1] + 1;
        if width == 0 { 0 } else { INPUTS * width + BUCKETS * head }
    }

    pub fn read(width: usize, numbers: &[i16]) -> Self {
        let (first, heads) = numbers.split_at(INPUTS * width);
        let heads: Vec<_> = heads.chunks(heads.len() / BUCKETS).collect();
        let chunk = |chunk: usize| {
            let row = |input: usize| -> Row {
                let blocks = first[input * width + chunk * CHUNK..].as_chunks().0;
                std::array::from_fn(|block| Block(blocks[block]))
            };
            let pair = |head: &[i16], pair: usize| {
                let rows = &head[(chunk * CHUNK / 2 + 2 * pair) * HIDDEN[0]..];
                Block(std::array::from_fn(|it| rows[it % 2 * HIDDEN[0] + it / 2]))
            };
            Chunk {
                rows: std::array::from_fn(|it| if it < INPUTS { row(it) } else { Row::default() }),
                hidden: std::array::from_fn(|head| std::array::from_fn(|it| pair(heads[head], it))),
            }
        };
        let head = |numbers: &&[i16]| {
            let mut rest = numbers[width / 2 * HIDDEN[0]..].iter();
            let mut next = |_| rest.next().map_or(0.0, |&it| dequantise(it, HEAD_UNIT));
            Head {
                first_biases: std::array::from_fn(&mut next),
                second: std::array::from_fn(|_| std::array::from_fn(&mut next)),
                second_biases: std::array::from_fn(&mut next),
                output: std::array::from_fn(&mut next),
                output_bias: next(0),
            }
        };
        let (chunks, heads) =
            ((0..width / CHUNK).map(chunk).collect(), heads.iter().map(head).collect());
        Self {
            chunks,
            heads,
            #[cfg(feature = "train")]
            numbers: numbers.into(),
        }
    }

    #[cfg(feature = "train")]
    pub fn width(&self) -> usize {
        self.chunks.len() * CHUNK
    }
}

/// The first layer's sums for the last position that was evaluated. A search's leaves are much
/// alike, so it is updated by the squares that differ, and needs no stack.
pub struct Accumulator<'a> {
    network: &'a Network,
    position: Position,
    /// By chunk.
    sums: Vec<Row>,
}

impl<'a> Accumulator<'a> {
    pub fn new(network: &'a Network) -> Self {
        let sums = network.chunks.iter().map(|chunk| chunk.rows[BIAS]).collect();
        Self { network, position: Position::new(0, 0, 0, Colour::White), sums }
    }

    /// The logit of a position in which White is to move.
    #[inline(always)]
    pub fn evaluate<V: Fixed, S: Simd>(&mut self, simd: S, position: &Position) -> f32 {
        let last = std::mem::replace(&mut self.position, *position);
        let changed =
            last.own ^ position.own | last.other ^ position.other | last.kings ^ position.kings;
        let (mut gone, mut come) = (changed & last.occupied(), changed & position.occupied());
        let mut changes = ArrayVec::<_, { Square::COUNT }>::new();
        while gone | come != 0 {
            changes.push([take_input(&last, &mut gone), take_input(position, &mut come)]);
        }

        let (bucket, mut hidden) = (bucket::<V>(position), i32x16::splat(simd, 0));
        for (chunk, stored) in self.network.chunks.iter().zip(&mut self.sums) {
            let mut sums = [i16x32::splat(simd, 0); BLOCKS];
            (0..BLOCKS).for_each(|block| sums[block] = stored[block].load(simd));
            for &[old, new] in &changes {
                let (old, new) = (&chunk.rows[usize::from(old)], &chunk.rows[usize::from(new)]);
                for block in 0..BLOCKS {
                    sums[block] += new[block].load(simd) - old[block].load(simd);
                }
            }
            (0..BLOCKS).for_each(|block| sums[block].store_slice(&mut stored[block].0));

            let mut pairs = [[0; BLOCK / 2]; BLOCKS / 2];
            for (block, pairs) in pairs.iter_mut().enumerate() {
                let a: u16x32<S> = clipped_relu(sums[block], MAX_ACTIVATION).bitcast();
                let b: u16x32<S> = clipped_relu(sums[block + BLOCKS / 2], MAX_ACTIVATION).bitcast();
                ((a * b) >> PRODUCT_SHIFT).bitcast::<u32x16<S>>().store_slice(pairs);
            }
            // Broadcasts from memory are quicker than the shuffles that the compiler would choose.
            let pairs = black_box(&pairs).as_flattened();
            for (&pair, weights) in pairs.iter().zip(&chunk.hidden[bucket]) {
                let pair: i16x32<S> = u32x16::splat(simd, pair).bitcast();
                hidden += pair.pairwise_dot_product(weights.load(simd));
            }
        }
        self.network.heads[bucket].evaluate(simd, hidden)
    }
}

/// Removes the first of these squares, and gives its row. With none left, that is the row of zeros.
#[inline(always)]
fn take_input(position: &Position, squares: &mut Bits) -> u8 {
    let first = input(position, Square::first_of(*squares | 1 << 63));
    let row = select_unpredictable(*squares == 0, INPUTS, first);
    *squares &= squares.wrapping_sub(1);
    row as u8
}

impl Head {
    #[inline(always)]
    fn evaluate<S: Simd>(&self, simd: S, sums: i32x16<S>) -> f32 {
        const UNIT: f32 = FIRST_UNIT * FIRST_UNIT / (1 << PRODUCT_SHIFT) as f32 * HEAD_UNIT;
        let load = |numbers: &[f32]| f32x16::from_slice(simd, numbers);
        let first = sums.to_float::<f32x16<S>>() * (1.0 / UNIT) + load(&self.first_biases);
        let first: [f32; HIDDEN[0]] = first.max(0.0).into();
        let (mut second, mut output) = (self.second_biases, f32x16::splat(simd, 0.0));
        dense(simd, &mut second, &self.second, black_box(&first));
        for (units, weights) in second.chunks_exact(16).zip(self.output.chunks_exact(16)) {
            output += load(units).max(0.0) * load(weights);
        }
        let (low, high) = output.split();
        let (low, high) = (low + high).split();
        let [a, b, c, d]: [f32; 4] = (low + high).into();
        (a + b) + (c + d) + self.output_bias
    }
}
