//! `selfplay`, `fit`, `train` of a network, and `tune`.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use tempfile::TempDir;
use walkdir::WalkDir;

use super::*;

struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn attempt(&self, call: &str) -> Run {
        run_in(self.0.path(), call, "")
    }

    fn run(&self, call: &str) -> Run {
        let run = self.attempt(call);
        assert_eq!(run.status, 0, "{call}: {}", run.err);
        run
    }

    fn json(&self, call: &str) -> Value {
        self.run(&format!("{call} --json")).objects().remove(0)
    }

    /// The file that a run printed as its result.
    fn result(&self, call: &str) -> Option<Vec<u8>> {
        fs::read(self.0.path().join(self.run(call).out.trim())).ok()
    }

    /// The files below a folder whose paths end like this, in order.
    fn find(&self, folder: &str, ending: &str) -> Vec<PathBuf> {
        let all = WalkDir::new(self.0.path().join(folder)).sort_by_file_name().into_iter();
        all.map(|it| it.unwrap().into_path())
            .filter(|it| it.to_string_lossy().ends_with(ending))
            .collect()
    }

    fn games(&self, folder: &str) -> BTreeMap<PathBuf, Vec<u8>> {
        let named = |path: PathBuf| (path.file_name().unwrap().into(), fs::read(&path).unwrap());
        self.find(folder, ".games").into_iter().map(named).collect()
    }
}

fn cut_short(path: &Path) {
    fs::write(path, &fs::read(path).unwrap()[..40]).unwrap();
}

/// A file's second line.
fn description(file: &[u8]) -> Value {
    serde_json::from_slice(file.split(|&byte| byte == b'\n').nth(1).unwrap()).unwrap()
}

#[test]
fn a_data_set_is_the_same_in_shards_in_stages_and_after_damage() {
    for game in [
        "renju:size=9,opening=swap2",
        "checkers",
        "kropki:size=6,rules=polish",
        "dots:size=5,seats=3,rules=classic,start=empty",
        "truco:seats=4 --player policy",
    ] {
        let folder = Folder::new();
        let play = |more: &str| folder.json(&format!("selfplay {game} --nodes 30 {more}"));
        let whole = play("--games 9 --out whole --concurrency 2");
        assert!(whole["games"] == 9 && whole["positions"].as_u64() > Some(20), "{game}");
        play("--games 5 --out parts");
        cut_short(&folder.find("parts", ".games")[0]);
        play("--games 9 --out parts --shard 2/2");
        assert_ne!(folder.games("parts"), folder.games("whole"));
        play("--games 9 --out parts --shard 1/2 --concurrency 1");
        assert_eq!(folder.games("parts"), folder.games("whole"), "{game}");
    }
}

#[test]
fn games_accumulate_and_can_be_scored_again() {
    let folder = Folder::new();
    let selfplay = |more: &str| folder.json(&format!("selfplay caro:size=9 {more}"));
    let [first, second] =
        [1, 2].map(|seed| selfplay(&format!("--games 6 --nodes 20 --out old --seed {seed}")));
    let positions = first["positions"].as_u64().unwrap() + second["positions"].as_u64().unwrap();
    let scored = selfplay("--rescore old --nodes 900 --out new");
    assert_eq!((&scored["games"], &scored["positions"]), (&12.into(), &positions.into()));

    let [old, new] = ["old old", "new"].map(|data| {
        folder.json(&format!("fit caro {data} --with width=32 --out {}.bin", &data[..3]))
    });
    assert!(
        old["games"] == 12 && new["games"] == 12 && old["training_loss"] != new["training_loss"]
    );
    for (call, refusal) in [
        ("selfplay caro --rescore old --out old/more", "name another folder"),
        ("selfplay renju --rescore old --out other", "it is of gomoku:rules=caro"),
        ("fit renju old --out other.bin", "which this network is not for"),
        ("fit damas old --out other.bin", "which this network is not for"),
        ("fit caro old --out old.bin", "--force"),
        ("fit caro none --out other.bin", "cannot read none"),
        ("fit caro old --with games=5 --out other.bin", "unknown weights option 'games'"),
        ("fit caro old --with memory=32 --out other.bin", "needs memory="),
        ("fit caro old --with from=old.bin,width=16 --out other.bin", "which is over 16"),
    ] {
        let run = folder.attempt(call);
        assert!(run.status != 0 && run.err.contains(refusal), "{call}: {}", run.err);
    }
}

