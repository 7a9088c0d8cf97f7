//! Dots over GTP, in both directions.

use std::process::Command;

use crate::{BINARY, Run, run};

fn play(game: &str, player: &str, more: &[&str]) -> Run {
    let arguments = ["match", game, player, "random", "--games", "2", "--nodes", "50", "--json"];
    Run::of(Command::new(BINARY).args(arguments).args(more), b"")
}

#[test]
fn a_session_is_framed_and_ends_at_quit() {
    let script = "1 name\n# a comment\nboardsize 3\nset_position\n\
                  play b 1-1 b 2-1 b 3-1 b 1-2 b 2-2 b 3-2 b 1-3 b 2-3\n2 genmove w\nquit\nname\n";
    let run = run("engine kropki --player random --name KataGoDots", script);
    assert_eq!(run.out, "=1 KataGoDots\n\n= \n\n= \n\n= \n\n=2 3-3\n\n= \n\n");
}

#[test]
fn analysis_ends_at_the_next_line_or_the_end_of_input() {
    let run =
        run("engine dots:size=10 --player mcts", "1 kata-analyze\nget_moves\n2 kata-analyze\n");
    let replies: Vec<_> = run.out.split_terminator("\n\n").collect();
    let [first, "= ", second] = replies[..] else { panic!("{}", run.out) };
    assert!(first.starts_with("=1\ninfo move ") && second.starts_with("=2\ninfo move "));
}

#[test]
fn what_gtp_cannot_carry_is_a_wrong_call() {
    for (arguments, message) in [
        ("engine dots:rules=polish --player random", "use the protocol json"),
        ("engine draughts --name Scan", "cannot report another name"),
    ] {
        let run = run(arguments, "");
        assert!(run.status == 2 && run.err.contains(message), "{}", run.err);
    }
}

#[test]
fn the_arena_plays_an_engine_over_gtp() {
    let player = format!("gtp:'{BINARY}' engine dots --player random");
    for game in ["dots:size=9x7,komi=0.5", "kropki:size=6"] {
        let run = play(game, &player, &[]);
        let engine = &run.objects()[0]["players"][0];
        assert_eq!((run.status, engine["forfeits"].as_u64()), (0, Some(0)), "{}", run.err);
    }
}

#[cfg(unix)]
#[test]
fn a_resignation_is_a_loss_and_no_forfeit() {
    let folder = tempfile::tempdir().unwrap();
    let results = folder.path().join("results.jsonl");
    let script =
        "while read line; do case $line in genmove*) echo = resign;; *) echo =;; esac; done";
    let player = format!("gtp:sh -c '{script}'");
    let run = play("dots:size=8", &player, &["--out", results.to_str().unwrap()]);
    let engine = &run.objects()[0]["players"][0];
    assert_eq!((engine["losses"].as_u64(), engine["forfeits"].as_u64()), (Some(2), Some(0)));
    let games = crate::run_in(folder.path(), "report results.jsonl --export", "").out;
    assert!(games.contains("RE[W+R]") && games.contains("RE[B+R]"), "{games}");
}
