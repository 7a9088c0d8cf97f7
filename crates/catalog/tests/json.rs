//! The `json` protocol and the `json` record.

use folkplay_catalog::{Engine, EngineOutput, GameKind, Limits, Rng, Stopwatch, read_games};
use serde_json::{Value, json};

fn engine(game: &str) -> impl FnMut(&str) -> Value {
    let kind: GameKind = game.parse().unwrap();
    let protocol = kind.protocol("json").unwrap();
    let mut engine =
        Engine::new(&kind, protocol, "master", Limits::nodes(500), Rng::new(1)).unwrap();
    move |line| match engine.receive(line, &Stopwatch::start()) {
        EngineOutput::Text(reply) => serde_json::from_str(&reply).unwrap(),
        other => panic!("{other:?}"),
    }
}

#[test]
fn each_request_stands_alone() {
    let mut ask = engine("truco");
    let seeded = r#"{"game":"caro","moves":["h8","i9"],"nodes":3000,"seed":4,"extra":[]}"#;
    let first = ask(seeded);
    assert_eq!(ask(seeded), first);
    let partner = json!({
        "game": "truco:seats=4",
        "seat": 4,
        "moves": ["deal:Qe:?,?,?:?,?,?:?,?,?:Jp,Jc,Je", "raise"],
    });
    assert!(["accept", "raise"].contains(&ask(&partner.to_string())["move"].as_str().unwrap()));
}

#[test]
fn a_bad_request_gets_its_cause_and_the_engine_carries_on() {
    let mut ask = engine("caro");
    for (request, cause) in [
        ("[]", "not a request"),
        (r#"{"game":"chess","moves":[]}"#, "unknown game 'chess'"),
        (r#"{"moves":["7,7","7,7"]}"#, "move 2 ('7,7'): h8 is taken"),
        (r#"{"moves":[],"seat":2}"#, "turn of seat 1"),
        (r#"{"game":"truco","moves":[]}"#, "a deal is due"),
    ] {
        let reply = ask(request);
        assert!(reply["error"].as_str().unwrap().contains(cause), "{reply}");
    }
    assert_eq!(ask(r#"{"moves":[],"time_ms":1e300}"#)["move"], "7,7");
}

#[test]
fn a_policy_request_gets_chances_and_a_result_gets_no_move() {
    let mut ask = engine("truco");
    let mut request = json!({
        "position": "11-11/1",
        "moves": ["deal:Qe:6p,Jc,7e:?,?,?"],
        "policy": true,
    });
    let reply = ask(&request.to_string());
    let policy = reply["policy"].as_object().unwrap();
    let total: f64 = policy.values().map(|it| it.as_f64().unwrap()).sum();
    assert!((total - 1.0).abs() < 1e-6, "{reply}");
    assert!(policy.keys().all(|mv| ["6p", "Jc", "7e"].contains(&mv.as_str())), "{reply}");
    request["result"] = 0.into();
    assert_eq!(ask(&request.to_string()), json!({}));
    let refused = ask(r#"{"game":"caro","moves":[],"policy":true}"#);
    assert!(refused["error"].as_str().unwrap().contains("cannot tell the chances"), "{refused}");
}

#[test]
fn records_have_a_version_and_a_broken_one_spoils_no_other() {
    let file = r#"{"version":1,"game":"caro","moves":["h8"]}
{"version":1,"game":
{"version":2}
{"version":1,"game":"truco","position":"11-3/2","moves":["deal:5o:3p,2p,Kp:4o,4e,4c","fold"]}"#;
    let given: GameKind = "renju:size=9".parse().unwrap();
    let games: Vec<_> = read_games(file.as_bytes(), Some(&given)).unwrap().collect();
    let [Ok(caro), Err(broken), Err(newer), Ok(truco)] = &games[..] else { panic!("wrong games") };
    assert_eq!(
        caro.record.game.to_string(),
        "gomoku:rules=caro,size=9,edge=open,closed-overline=wins,opening=free"
    );
    assert_eq!(caro.record.moves[0].mv, "7,7");
    assert!(broken.to_string().starts_with("not a record"));
    assert!(newer.to_string().contains("newer Folkplay"));
    assert_eq!(truco.game.facts()["score"], json!([11, 4]));
}

#[test]
fn the_winner_must_be_a_side_of_the_game() {
    let read = |game: &str, winner: u8| {
        let ending = json!({ "winner": winner, "reason": "time" });
        let file = json!({ "version": 1, "game": game, "moves": [], "ending": ending }).to_string();
        read_games(file.as_bytes(), None).unwrap().next().unwrap().err().map(|it| it.to_string())
    };
    let games = [("caro", 2), ("truco:seats=4", 2), ("dots:rules=classic,seats=3", 3)];
    for (game, sides) in games {
        assert_eq!(read(game, sides), None);
        assert!(read(game, sides + 1).unwrap().contains("which this game lacks"));
    }
}
