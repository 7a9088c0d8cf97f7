use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Mutex;
use std::time::Duration;

use folkplay_catalog::GameKind;
use folkplay_core::data::AssetStore;
use folkplay_table::messages::worker::WorkerOutput;
use serde_json::{Value, json};

use super::*;

#[derive(Default)]
struct Script {
    files: Mutex<BTreeMap<String, Vec<u8>>>,
    reported: Mutex<Vec<Value>>,
}

impl AssetStore for Script {
    fn get(&self, name: &str) -> Option<Vec<u8>> {
        self.files.lock().unwrap().get(name).cloned()
    }

    fn put(&self, name: &str, bytes: &[u8]) {
        self.files.lock().unwrap().insert(name.into(), bytes.into());
    }
}

impl Browser for Script {
    fn now(&self) -> Duration {
        Duration::ZERO
    }

    fn random(&self) -> [u8; 32] {
        [7; 32]
    }

    fn report(&self, output: &WorkerOutput) {
        self.reported.lock().unwrap().push(json!(output));
    }
}

fn send(host: &mut WorkerHost, script: &Script, command: Value) -> Value {
    json!(host.handle_json(command.to_string().as_bytes(), script))
}

fn asset(name: &str) -> Vec<u8> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    std::fs::read(folder.join(name.replacen('/', "/assets/", 1))).unwrap()
}

#[test]
fn one_worker_thinks_for_another_and_a_third_goes_on_from_what_was_stored() {
    let (script, [mut table, mut searcher, mut later]) = (Script::default(), Default::default());
    let seats = json!([{ "name": "Bot", "player": "master:book=off" }, { "name": "Ana" }]);
    let setup = json!({ "game": "caro", "moves": ["7,7", "8,8"], "seats": seats, "think_ms": 10, "pace": "instant", "access": "screen" });
    let mut job =
        send(&mut table, &script, json!({ "type": "create", "setup": setup }))["next"]["job"]
            .take();
    // This clock stands still.
    job["nodes"] = 2000.into();
    let best =
        send(&mut searcher, &script, json!({ "type": "think", "job": job }))["best_move"].take();
    assert!(script.reported.lock().unwrap().iter().any(|it| it["best_move"]["mv"].is_string()));
    send(&mut table, &script, json!({ "type": "job-done", "best_move": best, "took_ms": 0 }));
    let step = send(&mut table, &script, json!({ "type": "woke" }));
    assert_eq!(step["table"]["moves"][2]["move"], best["mv"]);
    let restored = send(&mut later, &script, json!({ "type": "restore", "state": step["state"] }));
    assert_eq!(restored["table"], step["table"]);
    assert_eq!(send(&mut later, &script, json!("nonsense"))["type"], "refused");
}

#[test]
fn every_game_names_files_that_exist_and_after_cutting_they_are_small() {
    let rules = ["gomoku:rules=caro-exact", "truco:seats=4", "truco:mode=velha"];
    for game in GameKind::all().iter().map(|kind| kind.preset().name).chain(rules) {
        let (script, mut host) = (Script::default(), WorkerHost::default());
        let names =
            send(&mut host, &script, json!({ "type": "assets", "game": game }))["names"].take();
        let size = |name: &Value| {
            let name = name.as_str().unwrap();
            script.put(&format!("data/{name}"), &asset(name));
            send(&mut host, &script, json!({ "type": "cut", "name": name }));
            script.get(&format!("data/{name}")).unwrap().len()
        };
        let size: usize = names.as_array().unwrap().iter().map(size).sum();
        // With the page and the engine, that keeps a first move under 4 MB.
        assert!((1..2_400_000).contains(&size), "{game}: {size}");
    }
}
