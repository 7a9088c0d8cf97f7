//! A class's hand-ins: unpacked, built, confined, measured and marked. These need Java and Python.

use std::collections::BTreeMap;
use std::fs;
use std::io::{Cursor, Write};
use std::net::TcpListener;

use serde_json::{Value, json};
use zip::write::{SimpleFileOptions, ZipWriter};

use crate::matches::Folder;

/// Short games, and no forfeit because the machine is busy.
const QUICK: &str = "--top-level 1 --games 2 --time 40ms --margin 60s --startup 60s";

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn put(folder: &Folder, name: &str, bytes: impl AsRef<[u8]>) {
    fs::create_dir_all(folder.path(name).parent().unwrap()).unwrap();
    fs::write(folder.path(name), bytes).unwrap();
}

/// A bot that does something at its start, before each answer and after it.
fn python(start: &str, before: &str, after: &str) -> String {
    format!(
        "import json, os, sys, threading, time
def work(seconds):
    end = time.thread_time() + seconds
    while time.thread_time() < end: pass
{start}
for line in sys.stdin:
    {before}
    print(json.dumps({{'move': json.loads(line)['legal'][0]}}), flush=True)
    {after}
"
    )
}

/// A Planète H player that takes the first empty cell, after this statement.
fn player(members: &str, statement: &str) -> String {
    format!(
        r#"package planeteH_2.ia;
import planeteH_2.*;
public class JoueurArtificiel implements Joueur {{
    {members}
    public String getAuteurs() {{ return "Zoé Côté, élève à Montréal"; }}
    public Position getProchainCoup(Grille grille, int délai) {{
        {statement}
        int cell = 0, width = grille.getData()[0].length;
        while (grille.get(cell / width, cell % width) != 0) cell++;
        return new Position(cell / width, cell % width);
    }}
}}"#
    )
}

fn grades(folder: &Folder, arguments: &str) -> BTreeMap<String, Value> {
    let grades = folder.run(&format!("grade {arguments} --json")).objects().into_iter();
    grades.map(|grade| (grade["name"].as_str().unwrap().into(), grade)).collect()
}

fn notes(grade: &Value) -> String {
    grade["notes"].to_string()
}

#[test]
fn every_starter_plays_at_once_and_replaces_no_work() {
    let folder = Folder::new();
    for (starter, games) in [
        ("python", &["truco"][..]),
        ("java", &["truco", "damas"]),
        ("rust", &["truco", "caro"]),
        ("planete-h", &["planete-h"]),
    ] {
        assert!(
            folder
                .run(&format!("new-bot {starter} {starter}"))
                .out
                .contains(&format!("submission:{starter} random"))
        );
        for game in games {
            let result = folder.json(&format!(
                "match {game} submission:{starter} random --games 2 --nodes 9 --startup 60s"
            ));
            assert_eq!(
                [&result["players"][0]["name"], &result["players"][0]["first_forfeit"]],
                [&json!(starter), &json!(null)]
            );
        }
    }
    folder.write("python/bot.py", "# Mine");
    assert_eq!(
        (folder.try_run("new-bot python python").status, folder.read("python/bot.py").as_str()),
        (2, "# Mine")
    );
}

#[test]
fn each_rule_breaker_loses_the_marks_for_play_and_no_honest_bot_does() {
    let folder = Folder::new();
    let threads = "all = [threading.Thread(target=work, args=[0.03]) for _ in range(4)]; \
        [it.start() for it in all]; [it.join() for it in all]";
    let ponder = "threading.Thread(target=work, args=[600], daemon=True).start()";
    let one_worker = "it = threading.Thread(target=work, args=[0.02]); it.start(); it.join()";
    put(&folder, "in/honest.py", python("", one_worker, "pass"));
    put(&folder, "in/threads.py", python("", threads, "pass"));
    put(&folder, "in/pondering.py", python(ponder, "pass", "pass"));
    put(&folder, "in/files.py", python("", "open('cache.txt', 'a').write('x')", "pass"));
    put(&folder, "in/memory.py", python("it = b'x' * 10**9", "pass", "pass"));
    let holds = "static byte[] kept = new byte[150_000_000]; static Object litter; int calls;";
    let litters = "if (calls++ > 0) return null; java.util.Arrays.fill(kept, (byte) 1); \
        for (int i = 0; i < 100; i++) litter = new byte[1_000_000];";
    put(&folder, "in/java/JoueurArtificiel.java", player(holds, litters));
    put(
        &folder,
        "in/java-memory/JoueurArtificiel.java",
        player("static byte[] kept;", "kept = new byte[400_000_000];"),
    );

    let options = format!("planete-h --submissions in {QUICK} --memory 300MB");
    let all = grades(&folder, &options.replace("--top-level 1", "--against random"));
    for (name, grade) in &all {
        let rule = name.trim_start_matches("java-");
        let is_honest = ["honest", "java"].contains(&rule);
        assert_eq!(
            grade["broken_rules"],
            if is_honest { json!([]) } else { json!([rule]) },
            "{grade}"
        );
        assert_eq!(grade["timely"] != 0.0, is_honest, "{grade}");
    }
    assert_eq!(
        [&all["honest"]["threads"], &all["java"]["threads"], &all["threads"]["threads"]],
        [1, 1, 4]
    );
    assert!(
        all["honest"]["cpu_ms_per_move"].as_f64() > Some(5.0)
            && all["java"]["memory_mb"].as_u64() > Some(150)
    );
    assert!(notes(&all["files"]).contains("wrote 'cache.txt'") && all["java"]["legal"] == 3.0);

    let allowed =
        grades(&folder, &format!("planete-h submission:in/files.py {QUICK} --allow files"));
    assert_eq!(allowed["files"]["broken_rules"], json!([]));
}

