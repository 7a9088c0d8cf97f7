//! The files of the WDL tables. Each slice has its own, and one more says that all are there.
//!
//! A slice has a [`Dtz`] for each number, in blocks. Its file has its variant and its four counts of
//! pieces in a byte each, the length of each block in two bytes, and then the blocks, each packed by
//! zlib. Where a capture is due the value is whatever
//! packs best, and is found by playing the capture.

use std::ops::Range;

use folkplay_core::{Error, LargeFile, Result};
use folkplay_lab::FileHeader;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;

use super::index;
use crate::rules::Variant;
use crate::tablebase::Slice;

/// Its contents are the variant and the number of pieces, in a byte each.
pub const COMPLETE: FileHeader = FileHeader { format: "draughts WDL tables", version: 1 };
const SLICE: FileHeader = FileHeader { format: "draughts WDL slice", version: 1 };
pub const BLOCK: usize = 1 << 13;

/// The name of a slice's file in the data folder.
pub fn name(variant: Variant, Slice([a, b, c, d]): Slice) -> String {
    format!("draughts/{variant}/wdl/{a}{b}{c}{d}.bin")
}

fn label(variant: Variant, Slice([a, b, c, d]): Slice) -> [u8; 5] {
    [variant as u8, a as u8, b as u8, c as u8, d as u8]
}

/// Where each block of a slice's file is.
pub fn blocks(file: &dyn LargeFile, variant: Variant, slice: Slice) -> Result<Vec<u32>> {
    let head = [SLICE.first_line().as_bytes(), &label(variant, slice)].concat();
    let end = head.len() + 2 * index::len(slice, variant).div_ceil(BLOCK);
    let start = file.read(0..end as u64)?;
    let lengths = start.strip_prefix(&*head).ok_or_else(damaged)?.as_chunks().0;
    let mut starts = vec![end as u32];
    for (block, &length) in lengths.iter().enumerate() {
        starts.push(starts[block].saturating_add(u16::from_le_bytes(length).into()));
    }
    Ok(starts)
}

pub fn read_block(file: &dyn LargeFile, place: Range<u32>) -> Result<Vec<u8>> {
    let packed = file.read(place.start.into()..place.end.into())?;
    decompress_to_vec_zlib_with_limit(&packed, BLOCK).map_err(|_| damaged())
}

fn damaged() -> Error {
    Error::syntax("it is damaged")
}

#[cfg(feature = "train")]
pub use writing::{pack, unpack};

#[cfg(feature = "train")]
mod writing {
    use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

    use rayon::prelude::*;

    use super::*;
    use crate::tablebase::wdl::Dtz;

    pub fn pack(variant: Variant, slice: Slice, values: &[AtomicU8]) -> Vec<u8> {
        let pack = |block: &[AtomicU8]| {
            let mut latest = Dtz::DRAW.0;
            let stored = |value: &AtomicU8| {
                let value = value.load(Relaxed);
                latest = if value == Dtz::UNUSED { latest } else { value };
                latest
            };
            miniz_oxide::deflate::compress_to_vec_zlib(
                &block.iter().map(stored).collect::<Vec<_>>(),
                6,
            )
        };
        let blocks: Vec<_> = values.par_chunks(BLOCK).map(pack).collect();
        let lengths = blocks.iter().flat_map(|block| (block.len() as u16).to_le_bytes());
        SLICE.encode(&[label(variant, slice).into(), lengths.collect(), blocks.concat()].concat())
    }

    /// `None` unless the file is whole, and of this slice.
    pub fn unpack(file: &[u8], variant: Variant, slice: Slice) -> Option<Vec<AtomicU8>> {
        let (contents, numbers) = (SLICE.decode(file).ok()?, index::len(slice, variant));
        let contents = contents.strip_prefix(&label(variant, slice))?;
        let (lengths, mut rest) = contents.split_at_checked(2 * numbers.div_ceil(BLOCK))?;
        let mut values = Vec::with_capacity(numbers);
        for &length in lengths.as_chunks().0 {
            let packed = rest.split_off(..u16::from_le_bytes(length).into())?;
            let block = decompress_to_vec_zlib_with_limit(packed, BLOCK).ok()?;
            values.extend(block.into_iter().map(AtomicU8::new));
        }
        Some(values).filter(|values| values.len() == numbers)
    }
}
