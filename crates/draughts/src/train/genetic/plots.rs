//! A run, drawn by generation.

use folkplay_lab::{Chart, Figure};
use strum::VariantNames;

use super::Generation;
use super::league::Individual;
use crate::players::genetic::Gene;

pub fn fitness(history: &[Generation]) -> String {
    let line = |thousandths: fn(&Generation) -> f64| {
        history.iter().map(|generation| thousandths(generation) / 10.0).collect()
    };
    let lines = vec![
        line(|generation| generation.yardstick.into()),
        line(|generation| generation.ranked[0].fitness.into()),
        line(|generation| mean(generation.parents(), |parent| parent.fitness.into())),
    ];
    let figure = Figure {
        title: "Fitness by generation",
        legend: &[
            "Parents against material alone",
            "The fittest, in its generation",
            "Parents, in their generation",
        ],
        charts: vec![Chart { title: "Score, %", baseline: 50.0, lines }],
    };
    figure.svg()
}

pub fn weights(history: &[Generation]) -> String {
    let chart = |(gene, &title): (usize, _)| {
        let weight = |individual: &Individual| f64::from(individual.genome.0[gene]);
        let means = history.iter().map(|generation| mean(&generation.ranked, weight));
        let fittest = history.iter().map(|generation| weight(&generation.ranked[0]));
        Chart { title, baseline: 0.0, lines: vec![means.collect(), fittest.collect()] }
    };
    let figure = Figure {
        title: "Weights by generation, in thousandths of a man",
        legend: &["The population's mean", "The fittest"],
        charts: Gene::VARIANTS.iter().enumerate().map(chart).collect(),
    };
    figure.svg()
}

fn mean(individuals: &[Individual], value: impl Fn(&Individual) -> f64) -> f64 {
    individuals.iter().map(value).sum::<f64>() / individuals.len() as f64
}
