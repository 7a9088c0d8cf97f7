//! The trainers that make no network, and what players make of the data folder.

use std::fs;

use crate::run_in;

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
fn the_envido_model_is_the_same_after_damage_and_serves_only_its_own_rules() {
    let folder = tempfile::tempdir().unwrap();
    let run = |call: &str| run_in(folder.path(), call, "");
    let train = || {
        let run = run("train argentino:to=2 model:iterations=3 --data .");
        assert_eq!(run.status, 0, "{}", run.err);
        fs::read(folder.path().join(run.out.trim())).unwrap()
    };
    let whole = train();
    fs::write(folder.path().join("envido/model-3-iterations/1-2.bin"), "cut short").unwrap();
    assert!(train() == whole);

    let chance = |player: &str| {
        let call = format!(
            "analyze argentino --position 28-28/1 --moves deal:-:Ko,Qe,3c:?,?,? --json --seed 1 --nodes 9 --player {player}"
        );
        run(&call).objects()[0]["lines"][0]["probability"].as_f64().unwrap()
    };
    assert_ne!(chance("master:model=envido/model.bin"), chance("master"));
    for (call, why) in [
        ("train cego model --data .", "only two-seat argentino has a model"),
        ("analyze cego --player master:model=envido/model.bin", "only two-seat argentino is"),
        ("exploit argentino --player master:model=envido/model.bin", "has not solved this score"),
        ("exploit argentino --player random", "only master can be measured"),
        ("exploit argentino:seats=4", "only two-seat argentino can be measured"),
    ] {
        let refusal = run(call);
        assert!(refusal.status == 2 && refusal.err.contains(why), "{call}: {}", refusal.err);
    }
}

#[test]
fn tables_in_the_data_folder_are_used_only_if_they_are_whole() {
    let folder = tempfile::tempdir().unwrap();
    let run = |call: &str| run_in(folder.path(), &format!("{call} --data ."), "");
    let analyze = || run("analyze damas:draws=none --position W:WK2,K7,K13:BK3 --depth 1 --json");
    assert_eq!(run("train damas tables --pieces 7").status, 2);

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

#[test]
fn a_draughts_book_is_made_from_records_and_needs_a_first_move() {
    let folder = tempfile::tempdir().unwrap();
    let run = |call: &str| run_in(folder.path(), &format!("{call} --data ."), "");
    let save = |result: &str| {
        let game = format!("[GameType \"26\"]\n\n1. a3-b4 h6-g5 {result}\n\n");
        fs::create_dir_all(folder.path().join("games")).unwrap();
        fs::write(folder.path().join("games/two.pdn"), game.repeat(2)).unwrap();
    };
    save("0-2");
    assert!(run("train damas book:records=games").err.contains("no first move scored"));

    save("1-1");
    let player = format!("master:book-file={}", run("train damas book:records=games").out.trim());
    let analyze = |game| run(&format!("analyze {game} --player {player} --nodes 500 --json"));
    assert_eq!(analyze("damas").objects()[0]["move"], "21-17");
    assert!(analyze("shashki").err.contains("another variant"));
}

#[test]
fn a_hash_size_that_the_system_may_refuse_still_gives_a_move() {
    let found = crate::run("analyze damas --depth 2 --hash 65536 --json", "");
    assert_eq!(found.status, 0, "{}", found.err);
}
