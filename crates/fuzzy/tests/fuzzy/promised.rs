//! The public API of 0.1. If this stops compiling, a user's program has too: add to it, and change nothing.

use std::fmt::Debug;

use folkplay_fuzzy::{
    Degree, Error, Evaluator, Explanation, FiredRule, Format, Plot, Reading, Surface, System, Term,
    Variable, Warning, Warnings, Written, limits,
};

type Result<T> = std::result::Result<T, Error>;
type Held = Vec<(usize, f64)>;

const _: fn() = || {
    let _: fn(&[u8]) -> Result<System> = System::read;
    let _: fn(&System, Format) -> Result<Written> = System::write;
    let _: [fn(&System) -> Result<String>; 2] = [System::to_fis, System::to_fcl];
    let _: fn(&System) -> &str = System::name;
    let _: [fn(&System) -> &[Variable]; 2] = [System::inputs, System::outputs];
    let _: fn(&System) -> &[String] = System::warnings;
    let _: fn(&System) -> Evaluator = System::compile;
    let _: fn(&System, usize) -> Result<Evaluator> = System::compile_with_samples;
    let _: fn(&Variable) -> &str = Variable::name;
    let _: fn(&Variable) -> (f64, f64) = Variable::range;
    let _: fn(&Variable) -> &[Term] = Variable::terms;
    let _: fn(&Term) -> &str = Term::name;
    let _: fn(&Term, f64) -> f64 = Term::membership;
    let _: fn(&Evaluator) -> &System = Evaluator::system;
    let _: fn(&mut Evaluator, &[f64], &mut [f64]) -> Result<Warnings> = Evaluator::eval;
    let _: fn(&mut Evaluator, &[f64]) -> Result<Explanation> = Evaluator::explain;
    let _: fn(&System, &[f64]) -> Result<Explanation> = System::explain;
    let _: fn(&Evaluator, &Plot) -> Result<String> = Evaluator::plot;
    let _: fn(&Warnings) -> bool = Warnings::is_empty;
    let _: fn(&Warnings) -> Vec<Warning> = |it| it.iter().collect();
    let _: fn(Warning, &System, &[f64], &[f64]) -> String = Warning::describe;
    let _: fn(&Error) -> Option<usize> = Error::line;
    let _: fn(usize, Option<usize>) -> Surface = Surface::new;

    let _ = [Format::Fis, Format::Fcl];
    let _ = [Warning::OutOfRange { input: 0usize }, Warning::NoRuleFired { output: 0usize }];
    let _: fn(Written) -> (String, Vec<String>) = |it| (it.text, it.notes);
    let _: fn(Explanation) -> [Vec<Reading>; 2] = |it| [it.inputs, it.outputs];
    let _: fn(Explanation) -> (Vec<FiredRule>, Warnings) = |it| (it.rules, it.flags);
    let _: fn(Explanation) -> Vec<String> = |it| it.warnings;
    let _: fn(Reading) -> (String, f64, Vec<Degree>) = |it| (it.name, it.value, it.terms);
    let _: fn(Degree) -> (String, f64) = |it| (it.name, it.degree);
    let _: fn(FiredRule) -> (usize, String, String) = |it| (it.number, it.label, it.text);
    let _: fn(FiredRule) -> [f64; 2] = |it| [it.weight, it.strength];
    let _: fn(Plot) -> (bool, Option<Surface>) = |it| (it.terms, it.surface);
    let _: fn(Surface) -> (usize, Option<usize>) = |it| (it.x, it.y);
    let _: fn(Surface) -> (usize, Held) = |it| (it.output, it.held);
    let _: (Plot, usize) = (Plot::default(), System::SAMPLES);

    fn plain<T: Clone + Debug + Send + Sync>() {}
    fn error<T: std::error::Error + 'static>() {}
    plain::<(System, Evaluator, Explanation, Warnings, Written, Plot, Error)>();
    error::<Error>();
};

#[test]
fn no_limit_is_lowered() {
    for (now, promised) in [
        (limits::FILE_BYTES, 8 << 20),
        (limits::VARIABLES, 128),
        (limits::TERMS, 50_000),
        (limits::RULES, 100_000),
        (limits::WEIGHTS, 16),
        (limits::NESTING, 32),
        (limits::MAGNITUDE.log10().round() as usize, 100),
        (limits::SAMPLED_VALUES, 25_000_000),
    ] {
        assert!(now >= promised, "{now} was {promised}");
    }
}
