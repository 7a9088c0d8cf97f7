use std::f64::consts::PI;

use folkplay_fuzzy::limits;

use super::*;

fn refusal(text: &str, edits: Edits) -> String {
    System::read(edit(text, edits).as_bytes()).unwrap_err().to_string()
}

#[test]
fn a_fis_file_reads_the_same_however_it_was_saved() {
    for edits in [
        &[("\n", "\r\n"), ("[System]", "\u{feff}% Saved today\n## twice\n[System]")][..],
        &[("=", " = "), ("\n", "  \n\t"), ("':'", "' : '"), (",[", ", [ ")],
        &[("[Rules]", "[RULES] % it's these"), ("NumMFs", "nummfs"), ("gaussmf", "GaussMF")],
        &[("'mamdani'", "\"Mamdani\""), ("Version=2.0\n", ""), ("[0 10]", "[0, 1e1] # it's 10")],
        &[("[2 0]", "[2 0 0 0]"), ("1 1, 1 (1) : 2", "1.000 1.000 , 1.000 (1.000):2")],
    ] {
        assert_eq!(read(TIPPER, edits), read(TIPPER, &[]), "{edits:?}");
    }
}

#[test]
fn an_fcl_file_reads_the_same_however_it_was_saved() {
    for edits in [
        &[("\n", " // a note\r\n"), ("(* A", "\u{feff}/* [System] */ (* A")][..],
        &[("\n", " "), (", ", ","), (") (", ")(")],
        &[("TERM", "term"), (" IS ", " is "), ("COG", "CoG"), ("IF level", "If LEVEL")],
        &[("    level : REAL;\n    flow", "level, flow"), ("RULEBLOCK main", "RULEBLOCK")],
        &[("ACCU : MAX;", ""), ("METHOD", "ACCU : MAX; METHOD")],
        &[("AND : MIN;", ""), ("END_RULEBLOCK", "AND : MIN; END_RULEBLOCK")],
        &[("    RULE 2", "END_RULEBLOCK RULEBLOCK more RULE 2"), ("(4, 0)", "(+.4e1, 0.)")],
    ] {
        assert_eq!(read(VALVE, edits), read(VALVE, &[]), "{edits:?}");
    }
    let ranged = read(VALVE, &[("FUZZIFY flow", "FUZZIFY flow RANGE := (-50..50);")]);
    assert_eq!([0, 1].map(|it| ranged.inputs()[it].range()), [(0.0, 10.0), (-50.0, 50.0)]);
    assert!(read(&VALVE.repeat(2), &[]).warnings()[0].contains("only the first function block"));
}

#[test]
fn an_empty_method_is_matlabs_default() {
    let keys = ["AndMethod", "OrMethod", "ImpMethod", "AggMethod", "DefuzzMethod"];
    let with = |text: &str, methods: [&str; 5]| {
        let line = |line: &str| match keys.iter().position(|key| line.starts_with(key)) {
            Some(at) => format!("{}='{}'\n", keys[at], methods[at]),
            None => format!("{line}\n"),
        };
        read(&text.lines().map(line).collect::<String>(), &[("1 1, 1 (1) : 2", "1 1, 1 (1) : 1")])
    };
    for (text, usual) in [
        (TIPPER, ["min", "max", "min", "max", "centroid"]),
        (&edit(TIPPER, SUGENO), ["prod", "probor", "prod", "sum", "wtaver"]),
    ] {
        assert_eq!(with(text, [""; 5]), with(text, usual));
    }
}

#[test]
fn ranges_and_parameters_may_use_pi() {
    let written = [("[0 25]", "[-pi 8*pi]"), ("[2 0]", "[pi / 2 -pi]")];
    let spelled = [
        ("[0 25]", &*format!("[-{PI} {}]", 8.0 * PI)),
        ("[2 0]", &format!("[{} -{PI}]", PI / 2.0)),
    ];
    assert_eq!(read(TIPPER, &written), read(TIPPER, &spelled));
}

#[test]
fn names_keep_their_accents_and_signs() {
    let text = edit(TIPPER, &[("service", "serviço médio"), ("poor", "it's 5%: [low], #1")]);
    let windows_1252: Vec<u8> = text.chars().map(|c| c as u8).collect();
    let system = System::read(&windows_1252).unwrap();
    assert_eq!(system.inputs()[0].name(), "serviço médio");
    assert_eq!(system.inputs()[0].terms()[0].name(), "it's 5%: [low], #1");
}

