//! A result claims only what is true, and an input is honoured or refused.

use serde_json::json;

use crate::matches::Folder;
use crate::run;

fn shards(options: &str, count: usize) -> Folder {
    let folder = Folder::new();
    for number in 1..=count {
        folder.run(&format!(
            "match damas random random {options} --shard {number}/{count} --out {number}"
        ));
    }
    folder
}

#[test]
fn missing_and_unfinished_shards_are_named() {
    for options in ["--games 16", "random --games 18 --series 3"] {
        let folder = shards(options, 4);
        assert_eq!(folder.run("report 4 2 3 1").err, "");
        let refused = folder.try_run("report 1 3 --html page.html");
        assert!(
            refused.err.contains("shard 2/4 is missing, shard 4/4 is missing;"),
            "{}",
            refused.err
        );
        assert_eq!(
            (refused.status, refused.out, folder.read("page.html")),
            (1, "".into(), "".into())
        );
        assert!(folder.run("report 1 3 --partial").err.contains("warning: shard 2/4 is missing"));

        let cut: String = folder.read("3").lines().take(2).map(|it| format!("{it}\n")).collect();
        folder.write("3", &cut);
        assert!(folder.try_run("report 1 2 3 4").err.contains("error: shard 3/4 has 1 of its"));
    }
}

#[test]
fn a_shard_with_no_games_is_not_missed_but_one_that_was_not_extended_is() {
    let folder = shards("--games 4", 3);
    assert_eq!(folder.run("report 1 2").err, "");
    folder.run("match damas random random --games 8 --shard 1/3 --out 1");
    assert!(folder.try_run("report 1 2 3").err.contains("error: shard 3/3 is missing"));
}

#[test]
fn shards_that_do_not_name_themselves_merge_and_a_gap_is_told() {
    let folder = shards("--games 8", 2);
    for name in ["1", "2"] {
        let stated = format!(r#","games":8,"shard":"{name}/2""#);
        assert!(folder.read(name).contains(&stated));
        folder.write(name, &folder.read(name).replace(&stated, ""));
    }
    assert_eq!(folder.run("report 1 2").err, "");
    assert!(folder.run("report 2").err.contains("hold 4 of a match's 8 games"));
}

#[test]
fn repeated_games_give_no_verdict_and_no_interval() {
    let folder = Folder::new();
    let call = "match gomoku:size=7 alphabeta:near=1 alphabeta:near=1,eval=squares --for 1:depth=2 \
                --depth 1 --games 120 --openings none --sprt 0,20 --json";
    for run in
        [call, &format!("{call} --out games"), "report games --json"].map(|it| folder.run(it))
    {
        let result = run.objects().remove(0);
        assert_eq!((&result["games"], &result["repeats"]), (&json!(120), &json!(118)));
        let claims = [&result["sprt"]["decision"], &result["elo_error"], &result["los"]];
        assert!(claims.iter().all(|it| it.is_null()), "{result}");
        assert!(result["players"][0]["rating_error"].is_null());
        assert!(run.err.contains("118 of 120 games repeat another"), "{}", run.err);
    }
}

#[test]
fn a_pair_that_repeats_another_does_not_narrow_the_interval() {
    let folder = Folder::new();
    folder.write("openings", "a1 b2\nc3 d4\nb2 c4\nd4 e5\nd3 c2\ne4 b5\nf2 d4\nc5 d5");
    let play = |games| {
        let players = "alphabeta:near=1 alphabeta:near=1,eval=squares --depth 2";
        let call =
            format!("match gomoku:size=7 {players} --openings openings --games {games} --json");
        folder.run(&call).objects().remove(0)
    };
    let (once, again) = (play(16), play(20));
    assert_eq!((&once["repeats"], &again["repeats"]), (&json!(0), &json!(4)));
    assert!(once["elo_error"].is_f64());
    assert_eq!((&once["elo"], &once["elo_error"]), (&again["elo"], &again["elo_error"]));
}

#[test]
fn a_file_or_an_option_that_would_go_unused_is_refused() {
    let with =
        |game: &str, option: &str| format!("analyze {game} --nodes 9 --player master:{option}");
    let (caro, old) = ("weights=../gomoku/assets/caro-master.bin", "tests/stored/0.1");
    let book = "book-file=../gomoku/assets/caro-book.bin";
    for (call, why) in [
        (with("renju", caro), "it is for caro, not renju"),
        (with("gomoku", caro), "it is for caro, not freestyle"),
        (
            with("renju", &format!("weights={old}/gomoku/caro-weights.bin")),
            "another rule than renju",
        ),
        (with("renju", book), "another rule or size"),
        (with("caro:size=20", book), "another rule or size"),
        (with("caro", &format!("{book},book=off")), "not used with book=off"),
        (with("truco:seats=4", &format!("model={old}/truco/model.bin")), "only plain two-seat"),
        (
            with("truco:mode=velha", &format!("model={old}/truco/model.bin")),
            "it is for paulista, not velha",
        ),
        ("train caro book:least=3".into(), "least is not used without records"),
        ("train damas:draws=none patterns".into(), "own draw rules"),
        ("train truco:ferro=blind model".into(), "only plain two-seat"),
    ] {
        let refused = run(&call, "");
        assert!(refused.status != 0 && refused.err.contains(why), "{call}: {}", refused.err);
    }
    assert_eq!([caro, book].map(|it| run(&with("caro", it), "").status), [0, 0]);
}
