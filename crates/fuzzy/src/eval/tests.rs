use super::*;

const TIPPER: &str = include_str!("../../examples/tipper.fis");

/// Every instruction set that this processor has.
fn levels() -> Vec<Level> {
    let best = Level::new();
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    let lesser = [
        best.as_sse2().map(Simd::level),
        best.as_sse4_2().map(Simd::level),
        best.as_avx2().map(Simd::level),
    ];
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    let lesser = [None];
    lesser.into_iter().flatten().chain([best]).collect()
}

/// The tipper under every Mamdani method, as a Sugeno system, and with the bounded sum.
fn systems() -> Vec<System> {
    let mut texts = Vec::new();
    for method in ["centroid", "bisector", "mom", "som", "lom"] {
        for implication in ["ImpMethod='min'", "ImpMethod='prod'"] {
            for aggregation in ["AggMethod='max'", "AggMethod='sum'", "AggMethod='probor'"] {
                let text =
                    TIPPER.replace("centroid", method).replace("ImpMethod='min'", implication);
                texts.push(text.replace("AggMethod='max'", aggregation));
            }
        }
    }
    let sugeno = TIPPER.replace("mamdani", "sugeno").replace("trimf", "linear");
    texts.extend(["wtaver", "wtsum"].map(|method| sugeno.replace("centroid", method)));
    let fcl = System::read(TIPPER.as_bytes()).unwrap().to_fcl().unwrap();
    texts.push(fcl.replace("ACCU : MAX", "ACCU : BSUM"));
    texts.iter().map(|text| System::read(text.as_bytes()).unwrap()).collect()
}

/// The output's bits over a sweep that also leaves the ranges.
fn sweep(evaluator: &mut Evaluator) -> impl Iterator<Item = u64> {
    (0..200).map(|step| {
        let (inputs, mut tip) = ([f64::from(step) / 14.0 - 2.0, f64::from(step % 23) / 1.9], [0.0]);
        evaluator.eval(&inputs, &mut tip).unwrap();
        tip[0].to_bits()
    })
}

#[test]
fn every_vector_path_gives_the_portable_bits() {
    for system in systems() {
        for samples in [2, 7, 101, 256] {
            let evaluator = system.compile_with_samples(samples).unwrap();
            let at = |level| Vec::from_iter(sweep(&mut Evaluator { level, ..evaluator.clone() }));
            let portable = at(Level::fallback());
            levels().into_iter().for_each(|level| assert_eq!(at(level), portable, "{level:?}"));
        }
    }
}

#[test]
fn the_bits_are_the_same_on_every_platform() {
    let mut evaluators: Vec<_> = systems().iter().map(System::compile).collect();
    let digest =
        evaluators.iter_mut().flat_map(sweep).fold(0, |sum: u64, it| sum.rotate_left(7) ^ it);
    assert_eq!(digest, 3_998_274_277_211_531_475);
}

#[test]
fn evaluation_allocates_nothing() {
    for system in systems() {
        let mut evaluator = system.compile().clone();
        let counted = allocation_counter::measure(|| {
            assert_eq!(sweep(&mut evaluator).count(), 200);
            assert_eq!(evaluator.eval(&[1e9, 5.0], &mut [0.0]).unwrap().iter().count(), 2);
        });
        assert_eq!(counted.count_total, 0);
    }
    assert!(allocation_counter::measure(|| drop(systems())).count_total > 0);
}
