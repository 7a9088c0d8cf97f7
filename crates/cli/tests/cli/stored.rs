//! What each release has stored, in `tests/stored/VERSION`, still opens. Those files never change.

use std::fs;
use std::time::SystemTime;

use serde_json::json;
use tempfile::TempDir;
use walkdir::WalkDir;

use super::*;
use crate::serving::Server;

/// A copy of the files of one release, all dated 1970.
struct Stored(TempDir);

impl Stored {
    fn new() -> Self {
        Self::of("0.1")
    }

    fn of(release: &str) -> Self {
        let (source, copy) =
            (&Path::new("tests/stored").join(release), tempfile::tempdir().unwrap());
        for entry in WalkDir::new(source).into_iter().map(Result::unwrap) {
            let path = copy.path().join(entry.path().strip_prefix(source).unwrap());
            if entry.file_type().is_dir() {
                fs::create_dir_all(path).unwrap();
            } else {
                let mut file = fs::File::create(path).unwrap();
                file.write_all(&fs::read(entry.path()).unwrap()).unwrap();
                file.set_modified(SystemTime::UNIX_EPOCH).unwrap();
            }
        }
        Self(copy)
    }

    fn run(&self, call: &str) -> Run {
        let run = run_in(self.0.path(), &format!("{call} --data ."), "");
        assert!(run.status == 0 && !run.err.contains("warning"), "{call}: {}", run.err);
        run
    }

    fn json(&self, call: &str) -> Value {
        self.run(&format!("{call} --json")).objects().remove(0)
    }

