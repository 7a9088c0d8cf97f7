//! `match` and `report`, between Folkplay's own players.

use std::fs;
use std::path::PathBuf;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{Run, json, run_in};

pub struct Folder(TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_default()
    }

    pub fn write(&self, name: &str, text: &str) {
        fs::write(self.path(name), text).unwrap();
    }

    pub fn try_run(&self, arguments: &str) -> Run {
        run_in(self.0.path(), arguments, "")
    }

    pub fn run(&self, arguments: &str) -> Run {
        let run = self.try_run(arguments);
        assert_eq!(run.status, 0, "{arguments}: {}", run.err);
        run
    }

    pub fn json(&self, arguments: &str) -> Value {
        self.run(&format!("{arguments} --json")).objects().remove(0)
    }

    /// Each game's index and moves, in order.
    pub fn games(&self, files: &[&str]) -> Vec<(u64, Vec<String>)> {
        let text: String = files.iter().map(|file| self.read(file)).collect();
        let lines = text.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
        let game = |line: Value| {
            Some((line["index"].as_u64()?, serde_json::from_value(line["moves"].clone()).ok()?))
        };
        let mut games: Vec<_> = lines.filter_map(game).collect();
        games.sort();
        games
    }
}

#[test]
fn a_seeded_match_is_the_same_at_any_concurrency_and_in_shards() {
    for game in ["caro:size=9 master mcts random", "truco:seats=4 mcts random"] {
        let (folder, command) =
            (Folder::new(), format!("match {game} --games 6 --nodes 200 --seed 3"));
        let whole = folder.json(&format!("{command} --out one"));
        folder.run(&format!("{command} --out many --concurrency 4"));
        (1..=2).for_each(|shard| {
            _ = folder.run(&format!("{command} --out part{shard} --shard {shard}/2"))
        });
        assert_eq!(folder.games(&["many"]), folder.games(&["one"]));
        assert_eq!(folder.games(&["part1", "part2"]), folder.games(&["one"]));

        let merged = folder.json("report part2 part1 one");
        assert_eq!([&merged["games"], &merged["elo"]], [&whole["games"], &whole["elo"]]);
        assert_eq!(merged["players"][1]["against"], whole["players"][1]["against"]);
        folder.run(&format!("{} --out other", command.replace("seed 3", "seed 4")));
        assert_ne!(folder.games(&["other"]), folder.games(&["one"]));
    }
}

#[test]
fn a_series_is_remembered_and_never_split() {
    let folder = Folder::new();
    let command = "match truco adaptive random fuzzy:style=basic --gauntlet --games 10 --nodes 3";
    let play = |more: &str| folder.run(&format!("{command} {more}"));
    play("--out apart");
    for series in [4, 3] {
        let [one, many, first, second, cut] =
            ["one", "many", "first", "second", "cut"].map(|it| format!("{it}{series}"));
        play(&format!("--series {series} --out {one}"));
        let (whole, apart) = (folder.games(&[&one]), folder.games(&["apart"]));
        assert_ne!(whole, apart);
        // A round has four games, and the gauntlet's first pairing has the first two of them.
        let next_series = 4 * (series / 2) + series % 2;
        assert_eq!([&whole[0], &whole[next_series]], [&apart[0], &apart[next_series]]);

        play(&format!("--series {series} --out {many} --concurrency 3"));
        play(&format!("--series {series} --out {first} --shard 1/2"));
        play(&format!("--series {series} --out {second} --shard 2/2"));
        folder.write(&cut, &folder.read(&one).split_inclusive('\n').take(3).collect::<String>());
        play(&format!("--series {series} --out {cut}"));
        for files in [&[&*many][..], &[&first, &second], &[&cut]] {
            assert_eq!(folder.games(files), whole, "{files:?}");
        }
    }
    assert!(
        folder.try_run(&format!("{command} --out one4")).err.contains("series of another length")
    );
}

