use folkplay_fuzzy::{Evaluator, Warning};

use super::*;

#[test]
fn each_membership_function_has_its_formula() {
    let (bell, rise) = ((-0.5_f64).exp(), 1.0 / (1.0 + (-2.0_f64).exp()));
    let cases: &[(&str, &[(f64, f64)])] = &[
        ("'trimf',[1 3 7]", &[(0.0, 0.0), (2.0, 0.5), (3.0, 1.0), (6.0, 0.25), (7.0, 0.0)]),
        ("'trimf',[0 -0 5]", &[(-1e-9, 0.0), (0.0, 1.0)]),
        ("'trimf',[2 2 2]", &[(1.9, 0.0), (2.0, 1.0), (2.1, 0.0)]),
        ("'trapmf',[0 2 4 4]", &[(1.0, 0.5), (4.0, 1.0), (4.1, 0.0)]),
        ("'trapmf',[0 4 2 6]", &[(3.0, 0.75)]),
        ("'trapmf',[-Inf -Inf 2 4]", &[(-1e9, 1.0), (3.0, 0.5)]),
        ("'gaussmf',[2 5]", &[(5.0, 1.0), (7.0, bell)]),
        ("'gauss2mf',[1 3 2 6]", &[(2.0, bell), (4.0, 1.0), (8.0, bell)]),
        ("'gauss2mf',[1 5 1 3]", &[(4.0, bell * bell)]),
        ("'gbellmf',[2 1 5]", &[(5.0, 1.0), (3.0, 0.5), (9.0, 0.2)]),
        ("'sigmf',[2 4]", &[(4.0, 0.5), (5.0, rise), (-1e9, 0.0)]),
        ("'dsigmf',[2 6 2 4]", &[(5.0, 2.0 * rise - 1.0)]),
        ("'psigmf',[2 4 -2 6]", &[(5.0, rise * rise)]),
        ("'smf',[0 4 99]", &[(-1.0, 0.0), (1.0, 0.125), (3.0, 0.875), (5.0, 1.0)]),
        ("'zmf',[0 4 0 0]", &[(-1.0, 1.0), (1.0, 0.875), (3.0, 0.125), (5.0, 0.0)]),
        ("'smf',[4 2]", &[(2.9, 0.0), (3.0, 1.0)]),
        ("'zmf',[4 2]", &[(3.0, 1.0), (3.1, 0.0)]),
        ("'pimf',[0 4 6 10]", &[(1.0, 0.125), (5.0, 1.0), (7.0, 0.875)]),
        ("'linsmf',[2 6]", &[(1.0, 0.0), (3.0, 0.25), (7.0, 1.0)]),
        ("'linzmf',[2 6]", &[(1.0, 1.0), (3.0, 0.75), (7.0, 0.0)]),
        ("(1, 0.2) (3, 1) (3, 0.5)", &[(0.0, 0.2), (2.0, 0.6), (3.0, 1.0), (9.0, 0.5)]),
        ("3", &[(3.0, 1.0), (3.1, 0.0)]),
        ("TRIAN -1 0 4", &[(1.0, 0.75)]),
        ("GAUSS 5 2", &[(7.0, bell)]),
        ("GAUSS2 3 1 6 2", &[(2.0, bell), (8.0, bell)]),
        ("GBELL 2 1 5", &[(9.0, 0.2)]),
        ("SIGM 2 4", &[(5.0, rise)]),
        ("DSIGM 2 6 2 4", &[(5.0, 0.0)]),
        ("COSINE 2 5", &[(5.0, 1.0), (6.0, 0.5), (8.0, 0.0)]),
    ];
    for (shape, points) in cases {
        let system = match shape.starts_with('\'') {
            true => read(TIPPER, &[("'gaussmf',[2 0]", shape)]),
            false => read(VALVE, &[("(0, 1) (4, 0)", shape)]),
        };
        for &(x, degree) in *points {
            assert_near(system.inputs()[0].terms()[0].membership(x), degree, shape);
        }
    }
}

/// One rule concludes `shape`, at full strength for the inputs 0, 0.
fn lone_set(range: &str, shape: &str, method: &str) -> System {
    let rules = ("3 2, 3 (1) : 2", "3 2, 3 (0) : 2");
    let edits = [("[0 25]", range), ("'trimf',[0 5 10]", shape), ("centroid", method), rules];
    read(&edit(TIPPER, &edits), &[("2 0, 2 (1)", "2 0, 0 (1)")])
}

#[test]
fn the_centroid_is_the_one_that_mathworks_documents() {
    let system = lone_set("[-10 10]", "'trapmf',[-10 -8 -4 7]", "centroid");
    let explanation = system.compile_with_samples(201).unwrap().explain(&[0.0, 0.0]).unwrap();
    assert_eq!(format!("{:.4}", explanation.outputs[0].value), "-3.2857");
}

