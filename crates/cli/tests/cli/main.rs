//! The binary, as scripts and people use it.

#[cfg(unix)]
mod analysis;
mod brains;
mod claims;
mod club;
mod dots_files;
mod engines;
mod files;
mod fuzzy;
mod gtp;
mod hub;
mod learning;
mod matches;
mod notation;
mod overwriting;
mod pdn;
mod pipeline;
mod positions;
#[cfg(unix)]
mod programs;
mod promised;
mod reviewing;
#[cfg(unix)]
mod secrets;
mod serving;
mod stored;
#[cfg(target_os = "linux")]
mod submissions;
mod templates;
mod training;

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::Value;

const BINARY: &str = env!("CARGO_BIN_EXE_folkplay");

struct Run {
    status: i32,
    out: String,
    err: String,
}

impl Run {
    fn of(command: &mut Command, input: &[u8]) -> Self {
        let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = piped.spawn().unwrap();
        // A command that refuses its arguments exits without reading.
        let _ = child.stdin.take().unwrap().write_all(input);
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            status: output.status.code().unwrap(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }

    fn objects(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

/// Runs a command line in which `_` stands for a space within an argument.
fn run(arguments: &str, input: impl AsRef<[u8]>) -> Run {
    run_in(Path::new("."), arguments, input)
}

fn run_in(folder: &Path, arguments: &str, input: impl AsRef<[u8]>) -> Run {
    let arguments = arguments.split_whitespace().map(|argument| argument.replace('_', " "));
    // Unless it names another, nothing that it learns reaches the user's data folder, or a later run.
    let (data, mut command) = (tempfile::tempdir().unwrap(), Command::new(BINARY));
    command.args(arguments).current_dir(folder).env("FOLKPLAY_DATA", data.path());
    Run::of(&mut command, input.as_ref())
}

fn json(arguments: &str) -> Value {
    let run = run(&format!("{arguments} --json"), "");
    assert_eq!(run.status, 0, "{}", run.err);
    run.objects().remove(0)
}

#[test]
fn a_refusal_has_its_status_its_cause_and_what_would_be_right() {
    for (arguments, status, message) in [
        ("show chess", 2, "unknown game 'chess'; choose from: caro, truco"),
        ("show caro:colour=red", 2, "choose from: rules, size"),
        ("show caro:rules=go", 2, "choose from: freestyle, standard"),
        ("show caro:size=51", 2, "each side is from 5 to 50"),
        (
            "analyze truco --player alphabeta",
            2,
            "choose from: master, level1, level2, level3, level4, level5, level6, level7, adaptive",
        ),
        ("exploit caro", 2, "no hidden cards"),
        ("exploit truco:seats=4", 2, "only a game with two seats"),
        ("exploit truco:ferro=blind --position 11-11/1", 2, "blind"),
        ("exploit truco --vira 9", 2, "choose from: 4, 5"),
        ("exploit truco --player mcts --vira K", 2, "mcts: it cannot tell the chances"),
        ("analyze caro --player mcts:near=0", 2, "a number from 1, or off"),
        ("analyze caro --time 5", 2, "such as 100ms"),
        ("engine truco --protocol gomocup", 2, "choose from: json"),
        ("match kropki:seats=3 random random --games 2", 2, "two sides, and this one has 3"),
        ("grade kropki:seats=4 random", 2, "two sides, and this one has 4"),
        ("play caro --seat 3", 2, "from 1 to 2"),
        ("play caro --vs json:python3_bot.py", 2, "plays only in match, grade and exploit"),
        ("show caro --moves -1,3", 1, "move 1 ('-1,3')"),
        ("show caro --moves h8_h8", 1, "move 2 ('h8'): h8 is taken"),
        ("show caro --moves 15,0", 1, "runs from 0,0 to 14,14"),
        ("show caro --position 00X00/00000/00000/00000/00000", 1, "row 1 of the grid has 'X'"),
        ("analyze caro --moves a1a2b1b2c1c2d1d2e1", 1, "the game is over"),
        ("show caro --file no-such-file", 1, "cannot read no-such-file"),
        ("show caro --file -", 1, "the file is empty"),
    ] {
        let run = run(arguments, "");
        assert_eq!((run.status, run.out.as_str()), (status, ""), "{arguments}");
        assert!(run.err.contains(message), "{arguments}: {}", run.err);
    }
}

#[test]
fn list_names_options_and_players() {
    assert!(run("list", "").out.contains("planete-h"));
    assert!(run("list caro", "").out.contains("rules=caro|freestyle"));
    assert_eq!(json("list truco --data unused")["players"][0]["name"], "master");
}

#[test]
fn a_game_is_played_in_the_terminal() {
    let typed = "zz\nh1\nundo\nhint\ne1\n";
    let run = run("play caro --moves a1a3b1c3c1e3d1g3 --vs random --nodes 100 --seed 1", typed);
    assert!(run.err.contains("'zz' is not a point"));
    assert!(run.out.contains("Hint: e1") && run.out.ends_with("You win.\n"), "{}", run.out);
}

#[test]
fn a_terminal_game_of_dots_ends_by_a_count_or_goes_to_the_leader() {
    let play = |game: &str, typed| run(&format!("play {game} --vs random --nodes 100"), typed).out;
    let early = play("kropki", "count\n");
    assert!(early.ends_with("The count is declined: it is too early.\n"), "{early}");
    let counted = play("kropki:komi=0.5", "count\n");
    assert!(counted.ends_with("Margin for X: -0.5\n\nYou lose.\n"), "{counted}");
    let three = play("kropki:seats=3,komi=0.5", "0,0\nresign\n");
    assert!(three.contains("Seat 3: ") && three.ends_with("You lose.\n"), "{three}");
}

#[test]
fn a_terminal_game_of_truco_hides_the_other_hand() {
    let run = run("play truco --moves deal:5o:3p,2p,Kp:4o,4e,4c --vs random", "resign\n");
    assert!(run.out.contains("Seat 1 holds 3p 2p Kp\nSeat 2 holds ? ? ?"), "{}", run.out);
    assert!(run.out.ends_with("You lose.\n"));
}

#[test]
fn a_signature_repeats_and_tells_two_searches_apart() {
    let signature =
        |game| json(&format!("bench {game} --signature"))["signature"].as_u64().unwrap();
    assert_eq!(signature("damas"), signature("damas"));
    assert_ne!(signature("damas"), signature("checkers"));
}

#[test]
fn bench_reports_every_search() {
    let report = json("bench truco:seats=4 --time 1ms");
    assert!(report["nodes_per_second"]["mcts"].as_f64().unwrap() > 0.0);
    assert!(report["two_thread_ratio"].is_f64() && report["first_move_ms"].is_f64());
}

#[test]
fn completions_know_the_commands_and_their_flags() {
    let script = run("completions fish", "").out;
    assert!(script.contains("review") && script.contains("-l minitruco-port"), "{script}");
    assert_eq!(run("completions nosh", "").status, 2);
}
