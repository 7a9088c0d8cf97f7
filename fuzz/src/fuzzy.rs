//! Fuzzy systems.

use folkplay_fuzzy::{Format, Plot, System};

pub fn fis(bytes: &[u8]) {
    system(&[b"[System]\n", bytes].concat());
}

pub fn fcl(bytes: &[u8]) {
    system(&[b"FUNCTION_BLOCK ", bytes].concat());
}

/// A system that is read can be evaluated, explained, drawn, and written or refused.
fn system(bytes: &[u8]) {
    let Ok(system) = System::read(bytes) else { return };
    let mut evaluator = system.compile();
    for share in [0.0, 0.37, 1.0] {
        let ranges = system.inputs().iter().map(|input| input.range());
        let inputs: Vec<_> = ranges.map(|(low, high)| low + share * (high - low)).collect();
        let _ = evaluator.explain(&inputs);
    }
    let _ =
        (system.write(Format::Fis), system.write(Format::Fcl), evaluator.plot(&Plot::default()));
}
