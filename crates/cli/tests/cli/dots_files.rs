//! Dots in SGF.

use crate::run;

const GAME: &str =
    "(;FF[4]SZ[7]\nGM[40]RU[russian]\n;B[cb];W[cc];B[bc];W[gg];B[dc];W[gf];B[cd];W[])";

#[test]
fn the_game_is_told_from_the_file() {
    let dots = run("show --file - --json", GAME);
    let shown = &dots.objects()[0];
    assert_eq!((shown["score"][0].as_i64(), shown["margin"].as_i64()), (Some(1), Some(1)));
    assert_eq!(dots.err, "");
    let gomoku = run("show --file - --json", "(;GM[4];B[hh])").objects().remove(0);
    assert!(gomoku["game"].as_str().unwrap().starts_with("gomoku:"));
    assert!(run("show gomoku --file -", GAME).err.contains("is not five in a row"));
}

#[test]
fn what_a_file_leaves_out_is_given_or_reported_as_assumed() {
    let bare = "(;GM[40];B[aa])";
    assert!(run("show --file -", bare).err.contains("assuming rules=russian,size=39x32 for"));
    let shown = run("show kropki --file -", bare).out;
    assert!(shown.starts_with("dots:rules=classic,size=20,start=empty,"), "{shown}");
}

#[test]
fn sgf_goes_through_json_and_back() {
    let sgf = run("convert --file - --to sgf", GAME).out;
    assert!(sgf.contains("RE[B+1]") && sgf.contains(";B[cd.cb"), "{sgf}");
    let json = run("convert --file - --to json", &sgf).out;
    assert_eq!(run("convert --file - --to sgf", json).out, sgf);
}
