//! A transposition table that threads share without locks.

use std::hint::select_unpredictable;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use folkplay_core::Limits;

use crate::budget::Budget;
use crate::score::{INFINITY, Score, is_decisive};
use crate::table_memory::Words;

/// What a search learned of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TtEntry {
    /// The best move, as the game packs it; 0 if none is known.
    pub mv: u16,
    /// The score found.
    pub score: Score,
    /// How deep the search was, in the engine's own units.
    pub depth: i16,
    /// How the true score relates to `score`.
    pub bound: Bound,
}

/// What a score from a window tells of the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    /// It is at most this.
    Upper = 1,
    /// It is at least this.
    Lower,
    /// It is this.
    Exact,
}

impl Bound {
    /// The bound that `score` is, after a search between `alpha` and `beta`.
    pub fn of(score: Score, alpha: Score, beta: Score) -> Self {
        match (score <= alpha, score >= beta) {
            (true, _) => Self::Upper,
            (_, true) => Self::Lower,
            _ => Self::Exact,
        }
    }
}

impl TtEntry {
    /// Whether the score answers a search between `alpha` and `beta`, depth aside.
    pub fn causes_cutoff(&self, alpha: Score, beta: Score) -> bool {
        self.bound == Bound::Exact || self.bound == Bound::of(self.score, alpha, beta)
    }
}

/// Lockless hashing (Hyatt and Mann, 2002): each slot is two words, the data and the data xor the
/// key. A slot torn by two writers fails that check and reads as a miss.
type Bucket = [[AtomicU64; 2]; 4];
const WORDS: usize = 8;
const BUCKET_BYTES: usize = 8 * WORDS;

/// Remembers positions by their 64-bit key, such as a Zobrist key.
#[derive(Default)]
pub struct TranspositionTable {
    words: Option<Words>,
    /// Where the first cache line starts.
    offset: usize,
    buckets: u64,
    /// The buckets that it asked the system for.
    asked: u64,
    /// The generation: it counts the searches, so that old entries are replaced first.
    age: u8,
}

impl TranspositionTable {
    /// Readies the table for a new search, with `bytes` of room at least and `most_bytes` at most.
    /// It forgets everything only if it has to change size. Untouched memory costs nothing.
    pub fn prepare(&mut self, bytes: u64, most_bytes: u64) {
        let in_buckets = |bytes: u64| (bytes / BUCKET_BYTES as u64).clamp(1, 1 << 30);
        let most = in_buckets(most_bytes);
        let wanted = in_buckets(bytes).next_power_of_two().min(most);
        if !(wanted..=most).contains(&self.asked) {
            self.words = None;
            // If the system cannot give that much, it makes do with less.
            let mut halves = std::iter::successors(Some(wanted), |it| (*it > 1).then_some(it / 2));
            let allocate = |buckets: u64| {
                let words = usize::try_from((buckets + 1) * WORDS as u64).ok()?;
                Some((buckets, Some(Words::zeroed(words)?)))
            };
            (self.buckets, self.words) = halves.find_map(allocate).expect("one bucket fits");
            self.offset = self.words().as_ptr().align_offset(BUCKET_BYTES).min(WORDS);
            self.asked = wanted;
        }
        self.age = self.age.wrapping_add(1);
    }

    /// Prepares it for a search that visits about `nodes_a_second` on each thread. A table no larger
    /// than the search can fill is quicker to fault in, and stays in the cache.
    pub fn fit(
        &mut self,
        limits: &Limits,
        budget: &Budget<'_>,
        nodes_a_second: u64,
        bytes_a_node: u64,
    ) {
        const MOST_BYTES: u64 = 128 << 20;
        const OTHER_MEMORY: u64 = 16 << 20;
        let nodes = budget.expected_nodes(nodes_a_second * limits.threads as u64);
        let spare = limits.memory.map_or(u64::MAX, |bytes| bytes.saturating_sub(OTHER_MEMORY) / 2);
        let most = limits.hash.unwrap_or(MOST_BYTES);
        let unbounded = limits.hash.unwrap_or(MOST_BYTES / 4);
        let wanted = nodes.map_or(unbounded, |nodes| nodes.saturating_mul(bytes_a_node));
        self.prepare(wanted.max(1 << 16), spare.min(most).max(1 << 16));
    }

    /// The memory that it takes once every page has been touched.
    pub fn bytes(&self) -> usize {
        size_of_val(self.words())
    }

    /// Writes to one thread's share of the pages, and changes nothing. A page that is first read and
    /// then written is faulted in twice, and the second time stops every other thread.
    pub(crate) fn prefault(&self, thread: usize, threads: usize) {
        const WORDS_A_PAGE: usize = 512;
        let share = self.words().chunks(self.words().len().div_ceil(threads).max(1)).nth(thread);
        for word in share.unwrap_or_default().iter().step_by(WORDS_A_PAGE) {
            let _ = word.compare_exchange(0, 0, Relaxed, Relaxed);
        }
    }

