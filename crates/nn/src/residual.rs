//! A residual network (He et al., 2016) for a board of any size, in 16-bit integers.
//!
//! Each point's sparse inputs are summed into its channels. Then come blocks of two 3x3
//! convolutions, and a linear head gives each point its outputs. Nothing is pooled, so an output
//! depends only on the inputs near it, and only what is near a changed input is computed again.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x16, i16x32, i32x16, u32x16};

use crate::layers::set_bits;
use crate::quantised::{BLOCK, Block};

/// The outputs of a point. A game need not use them all.
pub const OUTPUTS: usize = 16;
/// The most inputs that a point may have on.
pub const MAX_ACTIVE: usize = 32;
/// The quantised form of a weight of 1.
pub const WEIGHT_UNIT: f32 = (1 << WEIGHT_SHIFT) as f32;
const WEIGHT_SHIFT: u32 = 12;
/// An activation of 1 is 2 to this power.
const ACTIVATION_SHIFT: u32 = 9;
/// The channels are multiplied two at a time.
const PAIRS: usize = BLOCK / 2;

/// The inputs of a point that are on, and then zeros. Input 0 does not exist.
pub type Inputs = [u8; MAX_ACTIVE];

/// The sizes of a network.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    /// How many inputs there are to choose from.
    pub inputs: usize,
    /// The channels: a multiple of [`BLOCK`].
    pub width: usize,
    /// The residual blocks.
    pub blocks: usize,
}

impl Shape {
    /// The rows and the width of each table: the inputs', each convolution's, and the head's. All
    /// but the first end with their biases. A convolution has its taps in reading order.
    pub fn tables(self) -> impl Iterator<Item = [usize; 2]> {
        let convolutions = std::iter::repeat_n([9 * self.width + 1, self.width], 2 * self.blocks);
        let head = [self.width + 1, OUTPUTS];
        [[self.inputs, self.width]].into_iter().chain(convolutions).chain([head])
    }
}

/// Where a board's points are kept: row by row, inside a border of zeros.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub struct Grid {
    pub width: usize,
    pub height: usize,
}

impl Grid {
    /// The step to the next row. One column is the border of two rows.
    #[inline(always)]
    pub fn stride(self) -> usize {
        self.width + 1
    }

    /// The cell of a point.
    #[inline(always)]
    pub fn cell(self, x: usize, y: usize) -> usize {
        (y + 1) * self.stride() + x + 1
    }

    /// How many cells there are.
    pub fn cells(self) -> usize {
        self.cell(self.width, self.height) + 1
    }
}

/// The weights from one block of channels to 16 sums. For each pair of channels, they have its two
/// weights to each sum.
type Weights = [Block; PAIRS];

/// The weights to one block of a convolution's outputs, in its two halves.
struct Kernel {
    /// By tap, and by block of inputs.
    weights: Vec<[Weights; 2]>,
    biases: [[i32; PAIRS]; 2],
}

/// A network's weights.
pub struct Residual {
    /// Its sizes.
    pub shape: Shape,
    /// As its file has them.
    pub numbers: Vec<i16>,
    /// By input, and by block of channels.
    embeddings: Vec<Block>,
    convolutions: Vec<Vec<Kernel>>,
    head: (Vec<Weights>, [i32; OUTPUTS]),
}

/// The weights and the biases of 16 of a table's columns.
fn columns(table: &[i16], width: usize, first: usize) -> (Vec<Weights>, [i32; PAIRS]) {
    let (rows, biases) = table.split_at(table.len() - width);
    let pair =
        |rows: &[i16]| Block(std::array::from_fn(|it| rows[it % 2 * width + first + it / 2]));
    let block = |rows: &[i16]| std::array::from_fn(|it| pair(&rows[2 * it * width..]));
    let biases = std::array::from_fn(|it| i32::from(biases[first + it]) << ACTIVATION_SHIFT);
    (rows.chunks(BLOCK * width).map(block).collect(), biases)
}

