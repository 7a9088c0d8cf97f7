//! Adam (Kingma and Ba, 2015), on factorised parameters: each row is its start plus some factors,
//! which alike rows share, so that a rare row learns from the common ones.

const BETA_1: f32 = 0.9;
const BETA_2: f32 = 0.995;
/// Keeps the steps small where there is hardly any gradient.
const EPSILON: f32 = 0.01;

#[derive(Clone, Copy)]
struct Factor<const N: usize> {
    value: [f32; N],
    gradient: [f32; N],
    first_moment: [f32; N],
    second_moment: [f32; N],
}

pub struct Parameters<const N: usize> {
    pub rows: Vec<[f32; N]>,
    /// Of the log-likelihood, summed since the last step. So a step goes along them.
    pub gradients: Vec<[f32; N]>,
    start: Vec<[f32; N]>,
    /// By row. One with no factors never changes.
    factors_of: Vec<Vec<usize>>,
    factors: Vec<Factor<N>>,
    /// The share of `second_moment` that is still the zeros that it started from.
    bias: f32,
}

impl<const N: usize> Parameters<N> {
    /// `factors_of` names each row's factors, in any way that tells them apart.
    pub fn new<Name: Ord>(rows: Vec<[f32; N]>, factors_of: impl Fn(usize) -> Vec<Name>) -> Self {
        let mut numbers = std::collections::BTreeMap::new();
        let mut number = |name: Name| {
            let next = numbers.len();
            *numbers.entry(name).or_insert(next)
        };
        let factors_of = (0..rows.len())
            .map(|row| factors_of(row).into_iter().map(&mut number).collect())
            .collect();
        let zeros = [0.0; N];
        let factor =
            Factor { value: zeros, gradient: zeros, first_moment: zeros, second_moment: zeros };
        let (factors, gradients) = (vec![factor; numbers.len()], vec![zeros; rows.len()]);
        Self { gradients, start: rows.clone(), rows, factors_of, factors, bias: 1.0 }
    }

    #[inline(always)]
    pub fn step(&mut self, rate: f32) {
        for (gradient, factors) in self.gradients.iter_mut().zip(&self.factors_of) {
            factors.iter().for_each(|&it| add(&mut self.factors[it].gradient, 1.0, gradient));
            *gradient = [0.0; N];
        }
        self.bias *= BETA_2;
        let correction = 1.0 / (1.0 - self.bias);
        for Factor { value, gradient, first_moment, second_moment } in &mut self.factors {
            for index in 0..N {
                // The tiny term keeps idle moments from decaying into slow subnormal numbers.
                let gradient = std::mem::take(&mut gradient[index]) + 1e-12;
                first_moment[index] += (1.0 - BETA_1) * (gradient - first_moment[index]);
                second_moment[index] +=
                    (1.0 - BETA_2) * (gradient * gradient - second_moment[index]);
                value[index] += rate * first_moment[index]
                    / ((second_moment[index] * correction).sqrt() + EPSILON);
            }
        }
        for ((row, start), factors) in self.rows.iter_mut().zip(&self.start).zip(&self.factors_of) {
            let mut sum = *start;
            factors.iter().for_each(|&factor| add(&mut sum, 1.0, &self.factors[factor].value));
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