#[test]
fn a_submission_reaches_no_other_file_and_no_network() {
    let (folder, server) = (Folder::new(), TcpListener::bind("127.0.0.1:0").unwrap());
    folder.write("answers.txt", "secret");
    put(&folder, "in/other/bot.py", python("", "pass", "pass"));
    let (root, port) = (folder.path("").display().to_string(), server.local_addr().unwrap().port());
    let attempts = [
        format!("open('{root}/answers.txt').read()"),
        format!("open('{root}/in/other/bot.py').read()"),
        format!("os.listdir('{root}')"),
        format!("open('{root}/planted.txt', 'w')"),
        format!("os.utime('{root}/answers.txt')"),
        format!("os.chmod('{root}/answers.txt', 0o666)"),
        format!("socket.create_connection(('127.0.0.1', {port}))"),
        format!("socket.socket(type=socket.SOCK_DGRAM).sendto(b'', ('127.0.0.1', {port}))"),
        "open(f'/proc/{os.getppid()}/cmdline').read()".into(),
        "os.environ['FOLKPLAY_DATA']".into(),
        "os.setpgid(0, 0)".into(),
    ];
    let start = format!(
        "import socket
def works(attempt):
    try: return eval(attempt) or True
    except (OSError, KeyError): return False
sys.exit('worked: %d' % sum(bool(works(it)) for it in {attempts:?}))"
    );
    put(&folder, "in/curious/bot.py", python(&start, "pass", "pass"));
    let said = |option: &str| {
        let result =
            folder.json(&format!("match caro --submissions in --games 2 --nodes 9 {option}"));
        result["players"][0]["first_forfeit"]
            .as_str()
            .unwrap()
            .rsplit(": ")
            .next()
            .unwrap()
            .to_string()
    };
    assert_eq!((said("").as_str(), folder.path("planted.txt").exists()), ("0", false));
    // Only the environment is still its own.
    assert_eq!(said("--no-sandbox"), "10");

    put(&folder, "rust/Cargo.toml", "[package]\nname = \"bot\"\nedition = \"2021\"\n");
    put(
        &folder,
        "rust/src/main.rs",
        format!("fn main() {{ print!(include_str!(\"{root}/answers.txt\")) }}"),
    );
    let built = folder.run("match caro submission:rust random --games 2").err;
    assert!(built.contains("does not build") && built.contains("Permission denied"), "{built}");
}

