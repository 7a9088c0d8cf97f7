//! Where individuals come from: chance at first, and then crossover and mutation.

use folkplay_core::Rng;
use strum::VariantArray;

use crate::players::genetic::{Gene, Genome};

/// The first generation, which knows nothing: not even that a king is worth having.
pub fn initial_population(population: usize, rng: &mut Rng) -> Vec<Genome> {
    (0..population).map(|_| genome(|gene| gene.span() * either_way(rng))).collect()
}

/// The generation with this number. No parent lives on, as its fitness may have been luck.
pub fn children(parents: &[Genome], population: usize, number: u64, rng: &mut Rng) -> Vec<Genome> {
    // Mutations start large, to explore, and shrink so that the population can settle.
    let mutation = 8.0 / (15.0 + number as f64);
    let child = |_| {
        let couple = [(); 2].map(|()| parents[rng.below(parents.len())]);
        genome(|gene| {
            let [mother, father] = couple.map(|parent| f64::from(parent.0[gene as usize]));
            let inherited = mother + rng.fraction() * (father - mother);
            inherited + mutation * gene.span() * either_way(rng)
        })
    };
    (0..population).map(child).collect()
}

fn genome(mut weight: impl FnMut(Gene) -> f64) -> Genome {
    Genome(std::array::from_fn(|index| weight(Gene::VARIANTS[index]).round() as i16))
}

/// A number from -1 to 1.
fn either_way(rng: &mut Rng) -> f64 {
    2.0 * rng.fraction() - 1.0
}