    fn text(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    /// The names of the files written since, but for those that the run printed as its result.
    fn work_done_again(&self, run: &Run) -> Vec<String> {
        let files = WalkDir::new(self.0.path()).into_iter().map(Result::unwrap);
        files
            .filter(|it| it.file_type().is_file())
            .filter(|it| it.metadata().unwrap().modified().unwrap() != SystemTime::UNIX_EPOCH)
            .filter(|it| !run.out.lines().any(|line| self.0.path().join(line) == it.path()))
            .filter(|it| !it.file_name().to_string_lossy().ends_with(".run.json"))
            .filter(|it| it.file_name() != "folkplay-builds.txt")
            .map(|it| it.file_name().to_string_lossy().into())
            .collect()
    }
}

/// Later versions may add fields.
fn assert_holds(found: &Value, stored: &str) {
    for (name, value) in serde_json::from_str::<Value>(stored).unwrap().as_object().unwrap() {
        assert!(name == "version" || found[name] == *value, "{name} in {found}");
    }
}

#[test]
fn the_database_has_its_history_its_study_and_its_games_in_play() {
    let stored = Stored::new();
    assert_eq!(stored.json("study")["levels"][2]["losses"], 1);

    let server = Server::start(stored.0.path());
    let mut page = server.page();
    let games = page.send(json!({ "type": "history", "skip": 0 })).next_of("history").unwrap();
    let (games, records) = (games["games"].as_array().unwrap(), stored.text("history.jsonl"));
    assert_eq!(games.len(), records.lines().count());
    for (game, record) in games.iter().zip(records.lines()) {
        let players: Vec<_> =
            game["teams"].as_array().unwrap().iter().map(|team| &team[0]["name"]).collect();
        let file = json!({ "format": "json", "players": players, "stand_in": "" });
        page.send(json!({ "type": "download", "game": game["id"], "file": file }));
        let file = page.next_of("file").unwrap();
        assert_holds(&serde_json::from_str(file["text"].as_str().unwrap()).unwrap(), record);
    }

    page.send(json!({ "type": "join", "table": games[1]["id"]["table"] }));
    let caro = page.next().unwrap()["table"].take();
    assert_eq!(caro["room"]["chat"][0]["text"], "Chào bạn");
    assert!(caro["seats"][1]["clock"]["ms"].as_u64().unwrap() > 3_600_000, "{caro}");
    page.act(json!({ "type": "move", "move": "6,6" }));
    while page.next().unwrap()["table"]["moves"].as_array().unwrap().len() < 3 {}
}

#[test]
fn a_record_loses_nothing() {
    let stored = Stored::new();
    let written = stored.run("convert --file record.json --to json").objects().remove(0);
    assert_holds(&written, &stored.text("record.json"));
}

#[test]
fn results_are_reported_and_their_match_goes_on() {
    let stored = Stored::new();
    let report = stored.json("report results.jsonl");
    assert_eq!((&report["games"], &report["players"][2]["forfeits"]), (&json!(12), &json!(8)));
    assert_eq!(stored.run("report results.jsonl --export").out.matches("GM[4]").count(), 12);

    let before = stored.text("results.jsonl");
    let call = "match caro:size=9 level2 random json:false --nodes 100 --for 3:name=broken";
    let more = run_in(stored.0.path(), &format!("{call} --games 6 --out results.jsonl"), "");
    assert_eq!(more.status, 0, "{}", more.err);
    assert_eq!(stored.text("results.jsonl").strip_prefix(&before).unwrap().lines().count(), 6);
}

#[test]
fn each_trained_file_changes_how_its_player_thinks() {
    let stored = Stored::new();
    for (game, player, option) in [
        ("caro --moves h8_j9_h10_a1", "master", "weights=gomoku/caro-weights.bin"),
        ("caro --moves h8", "master", "book-file=gomoku/caro-book.bin"),
        ("damas", "master", "weights=draughts/brazilian-patterns.bin"),
        ("damas", "genetic", "weights=draughts/brazilian/genetic.json"),
        ("dots:size=9", "master", "weights=dots/patterns.bin"),
        ("dots:size=9", "templates", "file=dots/learned-templates.txt"),
        ("truco --position 11-11/1", "master", "model=truco/model.bin"),
    ] {
        let think = |player: &str| {
            let mut found =
                stored.json(&format!("analyze {game} --player {player} --nodes 999 --seed 1"));
            found["seconds"].take();
            found
        };
        assert_ne!(think(&format!("{player}:{option}")), think(player), "{option}");
    }
}

#[test]
fn lessons_keep_the_move_that_lost_out_of_the_lines() {
    let call =
        "analyze gomoku --moves 7,7 --player master:book=off,learn=on --nodes 9999 --lines 20";
    let lines = Stored::new().json(call)["lines"].take();
    let moves: Vec<_> = lines.as_array().unwrap().iter().map(|line| &line["move"]).collect();
    assert!(moves.len() > 1 && !moves.contains(&&json!("8,8")), "{moves:?}");
}

#[test]
fn endgame_tables_give_the_distance_to_the_win() {
    let stored = Stored::new();
    let call = "analyze damas:draws=none --position W:WK2,K7:B3 --depth 1";
    let built_in = stored.json(call)["plies_to_end"].as_u64().unwrap();
    // Only tables under this name are preferred to the built-in ones.
    let folder = stored.0.path().join("draughts/brazilian");
    fs::rename(folder.join("tables-3.bin"), folder.join("tables-5.bin")).unwrap();
    assert_eq!(stored.json(call)["plies_to_end"], built_in);
}

#[test]
fn training_resumes_from_every_checkpoint() {
    for call in [
        "caro book:games=4,plies=3,nodes=300",
        "damas genetic:generations=2,population=4,games=2,depth=1",
        "dots templates:rounds=1,games=4,size=6",
        "truco model:iterations=2,lowest=11",
    ] {
        let stored = Stored::new();
        let run = stored.run(&format!("train {call}"));
        assert_eq!(stored.work_done_again(&run), [""; 0], "{call}");
    }
}

/// Each run of a network, its folder, and its result.
const NETWORKS: [(&str, &str, &str); 4] = [
    (
        "caro weights:games=4,nodes=100",
        "gomoku/weights-caro-8-size-15-from-nothing-4x100-seed-0",
        "gomoku/caro-weights.bin",
    ),
    (
        "damas patterns:games=6,nodes=20",
        "draughts/brazilian/patterns-6-games-20-nodes-seed-0",
        "draughts/brazilian-patterns.bin",
    ),
    (
        "dots patterns:games=2,nodes=10",
        "dots/patterns-2-games-10-nodes-seed-0",
        "dots/patterns.bin",
    ),
    ("truco instinct:steps=1", "truco/instinct-2-seats-1x1-seed-0", "truco/instinct-2.bin"),
];

#[test]
fn a_networks_finished_run_is_converted_and_its_result_kept() {
    for (call, work, result) in NETWORKS {
        let stored = Stored::new();
        let read = |name: &str| fs::read(stored.0.path().join(name)).ok();
        let before = read(result);
        let run = stored.run(&format!("train {call},rounds=1"));
        assert!(
            run.err.contains("Folkplay 0.1 made the first 1") && !run.err.contains("Round 1"),
            "{call}"
        );
        assert!(before.is_none() || read(result) == before, "{call}");

        stored.run(&format!("train {call},rounds=1 --force"));
        let (game, player) = (
            call.split(' ').next().unwrap(),
            if call.starts_with("truco") { "policy" } else { "master" },
        );
        let [converted, old] = [result, &format!("{work}/round-1.bin")].map(|file| {
            let deal = if player == "policy" { "--moves deal:Qe:6p,Kc,2e:?,?,?" } else { "" };
            let call = format!("analyze {game} {deal} --nodes 99 --seed 1 --lines 3");
            stored.json(&format!("{call} --player {player}:weights={file}"))["lines"].take()
        });
        assert_eq!(converted, old, "{call}");
    }
}

#[test]
fn a_round_is_fitted_from_its_stored_games() {
    for (call, work, _) in &NETWORKS[..3] {
        let stored = Stored::new();
        fs::remove_file(stored.0.path().join(work).join("round-1.bin")).unwrap();
        // The stored result names no run.
        let run = stored.run(&format!("train {call},rounds=1 --force"));
        assert!(run.err.contains("Round 1: 0 games"), "{call}: {}", run.err);
        let fit =
            stored.json(&format!("fit {} . --out fitted.bin", call.split(' ').next().unwrap()));
        assert!(fit["positions"].as_u64() > Some(50), "{call}");
    }
}

#[test]
fn a_networks_run_goes_on_for_more_rounds() {
    let run = Stored::new().run("train damas patterns:games=6,nodes=20,rounds=2");
    assert!(run.err.contains("Round 2: 12 games") && !run.err.contains("Round 1"), "{}", run.err);
}

#[test]
fn the_pipelines_games_checkpoints_and_tuning_go_on() {
    let stored = Stored::of("0.2");
    assert_eq!(stored.json("fit caro games --out fitted.bin")["games"], 3);
    let run = stored.run("train truco instinct:rounds=2,steps=1,width=2");
    assert!(run.err.contains("Round 2: 13 games") && !run.err.contains("Round 1"), "{}", run.err);
    // With no driver to answer, it could play nothing more.
    stored.run("tune caro:size=7 --only futility-margin --games 2 --nodes 9 --remote");
}
