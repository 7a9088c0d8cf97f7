//! The calls and the JSON that programs rely on. The lists in `tests/promised` may only grow.

use std::collections::BTreeSet;
use std::fs;

use serde_json::json;

use super::*;
use crate::serving::Server;

type Lines = BTreeSet<String>;

const FAMILIES: [&str; 4] = ["renju", "damas", "dots:size=7", "truco"];

fn compare(list: &str, found: &Lines) {
    let path = format!("tests/promised/{list}.txt");
    let promised: Lines = fs::read_to_string(&path).unwrap().lines().map(Into::into).collect();
    let only_in = |one: &Lines, other| one.difference(other).map(|it| it.clone() + "\n").collect();
    let (gone, new): (String, String) = (only_in(&promised, found), only_in(found, &promised));
    assert!(gone.is_empty(), "a release has promised these:\n{gone}");
    assert!(new.is_empty(), "add these to {path}:\n{new}");
}

/// The arguments and flags of a command, and of those under it, as its help gives them.
fn add_flags(command: &str, lines: &mut Lines) {
    let (help, mut section) = (run(&format!("{command} -h"), "").out, "");
    let mut place = 0;
    for line in help.lines() {
        let entry = line.trim_start().split("  ").next().unwrap();
        match (line.len() - line.trim_start().len(), section) {
            (0, _) => section = line,
            (2, "Commands:") if entry != "help" => add_flags(&format!("{command} {entry}"), lines),
            (2, "Arguments:") => {
                place += 1;
                lines.insert(format!("folkplay{command} #{place} {entry}"));
            }
            (2 | 6, _) if entry.starts_with('-') => {
                lines.insert(format!("folkplay{command} {entry}"));
            }
            _ => {}
        }
    }
}

#[test]
fn commands_and_flags() {
    let mut lines = Lines::new();
    add_flags("", &mut lines);
    compare("flags", &lines);
}

#[test]
fn games_players_trainers_formats_and_their_options() {
    fn add(path: &str, entry: &Value, lines: &mut Lines) {
        let name = entry["name"].as_str().or(entry.as_str()).unwrap();
        lines.insert(format!("{path}{name}"));
        for part in ["options", "choices", "players", "trainers", "formats", "protocols"] {
            for inner in entry[part].as_array().into_iter().flatten() {
                add(&format!("{path}{name} {part} "), inner, lines);
            }
        }
    }
    let (mut lines, mut families) = (Lines::new(), Lines::new());
    for preset in run("list --json", "").objects() {
        let (name, spec) = (preset["name"].as_str().unwrap(), preset["game"].as_str().unwrap());
        lines.insert(format!("{name} is {spec}"));
        families.insert(spec.split(':').next().unwrap().into());
    }
    for family in families {
        add("", &json(&format!("list {family}")), &mut lines);
    }
    compare("names", &lines);
}

/// The path and the type of every value that is not null.
fn add_fields(path: &str, value: &Value, lines: &mut Lines) {
    let kind = match value {
        Value::Null => return,
        Value::Bool(_) => "boolean",
        Value::Number(_) => "number",
        Value::String(_) => "string",
        Value::Array(items) => {
            items.iter().for_each(|it| add_fields(&format!("{path}[]"), it, lines));
            "array"
        }
        Value::Object(fields) => {
            for (name, it) in fields {
                add_fields(&format!("{path}.{name}"), it, lines);
                lines.insert(format!("{path}.{name}"));
            }
            return;
        }
    };
    lines.insert(format!("{path}: {kind}"));
}

#[test]
fn json_fields() {
    const DEAL: &str = "deal:5o:3p,2p,Kp:4o,4e,4c";
    const WON: &str = "a1a2b1b2c1c2d1d2e1";
    const BLUNDER: &str = r#"[GameType "26"][FEN "W:W22,30,31:B6,9,11"] 1. 22-17 9-13 2. 30-26 *"#;
    let truco = json!({ "version": 1, "game": "truco", "moves": [DEAL, "raise", "fold"] });
    let stored = "tests/stored/0.1";

    let mut lines = Lines::new();
    let mut add = |call: &str, input: &str| {
        let run = run(&format!("{call} --json"), input);
        let command = call.split(' ').next().unwrap();
        assert!(!run.out.is_empty(), "{call}: {}", run.err);
        run.objects().iter().for_each(|it| add_fields(command, it, &mut lines));
    };
    for game in FAMILIES {
        add(&format!("show {game}"), "");
        add(&format!("list {game}"), "");
    }
    add(&format!("show caro --moves {WON}"), "");
    add("show dots:size=7 --moves ground", "");
    add(&format!("show --file {stored}/record.json"), "");
    add("show caro --file -", "h8\nh8h8\n");
    add("convert caro --file - --to sgf", "h8\nh8h8\n");
    add("analyze caro --moves a1a2b1b2c1c2d1d2 --nodes 99", "");
    add(&format!("analyze truco --moves {DEAL} --nodes 9 --lines 9"), "");
    add("analyze dots:size=7 --player templates --seed 1", "");
    add("review --file - --nodes 5000", BLUNDER);
    add("review --file - --nodes 9", &truco.to_string());
    add("match truco random random --games 20 --sprt 0,20", "");
    add("match caro master random --games 2 --nodes 500", "");
    add(&format!("report {stored}/results.jsonl"), "");
    let games = tempfile::tempdir().unwrap();
    let games = games.path().display();
    add(&format!("selfplay caro:size=7 --games 32 --nodes 9 --out {games}"), "");
    add(&format!("fit caro {games} --out {games}/weights.bin"), "");
    add("grade caro random --nodes 9 --top-level 1", "");
    add("exploit truco --player random --position 11-11/1 --vira K", "");
    add("perft damas --depth 1", "");
    add("fuzzy explain ../fuzzy/examples/tipper.fis 11 3", "");
    add("bench damas --time 1ms", "");
    add("bench truco --signature", "");

    let folder = tempfile::tempdir().unwrap();
    fs::copy(format!("{stored}/folkplay.db"), folder.path().join("folkplay.db")).unwrap();
    let study = run_in(folder.path(), "study --json --data .", "");
    add_fields("study", &study.objects()[0], &mut lines);
    add_fields("serve", &Server::start(folder.path()).said, &mut lines);
    // Only Linux tells it.
    lines.insert("bench.memory_mb: number".into());
    compare("fields", &lines);
}

#[test]
fn what_a_json_bot_is_sent() {
    let mut lines = Lines::new();
    for game in FAMILIES {
        let folder = tempfile::tempdir().unwrap();
        let bot = format!(
            "json:{} engine {game} --protocol json --player random",
            shlex::try_quote(BINARY).unwrap()
        );
        let mut command = Command::new(BINARY);
        command.args(["match", game, &bot, "random", "--games", "30", "--openings", "none"]);
        command
            .args(["--clock", "1h+1s", "--nodes", "9", "--seed", "1", "--log", "log"])
            .current_dir(&folder);
        assert_eq!(Run::of(&mut command, b"").status, 0);
        for line in fs::read_to_string(folder.path().join("log")).unwrap().lines() {
            let Some((_, request)) = line.split_once(" > ") else { continue };
            let mut request: Value = serde_json::from_str(request).unwrap();
            let family = request["game"].as_str().unwrap().split(':').next().unwrap().to_owned();
            add_fields(&format!("{family} view"), &request["view"].take(), &mut lines);
            add_fields("request", &request, &mut lines);
        }
    }
    compare("requests", &lines);
}
