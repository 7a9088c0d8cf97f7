use folkplay_fuzzy::{Format, Plot, Surface};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::*;

fn one_of(choices: &'static [&'static str]) -> impl Strategy<Value = &'static str> {
    select(choices)
}

fn fis_shape() -> impl Strategy<Value = String> {
    let kinds = &["trimf", "trapmf", "trapmf", "linsmf", "linzmf", "gaussmf", "gbellmf", "sigmf"];
    (one_of(kinds), vec(1..10_u8, 4)).prop_map(|(kind, mut corners)| {
        corners.sort();
        format!("'{kind}',{corners:?}")
    })
}

fn fis() -> impl Strategy<Value = String> {
    let row = (-3..=3, -2..=2, -3..=3_i32, one_of(&["1", "0.35", "0"]), 1..=2)
        .prop_filter("a premise", |row| (row.0, row.1) != (0, 0));
    let methods = (
        one_of(&["centroid", "bisector", "mom", "som", "lom", "wtaver"]),
        one_of(&["'min'", "'prod'"]),
        one_of(&["'max'", "'probor'"]),
    );
    (vec(fis_shape(), 2), vec(row, 3), methods, "\\PC{0,8}").prop_map(
        |(shapes, rows, methods, name)| {
            let is_sugeno = methods.0 == "wtaver";
            let mut text = edit(TIPPER, if is_sugeno { SUGENO } else { &[] });
            text.truncate(text.find("1 1, 1").unwrap());
            for (a, b, then, weight, connective) in rows {
                let then = if is_sugeno { then.abs() } else { then };
                text += &format!("{a} {b}, {then} ({weight}) : {connective}\n");
            }
            let name = name.replace(['\'', '"', '‘', '’', '“', '”'], "");
            let text = text.replace("centroid", methods.0).replace("'min'", methods.1);
            let shapes = [("'gaussmf',[2 0]", &*shapes[0]), ("'trapmf',[0 0 2 5]", &shapes[1])];
            edit(&text, &[shapes[0], shapes[1], ("'max'", methods.2), ("service", &name)])
        },
    )
}

fn condition() -> impl Strategy<Value = String> {
    let clauses = &["level IS low", "level IS NOT high", "flow IS slow", "flow IS fast"];
    one_of(clauses).prop_map(String::from).prop_recursive(3, 6, 2, |inner| {
        let joined = (one_of(&["", "NOT "]), inner.clone(), one_of(&["AND", "OR"]), inner);
        joined.prop_map(|(not, left, join, right)| format!("{not}({left} {join} {right})"))
    })
}

fn fcl() -> impl Strategy<Value = String> {
    let points = vec((0..10_u8, one_of(&["0", "1", "1", "0.5"])), 1..5).prop_map(|mut points| {
        points.sort_by_key(|point| point.0);
        points.iter().map(|(x, y)| format!("({x}, {y})")).collect::<String>()
    });
    let settings = (
        one_of(&["AND : MIN", "AND : PROD", "AND : PROD; OR : MAX", "ACT : PROD"]),
        one_of(&["ACCU : MAX", "ACCU : MAX", "ACCU : SUM", "ACCU : PROBOR"]),
        one_of(&[":= 50", ":= 0", ":= 12.5", ":= -3"]),
        one_of(&["COG", "COG", "LM", "MM"]),
        one_of(&["IS shut", "IS wide WITH 0.5", "IS wide, opening IS shut"]),
    );
    (condition(), points, settings, any::<bool>()).prop_map(|(condition, points, it, is_crisp)| {
        let text = edit(VALVE, if is_crisp { &SINGLETONS[..2] } else { &[] });
        let settings = [("AND : MIN", it.0), ("ACCU : MAX", it.1), (":= 50", it.2), ("COG", it.3)];
        let rest = [(FIRST_CONDITION, &*condition), ("(6, 0) (10, 1)", &points), ("IS shut", it.4)];
        edit(&edit(&text, &settings), &rest)
    })
}

fn mangled() -> impl Strategy<Value = Vec<u8>> {
    let scraps = &[
        "", "", "0", "-", "9", "1e99", "1e-320", "'", "(", ")", "[", ";", ",", "\n", "(*", "é",
        "NOT ",
    ];
    (prop_oneof![fis(), fcl()], vec((any::<Index>(), 0..3_usize, one_of(scraps)), 1..3)).prop_map(
        |(text, cuts)| {
            let mut bytes = text.into_bytes();
            for (at, length, scrap) in cuts {
                let at = at.index(bytes.len());
                bytes.splice(at..bytes.len().min(at + length), scrap.bytes());
            }
            bytes
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_fis_file_of_common_shapes_keeps_its_values_and_names(text in fis()) {
        let system = read(&text, &[]);
        for written in [system.to_fis().unwrap(), system.to_fcl().unwrap()] {
            let converted = read(&written, &[]);
            assert_same_values(&system, &converted, &written);
            assert_eq!(system.inputs()[0].name().replace("*)", "* )"), converted.inputs()[0].name().replace("*)", "* )"));
        }
    }

    #[test]
    fn an_fcl_file_keeps_its_values_or_is_refused(text in fcl()) {
        let system = read(&text, &[]);
        assert_same_values(&system, &read(&system.to_fcl().unwrap(), &[]), &text);
        match system.to_fis() {
            Ok(written) => assert_same_values(&system, &read(&written, &[]), &written),
            Err(error) => assert!(error.to_string().starts_with(".fis cannot express"), "{error}"),
        }
    }

    #[test]
    fn a_mangled_file_is_refused_or_works(files in vec(mangled(), 8), x in -1e3..1e3) {
        for system in files.iter().filter_map(|bytes| System::read(bytes).ok()) {
            let explanation = system.explain(&vec![x; system.inputs().len()]).unwrap();
            assert!(explanation.outputs.iter().all(|output| output.value.is_finite()));
            let _ = (system.write(Format::Fis), system.write(Format::Fcl));
            let mut plot = Plot::default();
            plot.surface = Some(Surface::new(0, None));
            assert!(!system.compile().plot(&plot).unwrap().contains("NaN"));
        }
    }
}
