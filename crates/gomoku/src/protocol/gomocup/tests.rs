use std::time::Duration;

use folkplay_core::{Analysis, Limits, Line, Protocol, Response, SearchRequest, Spec};

use super::engine::Gomocup;
use super::first_word;

/// The responses to `;`-separated lines, without the silences.
fn talk(lines: &str) -> Vec<Response> {
    let mut engine = Gomocup::new(&Spec::new("gomoku"), Limits::default()).unwrap();
    let responses = lines.split(';').map(|line| engine.receive(line));
    responses.filter(|response| *response != Response::Silence).collect()
}

fn last_query(lines: &str) -> SearchRequest {
    match talk(lines).pop() {
        Some(Response::Think(query)) => *query,
        other => panic!("{other:?}"),
    }
}

fn first_words(lines: &str) -> Vec<String> {
    let word = |response| match response {
        Response::Say(text) => first_word(&text).0.to_string(),
        Response::Think(_) => "think".into(),
        other => format!("{other:?}"),
    };
    talk(lines).into_iter().map(word).collect()
}

#[test]
fn the_engine_is_white_when_it_has_fewer_stones() {
    let query = last_query("rectstart 6,5;info rule 4;board;0,0,2;1,0,1;2,0,2;done");
    assert_eq!(query.record.game.to_string(), "gomoku:rules=renju,size=6x5");
    assert_eq!(query.record.position.unwrap(), "NBN000/000000/000000/000000/000000");
}

#[test]
fn limits_follow_info() {
    let limits = |info: &str| last_query(&format!("{info};BEGIN")).limits;
    assert_eq!(limits("INFO timeout_turn 0").time, Some(Duration::ZERO));
    assert_eq!(limits("INFO time_left -5").clock, Some(Duration::ZERO));
    assert_eq!(limits("INFO time_left 2147483647").clock, None);
    assert_eq!(limits("INFO timeout_match 0;INFO time_left 9").clock, None);
    assert_eq!(limits("INFO max_memory 0;INFO colour blue").memory, None);
    assert_eq!(limits("INFO thread_num 32;INFO max_memory 16777216").threads, 4);
}

#[test]
fn a_bad_line_gets_one_answer_and_the_engine_carries_on() {
    let lines = "START 4;RECTSTART 9,5;TURN 9,0;TAKEBACK 0,0;HELLO;BOARD;0,0,3;x;DONE;BEGIN;END";
    let expected = ["ERROR", "OK", "ERROR", "ERROR", "UNKNOWN", "ERROR", "think", "Quit"];
    assert_eq!(first_words(lines), expected);
}

#[test]
fn a_list_without_its_end_gives_way_to_the_next_command() {
    let lines = "BOARD;1,1,1;START 9;BOARD;1,1,1;TURN 2,2;BOARD;1,1,1;BOARD;1,1,2;DONE";
    assert_eq!(first_words(lines), ["OK", "ERROR", "think"]);
}

#[test]
fn a_refused_setting_is_reported_with_the_next_answer() {
    assert_eq!(first_words("INFO rule 2;INFO max_node 5;BEGIN;BEGIN"), ["ERROR", "think"]);
}

#[test]
fn rule_2_is_renju_for_a_board_that_speaks_yixin_only_afterwards() {
    let query = last_query("INFO rule 2;YXBOARD;DONE;YXNBEST 1");
    assert_eq!(query.record.game.get("rules"), Some("renju"));
}

#[test]
fn a_clock_that_the_manager_never_mentions_again_gains_its_increment() {
    let mut engine = Gomocup::new(&Spec::new("gomoku"), Limits::default()).unwrap();
    engine.receive("INFO timeout_match 200");
    engine.receive("INFO time_increment 50");
    let found =
        Analysis { lines: vec![Line::estimated(vec!["7,7".into()], 0.5)], depth: 1, nodes: 1 };
    engine.follow_up(&found, Duration::from_millis(30));
    let Response::Think(query) = engine.receive("BEGIN") else { panic!() };
    assert_eq!(query.limits.clock, Some(Duration::from_millis(220)));
}

#[test]
fn takeback_frees_a_point() {
    assert_eq!(
        first_words("PLAY 1,1;TURN 1,1;TAKEBACK 1,1;TURN 1,1"),
        ["1,1", "ERROR", "OK", "think"]
    );
}

fn found(moves: &str) -> Analysis<String> {
    let line = |mv: &str| Line::estimated(vec![mv.into()], 0.5);
    Analysis { lines: moves.split(' ').map(line).collect(), depth: 1, nodes: 1 }
}

/// An engine that has been told these lines, and its last response.
fn told(lines: &str) -> (Gomocup, Response) {
    let mut engine = Gomocup::new(&Spec::new("gomoku"), Limits::default()).unwrap();
    let response = lines.split(';').map(|line| engine.receive(line)).last().unwrap();
    (engine, response)
}

