//! The tablebases' file, and looking a position up in it.
//!
//! After the variant and the number of pieces come the slices in order, in blocks of 16,384 values:
//! each a 16-bit length and that much DEFLATE. A block is inflated when it is first needed. Where a
//! capture is due the value is whatever packs best, and is found by playing the capture.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::OnceLock;

use folkplay_core::{Error, Result};
use folkplay_lab::FileHeader;

use super::{Dtm, Slice};
use crate::rules::{Fixed, Move, Position, Variant};

const HEADER: FileHeader = FileHeader { format: "draughts tables", version: 1 };
const BLOCK: usize = 1 << 14;

pub struct Tablebases {
    pieces: u32,
    file: Cow<'static, [u8]>,
    /// By [`Slice::id`].
    first_blocks: Vec<usize>,
    blocks: Vec<Block>,
}

struct Block {
    packed: Range<usize>,
    values: OnceLock<Vec<u8>>,
}

impl Tablebases {
    /// Tablebases that cover no position.
    pub fn none() -> &'static Self {
        static NONE: Tablebases = Tablebases {
            pieces: 0,
            file: Cow::Borrowed(&[]),
            first_blocks: vec![],
            blocks: vec![],
        };
        &NONE
    }

    pub fn read(file: Cow<'static, [u8]>, variant: Variant) -> Result<Self> {
        let mismatch =
            || Error::syntax(format!("these are not whole tables for {variant} draughts"));
        let contents = HEADER.decode(&file)?;
        let offset = contents.as_ptr().addr() - file.as_ptr().addr();
        let pieces = match *contents {
            [written_for, pieces, ..] if written_for == variant as u8 => u32::from(pieces),
            _ => return Err(mismatch()),
        };
        let (mut first_blocks, mut blocks, mut at) = (vec![0; Slice::IDS], Vec::new(), 2);
        for slice in Slice::all(pieces.min(Self::most_pieces(variant))) {
            first_blocks[slice.id()] = blocks.len();
            for _ in 0..slice.len(variant).div_ceil(BLOCK) {
                let length =
                    contents.get(at..).and_then(|it| it.first_chunk()).ok_or_else(mismatch)?;
                let end = at + 2 + usize::from(u16::from_le_bytes(*length));
                let packed = offset + at + 2..offset + end;
                blocks.push(Block { packed, values: OnceLock::new() });
                at = end;
            }
        }
        if at != contents.len() || pieces > Self::most_pieces(variant) {
            return Err(mismatch());
        }
        Ok(Self { pieces, file, first_blocks, blocks })
    }

    /// The file for slices that were packed in the order of [`Slice::all`].
    #[cfg(feature = "train")]
    pub fn write(variant: Variant, pieces: u32, slices: &[Vec<u8>]) -> Vec<u8> {
        HEADER.encode(&[vec![variant as u8, pieces as u8], slices.concat()].concat())
    }

    #[cfg(feature = "train")]
    pub fn pack<V: Fixed>(slice: Slice, values: &[Dtm]) -> Vec<u8> {
        let (position, mut packed, mut latest) = (slice.positions(V::VARIANT), Vec::new(), 0);
        for (first, values) in (0..).step_by(BLOCK).zip(values.chunks(BLOCK)) {
            let stored = |(number, value): (usize, &Dtm)| {
                if position(number).is_some_and(|it| !it.must_capture::<V>()) {
                    latest = value.0;
                }
                latest
            };
            let bytes: Vec<u8> = (first..).zip(values).map(stored).collect();
            let block = miniz_oxide::deflate::compress_to_vec(&bytes, 7);
            packed.extend((block.len() as u16).to_le_bytes().into_iter().chain(block));
        }
        packed
    }

    #[inline(always)]
    pub fn covers(&self, position: &Position) -> bool {
        position.occupied().count_ones() <= self.pieces && position.other != 0
    }

    /// The value of a position that they cover, and in which no capture is due.
    #[inline]
    pub fn quiet_value<V: Fixed>(&self, position: &Position) -> Option<Dtm> {
        if position.own == 0 {
            return Some(Dtm::LOST);
        }
        let (slice, number) = Slice::locate::<V>(position);
        let block = &self.blocks[self.first_blocks[slice.id()] + number / BLOCK];
        let values = block.values.get_or_init(|| {
            let packed = &self.file[block.packed.clone()];
            miniz_oxide::inflate::decompress_to_vec_with_limit(packed, BLOCK).unwrap_or_default()
        });
        values.get(number % BLOCK).copied().map(Dtm)
    }

    /// The value of any position that they cover. `moves` is scratch space.
    pub fn value<V: Fixed>(&self, position: &Position, moves: &mut Vec<Move>) -> Option<Dtm> {
        if !self.covers(position) {
            return None;
        }
        if !position.must_capture::<V>() {
            return self.quiet_value::<V>(position);
        }
        let start = moves.len();
        position.captures::<V>(moves);
        let best = (start..moves.len()).try_fold(Dtm::LOST, |best, index| {
            let value = self.value::<V>(&position.after(moves[index]), moves)?.earlier();
            Some(std::cmp::max_by_key(best, value, |value| value.rank()))
        });
        moves.truncate(start);
        best
    }
}
