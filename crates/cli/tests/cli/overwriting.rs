//! No command destroys a file.

use std::fs;

use crate::matches::Folder;

const GAME: &str = "[GameType \"26\"]\n1. c3-d4 f6-g5 *\n";
const MATCH: &str = "match damas random random --games 4";
const TIPPER: &str = include_str!("../../../fuzzy/examples/tipper.fis");

fn folder() -> Folder {
    let folder = Folder::new();
    folder.write("game.pdn", GAME);
    folder.write("tipper.fis", TIPPER);
    folder.run(&format!("{MATCH} --out results.jsonl"));
    folder
}

#[track_caller]
fn assert_kept(folder: &Folder, name: &str, call: &str, why: &str) {
    let before = fs::read(folder.path(name)).ok();
    let run = folder.try_run(call);
    assert!(run.status != 0 && run.err.contains(why), "{call}: {}", run.err);
    assert_eq!(fs::read(folder.path(name)).ok(), before, "{call}");
}

#[test]
fn another_file_is_replaced_only_by_force() {
    let folder = folder();
    for (call, name) in [
        ("report results.jsonl --html", "notes.html"),
        ("review --file game.pdn --nodes 20 --html", "notes.html"),
        ("review --file game.pdn --nodes 20 --out", "club.pdn"),
        ("study --out", "marks.csv"),
        ("fuzzy convert tipper.fis", "valve.fcl"),
        ("fuzzy plot tipper.fis --out", "logo.svg"),
        (&format!("{MATCH} --out"), "notes.txt"),
    ] {
        folder.write(name, "Someone's work\n");
        assert_kept(&folder, name, &format!("{call} {name}"), name);
        folder.run(&format!("{call} {name} --force"));
        assert!(!folder.read(name).contains("Someone"), "{call}");
    }
    assert_kept(&folder, "game.pdn", &format!("{MATCH} --log game.pdn"), "--force");
    assert_kept(&folder, "game.pdn", "grade damas random --log game.pdn", "--force");
}

#[test]
fn a_report_a_plot_and_an_empty_file_are_refreshed() {
    let folder = folder();
    for (first, second, name) in [
        ("report results.jsonl --html", "report results.jsonl --replays 1 --html", "a.html"),
        ("fuzzy plot tipper.fis --out", "fuzzy plot tipper.fis --only terms --out", "a.svg"),
    ] {
        folder.write(name, "");
        folder.run(&format!("{first} {name}"));
        let before = folder.read(name);
        folder.run(&format!("{second} {name}"));
        assert!(!before.is_empty() && folder.read(name) != before, "{second}");
    }
    for call in ["study --out a.csv", "fuzzy convert tipper.fis a.fcl", "export dots mine"] {
        assert_eq!(folder.run(call).out, folder.run(call).out);
    }
}

#[test]
fn not_even_force_writes_onto_an_input_or_another_output() {
    let folder = folder();
    folder.write("openings.txt", "c3-d4\ne3-f4\n");
    fs::hard_link(folder.path("game.pdn"), folder.path("link.pdn")).unwrap();
    for (name, call) in [
        ("results.jsonl", "report results.jsonl --html ./results.jsonl"),
        ("game.pdn", "review --file game.pdn --html game.pdn"),
        ("game.pdn", "review --file game.pdn --out link.pdn"),
        ("tipper.fis", "fuzzy convert tipper.fis tipper.fis"),
        ("openings.txt", &format!("{MATCH} --openings openings.txt --out openings.txt")),
        ("game.pdn", "match damas random json:sh_game.pdn --log game.pdn"),
        ("folkplay.db", "study --data . --out folkplay.db"),
    ] {
        assert_kept(&folder, name, &format!("{call} --force"), "is also an input");
    }
    for call in
        ["review --file game.pdn --out new --html ./new", &format!("{MATCH} --out new --log new")]
    {
        assert_kept(&folder, "new", &format!("{call} --force"), "is also another output");
    }
}

#[test]
fn training_replaces_only_what_the_same_run_made_earlier() {
    let (folder, result) = (Folder::new(), "draughts/brazilian/genetic.json");
    let train = |more| format!("train damas --data . genetic:population=4,games=2,depth=1,{more}");
    folder.run(&train("generations=1"));
    folder.run(&train("generations=2"));
    assert!(folder.read(result).contains("generations=2"));
    assert_kept(&folder, result, &train("generations=1"), "--force");
    assert_kept(&folder, result, &train("generations=3 --seed 1"), "--force");

    folder.write(result, &folder.read(result).replace("made_by", "edited_by"));
    assert_kept(&folder, result, &train("generations=3"), "--force");
    folder.run(&train("generations=3 --force"));
    folder.run(&train("generations=4"));
    assert!(folder.read(result).contains("generations=4"));
}
