//! Evaluations a second: one thread, one evaluation a call, inputs spread over their ranges.
//!
//! `cargo run --release -p folkplay-fuzzy --example speed [FILE [SAMPLES]]`

use std::error::Error;
use std::hint::black_box;
use std::time::{Duration, Instant};

use folkplay_fuzzy::System;

/// Too many for a branch predictor to learn.
const ROWS: usize = 1 << 16;

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let system = match arguments.next() {
        Some(path) => System::read(&std::fs::read(path)?)?,
        None => System::read(include_bytes!("tipper.fis"))?,
    };
    let samples = arguments.next().map_or(Ok(System::SAMPLES), |it| it.parse())?;
    let mut evaluator = system.compile_with_samples(samples)?;

    let mut state = 1_u64;
    let mut within = |(low, high): (f64, f64)| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        low + (high - low) * (state as f64 / u64::MAX as f64)
    };
    let width = system.inputs().len();
    let ranges = system.inputs().iter().map(|input| input.range()).cycle();
    let inputs: Vec<f64> = ranges.take(ROWS * width).map(&mut within).collect();

    let (mut outputs, mut sum, mut count) = (vec![0.0; system.outputs().len()], 0.0, 0.0);
    let start = Instant::now();
    while start.elapsed() < Duration::from_secs(2) {
        for row in inputs.chunks(width) {
            evaluator.eval(black_box(row), &mut outputs)?;
            sum += outputs[0];
        }
        count += ROWS as f64;
    }
    let rate = count / start.elapsed().as_secs_f64();
    println!("{rate:.0} evaluations a second at {samples} points; mean output {:.4}", sum / count);
    Ok(())
}