#[test]
fn the_match_clock_runs_down_even_if_the_manager_does_not_say_so() {
    let (mut engine, _) = told("START 15;INFO timeout_match 9000;BEGIN");
    engine.follow_up(&found("7,7"), Duration::from_secs(2));
    let mut clock = |line| match [line, "TURN 1,1"].map(|line| engine.receive(line)) {
        [_, Response::Think(query)] => query.limits.clock.unwrap().as_secs(),
        other => panic!("{other:?}"),
    };
    assert_eq!([clock("ABOUT"), clock("RESTART")], [7, 9]);
}

#[test]
fn swap2_is_answered_in_one_line_whatever_it_takes() {
    for (stones, moves, reply) in [
        ("", "1,1 2,2 3,1", "1,1 2,2 3,1"),
        ("7,7;8,7;9,9;", "black", "SWAP"),
        ("7,7;8,7;9,9;", "white 8,8", "8,8"),
        ("7,7;8,7;9,9;", "add-two 8,8 8,6", "8,8 8,6"),
        ("7,7;8,7;9,9;8,8;8,6;", "black", "SWAP"),
        ("7,7;8,7;9,9;8,8;8,6;", "white 6,8", "6,8"),
    ] {
        let (mut engine, response) = told(&format!("START 15;SWAP2BOARD;{stones}DONE"));
        assert!(matches!(response, Response::Think(_)));
        let moves: Vec<_> = moves.split(' ').collect();
        for (index, mv) in moves.iter().enumerate() {
            let next = engine.follow_up(&found(mv), Duration::ZERO);
            assert_eq!(next.is_some(), index + 1 < moves.len(), "{reply}");
        }
        assert_eq!(engine.answer(Ok(found("0,0"))), reply);
        assert_eq!(super::opening::read_reply(reply).unwrap(), moves);
    }
    let bad = "SWAP2BOARD;1,1;DONE;SWAP2BOARD;1,1;1,1;2,2;DONE;SWAP2BOARD;x;DONE";
    assert_eq!(first_words(bad), ["ERROR"; 3]);
}

#[test]
fn an_analysis_board_sets_a_position_and_asks_about_it() {
    let crossing = "yxboard;6,7,1;0,0,2;8,7,1;0,2,2;7,6,1;0,4,2;7,8,1;0,6,2;done";
    let renju = format!("yxshowinfo;info rule 2;start 15 15;{crossing}");
    assert_eq!(told(&renju).1, Response::Silence);
    assert_eq!(told(&format!("{renju};yxshowforbid")).1, Response::Say("FORBID 0707.".into()));
    assert_eq!(told(&format!("{crossing};yxshowforbid")).1, Response::Say("FORBID .".into()));

    assert_eq!(last_query(&format!("{renju};yxnbest 3")).limits.lines, 3);
    assert!(last_query("yxhashclear;begin").forget && !last_query("begin").forget);
    let reply = told(&format!("{renju};yxnbest 2")).0.answer(Ok(found("5,5 6,6")));
    assert_eq!(
        reply.lines().skip(1).collect::<Vec<_>>(),
        ["MESSAGE (1) 50.0% | 5,5", "MESSAGE (2) 50.0% | 6,6", "5,5"]
    );
    assert_eq!(first_words("yxstop;yxnbest 0;yxnbest x"), ["ERROR"; 2]);
}

#[test]
fn the_list_of_a_yixin_command_is_skipped_and_leaves_the_position_alone() {
    let position = |lines: &str| last_query(&format!("yxboard;1,1,2;done;{lines}begin")).record;
    for query in ["all", "allt", "one", "text"] {
        let lines = format!("yxquerydatabase{query};7,7;8,6;done;");
        assert_eq!(first_words(&format!("{lines}hello")), ["UNKNOWN"], "{query}");
        assert_eq!(position(&lines), position(""));
    }
    assert_eq!(first_words("yxedittextdatabase \"a;b\";7,7;8,6;done;7,7"), ["MESSAGE", "UNKNOWN"]);
    assert_eq!(first_words("yxblock;7,7;done;yxblockreset;start 15;7,7"), ["OK", "UNKNOWN"]);
}

#[test]
fn on_a_rectangle_yixin_gives_the_row_first_and_gomocup_the_column() {
    assert_eq!(first_words("start 15 10;turn 14,2;turn 2,14"), ["OK", "ERROR", "think"]);
    assert_eq!(first_words("RECTSTART 15,10;TURN 2,14;TURN 14,2"), ["OK", "ERROR", "think"]);
}

