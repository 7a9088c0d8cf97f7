//! `folkplay review`.

use super::*;

/// White misses b4-c5. The second game is broken, and the third has no fault.
const GAMES: &str = r#"[GameType "26"][White "</script>Ana"][FEN "W:W22,30,31:B6,9,11"]
1. 22-17 9-13 2. 30-26 {Her own words} *
[GameType "26"] 1. a3-a4 *
[GameType "26"] 1. c3-d4 *
"#;

#[test]
fn a_file_is_reviewed_into_a_summary_a_record_and_a_page_and_a_bad_game_spoils_no_other() {
    let folder = tempfile::tempdir().unwrap();
    let read = |name| std::fs::read_to_string(folder.path().join(name)).unwrap();
    std::fs::write(folder.path().join("games.pdn"), GAMES).unwrap();
    let review =
        |flags| run_in(folder.path(), &format!("review --file games.pdn --nodes 5000 {flags}"), "");

    let run = review("--out out.pdn --html out.html");
    assert!(run.status == 1 && run.err.contains("game 2"), "{}", run.err);
    assert!(
        run.out.contains("Blunder    </script>Ana: c1-d2 (")
            && run.out.contains("better was b4-c5"),
        "{}",
        run.out
    );
    assert!(read("out.pdn").contains("c1-d2??") && read("out.pdn").contains("Her own words"));
    assert_eq!(run_in(folder.path(), "show --file out.pdn --json", "").objects().len(), 2);
    assert!(read("out.html").contains(r"\u003c/script>Ana"));

    let game = review("--number 1 --json").objects().remove(0);
    assert_eq!(
        (&game["plies"][2]["judgement"]["fault"], &game["sides"][0]["side"]),
        (&"blunder".into(), &1.into())
    );
    for (flags, cause) in [
        ("--number 4", "no game 4"),
        ("--html no/out.html", "no such folder"),
        ("--out games.pdn", "is also an input"),
    ] {
        assert!(review(flags).err.contains(cause), "{flags}");
    }
    assert_eq!(read("games.pdn"), GAMES);
}