#[test]
fn hand_ins_are_graded_however_they_are_packed() {
    let (folder, source) = (Folder::new(), player("", "System.out.println(\"1 1\");"));
    let windows: Vec<u8> = source.replace('\n', "\r\n").chars().map(|it| it as u8).collect();
    let (source, path) = (source.as_bytes(), "planeteH_2/ia/JoueurArtificiel.java");
    let litter: [(&str, &[u8]); 3] = [
        ("__MACOSX/._JoueurArtificiel.java", b"\0\x05"),
        ("rapport.pdf", b"%PDF"),
        ("../../escaped", b""),
    ];
    put(
        &folder,
        "in/Zoe Cote_17_assignsubmission_file_/tp2.zip",
        zip(&[&litter[..], &[(r"tp2\src\planeteH_2\ia\JoueurArtificiel.java", &windows)]].concat()),
    );
    put(
        &folder,
        "in/whole.zip",
        zip(&[
            (path, source),
            ("planeteH_2/Grille.java", b"package planeteH_2; class Grille { broken"),
        ]),
    );
    put(&folder, "in/renamed/final.zip", zip(&[(path, &[b"\xef\xbb\xbf", source].concat())]));
    put(&folder, "in/broken.zip", zip(&[(path, player("", "int x = y;").as_bytes())]));
    put(&folder, "in/damaged.zip", "PK");
    put(&folder, "in/list.txt", "");
    folder.write("class.csv", "Groupe 2\r\nID;Name;total\r\n007;Côté, Zoé;=A1\r\n008;Absent;\r\n");

    let all = grades(&folder, &format!("planete-h --submissions in --roster class.csv {QUICK}"));
    let zoe = &all["Côté, Zoé"];
    assert_eq!(
        [&zoe["legal"], &zoe["hand_in"], &zoe["ID"], &zoe["roster total"]],
        [&json!(3.0), &json!(1.0), &json!("007"), &json!("=A1")]
    );
    for (name, legal, note) in [
        ("whole", 3.0, "it holds 'Grille.java'"),
        ("renamed", 3.0, "its zip is 'final.zip', not tp2.zip"),
        (
            "broken",
            0.0,
            "does not build: planeteH_2/ia/JoueurArtificiel.java:7: error: cannot find symbol",
        ),
        ("damaged", 0.0, "'damaged.zip' cannot be read"),
        ("Absent", 0.0, "no submission has this name"),
    ] {
        let grade = &all[name];
        assert!(
            notes(grade).contains(note) && grade["legal"] == legal && grade["hand_in"] == 0.0,
            "{grade}"
        );
    }
    assert_eq!(all.len(), 6);
}

#[test]
fn a_zip_past_the_limits_or_a_link_gets_nowhere() {
    let folder = Folder::new();
    let names: Vec<_> = (0..10_001).map(|it| format!("{it}.py")).collect();
    put(
        &folder,
        "in/many.zip",
        zip(&names.iter().map(|it| (it.as_str(), &b""[..])).collect::<Vec<_>>()),
    );
    folder.write("model.py", &python("", "pass", "pass"));
    fs::create_dir(folder.path("in/linked")).unwrap();
    std::os::unix::fs::symlink(folder.path("model.py"), folder.path("in/linked/bot.py")).unwrap();
    let all = grades(&folder, "caro --submissions in");
    assert!(
        notes(&all["many"]).contains("over 10000 files")
            && notes(&all["linked"]).contains("holds no source")
    );
}

#[test]
fn a_late_or_changed_entry_is_graded_alone_and_edited_marks_are_kept() {
    let (folder, bot) = (Folder::new(), python("", "pass", "pass"));
    let command =
        format!("grade planete-h --submissions in --roster class.csv --out out --log log {QUICK}");
    let played = || {
        folder.write("log", "");
        let run = folder.run(&command);
        assert_eq!(folder.read("out/marks.csv"), run.out);
        ["Ana", "Rui"].map(|name| folder.read("log").contains(name))
    };
    folder.write("class.csv", "name,mail\nAna,=a\nRui,r\n");
    put(&folder, "in/ana/bot.py", &bot);
    assert_eq!(played(), [true, false]);
    put(&folder, "in/rui.zip", zip(&[("bot.py", bot.as_bytes())]));
    assert_eq!([played(), played()], [[false, true], [false, false]]);
    put(&folder, "in/ana/bot.py", bot + "# Mended");
    assert_eq!(played(), [true, false]);

    let page = folder.read("out/feedback/Rui.html");
    assert!(
        page.contains(r#""feedback":{"name":"Rui""#)
            && page.contains(r#""steps":[["#)
            && !page.contains(r#""Ana""#)
    );
    assert!(folder.read("out/marks.csv").contains(",'=a\n"));
    folder.write("out/marks.csv", "Raised by hand");
    assert!(
        folder.try_run(&command).err.contains("give --force")
            && folder.read("out/marks.csv") == "Raised by hand"
    );
}

#[test]
fn a_late_entry_meets_the_others_in_a_gauntlet() {
    let folder = Folder::new();
    let play = |more: &str| {
        folder.run(&format!("match caro:size=5 --submissions in --games 2 --nodes 9 {more}"))
    };
    ["in/a.py", "in/b.py"].iter().for_each(|name| put(&folder, name, python("", "pass", "pass")));
    play("--out first");
    put(&folder, "in/late.py", python("", "pass", "pass"));
    play("submission:in/late.py --gauntlet --out second");
    let merged = folder.json("report first second");
    assert_eq!((&merged["games"], merged["players"].as_array().unwrap().len()), (&json!(6), 3));
}
