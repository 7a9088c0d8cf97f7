//! Builds the WDL tables, a slice at a time. A slice that is stored is not solved again.

use std::sync::atomic::AtomicU8;

use fearless_simd::Level;
use folkplay_core::{Result, TrainingContext};
use rayon::prelude::*;

use super::file::{self, COMPLETE};
use super::index;
use super::subgame::Subgame;
use crate::cpu::with_bit_instructions;
use crate::rules::{Bits, Colour, Fixed, Position, squares};
use crate::tablebase::slice::placings;
use crate::tablebase::{Slice, Tablebases};

/// Stores the slices of up to `pieces`, and gives the file that says so. `short_endings` must cover
/// four pieces, or all.
pub fn build<V: Fixed>(
    pieces: u32,
    short_endings: &Tablebases,
    context: &dyn TrainingContext,
) -> Result<Vec<u8>> {
    let (slices, len) = (Slice::all(pieces), |slice| index::len(slice, V::VARIANT));
    let total: u64 = slices.iter().map(|&slice| len(slice) as u64).sum();
    context.begin(&format!("Solving up to {pieces} pieces for win, draw or loss"), total);
    let mut values: Vec<Vec<AtomicU8>> = (0..Slice::IDS).map(|_| Vec::new()).collect();
    for stage in slices.chunk_by(|a, b| a.stage() == b.stage()) {
        // A crowning leads one stage back, and nothing leads further without a capture.
        let (count, men) = stage[0].stage();
        let is_spent =
            |it: &&Slice| it.stage().0 == pieces && count == pieces && it.stage().1 + 1 < men;
        slices.iter().filter(is_spent).for_each(|slice| values[slice.id()] = Vec::new());

        let mut unsolved = Vec::new();
        for &slice in stage {
            let stored = context.load(&file::name(V::VARIANT, slice))?;
            values[slice.id()] =
                stored.and_then(|it| file::unpack(&it, V::VARIANT, slice)).unwrap_or_default();
        }
        for pair in
            stage.iter().filter(|it| it.id() <= it.passed().id()).map(|&it| [it, it.passed()])
        {
            let mut pair = pair.to_vec();
            pair.dedup();
            if pair.iter().all(|slice| !values[slice.id()].is_empty()) {
                pair.iter().for_each(|&slice| context.advance(len(slice) as u64));
            } else {
                pair.iter().for_each(|&it| values[it.id()] = bytemuck::zeroed_vec(len(it)));
                unsolved.push(pair);
            }
        }
        unsolved.par_iter().try_for_each(|pair| {
            solve::<V>(pair[0], &values, short_endings);
            pair.iter().try_for_each(|&slice| {
                context.advance(len(slice) as u64);
                context.save(
                    &file::name(V::VARIANT, slice),
                    &file::pack(V::VARIANT, slice, &values[slice.id()]),
                )
            })
        })?;
    }
    Ok(COMPLETE.encode(&[V::VARIANT as u8, pieces as u8]))
}

/// Solves a slice together with the one that has the other side to move. A man's move always goes
/// one row on, so the men that have gone furthest come first.
fn solve<V: Fixed>(slice: Slice, values: &[Vec<AtomicU8>], short_endings: &Tablebases) {
    let (last_row, [room, other_room]) = (V::VARIANT.size() - 1, index::rooms::<V>());
    let rows_left = |men: Bits| squares(men).map(|square| square.row()).sum::<usize>();
    let white: Vec<_> = placings(room, slice.0[0]).map(|men| (men, rows_left(men))).collect();
    let mut black = vec![Vec::new(); last_row * slice.stage().1 as usize + 1];
    for men in placings(other_room, slice.0[2]) {
        black[rows_left(V::VARIANT.turned(men))].push(men);
    }

    for total in 0..black.len() {
        let new = || Subgame::<V>::new(slice, values, short_endings);
        white.par_iter().for_each_init(new, |subgame, &(men, rows)| {
            let others = total.checked_sub(rows).map_or(&[][..], |rest| &black[rest]);
            // With equal material, the same men turned round are solved at the same time.
            let is_new = |other| slice != slice.passed() || men <= V::VARIANT.turned(other);
            for &other in others.iter().filter(|&&other| men & other == 0 && is_new(other)) {
                let men = Position::new(men, other, 0, Colour::White);
                with_bit_instructions(
                    Level::new(),
                    #[inline(always)]
                    || subgame.solve(&men),
                );
            }
        });
    }
}
