//! A network's sparse inputs.

use arrayvec::ArrayVec;

const POT_ODDS_STEPS: usize = 25;

/// The features that are 1. Most come in one-hot groups.
#[derive(Clone, Default)]
pub struct Features {
    pub active: ArrayVec<u16, 192>,
    /// Where the next group starts.
    pub next_group: usize,
}

impl Features {
    /// Adds a one-hot group over the combinations of some values, each given with its bound.
    #[inline(always)]
    pub fn add_if<const N: usize>(&mut self, is_on: bool, values: [(usize, usize); N]) {
        let join = |(index, size), &(value, bound)| (index * bound + value, size * bound);
        let (index, size): (usize, usize) = values.iter().fold((0, 1), join);
        if is_on {
            debug_assert!(values.iter().all(|(value, bound)| value < bound), "{values:?}");
            self.active.push((self.next_group + index) as u16);
        }
        self.next_group += size;
    }

    #[inline(always)]
    pub fn add<const N: usize>(&mut self, values: [(usize, usize); N]) {
        self.add_if(true, values);
    }

    /// Adds how often a side must win for accepting a call to break even, if there is such a call.
    #[inline(always)]
    pub fn add_pot_odds(&mut self, odds: Option<f32>) {
        let step = (odds.unwrap_or(0.0) * POT_ODDS_STEPS as f32) as usize;
        self.add_if(odds.is_some(), [(step.min(POT_ODDS_STEPS - 1), POT_ODDS_STEPS)]);
    }
}

#[inline(always)]
pub fn flag(is_set: bool) -> (usize, usize) {
    (is_set.into(), 2)
}
