//! `train`, and what players make of the data folder.

use std::fs;

use crate::run_in;

#[test]
fn training_gives_the_same_weights_in_shards_and_after_damage() {
    let folder = tempfile::tempdir().unwrap();
    let train = |data: &str, more: &str| {
        let call = format!("train damas patterns:rounds=2,games=300,nodes=20 --data {data} {more}");
        let run = run_in(folder.path(), &call, "");
        assert_eq!(run.status, 0, "{}", run.err);
        fs::read(folder.path().join(run.out.trim())).ok()
    };
    let whole = train("whole", "--threads 2").unwrap();
    assert_eq!(train("parts", "--shard 1/2"), None);
    assert_eq!(train("parts", "--shard 2/2").as_ref(), Some(&whole));

    let work = folder.path().join("parts/draughts/brazilian/patterns-300-games-20-nodes-seed-0");
    for name in ["round-2-batch-1.bin", "round-2.bin"] {
        fs::write(work.join(name), &fs::read(work.join(name)).unwrap()[..500]).unwrap();
    }
    assert_eq!(train("parts", "--threads 1").as_ref(), Some(&whole));

    let analyze = |game: &str| {
        let call = format!(
            "analyze {game} --nodes 999 --player master:weights=whole/draughts/brazilian-patterns.bin"
        );
        run_in(folder.path(), &call, "")
    };
    assert_eq!(analyze("damas").status, 0);
    assert!(analyze("checkers").err.contains("it is for brazilian draughts, not english"));
}

#[test]
fn the_truco_model_is_the_same_in_shards_and_after_damage() {
    let folder = tempfile::tempdir().unwrap();
    let train = |more: &str| {
        let run =
            run_in(folder.path(), &format!("train truco model:iterations=2,lowest=10 {more}"), "");
        assert_eq!(run.status, 0, "{}", run.err);
        (
            fs::read(folder.path().join(run.out.trim())).unwrap(),
            run.err.matches("the leader wins").count(),
        )
    };
    let (whole, solved) = train("--data whole --threads 2");
    assert_eq!(solved, 4);
    assert_eq!(train("--data parts --shard 2/2 --threads 1").0, whole);
    assert_eq!(train("--data parts --shard 1/2"), (whole.clone(), 0));
    let score = folder.path().join("parts/truco/model-2-iterations/10-11.bin");
    fs::write(&score, &fs::read(&score).unwrap()[..500]).unwrap();
    assert_eq!(train("--data parts"), (whole, 1));

    let analyze = |position: &str, player: &str| {
        let call = format!("analyze truco --position {position} --json --player {player}");
        run_in(folder.path(), &call, "").objects()[0]["value"].as_f64().unwrap()
    };
    assert_ne!(
        analyze("10-10/1", "master:model=whole/truco/model.bin"),
        analyze("10-10/1", "master")
    );
    // It still has an opinion at a score that it has not solved.
    assert!(analyze("9-0/1", "master:model=whole/truco/model.bin") > 0.8);
}

#[test]
fn dots_patterns_are_the_same_in_shards_and_can_be_played_with() {
    let folder = tempfile::tempdir().unwrap();
    let train = |more: &str| {
        let run = run_in(
            folder.path(),
            &format!("train dots patterns:rounds=1,games=12,nodes=10 {more}"),
            "",
        );
        assert_eq!(run.status, 0, "{}", run.err);
        fs::read(folder.path().join(run.out.trim())).ok()
    };
    let whole = train("--data whole --threads 2").unwrap();
    assert_eq!(train("--data parts --shard 1/2"), None);
    assert_eq!(train("--data parts --shard 2/2 --threads 3"), Some(whole));

    let analyze = |player: &str| {
        let call =
            format!("analyze dots:size=9 --nodes 200 --seed 1 --lines 5 --json --player {player}");
        run_in(folder.path(), &call, "").objects()[0]["lines"].clone()
    };
    assert_ne!(analyze("master:weights=whole/dots/patterns.bin"), analyze("master"));
}

#[test]
fn tables_in_the_data_folder_are_used_only_if_they_are_whole() {
    let folder = tempfile::tempdir().unwrap();
    let run = |call: &str| run_in(folder.path(), &format!("{call} --data ."), "");
    let analyze = || run("analyze damas:draws=none --position W:WK2,K7,K13:BK3 --depth 1 --json");
    assert_eq!(run("train damas tables --pieces 6").status, 2);

    // Smaller tables under the name of the largest show which ones are being used.
    let small =
        fs::read(folder.path().join(run("train damas tables --pieces 3").out.trim())).unwrap();
    let largest = folder.path().join("draughts/brazilian/tables-5.bin");
    fs::write(&largest, &small).unwrap();
    assert!(analyze().objects()[0]["proven"].is_null());

    fs::write(&largest, &small[..small.len() - 1]).unwrap();
    let fallen_back = analyze();
    assert_eq!(fallen_back.objects()[0]["plies_to_end"], 25);
    assert!(fallen_back.err.contains("tables-5.bin in the data folder is not used: it is damaged"));
}
