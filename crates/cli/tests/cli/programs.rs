//! Other programs in the arena and under the grader. Shell scripts stand in for them.

use std::process::{Command, Stdio};
use std::time::Duration;

use serde_json::Value;

use crate::matches::Folder;
use crate::{BINARY, Run};

/// Answers every request with its first legal move.
pub const FIRST: &str = r#"while read -r request; do
    move=${request#*\"legal\":[}; echo "{\"move\":${move%%[],]*}}"
done"#;

/// A folder in which `./folkplay` is the binary, and `sh bot` runs this script.
pub fn with_bot(script: &str) -> Folder {
    let folder = Folder::new();
    std::os::unix::fs::symlink(BINARY, folder.path("folkplay")).unwrap();
    folder.write("bot", script);
    folder
}

fn first_forfeit(result: &Value) -> &str {
    result["players"][0]["first_forfeit"].as_str().unwrap_or("none")
}

/// What each process of the bot `tee seen.$$` was sent.
pub fn requests_by_process(folder: &Folder) -> Vec<Vec<Value>> {
    let files = std::fs::read_dir(folder.path("")).unwrap();
    let names = files.map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let requests = |name: String| {
        folder.read(&name).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    };
    names.filter(|name| name.starts_with("seen")).map(requests).collect()
}

/// Only a hang should reach the limit, however busy the machine is.
fn wait_until(what: &str, holds: impl Fn() -> bool) {
    let has_come =
        (0..6000).any(|_| holds() || (std::thread::sleep(Duration::from_millis(10)), false).1);
    assert!(has_come, "gave up waiting until {what}");
}

/// A process's state as `ps` gives it; empty once it is gone.
fn state(process: &str) -> String {
    let output = Command::new("ps").args(["-o", "stat=", "-p", process]).output().unwrap();
    String::from_utf8_lossy(&output.stdout).trim().to_string()
}

#[test]
fn folkplay_plays_itself_over_every_protocol() {
    let folder = with_bot("");
    for (game, protocol, limits) in [
        ("renju", "gomocup", "--nodes 300"),
        ("caro:size=9x6", "gomocup", "--clock 1000s+1s --depth 2"),
        ("planete-h:size=9x6", "planete-h", "--time 1ms --margin 60s"),
        ("truco:seats=4", "json", "--nodes 50"),
    ] {
        let player = format!("{protocol}:./folkplay_engine_{game}_--protocol_{protocol}");
        let result =
            folder.json(&format!("match {game} {player} random --games 4 {limits} --log log"));
        assert_eq!(first_forfeit(&result), "none");
        assert!(result["players"][0]["wins"].as_u64() >= Some(2), "{protocol}: {result}");
    }
    assert!(folder.read("log").contains("> INFO rule 4") && folder.read("log").contains("< READY"));
}

#[test]
fn each_fault_forfeits_with_its_reason() {
    for (script, options, reason) in [
        ("echo oops >&2; exit 3", "", "crash: it ended (exit status: 3): oops"),
        ("sleep 600", "--startup 0s --hang-after 50ms", "hang: no answer came"),
        ("sleep 600", "--startup 0s --time 10ms --margin 10ms", "time: no answer came"),
        ("yes | tr -d '\\n'", "", "flood: it printed over"),
        ("yes >&2", "", "flood: it printed over"),
        (r#"read a; echo '{"move":"99,99"}'"#, "", "illegal: it played '99,99'"),
        ("read a; echo thinking", "", "illegal: it printed 'thinking'"),
    ] {
        let result = with_bot(script).json(&format!(
            "match caro json:sh_bot random --games 2 --nodes 9 --for 2:time=off {options}"
        ));
        assert!(first_forfeit(&result).starts_with(reason), "{}", first_forfeit(&result));
        assert_eq!([&result["players"][0]["forfeits"], &result["players"][1]["wins"]], [2, 2]);
    }
}

#[test]
fn a_program_that_never_reads_cannot_block_the_arena() {
    // A request on this board is large, so the pipe is full within a few moves.
    let script = r#"for x in $(seq 0 3 48); do echo "{\"move\":\"$x,0\"}"; done; sleep 600"#;
    let options = "--games 2 --nodes 9 --openings none --hang-after 300ms";
    assert_eq!(
        with_bot(script).json(&format!("match caro:size=50 json:sh_bot random {options}"))["players"]
            [0]["forfeits"],
        2
    );
}

#[test]
fn a_program_is_restarted_after_a_forfeit() {
    let folder = with_bot(&format!("mkdir crashed && exit 1\n{FIRST}"));
    assert_eq!(
        folder.json("match truco json:sh_bot random --games 6 --nodes 9")["players"][0]["forfeits"],
        1
    );
}

#[test]
fn partners_are_separate_processes_and_see_only_their_own_cards() {
    let folder = with_bot(&format!("tee seen.$$ | {FIRST}"));
    folder.run("match truco:seats=4 json:sh_bot random --games 2 --nodes 9");
    let seen = requests_by_process(&folder);
    assert_eq!(seen.len(), 4);
    for request in seen.iter().map(|requests| &requests[0]) {
        assert_eq!(request["moves"][0].as_str().unwrap().matches("?,?,?").count(), 3);
        assert_eq!([&request["nodes"], &request["view"]["target"]], [9, 12]);
    }
}

#[test]
fn no_process_plays_the_same_deals_twice() {
    let folder = with_bot(&format!("tee seen.$$ | {FIRST}"));
    for others in ["random", "random random"] {
        folder.run(&format!("match truco json:sh_bot {others} --games 2 --nodes 9 --gauntlet"));
    }
    // Each of these matches is one round, so all its games have the same deals.
    let seen = requests_by_process(&folder);
    assert_eq!(seen.len(), 2 + 4);
    for requests in seen {
        assert!(requests.is_sorted_by_key(|request| request["moves"].as_array().unwrap().len()));
    }
}

#[test]
fn a_low_limit_on_open_files_costs_no_forfeit() {
    let folder = with_bot(FIRST);
    let script = "ulimit -S -n 32; ./folkplay match truco:seats=4 'json:sh bot' 'json:sh bot' \
        --games 2 --nodes 9 --out /dev/null";
    let run = Run::of(Command::new("sh").args(["-c", script]).current_dir(folder.path("")), b"");
    assert_eq!((run.status, run.err.as_str()), (0, ""));
}

#[test]
fn a_bot_that_never_moves_gets_no_marks() {
    let folder = with_bot("sleep 600");
    folder.write("suite.csv", "moves,accepted\nh8,i9\n");
    let options = "--suite suite.csv --time 1ms --margin 0s --startup 0s --games 2 --top-level 1";
    assert_eq!(folder.json(&format!("grade caro json:sh_bot {options}"))["total"], 0.0);
}

#[test]
fn an_entrant_that_cannot_start_forfeits_alone() {
    let folder = with_bot(FIRST);
    folder.write(
        "class.csv",
        "Class of 2027\r\nName;Player\r\nAna;json:./missing\r\nRui;json:sh bot\r\nBia;random\r\n",
    );
    let result = folder.json("match truco --roster class.csv --games 2 --nodes 9");
    assert!(first_forfeit(&result).starts_with("start: cannot run './missing'"));
    let forfeits: Vec<_> = (0..3).map(|player| &result["players"][player]["forfeits"]).collect();
    assert_eq!(forfeits, [4, 0, 0]);

    folder.write("class.csv", "name,player\nBia,random\nRui,\"json:sh bot\nAna,random\n");
    assert!(
        folder.try_run("match truco --roster class.csv").err.contains("line 3: the player runs")
    );
}

#[cfg(target_os = "linux")]
#[test]
fn memory_is_limited_by_what_a_program_and_its_children_use() {
    let forfeit = |allocation: &str| {
        let holder = format!("import mmap, time; {allocation}; print(flush=True); time.sleep(600)");
        let folder =
            with_bot(&format!("exec 3<&0; python3 -c '{holder}' | (read a; sh first <&3)"));
        folder.write("first", FIRST);
        let result =
            folder.json("match truco json:sh_bot random --games 2 --nodes 9 --memory 100MB");
        first_forfeit(&result).to_string()
    };
    assert_eq!(forfeit("it = mmap.mmap(-1, 10**9, mmap.MAP_PRIVATE)"), "none");
    assert_eq!(forfeit("it = b\"x\" * 10**9"), "memory: it used over 100 MB");
}

#[test]
fn only_a_bot_that_asks_is_told_how_its_games_end() {
    let asks = r#"tee seen.$$ | while read -r request; do
        move=${request#*\"legal\":[}; move=${move%%[],]*}; echo "{\"move\":${move:-0},\"wants_result\":true}"
    done"#;
    let results = |script: &str| {
        let folder = with_bot(script);
        let result = folder.json("match truco json:sh_bot level7 --games 2 --nodes 9");
        assert_eq!(first_forfeit(&result), "none");
        let lines = requests_by_process(&folder).concat().into_iter();
        (
            lines.filter(|it| !it["result"].is_null()).collect::<Vec<_>>(),
            result["players"][0]["wins"].clone(),
        )
    };
    assert_eq!(results(&format!("tee seen.$$ | {FIRST}")).0, [] as [Value; 0]);
    let (ends, wins) = results(asks);
    assert_eq!(
        (ends.len(), wins),
        (2, ends.iter().filter(|it| it["result"] == 1.0).count().into())
    );
    for end in ends {
        assert_eq!(end["winner"] == end["seat"], end["result"] == 1.0);
        assert!(
            end["legal"] == Value::Array(vec![])
                && end["moves"][0].as_str().unwrap().contains("?,?,?")
        );
    }
}

#[test]
fn a_policy_is_as_exploitable_through_json_as_built_in() {
    let folder = with_bot("");
    let exploit = |player: &str| {
        folder
            .try_run(&format!("exploit truco --position 11-9/2 --vira K --json --player {player}"))
    };
    let figure = |player| exploit(player).objects()[0]["exploitability"].as_f64().unwrap();
    let (own, piped) = (figure("fuzzy"), figure("json:./folkplay_engine_truco_--player_fuzzy"));
    assert!(own > 1.0 && (own - piped).abs() < 1e-9, "{own} and {piped}");
    for (reply, cause) in [
        (r#"{"move":"fold"}"#, r#"instead of {"policy""#),
        (r#"{"policy":{"fold":0.5}}"#, "add up to 0.5, not 1"),
        (r#"{"policy":{"raise":1}}"#, "has 'raise', which is not legal"),
    ] {
        folder.write("bot", &format!("while read a; do echo '{reply}'; done"));
        let refused = exploit("json:sh_bot");
        assert!(refused.status == 1 && refused.err.contains(cause), "{}", refused.err);
    }
    assert!(
        exploit("json:./folkplay_engine_truco_--player_mcts")
            .err
            .contains("cannot tell the chances")
    );
}

#[test]
fn no_program_outlives_a_match_however_it_ends() {
    for signal in ["INT", "KILL"] {
        // The first bot moves and is frozen. The second starts a child, and never answers.
        let folder = with_bot(&format!("echo $$ > frozen\n{FIRST}"));
        folder.write("slow", "read a; sleep 600 & echo $$ $! > busy; wait");
        let mut arena = Command::new(BINARY)
            .args([
                "match",
                "truco",
                "json:sh bot",
                "json:sh slow",
                "--nodes",
                "9",
                "--suspend",
                "--out",
                "games",
            ])
            .current_dir(folder.path(""))
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        wait_until("both have started", || folder.read("busy").ends_with('\n'));
        wait_until("the first is frozen", || state(folder.read("frozen").trim()).starts_with('T'));

        Command::new("sh")
            .args(["-c", &format!("kill -s {signal} {}", arena.id())])
            .status()
            .unwrap();
        assert_eq!(arena.wait().unwrap().code(), (signal == "INT").then_some(130));
        for process in (folder.read("frozen") + &folder.read("busy")).split_whitespace() {
            wait_until("it is gone", || {
                state(process).is_empty() || state(process).starts_with('Z')
            });
        }
        assert_eq!(folder.games(&["games"]), []);
    }
}

#[test]
fn the_grader_tells_bots_apart() {
    let folder = with_bot(r#"while read a; do echo '{"move":"0,99"}'; done"#);
    let players = "master random json:sh_bot json:./missing";
    let marks =
        folder.run(&format!("grade caro {players} --nodes 3000 --seed 1 --top-level 2")).out;
    let rows: Vec<&str> = marks.lines().collect();
    assert!(rows[0].starts_with("name,legal,positions,timely,total,notes,"), "{marks}");
    assert!(
        rows[1].starts_with("master,3,5,6,14,") && rows[2].starts_with("random,3,0"),
        "{marks}"
    );
    assert!(
        rows[3].starts_with("json:sh bot,0,0,0,0,")
            && rows[4].contains(",0,0,0,0,\"start: cannot run"),
        "{marks}"
    );

    folder
        .write("suite.csv", "position,moves,accepted\n11-8/1,\"deal:Qe:Jp,Jc,4o:?,?,?\",ACCEPT\n");
    assert_eq!(
        folder
            .json("grade truco master --suite suite.csv --marks 0,10,0 --nodes 500 --top-level 1")
            ["total"],
        10.0
    );
    assert_eq!(folder.json("grade caro random --against master --nodes 500")["timely"], 0.0);
}

#[test]
fn random_gets_under_half_and_stronger_bots_get_more() {
    for game in ["planete-h", "damas"] {
        let grades = crate::run(
            &format!("grade {game} random level2 level5 --nodes 9999 --games 2 --json"),
            "",
        );
        let totals: Vec<_> =
            grades.objects().iter().map(|it| it["total"].as_f64().unwrap()).collect();
        assert!(totals[0] < 7.0 && totals.is_sorted_by(|a, b| a + 1.0 < *b), "{game}: {totals:?}");
    }
}