#[test]
fn an_error_names_a_point_as_the_protocol_does() {
    let refusal = "ERROR 8,7 is taken; choose an empty point";
    assert_eq!(told("PLAY 8,7;TURN 8,7").1, Response::Say(refusal.into()));
}

#[test]
fn a_swap2_reply_may_have_spaces_after_its_commas() {
    assert_eq!(super::opening::read_reply("8, 8 8, 6").unwrap(), ["add-two", "8,8", "8,6"]);
}

/// What it says to the last line, if each search finds the next of these lines of moves and values.
fn answer(lines: &str, searches: &[&str]) -> String {
    let mut engine = Gomocup::new(&Spec::new("gomoku"), Limits::default()).unwrap();
    match lines.split(';').map(|line| engine.receive(line)).fold(Response::Silence, |_, it| it) {
        Response::Think(_) => {}
        Response::Say(text) => return text,
        other => panic!("{other:?}"),
    }
    for (index, search) in searches.iter().enumerate() {
        let line = |it: &str| {
            let (mv, value) = it.split_once('=').unwrap_or((it, "0.5"));
            Line::estimated(vec![mv.to_string()], value.parse().unwrap())
        };
        let found = Analysis { lines: search.split(' ').map(line).collect(), depth: 1, nodes: 1 };
        if engine.follow_up(&found, Duration::ZERO).is_none() {
            assert_eq!(index + 1, searches.len());
            let said = engine.answer(Ok(found)).replace("MESSAGE ", "");
            return Vec::from_iter(said.lines().filter(|it| !it.starts_with("depth"))).join(";");
        }
    }
    panic!("it wants another search");
}

#[test]
fn yixin_board_is_led_through_swap2_and_soosyrv() {
    const SET: &str = "yxboard;7,7,1;7,8,2;9,9,1";
    const THREE: &str = "7,7;7,8;9,9";
    for (lines, searches, said) in [
        (
            "yxswap2step1".into(),
            &["1,2", "3,4", "5,6"][..],
            "SWAP2 MOVE1 1 2;SWAP2 MOVE2 3 4;SWAP2 MOVE3 5 6",
        ),
        (format!("{SET};done;yxswap2step2"), &["white"], "SWAP2 SWAP1 NO"),
        (
            format!("{SET};done;yxswap2step2"),
            &["add-two", "1,2", "3,4"],
            "SWAP2 MOVE4 1 2;SWAP2 MOVE5 3 4",
        ),
        (format!("{SET};1,2,2;3,4,1;done;yxswap2step3"), &["black"], "SWAP2 SWAP2 YES"),
        (
            "yxsoosorvstep1".into(),
            &["7,7", "7,8", "9,9"],
            "SOOSORV MOVE1 7 7;SOOSORV MOVE2 7 8;SOOSORV MOVE3 9 9",
        ),
        (format!("yxsoosorvstep2;{THREE};done"), &["black"], "SOOSORV SWAP1 YES"),
        (format!("yxsoosorvstep3;{THREE};done"), &["1,2", "name:3"], "SOOSORV MOVE4 1 2 3"),
        (format!("yxsoosorvstep4 3;{THREE};1,2;done"), &["black"], "SOOSORV SWAP2 NO"),
        (
            format!("yxsoosorvstep5 2;{THREE};1,2;done"),
            &["offer:3,4", "offer:5,6"],
            "SOOSORV MOVE5 REFRESH;SOOSORV MOVE5 3 4;SOOSORV MOVE5 5 6;SOOSORV MOVE5 DONE",
        ),
        (format!("yxsoosorvstep6;{THREE};1,2;3,4;5,6;done"), &["5,6"], "SOOSORV MOVE5C 5 6"),
        ("yxswap2step3".into(), &[], "ERROR this step cannot follow 0 stones"),
    ] {
        assert_eq!(answer(&lines, searches), said);
    }
}

#[test]
fn blocked_points_are_not_played_and_balance_comes_near_its_value() {
    const FOUND: &str = "1,1=0.9 2,2=0.7 3,3=0.52 4,4=0.3";
    for (lines, said) in [
        ("yxblock;1,1;2,2;done;begin", "3,3"),
        ("yxblock;1,1;2,2;done;yxblockundo;2,2;done;begin", "2,2"),
        ("yxblock;1,1;done;yxblockreset;begin", "1,1"),
        ("yxblock;1,1;2,2;3,3;4,4;done;begin", "7,7"),
        ("yxbalanceone 0", "3,3"),
        ("yxbalanceone 170", "2,2"),
    ] {
        assert_eq!(answer(lines, &[FOUND]), said);
    }
    assert_eq!(last_query("yxblock;1,1;2,2;done;begin").limits.lines, 3);
    assert_eq!(answer("yxbalancetwo 170", &[FOUND, "5,5=0.7 6,6=0.3"]), "2,2 6,6");
}
