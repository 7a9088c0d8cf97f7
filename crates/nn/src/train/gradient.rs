//! A sparse gradient. It notes the rows that are written, and nothing visits the others.

use std::ops::Range;

use super::layout::{Layout, Table};
use crate::layers::{add_scaled, set_bits};

pub(super) const WORD: usize = u64::BITS as usize;

/// The gradient of a loss, summed over some samples.
pub struct Gradient {
    pub(super) values: Vec<f32>,
    /// A bit for each row that may not be zero.
    pub(super) written: Vec<u64>,
}

impl Gradient {
    /// Zero everywhere.
    pub fn new(layout: &Layout) -> Self {
        Self { values: vec![0.0; layout.parameters()], written: vec![0; layout.words()] }
    }

    /// One row, to add to.
    #[inline(always)]
    pub fn row(&mut self, table: Table, row: usize) -> &mut [f32] {
        self.written[table.first_word + row / WORD] |= 1 << (row % WORD);
        &mut self.values[table.row(row)]
    }

    /// A whole table, to add to.
    pub fn table(&mut self, table: Table) -> &mut [f32] {
        (0..table.rows).for_each(|row| _ = self.row(table, row));
        &mut self.values[table.range()]
    }

    /// The backward pass of a [sparse](crate::layers::sparse) layer, from that at its output.
    #[inline(always)]
    pub fn add_sparse(&mut self, table: Table, inputs: &[u16], output: &[f32]) {
        for &input in inputs {
            add_scaled(self.row(table, input.into()), 1.0, output);
        }
    }

    /// Makes it zero again.
    pub fn clear(&mut self, layout: &Layout) {
        for &(table, _) in &layout.0 {
            for word in table.words() {
                let written = std::mem::take(&mut self.written[word]);
                rows_in(table, word, written).for_each(|(_, row)| self.values[row].fill(0.0));
            }
        }
    }
}

/// The rows that a word of a table's set names, each with its bit.
#[inline(always)]
pub(super) fn rows_in(
    table: Table,
    word: usize,
    bits: u64,
) -> impl Iterator<Item = (usize, Range<usize>)> {
    set_bits(bits).map(move |bit| (bit, table.row((word - table.first_word) * WORD + bit)))
}
