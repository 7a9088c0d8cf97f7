//! Exploring a collection or a book, finding puzzles, searching until Ctrl-C, and DXP between two processes.

use std::io::{BufRead, BufReader, Read};
use std::process::Child;

use serde_json::json;

use super::*;

/// A command that runs until it is stopped, and the first line that it prints.
fn start(arguments: &str, line_of: fn(&mut Child) -> Box<dyn Read + '_>) -> (Child, String) {
    let mut command = Command::new(BINARY);
    command.args(arguments.split(' ')).stdout(Stdio::piped()).stderr(Stdio::piped());
    let (mut child, mut line) = (command.spawn().unwrap(), String::new());
    BufReader::new(line_of(&mut child)).read_line(&mut line).unwrap();
    (child, line)
}

#[test]
fn explore_counts_a_files_games_and_names_those_that_it_cannot() {
    let file = "(;RE[B+R];B[hh];W[ii])(;RE[0];B[hh];W[gg])(;B[hh];W[hh])(;SZ[9];B[aa])";
    let found = run("explore caro --file - --moves h8 --json", file);
    let moves = json!([{ "move": "8,8", "games": 2, "wins": 0, "draws": 1, "losses": 1 }]);
    let expected = json!({ "games": 2, "moves": moves, "numbers": [1, 2] });
    assert_eq!((found.status, serde_json::from_str(&found.out).unwrap()), (1, expected));
    assert!(found.err.contains("game 3") && found.err.contains("1 of 4 games are not of"));
    assert_eq!(run("explore truco --file -", "").status, 2);
}

#[test]
fn explore_shows_a_book() {
    for game in ["caro --moves h8", "damas"] {
        let book = json(&format!("explore {game}"));
        let chances = book["moves"].as_array().unwrap().iter().map(|it| it["probability"].as_f64());
        assert!((chances.sum::<Option<f64>>().unwrap() - 1.0).abs() < 1e-9, "{book}");
    }
    assert_eq!(json("explore damas --player master:book=off")["moves"], json!([]));
}

#[cfg(unix)]
#[test]
fn an_infinite_search_ends_at_ctrl_c_with_its_result() {
    for game in ["caro", "damas", "kropki", "truco --moves deal:Qe:6p,Jc,7e:?,?,?"] {
        let arguments = format!("analyze {game} --infinite --json");
        let (child, said) = start(&arguments, |it| Box::new(it.stderr.as_mut().unwrap()));
        assert_eq!(said.trim(), "Searching until Ctrl-C.");
        Command::new("sh").args(["-c", &format!("kill -s INT {}", child.id())]).status().unwrap();
        let output = child.wait_with_output().unwrap();
        let found: Value = serde_json::from_slice(&output.stdout).unwrap();
        assert!(output.status.success() && found["move"].is_string(), "{game}");
    }
}

#[test]
fn the_arena_plays_the_engine_over_dxp() {
    let arguments = "engine draughts --protocol dxp --port 0 --player level2";
    let (mut engine, said) = start(arguments, |it| Box::new(it.stdout.as_mut().unwrap()));
    let address = said.trim().strip_prefix("Listening on ").unwrap();
    let play = || json(&format!("match draughts dxp:{address} random --games 4 --nodes 99"));
    let results = [play(), play()];
    engine.kill().unwrap();
    engine.wait().unwrap();
    for result in results {
        let own = &result["players"][0];
        assert_eq!((&own["first_forfeit"], &own["wins"]), (&json!(null), &json!(4)));
    }
    let forfeit = play()["players"][0]["first_forfeit"].to_string();
    assert!(address.starts_with("127.0.0.1:") && forfeit.contains("cannot connect"), "{forfeit}");
}

#[test]
fn a_planted_combination_or_win_is_found_as_a_puzzle_and_only_once() {
    for (game, file, solution, theme) in [
        (
            "damas",
            "[FEN \"W:Wf4,a3,c3,g3,b2:Be7,g7,d6,h6,c5\"] *",
            json!(["21-17", "14x30", "24-20", "30x16", "20x2"]),
            "crowning",
        ),
        ("renju", "(;AB[fd][ab][ed][cd]AW[fc][de][hd][ee]PL[B])", json!(["3,3"]), "vcf"),
    ] {
        let found = run(&format!("puzzles {game} --file - --json"), format!("{file}\n\n{file}"));
        let [puzzle] = &found.objects()[..] else { panic!("{}{}", found.out, found.err) };
        let (own, length) =
            (puzzle["solution"].as_array().unwrap(), solution.as_array().unwrap().len());
        assert_eq!(json!(own[..length]), solution);
        assert!(puzzle["themes"].as_array().unwrap().contains(&json!(theme)), "{puzzle}");
    }
}

#[test]
fn puzzles_from_self_play_repeat_and_can_be_played() {
    for game in ["damas --games 24 --nodes 2000", "renju --games 12"] {
        let [first, again] = [(); 2].map(|()| run(&format!("puzzles {game} --json"), "").objects());
        assert!(!first.is_empty() && first == again, "{game}");
        for puzzle in first {
            let moves =
                ["moves", "solution"].map(|it| puzzle[it].as_array().unwrap().clone()).concat();
            let record = json!({ "version": 1, "game": puzzle["game"], "moves": moves });
            assert_eq!(run("show --file -", record.to_string()).status, 0, "{puzzle}");
        }
    }
}