#[test]
fn a_fit_learns_and_does_not_depend_on_its_threads() {
    let folder = Folder::new();
    folder.run("selfplay caro:size=9 --games 100 --nodes 100 --out games");
    let fit = |name: &str, more: &str| {
        let losses =
            folder.json(&format!("fit caro games --with width=32,batch=128 --out {name} {more}"));
        (
            losses["held_out_loss"]["policy"].as_f64().unwrap(),
            fs::read(folder.0.path().join(name)).unwrap(),
        )
    };
    let (loss, file) = fit("two", "--threads 2");
    assert!(loss < 0.95 * fit("brief", "--epochs 0.01").0);
    assert!(fit("one", "--threads 1").1 == file);
    let described = description(&file);
    assert_eq!([&described["game"], &described["rule"]], ["gomoku", "caro"]);
    assert!(
        described["shape"]["width"] == 32
            && described["run"].as_str().unwrap().ends_with("on 100 games")
    );
    folder.run("analyze caro --moves h8 --nodes 99 --player master:weights=two");
}

#[test]
fn every_network_trains_to_the_same_file_in_shards_and_after_damage() {
    for (game, trainer, player) in [
        ("renju:size=9", "weights:rounds=2,games=12,nodes=30", "master"),
        ("damas", "patterns:rounds=2,games=12,nodes=20", "master"),
        ("dots:size=5", "patterns:rounds=2,games=4,nodes=10", "master"),
        ("truco:seats=4", "instinct:rounds=2,steps=2,width=80", "policy"),
    ] {
        let folder = Folder::new();
        let train = |more: &str| folder.result(&format!("train {game} {trainer} --data {more}"));
        let whole = train("whole,x --threads 2").unwrap();
        assert!(description(&whole)["run"].as_str().unwrap().starts_with("folkplay train "));
        assert_eq!([train("parts --shard 1/2"), train("parts --shard 2/2")], [None, None]);
        assert!(train("parts --shard 1/2").as_ref() == Some(&whole), "{game}");

        for ending in [
            "round-2/weights.bin",
            "round-2/checkpoint.bin",
            "round-1/checkpoint.bin",
            "000001.games",
        ] {
            folder.find("parts", ending).iter().for_each(|path| cut_short(path));
        }
        assert!(train("parts --threads 1").as_ref() == Some(&whole), "{game}");
        let [last, other] = ["parts", "whole,x"]
            .map(|data| fs::read(&folder.find(data, "round-2/weights.bin")[0]).unwrap());
        assert!(last == other, "{game}");
        fs::write(folder.0.path().join("last"), last).unwrap();
        folder.run(&format!("match {game} {player}:weights=last random --games 2 --nodes 9"));
    }
}

#[test]
fn only_a_network_that_wins_its_gating_match_is_promoted() {
    let folder = Folder::new();
    let train = |options: &str| {
        let run = folder
            .run(&format!("train damas patterns:rounds=1,nodes=30,{options} --data . --force"));
        let file = fs::read(folder.0.path().join(run.out.trim())).unwrap();
        (run.err, description(&file)["run"].as_str().unwrap().to_owned())
    };
    let (told, run) = train("games=500");
    assert!(told.contains(", promoted;") && run.ends_with("round 1"), "{told}");
    let (told, run) = train("games=20,from=brazilian,rate=1,batch=16");
    assert!(told.contains("not promoted") && run.ends_with("round 0"), "{told}");
}

