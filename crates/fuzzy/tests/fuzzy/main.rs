//! The library, as its users see it.

mod conversion;
mod fuzzylite;
mod inference;
mod memory;
mod plots;
mod promised;
mod properties;
mod reading;

use folkplay_fuzzy::System;

const TIPPER: &str = include_str!("../../examples/tipper.fis");
const VALVE: &str = include_str!("valve.fcl");

type Edits<'a> = &'a [(&'a str, &'a str)];

const SUGENO: Edits = &[("mamdani", "sugeno"), ("centroid", "wtaver"), ("trimf", "linear")];
const SINGLETONS: Edits =
    &[("(0, 0) (10, 1) (20, 0)", "10"), ("(80, 0) (90, 1) (100, 0)", "90"), ("COG", "COGS")];
const FIRST_CONDITION: &str = "level IS low AND flow IS slow";

fn edit(text: &str, edits: Edits) -> String {
    edits.iter().fold(text.into(), |text, (old, new)| {
        assert!(text.contains(old), "{old} is not in {text}");
        text.replace(old, new)
    })
}

fn read(text: &str, edits: Edits) -> System {
    let text = edit(text, edits);
    System::read(text.as_bytes()).unwrap_or_else(|error| panic!("{error}\n{text}"))
}

fn value(system: &System, inputs: &[f64]) -> f64 {
    system.explain(inputs).unwrap().outputs[0].value
}

#[track_caller]
fn assert_near(got: f64, wanted: f64, what: &str) {
    assert!((got - wanted).abs() <= 1e-9 * wanted.abs().max(1.0), "{got}, not {wanted}: {what}");
}

/// Compares two systems of two inputs, on and between their corners and beyond their ranges.
#[track_caller]
fn assert_same_values(a: &System, b: &System, what: &str) {
    let mut evaluators = [a, b].map(System::compile);
    let steps = || (-3..=23).map(|step| f64::from(step) / 2.0).chain([0.123, 7.777, -1e6, 1e6]);
    for inputs in steps().flat_map(|x| steps().map(move |y| [x, y])) {
        let [wanted, got] = evaluators.each_mut().map(|evaluator| {
            let mut outputs = vec![0.0; a.outputs().len()];
            evaluator.eval(&inputs, &mut outputs).map(|_| outputs).unwrap()
        });
        got.iter().zip(wanted).for_each(|(&got, wanted)| assert_near(got, wanted, what));
    }
}