impl Residual {
    /// `None` unless these are the numbers of its [tables](Shape::tables).
    pub fn read(shape: Shape, numbers: Vec<i16>) -> Option<Self> {
        let mut rest = &numbers[..];
        let tables = shape.tables().map(|[rows, width]| rest.split_off(..rows * width));
        let tables = tables.collect::<Option<Vec<_>>>().filter(|_| rest.is_empty())?;
        let [embeddings, convolutions @ .., head] = &tables[..] else { return None };
        let activation = |weight: i16| ((weight >> (WEIGHT_SHIFT - ACTIVATION_SHIFT - 1)) + 1) >> 1;
        let embeddings = embeddings.as_chunks().0.iter().map(|it| Block(it.map(activation)));
        let kernel = |table: &[i16], first: usize| {
            let [low, high] = [first, first + PAIRS].map(|it| columns(table, shape.width, it));
            let weights = low.0.into_iter().zip(high.0).map(Into::into).collect();
            Kernel { weights, biases: [low.1, high.1] }
        };
        let convolution =
            |table: &&[i16]| (0..shape.width).step_by(BLOCK).map(|it| kernel(table, it)).collect();
        Some(Self {
            shape,
            embeddings: embeddings.collect(),
            convolutions: convolutions.iter().map(convolution).collect(),
            head: columns(head, OUTPUTS, 0),
            numbers,
        })
    }
}

/// A network's activations for the last board that it saw.
pub struct Activations<'a> {
    network: &'a Residual,
    pub(crate) level: Level,
    grid: Grid,
    inputs: Vec<Inputs>,
    /// By row: a bit for each point whose inputs have changed.
    changed: Vec<u64>,
    /// By layer, cell and block of channels.
    layers: Vec<Vec<Block>>,
    outputs: Vec<[f32; OUTPUTS]>,
    /// The cells that the present layer must compute.
    cells: Vec<usize>,
}

impl<'a> Activations<'a> {
    /// For a board that is under 64 points wide.
    pub fn new(network: &'a Residual, grid: Grid) -> Self {
        let layer = || bytemuck::zeroed_vec(grid.cells() * network.shape.width / BLOCK);
        Self {
            network,
            level: Level::new(),
            grid,
            inputs: vec![[0; MAX_ACTIVE]; grid.cells()],
            changed: vec![(1 << grid.width) - 1; grid.height],
            layers: std::iter::repeat_with(layer).take(network.convolutions.len() + 1).collect(),
            outputs: vec![[0.0; OUTPUTS]; grid.cells()],
            cells: Vec::new(),
        }
    }

    /// Gives a point its inputs.
    #[inline(always)]
    pub fn set(&mut self, x: usize, y: usize, inputs: &Inputs) {
        let known = &mut self.inputs[self.grid.cell(x, y)];
        self.changed[y] |= u64::from(known != inputs) << x;
        *known = *inputs;
    }

    /// A point's outputs, as of the last update.
    #[inline(always)]
    pub fn outputs(&self, x: usize, y: usize) -> &[f32; OUTPUTS] {
        &self.outputs[self.grid.cell(x, y)]
    }

    /// Computes all that depends on the inputs that have changed.
    pub fn update(&mut self) {
        dispatch!(self.level, simd => self.update_with(simd));
    }

    #[inline(always)]
    fn update_with<S: Simd>(&mut self, simd: S) {
        self.list_changed();
        self.embed(simd);
        for layer in 1..self.layers.len() {
            self.spread_changes();
            self.list_changed();
            // As many points at a time as there are registers for their sums.
            match S::i16s::LEN {
                32 => self.convolve::<S, 4>(simd, layer),
                16 => self.convolve::<S, 2>(simd, layer),
                _ => self.convolve::<S, 1>(simd, layer),
            }
        }
        self.head(simd);
        self.changed.fill(0);
    }

    #[inline(always)]
    fn list_changed(&mut self) {
        self.cells.clear();
        for (y, &row) in self.changed.iter().enumerate() {
            self.cells.extend(set_bits(row).map(|x| self.grid.cell(x, y)));
        }
    }