    /// Starts to bring a key's bucket into the cache.
    #[inline(always)]
    pub fn prefetch(&self, key: u64) {
        prefetch_index::prefetch_index(self.words(), self.first_word(key));
    }

    /// What is known of the position with this key, `ply` plies from the root.
    #[inline(always)]
    pub fn probe(&self, key: u64, ply: usize) -> Option<TtEntry> {
        // Which slot has it cannot be predicted, so all are read.
        let mut found = 0;
        for [check, data] in self.bucket(key) {
            let data = data.load(Relaxed);
            found = select_unpredictable(check.load(Relaxed) ^ data == key, data, found);
        }
        let entry = unpack(found)?;
        Some(TtEntry { score: adjust_for_ply(entry.score, -(ply as Score)), ..entry })
    }

    /// Stores an entry, over the same position or else over the oldest and shallowest.
    #[inline]
    pub fn store(&self, key: u64, ply: usize, mut entry: TtEntry) {
        debug_assert!(entry.score.abs() < INFINITY);
        let bucket = self.bucket(key);
        let (mut lowest, mut old_move) = (i32::MAX, 0);
        for (slot, [check, data]) in (0..).zip(bucket) {
            let data = data.load(Relaxed);
            let is_same = check.load(Relaxed) ^ data == key;
            let searches_ago = i32::from(self.age.wrapping_sub((data >> 56) as u8));
            let priority = i32::from((data >> 32) as i16) - (searches_ago << 16);
            let priority = select_unpredictable(data == 0, -(1 << 26), priority);
            lowest = lowest.min(4 * select_unpredictable(is_same, -(1 << 27), priority) + slot);
            old_move = select_unpredictable(is_same, data as u16, old_move);
        }
        let victim = &bucket[(lowest & 3) as usize];
        entry.mv = if entry.mv == 0 { old_move } else { entry.mv };
        let data = u64::from(entry.mv)
            | u64::from(adjust_for_ply(entry.score, ply as Score) as u16) << 16
            | u64::from(entry.depth as u16) << 32
            | (entry.bound as u64) << 48
            | u64::from(self.age) << 56;
        victim[0].store(key ^ data, Relaxed);
        victim[1].store(data, Relaxed);
    }

    #[inline(always)]
    fn words(&self) -> &[AtomicU64] {
        self.words.as_ref().map_or(&[], Words::get)
    }

    #[inline(always)]
    fn first_word(&self, key: u64) -> usize {
        self.offset + (((key >> 32) * self.buckets) >> 32) as usize * WORDS
    }

    #[inline(always)]
    fn bucket(&self, key: u64) -> &Bucket {
        let slots = self.words()[self.first_word(key)..].as_chunks().0;
        slots.first_chunk().expect("the table is prepared before a search")
    }
}

#[inline(always)]
fn unpack(data: u64) -> Option<TtEntry> {
    let bound = match (data >> 48) & 3 {
        0 => return None,
        1 => Bound::Upper,
        2 => Bound::Lower,
        _ => Bound::Exact,
    };
    let (score, depth) = (Score::from((data >> 16) as i16), (data >> 32) as i16);
    Some(TtEntry { mv: data as u16, score, depth, bound })
}

/// A win is stored by its distance from the position, not from the root that found it.
#[inline(always)]
fn adjust_for_ply(score: Score, plies: Score) -> Score {
    if is_decisive(score) { score + score.signum() * plies } else { score }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::score::{loss_in, win_in};

    fn one_bucket() -> TranspositionTable {
        let mut table = TranspositionTable::default();
        table.prepare(0, 0);
        table
    }

    fn entry(score: Score, depth: i16) -> TtEntry {
        TtEntry { mv: 7, score, depth, bound: Bound::Lower }
    }

    #[test]
    fn distances_are_kept_relative_to_the_position() {
        let table = one_bucket();
        for (stored, found) in [(win_in(9), win_in(7)), (loss_in(8), loss_in(6)), (-40, -40)] {
            table.store(1, 4, entry(stored, -3));
            assert_eq!(table.probe(1, 2), Some(entry(found, -3)));
        }
        assert_eq!((table.probe(0, 0), table.probe(2, 0)), (None, None));
    }

    #[test]
    fn old_and_shallow_entries_give_way() {
        let mut table = one_bucket();
        table.store(1, 0, entry(0, 99));
        table.prepare(0, 0);
        for (key, depth) in [(2, 5), (3, 1), (4, 5), (5, 5), (6, 2)] {
            table.store(key, 0, entry(0, depth));
        }
        let kept: Vec<u64> = (1..=6).filter(|&key| table.probe(key, 0).is_some()).collect();
        assert_eq!(kept, [2, 4, 5, 6]);
    }
}