#[test]
fn each_defuzzifier_works_on_the_sample_points() {
    // The degrees are 1 at -9 to -6, then 0.75, 0.5 and 0.25.
    for (method, wanted) in
        [("centroid", -36.5 / 5.5), ("bisector", -7.0), ("mom", -7.5), ("som", -9.0), ("lom", -6.0)]
    {
        let system = lone_set("[-50 50]", "'trapmf',[-9 -9 -6 -2]", method);
        assert_near(value(&system, &[0.0, 0.0]), wanted, method);
    }
}

#[test]
fn mamdani_agrees_with_the_definition_written_out() {
    type Operator = (&'static str, fn(f64, f64) -> f64);
    let ands: [Operator; 2] = [("min", f64::min), ("prod", |a, b| a * b)];
    let ors: [Operator; 3] =
        [("max", f64::max), ("probor", |a, b| a + b - a * b), ("sum", |a, b| a + b)];
    for choice in 0..24 {
        let [and, implied] = [ands[choice % 2], ands[choice / 2 % 2]];
        let [or, aggregated] = [ors[choice / 4 % 2], ors[choice / 8]];
        let methods = format!(
            "AndMethod='{}'\nOrMethod='{}'\nImpMethod='{}'\nAggMethod='{}'",
            and.0, or.0, implied.0, aggregated.0
        );
        let old = "AndMethod='min'\nOrMethod='max'\nImpMethod='min'\nAggMethod='max'";
        let rules = [("2 0, 2 (1) : 1", "2 -2, 1 (0.7) : 1"), ("3 2, 3 (1)", "3 2, -3 (0.4)")];
        let system = read(TIPPER, &[(old, &methods), rules[0], rules[1]]);
        let service = |term: usize| system.inputs()[0].terms()[term].membership(4.0);
        let tip = |term: usize, x: f64| system.outputs()[0].terms()[term].membership(x);
        let (bland, tasty) = (0.0, 0.5);
        let degree = |x: f64| {
            let first = implied.1(or.1(service(0), bland), tip(0, x));
            let second = implied.1(0.7 * and.1(service(1), 1.0 - tasty), tip(0, x));
            let third = implied.1(0.4 * or.1(service(2), tasty), 1.0 - tip(2, x));
            aggregated.1(aggregated.1(first, second), third)
        };
        let xs = || (0..=100).map(|step| f64::from(step) / 4.0);
        let centroid = xs().map(|x| x * degree(x)).sum::<f64>() / xs().map(degree).sum::<f64>();
        assert_near(value(&system, &[4.0, 6.5]), centroid, &methods);
    }
}

#[test]
fn sugeno_adds_its_rules_up_whatever_the_file_says_of_aggregation() {
    let rules = [("1 1, 1 (1) : 2", "0 2, 1 (1) : 1"), ("2 0, 2 (1)", "0 -1, 1 (0.25)")];
    let text = edit(&edit(&edit(TIPPER, SUGENO), &rules), &[("3 2, 3 (1) : 2", "0 2, 2 (1) : 1")]);
    let sum = 0.75 * (5.0 * 6.5 + 10.0) + 0.5 * (7.5 * 2.0 + 12.5 * 6.5 + 17.5);
    assert_near(value(&read(&text, &[]), &[2.0, 6.5]), sum / 1.25, "wtaver");
    assert_near(value(&read(&text, &[("wtaver", "wtsum")]), &[2.0, 6.5]), sum, "wtsum");

    let silent = read(&text, &[("0 2, 2", "0 2, 0")]);
    assert_near(value(&silent, &[2.0, 6.5]), 0.75 * 42.5 / 1.25, "a silent rule");
    assert!(silent.warnings()[0].contains("counts as concluding 0"));
}

#[test]
fn each_fcl_operator_has_its_formula_and_its_paired_operator() {
    // The degrees are 0.75 and 0.5.
    for (and, or, both, either) in [
        ("MIN", "MAX", 0.5, 0.75),
        ("PROD", "ASUM", 0.375, 0.875),
        ("BDIF", "BSUM", 0.25, 1.0),
        ("DMIN", "DMAX", 0.0, 1.0),
        ("NIPMIN", "NIPMAX", 0.5, 1.0),
        ("HAMACHER", "EINSTEIN", 3.0 / 7.0, 10.0 / 11.0),
    ] {
        for setting in [format!("AND : {and}"), format!("OR : {or}")] {
            let second = ("IF level IS high", "IF level IS low OR flow IS slow");
            let system = read(VALVE, &[("AND : MIN", &setting), second]);
            let terms = &system.explain(&[1.0, 5.0]).unwrap().outputs[0].terms;
            assert_near(terms[1].degree, both, &setting);
            assert_near(terms[0].degree, either, &setting);
        }
    }
}

#[test]
fn singletons_are_accumulated_and_then_weighed() {
    let third = "RULE 3 : IF flow IS slow THEN opening IS wide WITH 0.8;\nEND_RULEBLOCK";
    let edits = [("level IS high", "flow IS fast"), ("END_RULEBLOCK", third)];
    let text = edit(&edit(VALVE, SINGLETONS), &edits);
    // `shut` has 0.25, and `wide` has 0.75 and 0.6.
    for (setting, wide) in
        [("MAX", 0.75), ("SUM", 1.35), ("BSUM", 1.0), ("NSUM", 1.0), ("PROBOR", 0.9)]
    {
        let system = read(&text, &[("ACCU : MAX", &format!("ACCU : {setting}"))]);
        assert_near(value(&system, &[0.0, 2.5]), (2.5 + 90.0 * wide) / (0.25 + wide), setting);
    }
    assert_eq!(read(&text, &[("ACCU : MAX;", "")]), read(&text, &[("MAX", "SUM")]));
    for (method, wanted) in [("LM", 10.0), ("RM", 90.0), ("MM", 50.0), ("COA", 10.0)] {
        assert_near(value(&read(&text, &[("COGS", method)]), &[0.0, 5.0]), wanted, method);
    }
}

#[test]
fn and_binds_tighter_than_or_with_a_warning() {
    let bare =
        read(VALVE, &[(FIRST_CONDITION, "flow IS fast OR NOT level IS low AND flow IS slow")]);
    assert!(bare.warnings()[0].starts_with("line 27: AND and OR are mixed"));
    let rule = &bare.explain(&[1.0, 8.0]).unwrap().rules[0];
    let text = "if flow is fast or (level is not low and flow is slow) then opening is wide";
    assert_eq!((rule.text.as_str(), rule.strength), (text, 0.8));
}

#[test]
fn with_weighs_all_conclusions_unless_they_have_their_own() {
    for (conclusions, wanted) in [
        ("opening IS shut, opening IS wide WITH 0.5", [0.5, 0.5]),
        ("opening IS shut WITH 0.25, opening IS wide WITH 0.5", [0.25, 0.5]),
    ] {
        let explanation = read(VALVE, &[("opening IS shut", conclusions)]).explain(&[10.0, 0.0]);
        assert!(explanation.unwrap().outputs[0].terms.iter().map(|it| it.degree).eq(wanted));
    }
}

#[test]
fn when_no_rule_fires_there_is_a_default_and_a_warning() {
    let (mut output, unfired) = ([0.0], [Warning::NoRuleFired { output: 0 }]);
    for (default, wanted) in [("DEFAULT := 7;", 7.0), ("", 50.0), ("DEFAULT := NC;", 10.0)] {
        let mut evaluator = read(VALVE, &[("DEFAULT := 50;", default)]).compile();
        assert!(evaluator.eval(&[11.0, 0.0], &mut output).unwrap().is_empty());
        assert!(evaluator.eval(&[5.0, 0.0], &mut output).unwrap().iter().eq(unfired));
        assert_near(output[0], wanted, default);
    }
    let missed = lone_set("[0 100]", "'trimf',[3.1 3.2 3.3]", "mom").explain(&[0.0, 0.0]).unwrap();
    assert_eq!(missed.warnings, ["no rule fired for 'tip', so it is 50"]);
}

#[test]
fn an_input_out_of_range_is_not_clamped() {
    let explanation = read(TIPPER, &[]).explain(&[5.0, 10.5]).unwrap();
    assert_eq!(explanation.inputs[1].terms[1].degree, 0.0);
    assert_eq!(explanation.warnings, ["'food' is 10.5, outside its range of 0 to 10"]);
}

#[test]
fn unusable_arguments_are_errors() {
    fn shareable(evaluator: Evaluator) -> impl Clone + Send + Sync + Into<Evaluator> {
        evaluator
    }
    let system = read(TIPPER, &[]);
    let (mut evaluator, mut tip): (Evaluator, _) = (shareable(system.compile()).into(), [-1.0]);
    for inputs in [&[1.0][..], &[1.0; 3], &[f64::NAN, 1.0], &[1.0, f64::INFINITY], &[1e200, 0.0]] {
        assert!(evaluator.eval(inputs, &mut tip).is_err() && tip == [-1.0]);
    }
    assert!(evaluator.eval(&[1.0, 1.0], &mut []).is_err());
    assert!([0, 1, usize::MAX].iter().all(|&it| system.compile_with_samples(it).is_err()));
}
