//! Draughts games in files.

use crate::run;

#[test]
fn pdn_survives_the_json_record_however_deep_its_variations() {
    // It starts as JSON does, and has a line that could head a gomoku grid.
    let variations = format!("{}{{deep\n15 15\nend}}{}", "(1. a3-b4 ".repeat(40), ")".repeat(40));
    let text = format!("{{A note}} [GameType \"26\"] 1. 22-18! $1 {variations} 9-13 1-0");
    let direct = run("convert --file - --to pdn", &text);
    assert!(direct.out.contains("{A note} 1. c3-d4! $1 (1. a3-b4 (1. a3-b4"), "{}", direct.err);
    let json = run("convert --file - --to json", &text).out;
    assert_eq!(run("convert --file - --to pdn", json).out, direct.out);
}

#[test]
fn a_bad_game_has_its_number_its_line_and_its_move() {
    let run = run("show damas --file - --json", "1. c3-d4 *\n1. c3-d4 b6-b5 *\n1. a3-b4 b6-a5 *");
    let games = run.objects();
    assert_eq!((run.status, &games[0]["plies"], &games[2]["plies"]), (1, &1.into(), &2.into()));
    assert!(run.err.contains("game 2: line 2: move 1 ('b6-b5')"), "{}", run.err);
}

#[test]
fn a_loss_on_time_is_not_shown_as_the_draw_that_nobody_claimed() {
    let moves = "46-41 1-6 41-47 6-11 47-42 11-2 42-48 2-7 48-43 7-1";
    let text = format!("[Termination \"Time\"][FEN \"W:WK46:BK1\"] 1. {moves} 0-2");
    let shown = run("show draughts --file -", &text).out;
    assert!(shown.contains("Side 2 wins by time.") && !shown.contains("Draw"), "{shown}");
    let game = run("show draughts --file - --json", &text).objects().remove(0);
    assert_eq!((&game["winner"], &game["ending"]["winner"]), (&2.into(), &2.into()));
}

#[test]
fn a_match_is_exported_with_its_players_and_results() {
    let folder = tempfile::tempdir().unwrap();
    let run_here = |arguments| crate::run_in(folder.path(), arguments, "");
    run_here("match damas master random --games 2 --nodes 300 --seed 1 --out games");
    let pdn = run_here("report games --export").out;
    assert!(pdn.starts_with("[White \"master\"]\n[Black \"random\"]\n[Result \"1-0\"]"), "{pdn}");
    let games = run("show --file - --json", pdn).objects();
    assert_eq!((&games[0]["winner"], &games[1]["winner"]), (&1.into(), &2.into()));
}

#[test]
fn a_title_above_bare_moves_and_a_capital_x_change_nothing() {
    let show = |text: &str| {
        let run = run("show checkers --file - --json", text);
        assert_eq!(run.status, 0, "{}", run.out);
        run.objects()
    };
    assert_eq!(show("Games of the club\n1. 11-15 22-18 *"), show("1. 11-15 22-18 *"));
    let jumps = r#"[FEN "B:W6,14,32:B1"] 1. 1x10 10x17 *"#;
    assert_eq!(show(&jumps.to_uppercase()), show(jumps));
}
