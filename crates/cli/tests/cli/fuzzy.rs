use std::fs;

use tempfile::TempDir;

use super::{Run, run_in};

const TIPPER: &str = include_str!("../../../fuzzy/examples/tipper.fis");

fn folder_with(system: &str) -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("t.fis"), system).unwrap();
    folder
}

fn fuzzy(folder: &TempDir, arguments: &str, input: &str) -> Run {
    run_in(folder.path(), &format!("fuzzy {arguments}"), input)
}

#[test]
fn eval_reads_a_spreadsheet_and_prints_plain_csv() {
    let folder = folder_with(&TIPPER.replace("'tip'", "'=tip, %'"));
    let plain = fuzzy(&folder, "eval t.fis", "service,food\n2.5,8\n");
    assert!(plain.out.starts_with("service,food,\"'=tip, %\"\n2.5,8,"), "{}", plain.out);
    assert!(plain.out.rsplit('.').next().unwrap().len() > 10 && plain.err.is_empty());
    fs::write(folder.path().join("in.csv"), "Meals\r\n\r\nFood;Who;Service\r\n8;Ana;2,5").unwrap();
    assert_eq!(fuzzy(&folder, "eval t.fis in.csv", "").out, plain.out);
    assert_ne!(fuzzy(&folder, "eval t.fis in.csv --samples 11", "").out, plain.out);
}

#[test]
fn each_warning_is_given_once() {
    let run = fuzzy(&folder_with(TIPPER), "eval t.fis", "service,food\n1,1\n1e9,5\n11,5\n");
    assert!(run.status == 0 && run.out.contains("1000000000,5,12.5\n"));
    let range = "'service' is 1000000000, outside its range of 0 to 10 (2 rows have this warning)";
    let unfired = "no rule fired for 'tip', so it is 12.5";
    assert_eq!(run.err, format!("warning: row 3: {range}\nwarning: row 3: {unfired}\n"));
}

#[test]
fn explain_takes_names_an_order_or_csv() {
    let folder = folder_with(TIPPER);
    let named = fuzzy(&folder, "explain t.fis food=3.5 service=9", "").out;
    assert!(named.contains("0.500 #####..... 1: if service is poor or food is bland"), "{named}");
    assert_eq!(fuzzy(&folder, "explain t.fis 9 3.5", "").out, named);
    let objects = fuzzy(&folder, "explain t.fis --json", "service,food\n9,3.5\n-1,0").objects();
    assert_eq!(objects[0]["rules"][0]["strength"], 0.5);
    assert_eq!(objects[1], fuzzy(&folder, "explain t.fis -1 0 --json", "").objects()[0]);
}

#[test]
fn convert_writes_a_whole_file_or_leaves_the_old_one() {
    let (folder, inputs) = (folder_with(TIPPER), "service,food\n2.5,8\n");
    assert_eq!(fuzzy(&folder, "convert t.fis t.FCL", "").status, 0);
    let values = fuzzy(&folder, "eval t.fis", inputs).out;
    fs::write(folder.path().join("t.fis"), TIPPER.replace("gaussmf", "zmf")).unwrap();
    let refused = fuzzy(&folder, "convert t.fis t.FCL", "");
    assert!(refused.status == 1 && refused.err.contains("FCL cannot express the term 'poor'"));
    assert_eq!(fuzzy(&folder, "eval t.FCL", inputs).out, values);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
}

#[test]
fn plot_draws_what_is_asked_for() {
    let folder = folder_with(TIPPER);
    let curve = fuzzy(&folder, "plot t.fis --only surface --set service=8", "").out;
    assert!(curve.contains("tip by food\n") && !curve.contains("tasty"));
    fuzzy(&folder, "plot t.fis --out t.svg", "");
    let both = fs::read_to_string(folder.path().join("t.svg")).unwrap();
    assert!(both.contains("tip by service and food") && both.contains("tasty"));
}

#[test]
fn a_refusal_has_its_status_and_its_cause() {
    let folder = folder_with(TIPPER);
    for (arguments, input, status, message) in [
        ("eval t.fis", "service,food\n1,2\n3,good", 1, "row 3, column 2 ('food'): 'good' is not"),
        ("eval t.fis", "service;food\n1.250;2", 1, "--decimal comma"),
        ("eval t.fis --samples 1", "", 2, "can be sampled at 2 to"),
        ("explain - 1", "[System]\nType=x", 1, "line 2: unknown Type 'x'"),
        ("explain t.fis food=1 food=2", "", 2, "give each input once: service, food"),
        ("plot t.fis --x wine", "", 2, "choose from: service, food"),
        ("plot t.fis --out t.fis", "", 2, "must end in .svg"),
        ("convert t.fis t.txt", "", 2, "must end in .fis or .fcl"),
        ("convert t.fis nowhere/t.fcl", "", 1, "cannot write nowhere/t.fcl"),
    ] {
        let run = fuzzy(&folder, arguments, input);
        assert_eq!((run.status, run.out.as_str()), (status, ""), "{arguments}");
        assert!(run.err.contains(message), "{arguments}: {}", run.err);
    }
}

#[test]
fn exported_controllers_play_as_the_built_in_ones_and_edits_are_not_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    let run = |arguments: &str| crate::run_in(folder.path(), arguments, "");
    for format in ["fis", "fcl"] {
        assert_eq!(run(&format!("export truco {format} --to {format}")).out.lines().count(), 5);
        let played = |player: &str| {
            let call = format!("match truco {player} random --games 20 --for 1:name=it --out -");
            run(&call).objects().into_iter().map(|game| game["moves"].clone()).collect::<Vec<_>>()
        };
        assert_eq!(played("fuzzy").len(), 21);
        assert_eq!(played(&format!("fuzzy:dir={format}")), played("fuzzy"));
    }
    std::fs::write(folder.path().join("fis/bluff.fis"), "[System]\nType='mine'").unwrap();
    assert!(run("export truco fis").err.contains("bluff.fis has other contents"));
    let broken = run("match truco fuzzy:dir=fis random --games 2");
    assert!(broken.status == 1 && broken.err.contains("fis/bluff.fis: line"), "{}", broken.err);
}