#[test]
fn a_broken_fis_file_gets_its_line_its_cause_and_its_text() {
    let short = "line 19: the shape needs 2 numbers, but has 1\n  in 'MF2='fair':'gaussmf',[1.6]'";
    assert_eq!(refusal(TIPPER, &[("1.6 5.5", "1.6")]), short);
    for (old, new, message) in [
        ("NumRules=3", "NumRules=30", "line 7: NumRules is 30, but there are 3 rules"),
        ("[Input2]", "[Input3]", "line 5: NumInputs is 2, but there are 1"),
        ("[Input2]", "[Input1]", "line 22: 'Input1' is given twice"),
        ("[Rules]", "[Rulez]", "line 37: unknown section"),
        ("Range=[0 25]\n", "", "line 29: the section has no Range"),
        ("[0 25]", "[25 0]", "line 31: a range runs from low to high"),
        ("MF3='large'", "MF4='large'", "line 35: expected MF3"),
        ("[0 5 10]", "[0 11 10]", "line 33: the corners 0 11 10 must run from left to right"),
        ("[1.6 5.5]", "[1,6 5,5]", "line 19: a comma in '[1,6 5,5]' may be a decimal mark"),
        ("[2 0]", "[0 0]", "line 18: the shape has no width"),
        ("[2 0]", "[2 NaN]", "line 18: 'NaN' is not a number"),
        ("'trapmf',[0", "'mymf',[0", "line 26: unknown membership function 'mymf'; choose"),
        ("centroid", "wtaver", "line 12: unknown DefuzzMethod 'wtaver'"),
        ("2 0, 2", "2 3, 2", "line 39: the rule names term 3 of 'food', which has 2"),
        ("2 0, 2", "2, 2", "line 39: the rule has 1 numbers for the system's 2 inputs"),
        ("2 0, 2", "2.2 0, 2", "line 39: '2.2' is not a whole number"),
        ("2 (1)", "2 (1.5)", "line 39: a rule's weight is from 0 to 1"),
        ("(1) : 1", "(1) : 3", "line 39: a rule ends in 1 for AND or 2 for OR"),
        ("'mamdani'", "'mamdani-type2'", "line 3: type-2 systems are not supported"),
        ("Version=2.0", "TypeReductionMethod='karnikmendel'", "line 4: type-2"),
        ("MF2='tasty'", "MF1L='tasty'", "line 27: type-2"),
    ] {
        let refusal = refusal(TIPPER, &[(old, new)]);
        assert!(refusal.starts_with(message), "{refusal}");
    }
    assert!(refusal(&edit(TIPPER, SUGENO), &[("0, 2 (", "0, -2 (")]).contains("conclude NOT"));
    assert_eq!(refusal(" \n", &[]), "the file is empty");
    assert!(refusal("a,b\n1,2", &[]).contains("neither [System]"));
}

#[test]
fn a_broken_fcl_file_gets_its_line_and_its_cause() {
    for (old, new, message) in [
        ("IS shut", "IS ajar", "line 28: unknown opening term 'ajar'; choose from: shut, wide"),
        ("IF level IS high", "IF depth IS high", "line 28: unknown input 'depth'"),
        ("IF level IS high", "IF opening IS wide", "line 28: 'opening' is an output"),
        ("IF level IS high", "IF (level IS high", "line 28: expected ')', but found 'THEN'"),
        ("IS wide;", "IS wide", "line 27: expected ';', but found 'RULE'"),
        ("IS shut;", "IS shut", "line 28: expected ';', but found 'END_RULEBLOCK'"),
        ("(4, 0);", "(4, 0)", "line 11: expected ';', but found 'TERM'"),
        ("(4, 0)", "(4, 2)", "line 11: a point's degree is from 0 to 1"),
        ("(4, 0)", "(-4, 0)", "line 11: points run from left to right"),
        ("TERM high", "TERM low", "line 12: 'low' is declared twice"),
        ("(80, 0) (90, 1) (100, 0)", "90", "line 20: an output's terms must be all singletons"),
        ("(0, 0) (10, 1) (20, 0)", "FUNCTION level * flow", "line 19: a FUNCTION must be linear"),
        ("COG", "COGS", "line 21: 'opening' has fuzzy sets, not singletons"),
        ("AND : MIN", "AND : MAX", "line 25: unknown AND 'MAX'; choose from: MIN, PROD"),
        ("METHOD", "ACCU : SUM; METHOD", "line 29: 'opening' has two different ACCU"),
        ("RULEBLOCK main", "/* RULEBLOCK main", "line 24: the comment is never closed"),
        ("END_FUNCTION_BLOCK", "", "line 29: expected one of VAR_INPUT"),
    ] {
        let refusal = refusal(VALVE, &[(old, new)]);
        assert!(refusal.starts_with(message), "{refusal}");
    }
}

#[test]
fn the_limits_are_kept() {
    let nested = |depth: usize| format!("{}level IS low{}", "(".repeat(depth), ")".repeat(depth));
    read(VALVE, &[(FIRST_CONDITION, &nested(limits::NESTING))]);
    let repeated = |count: usize, line: &str| -> String {
        (0..count).map(|number| line.replace('#', &number.to_string())).collect()
    };
    let rules = repeated(limits::RULES, "RULE # : IF flow IS slow THEN opening IS wide;");
    for (old, new, cause) in [
        (FIRST_CONDITION, nested(limits::NESTING + 1), "nested too deeply"),
        (FIRST_CONDITION, "NOT ".repeat(100_000), "nested too deeply"),
        ("(0, 0) (10, 1) (20, 0)", format!("FUNCTION {}", "(".repeat(100_000)), "too deeply"),
        ("flow : REAL;", repeated(limits::VARIABLES, "x# : REAL;"), "too many variables"),
        ("TERM slow", repeated(limits::TERMS, "TERM t# := 1;"), "too many terms"),
        ("AND : MIN;", rules, "too many rules"),
        ("AND : MIN;", " ".repeat(limits::FILE_BYTES), "over the limit of 8 MB"),
        ("(4, 0)", "(1e101, 0)".into(), "too large"),
    ] {
        assert!(refusal(VALVE, &[(old, &new)]).contains(cause), "{cause}");
    }
}

#[test]
fn a_title_above_a_system_is_skipped() {
    for text in [TIPPER, VALVE] {
        assert_eq!(read(&format!("João's homework (2019)!\n\n{text}"), &[]), read(text, &[]));
    }
}
