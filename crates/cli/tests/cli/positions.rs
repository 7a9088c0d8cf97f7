//! `show` and `analyze`.

use serde_json::json;

use crate::json;

#[test]
fn show_reports_a_truco_hand() {
    let expected = json!({
        "game": "truco:seats=2,mode=paulista,reraise=on,ferro=seen",
        "plies": 3,
        "turn": [2],
        "legal": ["4o", "4e", "4c"],
        "over": false,
        "winner": null,
        "score": [10, 4],
        "stake": 3,
    });
    assert_eq!(
        json("show truco --position 10-4/2 --moves deal:5o:3p,2p,Kp:4o,4e,4c_raise_accept"),
        expected
    );
}

#[test]
fn show_reports_forbidden_points() {
    let shown = json("show renju --moves f8a1g8c1h6e1h7g1");
    assert_eq!(shown["forbidden"], json!(["7,7"]));
    assert!(!shown["legal"].as_array().unwrap().contains(&json!("7,7")));
}

#[test]
fn analyze_proves_a_win_with_its_distance() {
    let found = json("analyze gomoku --moves f8a1g8o1h6a15h7o15 --nodes 50000");
    assert_eq!(
        [&found["proven"], &found["plies_to_end"], &found["value"]],
        [&json!("win"), &json!(5), &json!(1.0)]
    );
}

#[test]
fn analyze_weighs_every_truco_action() {
    let found = json("analyze truco --moves deal:Qe:6p,Jc,7e:?,?,? --nodes 20 --seed 1");
    let lines = found["lines"].as_array().unwrap();
    let total: f64 = lines.iter().map(|line| line["probability"].as_f64().unwrap()).sum();
    assert_eq!((lines.len(), (total * 1e6).round()), (4, 1e6));
    assert!(lines.iter().all(|line| (0.3..0.8).contains(&line["value"].as_f64().unwrap())));
    let likely = &found["explanation"]["likely"][0];
    assert_eq!((&likely["seat"], &likely["cards"][0][0]), (&2.into(), &"Jp".into()));
}

#[test]
fn exploit_tells_a_solved_player_from_a_careless_one() {
    let measure = |player: &str| {
        let found =
            json(&format!("exploit truco --player {player} --position 11-11/1 --vira k --nodes 5"));
        assert_eq!(found["viras"], serde_json::json!({ "K": found["exploitability"] }));
        found["exploitability"].as_f64().unwrap()
    };
    assert!((0.0..0.15).contains(&measure("master")));
    assert!(measure("fuzzy:style=basic") > 1.0);
}

#[test]
fn analyze_values_a_score_before_the_deal() {
    let found = json("analyze truco --position 11-2/1");
    assert!(found["move"].is_null() && found["value"].as_f64().unwrap() > 0.9);
}

#[test]
fn damas_is_algebraic_for_people_and_numeric_in_json() {
    let position = "damas --moves c3-d4_f6-e5";
    assert!(crate::run(&format!("show {position}"), "").out.contains("to act: d4xf6"));
    assert!(crate::run(&format!("analyze {position} --nodes 99"), "").out.contains("\nd4xf6 "));
    assert_eq!(crate::json(&format!("show {position}"))["legal"][0], "18x11");
}

#[test]
fn perft_prints_the_count_alone_for_any_game() {
    assert_eq!(crate::run("perft damas --depth 6", "").out, "37628\n");
    assert_eq!(crate::run("perft gomoku:size=5 --depth 2", "").out, "600\n");
}
