//! Draughts over Hub, in both directions.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use crate::{BINARY, Run, run};

#[test]
fn a_search_hears_ping_stop_and_ponder_hit() {
    let mut command = Command::new(BINARY);
    command
        .args(["engine", "draughts", "--player", "master:book=off"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped());
    let mut engine = command.spawn().unwrap();
    let mut input = engine.stdin.take().unwrap();
    let mut output = BufReader::new(engine.stdout.take().unwrap()).lines().map(Result::unwrap);
    // Sends lines, and returns what is said up to a line that starts with `last`.
    let mut exchange = |lines: &str, last: &str| {
        writeln!(input, "{lines}").unwrap();
        let mut said = String::new();
        while !said.lines().any(|line| line.starts_with(last)) {
            said += &(output.next().unwrap() + "\n");
        }
        said
    };
    assert!(exchange("hub", "wait").contains("param name=variant value=international type=enum"));
    assert_eq!(
        exchange("set-param name=variant value=english\ninit\nping", "pong"),
        "ready\npong\n"
    );
    assert!(!exchange("level infinite\ngo analyze\nnonsense\nping", "pong").contains("done"));
    assert!(exchange("stop", "done move=").contains("info depth="));
    // With no time at all, only a held clock lets a search go this deep.
    assert!(!exchange("stop\nlevel move-time=0\ngo ponder", "info depth=10").contains("done"));
    exchange("ponder-hit", "done move=");
    let forced = exchange("new-game\npos moves=\"11-15 22-18\"\ngo think", "done");
    assert!(forced.contains("done move=15x22x18"), "{forced}");
    writeln!(input, "quit").unwrap();
    assert!(engine.wait().unwrap().success());
}

#[test]
fn each_stop_ends_its_own_search_and_the_end_of_input_the_last() {
    let run = run("engine damas", "level infinite\ngo think\nstop\ngo ponder\nstop\ngo think\n");
    assert_eq!((run.status, run.out.matches("done move=").count()), (0, 3), "{}", run.out);
}

#[test]
fn the_arena_plays_an_engine_over_hub() {
    let player = format!("hub:'{BINARY}' engine draughts");
    for game in ["draughts", "checkers"] {
        let arguments =
            ["match", game, &player, "random", "--games", "2", "--nodes", "300", "--json"];
        let run = Run::of(Command::new(BINARY).args(arguments), b"");
        let engine = &run.objects()[0]["players"][0];
        assert_eq!((run.status, engine["forfeits"].as_u64()), (0, Some(0)), "{}", run.err);
    }
}
