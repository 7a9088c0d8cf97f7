//! FCL as fuzzylite exports it.

use folkplay_fuzzy::Format;

use super::*;

/// At a depth of 5, `shallow` holds to 0.5 and `deep` to 0.25.
const PUMP: &str = "//Code automatically generated with fuzzylite 6.0.

FUNCTION_BLOCK bilge-pump and alarm (v2)

VAR_INPUT
  depth: REAL;
END_VAR

VAR_OUTPUT
  power: REAL;
END_VAR

FUZZIFY depth
  RANGE := (0.000 .. 20.000);
  TERM shallow := Ramp 10.000 0.000;
  TERM deep := Ramp 0.000 20.000;
END_FUZZIFY

DEFUZZIFY power
  RANGE := (0.000 .. 100.000);
  TERM low := Rectangle 9.500 10.500;
  TERM high := Rectangle 89.500 90.500;
  METHOD : COG;
  ACCU : MAX;
  DEFAULT := nan;
END_DEFUZZIFY

RULEBLOCK rule block 1
  AND : MIN;
  ACT : MIN;
  RULE 1 : if depth is shallow then power is low
  RULE 2 : if depth is deep then power is high
END_RULEBLOCK

END_FUNCTION_BLOCK
";
const BANNER: &str = "//Code automatically generated with fuzzylite 6.0.";

fn refusal(edits: Edits) -> String {
    System::read(edit(PUMP, edits).as_bytes()).unwrap_err().to_string()
}

/// The pump's power where its two terms are concluded to these degrees.
fn power(low: f64, high: f64) -> f64 {
    (10.0 * low + 90.0 * high) / (low + high)
}

#[test]
fn an_export_is_read_with_or_without_its_first_line() {
    let pump = read(PUMP, &[]);
    assert_eq!(pump.name(), "bilge-pump and alarm (v2)");
    assert_near(value(&pump, &[5.0]), power(0.5, 0.25), "the pump");
    for edits in [
        &[(BANNER, "")][..],
        &[("is low\n", "is low;\n"), ("rule block 1", "")],
        &[("  AND : MIN;\n", ""), ("END_RULEBLOCK", "AND : MIN; END_RULEBLOCK")],
    ] {
        assert_eq!(read(PUMP, edits), pump, "{edits:?}");
    }
}

#[test]
fn each_shape_takes_its_parameters_in_fuzzylites_order() {
    let sigmoid = |x: f64| 1.0 / (1.0 + (-x).exp());
    for (shape, degree_at_5) in [
        ("Triangle 4 8 9", 0.25),
        ("Triangle 4 8 9 1.000", 0.25),
        ("Trapezoid -inf 0 2 6", 0.25),
        ("Rectangle 5 6", 1.0),
        ("Ramp 4 8", 0.25),
        ("Ramp 8 4", 0.75),
        ("Ramp 5 5", 0.0),
        ("Binary 4 inf", 1.0),
        ("Binary 4 -inf", 0.0),
        ("Gaussian 3 2", (-0.5f64).exp()),
        ("GaussianProduct 1 3 4 0.5", (-2.0f64).exp()),
        ("Bell 1 2 3", 1.0 / 65.0),
        ("Sigmoid 4 2", sigmoid(2.0)),
        ("SigmoidDifference 4 2 3 6", sigmoid(2.0) - sigmoid(-3.0)),
        ("SigmoidProduct 4 2 -3 6", sigmoid(2.0) * sigmoid(3.0)),
        ("SShape 4 8", 0.125),
        ("ZShape 4 8", 0.875),
        ("PiShape 0 1 2 6", 0.125),
        ("Cosine 4 6", 0.75),
        ("Concave 7 8", 0.25),
        ("Concave 4 2", 0.4),
        ("Spike 4 5", (-2.0f64).exp()),
        ("0.300", 0.3),
    ] {
        let pump = read(PUMP, &[("Ramp 10.000 0.000", shape)]);
        assert_near(pump.inputs()[0].terms()[0].membership(5.0), degree_at_5, shape);
    }
    let elsewhere = read(VALVE, &[("(0, 0) (10, 1) (20, 0)", "Cosine 4 6")]);
    assert_near(elsewhere.outputs()[0].terms()[0].membership(6.0), 1.0, "jFuzzyLogic's Cosine");
}