#[test]
fn a_pair_shares_its_opening_or_its_deals() {
    let folder = Folder::new();
    folder.run("match gomoku random random --games 4 --out stones");
    let openings: Vec<_> =
        folder.games(&["stones"]).into_iter().map(|(_, moves)| moves[..3].to_vec()).collect();
    assert!(openings[0] == openings[1] && openings[1] != openings[2] && openings[2] == openings[3]);

    folder.run("match truco random mcts --nodes 50 --games 20 --out cards");
    for pair in folder.games(&["cards"]).chunks(2) {
        let [first, second] =
            [0, 1].map(|game| pair[game].1.iter().filter(|mv| mv.starts_with("deal")));
        assert!(first.zip(second).all(|(first, second)| first == second));
    }
}

#[test]
fn sides_are_swapped_so_a_won_opening_scores_a_half() {
    let folder = Folder::new();
    folder.write("won.txt", "-7,-7, 0,0, -6,-7, 0,2, -5,-7, 0,4, -4,-7, 2,2\n");
    let result =
        folder.json("match gomoku master master --games 2 --openings won.txt --for 2:name=old");
    assert_eq!(
        [&result["pairs"], &result["players"][1]["name"]],
        [&json!([0, 0, 1, 0, 0]), &json!("old")]
    );
}

#[test]
fn the_same_command_resumes_from_any_cut_in_the_file() {
    let (folder, command) = (Folder::new(), "match truco random random --games 6 --out games");
    folder.run(command);
    let (text, whole) = (folder.read("games"), folder.games(&["games"]));
    let line_ends = text.match_indices('\n').flat_map(|(at, _)| [at - 9, at, at + 1]);
    for cut in line_ends.chain([0, 5]) {
        folder.write("games", &text[..cut]);
        assert_eq!(folder.json(command)["games"], 6);
        assert_eq!(folder.games(&["games"]), whole, "cut at {cut}");
    }
    assert_eq!(folder.json(&command.replace('6', "10"))["games"], 10);
}

#[test]
fn a_file_that_is_not_this_match_is_left_alone() {
    let folder = Folder::new();
    folder.run("match truco random random --games 2 --out games");
    folder.write("notes", "my notes");
    folder.write("damaged", &folder.read("games").replacen("\"index\"", "\"in", 1));
    folder.write("newer", &folder.read("games").replacen(":1,", ":2,", 1));
    for (file, cause) in [
        ("games", "another seed"),
        ("notes", "not a file that"),
        ("damaged", "line 2"),
        ("newer", "newer Folkplay"),
    ] {
        let before = folder.read(file);
        let run =
            folder.try_run(&format!("match truco random random --games 2 --seed 9 --out {file}"));
        assert!(run.status != 0 && run.err.contains(cause), "{}", run.err);
        assert_eq!(folder.read(file), before);
    }
}

#[test]
fn a_gauntlet_leaves_out_the_other_pairings() {
    let command = "match truco random random random --games 2";
    assert_eq!([&json(command)["games"], &json(&format!("{command} --gauntlet"))["games"]], [6, 4]);
}

#[test]
fn a_test_stops_the_match_and_stays_decided() {
    let folder = Folder::new();
    for (players, decision) in [("mcts random", "H1"), ("random mcts", "H0")] {
        let command = format!(
            "match truco {players} --nodes 100 --games 9000 --sprt -5,50 --concurrency 2 --out {decision}"
        );
        let result = folder.json(&command);
        assert_eq!(result["sprt"]["decision"], decision);
        assert!(result["games"].as_u64().unwrap() < 1000);
        assert_eq!(folder.json(&command)["games"], result["games"]);
    }
}

