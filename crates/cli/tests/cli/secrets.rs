//! Other programs learn no card that their seat has not seen.

use std::collections::BTreeSet;

use folkplay_arena::ProcessPool;
use folkplay_catalog::{GameKind, Limits, Rng, Stopwatch};
use serde_json::Value;

use crate::matches::Folder;
use crate::programs::{FIRST, requests_by_process, with_bot};

const MATCH: &str = "match truco json:sh_bot random --nodes 1 --games 4";

fn lines(folder: &Folder, name: &str) -> Vec<Value> {
    folder.read(name).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn first_deals(folder: &Folder, name: &str) -> Vec<String> {
    lines(folder, name)[1..].iter().map(|game| game["moves"][0].to_string()).collect()
}

#[test]
fn with_no_seed_the_deals_are_secret_and_resuming_keeps_them() {
    let folder = with_bot(FIRST);
    for (name, more) in [("one", "--log log"), ("other", ""), ("zero", "--seed 0")] {
        folder.run(&format!("{MATCH} --out {name} {more}"));
    }
    let deals = ["one", "other", "zero"].map(|name| first_deals(&folder, name));
    assert_eq!(deals.iter().flatten().collect::<BTreeSet<_>>().len(), 6);
    let secret = lines(&folder, "one")[0]["secret_seed"].as_u64().unwrap().to_string();
    assert!(!folder.read("log").contains(&secret) && !folder.read("log").contains("seed"));

    let cut: String = folder.read("one").lines().take(2).map(|it| format!("{it}\n")).collect();
    folder.write("one", &cut);
    folder.run(&format!("{MATCH} --out one"));
    assert_eq!(first_deals(&folder, "one"), deals[0]);
}

#[test]
fn shards_with_secrets_of_their_own_merge() {
    let folder = with_bot(FIRST);
    for number in 1..=2 {
        folder.run(&format!("{MATCH} --shard {number}/2 --out {number}"));
    }
    let report = folder.run("report 1 2 --json");
    assert_eq!((report.objects()[0]["games"].as_u64(), report.err.as_str()), (Some(4), ""));
}

#[test]
fn at_a_table_each_seat_has_a_process_of_its_own() {
    let folder = with_bot(&format!("cd \"$(dirname \"$0\")\"; tee seen.$$ | {FIRST}"));
    let player = format!("json:sh '{}'", folder.path("bot").display()).leak();
    let mut game = "truco:seats=4".parse::<GameKind>().unwrap().start(None).unwrap();
    game.deal(&mut Rng::new(1));
    let bots = ProcessPool::default();
    for _ in 0..8 {
        let seat = game.turn().first().unwrap();
        let mv = bots.ask(player, (&game, seat), Limits::nodes(1), &Stopwatch::start()).unwrap();
        game.play_for(seat, &mv).unwrap();
    }
    drop(bots);
    let seats = |requests: Vec<Value>| requests.iter().map(|it| it["seat"].as_u64()).collect();
    let seen: Vec<BTreeSet<_>> = requests_by_process(&folder).into_iter().map(seats).collect();
    assert_eq!(seen.iter().map(BTreeSet::len).collect::<Vec<_>>(), [1; 4]);
}