#[test]
fn its_operators_have_their_own_names() {
    let (a, b) = (0.5, 0.25);
    for (name, and) in [("DPROD", 0.0), ("NMIN", 0.0), ("HPROD", 0.2), ("EPROD", 1.0 / 11.0)] {
        let both = ("is shallow", "is shallow and depth is deep");
        let pump = read(PUMP, &[both, ("AND : MIN", &format!("AND : {name}"))]);
        assert_near(value(&pump, &[5.0]), power(and, b), name);
        // Sets of height `b`, concluded to `a` and to 1.
        let pump = read(
            PUMP,
            &[
                ("Rectangle 9.500 10.500", "(9, 0) (10, 0.25) (11, 0)"),
                ("Ramp 0.000 20.000", "1"),
                ("ACT : MIN", &format!("ACT : {name}")),
            ],
        );
        assert_near(value(&pump, &[5.0]), power(and, 1.0), name);
    }
    for (name, or) in
        [("DSUM", 1.0), ("NMAX", a), ("ESUM", 2.0 / 3.0), ("HSUM", 4.0 / 7.0), ("NSUM", 0.75)]
    {
        let either = ("is shallow", "is shallow or depth is deep");
        let pump = read(PUMP, &[either, ("AND : MIN", &format!("OR : {name}"))]);
        assert_near(value(&pump, &[5.0]), power(or, b), name);
        let twice = ("is high", "is high and power is low");
        let pump = read(PUMP, &[twice, ("ACCU : MAX", &format!("ACCU : {name}"))]);
        assert_near(value(&pump, &[5.0]), power(or, b), name);
    }
}

#[test]
fn its_weighted_methods_add_the_rules_whatever_the_accumulation() {
    let sugeno = |method| {
        let edits = [
            ("Rectangle 9.500 10.500", "10.000"),
            ("Rectangle 89.500 90.500", "Linear 2.000 80.000"),
            ("is high", "is high and power is low"),
            ("COG", method),
        ];
        value(&read(PUMP, &edits), &[5.0])
    };
    assert_near(sugeno("COGS"), power(0.75, 0.25), "the mean");
    assert_near(sugeno("COGSS"), 7.5 + 22.5, "the sum");
}

#[test]
fn a_default_may_be_none_and_may_come_before_the_previous_value() {
    for (default, wanted) in [
        ("nan", [50.0, 10.0, 50.0]),
        ("nan | NC", [50.0, 10.0, 10.0]),
        ("7 | NC", [7.0, 10.0, 10.0]),
    ] {
        let pump = read(PUMP, &[("Ramp 0.000 20.000", "0"), ("nan", default)]);
        let copy = read(&pump.write(Format::Fcl).unwrap().text, &[]);
        for mut evaluator in [pump.compile(), copy.compile()] {
            let values = [15.0, 5.0, 15.0].map(|depth| {
                let mut power = [0.0];
                evaluator.eval(&[depth], &mut power).map(|_| power[0]).unwrap()
            });
            assert_eq!(values, wanted, "{default}");
        }
    }
}

#[test]
fn names_may_hold_hyphens_and_dots_and_an_endless_range_is_none() {
    let edits =
        [("depth", "water-depth.m"), ("shallow", "0.5-2"), ("(0.000 .. 20.000)", "(-inf .. inf)")];
    let pump = read(PUMP, &edits);
    let depth = &pump.inputs()[0];
    assert_eq!((depth.name(), depth.terms()[0].name()), ("water-depth.m", "0.5-2"));
    assert_eq!(depth.range(), (0.0, 20.0));
    assert_near(value(&pump, &[5.0]), power(0.5, 0.25), "the pump");
}

#[test]
fn what_would_change_the_values_is_refused() {
    for (old, new, message) in [
        ("Ramp 10.000 0.000", "Ramp 10 0 0.5", "line 15: a shape's height must be 1, not 0.5"),
        ("Ramp 10.000 0.000", "Rump 10 0", "line 15: unknown shape 'Rump'; choose from: Triangle"),
        ("Rectangle 9.500 10.500", "Linear 1 2 3", "line 21: the term needs 2 numbers"),
        ("is deep", "is very deep", "line 32: 'very' is a hedge"),
        ("is low", "is low quickly", "line 31: expected ';', but found 'quickly'"),
    ] {
        let refusal = refusal(&[(old, new)]);
        assert!(refusal.starts_with(message), "{refusal}");
    }
}