#[test]
fn a_report_is_a_table_a_spreadsheet_records_or_a_page() {
    let folder = Folder::new();
    folder.run(
        "match renju random master --nodes 500 --games 4 --for 1:name==</script>] --out games",
    );
    let table = folder.run("report games").out;
    assert!(table.contains("Elo < -338 (a clean sweep)") && table.contains("4/4"), "{table}");
    assert!(folder.run("report games --csv").out.contains("\n2,'=</script>],4,0,0,4,0,0.0000,"));

    folder.write("games.sgf", &folder.run("report games --export").out);
    assert!(folder.read("games.sgf").contains(r"PB[=</script>\]]PW[master]"));
    let winners: Vec<_> = folder
        .run("show --file games.sgf --json")
        .objects()
        .iter()
        .map(|it| it["winner"].clone())
        .collect();
    assert_eq!(winners, [2, 1, 2, 1]);

    folder.run("report games --html page.html");
    assert!(folder.read("page.html").contains(r"=\u003c/script>]"));
    assert!(folder.try_run("report games --html games").err.contains("is also an input"));
}

#[test]
fn results_that_a_shell_saved_as_utf_16_are_reported() {
    let folder = Folder::new();
    let printed = folder.run("match caro random random --games 4 --openings none --out -").out;
    let saved = format!("\u{feff}{}", printed.replace('\n', "\r\n"));
    let bytes: Vec<u8> = saved.encode_utf16().flat_map(u16::to_le_bytes).collect();
    fs::write(folder.path("games"), bytes).unwrap();
    assert_eq!(folder.json("report games")["games"], 4);
}

#[test]
fn a_wrong_call_is_refused_before_any_game() {
    for (arguments, cause) in [
        ("master", "at least two players"),
        ("master random --games 3", "games come in pairs"),
        ("master minimal", "json:COMMAND"),
        ("master random --for 3:time=1s", "a number from 1 to 2"),
        ("master gtp:./engine", "unknown gomoku player 'gtp'"),
        ("master mcts:near=0 --for 2:name=Ana", "'Ana': "),
        ("master random --out same --log same", "name another file"),
        ("master random --for 2", "sets nothing"),
        ("master random --for 2:name=", "an empty name"),
        ("master random --for 1:speed=9", "time, clock, nodes"),
        ("master random --shard 0/4", "from 1 to N"),
        ("master random --clock 60+1", "a number and a unit"),
        ("master random --sprt 20,0", "rising"),
        ("master random mcts --sprt 0,20", "two players, not 3"),
    ] {
        let run = crate::run(&format!("match caro {arguments}"), "");
        assert!(run.status == 2 && run.err.contains(cause), "{arguments}: {}", run.err);
    }
}

#[test]
fn dots_is_counted_early_only_when_both_players_offer_to_stop() {
    let counted = |opponent: &str| {
        let folder = Folder::new();
        folder.run(&format!(
            "match kropki:size=8 master {opponent} --games 6 --nodes 200 --out games"
        ));
        folder
            .games(&["games"])
            .iter()
            .filter(|(_, moves)| moves.last().unwrap() == "count")
            .count()
    };
    assert!(counted("master") > 0);
    assert_eq!(counted("random"), 0);
}

#[test]
fn a_match_is_not_resumed_with_another_network_under_the_same_name() {
    let folder = Folder::new();
    let install = |name: &str| {
        let assets = concat!(env!("CARGO_MANIFEST_DIR"), "/../draughts/assets/brazilian");
        fs::copy(format!("{assets}-{name}.bin"), folder.path("new.bin")).unwrap();
    };
    let call = "match damas master:weights=new.bin random --games 2 --nodes 20 --out m.jsonl";
    install("master");
    folder.run(call);
    assert_eq!(folder.run(call).err.matches("note:").count(), 1);
    install("patterns");
    assert!(folder.try_run(call).err.contains("other trained files"));
    let explored = folder.json("explore --file m.jsonl");
    let first_moves = explored["moves"].as_array().unwrap().iter();
    let decided = |it: &Value| it["wins"].as_u64().unwrap() + it["losses"].as_u64().unwrap();
    assert_eq!(first_moves.map(decided).sum::<u64>(), 2);
}