    #[inline(always)]
    fn spread_changes(&mut self) {
        let mut above = 0;
        for y in 0..self.grid.height {
            let band = above | self.changed[y] | self.changed.get(y + 1).unwrap_or(&0);
            let spread = (band | band << 1 | band >> 1) & ((1 << self.grid.width) - 1);
            above = std::mem::replace(&mut self.changed[y], spread);
        }
    }

    #[inline(always)]
    fn embed<S: Simd>(&mut self, simd: S) {
        let blocks = self.network.shape.width / BLOCK;
        for &cell in &self.cells {
            for block in 0..blocks {
                let mut sums = i16x32::splat(simd, 0);
                for &input in self.inputs[cell].iter().take_while(|&&input| input != 0) {
                    sums += self.network.embeddings[usize::from(input) * blocks + block].load(simd);
                }
                sums.max(0).store_slice(&mut self.layers[0][cell * blocks + block].0);
            }
        }
    }

    #[inline(always)]
    fn convolve<S: Simd, const POINTS: usize>(&mut self, simd: S, layer: usize) {
        let (earlier, [outputs, ..]) = self.layers.split_at_mut(layer) else { return };
        let (kernels, stride) = (&self.network.convolutions[layer - 1], self.grid.stride());
        let inputs: &[[u32; PAIRS]] = bytemuck::cast_slice(&earlier[layer - 1]);
        let blocks = kernels.len();
        for group in self.cells.chunks(POINTS) {
            let cells: [_; POINTS] = std::array::from_fn(|it| group[it.min(group.len() - 1)]);
            for (block, Kernel { weights, biases }) in kernels.iter().enumerate() {
                let mut sums = [[0, 1].map(|it| i32x16::from_slice(simd, &biases[it])); POINTS];
                // The three taps of a row lie side by side.
                for (row, weights) in weights.chunks_exact(3 * blocks).enumerate() {
                    for (step, [low, high]) in weights.iter().enumerate() {
                        let mut pairs = [&inputs[0]; POINTS];
                        for (pairs, cell) in pairs.iter_mut().zip(cells) {
                            *pairs = &inputs[(cell + row * stride - stride - 1) * blocks + step];
                        }
                        for pair in 0..PAIRS {
                            let (low, high) = (low[pair].load(simd), high[pair].load(simd));
                            for (sums, pairs) in sums.iter_mut().zip(pairs) {
                                let pair: i16x32<S> = u32x16::splat(simd, pairs[pair]).bitcast();
                                sums[0] += pair.pairwise_dot_product(low);
                                sums[1] += pair.pairwise_dot_product(high);
                            }
                        }
                    }
                }
                for ([low, high], cell) in sums.into_iter().zip(cells) {
                    const HALF: i32 = 1 << (WEIGHT_SHIFT - 1);
                    let (low, high) = ((low + HALF) >> WEIGHT_SHIFT, (high + HALF) >> WEIGHT_SHIFT);
                    let (mut units, at) = (low.saturating_narrow(high), cell * blocks + block);
                    if layer.is_multiple_of(2) {
                        units = units.saturating_add(earlier[layer - 2][at].load(simd));
                    }
                    units.max(0).store_slice(&mut outputs[at].0);
                }
            }
        }
    }

    #[inline(always)]
    fn head<S: Simd>(&mut self, simd: S) {
        const UNIT: f32 = (1 << (WEIGHT_SHIFT + ACTIVATION_SHIFT)) as f32;
        let (weights, biases) = &self.network.head;
        let inputs: &[[u32; PAIRS]] = bytemuck::cast_slice(&self.layers[self.layers.len() - 1]);
        for &cell in &self.cells {
            let mut sums = i32x16::from_slice(simd, biases);
            for (pairs, weights) in inputs[cell * weights.len()..].iter().zip(weights) {
                for (&pair, weights) in pairs.iter().zip(weights) {
                    let pair: i16x32<S> = u32x16::splat(simd, pair).bitcast();
                    sums += pair.pairwise_dot_product(weights.load(simd));
                }
            }
            (sums.to_float::<f32x16<S>>() * (1.0 / UNIT)).store_slice(&mut self.outputs[cell]);
        }
    }
}
