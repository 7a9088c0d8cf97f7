//! A table that learns by Adam. Each row is its start plus some *parts*, which alike rows share, so
//! that a rare row learns from the common ones.

const MEAN_DECAY: f32 = 0.9;
const SQUARE_DECAY: f32 = 0.995;
/// Keeps the steps small where there is hardly any gradient.
const DAMPING: f32 = 0.01;

#[derive(Clone, Copy)]
struct Part<const N: usize> {
    value: [f32; N],
    wish: [f32; N],
    mean: [f32; N],
    square: [f32; N],
}

pub struct Table<const N: usize> {
    pub rows: Vec<[f32; N]>,
    /// How each row should move, since the last step.
    pub wishes: Vec<[f32; N]>,
    start: Vec<[f32; N]>,
    /// By row. One with no parts never changes.
    parts_of: Vec<Vec<usize>>,
    parts: Vec<Part<N>>,
    /// The share of `square` that is still the zeros that it started from.
    unfilled: f32,
}

impl<const N: usize> Table<N> {
    /// `parts_of` names each row's parts, in any way that tells them apart.
    pub fn new<Name: Ord>(rows: Vec<[f32; N]>, parts_of: impl Fn(usize) -> Vec<Name>) -> Self {
        let mut numbers = std::collections::BTreeMap::new();
        let mut number = |name: Name| {
            let next = numbers.len();
            *numbers.entry(name).or_insert(next)
        };
        let parts_of = (0..rows.len())
            .map(|row| parts_of(row).into_iter().map(&mut number).collect())
            .collect();
        let zeros = [0.0; N];
        let parts =
            vec![Part { value: zeros, wish: zeros, mean: zeros, square: zeros }; numbers.len()];
        Self {
            wishes: vec![zeros; rows.len()],
            start: rows.clone(),
            rows,
            parts_of,
            parts,
            unfilled: 1.0,
        }
    }

    #[inline(always)]
    pub fn step(&mut self, rate: f32) {
        for (wish, parts) in self.wishes.iter_mut().zip(&self.parts_of) {
            parts.iter().for_each(|&part| add(&mut self.parts[part].wish, 1.0, wish));
            *wish = [0.0; N];
        }
        self.unfilled *= SQUARE_DECAY;
        let correction = 1.0 / (1.0 - self.unfilled);
        for Part { value, wish, mean, square } in &mut self.parts {
            for index in 0..N {
                // The tiny term keeps idle moments from decaying into slow subnormal numbers.
                let wish = std::mem::take(&mut wish[index]) + 1e-12;
                mean[index] += (1.0 - MEAN_DECAY) * (wish - mean[index]);
                square[index] += (1.0 - SQUARE_DECAY) * (wish * wish - square[index]);
                value[index] +=
                    rate * mean[index] / ((square[index] * correction).sqrt() + DAMPING);
            }
        }
        for ((row, start), parts) in self.rows.iter_mut().zip(&self.start).zip(&self.parts_of) {
            let mut sum = *start;
            parts.iter().for_each(|&part| add(&mut sum, 1.0, &self.parts[part].value));
            *row = sum;
        }
    }
}

#[inline(always)]
pub fn add<const N: usize>(sums: &mut [f32; N], factor: f32, row: &[f32; N]) {
    for index in 0..N {
        sums[index] += factor * row[index];
    }
}

/// Summed in eight lanes, so that it is quick and the same on every processor.
#[inline(always)]
pub fn dot<const N: usize>(a: &[f32; N], b: &[f32; N]) -> f32 {
    let mut sums = [0.0; 8];
    for (a, b) in a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0) {
        (0..8).for_each(|lane| sums[lane] += a[lane] * b[lane]);
    }
    let [a, b, c, d] = [0, 1, 2, 3].map(|lane| sums[lane] + sums[lane + 4]);
    (a + c) + (b + d)
}
