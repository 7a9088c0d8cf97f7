//! `show --file` and `convert`.

use crate::run;

const SGF: &str = "(;GM[4]SZ[15]RU[renju]PB[Đen]RE[W+R];B[hh];W[ii])\n";

#[test]
fn a_bad_game_is_reported_and_the_rest_go_on() {
    let run = run("show gomoku --file - --json", format!("{SGF}(;GM[4];B[hh];W[hh])\n{SGF}"));
    let games = run.objects();
    assert_eq!((run.status, games.len()), (1, 3));
    assert!(games[1]["error"].as_str().unwrap().contains("game 2: line 2, column 15: move 2"));
    assert_eq!(
        games[2]["game"],
        "gomoku:rules=renju,size=15,edge=open,closed-overline=wins,opening=free"
    );
    assert_eq!(games[2]["ending"]["reason"], "resignation");
}

#[test]
fn sgf_survives_a_trip_through_json() {
    let direct = run("convert --file - --to sgf", SGF);
    let stored = run("convert --file - --to json", SGF).out;
    assert_eq!(run("convert --file - --to sgf", stored).out, direct.out);
    assert!(direct.out.contains("PB[Đen]") && direct.err.is_empty());
}

#[test]
fn what_is_assumed_or_left_out_is_said() {
    let run = run("convert --file - --to pos", "Piskvorky 20x20, 0:0, 0\r\n8,8,0\r\n9,9,0\r\n");
    assert_eq!(run.out, "h8i9\n");
    assert!(run.err.contains("assuming rules=freestyle") && run.err.contains("does not hold"));
}

#[test]
fn an_unknown_format_is_a_wrong_call() {
    let run = run("convert --file - --to pdn", SGF);
    assert!(run.status == 2 && run.err.contains("choose from: sgf, psq, grid, pos, offsets, json"));
}