#[test]
fn a_budget_ends_a_run_and_a_larger_one_goes_on_from_it() {
    let folder = Folder::new();
    let rounds = |budget: &str| {
        folder.run(&format!("train truco instinct:steps=1 --budget {budget} --data ."));
        folder.find(".", "round.json").len()
    };
    assert_eq!([rounds("1ns"), rounds("1ns")], [1, 1]);
    let spent: Value =
        serde_json::from_slice(&fs::read(&folder.find(".", "round.json")[0]).unwrap()).unwrap();
    assert!(rounds(&format!("{}ms", (4000.0 * spent["ended_at"].as_f64().unwrap()).ceil())) > 1);
    assert!(fs::read_to_string(&folder.find(".", "progress.svg")[0]).unwrap().contains("Elo"));
    assert_eq!(folder.attempt("train damas tables --budget 1s").status, 2);
}

#[test]
fn another_builds_work_is_never_used_in_silence() {
    for (call, remedy) in [
        ("train truco instinct:rounds=1,steps=1", "--restart"),
        ("train damas genetic:population=4,games=2,depth=1,generations=1", "--restart"),
        ("tune caro:size=7 --games 2 --nodes 9", "--restart"),
        ("selfplay caro:size=7 --games 2 --nodes 9 --out games", "--force"),
    ] {
        let folder = Folder::new();
        let is_told = |more: &str| {
            folder.run(&format!("{call} --data . {more}")).err.contains("another build")
        };
        assert!(!is_told("") && !is_told(""), "{call}");
        fs::write(&folder.find(".", "builds.txt")[0], "0.1.0 another\n").unwrap();
        assert!(is_told("") && is_told(""), "{call}");
        assert_eq!(is_told(remedy), remedy == "--force", "{call}");
    }
}

#[test]
fn tuning_gives_the_same_values_on_any_threads_and_keeps_its_work() {
    let folder = Folder::new();
    let call = "tune truco:mode=limpo,reraise=off --only min-probability,sharpness --player master:sharpness=0.5";
    let tune = |more: &str| folder.json(&format!("{call} --games 24 --batch 4 --nodes 2 {more}"));
    let tuned = tune("--data one --concurrency 1");
    assert!(
        tuned["values"]["sharpness"].as_f64() > Some(0.5)
            && tuned["values"].as_object().unwrap().len() == 2
    );
    assert_eq!(tune("--data two --concurrency 2")["player"], tuned["player"]);
    assert!(
        fs::read_to_string(folder.0.path().join(tuned["plot"].as_str().unwrap()))
            .unwrap()
            .contains("sharpness")
    );
    // With no driver to answer, it could play nothing more.
    assert_eq!(tune("--data one --remote")["player"], tuned["player"]);
    folder.run(&format!("analyze truco --nodes 9 --player {}", tuned["player"].as_str().unwrap()));
    assert!(
        folder
            .attempt("tune caro --only margin --games 2")
            .err
            .contains("choose from: futility-margin")
    );
}

#[test]
fn a_finished_fit_can_be_repeated_but_replaces_no_other_file() {
    let folder = Folder::new();
    folder.run("selfplay checkers --games 4 --nodes 50 --out games");
    let fit = "fit checkers games --with width=0 --epochs 1 --out a.bin --data data";
    assert_eq!(folder.run(fit).out, folder.run(fit).out);
    cut_short(&folder.find(".", "a.bin")[0]);
    assert_eq!(folder.attempt(fit).status, 2);
}

#[test]
fn a_memory_cap_is_refused_before_any_game_is_played() {
    let folder = Folder::new();
    let refusal = folder.attempt("train damas patterns:memory=32 --data .").err;
    assert!(
        refusal.contains("needs memory=") && folder.find(".", ".games").is_empty(),
        "{refusal}"
    );
}
