//! The evaluations that a thread has made lately. Transpositions are common, at the leaves too.

use crate::score::Score;

/// So few stay in the processor's cache.
const ENTRIES: usize = 1 << 14;

/// Each entry is a key, with a score in place of its lowest 16 bits.
pub struct EvalCache(Box<[u64; ENTRIES]>);

impl Default for EvalCache {
    fn default() -> Self {
        Self(vec![0; ENTRIES].try_into().expect("it has that length"))
    }
}

impl EvalCache {
    /// The memory that it takes.
    pub const BYTES: usize = size_of::<[u64; ENTRIES]>();

    /// The evaluation of the position with this key.
    #[inline(always)]
    pub fn get_or(&mut self, key: u64, evaluate: impl FnOnce() -> Score) -> Score {
        let entry = &mut self.0[key as usize % ENTRIES];
        if (*entry ^ key) >> 16 != 0 {
            *entry = key >> 16 << 16 | u64::from(evaluate() as u16);
        }
        (*entry as i16).into()
    }
}
