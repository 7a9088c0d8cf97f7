//! What the Gomocup protocol allows a brain, at both ends.

use crate::matches::Folder;
use crate::run;

/// Takes the first free point of a 5x5 board. It writes its move after `$1`, and ends lines with `$2`.
/// After `SUGGEST` it counts the point as taken only when told to `PLAY`.
const BRAIN: &str = r#"prefix=$1 end=$2
say() { printf "%s$end" "$1"; }
move() {
    for y in 0 1 2 3 4; do for x in 0 1 2 3 4; do
        case $taken in *" $x,$y"*) continue ;; esac
        [ -z "$prefix" ] && taken="$taken $x,$y"
        say "MESSAGE 9,9"; say "DEBUG ERROR"; say "$prefix $x, $y"; return
    done; done
}
while read -r word rest; do case $word in
    START) taken=; say OK ;;
    INFO) say "UNKNOWN $rest" ;;
    BEGIN|DONE) move ;;
    TURN) taken="$taken $rest"; move ;;
    PLAY) taken="$taken $rest"; say "$rest" ;;
    *,*) taken="$taken $word" ;;
esac; done"#;

#[test]
fn a_brain_may_suggest_its_moves_and_end_its_lines_in_any_way() {
    let folder = Folder::new();
    folder.write("brain", BRAIN);
    for way in [r"SUGGEST_'\n'", r"''_'\r'", r"suggest_'\r\n'"] {
        let result =
            folder.json(&format!("match gomoku:size=5 gomocup:sh_brain_{way} random --games 2"));
        assert_eq!(result["players"][0]["forfeits"], 0, "{way}: {result}");
    }
}

#[test]
fn the_engine_reads_lines_that_end_in_cr() {
    assert_eq!(run("engine gomoku", "START 9\rPLAY 1,2\rEND\r").out, "OK\n1,2\n");
}
