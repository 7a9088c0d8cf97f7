//! Text for people has the board's names and the books' move numbers. JSON has neither.

use crate::{json, run};

#[test]
fn five_in_a_row_has_its_first_row_at_the_bottom() {
    let picture = " 5  .  .  .  .  .
 4  .  .  .  .  .
 3  .  .  .  .  .
 2  .  . (O) .  .
 1  X  .  .  .  .
    a  b  c  d  e

Seat 1 to act: b1 c1 d1 e1 a2 b2 d2";
    let shown = run("show renju:size=5 --moves 0,0_2,1", "").out;
    assert!(shown.contains(picture), "{shown}");
}

#[test]
fn a_point_has_the_name_on_its_board() {
    let four = "--moves e8a1f8a2g8a3h8d8 --nodes 2000";
    let crossing = "--moves g8a1i8a3h7a5h9a7 --vs random";
    for (arguments, input, text) in [
        (&*format!("analyze gomoku {four}"), "", "\ni8 "),
        (&format!("play gomoku {four} --seat 2"), "", "Seat 1: i8"),
        (&format!("play gomoku {four}"), "hint\n", "Hint: i8"),
        (&format!("play renju {crossing}"), "7,7\n", "h8 is forbidden to Black"),
        ("review gomoku --file - --nodes 2000", "a1c1a2c2a3c3a4c4o15c5", "better was a5"),
        ("show gomoku --moves 8,7_8,7", "", "i8 is taken"),
        ("show gomoku --moves P3", "", "p3 is off the board, which runs from a1 to o15"),
        ("show gomoku:size=27 --moves 8,7_8,7", "", "8,7 is taken"),
    ] {
        let run = run(arguments, input);
        let all = run.out + &run.err;
        assert!(all.contains(text), "{arguments}: {all}");
    }
    assert_eq!(json(&format!("analyze gomoku {four}"))["move"], "8,7");
}

#[test]
fn draughts_moves_are_numbered_as_in_pdn() {
    for (game, line) in [
        (r#"[FEN "W:W22,30,31:B6,9,11"] 1. 22-17 9-13 2. 30-26 *"#, " 2.  Blunder"),
        (r#"[FEN "B:W22,24,27:B2,3,11"] 1... 11-16 2. 24-20 3-7 *"#, " 2...  Blunder"),
    ] {
        let review = run("review damas --file - --nodes 5000", game);
        assert!(review.out.contains(line), "{}{}", review.out, review.err);
    }
    for (arguments, number) in [
        ("damas --moves c3-d4_b6-a5_a1-a2", "move 2 ("),
        ("damas --moves c3-d4_a1-a2", "move 1 ("),
        ("checkers --moves 11-15_1-2", "move 1 ("),
        ("damas --position B:W22:B9 --moves 9-13_1-2", "move 2 ("),
    ] {
        let refusal = run(&format!("show {arguments}"), "").err;
        assert!(refusal.contains(number), "{arguments}: {refusal}");
    }
}
