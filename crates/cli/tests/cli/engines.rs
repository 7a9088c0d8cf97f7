//! `engine`, and the binary under a `pbrain-` name.

use std::process::Command;

use crate::{BINARY, Run, run};

fn replies(run: &Run) -> Vec<&str> {
    assert_eq!(run.status, 0, "{}", run.err);
    let lines = run.out.lines().filter(|line| !line.starts_with("MESSAGE"));
    lines.map(|line| line.split_once(" '").map_or(line, |(word, _)| word)).collect()
}

#[test]
fn a_pbrain_name_speaks_gomocup() {
    // A link, because a file that another thread has just written may not be run yet.
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let brain = folder.path().join("pbrain-folkplay.exe");
    std::fs::hard_link(BINARY, &brain).unwrap();
    let run = Run::of(&mut Command::new(brain), b"START 20\r\nBEGIN\r\nEND\r\nABOUT\r\n");
    assert_eq!(replies(&run), ["OK", "10,10"]);
}

#[test]
fn any_bytes_are_a_bad_line_and_the_end_of_input_ends_the_engine() {
    let mut input = b"\xff\xfe\0\n".to_vec();
    input.extend(vec![b'x'; 3 << 20]);
    input.extend(b"\n\nstart 5");
    assert_eq!(replies(&run("engine gomoku", input)), ["UNKNOWN", "UNKNOWN", "OK"]);
}

#[test]
fn end_interrupts_a_search_that_has_a_day() {
    let run = run("engine gomoku", "INFO timeout_turn 86400000\nTURN 7,7\nEND\n");
    assert_eq!(replies(&run).len(), 1);
}

#[test]
fn planete_h_answers_with_the_row_first() {
    let request = "5 7\n0000000\nBNNNN00\n0000000\n000BBB0\n0000000\n1000\n";
    assert_eq!(
        replies(&run("engine planete-h", format!("{request}{request}0\n"))),
        ["READY", "1 5", "1 5"]
    );
}
