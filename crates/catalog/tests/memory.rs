//! Reading takes memory in proportion to a file's size, whatever its shape.

use folkplay_catalog::{GameKind, read_games};

const SIZE: usize = 200_000;
const KINGS: &str = "[FEN \"W:WK1:BK4\"] 1. ";
const RECORD: &str = r#"{"version":1,"game":"caro","moves":["#;

fn faults(game: &str, text: &str) -> Vec<String> {
    let kind: GameKind = game.parse().unwrap();
    let games = read_games(text.as_bytes(), Some(&kind)).unwrap();
    games.filter_map(|game| Some(game.err()?.to_string())).take(1).collect()
}

#[test]
fn no_shape_takes_thirty_times_its_size() {
    let deep = "(1-6".repeat(40) + &")".repeat(40);
    for (game, head, unit, tail) in [
        ("caro", "(;B[hh]", "(;W[aa])", ")"),
        ("caro", "(;B[hh]", "(;W[aa](;B[bb])(;B[cc]))", ")"),
        ("caro", "(;B[hh]", ";", ")"),
        ("caro", "(;B[hh]", "()", ")"),
        ("caro", "(;B[hh]", ";C[]", ")"),
        ("caro", "(;B[hh]LB", "[]", ")"),
        ("caro", "", "(;B[aa])", ""),
        ("dots", "(;GM[40];B[hh]", "(;W[aa])", ")"),
        ("caro", "", "h8\n", ""),
        ("caro", "", "-1,0\n", ""),
        ("caro", "Piskvorky 15x15, 0:0, 0\n", "a\n", ""),
        ("draughts", KINGS, "!=", "*"),
        ("draughts", &format!("{KINGS}1-6"), "(1-7)", "*"),
        ("draughts", &format!("{KINGS}1-6"), &deep, "*"),
        ("draughts", "", "1. 32-28 *\n", ""),
        ("caro", &format!(r#"{RECORD}{{"move":"h8","variations":["#), r#"["a1"],"#, "[]]}]}"),
        ("caro", &format!(r#"{RECORD}],"other":["#), "0,", "0]}"),
    ] {
        let text = [head, &unit.repeat(SIZE / unit.len()), tail].concat();
        let used = allocation_counter::measure(|| assert_eq!(faults(game, &text), [""; 0]));
        let times = used.bytes_max as usize / text.len();
        assert!(times < 30, "{unit} takes {times} times its size");
    }
}

#[test]
fn a_refusal_names_its_limit() {
    let kings = |rounds| format!("{KINGS}{}*", "1-6 4-9 6-1 9-4 ".repeat(rounds));
    assert_eq!(faults("draughts", &kings(5000)), [""; 0]);
    assert_eq!(
        faults("draughts", &kings(5001)),
        ["a game's main line may have 20000 moves at most"]
    );

    let nested = |depth| format!("(;GM[40]{}{})", "(;)(;".repeat(depth), ")".repeat(depth));
    assert_eq!(faults("dots", &nested(100)), [""; 0]);
    assert_eq!(faults("dots", &nested(101)), ["variations of variations may go 100 deep at most"]);

    let text = "(;SZ[0])".repeat(1_000_005);
    let games = read_games(text.as_bytes(), None).unwrap();
    let (index, last) = games.enumerate().last().unwrap();
    assert_eq!(index, 1_000_000);
    assert_eq!(last.err().unwrap().to_string(), "the file has over 1000000 games; split it");
}
