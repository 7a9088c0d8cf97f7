use folkplay_fuzzy::Format::{self, Fcl, Fis};

use super::*;

/// Converts there and back, checks the values of both, and returns the first file.
#[track_caller]
fn convert(system: &System, there: Format) -> String {
    let text = system.write(there).unwrap().text;
    let converted = read(&text, &[]);
    assert_same_values(system, &converted, &text);
    let back = converted.write(if there == Fis { Fcl } else { Fis }).unwrap().text;
    assert_same_values(system, &read(&back, &[]), &back);
    text
}

#[test]
fn a_plain_fis_file_comes_back_letter_for_letter() {
    assert_eq!(read(&convert(&read(TIPPER, &[]), Fcl), &[]).to_fis().unwrap(), TIPPER);
}

#[test]
fn fis_becomes_fcl() {
    let constants = [SUGENO, &[("linear", "constant"), ("3 2, 3 (1)", "-3 2, 1 (0.3)")]].concat();
    let silent = [SUGENO, &[("2 0, 2", "2 0, 0")]].concat();
    let cases: &[(Edits, &str)] = &[
        (&[], "TERM bland := TRAPE 0 0 2 5;"),
        (&[("centroid", "lom"), ("'min'", "'prod'")], "METHOD : RM;"),
        (&[("2 0, 2", "2 0, -2")], "TERM not_usual := (7.5, 1) (12.5, 0) (17.5, 1);"),
        (&[("'gaussmf',[2 0]", "'linzmf',[1 4]")], "TERM poor := (1, 1) (4, 0);"),
        (&[("'gaussmf',[2 0]", "'dsigmf',[2 6 2 4]")], "DSIGM 2 4 2 6"),
        (&[("'gaussmf',[2 0]", "'gauss2mf',[1 3 2 6]")], "GAUSS2 3 1 6 2"),
        (&constants, "IF service IS NOT great OR food IS tasty THEN tip IS small WITH 0.3;"),
        (SUGENO, "TERM usual := FUNCTION (service * 7.5) + (food * 12.5) + 17.5;"),
        (&silent, "THEN tip IS nothing;"),
    ];
    for (edits, wanted) in cases {
        let text = convert(&read(TIPPER, edits), Fcl);
        assert!(text.contains(wanted), "{text}");
    }
}

#[test]
fn any_output_shape_can_be_tabulated() {
    let system = read(TIPPER, &[("'trimf',[0 5 10]", "'pimf',[0 4 5 9]"), ("1 1, 1", "1 1, -1")]);
    let written = system.write(Fcl).unwrap();
    assert!(written.notes[0].contains("exact at 101 sample points"));
    assert_same_values(&system, &read(&written.text, &[]), &written.text);
}

#[test]
fn fcl_becomes_fis() {
    let nested = "NOT (level IS NOT low AND level IS NOT high) AND flow IS slow";
    let repeated = [SINGLETONS, &[("IS shut", "IS wide"), ("IF level IS high", "IF flow IS fast")]];
    let cases: &[(Edits, &str)] = &[
        (&[], "MF1='low':'trapmf',[-2e30 -1e30 0 4]"),
        (&[("(0, 1) (4, 0)", "(0, 0) (1, 0.5) (2, 1) (4, 0) (5, 0)")], "'trimf',[0 2 4]"),
        (&[("(0, 1) (4, 0)", "(1, 0) (1, 1) (4, 1) (4, 0)")], "[1 1.0000000000000002 4 4]"),
        (&[(FIRST_CONDITION, "NOT (level IS low OR flow IS fast)")], "-1 -2, 2 (1) : 1"),
        (&[(FIRST_CONDITION, nested)], "1 1, 2 (1) : 1\n2 1, 2 (1) : 1\n"),
        (&[("IS shut", "IS shut, opening IS wide")], "2 0, 1 (1) : 1\n2 0, 2 (1) : 1\n"),
        (&[(":= 50", ":= 0")], "3 0, 3 (1e-200) : 1"),
        (&[(":= 50", ":= 33.25")], "'otherwise2'"),
        (
            &[
                (":= 50", ":= NC"),
                ("level IS high", "level IS NOT high OR flow IS NOT slow"),
                (FIRST_CONDITION, "flow IS slow"),
            ],
            "NumRules=2",
        ),
        (&[("(0, 1) (4, 0)", "(0, 1) (2, 0) (4, 1)")], "-1 1, 2 (1) : 1"),
        (SINGLETONS, "'shut':'constant',[10]"),
        (&[SINGLETONS, &[(":= 50", ":= 0")]].concat(), "Range=[-90 90]"),
        (&repeated.concat(), "Type='mamdani'"),
    ];
    for (edits, wanted) in cases {
        let text = convert(&read(VALVE, edits), Fis);
        assert!(text.contains(wanted), "{text}");
    }
}

#[test]
fn what_cannot_be_expressed_is_named() {
    let second_block = "END_RULEBLOCK RULEBLOCK b AND : PROD; RULE 2 : IF flow IS fast AND";
    let doubling = "(level IS low OR flow IS fast) AND ".repeat(40) + "flow IS fast";
    let cases: &[(&str, Edits, &str)] = &[
        (TIPPER, &[("'gaussmf',[2 0]", "'zmf',[1 4]")], "the term 'poor' of 'service': this zmf"),
        (TIPPER, &[SUGENO, &[("wtaver", "wtsum")]].concat(), "wtsum"),
        (TIPPER, &[("2 0, 2", "0 0, 2")], "rule 2, which names no input"),
        (VALVE, &[("(4, 0)", "(1, 0.2) (4, 0)")], "the term 'low' of 'level': its points"),
        (VALVE, &[("(4, 0)", "(4, 0) (4, 0.5)")], "the term 'low' of 'level': its points"),
        (VALVE, &[("flow IS slow", "level IS NOT high")], "rule 1: it joins two terms of 'level'"),
        (VALVE, &[("AND flow IS slow", "OR level IS high"), ("MAX", "SUM")], "rule 1: it takes"),
        (VALVE, &[(FIRST_CONDITION, &doubling)], "rule 1: it takes too many rows"),
        (VALVE, &[("MIN", "BDIF")], "the operator Bounded Difference"),
        (VALVE, &[("RULE 2 : IF", second_block)], "two different AND operators"),
        (VALVE, &[(":= 50", ":= NC")], "DEFAULT := NC for 'opening'"),
        (VALVE, &[(":= 50", ":= -1")], "DEFAULT := -1 for 'opening'"),
    ];
    for &(text, edits, cause) in cases {
        let (format, name) = if text == TIPPER { (Fcl, "FCL") } else { (Fis, ".fis") };
        let error = read(text, edits).write(format).unwrap_err().to_string();
        assert!(error.starts_with(&format!("{name} cannot express {cause}")), "{error}");
    }
}

#[test]
fn names_that_fcl_cannot_spell_survive_in_comments() {
    let names = [("service", "Mão de 11"), ("'food'", "'or'"), ("poor", "2nd"), ("fair", "great")];
    let system = read(TIPPER, &names);
    let text = convert(&system, Fcl);
    assert!(text.contains("Mao_de_11 (* name: Mão de 11 *) : REAL;"));
    assert!(text.contains("IF Mao_de_11 IS x2nd OR or_ IS bland") && text.contains("IS great_2"));
    assert_eq!(read(&text, &[]).to_fis(), system.to_fis());
}
